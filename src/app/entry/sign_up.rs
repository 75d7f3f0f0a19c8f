//! Signing up for the side pots: a row a bowler and a column a pot, starting from last week's entries.

use super::Envelopes;
use crate::app::advice::advised;
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::book::Direction;
use crate::league::{BowlerId, Cents, Place, PotId, Refusal, Season, SeasonId, TeamId, Week, words};
use std::collections::BTreeSet;

const PAGE: usize = 10;

#[derive(Debug, Default)]
pub struct SignUp {
    pub row: usize,
    pub column: usize,
    pub refusal: Option<String>,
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
        let in_lineups = Envelopes::teams(book)
            .into_iter()
            .flat_map(|team| bowling_for(season, team, week).into_iter().map(move |bowler| (bowler, Some(team))));
        let entered = pots.iter().flat_map(|pot| season.entries_by_surname(*pot, week)).map(|entry| entry.bowler);
        let spare = season.teams_in(week).map(|team| Place::Team(team.id)).chain([Place::Substitutes]);
        let others = spare.flat_map(|place| season.roster(place, week)).chain(entered).map(|bowler| (bowler, None));
        let mut listed = BTreeSet::new();
        let row = |(bowler, team): (BowlerId, Option<TeamId>)| {
            let last_time = |pot: &PotId| {
                let is_offered = team.is_some() && season.check_is_open(*pot, week).is_ok();
                season
                    .last_entered(*pot, week)
                    .filter(|_| is_offered)
                    .map_or(0, |last| season.entries_of(*pot, last, bowler))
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

impl SignUp {
    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(advised(refusal));
    }

    /// Whether the row still shows last week's entries, which nobody has paid for yet.
    pub fn is_offering(&self, sheet: &SignUpSheet, row: &SignUpRow) -> bool {
        let is_in_any = |entries: &[u16]| entries.iter().any(|count| *count > 0);
        !is_in_any(&row.entries)
            && is_in_any(&row.last_time)
            && !self.asked.contains(&(sheet.season, sheet.week, row.bowler))
    }

    pub fn keep_within(&mut self, sheet: &SignUpSheet) {
        self.row = self.row.min(sheet.rows.len().saturating_sub(1));
        self.column = self.column.min(sheet.pots.len().saturating_sub(1));
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Option<Request> {
        let (sheet, key) = (SignUpSheet::of(book), key.as_digit());
        self.refusal = None;
        self.keep_within(&sheet);
        let request = match key {
            Key::Undo => Some(Request::Step(Direction::Undo)),
            Key::Redo => Some(Request::Step(Direction::Redo)),
            Key::Char('l' | 'L') => Some(self.the_rest_as_last_time(&sheet)),
            _ => self.answer(&key, &sheet, book.season()),
        };
        match key {
            _ if self.refusal.is_some() => {}
            Key::Enter | Key::Down | Key::Char('0'..='9' | 'a' | 'A' | 'n' | 'N') => self.row += 1,
            Key::Up => self.row = self.row.saturating_sub(1),
            Key::Right | Key::Tab => self.column += 1,
            Key::Left | Key::BackTab => self.column = self.column.saturating_sub(1),
            Key::PageDown => self.row += PAGE,
            Key::PageUp => self.row = self.row.saturating_sub(PAGE),
            Key::Home => self.row = 0,
            Key::End => self.row = sheet.rows.len(),
            _ => {}
        }
        self.keep_within(&sheet);
        request
    }

    /// Any answer takes up what the row was offering, and then changes it.
    fn answer(&mut self, key: &Key, sheet: &SignUpSheet, season: &Season) -> Option<Request> {
        let (row, pot) = (sheet.rows.get(self.row)?, *sheet.pots.get(self.column)?);
        let is_offering = self.is_offering(sheet, row);
        let mut wanted = if is_offering { row.last_time.clone() } else { row.entries.clone() };
        let (here, most) = (wanted[self.column], season.pots.get(&pot)?.terms.kind.most_entries());
        let in_each_open_pot = |change: fn(u16) -> u16| {
            let each = sheet.pots.iter().zip(&wanted);
            each.map(
                |(pot, count)| if season.check_is_open(*pot, sheet.week).is_ok() { change(*count) } else { *count },
            )
            .collect()
        };
        match key {
            Key::Enter => {}
            Key::Char('a' | 'A') => wanted = in_each_open_pot(|count| count.max(1)),
            Key::Char('n' | 'N') => wanted = in_each_open_pot(|_| 0),
            Key::Char(' ') => wanted[self.column] = if is_offering || here == 0 { here.max(1) } else { 0 },
            Key::Char('+' | '=') => wanted[self.column] = most.min(here + 1),
            Key::Char('-') => wanted[self.column] = here.saturating_sub(1),
            Key::Delete | Key::Backspace => wanted[self.column] = 0,
            Key::Char(digit) => wanted[self.column] = digit.to_digit(10)? as u16,
            _ => return None,
        }
        // The cursor must stay on a bowler whose answer cannot be taken.
        let is_changed = wanted[self.column] != row.entries[self.column];
        if let Some(refusal) = season.check_entries(pot, sheet.week, wanted[self.column]).err().filter(|_| is_changed) {
            self.refuse(refusal);
            return None;
        }
        if wanted.iter().all(|count| *count == 0) {
            self.asked.insert((sheet.season, sheet.week, row.bowler));
        }
        let (bowler, week, pots) = (row.bowler, sheet.week, sheet.pots.clone());
        Some(Request::enter(move |draft| {
            let mut cost = Cents::ZERO;
            for (pot, entries) in pots.into_iter().zip(wanted) {
                draft.enter_pot(pot, week, bowler, entries)?;
                cost += draft.cost_of_entries(pot, week, bowler);
            }
            Ok(format!("{}, week {week}: {} for side pots", draft.bowler_name(bowler), draft.money(cost)))
        }))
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
