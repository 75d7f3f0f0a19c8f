//! Averages: pins over games actually bowled, and the one that holds for a night.

use super::Tally;
use super::pinfall::{Moment, Pinfall, SoFar, Sum};
use crate::league::{BowlerId, Pins, Place, Role, Season, SessionId, Timing, Week};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// `None` before the first game.
    pub value: Option<Pins>,
    /// For the whole season, carried ones included.
    pub pins: Pins,
    pub games: i32,
    pub carried_games: i32,
    /// The totals that stand in for the season's first games: their week, and how many games.
    pub stated: Option<(Week, i32)>,
    /// The average before its fraction is dropped, in millionths of a pin.
    pub millionths: Option<i64>,
    /// Set when only the latest games count.
    pub rolling: Option<GamesInAverage>,
    pub through: Week,
}

/// The games in a rolling average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GamesInAverage {
    pub pins: Pins,
    pub games: i32,
    /// Carried and stated games that fill it up, at their own average.
    pub carried_games: i32,
}

/// The average that sets a night's handicap and absent score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightAverage {
    pub value: Pins,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Fixed(Week),
    Established(Average),
    /// Held up by the limit on how far it may drop below the entering average.
    Floor {
        real: Average,
        entering: Pins,
    },
    /// A substitute's entering average, which their own is not far enough above.
    SubstituteHeld {
        real: Average,
    },
    Entering {
        games_so_far: i32,
    },
    /// The league's own, for a bowler with no entering average.
    Assigned {
        games_so_far: i32,
    },
    FewGames(Average),
    OwnGames {
        pins: Pins,
        games: i32,
    },
}

impl Pinfall {
    fn going_into(&self, season: &Season, bowler: BowlerId, week: Week) -> Option<NightAverage> {
        fixed(season, bowler, week)
            .or_else(|| self.through(bowler, week.previous()).for_a_night(season, bowler, week, week.previous()))
    }

    pub(super) fn on_night(
        &self,
        season: &Season,
        bowler: BowlerId,
        session: SessionId,
        timing: Timing,
    ) -> Option<NightAverage> {
        let night = self.moment_of(session)?;
        let known = match timing.made_up_after() {
            Some(after) => fixed(season, bowler, night.week).or_else(|| {
                self.before(bowler, Moment::make_ups_after(after)).for_a_night(season, bowler, night.week, after)
            }),
            None if night.is_roll_off() => {
                self.before(bowler, night).for_a_night(season, bowler, night.week, night.week)
            }
            None => self.going_into(season, bowler, night.week),
        };
        known.or_else(|| {
            let own = season.games_in(session).filter(|game| game.bowler == Some(bowler) && game.role != Role::Pacer);
            let Sum { pins, games } = own.filter_map(|game| game.outcome.pins()).collect();
            Some(NightAverage { value: pins.checked_div(games)?, source: Source::OwnGames { pins, games } })
        })
    }
}

impl Tally<'_> {
    pub fn average_through(&self, bowler: BowlerId, week: Week) -> Average {
        self.pinfall.through(bowler, week).average(self.season(), week)
    }

    /// The average that will hold in `week`, as far as it is known beforehand.
    pub fn average_going_into(&self, bowler: BowlerId, week: Week) -> Option<NightAverage> {
        self.pinfall.going_into(self.season(), bowler, week)
    }

    pub fn average_on_night(&self, bowler: BowlerId, session: SessionId) -> Option<NightAverage> {
        let season = self.season();
        let game = season.games_in(session).find(|game| game.bowler == Some(bowler));
        self.pinfall.on_night(season, bowler, session, game.map_or(Timing::OnTheNight, |game| season.timing_of(game)))
    }

    /// The lowest series that raises the average by a pin, and the highest that drops it.
    pub fn series_to_raise_and_drop(&self, bowler: BowlerId, week: Week) -> (Option<Pins>, Option<Pins>) {
        let season = self.season();
        let so_far = self.pinfall.through(bowler, week);
        let Some(now) = so_far.average(season, week).value else { return (None, None) };
        let games = i32::from(season.rules().games);
        let after = |pins: &Pins| so_far.average_with(season, Sum { pins: *pins, games }, week).value;
        let possible: Vec<Pins> = (0..=season.rules().scoring.perfect_game() * games).collect();
        let dropping = possible.partition_point(|series| after(series) < Some(now));
        let not_raising = possible.partition_point(|series| after(series) <= Some(now));
        (possible.get(not_raising).copied(), possible[..dropping].last().copied())
    }
}

pub(super) const MILLION: i64 = 1_000_000;

impl SoFar<'_> {
    pub(super) fn average(self, season: &Season, through: Week) -> Average {
        self.average_with(season, Sum::default(), through)
    }

    /// `to_come` is a series that has not been bowled, for asking "what if".
    fn average_with(self, season: &Season, to_come: Sum, through: Week) -> Average {
        let own = self.first(usize::MAX) + to_come;
        let earlier = self.carried + self.stated.map_or(Sum::default(), |(_, sum)| sum);
        let Sum { pins, games } = own + earlier;

        let size = season.rules().average.rolling_games.map(|size| i32::from(size).max(to_come.games));
        let rolling = size.filter(|size| games > *size).map(|size| GamesInAverage {
            pins: own.pins - self.first((own.games - size).max(0) as usize).pins,
            games: own.games.min(size),
            carried_games: (size - own.games).max(0),
        });
        let (dividend, divisor) = match rolling {
            None => (i64::from(pins), i64::from(games)),
            Some(window) => {
                // Scaled by the earlier games, so that their average is not rounded on the way.
                let scale = i64::from(earlier.games.max(1));
                let pins = i64::from(window.pins) * scale + i64::from(earlier.pins) * i64::from(window.carried_games);
                (pins, scale * i64::from(window.games + window.carried_games))
            }
        };
        let millionths = (dividend * MILLION).checked_div(divisor);
        Average {
            value: millionths.map(|millionths| (millionths / MILLION) as Pins),
            pins,
            games,
            carried_games: self.carried.games,
            stated: self.stated.map(|(week, sum)| (week, sum.games)),
            millionths,
            rolling,
            through,
        }
    }

    /// For the night of `week`, from the games bowled `through` that or another.
    fn for_a_night(self, season: &Season, bowler: BowlerId, week: Week, through: Week) -> Option<NightAverage> {
        let rule = &season.rules().average;
        let real = self.average(season, through);
        let is_established = rule.is_established(real.games, through);
        let is_held = |value: Pins, entering: Pins| {
            rule.substitutes_rise_by.is_some_and(|rise| value < entering + Pins::from(rise))
                && season.place_of(bowler, week) == Some(Place::Substitutes)
        };
        let assigned = if self.entering_average.is_none() { rule.assigned_to(season.class_of(bowler)) } else { None };
        let (value, source) = match (real.value, self.entering_average, assigned) {
            (Some(value), Some(entering), _) if is_established && is_held(value, entering) => {
                (entering, Source::SubstituteHeld { real })
            }
            (Some(value), entering, _) if is_established => match entering.zip(rule.max_drop) {
                Some((entering, drop)) if value < entering - Pins::from(drop) => {
                    (entering - Pins::from(drop), Source::Floor { real, entering })
                }
                _ => (value, Source::Established(real)),
            },
            (_, Some(entering), _) => (entering, Source::Entering { games_so_far: real.games }),
            (_, None, Some(assigned)) => (assigned, Source::Assigned { games_so_far: real.games }),
            (Some(value), None, None) => (value, Source::FewGames(real)),
            (None, None, None) => return None,
        };
        Some(NightAverage { value, source })
    }
}

fn fixed(season: &Season, bowler: BowlerId, week: Week) -> Option<NightAverage> {
    season
        .fixed_averages
        .get(&(bowler, week))
        .map(|fixed| NightAverage { value: fixed.average, source: Source::Fixed(week) })
}
