//! Which pair of lanes each match gets, so that every team, and the bye, sees every pair about equally often.

use super::Pairing;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// Swaps tried for each match in the season.
const TRIES_A_MATCH: usize = 400;

/// How often each team has been on each pair of lanes. The last row is the bye's.
pub struct Visits {
    counts: Vec<Vec<i32>>,
}

impl Visits {
    pub fn new(teams: usize) -> Self {
        Self { counts: vec![vec![0; teams]; teams + 1] }
    }

    /// Adds a visit, or with `by` −1 takes one back. Returns the change in the sum of squared visits.
    pub fn add(&mut self, (one, other): Pairing, pair: usize, by: i32) -> i32 {
        let bye = self.counts.len() - 1;
        let mut change = 0;
        for team in [one, other.unwrap_or(bye)] {
            if let Some(count) = self.counts[team].get_mut(pair) {
                *count += by;
                change += 2 * by * *count - 1;
            }
        }
        change
    }

    fn shift(&mut self, pairing: Pairing, from: usize, to: usize) -> i32 {
        self.add(pairing, from, -1) + self.add(pairing, to, 1)
    }

    /// Reorders each round so that a match's index is its pair of lanes. A season's very first
    /// round keeps its order.
    ///
    /// It anneals toward the least sum of squared visits, from a fixed seed so that the same league
    /// always gets the same schedule.
    pub fn spread(mut self, rounds: &mut [Vec<Pairing>]) {
        let is_new_season = self.counts.iter().flatten().all(|count| *count == 0);
        for (pair, pairing) in rounds.iter().flat_map(|round| round.iter().enumerate()) {
            self.add(*pairing, pair, 1);
        }
        let Some(rounds) = rounds.get_mut(usize::from(is_new_season)..) else { return };

        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let tries = (TRIES_A_MATCH * rounds.iter().map(Vec::len).sum::<usize>()).min(1_000_000);
        for tried in 0..tries {
            let round = &mut rounds[tried % rounds.len()];
            if round.len() < 2 {
                continue;
            }
            let (here, there) = (rng.random_range(0..round.len()), rng.random_range(0..round.len()));
            let worse_by = self.shift(round[here], here, there) + self.shift(round[there], there, here);
            let temperature = 0.7 * (1.0 - tried as f64 / tries as f64) + 0.1;
            if worse_by <= 0 || rng.random::<f64>() < (-f64::from(worse_by) / temperature).exp() {
                round.swap(here, there);
            } else {
                self.shift(round[here], there, here);
                self.shift(round[there], here, there);
            }
        }
    }
}
