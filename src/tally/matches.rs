//! One match: each team's games with handicap, and its points.

use super::averages::Averages;
use super::handicap::Handicap;
use super::points::{Contest, Judge, Record, Verdict};
use super::scores::{self, Score, ScoreKind};
use crate::league::rules::HandicapMethod;
use crate::league::{BowlerId, Forfeit, Lane, Match, Pins, Points, Rules, Season, Side, Spot, TeamId, Timing};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchResult {
    pub pairing: Match,
    pub sides: Vec<SideResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SideResult {
    pub team: TeamId,
    pub opponent: Option<TeamId>,
    pub lane: Option<Lane>,
    pub timing: Timing,
    pub forfeit: Forfeit,
    /// Spot by spot, pacers last, each with a score for every game.
    scores: Vec<Score>,
    pub games: Vec<TeamGame>,
    pub contests: Vec<Contest>,
    /// Petersen points for the series' pins.
    pub pin_points: Points,
    pub record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamGame {
    /// The scores entered so far.
    pub scratch: Pins,
    pub handicap: Pins,
    /// The working, under the two team methods.
    pub team_handicap: Option<Handicap>,
    pub averages: Pins,
    pub is_in: bool,
    pub is_forfeited: bool,
}

impl TeamGame {
    /// With handicap, once it counts in team pins.
    pub fn total(&self) -> Option<Pins> {
        self.counted_scratch().map(|scratch| scratch + self.handicap)
    }

    pub fn counted_scratch(&self) -> Option<Pins> {
        (self.is_in && !self.is_forfeited).then_some(self.scratch)
    }
}

impl MatchResult {
    pub fn of(season: &Season, averages: &Averages, pairing: Match) -> Self {
        let entered = season.sides_in(pairing);
        let mut sides: Vec<SideResult> =
            entered.map(|side| SideResult::scored(season, averages, side, pairing)).collect();
        let needs_opponent = season.rules().handicap.method == HandicapMethod::TeamDifference;
        for own in 0..sides.len() {
            let opponent = sides.get(1 - own).filter(|_| needs_opponent).map(|opponent| opponent.games.clone());
            sides[own].add_team_handicap(season, opponent.as_deref());
        }
        let has_points = !season.rules().season.fun_weeks.contains(&season.week_of(pairing.session));
        for own in (0..sides.len()).filter(|_| has_points) {
            let contests = Judge { rules: season.rules(), own: &sides[own], opponent: sides.get(1 - own) }.contests();
            sides[own].award(season.rules(), contests);
        }
        Self { pairing, sides }
    }

    pub fn side(&self, team: TeamId) -> Option<&SideResult> {
        self.sides.iter().find(|side| side.team == team)
    }

    /// Whether every score that is wanted is in.
    pub fn is_done(&self) -> bool {
        let needs_no_scores =
            |side: &SideResult| !side.is_begun() && !side.contests.is_empty() && side.open_points().is_zero();
        self.sides
            .iter()
            .all(|side| side.games.iter().all(|game| game.is_in || game.is_forfeited) || needs_no_scores(side))
    }
}

impl SideResult {
    fn scored(season: &Season, averages: &Averages, side: &Side, pairing: Match) -> Self {
        let scores = scores::of_lineup(season, averages, side.session, side.team);
        let empty = |number: u8| TeamGame {
            scratch: 0,
            handicap: 0,
            team_handicap: None,
            averages: 0,
            is_in: true,
            is_forfeited: side.forfeit.covers(number),
        };
        let mut games: Vec<TeamGame> = (1..=season.rules().games).map(empty).collect();
        for score in scores.iter().filter(|score| !score.at.spot.is_pacer()) {
            let game = &mut games[usize::from(score.at.number) - 1];
            game.scratch += score.scratch.unwrap_or(0);
            game.handicap += score.handicap;
            game.averages += score.average.unwrap_or(0);
            game.is_in &= score.scratch.is_some();
        }
        Self {
            team: side.team,
            opponent: pairing.opponent_of(side.team),
            lane: side.lane,
            timing: side.timing,
            forfeit: side.forfeit,
            games,
            scores,
            contests: Vec::new(),
            pin_points: Points::ZERO,
            record: Record::default(),
        }
    }

    fn add_team_handicap(&mut self, season: &Season, opponent: Option<&[TeamGame]>) {
        let rule = &season.rules().handicap;
        for (index, game) in self.games.iter_mut().enumerate() {
            game.team_handicap = match rule.method {
                HandicapMethod::None | HandicapMethod::Individual => continue,
                HandicapMethod::Team => {
                    let column = self
                        .scores
                        .iter()
                        .filter(|score| usize::from(score.at.number) == index + 1 && score.carries_handicap(season));
                    let (bowlers, sum) = column
                        .filter_map(|score| score.average)
                        .fold((0, 0), |(bowlers, sum), average| (bowlers + 1, sum + average));
                    rule.for_team(bowlers, sum, None)
                }
                HandicapMethod::TeamDifference => {
                    let opposing = opponent.and_then(|games| games.get(index)).filter(|game| !game.is_forfeited);
                    rule.for_team(0, game.averages, opposing.map(|game| game.averages))
                }
            };
            game.handicap = game.team_handicap.map_or(0, |handicap| handicap.pins);
        }
    }

    fn award(&mut self, rules: &Rules, contests: Vec<Contest>) {
        let is_decided = contests.iter().any(|contest| {
            contest.spot.is_none()
                && contest.game.is_none()
                && !matches!(contest.verdict, Verdict::Open | Verdict::NotAtStake)
        });
        if let Some(per_pins) = rules.points.per_pins.filter(|_| is_decided) {
            self.pin_points = Points::whole(self.total_pins().max(0).checked_div(per_pins.into()).unwrap_or(0));
        }
        self.record.won = self.pin_points;
        for contest in &contests {
            self.record.add(contest.record());
        }
        self.contests = contests;
    }

    pub fn scores(&self) -> impl Iterator<Item = &Score> {
        self.scores.iter()
    }

    /// One slice of scores for each spot.
    pub fn rows(&self) -> std::slice::Chunks<'_, Score> {
        self.scores.chunks(self.games.len().max(1))
    }

    pub fn row(&self, spot: Spot) -> Option<&[Score]> {
        self.rows().nth(usize::from(spot.0).checked_sub(1)?)
    }

    /// Each bowler's games, in lineup order. A spot shared by two bowlers gives two lines.
    pub fn lines(&self) -> impl Iterator<Item = &[Score]> {
        self.scores.chunk_by(|one, next| (one.at.spot, one.bowler) == (next.at.spot, next.bowler))
    }

    /// Whether any score of the night has been entered.
    pub fn is_begun(&self) -> bool {
        self.scores().any(|score| score.kind != ScoreKind::NotIn)
    }

    pub fn scratch_pins(&self) -> Pins {
        self.games.iter().filter_map(TeamGame::counted_scratch).sum()
    }

    pub fn total_pins(&self) -> Pins {
        self.games.iter().filter_map(TeamGame::total).sum()
    }

    pub fn contest(&self, spot: Option<Spot>, game: Option<u8>) -> Option<&Contest> {
        self.contests.iter().find(|contest| contest.spot == spot && contest.game == game)
    }

    pub fn open_points(&self) -> Points {
        self.contests.iter().filter(|contest| contest.verdict == Verdict::Open).map(|contest| contest.worth).sum()
    }

    /// Who a bowler point is credited to: whoever bowled the game, or most games of the series.
    pub fn credited(&self, contest: &Contest) -> Option<BowlerId> {
        let row = self.row(contest.spot?)?;
        let bowled = || {
            row.iter().filter(|score| {
                score.kind == ScoreKind::Bowled && contest.game.is_none_or(|game| game == score.at.number)
            })
        };
        bowled().rev().max_by_key(|score| bowled().filter(|other| other.bowler == score.bowler).count())?.bowler
    }
}
