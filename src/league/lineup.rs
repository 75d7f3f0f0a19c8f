//! Who a team puts up on a night: the games already entered, or else its usual order.

use super::{BowlerId, Game, GameAt, Place, Role, Season, SessionId, Spot, TeamId};
use std::borrow::Cow;

/// A game for every spot and game number, pacers last, whether or not the book has it yet.
#[derive(Clone, Debug)]
pub struct Lineup<'a> {
    games: Vec<Cow<'a, Game>>,
    games_a_night: usize,
}

impl<'a> Lineup<'a> {
    /// One slice of games for each spot.
    pub fn rows(&self) -> impl Iterator<Item = &[Cow<'a, Game>]> {
        self.games.chunks(self.games_a_night)
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().map(|game| &**game)
    }

    pub fn game(&self, at: GameAt) -> Option<&Game> {
        self.games().find(|game| game.at == at)
    }

    pub fn has(&self, bowler: BowlerId) -> bool {
        self.games().any(|game| game.bowler == Some(bowler))
    }
}

impl Season {
    pub fn lineup(&self, session: SessionId, team: TeamId) -> Lineup<'_> {
        let rules = self.rules();
        let stored: Vec<&Game> = self.games_of(session, team).collect();
        let usual = if stored.is_empty() { self.usual_order(session, team) } else { Vec::new() };
        let mut spots: Vec<Spot> = (1..=rules.lineup)
            .map(Spot)
            .chain(stored.iter().map(|game| game.at.spot).filter(|spot| spot.is_pacer()))
            .collect();
        spots.dedup();

        let mut games: Vec<Cow<'_, Game>> = Vec::with_capacity(spots.len() * usize::from(rules.games));
        for spot in spots {
            let mut bowler = usual.get(usize::from(spot.0) - 1).copied().flatten();
            let mut role = if spot.is_pacer() { Role::Pacer } else { Role::Regular };
            for number in 1..=rules.games {
                let at = GameAt { session, team, spot, number };
                let game = match stored.binary_search_by_key(&(spot, number), |game| (game.at.spot, game.at.number)) {
                    Ok(index) => Cow::Borrowed(stored[index]),
                    Err(_) => Cow::Owned(Game::blank(at, bowler, role)),
                };
                (bowler, role) = (game.bowler, game.role);
                games.push(game);
            }
        }
        Lineup { games, games_a_night: rules.games.max(1).into() }
    }

    /// Each spot goes to the team's own bowler who held it last, and the rest to the roster in order.
    fn usual_order(&self, session: SessionId, team: TeamId) -> Vec<Option<BowlerId>> {
        let mut unplaced = self.roster(Place::Team(team), self.week_of(session));
        let mut order = vec![None; self.rules().lineup.into()];
        let nights = self.nights();
        for night in nights.iter().rev().skip_while(|night| night.id != session).skip(1) {
            for game in self.games_of(night.id, team).filter(|game| game.role == Role::Regular) {
                let waiting = unplaced.iter().position(|bowler| Some(*bowler) == game.bowler);
                if let (Some(spot @ None), Some(index)) =
                    (order.get_mut(usize::from(game.at.spot.0).wrapping_sub(1)), waiting)
                {
                    *spot = Some(unplaced.remove(index));
                }
            }
            if unplaced.is_empty() || order.iter().all(Option::is_some) {
                break;
            }
        }
        let mut unplaced = unplaced.into_iter();
        order.into_iter().map(|placed| placed.or_else(|| unplaced.next())).collect()
    }
}
