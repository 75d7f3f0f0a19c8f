//! Roll-offs: how they order the teams in them, and which are due.
//!
//! Two teams bowl for points, as on any night. Three or more on one night go by total pins. Over
//! several nights, as in semi-finals and a final, the team beaten least comes first.

use super::matches::SideResult;
use super::{Night, Tally};
use crate::league::{Points, SessionId, SessionKind, TeamId, Week};
use std::cmp::Reverse;

/// Everything bowled to separate some teams after one week.
#[derive(Clone, Debug, PartialEq)]
pub struct RollOff {
    pub teams: Vec<TeamId>,
    pub nights: Vec<RollOffNight>,
    /// Whether another is on the schedule and not finished.
    pub is_pending: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOffNight {
    pub session: SessionId,
    pub is_by_pins: bool,
    /// Best first.
    pub results: Vec<(TeamId, Points)>,
}

/// A roll-off that the season calls for and the schedule does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollOffDue {
    pub after: Week,
    pub teams: Vec<TeamId>,
    /// `the first half`, `the title`
    pub decides: String,
}

/// Compared in this order; greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    times_beaten: Reverse<usize>,
    teams_beaten: usize,
    points: Points,
}

impl RollOff {
    fn merit(&self, team: TeamId) -> Merit {
        let mut merit = Merit { times_beaten: Reverse(0), teams_beaten: 0, points: Points::ZERO };
        for night in &self.nights {
            let Some((_, own)) = night.results.iter().find(|(other, _)| *other == team) else { continue };
            merit.times_beaten.0 += night.results.iter().filter(|(_, theirs)| theirs > own).count();
            merit.teams_beaten += night.results.iter().filter(|(_, theirs)| theirs < own).count();
            merit.points += if night.is_by_pins { Points::ZERO } else { *own };
        }
        merit
    }

    /// Those who can still win: the unbeaten, or the best when everyone has been beaten.
    pub fn still_in(&self) -> Vec<TeamId> {
        let best = self.teams.iter().map(|team| self.merit(*team)).max();
        let is_in = |team: &TeamId| self.merit(*team).times_beaten.0 == 0 || Some(self.merit(*team)) == best;
        self.teams.iter().copied().filter(is_in).collect()
    }

    pub fn winner(&self) -> Option<TeamId> {
        if let [winner] = self.still_in()[..] { Some(winner).filter(|_| !self.is_pending) } else { None }
    }

    /// How many of the teams this one finished ahead of; none until there is a winner.
    pub fn teams_behind(&self, team: TeamId) -> i32 {
        let decided = self.teams.iter().filter(|_| self.winner().is_some());
        decided.filter(|other| self.merit(**other) < self.merit(team)).count() as i32
    }

    fn due(&self, after: Week, decides: String) -> Option<RollOffDue> {
        (self.winner().is_none() && !self.is_pending).then(|| RollOffDue { after, teams: self.still_in(), decides })
    }
}

impl Tally<'_> {
    /// The roll-offs among `teams` after a week, other than those `used` for something else.
    pub(super) fn roll_off(&self, teams: Vec<TeamId>, after: Week, used: &[SessionId]) -> RollOff {
        let season = self.season();
        let mut roll_off = RollOff { teams, nights: Vec::new(), is_pending: false };
        // After the last part, whatever follows a settled tie is for the title.
        let is_title_to_follow = after == season.last_week() && season.rules().season.parts.len() > 1;
        let is_free = |night: &&Night| night.kind == SessionKind::RollOff && !used.contains(&night.session);
        for night in self.nights_in(season.rules().season.part_of(after).deciding_week..=after).filter(is_free) {
            let entered: Vec<TeamId> = season.sides_of(night.session).map(|side| side.team).collect();
            let rivals: Vec<TeamId> = entered.into_iter().filter(|team| roll_off.teams.contains(team)).collect();
            if rivals.len() < 2 || (is_title_to_follow && roll_off.winner().is_some()) {
                continue;
            }
            match rivals.iter().map(|team| night.side(*team).filter(|side| side.is_done())).collect::<Option<Vec<_>>>()
            {
                Some(sides) => roll_off.nights.push(RollOffNight::of(night.session, &sides)),
                None => roll_off.is_pending = true,
            }
        }
        roll_off
    }

    pub fn roll_offs_due(&self) -> Vec<RollOffDue> {
        let season = self.season();
        let latest = season.latest_week();
        let mut due = Vec::new();
        for part in season.rules().season.all_parts().into_iter().filter(|part| part.deciding_week <= latest) {
            let last = *part.weeks.end();
            let decides = part.name.map_or("first place".to_owned(), |name| {
                if name.starts_with("part") { name } else { format!("the {name}") }
            });
            due.extend(self.standings(last).roll_offs.iter().filter_map(|tie| tie.due(last, decides.clone())));
        }
        if due.is_empty() && latest >= season.deciding_week() {
            let title = self.title(latest);
            due.extend(
                title.roll_offs.iter().filter_map(|roll_off| roll_off.due(season.last_week(), "the title".to_owned())),
            );
        }
        due
    }
}

impl RollOffNight {
    fn of(session: SessionId, sides: &[&SideResult]) -> Self {
        let is_a_match = matches!(sides, [one, other] if one.opponent == Some(other.team) && !one.contests.is_empty());
        let result = |side: &&SideResult| {
            (side.team, if is_a_match { side.record.won } else { Points::whole(side.total_pins()) })
        };
        let mut results: Vec<(TeamId, Points)> = sides.iter().map(result).collect();
        results.sort_by_key(|(_, value)| Reverse(*value));
        Self { session, is_by_pins: !is_a_match, results }
    }
}
