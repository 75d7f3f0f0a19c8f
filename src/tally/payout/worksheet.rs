//! What a prize list will cost at the season's end, before anyone has won anything.

use crate::league::rules::{High, Prize, PrizeFor, PrizeProposal, PrizeRow};
use crate::league::{Cents, Season, Week};
use crate::tally::Tally;
use crate::tally::account::LeagueAccount;
use std::collections::BTreeMap;
use strum::VariantArray;

#[derive(Clone, Debug, PartialEq)]
pub struct PrizeForecast {
    pub fund: Cents,
    /// For each thing that can be won, how many compete in each ranking that pays it: a division, a part or a class.
    fields: BTreeMap<PrizeFor, Vec<usize>>,
    /// Won by all the teams together, in thousandths.
    points: i64,
    pub(super) round_to: Cents,
}

impl Tally<'_> {
    pub fn prize_forecast(&self) -> PrizeForecast {
        let (season, rules, last) = (self.season(), self.season().rules(), self.season().last_week());
        let standings = self.final_standings(season.latest_week());
        let divisions = sizes(season.teams_in(last).map(|team| &team.division));
        let classes = match sizes(season.members.values().filter_map(|member| member.class.as_ref())) {
            none if none.is_empty() => vec![season.members.len()],
            classes => classes,
        };
        let teams: usize = divisions.iter().sum();
        let mut fields = BTreeMap::from([(PrizeFor::Season, divisions.clone()), (PrizeFor::EachPoint, vec![1])]);
        if rules.season.parts.len() > 1 {
            fields.insert(PrizeFor::EachPart, divisions.repeat(rules.season.parts.len()));
        }
        if let Some(playoffs) = &rules.playoffs {
            fields.insert(PrizeFor::Playoffs, vec![teams.min(playoffs.teams.into())]);
        }
        for high in High::VARIANTS.iter().filter(|high| high.is_kept_under(rules)) {
            fields.insert(PrizeFor::High(*high), if high.is_for_teams() { vec![teams] } else { classes.clone() });
        }
        let won: i64 = standings.lines.iter().map(|line| line.record.won.thousandths().max(0)).sum();
        PrizeForecast {
            fund: LeagueAccount::through(season, last).prize_fund_at_the_end().or_nothing(),
            fields,
            points: won + points_to_come(season, teams, won),
            round_to: rules.prizes.round_to,
        }
    }
}

/// How many there are of each.
fn sizes<T: Ord>(items: impl Iterator<Item = T>) -> Vec<usize> {
    let mut counts: BTreeMap<T, usize> = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts.into_values().collect()
}

/// Every match's points. Where a bye or the pins earn more than that, the weeks so far show how many.
fn points_to_come(season: &Season, teams: usize, won: i64) -> i64 {
    let with_points = Week::FIRST.through(season.last_week()).filter(|week| season.rules().season.has_points(*week));
    let (bowled, to_come): (Vec<Week>, Vec<Week>) = with_points.partition(|week| *week <= season.latest_week());
    let by_the_rules = season.rules().points_a_match().thousandths() * (teams / 2) as i64;
    by_the_rules.max(won.checked_div(bowled.len() as i64).unwrap_or(0)) * to_come.len() as i64
}

impl PrizeForecast {
    pub fn with_fund(&self, fund: Cents) -> Self {
        Self { fund, ..self.clone() }
    }

    /// What this league has to win.
    pub fn offered(&self) -> impl Iterator<Item = PrizeFor> {
        self.fields.keys().copied()
    }

    /// The lowest place that anyone can take.
    pub fn places(&self, won_for: PrizeFor) -> usize {
        self.fields.get(&won_for).into_iter().flatten().copied().max().unwrap_or(0)
    }

    /// How often it is paid: in each division, part or class that has so many, or for each whole point.
    pub fn times_paid(&self, row: PrizeRow) -> usize {
        match row.won_for {
            PrizeFor::EachPoint => (self.points / 1000) as usize,
            won_for => self.fields.get(&won_for).into_iter().flatten().filter(|size| **size >= row.place).count(),
        }
    }

    pub fn cost(&self, list: &PrizeProposal) -> Cents {
        let cost = |(row, prize): (PrizeRow, Prize)| match row.won_for {
            PrizeFor::EachPoint => Cents((i128::from(list.per_point.0) * i128::from(self.points) / 1000) as i64),
            _ => prize.out_of(self.fund).times(self.times_paid(row)),
        };
        list.prizes().into_iter().map(cost).sum()
    }

    /// Below zero for a list that exceeds the fund.
    pub fn left_over(&self, list: &PrizeProposal) -> Cents {
        self.fund - self.cost(list)
    }

    /// What each prize comes to from this fund, scaled down and rounded as the payout will. Its odd cents are left out.
    pub fn actual(&self, list: &PrizeProposal) -> BTreeMap<PrizeRow, Cents> {
        let cost = self.cost(list);
        let mut actual = BTreeMap::new();
        for (row, prize) in list.prizes() {
            let mut amount = prize.out_of(self.fund);
            if cost > self.fund {
                amount = Cents((i128::from(amount.0) * i128::from(self.fund.0) / i128::from(cost.0)) as i64);
            }
            actual.insert(
                row,
                if row.won_for == PrizeFor::EachPoint { amount } else { amount.rounded_down(self.round_to) },
            );
        }
        actual
    }
}
