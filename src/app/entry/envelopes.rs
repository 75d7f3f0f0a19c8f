//! Collecting dues: one team's envelope at a time, with the keys of Enter scores.

use super::Key;
use crate::app::desk::{Desk, NightOnShow};
use crate::book::Direction;
use crate::league::{Account, Cents, Refusal, TeamId, Week};
use crate::tally::dues::Dues;

#[derive(Debug, Default)]
pub struct Envelopes {
    /// Indexes into [`Self::teams`] and the team's envelope.
    pub team: usize,
    pub row: usize,
    pub typed: String,
    pub refusal: Option<String>,
}

impl Envelopes {
    /// In lane order, as the envelopes come back; then any team that is not bowling.
    pub fn teams(desk: &Desk) -> Vec<TeamId> {
        let matches =
            desk.season().session_of(desk.night.week).map(|night| desk.season().matches(night.id)).unwrap_or_default();
        let mut teams: Vec<TeamId> = desk.season().teams.keys().copied().collect();
        teams.sort_by_key(|team| {
            matches.iter().flat_map(|pairing| pairing.teams()).position(|other| other == *team).unwrap_or(usize::MAX)
        });
        teams
    }

    pub fn press(&mut self, key: &Key, desk: &mut Desk) {
        self.refusal = self.try_press(key, desk).err().map(|refusal| refusal.cause);
    }

    fn try_press(&mut self, key: &Key, desk: &mut Desk) -> Result<(), Refusal> {
        let (teams, week) = (Self::teams(desk), desk.night.week);
        let Some(team) = teams.get(self.team).or(teams.first()).copied() else { return Ok(()) };
        let accounts = Dues::through(desk.season(), week).envelope(desk.season(), team, week);
        self.row = self.row.min(accounts.len().saturating_sub(1));
        let account = accounts.get(self.row).copied();
        let set = |desk: &mut Desk, amount: Cents| {
            account.map_or(Ok(()), |account| desk.edit(|draft| draft.set_dues(account, week, amount)))
        };
        match key {
            Key::Char(letter @ ('p' | 'P' | '+' | 'o' | 'O')) if self.typed.is_empty() => {
                mark_paid(
                    desk,
                    team,
                    &accounts,
                    if matches!(letter, 'o' | 'O') { Paid::AllThatIsOwed } else { Paid::ThisWeek },
                )?;
                (self.team, self.row) = ((self.team + 1).min(teams.len() - 1), 0);
            }
            Key::Char(letter) if self.typed.len() < 16 => self.typed.push(*letter),
            Key::Char(_) => {}
            Key::Paste(text) => self.typed = text.trim().chars().take(16).collect(),
            Key::Escape => self.typed.clear(),
            Key::Backspace if self.typed.pop().is_some() => {}
            Key::Backspace | Key::Delete => set(desk, Cents::ZERO).map(|()| self.typed.clear())?,
            Key::Undo | Key::Redo if !self.typed.is_empty() => self.typed.clear(),
            Key::Undo => {
                desk.step(Direction::Undo);
            }
            Key::Redo => {
                desk.step(Direction::Redo);
            }
            _ => {
                if !self.typed.is_empty() {
                    set(desk, std::mem::take(&mut self.typed).parse()?)?;
                }
                self.go(key, teams.len(), accounts.len(), desk);
            }
        }
        Ok(())
    }

    fn go(&mut self, key: &Key, teams: usize, rows: usize, desk: &mut Desk) {
        let show = |desk: &mut Desk, week: Week| {
            desk.night = NightOnShow { week: week.clamp(Week::FIRST, desk.season().last_week()), roll_off: None }
        };
        match key {
            Key::Enter | Key::Tab | Key::Down if self.row + 1 < rows => self.row += 1,
            Key::Enter | Key::Tab | Key::Down | Key::PageDown if self.team + 1 < teams => {
                (self.team, self.row) = (self.team + 1, 0)
            }
            Key::Up | Key::BackTab if self.row > 0 => self.row -= 1,
            Key::Up | Key::BackTab | Key::PageUp => (self.team, self.row) = (self.team.saturating_sub(1), 0),
            Key::Home => (self.team, self.row) = (0, 0),
            Key::Left | Key::Right => {
                // Lanes differ from week to week, so the team must be found again.
                let team = Self::teams(desk).get(self.team).copied();
                show(desk, if *key == Key::Left { desk.night.week.previous() } else { desk.night.week.next() });
                self.team = Self::teams(desk).iter().position(|other| Some(*other) == team).unwrap_or(0);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Paid {
    ThisWeek,
    AllThatIsOwed,
}

fn mark_paid(desk: &mut Desk, team: TeamId, accounts: &[Account], paid: Paid) -> Result<(), Refusal> {
    let week = desk.night.week;
    let (dues, before) = (Dues::through(desk.season(), week), Dues::through(desk.season(), week.previous()));
    desk.edit(|draft| {
        let mut total = Cents::ZERO;
        for account in accounts.iter().copied() {
            let more = match paid {
                Paid::ThisWeek => dues.still_due(&before, account),
                Paid::AllThatIsOwed => dues.owed_by(account).or_nothing(),
            };
            draft.set_dues(account, week, dues.paid_in(account, week) + more)?;
            total += more;
        }
        Ok(format!("{}, week {week}: paid in full, {}", draft.team_name(team), draft.money(total)))
    })
}
