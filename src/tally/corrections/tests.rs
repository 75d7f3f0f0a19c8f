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
