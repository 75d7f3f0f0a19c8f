//! An import never changes what it does not mention.

use super::*;

const HEAD: &str = "Week,Lane,Team,Bowler,Game 1,Game 2";
const DATES: &str = "Week,Date\n1,2026-09-08\n2,2026-09-15\n3,2026-09-22\n4,2026-09-29";

#[track_caller]
fn assert_changes_nothing(season: &mut Season, sheet: &str) {
    assert_eq!(take(season, sheet).0.edits, [], "{sheet}");
}

fn cats_marked(column: &str, mark: &str) -> String {
    format!("{HEAD},{column}\n1,1,Cats,Ann,176,195,{mark}\n1,1,Cats,Al,140,161,{mark}")
}

#[test]
fn a_column_that_is_absent_leaves_its_marks_alone() {
    let marks = [
        ("Forfeit", "yes"),
        ("Forfeit Games", "2"),
        ("Postponed", "yes"),
        ("Bowled Ahead", "yes"),
        ("Bowled After Week", "2"),
        ("Not In Average", "2"),
        ("Sub", "yes"),
    ];
    for (column, mark) in marks {
        let mut season = season(DOUBLES, PLAIN);
        let unmarked = season.clone();
        assert_ne!(take(&mut season, &cats_marked(column, mark)).0.edits, [], "{column}");
        assert_changes_nothing(&mut season, PLAIN);
        assert_changes_nothing(&mut season, "Week,Lane,Team\n1,1,Cats\n1,2,Dogs");
        take(&mut season, &cats_marked(column, ""));
        assert_eq!(season, unmarked, "an empty {column} cell takes the mark back");
    }
}

#[test]
fn blank_cells_and_missing_rows_delete_nothing() {
    let mut season = season(DOUBLES, PLAIN);
    for rows in
        ["1,1,Cats,Ann,,\n1,1,Cats,Al,,", "1,1,Cats,Al,-,161", "1,1,Cats,Al,0,0", "1,,Cats,Al,140,\n1,,Cats,Ann,,195"]
    {
        assert_changes_nothing(&mut season, &format!("{HEAD}\n{rows}"));
    }
}

#[test]
fn one_row_corrects_one_score() {
    let mut season = season(DOUBLES, PLAIN);
    assert_eq!(take(&mut season, "Week,Bowler,Game 2\n1,Al,116").0.edits.len(), 1);
    assert_eq!(season.games[&season.at(1, "Cats", 2, 2)].outcome.pins(), Some(116));
}

#[test]
fn a_whole_lineup_replaces_whoever_it_leaves_out_but_part_of_one_cannot() {
    let mut season = season(DOUBLES, PLAIN);
    let refused = import(&mut season.clone(), format!("{HEAD}\n1,1,Cats,Sue,100,100")).1.bad_rows;
    assert!(refused[0].to_string().contains("full lineup for Cats"), "{refused:?}");
    take(&mut season, &format!("{HEAD}\n1,1,Cats,Sue,100,100\n1,1,Cats,Ann,176,195"));
    let order = [1, 2].map(|spot| season.games[&season.at(1, "Cats", spot, 1)].bowler);
    assert_eq!(order, [Some(season.bowler("Sue")), Some(season.bowler("Ann"))]);
}

#[test]
fn a_total_does_not_replace_the_balls_that_add_up_to_it() {
    let mut season = season(RULES, "Week,Team,Bowler,G1\n1,Cats,Ann,9- 9- 9- 9- 9- 9- 9- 9- 9- 9-");
    assert_changes_nothing(&mut season, "Week,Team,Bowler,G1\n1,Cats,Ann,90");
}

#[test]
fn zeros_are_games_not_bowled_and_are_named() {
    let mut season = begun(DOUBLES).0;
    let findings = take(&mut season, &PLAIN.replace("167,158", "0,0")).1;
    assert!(findings.doubts[0].starts_with("Row 5: Bea has 0 in every game"), "{findings:?}");
    assert_eq!(Tally::of(&season).average_through(season.bowler("Bea"), Week(1)).games, 0);
}

#[test]
fn a_date_that_is_out_of_order_or_season_moves_no_week() {
    let mut season = season(DOUBLES, PLAIN);
    take(&mut season, DATES);
    let dates = |season: &Season| season.nights().iter().map(|night| night.date).collect::<Vec<_>>();
    for date in ["2025-09-22", "2027-09-21", "2026-09-10", "2026-12-01"] {
        let alone = import(&mut season.clone(), format!("Date,Team,Bowler,G1\n{date},Cats,Ann,99")).1;
        assert!(alone.bad_rows[0].to_string().contains("no night of this season"), "{date}: {alone:?}");
        let mut copy = season.clone();
        let findings = take(&mut copy, &format!("Week,Date,Team,Bowler,G1\n3,{date},Cats,Ann,99")).1;
        assert_eq!(dates(&copy), dates(&season), "{date}");
        assert!(findings.doubts[0].contains("was not taken"), "{date}: {findings:?}");
    }
    assert_changes_nothing(&mut season, "Week,Date,Team,Bowler,G1\n1,2026-09-01,Cats,Ann,176");
    take(&mut season, "Date,Team,Bowler,G1\n2026-09-23,Cats,Ann,99");
    assert_eq!(season.session_of(Week(3)).unwrap().date, "2026-09-23".parse().ok(), "a night may move by a day");
}

#[test]
fn one_wrong_date_among_right_ones_is_the_one_left_out() {
    for (right, wrong, week) in [
        ("2026-09-08", "2025-09-08", 1),
        ("2026-09-08", "2026-10-08", 1),
        ("2026-09-15", "2025-09-15", 2),
        ("2026-09-22", "2026-10-22", 3),
        ("2026-09-29", "2027-09-29", 4),
    ] {
        let season = season(DOUBLES, &DATES.replace(right, wrong));
        let undated: Vec<Week> =
            season.nights().iter().filter(|night| night.date.is_none()).map(|night| night.week).collect();
        assert_eq!(undated, [Week(week)], "{wrong}");
    }
}

#[test]
fn a_substitute_stays_one_when_the_sheet_has_no_sub_column() {
    let mut season = season(DOUBLES, &format!("{HEAD},Sub\n1,1,Cats,Ann,176,195,\n1,1,Cats,Sue,140,161,yes"));
    take(&mut season, &format!("{HEAD}\n2,1,Cats,Ann,176,195\n2,1,Cats,Sue,140,161"));
    assert_eq!(season.games[&season.at(2, "Cats", 2, 1)].role, Role::Substitute);
    assert_eq!(season.place_of(season.bowler("Sue"), Week(2)), Some(Place::Substitutes));
}

#[test]
fn a_payment_corrects_its_own_entry_and_deletes_no_other() {
    let mut season = season(RULES, "Week,Kind,Amount,Note\n1,expense,5,Stamps\n1,expense,7,Paper");
    take(&mut season, "Week,Kind,Amount,Note\n1,expense,8,Paper\n1,expense,9,Ink");
    let amounts: Vec<Cents> = season.payments.values().map(|payment| payment.amount).collect();
    assert_eq!(amounts, [Cents(500), Cents(800), Cents(900)]);
}
