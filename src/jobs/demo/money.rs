//! The demo league's money: its dues and side pots, each night's closing, and the bank's statements.

use crate::league::{BowlerId, Cents, Draft, Method, Paid, PaymentKind, Pot, PotKind, PotTerms, Refusal, SEATS, Week};
use crate::tally::Tally;
use crate::tally::account::lineage_due;
use crate::tally::bank::Register;
use crate::tally::cash::{NightCash, left_to_deposit};
use crate::tally::dues::Dues;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const WEEKS_A_STATEMENT: u16 = 4;

pub(super) fn keep(draft: &mut Draft<'_>, bowled: Week, seed: u64) -> Result<(), Refusal> {
    if draft.rules().fees.is_none() {
        return Ok(());
    }
    if draft.pots.is_empty() {
        for kind in
            [PotKind::Brackets, PotKind::HighGame, PotKind::HighSeries, PotKind::MysteryScore, PotKind::FiftyFifty]
        {
            let terms = PotTerms { by_class: kind == PotKind::HighSeries, ..PotTerms::usual(kind) };
            draft.new_pot(kind.to_string().parse()?, terms)?;
        }
    }
    let mut treasurer = Treasurer { rng: ChaCha8Rng::seed_from_u64(seed), next_check: 101 };
    treasurer.collect_dues(draft, bowled)?;
    for week in Week::FIRST.through(bowled) {
        treasurer.run_pots(draft, week)?;
        treasurer.close(draft, week)?;
        if week.0.is_multiple_of(WEEKS_A_STATEMENT) {
            treasurer.read_statement(draft, week)?;
        }
    }
    for result in Tally::of(draft).pots(Week::FIRST..=bowled) {
        draft.note_paid_out(result.night.pot, result.night.week, Some(&result.due_to_bowlers()))?;
    }
    Ok(())
}

struct Treasurer {
    rng: ChaCha8Rng,
    next_check: u32,
}

impl Treasurer {
    /// Nearly everyone pays on the night, mostly in cash. A few are behind with the last weeks, and one is ahead.
    fn collect_dues(&mut self, draft: &mut Draft<'_>, bowled: Week) -> Result<(), Refusal> {
        let (dues, is_over) = (Dues::through(draft, bowled), bowled == draft.last_week());
        for charge in &dues.charges {
            if charge.week.0 + 2 > bowled.0 && !is_over && self.rng.random_ratio(1, 15) {
                continue;
            }
            let (method, check_number) = match self.rng.random_range(0..40) {
                0 => (Method::Electronic, None),
                1..=3 => (Method::Check, Some(self.rng.random_range(1000..4000).to_string().parse()?)),
                _ => (Method::Cash, None),
            };
            draft.add_dues(charge.account, charge.week, Paid { amount: charge.fee.total(), method, check_number })?;
        }
        if !is_over && let Some(charge) = dues.charges.last() {
            draft.add_dues(charge.account, charge.week, charge.fee.total().times(3).into())?;
        }
        Ok(())
    }

    /// Each bowler has their habits, and keeps to them on most nights.
    fn run_pots(&mut self, draft: &mut Draft<'_>, week: Week) -> Result<(), Refusal> {
        const MOST_PLAYERS: usize = 200;
        let Some(session) = draft.session_of(week).map(|night| night.id) else { return Ok(()) };
        let first_games = draft.games_in(session).filter(|game| game.at.number == 1 && game.outcome.is_bowled());
        let present: Vec<BowlerId> = first_games.filter_map(|game| game.bowler).take(MOST_PLAYERS).collect();
        for Pot { id: pot, terms, .. } in draft.pots.values().cloned().collect::<Vec<_>>() {
            if terms.kind == PotKind::FiftyFifty {
                let winner = present.choose(&mut self.rng).and_then(|bowler| draft.bowlers.get(bowler));
                let winner = winner.map(|bowler| bowler.name.clone());
                draft.set_fifty_fifty(pot, week, terms.fee.times(self.rng.random_range(30..=70)), winner)?;
                continue;
            }
            for bowler in &present {
                let mut habit = ChaCha8Rng::seed_from_u64((bowler.0 * 31 + terms.kind as i64) as u64);
                if habit.random_ratio(1, 2) && self.rng.random_ratio(9, 10) {
                    draft.enter_pot(pot, week, *bowler, habit.random_range(1..=terms.kind.most_entries().min(5)))?;
                }
            }
            if terms.kind == PotKind::MysteryScore {
                draft.set_mystery_score(pot, week, Some(self.rng.random_range(110..=240)))?;
            } else if terms.kind == PotKind::Brackets && draft.entries_in(pot, week).count() >= SEATS {
                draft.draw_brackets(pot, week, self.rng.random())?;
            }
        }
        Ok(())
    }

    /// The center is paid by check, and now and then the cash is a little out.
    fn close(&mut self, draft: &mut Draft<'_>, week: Week) -> Result<(), Refusal> {
        let check_number = Some(self.next_check.to_string().parse()?);
        self.next_check += 1;
        let lineage = Paid { amount: lineage_due(draft, week), method: Method::Check, check_number };
        if !lineage.amount.is_zero() {
            draft.add_payment(PaymentKind::ToCenter, week, lineage, "Lineage")?;
        }
        if week == Week(2) {
            draft.add_payment(PaymentKind::Expense, week, Cents(1849), "Envelopes and printing")?;
        }
        let slip = Cents(*[0, 0, 0, 0, 0, -500, 100].choose(&mut self.rng).unwrap_or(&0));
        let recorded = NightCash::of(draft, week).recorded().total();
        let counted = (recorded + slip).or_nothing();
        let (cash, checks) = left_to_deposit(draft, week);
        draft.close_night(week, counted, (cash + counted - recorded).or_nothing(), checks).map(drop)
    }

    /// It lists everything up to the week before.
    fn read_statement(&mut self, draft: &mut Draft<'_>, week: Week) -> Result<(), Refusal> {
        let Some(date) = draft.session_of(week).and_then(|night| night.date?.pred_opt()) else { return Ok(()) };
        let interest = Paid { method: Method::Electronic, ..Cents(self.rng.random_range(11..=60)).into() };
        draft.add_payment(PaymentKind::Interest, week.previous(), interest, "")?;
        let register = Register::through(draft, week.previous());
        draft.enter_statement(week, date, register.balance())?;
        for line in register.lines.iter().filter(|line| line.cleared.is_none()) {
            draft.tick_off(line.item, Some(week))?;
        }
        Ok(())
    }
}
