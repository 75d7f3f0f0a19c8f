//! Dues and prizes, to the cent.

use super::*;
use crate::tally::dues::Dues;

const FEES: &str = "fees.lineage = '9.75'\nfees.prize_fund = '10.75'\nfees.expenses = '0.50'\n";

/// In week 2 Ann is absent and Sue bowls for Al; B's second spot is always vacant.
fn charged(rules: &str, week: u16) -> String {
    let rows = "1,1,A,Ann,150,100,,junior; 1,1,A,Al,150,100; 1,2,B,Bo,150,100; 1,2,B,,,V; 2,1,A,Ann,150,A; 2,1,A,Sue,150,100,yes; 2,2,B,Bo,150,100; 2,2,B,,,V";
    let season = league(&format!("lineup = 2\nseason.weeks = 4\n{FEES}{rules}"), 1, "Sub,Class", rows);
    let accounts = Dues::through(&season, Week(week)).accounts;
    accounts
        .iter()
        .map(|(who, balance)| format!("{} {}", season.account_name(*who), balance.charged))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn every_lineup_spot_but_a_vacant_one_is_charged_unless_the_rules_say_otherwise() {
    assert_eq!(charged("", 2), "Ann 42.00, Al 21.00, Bo 42.00, Sue 21.00");
    assert_eq!(
        charged("fees.substituted_spot = 'regular'\nfees.absent_spot = 'nobody'", 2),
        "Ann 21.00, Al 42.00, Bo 42.00"
    );
    assert_eq!(
        charged("fees.vacant_spot = 'team'\nfees.absent_spot = 'team'", 2),
        "Ann 21.00, Al 21.00, Bo 42.00, Sue 21.00, A 21.00, B 42.00"
    );
}

#[test]
fn rates_one_off_fees_and_prepaid_weeks_fall_due_when_they_say() {
    assert_eq!(
        charged("fees.rates = [{ from_week = 2, expenses = '1.50' }, { absent = true, lineage = '0' }]", 2),
        "Ann 33.25, Al 21.00, Bo 43.00, Sue 22.00"
    );
    assert_eq!(charged("fees.rates = [{ class = 'juniors', prize_fund = '0' }]", 1), "Ann 10.25, Al 21.00, Bo 21.00");
    assert_eq!(
        charged("fees.one_off = [{ name = 'Card', week = 1, amount = '5', fund = 'expenses' }]", 1),
        "Ann 26.00, Al 26.00, Bo 26.00"
    );
    let prepaid = "fees.prepaid_weeks = 1\nfees.prepaid_by_week = 2";
    assert_eq!(charged(prepaid, 1), "Ann 21.00, Al 21.00, Bo 21.00");
    assert_eq!(charged(prepaid, 2), "Ann 63.00, Al 42.00, Bo 63.00, Sue 21.00");
}

/// A, B and C tie for first on one point; D has none. The fund is 4 × 10.75 + 57.01 = 100.01.
fn prizes(rules: &str) -> (Vec<(String, String)>, Cents) {
    let rows = "1,1,A,Ann,150,150; 1,3,B,Bo,150,150; 1,5,C,Cy,150,150; 1,7,D,Di,150,100";
    let mut season = league(&format!("lineup = 1\npoints.series = 0\nseason.weeks = 1\n{FEES}{rules}"), 1, "", rows);
    season.edit(|draft| draft.add_payment(PaymentKind::OtherIncome, Week(1), Cents(5701), "Raffle"));
    let payout = Tally::of(&season).payout(Week(1));
    (payout.envelopes.iter().map(|it| (it.won().to_string(), it.arrears().to_string())).collect(), payout.over_by)
}

#[test]
fn tied_teams_share_their_places_and_odd_cents_go_from_the_top() {
    let won = |rules: &str| prizes(rules).0.into_iter().map(|(won, _)| won).collect::<Vec<_>>();
    assert_eq!(won("prizes.places = ['50', '30', '15', '5.01']"), ["31.67", "31.67", "31.66", "5.01"]);
    assert_eq!(
        won("prizes.places = ['0', '0', '0', '10%']\nprizes.per_point = '20'"),
        ["30.01", "30.00", "30.00", "10.00"]
    );
}

#[test]
fn a_list_that_exceeds_the_fund_says_by_how_much_and_arrears_can_be_kept_back() {
    let (envelopes, over_by) = prizes("prizes.places = ['60', '60', '60', '20']\nprizes.net_arrears = true");
    assert_eq!(over_by, Cents(9999));
    assert_eq!(&envelopes[0], &("30.01".into(), "21.00".into()));
    assert_eq!(&envelopes[3], &("10.00".into(), "10.00".into()));
}

#[test]
fn a_balance_explains_itself() {
    let mut season = league(&format!("lineup = 1\n{FEES}"), 1, "", "1,1,A,Ann,,100; 2,1,A,Ann,,100; 3,1,A,Ann,150,A");
    let ann = Account::Bowler(season.bowler("Ann"));
    season.edit(|draft| draft.set_dues(ann, Week(1), Cents(3000)));
    let working = "Owes $33.00: $63.00 charged, $30.00 paid. Charged (absent): 1 × $21.00, in week 3. Charged (weekly fee): 2 × $21.00, in weeks 1–2. Paid: 1 × $30.00, in week 1.";
    assert_eq!(explained(&season, Figure::Balance(ann, Week(3))), working);
}

#[test]
fn rounded_prizes_still_add_up_to_the_fund() {
    let (envelopes, _) = prizes("prizes.places = ['50', '30', '15', '5.01']\nprizes.round_to = '5'");
    let won: Vec<String> = envelopes.into_iter().map(|(won, _)| won).collect();
    assert_eq!(won, ["35.01", "30.00", "30.00", "5.00"]);
}

/// A wins the whole fund of $80. Ann has paid for both weeks, and Al for one.
fn split(rules: &str) -> (Season, crate::tally::payout::PrizeEnvelope) {
    let week = |week: u16| {
        format!("{week},1,A,Ann,150,150; {week},1,A,Al,150,150; {week},2,B,Bo,150,100; {week},2,B,Bea,150,100")
    };
    let rules = format!("lineup = 2\nseason.weeks = 2\nfees.prize_fund = '10'\nprizes.round_to = '1'\n{rules}");
    let mut season = league(&rules, 1, "", &format!("{}; {}", week(1), week(2)));
    season.edit(|draft| {
        draft.set_dues(Account::Bowler(draft.bowler("Ann")), Week(1), Cents(2000))?;
        draft.set_dues(Account::Bowler(draft.bowler("Al")), Week(1), Cents(1000))
    });
    let envelope = Tally::of(&season).payout(Week(2)).envelopes.remove(0);
    (season, envelope)
}

#[test]
fn a_teams_money_is_split_equally_or_by_weeks_paid_and_a_debt_comes_out_of_the_debtors_share() {
    assert_eq!(split("").1.packets(), [Cents(8000)]);
    assert_eq!(split("prizes.split = 'equally'").1.packets(), [Cents(4000), Cents(4000)]);
    assert_eq!(split("prizes.split = 'weeks-paid'").1.packets(), [Cents(5400), Cents(2600)]);
    let (season, envelope) = split("prizes.split = 'equally'\nprizes.net_arrears = true");
    assert_eq!(envelope.packets(), [Cents(4000), Cents(3000)]);
    assert_eq!(envelope.withheld, [(Account::Bowler(season.bowler("Al")), Cents(1000))]);
}

#[test]
fn bills_are_counted_for_each_envelope_apart() {
    let bills = crate::tally::payout::Bills::to_pay(&split("").0, [Cents(5400), Cents(2647), Cents(2600)]);
    let counts: Vec<(i64, i64)> = bills.counts.iter().map(|(bill, count)| (bill.0 / 100, *count)).collect();
    assert_eq!(counts, [(100, 0), (50, 1), (20, 2), (10, 0), (5, 2), (1, 6)]);
    assert_eq!(bills.coins, Cents(47));
}

#[test]
fn the_guess_at_the_money_so_far_has_the_weeks_that_were_paid_in_advance() {
    let rules = "lineup = 1\nseason.weeks = 10\nfees = { prize_fund = '10', prepaid_weeks = 2, prepaid_by_week = 3 }";
    let season = planned(rules, 2).0;
    let guess = |week| crate::tally::account::likely_money_so_far(&season, Week(week)).prize_fund;
    assert_eq!([guess(2), guess(3)], [Cents(2 * 2 * 1000), Cents(2 * 5 * 1000)]);
}
