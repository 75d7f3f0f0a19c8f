//! Saying when games were bowled: put off, bowled ahead or made up, by a team or by one bowler.

use super::Edited;
use crate::league::*;

impl Draft<'_> {
    pub fn set_timing(&mut self, session: SessionId, teams: &[TeamId], timing: Timing) -> Edited {
        self.check_timing(session, timing)?;
        for team in teams {
            let side = self.side(session, *team)?;
            self.put(Side { timing, ..side });
        }
        let teams = words::list(teams.iter().map(|team| self.team_name(*team)));
        Ok(format!("{teams}, {}: {timing}", self.session_label(session)))
    }

    /// Marks every game that the bowler at `at` has with that team that night, and nobody else's.
    pub fn set_bowler_timing(&mut self, at: GameAt, timing: Timing) -> Edited {
        self.check_timing(at.session, timing)?;
        if timing == Timing::Postponed {
            refuse!("Only a whole match can be postponed. Leave this bowler's games blank until they are made up.");
        }
        let lineup = self.settle_lineup(at.session, at.team)?;
        let Some(bowler) = lineup.iter().find(|game| game.at == at).and_then(|game| game.bowler) else {
            refuse!(Remedy::PutSomeoneIn => "Nobody is in this spot.");
        };
        // A bowler can only differ from a team that has no mark, so the team's mark passes to the others.
        let side = self.side(at.session, at.team)?;
        let leaves_the_team =
            timing == Timing::OnTheNight && !matches!(side.timing, Timing::OnTheNight | Timing::Postponed);
        for game in lineup {
            if game.bowler == Some(bowler) {
                self.put(Game { timing, ..game });
            } else if leaves_the_team && game.bowler.is_some() {
                self.put(Game { timing: self.timing_of(&game), ..game });
            }
        }
        if leaves_the_team {
            self.put(Side { timing, ..side });
        }
        Ok(format!("{}, {}: {timing}", self.bowler_name(bowler), self.session_label(at.session)))
    }
}

impl Season {
    pub fn check_timing(&self, session: SessionId, timing: Timing) -> Result<(), Refusal> {
        let Some(after) = timing.made_up_after() else { return Ok(()) };
        self.check_week(after)?;
        if after < self.week_of(session) {
            refuse!(
                "Games of {} bowled after week {after} were bowled ahead, not made up.",
                self.session_label(session)
            );
        }
        Ok(())
    }
}
