//! Typo guards and lineup breaches: entries that are allowed, but worth a second look.

mod lineups;
mod money;
mod names;
mod season;
mod totals;

pub use lineups::paper_agrees;
pub use names::near_names;

use super::Tally;
use super::averages::Source;
use super::matches::SideResult;
use super::scores::{Score, ScoreKind};
use crate::league::rules::UnopposedMethod;
use crate::league::{BowlerId, Game, GameAt, Outcome, Pins, Season, SessionId, SessionKind, TeamId, words};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub team: TeamId,
    /// The cells to mark; none when it is about the team as a whole.
    pub games: Vec<GameAt>,
    pub text: String,
}

impl Doubt {
    /// Whether it is about scores, which the secretary can say are right.
    pub fn can_be_confirmed(&self, season: &Season) -> bool {
        let has_pins = |at: &GameAt| season.games.get(at).is_some_and(|game| game.outcome.pins().is_some());
        !self.games.is_empty() && self.games.iter().all(has_pins)
    }
}

impl Tally<'_> {
    pub fn doubts(&self, session: SessionId) -> Vec<Doubt> {
        let season = self.season();
        let sides: Vec<&SideResult> = self.night(session).into_iter().flat_map(|night| night.sides()).collect();
        let mut doubts: Vec<Doubt> = self.after_empty_weeks(session).into_iter().collect();
        doubts.extend(self.without_opponents(session, &sides));
        doubts.extend(self.idle_roll_off(session));
        for side in &sides {
            doubts.extend(side.scores().filter_map(|score| self.odd_game(score, side)));
            doubts.extend(lineups::absentees_apart(season, side, &sides));
            doubts.extend(lineups::team_doubts(season, session, side).into_iter().map(|text| Doubt {
                team: side.team,
                games: Vec::new(),
                text,
            }));
        }

        let mut by_games: BTreeMap<Vec<Pins>, Vec<&[Score]>> = BTreeMap::new();
        let mut by_bowler: BTreeMap<BowlerId, Vec<&[Score]>> = BTreeMap::new();
        for line in sides.iter().flat_map(|side| side.lines()) {
            doubts.extend(games_of_nothing(season, line));
            let Some(bowler) = line[0].bowler else { continue };
            if line.iter().all(|score| score.kind != ScoreKind::Bowled) {
                continue;
            }
            by_bowler.entry(bowler).or_default().push(line);
            let games: Option<Vec<Pins>> =
                line.iter().map(|score| if score.kind == ScoreKind::Bowled { score.scratch } else { None }).collect();
            by_games.entry(games.unwrap_or_default()).or_default().push(line);
        }
        let mut mark = |lines: &[&[Score]], text: String| {
            doubts.extend(lines.iter().map(|line| Doubt {
                team: line[0].at.team,
                games: line.iter().map(|score| score.at).collect(),
                text: text.clone(),
            }));
        };
        // Two games match by chance too often to be worth a mark.
        for (games, lines) in by_games.iter().filter(|(games, lines)| games.len() > 2 && lines.len() > 1) {
            let names = lines.iter().filter_map(|line| line[0].bowler).map(|bowler| season.bowler_name(bowler));
            mark(lines, format!("{} have the same games: {}.", words::list(names), words::list(games)));
        }
        for (bowler, lines) in
            by_bowler.iter().filter(|(_, lines)| lines.iter().any(|line| line[0].at.team != lines[0][0].at.team))
        {
            let teams = words::list(lines.iter().map(|line| season.team_name(line[0].at.team)));
            mark(lines, format!("{} bowls for both {teams} on one night.", season.bowler_name(*bowler)));
        }
        let is_confirmed = |at: &GameAt| season.games.get(at).is_some_and(Game::is_confirmed);
        doubts.retain(|doubt| doubt.games.is_empty() || !doubt.games.iter().all(is_confirmed));
        doubts
    }

    fn after_empty_weeks(&self, session: SessionId) -> Option<Doubt> {
        let season = self.season();
        let night =
            self.night(session).filter(|night| night.kind == SessionKind::Regular && season.is_under_way(session))?;
        let team = night.sides().find(|side| side.is_begun())?.team;
        let empty = Some(season.empty_weeks_before(night.week)).filter(|empty| !empty.is_empty())?;
        let text = format!("This week has scores, but nobody has bowled {}.", words::weeks(&empty));
        Some(Doubt { team, games: Vec::new(), text })
    }

    fn idle_roll_off(&self, session: SessionId) -> Option<Doubt> {
        let team = self.season().sides_of(session).next()?.team;
        let why = match self.season().rules().playoffs {
            Some(_) => "its teams are not tied for first, nor due to meet in the playoffs",
            None => "its teams are not tied for first, nor due to bowl for the title",
        };
        let text = format!("As things stand this roll-off changes no place: {why}.");
        self.is_idle_roll_off(session).then_some(Doubt { team, games: Vec::new(), text })
    }

    /// One bye is usual. Several on a night are more often lanes that were never given.
    fn without_opponents(&self, session: SessionId, sides: &[&SideResult]) -> Option<Doubt> {
        let season = self.season();
        let has_points = self.night(session).is_some_and(|night| night.counts);
        let alone = sides.iter().filter(|side| has_points && side.is_begun() && side.opponents().is_empty());
        let teams = alone.map(|side| side.team).filter(|team| !season.lacks_its_opponent(session, *team));
        let teams: Vec<TeamId> = teams.collect();
        let so = match season.rules().unopposed.method {
            UnopposedMethod::Earn => "each bowls against its own average",
            UnopposedMethod::Award => "each is awarded every point",
            UnopposedMethod::None => "none wins or loses a point",
        };
        let names = words::list(teams.iter().map(|team| season.team_name(*team)));
        (teams.len() > 1).then(|| Doubt {
            team: teams[0],
            games: Vec::new(),
            text: format!("{names} have no opponent, so {so}."),
        })
    }

    fn odd_game(&self, score: &Score, side: &SideResult) -> Option<Doubt> {
        let season = self.season();
        let (bowler, far) = (score.bowler?, season.rules().scoring.far_from_average());
        let doubt = if score.kind == ScoreKind::Bowled {
            // An average says little about a game that is scored another way.
            if side.terms.scoring != season.rules().scoring {
                return None;
            }
            let pins = score.scratch.filter(|pins| *pins > 0)?;
            let average = self.pinfall.on_night(season, bowler, score.at.session, score.timing)?;
            if matches!(average.source, Source::OwnGames { .. } | Source::Assigned { .. }) {
                let others = side
                    .scores()
                    .filter(|it| it.bowler == score.bowler && it.at != score.at && it.kind == ScoreKind::Bowled);
                let others: Vec<Pins> = others.filter_map(|other| other.scratch).filter(|pins| *pins > 0).collect();
                // Two games differ by more than a game and an average do.
                let nearest = others.iter().map(|other| (pins - other).abs()).min()?;
                (nearest >= far * 4 / 3)
                    .then(|| format!("{pins} is far from the same night's {}", words::list(others)))?
            } else {
                ((pins - average.value).abs() >= far)
                    .then(|| format!("{pins} is far from an average of {}", average.value))?
            }
        } else {
            let is_unfinished = matches!(season.games.get(&score.at)?.outcome, Outcome::Unfinished(_));
            is_unfinished.then(|| "unfinished, so it counts in nothing yet".to_owned())?
        };
        let text = format!("{}, game {}: {doubt}.", season.bowler_name(bowler), score.at.number);
        Some(Doubt { team: score.at.team, games: vec![score.at], text })
    }
}

/// A 0 is far more often written for an absence than bowled.
fn games_of_nothing(season: &Season, line: &[Score]) -> Option<Doubt> {
    let nothing = line.iter().filter(|score| score.kind == ScoreKind::Bowled && score.scratch == Some(0));
    let games: Vec<GameAt> = nothing.map(|score| score.at).collect();
    let (team, name) = (games.first()?.team, season.bowler_name(line[0].bowler?));
    let numbers: Vec<u8> = games.iter().map(|at| at.number).collect();
    Some(Doubt {
        team,
        games,
        text: format!("{name}, {}: 0 counts as a game bowled, not as an absence.", words::games(&numbers)),
    })
}
