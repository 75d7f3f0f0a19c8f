//! Going down the pages, and handing each line to the reader of the section it is in.

use super::cells;
use super::columns::PrintedColumn;
use super::highs::{HighLists, HighsOf};
use super::lanes::Lanes;
use super::lines::PrintedLine;
use super::rosters::Rosters;
use super::standings::StandingsTable;
use super::table::{self, Panel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Section {
    #[default]
    Heading,
    Standings,
    Review,
    Lanes,
    SeasonHighs,
    Rosters,
    /// Anything else may still name men and women, or list bowlers with their pins.
    Other,
}

#[derive(Default)]
pub struct Sections {
    pub heading: Vec<PrintedLine>,
    pub standings: StandingsTable,
    pub rosters: Rosters,
    pub lanes: Lanes,
    pub highs: HighLists,
    pub review_games: Option<u8>,
    section: Section,
    /// An unknown title is told from a note by being set like this one.
    first_title: Option<PrintedLine>,
    table: Vec<Panel>,
}

impl Sections {
    pub fn read(pages: &[Vec<PrintedLine>]) -> Self {
        let mut sections = Self::default();
        for lines in pages {
            for (at, line) in lines.iter().enumerate() {
                sections.read_line(lines[..at].last(), line, lines.get(at + 1));
            }
        }
        sections
    }

    fn read_line(&mut self, above: Option<&PrintedLine>, line: &PrintedLine, below: Option<&PrintedLine>) {
        if let Some(section) = self.title(line) {
            return self.start(section);
        }
        let panels = table::panels(above, line);
        if let Some(first) = panels.first() {
            if self.section == Section::Heading && first.has(PrintedColumn::Won) {
                self.start(Section::Standings);
            }
            if self.section == Section::Standings && self.table.is_empty() {
                self.read_division_above(first, above);
            }
            self.table = panels;
            return;
        }
        let is_upper_heading = || line.phrases.len() > 1 && below.is_some_and(|it| is_heading_under(line, it));
        match self.section {
            Section::Heading => self.heading.push(line.clone()),
            Section::Standings if is_upper_heading() => {}
            Section::Standings => self.standings.read_team(&self.table, line),
            Section::Review => {
                self.review_games = self.review_games.max(self.table.first().and_then(Panel::games));
                self.standings.read_match(&self.table, line);
            }
            Section::Lanes => self.lanes.read(line),
            Section::SeasonHighs => self.highs.read(line, HighsOf::Season),
            Section::Other if !self.lists_bowlers() => {
                self.rosters.read_headings(line);
                self.highs.read(line, HighsOf::Other);
            }
            Section::Rosters | Section::Other => {
                self.rosters.read_headings(line);
                self.rosters.read_bowlers(&self.table, line);
            }
        }
    }

    fn read_division_above(&mut self, panel: &Panel, above: Option<&PrintedLine>) {
        let is_division =
            |line: &&PrintedLine| line.phrases.len() == 1 && cells::plain(&line.text()).starts_with("div");
        if let Some(division) = above.filter(is_division) {
            self.standings.read_division(0, panel, division);
        }
    }

    fn lists_bowlers(&self) -> bool {
        let wanted = [PrintedColumn::Name, PrintedColumn::ScratchPins, PrintedColumn::Games];
        self.table.first().is_some_and(|panel| wanted.iter().all(|column| panel.has(*column)))
    }

    fn start(&mut self, section: Section) {
        self.section = section;
        self.table.clear();
        self.rosters.start_section();
        self.highs.start_section();
    }

    /// Going by its words and not by its place, which is in the middle or at the left, and moves with the printer.
    fn title(&mut self, line: &PrintedLine) -> Option<Section> {
        let is_in_title_case =
            line.words().all(|word| word.text.len() <= 3 || !word.text.starts_with(char::is_lowercase));
        let starts_with_a_word = line.words().next()?.text.starts_with(char::is_alphabetic);
        if line.phrases.len() > 2 || line.words().count() > 9 || !starts_with_a_word || !is_in_title_case {
            return None;
        }
        let words: Vec<String> = line.words().map(|word| cells::plain(&word.text)).collect();
        let has = |starts: &[&str]| words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
        let section = match () {
            () if has(&["standings"]) && !has(&["web", "view", "individual", "bowler"]) => Section::Standings,
            // A league may well be called Last Chance or High Rollers.
            () if self.section == Section::Heading && self.heading.len() < 2 => return None,
            () if has(&["review", "recap", "results"]) && has(&["last"]) => return Some(Section::Review),
            () if has(&["lane"]) && has(&["assign", "schedule"]) => Section::Lanes,
            () if has(&["roster", "substitute"]) || words[0] == "subs" => Section::Rosters,
            () if words[0] == "season" && has(&["high"]) && !has(&["average"]) => Section::SeasonHighs,
            () if words[0] == "last" && has(&["week"]) && has(&["score"]) => Section::Other,
            () if !self.first_title.as_ref().is_some_and(|title| are_set_alike(title, line)) => return None,
            () if has(&["high"]) && !has(&["week", "average"]) => Section::SeasonHighs,
            () => Section::Other,
        };
        self.first_title.get_or_insert_with(|| line.clone());
        Some(section)
    }
}

/// In one size, and starting at the same place or centered on it.
fn are_set_alike(one: &PrintedLine, other: &PrintedLine) -> bool {
    let Some(((left, right), (other_left, other_right))) = one.ends().zip(other.ends()) else { return false };
    let is_centered_alike = (left.midpoint(right) - other_left.midpoint(other_right)).abs() < one.size();
    (one.size() - other.size()).abs() < 0.25 && ((left - other_left).abs() < 2.0 || is_centered_alike)
}

fn is_heading_under(line: &PrintedLine, below: &PrintedLine) -> bool {
    !line.words().any(|word| cells::whole(&word.text).is_some()) && !table::panels(Some(line), below).is_empty()
}
