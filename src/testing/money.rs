//! A random treasurer: dues paid every way, accounts that go wrong, side pots of every kind, and nights closed or left open.

use super::RandomLeague;
use crate::league::rules::{Fund, PrizeProposal};
use crate::league::*;
use crate::tally::bank::Register;
use crate::tally::cash::left_to_deposit;
use crate::tally::dues::Dues;
use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use strum::VariantArray;

impl RandomLeague {
    pub fn keep_money(&mut self) -> Change {
        let rng = &mut self.rng;
        self.season.edit(|draft| {
            for kind in PotKind::VARIANTS.iter().copied() {
                if kind != PotKind::Brackets || draft.rules().games >= ROUNDS {
                    draft.new_pot(kind.to_string().parse()?, any_terms(kind, rng))?;
                }
            }
            for week in draft.money_kept_from().through(draft.last_week()) {
                take_and_spend(draft, week, rng)?;
                let_things_go_wrong(draft, week, rng)?;
                run_pots(draft, week, rng)?;
                go_to_the_bank(draft, week, rng)?;
            }
            draft.add_promise("A sponsor", Cents(rng.random_range(1..9000)))?;
            let proposal = PrizeProposal { name: "Plan B".to_owned(), ..draft.rules().prizes.in_force() };
            draft.add_proposal(proposal)?;
            Ok("Kept the money".to_owned())
        })
    }
}

fn any_terms(kind: PotKind, rng: &mut ChaCha8Rng) -> PotTerms {
    let usual = PotTerms::usual(kind);
    PotTerms {
        fee: usual.fee + Cents(rng.random_range(0..50)),
        with_handicap: usual.with_handicap && rng.random(),
        by_class: kind.is_for_high_scores() && rng.random(),
        percent_kept: if kind == PotKind::Brackets { 0 } else { rng.random_range(0..60) },
        kept_for: *[None, Some(Fund::Prizes), Some(Fund::Expenses)].choose(rng).unwrap(),
        winner_gets: if kind == PotKind::Brackets { Cents(2501) } else { Cents::ZERO },
        ..usual
    }
}

fn any_way(cents: i64, rng: &mut ChaCha8Rng) -> Paid {
    let method = *Method::VARIANTS.choose(rng).unwrap();
    let check_number = (method == Method::Check).then(|| rng.random_range(100..999).to_string().parse().unwrap());
    Paid { amount: Cents(cents), method, check_number }
}

fn take_and_spend(draft: &mut Draft<'_>, week: Week, rng: &mut ChaCha8Rng) -> Result<(), Refusal> {
    for account in Dues::through(draft, week).accounts.into_keys() {
        draft.add_dues(account, week, any_way(rng.random_range(-300..4000), rng))?;
    }
    use PaymentKind::{Expense, Interest, OtherIncome, Prizes, ToCenter};
    for kind in [ToCenter, Expense, OtherIncome, Interest, Prizes] {
        if rng.random() {
            draft.add_payment(kind, week, any_way(rng.random_range(-100..900) | 1, rng), "")?;
        }
    }
    Ok(())
}

fn let_things_go_wrong(draft: &mut Draft<'_>, week: Week, rng: &mut ChaCha8Rng) -> Result<(), Refusal> {
    for (account, balance) in Dues::through(draft, week).accounts {
        let either_way = Cents(rng.random_range(-500..1500) | 1);
        match (rng.random_range(0..16), draft.returnable_checks(account, week).first()) {
            (0 | 1, Some(check)) => draft.return_check(check, week),
            (2, _) => draft.add_to_account(PaymentKind::Charge, account, week, either_way, "A fine"),
            (3, _) => draft.add_to_account(PaymentKind::CarriedOver, account, week, either_way, ""),
            (4, _) if balance.owed() > Cents::ZERO => {
                draft.add_to_account(PaymentKind::WriteOff, account, week, balance.owed(), "")
            }
            _ => continue,
        }?;
    }
    Ok(())
}

fn run_pots(draft: &mut Draft<'_>, week: Week, rng: &mut ChaCha8Rng) -> Result<(), Refusal> {
    for Pot { id: pot, terms, .. } in draft.pots.values().cloned().collect::<Vec<_>>() {
        for bowler in draft.members.keys().copied().collect::<Vec<_>>() {
            let entries = rng.random_range(0..=4).min(terms.kind.most_entries());
            draft.enter_pot(pot, week, bowler, entries)?;
        }
        match terms.kind {
            PotKind::Brackets if draft.entries_in(pot, week).count() >= SEATS => {
                draft.draw_brackets(pot, week, rng.random())
            }
            PotKind::MysteryScore => draft.set_mystery_score(pot, week, Some(5 * rng.random_range(24..=38))),
            PotKind::FiftyFifty => {
                let winner = rng.random::<bool>().then(|| "A guest".parse().unwrap());
                draft.set_fifty_fifty(pot, week, Cents(rng.random_range(0..999)), winner)
            }
            _ => continue,
        }?;
    }
    Ok(())
}

fn go_to_the_bank(draft: &mut Draft<'_>, week: Week, rng: &mut ChaCha8Rng) -> Result<(), Refusal> {
    let (cash, checks) = left_to_deposit(draft, week);
    match rng.random_range(0..4) {
        0 => draft.add_deposit(week, Cents(-500), Cents::ZERO, "Change"),
        1 => return Ok(()),
        _ => draft.close_night(week, Cents(rng.random_range(0..9000)), cash.or_nothing(), checks),
    }?;
    if rng.random() {
        let register = Register::through(draft, week);
        draft.enter_statement(week, "2026-10-31".parse().unwrap(), register.balance())?;
        for line in register.lines.iter().filter(|line| line.cleared.is_none()) {
            draft.tick_off(line.item, Some(week))?;
        }
    }
    Ok(())
}
