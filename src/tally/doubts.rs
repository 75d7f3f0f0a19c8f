//! Typo guards and lineup breaches: entries that are allowed, but worth a second look.

use super::Tally;
use super::averages::Source;
use super::matches::SideResult;
use super::scores::{Score, ScoreKind};
use crate::league::rules::{EmptySpots, UnopposedMethod};
use crate::league::{BowlerId, GameAt, Outcome, Pins, Role, Season, SessionId, SessionKind, TeamId, words};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub team: TeamId,
    /// The cells to mark; none when it is about the team as a whole.
    pub games: Vec<GameAt>,
    pub text: String,
}

impl Tally<'_> {
    pub fn doubts(&self, session: SessionId) -> Vec<Doubt> {
        let season = self.season();
        let sides: Vec<&SideResult> = self.night(session).into_iter().flat_map(|night| night.sides()).collect();
        let mut doubts: Vec<Doubt> = self.after_empty_weeks(session).into_iter().collect();
        doubts.extend(self.without_opponents(session, &sides));
        for side in &sides {
            doubts.extend(side.scores().filter_map(|score| self.odd_game(score, side)));
            doubts.extend(absentees_apart(season, side, &sides));
            doubts.extend(team_doubts(season, session, side).into_iter().map(|text| Doubt {
                team: side.team,
                games: Vec::new(),
                text,
            }));
        }

        let mut by_games: BTreeMap<Vec<Pins>, Vec<&[Score]>> = BTreeMap::new();
        let mut by_bowler: BTreeMap<BowlerId, Vec<&[Score]>> = BTreeMap::new();
        for line in sides.iter().flat_map(|side| side.lines()) {
            doubts.extend(games_of_nothing(season, line));
            let Some(bowler) = line[0].bowler.filter(|_| line.iter().any(|score| score.kind == ScoreKind::Bowled))
            else {
                continue;
            };
            by_bowler.entry(bowler).or_default().push(line);
            let games: Option<Vec<Pins>> =
                line.iter().map(|score| score.scratch.filter(|_| score.kind == ScoreKind::Bowled)).collect();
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

    /// One bye is usual. Several on a night are more often lanes that were never given.
    fn without_opponents(&self, session: SessionId, sides: &[&SideResult]) -> Option<Doubt> {
        let season = self.season();
        let has_points = self.night(session).is_some_and(|night| night.counts);
        let alone = sides.iter().filter(|side| has_points && side.is_begun() && side.opponents().is_empty());
        let teams: Vec<TeamId> = alone.map(|side| side.team).collect();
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

/// Where both teams have an empty spot and each faces a bowler, two who came had nobody to bowl against.
fn absentees_apart(season: &Season, side: &SideResult, night: &[&SideResult]) -> Option<Doubt> {
    let points = &season.rules().points;
    if !points.has_bowler_points() || points.empty_spots == EmptySpots::Compete {
        return None;
    }
    let mut games = Vec::new();
    for (index, game) in side.games.iter().enumerate() {
        let Some(opponent) = night.iter().find(|other| Some(other.team) == game.opponent) else { continue };
        let facing = || {
            let rows = side.rows().zip(opponent.rows()).take(season.rules().lineup.into());
            rows.map(|(own, theirs)| (&own[index], &theirs[index]))
        };
        let is_wasted = |empty: &Score, opposite: &Score| empty.is_empty_spot() && opposite.kind == ScoreKind::Bowled;
        if facing().any(|(own, theirs)| is_wasted(theirs, own)) {
            games.extend(facing().filter(|(own, theirs)| is_wasted(own, theirs)).map(|(own, _)| own.at));
        }
    }
    let mut numbers: Vec<u8> = games.iter().map(|at| at.number).collect();
    numbers.dedup();
    let (team, numbers) = (season.team_name(side.team), words::games(&numbers));
    let text =
        format!("{team}, {numbers}: both teams have someone absent, and they are not lined up against each other.");
    (!games.is_empty()).then_some(Doubt { team: side.team, games, text })
}

/// Whether the total typed from the paper is the column's, with or without handicap.
pub fn paper_agrees(game: &super::matches::TeamGame, paper: Pins) -> bool {
    paper == game.scratch || paper == game.scratch + game.handicap
}

fn team_doubts(season: &Season, session: SessionId, side: &SideResult) -> Vec<String> {
    let (rules, team) = (season.rules(), season.team_name(side.team));
    let legal = &rules.legal_lineup;
    let is_position_round = rules.season.position_rounds.contains(&season.week_of(session));
    let most_substitutes =
        if is_position_round && legal.no_substitutes_in_position_rounds { Some(0) } else { legal.most_substitutes };
    let mut texts = Vec::new();
    for (number, game) in (1u8..).zip(&side.games).filter(|(_, game)| game.is_in && !game.is_forfeited) {
        let present = || {
            side.scores().filter(|score| {
                score.at.number == number && score.kind == ScoreKind::Bowled && score.role != Role::Pacer
            })
        };
        let substitutes = present().filter(|score| score.role == Role::Substitute).count();
        if let Some(paper) =
            season.paper_totals.get(&(session, side.team, number)).filter(|paper| !paper_agrees(game, paper.pins))
        {
            let with_handicap = if game.handicap == 0 {
                String::new()
            } else {
                format!(", or {} with handicap", game.scratch + game.handicap)
            };
            texts.push(format!(
                "{team}, game {number}: the paper says {}, but the column adds up to {}{with_handicap}.",
                paper.pins, game.scratch
            ));
        }
        if let Some(fewest) = legal.fewest_present.filter(|fewest| present().count() < usize::from(*fewest)) {
            texts.push(format!(
                "{team}, game {number}: {} present, but a legal lineup needs {fewest}.",
                present().count()
            ));
        }
        if let Some(most) = most_substitutes.filter(|most| substitutes > usize::from(*most)) {
            texts.push(format!(
                "{team}, game {number}: {}, but the rules allow {most}.",
                words::count(substitutes, "substitute")
            ));
        }
    }
    texts
}

/// Pairs of this season's bowlers whose names are so alike that they may be one person.
pub fn near_names(season: &Season) -> Vec<[BowlerId; 2]> {
    let members: Vec<_> = season
        .members
        .keys()
        .filter_map(|bowler| season.bowlers.get(bowler))
        .map(|bowler| (bowler, bowler.name.spelling()))
        .collect();
    let nights_of = |bowler: BowlerId| {
        season
            .games
            .values()
            .filter(move |game| game.bowler == Some(bowler) && game.outcome.pins().is_some())
            .map(|game| game.at.session)
    };
    let mut pairs = Vec::new();
    for (index, (one, spelling)) in members.iter().enumerate() {
        for (other, _) in members[index + 1..].iter().filter(|(_, other)| spelling.is_near(other)) {
            let nights: Vec<SessionId> = nights_of(one.id).collect();
            if (one.number.is_none() || other.number.is_none())
                && !nights_of(other.id).any(|night| nights.contains(&night))
            {
                pairs.push([one.id, other.id]);
            }
        }
    }
    pairs
}
