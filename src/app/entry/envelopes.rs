//! Collecting dues: one team's envelope at a time, with the keys of Enter scores.

use super::edits::Pressed;
use super::typed_payment;
use crate::app::advice::advised;
use crate::app::keys::Key;
use crate::app::open_book::{NightOnShow, OpenBook, Request};
use crate::book::Direction;
use crate::league::{Account, Cents, Paid, Refusal, Season, TeamId, Week};
use crate::tally::dues::{Dues, usual_payment};

const MOST_TYPED: usize = 32;

#[derive(Debug, Default)]
pub struct Envelopes {
    /// The first in lane order, until one is chosen.
    chosen: Option<TeamId>,
    pub row: usize,
    pub typed: String,
    pub refusal: Option<String>,
}

#[derive(Clone, Copy)]
enum PaidUp {
    ThisWeek,
    AllThatIsOwed,
}

impl Envelopes {
    /// In lane order, as the envelopes come back; then any team that is not bowling.
    pub fn teams(book: &OpenBook) -> Vec<TeamId> {
        let season = book.season();
        let matches = season.session_of(book.night().week).map(|night| season.matches(night.id)).unwrap_or_default();
        let by_lane: Vec<TeamId> = matches.iter().flat_map(|pairing| pairing.teams()).collect();
        let mut teams: Vec<TeamId> = season.teams.keys().copied().collect();
        teams.sort_by_key(|team| by_lane.iter().position(|other| other == team).unwrap_or(usize::MAX));
        teams
    }

    /// Which of `teams` the cursor is in.
    pub fn position(&self, mut teams: impl Iterator<Item = TeamId>) -> usize {
        teams.position(|team| Some(team) == self.chosen).unwrap_or(0)
    }

    pub fn go_to(&mut self, team: TeamId, row: usize) {
        *self = Self { chosen: Some(team), row, ..Self::default() };
    }

    /// An amount that has been typed, as the cursor leaves it.
    pub fn store_typed(&mut self, book: &OpenBook) -> Pressed {
        if self.typed.is_empty() {
            return Ok(None);
        }
        let (typed, season, week) = (std::mem::take(&mut self.typed), book.season(), book.night().week);
        let usual = self.account(book).map_or(Cents::ZERO, |account| usual_payment(season, account, week));
        Ok(self.set(typed_payment::read(&typed, usual)?, book))
    }

    /// Two requests when an amount is left for another week.
    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Vec<Request> {
        self.refusal = None;
        match self.try_press(&key.as_digit(), book) {
            Ok(request) => request.into_iter().chain(other_week(key, book.night().week)).collect(),
            Err(refusal) => {
                self.refuse(refusal);
                Vec::new()
            }
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        self.refusal = Some(advised(refusal));
    }

    fn accounts(&self, book: &OpenBook) -> Vec<Account> {
        let (season, week, teams) = (book.season(), book.night().week, Self::teams(book));
        let team = teams.get(self.position(teams.iter().copied()));
        team.map(|team| Dues::through(season, week).envelope(season, *team, week)).unwrap_or_default()
    }

    fn account(&self, book: &OpenBook) -> Option<Account> {
        let accounts = self.accounts(book);
        accounts.get(self.row).or(accounts.last()).copied()
    }

    fn set(&self, parts: Vec<Paid>, book: &OpenBook) -> Option<Request> {
        let (account, week) = (self.account(book)?, book.night().week);
        Some(Request::enter(move |draft| draft.set_dues_paid(account, week, parts)))
    }

    fn try_press(&mut self, key: &Key, book: &OpenBook) -> Pressed {
        let teams = Self::teams(book);
        let here = self.position(teams.iter().copied());
        let Some(team) = teams.get(here).copied() else { return Ok(None) };
        self.chosen = Some(team);
        match key {
            Key::Char(letter @ ('p' | 'P' | '+' | 'o' | 'O')) if self.typed.is_empty() => {
                let paid = if matches!(letter, 'o' | 'O') { PaidUp::AllThatIsOwed } else { PaidUp::ThisWeek };
                let request = mark_paid(book.season(), book.night().week, team, &self.accounts(book), paid);
                self.go_to(*teams.get(here + 1).unwrap_or(&team), 0);
                return Ok(Some(request));
            }
            Key::Char(letter) if self.typed.len() < MOST_TYPED => self.typed.push(*letter),
            Key::Char(_) | Key::Edit => {}
            Key::Paste(text) => {
                self.typed.extend(text.trim().chars().take(MOST_TYPED.saturating_sub(self.typed.len())))
            }
            Key::Escape => self.typed.clear(),
            Key::Backspace if self.typed.pop().is_some() => {}
            Key::Backspace | Key::Delete => {
                self.typed.clear();
                return Ok(self.set(Vec::new(), book));
            }
            Key::Undo | Key::Redo if !self.typed.is_empty() => self.typed.clear(),
            Key::Undo => return Ok(Some(Request::Step(Direction::Undo))),
            Key::Redo => return Ok(Some(Request::Step(Direction::Redo))),
            _ => {
                let request = self.store_typed(book)?;
                self.go(key, &teams, here, self.accounts(book).len());
                return Ok(request);
            }
        }
        Ok(None)
    }

    fn go(&mut self, key: &Key, teams: &[TeamId], here: usize, rows: usize) {
        self.row = self.row.min(rows.saturating_sub(1));
        let team = match key {
            Key::Enter | Key::Tab | Key::Down if self.row + 1 < rows => return self.row += 1,
            Key::Up | Key::BackTab if self.row > 0 => return self.row -= 1,
            Key::Enter | Key::Tab | Key::Down | Key::PageDown => teams.get(here + 1),
            Key::Up | Key::BackTab | Key::PageUp => teams.get(here.saturating_sub(1)),
            Key::Home => teams.first(),
            _ => None,
        };
        if let Some(team) = team {
            self.go_to(*team, 0);
        }
    }
}

fn other_week(key: &Key, week: Week) -> Option<Request> {
    let week = match key {
        Key::Left => week.previous(),
        Key::Right => week.next(),
        _ => return None,
    };
    Some(Request::ShowNight(NightOnShow::of_week(week)))
}

fn mark_paid(season: &Season, week: Week, team: TeamId, accounts: &[Account], paid: PaidUp) -> Request {
    let (dues, before) = (Dues::through(season, week), Dues::through(season, week.previous()));
    let accounts = accounts.to_vec();
    Request::enter(move |draft| {
        let mut total = Cents::ZERO;
        for account in accounts {
            let more = match paid {
                PaidUp::ThisWeek => dues.still_due(&before, account),
                PaidUp::AllThatIsOwed => dues.owed_by(account).or_nothing(),
            };
            draft.add_dues(account, week, more.into())?;
            total += more;
        }
        Ok(format!("{}, week {week}: paid in full, {}", draft.team_name(team), draft.money(total)))
    })
}
