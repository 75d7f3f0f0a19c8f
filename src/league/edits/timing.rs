//! Saying when games were bowled: put off, bowled ahead or made up, by a team or by one bowler.

use super::Edited;
use crate::league::{Draft, Game, GameAt, Refusal, Remedy, Season, SessionId, Side, TeamId, Timing, refuse, words};

impl Draft<'_> {
    pub fn set_timing(&mut self, session: SessionId, teams: &[TeamId], timing: Timing) -> Edited {
        for team in teams {
            let side = self.side(session, *team)?;
            self.set_sides(vec![Side { timing, ..side }])?;
        }
        let teams = words::list(teams.iter().map(|team| self.team_name(*team)));
        Ok(format!("{teams}, {}: {timing}", self.session_label(session)))
    }

    /// Marks every game that the bowler at `at` has with that team that night, and nobody else's.
    pub fn set_bowler_timing(&mut self, at: GameAt, timing: Timing) -> Edited {
        let lineup = self.settle_lineup(at.session, at.team)?;
        let Some(bowler) = lineup.iter().find(|game| game.at == at).and_then(|game| game.bowler) else {
            refuse!(Remedy::PutSomeoneIn => "Nobody is in this spot.");
        };
        let side = self.side(at.session, at.team)?;
        let of_the_team = if side.timing == Timing::Postponed { Timing::OnTheNight } else { side.timing };
        let when = |game: &Game| if game.bowler == Some(bowler) { timing } else { game.timing.or(of_the_team) };
        // The mark is the team's when all its bowlers share it, and otherwise each bowler's own.
        let games: Vec<Game> = lineup.into_iter().filter(|game| game.bowler.is_some()).collect();
        let is_shared =
            ![side.timing, timing].contains(&Timing::Postponed) && games.iter().all(|game| when(game) == timing);
        for game in games {
            self.set_game(Game { timing: if is_shared { Timing::OnTheNight } else { when(&game) }, ..game })?;
        }
        if side.timing != Timing::Postponed {
            self.set_sides(vec![Side { timing: if is_shared { timing } else { Timing::OnTheNight }, ..side }])?;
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
