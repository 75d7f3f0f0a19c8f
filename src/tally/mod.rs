//! Facts to figures. Everything here is pure, and each figure carries the working that
//! `explain` puts into words.

pub mod account;
pub mod averages;
pub mod ball_stats;
pub mod bank;
pub mod bowlers;
pub mod carry_over;
pub mod cash;
mod charges;
pub mod coming_week;
pub mod corrections;
pub mod doubts;
pub mod dues;
pub mod explain;
pub mod handicap;
pub mod highs;
pub mod history;
pub mod honors;
mod improvement;
pub mod matches;
pub mod over_average;
pub mod payout;
mod pinfall;
pub mod playoffs;
pub mod points;
pub mod pots;
pub mod race;
pub mod record_book;
mod records;
pub mod roll_offs;
pub mod scores;
pub mod season_summary;
mod share_out;
pub mod standings;
mod teams;
#[cfg(test)]
mod tests;
pub mod title;
mod what_if;

use crate::league::{Change, Draft, Match, NightTerms, Refusal, Season, Session, SessionId, SessionKind, TeamId, Week};
use matches::{MatchResult, SideResult};
use pinfall::Pinfall;
use standings::Standings;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

/// A season together with its figures, which are worked out afresh after every change.
#[derive(Clone, Debug)]
pub struct Tally<'a> {
    season: Cow<'a, Season>,
    pinfall: Pinfall,
    pub nights: Vec<NightResults>,
    /// By week. A website explains every team's place and points, each from the same standings.
    kept_standings: Arc<Mutex<BTreeMap<Week, Arc<Standings>>>>,
}

/// One session's results, for the matches that have been begun.
#[derive(Clone, Debug)]
pub struct NightResults {
    pub session: SessionId,
    pub week: Week,
    pub kind: SessionKind,
    /// False for a week without points or a roll-off, which add nothing to the standings.
    pub counts: bool,
    pub terms: NightTerms,
    pub matches: Vec<MatchResult>,
}

impl NightResults {
    pub fn sides(&self) -> impl Iterator<Item = &SideResult> {
        self.matches.iter().flat_map(|result| &result.sides)
    }

    pub fn side(&self, team: TeamId) -> Option<&SideResult> {
        self.sides().find(|side| side.team == team)
    }
}

impl Tally<'static> {
    pub fn owning(season: Season) -> Self {
        let (pinfall, nights) = figures_of(&season);
        Self { season: Cow::Owned(season), pinfall, nights, kept_standings: Arc::default() }
    }
}

impl<'a> Tally<'a> {
    pub fn of(season: &'a Season) -> Self {
        let (pinfall, nights) = figures_of(season);
        Self { season: Cow::Borrowed(season), pinfall, nights, kept_standings: Arc::default() }
    }

    pub fn season(&self) -> &Season {
        &self.season
    }

    /// As [`Season::change`], and then the figures are those of the changed season.
    pub fn change(&mut self, edit: impl FnOnce(&mut Draft<'_>) -> Result<String, Refusal>) -> Result<Change, Refusal> {
        let change = self.season_to_change().change(edit)?;
        if !change.edits.is_empty() {
            (self.pinfall, self.nights) = figures_of(&self.season);
        }
        Ok(change)
    }

    fn season_to_change(&mut self) -> &mut Season {
        self.kept_standings = Arc::default();
        self.season.to_mut()
    }

    /// As [`Self::standings`], worked out only once.
    fn kept_standings(&self, week: Week) -> Arc<Standings> {
        let mut kept = self.kept_standings.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry(week).or_insert_with(|| Arc::new(self.standings(week))).clone()
    }

    pub fn night(&self, session: SessionId) -> Option<&NightResults> {
        self.nights.iter().find(|night| night.session == session)
    }

    pub fn nights_in(&self, weeks: RangeInclusive<Week>) -> impl Iterator<Item = &NightResults> {
        self.nights.iter().filter(move |night| weeks.contains(&night.week))
    }

    /// Whether the secretary still has a match of this night to enter.
    pub fn awaits_scores(&self, session: SessionId) -> bool {
        self.season().matches(session).into_iter().any(|pairing| self.is_awaited(pairing))
    }

    /// A match's figures. One not yet begun has its lineups, averages and handicaps.
    pub fn result(&self, pairing: Match) -> Cow<'_, MatchResult> {
        let season = self.season();
        let begun =
            self.night(pairing.session).and_then(|night| night.matches.iter().find(|result| result.pairing == pairing));
        let afresh = || MatchResult::of_night(season, &self.pinfall, pairing.session, &[pairing]).pop();
        begun.map_or_else(|| Cow::Owned(afresh().unwrap_or(MatchResult { pairing, sides: Vec::new() })), Cow::Borrowed)
    }
}

fn figures_of(season: &Season) -> (Pinfall, Vec<NightResults>) {
    let pinfall = Pinfall::of(season);
    let night = |session: &Session| {
        let is_under_way = season.is_under_way(session.id);
        let has_begun = |pairing: &Match| season.sides_in(*pairing).any(|side| season.has_begun(side));
        // A bye can be awarded its points without bowling, but not before the night comes.
        let may_have_a_bye = |pairing: &Match| pairing.right.is_none() || season.changes_lanes(session.id);
        let mut matches = season.matches(session.id);
        matches.retain(|pairing| has_begun(pairing) || (is_under_way && may_have_a_bye(pairing)));
        NightResults {
            session: session.id,
            week: session.week,
            kind: session.kind,
            counts: session.kind == SessionKind::Regular && season.rules().season.has_points(session.week),
            terms: season.terms(session.id),
            matches: MatchResult::of_night(season, &pinfall, session.id, &matches),
        }
    };
    let nights = season.nights().into_iter().map(night).collect();
    (pinfall, nights)
}

/// Places for a sorted list, where equals share one: 1, 1, 3.
fn shared_places<T>(sorted: &[T], are_level: impl Fn(&T, &T) -> bool) -> Vec<usize> {
    let mut place = 1;
    let place_of = |index: usize| {
        if index > 0 && !are_level(&sorted[index - 1], &sorted[index]) {
            place = index + 1;
        }
        place
    };
    (0..sorted.len()).map(place_of).collect()
}
