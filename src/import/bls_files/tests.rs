//! Which season each report goes into, on which rules, and who is who from one season to the next.

use super::*;
use crate::book::{Book, Direction};
use crate::import::bls::tests::{Layout, made_up, usual_league};
use crate::import::{ImportPreview, ImportSource};
use crate::jobs::choose::Which;
use crate::league::{Cents, Outcome, Season, Week};
use std::path::PathBuf;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn book(&self) -> PathBuf {
        self.0.path().join("league.lanebook")
    }

    fn import(&self) -> Import {
        Import { book: self.book(), ..Import::default() }
    }

    fn reports(&self) -> PathBuf {
        self.0.path().join("reports")
    }

    fn put(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let file = self.reports().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(&file, contents).unwrap();
        file
    }

    fn plan(&self, import: Import, pdf: Vec<u8>) -> Result<Plan, Failure> {
        import.plan_files(&[self.put("standings.pdf", pdf)])
    }

    fn with_rules(&self, rules: Rules) -> Import {
        Import { corrected_rules: [(self.reports().join("standings.pdf"), rules)].into(), ..self.import() }
    }

    fn take(&self, pdf: Vec<u8>) -> Plan {
        let plan = self.plan(self.import(), pdf).unwrap();
        plan.apply().unwrap();
        plan
    }

    fn latest(&self) -> Season {
        Which::default().load(&Book::open(&self.book()).unwrap()).unwrap()
    }

    fn titles(&self) -> Vec<String> {
        Book::open(&self.book()).unwrap().seasons().unwrap().iter().map(|entry| entry.title()).collect()
    }
}

impl Plan {
    fn proved(&self) -> &ProvedSeason {
        self.seasons[0].proved.as_ref().unwrap()
    }

    fn preview(&self) -> &ImportPreview {
        &self.seasons[0].preview
    }

    fn titles(&self) -> Vec<&str> {
        self.seasons.iter().map(|season| season.title.as_str()).collect()
    }
}

fn days_later(mut season: Season, days: u64) -> Season {
    for night in season.sessions.values_mut() {
        night.date = night.date.map(|date| date + chrono::Days::new(days));
    }
    season
}

fn headed(league: &'static str) -> Layout {
    Layout { league, ..Layout::WITH_GAMES }
}

fn usual_sheet(week: u16) -> Vec<u8> {
    Layout::WITH_GAMES.print(&usual_league(), week)
}

#[test]
fn a_sheet_that_is_already_in_changes_nothing_and_is_proved_again() {
    let folder = Folder::new();
    let first = folder.take(usual_sheet(5));
    let again = folder.take(usual_sheet(5));
    assert!(again.changes_nothing(), "{:?}", again.change());
    assert_eq!(again.proved().proof.verdict(), first.proved().proof.verdict());
}

#[test]
fn a_later_sheet_betters_a_rule_that_the_first_could_not_tell() {
    let folder = Folder::new();
    assert_eq!(folder.take(usual_sheet(1)).proved().rules.average.entering_games, 9, "after week 1");
    assert_eq!(folder.take(usual_sheet(2)).proved().rules.average.entering_games, 6, "after week 2");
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
    assert_eq!(folder.latest().teams.len(), 6, "teams");
    assert_eq!(plan.proved().rules.handicap.base, 200);
    let doubt =
        "The sheet suggests another rule: A handicap makes up 80% of the difference between the average and 210."
            .to_owned();
    assert!(plan.preview().lines(Topic::Doubts).contains(&doubt), "{:?}", plan.preview());
}

#[test]
fn next_years_sheet_starts_a_new_season_of_the_same_league() {
    let (folder, next_year) = (Folder::new(), days_later(usual_league(), 364));
    folder.take(usual_sheet(5));
    let plan = folder.take(Layout { league: "Tuesday Trios 2027-28", ..Layout::WITH_GAMES }.print(&next_year, 2));
    assert_eq!(folder.titles(), ["Tuesday Trios 2026-27, 2026–27", "Tuesday Trios 2026-27, 2027–28"]);
    assert_eq!(plan.preview().lines(Topic::NewBowlers), [""; 0]);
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
    let refusal = folder.plan(Import { which, ..folder.import() }, sheet.clone()).unwrap_err().to_string();
    assert!(refusal.contains("has hardly any of the bowlers"), "{refusal}");
    folder.take(sheet);
    assert_eq!(folder.titles().len(), 2);
}

#[test]
fn the_proof_follows_the_rules_that_are_given() {
    let (folder, mut rules) = (Folder::new(), usual_league().rules().clone());
    rules.handicap.percent = Some(100);
    let proof = folder.plan(folder.with_rules(rules), usual_sheet(5)).unwrap().proved().proof.clone();
    assert!(proof.differences.iter().any(|it| it.figure == "Ann Lee, handicap" && it.is_kept), "{proof:?}");
}

#[test]
fn a_league_with_fees_is_asked_for_the_money_so_far() {
    let mut rules = usual_league().rules().clone();
    rules.fees = Some(Default::default());
    let (folder, sheet) = (Folder::new(), Layout::TWO_COLUMNS.print(&usual_league(), 5));
    let import = folder.with_rules(rules);
    assert_eq!(folder.plan(import.clone(), sheet.clone()).unwrap().money_wanted(), Some(Week(5)));
    let prize_fund: Cents = "450".parse().unwrap();
    let money = MoneyHeld { prize_fund: Some(prize_fund), ..MoneyHeld::default() };
    folder.plan(Import { money, ..import }, sheet).unwrap().apply().unwrap();
    assert_eq!(folder.latest().money_so_far.values().map(|it| it.prize_fund).collect::<Vec<_>>(), [prize_fund]);
}

#[test]
fn a_sheet_with_fewer_pins_than_its_games_add_up_to_is_saved_as_printed() {
    let (folder, mut real) = (Folder::new(), usual_league());
    let cats = real.team("Alley Cats");
    real.edit(|draft| draft.adjust_points(cats, Week(1), "1".parse()?, Default::default(), "Protest"));
    real.adjustments.values_mut().for_each(|adjustment| adjustment.total_pins = -9);
    folder.take(Layout::WITH_GAMES.print(&real, 1));
    assert_eq!(folder.latest().adjustments.values().map(|it| it.total_pins).collect::<Vec<_>>(), [-9]);
}

#[test]
fn once_a_week_is_typed_the_rules_are_the_seasons_own_though_a_sheet_has_checked_that_week() {
    let folder = Folder::new();
    folder.take(usual_sheet(1));
    assert_eq!(folder.plan(folder.import(), usual_sheet(2)).unwrap().proved().rules_from, RulesFrom::Figures);
    let mut season = folder.latest();
    let at = season.at(2, "Alley Cats", 1, 1);
    let typed = season.edit(|draft| draft.enter(at, Outcome::Total(150, Default::default())));
    Book::open(&folder.book()).unwrap().apply(&typed).unwrap();
    folder.take(usual_sheet(2));
    assert_eq!(folder.take(usual_sheet(3)).proved().rules_from, RulesFrom::Season);
}

#[test]
fn a_year_in_a_leagues_name_does_not_count_but_a_time_does() {
    let is_same = |one: &str, other: &str| sorting::is_same_league(&one.parse().unwrap(), &other.parse().unwrap());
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
    assert_eq!(folder.import().plan_files(&files).unwrap().seasons.len(), 1);
}

/// Two weeks of two seasons, between which the league changed its name and Ann Lee's gained a slip.
fn two_seasons() -> Folder {
    let (folder, first) = (Folder::new(), made_up("lineup = 2", 4, 2));
    let mut second = days_later(first.clone(), 364);
    let ann = second.bowler("Ann Lee");
    second.bowlers.get_mut(&ann).unwrap().name = "Ann Lea".parse().unwrap();
    folder.put("a.pdf", headed("Acme Pairs").print(&second, 2));
    folder.put("old/b.pdf", headed("Tuesday Pairs").print(&first, 2));
    folder.put("old/c.PDF", headed("Tuesday Pairs").print(&first, 1));
    folder.put("d", headed("Acme Pairs").print(&second, 1));
    folder
}

#[test]
fn a_folder_is_sorted_into_seasons_and_is_one_step_of_undo() {
    let folder = two_seasons();
    folder.put("minutes.txt", "Motion carried.");
    folder.put("old/cut short.pdf", "%PDF-1.4");
    folder.put(".DS_Store", "");
    folder.put("copy of a.pdf", std::fs::read(folder.reports().join("a.pdf")).unwrap());
    let plan = Import { is_one_league: Some(true), ..folder.import() }.plan_files(&[folder.reports()]).unwrap();
    assert_eq!(plan.titles(), ["Acme Pairs, 2026–27", "Acme Pairs, 2027–28"]);
    let [damaged, minutes] = plan.remarks.lines(Topic::PassedOver) else { panic!("{:?}", plan.remarks) };
    assert!(damaged.contains("cut short.pdf: This PDF is damaged"), "{damaged}");
    assert_eq!(minutes, "minutes.txt: It is not a PDF.");
    assert!(plan.verdict().unwrap().starts_with("2 files passed over."));

    plan.apply().unwrap();
    assert!(folder.import().plan_files(&[folder.reports()]).unwrap().changes_nothing());
    let mut book = Book::open(&folder.book()).unwrap();
    book.step(Direction::Undo).unwrap();
    assert_eq!(book.seasons().unwrap(), []);
}

#[test]
fn different_names_are_asked_about_once_and_the_answer_holds() {
    let folder = two_seasons();
    let plan = |import: Import| import.plan_files(&[folder.reports()]).unwrap();
    assert_eq!(words::list(&plan(folder.import()).league_names), "Tuesday Pairs and Acme Pairs");
    let apart = plan(Import { is_one_league: Some(false), ..folder.import() });
    assert_eq!(apart.titles(), ["Tuesday Pairs, 2026–27", "Acme Pairs, 2027–28"]);
    let named = plan(Import { which: Which { league: "Pairs".parse().ok(), season: None }, ..folder.import() });
    assert_eq!(named.titles(), ["Pairs, 2026–27", "Pairs, 2027–28"]);
}

#[test]
fn leagues_that_bowled_at_the_same_time_are_never_one() {
    let (folder, tuesday) = (Folder::new(), made_up("lineup = 2", 4, 2));
    folder.put("1.pdf", headed("Tuesday Pairs").print(&tuesday, 1));
    folder.put("2.pdf", headed("Thursday Pairs").print(&days_later(tuesday, 2), 2));
    let plan = folder.import().plan_files(&[folder.reports()]).unwrap();
    assert_eq!((plan.seasons.len(), plan.league_names.len()), (2, 0));
    let refusal = Import { is_one_league: Some(true), ..folder.import() }.plan_files(&[folder.reports()]).unwrap_err();
    assert!(refusal.to_string().contains("cannot be one league"), "{refusal}");
}

#[test]
fn a_name_changed_or_a_long_pause_in_mid_season_starts_no_new_season() {
    let league = made_up("lineup = 2", 4, 2);
    for second in [headed("Acme Pairs").print(&league, 2), headed("Pairs").print(&days_later(league.clone(), 91), 2)] {
        let folder = Folder::new();
        let files = [folder.put("1.pdf", headed("Pairs").print(&league, 1)), folder.put("2.pdf", second)];
        assert_eq!(folder.import().plan_files(&files).unwrap().seasons.len(), 1);
    }
}

#[test]
fn one_name_is_one_person_and_a_near_one_is_asked_about() {
    let folder = two_seasons();
    let asked = folder.import().plan_files(&[folder.reports()]).unwrap();
    assert_eq!(asked.seasons[1].preview.lines(Topic::NewBowlers), ["Ann Lea"]);
    assert_eq!(asked.near_names, ["Ann Lee=Ann Lea".parse().unwrap()]);

    let same_people = asked.near_names.iter().cloned().collect();
    let answered = Import { same_people, ..folder.import() }.plan_files(&[folder.reports()]).unwrap();
    assert_eq!(answered.seasons[1].preview.lines(Topic::NewBowlers), [""; 0]);
    assert_eq!(answered.near_names, asked.near_names);
}

#[test]
fn a_doubt_of_several_weeks_is_said_once() {
    let doubt = |week, text: &str| crate::import::bls::SheetDoubt { week: Some(Week(week)), text: text.to_owned() };
    let doubts = vec![doubt(3, "No lanes."), doubt(3, "No BYE."), doubt(4, "No lanes."), doubt(9, "No lanes.")];
    assert_eq!(season::each_once(doubts).collect::<Vec<_>>(), ["Weeks 3–4 and 9: No lanes.", "Week 3: No BYE."]);
}

#[test]
fn of_two_sheets_for_one_week_the_later_printing_is_taken() {
    let Ok(BlsReport::Standings(printed)) = BlsReport::read(usual_sheet(2)) else { panic!("a sheet") };
    let printing = |name: &str, time: Option<&str>, pins, games| {
        let mut sheet = printed.clone();
        sheet.printed_at = time.map(|time| time.parse().unwrap());
        (sheet.bowlers[0].pins, sheet.bowlers[0].games) = (pins, games);
        ReportFile { file: FoundFile { path: name.into(), name: name.into() }, report: BlsReport::Standings(sheet) }
    };
    let early = printing("early.pdf", Some("2026-12-08T22:00:00"), 900, 6);
    for late in [printing("late.pdf", Some("2026-12-09T09:00:00"), 910, 6), printing("late.pdf", None, 910, 7)] {
        for reports in [vec![early.clone(), late.clone()], vec![late, early.clone()]] {
            let sorted = sorting::sort(reports, None).unwrap();
            assert_eq!(sorted.seasons[0].sheets().map(|sheet| sheet.bowlers[0].pins).collect::<Vec<_>>(), [910]);
            assert_eq!(sorted.passed_over, ["early.pdf: Week 2 was printed again later, as late.pdf."]);
        }
    }
    let neither = sorting::sort(vec![early, printing("undated.pdf", None, 910, 6)], None).unwrap();
    assert!(neither.seasons.is_empty());
    assert!(neither.passed_over[0].starts_with("early.pdf and undated.pdf: Two different sheets"));
}

#[test]
fn an_earlier_season_is_found_again_in_a_league_of_another_name_and_other_bowlers() {
    let (folder, first) = (Folder::new(), made_up("lineup = 2", 4, 1));
    let mut second = days_later(first.clone(), 364);
    for bowler in second.bowlers.values_mut() {
        bowler.name = format!("Other {}", bowler.name).parse().unwrap();
    }
    folder.put("1.pdf", headed("Pairs").print(&first, 1));
    folder.put("2.pdf", headed("Acme").print(&second, 1));
    let which = Which { league: "Doubles".parse().ok(), season: None };
    Import { which, ..folder.import() }.plan_files(&[folder.reports()]).unwrap().apply().unwrap();
    assert!(folder.import().plan_files(&[folder.reports()]).unwrap().changes_nothing());
}

#[test]
fn a_name_that_gains_an_initial_is_asked_about() {
    let (folder, mut first) = (Folder::new(), made_up("lineup = 2", 4, 1));
    let (second, bob) = (days_later(first.clone(), 364), first.bowler("Bob J. Lee"));
    first.bowlers.get_mut(&bob).unwrap().name = "Bob Lee".parse().unwrap();
    folder.put("1.pdf", headed("Pairs").print(&first, 1));
    folder.put("2.pdf", headed("Pairs").print(&second, 1));
    assert_eq!(
        folder.import().plan_files(&[folder.reports()]).unwrap().near_names,
        ["Bob Lee=Bob J. Lee".parse().unwrap()]
    );
}

#[test]
fn too_many_files_are_refused_before_any_is_read() {
    let folder = Folder::new();
    (0..2001).for_each(|number| drop(folder.put(&format!("{number}.pdf"), "")));
    let refusal = folder.import().plan_files(&[folder.reports()]).unwrap_err();
    assert_eq!(refusal.to_string(), "That is 2001 PDFs; the most at once is 2000.");
}

#[test]
fn a_canceled_import_is_neither_read_nor_planned() {
    let (folder, progress) = (two_seasons(), ImportProgress::default());
    let source = ImportSource::read(&[folder.reports()], None, &progress).unwrap();
    assert_eq!(progress.to_string(), "Reading: 4 of 4 files");
    progress.cancel();
    assert!(ImportSource::read(&[folder.reports()], None, &progress).is_err());
    assert_eq!(folder.import().plan(&source, &progress).unwrap_err().to_string(), "The import was canceled.");
}

/// The benchmark's input. It is made here because only the tests can print as BLS does.
#[test]
#[ignore = "started by benches/speed"]
fn print_sixteen_seasons() {
    let (folder, scratch) = (PathBuf::from(std::env::var("SHEETS").unwrap()), Folder::new());
    // Each sheet prints the lanes of the two weeks after it.
    let demo = crate::jobs::demo::Demo { teams: 16, bowlers: 2, weeks: Some(31), seasons: 16, ..Default::default() };
    demo.create(&scratch.book(), |_, _| {}).unwrap();
    let book = Book::open(&scratch.book()).unwrap();
    for (number, entry) in (1..).zip(book.seasons().unwrap()) {
        let (season, folder) = (book.load(entry.id).unwrap(), folder.join(format!("{number:02}")));
        std::fs::create_dir_all(&folder).unwrap();
        for week in 1..=29 {
            let sheet = headed("Generated Doubles").print(&season, week);
            std::fs::write(folder.join(format!("week-{week:02}.pdf")), sheet).unwrap();
        }
    }
}
