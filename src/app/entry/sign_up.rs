//! Signing up for the side pots: a row a bowler and a column a pot, starting from last week's entries.

use super::EnvelopeGrid;
use super::keyboard::{CellInput, KeyboardGrid, Pressed, RowAndColumn};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::league::{BowlerId, Cents, Place, PotId, Season, SeasonId, TeamId, Week, words};
use std::collections::BTreeSet;

#[derive(Debug, Default)]
pub struct SignUpGrid {
    pub cursor: RowAndColumn,
    pub input: CellInput<RowAndColumn>,
    /// Those who were asked and are in nothing, so that last week's entries are not offered again.
    asked: BTreeSet<(SeasonId, Week, BowlerId)>,
}

/// What the grid lists on one night.
pub struct SignUpSheet {
    season: SeasonId,
    pub week: Week,
    pub pots: Vec<PotId>,
    pub rows: Vec<SignUpRow>,
}

pub struct SignUpRow {
    pub bowler: BowlerId,
    /// Whose lineup they are in. Substitutes who are in none come last.
    pub team: Option<TeamId>,
    /// One for each pot.
    pub entries: Vec<u16>,
    pub last_time: Vec<u16>,
}

impl SignUpSheet {
    /// In lane order, as the organizer walks along.
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let pots: Vec<PotId> = season.pots_in(week).map(|pot| pot.id).collect();
        let in_lineups = EnvelopeGrid::teams(book)
            .into_iter()
            .flat_map(|team| bowling_for(season, team, week).into_iter().map(move |bowler| (bowler, Some(team))));
        let entered = pots.iter().flat_map(|pot| season.entries_by_surname(*pot, week)).map(|entry| entry.bowler);
        let spare = season.teams_in(week).map(|team| Place::Team(team.id)).chain([Place::Substitutes]);
        let others = spare.flat_map(|place| season.roster(place, week)).chain(entered).map(|bowler| (bowler, None));
        let mut listed = BTreeSet::new();
        let row = |(bowler, team): (BowlerId, Option<TeamId>)| {
            let last_time = |pot: &PotId| {
                let is_offered = team.is_some() && season.check_is_open(*pot, week).is_ok();
                match season.last_entered(*pot, week) {
                    Some(last) if is_offered => season.entries_of(*pot, last, bowler),
                    _ => 0,
                }
            };
            let entries = pots.iter().map(|pot| season.entries_of(*pot, week, bowler)).collect();
            SignUpRow { bowler, team, entries, last_time: pots.iter().map(last_time).collect() }
        };
        let rows = in_lineups.chain(others).filter(|(bowler, _)| listed.insert(*bowler)).map(row).collect();
        Self { season: season.id(), week, pots, rows }
    }
}

/// The lineup less its absentees, or before there is one the roster.
fn bowling_for(season: &Season, team: TeamId, week: Week) -> Vec<BowlerId> {
    match season.paired_night(week).map(|night| night.id) {
        Some(night) if season.sides.contains_key(&(night, team)) => {
            let lineup = season.lineup(night, team);
            let present = lineup.games().filter(|game| !game.outcome.is_absent() && !game.outcome.is_vacant());
            present.filter_map(|game| game.bowler).collect()
        }
        Some(_) => Vec::new(),
        None => season.roster(Place::Team(team), week),
    }
}

/// What is said of the cursor's bowler.
#[derive(Clone, Copy)]
enum SignUpAnswer {
    AsShown,
    EveryPot,
    NoPot,
    InOrOut,
    OneMore,
    OneFewer,
    Entries(u16),
}

impl KeyboardGrid for SignUpGrid {
    type Position = RowAndColumn;

    const MOST_TYPED: usize = 4;

    fn input(&mut self) -> &mut CellInput<RowAndColumn> {
        &mut self.input
    }

    fn position(&self) -> RowAndColumn {
        self.cursor
    }

    fn return_to(&mut self, position: RowAndColumn) {
        self.cursor = position;
    }

    fn settle(&mut self, book: &OpenBook) {
        self.keep_within(&SignUpSheet::of(book));
    }

    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed> {
        let answer = match key {
            Key::Char(digit @ '0'..='9') => return Some(self.digit(*digit, book)),
            Key::Char('l' | 'L') if !self.input.is_typing() => {
                return Some(Ok(Some(self.the_rest_as_last_time(&SignUpSheet::of(book)))));
            }
            Key::Enter if !self.input.is_typing() => SignUpAnswer::AsShown,
            Key::Char('a' | 'A') => SignUpAnswer::EveryPot,
            Key::Char('n' | 'N') => SignUpAnswer::NoPot,
            Key::Char(' ') if self.input.is_typing() => return Some(self.store_typed(book)),
            Key::Char(' ') => SignUpAnswer::InOrOut,
            Key::Char('+' | '=') => SignUpAnswer::OneMore,
            Key::Char('-') => SignUpAnswer::OneFewer,
            Key::Char(_) | Key::Paste(_) => return Some(Ok(None)),
            _ => return None,
        };
        self.input.typed = None;
        let pressed = self.answer(answer, book);
        if matches!(answer, SignUpAnswer::AsShown | SignUpAnswer::EveryPot | SignUpAnswer::NoPot) {
            self.move_cursor(&Key::Down, false, book);
        }
        Some(pressed)
    }

    fn store_typed(&mut self, book: &OpenBook) -> Pressed {
        let entries = self.input.typed.take().and_then(|typed| typed.parse().ok());
        entries.map_or(Ok(None), |entries| self.answer(SignUpAnswer::Entries(entries), book))
    }

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed {
        self.answer(SignUpAnswer::Entries(0), book)
    }

    fn move_cursor(&mut self, key: &Key, _: bool, book: &OpenBook) -> Option<Request> {
        self.cursor = self.cursor.after(key);
        self.settle(book);
        None
    }
}

impl SignUpGrid {
    /// Whether the row still shows last week's entries, which nobody has paid for yet.
    pub fn is_offering(&self, sheet: &SignUpSheet, row: &SignUpRow) -> bool {
        let is_in_any = |entries: &[u16]| entries.iter().any(|count| *count > 0);
        !is_in_any(&row.entries)
            && is_in_any(&row.last_time)
            && !self.asked.contains(&(sheet.season, sheet.week, row.bowler))
    }

    pub fn keep_within(&mut self, sheet: &SignUpSheet) {
        self.cursor = self.cursor.within(sheet.rows.len(), sheet.pots.len());
    }

    /// A pot that takes one entry needs no Enter. In any other, the 1 of 12 must wait for its 2.
    fn digit(&mut self, digit: char, book: &OpenBook) -> Pressed {
        self.input.append(&digit.to_string(), Self::MOST_TYPED);
        let pot = book.season().pots_in(book.night().week).nth(self.cursor.column);
        if pot.is_some_and(|pot| pot.terms.kind.most_entries() > 1) {
            return Ok(None);
        }
        let request = self.store_typed(book)?;
        self.move_cursor(&Key::Down, false, book);
        Ok(request)
    }

    /// Any answer takes up what the row was offering, and then changes it.
    fn answer(&mut self, answer: SignUpAnswer, book: &OpenBook) -> Pressed {
        let (sheet, season, column) = (SignUpSheet::of(book), book.season(), self.cursor.column);
        let pot = sheet.pots.get(column).and_then(|pot| season.pots.get(pot));
        let Some((row, pot)) = sheet.rows.get(self.cursor.row).zip(pot) else { return Ok(None) };
        let is_offering = self.is_offering(&sheet, row);
        let mut wanted = if is_offering { row.last_time.clone() } else { row.entries.clone() };
        let here = wanted[column];
        let in_each_open_pot = |change: fn(u16) -> u16| {
            let each = sheet.pots.iter().zip(&wanted);
            each.map(
                |(pot, count)| if season.check_is_open(*pot, sheet.week).is_ok() { change(*count) } else { *count },
            )
            .collect()
        };
        match answer {
            SignUpAnswer::AsShown => {}
            SignUpAnswer::EveryPot => wanted = in_each_open_pot(|count| count.max(1)),
            SignUpAnswer::NoPot => wanted = in_each_open_pot(|_| 0),
            SignUpAnswer::InOrOut => wanted[column] = if is_offering || here == 0 { here.max(1) } else { 0 },
            SignUpAnswer::OneMore => wanted[column] = pot.terms.kind.most_entries().min(here + 1),
            SignUpAnswer::OneFewer => wanted[column] = here.saturating_sub(1),
            SignUpAnswer::Entries(entries) => wanted[column] = entries,
        }
        if wanted[column] != row.entries[column] {
            season.check_entries(pot.id, sheet.week, wanted[column])?;
        }
        if wanted.iter().all(|count| *count == 0) {
            self.asked.insert((sheet.season, sheet.week, row.bowler));
        }
        let (bowler, week, pots) = (row.bowler, sheet.week, sheet.pots.clone());
        Ok(Some(Request::enter(move |draft| {
            let mut cost = Cents::ZERO;
            for (pot, entries) in pots.into_iter().zip(wanted) {
                draft.enter_pot(pot, week, bowler, entries)?;
                cost += draft.cost_of_entries(pot, week, bowler);
            }
            Ok(format!("{}, week {week}: {} for side pots", draft.bowler_name(bowler), draft.money(cost)))
        })))
    }

    fn the_rest_as_last_time(&self, sheet: &SignUpSheet) -> Request {
        let offered = sheet.rows.iter().filter(|row| self.is_offering(sheet, row));
        let offered: Vec<(BowlerId, Vec<u16>)> = offered.map(|row| (row.bowler, row.last_time.clone())).collect();
        let (week, pots) = (sheet.week, sheet.pots.clone());
        Request::enter(move |draft| {
            for (bowler, entries) in &offered {
                for (pot, entries) in pots.iter().zip(entries) {
                    draft.enter_pot(*pot, week, *bowler, *entries)?;
                }
            }
            Ok(format!("Side pots, week {week}: {} signed up as last time", words::count(offered.len(), "bowler")))
        })
    }
}
