//! The roster as a grid: typed down a column, pasted into, and sorted.

use super::keyboard::{CellInput, KeyboardGrid, Pressed, RowAndColumn};
use super::roster_columns as columns;
use crate::app::cell::{RosterCell, RosterColumn};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::league::{BowlerId, Draft, Refusal, Season, SeasonId, refuse, words};

const MOST_PASTED_LINES: usize = 5_000;

#[derive(Debug)]
pub struct RosterGrid {
    season: Option<SeasonId>,
    /// They keep their order while being edited, so that typing down a column never skips one.
    pub rows: Vec<BowlerId>,
    /// One past the last row is the empty one that adds a bowler.
    pub row: usize,
    pub column: RosterColumn,
    pub input: CellInput<RosterCell>,
    pub sorted_by: RosterColumn,
    pub is_descending: bool,
}

impl Default for RosterGrid {
    fn default() -> Self {
        Self {
            season: None,
            rows: Vec::new(),
            row: 0,
            column: RosterColumn::Name,
            input: CellInput::default(),
            sorted_by: RosterColumn::Team,
            is_descending: false,
        }
    }
}

impl KeyboardGrid for RosterGrid {
    type Position = RosterCell;

    const MOST_TYPED: usize = 200;
    const KEEPS_REFUSED_TEXT: bool = true;

    fn input(&mut self) -> &mut CellInput<RosterCell> {
        &mut self.input
    }

    fn position(&self) -> RosterCell {
        RosterCell { row: self.row, column: self.column }
    }

    fn return_to(&mut self, cell: RosterCell) {
        (self.row, self.column) = (cell.row, cell.column);
    }

    fn settle(&mut self, book: &OpenBook) {
        self.list_bowlers(book.season());
    }

    fn takes_names(&self) -> bool {
        true
    }

    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed> {
        match (key, &mut self.input.typed) {
            // A cell that is backspaced to nothing stays open, so that Enter empties it.
            (Key::Backspace, Some(typed)) => drop(typed.pop()),
            (Key::Backspace | Key::Edit, None) => {
                let bowler = self.rows.get(self.row);
                self.input.typed = bowler.map(|bowler| columns::text(book.season(), *bowler, self.column));
            }
            (Key::Paste(text), Some(_)) if !text.trim_end().contains(['\t', '\n']) => {
                self.input.append(text.trim_end(), Self::MOST_TYPED)
            }
            (Key::Paste(text), _) => return Some(self.paste(text, book.season())),
            _ => return None,
        }
        Some(Ok(None))
    }

    fn store_typed(&mut self, _: &OpenBook) -> Pressed {
        let (bowler, column) = (self.rows.get(self.row).copied(), self.column);
        Ok(self.input.typed.take().map(|typed| Request::edit(move |draft| write(draft, bowler, &[(column, typed)]))))
    }

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed {
        self.input.typed = Some(String::new());
        self.store_typed(book)
    }

    fn move_cursor(&mut self, key: &Key, was_typing: bool, book: &OpenBook) -> Option<Request> {
        let columns = columns::shown(book.season());
        let column = columns.iter().position(|column| *column == self.column).unwrap_or(0);
        let to = match key {
            Key::Tab if column + 1 == columns.len() => RowAndColumn { row: self.row + 1, column: 0 },
            _ => RowAndColumn { row: self.row, column }.after(key),
        };
        let is_adding = self.row == self.rows.len() && was_typing;
        let to = to.within(self.rows.len() + 1 + usize::from(is_adding), columns.len());
        (self.row, self.column) = (to.row, *columns.get(to.column)?);
        None
    }
}

impl RosterGrid {
    /// Keeps the rows those of the season. Newcomers go last, where they were typed.
    pub fn list_bowlers(&mut self, season: &Season) {
        if self.season.replace(season.id()) != Some(season.id()) {
            self.rows.clear();
        }
        self.rows.retain(|bowler| season.members.contains_key(bowler));
        let is_fresh = self.rows.is_empty();
        if self.rows.len() < season.members.len() {
            let listed: std::collections::BTreeSet<BowlerId> = self.rows.iter().copied().collect();
            self.rows.extend(season.members.keys().filter(|bowler| !listed.contains(bowler)));
            if is_fresh {
                self.sort(season);
            }
        }
        self.row = self.row.min(self.rows.len());
    }

    /// A second time turns the order round.
    pub fn sort_by(&mut self, column: RosterColumn, season: &Season) {
        self.is_descending = column == self.sorted_by && !self.is_descending;
        self.sorted_by = column;
        self.sort(season);
        self.go_to(RosterCell { row: 0, column });
    }

    fn sort(&mut self, season: &Season) {
        self.rows.sort_by_cached_key(|bowler| columns::sort_key(season, *bowler, self.sorted_by));
        if self.is_descending {
            self.rows.reverse();
        }
    }

    pub fn go_to(&mut self, cell: RosterCell) {
        self.return_to(cell);
        self.input.clear();
    }

    /// A block from a spreadsheet goes in from the cursor, all of it or none. Lines past the last row add bowlers.
    fn paste(&mut self, text: &str, season: &Season) -> Pressed {
        self.input.typed = None;
        let columns: Vec<RosterColumn> =
            columns::shown(season).into_iter().skip_while(|it| *it != self.column).collect();
        let mut lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).split('\n').collect();
        if lines.len() > 1 {
            lines.drain(..usize::from(columns::is_heading_row(lines[0])));
        }
        if lines.len() > MOST_PASTED_LINES {
            refuse!("At most {MOST_PASTED_LINES} lines can be pasted at once.");
        }
        let mut rows = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let cells: Vec<&str> = line.trim_end_matches('\r').split('\t').collect();
            if cells.iter().skip(columns.len()).any(|cell| !cell.trim().is_empty()) {
                refuse!("Pasted line {} has more columns than there is room for, so nothing was pasted.", index + 1);
            }
            let cells: Vec<_> = columns.iter().copied().zip(cells.into_iter().map(str::to_owned)).collect();
            rows.push((self.rows.get(self.row + index).copied(), cells));
        }
        Ok(Some(Request::edit(move |draft| {
            if let [(bowler, cells)] = &rows[..] {
                return write(draft, *bowler, cells);
            }
            for (number, (bowler, cells)) in (1..).zip(&rows) {
                let nothing = |cause| Refusal::new(format!("Pasted line {number}: {cause} Nothing was pasted."));
                write(draft, *bowler, cells).map_err(nothing)?;
            }
            Ok(format!("Pasted {} into the roster", words::count(rows.len(), "line")))
        })))
    }
}

/// With no bowler, the first cell must be the name of a new one.
fn write(draft: &mut Draft<'_>, bowler: Option<BowlerId>, cells: &[(RosterColumn, String)]) -> Result<String, Refusal> {
    let (bowler, mut sentence, cells) = match (bowler, cells) {
        (Some(bowler), _) => (bowler, String::new(), cells),
        _ if cells.iter().all(|(_, text)| text.trim().is_empty()) => return Ok(String::new()),
        (None, [(RosterColumn::Name, name), rest @ ..]) => {
            let (bowler, sentence) = columns::add(draft, name.parse()?)?;
            (bowler, sentence, rest)
        }
        (None, _) => refuse!("A new bowler starts with a name."),
    };
    for (column, text) in cells {
        sentence = columns::set(draft, bowler, *column, text.trim())?;
    }
    Ok(sentence)
}
