//! What each game in a lineup counts for: as bowled, in part, or an absent or vacancy score.

use super::pinfall::Pinfall;
use crate::league::rules::Less;
use crate::league::{BowlerId, Class, Game, GameAt, Outcome, Pins, Role, Season, Side, Spot, Timing};

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub at: GameAt,
    pub bowler: Option<BowlerId>,
    pub role: Role,
    pub kind: ScoreKind,
    /// `None` until the game is in.
    pub scratch: Option<Pins>,
    /// The bowler's night's average, or a vacancy's.
    pub average: Option<Pins>,
    pub handicap: Pins,
    pub in_average: bool,
    /// The bowler's own, or else the team's.
    pub timing: Timing,
    /// Set for a game bowled in part.
    pub part: Option<PartGame>,
}

/// The pins bowled, made up with a tenth of the absent score for each frame missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartGame {
    pub pins: u16,
    pub frames: u8,
    pub absent_score: u16,
}

impl PartGame {
    pub fn frames_missed(self) -> u8 {
        Outcome::FRAMES.saturating_sub(self.frames)
    }

    pub fn score(self) -> Pins {
        let for_frames_missed =
            Pins::from(self.absent_score) * Pins::from(self.frames_missed()) / Pins::from(Outcome::FRAMES);
        Pins::from(self.pins) + for_frames_missed
    }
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

pub(super) fn vacancy_score(season: &Season, class: Option<&Class>) -> Pins {
    let rule = &season.rules().vacant;
    class.and_then(|class| rule.by_class.get(class).copied()).unwrap_or(rule.score).into()
}

pub(super) fn absent_score(season: &Season, class: Option<&Class>, average: Option<Pins>) -> (AbsentScore, Pins) {
    let rule = &season.rules().absent;
    match (average, class.and_then(|class| rule.by_class.get(class)), rule.score) {
        (None, ..) => (AbsentScore::NoAverage, vacancy_score(season, class)),
        (_, Some(score), _) => (AbsentScore::ByClass, Pins::from(*score)),
        (_, None, Some(score)) => (AbsentScore::Fixed, score.into()),
        (Some(average), None, None) => (AbsentScore::Reduced(rule.less()), rule.less().taken_from(average, 1)),
    }
}

impl Score {
    /// A pacer's game that counts in the average.
    pub fn is_extra_game(&self) -> bool {
        self.role == Role::Pacer && self.in_average
    }

    fn of(season: &Season, game: &Game, timing: Timing, average: Option<Pins>) -> Self {
        let rules = season.rules();
        let own_class = || game.bowler.and_then(|bowler| season.class_of(bowler));
        let as_a_vacancy = |score: Pins| Some(season.rules().vacant.average_for(score));
        let mut part = None;
        let (kind, scratch, average) = match &game.outcome {
            Outcome::Vacant(class) => {
                let score = vacancy_score(season, class.as_ref().or_else(own_class));
                (ScoreKind::Vacant, Some(score), as_a_vacancy(score))
            }
            Outcome::Excused if average.is_some() => (ScoreKind::Absent(AbsentScore::Excused), average, average),
            Outcome::Absent | Outcome::Excused => {
                let (how, score) = absent_score(season, own_class(), average);
                (ScoreKind::Absent(how), Some(score), average.or(as_a_vacancy(score)))
            }
            &Outcome::Part { pins, frames } => {
                let (_, absent) = absent_score(season, own_class(), average);
                part = Some(PartGame { pins, frames, absent_score: absent as u16 });
                (ScoreKind::Bowled, part.map(PartGame::score), average.or(as_a_vacancy(absent)))
            }
            Outcome::Total(..) | Outcome::Balls(_) => (ScoreKind::Bowled, game.outcome.pins(), average),
            Outcome::Blank | Outcome::Unfinished(_) => (ScoreKind::NotIn, None, average),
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
            timing,
            part,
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
pub(super) fn of_lineup(season: &Season, pinfall: &Pinfall, side: &Side) -> Vec<Score> {
    // A bowler's games come together, so their average is looked up once.
    let mut known: Option<((BowlerId, Timing), Option<Pins>)> = None;
    let score = |game: &Game| {
        let timing = game.timing.or(side.timing);
        let average = game.bowler.and_then(|bowler| {
            known.take_if(|(last, _)| *last != (bowler, timing));
            let look_up = || pinfall.on_night(season, bowler, side.session, timing).map(|average| average.value);
            known.get_or_insert_with(|| ((bowler, timing), look_up())).1
        });
        Score::of(season, game, timing, average)
    };
    let mut scores: Vec<Score> = season.lineup(side.session, side.team).games().map(score).collect();
    let terms = season.terms(side.session);
    if !terms.in_averages {
        scores.iter_mut().for_each(|score| score.in_average = false);
    }
    if terms.is_baker {
        add_baker_handicaps(season, &mut scores);
    }
    scores
}

/// The team's score takes the means of its lineup's averages and handicaps, fractions dropped.
/// A spot with no average counts as a vacancy.
fn add_baker_handicaps(season: &Season, scores: &mut [Score]) {
    let rules = season.rules();
    let (lineup, rest) = scores.split_at_mut(scores.partition_point(|score| score.at.spot.is_in_lineup()));
    for score in lineup.iter_mut().filter(|score| score.average.is_none()) {
        let class = score.bowler.and_then(|bowler| season.class_of(bowler));
        let average = rules.vacant.average_for(vacancy_score(season, class));
        (score.average, score.handicap) = (Some(average), rules.handicap.pins_for(average));
    }
    for team in rest.iter_mut().filter(|score| score.at.spot == Spot::TEAM) {
        let number = team.at.number;
        let mean = |pins: fn(&Score) -> Pins| {
            let sum: Pins = lineup.iter().filter(|score| score.at.number == number).map(pins).sum();
            sum.checked_div(rules.lineup.into()).unwrap_or(0)
        };
        (team.average, team.handicap) = (Some(mean(|score| score.average.unwrap_or(0))), mean(|score| score.handicap));
    }
}
