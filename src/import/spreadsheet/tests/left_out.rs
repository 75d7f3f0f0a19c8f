//! Rows and cells that are easily passed over, or taken for something else.

use super::*;

#[test]
fn sum_and_null_are_surnames() {
    let sheet = "Week,Team,First Name,Last Name,G1,G2\n1,Dim Sum,Jen,Null,150,160\n1,Cats,Kim,Sum,120,130";
    let plain = "Week,Team,Bowler,G1,G2\n1,Dim Sum,Jen Null,150,160\n1,Cats,Kim Sum,120,130\n1,,Sum,270,290";
    for sheet in [sheet, plain] {
        let read = season(RULES, sheet);
        assert_eq!(read.bowlers.values().map(|it| it.name.to_string()).collect::<Vec<_>>(), ["Jen Null", "Kim Sum"]);
    }
}

#[test]
fn a_substitute_can_be_marked_absent() {
    let read = season(RULES, "Week,Team,Bowler,Absent,G1,G2\n1,Cats,Sue Park (sub),yes,140,140");
    assert_eq!(
        read.games.values().map(|game| game.outcome.clone()).collect::<Vec<_>>(),
        [Outcome::Absent, Outcome::Absent]
    );
}

#[test]
fn money_beside_the_scores_is_said_to_be_ignored() {
    let (_, findings) = take(&mut begun(RULES).0, "Week,Team,Bowler,G1,G2,Amount\n1,Cats,Ann,140,150,20");
    assert!(findings.notes.contains(&"The column “Amount” was ignored.".to_owned()), "{:?}", findings.notes);
}

#[test]
fn one_amount_stands_for_dues_that_were_paid_in_parts() {
    let mut season = season(&format!("{RULES}\nfees.lineage = '21'"), CLEAN);
    take(&mut season, "Week,Bowler,Amount,Method\n1,Bo Diaz,10,cash\n1,Bo Diaz,11,check");
    let paid = |season: &Season| season.payments.values().map(|it| it.amount.0).collect::<Vec<_>>();
    take(&mut season, "Week,Bowler,Amount\n1,Bo Diaz,21");
    assert_eq!(paid(&season), [1000, 1100]);
    take(&mut season, "Week,Bowler,Amount\n1,Bo Diaz,25");
    assert_eq!(paid(&season), [2500]);
}

#[test]
fn an_adjustment_may_be_of_points_lost_alone() {
    let mut season = season(RULES, CLEAN);
    take(&mut season, "Week,Team,Lost,Brought Forward,Note\n2,Cats,2,no,Late");
    assert_eq!(
        season.adjustments.values().map(Adjustment::in_words).collect::<Vec<_>>(),
        ["points lost adjusted by 2"]
    );
}

#[test]
fn a_payout_needs_no_entries_beside_it_but_needs_an_entry() {
    let mut season = season(&format!("{RULES}\nfees.lineage = '21'"), CLEAN);
    season.edit(|draft| {
        let pot = draft.new_pot("Highs".parse()?, PotTerms::usual(PotKind::HighGame))?;
        draft.enter_pot(pot, Week(1), draft.bowler("Bo Diaz"), 1)
    });
    let sheet = |bowler: &str| format!("Week,Side Pot,Bowler,Entries,Paid Out\n1,Highs,{bowler},,5");
    take(&mut season, &sheet("Bo Diaz"));
    assert_eq!(season.pot_entries.values().map(|it| it.paid_out).collect::<Vec<_>>(), [Some(Cents(500))]);
    assert!(import(&mut season, sheet("Zoë Lee")).1.bad_rows[0].refusal.cause.contains("was not in that pot"));
}

#[test]
fn an_opponent_may_be_called_by_its_number() {
    let mut season = season(RULES, CLEAN);
    take(&mut season, "Week,Team,Opponent,Bowler,G1,G2\n3,Cats,Team 2,Zoë Lee,140,150");
    assert_eq!(season.teams.len(), 2);
}

#[test]
fn a_start_time_is_read_as_people_write_it_or_refused() {
    let read = |text: &str| super::super::cells::time_of_day(text).map(|time| time.format("%H:%M").to_string()).ok();
    let times = ["7 pm", "18:30:00", "10:30", "10:30 PM", "6:30:00 PM", "6:30"].map(read);
    assert_eq!(
        times.each_ref().map(Option::as_deref),
        [Some("19:00"), Some("18:30"), Some("10:30"), Some("22:30"), Some("18:30"), None]
    );
}

#[test]
fn an_export_finds_its_further_sheets_whatever_it_is_called() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("Tuesday.league.csv"), CLEAN).unwrap();
    std::fs::write(folder.path().join("Tuesday.league.payments.csv"), "Week,Bowler,Amount\n1,Bo Diaz,21").unwrap();
    let mut season = begun(&format!("{RULES}\nfees.lineage = '21'")).0;
    read_into(&mut season, &folder.path().join("Tuesday.league.csv"), &ReadOptions::default());
    assert_eq!((season.games.len(), season.payments.len()), (8, 1));
}

#[test]
fn a_payment_with_no_amount_is_said_to_be_passed_over() {
    let mut season = season(&format!("{RULES}\nfees.lineage = '21'"), CLEAN);
    let (_, findings) = take(&mut season, "Week,Kind,Bowler,Amount,Note\n1,expense,,,Stamps\n1,dues,Bo Diaz,,");
    assert_eq!(findings.doubts, ["Row 2: the payment has no amount, and was passed over."]);
}
