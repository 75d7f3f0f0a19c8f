//! Planning the weeks ahead, and changing the plan. A week with scores is never planned again.

use super::{Edited, note};
use crate::league::schedule::{Meetings, Pairing, night_after, spread};
use crate::league::*;
use chrono::NaiveDate;

impl Draft<'_> {
    pub fn new_session(&mut self, week: Week, kind: SessionKind, date: Option<NaiveDate>) -> SessionId {
        let id = self.new_id();
        self.put(Session { id, season: self.id(), week, kind, date, note: String::new() });
        id
    }

    fn session(&self, session: SessionId) -> Result<Session, Refusal> {
        self.sessions.get(&session).cloned().ok_or_else(|| Refusal("That night is not in this season.".to_owned()))
    }

    pub(super) fn sessions_from(&self, from: Week) -> Vec<SessionId> {
        self.nights()
            .iter()
            .filter(|night| night.week >= from && night.kind == SessionKind::Regular)
            .map(|night| night.id)
            .collect()
    }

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

    /// Takes a team off a night, with its lineup.
    pub fn unschedule(&mut self, side: Side) {
        let (session, team) = (side.session, side.team);
        self.remove_all(|season| season.games_of(session, team).cloned().collect());
        self.remove_all(|season| {
            season
                .paper_totals
                .range((session, team, 0)..=(session, team, u8::MAX))
                .map(|(_, total)| total.clone())
                .collect()
        });
        self.remove(side);
    }

    fn is_fixed(&self, session: SessionId) -> bool {
        self.sides_of(session).any(|side| side.timing == Timing::Postponed || self.has_begun(side))
    }

    fn clear_night(&mut self, session: SessionId) -> Result<(), Refusal> {
        if self.is_fixed(session) {
            refuse!(
                "{} has scores, so its matches stay as they are.",
                words::capitalised(&self.session_label(session))
            );
        }
        for side in self.sides_of(session).cloned().collect::<Vec<_>>() {
            self.unschedule(side);
        }
        Ok(())
    }

    pub fn schedule_the_rest(&mut self) -> Edited {
        let from = self.latest_week().next();
        if from > self.last_week() {
            refuse!(
                "All {} weeks have been bowled. Add weeks on the Rules screen, or start next season.",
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

    fn seat(&mut self, session: SessionId, order: &[TeamId]) {
        for (lane, team) in (self.rules().season.first_lane..).zip(order) {
            self.put(Side::new(session, *team, Some(Lane(lane))));
        }
    }

    /// First meets second, third meets fourth. The pairing is a fact from here on.
    pub fn pair_in_order(&mut self, session: SessionId, order: &[TeamId]) -> Edited {
        self.clear_night(session)?;
        self.seat(session, order);
        Ok(format!("Paired {} from the standings", self.session_label(session)))
    }

    pub fn add_roll_off(&mut self, after: Week, teams: [TeamId; 2], date: Option<NaiveDate>) -> Edited {
        if teams[0] == teams[1] {
            refuse!("A roll-off needs two different teams.");
        }
        let session = self.new_session(after, SessionKind::RollOff, date);
        self.seat(session, &teams);
        Ok(format!(
            "Added a roll-off after week {after}: {} and {}",
            self.team_name(teams[0]),
            self.team_name(teams[1])
        ))
    }

    pub fn remove_night(&mut self, session: SessionId) -> Edited {
        let night = self.session(session)?;
        self.clear_night(session)?;
        self.remove(night.clone());
        Ok(format!("Removed {}", night.label()))
    }

    /// Whoever has that lane takes the one this team leaves. With no lane, the team is off that night.
    pub fn move_to_lane(&mut self, session: SessionId, team: TeamId, lane: Option<Lane>) -> Edited {
        let side = self.side(session, team).unwrap_or(Side::new(session, team, None));
        let (name, night) = (self.team_name(team).to_owned(), self.session(session)?.label());
        let Some(lane) = lane else {
            if self.has_begun(&side) {
                refuse!("{name} has scores in {night}. Clear them first, or give it another lane.");
            }
            self.unschedule(side);
            return Ok(format!("{name} does not bowl in {night}"));
        };
        if !(1..=limits::LANE).contains(&lane.0) {
            refuse!("Lanes are numbered from 1 to {}.", limits::LANE);
        }
        let displaced = self.sides_of(session).find(|other| other.lane == Some(lane)).cloned();
        if let Some(other) = displaced {
            self.put(Side { lane: side.lane, ..other });
        }
        self.put(Side { lane: Some(lane), ..side });
        Ok(format!("{name} bowls on lane {lane} in {night}"))
    }

    pub fn set_date(&mut self, session: SessionId, date: NaiveDate) -> Edited {
        let night = self.session(session)?;
        let sentence = format!("{} is on {}", words::capitalised(&night.label()), words::date(date));
        self.put(Session { date: Some(date), ..night });
        Ok(sentence)
    }

    /// No bowling on that date: this week and each later one move to the following league night.
    pub fn cancel_night(&mut self, session: SessionId) -> Edited {
        let night = self.session(session)?;
        let Some(cancelled) = night.date.filter(|_| night.kind == SessionKind::Regular) else {
            refuse!("Only a league night with a date can be cancelled.");
        };
        if night.week <= self.latest_week() {
            refuse!("Week {} has been bowled. To correct its date, change the date.", self.latest_week());
        }
        let later: Vec<Session> =
            self.sessions_from(night.week).into_iter().filter_map(|session| self.session(session).ok()).collect();
        for (index, moved) in later.iter().enumerate() {
            let date = later
                .get(index + 1)
                .and_then(|next| next.date)
                .or_else(|| night_after(moved.date?, self.rules().season.every));
            self.put(Session { date, ..moved.clone() });
        }
        Ok(format!("No bowling on {}; week {} and the rest move one night later", words::date(cancelled), night.week))
    }

    pub fn set_note(&mut self, session: SessionId, text: &str) -> Edited {
        let night = self.session(session)?;
        let sentence = format!("Changed the note for {}", night.label());
        self.put(Session { note: note(text)?, ..night });
        Ok(sentence)
    }
}
