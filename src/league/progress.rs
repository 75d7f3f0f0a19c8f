//! How far a season has got: the weeks bowled, those that came as totals, and those passed over.

use super::{Forfeit, Match, Season, SessionId, SessionKind, Side, TeamId, Timing, Week};

/// A match about to be entered after later weeks were bowled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MakeUp {
    /// Those of the match that have no scores yet.
    pub teams: Vec<TeamId>,
    /// The likeliest week for it to have been bowled after: the latest.
    pub after: Week,
}

impl Season {
    /// Whether anything has been entered for this team's night.
    pub fn has_begun(&self, side: &Side) -> bool {
        side.forfeit != Forfeit::NONE || self.games_of(side.session, side.team).any(|game| !game.outcome.is_blank())
    }

    /// Whether what this team's night has came from a standings sheet.
    pub fn is_from_a_sheet(&self, side: &Side) -> bool {
        let night = self.sessions.get(&side.session).filter(|night| night.kind == SessionKind::Regular);
        night.and_then(|night| self.team_totals.get(&(side.team, night.week))).is_some_and(|it| it.came_with_games)
    }

    /// Whether the team's games are known and its opponent is not, as after a standings sheet with no review. That is no
    /// bye: the night's points are in the totals stated for it.
    pub fn lacks_its_opponent(&self, session: SessionId, team: TeamId) -> bool {
        let has_no_lane = |side: &Side| side.lane.is_none();
        let Some(night) = self.sessions.get(&session).filter(|night| night.kind == SessionKind::Regular) else {
            return false;
        };
        self.sides.get(&(session, team)).is_some_and(has_no_lane)
            && self.team_totals.range((team, night.week)..=(team, Week(u16::MAX))).next().is_some()
            && self.sides_of(session).any(|other| other.team != team && has_no_lane(other))
    }

    /// Whether standings through that week came from elsewhere.
    pub fn has_team_totals(&self, week: Week) -> bool {
        self.team_totals.keys().any(|(_, stated)| *stated == week)
    }

    /// How many scores a team's night still needs.
    pub fn scores_lacking(&self, side: &Side) -> usize {
        let (terms, lineup) = (self.terms(side.session), self.lineup(side.session, side.team));
        let wanted = lineup.games().filter(|game| terms.counts_for_the_team(game.at.spot));
        wanted.filter(|game| !game.outcome.is_in() && !side.forfeit.covers(game.at.number)).count()
    }

    /// Whether the league has bowled this night, and not only those who bowled ahead.
    pub fn is_under_way(&self, session: SessionId) -> bool {
        // In a league of two teams, a forfeit can be all that a night ever gets.
        let is_only_match_forfeited =
            || self.sides_of(session).any(|side| side.forfeit != Forfeit::NONE) && self.matches(session).len() == 1;
        self.games_in(session).any(|game| game.outcome.is_in() && self.timing_of(game) != Timing::BowledAhead)
            || is_only_match_forfeited()
    }

    pub fn is_bowled(&self, week: Week) -> bool {
        self.session_of(week).is_some_and(|night| self.is_under_way(night.id))
    }

    /// The last of the unbroken run of weeks, from the first, in which the book lacks no team's scores.
    pub fn all_in_through(&self) -> Week {
        let is_in = |side: &Side| self.scores_lacking(side) == 0;
        let is_all_in = |week: &Week| {
            let Some(night) = self.session_of(*week).filter(|night| self.is_under_way(night.id)) else { return false };
            let excused = self.sides_of(night.id).filter(|side| side.timing == Timing::Postponed || is_in(side));
            // One team of an odd number sits out.
            excused.count() >= self.teams_in(*week).count() / 2 * 2
        };
        Week::FIRST.through(self.last_week()).take_while(is_all_in).last().unwrap_or(Week(0))
    }

    /// The latest week with a score or with totals, or week 0 before the first.
    pub fn latest_week(&self) -> Week {
        let bowled = self.nights().into_iter().rfind(|night| self.is_under_way(night.id));
        bowled.map_or(Week(0), |night| night.week).max(self.stated_through())
    }

    /// The week after the latest, or the last when the season is over.
    pub fn coming_week(&self) -> Week {
        self.latest_week().next().min(self.last_week())
    }

    /// The latest week through which totals are stated, or week 0.
    pub fn stated_through(&self) -> Week {
        let brought_forward = self.adjustments.values().filter(|it| it.brought_forward).map(|it| it.week);
        let of_teams = self.team_totals.values().map(|totals| totals.week);
        let of_bowlers = self.bowler_totals.values().map(|totals| totals.week);
        brought_forward.chain(of_teams).chain(of_bowlers).max().unwrap_or(Week(0))
    }

    /// For a season that starts mid-way with no money stated: the last week whose fees the book lacks.
    pub fn money_missing_through(&self) -> Option<Week> {
        if self.rules().fees.is_none() || !self.money_so_far.is_empty() {
            return None;
        }
        let first_bowled = Week::FIRST.through(self.latest_week()).find(|week| self.is_bowled(*week));
        let before_the_book = first_bowled.map_or(Week(0), Week::previous).max(self.stated_through());
        let is_missing = |week: Week| !self.is_bowled(week) && !self.is_passed_over(week);
        Week::FIRST.through(before_the_book).any(is_missing).then_some(before_the_book)
    }

    /// The week to ask for the money so far through. Beside the weeks that the book lacks, it covers those whose
    /// scores came from standings sheets and whose dues were collected before Lanebook.
    pub fn week_for_money_so_far(&self) -> Option<Week> {
        let stated = self.stated_through();
        let has_no_money = self.money_so_far.is_empty() && self.payments.values().all(|it| it.week > stated);
        let is_wanted =
            self.rules().fees.is_some() && has_no_money && (Week::FIRST..self.last_week()).contains(&stated);
        self.money_missing_through().or(is_wanted.then_some(stated))
    }

    /// The run of weeks just before this one that have no scores, and no reason to have none.
    pub fn empty_weeks_before(&self, week: Week) -> Vec<Week> {
        let unbowled = Week::FIRST.through(week.previous()).rev().take_while(|earlier| !self.is_bowled(*earlier));
        let is_put_off = |week: Week| {
            let night = self.session_of(week);
            night.is_some_and(|night| self.sides_of(night.id).any(|side| side.timing == Timing::Postponed))
        };
        let is_excused = |week: Week| is_put_off(week) || !self.rules().season.has_points(week);
        let mut empty: Vec<Week> = unbowled.filter(|week| self.is_passed_over(*week) && !is_excused(*week)).collect();
        empty.reverse();
        empty
    }

    /// Whether an unbowled week is one that the book should have, and not one from before it was kept.
    fn is_passed_over(&self, week: Week) -> bool {
        week > self.stated_through() && self.sessions.values().any(|night| night.week <= week)
    }

    /// Set when a first score for this team would be a make-up, of which nobody has said when it was bowled.
    pub fn unasked_make_up(&self, session: SessionId, team: TeamId) -> Option<MakeUp> {
        let side = self.sides.get(&(session, team)).filter(|side| !self.has_begun(side))?;
        let (week, after) = (self.week_of(session), self.latest_week());
        if week >= after {
            return None;
        }
        let pairing = self.match_of(session, team)?;
        let waiting: Vec<&Side> = self.sides_in(pairing).filter(|side| !self.has_begun(side)).collect();
        let is_make_up = match side.timing {
            Timing::Postponed => true,
            // Weeks that came as totals are being filled in, not made up.
            Timing::OnTheNight => waiting.len() == pairing.teams().count() && week > self.stated_through(),
            Timing::BowledAhead | Timing::MadeUp { .. } => false,
        };
        is_make_up.then(|| MakeUp { teams: waiting.iter().map(|side| side.team).collect(), after })
    }

    /// The matches in which a team or a bowler made up games after that week.
    pub fn made_up_after(&self, after: Week) -> Vec<Match> {
        let is_made_up = |pairing: &Match| {
            let mut games = pairing.teams().flat_map(|team| self.games_of(pairing.session, team));
            games.any(|game| game.outcome.is_in() && self.timing_of(game) == Timing::MadeUp { after })
        };
        let nights = self.nights().into_iter().filter(|night| night.week <= after);
        nights.flat_map(|night| self.matches(night.id)).filter(is_made_up).collect()
    }

    /// The first week whose fees and payments the book keeps one by one.
    pub fn money_kept_from(&self) -> Week {
        self.money_so_far.values().next().map_or(Week::FIRST, |money| money.week.next())
    }
}
