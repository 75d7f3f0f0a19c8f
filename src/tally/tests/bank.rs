//! From the envelopes to the bank.

use super::*;
use crate::tally::account::LeagueAccount;
use crate::tally::bank::Register;
use crate::tally::cash::{NightCash, OnHand, checks_by_deposit};
use proptest::prelude::*;

fn by(method: Method, cents: i64) -> Paid {
    Paid { amount: Cents(cents), method, check_number: (method == Method::Check).then(|| "1043".parse().unwrap()) }
}

/// $40 in cash, a $20 check and $20 electronically. The center gets $25 in cash, and stamps take a $3 check.
fn night() -> Season {
    let rows = "1,1,A,Ann,150,100; 1,1,A,Al,150,100; 1,2,B,Bo,150,100; 1,2,B,Bea,150,100";
    let mut season = league("lineup = 2\nseason.weeks = 4\nfees.lineage = '12'\nfees.prize_fund = '8'", 1, "", rows);
    season.edit(|draft| {
        for (name, method) in
            [("Ann", Method::Cash), ("Al", Method::Cash), ("Bo", Method::Check), ("Bea", Method::Electronic)]
        {
            draft.add_dues(Account::Bowler(draft.bowler(name)), Week(1), by(method, 2000))?;
        }
        draft.add_payment(PaymentKind::ToCenter, Week(1), Cents(2500), "")?;
        draft.add_payment(PaymentKind::Expense, Week(1), by(Method::Check, 300), "Stamps")
    });
    season
}

#[test]
fn a_night_that_is_counted_short_says_so_and_the_funds_are_less_by_that_much() {
    let mut season = night();
    assert_eq!(NightCash::of(&season, Week(1)).taken_in(), Cents(8000));
    season.edit(|draft| draft.close_night(Week(1), Cents(3900), Cents(1000), Cents(2000)));
    assert_eq!(NightCash::of(&season, Week(1)).over_or_short(), Some(Cents(-100)));
    assert_eq!(OnHand::after(&season, Week(1)).total(), Cents(400));
    let balances: Vec<i64> = Register::through(&season, Week(1)).lines.iter().map(|line| line.balance.0).collect();
    assert_eq!(balances, [3000, 5000, 4700]);
    assert_eq!(LeagueAccount::through(&season, Week(1)).funds_held(), Cents(5100));
    assert_eq!(checks_by_deposit(&season)[0].1[0].bowler, Some(season.bowler("Bo")));
    assert!(season.change(|draft| draft.close_night(Week(1), Cents(1), Cents(1), Cents(0))).is_err());
}

#[test]
fn a_statement_agrees_once_each_line_on_it_is_ticked() {
    let mut season = night();
    season.edit(|draft| {
        draft.close_night(Week(1), Cents(4000), Cents(1500), Cents(2000))?;
        draft.enter_statement(Week(2), "2026-09-30".parse().unwrap(), Cents(5500))
    });
    let difference = |season: &Season| Register::through(season, Week(2)).difference(&season.bank_statements[&Week(2)]);
    assert_eq!(difference(&season), Cents(5500));
    for line in Register::through(&season, Week(2)).lines.iter().filter(|line| line.amount > Cents::ZERO) {
        season.edit(|draft| draft.tick_off(line.item, Some(Week(2))));
    }
    assert_eq!(difference(&season), Cents::ZERO, "the check for stamps is outstanding");
    assert!(season.change(|draft| draft.reopen_night(Week(1))).unwrap_err().cause.contains("ticked off"));
}

#[test]
fn one_bowlers_credit_is_not_set_against_anothers_debt() {
    let mut season = night();
    season.edit(|draft| {
        draft.set_dues(Account::Bowler(draft.bowler("Ann")), Week(1), Cents(9800))?;
        draft.set_dues(Account::Bowler(draft.bowler("Al")), Week(1), Cents(500))
    });
    let account = LeagueAccount::through(&season, Week(1));
    assert_eq!((account.dues_owed, account.paid_ahead), (Cents(1500), Cents(7800)));
}

#[test]
fn the_forecast_charges_a_bye_only_if_the_rules_make_it_bowl() {
    let forecast = |rules: &str| {
        let season = planned(&format!("lineup = 4\nseason.weeks = 32\nfees.prize_fund = '8'\n{rules}"), 7).0;
        LeagueAccount::through(&season, Week(1)).prize_fund_at_the_end()
    };
    for rounds in ["", "season.position_rounds = [16, 32]"] {
        assert_eq!(forecast(&format!("unopposed.method = 'earn'\n{rounds}")), Cents(7 * 4 * 32 * 800));
        assert_eq!(forecast(&format!("unopposed.method = 'award'\n{rounds}")), Cents(6 * 4 * 32 * 800));
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn cash_on_hand_and_the_bank_are_always_the_funds_held(seed: u64) {
        let season = RandomLeague::eventful(seed).0.season;
        for week in Week::FIRST.through(season.last_week()) {
            let account = LeagueAccount::through(&season, week);
            prop_assert_eq!(OnHand::after(&season, week).total() + Register::through(&season, week).balance(), account.funds_held());
            let spoken_for = account.prize_fund() - account.prizes_paid + account.owed_to_center() + account.left_for_expenses();
            prop_assert_eq!(spoken_for - account.dues_owed + account.paid_ahead, account.funds_held());
        }
    }
}

#[test]
fn a_payment_that_has_been_ticked_off_is_not_typed_over() {
    let mut season = night();
    let bea = Account::Bowler(season.bowler("Bea"));
    season.payments.values_mut().filter(|it| it.account() == Some(bea)).for_each(|it| it.cleared = Some(Week(1)));
    let refusal = season.change(|draft| draft.set_dues_paid(bea, Week(1), vec![by(Method::Electronic, 2500)]));
    assert!(refusal.unwrap_err().cause.contains("ticked off"));
}
