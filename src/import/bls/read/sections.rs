//! Going down the pages, and handing each line to the reader of the section it is in.

use super::cells;
use super::columns::Column;
use super::heading::{self, Footer};
use super::highs::{HighLists, Span};
use super::lanes::Lanes;
use super::lines::{self, Line};
use super::rosters::Rosters;
use super::standings::Standings;
use super::table::{self, Panel};
use crate::pdf::TextPage;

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
    pub heading: Vec<Line>,
    pub footer: Footer,
    pub standings: Standings,
    pub rosters: Rosters,
    pub lanes: Lanes,
    pub highs: HighLists,
    pub review_games: Option<u8>,
    pub unread: Vec<String>,
    section: Section,
    /// The type that titles are set in, which tells an unknown title from a note.
    title_size: Option<f64>,
    table: Vec<Panel>,
}

impl Sections {
    pub fn read(pages: &[TextPage]) -> Self {
        let mut sections = Self::default();
        for (index, page) in pages.iter().enumerate() {
            let mut lines = lines::of(page);
            let footer = heading::take_footer(&mut lines);
            if index == 0 {
                sections.footer = footer;
            } else if let Some(running_head) = lines.iter().take(3).rposition(is_running_head) {
                if heading::count_after("page", &lines[running_head]).is_some_and(|(page, _)| page == 1) {
                    sections.unread.push(format!("page {} and those after it, which are another report", index + 1));
                    break;
                }
                lines.drain(..=running_head);
            }
            for (at, line) in lines.iter().enumerate() {
                sections.read_line(page, at.checked_sub(1).map(|above| &lines[above]), line, lines.get(at + 1));
            }
        }
        sections
    }

    fn read_line(&mut self, page: &TextPage, above: Option<&Line>, line: &Line, below: Option<&Line>) {
        if let Some(section) = self.title(page, line) {
            return self.start(section);
        }
        let panels = table::panels(above, line);
        if let Some(first) = panels.first() {
            if self.section == Section::Heading && first.has(Column::Won) {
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
            Section::SeasonHighs => self.highs.read(line, Span::Season),
            Section::Other if !self.lists_bowlers() => {
                self.rosters.read_headings(line);
                self.highs.read(line, Span::Other);
            }
            Section::Rosters | Section::Other => {
                self.rosters.read_headings(line);
                self.rosters.read_bowlers(&self.table, line);
            }
        }
    }

    fn read_division_above(&mut self, panel: &Panel, above: Option<&Line>) {
        let is_division = |line: &&Line| line.phrases.len() == 1 && cells::plain(&line.text()).starts_with("div");
        if let Some(division) = above.filter(is_division) {
            self.standings.read_division(0, panel, division);
        }
    }

    fn lists_bowlers(&self) -> bool {
        let wanted = [Column::Name, Column::ScratchPins, Column::Games];
        self.table.first().is_some_and(|panel| wanted.iter().all(|column| panel.has(*column)))
    }

    fn start(&mut self, section: Section) {
        self.section = section;
        self.table.clear();
        self.rosters.start_section();
        self.highs.start_section();
    }

    fn title(&mut self, page: &TextPage, line: &Line) -> Option<Section> {
        let text = line.text();
        let words: Vec<String> = text.split(' ').map(cells::plain).collect();
        let has = |starts: &[&str]| words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
        let is_short = line.phrases.len() <= 2 && words.len() <= 9 && text.starts_with(char::is_alphabetic);
        let is_review = has(&["review", "recap", "results"]) && has(&["last"]);
        let is_centered = line.is_centered_on(page);
        if !is_short || !(is_centered || is_review || has(&["substitutes", "rosters"])) {
            return None;
        }
        let is_title_sized = self.title_size.is_some_and(|size| line.size() > size - 0.25);
        let section = match () {
            () if has(&["standings"]) && !has(&["web", "view", "individual", "bowler"]) => Section::Standings,
            // A league may well be called Last Chance or High Rollers.
            () if self.section == Section::Heading && self.heading.len() < 3 => return None,
            () if is_review => Section::Review,
            () if has(&["lane"]) && has(&["assign", "schedule"]) => Section::Lanes,
            () if has(&["roster", "substitute"]) || words[0] == "subs" => Section::Rosters,
            () if words[0] == "season" && has(&["high"]) && !has(&["average"]) => Section::SeasonHighs,
            () if !is_title_sized => return None,
            () if has(&["high"]) && !has(&["week", "average"]) => Section::SeasonHighs,
            () => Section::Other,
        };
        if is_centered && self.title_size.is_none() {
            self.title_size = Some(line.size());
        }
        Some(section)
    }
}

fn is_running_head(line: &Line) -> bool {
    heading::count_after("page", line).is_some()
        || heading::count_after("week", line).is_some_and(|(_, of)| of.is_some())
}

fn is_heading_under(line: &Line, below: &Line) -> bool {
    !line.words().any(|word| cells::whole(&word.text).is_some()) && !table::panels(Some(line), below).is_empty()
}
