//! Seasons for tests, written as the score sheets and rules files that people write.

mod events;
pub mod handwriting;
mod killing;
mod money;
mod random;

pub use killing::kill_while_writing;
pub use random::RandomLeague;

use crate::book::Book;
use crate::import::spreadsheet::{Findings, ReadOptions, Spreadsheet};
use crate::jobs::new_league::NewLeague;
use crate::league::*;
use crate::spreadsheet::read_worksheets;
use crate::tally::Tally;
use crate::tally::matches::SideResult;
use std::path::PathBuf;
use tempfile::TempDir;

/// The first third of the cases, or all of them where `ALL_CASES` is set, as it is in `.ci/run`.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: if std::env::var_os("ALL_CASES").is_some() { cases } else { cases.div_ceil(3) },
        rng_seed: proptest::test_runner::RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn begun(rules: &str) -> (Season, Change) {
    Season::begin(
        None,
        "Test League".parse().unwrap(),
        "2026".parse().unwrap(),
        rules.parse().unwrap(),
        Default::default(),
        NextId(1),
    )
    .unwrap()
}

pub fn read_into(season: &mut Season, file: &std::path::Path, options: &ReadOptions) -> (Change, Findings) {
    let sheet =
        Spreadsheet::read(&read_worksheets(file, options.encoding.as_deref()).unwrap(), options, season.rules());
    let mut findings = Findings::default();
    let change = season.change(|draft| {
        findings = sheet.apply(draft);
        Ok("Imported".to_owned())
    });
    (change.unwrap(), findings)
}

pub fn import(season: &mut Season, sheet: impl AsRef<[u8]>) -> (Change, Findings) {
    let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, sheet).unwrap();
    read_into(season, file.path(), &ReadOptions::default())
}

pub fn season_and_change(rules: &str, sheet: &str) -> (Season, Change) {
    let (mut season, first) = begun(rules);
    let (change, findings) = import(&mut season, sheet);
    assert_eq!(findings.bad_rows, []);
    (season, first.then(change))
}

pub fn season(rules: &str, sheet: &str) -> Season {
    season_and_change(rules, sheet).0
}

/// A scheduled league of `teams` teams, T1 to Tn, whose bowlers T1 B1 and so on all enter at 150.
pub fn planned(rules: &str, teams: usize) -> (Season, Change) {
    new_league(rules, teams).begin(None, Default::default(), NextId(1)).unwrap()
}

pub fn new_league(rules: &str, teams: usize) -> NewLeague {
    let rules: Rules = rules.parse().unwrap();
    let team = |team| crate::spreadsheet::PastedTeam {
        name: format!("T{team}").parse().unwrap(),
        bowlers: (1..=rules.lineup)
            .map(|spot| crate::spreadsheet::PastedBowler {
                name: format!("T{team} B{spot}").parse().unwrap(),
                average: Some(150),
                class: None,
            })
            .collect(),
    };
    let (name, first_night) = ("Test League".parse().unwrap(), "2026-09-08".parse().unwrap());
    NewLeague {
        name,
        first_night,
        skipped: Vec::new(),
        teams: (1..=teams).map(team).collect(),
        rules,
        team_count: teams,
        namesakes: Default::default(),
        paper: SheetStyle::default().paper,
    }
}

pub fn book(first: &Change) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("league.lanebook");
    Book::create_quickly(&path, first);
    (folder, path)
}

pub fn points(text: &str) -> Points {
    text.parse().unwrap()
}

impl Draft<'_> {
    pub fn set_dues(&mut self, account: Account, week: Week, cash: Cents) -> Result<String, Refusal> {
        self.set_dues_paid(account, week, vec![cash.into()])
    }
}

impl Season {
    pub fn bowler(&self, name: &str) -> BowlerId {
        crate::jobs::choose::bowler(self, name).unwrap()
    }

    pub fn team(&self, name: &str) -> TeamId {
        self.team_named(name).unwrap()
    }

    pub fn night(&self, week: u16) -> SessionId {
        self.session_of(Week(week)).unwrap().id
    }

    pub fn at(&self, week: u16, team: &str, spot: u8, number: u8) -> GameAt {
        GameAt { session: self.night(week), team: self.team(team), spot: Spot(spot), number }
    }

    pub fn edit(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> Change {
        self.change(edit).unwrap()
    }

    pub fn result(&self, week: u16, team: &str) -> SideResult {
        Tally::of(self).night(self.night(week)).unwrap().side(self.team(team)).unwrap().clone()
    }

    /// `won-lost-unearned`
    pub fn record(&self, week: u16, team: &str) -> String {
        let record = self.result(week, team).record;
        format!("{}-{}-{}", record.won, record.lost, record.unearned)
    }

    /// `1 A, 2 B, 2 C`
    pub fn places(&self, week: u16) -> String {
        let standings = Tally::of(self).standings(Week(week));
        standings
            .lines
            .iter()
            .map(|line| format!("{} {}", line.place, self.team_name(line.team)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// Every figure of every week, by name, so that two books can be compared whatever their ids.
    pub fn figures(&self) -> String {
        use crate::report::{Format, Kind, Subject};
        let tally = Tally::of(self);
        let mut text = String::new();
        for week in Week::FIRST.through(self.latest_week().max(Week::FIRST)) {
            let subject = Subject::of(&tally, week);
            let compared = [Kind::Standings, Kind::Recap, Kind::Averages, Kind::Race];
            for kind in Kind::offered(self).filter(|kind| compared.contains(kind) || kind.is_about_money()) {
                let document = kind.build(subject).unwrap();
                let mut lines: Vec<_> = String::from_utf8(Format::Text.render(&document).unwrap().bytes)
                    .unwrap()
                    .lines()
                    .map(str::to_owned)
                    .collect();
                lines.sort();
                text += &lines.join("\n");
            }
        }
        text
    }
}
