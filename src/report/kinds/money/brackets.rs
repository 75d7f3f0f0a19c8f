//! A night's brackets, to post before the first game. They fill in as the scores do.

use super::Subject;
use crate::league::{BowlerId, PotKind, SEATS, Season, words};
use crate::report::{Block, CardsKind, Cell, Document, Fit, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::pots::{Bracket, BracketMatch, PotEntrants, PotResult, PotScore};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, week) = (subject.season(), subject.week);
    let mut results = subject.tally.pots(week..=week);
    results.retain(|result| result.night.terms.kind == PotKind::Brackets);
    let mut blocks = Vec::new();
    for result in &results {
        let (name, terms) = (season.pot_name(result.night.pot), season.terms_in_words(&result.night.terms));
        let state = match result.night.seed {
            _ if result.brackets.is_empty() => "They have not been drawn.".to_owned(),
            Some(seed) => format!("Tied bowlers both go on, and split a final. Drawn at random from the seed {seed}."),
            None => "Tied bowlers both go on, and split a final.".to_owned(),
        };
        blocks.push(Block::text(name, [format!("{terms} {state}")]));
        blocks.push(Block::cards_of(
            CardsKind::Brackets,
            "",
            2,
            result.brackets.iter().map(|it| bracket_table(season, it)),
        ));
        blocks.push(entrants(subject, result));
    }
    if results.is_empty() {
        blocks.push(Block::text("", [format!("Nobody has entered brackets in week {week}.")]));
    }
    let json =
        json!({ "week": week, "pots": results.iter().map(|result| as_json(season, result)).collect::<Vec<_>>() });
    subject.document("Brackets", blocks, json)
}

/// Eight rows, with a column of names and one of scores for each game, and last the winner. A later
/// game's bowlers stand in the first of the rows that they come from.
pub fn bracket_table(season: &Season, bracket: &Bracket) -> Table {
    let mut table = Table::titled(format!("Bracket {}", bracket.number));
    let mut rows: Vec<Vec<Cell>> = vec![Vec::new(); SEATS];
    for (game, round) in (1..).zip(&bracket.rounds) {
        table = table.with(Fit::Text, [format!("Game {game}")]).with(Fit::Number, [""]);
        let sides: Vec<(&BracketMatch, &PotEntrants)> =
            round.iter().flat_map(|it| it.sides.iter().map(move |side| (it, side))).collect();
        let rows_a_side = SEATS / sides.len().max(1);
        for (nth, row) in rows.iter_mut().enumerate() {
            let side = if nth % rows_a_side == 0 { sides.get(nth / rows_a_side) } else { None };
            row.extend(side.map(|(played, side)| side_cells(season, side, &played.winners())).unwrap_or_default());
        }
    }
    rows[0].push(Cell::from(names(season, bracket.winners())).strong_if(true));
    table.with(Fit::Text, ["Winner"]).rows(rows)
}

fn names(season: &Season, bowlers: impl IntoIterator<Item = BowlerId>) -> String {
    bowlers.into_iter().map(|bowler| season.bowler_name(bowler)).collect::<Vec<_>>().join(" / ")
}

fn side_cells(season: &Season, side: &PotEntrants, winners: &[BowlerId]) -> [Cell; 2] {
    let score = |(_, score): &(BowlerId, PotScore)| match score {
        PotScore::Missed => "–".to_owned(),
        score => words::or_blank(score.pins()),
    };
    let scores = match &side.0[..] {
        [(_, only @ PotScore::Bowled { .. })] => only.pins().into(),
        all if side.is_in() => all.iter().map(score).collect::<Vec<_>>().join(" / ").into(),
        _ => Cell::default(),
    };
    let has_won = side.0.iter().any(|(bowler, _)| winners.contains(bowler));
    [names(season, side.0.iter().map(|(bowler, _)| *bowler)).into(), scores].map(|cell: Cell| cell.strong_if(has_won))
}

/// So that each bowler can find their own, and work out their scores.
fn entrants(subject: Subject<'_>, result: &PotResult) -> Option<Block> {
    let (season, night) = (subject.season(), &result.night);
    let session =
        if night.terms.with_handicap { season.session_of(night.week).map(|session| session.id) } else { None };
    let row = |bowler: BowlerId, entries: u16| {
        let average = session.and_then(|session| subject.tally.average_on_night(bowler, session));
        let handicap = subject.if_handicap(average.map(|average| season.rules().handicap.pins_for(average.value)));
        let numbers: Vec<String> =
            result.brackets.iter().filter(|it| it.has(bowler)).map(|it| it.number.to_string()).collect();
        let refund = result.refunds.iter().find(|(refunded, _)| *refunded == bowler);
        let refund = refund.map(|(_, entries)| {
            Cell::explained(subject.money(night.terms.fee.times(*entries)), Figure::Winnings(bowler, night.week))
        });
        cells![Cell::bowler(season, bowler), handicap, usize::from(entries), numbers.join(", "), refund]
    };
    let table = Table::titled("Who is in which")
        .with(Fit::Text, ["Bowler"])
        .with(Fit::Number, ["Hcp", "Entries"])
        .with(Fit::Text, ["Brackets"])
        .with(Fit::Key, ["Refund"]);
    let entries = season.entries_by_surname(night.pot, night.week);
    Table { across: 2, ..table }.rows(entries.iter().map(|it| row(it.bowler, it.entries))).pruned().block()
}

fn as_json(season: &Season, result: &PotResult) -> serde_json::Value {
    let played = |it: &BracketMatch| {
        let (field, winners) = (it.field(), it.winners());
        let bowler = |(bowler, score): &(BowlerId, PotScore)| json!({ "name": season.bowler_name(*bowler), "pins": score.pins(), "won": winners.contains(bowler) });
        field.0.iter().map(bowler).collect::<Vec<_>>()
    };
    let bracket = |it: &Bracket| {
        let games: Vec<Vec<_>> = it.rounds.iter().map(|round| round.iter().map(played).collect()).collect();
        json!({ "number": it.number, "games": games })
    };
    let refund =
        |(bowler, entries): &(BowlerId, usize)| json!({ "name": season.bowler_name(*bowler), "entries": entries });
    json!({
        "pot": season.pot_name(result.night.pot), "seed": result.night.seed, "brackets": result.brackets.iter().map(bracket).collect::<Vec<_>>(),
        "refunds": result.refunds.iter().map(refund).collect::<Vec<_>>(),
    })
}
