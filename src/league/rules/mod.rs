//! A league's by-laws, as the rules file and the Rules screen state them.

mod check;
mod fees;
mod file;
mod parts;
mod playoffs;
mod presets;
mod prizes;
mod proposals;
mod shares;
mod special_nights;
pub mod wording;

pub use fees::{Fee, FeeRate, Fees, Fund, OneOffFee, Payer};
pub use parts::Part;
pub use playoffs::{OtherPlaces, PlayoffFormat, PlayoffRule};
pub use presets::Preset;
pub use prizes::{Award, High, HighRules, Prize, PrizeList, Split};
pub use proposals::{PrizeFor, PrizeProposal, PrizeRow};
pub use shares::{Less, Share};
pub use special_nights::{NightScoring, SpecialNight};
pub use wording::Rule;

use super::{BowlingKind, Class, Pins, Points, Week};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

/// Declares one table of the rules file: every key is optional, and an unknown one is an error.
macro_rules! rules_table {
    ($(#[$doc:meta])* $name:ident { $($(#[$meta:meta])* $key:ident: $kind:ty = $default:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$meta])* pub $key: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }
    };
}
use rules_table;

rules_table!(Rules {
    scoring: BowlingKind = BowlingKind::default(),
    lineup: u8 = 4,
    games: u8 = 3,
    /// Those offered for a bowler.
    classes: Vec<Class> = Vec::new(),
    average: AverageRule = AverageRule::default(),
    handicap: HandicapRule = HandicapRule::default(),
    absent: AbsentRule = AbsentRule::default(),
    vacant: VacantRule = VacantRule::default(),
    points: PointsRule = PointsRule::default(),
    unopposed: UnopposedRule = UnopposedRule::default(),
    legal_lineup: LegalLineup = LegalLineup::default(),
    season: SeasonRule = SeasonRule::default(),
    playoffs: Option<PlayoffRule> = None,
    special_nights: Vec<SpecialNight> = Vec::new(),
    highs: HighRules = HighRules::default(),
    awards: Vec<Award> = Vec::new(),
    fees: Option<Fees> = None,
    prizes: PrizeList = PrizeList::default(),
});

rules_table!(AverageRule {
    entering_games: u16 = 9,
    /// In place of `entering_games`: the entering average holds through this week.
    entering_weeks: Option<u16> = None,
    /// Stands in for the entering average of a bowler who has none.
    assigned: Option<u16> = None,
    /// In place of `assigned`, for bowlers of these classes.
    assigned_by_class: BTreeMap<Class, u16> = BTreeMap::new(),
    /// A substitute keeps the entering average unless the established one is this much higher.
    substitutes_rise_by: Option<u16> = None,
    /// With fewer games than this, a final average is not next season's entering one.
    min_games_to_carry: u16 = 0,
    rolling_games: Option<u16> = None,
    /// How far the night's average may fall below the entering average.
    max_drop: Option<u16> = None,
});

rules_table!(HandicapRule {
    method: HandicapMethod = HandicapMethod::Individual,
    base: u16 = 220,
    #[serde(default)]
    percent: Option<u16> = Some(90),
    /// In place of `percent`, for a share such as 2/3.
    share: Option<Share> = None,
    negative: bool = false,
    max: Option<u16> = None,
});

rules_table!(AbsentRule {
    #[serde(default)]
    less_pins: Option<u16> = Some(10),
    less_percent: Option<u16> = None,
    /// A fixed absent score, whatever the average.
    score: Option<u16> = None,
    by_class: BTreeMap<Class, u16> = BTreeMap::new(),
    handicap: bool = true,
});

rules_table!(VacantRule {
    score: u16 = 120,
    /// What a vacancy's handicap comes from, if not its score.
    average: Option<u16> = None,
    by_class: BTreeMap<Class, u16> = BTreeMap::new(),
});

rules_table!(PointsRule {
    game: Points = Points::whole(1),
    series: Points = Points::whole(1),
    bowler_game: Points = Points::ZERO,
    bowler_series: Points = Points::ZERO,
    empty_spots: EmptySpots = EmptySpots::GameWinner,
    absent_beats_vacancy: bool = false,
    /// Petersen points: one for every so many pins of the team's series.
    per_pins: Option<u16> = None,
    unearned_as_lost: bool = false,
});

rules_table!(UnopposedRule {
    method: UnopposedMethod = UnopposedMethod::Earn,
    /// When the opponent forfeits, if that differs from a bye.
    forfeit_method: Option<UnopposedMethod> = None,
    #[serde(default)]
    less_pins: Option<u16> = Some(10),
    less_percent: Option<u16> = None,
    /// One allowance a game for the whole team. Bowler points keep each bowler's own.
    team_less_pins: Option<u16> = None,
});

rules_table!(
    /// A breach is flagged, never blocked.
    LegalLineup {
        fewest_present: Option<u8> = None,
        most_substitutes: Option<u8> = None,
        /// The most that a lineup's entering averages may add up to.
        average_cap: Option<u16> = None,
        no_substitutes_in_position_rounds: bool = false,
    }
);

rules_table!(SeasonRule {
    weeks: u16 = 32,
    parts: Vec<u16> = Vec::new(),
    pins: PinsKept = PinsKept::Part,
    rank_by: RankBy = RankBy::Points,
    position_rounds: Vec<Week> = Vec::new(),
    fun_weeks: Vec<Week> = Vec::new(),
    tie_breaks: Vec<TieBreak> = vec![TieBreak::TotalPins],
    every: Cadence = Cadence::Week,
    first_lane: u16 = 1,
    title: TitleRule = TitleRule::RollOff,
    opponents: Opponents = Opponents::EachNight,
    /// The weeks of the special nights that have no points. [`Rules::checked`] fills it in.
    #[serde(skip)]
    special_without_points: Vec<Week> = Vec::new(),
});

/// How long a team's pins add up before they start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum PinsKept {
    Part,
    Season,
}

/// What puts one team above another, before any tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum RankBy {
    Points,
    ShareWon,
}

/// What makes the champion of a season of parts or divisions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum TitleRule {
    RollOff,
    #[serde(alias = "season-points")]
    Points,
}

/// How often a team gets a new opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Opponents {
    EachNight,
    EachGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum HandicapMethod {
    None,
    Individual,
    Team,
    TeamDifference,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum EmptySpots {
    GameWinner,
    Unearned,
    Compete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum UnopposedMethod {
    Earn,
    Award,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum TieBreak {
    #[strum(to_string = "total pins")]
    TotalPins,
    #[strum(to_string = "scratch pins")]
    ScratchPins,
    #[strum(to_string = "head-to-head points")]
    HeadToHead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cadence {
    Week,
    Fortnight,
    Month,
}

impl HandicapRule {
    pub fn share(&self) -> Share {
        self.share.unwrap_or(Share { parts: self.percent.unwrap_or(90), of: 100 })
    }

    pub fn is_used(&self) -> bool {
        self.method != HandicapMethod::None
    }

    /// Why bowlers' own handicaps do not add up to their team's, in a league where they do not.
    pub fn note(&self) -> Option<String> {
        let how = match self.method {
            HandicapMethod::None | HandicapMethod::Individual => return None,
            HandicapMethod::Team => format!("its averages' shortfall from {} a bowler", self.base),
            HandicapMethod::TeamDifference => "the amount by which its averages are below its opponent's".to_owned(),
        };
        Some(format!(
            "In a match a team gets {} of {how}. Bowlers' own handicaps count only for their own points and prizes.",
            self.share()
        ))
    }
}

impl SeasonRule {
    /// False for a fun week, and for a special night without points.
    pub fn has_points(&self, week: Week) -> bool {
        !self.fun_weeks.contains(&week) && !self.special_without_points.contains(&week)
    }
}

impl AverageRule {
    /// What stands in for the entering average of a bowler who has none.
    pub fn assigned_to(&self, class: Option<&Class>) -> Option<Pins> {
        class.and_then(|class| self.assigned_by_class.get(class).copied()).or(self.assigned).map(Pins::from)
    }

    /// Whether a bowler's own average has taken over from the entering one.
    pub fn is_established(&self, games: i32, through: Week) -> bool {
        self.entering_weeks.map_or(games >= self.entering_games.into(), |weeks| through >= Week(weeks))
    }
}

impl VacantRule {
    /// What the handicap of a vacancy with that score is worked from.
    pub fn average_for(&self, score: Pins) -> Pins {
        self.average.map_or(score, Pins::from)
    }
}

impl AbsentRule {
    pub fn less(&self) -> Less {
        Less::of(self.less_pins, self.less_percent)
    }
}

impl UnopposedRule {
    pub fn less(&self) -> Less {
        Less::of(self.less_pins, self.less_percent)
    }
}

impl PointsRule {
    pub fn has_bowler_points(&self) -> bool {
        !(self.bowler_game.is_zero() && self.bowler_series.is_zero())
    }
}

impl Rules {
    /// How many times a night the teams are paired.
    pub fn rounds_a_night(&self) -> u8 {
        if self.season.opponents == Opponents::EachGame { self.games } else { 1 }
    }

    /// Every point that one team can win from another in a night, apart from Petersen points.
    pub fn points_a_match(&self) -> Points {
        let (points, games) = (&self.points, i32::from(self.games));
        points.game * games + points.series + (points.bowler_game * games + points.bowler_series) * self.lineup.into()
    }

    pub fn to_toml(&self) -> String {
        toml::to_string(self).unwrap_or_default()
    }
}
