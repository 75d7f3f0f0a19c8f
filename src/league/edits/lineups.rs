//! Changing who bowls on one night.

use super::Edited;
use crate::league::*;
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
            let outcome = if game.outcome.scoring().is_some() { game.outcome } else { Outcome::Blank };
            self.put(Game { bowler: Some(bowler), role, outcome, ..game });
        }
        let which = match (*games.start(), *games.end()) {
            (1, last) if last == self.rules().games => String::new(),
            (first, last) if first == last => format!(", game {first}"),
            (first, last) => format!(", games {first} to {last}"),
        };
        let verb = if role == Role::Substitute { "substitutes" } else { "bowls" };
        Ok(format!("{name} {verb} for {} in {}{which}", self.team_name(at.team), self.session_label(at.session)))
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
        let mut spots = (Spot::FIRST_PACER.0..Spot::FIRST_PACER.0 + limits::LINEUP).map(Spot);
        let Some(spot) = spots.find(|spot| lineup.iter().all(|game| game.at.spot != *spot)) else {
            refuse!("A team can have at most {} pacers.", limits::LINEUP);
        };
        self.join_night(bowler, session);
        for number in 1..=self.rules().games {
            self.put(Game::blank(GameAt { session, team, spot, number }, Some(bowler), Role::Pacer));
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
            if at.spot.is_pacer() { self.remove(game) } else { self.put(Game::blank(game.at, None, Role::Regular)) }
        }
        let what = if at.spot.is_pacer() { "a pacer".to_owned() } else { format!("spot {}", at.spot.0) };
        Ok(format!("Cleared {what} of {} in {}", self.team_name(at.team), self.session_label(at.session)))
    }

    /// Two spots change places, each bowler keeping their scores.
    pub fn swap_spots(&mut self, at: GameAt, other: Spot) -> Edited {
        let lineup = 1..=self.rules().lineup;
        if !lineup.contains(&at.spot.0) || !lineup.contains(&other.0) {
            refuse!("That is the end of the lineup.");
        }
        for mut game in self.settle_lineup(at.session, at.team)? {
            game.at.spot = match game.at.spot {
                spot if spot == at.spot => other,
                spot if spot == other => at.spot,
                spot => spot,
            };
            self.put(game);
        }
        Ok(format!(
            "{}, {}: spots {} and {} change places",
            self.team_name(at.team),
            self.session_label(at.session),
            at.spot.0,
            other.0
        ))
    }
}
