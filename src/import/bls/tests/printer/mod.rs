//! A season printed as BLS would: headings centered over figures set flush right, and an overprinted footer.

mod bowlers;
mod teams;

use super::paper::{At, Paper, WIDTH};
use crate::league::{Season, Week};
use crate::tally::Tally;
use crate::tally::bowlers::BowlerLine;

/// A secretary's choices. A column is written as its two lines of heading, with a slash between.
#[derive(Clone, Copy)]
pub struct Layout {
    pub league: &'static str,
    pub standings: &'static [&'static str],
    pub rosters: &'static [&'static str],
    /// Of the standings, and of the rosters.
    pub panels: (usize, usize),
    pub has_divisions: bool,
    pub has_review: bool,
    pub names_coming_week: bool,
}

impl Layout {
    pub const WITH_GAMES: Self = Self {
        league: "Tuesday Trios 2026-27",
        standings: &[
            "/Place",
            "/#",
            "/Team Name",
            "Points/Won",
            "Points/Lost",
            "UnEarned/Points",
            "Year-To-Date/WON",
            "Y-T-D/LOST",
            "Scratch/Pins",
            "Pins +/HDCP",
        ],
        rosters: &[
            "/ID #",
            "/Name",
            "/Avg",
            "/HDCP",
            "/Pins",
            "/Gms",
            "To Raise/Avg +1",
            "games",
            "/Total",
            "HDCP/Total",
        ],
        panels: (1, 1),
        has_divisions: false,
        has_review: true,
        names_coming_week: false,
    };
    pub const TWO_COLUMNS: Self = Self {
        standings: &[
            "/Place",
            "/#",
            "/Team Name",
            "Points/Won",
            "Points/Lost",
            "Team/Avg",
            "/HDCP",
            "Pins +/HDCP",
            "Scratch/Pins",
        ],
        rosters: &["/Name", "/Pins", "/Gms", "/Avg", "/HDCP"],
        panels: (1, 2),
        has_divisions: true,
        has_review: false,
        names_coming_week: true,
        ..Self::WITH_GAMES
    };
    /// Only teams have handicaps, and there is no review.
    pub const TEAM_HANDICAPS: Self = Self {
        standings: &[
            "/Place",
            "/#",
            "/Team Name",
            "Points/Won",
            "Points/Lost",
            "Year-To-Date/WON",
            "Pins +/HDCP",
            "Team/Avg",
            "/HDCP",
        ],
        rosters: &["/Name", "/Avg", "/Pins", "/Gms", "games", "/Total"],
        has_review: false,
        ..Self::WITH_GAMES
    };
    pub const OTHER_WORDS: Self = Self {
        standings: &["/Pos", "/Team Name", "/Wins", "/Losses", "Total/Pins"],
        rosters: &[
            "/Bowler's Name",
            "Book/Ave",
            "/Games",
            "Total/Pins",
            "True/Average",
            "/Hcp",
            "High/Game",
            "High/Sers",
            "Pts/Won",
            "Pts/Lost",
        ],
        panels: (2, 1),
        has_review: false,
        ..Self::WITH_GAMES
    };

    pub fn print(self, season: &Season, week: u16) -> Vec<u8> {
        self.lay_out(season, week).pdf()
    }

    pub(super) fn lay_out(self, season: &Season, week: u16) -> Paper {
        let tally = Tally::of(season);
        let lines = tally.bowler_lines(Week(week));
        let mut printer = Printer { layout: self, season, tally, lines, week: Week(week), paper: Paper::default() };
        printer.heading();
        printer.standings();
        if self.has_review && week > 0 {
            printer.review();
        }
        printer.lanes();
        printer.highs();
        printer.rosters();
        printer.footers();
        printer.paper
    }
}

struct Printer<'a> {
    layout: Layout,
    season: &'a Season,
    tally: Tally<'a>,
    lines: Vec<BowlerLine>,
    week: Week,
    paper: Paper,
}

impl Printer<'_> {
    fn new_page(&mut self) {
        let week = if self.layout.names_coming_week { self.week.next() } else { self.week.max(Week::FIRST) };
        let date = self.season.session_of(week).unwrap().date.unwrap().format("%-m/%-d/%Y");
        self.paper.new_page();
        let page = self.paper.pages();
        self.paper.put(At::Left(18.0), 8.0, format!("{date}    Week {week} of {}", self.season.last_week()));
        self.paper.put(At::Middle(WIDTH / 2.0), if page == 1 { 20.0 } else { 8.0 }, self.layout.league);
        self.paper.put(At::Right(591.0), 8.0, format!("Page {page}"));
    }

    /// Pages are short, so that tables run over them.
    fn down(&mut self, points: f32) {
        if self.paper.baseline > 480.0 {
            self.new_page();
        }
        self.paper.baseline += points;
    }

    fn title(&mut self, title: &str) {
        self.down(16.0);
        self.paper.put(At::Middle(WIDTH / 2.0), 11.0, title);
    }

    fn heading(&mut self) {
        self.new_page();
        self.down(20.0);
        self.paper.put(At::Left(18.0), 8.0, "Tuesday   6:30 pm");
        self.paper.put(At::Right(591.0), 8.0, format!("Lanes {} - 20", self.season.rules().season.first_lane));
        self.paper.put(At::Middle(WIDTH / 2.0), 12.0, "Maple Lanes");
        for line in ["USBC Certification: 40417", "President: Ann Lee (555) 010-0199   Vice President: Cy Moss"] {
            self.down(12.0);
            self.paper.put(At::Middle(WIDTH / 2.0), 8.0, line);
        }
    }

    /// Each column's two lines of heading, and where its heading and its cells go.
    fn columns(&self, headings: &[&str], panel: usize, panels: usize) -> Vec<(String, String, At, At)> {
        let games =
            |top: &str| (1..=self.season.rules().games).map(|game| format!("{top}/-{game}-")).collect::<Vec<_>>();
        let expanded = |heading: &&str| heading.strip_suffix("games").map_or(vec![(*heading).to_owned()], games);
        let headings: Vec<String> = headings.iter().flat_map(expanded).collect();
        let room = 580.0 / panels as f32;
        let width = ((room - 110.0) / (headings.len() - 1) as f32).min(46.0);
        let mut left = 18.0 + room * panel as f32;
        let column = |heading: &String| {
            let (top, bottom) = heading.split_once('/').unwrap();
            let is_name = bottom.ends_with("Name");
            let (start, end) = (left, left + if is_name { 100.0 } else { width });
            left = end;
            let (over, under) = if is_name {
                (At::Left(start + 6.0), At::Left(start + 6.0))
            } else {
                (At::Middle(start.midpoint(end) + 3.0), At::Right(end))
            };
            (top.to_owned(), bottom.to_owned(), over, under)
        };
        headings.iter().map(column).collect()
    }

    fn headings(&mut self, columns: &[(String, String, At, At)]) {
        self.down(13.0);
        columns.iter().for_each(|(top, _, at, _)| self.paper.put(*at, 7.0, top));
        self.paper.baseline += 10.0;
        columns.iter().for_each(|(_, bottom, at, _)| self.paper.put(*at, 7.0, bottom));
    }

    fn head_panels(&mut self, headings: &[&str], panels: usize) {
        self.headings(&(0..panels).flat_map(|panel| self.columns(headings, panel, panels)).collect::<Vec<_>>());
    }

    fn row(&mut self, headings: &[&str], (panel, panels): (usize, usize), cell: impl Fn(&Self, &str) -> String) {
        for (top, bottom, _, at) in self.columns(headings, panel, panels) {
            let text = cell(self, &format!("{top}/{bottom}"));
            self.paper.put(at, 8.0, text);
        }
    }

    fn footers(&mut self) {
        let pages = self.paper.pages();
        for page in 0..pages {
            self.paper.baseline = 760.0;
            self.paper.put_on(page, At::Left(18.0), 6.0, format!("6/1/2027  7:19 pm  Page {} of {pages}", page + 1));
            for shift in [0.0, 0.75, 1.5] {
                self.paper.baseline = 759.0 + shift;
                self.paper.put_on(page, At::Right(591.0 + shift), 6.0, "BLS-2026/AS 38.03.12 licensed to Maple Lanes");
            }
        }
    }
}

/// From 0, for a heading such as `HDCP/-2-`.
fn game_in(heading: &str) -> usize {
    heading.split('-').nth(1).unwrap().parse::<usize>().unwrap() - 1
}
