//! One team's night: its scores, its games with handicap, and its points.

use crate::league::rules::HandicapMethod;
use crate::league::{BowlerId, Forfeit, Lane, NightTerms, Pins, Points, Rules, Season, Side, Spot, TeamId, Timing};
use crate::tally::handicap::Handicap;
use crate::tally::pinfall::{Pinfall, Sum};
use crate::tally::points::{Contest, Record, Verdict};
use crate::tally::scores::{self, Score, ScoreKind};

#[derive(Clone, Debug, PartialEq)]
pub struct SideResult {
    pub team: TeamId,
    /// Those of game 1, where they change during the night.
    pub opponent: Option<TeamId>,
    pub lane: Option<Lane>,
    pub timing: Timing,
    pub forfeit: Forfeit,
    pub is_forfeit_afterward: bool,
    pub won_tie_break: bool,
    pub terms: NightTerms,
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
    pub opponent: Option<TeamId>,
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

impl SideResult {
    pub(super) fn scored(season: &Season, pinfall: &Pinfall, side: &Side) -> Self {
        let (scores, terms) = (scores::of_lineup(season, pinfall, side), season.terms(side.session));
        let empty = |number: u8| TeamGame {
            opponent: None,
            scratch: 0,
            handicap: 0,
            team_handicap: None,
            averages: 0,
            is_in: true,
            is_forfeited: side.forfeit.covers(number),
        };
        let mut games: Vec<TeamGame> = (1..=terms.games).map(empty).collect();
        for score in scores.iter().filter(|score| terms.counts_for_the_team(score.at.spot)) {
            let game = &mut games[usize::from(score.at.number) - 1];
            game.scratch += score.scratch.unwrap_or(0);
            game.handicap += score.handicap;
            game.averages += score.average.unwrap_or(0);
            game.is_in &= score.scratch.is_some();
        }
        Self {
            team: side.team,
            opponent: None,
            lane: side.lane,
            timing: side.timing,
            forfeit: side.forfeit,
            is_forfeit_afterward: side.is_forfeit_afterward,
            won_tie_break: side.won_tie_break,
            terms,
            games,
            scores,
            contests: Vec::new(),
            pin_points: Points::ZERO,
            record: Record::default(),
        }
    }

    pub(super) fn add_team_handicap(&mut self, season: &Season, index: usize, opposing: Option<Pins>) {
        let rule = &season.rules().handicap;
        let working = if rule.method == HandicapMethod::Team {
            let column = self.column(index);
            let averages: Sum =
                column.filter(|score| score.carries_handicap(season)).filter_map(|score| score.average).collect();
            rule.for_team(averages.games, averages.pins, None)
        } else {
            rule.for_team(0, self.games[index].averages, opposing)
        };
        self.games[index].team_handicap = working;
        self.games[index].handicap = working.map_or(0, |handicap| handicap.pins);
    }

    pub(super) fn award(&mut self, rules: &Rules, contests: Vec<Contest>) {
        let is_decided = contests.iter().any(|contest| {
            contest.spot.is_none()
                && contest.game.is_none()
                && !matches!(contest.verdict, Verdict::Open | Verdict::NotAtStake)
        });
        if let Some(per_pins) = rules.points.per_pins
            && is_decided
        {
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

    /// The scores that make up the team's game of that index.
    pub fn column(&self, index: usize) -> impl Iterator<Item = &Score> {
        self.rows().filter_map(move |row| row.get(index)).filter(|score| self.terms.counts_for_the_team(score.at.spot))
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

    /// As [`Self::lines`], but a bowler who changes spot during the night keeps one line.
    pub fn lines_by_bowler(&self) -> Vec<Vec<Score>> {
        let mut lines: Vec<Vec<Score>> = Vec::new();
        for line in self.lines() {
            let continues = |earlier: &&mut Vec<Score>| {
                let is_same_bowler =
                    line[0].bowler.is_some() && (earlier[0].bowler, earlier[0].role) == (line[0].bowler, line[0].role);
                is_same_bowler && earlier.iter().all(|one| line.iter().all(|other| one.at.number != other.at.number))
            };
            match lines.iter_mut().find(continues) {
                Some(earlier) => {
                    earlier.extend_from_slice(line);
                    earlier.sort_by_key(|score| score.at.number);
                }
                None => lines.push(line.to_vec()),
            }
        }
        lines.sort_by_key(|line| line[0].at.spot);
        lines
    }

    /// Each bowler with their games that can be a high, whichever spots they were bowled in: those in an average,
    /// but for a pacer's.
    pub fn counted_games(&self) -> Vec<(BowlerId, Vec<&Score>)> {
        let mut bowlers: Vec<(BowlerId, Vec<&Score>)> = Vec::new();
        for line in self.lines() {
            let Some(bowler) = line[0].bowler else { continue };
            let counted = line.iter().filter(|score| score.in_average && !score.at.spot.is_pacer());
            match bowlers.iter_mut().find(|(known, _)| *known == bowler) {
                Some((_, games)) => games.extend(counted),
                None => bowlers.push((bowler, counted.collect())),
            }
        }
        bowlers
    }

    /// Each team that it meets, in the order of the games.
    pub fn opponents(&self) -> Vec<TeamId> {
        let mut opponents = Vec::new();
        for opponent in self.games.iter().filter_map(|game| game.opponent) {
            if !opponents.contains(&opponent) {
                opponents.push(opponent);
            }
        }
        opponents
    }

    pub fn changes_opponent(&self) -> bool {
        self.games.iter().any(|game| game.opponent != self.opponent)
    }

    /// The points bowled for against one team.
    pub fn record_against(&self, opponent: TeamId) -> Record {
        if !self.changes_opponent() {
            return if self.opponent == Some(opponent) { self.record } else { Record::default() };
        }
        let is_against = |contest: &&Contest| contest.game.is_some_and(|game| self.opponent_in(game) == Some(opponent));
        self.contests.iter().filter(is_against).map(Contest::record).sum()
    }

    pub fn opponent_in(&self, game: u8) -> Option<TeamId> {
        self.games.get(usize::from(game).checked_sub(1)?)?.opponent
    }

    /// Whether every score that is wanted is in.
    pub fn is_done(&self) -> bool {
        let is_all_decided = || !self.contests.is_empty() && self.open_points().is_zero();
        let can_sit_out = |game: &TeamGame| !self.is_begun() || (game.opponent.is_none() && self.changes_opponent());
        self.games.iter().all(|game| game.is_in || game.is_forfeited || (can_sit_out(game) && is_all_decided()))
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
