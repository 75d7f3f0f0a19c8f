//! The race for first: who has clinched the part, who is out, and what the rest still need.
//! A claim is made only when it holds however every remaining game goes.

use super::Tally;
use super::scores::ScoreKind;
use super::standings::Standings;
use crate::league::{BowlerId, Points, Season, SessionKind, TeamId, Week};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    pub team: TeamId,
    /// The fewest and the most points the team can end with.
    pub least: Points,
    pub most: Points,
    pub chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Clinched,
    /// This many more points make first place certain, whatever the others do.
    Needs(Points),
    /// Still in it, but only if a rival drops points. It takes at least this many more to draw level.
    NeedsHelp(Points),
    Out,
}

impl Tally<'_> {
    /// In the order of `standings`.
    pub fn race(&self, standings: &Standings) -> Vec<Runner> {
        let season = self.season();
        let ranges = self.ranges(standings);
        let mut runners = Vec::new();
        for division in standings.divisions() {
            for line in division {
                let range = |team: TeamId| ranges.get(&team).copied().unwrap_or_default();
                let (least, most) = range(line.team);
                let rivals = || division.iter().filter(|other| other.team != line.team).map(|other| range(other.team));
                let best_rival = rivals().map(|(_, most)| most).max();
                let chance = match best_rival {
                    _ if standings.winners().any(|winner| winner.team == line.team) && least == most => {
                        Chance::Clinched
                    }
                    _ if standings.winners().any(|winner| winner.division == line.division) && least == most => {
                        Chance::Out
                    }
                    Some(best) if least <= best => {
                        if rivals().any(|(rival_least, _)| rival_least > most) {
                            Chance::Out
                        } else if most > best {
                            Chance::Needs((best - least + smallest_step(season)).min(most - least))
                        } else {
                            Chance::NeedsHelp(
                                rivals().map(|(least, _)| least).fold(line.record.won, Points::max) - line.record.won,
                            )
                        }
                    }
                    _ => Chance::Clinched,
                };
                runners.push(Runner { team: line.team, least, most, chance });
            }
        }
        runners
    }

    fn ranges(&self, standings: &Standings) -> BTreeMap<TeamId, (Points, Points)> {
        let season = self.season();
        let rules = season.rules();
        // Handicap can be twice a perfect game at the very most.
        let most_pins = 900 * i32::from(rules.lineup) * i32::from(rules.games);
        let a_night = rules.points_a_match()
            + Points::whole(rules.points.per_pins.map_or(0, |per| most_pins / i32::from(per.max(1))));
        let mut ranges: BTreeMap<TeamId, (Points, Points)> =
            standings.lines.iter().map(|line| (line.team, (line.record.won, line.record.won))).collect();
        let mut reopen = |team: TeamId, won: Points| {
            if let Some((least, most)) = ranges.get_mut(&team) {
                (*least, *most) = (*least - won, *most - won + a_night);
            }
        };

        // A game still to be made up will move its bowler's average, and so every later result of theirs.
        let mut unsettled: BTreeSet<BowlerId> = BTreeSet::new();
        for night in self.nights_in(Week::FIRST..=standings.through) {
            let mut owing = Vec::new();
            for result in season.matches(night.session).into_iter().map(|pairing| self.result(pairing)) {
                let scores = || result.sides.iter().flat_map(|side| side.scores());
                let may_move = !result.is_done()
                    || scores().any(|score| score.bowler.is_some_and(|bowler| unsettled.contains(&bowler)));
                if may_move && night.counts && standings.part.weeks.contains(&night.week) {
                    for team in result.pairing.teams() {
                        reopen(team, night.side(team).map_or(Points::ZERO, |side| side.record.won));
                    }
                }
                owing.extend(
                    scores()
                        .filter(|score| !result.is_done() && score.kind == ScoreKind::NotIn)
                        .filter_map(|score| score.bowler),
                );
            }
            unsettled.extend(owing.into_iter().filter(|_| night.kind == SessionKind::Regular));
        }
        let to_come = standings
            .through
            .next()
            .through(*standings.part.weeks.end())
            .filter(|week| !rules.season.fun_weeks.contains(week));
        for team in to_come.flat_map(|week| season.teams_in(week)) {
            reopen(team.id, Points::ZERO);
        }
        ranges
    }
}

/// The least by which two teams' points can differ.
fn smallest_step(season: &Season) -> Points {
    let points = &season.rules().points;
    let halves = [points.game, points.series, points.bowler_game, points.bowler_series].map(Points::half);
    let for_pins = points.per_pins.map(|_| Points::whole(1));
    let steps = halves.into_iter().chain(for_pins).chain(season.adjustments.values().map(|adjustment| adjustment.won));
    let common = steps.map(|step| step.thousandths().abs()).fold(0, |mut one, mut other| {
        while other != 0 {
            (one, other) = (other, one % other);
        }
        one
    });
    Points::from_thousandths(common as i32)
}

impl std::fmt::Display for Chance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Clinched => f.write_str("Clinched"),
            Self::Needs(points) => write!(f, "{points} more to be sure"),
            Self::NeedsHelp(Points::ZERO) => f.write_str("Needs a rival to slip"),
            Self::NeedsHelp(points) => write!(f, "At least {points} more, and a rival to slip"),
            Self::Out => f.write_str("Out"),
        }
    }
}
