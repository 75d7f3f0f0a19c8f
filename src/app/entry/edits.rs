//! What the keys of Enter scores ask of the season.

use super::keyboard::Pressed;
use super::scores::NightCells;
use crate::app::cell::{Order, ScoreCell};
use crate::app::open_book::{OpenBook, Request};
use crate::league::{Draft, Game, GameAt, Outcome, Pins, Refusal, Season, refuse, words};
use crate::tally::doubts::Doubt;

/// Changing a score that was in, or anything in an earlier week, is a correction: it says what moved.
pub fn enter(
    at: GameAt,
    season: &Season,
    edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal> + 'static,
) -> Request {
    let was_in = season.games.get(&at).is_some_and(|game| game.outcome.is_in());
    if was_in || season.week_of(at.session) < season.latest_week() { Request::edit(edit) } else { Request::enter(edit) }
}

/// A typed number, or with `None` an emptied cell.
pub fn store(cell: ScoreCell, pins: Option<u32>, season: &Season) -> Pressed {
    let Some(at) = cell.game_at() else {
        let pins = pins.map(|pins| pins as Pins);
        return Ok(Some(Request::enter(move |draft| draft.set_paper_total(cell.session, cell.team, cell.game, pins))));
    };
    let old = season.games.get(&at).map_or(Outcome::Blank, |game| game.outcome.clone());
    let new = pins.map_or(Ok(Outcome::Blank), |pins| Outcome::total(pins, season.terms(at.session).scoring))?;
    // Typing the score that the balls already make must not throw the balls away.
    let is_same = new == old || (new.pins().is_some() && new.pins() == old.pins());
    Ok((!is_same).then(|| enter(at, season, move |draft| draft.enter(at, new))))
}

/// A spot keeps the class of vacancy that it had last.
pub fn mark_vacant(at: GameAt, season: &Season) -> Request {
    let is_this_vacancy = |game: &&Game| game.outcome.is_vacant() && (game.at.team, game.at.spot) == (at.team, at.spot);
    let outcome =
        season.games.values().rfind(is_this_vacancy).map_or(Outcome::Vacant(None), |game| game.outcome.clone());
    enter(at, season, move |draft| draft.enter(at, outcome))
}

/// In an empty spot, the absentee is the team's likeliest.
pub fn mark_absent(outcome: Outcome, at: GameAt, book: &OpenBook) -> Request {
    let is_empty = book.season().lineup(at.session, at.team).game(at).is_none_or(|game| game.bowler.is_none());
    let absentee = if is_empty { book.tally().off_tonight(at).first().copied() } else { None };
    enter(at, book.season(), move |draft| {
        if let Some(bowler) = absentee {
            draft.put_in(at, at.number..=draft.terms(at.session).games, bowler)?;
        }
        draft.enter(at, outcome)
    })
}

pub fn next_vacancy_class(at: GameAt, season: &Season) -> Pressed {
    let Some(Outcome::Vacant(class)) = season.games.get(&at).map(|game| &game.outcome) else {
        refuse!("C chooses whose vacancy score a vacant game gets.")
    };
    let next = season.rules().vacant.by_class.keys().find(|other| Some(*other) > class.as_ref()).cloned();
    let in_spot = season.games_of(at.session, at.team).filter(|game| game.at.spot == at.spot);
    let vacant: Vec<GameAt> = in_spot.filter(|game| game.outcome.is_vacant()).map(|game| game.at).collect();
    Ok(Some(Request::edit(move |draft| {
        vacant.iter().try_fold(String::new(), |_, at| draft.enter(*at, Outcome::Vacant(next.clone())))
    })))
}

/// The doubt about the cursor's score, or else the first of its pair, since the cursor has often moved on.
pub fn doubt_to_confirm<'a>(doubts: &'a [Doubt], cell: ScoreCell, season: &Season) -> Option<&'a Doubt> {
    let pair = season.match_of(cell.session, cell.team)?;
    let of_the_pair = || doubts.iter().filter(|doubt| pair.has(doubt.team) && doubt.can_be_confirmed(season));
    let is_at_cursor = |doubt: &&Doubt| cell.game_at().is_some_and(|at| doubt.games.contains(&at));
    of_the_pair().find(is_at_cursor).or_else(|| of_the_pair().next())
}

/// Two bowlers with the same games are two doubts in the same words, and are confirmed together.
pub fn confirm(doubt: &Doubt, doubts: &[Doubt]) -> Request {
    let alike = doubts.iter().filter(|other| other.text == doubt.text);
    let games: Vec<GameAt> = alike.flat_map(|doubt| doubt.games.clone()).collect();
    Request::enter(move |draft| draft.confirm(&games))
}

/// A block of cells from a spreadsheet goes in from the cursor, all of it or none.
pub fn paste(text: &str, cell: ScoreCell, season: &Season) -> Pressed {
    let (night, terms) =
        (NightCells { season, session: cell.session, order: Order::Along }, season.terms(cell.session));
    let mut row = Some(cell);
    let mut games: Vec<(GameAt, Outcome)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let Some(start) = row.and_then(ScoreCell::game_at) else {
            refuse!("Pasted line {number} falls outside the night's games, so nothing was pasted.")
        };
        for (game, text) in (start.number..).zip(cells_of(line, terms.games)) {
            if game > terms.games {
                refuse!("Pasted line {number} has more games than there is room for, so nothing was pasted.");
            }
            let outcome = Outcome::parse(text, terms.scoring)
                .map_err(|cause| Refusal::new(format!("Pasted line {number}: {cause} Nothing was pasted.")))?;
            games.push((GameAt { number: game, ..start }, outcome));
        }
        let below = |cell: &ScoreCell| night.up_or_down(*cell, 1);
        row = std::iter::successors(below(&start.into()), below).find(|cell| night.is_scored(cell.row));
    }
    let sentence = format!("Pasted {} into {}", words::count(games.len(), "score"), season.session_label(cell.session));
    let Some(first) = games.first().map(|(at, _)| *at) else { return Ok(None) };
    Ok(Some(enter(first, season, move |draft| {
        for (at, outcome) in games {
            draft.enter(at, outcome)?;
        }
        Ok(sentence)
    })))
}

/// Spaces set totals apart, unless the line is one game: ball by ball, or as `98 in 6`.
fn cells_of(line: &str, games: u8) -> Vec<&str> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_totals = !line.contains('\t') && words.len() <= usize::from(games) && !words.contains(&"in");
    if is_totals { words } else { line.trim_end().split('\t').collect() }
}
