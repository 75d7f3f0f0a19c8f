//! What a correction moved: the figures then against the figures now, and the facts that differ.

mod facts;
mod old_rules;
#[cfg(test)]
mod tests;

use super::Tally;
use crate::league::{BowlerId, Cents, Pins, Points, PotId, Season, TeamId, Week, words};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The figures that a sheet shows through one week. An issued sheet keeps this as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Snapshot {
    teams: BTreeMap<TeamId, TeamFigures>,
    bowlers: BTreeMap<BowlerId, BowlerFigures>,
    facts: Facts,
    /// As a rules file.
    rules: Option<String>,
    /// What to say of each of `facts` that is a make-up, if it is new.
    #[serde(skip)]
    make_ups: BTreeMap<String, String>,
    /// What each settled side pot owes each bowler. It is no part of a sheet.
    #[serde(skip)]
    pots: BTreeMap<(PotId, Week), BTreeMap<BowlerId, Cents>>,
}

/// The label and value of each fact behind the figures, under a key made of ids, so that a new name is no correction.
type Facts = BTreeMap<String, (String, String)>;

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
    /// For showing what a change moved: a sheet's figures, and the side pots' winnings.
    pub fn of(tally: &Tally<'_>, week: Week) -> Self {
        let settled = tally.pots(Week::FIRST..=week).into_iter().filter(|result| result.is_settled());
        let pots = settled.map(|result| ((result.night.pot, result.night.week), result.due_to_bowlers())).collect();
        Self { pots, ..Self::of_the_sheet(tally, week) }
    }

    fn of_the_sheet(tally: &Tally<'_>, week: Week) -> Self {
        let part = tally.standings(week);
        let team = |line: &super::standings::Standing| {
            let place = part.line(line.team).map_or(0, |line| line.place);
            (line.team, TeamFigures { place, won: line.record.won.thousandths(), total_pins: line.total_pins })
        };
        let bowlers = tally
            .bowler_lines(week)
            .into_iter()
            .map(|line| (line.bowler, BowlerFigures { average: line.average.value, handicap: line.handicap }));
        Self {
            teams: tally.overall_standings(week).lines.iter().map(team).collect(),
            bowlers: bowlers.collect(),
            ..Self::default()
        }
    }

    /// A line for each team or bowler whose figures differ: side pots and points first, then places, averages and pins.
    pub fn moved_to(&self, now: &Self, season: &Season) -> Vec<String> {
        let points = |thousandths: i64| Points::from_thousandths(thousandths).to_string();
        // A sheet shows one part of the season, so a figure for all of it must say so.
        let [points_won, pins] =
            if season.rules().season.parts.len() > 1 { ["season points", "season pins"] } else { ["points", "pins"] };
        let mut lines: Vec<(u8, String)> = Vec::new();
        let mut compare = |name: &str, figures: Vec<(u8, &str, String, String)>| {
            let changed: Vec<_> = figures.into_iter().filter(|(_, _, was, is)| was != is).collect();
            let said: Vec<String> = changed.iter().map(|(_, what, was, is)| format!("{what} {was} → {is}")).collect();
            lines.extend(changed.first().map(|(rank, ..)| (*rank, format!("{name}: {}", said.join(", ")))));
        };
        for (team, was, is) in self.teams.iter().filter_map(|(team, was)| Some((team, was, now.teams.get(team)?))) {
            let figures = vec![
                (0, points_won, points(was.won), points(is.won)),
                (2, "place", words::ordinal(was.place), words::ordinal(is.place)),
                (3, pins, was.total_pins.to_string(), is.total_pins.to_string()),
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
        self.winnings_moved_to(now, season).into_iter().chain(lines.into_iter().map(|(_, line)| line)).collect()
    }

    fn winnings_moved_to(&self, now: &Self, season: &Season) -> Vec<String> {
        let mut lines = Vec::new();
        for ((pot, week), was, is) in
            self.pots.iter().filter_map(|(night, was)| Some((night, was, now.pots.get(night)?)))
        {
            for bowler in was.keys().chain(is.keys()).collect::<BTreeSet<_>>() {
                let [was, is] = [was, is].map(|due| season.money(due.get(bowler).copied().unwrap_or_default()));
                let (pot, bowler) = (season.pot_name(*pot), season.bowler_name(*bowler));
                lines.extend((was != is).then(|| format!("{pot}, week {week}: {bowler} {was} → {is}")));
            }
        }
        lines
    }
}

#[derive(Deserialize)]
struct FiguresAlone {
    teams: BTreeMap<TeamId, TeamFigures>,
    bowlers: BTreeMap<BowlerId, BowlerFigures>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Corrections {
    pub since_week: Week,
    pub causes: Vec<String>,
    pub moved: Vec<String>,
}

impl Tally<'_> {
    /// What has changed since the last sheet was issued: this week's own, or else the one before.
    pub fn corrections(&self, week: Week) -> Option<Corrections> {
        let season = self.season();
        let issued =
            season.issued.get(&week).into_iter().chain(season.issued.range(..week).next_back().map(|(_, sheet)| sheet));
        issued.into_iter().find_map(|sheet| {
            // The facts are many, and are needed only to say why a figure moved.
            let FiguresAlone { teams, bowlers } = serde_json::from_str(&sheet.figures).ok()?;
            let moved = Snapshot { teams, bowlers, ..Snapshot::default() }
                .moved_to(&Snapshot::of_the_sheet(self, sheet.week), season);
            let was: Snapshot = serde_json::from_str(Some(&sheet.figures).filter(|_| !moved.is_empty())?).ok()?;
            Some(Corrections {
                since_week: sheet.week,
                causes: was.causes(&Snapshot::with_facts(self, sheet.week)),
                moved,
            })
        })
    }
}
