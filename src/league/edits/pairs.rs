//! Taking back what was typed on the wrong pair of lanes.

use super::Edited;
use crate::league::{Draft, Forfeit, Game, GameAt, Match, Outcome, PaperTotal, Refusal, Role, SessionId, Side, Spot};
use crate::league::{TeamId, refuse, words};

/// All that was typed from one team's half of a recap sheet.
struct TypedHalf {
    games: Vec<Game>,
    totals: Vec<PaperTotal>,
    side: Side,
}

impl Draft<'_> {
    /// The lineups stay.
    pub fn clear_pair(&mut self, pair: Match) -> Edited {
        for team in pair.teams() {
            let TypedHalf { games, totals, side } = self.typed_half(pair.session, team)?;
            for game in games.into_iter().filter(|game| !game.outcome.is_blank()) {
                self.enter(game.at, Outcome::Blank)?;
            }
            self.remove_all(|_| totals);
            self.set_forfeit(side.session, team, Forfeit::NONE)?;
        }
        Ok(format!("Cleared the scores of {} in {}", self.teams_of(pair), self.session_label(pair.session)))
    }

    /// Each two teams trade what was typed for them, line for line. A substitute goes with the scores, and a team's
    /// own bowlers stay with the team.
    pub fn trade_scores(&mut self, session: SessionId, trades: &[[TeamId; 2]]) -> Edited {
        for [one, other] in trades.iter().copied() {
            let (ones, others) = (self.typed_half(session, one)?, self.typed_half(session, other)?);
            self.retype_half(other, &ones)?;
            self.retype_half(one, &others)?;
        }
        let traded = trades.iter().map(|teams| teams.map(|team| self.team_name(team)).join(" with "));
        Ok(format!("Traded the scores of {} in {}", words::list(traded), self.session_label(session)))
    }

    fn teams_of(&self, pair: Match) -> String {
        words::list(pair.teams().map(|team| self.team_name(team)))
    }

    fn typed_half(&self, session: SessionId, team: TeamId) -> Result<TypedHalf, Refusal> {
        let totals = self.paper_totals.range((session, team, 0)..=(session, team, u8::MAX));
        Ok(TypedHalf {
            games: self.lineup(session, team).games().cloned().collect(),
            totals: totals.map(|(_, total)| total.clone()).collect(),
            side: self.side(session, team)?,
        })
    }

    fn retype_half(&mut self, team: TeamId, typed: &TypedHalf) -> Result<(), Refusal> {
        let session = typed.side.session;
        let old = self.typed_half(session, team)?;
        let usual = self.usual_order(team, self.week_of(session), Some(session));
        let own_bowler = |at: GameAt| match old.games.iter().find(|game| game.at == at) {
            Some(game) if game.role == Role::Regular => game.bowler,
            _ => usual.get(usize::from(at.spot.0).wrapping_sub(1)).copied().flatten(),
        };
        let mut games: Vec<Game> = Vec::new();
        for game in &typed.games {
            let at = GameAt { team, ..game.at };
            let bowler = if game.role == Role::Regular { own_bowler(at) } else { game.bowler };
            let has_score = !game.outcome.is_blank() && !game.outcome.is_vacant() && at.spot != Spot::TEAM;
            let is_twice = games.iter().any(|other| other.at.number == at.number && other.bowler == bowler);
            if (bowler.is_none() && has_score) || (bowler.is_some() && is_twice && at.spot.is_in_lineup()) {
                refuse!("{} has nobody for line {}. Put someone in first.", self.team_name(team), at.spot.0);
            }
            games.push(Game { at, bowler, ..game.clone() });
        }
        self.remove_all(|season| season.games_of(session, team).cloned().collect());
        self.remove_all(|_| old.totals);
        games.into_iter().try_for_each(|game| self.set_game(game))?;
        typed.totals.iter().for_each(|total| self.put(PaperTotal { team, ..total.clone() }));
        let Side { forfeit, is_forfeit_afterward, .. } = typed.side;
        self.set_sides(vec![Side { forfeit, is_forfeit_afterward, ..old.side }])
    }
}
