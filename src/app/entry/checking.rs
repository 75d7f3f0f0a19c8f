//! Going through what is in doubt on a pile of recap sheets: Enter accepts the guess, and digits correct it.

use super::keyboard::{CellInput, KeyboardGrid, Pressed, RowAndColumn};
use super::picker::{Picked, Picker, PickingFor};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::jobs::recaps::{BoxDoubt, Entries, PageSource, Pile, ReadPage, SheetPart, SheetPlace};
use crate::league::{GameAt, Outcome, Refusal, Spot, refuse, words};
use crate::recap_photo::Unreadable;

#[derive(Default)]
pub struct Checking {
    pub pile: Pile,
    /// `doubts` and `entries` are worked out again whenever the pile or the book changes.
    pub doubts: Vec<SheetPlace>,
    pub entries: Entries,
    /// None once nothing is in doubt.
    pub cursor: Option<SheetPlace>,
    pub input: CellInput<Option<SheetPlace>>,
    /// Open while the cursor is on a name.
    pub picker: Option<Picker>,
    /// The places that were answered or skipped, for going back.
    passed: Vec<SheetPlace>,
}

impl KeyboardGrid for Checking {
    type Position = Option<SheetPlace>;

    const MOST_TYPED: usize = 4;

    fn input(&mut self) -> &mut CellInput<Option<SheetPlace>> {
        &mut self.input
    }

    fn position(&self) -> Option<SheetPlace> {
        self.cursor
    }

    fn return_to(&mut self, position: Option<SheetPlace>) {
        self.cursor = position;
    }

    fn takes_names(&self) -> bool {
        self.picker.is_some()
    }

    /// Nothing is in the book until the whole pile is accepted, so Undo goes back to the last question.
    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed> {
        match (key, self.cursor) {
            (Key::BackTab | Key::Undo, _) => {
                let before = self.passed.pop();
                self.go_to(before.or(self.cursor), book);
            }
            (Key::Tab, None) => self.go_to(self.doubts.first().copied(), book),
            (Key::Tab, Some(place)) => self.go_on_from(place, book),
            (_, None) => {}
            (_, Some(place @ SheetPlace { part: SheetPart::Name { row }, .. })) => {
                self.answer_name(key, place, row, book)
            }
            (Key::Char('0'..='9') | Key::Escape | Key::Left | Key::Right | Key::Up | Key::Down, _) => return None,
            (Key::Backspace, _) if self.input.is_typing() => return None,
            (Key::Delete, _) => return None,
            (_, Some(place)) => return Some(self.answer_box(key, place, book).map(|()| None)),
        }
        Some(Ok(None))
    }

    /// Only Enter answers. Digits that the cursor leaves behind are dropped.
    fn store_typed(&mut self, _: &OpenBook) -> Pressed {
        self.input.typed = None;
        Ok(None)
    }

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed {
        if let Some(place) = self.cursor {
            self.answer_box(&Key::Delete, place, book)?;
        }
        Ok(None)
    }

    fn move_cursor(&mut self, key: &Key, _: bool, book: &OpenBook) -> Option<Request> {
        let place = self.cursor?;
        let sheet = &self.pile.sheets[place.sheet];
        let boxes_of = |game: usize| {
            let scores = sheet.rows_in_use().map(move |row| SheetPart::Score { game, row });
            scores.chain([SheetPart::Total { game }])
        };
        let (SheetPart::Score { game, .. } | SheetPart::Total { game }) = place.part else { return None };
        let row = boxes_of(game).position(|part| part == place.part).unwrap_or(0);
        let to = RowAndColumn { row, column: game }.after(key);
        let next = boxes_of(to.column).nth(to.row).map(|part| SheetPlace { part, ..place });
        self.go_to(next.filter(|next| self.pile.has(*next)).or(Some(place)), book);
        None
    }
}

impl Checking {
    pub fn add(&mut self, source: PageSource, read: Result<ReadPage, Unreadable>, book: &OpenBook) {
        self.pile.add(source, read, book.tally(), book.seasons());
        self.take_stock(book);
        // A clearer picture of the same sheet may have taken the cursor's place.
        if !self.cursor.is_some_and(|place| self.pile.has(place)) {
            self.go_to(self.doubts.first().copied(), book);
        }
    }

    /// After the book has changed.
    pub fn add_up(&mut self, book: &OpenBook) {
        self.pile.sheets.iter_mut().for_each(|sheet| sheet.add_up(book.tally()));
        self.take_stock(book);
    }

    fn take_stock(&mut self, book: &OpenBook) {
        (self.doubts, self.entries) = (self.pile.doubts(), Entries::of(&self.pile, book.season()));
    }

    pub fn go_to(&mut self, place: Option<SheetPlace>, book: &OpenBook) {
        self.cursor = place.filter(|place| self.pile.has(*place));
        self.input.clear();
        self.picker = self.cursor.and_then(|SheetPlace { sheet, part }| {
            let (SheetPart::Name { row }, sheet) = (part, &self.pile.sheets[sheet]) else { return None };
            let at = GameAt { session: sheet.session, team: sheet.team, spot: Spot(1), number: 1 };
            Some(Picker::new(book, at, PickingFor::WrittenName(sheet.rows[row].likely_bowler())))
        });
    }

    fn go_on_after_answer(&mut self, place: SheetPlace, book: &OpenBook) {
        self.pile.sheets[place.sheet].add_up(book.tally());
        self.take_stock(book);
        self.go_on_from(place, book);
    }

    /// To the next doubt, and from the last round to any that were skipped.
    fn go_on_from(&mut self, place: SheetPlace, book: &OpenBook) {
        self.passed.push(place);
        self.go_to(self.doubts.iter().find(|doubt| **doubt > place).or(self.doubts.first()).copied(), book);
    }

    fn answer_name(&mut self, key: &Key, place: SheetPlace, row: usize, book: &OpenBook) {
        let who = match self.picker.as_mut().map(|picker| picker.press(key, book)) {
            _ if *key == Key::Delete => None,
            Some(Picked::Someone(who)) => Some(who),
            Some(Picked::NotYet | Picked::Nobody) | None => return,
        };
        self.pile.sheets[place.sheet].name(row, who);
        self.go_on_after_answer(place, book);
    }

    fn answer_box(&mut self, key: &Key, place: SheetPlace, book: &OpenBook) -> Result<(), Refusal> {
        match (key, place.part) {
            (Key::Char('s' | 'S'), SheetPart::Score { row, .. }) => {
                self.go_to(Some(SheetPlace { part: SheetPart::Name { row }, ..place }), book)
            }
            (_, SheetPart::Score { game, row }) => self.answer_score(key, place, (row, game), book)?,
            (Key::Enter | Key::Delete, SheetPart::Total { game }) => {
                let sheet = &mut self.pile.sheets[place.sheet];
                let total = self.input.text().parse().ok().or(sheet.paper_total(game));
                sheet.totals[game].checked = Some(if *key == Key::Enter { total } else { None });
                self.go_on_after_answer(place, book);
            }
            _ => {}
        }
        Ok(())
    }

    fn answer_score(
        &mut self,
        key: &Key,
        place: SheetPlace,
        (row, game): (usize, usize),
        book: &OpenBook,
    ) -> Result<(), Refusal> {
        let sheet = &mut self.pile.sheets[place.sheet];
        let outcome = match key {
            Key::Enter if !self.input.is_typing() => sheet.rows[row].games[game].outcome.clone(),
            Key::Enter => Outcome::parse(self.input.text(), book.season().terms(sheet.session).scoring)?,
            Key::Char('a' | 'A') => Outcome::Absent,
            Key::Char('e' | 'E') => Outcome::Excused,
            Key::Char('v' | 'V') => Outcome::Vacant(None),
            Key::Delete => Outcome::Blank,
            _ => return Ok(()),
        };
        sheet.check(row, game, outcome);
        sheet.add_up(book.tally());
        if sheet.doubt(row, game) == Some(BoxDoubt::NoSpot) {
            self.take_stock(book);
            let lineup = words::count(book.season().rules().lineup, "bowler");
            refuse!("The lineup is {lineup}. Choose the score that does not count, and press Delete.");
        }
        self.go_on_after_answer(place, book);
        Ok(())
    }
}
