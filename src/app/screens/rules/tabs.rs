//! Which rules stand on which tab of the Rules screen, and under which heading.

use crate::league::rules::Rule;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum RulesTab {
    #[default]
    Handicap,
    Absences,
    Points,
    Season,
    Highs,
    Fees,
    Prizes,
    #[strum(to_string = "Side pots")]
    Pots,
}

pub struct RuleSection {
    pub title: &'static str,
    pub rules: &'static [Rule],
    pub remark: Option<&'static str>,
}

impl RulesTab {
    pub fn sections(self) -> &'static [RuleSection] {
        match self {
            Self::Handicap => &[
                RuleSection { title: "The night", rules: &[Rule::Night], remark: None },
                RuleSection {
                    title: "Handicap",
                    rules: &[Rule::HandicapMethod, Rule::Handicap, Rule::HandicapLimit, Rule::NegativeHandicap],
                    remark: None,
                },
                RuleSection {
                    title: "Averages",
                    rules: &[
                        Rule::EnteringAverage,
                        Rule::AssignedAverage,
                        Rule::AssignedByClass,
                        Rule::SubstitutesAverage,
                        Rule::RollingAverage,
                        Rule::AverageDrop,
                        Rule::AverageCarried,
                    ],
                    remark: None,
                },
            ],
            Self::Absences => &[
                RuleSection {
                    title: "Absent",
                    rules: &[Rule::AbsentScore, Rule::AbsentByClass, Rule::AbsentHandicap],
                    remark: Some(
                        "An excused absence (E on Enter scores) counts at the full average. Part of a game gets a tenth of the absent score for each frame missed.",
                    ),
                },
                RuleSection {
                    title: "Vacant",
                    rules: &[Rule::VacancyScore, Rule::VacancyAverage, Rule::VacancyByClass],
                    remark: None,
                },
                RuleSection {
                    title: "A legal lineup",
                    rules: &[
                        Rule::FewestPresent,
                        Rule::MostSubstitutes,
                        Rule::SubstitutesInPositionRounds,
                        Rule::AverageCap,
                    ],
                    remark: Some("A breach is flagged on Enter scores, never blocked."),
                },
            ],
            Self::Points => &[
                RuleSection { title: "Team against team", rules: &[Rule::TeamPoints, Rule::PinPoints], remark: None },
                RuleSection {
                    title: "Bowler against bowler",
                    rules: &[Rule::BowlerPoints, Rule::EmptySpots, Rule::AbsentBeatsVacancy],
                    remark: None,
                },
                RuleSection {
                    title: "With no opponent",
                    rules: &[
                        Rule::Bye,
                        Rule::OpponentForfeits,
                        Rule::UnopposedTarget,
                        Rule::UnopposedTeamTarget,
                        Rule::UnearnedAsLost,
                    ],
                    remark: None,
                },
            ],
            Self::Season => &[
                RuleSection {
                    title: "Weeks",
                    rules: &[
                        Rule::Weeks,
                        Rule::Calendar,
                        Rule::Parts,
                        Rule::PinsRunOn,
                        Rule::PositionRounds,
                        Rule::FunWeeks,
                        Rule::Opponents,
                    ],
                    remark: None,
                },
                RuleSection {
                    title: "Standings and the title",
                    rules: &[
                        Rule::RankBy,
                        Rule::TieBreaks,
                        Rule::Title,
                        Rule::Playoffs,
                        Rule::PlayoffFormat,
                        Rule::PlayoffGames,
                        Rule::OtherPlaces,
                    ],
                    remark: None,
                },
                RuleSection { title: "Special nights", rules: &[Rule::SpecialNights], remark: None },
            ],
            Self::Highs => &[
                RuleSection {
                    title: "High scores",
                    rules: &[
                        Rule::Classes,
                        Rule::HighsListed,
                        Rule::OnePrizeEach,
                        Rule::HighsForSubstitutes,
                        Rule::HighsBowledAhead,
                        Rule::HighsInRollOffs,
                        Rule::AverageByFraction,
                    ],
                    remark: None,
                },
                RuleSection {
                    title: "Most improved",
                    rules: &[
                        Rule::ImprovedGames,
                        Rule::ImprovedFrom,
                        Rule::NewcomerImprovedFrom,
                        Rule::ImprovedByFraction,
                    ],
                    remark: None,
                },
                RuleSection { title: "The league's own awards", rules: &[Rule::Awards], remark: None },
            ],
            Self::Fees => &[
                RuleSection {
                    title: "Weekly fee",
                    rules: &[Rule::KeepsMoney, Rule::Currency, Rule::WeeklyFee, Rule::PrepaidWeeks],
                    remark: None,
                },
                RuleSection {
                    title: "Who pays",
                    rules: &[Rule::AbsentPayer, Rule::SubstitutedPayer, Rule::VacantPayer],
                    remark: None,
                },
                RuleSection { title: "Other rates", rules: &[Rule::Rates], remark: None },
                RuleSection { title: "One-off fees", rules: &[Rule::OneOffFees], remark: None },
            ],
            Self::Prizes => &[RuleSection {
                title: "Paying out",
                rules: &[Rule::PrizeRounding, Rule::PrizeSplit, Rule::NetArrears, Rule::Bills],
                remark: Some("The prizes themselves are on the Money screen, under Prize list."),
            }],
            Self::Pots => &[],
        }
    }
}

#[test]
fn every_rule_is_on_one_tab_or_on_the_prize_list() {
    use strum::VariantArray;
    let sections = RulesTab::VARIANTS.iter().flat_map(|tab| tab.sections());
    let mut shown: Vec<Rule> = sections.flat_map(|section| section.rules).copied().collect();
    shown.extend([
        Rule::SeasonPrizes,
        Rule::PartPrizes,
        Rule::PlayoffPrizes,
        Rule::PointPrize,
        Rule::HighPrizes,
        Rule::PrizeVote,
    ]);
    shown.sort();
    assert_eq!(shown, Rule::VARIANTS);
}
