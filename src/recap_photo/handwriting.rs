//! From the network's outputs to the things that a box may say, each with its chance.

use crate::league::Pins;
use std::collections::BTreeMap;

/// The outputs at each step are a gap, these signs, and "crossed out", as in training/train.py.
const SIGNS: &str = "0123456789AV?";
pub(super) const OUTPUTS: usize = SIGNS.len() + 2;
/// The network is surer than it should be of writers that it has not seen. This softens it.
const TEMPERATURE: f64 = 1.25;
const TEXTS_FOLLOWED: usize = 24;
const NEGLIGIBLE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Writing {
    Nothing,
    Number(Pins),
    /// An A, with a score or without.
    Absent,
    Vacant,
    /// Another letter, a dash, or too many digits.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handwriting {
    /// The likeliest first.
    pub readings: Vec<(Writing, f64)>,
    /// The chance that something is crossed out or written over.
    pub crossed_out: f64,
}

/// An empty box.
impl Default for Handwriting {
    fn default() -> Self {
        Self { readings: vec![(Writing::Nothing, 1.0)], crossed_out: 0.0 }
    }
}

impl Writing {
    fn of(text: &str) -> Self {
        match text.parse() {
            _ if text.is_empty() => Self::Nothing,
            Ok(number) if text.len() <= 4 => Self::Number(number),
            _ if text.contains('A') => Self::Absent,
            _ if text.contains('V') => Self::Vacant,
            _ => Self::Other,
        }
    }
}

impl Handwriting {
    pub(super) fn of(steps: &[[f32; OUTPUTS]]) -> Self {
        let mut chances: BTreeMap<Writing, f64> = BTreeMap::new();
        for (text, ends) in steps.iter().fold(vec![(String::new(), Ends { in_a_gap: 1.0, in_a_sign: 0.0 })], step_on) {
            *chances.entry(Writing::of(&text)).or_default() += ends.chance();
        }
        let mut readings: Vec<(Writing, f64)> = chances.into_iter().collect();
        readings.sort_by(|one, other| other.1.total_cmp(&one.1));
        let crossed_out = steps.iter().map(|outputs| outputs[OUTPUTS - 1]).fold(f32::MIN, f32::max);
        Self { readings, crossed_out: 1.0 / (1.0 + f64::from(-crossed_out).exp()) }
    }

    pub fn likeliest(&self) -> (Writing, f64) {
        self.readings.first().copied().unwrap_or((Writing::Other, 0.0))
    }

    pub fn chance_of(&self, writing: Writing) -> f64 {
        self.readings.iter().find(|(other, _)| *other == writing).map_or(0.0, |(_, chance)| *chance)
    }

    pub fn numbers(&self) -> impl Iterator<Item = (Pins, f64)> {
        self.readings.iter().filter_map(|(writing, chance)| match writing {
            Writing::Number(number) => Some((*number, *chance)),
            _ => None,
        })
    }

    /// A tail from the box above, or a speck, leaves a box empty.
    pub fn is_empty(&self) -> bool {
        self.chance_of(Writing::Nothing) > 0.7 && !self.is_crossed_out()
    }

    pub fn is_crossed_out(&self) -> bool {
        self.crossed_out > 0.5
    }
}

/// The chance of a text so far, by what its last step was. A sign over several steps is one sign, unless a gap parts it.
#[derive(Clone, Copy, Default)]
struct Ends {
    in_a_gap: f64,
    in_a_sign: f64,
}

impl Ends {
    fn chance(self) -> f64 {
        self.in_a_gap + self.in_a_sign
    }
}

/// One step of CTC's beam search.
fn step_on(texts: Vec<(String, Ends)>, outputs: &[f32; OUTPUTS]) -> Vec<(String, Ends)> {
    let highest = outputs[..=SIGNS.len()].iter().copied().fold(f32::MIN, f32::max);
    let weights = outputs.map(|output| (f64::from(output - highest) / TEMPERATURE).exp());
    let sum: f64 = weights[..=SIGNS.len()].iter().sum();
    let mut next: BTreeMap<String, Ends> = BTreeMap::new();
    for (text, ends) in texts {
        for (sign, weight) in SIGNS.chars().zip(&weights[1..]) {
            let chance = weight / sum;
            if chance * ends.chance() < NEGLIGIBLE {
                continue;
            }
            let before_a_new_sign = if text.ends_with(sign) {
                next.entry(text.clone()).or_default().in_a_sign += ends.in_a_sign * chance;
                ends.in_a_gap
            } else {
                ends.chance()
            };
            next.entry(format!("{text}{sign}")).or_default().in_a_sign += before_a_new_sign * chance;
        }
        next.entry(text).or_default().in_a_gap += ends.chance() * weights[0] / sum;
    }
    let mut next: Vec<(String, Ends)> = next.into_iter().collect();
    next.sort_by(|one, other| other.1.chance().total_cmp(&one.1.chance()));
    next.truncate(TEXTS_FOLLOWED);
    next
}
