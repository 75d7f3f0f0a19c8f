//! Every bowler's average: for the league, and for the local association.

use super::Subject;
use crate::league::Season;
use crate::report::document::{Fit, cells};
use crate::report::kinds::number_of;
use crate::report::{Cell, Document, Table};
use crate::tally::bowlers::BowlerLine;
use crate::tally::explain::Figure;
use serde_json::json;

pub fn average_table(season: &Season, lines: &[BowlerLine]) -> Table {
    let row = |line: &BowlerLine| {
        let team = line.team.map_or("Substitute".into(), |team| Cell::team(season, team));
        let (average, handicap) = (line.average, line.handicap.filter(|_| season.rules().handicap.is_used()));
        cells![
            Cell::bowler(season, line.bowler),
            team,
            average.pins,
            average.games,
            Cell::explained(average.value, Figure::Average(line.bowler, average.through)),
            Cell::explained(handicap, Figure::NextHandicap(line.bowler, average.through)),
            line.high_game,
            line.high_series
        ]
    };
    let table = Table::titled("")
        .with(Fit::Text, ["Bowler", "Team"])
        .with(Fit::Extra, ["Pins", "Games"])
        .with(Fit::Key, ["Average"]);
    table
        .with(Fit::Number, ["Handicap"])
        .with(Fit::Extra, ["High game", "High series"])
        .rows(lines.iter().map(row))
        .pruned()
}

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let lines = tally.bowler_lines(week);
    let bowler = |line: &BowlerLine| {
        json!({
            "bowler": season.bowler_name(line.bowler), "id": line.bowler, "team": line.team.map(|team| season.team_name(team)),
            "team_number": line.team.and_then(|team| number_of(season, team)),
            "pins": line.average.pins, "games": line.average.games, "average": line.average.value, "handicap": line.handicap,
            "high_game": line.high_game, "high_series": line.high_series,
        })
    };
    subject.document(
        "Averages",
        [average_table(season, &lines).block()],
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
    let json = json!({ "week": week, "bowlers": lines.iter().map(bowler).collect::<Vec<_>>() });
    subject.document("Final averages", [table.rows(lines.iter().map(row)).pruned().block()], json)
}
