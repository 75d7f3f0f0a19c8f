//! Collecting dues: one team's envelope at a time, with the keys of Enter scores.

use super::keyboard::{CellInput, KeyboardGrid, Pressed};
use super::typed_payment;
use crate::app::keys::Key;
use crate::app::open_book::{NightOnShow, OpenBook, Request};
use crate::league::{Account, Cents, Paid, Season, TeamId, Week, refuse};
use crate::tally::cash::overdraft;
use crate::tally::dues::{Dues, usual_payment};

#[derive(Debug, Default)]
pub struct EnvelopeGrid {
    /// The first in lane order, until one is chosen.
    chosen: Option<TeamId>,
    pub row: usize,
    pub input: CellInput<(Option<TeamId>, usize)>,
}

#[derive(Clone, Copy)]
enum PaidUp {
    ThisWeek,
    AllThatIsOwed,
}

impl EnvelopeGrid {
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
    pub fn team_index(&self, mut teams: impl Iterator<Item = TeamId>) -> usize {
        teams.position(|team| Some(team) == self.chosen).unwrap_or(0)
    }

    pub fn go_to(&mut self, team: TeamId, row: usize) {
        (self.chosen, self.row) = (Some(team), row);
        self.input.clear();
    }

    fn accounts(&self, book: &OpenBook) -> Vec<Account> {
        let (season, week, teams) = (book.season(), book.night().week, Self::teams(book));
        let team = teams.get(self.team_index(teams.iter().copied()));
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
}

impl KeyboardGrid for EnvelopeGrid {
    type Position = (Option<TeamId>, usize);

    const MOST_TYPED: usize = 32;

    fn input(&mut self) -> &mut CellInput<Self::Position> {
        &mut self.input
    }

    fn position(&self) -> Self::Position {
        (self.chosen, self.row)
    }

    fn return_to(&mut self, position: Self::Position) {
        (self.chosen, self.row) = position;
    }

    /// The cursor keeps to its team in another week, when the lanes put the teams in another order.
    fn settle(&mut self, book: &OpenBook) {
        let teams = Self::teams(book);
        self.chosen = teams.get(self.team_index(teams.iter().copied())).copied();
    }

    fn own_key(&mut self, key: &Key, book: &OpenBook) -> Option<Pressed> {
        let paid = match key {
            _ if self.input.is_typing() => return None,
            Key::Char('p' | 'P' | '+') => PaidUp::ThisWeek,
            Key::Char('o' | 'O') => PaidUp::AllThatIsOwed,
            _ => return None,
        };
        let request = mark_paid(book.season(), book.night().week, self.chosen?, &self.accounts(book), paid);
        self.row = 0;
        self.move_cursor(&Key::PageDown, false, book);
        Some(Ok(Some(request)))
    }

    fn store_typed(&mut self, book: &OpenBook) -> Pressed {
        let Some(typed) = self.input.typed.take() else { return Ok(None) };
        let (season, week) = (book.season(), book.night().week);
        let usual = self.account(book).map_or(Cents::ZERO, |account| usual_payment(season, account, week));
        let parts = typed_payment::read(&typed, usual)?;
        if parts.iter().any(|part| part.amount < Cents::ZERO)
            && let Some(account) = self.account(book)
        {
            let mut trial = season.clone();
            trial.change(|draft| draft.set_dues_paid(account, week, parts.clone()))?;
            if let Some(overdraft) = overdraft(season, &trial) {
                refuse!("{overdraft} If that is right, choose Refund, under More.");
            }
        }
        Ok(self.set(parts, book))
    }

    fn empty_cell(&mut self, book: &OpenBook) -> Pressed {
        Ok(self.set(Vec::new(), book))
    }

    fn move_cursor(&mut self, key: &Key, _: bool, book: &OpenBook) -> Option<Request> {
        let (teams, rows, week) = (Self::teams(book), self.accounts(book).len(), book.night().week);
        let here = self.team_index(teams.iter().copied());
        let row = self.row.min(rows.saturating_sub(1));
        self.row = row;
        let (team, row) = match key {
            Key::Left => return Some(Request::ShowNight(NightOnShow::of_week(week.previous()))),
            Key::Right => return Some(Request::ShowNight(NightOnShow::of_week(week.next()))),
            Key::Enter | Key::Tab | Key::Down if row + 1 < rows => (here, row + 1),
            Key::Up | Key::BackTab if row > 0 => (here, row - 1),
            Key::Enter | Key::Tab | Key::Down | Key::PageDown => (here + 1, 0),
            Key::Up | Key::BackTab | Key::PageUp => (here.saturating_sub(1), 0),
            Key::Home => (0, 0),
            _ => return None,
        };
        self.go_to(*teams.get(team)?, row);
        None
    }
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
