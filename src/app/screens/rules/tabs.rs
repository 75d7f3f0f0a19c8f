//! Which rules stand on which tab of the Rules screen, and under which heading.

use crate::league::rules::Rule;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Tab {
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

pub struct Section {
    pub title: &'static str,
    pub rules: &'static [Rule],
    pub remark: Option<&'static str>,
}

impl Tab {
    pub fn sections(self) -> &'static [Section] {
        match self {
            Self::Handicap => &[
                Section { title: "The night", rules: &[Rule::Night], remark: None },
                Section {
                    title: "Handicap",
                    rules: &[Rule::HandicapMethod, Rule::Handicap, Rule::HandicapLimit, Rule::NegativeHandicap],
                    remark: None,
                },
                Section {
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
                Section {
                    title: "Absent",
                    rules: &[Rule::AbsentScore, Rule::AbsentByClass, Rule::AbsentHandicap],
                    remark: Some(
                        "An excused absence (E on Enter scores) counts at the full average. Part of a game gets a tenth of the absent score for each frame missed.",
                    ),
                },
                Section {
                    title: "Vacant",
                    rules: &[Rule::VacancyScore, Rule::VacancyAverage, Rule::VacancyByClass],
                    remark: None,
                },
                Section {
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
                Section { title: "Team against team", rules: &[Rule::TeamPoints, Rule::PinPoints], remark: None },
                Section {
                    title: "Bowler against bowler",
                    rules: &[Rule::BowlerPoints, Rule::EmptySpots, Rule::AbsentBeatsVacancy],
                    remark: None,
                },
                Section {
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
                Section {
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
                Section {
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
                Section { title: "Special nights", rules: &[Rule::SpecialNights], remark: None },
            ],
            Self::Highs => &[
                Section {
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
                Section {
                    title: "Most improved",
                    rules: &[
                        Rule::ImprovedGames,
                        Rule::ImprovedFrom,
                        Rule::NewcomerImprovedFrom,
                        Rule::ImprovedByFraction,
                    ],
                    remark: None,
                },
                Section { title: "The league's own awards", rules: &[Rule::Awards], remark: None },
            ],
            Self::Fees => &[
                Section {
                    title: "Weekly fee",
                    rules: &[Rule::KeepsMoney, Rule::Currency, Rule::WeeklyFee, Rule::PrepaidWeeks],
                    remark: None,
                },
                Section {
                    title: "Who pays",
                    rules: &[Rule::AbsentPayer, Rule::SubstitutedPayer, Rule::VacantPayer],
                    remark: None,
                },
                Section { title: "Other rates", rules: &[Rule::Rates], remark: None },
                Section { title: "One-off fees", rules: &[Rule::OneOffFees], remark: None },
            ],
            Self::Prizes => &[Section {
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
    let sections = Tab::VARIANTS.iter().flat_map(|tab| tab.sections());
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
