//! What each game in a lineup counts for: as bowled, or an absent or vacancy score.

use super::averages::{Averages, NightAverage};
use crate::league::rules::Less;
use crate::league::{BowlerId, Game, GameAt, Outcome, Pins, Role, Season, SessionId, TeamId};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub at: GameAt,
    pub bowler: Option<BowlerId>,
    pub role: Role,
    pub kind: ScoreKind,
    /// `None` until the game is in.
    pub scratch: Option<Pins>,
    /// The bowler's night's average, or the vacancy score.
    pub average: Option<Pins>,
    pub handicap: Pins,
    pub in_average: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreKind {
    NotIn,
    Bowled,
    Absent(AbsentScore),
    Vacant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbsentScore {
    Reduced(Less),
    Fixed,
    ByClass,
    Excused,
    /// With no average, an absence is scored as a vacancy.
    NoAverage,
}

impl Score {
    fn of(season: &Season, game: &Game, average: Option<Pins>) -> Self {
        let rules = season.rules();
        let own_class = || game.bowler.and_then(|bowler| season.class_of(bowler));
        let vacancy = |class| {
            Pins::from(
                Option::and_then(class, |class| rules.vacant.by_class.get(class).copied())
                    .unwrap_or(rules.vacant.score),
            )
        };
        let (kind, scratch, average) = match (&game.outcome, average) {
            (Outcome::Vacant(class), _) => {
                let score = vacancy(class.as_ref().or_else(own_class));
                (ScoreKind::Vacant, Some(score), Some(score))
            }
            (Outcome::Absent | Outcome::Excused, None) => {
                let score = vacancy(own_class());
                (ScoreKind::Absent(AbsentScore::NoAverage), Some(score), Some(score))
            }
            (Outcome::Excused, Some(_)) => (ScoreKind::Absent(AbsentScore::Excused), average, average),
            (Outcome::Absent, Some(own)) => {
                let (how, score) =
                    match (own_class().and_then(|class| rules.absent.by_class.get(class)), rules.absent.score) {
                        (Some(score), _) => (AbsentScore::ByClass, Pins::from(*score)),
                        (None, Some(score)) => (AbsentScore::Fixed, score.into()),
                        (None, None) => {
                            (AbsentScore::Reduced(rules.absent.less()), rules.absent.less().taken_from(own, 1))
                        }
                    };
                (ScoreKind::Absent(how), Some(score), average)
            }
            (outcome, _) => {
                (if outcome.is_in() { ScoreKind::Bowled } else { ScoreKind::NotIn }, outcome.pins(), average)
            }
        };
        let mut score = Self {
            at: game.at,
            bowler: game.bowler,
            role: game.role,
            kind,
            scratch,
            average,
            handicap: 0,
            in_average: game.counted_pins().is_some(),
        };
        if score.carries_handicap(season) {
            score.handicap = average.map_or(0, |average| rules.handicap.pins_for(average));
        }
        score
    }

    pub fn carries_handicap(&self, season: &Season) -> bool {
        let is_plain_absence = matches!(self.kind, ScoreKind::Absent(how) if !matches!(how, AbsentScore::Excused | AbsentScore::NoAverage));
        self.role != Role::Pacer && (season.rules().absent.handicap || !is_plain_absence)
    }

    pub fn with_handicap(&self) -> Option<Pins> {
        Some(self.scratch? + self.handicap)
    }

    /// Whether nobody bowled it.
    pub fn is_empty_spot(&self) -> bool {
        matches!(self.kind, ScoreKind::Absent(_) | ScoreKind::Vacant)
    }
}

/// The games that are in, added up; `None` before the first.
pub fn scratch_so_far(scores: &[Score]) -> Option<Pins> {
    scores.iter().filter_map(|score| score.scratch).reduce(|sum, pins| sum + pins)
}

/// A lineup's scores: spot by spot, pacers last.
pub(super) fn of_lineup(season: &Season, averages: &Averages, session: SessionId, team: TeamId) -> Vec<Score> {
    let mut known: Option<(BowlerId, Option<NightAverage>)> = None;
    let score = |game: &Game| {
        let average = game.bowler.and_then(|bowler| {
            known.take_if(|(last, _)| *last != bowler);
            known.get_or_insert_with(|| (bowler, averages.on_night(season, bowler, session))).1
        });
        Score::of(season, game, average.map(|average| average.value))
    };
    season.lineup(session, team).games().map(score).collect()
}
