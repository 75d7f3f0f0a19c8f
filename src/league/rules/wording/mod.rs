//! The one list of a league's rules, and the one place that puts each into words.
//!
//! A rule is a [`Sentence`] with named blanks. The Rules screen draws a control in each blank. The
//! journal, a sheet's corrections and an import's preview read the same sentence as text.

mod as_text;
mod money;
mod night;
mod season;
mod sentence;

pub use sentence::{Count, Listed, Sentence, TextBox};

use super::Rules;
use strum::VariantArray;

/// One key of the rules file, or a few that make one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Rule {
    /// The lineup, the games and the kind of bowling.
    Night,
    HandicapMethod,
    /// The share and the base.
    Handicap,
    HandicapLimit,
    NegativeHandicap,
    EnteringAverage,
    AssignedAverage,
    AssignedByClass,
    SubstitutesAverage,
    RollingAverage,
    AverageDrop,
    AbsentScore,
    AbsentByClass,
    AbsentHandicap,
    VacancyScore,
    VacancyAverage,
    VacancyByClass,
    TeamPoints,
    PinPoints,
    BowlerPoints,
    EmptySpots,
    AbsentBeatsVacancy,
    Bye,
    OpponentForfeits,
    UnopposedTarget,
    UnopposedTeamTarget,
    UnearnedAsLost,
    Weeks,
    Parts,
    PinsRunOn,
    PositionRounds,
    FunWeeks,
    SpecialNights,
    Opponents,
    RankBy,
    TieBreaks,
    Title,
    // From here on, no rule can move a score, an average or a place in the standings.
    Calendar,
    Playoffs,
    PlayoffFormat,
    PlayoffGames,
    OtherPlaces,
    AverageCarried,
    FewestPresent,
    MostSubstitutes,
    SubstitutesInPositionRounds,
    AverageCap,
    Classes,
    HighsListed,
    OnePrizeEach,
    HighsForSubstitutes,
    HighsBowledAhead,
    HighsInRollOffs,
    AverageByFraction,
    ImprovedGames,
    ImprovedFrom,
    NewcomerImprovedFrom,
    ImprovedByFraction,
    Awards,
    KeepsMoney,
    Currency,
    WeeklyFee,
    PrepaidWeeks,
    AbsentPayer,
    SubstitutedPayer,
    VacantPayer,
    Rates,
    OneOffFees,
    SeasonPrizes,
    PartPrizes,
    PlayoffPrizes,
    PointPrize,
    PrizeRounding,
    PrizeSplit,
    NetArrears,
    Bills,
    HighPrizes,
    PrizeVote,
}

impl Rule {
    /// False for a rule that others make pointless, such as the handicap's base in a scratch league.
    pub fn applies_to(self, rules: &Rules) -> bool {
        match self {
            Self::Handicap | Self::HandicapLimit | Self::NegativeHandicap => rules.handicap.is_used(),
            Self::PinsRunOn => rules.season.parts.len() > 1,
            Self::Title => rules.playoffs.is_none(),
            Self::PlayoffFormat | Self::PlayoffGames | Self::OtherPlaces => rules.playoffs.is_some(),
            // While it has amounts it stays in sight, so that they can be cleared.
            Self::PlayoffPrizes => {
                (rules.playoffs.is_some() && rules.fees.is_some()) || !rules.prizes.playoff_places.is_empty()
            }
            _ => self <= Self::KeepsMoney || rules.fees.is_some(),
        }
    }

    /// Whether it can move a score, an average or a place in the standings.
    pub fn moves_figures(self) -> bool {
        self < Self::Calendar
    }

    /// Writes the rule out, and takes back whatever is changed in its blanks.
    pub fn write(self, it: &mut impl Sentence, rules: &mut Rules) {
        match self {
            Self::Night => night::size(it, rules),
            Self::HandicapMethod => night::handicap_method(it, rules),
            Self::Handicap => night::handicap(it, rules),
            Self::HandicapLimit => night::handicap_limit(it, rules),
            Self::NegativeHandicap => night::negative_handicap(it, rules),
            Self::EnteringAverage => night::entering_average(it, rules),
            Self::AssignedAverage => night::assigned_average(it, rules),
            Self::AssignedByClass => night::assigned_by_class(it, rules),
            Self::SubstitutesAverage => night::substitutes_average(it, rules),
            Self::RollingAverage => night::rolling_average(it, rules),
            Self::AverageDrop => night::average_drop(it, rules),
            Self::AverageCarried => night::average_carried(it, rules),
            Self::AbsentScore => night::absent_score(it, rules),
            Self::AbsentByClass => night::absent_by_class(it, rules),
            Self::AbsentHandicap => night::absent_handicap(it, rules),
            Self::VacancyScore => night::vacancy_score(it, rules),
            Self::VacancyAverage => night::vacancy_average(it, rules),
            Self::VacancyByClass => night::vacancy_by_class(it, rules),
            Self::FewestPresent => night::fewest_present(it, rules),
            Self::MostSubstitutes => night::most_substitutes(it, rules),
            Self::SubstitutesInPositionRounds => night::substitutes_in_position_rounds(it, rules),
            Self::AverageCap => night::average_cap(it, rules),
            Self::TeamPoints => night::team_points(it, rules),
            Self::PinPoints => night::pin_points(it, rules),
            Self::BowlerPoints => night::bowler_points(it, rules),
            Self::EmptySpots => night::empty_spots(it, rules),
            Self::AbsentBeatsVacancy => night::absent_beats_vacancy(it, rules),
            Self::Bye => night::bye(it, rules),
            Self::OpponentForfeits => night::opponent_forfeits(it, rules),
            Self::UnopposedTarget => night::unopposed_target(it, rules),
            Self::UnopposedTeamTarget => night::unopposed_team_target(it, rules),
            Self::UnearnedAsLost => night::unearned_as_lost(it, rules),
            Self::Weeks => season::weeks(it, rules),
            Self::Calendar => season::calendar(it, rules),
            Self::Parts => season::parts(it, rules),
            Self::PinsRunOn => season::pins_run_on(it, rules),
            Self::PositionRounds => season::position_rounds(it, rules),
            Self::FunWeeks => season::fun_weeks(it, rules),
            Self::SpecialNights => season::special_nights(it, rules),
            Self::Opponents => season::opponents(it, rules),
            Self::RankBy => season::rank_by(it, rules),
            Self::TieBreaks => season::tie_breaks(it, rules),
            Self::Title => season::title(it, rules),
            Self::Playoffs => season::playoffs(it, rules),
            Self::PlayoffFormat => season::playoff_format(it, rules),
            Self::PlayoffGames => season::playoff_games(it, rules),
            Self::OtherPlaces => season::other_places(it, rules),
            Self::Classes => season::classes(it, rules),
            Self::HighsListed => season::highs_listed(it, rules),
            Self::OnePrizeEach => season::one_prize_each(it, rules),
            Self::HighsForSubstitutes => season::highs_for_substitutes(it, rules),
            Self::HighsBowledAhead => season::highs_bowled_ahead(it, rules),
            Self::HighsInRollOffs => season::highs_in_roll_offs(it, rules),
            Self::AverageByFraction => season::average_by_fraction(it, rules),
            Self::ImprovedGames => season::improved_games(it, rules),
            Self::ImprovedFrom => season::improved_from(it, rules),
            Self::NewcomerImprovedFrom => season::newcomer_improved_from(it, rules),
            Self::ImprovedByFraction => season::improved_by_fraction(it, rules),
            Self::Awards => season::awards(it, rules),
            Self::KeepsMoney => money::keeps_money(it, rules),
            Self::Currency => money::currency(it, rules),
            Self::WeeklyFee => money::weekly_fee(it, rules),
            Self::PrepaidWeeks => money::prepaid_weeks(it, rules),
            Self::AbsentPayer => money::absent_payer(it, rules),
            Self::SubstitutedPayer => money::substituted_payer(it, rules),
            Self::VacantPayer => money::vacant_payer(it, rules),
            Self::Rates => money::rates(it, rules),
            Self::OneOffFees => money::one_off_fees(it, rules),
            Self::SeasonPrizes => money::season_prizes(it, rules),
            Self::PartPrizes => money::part_prizes(it, rules),
            Self::PlayoffPrizes => money::playoff_prizes(it, rules),
            Self::PointPrize => money::point_prize(it, rules),
            Self::PrizeRounding => money::prize_rounding(it, rules),
            Self::PrizeSplit => money::prize_split(it, rules),
            Self::NetArrears => money::net_arrears(it, rules),
            Self::Bills => money::bills(it, rules),
            Self::HighPrizes => money::high_prizes(it, rules),
            Self::PrizeVote => money::prize_vote(it, rules),
        }
    }
}
