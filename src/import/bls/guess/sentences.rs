//! Each guessed rule as a sentence.

use super::Subject;
use crate::league::rules::{HandicapMethod, UnopposedMethod};
use crate::league::{Rules, words};

impl Subject {
    pub fn sentence(self, rules: &Rules) -> String {
        match self {
            Self::Night => format!(
                "Each team puts up {} for {}.",
                words::count(rules.lineup, "bowler"),
                words::count(rules.games, "game")
            ),
            Self::Weeks => format!("The season is {}.", words::count(rules.season.weeks, "week")),
            Self::Parts if rules.season.parts.len() < 2 => "The season is all one part.".to_owned(),
            Self::Parts => format!("The season's parts are {} weeks.", words::list(&rules.season.parts)),
            Self::Handicap => handicap(rules),
            Self::BookAverage => match rules.average.entering_weeks {
                Some(weeks) => format!("A book average holds for {}.", words::count(weeks, "week")),
                None => format!("A book average holds for {}.", words::count(rules.average.entering_games, "game")),
            },
            Self::Points => points(rules),
            Self::Absent => {
                let score = match rules.absent.score {
                    Some(score) => score.to_string(),
                    None => format!("their average less {}", rules.absent.less()),
                };
                let handicap = if rules.absent.handicap { "" } else { ", with no handicap" };
                format!("An absent bowler scores {score}{handicap}.")
            }
            Self::Vacancy => {
                let handicap =
                    rules.vacant.average.map(|average| format!(", with the handicap of a {average} average"));
                format!("A vacancy scores {}{}.", rules.vacant.score, words::or_blank(handicap))
            }
            Self::Unopposed => unopposed(rules),
        }
    }
}

fn handicap(rules: &Rules) -> String {
    let rule = &rules.handicap;
    let (share, base) = (rule.share(), rule.base);
    let most = words::or_blank(rule.max.map(|max| format!(", and at most {max}")));
    let negative = if rule.negative { ", and can be negative" } else { "" };
    match rule.method {
        HandicapMethod::None => "There is no handicap.".to_owned(),
        HandicapMethod::Individual => format!("Handicap is {share} of {base}{most}{negative}."),
        HandicapMethod::Team => format!("A team's handicap is {share} of {base} a bowler{negative}."),
        HandicapMethod::TeamDifference => format!("A team's handicap is {share} of the difference from its opponent."),
    }
}

fn points(rules: &Rules) -> String {
    let rule = &rules.points;
    let team = format!("A team wins {} a game and {} for the series", words::count(rule.game, "point"), rule.series);
    if rule.has_bowler_points() {
        format!("{team}; a bowler wins {} a game and {} for the series.", rule.bowler_game, rule.bowler_series)
    } else {
        format!("{team}.")
    }
}

fn unopposed(rules: &Rules) -> String {
    let rule = &rules.unopposed;
    let outcome = match (rule.method, rule.team_less_pins) {
        (UnopposedMethod::Award, _) => "is given the points".to_owned(),
        (UnopposedMethod::None, _) => "has no points to win".to_owned(),
        (UnopposedMethod::Earn, Some(pins)) => format!("must bowl its team average less {}", words::count(pins, "pin")),
        (UnopposedMethod::Earn, None) => format!("must bowl its averages less {} a bowler", rule.less()),
    };
    format!("A team with no opponent {outcome}.")
}
