//! Bowlers' games across the whole book, found through an index so that other people's cost nothing.

use super::columns::get;
use super::tables::Stored;
use super::{Book, BookError};
use crate::league::rules::Opponents;
use crate::league::{BowlerId, Game, Outing, Rules, Season, SeasonId, SessionId, SessionKind, TeamId};
use std::collections::{BTreeMap, btree_map::Entry};
use std::ops::Range;

const BOWLED: &str = "bowler = ?1 AND session >= ?2 AND session < ?3 AND kind IN ('total', 'balls')";
const NIGHTS_BACK: &str =
    "SELECT DISTINCT session FROM game WHERE bowler = ?1 AND session < ?2 ORDER BY session DESC LIMIT 1 OFFSET ?3";
const NIGHT: &str = "SELECT league.id, league.name, season.id, season.name, week, date, team.name, lane, kind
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
    /// A bowler's nights, oldest first.
    pub fn career(&self, bowler: BowlerId) -> Result<Vec<Outing>, BookError> {
        let _reading = self.connection.unchecked_transaction()?;
        let games = self.read_rows(&Game::TABLE.select(BOWLED), [bowler.0, i64::MIN, i64::MAX], Game::read)?;
        let mut career = Vec::new();
        self.add_nights(&mut career, games, &mut Known::default())?;
        Ok(career)
    }

    /// Each bowler's nights of `season`, taken from it.
    /// Other nights are added, newest first and twice as many each time, until the career `is_enough`.
    /// Of a career that is, only the nights that `is_needed` are kept.
    pub fn careers(
        &self,
        bowlers: impl IntoIterator<Item = BowlerId>,
        season: &Season,
        is_enough: impl Fn(BowlerId, &[Outing]) -> bool,
        is_needed: impl Fn(&Outing) -> bool,
    ) -> Result<Vec<(BowlerId, Vec<Outing>)>, BookError> {
        let mut games: BTreeMap<BowlerId, Vec<&Game>> = bowlers.into_iter().map(|it| (it, Vec::new())).collect();
        if games.is_empty() {
            return Ok(Vec::new());
        }
        for game in season.games.values().filter(|game| game.outcome.pins().is_some()) {
            if let Some(own) = game.bowler.and_then(|bowler| games.get_mut(&bowler)) {
                own.push(game);
            }
        }
        let _reading = self.connection.unchecked_transaction()?;
        let (mut known, mut careers) = (Known::default(), Vec::new());
        for (bowler, games) in games {
            let (mut career, mut before) = (Vec::new(), i64::MAX);
            self.add_nights(&mut career, games.into_iter().cloned().collect(), &mut known)?;
            while before > i64::MIN && !is_enough(bowler, &career) {
                let from = self.nights_back(bowler, before, career.len() + 1)?;
                let games = self.games_elsewhere(bowler, from..before, season)?;
                self.add_nights(&mut career, games, &mut known)?;
                before = from;
            }
            if is_enough(bowler, &career) {
                career.retain(&is_needed);
                career.shrink_to_fit();
            }
            careers.push((bowler, career));
        }
        Ok(careers)
    }

    /// The id of the bowler's night that many before another, or the least of ids if there is none.
    fn nights_back(&self, bowler: BowlerId, before: i64, nights: usize) -> Result<i64, BookError> {
        let found = self.read_rows(NIGHTS_BACK, [bowler.0, before, nights as i64], |row| get(row, 0))?;
        Ok(found.first().copied().unwrap_or(i64::MIN))
    }

    fn games_elsewhere(&self, bowler: BowlerId, nights: Range<i64>, season: &Season) -> Result<Vec<Game>, BookError> {
        let sql =
            Game::TABLE.select(&format!("{BOWLED} AND session NOT IN (SELECT id FROM session WHERE season = ?4)"));
        self.read_rows(&sql, [bowler.0, nights.start, nights.end, season.id().0], Game::read)
    }

    fn add_nights(&self, career: &mut Vec<Outing>, mut games: Vec<Game>, known: &mut Known) -> Result<(), BookError> {
        games.sort_by_key(|game| (game.at.session, game.at.team, game.at.number));
        for night in games.chunk_by(|one, next| (one.at.session, one.at.team) == (next.at.session, next.at.team)) {
            let outing = self.night(night[0].at.session, night[0].at.team, known)?;
            let Some(outing) = outing else { continue };
            let games =
                night.iter().map(|game| Game { in_average: game.in_average && outing.in_averages, ..game.clone() });
            career.push(Outing { games: games.collect(), ..outing });
        }
        career.sort_by_key(|outing| (outing.date, outing.season, outing.week, outing.session, outing.team));
        Ok(())
    }

    fn night(&self, session: SessionId, team: TeamId, known: &mut Known) -> Result<Option<Outing>, BookError> {
        if let Some(night) = known.nights.get(&(session, team)) {
            return Ok(night.clone());
        }
        let read = self.read_rows(NIGHT, [session.0, team.0], |row| {
            let night = Outing {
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
                in_averages: true,
                in_highs: true,
                games: Vec::new(),
            };
            Ok((night, get::<SessionKind>(row, 8)?))
        });
        let mut night = read?.pop();
        if let Some((night, kind)) = &mut night {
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
            let terms = rules.terms(night.week, *kind);
            (night.in_averages, night.in_highs) = (terms.in_averages, terms.in_highs);
            if rules.season.opponents == Opponents::EachGame {
                night.later_lanes =
                    self.read_rows(LATER_LANES, [session.0, team.0], |row| Ok((get(row, 0)?, get(row, 1)?)))?;
            }
        }
        let night = night.map(|(night, _)| night);
        known.nights.insert((session, team), night.clone());
        Ok(night)
    }
}
