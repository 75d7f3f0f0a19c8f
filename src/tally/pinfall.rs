//! Every bowler's counted games in the order they count, and the totals that stand in for some.

use crate::league::{BowlerId, BowlerTotals, Pins, Season, SessionId, SessionKind, Timing, Week};
use std::cell::LazyCell;
use std::collections::HashMap;
use std::ops;

#[derive(Clone, Debug)]
pub(super) struct Pinfall {
    nights: HashMap<SessionId, Moment>,
    bowlers: HashMap<BowlerId, Own>,
}

/// When games start to count. A week's night comes first, then its roll-offs, then any make-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Moment {
    pub week: Week,
    turn: u16,
}

impl Moment {
    pub fn make_ups_after(week: Week) -> Self {
        Self { week, turn: u16::MAX }
    }

    fn night_of(week: Week) -> Self {
        Self { week, turn: 0 }
    }

    pub fn is_roll_off(self) -> bool {
        self.turn > 0
    }
}

/// Whether games of that week were bowled in time to be in totals stated through `stated`.
pub(super) fn is_within_totals(week: Week, timing: Timing, stated: Week) -> bool {
    week <= stated && timing.made_up_after().is_none_or(|after| after < stated)
}

/// Pins, and the games they took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sum {
    pub pins: Pins,
    pub games: i32,
}

impl ops::Add for Sum {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { pins: self.pins + other.pins, games: self.games + other.games }
    }
}

impl FromIterator<Pins> for Sum {
    fn from_iter<I: IntoIterator<Item = Pins>>(games: I) -> Self {
        games.into_iter().fold(Self::default(), |sum, pins| sum + Self { pins, games: 1 })
    }
}

#[derive(Clone, Debug, Default)]
struct Own {
    entering_average: Option<Pins>,
    carried: Sum,
    games: Vec<Bowled>,
    /// The stated totals that the book's scores do not cover, earliest first.
    standing: Vec<(Week, Sum)>,
}

#[derive(Clone, Copy, Debug)]
struct Bowled {
    counts_from: Moment,
    number: u8,
    pins: Pins,
    /// Of every game before it, so that any stretch is one subtraction.
    pins_before: Pins,
}

/// All that an average rests on, up to some moment.
#[derive(Clone, Copy, Default)]
pub(super) struct SoFar<'a> {
    pub entering_average: Option<Pins>,
    pub carried: Sum,
    pub stated: Option<(Week, Sum)>,
    /// Those bowled since the stated totals.
    games: &'a [Bowled],
}

impl SoFar<'_> {
    /// The first so many of the book's own games, or all that there are.
    pub fn first(self, games: usize) -> Sum {
        let games = &self.games[..games.min(self.games.len())];
        let pins =
            games.first().zip(games.last()).map(|(first, last)| last.pins_before + last.pins - first.pins_before);
        Sum { pins: pins.unwrap_or(0), games: games.len() as i32 }
    }

    /// This league's own games, stated or bowled.
    pub fn in_this_league(self) -> Sum {
        self.stated.map_or(Sum::default(), |(_, sum)| sum) + self.first(usize::MAX)
    }
}

impl Own {
    fn games_before(&self, moment: Moment) -> usize {
        self.games.partition_point(|game| game.counts_from < moment)
    }

    fn before(&self, moment: Moment) -> SoFar<'_> {
        let stated = self.standing.iter().rfind(|(week, _)| Moment::make_ups_after(*week) <= moment).copied();
        let first = stated.map_or(0, |(week, _)| self.games_before(Moment::make_ups_after(week)));
        let games = &self.games[first..self.games_before(moment)];
        SoFar { entering_average: self.entering_average, carried: self.carried, stated, games }
    }
}

impl Pinfall {
    pub fn of(season: &Season) -> Self {
        Self::of_nights(season, |_| true)
    }

    pub fn of_nights(season: &Season, is_wanted: impl Fn(SessionKind) -> bool) -> Self {
        let mut bowlers: HashMap<BowlerId, Own> = HashMap::new();
        for member in season.members.values() {
            let carried = Sum { pins: member.carried_pins, games: member.carried_games };
            bowlers.insert(member.bowler, Own { entering_average: member.entering_average, carried, ..Own::default() });
        }
        let mut nights = HashMap::new();
        for (turn, night) in (1..u16::MAX).zip(season.nights()).filter(|(_, night)| is_wanted(night.kind)) {
            let moment = Moment { week: night.week, turn: if night.kind == SessionKind::RollOff { turn } else { 0 } };
            nights.insert(night.id, moment);
            if !season.terms(night.id).in_averages {
                continue;
            }
            for side in season.sides_of(night.id) {
                let mut games = season.games_of(night.id, side.team).peekable();
                // A bowler's games come together, so they are looked up once for the night.
                while let Some(bowler) = games.peek().map(|game| game.bowler) {
                    let mut own = bowler.map(|bowler| bowlers.entry(bowler).or_default());
                    while let Some(game) = games.next_if(|game| game.bowler == bowler) {
                        let (Some(own), Some(pins)) = (&mut own, game.counted_pins()) else { continue };
                        let counts_from =
                            game.timing.or(side.timing).made_up_after().map_or(moment, Moment::make_ups_after);
                        own.games.push(Bowled { counts_from, number: game.at.number, pins, pins_before: 0 });
                    }
                }
            }
        }
        for own in bowlers.values_mut() {
            own.games.sort_by_key(|game| (game.counts_from, game.number));
            let mut pins = 0;
            for game in &mut own.games {
                game.pins_before = pins;
                pins += game.pins;
            }
        }
        // Earliest first, since earlier totals and the scores after them can cover later ones.
        let all_in_through = LazyCell::new(|| season.all_in_through());
        for totals in season.bowler_totals.values() {
            let own = bowlers.entry(totals.bowler).or_default();
            let games = own.before(Moment::make_ups_after(totals.week)).in_this_league().games;
            // With every score in, totals of more games have counted some that were not bowled.
            let is_covered = games >= totals.games || (games > 0 && totals.week <= *all_in_through);
            if !is_covered {
                own.standing.push((totals.week, Sum { pins: totals.pins, games: totals.games }));
            }
        }
        Self { nights, bowlers }
    }

    pub fn moment_of(&self, session: SessionId) -> Option<Moment> {
        self.nights.get(&session).copied()
    }

    pub fn before(&self, bowler: BowlerId, moment: Moment) -> SoFar<'_> {
        self.bowlers.get(&bowler).map(|own| own.before(moment)).unwrap_or_default()
    }

    pub fn through(&self, bowler: BowlerId, week: Week) -> SoFar<'_> {
        self.before(bowler, Moment::night_of(week.next()))
    }

    /// What the book has for the stretch that these totals state.
    pub fn at_the_time_of(&self, totals: &BowlerTotals) -> SoFar<'_> {
        self.before(totals.bowler, Moment::make_ups_after(totals.week))
    }
}
