//! Drawing brackets: as many as the entries fill, nobody twice in one, and few first-round meetings repeated.

use super::SEATS;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Swaps tried for each seat: to mix the first layout, before one that does harm is let through, and in all.
const MIXING: usize = 20;
const PATIENCE: usize = 30;
const SEARCH: usize = 4_000;
const MOST_SWAPS: usize = 3_000_000;

/// `entries` has how many each bowler bought, and a bracket names its bowlers by their place in it.
pub fn draw(entries: &[u16], seed: u32) -> Vec<[usize; SEATS]> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    let brackets = most_brackets(entries);
    if brackets == 0 {
        return Vec::new();
    }
    let mut bowlers: Vec<usize> = (0..entries.len()).collect();
    bowlers.shuffle(&mut rng);
    let seated = seats_for_each(entries, &bowlers, brackets);

    // Dealt round the brackets like cards, one bowler's entries land in different ones.
    let mut seats = vec![0; brackets * SEATS];
    let cards = bowlers.iter().flat_map(|bowler| std::iter::repeat_n(*bowler, seated[*bowler]));
    for (nth, bowler) in cards.enumerate() {
        seats[nth % brackets * SEATS + nth / brackets] = bowler;
    }
    let mut layout = Layout::of(seats, entries.len());
    layout.mix(&mut rng);
    let seats = layout.with_fewest_repeats(fewest_possible_repeats(&seated), &mut rng);
    seats.as_chunks().0.to_vec()
}

/// A bowler can have only one seat in each bracket, so entries beyond the number of brackets fill nothing.
pub fn most_brackets(entries: &[u16]) -> usize {
    let usable = |brackets: usize| entries.iter().map(|bought| usize::from(*bought).min(brackets)).sum::<usize>();
    (1..).take_while(|brackets| usable(*brackets) >= brackets * SEATS).last().unwrap_or(0)
}

/// Everyone's first entry is seated before anyone's second, so refunds go to those who bought most.
fn seats_for_each(entries: &[u16], in_turn: &[usize], brackets: usize) -> Vec<usize> {
    let nth_entries = |nth: usize| in_turn.iter().copied().filter(move |bowler| usize::from(entries[*bowler]) >= nth);
    let mut seated = vec![0; entries.len()];
    for bowler in (1..=brackets).flat_map(nth_entries).take(brackets * SEATS) {
        seated[bowler] += 1;
    }
    seated
}

/// A pair that meets twice is one repeat, three times three, and so on, which spreads repeats thinly.
fn repeats_in(meetings: usize) -> usize {
    meetings * meetings.saturating_sub(1) / 2
}

/// No draw does better than each bowler meeting all the others equally often.
fn fewest_possible_repeats(seated: &[usize]) -> usize {
    let others = seated.iter().filter(|seats| **seats > 0).count().saturating_sub(1).max(1);
    let of_bowler = |seats: &usize| {
        let (each, once_more) = (seats / others, seats % others);
        once_more * repeats_in(each + 1) + (others - once_more) * repeats_in(each)
    };
    seated.iter().map(of_bowler).sum::<usize>().div_ceil(2)
}

struct Layout {
    /// Bracket after bracket. Each even seat meets the next.
    seats: Vec<usize>,
    bowlers: usize,
    /// How often each pair meets in a first round.
    meetings: Vec<u16>,
    repeats: usize,
}

impl Layout {
    fn of(seats: Vec<usize>, bowlers: usize) -> Self {
        let mut layout = Self { seats, bowlers, meetings: vec![0; bowlers * bowlers], repeats: 0 };
        for seat in (0..layout.seats.len()).step_by(2) {
            layout.meet(seat);
        }
        layout
    }

    fn pair_at(&self, seat: usize) -> usize {
        let (own, opponent) = (self.seats[seat], self.seats[seat ^ 1]);
        own.min(opponent) * self.bowlers + own.max(opponent)
    }

    fn meet(&mut self, seat: usize) {
        let pair = self.pair_at(seat);
        self.repeats += usize::from(self.meetings[pair]);
        self.meetings[pair] += 1;
    }

    fn part(&mut self, seat: usize) {
        let pair = self.pair_at(seat);
        self.meetings[pair] -= 1;
        self.repeats -= usize::from(self.meetings[pair]);
    }

    fn swap(&mut self, (one, other): (usize, usize)) {
        let are_opponents = one / 2 == other / 2;
        if are_opponents {
            return self.seats.swap(one, other);
        }
        self.part(one);
        self.part(other);
        self.seats.swap(one, other);
        self.meet(one);
        self.meet(other);
    }

    /// Two seats at random, unless trading them would put someone in a bracket twice.
    fn any_swap(&self, rng: &mut ChaCha8Rng) -> Option<(usize, usize)> {
        let [one, other] = [(); 2].map(|()| rng.random_range(0..self.seats.len()));
        let has = |seat: usize, bowler: usize| self.seats[seat / SEATS * SEATS..][..SEATS].contains(&bowler);
        let is_allowed = one / SEATS == other / SEATS || !(has(one, self.seats[other]) || has(other, self.seats[one]));
        is_allowed.then_some((one, other))
    }

    fn mix(&mut self, rng: &mut ChaCha8Rng) {
        for _ in 0..MIXING * self.seats.len() {
            if let Some(swap) = self.any_swap(rng) {
                self.swap(swap);
            }
        }
    }

    /// Keeps each swap that does no harm. When stuck it lets one through, and the best draw seen is the answer.
    fn with_fewest_repeats(mut self, fewest_possible: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
        let (mut best, mut fewest) = (self.seats.clone(), self.repeats);
        let mut tried_in_vain = 0;
        for _ in 0..MOST_SWAPS.min(SEARCH * self.seats.len()) {
            if fewest <= fewest_possible {
                break;
            }
            tried_in_vain += 1;
            let Some(swap) = self.any_swap(rng) else { continue };
            let before = self.repeats;
            self.swap(swap);
            if self.repeats > before && tried_in_vain < PATIENCE * self.seats.len() {
                self.swap(swap);
            } else if self.repeats != before {
                tried_in_vain = 0;
            }
            if self.repeats < fewest {
                (best, fewest) = (self.seats.clone(), self.repeats);
            }
        }
        best
    }
}
