//! The facts behind a sheet, in words, so that a later one can say why a figure changed.

use super::super::Tally;
use super::{Facts, Snapshot};
use crate::league::{Forfeit, Outcome, Role, Timing, Week, words};
use std::collections::BTreeMap;

/// The first word of a fact's key. The ids of whom and when it is about follow: `games 42 7`.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum FactKind {
    Games,
    Lane,
    TieBreak,
    Forfeit,
    Entering,
    Carried,
    Fixed,
    Adjusted,
    Totals,
}

impl Snapshot {
    /// With the facts too, so that a later sheet can say why a figure changed.
    pub fn with_facts(tally: &Tally<'_>, week: Week) -> Self {
        let season = tally.season();
        let mut facts = Facts::new();
        let mut make_ups = BTreeMap::new();
        let mut note = |kind: FactKind, ids: String, label: String, value: String| {
            let (_, values) = facts.entry(format!("{kind} {ids}")).or_insert((label, String::new()));
            *values = format!("{values} {value}").trim().to_owned();
        };
        for night in season.nights().into_iter().filter(|night| night.week <= week) {
            for game in season.games_in(night.id).filter(|game| game.outcome.is_in()) {
                let (id, who) = game.bowler.map_or((game.at.team.0, season.team_name(game.at.team)), |bowler| {
                    (bowler.0, season.bowler_name(bowler))
                });
                let cell = game.outcome.pins().map_or_else(|| Outcome::to_cell(&game.outcome), |pins| pins.to_string());
                let ids = format!("{id} {}", night.id);
                if season.timing_of(game).made_up_after().is_some() {
                    let by = if game.timing == Timing::OnTheNight { season.team_name(game.at.team) } else { who };
                    make_ups.insert(format!("{} {ids}", FactKind::Games), format!("{by} made up {}", night.label()));
                }
                note(
                    FactKind::Games,
                    ids,
                    format!("{who}, {}", night.label()),
                    match (game.in_average, game.role) {
                        (true, Role::Pacer) => format!("x{cell}"),
                        (true, _) | (false, Role::Pacer) => cell,
                        (false, _) => format!("({cell})"),
                    },
                );
            }
            for side in season.sides_of(night.id) {
                let label = |what: &str| format!("{}, {}, {what}", season.team_name(side.team), night.label());
                let ids = || format!("{} {}", side.team, night.id);
                note(FactKind::Lane, ids(), label("lane"), words::or_blank(side.lane));
                if side.won_tie_break {
                    note(FactKind::TieBreak, ids(), label("extra frames"), "a win".to_owned());
                }
                if side.forfeit != Forfeit::NONE {
                    let games =
                        words::list((1..=season.terms(night.id).games).filter(|game| side.forfeit.covers(*game)));
                    let games = if side.is_forfeit_afterward { format!("{games} (declared afterward)") } else { games };
                    note(FactKind::Forfeit, ids(), label("games forfeited"), games);
                }
            }
        }
        for member in season.members.values().filter(|member| season.place_of(member.bowler, week).is_some()) {
            let label = |what: &str| format!("{}, {what}", season.bowler_name(member.bowler));
            if let Some(average) = member.entering_average {
                note(FactKind::Entering, member.bowler.to_string(), label("entering average"), average.to_string());
            }
            if member.carried_games > 0 {
                note(
                    FactKind::Carried,
                    member.bowler.to_string(),
                    label("carried pins"),
                    format!("{} in {}", member.carried_pins, member.carried_games),
                );
            }
        }
        for fixed in season.fixed_averages.values().filter(|fixed| fixed.week <= week.next()) {
            let label = format!("{}, week {}, fixed average", season.bowler_name(fixed.bowler), fixed.week);
            note(FactKind::Fixed, format!("{} {}", fixed.bowler, fixed.week), label, fixed.average.to_string());
        }
        for it in season.adjustments.values().filter(|adjustment| adjustment.week <= week) {
            note(
                FactKind::Adjusted,
                it.id.to_string(),
                format!("{}, week {}, points adjusted", season.team_name(it.team), it.week),
                it.won.to_string(),
            );
        }
        for it in season.bowler_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{}, totals through week {}", season.bowler_name(it.bowler), it.week);
            note(FactKind::Totals, format!("{} {}", it.bowler, it.week), label, format!("{} in {}", it.pins, it.games));
        }
        for it in season.team_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{}, totals through week {}", season.team_name(it.team), it.week);
            note(
                FactKind::Totals,
                format!("{} {}", it.team, it.week),
                label,
                format!("{} won and {} lost", it.won, it.lost),
            );
        }
        Self { facts, make_ups, rules: Some(season.rules().to_toml()), ..Self::of_the_sheet(tally, week) }
    }
}
