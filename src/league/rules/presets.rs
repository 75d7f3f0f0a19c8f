//! Common kinds of league, as starting points.

use super::{HandicapMethod, HandicapRule, PointsRule, Rules};
use crate::league::Points;
use crate::scoring::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Preset {
    #[strum(to_string = "Mixed handicap")]
    MixedHandicap,
    Scratch,
    #[strum(to_string = "Match point")]
    MatchPoint,
    #[strum(to_string = "No-tap")]
    NoTap,
    Singles,
}

impl Preset {
    /// Sets the scoring, handicap and points. The season, fees and the rest stay as they are.
    pub fn apply(self, rules: &mut Rules) {
        rules.scoring = Scoring::TenPin.into();
        rules.handicap = HandicapRule::default();
        rules.points = PointsRule::default();
        if rules.lineup == 1 {
            rules.lineup = Rules::default().lineup;
        }
        match self {
            Self::MixedHandicap => {}
            Self::Scratch => rules.handicap.method = HandicapMethod::None,
            Self::MatchPoint => {
                (rules.points.game, rules.points.series) = (Points::whole(2), Points::whole(2));
                (rules.points.bowler_game, rules.points.bowler_series) = (Points::whole(1), Points::whole(1));
            }
            Self::NoTap => (rules.scoring, rules.handicap.base) = (Scoring::NoTap9.into(), 250),
            Self::Singles => rules.lineup = 1,
        }
    }
}
