//! Who meets whom: a round robin that carries on from whatever has been bowled.

use super::Pairing;
use super::completion::rounds_covering;
use std::collections::BTreeMap;

/// Two teams, or a team and the empty seat that stands for a bye.
type Seats = [Option<usize>; 2];

/// How often each two teams have met. A team meets itself when it has a bye.
pub struct Meetings {
    counts: Vec<Vec<u32>>,
    /// For each set of teams, the rounds that it has had or is to have, earliest first.
    rounds: BTreeMap<Vec<usize>, Vec<Vec<Seats>>>,
}

impl Meetings {
    pub fn new(teams: usize) -> Self {
        Self { counts: vec![vec![0; teams]; teams], rounds: BTreeMap::new() }
    }

    /// Takes in a round that is on the schedule already, to be bowled again when its turn comes.
    pub fn record(&mut self, round: &[Pairing]) {
        let round: Vec<Seats> = round.iter().map(|(one, other)| [Some(*one), *other]).collect();
        self.count(&round);
        let mut teams: Vec<usize> = round.iter().flatten().flatten().copied().collect();
        teams.sort_unstable();
        if round.len() == teams.len().div_ceil(2) {
            self.rounds.entry(teams).or_default().push(round);
        }
    }

    fn count(&mut self, round: &[Seats]) {
        for (one, other) in round.iter().copied().filter_map(pairing) {
            self.counts[one][other.unwrap_or(one)] += 1;
            if let Some(other) = other {
                self.counts[other][one] += 1;
            }
        }
    }

    fn cost(&self, seats: Seats) -> u32 {
        pairing(seats).map_or(0, |(one, other)| self.counts[one][other.unwrap_or(one)].pow(2))
    }

    fn cost_of(&self, round: &[Seats]) -> u32 {
        round.iter().map(|seats| self.cost(*seats)).sum()
    }

    /// Pairs these teams, given in order, with the opponents they have met least, and records the meetings.
    ///
    /// The round robin is finished first, and then comes round again in the same order. Where teams have joined
    /// or left and it cannot be finished, opponents are swapped for the fewest repeats.
    pub fn next_round(&mut self, teams: &[usize]) -> Vec<Pairing> {
        let mut rounds = self.rounds.remove(teams).unwrap_or_default();
        if rounds.len() + 1 < teams.len().next_multiple_of(2) {
            rounds.extend(self.rest_of_the_round_robin(teams).unwrap_or_else(|| circle(teams)));
        }
        let mut round = rounds.iter().min_by_key(|round| self.cost_of(round)).cloned().unwrap_or_default();
        self.rounds.insert(teams.to_vec(), rounds);
        while self.swap_for_fewer_repeats(&mut round) {}
        self.count(&round);
        round.into_iter().filter_map(pairing).collect()
    }

    /// Rounds in which each two teams that have met least meet once. A season that began on Lanebook's own
    /// schedule stays on it.
    fn rest_of_the_round_robin(&self, teams: &[usize]) -> Option<Vec<Vec<Seats>>> {
        let seats = 0..teams.len().next_multiple_of(2);
        let at = |pair: [usize; 2]| pair.map(|seat| teams.get(seat).copied());
        let others = |one: usize| seats.clone().filter(move |other| *other != one);
        let least = seats.clone().flat_map(|one| others(one).map(move |other| self.cost(at([one, other])))).min()?;
        let still_to_meet = |one: usize| others(one).filter(|other| self.cost(at([one, *other])) == least).collect();
        let opponents: Vec<Vec<usize>> = seats.clone().map(still_to_meet).collect();

        let mut own = circle(teams);
        own.retain(|round| round.iter().all(|seats| self.cost(*seats) == least));
        if opponents.iter().all(|left| left.len() == own.len()) {
            return Some(own);
        }
        Some(rounds_covering(&opponents)?.into_iter().map(|round| round.into_iter().map(at).collect()).collect())
    }

    fn swap_for_fewer_repeats(&self, round: &mut [Seats]) -> bool {
        let mut improved = false;
        for first in 0..round.len() {
            for second in 0..first {
                let ([a, b], [c, d]) = (round[first], round[second]);
                let options = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
                if let Some(best) = options.into_iter().min_by_key(|[one, other]| self.cost(*one) + self.cost(*other)) {
                    improved |= best != options[0];
                    [round[first], round[second]] = best;
                }
            }
        }
        improved
    }
}

fn pairing([one, other]: Seats) -> Option<Pairing> {
    Some((one.or(other)?, one.and(other)))
}

/// A whole round robin by the circle method.
fn circle(teams: &[usize]) -> Vec<Vec<Seats>> {
    let seats = teams.len().next_multiple_of(2);
    let turning = seats.saturating_sub(1);
    // Seated so that the first round is 1–2, 3–4: the seats across from each other go to neighbors.
    let team_at = |seat: usize| match seat {
        _ if seat == turning => 1,
        _ if seat < seats / 2 => 2 * seat,
        _ => 2 * (turning - seat) + 1,
    };
    let round = |turn: usize| {
        let across = (1..seats / 2).map(move |step| [(turn + step) % turning, (turn + turning - step) % turning]);
        let pairs = [[turn, turning]].into_iter().chain(across);
        pairs.map(|pair| pair.map(|seat| teams.get(team_at(seat)).copied())).collect()
    };
    (0..turning).map(round).collect()
}
