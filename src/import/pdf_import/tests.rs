//! Which season a sheet goes into, and on which rules.

use super::*;
use crate::import::bls::tests::{Layout, made_up, usual_league};
use crate::league::{Cents, Outcome, Week};
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn book(&self) -> PathBuf {
        self.0.path().join("league.lanebook")
    }

    fn import(&self, pdf: Vec<u8>) -> PdfImport {
        let file = self.0.path().join("standings.pdf");
        std::fs::write(&file, pdf).unwrap();
        let sheets = Sheets::read(&[file]).unwrap().remove(0);
        PdfImport { book: Some(self.book()), sheets, which: Which::default(), rules: None, money: MoneyHeld::default() }
    }

    fn take(&self, pdf: Vec<u8>) -> PdfPlan {
        let plan = self.import(pdf).plan().unwrap();
        plan.carry_out(&self.book()).unwrap();
        plan
    }

    fn titles(&self) -> Vec<String> {
        Book::open(&self.book()).unwrap().seasons().unwrap().iter().map(|entry| entry.title()).collect()
    }
}

fn usual_sheet(week: u16) -> Vec<u8> {
    Layout::WITH_GAMES.print(&usual_league(), week)
}

#[test]
fn a_sheet_that_is_already_in_changes_nothing_and_is_proved_again() {
    let folder = Folder::new();
    let first = folder.take(usual_sheet(5));
    let again = folder.take(usual_sheet(5));
    assert!(again.changes_nothing(), "{:?}", again.change.edits);
    assert_eq!(again.proof.verdict(), first.proof.verdict());
}

#[test]
fn a_later_sheet_betters_a_rule_that_the_first_could_not_tell() {
    let folder = Folder::new();
    assert_eq!(folder.take(usual_sheet(1)).season.rules().average.entering_games, 9, "after week 1");
    assert_eq!(folder.take(usual_sheet(2)).season.rules().average.entering_games, 6, "after week 2");
}

#[test]
fn a_league_kept_under_another_name_is_found_by_its_bowlers_and_keeps_its_rules() {
    let (folder, mut rules) = (Folder::new(), usual_league().rules().clone());
    rules.handicap.base = 200;
    let sheet =
        "Week,Team,Bowler,Game 1\n1,Cats,Ann Lee,100\n1,Cats,Cy Lee,100\n1,Dogs,Ann King,100\n1,Dogs,Cy King,100";
    Book::create(&folder.book(), &crate::testing::season_and_change(&rules.to_toml(), sheet).1).unwrap();
    let plan = folder.take(usual_sheet(5));
    assert_eq!(folder.titles(), ["Test League, 2026"]);
    assert_eq!(plan.season.teams.len(), 6, "teams");
    assert_eq!(plan.season.rules().handicap.base, 200);
    let doubt = "The sheet suggests another rule: Handicap is 80% of 210.".to_owned();
    assert!(plan.preview.lines(Topic::Doubts).contains(&doubt), "{:?}", plan.preview);
}

#[test]
fn next_years_sheet_starts_a_new_season_of_the_same_league() {
    let (folder, mut next_year) = (Folder::new(), usual_league());
    for night in next_year.sessions.values_mut() {
        night.date = night.date.map(|date| date + chrono::Days::new(364));
    }
    folder.take(usual_sheet(5));
    let plan = folder.take(Layout { league: "Tuesday Trios 2027-28", ..Layout::WITH_GAMES }.print(&next_year, 2));
    assert_eq!(folder.titles(), ["Tuesday Trios 2026-27, 2026–27", "Tuesday Trios 2026-27, 2027–28"]);
    assert_eq!(plan.preview.lines(Topic::NewBowlers), [""; 0]);
}

#[test]
fn another_leagues_sheet_is_never_poured_into_this_one() {
    let (folder, mut other) = (Folder::new(), made_up("lineup = 2", 4, 2));
    for bowler in other.bowlers.values_mut() {
        bowler.name = format!("Other {}", bowler.name).parse().unwrap();
    }
    let sheet = Layout { league: "Night Owls", ..Layout::WITH_GAMES }.print(&other, 2);
    folder.take(usual_sheet(5));
    let which = Which { league: "Tuesday Trios 2026-27".parse().ok(), season: None };
    let refusal = PdfImport { which, ..folder.import(sheet.clone()) }.plan().unwrap_err().to_string();
    assert!(refusal.contains("has hardly any of the bowlers"), "{refusal}");
    folder.take(sheet);
    assert_eq!(folder.titles().len(), 2);
}

#[test]
fn the_proof_follows_the_rules_that_are_given() {
    let import = Folder::new().import(usual_sheet(5));
    let mut rules = import.plan().unwrap().season.rules().clone();
    rules.handicap.percent = Some(100);
    let proof = PdfImport { rules: Some(rules), ..import }.plan().unwrap().proof;
    assert!(proof.differences.iter().any(|it| it.figure == "Ann Lee, handicap" && it.is_kept), "{proof:?}");
}

#[test]
fn a_league_with_fees_is_asked_for_the_money_so_far() {
    let mut rules = usual_league().rules().clone();
    rules.fees = Some(Default::default());
    let import =
        PdfImport { rules: Some(rules), ..Folder::new().import(Layout::TWO_COLUMNS.print(&usual_league(), 5)) };
    assert_eq!(import.plan().unwrap().preview.money_wanted, Some(Week(5)));
    let prize_fund: Cents = "450".parse().unwrap();
    let plan = PdfImport { money: MoneyHeld { prize_fund: Some(prize_fund), ..MoneyHeld::default() }, ..import }
        .plan()
        .unwrap();
    assert_eq!(plan.season.money_so_far.values().map(|it| it.prize_fund).collect::<Vec<_>>(), [prize_fund]);
}

#[test]
fn a_sheet_with_fewer_pins_than_its_games_add_up_to_is_saved_as_printed() {
    let (folder, mut real) = (Folder::new(), usual_league());
    let cats = real.team("Alley Cats");
    real.edit(|draft| draft.adjust_points(cats, Week(1), "1".parse()?, Default::default(), "Protest"));
    real.adjustments.values_mut().for_each(|adjustment| adjustment.total_pins = -9);
    folder.take(Layout::WITH_GAMES.print(&real, 1));
    let saved = Which::default().load(&Book::open(&folder.book()).unwrap()).unwrap();
    assert_eq!(saved.adjustments.values().map(|it| it.total_pins).collect::<Vec<_>>(), [-9]);
}

#[test]
fn once_a_week_is_typed_the_rules_are_the_seasons_own_though_a_sheet_has_checked_that_week() {
    let folder = Folder::new();
    let mut season = folder.take(usual_sheet(1)).season;
    assert!(is_all_from_sheets(&season));
    let at = season.at(2, "Alley Cats", 1, 1);
    let typed = season.edit(|draft| draft.enter(at, Outcome::Total(150, Default::default())));
    Book::open(&folder.book()).unwrap().apply(&typed).unwrap();
    folder.take(usual_sheet(2));
    assert!(!folder.take(usual_sheet(3)).are_rules_guessed);
}

#[test]
fn a_year_in_a_leagues_name_does_not_count_but_a_time_does() {
    let is_same = |one: &str, other: &str| destination::is_same_league(&one.parse().unwrap(), &other.parse().unwrap());
    assert!(is_same("Monday 6:30 Mixed 2026-27", "Monday 6:30 Mixed 27/28"));
    assert!(!is_same("Monday 6:30 Mixed", "Monday 9:00 Mixed"));
}

#[test]
fn a_fortnightly_leagues_sheets_are_of_one_season() {
    let (folder, mut league) = (Folder::new(), made_up("lineup = 3\nseason.weeks = 16", 6, 12));
    for night in league.sessions.values_mut() {
        night.date = night.date.map(|date| date + chrono::Days::new(7 * u64::from(night.week.0)));
    }
    let files = [1, 12].map(|week| {
        let file = folder.0.path().join(format!("{week}.pdf"));
        std::fs::write(&file, Layout { names_coming_week: true, ..Layout::WITH_GAMES }.print(&league, week)).unwrap();
        file
    });
    assert_eq!(Sheets::read(&files).unwrap().len(), 1);
}
