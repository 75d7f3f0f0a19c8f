//! Recording what another program's sheet states, where the everyday edits would also plan or pair.

use super::note;
use super::schedule::check_lane;
use crate::league::*;

impl Draft<'_> {
    /// Replaces some teams at once, so that two can trade names or numbers.
    pub fn record_teams(&mut self, teams: Vec<Team>) -> Result<(), Refusal> {
        for team in teams {
            self.team(team.id)?;
            self.put(team);
        }
        for team in self.teams.values() {
            let mut others = self.teams.values().filter(|other| other.id != team.id);
            if let Some(other) = others.find(|other| other.number == team.number || other.name.key() == team.name.key())
            {
                refuse!("{} and {} cannot have the same name or number.", team.name, other.name);
            }
        }
        Ok(())
    }

    /// These teams bowl on these lanes. Any other is off that night, unless it has scores.
    pub fn record_lanes(&mut self, session: SessionId, lanes: &[(Option<Lane>, TeamId)]) -> Result<(), Refusal> {
        let is_taken = |lane: Option<Lane>| lanes.iter().any(|(taken, _)| *taken == lane);
        let others = self.sides_of(session).filter(|side| lanes.iter().all(|(_, team)| *team != side.team));
        for side in others.cloned().collect::<Vec<_>>() {
            if !self.has_begun(&side) {
                self.unschedule(side);
            } else if is_taken(side.lane) {
                self.put(Side { lane: None, ..side });
            }
        }
        for &(lane, team) in lanes {
            self.team(team)?;
            lane.map_or(Ok(()), check_lane)?;
            let side = self.side(session, team).unwrap_or(Side::new(session, team, None));
            self.put(Side { lane, ..side });
        }
        Ok(())
    }

    /// Replaces all of one bowler's moves.
    pub fn record_roster_moves(&mut self, bowler: BowlerId, moves: Vec<RosterMove>) -> Result<(), Refusal> {
        self.remove_all(|season| season.roster_moves.values().filter(|it| it.bowler == bowler).cloned().collect());
        self.put(self.member(bowler));
        for entry in moves {
            entry.place.team().map(|team| self.team(team)).transpose()?;
            self.put(RosterMove { bowler, ..entry });
        }
        Ok(())
    }

    /// Unlike the board's, it may be of pins alone.
    pub fn record_adjustment(&mut self, adjustment: Adjustment) -> Result<(), Refusal> {
        self.check_week(adjustment.week)?;
        self.team(adjustment.team)?;
        self.put(Adjustment { reason: note(&adjustment.reason)?, ..adjustment });
        Ok(())
    }
}

impl Season {
    pub fn night_after(&self, date: chrono::NaiveDate) -> Option<chrono::NaiveDate> {
        schedule::night_after(date, self.rules().season.every)
    }
}
