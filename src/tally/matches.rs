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
    pub rows: Vec<Vec<Score>>,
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
        for own in 0..sides.len() {
            let opponent = sides.get(1 - own).map(|opponent| opponent.games.clone());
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
        let rows = scores::of_lineup(season, averages, side.session, side.team);
        let game = |number: u8| {
            let column = || {
                rows.iter().filter_map(|row| row.get(usize::from(number) - 1)).filter(|score| !score.at.spot.is_pacer())
            };
            TeamGame {
                scratch: column().filter_map(|score| score.scratch).sum(),
                handicap: column().map(|score| score.handicap).sum(),
                team_handicap: None,
                averages: column().filter_map(|score| score.average).sum(),
                is_in: column().all(|score| score.scratch.is_some()),
                is_forfeited: side.forfeit.covers(number),
            }
        };
        Self {
            team: side.team,
            opponent: pairing.opponent_of(side.team),
            lane: side.lane,
            timing: side.timing,
            forfeit: side.forfeit,
            games: (1..=season.rules().games).map(game).collect(),
            rows,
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
                        .rows
                        .iter()
                        .filter_map(|row| row.get(index))
                        .filter(|score| score.carries_handicap(season));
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
        self.rows.iter().flatten()
    }

    /// Each bowler's games, in lineup order. A spot shared by two bowlers gives two lines.
    pub fn lines(&self) -> impl Iterator<Item = &[Score]> {
        self.rows.iter().flat_map(|row| row.chunk_by(|one, next| one.bowler == next.bowler))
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
        let row = self.rows.get(usize::from(contest.spot?.0) - 1)?;
        let bowled = || {
            row.iter().filter(|score| {
                score.kind == ScoreKind::Bowled && contest.game.is_none_or(|game| game == score.at.number)
            })
        };
        bowled().rev().max_by_key(|score| bowled().filter(|other| other.bowler == score.bowler).count())?.bowler
    }
}
