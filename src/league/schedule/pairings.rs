//! Who meets whom: a round robin that carries on from whatever has been bowled.

use super::Pairing;

/// How often each two teams have met. A team meets itself when it has a bye.
pub struct Meetings {
    counts: Vec<Vec<u32>>,
}

impl Meetings {
    pub fn new(teams: usize) -> Self {
        Self { counts: vec![vec![0; teams]; teams] }
    }

    pub fn record(&mut self, (one, other): Pairing) {
        self.counts[one][other.unwrap_or(one)] += 1;
        if let Some(other) = other {
            self.counts[other][one] += 1;
        }
    }

    fn cost(&self, seats: [Option<usize>; 2]) -> u32 {
        match seats {
            [Some(one), Some(other)] => self.counts[one][other].pow(2),
            [Some(alone), None] | [None, Some(alone)] => self.counts[alone][alone].pow(2),
            [None, None] => 0,
        }
    }

    /// Pairs these teams with the opponents they have met least, and records the meetings.
    ///
    /// The rounds of the circle method are tried first, so a season planned from its start is a
    /// true round robin. Swapping opponents then mends what a different history has left.
    pub fn next_round(&mut self, teams: &[usize]) -> Vec<Pairing> {
        let seats = teams.len().next_multiple_of(2);
        let turning = seats.saturating_sub(1);
        // Seated so that the first round is 1–2, 3–4: the seats across from each other go to neighbors.
        let team_at = |seat: usize| match seat {
            _ if seat == turning => 1,
            _ if seat < seats / 2 => 2 * seat,
            _ => 2 * (turning - seat) + 1,
        };
        let circle = |turn: usize| {
            let across = (1..seats / 2).map(move |step| [(turn + step) % turning, (turn + turning - step) % turning]);
            let pairs = [[turn, turning]].into_iter().chain(across);
            pairs.map(|pair| pair.map(|seat| teams.get(team_at(seat)).copied()))
        };
        let least_met = (0..turning).min_by_key(|turn| circle(*turn).map(|pair| self.cost(pair)).sum::<u32>());
        let mut round: Vec<[Option<usize>; 2]> = least_met.into_iter().flat_map(circle).collect();
        while self.swap_for_fewer_repeats(&mut round) {}

        let pairing = |[one, other]: [Option<usize>; 2]| Some((one.or(other)?, one.and(other)));
        let round: Vec<Pairing> = round.into_iter().filter_map(pairing).collect();
        for pairing in &round {
            self.record(*pairing);
        }
        round
    }

    fn swap_for_fewer_repeats(&self, round: &mut [[Option<usize>; 2]]) -> bool {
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
