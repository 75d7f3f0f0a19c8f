//! Which pair of lanes each match gets, so that every team sees every pair about equally often.

use super::Pairing;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

/// Swaps tried for each match in the season.
const TRIES_A_MATCH: usize = 400;

/// Reorders each round so that a match's index is its pair of lanes, with any bye last.
/// `visits[team][pair]` counts the nights already bowled there.
///
/// It anneals toward the least sum of squared visits, from a fixed seed so that the same league
/// always gets the same schedule.
pub fn spread(rounds: &mut [Vec<Pairing>], mut visits: Vec<Vec<i32>>) {
    let mut visit = |(one, other): Pairing, pair: usize, by: i32| -> i32 {
        let counts = [Some(one), other].into_iter().flatten();
        counts
            .map(|team| {
                visits[team][pair] += by;
                2 * by * visits[team][pair] - 1
            })
            .sum()
    };
    let mut matches = Vec::new();
    for round in rounds.iter_mut() {
        round.sort_by_key(|(_, opponent)| opponent.is_none());
        matches.push(round.iter().filter(|(_, opponent)| opponent.is_some()).count());
        for (pair, pairing) in round.iter().enumerate().filter(|(_, (_, opponent))| opponent.is_some()) {
            visit(*pairing, pair, 1);
        }
    }

    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let tries = (TRIES_A_MATCH * matches.iter().sum::<usize>()).min(1_000_000);
    for tried in 0..tries {
        let week = tried % rounds.len();
        if matches[week] < 2 {
            continue;
        }
        let (here, there) = (rng.random_range(0..matches[week]), rng.random_range(0..matches[week]));
        let (one, other) = (rounds[week][here], rounds[week][there]);
        let mut exchange = |from: usize, to: usize| {
            visit(one, from, -1) + visit(one, to, 1) + visit(other, to, -1) + visit(other, from, 1)
        };
        let worse_by = exchange(here, there);
        let temperature = 0.7 * (1.0 - tried as f64 / tries as f64) + 0.1;
        if worse_by <= 0 || rng.random::<f64>() < (-f64::from(worse_by) / temperature).exp() {
            rounds[week].swap(here, there);
        } else {
            exchange(there, here);
        }
    }
}
