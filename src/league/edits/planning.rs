//! Planning the weeks ahead. A week with scores is never planned again.

use super::Edited;
use crate::league::schedule::{Meetings, Pairing, night_after, spread};
use crate::league::*;
use chrono::NaiveDate;

impl Draft<'_> {
    /// Gives every week of the season a night, dated on from the one before and around `skipped`.
    pub fn lay_out_weeks(&mut self, first: Option<NaiveDate>, skipped: &[NaiveDate]) {
        let every = self.rules().season.every;
        let mut next = first;
        for week in Week::FIRST.through(self.last_week()) {
            while let Some(holiday) = next.filter(|date| skipped.contains(date)) {
                next = night_after(holiday, every);
            }
            match self.session_of(week) {
                Some(session) => next = session.date.or(next),
                None if week > self.latest_week() => {
                    self.new_session(week, SessionKind::Regular, next);
                }
                None => {}
            }
            next = next.and_then(|date| night_after(date, every));
        }
    }

    pub fn schedule_the_rest(&mut self) -> Edited {
        let from = self.latest_week().next();
        if from > self.last_week() {
            refuse!(
                Remedy::AddWeeks => "All {} weeks have been bowled.",
                self.last_week()
            );
        }
        self.plan_from(from);
        Ok(format!("Planned the matches from week {from}"))
    }

    /// Plans a round robin for the unbowled weeks. Position rounds are left to be paired later.
    pub fn plan_from(&mut self, from: Week) {
        self.lay_out_weeks(None, &[]);
        let rule = self.rules().season.clone();
        let open: Vec<SessionId> =
            self.sessions_from(from).into_iter().filter(|session| self.clear_night(*session).is_ok()).collect();
        let teams: Vec<TeamId> = self.teams.keys().copied().collect();
        let index = |team: TeamId| teams.binary_search(&team).ok();
        let is_round_robin = |week: Week| !rule.fun_weeks.contains(&week) && !rule.position_rounds.contains(&week);

        let mut meetings = Meetings::new(teams.len());
        let mut visits = vec![vec![0; teams.len()]; teams.len()];
        let mut odd_lanes = vec![0; teams.len()];
        for pairing in self.sessions_from(Week::FIRST).into_iter().flat_map(|session| self.matches(session)) {
            let (Some(left), right) = (index(pairing.left), pairing.right.and_then(index)) else { continue };
            if is_round_robin(self.week_of(pairing.session)) {
                meetings.record((left, right));
            }
            let pair =
                pairing.lane.and_then(|lane| lane.0.checked_sub(rule.first_lane)).map(|lane| usize::from(lane / 2));
            if let (Some(right), Some(pair)) = (right, pair.filter(|pair| *pair < teams.len())) {
                for team in [left, right] {
                    visits[team][pair] += 1;
                }
                odd_lanes[left] += 1;
            }
        }

        let open: Vec<SessionId> =
            open.into_iter().filter(|session| !rule.position_rounds.contains(&self.week_of(*session))).collect();
        let mut fun_meetings = Meetings::new(teams.len());
        let round = |session: &SessionId| {
            let week = self.week_of(*session);
            let bowling: Vec<usize> = self.teams_in(week).filter_map(|team| index(team.id)).collect();
            if is_round_robin(week) { meetings.next_round(&bowling) } else { fun_meetings.next_round(&bowling) }
        };
        let mut rounds: Vec<Vec<Pairing>> = open.iter().map(round).collect();
        spread(&mut rounds, visits);
        for (session, round) in open.into_iter().zip(rounds) {
            let mut order = Vec::new();
            for (one, other) in round {
                let mut pair: Vec<usize> = [Some(one), other].into_iter().flatten().collect();
                pair.sort_by_key(|team| odd_lanes[*team]);
                odd_lanes[pair[0]] += 1;
                order.extend(pair.iter().map(|team| teams[*team]));
            }
            self.seat(session, &order);
        }
    }
}
