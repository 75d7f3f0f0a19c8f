//! Which night of the season a week or a date in the sheet stands for.

use super::has_lineups;
use crate::exchange::headings::When;
use crate::league::*;
use std::collections::BTreeSet;

pub(super) struct Weeks {
    latest: Week,
    /// Nights that this sheet has already given a date.
    dated: BTreeSet<SessionId>,
}

impl Weeks {
    pub fn of(season: &Season) -> Self {
        let entered = season.nights().iter().rfind(|night| has_lineups(season, night.id)).map(|night| night.week);
        Self { latest: entered.unwrap_or(Week(0)).max(season.latest_week()), dated: BTreeSet::new() }
    }

    /// With a date alone, a known date keeps its week and a new one takes the next.
    pub fn session(&mut self, draft: &mut Draft<'_>, when: When) -> Result<SessionId, Refusal> {
        let on_date = draft
            .sessions
            .values()
            .find(|night| when.date.is_some() && night.date == when.date && night.kind == SessionKind::Regular);
        let week = match (when.week, on_date, when.date) {
            (Some(week), ..) => week,
            (None, Some(night), _) => night.week,
            (None, None, Some(_)) => self.latest.next(),
            (None, None, None) => refuse!("There is no week or date."),
        };
        draft.check_week(week).map_err(|cause| Refusal::new(format!("{cause} Raise season.weeks in the rules.")))?;
        self.latest = self.latest.max(week);

        let (kind, nth) = if when.roll_off == 0 {
            (SessionKind::Regular, 0)
        } else {
            (SessionKind::RollOff, usize::from(when.roll_off) - 1)
        };
        let known = draft.sessions.values().filter(|night| night.week == week && night.kind == kind).nth(nth).cloned();
        let session = known.as_ref().map_or_else(|| draft.new_session(week, kind, when.date), |night| night.id);
        // A match made up later has its own date in the sheet; the night keeps the earliest.
        if let Some(night) = known.filter(|_| when.date.is_some() && !self.dated.contains(&session)) {
            let is_settled = night.date.is_some() && draft.is_under_way(session) && night.date < when.date;
            draft.put(Session { date: if is_settled { night.date } else { when.date }, ..night });
        }
        self.dated.extend(when.date.map(|_| session));
        Ok(session)
    }
}
