//! Who gets one night's money, for each kind of pot.

use super::scores::{NightScores, PotScore};
use super::{Bracket, PotPrize, PotResult, Winner, highs};
use crate::league::{BowlerId, Cents, PotKind, PotNight, Season, bracket_draw};
use crate::tally::share_out::share_evenly;

pub(super) fn settle(season: &Season, night: PotNight, carried_in: Cents, scores: &NightScores) -> PotResult {
    let entries = season.entries_by_surname(night.pot, night.week);
    let (entrants, bought): (Vec<BowlerId>, Vec<u16>) = entries.iter().map(|it| (it.bowler, it.entries)).unzip();
    let mut result = PotResult {
        entries: super::entries(season, &night),
        takings: super::takings(season, &night),
        carried_in,
        kept: super::kept(season, &night),
        prizes: Vec::new(),
        refunds: Vec::new(),
        carried_over: Cents::ZERO,
        undecided: Cents::ZERO,
        brackets: Vec::new(),
        high_prizes: Vec::new(),
        night,
    };
    match result.night.terms.kind {
        PotKind::Brackets => result.settle_brackets(season, &entrants, &bought, scores),
        PotKind::FiftyFifty => result.settle_fifty_fifty(),
        PotKind::MysteryScore => result.settle_mystery_score(&entrants, scores),
        PotKind::HighGame | PotKind::HighEachGame | PotKind::HighSeries => {
            result.settle_highs(season, &entrants, scores)
        }
    }
    result.prizes.retain(|prize| !prize.amount.is_zero());
    result
}

impl PotResult {
    pub fn played_for(&self) -> Cents {
        self.takings + self.carried_in - self.kept - self.refunded()
    }

    fn split(&mut self, winners: &[BowlerId], prize: &str, amount: Cents) {
        for (bowler, amount) in winners.iter().zip(share_evenly(amount, winners.len())) {
            self.prizes.push(PotPrize { winner: Winner::Bowler(*bowler), prize: prize.to_owned(), amount });
        }
    }

    fn settle_highs(&mut self, season: &Season, entrants: &[BowlerId], scores: &NightScores) {
        self.high_prizes = highs::prizes(season, &self.night.terms, entrants, self.played_for(), scores);
        for high in self.high_prizes.clone() {
            let winners = high.field.winners();
            let prize = match winners.first().map(|winner| high.field.score_of(*winner).pins()) {
                None => {
                    self.undecided += high.amount;
                    continue;
                }
                Some(None) => format!("{}: returned, as nobody bowled", high.title),
                Some(Some(pins)) => format!("{}: {pins}{}", high.title, if winners.len() > 1 { ", tied" } else { "" }),
            };
            self.split(&winners, &prize, high.amount);
        }
    }

    fn settle_fifty_fifty(&mut self) {
        let amount = self.played_for();
        match self.night.winner.clone() {
            Some(name) => self.prizes.push(PotPrize {
                winner: Winner::Named(name),
                prize: "The 50/50's winning ticket".to_owned(),
                amount,
            }),
            None => self.carried_over = amount,
        }
    }

    fn settle_mystery_score(&mut self, entrants: &[BowlerId], scores: &NightScores) {
        let (terms, amount) = (self.night.terms, self.played_for());
        let games = |bowler: BowlerId| scores.numbers().map(move |number| scores.game(&terms, bowler, number));
        let Some(mystery) = self.night.mystery_score else { return self.carried_over = amount };
        if entrants.iter().flat_map(|bowler| games(*bowler)).any(|game| game == PotScore::NotIn) {
            return self.undecided = amount;
        }
        let has_bowled_it = |bowler: &BowlerId| games(*bowler).any(|game| game.pins() == Some(mystery));
        match &entrants.iter().copied().filter(has_bowled_it).collect::<Vec<_>>()[..] {
            [] => self.carried_over = amount,
            winners => self.split(winners, &format!("Mystery score: {mystery}"), amount),
        }
    }

    fn settle_brackets(&mut self, season: &Season, entrants: &[BowlerId], bought: &[u16], scores: &NightScores) {
        let PotNight { pot, week, terms, .. } = self.night;
        let drawn = season.brackets_of(pot, week);
        let can_never_be_drawn = scores.is_over && bracket_draw::most_brackets(bought) == 0;
        if drawn.is_empty() && !can_never_be_drawn {
            return self.undecided = self.takings;
        }
        for (bowler, bought) in entrants.iter().zip(bought) {
            let seated = drawn.iter().filter(|(_, seats)| seats.contains(bowler)).count();
            let unseated = usize::from(*bought).saturating_sub(seated);
            self.refunds.extend((unseated > 0).then_some((*bowler, unseated)));
        }
        for (number, seats) in drawn {
            let bracket = Bracket::played(number, seats, &terms, scores);
            if bracket.prizes.is_empty() {
                self.undecided += terms.winner_gets + terms.runner_up_gets;
            }
            self.prizes.extend(bracket.prizes.iter().map(|(bowler, finish, amount)| PotPrize {
                winner: Winner::Bowler(*bowler),
                prize: format!("Bracket {number}, {finish}"),
                amount: *amount,
            }));
            self.brackets.push(bracket);
        }
    }
}
