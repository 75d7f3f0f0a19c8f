//! What each letter does on a cell.

use super::{LastKey, ScoreGrid, ScoreMode};
use crate::app::cell::{ScoreCell, ScoreRow};
use crate::app::entry::card::CardEntry;
use crate::app::entry::edits;
use crate::app::entry::keyboard::Pressed;
use crate::app::entry::part_game::PartEntry;
use crate::app::entry::picker::{Picker, PickingFor};
use crate::app::keys::Key;
use crate::app::open_book::{OpenBook, Request};
use crate::league::{Forfeit, Match, Outcome, TeamId, Timing, refuse, words};

impl ScoreGrid {
    pub(super) fn forfeit(&mut self, key: &Key, cell: ScoreCell, book: &OpenBook) -> Option<Request> {
        let games = book.season().terms(cell.session).games;
        let old = book.season().forfeit_of(cell.session, cell.team);
        let new = match key {
            Key::Enter | Key::Char('f' | 'F') if old.covers_all(games) => Forfeit::NONE,
            Key::Enter | Key::Char('f' | 'F') => Forfeit::MATCH,
            Key::Char('g' | 'G') => old.toggled(cell.game, games),
            Key::Char('a' | 'A') => {
                return Some(Request::edit(move |draft| draft.forfeit_afterward(cell.session, cell.team)));
            }
            _ => return None,
        };
        self.pass_over(cell, book, |other| other.team == cell.team && new.covers(other.game));
        Some(Request::edit(move |draft| draft.set_forfeit(cell.session, cell.team, new)))
    }

    pub(super) fn in_part_game(&mut self, key: &Key, mut part: PartEntry, book: &OpenBook) -> Pressed {
        match key {
            Key::Escape => return Ok(None),
            Key::Enter | Key::Tab => {
                let (at, outcome) = (part.at, part.outcome(book.season())?);
                self.leave(at.into(), book);
                return Ok(Some(edits::enter(at, book.season(), move |draft| draft.enter(at, outcome))));
            }
            Key::Char(letter) => part.type_letter(*letter),
            Key::Backspace => drop(part.typed.pop()),
            _ => {}
        }
        self.go_to(part.at.into());
        self.switch_to(ScoreMode::Part(part))
    }

    /// Just past a team's last cell, its own total is the one on the paper.
    fn go_to_paper_totals(&mut self, cell: ScoreCell, book: &OpenBook) {
        let is_untouched = book.season().games_of(cell.session, cell.team).all(|game| game.outcome.is_blank());
        let is_just_past = is_untouched && !self.is_at_end;
        let before = if is_just_past { self.night(book).and_then(|night| night.before(cell)) } else { None };
        self.go_to(ScoreCell {
            team: before.map_or(cell.team, |before| before.team),
            row: ScoreRow::Paper,
            game: 1,
            ..cell
        });
    }

    pub(super) fn letter(
        &mut self,
        letter: char,
        cell: ScoreCell,
        last_key: Option<LastKey>,
        book: &OpenBook,
    ) -> Pressed {
        let (ScoreCell { session, team, .. }, season) = (cell, book.season());
        self.input.typed = None;
        let request = match (letter, cell.game_at()) {
            ('t' | '=', _) => {
                self.go_to_paper_totals(cell, book);
                return Ok(None);
            }
            ('f', _) => return self.switch_to(ScoreMode::Forfeit),
            ('l', _) => {
                let both: Vec<TeamId> = season.match_of(session, team).iter().flat_map(Match::teams).collect();
                let is_put_off =
                    season.sides.get(&(session, team)).is_some_and(|side| side.timing == Timing::Postponed);
                let timing = if is_put_off { Timing::OnTheNight } else { Timing::Postponed };
                self.pass_over(cell, book, |other| timing == Timing::Postponed && both.contains(&other.team));
                Request::enter(move |draft| draft.set_timing(session, &both, timing))
            }
            ('k', _) => {
                let doubts = book.tally().doubts(session);
                let Some(doubt) = edits::doubt_to_confirm(&doubts, cell, season) else {
                    refuse!("K says that a score with a yellow mark is right. This pair has none.")
                };
                edits::confirm(doubt, &doubts)
            }
            ('h', _) => return self.switch_to(ScoreMode::BowledAhead),
            ('m', _) => return self.switch_to(ScoreMode::MadeUp(season.latest_week().max(season.week_of(session)))),
            (_, None) => refuse!("This row takes the team's totals from the paper."),
            ('a' | '-' | 'e', Some(at)) => {
                self.leave(cell, book);
                edits::mark_absent(if letter == 'e' { Outcome::Excused } else { Outcome::Absent }, at, book)
            }
            ('v' | '+', Some(at)) => {
                self.leave(cell, book);
                edits::mark_vacant(at, season)
            }
            ('s', Some(at)) => return self.switch_to(ScoreMode::Picking(Picker::new(book, at, PickingFor::Lineup))),
            ('p', Some(at)) => return self.switch_to(ScoreMode::Picking(Picker::new(book, at, PickingFor::Pacer))),
            ('b' | '*', Some(at)) => return self.switch_to(ScoreMode::Balls(CardEntry::open(at, season)?)),
            ('i', Some(at)) => {
                let last = if let Some(LastKey::Filled(last)) = last_key { last.game_at() } else { None };
                let just_typed = last.and_then(|last| Some((last, season.games.get(&last)?.outcome.pins()?)));
                return self.switch_to(ScoreMode::Part(PartEntry::new(at, just_typed)));
            }
            ('n', Some(at)) => Request::edit(move |draft| draft.toggle_in_average(at)),
            ('r', Some(at)) => Request::edit(move |draft| draft.empty_spot(at)),
            ('c', Some(at)) => return edits::next_vacancy_class(at, season),
            _ => refuse!("{} does nothing here. F1 lists the keys.", words::quoted(&letter.to_string())),
        };
        Ok(Some(request))
    }

    fn switch_to(&mut self, mode: ScoreMode) -> Pressed {
        self.mode = mode;
        Ok(None)
    }
}
