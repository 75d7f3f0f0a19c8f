//! Choosing one game's scores together: each by its handwriting and its bowler's average, and all by the
//! totals written under them. A total is only a soft check, since captains add wrongly too.

use super::{Handwriting, Writing};
use crate::league::{BowlingKind, Pins};
use std::collections::BTreeMap;

/// How often a box says something that the network gives no chance at all.
const MISREAD: f64 = 0.004;
/// Of the network's four-digit readings, the share that are a box's line or a speck taken for a digit.
const STRAY_DIGITS: f64 = 0.9;
/// How often a captain's one total is on the other total's line.
const ON_THE_OTHER_LINE: f64 = 0.1;
const GAMES_FAR_FROM_AVERAGE: f64 = 0.02;
const WRONG_SUMS: f64 = 0.04;
const WRONG_HANDICAPS: f64 = 0.05;
/// Half of all wrong sums are out by one of these, just as a misread digit would be.
const USUAL_SLIPS: [Pins; 5] = [1, 2, 10, 20, 100];
/// The chance of any one total, with nothing to go by.
const ANY_TOTAL: f64 = 1.0 / 200.0;
const NUMBERS_WEIGHED: usize = 10;

/// What a spot may add to the column, each with its weight. `None` is anything else.
#[derive(Clone, Debug)]
pub struct Chances(BTreeMap<Option<Pins>, f64>);

impl Chances {
    pub fn any_of(pins: impl IntoIterator<Item = Option<Pins>>) -> Self {
        Self(pins.into_iter().map(|pins| (pins, 1.0)).collect())
    }

    pub fn of_score(written: &Handwriting, average: Option<Pins>, kind: BowlingKind) -> Self {
        let any_score = 1.0 / f64::from(kind.perfect_game());
        let spread = f64::from(kind.far_from_average()) / if average.is_some() { 3.0 } else { 1.8 };
        let usual = average.unwrap_or(Pins::from(kind.usual_base()) * 3 / 4);
        let expected = |pins: Pins| {
            let off = f64::from(pins - usual) / spread;
            (-off * off / 2.0).exp() / (spread * std::f64::consts::TAU.sqrt()) + GAMES_FAR_FROM_AVERAGE * any_score
        };
        let possible = || written.numbers().filter(|(pins, _)| *pins <= kind.perfect_game()).take(NUMBERS_WEIGHED);
        let four_digits: f64 = written.numbers().filter(|(pins, _)| *pins > 999).map(|(_, chance)| chance).sum();
        let accounted_for = possible().map(|(_, chance)| chance).sum::<f64>() + STRAY_DIGITS * four_digits;
        let anything_else = (1.0 - accounted_for).max(0.0) + MISREAD;
        let scores = possible().map(|(pins, chance)| (Some(pins), chance * expected(pins)));
        Self(scores.chain([(None, anything_else * any_score)]).collect())
    }

    pub fn chance_of(&self, pins: Pins) -> f64 {
        self.0.get(&Some(pins)).map_or(0.0, |weight| weight / self.0.values().sum::<f64>())
    }

    pub fn likeliest(&self) -> Option<Pins> {
        let numbers = self.0.iter().filter_map(|(pins, weight)| Some(((*pins)?, weight)));
        numbers.max_by(|one, other| one.1.total_cmp(other.1)).map(|(pins, _)| pins)
    }

    fn plus(&self, other: &Self) -> Self {
        let mut sums = BTreeMap::new();
        for (one, weight) in &self.0 {
            for (more, other_weight) in &other.0 {
                *sums.entry(one.zip(*more).map(|(one, more)| one + more)).or_default() += weight * other_weight;
            }
        }
        // A long column would otherwise carry hundreds of sums that cannot matter.
        let least = 1e-9 * sums.values().sum::<f64>();
        sums.retain(|_, weight| *weight > least);
        Self(sums)
    }
}

/// What is written under a column, or at the end of a row.
#[derive(Clone, Debug, Default)]
pub struct WrittenTotals {
    pub scratch: Handwriting,
    pub with_handicap: Handwriting,
}

/// What the totals say of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TotalCheck {
    /// Nothing legible is written, or nothing that can be compared.
    Silent,
    /// With the total that is written.
    Agrees(Pins),
    Differs(Pins, WhichTotal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichTotal {
    Scratch,
    WithHandicap,
}

impl WrittenTotals {
    /// Each spot's chances, given all the others and the totals.
    pub fn weigh(&self, spots: &[Chances], handicap: Option<Pins>) -> Vec<Chances> {
        let sums = self.captains_sums(handicap);
        let unlisted = sums.values().sum::<f64>() * ANY_TOTAL;
        let fit = |sum: Option<Pins>| {
            if sums.is_empty() {
                return 1.0;
            }
            let Some(sum) = sum else { return unlisted };
            let of = |sum: Pins| sums.get(&sum).copied().unwrap_or(0.0);
            let slips = USUAL_SLIPS.iter().map(|slip| of(sum - slip) + of(sum + slip));
            let slipped = slips.sum::<f64>() / (2 * USUAL_SLIPS.len()) as f64;
            (1.0 - WRONG_SUMS) * of(sum) + WRONG_SUMS * slipped.midpoint(unlisted)
        };
        let weighed = |(nth, own): (usize, &Chances)| {
            let others = spots[..nth].iter().chain(&spots[nth + 1..]);
            let rest = others.fold(Chances::any_of([Some(0)]), |sum, other| sum.plus(other));
            let support = |pins: Option<Pins>| -> f64 {
                rest.0.iter().map(|(rest, weight)| weight * fit(pins.zip(*rest).map(|(pins, rest)| pins + rest))).sum()
            };
            Chances(own.0.iter().map(|(pins, weight)| (*pins, weight * support(*pins))).collect())
        };
        spots.iter().enumerate().map(weighed).collect()
    }

    /// What the captain may have made the scratch sum. The two totals are one witness, since the second is worked from the first.
    fn captains_sums(&self, handicap: Option<Pins>) -> BTreeMap<Pins, f64> {
        let has_one_total = self.scratch.is_empty() != self.with_handicap.is_empty();
        let fit = |written: &Handwriting, own: Option<Pins>, other: Option<Pins>, wrong: f64| {
            let chance = |total: Pins| written.chance_of(Writing::Number(total));
            let misplaced = if has_one_total { ON_THE_OTHER_LINE * other.map_or(0.0, chance) } else { 0.0 };
            let unexplained = (1.0 - written.numbers().map(|(_, chance)| chance).sum::<f64>()).max(0.0);
            own.map_or(1.0, |own| chance(own) + misplaced + (wrong + unexplained) * ANY_TOTAL)
        };
        let weighed = |sum: Pins| {
            let (scratch, total) = (Some(sum), handicap.map(|handicap| sum + handicap));
            (
                sum,
                fit(&self.scratch, scratch, total, MISREAD) * fit(&self.with_handicap, total, scratch, WRONG_HANDICAPS),
            )
        };
        let comparable = self.scratch.numbers().chain(handicap.iter().flat_map(|_| self.with_handicap.numbers()));
        comparable.flat_map(|(total, _)| [total, total - handicap.unwrap_or(0)]).map(weighed).collect()
    }

    pub fn verdict(&self, sum: Pins, handicap: Option<Pins>) -> TotalCheck {
        /// A total agrees if it could be the sum at all, since a misreading would hardly hit on it.
        const COULD_BE: f64 = 0.002;
        const LEGIBLE: f64 = 0.6;
        // Some captains write their one total on the other's line.
        let due = [Some(sum), handicap.map(|handicap| sum + handicap)];
        let of = |written: &Handwriting, which: WhichTotal| {
            let agreeing = due.into_iter().flatten().find(|due| written.chance_of(Writing::Number(*due)) > COULD_BE);
            match (agreeing, written.likeliest()) {
                (Some(due), _) => TotalCheck::Agrees(due),
                _ if written.is_crossed_out() || (which == WhichTotal::WithHandicap && handicap.is_none()) => {
                    TotalCheck::Silent
                }
                (None, (Writing::Number(other), chance)) if chance > LEGIBLE => TotalCheck::Differs(other, which),
                _ => TotalCheck::Silent,
            }
        };
        match of(&self.scratch, WhichTotal::Scratch) {
            TotalCheck::Silent => of(&self.with_handicap, WhichTotal::WithHandicap),
            verdict => verdict,
        }
    }

    /// One of the totals, if it is legible with no sum to go by.
    pub fn plainly(&self, which: WhichTotal) -> Option<Pins> {
        let written = if which == WhichTotal::Scratch { &self.scratch } else { &self.with_handicap };
        written.numbers().next().filter(|(_, chance)| *chance > 0.9).map(|(total, _)| total)
    }
}
