//! What the grid's keys do to the season.

use super::night::{Cell, Night, Order, Row};
use super::picker::off_tonight;
use super::{BallEntry, CardEntry, Key};
use crate::app::desk::Desk;
use crate::league::*;
use crate::scoring::Boxes;

/// Changing a score that was in, or anything in an earlier week, is a correction: it says what moved.
pub fn enter(
    at: GameAt,
    desk: &mut Desk,
    edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>,
) -> Result<(), Refusal> {
    let was_in = desk.season().games.get(&at).is_some_and(|game| game.outcome.is_in());
    if was_in || desk.season().week_of(at.session) < desk.season().latest_week() {
        desk.correct(edit)
    } else {
        desk.edit(edit)
    }
}

/// A typed number, or with `None` an emptied cell.
pub fn store(cell: Cell, pins: Option<u32>, desk: &mut Desk) -> Result<(), Refusal> {
    let Some(at) = cell.game_at() else {
        return desk
            .edit(|draft| draft.set_paper_total(cell.session, cell.team, cell.game, pins.map(|pins| pins as Pins)));
    };
    let old = desk.season().games.get(&at).map_or(Outcome::Blank, |game| game.outcome.clone());
    let new = pins.map_or(Ok(Outcome::Blank), |pins| Outcome::total(pins, desk.season().rules().scoring))?;
    // Typing the score that the balls already make must not throw the balls away.
    if new == old || (new.pins().is_some() && new.pins() == old.pins()) {
        return Ok(());
    }
    enter(at, desk, |draft| draft.enter(at, new))
}

pub fn mark_missing(letter: char, at: GameAt, desk: &mut Desk) -> Result<(), Refusal> {
    let season = desk.season();
    let (outcome, absentee) = if matches!(letter, 'v' | '+') {
        let is_this_vacancy =
            |game: &&Game| game.outcome.is_vacant() && (game.at.team, game.at.spot) == (at.team, at.spot);
        let last_vacancy = season.games.values().rfind(is_this_vacancy);
        (last_vacancy.map_or(Outcome::Vacant(None), |game| game.outcome.clone()), None)
    } else {
        let is_nobody = season.lineup(at.session, at.team).game(at).is_none_or(|game| game.bowler.is_none());
        let absentee = if is_nobody { off_tonight(desk, at).first().copied() } else { None };
        (if letter == 'e' { Outcome::Excused } else { Outcome::Absent }, absentee)
    };
    enter(at, desk, |draft| {
        if let Some(bowler) = absentee {
            draft.put_in(at, at.number..=draft.rules().games, bowler)?;
        }
        draft.enter(at, outcome)
    })
}

pub fn next_vacancy_class(at: GameAt, desk: &mut Desk) -> Result<(), Refusal> {
    let Some(Outcome::Vacant(class)) = desk.season().games.get(&at).map(|game| &game.outcome) else {
        refuse!("C chooses whose vacancy score a vacant game gets.")
    };
    let next = desk.season().rules().vacant.by_class.keys().find(|other| Some(*other) > class.as_ref()).cloned();
    let vacant: Vec<GameAt> = desk
        .season()
        .games_of(at.session, at.team)
        .filter(|game| game.at.spot == at.spot && game.outcome.is_vacant())
        .map(|game| game.at)
        .collect();
    desk.correct(|draft| vacant.iter().try_fold(String::new(), |_, at| draft.enter(*at, Outcome::Vacant(next.clone()))))
}

pub fn open_card(at: GameAt, desk: &Desk) -> Result<CardEntry, Refusal> {
    let lineup = desk.season().lineup(at.session, at.team);
    let Some(game) = lineup.game(at).filter(|game| game.bowler.is_some()) else {
        refuse!("Nobody is in this spot. Press S to put a bowler in.")
    };
    let (boxes, kind) = (game.outcome.boxes(), game.outcome.scoring().unwrap_or(desk.season().rules().scoring));
    let Some(scoring) = kind.ball_scoring() else { refuse!("Games of {kind} are entered as totals.") };
    Ok(CardEntry {
        at,
        total: game.outcome.pins().filter(|_| boxes.is_none()),
        balls: BallEntry::new(boxes.unwrap_or(Boxes::new(scoring))),
    })
}

pub fn forfeit(key: &Key, cell: Cell, desk: &mut Desk) -> Result<(), Refusal> {
    let games = desk.season().rules().games;
    let old = desk.season().forfeit_of(cell.session, cell.team);
    let new = match key {
        Key::Enter | Key::Char('f' | 'F') if old.covers_all(games) => Forfeit::NONE,
        Key::Enter | Key::Char('f' | 'F') => Forfeit::MATCH,
        Key::Char('g' | 'G') => old.toggled(cell.game, games),
        _ => return Ok(()),
    };
    desk.correct(|draft| draft.set_forfeit(cell.session, cell.team, new))
}

/// A block of cells from a spreadsheet goes in from the cursor, all of it or none.
pub fn paste(text: &str, cell: Cell, desk: &mut Desk) -> Result<(), Refusal> {
    let night = Night { season: desk.season(), session: cell.session, order: Order::Along };
    let (scoring, mut row) = (desk.season().rules().scoring, Some(cell));
    let mut games: Vec<(GameAt, Outcome)> = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let is_totals =
            !line.contains('\t') && line.split_whitespace().count() <= usize::from(desk.season().rules().games);
        let Some(start) = row.and_then(Cell::game_at) else {
            refuse!("Pasted line {number} falls outside the night's games, so nothing was pasted.")
        };
        for (game, text) in (start.number..).zip(if is_totals {
            line.split_whitespace().collect::<Vec<_>>()
        } else {
            line.trim_end().split('\t').collect()
        }) {
            if game > desk.season().rules().games {
                refuse!("Pasted line {number} has more games than there is room for, so nothing was pasted.");
            }
            let outcome = Outcome::parse(text, scoring)
                .map_err(|cause| Refusal::new(format!("Pasted line {number}: {cause} Nothing was pasted.")))?;
            games.push((GameAt { number: game, ..start }, outcome));
        }
        row = night
            .up_or_down(start.into(), 1)
            .and_then(|below| if below.row == Row::Paper { night.up_or_down(below, 1) } else { Some(below) });
    }
    let sentence =
        format!("Pasted {} into {}", words::count(games.len(), "score"), desk.season().session_label(cell.session));
    let Some((first, _)) = games.first() else { return Ok(()) };
    enter(*first, desk, |draft| {
        games.into_iter().try_for_each(|(at, outcome)| draft.enter(at, outcome).map(drop)).map(|()| sentence)
    })
}
