//! One team: its roster, its results week by week and its record against each opponent.

use super::Subject;
use crate::league::{Lane, Pins, Place, TeamId, Week, words};
use crate::report::document::{Fit, cells};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Document, Table};
use crate::tally::explain::Figure;
use serde_json::json;

pub fn of_team(subject: Subject<'_>, team: TeamId) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let (mut rows, mut weeks, mut series) = (Vec::new(), Vec::new(), Vec::new());
    for night in &tally.nights {
        let Some(pairing) = season.match_of(night.session, team) else { continue };
        let (side, opponent) = (night.side(team).filter(|_| night.week <= week), pairing.opponent_of(team));
        let (pins, won) = (side.map(|side| side.total_pins()), side.map(|side| side.record.won));
        let date = season.sessions.get(&night.session).and_then(|night| night.date);
        let against = Cell::opponent(season, opponent);
        rows.push(cells![
            night.week,
            date.map(words::day),
            pairing.lane.map(Lane::pair_label),
            against,
            pins,
            Cell::explained(won, Figure::MatchPoints(night.session, team)),
            side.map(|side| side.record.lost)
        ]);
        weeks.push(json!({ "week": night.week, "date": date, "opponent": opponent.map(|team| season.team_name(team)), "total_pins": pins, "won": won }));
        series.extend(
            side.and_then(|side| side.games.iter().map(|game| game.total()).sum::<Option<Pins>>()).map(i64::from),
        );
    }
    let results = Table::titled("Week by week")
        .with(Fit::Number, ["Week"])
        .with(Fit::Short, ["Date", "Lanes"])
        .with(Fit::Text, ["Opponent"]);
    let results =
        results.with(Fit::Extra, ["Total pins"]).with(Fit::Key, ["Won"]).with(Fit::Number, ["Lost"]).rows(rows);

    let bowler = |bowler| {
        let average = tally.average_through(bowler, week);
        cells![
            Cell::bowler(season, bowler),
            average.pins,
            average.games,
            Cell::explained(average.value, Figure::Average(bowler, week))
        ]
    };
    let roster = Table::titled("Roster")
        .with(Fit::Text, ["Bowler"])
        .with(Fit::Number, ["Pins", "Games"])
        .with(Fit::Key, ["Average"]);
    let roster = roster.rows(season.roster(Place::Team(team), week.max(Week::FIRST)).into_iter().map(bowler));

    let records = tally.record_by_opponent(team, week);
    let opponents = Table::titled("Against each opponent")
        .with(Fit::Text, ["Opponent"])
        .with(Fit::Key, ["Won"])
        .with(Fit::Number, ["Lost"]);
    let opponents = opponents
        .rows(records.iter().map(|(opponent, record)| cells![Cell::team(season, *opponent), record.won, record.lost]));
    let against: Vec<_> = records
        .iter()
        .map(|(id, record)| json!({ "team": season.team_name(*id), "id": id, "number": number_of(season, *id), "won": record.won, "lost": record.lost }))
        .collect();

    let averages = (1..=series.len()).map(|count| series[..count].iter().sum::<i64>() / count as i64).collect();
    let chart = (series.len() > 1).then(|| Block::Chart {
        title: "Series, and their average so far".to_owned(),
        games: series,
        averages,
    });
    let json = json!({ "week": week, "team": season.team_name(team), "id": team, "number": number_of(season, team), "weeks": weeks, "opponents": against });
    subject.document(
        season.team_name(team),
        [roster.block(), chart, results.pruned().block(), Table { across: 2, ..opponents }.block()],
        json,
    )
}
