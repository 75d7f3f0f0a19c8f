//! The working of a roll-off, and of the title.

use super::Explainer;
use crate::league::rules::TitleRule;
use crate::league::{Week, words};
use crate::tally::roll_offs::{RollOff, RollOffNight};

impl Explainer<'_> {
    pub(super) fn roll_off(&self, roll_off: &RollOff) -> Vec<String> {
        let night = |night: &RollOffNight| {
            let results =
                night.results.iter().map(|(team, value)| format!("{} {value}", self.season().team_name(*team)));
            let measure = if night.is_by_pins { "total pins" } else { "points" };
            format!("Roll-off, on {measure}: {}.", results.collect::<Vec<_>>().join(", "))
        };
        roll_off.nights.iter().map(night).collect()
    }

    pub(super) fn title(&self, week: Week) -> Vec<String> {
        let (season, title) = (self.season(), self.tally.title(week));
        let rule = &season.rules().season;
        let contenders = words::list(title.contenders.iter().map(|team| season.team_name(*team)));
        let champion = title.champion.map(|team| season.team_name(team));
        let mut lines = vec![match champion {
            None if title.contenders.is_empty() => "The title is not decided until every match and tie is.".to_owned(),
            None => format!("{contenders} roll off for the title."),
            Some(champion) if title.contenders.len() > 1 => {
                format!("{champion} won the title in a roll-off of {contenders}.")
            }
            Some(champion) if rule.title == TitleRule::RollOff && rule.parts.len() > 1 => {
                format!("{champion} won the title with no roll-off, as no other team in the league won a part.")
            }
            Some(champion) => format!("{champion} won the title on points over the season."),
        }];
        lines.extend(title.roll_offs.iter().flat_map(|roll_off| self.roll_off(roll_off)));
        for line in self.tally.overall_standings(week).lines.iter().filter(|line| !line.unfinished.is_empty()) {
            lines.push(format!(
                "{} has points still open from {}.",
                season.team_name(line.team),
                words::weeks(&line.unfinished)
            ));
        }
        if title.contenders.len() > 1 {
            lines.push("They take the top places, and the other teams follow by points over the season.".to_owned());
        }
        lines
    }
}
