//! The working of a roll-off, the playoffs and the title.

use super::Explainer;
use crate::league::rules::{OtherPlaces, Part, PlayoffFormat, TitleRule};
use crate::league::{Week, words};
use crate::tally::playoffs::{Playoffs, Seed};
use crate::tally::roll_offs::{RollOff, RollOffNight};

impl Explainer<'_> {
    /// A line for each of its nights, after `name`.
    pub(super) fn roll_off(&self, name: &str, roll_off: &RollOff) -> Vec<String> {
        let season = self.season();
        let night = |night: &RollOffNight| {
            let results = night.results.iter().map(|(team, it)| format!("{} {}", season.team_name(*team), it.value));
            let measure = if night.is_by_pins { "total pins" } else { "points" };
            let extra =
                night.won_in_extra_frames().map(|it| format!(" {} won the extra frames.", season.team_name(it)));
            format!("{name}, on {measure}: {}.{}", results.collect::<Vec<_>>().join(", "), words::or_blank(extra))
        };
        roll_off.nights.iter().map(night).collect()
    }

    fn playoffs(&self, playoffs: &Playoffs) -> Vec<String> {
        let season = self.season();
        let format = match playoffs.format {
            PlayoffFormat::Together => "roll-off",
            PlayoffFormat::Stepladder => "stepladder",
            PlayoffFormat::Bracket => "bracket",
        };
        let field = format!("a {format} of {}", words::count(playoffs.seeds.len(), "team"));
        let mut lines = vec![match playoffs.champion().and_then(|team| Some((team, playoffs.seed_of(team)?))) {
            Some((team, seed)) => {
                format!("{} won the title as the {} seed in {field}.", season.team_name(team), words::ordinal(seed))
            }
            None => format!("The title goes to the winner of {field}."),
        }];
        lines.extend((1..).zip(&playoffs.seeds).map(|(number, seed)| self.seed(number, seed)));
        lines.extend(playoffs.together.iter().flat_map(|roll_off| self.roll_off("Roll-off", roll_off)));
        for round in &playoffs.rounds {
            let roll_offs = round.meetings.iter().flat_map(|meeting| &meeting.roll_off);
            lines.extend(roll_offs.flat_map(|roll_off| self.roll_off(&words::capitalized(&round.name), roll_off)));
        }
        lines.extend(season.rules().playoffs.as_ref().map(|rule| match rule.others {
            OtherPlaces::Playoff => "The playoff teams are placed by how far they went and then by seed, and the other teams by points over the season.".to_owned(),
            OtherPlaces::Points => "After the champion, all teams are placed by points over the season.".to_owned(),
        }));
        lines
    }

    fn seed(&self, number: usize, seed: &Seed) -> String {
        let (season, team) = (self.season(), seed.line.team);
        let division = season.teams.get(&team).and_then(|team| team.division.as_ref());
        let won = words::list(seed.parts_won.iter().map(Part::in_a_sentence));
        let how = match (&seed.parts_won[..], division) {
            ([], _) => String::new(),
            (_, Some(division)) => format!(", and first in {division} over {won}"),
            (_, None) => format!(", and first in {won}"),
        };
        let tie_break = seed.line.tie_breaks.last().map(|(decider, value)| format!(" ({decider} {value})"));
        let level = seed.level_with.map(|other| {
            format!(
                " The tie-breaks leave it level with {}, so the lower team number goes first.",
                season.team_name(other)
            )
        });
        format!(
            "Seed {number}: {}, with {} over the season{}{how}.{}",
            season.team_name(team),
            words::count(seed.line.record.won, "point"),
            words::or_blank(tie_break),
            words::or_blank(level)
        )
    }

    pub(super) fn title(&self, week: Week) -> Vec<String> {
        let (season, title) = (self.season(), self.tally.title(week));
        if let Some(playoffs) = &title.playoffs {
            return self.playoffs(playoffs);
        }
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
        lines.extend(title.roll_offs.iter().flat_map(|roll_off| self.roll_off("Roll-off", roll_off)));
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
