//! What each bowler's games of one night count for in a side pot.

use crate::league::{BowlerId, Pins, PotTerms, Timing, Week};
use crate::tally::Tally;
use crate::tally::scores::ScoreKind;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PotScore {
    NotIn,
    /// Absent, hurt, or not bowled on the night. It loses to any game that was bowled.
    Missed,
    Bowled {
        scratch: Pins,
        handicap: Pins,
    },
}

impl PotScore {
    pub fn pins(self) -> Option<Pins> {
        if let Self::Bowled { scratch, handicap } = self { Some(scratch + handicap) } else { None }
    }

    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (Self::NotIn, _) | (_, Self::NotIn) => Self::NotIn,
            (Self::Missed, only) | (only, Self::Missed) => only,
            (Self::Bowled { scratch, handicap }, Self::Bowled { scratch: more, handicap: more_handicap }) => {
                Self::Bowled { scratch: scratch + more, handicap: handicap + more_handicap }
            }
        }
    }
}

pub(super) struct NightScores {
    games: BTreeMap<(BowlerId, u8), PotScore>,
    pub games_a_night: u8,
    /// Whether a game that is not in by now never will be.
    pub is_over: bool,
}

impl NightScores {
    pub fn of(tally: &Tally<'_>, week: Week) -> Self {
        let season = tally.season();
        let session = season.session_of(week).map(|night| night.id);
        let sides = session.and_then(|session| tally.night(session)).into_iter().flat_map(|night| night.sides());
        let mut games = BTreeMap::new();
        for score in sides.flat_map(|side| side.scores()) {
            let (Some(bowler), Some(scratch)) = (score.bowler, score.scratch) else { continue };
            if score.kind == ScoreKind::Bowled && score.part.is_none() && score.timing == Timing::OnTheNight {
                games.insert((bowler, score.at.number), PotScore::Bowled { scratch, handicap: score.handicap });
            } else {
                games.entry((bowler, score.at.number)).or_insert(PotScore::Missed);
            }
        }
        let is_all_in = session.is_some_and(|session| season.is_under_way(session) && !tally.awaits_scores(session));
        Self { games, games_a_night: season.rules().games, is_over: is_all_in || season.latest_week() > week }
    }

    pub fn game(&self, terms: &PotTerms, bowler: BowlerId, number: u8) -> PotScore {
        match self.games.get(&(bowler, number)) {
            Some(&PotScore::Bowled { scratch, .. }) if !terms.with_handicap => {
                PotScore::Bowled { scratch, handicap: 0 }
            }
            Some(score) => *score,
            None if self.is_over => PotScore::Missed,
            None => PotScore::NotIn,
        }
    }

    pub fn numbers(&self) -> RangeInclusive<u8> {
        1..=self.games_a_night
    }

    pub fn series(&self, terms: &PotTerms, bowler: BowlerId) -> PotScore {
        self.numbers().map(|number| self.game(terms, bowler, number)).fold(PotScore::Missed, PotScore::plus)
    }

    pub fn best_game(&self, terms: &PotTerms, bowler: BowlerId) -> PotScore {
        let games: Vec<PotScore> = self.numbers().map(|number| self.game(terms, bowler, number)).collect();
        if games.contains(&PotScore::NotIn) {
            return PotScore::NotIn;
        }
        games.into_iter().max_by_key(|game| game.pins()).unwrap_or(PotScore::Missed)
    }
}

/// Some bowlers, each with the score that they are compared by.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PotEntrants(pub Vec<(BowlerId, PotScore)>);

impl PotEntrants {
    pub fn is_in(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(_, score)| *score != PotScore::NotIn)
    }

    /// Everyone tied for the top, once every score is in.
    pub fn winners(&self) -> Vec<BowlerId> {
        let top = self.0.iter().map(|(_, score)| score.pins()).max();
        let best = self.0.iter().filter(|(_, score)| self.is_in() && Some(score.pins()) == top);
        best.map(|(bowler, _)| *bowler).collect()
    }

    pub fn without(&self, bowlers: &[BowlerId]) -> Self {
        Self(self.0.iter().filter(|(bowler, _)| !bowlers.contains(bowler)).copied().collect())
    }

    pub fn score_of(&self, bowler: BowlerId) -> PotScore {
        self.0.iter().find(|(other, _)| *other == bowler).map_or(PotScore::NotIn, |(_, score)| *score)
    }
}
