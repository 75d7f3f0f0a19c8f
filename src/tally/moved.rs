//! What a correction moved: the figures then against the figures now, and the facts that differ.

use super::Tally;
use crate::league::{BowlerId, Forfeit, Outcome, Pins, Points, Season, TeamId, Week, words};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The figures that a sheet shows through one week. An issued sheet keeps this as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    teams: BTreeMap<TeamId, TeamFigures>,
    bowlers: BTreeMap<BowlerId, BowlerFigures>,
    /// Each fact behind them under a key made of ids, so that a new name is no correction.
    facts: BTreeMap<String, (String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TeamFigures {
    place: usize,
    /// In thousandths, over the whole season so that a correction in an earlier part shows too.
    won: i64,
    total_pins: Pins,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BowlerFigures {
    average: Option<Pins>,
    handicap: Option<Pins>,
}

impl Snapshot {
    pub fn of(season: &Season, tally: &Tally, week: Week) -> Self {
        let part = tally.standings(season, week);
        let team = |line: &super::standings::Standing| {
            let place = part.line(line.team).map_or(0, |line| line.place);
            (line.team, TeamFigures { place, won: line.record.won.thousandths(), total_pins: line.total_pins })
        };
        let bowlers = tally
            .bowler_lines(season, week)
            .into_iter()
            .map(|line| (line.bowler, BowlerFigures { average: line.average.value, handicap: line.handicap }));
        Self {
            teams: tally.overall_standings(season, week).lines.iter().map(team).collect(),
            bowlers: bowlers.collect(),
            facts: BTreeMap::new(),
        }
    }

    /// With the facts too, so that a later sheet can say why a figure changed.
    pub fn with_facts(season: &Season, tally: &Tally, week: Week) -> Self {
        let mut facts: BTreeMap<String, (String, String)> = BTreeMap::new();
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
                note(
                    format!("games {id} {}", night.id),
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
        let rules = season.rules().to_toml();
        let mut table = "";
        for line in rules.lines().take_while(|line| !line.starts_with("[highs")) {
            match line.split_once(" = ") {
                Some((key, value)) => note(
                    format!("rule {table} {key}"),
                    format!("The rule {table} {}", key.replace('_', " ")).replace("  ", " "),
                    value.replace('"', ""),
                ),
                None => table = line.trim_matches(['[', ']']),
            }
        }
        Self { facts, ..Self::of(season, tally, week) }
    }

    /// A line for each team or bowler whose figures differ: points first, then places, averages and pins.
    pub fn moved_to(&self, now: &Self, season: &Season) -> Vec<String> {
        let points = |thousandths: i64| Points::from_thousandths(thousandths as i32).to_string();
        let mut lines: Vec<(u8, String)> = Vec::new();
        let mut compare = |name: &str, figures: Vec<(u8, &str, String, String)>| {
            let changed: Vec<_> = figures.into_iter().filter(|(_, _, was, is)| was != is).collect();
            let said: Vec<String> = changed.iter().map(|(_, what, was, is)| format!("{what} {was} → {is}")).collect();
            lines.extend(changed.first().map(|(rank, ..)| (*rank, format!("{name}: {}", said.join(", ")))));
        };
        for (team, was, is) in self.teams.iter().filter_map(|(team, was)| Some((team, was, now.teams.get(team)?))) {
            let figures = vec![
                (0, "points", points(was.won), points(is.won)),
                (2, "place", words::ordinal(was.place), words::ordinal(is.place)),
                (3, "pins", was.total_pins.to_string(), is.total_pins.to_string()),
            ];
            compare(season.team_name(*team), figures);
        }
        for (bowler, was, is) in
            self.bowlers.iter().filter_map(|(bowler, was)| Some((bowler, was, now.bowlers.get(bowler)?)))
        {
            compare(
                season.bowler_name(*bowler),
                vec![
                    (1, "average", words::or_none(was.average), words::or_none(is.average)),
                    (1, "handicap", words::or_none(was.handicap), words::or_none(is.handicap)),
                ],
            );
        }
        lines.sort_by_key(|(rank, _)| *rank);
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// A line for each fact that differs.
    pub fn causes(&self, now: &Self) -> Vec<String> {
        let keys: BTreeSet<&String> = self.facts.keys().chain(now.facts.keys()).collect();
        let cause = |key: &String| match (self.facts.get(key), now.facts.get(key)) {
            (Some((_, was)), Some((label, is))) => (was != is).then(|| format!("{label}: {was} is now {is}")),
            (None, Some((label, is))) => Some(format!("{label}: {is} was added")),
            (was, None) => was.map(|(label, was)| format!("{label}: {was} was removed")),
        };
        keys.into_iter().filter_map(cause).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Corrections {
    pub since_week: Week,
    pub causes: Vec<String>,
    pub moved: Vec<String>,
}

impl Tally {
    /// What has changed since the last sheet was issued: this week's own, or else the one before.
    pub fn corrections(&self, season: &Season, week: Week) -> Option<Corrections> {
        let issued =
            season.issued.get(&week).into_iter().chain(season.issued.range(..week).next_back().map(|(_, sheet)| sheet));
        issued.into_iter().find_map(|sheet| {
            let was: Snapshot = serde_json::from_str(&sheet.figures).ok()?;
            let now = Snapshot::with_facts(season, self, sheet.week);
            let moved = was.moved_to(&now, season);
            (!moved.is_empty()).then(|| Corrections { since_week: sheet.week, causes: was.causes(&now), moved })
        })
    }
}
