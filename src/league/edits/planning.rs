//! Planning the weeks ahead. A week with scores is never planned again.

use super::Edited;
use crate::league::schedule::{Meetings, Pairing, Visits, night_after};
use crate::league::{
    Draft, Lane, Match, Remedy, Season, SessionId, SessionKind, Side, TeamId, Week, limits, refuse, words,
};
use chrono::NaiveDate;

impl Season {
    /// Of those to come. A position round is not one: it waits for the standings.
    pub fn weeks_without_matches(&self) -> Vec<Week> {
        let is_empty = |week: &Week| self.paired_night(*week).is_none();
        let to_come = self.latest_week().next().through(self.last_week());
        to_come.filter(is_empty).filter(|week| !self.rules().season.position_rounds.contains(week)).collect()
    }

    /// The weeks that have matches here, and other matches or lanes in `changed`.
    pub fn weeks_replaced_in(&self, changed: &Season) -> Vec<Week> {
        let paired = Week::FIRST.through(self.last_week()).filter_map(|week| self.paired_night(week));
        paired.filter(|night| self.rounds(night.id) != changed.rounds(night.id)).map(|night| night.week).collect()
    }

    /// `1–2  3–4  5–bye`, by the teams' numbers from the lowest lanes up.
    pub fn round_in_numbers(&self, round: &[Match]) -> String {
        let number = |team: Option<TeamId>| match team.and_then(|team| self.teams.get(&team)) {
            Some(team) => team.number.to_string(),
            None => "bye".to_owned(),
        };
        let pairs = round.iter().map(|pairing| format!("{}–{}", number(Some(pairing.left)), number(pairing.right)));
        pairs.collect::<Vec<_>>().join("   ")
    }
}

impl Draft<'_> {
    /// Gives every week of the season a night, dated on from the one before and around `skipped`.
    pub fn lay_out_weeks(&mut self, first: Option<NaiveDate>, skipped: &[NaiveDate]) {
        let (every, latest) = (self.rules().season.every, self.latest_week());
        let mut next = first;
        for week in Week::FIRST.through(self.last_week()) {
            while let Some(holiday) = next.filter(|date| skipped.contains(date)) {
                next = night_after(holiday, every);
            }
            match self.session_of(week) {
                Some(session) => next = session.date.or(next),
                None if week > latest => {
                    self.new_session(week, SessionKind::Regular, next);
                }
                None => {}
            }
            next = next.and_then(|date| night_after(date, every));
        }
    }

    /// Every week that has matches keeps them.
    pub fn plan_empty_weeks(&mut self) -> Edited {
        let weeks = self.weeks_without_matches();
        if weeks.is_empty() {
            refuse!("Every week to come has its matches, or is a position round.");
        }
        self.lay_out_weeks(None, &[]);
        let nights = weeks.iter().filter_map(|week| self.session_of(*week)).map(|night| night.id).collect();
        self.plan(nights);
        Ok(format!("Planned the matches of {}", words::weeks(&weeks)))
    }

    pub fn plan_the_rest_again(&mut self) -> Edited {
        let from = self.latest_week().next();
        if from > self.last_week() {
            refuse!(
                Remedy::AddWeeks => "All {} weeks have been bowled.", self.last_week()
            );
        }
        self.plan_from(from);
        Ok(format!("Planned the matches from week {from}"))
    }

    /// Plans a round robin for the unbowled weeks. Position rounds stay as they are, paired or not.
    pub fn plan_from(&mut self, from: Week) {
        self.lay_out_weeks(None, &[]);
        let (mut open, mut lineups) = (Vec::new(), Vec::new());
        for session in self.sessions_from(from) {
            if self.is_fixed(session) {
                continue;
            }
            if self.rules().season.position_rounds.contains(&self.week_of(session)) {
                self.seat_late_teams(session);
            } else {
                lineups.extend(self.games_in(session).cloned());
                self.take_everyone_off(session);
                open.push(session);
            }
        }
        self.plan(open);
        // A substitute who was put in ahead of time still bowls that night, on whichever lane.
        lineups.retain(|game| self.sides.contains_key(&(game.at.session, game.at.team)));
        lineups.into_iter().for_each(|game| self.put(game));
    }

    /// Gives matches to these nights, which have none.
    fn plan(&mut self, open: Vec<SessionId>) {
        let mut plan = SchedulePlan::so_far(self);
        let mut slots = Vec::new();
        let mut rounds = Vec::new();
        for session in open {
            for game in 1..=self.rules().rounds_a_night() {
                slots.push((session, game));
                rounds.push(plan.next_round(self, self.week_of(session)));
            }
        }
        let SchedulePlan { teams, visits, mut odd_lanes, .. } = plan;
        visits.spread(&mut rounds);
        let first_lane = self.rules().season.first_lane;
        for ((session, game), round) in slots.into_iter().zip(rounds) {
            for (lane, (one, other)) in (first_lane..).step_by(2).map(Lane).zip(round) {
                // The odd lane goes to the team that has had it less.
                let mut pair: Vec<usize> = [Some(one), other].into_iter().flatten().collect();
                pair.sort_by_key(|team| odd_lanes[*team]);
                odd_lanes[pair[0]] += 1;
                for (team, lane) in pair.into_iter().zip([lane, lane.partner()]) {
                    self.set_lane(&Side::new(session, teams[team], None), game, Some(lane));
                }
            }
        }
    }

    /// A team that joins after a position round was paired goes on at the end of it.
    fn seat_late_teams(&mut self, session: SessionId) {
        let Some(last) = self.sides_of(session).filter_map(|side| side.lane).max() else { return };
        let bowling = self.teams_in(self.week_of(session));
        let late: Vec<TeamId> =
            bowling.map(|team| team.id).filter(|team| !self.sides.contains_key(&(session, *team))).collect();
        for (lane, team) in (last.0 + 1..=limits::LANE).zip(late) {
            self.put(Side::new(session, team, Some(Lane(lane))));
        }
    }

    /// Takes the center's own schedule: rows of team numbers, for the weeks from `from` unless they name their own.
    pub fn schedule_from_grid(&mut self, text: &str, from: Week, repeats: bool) -> Edited {
        self.check_week(from)?;
        self.lay_out_weeks(None, &[]);
        let mut planned = Vec::new();
        let mut kept = Vec::new();
        for (week, rounds) in self.read_grid(text, from, repeats)? {
            let session = self.session_of(week).map(|night| night.id);
            let Some(session) = session.filter(|night| week > self.stated_through() && !self.is_fixed(*night)) else {
                kept.push(week);
                continue;
            };
            self.take_everyone_off(session);
            for (game, round) in (1..).zip(rounds) {
                for (team, lane) in round {
                    if self.team(team)?.bowls_in(week) {
                        self.set_lane(&Side::new(session, team, None), game, Some(lane));
                    }
                }
            }
            planned.push(week);
        }
        if planned.is_empty() {
            refuse!("Nothing is left to schedule: these rows are for {}, already bowled.", words::weeks(&kept));
        }
        let kept = (!kept.is_empty()).then(|| format!("; left {} as bowled", words::weeks(&kept)));
        Ok(format!("Scheduled {} from the center's grid{}", words::weeks(&planned), words::or_blank(kept)))
    }
}

/// Who has met whom and on which lanes, by each team's index in `teams`.
struct SchedulePlan {
    teams: Vec<TeamId>,
    meetings: Meetings,
    /// Fun weeks stand outside the round robin.
    fun_meetings: Meetings,
    visits: Visits,
    odd_lanes: Vec<u32>,
}

impl SchedulePlan {
    fn so_far(season: &Season) -> Self {
        let teams: Vec<TeamId> = season.teams_by_number().iter().map(|team| team.id).collect();
        let mut plan = Self {
            meetings: Meetings::new(teams.len()),
            fun_meetings: Meetings::new(teams.len()),
            visits: Visits::new(teams.len()),
            odd_lanes: vec![0; teams.len()],
            teams,
        };
        let rule = &season.rules().season;
        for night in season.nights().into_iter().filter(|night| night.kind == SessionKind::Regular) {
            for round in season.rounds(night.id) {
                let mut pairings = Vec::new();
                for bowled in round {
                    let Some(left) = plan.index(bowled.left) else { continue };
                    let pairing = (left, bowled.right.and_then(|team| plan.index(team)));
                    pairings.push(pairing);
                    if let Some(from_the_first) = bowled.lane.and_then(|lane| lane.0.checked_sub(rule.first_lane)) {
                        plan.visits.add(pairing, usize::from(from_the_first / 2), 1);
                        plan.odd_lanes[left] += 1;
                    }
                }
                if rule.has_points(night.week) && !rule.position_rounds.contains(&night.week) {
                    plan.meetings.record(&pairings);
                }
            }
        }
        plan
    }

    fn index(&self, team: TeamId) -> Option<usize> {
        self.teams.iter().position(|other| *other == team)
    }

    fn next_round(&mut self, season: &Season, week: Week) -> Vec<Pairing> {
        let mut bowling: Vec<usize> = season.teams_in(week).filter_map(|team| self.index(team.id)).collect();
        bowling.sort_unstable();
        let is_fun = !season.rules().season.has_points(week);
        if is_fun { self.fun_meetings.next_round(&bowling) } else { self.meetings.next_round(&bowling) }
    }
}
