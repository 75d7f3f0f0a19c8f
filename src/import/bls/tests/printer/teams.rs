//! The standings, last week's matches and the coming lanes.

use super::{At, Layout, Printer, game_in};
use crate::league::rules::HandicapMethod;
use crate::league::{Place, Points, Team, TeamId, words};

fn with_half(points: Points) -> String {
    points.to_string().replace(".5", "½")
}

impl Printer<'_> {
    pub(super) fn standings(&mut self) {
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
                "/HDCP" => printer.handicap_of(team).to_string(),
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

    fn handicap_of(&self, team: &Team) -> i32 {
        let (season, rules) = (self.season, self.season.rules());
        let pairing = season.session_of(self.week.next()).and_then(|night| season.match_of(night.id, team.id));
        let opposing =
            pairing.and_then(|it| it.opponent_of(team.id)).map(|it| self.averages_of(&season.teams[&it]).sum());
        match rules.handicap.method {
            HandicapMethod::Individual => self.averages_of(team).map(|average| rules.handicap.pins_for(average)).sum(),
            _ => rules
                .handicap
                .for_team(rules.lineup.into(), self.averages_of(team).sum(), opposing)
                .map_or(0, |it| it.pins),
        }
    }

    pub(super) fn review(&mut self) {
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

    pub(super) fn lanes(&mut self) {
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
}
