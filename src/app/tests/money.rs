//! The treasurer's night and the side pots, in the window.

use super::user::*;
use crate::league::*;
use crate::tally::bank::Register;
use crate::testing::*;
use egui::{Key, Modifiers};

const FEES: &str = "lineup = 4\nfees.lineage = '12'\nfees.prize_fund = '8'";

#[test]
fn a_night_goes_from_the_envelopes_to_a_ticked_deposit() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    assert!(!user.points("Money").sees("Side pots"));
    user.types("c1043").presses(Modifiers::NONE, Key::Enter).types("20e").presses(Modifiers::NONE, Key::Enter);
    user.types("pp").points("Next: count the cash").fills("Cash counted", "$119");
    assert!(user.sees("The cash is $1.00 short."));
    user.points("Close and deposit");
    // The center's $96 came out of the cash, which left $23 to go with the check.
    let deposit = user.season().closing_of(Week(1)).unwrap();
    assert_eq!((deposit.cash, deposit.checks), (Cents(2300), Cents(2000)));

    user.points("Bank").points("A statement…").fills("Closing balance", "43").points("Save");
    assert!(user.points("Week 1, Deposit, $43.00").sees("The ticked lines agree"));
    assert_eq!(Register::through(user.season(), Week(1)).balance(), Cents(6300));
}

#[test]
fn bowlers_sign_up_with_a_key_each_and_next_week_starts_from_that() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Rules").points("Side pots").points("Brackets…").points("Add");
    user.points("Money").points("Side pots");
    for entries in ["3", "2", "2", "2", "2", "2", "2", "2"] {
        user.types(entries).presses(Modifiers::NONE, Key::Enter);
    }
    user.points("Next: draw the brackets");
    user.points("Draw the brackets…").points("Draw");
    assert!(user.sees("2 brackets. Entries to refund: T1 B1 (1)."));

    user.points("Sign-up").presses(Modifiers::COMMAND, Key::PageDown).presses(Modifiers::NONE, Key::Home).types("nl");
    let (season, pot) = (user.season(), *user.season().pots.keys().next().unwrap());
    assert_eq!(season.entries_in(pot, Week(2)).count(), 7);
}

#[test]
fn the_account_and_who_is_behind_are_through_the_same_week() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Money").types("pp").presses(Modifiers::COMMAND, Key::PageDown);
    assert!(user.points("Who is behind").sees("Nobody is behind"));
    assert!(user.points("Account").sees("Through week 1."));
    user.points("Envelopes").types("p");
    assert!(user.points("Who is behind").sees("Through week 2."));
    assert!(user.points("Account").sees("Through week 2."));
}

#[test]
fn a_form_over_the_nights_closing_keeps_its_own_keys_and_outlasts_a_stray_click() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Money").types("pp").points("Next: count the cash").fills("Cash counted", "160");
    user.points("An expense…").fills("Amount", "5").points_at("Standings").presses(Modifiers::COMMAND, Key::Enter);
    let expenses = user.season().payments.values().filter(|payment| payment.kind == PaymentKind::Expense);
    assert_eq!(expenses.map(|payment| payment.amount).collect::<Vec<_>>(), [Cents(500)]);
    assert_eq!(user.season().closing_of(Week(1)), None);
}

#[test]
fn a_pasted_check_number_joins_the_amount_that_was_typed() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Money")
        .types("20c")
        .sends([egui::Event::Paste("1043".to_owned())])
        .presses(Modifiers::NONE, Key::Enter);
    let paid: Vec<Paid> = user.season().payments.values().map(Payment::paid).collect();
    assert_eq!(user.season().paid_in_words(&paid), "$20.00 by check 1043");
}

#[test]
fn twelve_entries_go_to_one_bowler() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Rules").points("Side pots").points("Brackets…").points("Add");
    user.points("Money").points("Side pots").types("12").presses(Modifiers::NONE, Key::Enter).types("3").points("Bank");
    let (season, pot) = (user.season(), *user.season().pots.keys().next().unwrap());
    assert_eq!(season.entries_in(pot, Week(1)).map(|entry| entry.entries).collect::<Vec<_>>(), [12, 3]);
}

#[test]
fn a_check_comes_back_from_its_bowlers_row_with_the_banks_fee() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    let mut user = User::opens(Some(file));
    user.points("Money").points("By check…").fills("Check number", "1043").points("Save");
    user.points("More for T1 B1").points_at("Returned check…").fills("The bank's fee", "12").points("Save");
    let entries: Vec<_> = user.season().payments.values().map(|it| format!("{} {}", it.what(), it.amount)).collect();
    assert_eq!(entries, ["Dues 20.00", "Returned check 1043 20.00", "Expense 12.00", "Charge 12.00"]);
}

#[test]
fn prizes_beyond_what_is_held_are_warned_of_asked_about_and_paid_once() {
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,2,B,Bob,100";
    let (_folder, file) =
        book(&season_and_change("lineup = 1\ngames = 1\nseason.weeks = 1\nfees.prize_fund = '20'", sheet).1);
    let mut user = User::opens(Some(file));
    assert!(user.points("Money").types("p").points("Prizes").sees("The league is $20.00 short"));
    assert!(user.points("Record the prizes as paid…").points("Save").sees("from $20.00 to −$20.00"));
    assert!(user.points("Record it anyway").sees("The prizes have been paid: $40.00"));
    assert!(!user.sees("as paid…"));
    assert!(!user.points("Collect from Bob").points("Save").sees("short"));
}

#[test]
fn the_worksheet_adds_up_as_it_is_typed_and_a_clicked_amount_is_typed_over() {
    let (_folder, file) = book(&planned(&format!("{FEES}\nseason.weeks = 10"), 2).1);
    let mut user = User::opens(Some(file));
    user.points("Money").points("Prize list").points("Suggest a list…").points("Suggest");
    assert!(user.sees("Proposal A, left over: ✓ adds up"));
    assert!(user.points("Proposal A: Season, 1st").types("999").sees("Proposal A, left over: !"));
    let keys = [key_event(Modifiers::NONE, Key::Enter), egui::Event::Text("1".into()), egui::Event::Text("2".into())];
    user.hurries(keys).points("Adopt Proposal A").points("Adopt it");
    let prizes = &user.season().rules().prizes;
    assert_eq!((words::list(&prizes.places).as_str(), prizes.voted_fund), ("999.00 and 12.00", Some(Cents(64000))));
}

#[test]
fn nobody_is_behind_before_a_ball_is_thrown() {
    let (_folder, file) = book(&planned(FEES, 2).1);
    assert!(User::opens(Some(file)).points("Money").points("Who is behind").sees("Nobody is behind"));
}

#[test]
fn the_next_season_names_what_is_owed_and_carries_it_over() {
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,2,B,Bob,100";
    let (_folder, file) =
        book(&season_and_change("lineup = 1\ngames = 1\nseason.weeks = 1\nfees.expenses = '20'", sheet).1);
    let mut user = User::opens(Some(file));
    assert!(
        user.points("Money").types("p").chooses("Start next season").sees("holds $20.00. Still owed: $20.00, by Bob.")
    );
    user.fills("Season", "Next").fills("First night", "2027-09-07").points("Start");
    user.waits_until("the next season", |user| &*user.season().setup.name == "Next");
    assert_eq!(Register::through(user.season(), Week(1)).balance(), Cents(2000));
    assert!(user.points("Money").points("Who is behind").sees("Bob") && !user.sees("Ann"));
}

#[test]
fn weeks_whose_scores_were_moved_in_ask_for_the_money_so_far() {
    let scores = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,2,B,Bo,140";
    let (mut season, first) =
        crate::testing::season_and_change("lineup = 1\ngames = 1\nfees.prize_fund = '10'", scores);
    let totals = crate::testing::import(&mut season, "Week,Team,Won,Lost\n1,A,2,0\n1,B,0,2").0;
    let (_folder, file) = book(&first.then(totals));
    let mut user = User::opens(Some(file));
    assert!(user.clicks("Money").sees("does not know what was paid through week 1"));
    assert_eq!(user.clicks("Enter the money so far…").clicks("Save").season().money_kept_from(), Week(2));
}
