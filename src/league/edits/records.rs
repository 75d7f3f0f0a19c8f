//! Recording facts whole, as an import or the demo has them, with the checks that typing them gets.

use super::note;
use super::schedule::check_lane;
use crate::league::*;

impl Draft<'_> {
    pub fn record_member(&mut self, member: Member) -> Result<(), Refusal> {
        member.check_for(self.rules().scoring)?;
        self.put(member);
        Ok(())
    }

    /// Its name and number have edits of their own, since they must differ from every other team's.
    pub fn record_team_weeks(
        &mut self,
        team: TeamId,
        first_week: Week,
        last_week: Option<Week>,
    ) -> Result<(), Refusal> {
        if first_week < Week::FIRST {
            refuse!("A team's first week is week 1 or later.");
        }
        self.put(Team { first_week, last_week, ..self.team(team)? });
        Ok(())
    }

    /// Several at once, since teams may trade lanes.
    pub fn record_sides(&mut self, sides: Vec<Side>) -> Result<(), Refusal> {
        for side in &sides {
            self.team(side.team)?;
            self.check_week(self.week_of(side.session))?;
            self.check_timing(side.session, side.timing)?;
            side.lane.map_or(Ok(()), check_lane)?;
            self.put(side.clone());
        }
        for side in sides.iter().filter(|side| side.lane.is_some()) {
            self.check_alone_on_lane(side.session, side.team, 1)?;
        }
        Ok(())
    }

    /// Several at once, since teams may trade lanes.
    pub fn record_game_lanes(&mut self, lanes: Vec<GameLane>) -> Result<(), Refusal> {
        for moved in &lanes {
            self.side(moved.session, moved.team)?;
            check_lane(moved.lane)?;
            self.check_changes_lanes_for(moved.game, 2)?;
            self.put(moved.clone());
        }
        lanes.iter().try_for_each(|moved| self.check_alone_on_lane(moved.session, moved.team, moved.game))
    }

    fn check_alone_on_lane(&self, session: SessionId, team: TeamId, game: u8) -> Result<(), Refusal> {
        let lane_of = |side: &Side| if game == 1 { side.lane } else { self.lane_in_game(session, side.team, game) };
        let Some(lane) = lane_of(&self.side(session, team)?) else { return Ok(()) };
        if let Some(other) = self.sides_of(session).find(|other| other.team != team && lane_of(other) == Some(lane)) {
            let (teams, night) = ([team, other.team].map(|team| self.team_name(team)), self.session_label(session));
            refuse!("{} would both have lane {lane} in game {game} of {night}.", words::list(teams));
        }
        Ok(())
    }

    pub fn record_game(&mut self, game: Game) -> Result<(), Refusal> {
        self.side(game.at.session, game.at.team)?;
        self.check_timing(game.at.session, game.timing)?;
        if !self.rules().has_room_for(game.at) {
            refuse!("The night has no game {} in spot {}.", game.at.number, game.at.spot.0);
        }
        if game.bowler.is_none() && !game.outcome.is_blank() && !game.outcome.is_vacant() {
            refuse!("A score needs a bowler.");
        }
        if (game.role == Role::Pacer) != game.at.spot.is_pacer() {
            refuse!("A pacer, and nobody else, bowls outside the lineup.");
        }
        game.role.check_outcome(&game.outcome)?;
        if game.timing == Timing::Postponed {
            refuse!("Only a whole match can be postponed.");
        }
        self.put(game);
        Ok(())
    }

    /// It replaces the one with its id, if there is one.
    pub fn record_payment(&mut self, payment: Payment) -> Result<(), Refusal> {
        self.check_week(payment.week)?;
        let payers = usize::from(payment.bowler.is_some()) + usize::from(payment.team.is_some());
        if payers != usize::from(payment.kind == PaymentKind::Dues) {
            refuse!("Dues come from one bowler or one team, and other payments from neither.");
        }
        if payment.check_number.is_some() && payment.method != Method::Check {
            refuse!("Only a check has a number.");
        }
        self.check_cleared(payment.week, payment.cleared)?;
        self.put(Payment { note: note(&payment.note)?, ..payment });
        Ok(())
    }
}
