//! Bowlers' games across the whole book, found through an index so that other people's cost nothing.

use super::columns::get;
use super::tables::Stored;
use super::{Book, BookError};
use crate::league::rules::Opponents;
use crate::league::{BowlerId, Game, Outing, Rules, Season, SeasonId, SessionId, TeamId};
use std::collections::{BTreeMap, btree_map::Entry};

const BOWLED_ELSEWHERE: &str =
    "bowler = ?1 AND session NOT IN (SELECT id FROM session WHERE season = ?2) AND kind IN ('total', 'balls')";
const NIGHT: &str = "SELECT league.id, league.name, season.id, season.name, week, date, team.name, lane
    FROM side JOIN session ON session.id = side.session JOIN team ON team.id = side.team
    JOIN season ON season.id = session.season JOIN league ON league.id = season.league
    WHERE side.session = ? AND side.team = ?";
const LATER_LANES: &str = "SELECT game, lane FROM game_lane WHERE session = ? AND team = ?";

/// Nights already looked up, each as an outing with no games, since team-mates share them.
#[derive(Default)]
struct Known {
    nights: BTreeMap<(SessionId, TeamId), Option<Outing>>,
    rules: BTreeMap<SeasonId, Rules>,
}

impl Book {
    /// Each bowler's nights, oldest first. The games of a season that is `loaded` are taken from it.
    pub fn careers(
        &self,
        bowlers: impl IntoIterator<Item = BowlerId>,
        loaded: Option<&Season>,
    ) -> Result<Vec<(BowlerId, Vec<Outing>)>, BookError> {
        let _reading = self.connection.unchecked_transaction()?;
        let mut games: BTreeMap<BowlerId, Vec<Game>> = BTreeMap::new();
        let skipped = loaded.map_or(0, |season| season.id().0);
        for bowler in bowlers {
            games.insert(
                bowler,
                self.read_rows(&Game::TABLE.select(BOWLED_ELSEWHERE), [bowler.0, skipped], Game::read)?,
            );
        }
        if games.is_empty() {
            return Ok(Vec::new());
        }
        for game in loaded.iter().flat_map(|season| season.games.values()).filter(|game| game.outcome.pins().is_some())
        {
            if let Some(own) = game.bowler.and_then(|bowler| games.get_mut(&bowler)) {
                own.push(game.clone());
            }
        }

        let mut known = Known::default();
        let mut careers = Vec::new();
        for (bowler, mut games) in games {
            games.sort_by_key(|game| (game.at.session, game.at.team, game.at.number));
            let mut outings = Vec::new();
            for night in games.chunk_by(|one, next| (one.at.session, one.at.team) == (next.at.session, next.at.team)) {
                outings.extend(
                    self.night(night[0].at.session, night[0].at.team, &mut known)?
                        .map(|outing| Outing { games: night.to_vec(), ..outing }),
                );
            }
            outings.sort_by_key(|outing| (outing.date, outing.season, outing.week));
            careers.push((bowler, outings));
        }
        Ok(careers)
    }

    fn night(&self, session: SessionId, team: TeamId, known: &mut Known) -> Result<Option<Outing>, BookError> {
        if let Some(night) = known.nights.get(&(session, team)) {
            return Ok(night.clone());
        }
        let read = self.read_rows(NIGHT, [session.0, team.0], |row| {
            Ok(Outing {
                league: get(row, 0)?,
                league_name: get(row, 1)?,
                season: get(row, 2)?,
                season_name: get(row, 3)?,
                session,
                week: get(row, 4)?,
                date: get(row, 5)?,
                team,
                team_name: get(row, 6)?,
                lane: get(row, 7)?,
                later_lanes: Vec::new(),
                games_a_night: 0,
                games: Vec::new(),
            })
        });
        let mut night = read?.pop();
        if let Some(night) = &mut night {
            let rules = match known.rules.entry(night.season) {
                Entry::Occupied(rules) => rules.into_mut(),
                Entry::Vacant(unknown) => {
                    let rules = self.read_rows("SELECT rules FROM season WHERE id = ?", [night.season.0], |row| {
                        get::<Rules>(row, 0)
                    })?;
                    unknown.insert(rules.into_iter().next().unwrap_or_default())
                }
            };
            night.games_a_night = rules.games;
            if rules.season.opponents == Opponents::EachGame {
                night.later_lanes =
                    self.read_rows(LATER_LANES, [session.0, team.0], |row| Ok((get(row, 0)?, get(row, 1)?)))?;
            }
        }
        known.nights.insert((session, team), night.clone());
        Ok(night)
    }
}
