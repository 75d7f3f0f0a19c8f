//! The facts behind a sheet, in words, so that a later one can say why a figure changed.

use super::super::Tally;
use super::{Facts, Snapshot, old_rules};
use crate::league::{Forfeit, Outcome, Rules, Timing, Week, words};
use std::collections::{BTreeMap, BTreeSet};

impl Snapshot {
    /// With the facts too, so that a later sheet can say why a figure changed.
    pub fn with_facts(tally: &Tally<'_>, week: Week) -> Self {
        let season = tally.season();
        let mut facts = Facts::new();
        let mut make_ups = BTreeMap::new();
        let mut note = |key: String, label: String, value: String| {
            let (_, values) = facts.entry(key).or_insert((label, String::new()));
            *values = format!("{values} {value}").trim().to_owned();
        };
        for night in season.nights().into_iter().filter(|night| night.week <= week) {
            for game in season.games_in(night.id).filter(|game| game.outcome.is_in()) {
                let (id, who) = game.bowler.map_or((game.at.team.0, season.team_name(game.at.team)), |bowler| {
                    (bowler.0, season.bowler_name(bowler))
                });
                let cell = game.outcome.pins().map_or_else(|| Outcome::to_cell(&game.outcome), |pins| pins.to_string());
                let key = format!("games {id} {}", night.id);
                if season.timing_of(game).made_up_after().is_some() {
                    let by = if game.timing == Timing::OnTheNight { season.team_name(game.at.team) } else { who };
                    make_ups.insert(key.clone(), format!("{by} made up {}", night.label()));
                }
                note(
                    key,
                    format!("{who}, {}", night.label()),
                    if game.in_average { cell } else { format!("({cell})") },
                );
            }
            for side in season.sides_of(night.id) {
                let label = |what: &str| format!("{}, {}, {what}", season.team_name(side.team), night.label());
                note(format!("lane {} {}", side.team, night.id), label("lane"), words::or_blank(side.lane));
                if side.forfeit != Forfeit::NONE {
                    let games = words::list((1..=season.rules().games).filter(|game| side.forfeit.covers(*game)));
                    note(format!("forfeit {} {}", side.team, night.id), label("games forfeited"), games);
                }
            }
        }
        for member in season.members.values().filter(|member| season.place_of(member.bowler, week).is_some()) {
            let label = |what: &str| format!("{}, {what}", season.bowler_name(member.bowler));
            if let Some(average) = member.entering_average {
                note(format!("entering {}", member.bowler), label("entering average"), average.to_string());
            }
            if member.carried_games > 0 {
                note(
                    format!("carried {}", member.bowler),
                    label("carried pins"),
                    format!("{} in {}", member.carried_pins, member.carried_games),
                );
            }
        }
        for fixed in season.fixed_averages.values().filter(|fixed| fixed.week <= week.next()) {
            let label = format!("{}, week {}, fixed average", season.bowler_name(fixed.bowler), fixed.week);
            note(format!("fixed {} {}", fixed.bowler, fixed.week), label, fixed.average.to_string());
        }
        for it in season.adjustments.values().filter(|adjustment| adjustment.week <= week) {
            note(
                format!("adjusted {}", it.id),
                format!("{}, week {}, points adjusted", season.team_name(it.team), it.week),
                format!("{} ({})", it.won, it.reason),
            );
        }
        for it in season.bowler_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{}, totals through week {}", season.bowler_name(it.bowler), it.week);
            note(format!("totals {} {}", it.bowler, it.week), label, format!("{} in {}", it.pins, it.games));
        }
        for it in season.team_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{}, totals through week {}", season.team_name(it.team), it.week);
            note(format!("totals {} {}", it.team, it.week), label, format!("{} won and {} lost", it.won, it.lost));
        }
        Self { facts, make_ups, rules: Some(season.rules().to_toml()), ..Self::of_the_sheet(tally, week) }
    }

    fn rules(&self) -> Option<Rules> {
        self.rules.as_ref().map_or_else(|| old_rules::read(&self.facts), |text| text.parse().ok())
    }

    /// A line for each fact that differs.
    pub fn causes(&self, now: &Self) -> Vec<String> {
        let rules = self.rules().zip(now.rules()).map(|(was, is)| was.changes_to(&is)).unwrap_or_default();
        let rules = rules.iter().filter(|change| change.rule.moves_figures()).map(ToString::to_string);
        let keys: BTreeSet<&String> = self.facts.keys().chain(now.facts.keys()).collect();
        let cause = |key: &String| match (self.facts.get(key), now.facts.get(key)) {
            (Some((_, was)), Some((label, is))) => (was != is).then(|| format!("{label}: {was} is now {is}")),
            (None, Some((label, is))) => {
                Some(now.make_ups.get(key).cloned().unwrap_or_else(|| format!("{label}: {is} was added")))
            }
            (was, None) => was.map(|(label, was)| format!("{label}: {was} was removed")),
        };
        let facts = keys.into_iter().filter(|key| !key.starts_with(old_rules::PREFIX)).filter_map(cause);
        // All of a team's make-up scores give the same line.
        let mut said = BTreeSet::new();
        rules.chain(facts).filter(|line| said.insert(line.clone())).collect()
    }
}
