//! Rows of text under one row of headings. Each shape of sheet is turned into plain ones of these.

use super::findings::RowPlace;
use crate::spreadsheet::Meaning;
use crate::spreadsheet::worksheet::FurtherSheet;

#[derive(Clone, Debug, Default)]
pub struct SheetTable {
    pub worksheet_name: String,
    /// Where its headings are.
    pub place: RowPlace,
    /// Titles and captions over the headings.
    pub above: Vec<TextRow>,
    /// Each heading, and what it is taken to mean.
    pub columns: Vec<(String, Meaning)>,
    pub rows: Vec<TextRow>,
    /// Whether its teams were only guessed, from names that stand alone on a row.
    pub has_guessed_teams: bool,
    /// Whether some cells came from captions, and so hold for the rows below them too.
    pub has_captions: bool,
    /// Whether it lists the bowlers of a sheet with the weeks across, whose scores are in other tables.
    pub is_roster_of_scores: bool,
}

#[derive(Clone, Debug)]
pub struct TextRow {
    /// As a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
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
        self.columns.iter().position(|(_, meaning)| meaning == wanted)
    }

    pub fn has(&self, wanted: &Meaning) -> bool {
        self.position(wanted).is_some()
    }

    pub fn has_any(&self, is_wanted: impl Fn(&Meaning) -> bool) -> bool {
        self.columns.iter().any(|(_, meaning)| is_wanted(meaning))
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

    pub fn has_weeks_across(&self) -> bool {
        self.has_any(|meaning| matches!(meaning, Meaning::OfNight(..)))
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
        let cells = self.columns.iter().zip(&row.cells).map(|((_, meaning), cell)| (meaning, cell.as_str()));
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
            self.columns.push((meaning.to_string(), meaning));
            self.columns.len() - 1
        })
    }

    /// Gives every row the same value in that column.
    pub fn fill(&mut self, meaning: Meaning, text: &str) {
        let position = self.ensure(meaning);
        self.rows.iter_mut().for_each(|row| row.set(position, text));
    }

    /// The same table with only the columns at these positions, and the rows that have something in them.
    pub fn only(&self, positions: &[usize]) -> Self {
        let cut = |rows: &[TextRow]| {
            let cut = rows.iter().map(|row| TextRow {
                number: row.number,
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
            has_captions: self.has_captions,
            is_roster_of_scores: false,
        }
    }

    /// Whether an empty row, or one that has been taken out, stood just above this one.
    pub fn follows_a_gap(&self, index: usize) -> bool {
        index > 0 && self.rows[index - 1].number + 1 < self.rows[index].number
    }

    pub fn further_sheet(&self) -> Option<FurtherSheet> {
        if self.has_scores() || self.is_roster_of_scores { None } else { FurtherSheet::named(&self.worksheet_name) }
    }

    pub fn place_of(&self, row: &TextRow) -> RowPlace {
        RowPlace { number: row.number, ..self.place.clone() }
    }
}
