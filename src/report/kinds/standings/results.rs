//! Last week's results, a match to a line with the winner first, and those of any make-ups.

use crate::league::{Lane, Match, SessionId, SessionKind, Timing, words};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Fit, Subject, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::matches::{MatchResult, SideResult};
use crate::tally::points::Verdict;
use std::cmp::Reverse;

/// Two teams' games side by side fit the page only up to this many.
const MOST_GAMES_SHOWN: u8 = 5;

pub fn blocks(subject: Subject<'_>) -> Vec<Option<Block>> {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let mut blocks = Vec::new();
    for night in tally.nights_in(week..=week).filter(|night| !night.matches.is_empty()) {
        let results = (night.kind == SessionKind::Regular).then(|| format!("Week {week} results"));
        let title = words::dotted([results, tally.occasion(night.session)]);
        blocks.push(table(subject, &title, night.session, &season.matches(night.session)));
    }
    // Those made up since this week's night are in its standings already, so they are shown too.
    let mut made_up = [week.previous(), week].map(|after| season.made_up_after(after)).concat();
    made_up.retain(|pairing| season.week_of(pairing.session) < week);
    made_up.sort_by_key(|pairing| (season.week_of(pairing.session), pairing.lane));
    made_up.dedup();
    for of_night in made_up.chunk_by(|one, next| one.session == next.session) {
        let session = of_night[0].session;
        blocks.push(table(subject, &format!("Made up from {}", season.session_label(session)), session, of_night));
    }
    blocks
}

fn table(subject: Subject<'_>, title: &str, session: SessionId, matches: &[Match]) -> Option<Block> {
    let season = subject.season();
    let results: Vec<_> = matches.iter().map(|pairing| subject.tally.result(*pairing)).collect();
    let is_field = season.is_for_total_pins(session);
    let results = results.iter().map(|result| &**result);
    let table = match (season.changes_lanes(session), is_field) {
        (true, _) => team_by_team(subject, title, results),
        (_, true) => by_pins(subject, title, results),
        _ => match_by_match(subject, title, results),
    };
    table.pruned().block()
}

fn match_by_match<'a>(subject: Subject<'_>, title: &str, results: impl Iterator<Item = &'a MatchResult>) -> Table {
    let games = Some(subject.season().rules().games).filter(|games| *games <= MOST_GAMES_SHOWN).unwrap_or(0);
    let row = |result: &MatchResult| {
        let mut sides: Vec<&SideResult> = result.sides.iter().collect();
        let is_decided = result.is_done() && sides.iter().any(|side| !side.record.played().is_zero());
        sides.sort_by_key(|side| Reverse(is_decided.then_some((side.record.won, side.won_tie_break))));
        let is_unknown = subject.tally.season().lacks_its_opponent(result.pairing.session, result.pairing.left);
        let (verb, has_winner) = match sides[..] {
            [one, other]
                if is_decided && (one.record.won, one.won_tie_break) > (other.record.won, other.won_tie_break) =>
            {
                ("beat", true)
            }
            [_, _] if is_decided => ("tied", false),
            [_, _] => ("v", false),
            _ if is_unknown => ("v", false),
            _ => ("had a", false),
        };
        let half = |side: &SideResult, is_winner: bool| {
            let mut cells = vec![name(subject, result, side).strong_if(is_winner)];
            cells.extend((1..=games).map(|game| game_cell(side, game)));
            cells.extend([series_cell(side), points_cell(result, side).strong_if(is_winner)]);
            cells
        };
        let to_recap = |text: Cell| Cell { recap: Some(result.pairing), ..text };
        let mut row = vec![to_recap(result.pairing.lane.map(Lane::pair_label).into())];
        row.extend(sides.first().map(|side| half(side, has_winner)).unwrap_or_default());
        row.push(to_recap(verb.into()));
        row.extend(sides.get(1).map_or(cells![if is_unknown { "not known" } else { "bye" }], |side| half(side, false)));
        row
    };
    let side = |table: Table| {
        let table = table.with(Fit::Text, ["Team"]).with(Fit::Extra, subject.game_headings("G").take(games.into()));
        table.with(Fit::Extra, ["Total"]).with(Fit::Number, ["Won"])
    };
    side(side(Table::titled(title).with(Fit::Extra, ["Lanes"])).with(Fit::Short, [""])).rows(results.map(row))
}

/// With a new opponent each game: each score, and the number of the team that it was bowled against.
fn team_by_team<'a>(subject: Subject<'_>, title: &str, results: impl Iterator<Item = &'a MatchResult>) -> Table {
    let season = subject.season();
    let mut sides = sides_of(results);
    sides.sort_by_key(|(_, side)| Reverse((side.record.won, side.total_pins())));
    let row = |(result, side): (&MatchResult, &SideResult)| {
        let mut row = vec![name(subject, result, side)];
        for game in 1..=season.rules().games {
            let opponent = side.opponent_in(game).and_then(|team| number_of(season, team));
            row.extend(cells![game_cell(side, game), opponent.map_or("bye".to_owned(), |number| format!("#{number}"))]);
        }
        row.extend([Cell { recap: Some(result.pairing), ..series_cell(side) }, points_cell(result, side)]);
        row
    };
    let game = |table: Table, heading: String| table.apart(Fit::Extra, [heading, "v".to_owned()]);
    let table = subject.game_headings("G").fold(Table::titled(title).with(Fit::Text, ["Team"]), game);
    Table { across: 2, ..table.apart(Fit::Number, ["Total"]).with(Fit::Key, ["Won"]).rows(sides.into_iter().map(row)) }
}

/// A roll-off of three or more goes by total pins.
fn by_pins<'a>(subject: Subject<'_>, title: &str, results: impl Iterator<Item = &'a MatchResult>) -> Table {
    let mut sides = sides_of(results);
    sides.sort_by_key(|(_, side)| Reverse((side.total_pins(), side.won_tie_break)));
    let row = |(result, side): (&MatchResult, &SideResult)| {
        let mut row = vec![name(subject, result, side)];
        row.extend(
            (0..subject.season().rules().games.into())
                .map(|index: usize| Cell::from(side.games.get(index).and_then(|game| game.total()))),
        );
        row.push(Cell { recap: Some(result.pairing), ..series_cell(side) });
        row
    };
    let table = Table::titled(title).with(Fit::Text, ["Team"]).with(Fit::Extra, subject.game_headings("G"));
    table.with(Fit::Key, ["Total"]).rows(sides.into_iter().map(row))
}

fn sides_of<'a>(results: impl Iterator<Item = &'a MatchResult>) -> Vec<(&'a MatchResult, &'a SideResult)> {
    results.flat_map(|result| result.sides.iter().map(move |side| (result, side))).collect()
}

fn name(subject: Subject<'_>, result: &MatchResult, side: &SideResult) -> Cell {
    let state = match side.timing {
        _ if side.forfeit.covers_all(side.terms.games) => " (forfeit)",
        _ if side.won_tie_break => " (won the extra frames)",
        Timing::Postponed if !result.is_done() => " (postponed)",
        Timing::BowledAhead => " (bowled ahead)",
        _ if !side.is_done() && side.opponent.is_some() => " (not finished)",
        _ => "",
    };
    Cell::numbered(subject.season(), side.team).marked("", state)
}

fn has_won(side: &SideResult, game: Option<u8>) -> bool {
    side.contest(None, game).is_some_and(|contest| contest.verdict == Verdict::Won)
}

fn game_cell(side: &SideResult, game: u8) -> Cell {
    let total = side.games.get(usize::from(game) - 1).and_then(|game| game.total());
    Cell::from(total).strong_if(has_won(side, Some(game)))
}

fn series_cell(side: &SideResult) -> Cell {
    let is_scored = side.games.iter().any(|game| game.total().is_some());
    Cell::from(is_scored.then(|| side.total_pins())).strong_if(has_won(side, None))
}

fn points_cell(result: &MatchResult, side: &SideResult) -> Cell {
    let won = (!side.record.played().is_zero()).then_some(side.record.won);
    Cell::explained(won, Figure::MatchPoints(result.pairing.session, side.team))
}
