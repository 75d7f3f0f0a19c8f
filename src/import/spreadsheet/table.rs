//! Rows of text under one row of headings. Each layout is turned into plain ones of these.

use super::SheetLayout;
use super::cells::is_number;
use super::choices::RowMeaning;
use super::findings::{BadRow, Findings, RowPlace};
use super::row_reader::is_read;
use crate::league::{BowlingKind, Outcome, Refusal, Remedy, refuse, words};
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::squeezed;
use crate::spreadsheet::worksheet::FurtherSheet;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// What was made of one worksheet.
#[derive(Debug, Default)]
pub struct WorksheetReading {
    pub usage: WorksheetUse,
    pub tables: Vec<SheetTable>,
    /// The headings of its scores, or else of its first table, before that was made plain.
    pub columns: Vec<GridColumn>,
    pub heading_rows: Vec<usize>,
    /// The row and the columns of each caption, and what it chiefly gave.
    pub captions: Vec<(usize, RangeInclusive<usize>, Meaning)>,
    /// The rows of sums and remarks.
    pub passed_over: BTreeSet<usize>,
    pub findings: Findings,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorksheetUse {
    #[default]
    Read,
    Hidden,
    /// A person asked for that.
    LeftOut,
    FitsNothing,
}

#[derive(Clone, Debug, Default)]
pub struct SheetTable {
    pub worksheet_name: String,
    /// Where its headings are.
    pub place: RowPlace,
    pub layout: SheetLayout,
    /// Titles and captions over the headings.
    pub above: Vec<TextRow>,
    pub columns: Vec<GridColumn>,
    pub rows: Vec<TextRow>,
    /// Whether its teams were only guessed, from names that stand alone on a row.
    pub has_guessed_teams: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GridColumn {
    pub heading: String,
    pub meaning: Meaning,
    /// Where it is in the worksheet, unless it was made of captions.
    pub position: Option<usize>,
    /// Whether a person gave it its meaning.
    pub is_chosen: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TextRow {
    /// As a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// What a person has said that it is.
    pub chosen: Option<RowMeaning>,
}

impl WorksheetReading {
    pub fn note_caption(&mut self, table: &SheetTable, number: usize, cells: &[(Meaning, String)]) {
        let positions = || table.columns.iter().filter_map(|column| column.position);
        let chief = cells.iter().find(|(meaning, _)| *meaning == Meaning::Team).or(cells.first());
        if let (Some(first), Some(last), Some((meaning, _))) = (positions().min(), positions().max(), chief) {
            self.captions.push((number, first..=last, meaning.clone()));
        }
    }
}

impl GridColumn {
    pub fn new(position: usize, heading: &str) -> Self {
        Self {
            heading: heading.to_owned(),
            meaning: Meaning::of_heading(heading),
            position: Some(position),
            is_chosen: false,
        }
    }

    pub fn of_headings(cells: &[String]) -> Vec<Self> {
        cells.iter().enumerate().map(|(position, heading)| Self::new(position, heading)).collect()
    }
}

impl TextRow {
    /// The cell in that column. It is empty if the table has no such column.
    pub fn cell(&self, position: impl Into<Option<usize>>) -> &str {
        position.into().and_then(|position| self.cells.get(position)).map_or("", String::as_str)
    }

    pub fn set(&mut self, position: usize, text: &str) {
        self.cells.resize(self.cells.len().max(position + 1), String::new());
        text.clone_into(&mut self.cells[position]);
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

impl SheetTable {
    pub fn position(&self, wanted: &Meaning) -> Option<usize> {
        self.columns.iter().position(|column| column.meaning == *wanted)
    }

    pub fn positions(&self, wanted: &Meaning) -> Vec<usize> {
        (0..self.columns.len()).filter(|position| self.columns[*position].meaning == *wanted).collect()
    }

    pub fn has(&self, wanted: &Meaning) -> bool {
        self.position(wanted).is_some()
    }

    pub fn has_any(&self, is_wanted: impl Fn(&Meaning) -> bool) -> bool {
        self.columns.iter().any(|column| is_wanted(&column.meaning))
    }

    pub fn has_scores(&self) -> bool {
        self.has_any(Meaning::holds_scores)
    }

    pub fn has_teams(&self) -> bool {
        self.has(&Meaning::Team) || self.has(&Meaning::TeamNumber)
    }

    pub fn bowler_position(&self) -> Option<usize> {
        self.position(&Meaning::Bowler).or_else(|| self.position(&Meaning::LastName))
    }

    pub fn has_bowlers(&self) -> bool {
        self.bowler_position().is_some()
    }

    /// The first name in the row.
    pub fn bowler_of<'a>(&'a self, row: &'a TextRow) -> Option<&'a str> {
        let wanted = &self.columns[self.bowler_position()?].meaning;
        self.filled(row).find(|(meaning, _)| *meaning == wanted).map(|(_, cell)| cell)
    }

    pub fn has_weeks_across(&self) -> bool {
        self.layout == SheetLayout::WeeksAcross || self.has_any(|meaning| matches!(meaning, Meaning::OfNight(..)))
    }

    /// Whether it lists the bowlers of a sheet with the weeks across, whose scores are in other tables.
    pub fn is_roster_of_scores(&self) -> bool {
        self.layout == SheetLayout::WeeksAcross && !self.has_scores()
    }

    /// Whether more than half of a column's filled cells pass the test.
    pub fn holds_mostly(&self, position: usize, test: impl Fn(&str) -> bool) -> bool {
        let filled = || self.rows.iter().map(|row| row.cell(position)).filter(|cell| !cell.is_empty());
        2 * filled().filter(|cell| test(cell)).count() > filled().count()
    }

    pub fn names_its_nights(&self) -> bool {
        self.has(&Meaning::Week) || self.has(&Meaning::Date) || self.has_weeks_across()
    }

    /// Whether its rows could all be of one night whose week it does not give.
    pub fn could_take_a_week(&self) -> bool {
        let mut dates = self.values(&Meaning::Date);
        let first = dates.next();
        !self.has(&Meaning::Week) && !self.has_weeks_across() && dates.all(|date| Some(date) == first)
    }

    /// The filled cells of a row, each with its column's meaning.
    pub fn filled<'a>(&'a self, row: &'a TextRow) -> impl Iterator<Item = (&'a Meaning, &'a str)> {
        let cells = self.columns.iter().zip(&row.cells).map(|(column, cell)| (&column.meaning, cell.as_str()));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// The filled cells of a column.
    pub fn values(&self, meaning: &Meaning) -> impl Iterator<Item = &str> + use<'_> {
        let position = self.position(meaning);
        self.rows.iter().map(move |row| row.cell(position)).filter(|cell| !cell.is_empty())
    }

    /// The position of that column, which is added empty if the table lacks it.
    pub fn ensure(&mut self, meaning: Meaning) -> usize {
        self.position(&meaning).unwrap_or_else(|| {
            for row in &mut self.rows {
                row.cells.truncate(self.columns.len());
            }
            self.columns.push(GridColumn { heading: meaning.to_string(), meaning, position: None, is_chosen: false });
            self.columns.len() - 1
        })
    }

    /// Gives every row the same value in that column.
    pub fn fill(&mut self, meaning: Meaning, text: &str) {
        let position = self.ensure(meaning);
        self.rows.iter_mut().for_each(|row| row.set(position, text));
    }

    /// The same table with only the columns at these positions, and the rows that have something in them.
    pub fn only(&self, positions: impl IntoIterator<Item = usize>) -> Self {
        let positions = Vec::from_iter(positions);
        let cut = |rows: &[TextRow]| {
            let cut = rows.iter().map(|row| TextRow {
                number: row.number,
                chosen: row.chosen,
                cells: positions.iter().map(|position| row.cell(*position).to_owned()).collect(),
            });
            cut.filter(|row| row.filled().next().is_some()).collect()
        };
        Self {
            worksheet_name: self.worksheet_name.clone(),
            place: self.place.clone(),
            above: cut(&self.above),
            columns: positions.iter().map(|position| self.columns[*position].clone()).collect(),
            rows: cut(&self.rows),
            has_guessed_teams: self.has_guessed_teams,
            layout: self.layout,
        }
    }

    /// Whether an empty row, or one that has been taken out, stood just above this one.
    pub fn follows_a_gap(&self, index: usize) -> bool {
        index > 0 && self.rows[index - 1].number + 1 < self.rows[index].number
    }

    pub fn further_sheet(&self) -> Option<FurtherSheet> {
        if self.has_scores() || self.is_roster_of_scores() { None } else { FurtherSheet::named(&self.worksheet_name) }
    }

    pub fn place_of(&self, row: &TextRow) -> RowPlace {
        RowPlace { number: row.number, ..self.place.clone() }
    }

    /// An unquoted comma in a name pushes a row's scores one column along.
    pub fn take_overflowing_rows(&mut self, scoring: BowlingKind) -> Vec<BadRow> {
        let (width, has_headings) = (self.columns.len(), self.place.number > 0);
        if !has_headings || !self.columns.last().is_some_and(|last| matches!(last.meaning, Meaning::Game(_))) {
            return Vec::new();
        }
        let overflows =
            |row: &mut TextRow| Outcome::parse(row.cell(width), scoring).is_ok_and(|it| it.pins().is_some());
        let rows: Vec<TextRow> = self.rows.extract_if(.., overflows).collect();
        let cause = "It has a score beyond the last heading. If a name holds a comma, put it in quotes.";
        rows.iter().map(|row| self.place_of(row).bad(Refusal::new(cause))).collect()
    }

    /// The heading over series that come without their games: `Series`, or `Total` beside a week.
    pub fn lone_series(&self) -> Option<&str> {
        const SERIES: [&str; 7] =
            ["series", "ser", "scratchseries", "seriestotal", "totalseries", "hdcpseries", "handicapseries"];
        if self.has_any(|it| it.holds_scores() || it.holds_a_total() || *it == Meaning::Amount) {
            return None;
        }
        let is_series = |(position, column): &(usize, &GridColumn)| {
            let heading = squeezed(&column.heading);
            let is_named_so = SERIES.contains(&heading.as_str()) || (heading == "total" && self.names_its_nights());
            is_named_so && !column.is_chosen && self.holds_mostly(*position, is_number)
        };
        self.columns.iter().enumerate().find(is_series).map(|(_, column)| column.heading.as_str())
    }

    /// Refused if its columns make no kind of table that Lanebook reads.
    pub fn check_headings(&self) -> Result<(), Refusal> {
        let has_scores = self.has_scores();
        for (index, GridColumn { heading, meaning, .. }) in self.columns.iter().enumerate() {
            if let Some(first) = self.columns[..index].iter().find(|earlier| earlier.meaning == *meaning)
                && is_read(meaning, has_scores)
                && *meaning != Meaning::Note
            {
                let (first, second) = (words::quoted(&first.heading), words::quoted(heading));
                refuse!(Remedy::NameAColumn => "Both {first} and {second} would be the {meaning} column. Remove or ignore one.");
            }
        }
        let has = |meaning: Meaning| self.has(&meaning);
        let is_a_calendar = has(Meaning::Week) && has(Meaning::Date);
        let is_of_a_night =
            (has(Meaning::Lane) || has(Meaning::Date)) && !has(Meaning::Amount) && !has(Meaning::SidePot);
        if has_scores && !self.has_bowlers() {
            refuse!(Remedy::NameAColumn => "There is no Bowler column.");
        } else if let Some(heading) = self.lone_series() {
            let heading = words::quoted(heading);
            refuse!(
                "{heading} gives each series but not its games, which points and averages need. Add a column for each game, such as Game 1."
            );
        } else if !self.has_bowlers() && !self.has_teams() && !self.has_any(is_of_the_league) && !is_a_calendar {
            refuse!(Remedy::NameAColumn => "There is no Team or Bowler column.");
        } else if !has_scores && self.has_bowlers() && is_of_a_night && !self.is_roster_of_scores() {
            refuse!(Remedy::NameAColumn => "There is no column of scores, such as Game 1.");
        }
        Ok(())
    }
}

fn is_of_the_league(meaning: &Meaning) -> bool {
    use Meaning::*;
    matches!(meaning, Amount | WeekNote | PrizeFundSoFar | SidePot)
        || matches!(meaning, Center | StartTime | Certification | MembershipFee | Officer)
        || meaning.is_of_the_bank()
}
