//! Changing who bowls on one night.

use super::Edited;
use crate::league::{
    BowlerId, Draft, Game, GameAt, Member, Name, Outcome, Pins, Place, Refusal, Remedy, Role, SessionId, Spot, TeamId,
    Timing, Week, limits, refuse,
};
use std::ops::RangeInclusive;

impl Draft<'_> {
    /// Puts a bowler into a spot for some games. Scores already typed there become theirs.
    pub fn put_in(&mut self, at: GameAt, games: RangeInclusive<u8>, bowler: BowlerId) -> Edited {
        let lineup = self.settle_lineup(at.session, at.team)?;
        let name = self.bowler_name(bowler).to_owned();
        let (here, elsewhere): (Vec<Game>, Vec<Game>) =
            lineup.into_iter().filter(|game| games.contains(&game.at.number)).partition(|game| game.at.spot == at.spot);
        if elsewhere.iter().any(|game| game.bowler == Some(bowler)) {
            refuse!(Remedy::ChangeTheOrder => "{name} is already in this lineup.");
        }
        let role = match self.join_night(bowler, at.session) {
            _ if at.spot.is_pacer() => Role::Pacer,
            Place::Team(team) if team == at.team => Role::Regular,
            _ => Role::Substitute,
        };
        for game in here {
            let outcome = if game.outcome.is_bowled() { game.outcome } else { Outcome::Blank };
            // When the last bowler bowled says nothing about this one, unless the score passes to them.
            let timing = if outcome.is_blank() { Timing::OnTheNight } else { game.timing };
            self.set_game(Game { bowler: Some(bowler), role, outcome, timing, ..game })?;
        }
        let which = match (*games.start(), *games.end()) {
            (1, last) if last == self.terms(at.session).games => String::new(),
            (first, last) if first == last => format!(", game {first}"),
            (first, last) => format!(", games {first} to {last}"),
        };
        let verb = if role == Role::Substitute { "substitutes" } else { "bowls" };
        Ok(format!("{name} {verb} for {} in {}{which}", self.team_name(at.team), self.session_label(at.session)))
    }

    /// Puts someone new to the book into a spot. A team that is still short of bowlers is being
    /// filled, so they join it; otherwise they join the substitutes.
    pub fn put_in_newcomer(
        &mut self,
        at: GameAt,
        games: RangeInclusive<u8>,
        name: Name,
        average: Option<Pins>,
    ) -> Edited {
        let week = self.week_of(at.session);
        let is_short = self.roster(Place::Team(at.team), week).len() < self.rules().lineup.into();
        let place = if is_short && !at.spot.is_pacer() { Place::Team(at.team) } else { Place::Substitutes };
        let bowler = self.newcomer(name, average, place, week)?;
        self.put_in(at, games, bowler)
    }

    pub fn add_newcomer_as_pacer(
        &mut self,
        session: SessionId,
        team: TeamId,
        name: Name,
        average: Option<Pins>,
    ) -> Edited {
        let bowler = self.newcomer(name, average, Place::Substitutes, self.week_of(session))?;
        self.add_pacer(session, team, bowler)
    }

    fn newcomer(&mut self, name: Name, average: Option<Pins>, place: Place, from: Week) -> Result<BowlerId, Refusal> {
        let bowler = self.new_bowler(name);
        self.set_member(Member { entering_average: average, ..self.member(bowler) })?;
        self.place(bowler, place, from);
        Ok(bowler)
    }

    /// Where the bowler belongs that night. A newcomer joins the substitutes' list.
    fn join_night(&mut self, bowler: BowlerId, session: SessionId) -> Place {
        let week = self.week_of(session);
        self.place_of(bowler, week).unwrap_or_else(|| {
            self.place(bowler, Place::Substitutes, week);
            Place::Substitutes
        })
    }

    pub fn add_pacer(&mut self, session: SessionId, team: TeamId, bowler: BowlerId) -> Edited {
        let lineup = self.settle_lineup(session, team)?;
        let own_games = lineup.iter().filter(|game| game.bowler == Some(bowler));
        if own_games.count() >= self.terms(session).games.into() {
            refuse!("{} already bowls every game with this team.", self.bowler_name(bowler));
        }
        let mut spots = (Spot::FIRST_PACER.0..Spot::FIRST_PACER.0 + limits::LINEUP).map(Spot);
        let Some(spot) = spots.find(|spot| lineup.iter().all(|game| game.at.spot != *spot)) else {
            refuse!("A team can have at most {} pacers.", limits::LINEUP);
        };
        self.join_night(bowler, session);
        for number in 1..=self.terms(session).games {
            self.set_game(Game::blank(GameAt { session, team, spot, number }, Some(bowler), Role::Pacer))?;
        }
        Ok(format!(
            "{} bowls as a pacer with {} in {}",
            self.bowler_name(bowler),
            self.team_name(team),
            self.session_label(session)
        ))
    }

    /// Takes a pacer off the night, or leaves a lineup spot with nobody in it.
    pub fn empty_spot(&mut self, at: GameAt) -> Edited {
        for game in self.settle_lineup(at.session, at.team)?.into_iter().filter(|game| game.at.spot == at.spot) {
            if at.spot.is_pacer() {
                self.remove(game)
            } else {
                self.set_game(Game::blank(game.at, None, Role::Regular))?
            }
        }
        let what = if at.spot.is_pacer() { "a pacer".to_owned() } else { format!("spot {}", at.spot.0) };
        Ok(format!("Cleared {what} of {} in {}", self.team_name(at.team), self.session_label(at.session)))
    }

    /// Two spots change places from the game `at` on. Earlier games keep their order.
    pub fn swap_spots_from(&mut self, at: GameAt, other: Spot) -> Edited {
        let lineup = 1..=self.rules().lineup;
        if !lineup.contains(&at.spot.0) || !lineup.contains(&other.0) {
            refuse!("That is the end of the lineup.");
        }
        for mut game in self.settle_lineup(at.session, at.team)?.into_iter().filter(|game| game.at.number >= at.number)
        {
            game.at.spot = match game.at.spot {
                spot if spot == at.spot => other,
                spot if spot == other => at.spot,
                spot => spot,
            };
            self.set_game(game)?;
        }
        let (team, night) = (self.team_name(at.team), self.session_label(at.session));
        let when = if at.number > 1 { format!(" from game {}", at.number) } else { String::new() };
        Ok(format!("{team}, {night}: spots {} and {} change places{when}", at.spot.0, other.0))
    }
}
