//! A team's night as one line for each bowler, and the cells that every report shows of it.

use crate::league::{BowlerId, Pins, Role, Spot, Timing};
use crate::report::Cell;
use crate::report::signs::Sign;
use crate::tally::Tally;
use crate::tally::averages::{NightAverage, Source};
use crate::tally::matches::SideResult;
use crate::tally::scores::{Score, ScoreKind};

/// One bowler's games for one team, whichever spots they were bowled in; or a vacant spot's.
pub struct BowlerNight {
    pub first: Score,
    scores: Vec<Score>,
}

/// In the order of the lineup, pacers last.
pub fn bowler_nights(side: &SideResult) -> Vec<BowlerNight> {
    let night = |scores: Vec<Score>| Some(BowlerNight { first: scores.first()?.clone(), scores });
    side.lines_by_bowler().into_iter().filter_map(night).collect()
}

impl BowlerNight {
    pub fn bowler(&self) -> Option<BowlerId> {
        self.first.bowler
    }

    pub fn counts_for_nothing(&self) -> bool {
        self.scores.iter().all(|score| score.role == Role::Pacer && !score.in_average)
    }

    pub fn game(&self, number: u8) -> Option<&Score> {
        self.scores.iter().find(|score| score.at.number == number)
    }

    /// A cell for each of the night's `games`.
    pub fn game_cells(&self, games: u8) -> impl Iterator<Item = Cell> {
        (1..=games).map(|number| self.game(number).map(score_cell).unwrap_or_default())
    }

    /// What it adds to the team's pins, absent and vacancy scores included.
    pub fn total(&self) -> Option<Pins> {
        self.scores.iter().filter_map(|score| score.scratch).reduce(|sum, pins| sum + pins)
    }

    /// The games that were really bowled, each as `pins` counts it.
    pub fn series(&self, pins: fn(&Score) -> Option<Pins>) -> Option<Pins> {
        let bowled = self.scores.iter().filter(|score| score.kind == ScoreKind::Bowled);
        bowled.filter_map(pins).reduce(|sum, pins| sum + pins)
    }

    pub fn name(&self, tally: &Tally<'_>) -> Cell {
        let role = match self.first.role {
            Role::Regular => "",
            Role::Substitute => " (sub)",
            Role::Pacer => " (pacer)",
        };
        match self.bowler() {
            Some(bowler) => Cell::bowler(tally.season(), bowler).marked("", role),
            None if self.first.at.spot == Spot::TEAM => "Baker score".into(),
            None => self.is_vacant().then_some("Vacant").into(),
        }
    }

    pub fn is_vacant(&self) -> bool {
        self.bowler().is_none() && self.scores.iter().any(|score| score.kind == ScoreKind::Vacant)
    }
}

fn score_cell(score: &Score) -> Cell {
    let sign = match (score.kind, score.timing) {
        (ScoreKind::Absent(_), _) => Some(Sign::Absent),
        (ScoreKind::Vacant, _) => Some(Sign::Vacant),
        _ if score.part.is_some() => Some(Sign::PartGame),
        _ if !score.in_average && score.role != Role::Pacer && score.bowler.is_some() => Some(Sign::NotInAverage),
        _ if score.is_extra_game() => Some(Sign::InAverageOnly),
        (_, Timing::BowledAhead) => Some(Sign::BowledAhead),
        (_, Timing::MadeUp { .. }) => Some(Sign::MadeUp),
        (_, Timing::OnTheNight | Timing::Postponed) => None,
    };
    Cell::from(score.scratch).signed(sign)
}

/// The average that a handicap comes from, with a sign unless it is the bowler's own for the season.
pub fn average_cell(average: Option<NightAverage>) -> Cell {
    let sign = average.and_then(|average| match average.source {
        Source::Entering { .. } | Source::SubstituteHeld { .. } => Some(Sign::BookAverage),
        Source::Fixed(_) | Source::Assigned { .. } => Some(Sign::SetAverage),
        Source::Floor { .. } => Some(Sign::HeldAverage),
        Source::Established(_) | Source::FewGames(_) | Source::OwnGames { .. } => None,
    });
    Cell::from(average.map(|average| average.value)).signed(sign)
}
