//! Side pots, settled from the night's scores. Their money is not the league's, apart from what is kept for it.

mod brackets;
mod highs;
mod scores;
mod settling;

pub use brackets::{Bracket, BracketMatch};
pub use highs::HighPrize;
pub use scores::{PotEntrants, PotScore};

use super::Tally;
use crate::league::rules::{Fee, Fund};
use crate::league::{BowlerId, Cents, Name, PotId, PotKind, PotNight, Season, Week};
use scores::NightScores;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// One pot's night. What came in, `takings` and `carried_in`, is all in the amounts after them.
#[derive(Clone, Debug, PartialEq)]
pub struct PotResult {
    pub night: PotNight,
    pub entries: usize,
    pub takings: Cents,
    pub carried_in: Cents,
    pub kept: Cents,
    pub prizes: Vec<PotPrize>,
    /// Each bowler's entries that found no seat in a bracket.
    pub refunds: Vec<(BowlerId, usize)>,
    pub carried_over: Cents,
    /// Waiting for scores, or for the draw.
    pub undecided: Cents,
    pub brackets: Vec<Bracket>,
    pub high_prizes: Vec<HighPrize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PotPrize {
    pub winner: Winner,
    /// `Bracket 3, runner-up`
    pub prize: String,
    pub amount: Cents,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Winner {
    Bowler(BowlerId),
    /// The holder of a 50/50's ticket.
    Named(Name),
}

impl Winner {
    pub fn name<'a>(&'a self, season: &'a Season) -> &'a str {
        match self {
            Self::Bowler(bowler) => season.bowler_name(*bowler),
            Self::Named(name) => name,
        }
    }
}

impl PotResult {
    pub fn is_settled(&self) -> bool {
        self.undecided.is_zero()
    }

    pub fn won(&self) -> Cents {
        self.prizes.iter().map(|prize| prize.amount).sum()
    }

    pub fn refunded(&self) -> Cents {
        self.night.terms.fee.times(self.refunds.iter().map(|(_, entries)| entries).sum())
    }

    /// Prizes and refunds together.
    pub fn due_to_bowlers(&self) -> BTreeMap<BowlerId, Cents> {
        let mut due: BTreeMap<BowlerId, Cents> = BTreeMap::new();
        for prize in &self.prizes {
            if let Winner::Bowler(bowler) = prize.winner {
                *due.entry(bowler).or_default() += prize.amount;
            }
        }
        for (bowler, entries) in &self.refunds {
            *due.entry(*bowler).or_default() += self.night.terms.fee.times(*entries);
        }
        due
    }

    pub fn is_paid_out(&self, season: &Season) -> bool {
        season.entries_in(self.night.pot, self.night.week).any(|entry| entry.paid_out.is_some())
    }

    /// Each bowler who was handed something other than what is now due: what they got, and what is due.
    pub fn changed_since_paid(&self, season: &Season) -> Vec<(BowlerId, Cents, Cents)> {
        let due = self.due_to_bowlers();
        let entries = season.entries_by_surname(self.night.pot, self.night.week).into_iter();
        entries
            .filter_map(|it| Some((it.bowler, it.paid_out?, due.get(&it.bowler).copied().unwrap_or_default())))
            .filter(|(_, paid, due)| self.is_settled() && paid != due)
            .collect()
    }
}

fn entries(season: &Season, night: &PotNight) -> usize {
    season.entries_in(night.pot, night.week).map(|entry| usize::from(entry.entries)).sum()
}

fn takings(season: &Season, night: &PotNight) -> Cents {
    night.terms.fee.times(entries(season, night)) + night.other_takings
}

/// It does not depend on any score. An odd cent is played for.
fn kept(season: &Season, night: &PotNight) -> Cents {
    match night.terms.kind {
        PotKind::Brackets => night.terms.kept_from_a_bracket().times(season.brackets_of(night.pot, night.week).len()),
        _ => Cents(takings(season, night).0 * i64::from(night.terms.percent_kept) / 100),
    }
}

pub(super) fn kept_for_the_league(season: &Season, weeks: RangeInclusive<Week>) -> Fee {
    let to = |fund: Fund| {
        let nights = season.pot_nights.values().filter(|night| weeks.contains(&night.week));
        nights.filter(|night| night.terms.kept_for == Some(fund)).map(|night| kept(season, night)).sum()
    };
    Fee { lineage: Cents::ZERO, prize_fund: to(Fund::Prizes), expenses: to(Fund::Expenses) }
}

impl Tally<'_> {
    /// Pot by pot, each night of those weeks on which it was played or had money carried into it.
    pub fn pots(&self, weeks: RangeInclusive<Week>) -> Vec<PotResult> {
        let season = self.season();
        let mut scores: BTreeMap<Week, NightScores> = BTreeMap::new();
        let mut results = Vec::new();
        for pot in season.pots.values() {
            // What a drawing is worth depends on every night before it.
            let first = if pot.terms.kind.is_a_drawing() { Week::FIRST } else { *weeks.start() };
            let mut carried = Cents::ZERO;
            for week in first.through(*weeks.end()) {
                let is_played = season.pot_nights.contains_key(&(pot.id, week)) || !carried.is_zero();
                if !is_played {
                    continue;
                }
                let Some(night) = season.pot_night(pot.id, week) else { continue };
                let scores = scores.entry(week).or_insert_with(|| NightScores::of(self, week));
                let result = settling::settle(season, night, carried, scores);
                carried = result.carried_over;
                results.extend(weeks.contains(&week).then_some(result));
            }
        }
        results
    }

    pub fn pot(&self, pot: PotId, week: Week) -> Option<PotResult> {
        self.pots(week..=week).into_iter().find(|result| result.night.pot == pot)
    }
}
