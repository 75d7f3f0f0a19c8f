//! Averages: pins over games actually bowled, and the one that holds for a night.

use super::Tally;
use crate::league::{BowlerId, Member, Pins, Role, Season, SessionId, SessionKind, Week};
use std::collections::HashMap;

/// Every bowler's counted games, in the order bowled.
#[derive(Clone, Debug)]
pub struct Averages {
    nights: Vec<(SessionId, Week, SessionKind)>,
    bowlers: HashMap<BowlerId, (Brought, Vec<Bowled>)>,
}

/// What a bowler came to the season with, kept beside their games to save looking it up each night.
#[derive(Clone, Copy, Debug, Default)]
struct Brought {
    entering_average: Option<Pins>,
    pins: Pins,
    games: i32,
}

/// All that an average rests on, up to some night.
#[derive(Clone, Copy, Default)]
struct SoFar<'a> {
    brought: Brought,
    games: &'a [Bowled],
}

#[derive(Clone, Copy, Debug)]
struct Bowled {
    night: u32,
    /// With every game before it, so that any stretch is one subtraction.
    running_pins: Pins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// `None` before the first game.
    pub value: Option<Pins>,
    /// For the whole season, carried ones included.
    pub pins: Pins,
    pub games: i32,
    pub carried_games: i32,
    /// Set when only the latest games count.
    pub rolling: Option<Window>,
    pub through: Week,
}

/// The games in a rolling average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub pins: Pins,
    pub games: i32,
    /// Carried games that fill it up, at their own average.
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
    Entering {
        games_so_far: i32,
    },
    FewGames(Average),
    OwnGames {
        pins: Pins,
        games: i32,
    },
}

impl Averages {
    pub fn of(season: &Season) -> Self {
        let nights: Vec<_> = season.nights().iter().map(|night| (night.id, night.week, night.kind)).collect();
        let brought = |it: &Member| Brought {
            entering_average: it.entering_average,
            pins: it.carried_pins,
            games: it.carried_games,
        };
        let mut bowlers: HashMap<BowlerId, (Brought, Vec<Bowled>)> =
            season.members.values().map(|member| (member.bowler, (brought(member), Vec::new()))).collect();
        for (night, (session, ..)) in (0..).zip(&nights) {
            let counted =
                season.games_in(*session).filter_map(|game| Some((game.bowler?, game.at.number, game.counted_pins()?)));
            let mut counted: Vec<_> = counted.collect();
            counted.sort_by_key(|(bowler, number, _)| (*bowler, *number));
            for own in counted.chunk_by(|one, next| one.0 == next.0) {
                let (_, games) = bowlers.entry(own[0].0).or_default();
                for (.., pins) in own {
                    games.push(Bowled { night, running_pins: games.last().map_or(0, |last| last.running_pins) + pins });
                }
            }
        }
        Self { nights, bowlers }
    }

    fn before(&self, bowler: BowlerId, night: usize) -> SoFar<'_> {
        let Some((brought, games)) = self.bowlers.get(&bowler) else { return SoFar::default() };
        SoFar { brought: *brought, games: &games[..games.partition_point(|game| (game.night as usize) < night)] }
    }

    fn nights_through(&self, week: Week) -> usize {
        self.nights.partition_point(|(_, night_week, _)| *night_week <= week)
    }

    /// The average after the season's first `games` games, once they have been bowled by `week`.
    pub fn after_games(&self, bowler: BowlerId, games: u16, week: Week) -> Option<Pins> {
        let bowled = self.before(bowler, self.nights_through(week)).games;
        Some(bowled.get(usize::from(games).checked_sub(1)?)?.running_pins / Pins::from(games))
    }

    fn going_into(&self, season: &Season, bowler: BowlerId, week: Week) -> Option<NightAverage> {
        fixed(season, bowler, week)
            .or_else(|| self.before(bowler, self.nights_through(week.previous())).for_a_night(season, week.previous()))
    }

    pub(super) fn on_night(&self, season: &Season, bowler: BowlerId, session: SessionId) -> Option<NightAverage> {
        let (_, week, kind) = *self.nights.iter().find(|(id, ..)| *id == session)?;
        let known = match kind {
            SessionKind::Regular => self.going_into(season, bowler, week),
            SessionKind::RollOff => {
                let before = self.nights.iter().take_while(|(id, ..)| *id != session).count();
                self.before(bowler, before).for_a_night(season, week)
            }
        };
        known.or_else(|| {
            let own = season.games_in(session).filter(|game| game.bowler == Some(bowler) && game.role != Role::Pacer);
            let (pins, games) =
                own.filter_map(|game| game.outcome.pins()).fold((0, 0), |(sum, games), pins| (sum + pins, games + 1));
            Some(NightAverage { value: Pins::checked_div(pins, games)?, source: Source::OwnGames { pins, games } })
        })
    }
}

impl Tally<'_> {
    pub fn average_through(&self, bowler: BowlerId, week: Week) -> Average {
        self.averages.before(bowler, self.averages.nights_through(week)).average(self.season(), NO_MORE, week)
    }

    /// The average that will hold in `week`, as far as it is known beforehand.
    pub fn average_going_into(&self, bowler: BowlerId, week: Week) -> Option<NightAverage> {
        self.averages.going_into(self.season(), bowler, week)
    }

    pub fn average_on_night(&self, bowler: BowlerId, session: SessionId) -> Option<NightAverage> {
        self.averages.on_night(self.season(), bowler, session)
    }

    /// The lowest series that raises the average by a pin, and the highest that drops it.
    pub fn series_to_raise_and_drop(&self, bowler: BowlerId, week: Week) -> (Option<Pins>, Option<Pins>) {
        let (season, so_far) = (self.season(), self.averages.before(bowler, self.averages.nights_through(week)));
        let games = i32::from(season.rules().games);
        let after = |series: Pins| so_far.average(season, (series, games), week).value;
        let now = so_far.average(season, NO_MORE, week).value;
        let possible: Vec<Pins> = if now.is_some() { (0..=300 * games).collect() } else { Vec::new() };
        let dropping = possible.partition_point(|series| after(*series) < now);
        (
            possible.get(possible.partition_point(|series| after(*series) <= now)).copied(),
            possible[..dropping].last().copied(),
        )
    }
}

const NO_MORE: (Pins, i32) = (0, 0);

impl SoFar<'_> {
    /// `to_come` is the pins and games of a series that has not been bowled, for asking "what if".
    fn average(self, season: &Season, to_come: (Pins, i32), through: Week) -> Average {
        let Self { brought: Brought { pins: carried_pins, games: carried_games, .. }, games: bowled } = self;
        let pins_of_first =
            |games: usize| games.checked_sub(1).and_then(|last| bowled.get(last)).map_or(0, |game| game.running_pins);
        let (own_pins, own_games) = (pins_of_first(bowled.len()) + to_come.0, bowled.len() as i32 + to_come.1);
        let (pins, games) = (own_pins + carried_pins, own_games + carried_games);

        let size = season.rules().average.rolling_games.map(|size| i32::from(size).max(to_come.1));
        let rolling = size.filter(|size| games > *size).map(|size| Window {
            pins: own_pins - pins_of_first((own_games - size).max(0) as usize),
            games: own_games.min(size),
            carried_games: (size - own_games).max(0),
        });
        let value = match rolling {
            None => pins.checked_div(games),
            Some(window) => {
                // Scaled by the carried games, so that their average is not rounded on the way.
                let scale = i64::from(carried_games.max(1));
                let pins = i64::from(window.pins) * scale + i64::from(carried_pins) * i64::from(window.carried_games);
                pins.checked_div(scale * i64::from(window.games + window.carried_games)).map(|value| value as Pins)
            }
        };
        Average { value, pins, games, carried_games, rolling, through }
    }

    fn for_a_night(self, season: &Season, through: Week) -> Option<NightAverage> {
        let (rule, so_far, entering) =
            (&season.rules().average, self.average(season, NO_MORE, through), self.brought.entering_average);
        let (value, source) = match (so_far.value, entering) {
            (Some(value), _) if so_far.games >= rule.entering_games.into() => match entering.zip(rule.max_drop) {
                Some((entering, drop)) if value < entering - Pins::from(drop) => {
                    (entering - Pins::from(drop), Source::Floor { real: so_far, entering })
                }
                _ => (value, Source::Established(so_far)),
            },
            (_, Some(entering)) => (entering, Source::Entering { games_so_far: so_far.games }),
            (Some(value), None) => (value, Source::FewGames(so_far)),
            (None, None) => return None,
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
