//! What the next sheet says of a change made since the last was issued.

use super::Snapshot;
use crate::league::*;
use crate::tally::Tally;
use crate::testing::*;

const RULES: &str = "lineup = 1\ngames = 1\nseason.position_rounds = [16, 32]\n";

fn issued(rules: &str, rows: &str, week: u16) -> Season {
    let mut season = season(&format!("{RULES}{rules}"), &format!("Week,Lane,Team,Bowler,Entering Average,G1\n{rows}"));
    let figures = serde_json::to_string(&Snapshot::with_facts(&Tally::of(&season), Week(week))).unwrap();
    season.edit(|draft| draft.issue_sheet(Week(week), figures));
    season
}

fn causes_after(mut season: Season, rules: &str) -> Vec<String> {
    season.edit(|draft| draft.set_rules(format!("{RULES}{rules}").parse()?));
    Tally::of(&season).corrections(Week(2)).unwrap().causes
}

#[test]
fn a_changed_rule_is_a_cause_unless_it_moves_no_figure() {
    let season = issued("", "1,1,A,Ann,200,150\n1,2,B,Bo,180,160", 1);
    let causes = causes_after(season, "handicap.percent = 80\nhighs.places = 5");
    assert_eq!(causes, ["Handicap share: now 80% (was 90%)"]);
}

#[test]
fn a_sheet_issued_in_file_format_1_still_tells_which_rule_changed() {
    const OWN: &str = "handicap.share = '2/3'\nabsent.by_class.women = 120\npoints.game = 0.5\n";
    let mut season = issued(OWN, "1,1,A,Ann,200,150\n1,2,B,Bo,180,160", 1);
    let mut snapshot: Snapshot = serde_json::from_str(&season.issued[&Week(1)].figures).unwrap();
    snapshot.rules = None;
    let as_format_1_kept_them = [
        ("rule  scoring", "ten-pin"),
        ("rule  lineup", "1"),
        ("rule  games", "1"),
        ("rule handicap base", "220"),
        ("rule handicap share", "2/3"),
        ("rule handicap negative", "false"),
        ("rule absent.by_class women", "120"),
        ("rule points game", "0.5"),
        ("rule season parts", "[]"),
        ("rule season position_rounds", "[16, 32]"),
        ("rule season tie_breaks", "[total-pins]"),
    ];
    let facts = as_format_1_kept_them.map(|(key, value)| (key.to_owned(), ("The rule".to_owned(), value.to_owned())));
    snapshot.facts.extend(facts);
    season.edit(|draft| draft.issue_sheet(Week(1), serde_json::to_string(&snapshot).unwrap()));
    let causes = causes_after(season, &format!("{OWN}handicap.base = 210"));
    assert_eq!(causes, ["Handicap base: now 210 (was 220)"]);
}

#[test]
fn a_make_up_is_one_cause_for_each_team() {
    let mut season = issued("", "1,1,A,Ann,200,\n1,2,B,Bo,180,\n2,1,A,Ann,200,150\n2,2,B,Bo,180,160", 2);
    let (night, teams) = (season.night(1), [season.team("A"), season.team("B")]);
    season.edit(|draft| draft.set_timing(night, &teams, Timing::MadeUp { after: Week(2) }));
    for at in ["A", "B"].map(|team| season.at(1, team, 1, 1)) {
        season.edit(|draft| draft.enter(at, Outcome::Total(170, Default::default())));
    }
    assert_eq!(Tally::of(&season).corrections(Week(3)).unwrap().causes, ["A made up week 1", "B made up week 1"]);
}

#[test]
fn a_corrected_score_is_told_in_sentences() {
    let mut season = issued("handicap.method = 'none'", "1,1,Cats,Ann,200,150\n1,2,Elk,Bo,180,160", 1);
    let at = season.at(1, "Cats", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(180, Default::default())));
    let corrections = Tally::of(&season).corrections(Week(2)).unwrap();
    assert_eq!(
        corrections.paragraphs,
        [
            "Ann's score in week 1 was changed from 150 to 180.",
            "Through week 1, Cats' points went from 0 to 2, place from 2nd to 1st and pins from 150 to 180. \
             Elk's points went from 2 to 0 and place from 1st to 2nd. Ann's average went from 150 to 180."
        ]
    );
    assert_eq!(corrections.moved[2], "Ann: average 150 → 180");
}

#[test]
fn many_changes_of_one_kind_are_told_as_one() {
    let rows = |pins: u16| String::from_iter((1..=10).map(|lane| format!("1,{lane},T{lane},B{lane},200,{pins}\n")));
    let mut season = issued("", &rows(150), 1);
    import(&mut season, format!("Week,Lane,Team,Bowler,Entering Average,G1\n{}", rows(160)));
    let corrections = Tally::of(&season).corrections(Week(2)).unwrap();
    assert_eq!(corrections.causes.len(), 10);
    assert_eq!(corrections.paragraphs[0], "Many scores were entered or changed.");
    assert!(corrections.paragraphs[1].starts_with("Through week 1, 10 teams' figures changed"));
}

#[test]
fn the_reason_that_an_older_sheet_kept_for_an_adjustment_is_not_told() {
    let mut season = issued("", "1,1,A,Ann,200,150\n1,2,B,Bo,180,160", 1);
    let mut snapshot: Snapshot = serde_json::from_str(&season.issued[&Week(1)].figures).unwrap();
    snapshot.facts.insert("adjusted 99".to_owned(), ("A, week 1".to_owned(), "-2 (unpaid dues)".to_owned()));
    season.edit(|draft| draft.issue_sheet(Week(1), serde_json::to_string(&snapshot).unwrap()));
    assert_eq!(causes_after(season, "handicap.base = 210")[1], "A, week 1: -2 was removed");
}
