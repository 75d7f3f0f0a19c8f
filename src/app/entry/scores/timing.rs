//! Asking when scores were bowled: ahead of their week, after it, or in a week that follows empty ones.

use super::{ScoreGrid, ScoreMode};
use crate::app::cell::ScoreCell;
use crate::app::entry::keyboard::Pressed;
use crate::app::keys::Key;
use crate::app::open_book::{NightOnShow, Request};
use crate::league::{GameAt, MakeUp, Refusal, Season, Timing, Week};

/// What has been said of the night on show.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TimingAnswers {
    /// It holds for the night's other late matches too, until it is changed.
    made_up: Option<Timing>,
    is_right_week: bool,
}

/// A question that the first score of a match raises.
pub enum TimingQuestion {
    /// It need not be answered: typing a score takes the answer on offer.
    WhenMadeUp(Timing),
    /// No score is taken until this is answered.
    WhyAfterEmptyWeeks(Vec<Week>),
}

impl ScoreGrid {
    pub fn asking(&self, season: &Season) -> Option<TimingQuestion> {
        self.asking_at(self.cursor?, season)
    }

    fn asking_at(&self, cell: ScoreCell, season: &Season) -> Option<TimingQuestion> {
        if let Some(make_up) = season.unasked_make_up(cell.session, cell.team) {
            let is_put_off = season.sides.get(&(cell.session, cell.team))?.timing == Timing::Postponed;
            // A whole week entered out of turn was most likely bowled on its night.
            let is_make_up = is_put_off || season.is_under_way(cell.session);
            let likeliest = if is_make_up { Timing::MadeUp { after: make_up.after } } else { Timing::OnTheNight };
            return Some(TimingQuestion::WhenMadeUp(self.answered.made_up.unwrap_or(likeliest)));
        }
        let week = season.week_of(cell.session);
        if self.answered.is_right_week || week <= season.latest_week().next() {
            return None;
        }
        let (empty, timing) = (season.empty_weeks_before(week), timing_at(cell, season));
        (!empty.is_empty() && timing != Timing::BowledAhead).then_some(TimingQuestion::WhyAfterEmptyWeeks(empty))
    }

    /// `None` for a key that the question leaves to the grid.
    pub(super) fn answer(&mut self, key: &Key, cell: ScoreCell, season: &Season) -> Option<Pressed> {
        let letter = if let Key::Char(letter) = key { letter.to_ascii_lowercase() } else { '\0' };
        match (self.asking(season)?, letter) {
            (TimingQuestion::WhenMadeUp(offered), 'm') => {
                let earlier = offered.made_up_after().map(Week::previous);
                let after = earlier.filter(|after| *after >= season.week_of(cell.session));
                self.answered.made_up = Some(Timing::MadeUp { after: after.unwrap_or(season.latest_week()) });
            }
            (TimingQuestion::WhenMadeUp(_), 'o') => self.answered.made_up = Some(Timing::OnTheNight),
            (TimingQuestion::WhyAfterEmptyWeeks(_), 'y') => self.answered.is_right_week = true,
            (TimingQuestion::WhyAfterEmptyWeeks(empty), 'g') => {
                return Some(Ok(empty.first().map(|week| Request::ShowNight(NightOnShow::of_week(*week)))));
            }
            (TimingQuestion::WhyAfterEmptyWeeks(_), _) if starts_a_score(key) => {
                return Some(Err(Refusal::new("Nothing was entered. First answer the question below.")));
            }
            _ => return None,
        }
        Some(Ok(None))
    }

    /// The first score of a make-up says when it was bowled, in the same step of Undo.
    pub(super) fn with_make_up(&mut self, request: Request, cell: ScoreCell, season: &Season) -> Request {
        let Some(MakeUp { teams, .. }) = season.unasked_make_up(cell.session, cell.team) else { return request };
        let Some(TimingQuestion::WhenMadeUp(timing)) = self.asking_at(cell, season) else { return request };
        let (Request::Edit(edit) | Request::Enter(edit)) = request else { return request };
        self.answered.made_up = Some(timing);
        Request::edit(move |draft| {
            let sentence = edit(draft)?;
            if draft.games_of(cell.session, cell.team).any(|game| !game.outcome.is_blank()) {
                draft.set_timing(cell.session, &teams, timing)?;
            }
            Ok(sentence)
        })
    }

    pub(super) fn in_make_up(&mut self, key: &Key, after: Week, cell: ScoreCell, season: &Season) -> Option<Request> {
        let after = match key {
            Key::Left => after.previous().max(season.week_of(cell.session)),
            Key::Right => after.next().min(season.last_week()),
            Key::Char('o' | 'O') => return Some(clear_timing(cell, season)),
            _ => return mark(key, cell, |_| Timing::MadeUp { after }, season),
        };
        self.mode = ScoreMode::MadeUp(after);
        None
    }
}

fn starts_a_score(key: &Key) -> bool {
    matches!(key, Key::Paste(_))
        || matches!(key, Key::Char(letter) if letter.is_ascii_digit() || "aeivb-+*".contains(letter.to_ascii_lowercase()))
}

fn team_timing(cell: ScoreCell, season: &Season) -> Timing {
    season.sides.get(&(cell.session, cell.team)).map_or(Timing::OnTheNight, |side| side.timing)
}

fn timing_at(cell: ScoreCell, season: &Season) -> Timing {
    let game = cell.game_at().and_then(|at| season.games.get(&at));
    game.map_or(team_timing(cell, season), |game| season.timing_of(game))
}

/// A second time takes the mark off.
pub(super) fn mark_ahead(key: &Key, cell: ScoreCell, season: &Season) -> Option<Request> {
    mark(key, cell, |now| if now == Timing::BowledAhead { Timing::OnTheNight } else { Timing::BowledAhead }, season)
}

/// Enter marks the bowler, and T the team. `timing` is given the one they have now.
fn mark(key: &Key, cell: ScoreCell, timing: impl Fn(Timing) -> Timing, season: &Season) -> Option<Request> {
    match (key, cell.game_at()) {
        (Key::Enter, Some(at)) => {
            let timing = timing(timing_at(cell, season));
            Some(Request::edit(move |draft| draft.set_bowler_timing(at, timing)))
        }
        (Key::Enter | Key::Char('t' | 'T'), _) => {
            let timing = timing(team_timing(cell, season));
            Some(Request::edit(move |draft| draft.set_timing(cell.session, &[cell.team], timing)))
        }
        _ => None,
    }
}

/// Takes off the bowler's own mark if they have one, and otherwise the team's.
fn clear_timing(cell: ScoreCell, season: &Season) -> Request {
    let has_own_mark = |at: &GameAt| season.games.get(at).is_some_and(|game| game.timing != Timing::OnTheNight);
    match cell.game_at().filter(has_own_mark) {
        Some(at) => Request::edit(move |draft| draft.set_bowler_timing(at, Timing::OnTheNight)),
        None => Request::edit(move |draft| draft.set_timing(cell.session, &[cell.team], Timing::OnTheNight)),
    }
}
