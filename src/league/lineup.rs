//! Who a team puts up on a night: the games already entered, or else its usual order.

use super::{BowlerId, Game, GameAt, Place, Role, Season, SessionId, Spot, TeamId, Week};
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

    /// The lineup's rows, pacers aside, as if its order had never changed: a bowler's games stay in their first row.
    pub fn rows_by_bowler(&self) -> Vec<Vec<&Game>> {
        let spots = self.rows().filter(|row| row[0].at.spot.is_in_lineup());
        let mut rows: Vec<Vec<&Game>> = spots.map(|row| row.iter().map(|game| &**game).collect()).collect();
        for index in 1..self.games_a_night {
            for row in 0..rows.len() {
                let Some(bowler) = rows[row][index - 1].bowler else { continue };
                if let Some(moved_to) = rows.iter().position(|other| other[index].bowler == Some(bowler)) {
                    let displaced = rows[row][index];
                    rows[row][index] = std::mem::replace(&mut rows[moved_to][index], displaced);
                }
            }
        }
        rows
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
        let terms = self.terms(session);
        let mut stored = self.games_of(session, team).filter(|game| terms.has_room_for(game.at)).peekable();
        let usual = if stored.peek().is_none_or(|game| game.at.spot == Spot::TEAM) {
            self.usual_order(team, self.week_of(session), Some(session))
        } else {
            Vec::new()
        };
        let mut games: Vec<Cow<'_, Game>> = Vec::with_capacity(usize::from(terms.lineup) * usize::from(terms.games));
        let mut lineup = terms.spots();
        // After the lineup, whatever is still stored belongs to pacers.
        while let Some(spot) = lineup.next().or_else(|| stored.peek().map(|game| game.at.spot)) {
            let mut bowler = usual.get(usize::from(spot.0) - 1).copied().flatten();
            let mut role = if spot.is_pacer() { Role::Pacer } else { Role::Regular };
            for number in 1..=terms.games {
                let at = GameAt { session, team, spot, number };
                let game = stored
                    .next_if(|game| game.at == at)
                    .map_or_else(|| Cow::Owned(Game::blank(at, bowler, role)), Cow::Borrowed);
                (bowler, role) = (game.bowler, game.role);
                games.push(game);
            }
        }
        Lineup { games, games_a_night: terms.games.max(1).into() }
    }

    /// Each spot goes to the team's own bowler who held it last, and the rest to the roster in order.
    /// `before` is the night in question, where the schedule has it.
    pub fn usual_order(&self, team: TeamId, week: Week, before: Option<SessionId>) -> Vec<Option<BowlerId>> {
        let mut unplaced = self.roster(Place::Team(team), week);
        let mut order = vec![None; self.rules().lineup.into()];
        let nights = self.nights();
        let earlier = nights.iter().take_while(|night| before.map_or(night.week < week, |before| night.id != before));
        for night in nights[..earlier.count()].iter().rev() {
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
