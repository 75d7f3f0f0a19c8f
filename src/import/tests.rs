//! What an import says it will do, and where it goes.

use super::*;
use crate::book::{Book, Direction};
use crate::league::{Cents, Week};
use tempfile::TempDir;

const NIGHT: &str =
    "Week,Lane,Team,Bowler,Entering Average,G1,G2\n1,1,Cats,Ann Lee,160,187,150\n1,2,Dogs,Bo Diaz,150,140,155\n";

struct Folder(TempDir);

impl Folder {
    fn with(sheet: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.plan(sheet).apply().unwrap();
        folder
    }

    fn plan_with(&self, import: Import, sheet: &str) -> Plan {
        let file = self.0.path().join("sheet.csv");
        std::fs::write(&file, sheet).unwrap();
        Import { book: self.0.path().join("league.lanebook"), ..import }.plan_files(&[file]).unwrap()
    }

    fn plan(&self, sheet: &str) -> Plan {
        self.plan_with(Import::default(), sheet)
    }

    fn book(&self) -> Book {
        Book::open(&self.0.path().join("league.lanebook")).unwrap()
    }
}

#[track_caller]
fn assert_lists(plan: &Plan, topic: Topic, text: &str) {
    assert!(
        plan.seasons[0].preview.lines(topic).iter().any(|line| line.contains(text)),
        "{topic}: {:#?}",
        plan.seasons[0].preview
    );
}

#[test]
fn the_preview_lists_what_is_replaced_and_which_standings_move() {
    let folder = Folder::with(NIGHT);
    assert!(folder.plan(NIGHT).changes_nothing());
    let plan = folder.plan(&NIGHT.replace("187", "117"));
    assert_eq!(
        plan.seasons[0].preview.lines(Topic::Replaced),
        ["Week 1, Cats, game 1: Ann Lee 187 becomes Ann Lee 117"]
    );
    assert_lists(&plan, Topic::Standings, "Dogs: points 1 → 3");
    assert_eq!(plan.seasons[0].preview.summary, "1 replacement");
}

#[test]
fn the_preview_lists_what_is_added_and_deleted() {
    let folder = Folder::with(NIGHT);
    folder.plan("Week,Lane,Team\n2,1,Cats\n2,2,Dogs").apply().unwrap();
    let plan = folder.plan("Week,Lane,Team,Bowler,G1,G2\n2,1,Cats,Ann Lee,150,150\n2,2,Owls,Bo Dias,150,-");
    assert_eq!(plan.seasons[0].preview.lines(Topic::Deleted), ["Week 2, Dogs: lane 2"]);
    assert_eq!(plan.seasons[0].preview.lines(Topic::NewTeams), ["Owls"]);
    assert_lists(&plan, Topic::Added, "Scores and lanes for week 2.");
    assert_lists(&plan, Topic::Doubts, "Bo Dias is very like Bo Diaz");
    assert_lists(&plan, Topic::Unfinished, "Owls lacks 1 score");
}

#[test]
fn a_teams_name_with_a_slip_in_it_is_doubted() {
    let rows = "Week,Lane,Team,Bowler,G1,G2\n2,1,Cat's,Ann Lee,150,150\n2,3,Team A,Cy,150,150\n2,4,Team B,Eve,150,150";
    let plan = Folder::with(NIGHT).plan(rows);
    let about_teams = plan.seasons[0].preview.lines(Topic::Doubts).iter().filter(|line| line.ends_with("one team."));
    assert_eq!(about_teams.collect::<Vec<_>>(), ["Cat's is very like Cats; they may be one team."]);
}

#[test]
fn new_rules_show_as_replacements() {
    let folder = Folder::with(NIGHT);
    let rules = folder.0.path().join("rules.toml");
    std::fs::write(&rules, "lineup = 1\ngames = 2\nhandicap.base = 200").unwrap();
    let plan = folder.plan_with(Import { rules_file: Some(rules), ..Import::default() }, NIGHT);
    assert_eq!(plan.seasons[0].preview.lines(Topic::Replaced), ["Handicap base: now 200 (was 220)"]);
}

#[test]
fn check_raises_the_doubts_of_the_preview() {
    let folder = Folder::with(NIGHT);
    let plan = folder
        .plan("Week,Team,Bowler,G1,G2\n2,Cats,Ann Lee,0,150\n2,Dogs,Bo Diaz,150,150\n\nWeek,Team,Won,Lost\n1,Cats,0,3");
    for doubt in ["Ann Lee", "opponent", "Cats"] {
        assert_lists(&plan, Topic::Doubts, doubt);
    }
    plan.apply().unwrap();
    let checked = crate::jobs::check::check(&folder.book(), |_, _| {}).unwrap().doubts;
    for doubt in plan.seasons[0].preview.lines(Topic::Doubts) {
        assert!(checked.iter().any(|it| it.to_lowercase().contains(&doubt.to_lowercase())), "{doubt}: {checked:?}");
    }
}

#[test]
fn a_written_absent_score_is_named_only_where_the_rules_give_another() {
    let folder = Folder::with(NIGHT);
    assert_eq!(folder.plan(&NIGHT.replace("187", "a150")).seasons[0].preview.lines(Topic::Doubts), [""; 0]);
    let plan = folder.plan(&NIGHT.replace("187", "a145"));
    assert_lists(&plan, Topic::Doubts, "the absent score of Ann Lee as 145, but the rules give 150");
}

#[test]
fn a_season_column_separates_seasons_in_one_step_of_undo() {
    let sheet = "Season,Week,Team,Bowler,G1\n2026-27,1,Cats,Ann,200\n2025-26,1,Cats,Ann,100\n,2,Cats,Ann,110";
    let folder = Folder::with(sheet);
    let mut book = folder.book();
    let games =
        |entry: &crate::book::SeasonEntry| format!("{} {}", entry.name, book.load(entry.id).unwrap().games.len());
    assert_eq!(book.seasons().unwrap().iter().map(games).collect::<Vec<_>>(), ["2025-26 2", "2026-27 1"]);
    assert_eq!(book.bowlers().unwrap().len(), 1);
    assert!(folder.plan(&sheet.replace("2025-26", "2025/2026")).changes_nothing());

    let which = Which { league: None, season: "2026-27".parse().ok() };
    let one = folder.plan_with(Import { which, ..Import::default() }, &sheet.replace("100", "101"));
    assert!(one.changes_nothing(), "only the chosen season's rows come in");
    assert!(one.remarks.lines(Topic::Notes)[0].starts_with("The rows of 2025-26 were passed over"));

    book.step(Direction::Undo).unwrap();
    assert_eq!(book.seasons().unwrap(), []);
}

#[test]
fn a_mid_season_start_asks_for_the_money_so_far() {
    let folder = Folder(tempfile::tempdir().unwrap());
    let rules = folder.0.path().join("rules.toml");
    std::fs::write(&rules, "fees.prize_fund = '10'").unwrap();
    let (import, sheet) =
        (Import { rules_file: Some(rules), ..Import::default() }, "Week,Team,Won,Lost\n11,Cats,30,14\n11,Dogs,14,30");
    assert_eq!(folder.plan_with(import.clone(), sheet).money_wanted(), Some(Week(11)));

    let money = MoneyHeld { prize_fund: Some(Cents(88_000)), ..MoneyHeld::default() };
    let answered = folder.plan_with(Import { money, ..import }, sheet);
    assert_eq!(answered.money_wanted(), None);
    let id = answered.apply().unwrap();
    let season = folder.book().load(id).unwrap();
    assert_eq!(crate::tally::account::LeagueAccount::through(&season, Week(11)).prize_fund(), Cents(88_000));
}
