//! A season printed as BLS would: headings centered over figures set flush right, and an overprinted footer.

use super::paper::{At, Paper, WIDTH};
use crate::league::rules::High;
use crate::league::{Account, BowlerId, Place, Points, Season, Team, TeamId, Week, words};
use crate::tally::Tally;
use crate::tally::averages::Source;
use crate::tally::bowlers::BowlerLine;
use crate::tally::highs::Span;
use crate::tally::scores::{Score, ScoreKind};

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

fn with_half(points: Points) -> String {
    points.to_string().replace(".5", "½")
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
            let (over, under) = match is_name {
                true => (At::Left(start + 6.0), At::Left(start + 6.0)),
                false => (At::Middle(start.midpoint(end) + 3.0), At::Right(end)),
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

    fn standings(&mut self) {
        let Layout { standings: headings, panels: (panels, _), has_divisions, .. } = self.layout;
        self.title(if has_divisions { "Team Standings In Each Division" } else { "Team Standings" });
        self.head_panels(headings, panels);
        let (standings, overall) = (self.tally.standings(self.week), self.tally.overall_standings(self.week));
        let mut division = None;
        for (index, line) in standings.lines.iter().enumerate() {
            if has_divisions && division != line.division {
                division.clone_from(&line.division);
                self.down(11.0);
                self.paper.put(At::Left(18.0), 8.0, words::or_blank(division.as_ref()));
            }
            if index % panels == 0 {
                self.down(11.0);
            }
            let (team, season) = (&self.season.teams[&line.team], overall.line(line.team).unwrap().record);
            self.row(headings, (index % panels, panels), |printer, heading| match heading {
                "/Place" | "/Pos" => line.place.to_string(),
                "/#" => team.number.to_string(),
                "/Team Name" => team.name.to_string(),
                "Points/Won" | "/Wins" => with_half(line.record.won),
                "Points/Lost" | "/Losses" => with_half(line.record.lost),
                "Year-To-Date/WON" => with_half(season.won),
                "Y-T-D/LOST" => with_half(season.lost),
                "Scratch/Pins" | "Total/Pins" => line.scratch_pins.to_string(),
                "Pins +/HDCP" => line.total_pins.to_string(),
                "Team/Avg" => printer.averages_of(team).sum::<i32>().to_string(),
                "/HDCP" => printer
                    .averages_of(team)
                    .map(|it| printer.season.rules().handicap.pins_for(it))
                    .sum::<i32>()
                    .to_string(),
                _ => String::new(),
            });
        }
        if self.season.teams.len() % 2 == 1 {
            self.down(11.0);
            self.row(headings, (0, panels), |printer, heading| match heading {
                "/Team Name" => "BYE".to_owned(),
                "/#" => (printer.season.teams.len() + 1).to_string(),
                _ => "0".to_owned(),
            });
        }
    }

    fn averages_of(&self, team: &Team) -> impl Iterator<Item = i32> {
        let roster = self.season.roster(Place::Team(team.id), self.week.next()).into_iter();
        roster.filter_map(|bowler| Some(self.tally.average_going_into(bowler, self.week.next())?.value))
    }

    fn review(&mut self) {
        const HEADINGS: [&str; 4] = ["/Lanes", "/Team Name", "HDCPgames", "Last Wk/WON"];
        self.down(16.0);
        self.paper.put(At::Left(18.0), 9.0, "Review of Last Week's Bowling.....");
        self.headings(&[self.columns(&HEADINGS, 0, 2), self.columns(&HEADINGS[1..], 1, 2)].concat());
        for result in self.tally.night(self.season.night(self.week.0)).unwrap().matches.clone() {
            self.down(11.0);
            for panel in 0..2 {
                let side = result.sides.get(panel);
                self.row(&HEADINGS[panel..], (panel, 2), |printer, heading| match (heading, side) {
                    ("/Lanes", _) => result.pairing.lane.unwrap().pair_label().replace('–', "-"),
                    ("/Team Name", _) => side.map_or("BYE", |side| printer.season.team_name(side.team)).to_owned(),
                    (_, None) => "0".to_owned(),
                    ("Last Wk/WON", Some(side)) => with_half(side.record.won),
                    (_, Some(side)) => side.games[game_in(heading)].total().unwrap_or(0).to_string(),
                });
            }
        }
    }

    fn lanes(&mut self) {
        self.title("Lane Assignments");
        let middle = |lane: u16| At::Middle(190.0 + 17.0 * f32::from(lane - self.season.rules().season.first_lane));
        let coming = self.week.next();
        self.down(13.0);
        for lane in self.season.matches(self.season.night(coming.0)).iter().map(|it| it.lane.unwrap().pair()) {
            self.paper.put(middle(lane.0), 9.0, format!("{lane}-{}", lane.partner()));
        }
        for (week, label) in [(coming, "Today"), (coming.next(), "Next Week")] {
            let night = self.season.session_of(week).unwrap();
            let dated = format!("Wk{:02}  {}", week.0, night.date.unwrap().format("%m/%d"));
            self.paper.baseline += 12.0;
            self.paper.put(At::Right(160.0), 9.0, if self.layout.names_coming_week { &dated } else { label });
            for pairing in self.season.matches(night.id) {
                let number = |team: TeamId| self.season.teams[&team].number.0;
                let other = pairing.right.map_or(self.season.teams.len() as u16 + 1, number);
                let lane = pairing.lane.unwrap();
                let (odd, even) =
                    if lane == lane.pair() { (number(pairing.left), other) } else { (other, number(pairing.left)) };
                self.paper.put(middle(lane.pair().0), 9.0, format!("{odd:>3}-{even:>3}"));
            }
        }
    }

    fn highs(&mut self) {
        self.title("Season High Scores");
        let mut lists = self.tally.highs(self.week, Span::Season, |_| 3);
        lists.retain(|list| list.high < High::Average);
        lists.sort_by_key(|list| list.class.clone());
        let mut class = None;
        for list in lists {
            self.down(11.0);
            if class != list.class {
                class.clone_from(&list.class);
                self.paper.put(At::Left(18.0), 8.0, words::or_blank(class.as_ref()));
            }
            let label = list.high.to_string().to_lowercase().replace("team ", "");
            self.paper.put(
                At::Right(144.0),
                8.0,
                label.split(' ').map(words::capitalized).collect::<Vec<_>>().join(" "),
            );
            for (index, leader) in list.leaders.iter().enumerate() {
                if index > 0 && index % 3 == 0 {
                    self.down(11.0);
                }
                let right = 174.0 + 149.0 * (index % 3) as f32;
                let name = match leader.who {
                    Account::Team(team) => self.season.team_name(team),
                    Account::Bowler(bowler) => self.season.bowler_name(bowler),
                };
                self.paper.put(At::Right(right), 8.0, leader.pins);
                self.paper.put(At::Left(right + 7.0), 8.0, name);
            }
        }
    }

    fn rosters(&mut self) {
        let Layout { rosters: headings, panels: (_, panels), .. } = self.layout;
        let roster = |place: Place| self.season.roster(place, self.week.max(Week::FIRST));
        let mut teams: Vec<&Team> = self.season.teams.values().collect();
        teams.sort_by_key(|team| team.number);
        // A vacancy has a line only on a sheet that prints its scores.
        let with_vacancy = |team: &Team| {
            let games =
                self.season.session_of(self.week).into_iter().flat_map(|it| self.season.games_of(it.id, team.id));
            let is_printed = games.into_iter().any(|game| game.outcome.is_vacant()) && headings.contains(&"games");
            roster(Place::Team(team.id)).into_iter().map(Some).chain(is_printed.then_some(None)).collect::<Vec<_>>()
        };
        let rosters: Vec<_> = teams.iter().map(|team| (team, with_vacancy(team))).collect();
        let substitutes = roster(Place::Substitutes);

        self.title("Team Rosters");
        self.head_panels(headings, panels);
        for abreast in rosters.chunks(panels) {
            self.down(12.0);
            for (panel, (team, _)) in abreast.iter().enumerate() {
                self.paper.put(At::Left(18.0 + 288.0 * panel as f32), 9.0, format!("{} - {}", team.number, team.name));
            }
            for line in 0..abreast.iter().map(|(_, roster)| roster.len()).max().unwrap() {
                self.down(11.0);
                for (panel, (_, roster)) in abreast.iter().enumerate().filter(|(_, (_, roster))| line < roster.len()) {
                    self.row(headings, (panel, panels), |printer, heading| {
                        roster[line]
                            .map_or_else(|| printer.of_vacancy(heading), |bowler| printer.of_bowler(bowler, heading))
                    });
                }
            }
        }
        self.title("Temporary Substitutes");
        self.head_panels(headings, 1);
        for bowler in substitutes {
            self.down(11.0);
            self.row(headings, (0, 1), |printer, heading| printer.of_bowler(bowler, heading));
        }
        self.title("Upcoming Birthdays");
        self.down(11.0);
        for (left, text) in [(60.0, "Ann Lee"), (200.0, "12"), (240.0, "25"), (280.0, "1961")] {
            self.paper.put(At::Left(left), 8.0, text);
        }
    }

    fn of_vacancy(&self, heading: &str) -> String {
        let (rules, score) = (self.season.rules(), i32::from(self.season.rules().vacant.score));
        match heading {
            "/Name" => "VACANT".to_owned(),
            "/Pins" | "/Gms" => "0".to_owned(),
            "HDCP/Total" => ((score + rules.handicap.pins_for(score)) * i32::from(rules.games)).to_string(),
            _ if heading.starts_with("/-") => format!("v{score}"),
            _ => String::new(),
        }
    }

    fn of_bowler(&self, bowler: BowlerId, heading: &str) -> String {
        let line = self.lines.iter().find(|line| line.bowler == bowler).unwrap();
        let night = self.season.session_of(self.week).and_then(|night| self.tally.night(night.id));
        let scores = night.iter().flat_map(|night| night.sides()).flat_map(|side| side.scores());
        let scores: Vec<&Score> =
            scores.filter(|score| score.bowler == Some(bowler) && score.scratch.is_some()).collect();
        let coming = self.tally.average_going_into(bowler, self.week.next());
        let average = coming.map_or(135, |average| average.value);
        let is_on_book = coming.is_some_and(|average| matches!(average.source, Source::Entering { .. }));
        match heading {
            "/ID #" => bowler.to_string(),
            "/Name" | "/Bowler's Name" => self.season.bowler_name(bowler).replace("Ann Lee", "Ann Lee-*Pres"),
            "/Avg" => format!("{}{average}", if is_on_book { "bk" } else { "" }),
            "Book/Ave" => words::or_blank(self.season.member(bowler).entering_average),
            "True/Average" => words::or_blank(
                line.average.millionths.map(|it| format!("{}.{:02}", it / 1_000_000, it / 10_000 % 100)),
            ),
            "/HDCP" | "/Hcp" => self.season.rules().handicap.pins_for(average).to_string(),
            "/Pins" | "Total/Pins" => line.average.pins.to_string(),
            "/Gms" | "/Games" => line.average.games.to_string(),
            "High/Game" => words::or_blank(line.high_game),
            "High/Sers" => words::or_blank(line.high_series),
            "Pts/Won" => line.record.won.to_string(),
            "Pts/Lost" => line.record.lost.to_string(),
            "To Raise/Avg +1" => words::or_blank(self.tally.series_to_raise_and_drop(bowler, self.week).0),
            "/Total" => scores.iter().filter_map(|score| score.scratch).sum::<i32>().to_string(),
            "HDCP/Total" => scores.iter().filter_map(|score| score.with_handicap()).sum::<i32>().to_string(),
            _ => words::or_blank(scores.get(game_in(heading)).map(|score| {
                format!("{}{}", if score.kind == ScoreKind::Bowled { "" } else { "a" }, score.scratch.unwrap())
            })),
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
