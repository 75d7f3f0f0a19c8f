//! The rosters and the lists of substitutes.

use super::cells;
use super::columns::PrintedColumn;
use super::lines::{Phrase, PrintedLine, joined};
use super::standings::team_number;
use super::table::{Panel, TableRow};
use crate::import::bls::printed::{PrintedBowler, PrintedTeam};
use crate::league::{BowlingKind, Class, Name, Points, TeamNumber, limits};

#[derive(Default)]
pub struct Rosters {
    /// Each team's heading, as its number and name.
    pub teams: Vec<(TeamNumber, String)>,
    /// The headings of this section so far, with how far from the left each stands.
    headings: Vec<(f64, TeamNumber)>,
    class: Option<Class>,
    lines: Vec<(PrintedBowler, Option<String>)>,
    pub games_a_night: Option<u8>,
    pub unread: Vec<String>,
}

impl Rosters {
    pub fn start_section(&mut self) {
        self.headings.clear();
        self.class = None;
    }

    /// Notes a team's heading, or a label such as Women. Each stays in force over a page break.
    pub fn read_headings(&mut self, line: &PrintedLine) {
        for phrase in &line.phrases {
            if let Some((number, name)) = team_heading(phrase) {
                self.headings.push((phrase.left, number));
                self.teams.retain(|(known, _)| *known != number);
                self.teams.push((number, name));
                self.class = None;
            }
        }
        // A picture drawn as a letter may come before the label.
        let label = line.words().take(2).find_map(|word| cells::class(&word.text));
        if label.is_some() && line.phrases.len() <= 3 {
            self.class = label;
        }
    }

    pub fn read_bowlers(&mut self, panels: &[Panel], line: &PrintedLine) {
        for panel in panels {
            let row = panel.row(line);
            if panel.phrases(line).any(|phrase| team_heading(phrase).is_some()) {
                continue;
            }
            // A roster may also run on from the foot of one panel to the head of the next.
            let mut headings = self.headings.iter().rev();
            let heading = headings.clone().find(|(left, _)| panel.span.contains(left)).or(headings.next());
            let team = row.whole(PrintedColumn::TeamNumber).and_then(team_number);
            match bowler_line(panel, &row) {
                Some(bowler) => {
                    let team = heading.map(|(_, team)| *team).or(team);
                    let class = bowler.class.clone().or(self.class.clone());
                    let team_name = row.text(PrintedColumn::TeamName).map(str::to_owned);
                    self.lines.push((PrintedBowler { team, class, ..bowler }, team_name));
                    self.games_a_night = self.games_a_night.max(panel.games());
                }
                None if row.is_full_of_figures()
                    && row.text(PrintedColumn::Name).is_some_and(|name| !is_summary(name)) =>
                {
                    self.unread.push(row.text);
                }
                None => {}
            }
        }
    }

    /// The teams that have a heading with bowlers under it, and no line in the standings that was read.
    pub fn teams_besides(&self, in_standings: &[TeamNumber]) -> Vec<PrintedTeam> {
        let is_missing = |(number, name): &&(TeamNumber, String)| {
            let has_bowlers = self.lines.iter().any(|(line, _)| line.team == Some(*number) && line.name.is_some());
            has_bowlers && !in_standings.contains(number) && !cells::is_bye(name)
        };
        let missing = self.teams.iter().filter(is_missing);
        missing.filter_map(|(number, name)| PrintedTeam::without_figures(*number, name.parse().ok())).collect()
    }

    /// Everyone once. Those on a BYE's roster are substitutes.
    pub fn bowlers(&mut self, teams: &[PrintedTeam]) -> Vec<PrintedBowler> {
        let mut bowlers: Vec<PrintedBowler> = Vec::new();
        for (mut line, team_name) in std::mem::take(&mut self.lines) {
            let named = team_name.and_then(|name| cells::position_among(&name, teams.iter().map(|team| &*team.name)));
            let numbered = teams.iter().position(|team| Some(team.number) == line.team);
            line.team = numbered.or(named).map(|at| teams[at].number);
            if line.name.is_none() && line.team.is_none() {
                continue;
            }
            match bowlers.iter_mut().find(|known| is_same_person(known, &line)) {
                Some(known) => {
                    let (team, class) = (known.team.or(line.team), known.class.take().or(line.class.take()));
                    if line.games > known.games || (known.team.is_none() && line.team.is_some()) {
                        *known = line;
                    }
                    known.team = team;
                    known.class = class;
                }
                None => bowlers.push(line),
            }
        }
        // A league whose handicap is the team's may still print the columns, with no handicap in them.
        if bowlers.iter().all(|line| line.handicap.unwrap_or(0) == 0 && line.night_handicap().unwrap_or(0) == 0) {
            bowlers.iter_mut().for_each(|line| (line.handicap, line.series_with_handicap) = (None, None));
        }
        bowlers
    }
}

/// A regular is often among the substitutes too. With games in both places BLS keeps two averages, and so do we.
fn is_same_person(one: &PrintedBowler, other: &PrintedBowler) -> bool {
    let is_same_name = one.name.as_ref().zip(other.name.as_ref()).is_some_and(|(one, other)| one.key() == other.key());
    let is_idle_substitute = |line: &PrintedBowler| line.team.is_none() && line.games == 0;
    let is_listed_twice = (one.pins, one.games) == (other.pins, other.games)
        && (one.team.is_none() || other.team.is_none() || (one.games > 0 && one.team == other.team));
    is_same_name && (is_idle_substitute(one) || is_idle_substitute(other) || is_listed_twice)
}

/// `4 - Social Butterflies`, without the lane and handicap that may follow. The name may be blank.
fn team_heading(phrase: &Phrase) -> Option<(TeamNumber, String)> {
    let [number, dash, rest @ ..] = &phrase.words[..] else { return None };
    if !["-", "–"].contains(&dash.text.as_str()) {
        return None;
    }
    let number = team_number(number.text.parse().ok()?)?;
    let is_lane = |at: usize| rest[at].text == "Lane" && rest.get(at + 1).is_some_and(|it| cells::is_figure(&it.text));
    let end = (0..rest.len()).find(|at| is_lane(*at) || rest[*at].text.contains('=')).unwrap_or(rest.len());
    (end > 0 || rest.is_empty() || is_lane(0)).then(|| (number, joined(&rest[..end])))
}

fn is_summary(name: &str) -> bool {
    ["total", "totals", "teamtotal", "teamtotals"].contains(&cells::plain(name).as_str())
}

fn bowler_line(panel: &Panel, row: &TableRow) -> Option<PrintedBowler> {
    let (name, is_captain) = cells::bowler_name(row.text(PrintedColumn::Name).filter(|name| !is_summary(name))?)?;
    let person = if cells::is_vacancy(&name) { None } else { Some(name) };
    Some(PrintedBowler { is_captain, ..figures_of(panel, row, person)? })
}

/// None for figures that nobody could have bowled, which were not read as they were meant.
pub fn figures_of(panel: &Panel, row: &TableRow, name: Option<Name>) -> Option<PrintedBowler> {
    let count = |column| row.text(column).map_or(Some(0), cells::whole).filter(|count| *count >= 0);
    let average_in = |column| row.text(column).and_then(cells::average);
    let average = average_in(PrintedColumn::Average);
    let true_average = average_in(PrintedColumn::TrueAverage).or(average.filter(|(_, is_book)| !is_book));
    let games = count(PrintedColumn::Games)?;
    // Without a column of pins, the average is as near as the sheet comes.
    let pins = if panel.has(PrintedColumn::ScratchPins) {
        count(PrintedColumn::ScratchPins)?
    } else {
        true_average.or(average).map_or(0, |(average, _)| average.saturating_mul(games))
    };
    let games =
        if panel.has(PrintedColumn::Games) { games } else { true_average.map_or(0, |(average, _)| pins / average) };
    let has_figures = average.or(true_average).is_some() || row.whole(PrintedColumn::Games).is_some();
    let is_possible =
        games <= limits::CARRIED_GAMES && (games..=BowlingKind::FivePin.perfect_game() * games).contains(&pins);
    if !has_figures || !is_possible {
        return None;
    }

    let is_on_book = average.is_some_and(|(_, is_book)| is_book);
    let book_average = average.filter(|(_, is_book)| *is_book).or(average_in(PrintedColumn::BookAverage));
    let points = |column| panel.has(column).then(|| row.points(column).unwrap_or(Points::ZERO));
    let scores = row.games().filter_map(|(game, text)| Some((game, cells::score(text)?)));
    Some(PrintedBowler {
        name,
        team: None,
        is_captain: false,
        class: row.text(PrintedColumn::Sex).and_then(|sex| cells::class(sex).or(sex.parse().ok())),
        average: average.map(|(average, _)| average),
        is_on_book,
        book_average: book_average.map(|(average, _)| average),
        handicap: row.whole(PrintedColumn::Handicap).filter(|handicap| handicap.abs() < 1000),
        pins,
        games,
        won: points(PrintedColumn::Won),
        lost: points(PrintedColumn::Lost),
        highs: row.highs(),
        scores: scores.collect(),
        series_with_handicap: row.whole(PrintedColumn::HandicapTotal).filter(|pins| *pins > 0),
    })
}
