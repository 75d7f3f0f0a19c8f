//! Seasons for tests, written as the score sheets and rules files that people write.

use crate::book::Book;
use crate::exchange::{Findings, ReadOptions, Sheet, read_grids};
use crate::league::*;
use crate::tally::Tally;
use crate::tally::matches::SideResult;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use std::path::PathBuf;
use tempfile::TempDir;

pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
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
    let sheet = Sheet::read(&read_grids(file, options.encoding.as_deref()).unwrap(), options, season.rules().scoring);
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
    let rules: Rules = rules.parse().unwrap();
    let team = |team| crate::exchange::PastedTeam {
        name: format!("T{team}").parse().unwrap(),
        bowlers: (1..=rules.lineup).map(|spot| (format!("T{team} B{spot}").parse().unwrap(), Some(150))).collect(),
    };
    let (name, first_night) = ("Test League".parse().unwrap(), "2026-09-08".parse().unwrap());
    let league = crate::jobs::new_league::NewLeague {
        name,
        first_night,
        skipped: Vec::new(),
        teams: (1..=teams).map(team).collect(),
        rules,
        team_count: teams,
    };
    league.begin(None, Default::default(), NextId(1)).unwrap()
}

pub fn book(first: &Change) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("league.lanebook");
    Book::create(&path, first).unwrap();
    (folder, path)
}

pub fn points(text: &str) -> Points {
    text.parse().unwrap()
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
            let subject = Subject { tally: &tally, week, careers: &[], filter: Default::default(), team: None };
            for document in [Kind::Standings, Kind::Recap, Kind::Averages, Kind::Dues, Kind::Treasurer]
                .into_iter()
                .filter_map(|kind| kind.build(subject).ok())
            {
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

/// A small league under random rules, with the scores for some or all of it, not yet entered.
pub struct RandomLeague {
    pub season: Season,
    pub first: Change,
    pub rng: ChaCha8Rng,
}

impl RandomLeague {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut one_of = |options: &[&str]| options.choose(&mut rng).unwrap().to_string();
        let rules = [
            one_of(&["lineup = 1", "lineup = 2", "lineup = 3"]),
            one_of(&["games = 1", "games = 2", "games = 3"]),
            one_of(&[
                "average.entering_games = 0",
                "average.rolling_games = 4",
                "average.max_drop = 5\naverage.entering_games = 2",
            ]),
            format!("handicap.method = '{}'", one_of(&["none", "individual", "team", "team-difference"])),
            one_of(&["", "handicap.negative = true\nhandicap.base = 150", "handicap.max = 40\nhandicap.share = '2/3'"]),
            one_of(&["", "absent.less_percent = 10", "absent.score = 130\nabsent.handicap = false"]),
            one_of(&[
                "",
                "points.game = 0.5\npoints.bowler_game = 1",
                "points.bowler_game = 0.5\npoints.bowler_series = 2",
            ]),
            format!("points.empty_spots = '{}'", one_of(&["game-winner", "unearned", "compete"])),
            format!("unopposed.method = '{}'", one_of(&["earn", "award", "none"])),
            one_of(&[
                "season.weeks = 6",
                "season.weeks = 6\nseason.parts = [3, 3]\nseason.tie_breaks = ['head-to-head', 'scratch-pins']",
                "season.weeks = 5\nseason.fun_weeks = [2]",
            ]),
            "fees.lineage = '9.75'\nfees.prize_fund = '10.33'\nfees.expenses = '0.50'".to_owned(),
            one_of(&[
                "",
                "fees.vacant_spot = 'team'\nfees.prepaid_weeks = 1",
                "fees.substituted_spot = 'regular'\nfees.absent_spot = 'nobody'",
            ]),
            one_of(&[
                "",
                "prizes.places = ['33.33%', '10.01']\nprizes.per_point = '0.07'",
                "prizes.places = ['9000', '700']\nprizes.net_arrears = true\nprizes.highs.scratch-game = ['7%']",
            ]),
        ];
        let (season, first) = planned(&rules.join("\n"), rng.random_range(2..=5));
        Self { season, first, rng }
    }

    /// A result for every game of these weeks that has none. Scores come in tens, so that ties happen.
    pub fn results(&mut self, weeks: std::ops::RangeInclusive<u16>) -> Vec<(GameAt, Outcome)> {
        let mut results = Vec::new();
        for session in weeks.filter_map(|week| self.season.session_of(Week(week))).map(|night| night.id) {
            for side in self.season.sides_of(session) {
                for game in self.season.lineup(session, side.team).games().filter(|game| !game.outcome.is_in()) {
                    let outcome = match self.rng.random_range(0..12) {
                        0 => Outcome::Absent,
                        1 => Outcome::Vacant(None),
                        _ => Outcome::Total(10 * self.rng.random_range(12..=19), Default::default()),
                    };
                    results.push((game.at, outcome));
                }
            }
        }
        results
    }

    pub fn enter(&mut self, results: &[(GameAt, Outcome)]) -> Change {
        self.season.edit(|draft| {
            results.iter().try_fold("Entered".to_owned(), |_, (at, outcome)| draft.enter(*at, outcome.clone()))
        })
    }

    /// Everything bowled through a week, with a forfeit or two.
    pub fn bowled(seed: u64, through: u16) -> Self {
        let mut league = Self::new(seed);
        let results = league.results(1..=through);
        league.enter(&results);
        for forfeit in [Forfeit::MATCH, Forfeit(1)] {
            let (at, _) = results.choose(&mut league.rng).unwrap();
            league.season.edit(|draft| draft.set_forfeit(at.session, at.team, forfeit));
        }
        league
    }
}
