//! One bowler over every league and season in the book.

use super::Subject;
use crate::league::{BowlerId, Outing, Role, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::Tally;
use crate::tally::ball_stats::{BallStats, Rate};
use crate::tally::history::{History, Totals};
use crate::tally::honors::{Honor, Milestones};
use crate::tally::record_book::OtherSeasons;
use serde_json::json;

pub fn of_bowler(subject: Subject<'_>, bowler: BowlerId, career: &[Outing]) -> Document {
    let Subject { tally, filter, .. } = subject;
    let season = tally.season();
    let history = History::of(career, filter);
    let games = history.running_average().into_iter().map(|(_, pins, _)| i64::from(pins));
    let chart = Block::chart("Games, and the average so far", games.collect());
    let session = |outing: &Outing| {
        json!({
            "date": outing.date, "league": outing.league_name, "season": outing.season_name, "week": outing.week, "team": outing.team_name,
            "games": outing.games.iter().map(|game| game.outcome.pins()).collect::<Vec<_>>(), "pacer": is_pacer(outing),
        })
    };
    let (totals, balls) = (history.totals, &history.balls);
    let json = json!({
        "bowler": season.bowler_name(bowler), "id": bowler, "scoring": filter.scoring,
        "pins": totals.pins, "games": totals.games, "average": totals.average(), "high_game": totals.high_game, "high_series": totals.high_series,
        "games_with_balls": balls.games, "strikes": balls.strikes.made, "spares": balls.spares.made, "splits": balls.splits, "fouls": balls.fouls,
        "sessions": history.outings.iter().map(session).collect::<Vec<_>>(),
    });
    let blocks = [
        season_table(&history).block(),
        chart,
        ball_table(balls).block(),
        honor_table(tally, bowler, career, subject.other_seasons, &history).block(),
        night_table(&history).block(),
    ];
    Document {
        subtitle: format!("History of {} games", filter.scoring),
        ..subject.document(season.bowler_name(bowler), blocks, json)
    }
}

fn when(outing: &Outing) -> Cell {
    outing.date.map_or(format!("Week {}", outing.week), words::date).into()
}

fn is_pacer(outing: &Outing) -> bool {
    outing.games.iter().all(|game| game.role == Role::Pacer)
}

/// Newest first. Honors are judged on the whole `career`, and listed for the nights in `history`.
pub fn honor_table(
    tally: &Tally<'_>,
    bowler: BowlerId,
    career: &[Outing],
    others: &OtherSeasons,
    history: &History,
) -> Table {
    let is_shown = |outing: &Outing| history.outings.iter().any(|shown| shown.session == outing.session);
    honors_by_night(tally.honors(bowler, career, others, is_shown))
}

pub(super) fn honors_by_night(nights: Vec<(&Outing, Vec<Honor>)>) -> Table {
    let rows = nights
        .into_iter()
        .rev()
        .filter(|(_, honors)| !honors.is_empty())
        .map(|(outing, honors)| cells![when(outing), words::capitalized(&words::list(honors))]);
    Table::titled("Honors").with(Fit::Short, ["Night"]).with(Fit::Text, ["Honor"]).rows(rows)
}

/// Newest first.
pub fn night_table(history: &History) -> Table {
    let most_games =
        history.outings.iter().flat_map(|outing| &outing.games).map(|game| game.at.number).max().unwrap_or(0);
    let has_one_league = history.outings.windows(2).all(|pair| pair[0].league == pair[1].league);
    let night = |outing: &Outing| {
        let game = |number: u8| {
            Cell::from(outing.games.iter().find(|game| game.at.number == number).and_then(|game| game.outcome.pins()))
        };
        let team = Cell::from(&outing.team_name).marked("", if is_pacer(outing) { " (pacer)" } else { "" });
        let place = cells![when(outing), (!has_one_league).then_some(&outing.league_name), team];
        place.into_iter().chain((1..=most_games).map(game)).chain([outing.series().into()]).collect()
    };
    let table = Table::titled("Every game").with(Fit::Short, ["Night"]).with(Fit::Text, ["League", "Team"]);
    let table = table.with(Fit::Number, (1..=most_games).map(|number| format!("G{number}"))).with(Fit::Key, ["Series"]);
    table.rows(history.outings.iter().rev().map(night)).pruned()
}

pub fn season_table(history: &History) -> Table {
    let row = |label: &str, it: &Totals| {
        cells![label, it.pins, it.games, it.average(), it.high_game, it.high_series, it.good_games, it.good_series]
    };
    let table = Table::titled("Season by season")
        .with(Fit::Text, ["Season"])
        .with(Fit::Extra, ["Pins"])
        .with(Fit::Number, ["Games"])
        .with(Fit::Key, ["Average"]);
    let Milestones { good_game, good_series, .. } = Milestones::of(history.kind);
    let table = table.with(Fit::Number, ["High game"]).with(Fit::Extra, ["High series"]);
    let table = table.with(Fit::Extra, [format!("{good_game} games"), format!("{good_series} series")]);
    let table = table.rows(history.seasons.iter().map(|line| row(&line.label, &line.totals)));
    if history.seasons.len() > 1 { table.sum(row("All seasons", &history.totals)) } else { table }
}

/// No rows for a bowler with totals only.
pub fn ball_table(balls: &BallStats) -> Table {
    let rate = |label: &str, rate: Rate| cells![label, rate.made, rate.chances, Cell::percent(rate.per_mille())];
    let first_ball = balls.first_ball_average().map(|hundredths| hundredths as f64 / 100.0);
    let rows = [
        rate("Strikes", balls.strikes),
        rate("Spares", balls.spares),
        rate("Single pins picked up", balls.single_pins),
        rate("Splits picked up", balls.split_conversions),
        rate("Open frames", balls.open_frames),
        rate("Clean games", Rate { made: balls.clean_games, chances: balls.games }),
        cells![
            "First-ball average",
            first_ball.map(|pins| Cell { text: format!("{pins:.2}"), number: Some(pins), ..Cell::default() })
        ],
        cells!["Longest string of strikes", balls.longest_string],
        cells!["Fouls", balls.fouls],
    ];
    let table = Table::titled(format!("Ball by ball, from {}", words::count(balls.games, "game")));
    let table = table.with(Fit::Text, [""]).with(Fit::Number, ["Count", "Out of"]).with(Fit::Key, ["%"]);
    if balls.games > 0 { table.rows(rows) } else { table }
}
