//! The night chosen at the top of the window.

use crate::league::{Session, SessionId, SessionKind, Week};
use crate::tally::Tally;

/// A week can be chosen before it has a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightOnShow {
    pub week: Week,
    pub roll_off: Option<SessionId>,
}

impl NightOnShow {
    pub fn of(night: &Session) -> Self {
        Self { week: night.week, roll_off: (night.kind == SessionKind::RollOff).then_some(night.id) }
    }

    pub fn of_week(week: Week) -> Self {
        Self { week, roll_off: None }
    }

    /// Where a season opens.
    pub(super) fn first_unfinished(tally: &Tally<'_>) -> Self {
        let season = tally.season();
        let coming = season.coming_week();
        let is_open = |night: &&Session| {
            // A fun week often has no scores at all, and must not hold the book there once it is past.
            let is_past_fun = night.week < coming && !season.rules().season.has_points(night.week);
            night.week <= coming && !is_past_fun && tally.awaits_scores(night.id)
        };
        season.nights().into_iter().find(is_open).map_or(Self::of_week(coming), Self::of)
    }
}
