//! How far totals run when they name no week.

use crate::import::spreadsheet::row::TotalCells;
use crate::league::{Season, Week};

/// What totals that name no week are taken to cover.
#[derive(Clone, Copy)]
pub enum Through {
    Week(Week),
    WholeSeason,
    MoreThanTheScores,
}

/// The most games decide, or else the most points: 33 games at three a night are through week 11.
pub fn likely_week(season: &Season, totals: &[&TotalCells], has_every_score: bool) -> Through {
    let (rules, latest) = (season.rules(), season.latest_week());
    let weeks = |most: i64, a_week: i64| {
        Week(most.unsigned_abs().div_ceil(a_week.unsigned_abs().max(1)).min(u16::MAX.into()) as u16)
    };
    let most_games = totals.iter().filter_map(|it| it.games).max().filter(|games| *games > 0);
    let most_points = totals.iter().filter_map(|it| Some(it.won? + it.lost? + it.unearned.unwrap_or_default())).max();
    let points_of_whole_matches = if rules.points.per_pins.is_none() { most_points } else { None };
    let by_points = points_of_whole_matches.map(|points| {
        let before_the_part = rules.season.part_of(latest).weeks.start().previous();
        Week(before_the_part.0.saturating_add(weeks(points.thousandths(), rules.points_a_match().thousandths()).0))
    });
    let week = match most_games.map(|games| weeks(games.into(), rules.games.into())) {
        // A substitute may bowl twice in a night, so one week too many is no sign of another season.
        Some(week) if has_every_score && week > latest.next() => return Through::MoreThanTheScores,
        Some(week) if has_every_score => week.min(latest),
        Some(week) if week >= season.last_week() && latest < week && most_points.is_none() => {
            return Through::WholeSeason;
        }
        Some(week) => week,
        None if latest == Week(0) => by_points.unwrap_or(Week::FIRST),
        None => by_points.map_or(latest, |week| week.min(latest)),
    };
    Through::Week(week.clamp(Week::FIRST, season.last_week()))
}
