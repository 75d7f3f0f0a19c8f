//! A seeded bowler who rolls legal games, pin by pin, at a chosen average.

use super::{Ball, Leave, Scorecard, Scoring};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::sync::LazyLock;

/// A simulated bowler. The same seed and average always give the same games.
///
/// ```
/// use lanebook::scoring::{Scoring, Simulator};
///
/// let mut bowler = Simulator::new(7, 180);
/// let pins: u32 = (0..2000).map(|_| u32::from(bowler.game(Scoring::TenPin).score_so_far())).sum();
/// assert!((178..=182).contains(&(pins / 2000)));
/// ```
#[derive(Debug)]
pub struct Simulator {
    rng: ChaCha8Rng,
    /// On a bad day and on a good one.
    forms: [Skill; 2],
    /// In the game being bowled.
    skill: Skill,
}

/// The chances that make up a bowler.
#[derive(Clone, Copy, Debug)]
struct Skill {
    strike: f64,
    /// Of a first ball that is no strike, missing altogether.
    gutter: f64,
    /// Of each further pin staying up, once one has.
    pin_stays: f64,
    /// Of picking up a single pin.
    single_pin: f64,
    /// Of each other pin falling when a spare is missed.
    pin_falls: f64,
}

/// From a first-timer to perfection; a bowler lies somewhere between two neighbors.
const SKILLS: [[f64; 5]; 6] = [
    [0.00, 1.00, 0.75, 0.00, 0.00],
    [0.085, 0.17, 0.36, 0.27, 0.42],
    [0.15, 0.06, 0.26, 0.46, 0.56],
    [0.31, 0.005, 0.15, 0.78, 0.75],
    [0.55, 0.00, 0.09, 0.93, 0.85],
    [1.00, 0.00, 0.04, 1.00, 0.90],
];
/// The share of gutter balls that are fouls instead.
const FOUL: f64 = 0.03;
/// Real games vary more than independent frames would, so each is bowled this many pins above or below average.
const FORM: u16 = 10;

/// The leaves of one size, each with how often it turns up.
struct Leaves {
    weighted: Vec<(Leave, f64)>,
    split_share: f64,
}

static LEAVES: LazyLock<[Leaves; 11]> = LazyLock::new(|| {
    // Corner pins stand most often, and pins tend to stand beside their neighbors.
    const STANDS: [f64; 10] = [0.25, 1.0, 1.0, 1.1, 0.8, 1.2, 1.6, 0.7, 0.7, 2.2];
    let weight = |leave: Leave| {
        let pins: f64 = (1..).zip(STANDS).filter(|(pin, _)| leave.contains(*pin)).map(|(_, stands)| stands).product();
        let scattered = if leave.contains(1) { leave.toggled(1).is_split() } else { leave.is_split() };
        if scattered { pins * 0.011 } else { pins }
    };
    std::array::from_fn(|size| {
        let weighted: Vec<_> = Leave::every()
            .filter(|leave| usize::from(leave.count()) == size)
            .map(|leave| (leave, weight(leave)))
            .collect();
        let splits: f64 = weighted.iter().filter(|(leave, _)| leave.is_split()).map(|(_, weight)| weight).sum();
        Leaves { split_share: splits / weighted.iter().map(|(_, weight)| weight).sum::<f64>(), weighted }
    })
});

impl Skill {
    fn at(level: f64) -> Self {
        let below = (level as usize).min(SKILLS.len() - 2);
        let [strike, gutter, pin_stays, single_pin, pin_falls] = std::array::from_fn(|chance| {
            let (low, high) = (SKILLS[below][chance], SKILLS[below + 1][chance]);
            low + (high - low) * (level - below as f64)
        });
        Self { strike, gutter, pin_stays, single_pin, pin_falls }
    }

    fn for_average(average: u16) -> Self {
        let (mut low, mut high) = (0.0, (SKILLS.len() - 1) as f64);
        for _ in 0..24 {
            let middle = f64::midpoint(low, high);
            if Self::at(middle).mean_score() < f64::from(average) { low = middle } else { high = middle }
        }
        Self::at(low)
    }

    fn spare_chance(self, standing: u8, is_split: bool) -> f64 {
        let by_size = (1.0 - 0.13 * f64::from(standing.saturating_sub(1))).max(0.4);
        self.single_pin * by_size * if is_split { 0.15 } else { 1.0 }
    }

    /// The exact mean of a ten-pin game. Racks are independent, so it is ten times a frame's.
    fn mean_score(self) -> f64 {
        let (mut first, mut second, mut spare) = (10.0 * self.strike, 0.0, 0.0);
        let mut ways = 1.0;
        for (standing, leaves) in (0u8..).zip(LEAVES.iter()).skip(1) {
            let more = i32::from(standing) - 1;
            let by_pins = ways * self.pin_stays.powi(more) * (1.0 - self.pin_stays).powi(9 - more);
            ways *= f64::from(9 - more) / f64::from(more + 1);
            let chance =
                (1.0 - self.strike) * ((1.0 - self.gutter) * by_pins + if standing == 10 { self.gutter } else { 0.0 });
            let made = leaves.split_share * self.spare_chance(standing, true)
                + (1.0 - leaves.split_share) * self.spare_chance(standing, false);
            first += chance * f64::from(10 - standing);
            second += chance * (made * f64::from(standing) + (1.0 - made) * self.pin_falls * f64::from(more));
            spare += chance * made;
        }
        let next_two_balls = first + self.strike * first + second;
        10.0 * (first + second + self.strike * next_two_balls + spare * first)
    }
}

impl Simulator {
    /// A bowler whose ten-pin games have this mean. An average above 300 is taken as 300.
    pub fn new(seed: u64, average: u16) -> Self {
        let average = average.min(300);
        let swing = FORM.min(average).min(300 - average);
        let forms = [average - swing, average + swing].map(Skill::for_average);
        Self { rng: ChaCha8Rng::seed_from_u64(seed), forms, skill: forms[0] }
    }

    /// Bowls a whole game.
    pub fn game(&mut self, scoring: Scoring) -> Scorecard {
        self.skill = self.forms[usize::from(self.happens(0.5))];
        let mut card = Scorecard::new(scoring);
        while let Some(frame) = card.frame_in_hand() {
            let ball = if frame.has_fresh_rack() {
                self.first_ball()
            } else {
                self.second_ball(frame.facing().unwrap_or_default())
            };
            if card.roll_ball(ball).is_err() {
                break;
            }
        }
        card
    }

    fn happens(&mut self, chance: f64) -> bool {
        self.rng.random::<f64>() < chance
    }

    fn first_ball(&mut self) -> Ball {
        if self.happens(self.skill.strike) {
            return Ball::new(10);
        }
        if self.happens(self.skill.gutter) {
            return if self.happens(FOUL) { Ball::FOUL } else { Ball::new(0) };
        }
        let standing = 1 + (0..9).filter(|_| self.happens(self.skill.pin_stays)).count();
        let chosen = LEAVES[standing].weighted.choose_weighted(&mut self.rng, |(_, weight)| *weight);
        let leave = chosen.map_or(Leave::FULL_RACK, |(leave, _)| *leave);
        Ball::leaving(10 - leave.count(), leave)
    }

    fn second_ball(&mut self, facing: Leave) -> Ball {
        if self.happens(self.skill.spare_chance(facing.count(), facing.is_split())) {
            return Ball::new(facing.count());
        }
        let pins: Vec<u8> = facing.pins().collect();
        let missed = pins.choose(&mut self.rng).copied();
        let fallen = pins.into_iter().filter(|pin| Some(*pin) != missed && self.happens(self.skill.pin_falls));
        let leave = fallen.fold(facing, Leave::toggled);
        Ball::leaving(facing.count() - leave.count(), leave)
    }
}
