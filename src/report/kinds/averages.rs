//! Every bowler's average: for the league, and for the local association.

use super::{Subject, by_surname, heading, number_of};
use crate::league::Season;
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::bowlers::BowlerLine;
use crate::tally::explain::Figure;
use serde_json::json;

pub fn average_table(season: &Season, lines: &[BowlerLine]) -> Table {
    let row = |line: &BowlerLine| {
        let team = line.team.map_or("Substitute".into(), |team| Cell::numbered(season, team));
        let average = line.average;
        let handicap = if season.rules().handicap.is_used() { line.handicap } else { None };
        cells![
            Cell::bowler(season, line.bowler),
            team,
            average.pins,
            average.games,
            Cell::explained(average.value, Figure::Average(line.bowler, average.through)),
            Cell::explained(handicap, Figure::NextHandicap(line.bowler, average.through)),
            Cell::high(line.high_game, line.highs_from.game),
            Cell::high(line.high_series, line.highs_from.series)
        ]
    };
    let mut lines: Vec<&BowlerLine> = lines.iter().collect();
    by_surname(season, &mut lines, |line| line.bowler);
    let table = Table::titled("")
        .with(Fit::Text, ["Bowler", "Team"])
        .with(Fit::Extra, ["Pins", "Games"])
        .with(Fit::Key, ["Average"]);
    table
        .with(Fit::Number, ["Handicap"])
        .with(Fit::Extra, ["High game", "High series"])
        .rows(lines.into_iter().map(row))
        .pruned()
}

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let lines = tally.bowler_lines(week);
    let bowler = |line: &BowlerLine| {
        let mut json = json!({
            "bowler": season.bowler_name(line.bowler), "id": line.bowler, "team": line.team.map(|team| season.team_name(team)),
            "team_number": line.team.and_then(|team| number_of(season, team)),
            "pins": line.average.pins, "games": line.average.games, "average": line.average.value, "handicap": line.handicap,
            "high_game": line.high_game, "high_series": line.high_series,
        });
        for (field, from) in
            [("high_game_from_week", line.highs_from.game), ("high_series_from_week", line.highs_from.series)]
        {
            if let Some(week) = from {
                json[field] = json!(week);
            }
        }
        json
    };
    let rests_on_another =
        |line: &BowlerLine| tally.average_going_into(line.bowler, week.next()).map(|it| it.value) != line.average.value;
    let why = "A handicap may come from a book, set or held average; the bowler's line on the sheet shows which.";
    let why = subject.if_handicap(lines.iter().any(rests_on_another).then(|| why.to_owned()));
    let notes = why.into_iter().chain(season.rules().handicap.note());
    subject.document(
        "Averages",
        [average_table(season, &lines).block(), Block::note(notes)],
        json!({ "week": week, "bowlers": lines.iter().map(bowler).collect::<Vec<_>>() }),
    )
}

/// Plain pins over games for the whole season, even where the league's own average rolls.
pub fn for_the_association(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let mut lines = tally.bowler_lines(week);
    lines.retain(|line| line.average.games > 0);
    let number = |line: &BowlerLine| season.bowlers.get(&line.bowler).and_then(|bowler| bowler.number.as_ref());
    let average = |line: &BowlerLine| line.average.pins.checked_div(line.average.games);
    let row = |line: &BowlerLine| {
        let class = season.class_of(line.bowler).map(ToString::to_string);
        cells![
            season.bowler_name(line.bowler),
            number(line),
            class,
            line.average.pins,
            line.average.games,
            average(line)
        ]
    };
    let bowler = |line: &BowlerLine| {
        json!({
            "bowler": season.bowler_name(line.bowler), "id": line.bowler, "number": number(line), "class": season.class_of(line.bowler),
            "pins": line.average.pins, "games": line.average.games, "average": average(line),
        })
    };
    let table = Table::titled("")
        .with(Fit::Text, ["Bowler", "Membership number", "Class"])
        .with(Fit::Number, ["Pins", "Games"])
        .with(Fit::Key, ["Average"]);
    let details = &season.setup.details;
    let json = json!({
        "week": week, "center": details.center, "certification": details.certification,
        "bowlers": lines.iter().map(bowler).collect::<Vec<_>>(),
    });
    by_surname(season, &mut lines, |line| line.bowler);
    // What the book does not know is left to be written in.
    let unknown = [("Bowling center", &details.center), ("League's certification number", &details.certification)];
    let unknown: Vec<String> =
        unknown.iter().filter(|(_, it)| it.is_none()).map(|(label, _)| label.to_string()).collect();
    let has_classes = lines.iter().any(|line| season.class_of(line.bowler).is_some());
    let mut table = table.rows(lines.iter().map(row));
    if !has_classes {
        table.remove_column_headed("Class");
    }
    let blocks = [
        (!unknown.is_empty()).then_some(Block::Blanks(unknown)),
        table.block(),
        Some(Block::Blanks(vec!["Secretary's signature".to_owned(), "Date".to_owned()])),
    ];
    let blocks = if lines.is_empty() { Vec::new() } else { blocks.to_vec() };
    Document { heading: heading::lines(season), ..subject.document("Final averages", blocks, json) }
}
