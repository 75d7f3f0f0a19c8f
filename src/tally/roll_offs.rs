//! Roll-offs: how they order the teams in them, and which are due.
//!
//! Two teams bowl for points, as on any night. Three or more on one night go by total pins. Extra
//! frames split those who are level. Over several nights, the team beaten least comes first.

use super::matches::SideResult;
use super::playoffs::{Playoffs, Round};
use super::{NightResults, Tally};
use crate::league::{NightKind, Points, SessionId, SessionKind, TeamId, Week};
use std::cmp::Reverse;

/// Everything bowled to separate some teams after one week.
#[derive(Clone, Debug, PartialEq)]
pub struct RollOff {
    pub teams: Vec<TeamId>,
    pub nights: Vec<RollOffNight>,
    /// Those that are on the schedule and not finished.
    pub pending: Vec<SessionId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollOffNight {
    pub session: SessionId,
    pub is_by_pins: bool,
    /// Best first.
    pub results: Vec<(TeamId, RollOffScore)>,
}

/// Compared in this order; greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RollOffScore {
    /// False for a team that forfeited, which loses even to one that earned no point.
    pub has_bowled: bool,
    /// Points, or total pins.
    pub value: Points,
    pub won_tie_break: bool,
}

/// A roll-off that the season calls for and the schedule does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollOffDue {
    pub after: Week,
    /// For a playoff round, each two meet.
    pub teams: Vec<TeamId>,
    /// `the first half`, `the title`, `the semi-finals`
    pub decides: String,
    pub stakes: RollOffStakes,
    /// The night that left them level, whose extra frames can settle it instead.
    pub tied_in: Option<SessionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollOffStakes {
    /// A prize, the title, or the right to bowl for it.
    Places,
    /// Only who is called the winner of a part.
    NameOnly,
    Playoffs,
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
            let Some(own) = night.score_of(team) else { continue };
            merit.times_beaten.0 += night.results.iter().filter(|(_, theirs)| *theirs > own).count();
            merit.teams_beaten += night.results.iter().filter(|(_, theirs)| *theirs < own).count();
            merit.points += if night.is_by_pins { Points::ZERO } else { own.value };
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
        match self.still_in()[..] {
            [winner] if self.pending.is_empty() => Some(winner),
            _ => None,
        }
    }

    /// How many of the teams this one finished ahead of; none until there is a winner.
    pub fn teams_behind(&self, team: TeamId) -> usize {
        if self.winner().is_none() {
            return 0;
        }
        self.teams.iter().filter(|other| self.merit(**other) < self.merit(team)).count()
    }

    /// Every night of it, finished or not.
    pub fn sessions(&self) -> impl Iterator<Item = SessionId> {
        self.nights.iter().map(|night| night.session).chain(self.pending.iter().copied())
    }

    fn due(&self, after: Week, decides: &str, stakes: RollOffStakes) -> Option<RollOffDue> {
        if self.winner().is_some() || !self.pending.is_empty() {
            return None;
        }
        let teams = self.still_in();
        let are_level = |night: &&RollOffNight| {
            let top = night.results.first().map(|(_, score)| *score);
            teams.iter().all(|team| night.score_of(*team) == top)
        };
        let tied_in = self.nights.last().filter(are_level).map(|night| night.session);
        Some(RollOffDue { after, teams, decides: decides.to_owned(), stakes, tied_in })
    }
}

impl Playoffs {
    /// Each tied meeting of the round under way, and then one night for all that are not paired yet.
    fn due(&self, after: Week) -> Vec<RollOffDue> {
        let Some(round) = self.round_under_way() else {
            return self.together.iter().filter_map(|it| it.due(after, "the title", RollOffStakes::Playoffs)).collect();
        };
        let (decides, roll_offs) = (format!("the {}", round.name), round.meetings.iter().flat_map(|it| &it.roll_off));
        let (mut due, unpaired): (Vec<_>, Vec<_>) = roll_offs
            .filter_map(|it| it.due(after, &decides, RollOffStakes::Playoffs))
            .partition(|it| it.tied_in.is_some());
        due.extend(unpaired.into_iter().reduce(|mut all, next| {
            all.teams.extend(next.teams);
            all
        }));
        due
    }
}

impl Tally<'_> {
    /// The roll-offs among `teams` after a week, other than those `used` for something else.
    pub(super) fn roll_off(&self, teams: Vec<TeamId>, after: Week, used: &[SessionId]) -> RollOff {
        let (season, rules) = (self.season(), self.season().rules());
        let mut roll_off = RollOff { teams, nights: Vec::new(), pending: Vec::new() };
        // After the last week, whatever follows a settled tie is for the title.
        let is_title_to_follow =
            after == season.last_week() && (rules.season.parts.len() > 1 || rules.playoffs.is_some());
        let is_free = |night: &&NightResults| night.kind == SessionKind::RollOff && !used.contains(&night.session);
        for night in self.nights_in(rules.season.part_of(after).deciding_week..=after).filter(is_free) {
            let entered: Vec<TeamId> = season.sides_of(night.session).map(|side| side.team).collect();
            let rivals: Vec<TeamId> = entered.into_iter().filter(|team| roll_off.teams.contains(team)).collect();
            if rivals.len() < 2 || (is_title_to_follow && roll_off.winner().is_some()) {
                continue;
            }
            match rivals.iter().map(|team| night.side(*team).filter(|side| side.is_done())).collect::<Option<Vec<_>>>()
            {
                Some(sides) => roll_off.nights.push(RollOffNight::of(night.session, &sides)),
                None => roll_off.pending.push(night.session),
            }
        }
        roll_off
    }

    pub fn roll_offs_due(&self) -> Vec<RollOffDue> {
        let season = self.season();
        let (latest, last) = (season.latest_week(), season.last_week());
        let mut due = Vec::new();
        for part in season.rules().season.all_parts().into_iter().filter(|part| part.deciding_week <= latest) {
            let after = *part.weeks.end();
            let decides = if part.name.is_some() { part.in_a_sentence() } else { "first place".to_owned() };
            for tie in self.standings(after).roll_offs.iter().filter(|tie| tie.winner().is_none()) {
                let stakes =
                    if self.tie_matters(&part, &tie.teams) { RollOffStakes::Places } else { RollOffStakes::NameOnly };
                due.extend(tie.due(after, &decides, stakes));
            }
        }
        if due.iter().all(|due| due.stakes == RollOffStakes::NameOnly && due.after < last) {
            let title = self.title(latest);
            match &title.playoffs {
                Some(playoffs) => due.extend(playoffs.due(last)),
                None => {
                    due.extend(title.roll_offs.iter().filter_map(|it| it.due(last, "the title", RollOffStakes::Places)))
                }
            }
        }
        due
    }

    /// What a roll-off or a special night is called on paper.
    pub fn occasion(&self, session: SessionId) -> Option<String> {
        match self.season().kind_of_night(session)? {
            NightKind::RollOff => Some(self.roll_off_name(session)),
            NightKind::PositionRound | NightKind::FunWeek => None,
            special => Some(special.to_string()),
        }
    }

    /// `Playoffs, semi-finals`, or `Roll-off` for any that is no playoff round.
    fn roll_off_name(&self, session: SessionId) -> String {
        let season = self.season();
        let playoffs = season.rules().playoffs.as_ref().and_then(|_| self.title(season.week_of(session)).playoffs);
        let is_of = |round: &&Round| {
            round.meetings.iter().flat_map(|it| &it.roll_off).flat_map(RollOff::sessions).any(|night| night == session)
        };
        let round = playoffs.iter().flat_map(|playoffs| &playoffs.rounds).find(is_of);
        round.map_or("Roll-off".to_owned(), |round| format!("Playoffs, {}", round.name))
    }

    /// Whether it is a roll-off that neither a tie for first nor the title calls for.
    pub fn is_idle_roll_off(&self, session: SessionId) -> bool {
        let Some(night) = self.night(session).filter(|night| night.kind == SessionKind::RollOff) else { return false };
        let part = self.season().rules().season.part_of(night.week);
        let (ties, title) = (self.standings(*part.weeks.end()).roll_offs, self.title(night.week));
        !ties.iter().chain(&title.roll_offs).flat_map(RollOff::sessions).any(|counted| counted == session)
    }
}

impl RollOffNight {
    fn of(session: SessionId, sides: &[&SideResult]) -> Self {
        let is_a_match = matches!(sides, [one, other] if one.opponent == Some(other.team) && !one.contests.is_empty());
        let result = |side: &&SideResult| {
            let value = if is_a_match { side.record.won } else { Points::whole(side.total_pins()) };
            (
                side.team,
                RollOffScore {
                    has_bowled: !side.forfeit.covers_all(side.terms.games),
                    value,
                    won_tie_break: side.won_tie_break,
                },
            )
        };
        let mut results: Vec<(TeamId, RollOffScore)> = sides.iter().map(result).collect();
        results.sort_by_key(|(_, score)| Reverse(*score));
        Self { session, is_by_pins: !is_a_match, results }
    }

    pub fn score_of(&self, team: TeamId) -> Option<RollOffScore> {
        self.results.iter().find(|(other, _)| *other == team).map(|(_, score)| *score)
    }

    /// The team that was level with the next, and won the extra frames.
    pub fn won_in_extra_frames(&self) -> Option<TeamId> {
        let is_split = |two: &&[(TeamId, RollOffScore)]| {
            two[0].1 > two[1].1 && two[1].1 == RollOffScore { won_tie_break: false, ..two[0].1 }
        };
        self.results.windows(2).find(is_split).map(|two| two[0].0)
    }
}
