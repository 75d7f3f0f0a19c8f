//! Rosters, substitutes and the table of bowler points.

use crate::league::{Account, Place, Season, Team, Week};
use crate::report::document::{Fit, cells};
use crate::report::signs::{self, Sign};
use crate::report::{Block, Cell, Subject, Table};
use crate::tally::bowlers::{self, BowlerLine};
use serde_json::{Value, json};

fn table(subject: Subject<'_>, title: &str, lines: &[&BowlerLine], needs: &[&str]) -> Table {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let has_handicap = season.rules().handicap.is_used();
    let row =
        |line: &&BowlerLine| {
            let in_use = tally.average_going_into(line.bowler, week.next()).map(|average| average.value);
            let (raise, drop) = tally.series_to_raise_and_drop(line.bowler, week);
            let mut row =
                cells![Cell::bowler(season, line.bowler), line.average.pins, line.average.games, line.average.value];
            row.extend(has_handicap.then(|| {
                Cell::from(line.handicap).signed((in_use != line.average.value).then_some(Sign::OtherAverage))
            }));
            row.extend(cells![raise, drop]);
            row
        };
    let table = Table::titled(title).with(Fit::Text, [""]).with(Fit::Number, ["Pins", "Gm"]).with(Fit::Key, ["Avg"]);
    table.with(Fit::Number, has_handicap.then_some("Hcp")).with(Fit::Extra, needs).rows(lines.iter().map(row))
}

pub fn rosters(subject: Subject<'_>, lines: &[BowlerLine]) -> Vec<Option<Block>> {
    let (season, week) = (subject.season(), subject.week);
    let roster = |team: &Team| -> Vec<&BowlerLine> {
        season
            .roster(Place::Team(team.id), week.max(Week::FIRST))
            .into_iter()
            .filter_map(|bowler| lines.iter().find(|line| line.bowler == bowler))
            .collect()
    };
    let has_a_next_week = week < season.last_week();
    let needs: &[&str] = if has_a_next_week { &["Up", "Down"] } else { &[] };
    let mut teams: Vec<&Team> = season.teams_in(week.max(Week::FIRST)).collect();
    teams.sort_by_cached_key(|team| team.name.sort_key());
    let block = if season.rules().lineup == 1 {
        let table = table(subject, "Bowlers", &teams.into_iter().flat_map(roster).collect::<Vec<_>>(), needs);
        Table { across: 2, ..table }.block()
    } else {
        let cards: Vec<Table> = teams
            .into_iter()
            .map(|team| Table {
                link: Some(Account::Team(team.id)),
                ..table(subject, &team.name, &roster(team), needs)
            })
            .collect();
        let has_long_names = cards.iter().flat_map(|card| &card.rows).any(|row| row[0].text.chars().count() > 30);
        let across = if cards.len() > 12 && !has_long_names { 3 } else { 2 };
        Block::cards("Rosters", across, cards)
    };
    let for_when = if has_a_next_week { format!("for week {}", week.next()) } else { "at the season's end".to_owned() };
    let key = [
        season.rules().handicap.is_used().then(|| format!("Hcp is the handicap {for_when}.")),
        has_a_next_week.then(|| "Up is the series that raises the average; Down, or less, drops it.".to_owned()),
    ];
    let key: Vec<String> =
        key.into_iter().flatten().chain(signs::footnotes(block.iter().flat_map(Block::tables))).collect();
    vec![block, Block::text("", (!key.is_empty()).then(|| key.join(" ")))]
}

pub fn substitutes(subject: Subject<'_>, lines: &[BowlerLine]) -> Vec<Option<Block>> {
    let is_listed = |line: &&BowlerLine| {
        subject.season().place_of(line.bowler, subject.week.max(Week::FIRST)) == Some(Place::Substitutes)
    };
    let table = table(subject, "Substitutes", &lines.iter().filter(is_listed).collect::<Vec<_>>(), &[]);
    let key = Block::text("", signs::footnotes([&table]));
    vec![Table { across: 3, ..table }.block(), key]
}

pub fn points(season: &Season, lines: &[BowlerLine]) -> Option<Block> {
    let row = |(place, line): (usize, &BowlerLine)| {
        cells![place, Cell::bowler(season, line.bowler), line.record.won, line.record.lost]
    };
    let table = Table::titled("Bowler points")
        .with(Fit::Number, ["Place"])
        .with(Fit::Text, ["Bowler"])
        .with(Fit::Key, ["Won"])
        .with(Fit::Number, ["Lost"]);
    Table { across: 3, ..table.rows(bowlers::by_bowler_points(lines).into_iter().map(row)) }.block()
}

pub fn points_json(season: &Season, lines: &[BowlerLine]) -> Vec<Value> {
    let bowler = |(place, line): (usize, &BowlerLine)| {
        json!({
            "place": place, "bowler": season.bowler_name(line.bowler), "id": line.bowler,
            "won": line.record.won, "lost": line.record.lost, "unearned": line.record.unearned,
        })
    };
    bowlers::by_bowler_points(lines).into_iter().map(bowler).collect()
}
