//! A prize list from three answers, in round amounts that add up to the fund.

use super::PrizeForecast;
use crate::league::rules::{High, Prize, PrizeFor, PrizeProposal, PrizeRow};
use crate::league::{Cents, Refusal, refuse};

/// A prize for each of these that the league keeps, in each class.
const BOWLERS_PRIZES: [High; 5] =
    [High::ScratchSeries, High::ScratchGame, High::HandicapSeries, High::HandicapGame, High::Average];

#[derive(Clone, Copy, Debug)]
pub struct SuggestionAnswers {
    pub steepness: Steepness,
    /// If not, the upper half does.
    pub pays_every_team: bool,
    pub percent_to_bowlers: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Steepness {
    #[strum(to_string = "Gentle: first gets 1½ times the last prize")]
    Gentle,
    #[strum(to_string = "Middling: first gets 3 times the last prize")]
    Middling,
    #[strum(to_string = "Steep: first gets 6 times the last prize")]
    Steep,
}

impl Steepness {
    /// Each place is the same multiple of the next.
    fn weights(self, places: usize) -> Vec<f64> {
        let first_to_last: f64 = match self {
            Self::Gentle => 1.5,
            Self::Middling => 3.0,
            Self::Steep => 6.0,
        };
        let steps = places.saturating_sub(1).max(1) as f64;
        (0..places).rev().map(|above_last| first_to_last.powf(above_last as f64 / steps)).collect()
    }
}

impl PrizeForecast {
    /// First place takes what is less than a round amount. Only cents that the divisions cannot share are left over.
    pub fn suggest(&self, answers: SuggestionAnswers) -> Result<PrizeProposal, Refusal> {
        let teams = self.places(PrizeFor::Season);
        if self.fund.is_zero() || teams == 0 {
            refuse!(
                "There is no prize fund to share out yet. It takes teams with bowlers, and a fee for the prize fund."
            );
        }
        if answers.percent_to_bowlers > 50 {
            refuse!("A suggestion gives the bowlers' own prizes up to half of the fund.");
        }
        let mut list = PrizeProposal::default();
        let highs = BOWLERS_PRIZES.map(|high| PrizeFor::High(high).place(1));
        let highs: Vec<(PrizeRow, f64)> =
            highs.into_iter().filter(|row| self.times_paid(*row) > 0).map(|row| (row, 1.0)).collect();
        for (row, amount) in
            self.in_round_amounts(Cents(self.fund.0 * i64::from(answers.percent_to_bowlers) / 100), &highs).0
        {
            list.set(row, Prize::Amount(amount));
        }

        let paid = if answers.pays_every_team { teams } else { teams.div_ceil(2) };
        let places: Vec<(PrizeRow, f64)> =
            (1..).map(|place| PrizeFor::Season.place(place)).zip(answers.steepness.weights(paid)).collect();
        let (mut amounts, unit) = self.in_round_amounts(self.left_over(&list), &places);
        let mut left =
            self.left_over(&list) - amounts.iter().map(|(row, amount)| amount.times(self.times_paid(*row))).sum();
        for (row, amount) in &mut amounts {
            let one_more_each = unit.times(self.times_paid(*row));
            if one_more_each > left {
                break;
            }
            *amount += unit;
            left -= one_more_each;
        }
        if let Some((first, amount)) = amounts.first_mut() {
            *amount += Cents(left.0 / self.times_paid(*first).max(1) as i64);
        }
        for (row, amount) in amounts {
            list.set(row, Prize::Amount(amount));
        }
        Ok(list)
    }

    /// `total` by weight, each rounded down, and the unit: the roundest of which the least prize has at least five.
    fn in_round_amounts(&self, total: Cents, weights: &[(PrizeRow, f64)]) -> (Vec<(PrizeRow, Cents)>, Cents) {
        let in_all: f64 = weights.iter().map(|(row, weight)| weight * self.times_paid(*row) as f64).sum();
        let exact = |weight: f64| Cents((total.0 as f64 * weight / in_all) as i64);
        let least = weights.iter().map(|(_, weight)| exact(*weight)).min().unwrap_or_default();
        let suits = |unit: &Cents| unit.times(5) <= least && unit.rounded_down(self.round_to) == *unit;
        let fallback = if least >= Cents(100) { self.round_to.max(Cents(100)) } else { self.round_to };
        let unit = [Cents(1000), Cents(500)].into_iter().find(suits).unwrap_or(fallback);
        (weights.iter().map(|(row, weight)| (*row, exact(*weight).rounded_down(unit))).collect(), unit)
    }
}
