//! The roster as a grid: typed down a column, pasted into, and sorted.

use super::edits::Pressed;
use super::roster_columns as columns;
use crate::app::advice::advised;
use crate::app::cell::{RosterCell, RosterColumn};
use crate::app::keys::Key;
use crate::app::open_book::Request;
use crate::book::Direction;
use crate::league::{BowlerId, Draft, Refusal, Season, SeasonId, refuse, words};

const PAGE: isize = 12;
const MOST_TYPED: usize = 200;
const MOST_PASTED_LINES: usize = 5_000;

#[derive(Debug)]
pub struct Roster {
    season: Option<SeasonId>,
    /// They keep their order while being edited, so that typing down a column never skips one.
    pub rows: Vec<BowlerId>,
    /// One past the last row is the empty one that adds a bowler.
    pub row: usize,
    pub column: RosterColumn,
    pub typed: Option<String>,
    pub refusal: Option<String>,
    pub sorted_by: RosterColumn,
    pub is_descending: bool,
    /// Where the last key found the grid, to go back to if the book refuses it.
    before_key: (usize, RosterColumn, Option<String>),
}

impl Default for Roster {
    fn default() -> Self {
        Self {
            season: None,
            rows: Vec::new(),
            row: 0,
            column: RosterColumn::Name,
            typed: None,
            refusal: None,
            sorted_by: RosterColumn::Team,
            is_descending: false,
            before_key: (0, RosterColumn::Name, None),
        }
    }
}

impl Roster {
    /// Keeps the rows those of the season. Newcomers go last, where they were typed.
    pub fn settle(&mut self, season: &Season) {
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

    pub fn cursor(&self) -> RosterCell {
        RosterCell { row: self.row, column: self.column }
    }

    pub fn go_to(&mut self, cell: RosterCell) {
        self.row = cell.row;
        self.column = cell.column;
        self.typed = None;
        self.refusal = None;
    }

    pub fn press(&mut self, key: &Key, season: &Season) -> Option<Request> {
        self.settle(season);
        self.before_key = (self.row, self.column, self.typed.clone());
        self.refusal = None;
        self.try_press(key, season).unwrap_or_else(|refusal| {
            self.refuse(refusal);
            None
        })
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        (self.row, self.column, self.typed) = self.before_key.clone();
        self.refusal = Some(advised(refusal));
    }

    /// What has been typed in a cell, as the cursor leaves it.
    pub fn store_typed(&mut self) -> Option<Request> {
        let (typed, bowler, column) = (self.typed.take()?, self.rows.get(self.row).copied(), self.column);
        Some(Request::edit(move |draft| write(draft, bowler, &[(column, typed)])))
    }

    fn try_press(&mut self, key: &Key, season: &Season) -> Pressed {
        let shown = || self.rows.get(self.row).map(|bowler| columns::text(season, *bowler, self.column));
        match (key.as_letter(), &mut self.typed) {
            (Key::Char(_), Some(typed)) if typed.len() >= MOST_TYPED => {}
            (Key::Char(letter), typed) => typed.get_or_insert_default().push(letter),
            (Key::Backspace, Some(typed)) => drop(typed.pop()),
            (Key::Backspace | Key::Edit, None) => self.typed = shown(),
            (Key::Edit, Some(_)) => {}
            (Key::Escape, _) | (Key::Undo | Key::Redo, Some(_)) => self.typed = None,
            (Key::Undo, None) => return Ok(Some(Request::Step(Direction::Undo))),
            (Key::Redo, None) => return Ok(Some(Request::Step(Direction::Redo))),
            (Key::Delete, typed) => {
                *typed = Some(String::new());
                return Ok(self.store_typed());
            }
            (Key::Paste(text), Some(typed)) if !text.trim_end().contains(['\t', '\n']) => {
                typed.extend(text.trim_end().chars().take(MOST_TYPED.saturating_sub(typed.len())))
            }
            (Key::Paste(text), _) => return self.paste(&text, season),
            (key, _) => {
                let is_adding = self.row == self.rows.len() && self.typed.is_some();
                let request = self.store_typed();
                self.go(&key, self.rows.len() + usize::from(is_adding), season);
                return Ok(request);
            }
        }
        Ok(None)
    }

    fn go(&mut self, key: &Key, last_row: usize, season: &Season) {
        let columns = columns::shown(season);
        let here = columns.iter().position(|column| *column == self.column).unwrap_or(0);
        let (down, across) = match key {
            Key::Enter | Key::Down => (1, 0),
            Key::Up => (-1, 0),
            Key::PageDown => (PAGE, 0),
            Key::PageUp => (-PAGE, 0),
            Key::Tab if here + 1 == columns.len() => (1, isize::MIN),
            Key::Tab | Key::Right => (0, 1),
            Key::BackTab | Key::Left => (0, -1),
            Key::Home => (isize::MIN, 0),
            Key::End => (isize::MAX, 0),
            _ => (0, 0),
        };
        self.row = self.row.saturating_add_signed(down).min(last_row);
        self.column = columns.get(here.saturating_add_signed(across)).copied().unwrap_or(self.column);
    }

    /// A block from a spreadsheet goes in from the cursor, all of it or none. Lines past the last row add bowlers.
    fn paste(&mut self, text: &str, season: &Season) -> Pressed {
        self.typed = None;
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
