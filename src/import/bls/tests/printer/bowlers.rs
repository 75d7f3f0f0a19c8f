//! The highs, the rosters and the substitutes.

use super::{At, Layout, Printer, game_in};
use crate::league::rules::High;
use crate::league::{Account, BowlerId, Place, Team, Week, words};
use crate::tally::averages::Source;
use crate::tally::highs::Span;
use crate::tally::scores::{Score, ScoreKind};

impl Printer<'_> {
    pub(super) fn highs(&mut self) {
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

    pub(super) fn rosters(&mut self) {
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
}
