//! One bowler's account when things go wrong, and what that does to the prizes.

use super::*;
use crate::jobs::next_season;
use crate::report::{Format, Kind, Subject};
use crate::tally::account::LeagueAccount;
use crate::tally::bank::Register;
use crate::tally::cash::{NightCash, OnHand, overdraft};
use crate::tally::dues::Dues;
use crate::tally::payout::{PrizesPaid, Shortage, class_warning};
use proptest::prelude::*;

/// Ann beats Bob on both nights, at $20 a night for the prize fund. She has paid, and he as `payments` say.
fn two_nights(rules: &str, payments: &str) -> Season {
    let all = "lineup = 1\nseason.weeks = 2\nhandicap.method = 'none'\nfees.prize_fund = '20'\nprizes.places = ['75%', '25%']";
    let rows = "1,1,A,Ann,150,150,women; 1,2,B,Bob,150,100; 2,1,A,Ann,150,150; 2,2,B,Bob,150,100";
    let mut season = league(&format!("{all}\n{rules}"), 1, "Class", rows);
    let sheet = format!("Week,Kind,Bowler,Amount,Check Number,Note\n1,dues,Ann,40\n{}", payments.replace("; ", "\n"));
    assert_eq!(import(&mut season, sheet).1.bad_rows, []);
    season
}

fn bob(season: &Season) -> Account {
    Account::Bowler(season.bowler("Bob"))
}

fn short(season: &Season) -> i64 {
    Shortage::of(season, &Tally::of(season).payout(Week(2)), Week(2)).total().0
}

fn paper(season: &Season, kind: Kind) -> String {
    let document = kind.build(Subject::of(&Tally::of(season), Week(2))).unwrap();
    String::from_utf8(Format::Text.render(&document).unwrap().bytes).unwrap()
}

#[test]
fn a_returned_check_is_owed_again_and_leaves_its_night_as_it_was_closed() {
    let mut season = two_nights("", "1,dues,Bob,40,1043");
    season.edit(|draft| draft.close_night(Week(1), Cents(4000), Cents(4000), Cents(4000)));
    let (night, bob) = (NightCash::of(&season, Week(1)), bob(&season));
    season.edit(|draft| draft.return_check(&draft.returnable_checks(bob, Week(2))[0], Week(2)));
    assert_eq!(NightCash::of(&season, Week(1)), night);
    assert_eq!(Register::through(&season, Week(2)).balance(), Cents(4000));
    assert_eq!(Dues::through(&season, Week(2)).owed_by(bob), Cents(4000));
    assert_eq!(season.returnable_checks(bob, Week(2)), Vec::<Vec<Payment>>::new(), "it cannot come back twice");
}

#[test]
fn a_check_for_a_whole_team_comes_back_whole() {
    let rows = "1,1,A,Ann,150,150; 1,1,A,Al,150,150; 1,2,B,Bob,150,100; 1,2,B,Bea,150,100";
    let mut season = league("lineup = 2\nfees.prize_fund = '20'", 1, "", rows);
    import(&mut season, "Week,Bowler,Amount,Check Number\n1,Ann,20,7\n1,Bob,20,7\n1,Bea,20,7");
    let check = season.returnable_checks(bob(&season), Week(1)).remove(0);
    assert_eq!(check.iter().map(|part| season.bowler_name(part.bowler.unwrap())).collect::<Vec<_>>(), ["Bob", "Bea"]);
}

#[test]
fn a_charge_goes_to_expenses_a_write_off_to_the_prize_fund_and_each_is_on_the_papers() {
    let season = two_nights(
        "",
        "1,dues,Bob,40,1043; 2,Returned check,Bob,40,1043; 2,charge,Bob,12,,Guest; 2,charge,Bob,-2; 2,WRITEOFF,Bob,15",
    );
    let account = LeagueAccount::through(&season, Week(2));
    let figures = [account.dues_owed, account.left_for_expenses(), account.prize_fund(), account.funds_held()];
    assert_eq!(figures.map(|cents| cents.0), [3500, 1000, 6500, 4000]);
    assert_eq!(OnHand::after(&season, Week(2)).cash.total(), Cents(4000));
    for kind in [Kind::Statements, Kind::Bank, Kind::YearEnd] {
        let paper = paper(&season, kind);
        for line in ["Returned check 1043", "Charge · Guest", "Credit", "Written off"] {
            assert!(paper.contains(line), "{line} is not in\n{paper}");
        }
    }
}

#[test]
fn the_league_is_short_until_a_debt_is_collected_kept_back_or_written_off() {
    assert_eq!(short(&two_nights("", "1,dues,Bob,20")), 2000);
    assert!(paper(&two_nights("", "1,dues,Bob,20"), Kind::Prizes).contains("$20.00 is still owed, by Bob"));
    assert_eq!(short(&two_nights("", "1,dues,Bob,20; 2,dues,Bob,20")), 0);
    assert_eq!(short(&two_nights("", "1,dues,Bob,20; 2,write-off,Bob,20")), 0);
    assert_eq!(short(&two_nights("prizes.net_arrears = true", "1,dues,Bob,20")), 0);
    assert_eq!(short(&two_nights("prizes.net_arrears = true", "1,dues,Bob,5")), 1500, "his prize is only $20");
}

#[test]
fn a_debt_kept_back_is_owed_until_the_prizes_are_paid_and_no_longer() {
    let owed = |rules: &str, payments: &str, week: u16| {
        let season = two_nights(rules, payments);
        Tally::of(&season).dues(Week(week)).owed_by(bob(&season)).0
    };
    const KEPT_BACK: &str = "prizes.net_arrears = true";
    assert_eq!(owed(KEPT_BACK, "1,dues,Bob,25", 2), 1500);
    assert_eq!(owed(KEPT_BACK, "1,dues,Bob,25; 2,prizes,,65", 2), 0);
    assert_eq!(owed(KEPT_BACK, "1,dues,Bob,5; 2,prizes,,45", 2), 1500, "his prize is only $20");
    assert_eq!(owed(KEPT_BACK, "1,dues,Bob,5; 2,prizes,,45", 1), 1500, "as it stood after week 1");
    assert_eq!(owed("", "1,dues,Bob,25; 2,prizes,,65", 2), 1500);

    let season = two_nights(KEPT_BACK, "1,dues,Bob,25; 2,prizes,,65");
    assert!(paper(&season, Kind::Statements).contains("Nobody is behind."));
    for kind in [Kind::Dues, Kind::Payments] {
        assert!(paper(&season, kind).contains("$15.00 was kept back from prizes"));
    }
    let statement = paper(&two_nights(KEPT_BACK, "1,dues,Bob,5; 2,prizes,,45"), Kind::Statements);
    assert!(statement.contains("You owe $15.00") && statement.contains("Kept back from a prize"), "{statement}");
}

#[test]
fn a_write_off_after_the_prizes_were_paid_does_not_hide_the_shortage() {
    let season = two_nights("", "1,dues,Bob,20; 2,prizes,,80; 2,write-off,Bob,20");
    assert_eq!(short(&season), 2000);
    assert_eq!(PrizesPaid::of(&season, &Tally::of(&season).payout(Week(2))), PrizesPaid::InFull(Cents(8000)));
    assert_eq!(Tally::of(&season).money_doubts(), ["$20.00 more in cash has gone out than came in."]);
}

#[test]
fn a_promise_is_in_the_forecast_once_and_short_until_it_comes() {
    let mut season = two_nights("", "1,dues,Bob,40; 1,promised,,100,,The Garage");
    let funds = |season: &Season| {
        let account = LeagueAccount::through(season, Week(2));
        (account.prize_fund().0, account.prize_fund_at_the_end().0, short(season))
    };
    assert_eq!(funds(&season), (8000, 18000, 10000));
    let promise = season.promises().next().unwrap().id;
    season.edit(|draft| draft.receive_promised(promise, Week(2), Cents(6000).into(), ""));
    assert_eq!(funds(&season), (14000, 18000, 4000));
}

#[test]
fn the_weeks_dues_are_never_more_than_its_fee() {
    let due = |payments: &str| {
        let season = two_nights("", payments);
        Dues::through(&season, Week(2)).still_due(&Dues::through(&season, Week(1)), bob(&season)).0
    };
    assert_eq!(due("1,dues,Bob,20; 2,dues,Bob,-20"), 2000);
    assert_eq!(due("1,dues,Bob,20; 2,dues,Bob,-20; 2,dues,Bob,20"), 0);
    assert_eq!(due("1,dues,Bob,20,7; 2,returned-check,Bob,20,7; 2,charge,Bob,12"), 2000);
    assert_eq!(due("1,dues,Bob,35"), 500);
}

#[test]
fn an_overdraft_is_found_in_whatever_week_it_falls() {
    let before = two_nights("", "2,expense,,30");
    let after_spending = |cents: i64| {
        let mut after = before.clone();
        after.edit(|draft| draft.add_payment(PaymentKind::Expense, Week(1), Cents(cents), ""));
        overdraft(&before, &after)
    };
    assert_eq!(after_spending(1000), None);
    assert_eq!(after_spending(1500).unwrap(), "In week 2 that would take the cash on hand from $10.00 to −$5.00.");
}

#[test]
fn a_bowler_with_no_class_wins_no_prize_and_is_named() {
    let season = two_nights("prizes.highs = { scratch-game = ['8'] }", "");
    let prizes = Tally::of(&season).payout(Week(2)).envelopes.into_iter().flat_map(|envelope| envelope.prizes);
    assert_eq!(prizes.filter_map(|won| won.who.bowler()).collect::<Vec<_>>(), [season.bowler("Ann")]);
    assert!(class_warning(&season).unwrap().contains("for Bob,"));
}

fn season_after(last: &Season) -> Season {
    let mut next = next_season::begin(last, "Next".parse().unwrap(), "2027-09-07".parse().unwrap(), &[]).unwrap().0;
    next.edit(|draft| next_season::carry_over(draft, last).map(|()| "Carried over".to_owned()));
    next
}

#[test]
fn only_last_seasons_debts_are_owed_before_a_ball_is_thrown() {
    let owed = |last: Season| {
        let next = season_after(&last);
        Dues::through(&next, next.dues_week(Week(1))).owed().0
    };
    assert_eq!(owed(two_nights("", "1,dues,Bob,25; 2,prizes,,65")), 1500);
    assert_eq!(owed(two_nights("prizes.net_arrears = true", "1,dues,Bob,25; 2,prizes,,65")), 0, "it was kept back");
}

#[test]
fn what_was_carried_over_imports_back_the_same() {
    let (next, folder) = (season_after(&two_nights("", "1,dues,Bob,25; 2,prizes,,60")), tempfile::tempdir().unwrap());
    let file = crate::jobs::export::export(&next, &folder.path().join("next.csv"), None).unwrap().remove(0);
    let mut copy = begun(&next.rules().to_toml()).0;
    assert_eq!(read_into(&mut copy, &file, &Default::default()).1.bad_rows, []);
    let opening = LeagueAccount::through(&copy, Week(0));
    assert_eq!((opening.funds_held(), opening.dues_owed), (Cents(500), Cents(1500)));
    assert_eq!(opening, LeagueAccount::through(&next, Week(0)));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn each_entry_counts_once_and_the_next_season_starts_with_what_was_held(seed: u64) {
        let season = RandomLeague::eventful(seed).0.season;
        let last = season.last_week();
        let (account, dues) = (LeagueAccount::through(&season, last), Dues::through(&season, last));
        let entered: Cents = season.payments_through(last).map(Payment::added_to_debt).sum();
        prop_assert_eq!(dues.charged().total() + entered, account.dues_outstanding());
        let moved: Cents = season.payments_through(last).map(Payment::taken_in).sum();
        let otherwise = account.brought_forward.total() + account.from_pots.total() + account.over_or_short;
        prop_assert_eq!(moved + otherwise, account.funds_held());

        let next = season_after(&season);
        let opening = LeagueAccount::through(&next, Week(0));
        prop_assert_eq!(Register::through(&next, Week(0)).balance(), account.funds_held());
        let spoken_for = opening.prize_fund() + opening.owed_to_center() + opening.left_for_expenses();
        prop_assert_eq!(spoken_for - opening.dues_outstanding(), account.funds_held());
    }
}
