//! Averages: pins over games actually bowled, and the one that holds for a night.

use crate::league::{BowlerId, Pins, Role, Season, SessionId, SessionKind, Week};
use std::collections::BTreeMap;

/// Every bowler's counted games, in the order bowled.
#[derive(Clone, Debug)]
pub struct Averages {
    nights: Vec<(SessionId, Week, SessionKind)>,
    bowled: BTreeMap<BowlerId, Vec<Bowled>>,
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
        let mut bowled: BTreeMap<BowlerId, Vec<Bowled>> = BTreeMap::new();
        for (night, (session, ..)) in (0..).zip(&nights) {
            let counted =
                season.games_in(*session).filter_map(|game| Some((game.bowler?, game.at.number, game.counted_pins()?)));
            let mut counted: Vec<_> = counted.collect();
            counted.sort_by_key(|(bowler, number, _)| (*bowler, *number));
            for (bowler, _, pins) in counted {
                let games = bowled.entry(bowler).or_default();
                games.push(Bowled { night, running_pins: games.last().map_or(0, |last| last.running_pins) + pins });
            }
        }
        Self { nights, bowled }
    }

    fn games_before(&self, bowler: BowlerId, night: usize) -> &[Bowled] {
        let games = self.bowled.get(&bowler).map_or(&[][..], Vec::as_slice);
        &games[..games.partition_point(|game| (game.night as usize) < night)]
    }

    fn nights_through(&self, week: Week) -> usize {
        self.nights.partition_point(|(_, night_week, _)| *night_week <= week)
    }

    pub fn through(&self, season: &Season, bowler: BowlerId, week: Week) -> Average {
        average(season, bowler, self.games_before(bowler, self.nights_through(week)), (0, 0), week)
    }

    /// The average after the season's first `games` games, once they have been bowled by `week`.
    pub fn after_games(&self, bowler: BowlerId, games: u16, week: Week) -> Option<Pins> {
        let bowled = self.games_before(bowler, self.nights_through(week));
        Some(bowled.get(usize::from(games).checked_sub(1)?)?.running_pins / Pins::from(games))
    }

    /// The lowest series that raises the average by a pin, and the highest that drops it.
    pub fn to_raise_and_drop(&self, season: &Season, bowler: BowlerId, week: Week) -> (Option<Pins>, Option<Pins>) {
        let bowled = self.games_before(bowler, self.nights_through(week));
        let games = i32::from(season.rules().games);
        let after = |series: Pins| average(season, bowler, bowled, (series, games), week).value;
        let now = average(season, bowler, bowled, (0, 0), week).value;
        let possible: Vec<Pins> = if now.is_some() { (0..=300 * games).collect() } else { Vec::new() };
        let dropping = possible.partition_point(|series| after(*series) < now);
        (
            possible.get(possible.partition_point(|series| after(*series) <= now)).copied(),
            possible[..dropping].last().copied(),
        )
    }

    /// The average that will hold in `week`, as far as it is known beforehand.
    pub fn going_into(&self, season: &Season, bowler: BowlerId, week: Week) -> Option<NightAverage> {
        fixed(season, bowler, week)
            .or_else(|| from_earlier_games(season, bowler, self.through(season, bowler, week.previous())))
    }

    pub fn on_night(&self, season: &Season, bowler: BowlerId, session: SessionId) -> Option<NightAverage> {
        let (_, week, kind) = *self.nights.iter().find(|(id, ..)| *id == session)?;
        let known = match kind {
            SessionKind::Regular => self.going_into(season, bowler, week),
            SessionKind::RollOff => {
                let before = self.nights.iter().take_while(|(id, ..)| *id != session).count();
                from_earlier_games(
                    season,
                    bowler,
                    average(season, bowler, self.games_before(bowler, before), (0, 0), week),
                )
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

/// `to_come` is the pins and games of a series that has not been bowled, for asking "what if".
fn average(season: &Season, bowler: BowlerId, bowled: &[Bowled], to_come: (Pins, i32), through: Week) -> Average {
    let (carried_pins, carried_games) =
        season.members.get(&bowler).map_or((0, 0), |member| (member.carried_pins, member.carried_games));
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

fn fixed(season: &Season, bowler: BowlerId, week: Week) -> Option<NightAverage> {
    season
        .fixed_averages
        .get(&(bowler, week))
        .map(|fixed| NightAverage { value: fixed.average, source: Source::Fixed(week) })
}

fn from_earlier_games(season: &Season, bowler: BowlerId, so_far: Average) -> Option<NightAverage> {
    let rule = &season.rules().average;
    let entering = season.members.get(&bowler).and_then(|member| member.entering_average);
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
