//! Entering and correcting scores.

use super::Edited;
use crate::league::{
    Draft, Forfeit, Game, GameAt, Outcome, PaperTotal, Pins, Refusal, Remedy, Role, SessionId, Side, Spot, TeamId,
    Timing, refuse,
};

impl Draft<'_> {
    pub fn set_game(&mut self, mut game: Game) -> Result<(), Refusal> {
        let terms = self.terms(game.at.session);
        self.side(game.at.session, game.at.team)?;
        self.check_timing(game.at.session, game.timing)?;
        if !terms.has_room_for(game.at) {
            refuse!("The night has no game {} in spot {}.", game.at.number, game.at.spot.0);
        }
        if terms.is_baker {
            check_on_a_baker_night(&game)?;
        }
        // A total does not say how it was scored, so on a no-tap night it is a no-tap score.
        if let Outcome::Total(_, scoring) = &mut game.outcome
            && terms.scoring != self.rules().scoring
        {
            *scoring = terms.scoring;
        }
        if game.bowler.is_none() && game.at.spot != Spot::TEAM && !game.outcome.is_blank() && !game.outcome.is_vacant()
        {
            refuse!(Remedy::PutSomeoneIn => "Nobody is in this spot.");
        }
        if (game.role == Role::Pacer) != game.at.spot.is_pacer() {
            refuse!("A pacer, and nobody else, bowls outside the lineup.");
        }
        game.role.check_outcome(&game.outcome)?;
        if game.timing == Timing::Postponed {
            refuse!("Only a whole match can be postponed. Leave this bowler's games blank until they are made up.");
        }
        let is_confirmed = game.is_confirmed();
        self.put(game.with_confirmation(is_confirmed));
        Ok(())
    }

    /// Stores the whole lineup, so that later roster changes leave this night alone.
    pub(super) fn settle_lineup(&mut self, session: SessionId, team: TeamId) -> Result<Vec<Game>, Refusal> {
        self.side(session, team)?;
        let games: Vec<Game> = self.lineup(session, team).games().cloned().collect();
        for game in &games {
            self.put(game.clone());
        }
        Ok(games)
    }

    pub(super) fn side(&self, session: SessionId, team: TeamId) -> Result<Side, Refusal> {
        let missing =
            || Refusal::new(format!("{} is not scheduled in {}.", self.team_name(team), self.session_label(session)));
        self.sides.get(&(session, team)).cloned().ok_or_else(missing)
    }

    fn game_to_edit(&mut self, at: GameAt) -> Result<Game, Refusal> {
        let game = self.settle_lineup(at.session, at.team)?.into_iter().find(|game| game.at == at);
        game.ok_or_else(|| Refusal::new("That game is not in the lineup."))
    }

    fn describe(&self, game: &Game) -> String {
        let who = match (game.bowler, game.at.spot) {
            (Some(bowler), _) => self.bowler_name(bowler).to_owned(),
            (None, Spot::TEAM) => self.team_name(game.at.team).to_owned(),
            (None, spot) => format!("{} spot {}", self.team_name(game.at.team), spot.0),
        };
        format!("{who}, {}, game {}", self.session_label(game.at.session), game.at.number)
    }

    pub fn enter(&mut self, at: GameAt, outcome: Outcome) -> Edited {
        let old = self.game_to_edit(at)?;
        let was = if old.outcome.is_in() { format!(" (was {})", old.outcome) } else { String::new() };
        let sentence = format!("{}: {outcome}{was}", self.describe(&old));
        let in_average = if outcome.pins().is_some() { old.in_average } else { old.role.is_usually_in_average() };
        self.set_game(Game { outcome, in_average, ..old })?;
        Ok(sentence)
    }

    pub fn toggle_in_average(&mut self, at: GameAt) -> Edited {
        let game = self.game_to_edit(at)?;
        if game.outcome.pins().is_none() {
            refuse!("Only a game that was bowled can be left out of the average.");
        }
        let counts = match (game.role, game.in_average) {
            (Role::Pacer, true) => "counts for neither the team nor the average",
            (Role::Pacer, false) => "counts in the average but not for the team",
            (_, true) => "counts for the team but not in the average",
            (_, false) => "counts in the average again",
        };
        let sentence = format!("{}: {counts}", self.describe(&game));
        self.set_game(Game { in_average: !game.in_average, ..game })?;
        Ok(sentence)
    }

    /// These scores are true, however odd they look.
    pub fn confirm(&mut self, games: &[GameAt]) -> Edited {
        let mut confirmed = Vec::new();
        for at in games {
            let game = self.game_to_edit(*at)?;
            confirmed.push(format!("{}: {}", self.describe(&game), game.outcome));
            self.set_game(game.with_confirmation(true))?;
        }
        Ok(format!("Confirmed {}", confirmed.join("; ")))
    }

    pub fn set_paper_total(&mut self, session: SessionId, team: TeamId, game: u8, pins: Option<Pins>) -> Edited {
        self.side(session, team)?;
        let total = PaperTotal { session, team, game, pins: pins.unwrap_or(0) };
        if pins.is_some() {
            self.put(total)
        } else {
            self.remove(total)
        }
        let pins = pins.map_or("cleared".to_owned(), |pins| pins.to_string());
        Ok(format!("{}, {}, game {game}: total on the paper {pins}", self.team_name(team), self.session_label(session)))
    }

    pub fn set_forfeit(&mut self, session: SessionId, team: TeamId, forfeit: Forfeit) -> Edited {
        let side = self.side(session, team)?;
        let is_forfeit_afterward = side.is_forfeit_afterward && forfeit != Forfeit::NONE;
        self.set_sides(vec![Side { forfeit, is_forfeit_afterward, ..side }])?;
        let games = self.terms(session).games;
        let what = match forfeit {
            Forfeit::NONE => "forfeits nothing in".to_owned(),
            _ if forfeit.covers_all(games) => "forfeits".to_owned(),
            _ => format!("forfeits {} of", forfeit.games_in_words(games)),
        };
        Ok(format!("{} {what} {}", self.team_name(team), self.session_label(session)))
    }

    /// The team is ruled out after bowling: of the games that it forfeits already, or else of the whole match.
    pub fn forfeit_afterward(&mut self, session: SessionId, team: TeamId) -> Edited {
        let side = self.side(session, team)?;
        let forfeit = if side.forfeit == Forfeit::NONE { Forfeit::MATCH } else { side.forfeit };
        self.set_sides(vec![Side { is_forfeit_afterward: true, ..side }])?;
        Ok(format!("{}, as declared afterward", self.set_forfeit(session, team, forfeit)?))
    }
}

fn check_on_a_baker_night(game: &Game) -> Result<(), Refusal> {
    let is_a_teams_score = game.outcome.is_blank() || game.outcome.scoring().is_some();
    if game.at.spot.is_in_lineup() && !game.outcome.is_blank() {
        refuse!("On a Baker night the team has one score a game, and its bowlers have none of their own.");
    }
    if game.at.spot == Spot::TEAM && (game.bowler.is_some() || !is_a_teams_score) {
        refuse!("This is the team's Baker score: a total, or a game ball by ball.");
    }
    Ok(())
}

impl Role {
    fn check_outcome(self, outcome: &Outcome) -> Result<(), Refusal> {
        if self == Self::Pacer && (outcome.is_absent() || outcome.is_vacant()) {
            refuse!("A pacer is never absent or vacant; leave the game blank.");
        }
        if self == Self::Pacer && matches!(outcome, Outcome::Part { .. }) {
            refuse!("A pacer's game counts for nothing, so part of one is not kept; leave the game blank.");
        }
        Ok(())
    }
}
