//! One bracket, played out over three games. Tied bowlers all go on, and split a final.

use super::scores::{NightScores, PotEntrants};
use crate::league::{BowlerId, Cents, PotTerms, ROUNDS, SEATS};
use crate::tally::share_out::share_evenly;

#[derive(Clone, Debug, PartialEq)]
pub struct Bracket {
    pub number: u16,
    /// Four matches, then two, then the final. Each has two sides, and a tie puts several bowlers on one.
    pub rounds: Vec<Vec<BracketMatch>>,
    /// None until the final is in.
    pub prizes: Vec<(BowlerId, Finish, Cents)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BracketMatch {
    /// A side is empty until the match before it is decided.
    pub sides: [PotEntrants; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Finish {
    #[strum(to_string = "winner")]
    Winner,
    #[strum(to_string = "tied for first")]
    TiedFirst,
    #[strum(to_string = "runner-up")]
    RunnerUp,
    #[strum(to_string = "tied for second")]
    TiedSecond,
}

impl BracketMatch {
    pub fn field(&self) -> PotEntrants {
        PotEntrants(self.sides.iter().flat_map(|side| side.0.iter().copied()).collect())
    }

    pub fn winners(&self) -> Vec<BowlerId> {
        if self.sides.iter().all(PotEntrants::is_in) { self.field().winners() } else { Vec::new() }
    }
}

impl Bracket {
    pub(super) fn played(number: u16, seats: [BowlerId; SEATS], terms: &PotTerms, scores: &NightScores) -> Self {
        let mut going_on: Vec<Vec<BowlerId>> = seats.iter().map(|bowler| vec![*bowler]).collect();
        let mut rounds: Vec<Vec<BracketMatch>> = Vec::new();
        for game in 1..=ROUNDS {
            let side = |bowlers: &Vec<BowlerId>| {
                PotEntrants(bowlers.iter().map(|bowler| (*bowler, scores.game(terms, *bowler, game))).collect())
            };
            let pairs = going_on.as_chunks::<2>().0.iter();
            let matches: Vec<BracketMatch> =
                pairs.map(|pair| BracketMatch { sides: pair.each_ref().map(side) }).collect();
            going_on = matches.iter().map(BracketMatch::winners).collect();
            rounds.push(matches);
        }
        let prizes = rounds.iter().flatten().last().map(|last| prizes(last, terms)).unwrap_or_default();
        Self { number, rounds, prizes }
    }

    pub fn has(&self, bowler: BowlerId) -> bool {
        let first_round = self.rounds.iter().take(1).flatten();
        first_round.flat_map(|it| &it.sides).flat_map(|side| &side.0).any(|(seated, _)| *seated == bowler)
    }

    pub fn winners(&self) -> Vec<BowlerId> {
        self.rounds.iter().flatten().last().map(BracketMatch::winners).unwrap_or_default()
    }
}

fn prizes(last: &BracketMatch, terms: &PotTerms) -> Vec<(BowlerId, Finish, Cents)> {
    let split = |bowlers: Vec<BowlerId>, finish: Finish, prize: Cents| {
        let shares = share_evenly(prize, bowlers.len());
        bowlers.into_iter().zip(shares).map(|(bowler, share)| (bowler, finish, share)).collect::<Vec<_>>()
    };
    let first = last.winners();
    match first.len() {
        0 => Vec::new(),
        1 => {
            let second = last.field().without(&first).winners();
            let finish = if second.len() > 1 { Finish::TiedSecond } else { Finish::RunnerUp };
            [split(first, Finish::Winner, terms.winner_gets), split(second, finish, terms.runner_up_gets)].concat()
        }
        _ => split(first, Finish::TiedFirst, terms.winner_gets + terms.runner_up_gets),
    }
}
