//! A prize list as the league votes on it: a row a prize, with none of the rules for paying out.

use super::{High, Prize, PrizeList, rules_table};
use crate::league::{Cents, words};
use std::collections::BTreeMap;
use std::fmt;

rules_table!(
    /// Its amounts are those of [`PrizeList`].
    PrizeProposal {
        name: String = String::new(),
        places: Vec<Prize> = Vec::new(),
        part_places: Vec<Prize> = Vec::new(),
        playoff_places: Vec<Prize> = Vec::new(),
        per_point: Cents = Cents::ZERO,
        highs: BTreeMap<High, Vec<Prize>> = BTreeMap::new(),
    }
);

/// What a run of prizes is won by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PrizeFor {
    Season,
    EachPart,
    Playoffs,
    EachPoint,
    High(High),
}

/// One prize of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PrizeRow {
    pub won_for: PrizeFor,
    /// From 1.
    pub place: usize,
}

impl PrizeFor {
    pub fn place(self, place: usize) -> PrizeRow {
        PrizeRow { won_for: self, place }
    }

    pub fn is_for_teams(self) -> bool {
        !matches!(self, Self::High(high) if !high.is_for_teams())
    }
}

impl fmt::Display for PrizeRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = words::ordinal(self.place);
        match self.won_for {
            PrizeFor::Season => write!(f, "Season, {place}"),
            PrizeFor::EachPart => write!(f, "Each part, {place}"),
            PrizeFor::Playoffs => write!(f, "Playoffs, {place}"),
            PrizeFor::EachPoint => f.write_str("Each point won"),
            PrizeFor::High(high) => write!(f, "{high}, {place}"),
        }
    }
}

impl Prize {
    pub const NOTHING: Self = Self::Amount(Cents::ZERO);

    pub fn out_of(self, fund: Cents) -> Cents {
        match self {
            Self::Amount(amount) => amount,
            Self::Share(hundredths) => Cents(fund.0 * i64::from(hundredths) / 10_000),
        }
    }
}

impl PrizeProposal {
    /// As many as fit side by side on a page, beside the list in force.
    pub const MOST: usize = 4;
    pub const LONGEST_NAME: usize = 30;

    /// Every prize that is more than nothing, in the order that they are listed.
    pub fn prizes(&self) -> BTreeMap<PrizeRow, Prize> {
        let per_point = [Prize::Amount(self.per_point)];
        let for_teams = [
            (PrizeFor::Season, &self.places[..]),
            (PrizeFor::EachPart, &self.part_places),
            (PrizeFor::Playoffs, &self.playoff_places),
            (PrizeFor::EachPoint, &per_point),
        ];
        let highs = self.highs.iter().map(|(high, prizes)| (PrizeFor::High(*high), &prizes[..]));
        let mut all = BTreeMap::new();
        for (won_for, prizes) in for_teams.into_iter().chain(highs) {
            all.extend((1..).zip(prizes).map(|(place, prize)| (won_for.place(place), *prize)));
        }
        all.retain(|_, prize| *prize != Prize::NOTHING);
        all
    }

    /// A point is paid an amount, never a share.
    pub fn set(&mut self, row: PrizeRow, prize: Prize) {
        let prizes = match row.won_for {
            PrizeFor::Season => &mut self.places,
            PrizeFor::EachPart => &mut self.part_places,
            PrizeFor::Playoffs => &mut self.playoff_places,
            PrizeFor::EachPoint => return self.per_point = prize.out_of(Cents::ZERO),
            PrizeFor::High(high) => self.highs.entry(high).or_default(),
        };
        prizes.resize(prizes.len().max(row.place), Prize::NOTHING);
        if let Some(old) = prizes.get_mut(row.place.saturating_sub(1)) {
            *old = prize;
        }
        while prizes.pop_if(|last| *last == Prize::NOTHING).is_some() {}
        self.highs.retain(|_, prizes| !prizes.is_empty());
    }
}

impl PrizeList {
    /// The amounts that will be paid.
    pub fn in_force(&self) -> PrizeProposal {
        let Self { places, part_places, playoff_places, per_point, highs, .. } = self.clone();
        PrizeProposal { name: "In force".to_owned(), places, part_places, playoff_places, per_point, highs }
    }

    pub fn put_in_force(&mut self, list: PrizeProposal, voted_fund: Option<Cents>) {
        let PrizeProposal { name: _, places, part_places, playoff_places, per_point, highs } = list;
        *self = Self { places, part_places, playoff_places, per_point, highs, voted_fund, ..self.clone() };
    }
}
