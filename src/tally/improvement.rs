//! Most improved: where a bowler's average started, and how far it has come.

use super::averages::{Average, MILLION};
use super::pinfall::SoFar;
use crate::league::{Pins, Season, Week};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Improvement {
    pub now: Average,
    /// In millionths of a pin.
    pub start: i64,
    /// How many of the season's first games set the start, unless the entering average does.
    pub first_games: Option<u16>,
}

impl Improvement {
    pub fn of(season: &Season, so_far: SoFar<'_>, week: Week) -> Option<Self> {
        let rule = &season.rules().highs;
        // Stated totals do not say how their first games went.
        let first_games = match (so_far.stated, so_far.entering_average) {
            (Some(_), _) => None,
            (None, Some(_)) => rule.improved_after_games,
            (None, None) => rule.improved_newcomer_games.or(rule.improved_after_games),
        };
        let start = match first_games {
            Some(games) => {
                let first = Some(so_far.first(games.into())).filter(|first| first.games == i32::from(games))?;
                (i64::from(first.pins) * MILLION).checked_div(games.into())?
            }
            None => i64::from(so_far.entering_average?) * MILLION,
        };
        let now = so_far.average(season, week);
        now.value.map(|_| Self { now, start, first_games })
    }

    pub fn start_average(self) -> Pins {
        (self.start / MILLION) as Pins
    }

    /// Between the two averages as they are printed.
    pub fn pins(self) -> Pins {
        self.now.value.unwrap_or(0) - self.start_average()
    }

    pub fn millionths(self) -> i64 {
        self.now.millionths.unwrap_or(0) - self.start
    }
}
