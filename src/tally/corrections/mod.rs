//! What a correction moved: the figures then against the figures now, and the facts that differ.

mod causes;
mod facts;
mod old_rules;
#[cfg(test)]
mod tests;

use super::Tally;
use crate::league::{Account, BowlerId, Cents, Pins, Points, PotId, Season, TeamId, Week, words};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// With more changes of one kind than this, the sheet sums them up.
const MOST_TOLD_ONE_BY_ONE: usize = 8;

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

    /// A line for each side pot's winner, team and bowler whose figures differ.
    pub fn moved_to(&self, now: &Self, season: &Season) -> Vec<String> {
        let movements = self.movements(now, season);
        self.winnings_moved_to(now, season).into_iter().chain(movements.iter().map(|it| it.line(season))).collect()
    }

    fn movements(&self, now: &Self, season: &Season) -> Vec<Movement> {
        let points = |thousandths: i64| Points::from_thousandths(thousandths).to_string();
        // A sheet shows one part of the season, so a figure for all of it must say so.
        let [points_won, pins] =
            if season.rules().season.parts.len() > 1 { ["season points", "season pins"] } else { ["points", "pins"] };
        let mut movements = Vec::new();
        let mut compare = |who: Account, mut figures: Vec<MovedFigure>| {
            figures.retain(|figure| figure.was != figure.is);
            movements.extend((!figures.is_empty()).then_some(Movement { who, figures }));
        };
        let figure = |rank, what, [was, is]: [String; 2]| MovedFigure { rank, what, was, is };
        for (team, both) in self.teams.iter().filter_map(|(team, was)| Some((team, [was, now.teams.get(team)?]))) {
            let figures = vec![
                figure(FigureRank::Points, points_won, both.map(|it| points(it.won))),
                figure(FigureRank::Place, "place", both.map(|it| words::ordinal(it.place))),
                figure(FigureRank::Pins, pins, both.map(|it| it.total_pins.to_string())),
            ];
            compare(Account::Team(*team), figures);
        }
        for (bowler, both) in self.bowlers.iter().filter_map(|(id, was)| Some((id, [was, now.bowlers.get(id)?]))) {
            let figures = vec![
                figure(FigureRank::Average, "average", both.map(|it| words::or_none(it.average))),
                figure(FigureRank::Average, "handicap", both.map(|it| words::or_none(it.handicap))),
            ];
            compare(Account::Bowler(*bowler), figures);
        }
        movements.sort_by_key(|it| it.figures.first().map(|figure| figure.rank));
        movements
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

/// The figures of one team or bowler that differ.
struct Movement {
    who: Account,
    figures: Vec<MovedFigure>,
}

/// What matters most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum FigureRank {
    Points,
    Average,
    Place,
    Pins,
}

struct MovedFigure {
    rank: FigureRank,
    what: &'static str,
    was: String,
    is: String,
}

impl Movement {
    /// `Ann: average 160 → 161, handicap 54 → 53`
    fn line(&self, season: &Season) -> String {
        let each = self.figures.iter().map(|it| format!("{} {} → {}", it.what, it.was, it.is));
        format!("{}: {}", season.account_name(self.who), each.collect::<Vec<_>>().join(", "))
    }

    /// `Ann's average went from 160 to 161 and handicap from 54 to 53.`
    fn sentence(&self, season: &Season) -> String {
        let each = self.figures.iter().enumerate().map(|(nth, MovedFigure { what, was, is, .. })| {
            format!("{what}{} from {was} to {is}", if nth == 0 { " went" } else { "" })
        });
        format!("{} {}.", possessive(season.account_name(self.who)), words::list(each))
    }
}

/// What moved, as a paragraph for the sheet: the teams, then the bowlers.
fn paragraph(movements: &[Movement], through: Week, season: &Season) -> String {
    let (bowlers, teams): (Vec<_>, Vec<_>) = movements.iter().partition(|it| it.who.bowler().is_some());
    let told = |(movements, whose): (Vec<&Movement>, &str)| match movements.len() {
        ..=MOST_TOLD_ONE_BY_ONE => movements.iter().map(|it| it.sentence(season)).collect(),
        many => vec![format!("{many} {whose}' figures changed, and this sheet has the new ones.")],
    };
    let when = if through < Week::FIRST { "Before week 1".to_owned() } else { format!("Through week {through}") };
    format!("{when}, {}", [(teams, "teams"), (bowlers, "bowlers")].map(told).concat().join(" "))
}

/// `Ann's`, `Pin Pals'`
fn possessive(name: &str) -> String {
    format!("{name}'{}", if name.ends_with('s') { "" } else { "s" })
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
    /// Both, as the sheet tells them to the bowlers.
    #[serde(skip)]
    pub paragraphs: Vec<String>,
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
            let movements = Snapshot { teams, bowlers, ..Snapshot::default() }
                .movements(&Snapshot::of_the_sheet(self, sheet.week), season);
            if movements.is_empty() {
                return None;
            }
            let was: Snapshot = serde_json::from_str(&sheet.figures).ok()?;
            let causes = was.causes(&Snapshot::with_facts(self, sheet.week), season);
            let paragraphs = [causes::paragraph(&causes), paragraph(&movements, sheet.week, season)];
            Some(Corrections {
                since_week: sheet.week,
                causes: causes.into_iter().map(|cause| cause.line).collect(),
                moved: movements.iter().map(|it| it.line(season)).collect(),
                paragraphs: paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect(),
            })
        })
    }
}
