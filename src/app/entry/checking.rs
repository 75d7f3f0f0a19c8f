//! Going through what is in doubt on a pile of recap sheets: Enter accepts the guess, and digits correct it.

use super::picker::{Picked, Picker, Purpose};
use crate::app::advice::advised;
use crate::app::keys::Key;
use crate::app::open_book::OpenBook;
use crate::jobs::recaps::{Doubt, Entries, Part, Pile, Place, ReadPage, Source};
use crate::league::{GameAt, Outcome, Refusal, Spot, refuse, words};
use crate::recap_photo::Unreadable;

const MOST_TYPED: usize = 4;

#[derive(Default)]
pub struct Checking {
    pub pile: Pile,
    /// These two follow the pile and the book.
    pub doubts: Vec<Place>,
    pub entries: Entries,
    /// None once nothing is in doubt.
    pub cursor: Option<Place>,
    pub typed: String,
    /// Open while the cursor is on a name.
    pub picker: Option<Picker>,
    pub refusal: Option<String>,
    /// The places that were answered or skipped, for going back.
    passed: Vec<Place>,
}

impl Checking {
    pub fn add(&mut self, source: Source, read: Result<ReadPage, Unreadable>, book: &OpenBook) {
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

    pub fn go_to(&mut self, place: Option<Place>, book: &OpenBook) {
        self.cursor = place.filter(|place| self.pile.has(*place));
        self.typed.clear();
        self.refusal = None;
        self.picker = self.cursor.and_then(|Place { sheet, part }| {
            let (Part::Name { row }, sheet) = (part, &self.pile.sheets[sheet]) else { return None };
            let at = GameAt { session: sheet.session, team: sheet.team, spot: Spot(1), number: 1 };
            Some(Picker::new(book, at, Purpose::WrittenName(sheet.rows[row].bowler())))
        });
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) {
        self.refusal = None;
        let answered = match (key, self.cursor) {
            (Key::BackTab | Key::Undo, _) => {
                let before = self.passed.pop();
                return self.go_to(before.or(self.cursor), book);
            }
            (Key::Tab, None) => return self.go_to(self.doubts.first().copied(), book),
            (Key::Tab, Some(place)) => return self.go_on_from(place, book),
            (_, None) => return,
            (_, Some(place @ Place { part: Part::Name { row }, .. })) => Ok(self.at_a_name(key, place, row, book)),
            (_, Some(place)) => self.at_a_box(&key.as_digit(), place, book),
        };
        match (answered, self.cursor) {
            (Ok(true), Some(place)) => {
                self.pile.sheets[place.sheet].add_up(book.tally());
                self.take_stock(book);
                self.go_on_from(place, book);
            }
            (Err(refusal), _) => {
                self.take_stock(book);
                self.typed.clear();
                self.refusal = Some(advised(refusal));
            }
            (Ok(_), _) => {}
        }
    }

    /// To the next doubt, and from the last round to any that were skipped.
    fn go_on_from(&mut self, place: Place, book: &OpenBook) {
        self.passed.push(place);
        self.go_to(self.doubts.iter().find(|doubt| **doubt > place).or(self.doubts.first()).copied(), book);
    }

    /// Returns whether the key answered the question.
    fn at_a_name(&mut self, key: &Key, place: Place, row: usize, book: &OpenBook) -> bool {
        let who = match self.picker.as_mut().map(|picker| picker.press(&key.as_letter(), book)) {
            _ if *key == Key::Delete => None,
            Some(Picked::Someone(who)) => Some(who),
            Some(Picked::NotYet | Picked::Nobody) | None => return false,
        };
        self.pile.sheets[place.sheet].name(row, who);
        true
    }

    fn at_a_box(&mut self, key: &Key, place: Place, book: &OpenBook) -> Result<bool, Refusal> {
        match (key, place.part) {
            (Key::Char(digit @ '0'..='9'), _) if self.typed.len() < MOST_TYPED => self.typed.push(*digit),
            (Key::Backspace, _) => drop(self.typed.pop()),
            (Key::Escape, _) => self.typed.clear(),
            (Key::Left | Key::Right | Key::Up | Key::Down, _) => self.step(key, place, book),
            (Key::Char('s' | 'S'), Part::Score { row, .. }) => {
                self.go_to(Some(Place { part: Part::Name { row }, ..place }), book)
            }
            (_, Part::Score { game, row }) => return self.answer_score(key, place.sheet, (row, game), book),
            (Key::Enter | Key::Delete, Part::Total { game }) => {
                let sheet = &mut self.pile.sheets[place.sheet];
                let total = self.typed.parse().ok().or(sheet.paper_total(game));
                sheet.totals[game].checked = Some(total.filter(|_| *key == Key::Enter));
                return Ok(true);
            }
            _ => {}
        }
        Ok(false)
    }

    fn answer_score(
        &mut self,
        key: &Key,
        sheet: usize,
        (row, game): (usize, usize),
        book: &OpenBook,
    ) -> Result<bool, Refusal> {
        let sheet = &mut self.pile.sheets[sheet];
        let outcome = match key {
            Key::Enter if self.typed.is_empty() => sheet.rows[row].games[game].outcome.clone(),
            Key::Enter => Outcome::parse(&self.typed, book.season().rules().scoring)?,
            Key::Char('a' | 'A') => Outcome::Absent,
            Key::Char('e' | 'E') => Outcome::Excused,
            Key::Char('v' | 'V') => Outcome::Vacant(None),
            Key::Delete => Outcome::Blank,
            _ => return Ok(false),
        };
        sheet.check(row, game, outcome);
        sheet.add_up(book.tally());
        if sheet.doubt(row, game) == Some(Doubt::NoSpot) {
            let lineup = words::count(book.season().rules().lineup, "bowler");
            refuse!("The lineup is {lineup}. Choose the score that does not count, and press Delete.");
        }
        Ok(true)
    }

    fn step(&mut self, key: &Key, place: Place, book: &OpenBook) {
        let sheet = &self.pile.sheets[place.sheet];
        let column = |game: usize| {
            let scores = sheet.rows_in_use().map(move |row| Part::Score { game, row });
            scores.chain([Part::Total { game }])
        };
        let (Part::Score { game, .. } | Part::Total { game }) = place.part else { return };
        let down = column(game).position(|part| part == place.part).unwrap_or(0);
        let (game, down) = match key {
            Key::Left => (game.saturating_sub(1), down),
            Key::Right => (game + 1, down),
            Key::Up => (game, down.saturating_sub(1)),
            _ => (game, down + 1),
        };
        let next = column(game).nth(down).map(|part| Place { part, ..place });
        self.go_to(next.filter(|next| self.pile.has(*next)).or(Some(place)), book);
    }
}
