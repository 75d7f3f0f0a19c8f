//! Common kinds of league, as starting points.

use super::{HandicapMethod, HandicapRule, Opponents, PointsRule, Rules};
use crate::league::{BowlingKind, Points};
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
    pub fn suits(self, kind: BowlingKind) -> bool {
        self != Self::NoTap || kind.is_ten_pin()
    }

    /// Sets the handicap and points, and how ten-pin is scored. The season, fees and the rest stay as they are.
    pub fn apply(self, rules: &mut Rules) {
        if rules.scoring.is_ten_pin() {
            rules.scoring = if self == Self::NoTap { Scoring::NoTap9 } else { Scoring::TenPin }.into();
        }
        rules.handicap = HandicapRule { base: rules.scoring.usual_base(), ..HandicapRule::default() };
        if self == Self::Scratch {
            rules.handicap.method = HandicapMethod::None;
        }
        if self == Self::Singles {
            rules.lineup = 1;
        } else if rules.lineup == 1 {
            rules.lineup = Rules::default().lineup;
        }
        self.apply_points(rules);
    }

    /// With a new opponent each game, a series has no one opponent and is worth nothing.
    pub fn apply_points(self, rules: &mut Rules) {
        let (for_the_team, for_a_bowler) = if self == Self::MatchPoint { (2, 1) } else { (1, 0) };
        let series = i32::from(rules.season.opponents == Opponents::EachNight);
        rules.points = PointsRule {
            game: Points::whole(for_the_team),
            series: Points::whole(for_the_team * series),
            bowler_game: Points::whole(for_a_bowler),
            bowler_series: Points::whole(for_a_bowler * series),
            ..PointsRule::default()
        };
    }
}

impl Rules {
    /// The defaults, with the minimums that keep a few games from winning a prize or setting an average.
    pub fn for_a_new_league() -> Self {
        let mut rules = Self::default();
        rules.average.min_games_to_carry = 12;
        rules.highs.improved_min_games = 21;
        rules.highs.improved_newcomer_games = Some(9);
        rules.highs.improved_by_fraction = true;
        rules
    }

    /// Changes the kind of bowling. A base or vacancy score that was the old kind's usual one follows it.
    pub fn change_kind(&mut self, kind: BowlingKind) {
        if self.handicap.base == self.scoring.usual_base() {
            self.handicap.base = kind.usual_base();
        }
        if self.vacant.score == self.scoring.usual_vacancy() {
            self.vacant.score = kind.usual_vacancy();
        }
        self.scoring = kind;
    }
}
