//! The team standings, and the review of last week's matches.

use super::cells;
use super::columns::PrintedColumn;
use super::lines::PrintedLine;
use super::table::{Panel, TableRow};
use crate::import::bls::printed::{PrintedTeam, SeatedTeams, TeamResult};
use crate::league::{Lane, Name, Pins, Points, TeamNumber, limits};

#[derive(Default)]
pub struct StandingsTable {
    /// A team whose number is not printed has number 0 for now.
    teams: Vec<(PrintedTeam, Option<Lane>)>,
    /// The latest division's name in each panel.
    divisions: Vec<Option<Name>>,
    /// Once a table has had team names, one with only names ranks bowlers.
    has_team_names: bool,
    results: Vec<(String, TeamResult)>,
    pub unread: Vec<String>,
}

fn name_in(row: &TableRow) -> Option<&str> {
    row.text(PrintedColumn::TeamName).or(row.text(PrintedColumn::Name))
}

pub fn team_number(number: Pins) -> Option<TeamNumber> {
    u16::try_from(number).ok().filter(|number| (1..=limits::TEAM_NUMBER).contains(number)).map(TeamNumber)
}

fn lane(number: Pins) -> Option<Lane> {
    u16::try_from(number).ok().filter(|number| (1..limits::LANE).contains(number)).map(Lane)
}

impl StandingsTable {
    pub fn read_team(&mut self, panels: &[Panel], line: &PrintedLine) {
        let has_team_names = panels.iter().any(|panel| panel.has(PrintedColumn::TeamName));
        self.has_team_names |= has_team_names;
        if self.has_team_names && !has_team_names {
            return;
        }
        self.divisions.resize(panels.len().max(self.divisions.len()), None);
        for (index, panel) in panels.iter().enumerate() {
            let row = panel.row(line);
            let is_one_phrase = panel.phrases(line).count() == 1;
            match team_line(panel, &row) {
                _ if is_one_phrase => self.read_division(index, panel, line),
                Some(team) => {
                    let division = self.divisions[..=index].iter().rev().flatten().next().cloned();
                    self.add(PrintedTeam { division, ..team }, row.whole(PrintedColumn::Lane).and_then(lane));
                }
                None if row.is_full_of_figures() => self.unread.push(row.text),
                None => {}
            }
        }
    }

    /// Any short line on its own may be a division's name. It is one if teams follow it.
    pub fn read_division(&mut self, index: usize, panel: &Panel, line: &PrintedLine) {
        let text = panel.row(line).text;
        self.divisions.resize(self.divisions.len().max(index + 1), None);
        if !text.starts_with('*') && text.len() <= 40 {
            self.divisions[index] = text.parse().ok();
        }
    }

    /// Some sheets rank the teams twice, as a league and by division. The first has the figures.
    fn add(&mut self, team: PrintedTeam, lane: Option<Lane>) {
        let is_same =
            |known: &PrintedTeam| known.number == team.number && (team.number.0 > 0 || known.name == team.name);
        match self.teams.iter_mut().find(|(known, _)| is_same(known)) {
            Some((known, _)) => known.division = known.division.take().or(team.division),
            None => self.teams.push((team, lane)),
        }
    }

    pub fn read_match(&mut self, panels: &[Panel], line: &PrintedLine) {
        let mut next_lane = None;
        for panel in panels {
            let row = panel.row(line);
            let own_lane = row.text(PrintedColumn::Lane).and_then(|lanes| lanes.split(['-', '–']).next()?.parse().ok());
            let lane = own_lane.and_then(lane).or(next_lane.take());
            next_lane = lane.filter(|lane| lane.pair() == *lane).map(Lane::partner);
            let game = |number| row.whole(PrintedColumn::Game(number)).unwrap_or(0);
            let games = (1..=panel.games().unwrap_or(0)).map(game).collect();
            let won =
                [PrintedColumn::LastWeekWon, PrintedColumn::Won].into_iter().find_map(|column| row.points(column));
            let team = row.whole(PrintedColumn::TeamNumber).and_then(team_number).unwrap_or(TeamNumber(0));
            let name = name_in(&row).or(row.is_full_of_figures().then_some(""));
            match name.zip(lane) {
                Some((name, lane)) => self.results.push((name.to_owned(), TeamResult { team, lane, games, won })),
                None if row.is_full_of_figures() => self.unread.push(row.text),
                None => {}
            }
        }
    }

    /// The rosters' headings supply numbers that the standings leave out, and names that they cut short.
    pub fn complete_from(&mut self, rosters: &[(TeamNumber, String)]) {
        for index in 0..self.teams.len() {
            let is_free = |number: &TeamNumber| self.teams.iter().all(|(team, _)| team.number != *number);
            let team = &self.teams[index].0;
            let by_name = cells::position_among(&team.name, rosters.iter().map(|(_, name)| name.as_str()));
            let unheard_of = (1..).map(TeamNumber).filter(|number| rosters.iter().all(|(known, _)| known != number));
            let number = match team.number {
                TeamNumber(0) => by_name.map(|at| rosters[at].0).into_iter().chain(unheard_of).find(is_free),
                printed => Some(printed),
            };
            let team = &mut self.teams[index].0;
            team.number = number.unwrap_or(team.number);
            let in_full = rosters.iter().find(|(number, name)| *number == team.number && name.starts_with(&*team.name));
            if let Some(name) = in_full.and_then(|(_, name)| name.parse().ok()) {
                team.name = name;
            }
        }
    }

    pub fn numbers(&self) -> Vec<TeamNumber> {
        self.teams.iter().map(|(team, _)| team.number).collect()
    }

    /// The real teams. A team called Bye that has won points is a real one.
    pub fn teams(&self) -> Vec<PrintedTeam> {
        let is_real = |team: &&PrintedTeam| !(cells::is_bye(&team.name) && team.won == Some(Points::ZERO));
        let mut teams: Vec<PrintedTeam> = self.teams.iter().map(|(team, _)| team).filter(is_real).cloned().collect();
        if teams.iter().all(|team| team.division == teams[0].division) {
            teams.iter_mut().for_each(|team| team.division = None);
        }
        teams
    }

    /// From the column that says where each team bowls next.
    pub fn next_lanes(&self) -> SeatedTeams {
        self.teams.iter().filter_map(|(team, lane)| Some(((*lane)?, team.number))).collect()
    }

    pub fn results(&mut self, teams: &[PrintedTeam]) -> Vec<TeamResult> {
        let mut results: Vec<TeamResult> = Vec::new();
        let mut unmatched = Vec::new();
        for (name, result) in std::mem::take(&mut self.results) {
            let by_name = cells::position_among(&name, teams.iter().map(|team| &*team.name)).map(|at| &teams[at]);
            let team = teams.iter().find(|team| team.number == result.team).or(by_name);
            let is_new =
                |team: &&PrintedTeam| results.iter().all(|it| it.team != team.number && it.lane != result.lane);
            match team.filter(is_new) {
                Some(team) => results.push(TeamResult { team: team.number, ..result }),
                None if cells::is_bye(&name) => {}
                None => unmatched.push((name, result)),
            }
        }
        // A name that is blank, or cut too short to tell, is that of the only team left.
        let left: Vec<&PrintedTeam> =
            teams.iter().filter(|team| results.iter().all(|it| it.team != team.number)).collect();
        match (&unmatched[..], &left[..]) {
            ([(name, result)], [team])
                if team.name.starts_with(name) && results.iter().all(|it| it.lane != result.lane) =>
            {
                results.push(TeamResult { team: team.number, ..result.clone() });
            }
            _ => {
                self.unread.extend(unmatched.iter().map(|(name, it)| format!("{name}, on lane {} last week", it.lane)))
            }
        }
        results
    }
}

fn team_line(panel: &Panel, row: &TableRow) -> Option<PrintedTeam> {
    // BLS leaves some zeros blank, so an empty cell is 0 and only a missing column is unknown.
    let points = |column| match row.text(column) {
        Some(text) => cells::points(text).map(Some),
        None => Some(panel.has(column).then_some(Points::ZERO)),
    };
    let (season_won, season_lost) = (points(PrintedColumn::SeasonWon)?, points(PrintedColumn::SeasonLost)?);
    let has_a_record =
        [PrintedColumn::Won, PrintedColumn::Lost, PrintedColumn::SeasonWon].iter().any(|it| row.points(*it).is_some());
    let number = row.whole(PrintedColumn::TeamNumber).and_then(team_number);
    let name: Option<Name> = name_in(row).and_then(|name| name.parse().ok());
    // Any two of these make a team's line.
    if [has_a_record, number.is_some(), name.is_some()].iter().filter(|it| **it).count() < 2 {
        return None;
    }
    Some(PrintedTeam {
        won: Some(points(PrintedColumn::Won)?.or(season_won)?),
        lost: points(PrintedColumn::Lost)?.or(if panel.has(PrintedColumn::Won) { None } else { season_lost }),
        unearned: points(PrintedColumn::Unearned)?.unwrap_or_default(),
        season_won,
        season_lost,
        scratch_pins: row.whole(PrintedColumn::ScratchPins),
        total_pins: row.whole(PrintedColumn::TotalPins),
        average: row.whole(PrintedColumn::Average),
        handicap: row.whole(PrintedColumn::Handicap),
        highs: row.highs(),
        ..PrintedTeam::without_figures(number.unwrap_or(TeamNumber(0)), name)?
    })
}
