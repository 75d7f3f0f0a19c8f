//! Standings: teams ranked by points won, then by the league's tie-breaks.

use super::points::Record;
use super::{Tally, shared_places};
use crate::league::rules::{Part, TieBreak};
use crate::league::{Name, Pins, Points, SessionKind, TeamId, Week};
use std::cmp::Reverse;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub part: Part,
    pub through: Week,
    /// Division by division, each in order.
    pub lines: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub team: TeamId,
    pub division: Option<Name>,
    /// Within the division.
    pub place: usize,
    pub record: Record,
    pub scratch_pins: Pins,
    pub total_pins: Pins,
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    /// What was compared after points, in order, while the team was still level with another.
    pub tie_breaks: Vec<(Decider, Points)>,
    pub needs_roll_off: bool,
    /// Weeks whose points are not all decided.
    pub unfinished: Vec<Week>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    RollOff,
    Rule(TieBreak),
}

impl Standings {
    pub fn line(&self, team: TeamId) -> Option<&Standing> {
        self.lines.iter().find(|line| line.team == team)
    }

    pub fn divisions(&self) -> impl Iterator<Item = &[Standing]> {
        self.lines.chunk_by(|one, next| one.division == next.division)
    }

    pub fn is_final(&self) -> bool {
        self.through >= *self.part.weeks.end() && self.lines.iter().all(|line| line.unfinished.is_empty())
    }

    /// Each division's winner, once the part is over and no roll-off is owed.
    pub fn winners(&self) -> impl Iterator<Item = &Standing> {
        self.lines.iter().filter(|line| self.is_final() && line.place == 1 && !line.needs_roll_off)
    }
}

impl Tally<'_> {
    /// For the part of the season that holds `week`.
    pub fn standings(&self, week: Week) -> Standings {
        let season = self.season();
        self.standings_of(season.rules().season.part_of(week), week)
    }

    /// Over the whole season, as if it had no parts.
    pub fn overall_standings(&self, week: Week) -> Standings {
        let season = self.season();
        self.standings_of(Part { weeks: Week::FIRST..=season.last_week(), name: None }, week)
    }

    /// The order in which a position round pairs the teams: the standings before it.
    pub fn position_order(&self, week: Week) -> Vec<TeamId> {
        let season = self.season();
        let standings = self.standings(week.previous());
        let mut teams: Vec<TeamId> = season.teams_in(week).map(|team| team.id).collect();
        teams.sort_by_key(|team| standings.lines.iter().position(|line| line.team == *team).unwrap_or(usize::MAX));
        teams
    }

    fn standings_of(&self, part: Part, through: Week) -> Standings {
        let season = self.season();
        let weeks = *part.weeks.start()..=through;
        let takes_part = |team: &&crate::league::Team| {
            team.first_week <= through.max(*part.weeks.start())
                && team.last_week.is_none_or(|last| last >= *part.weeks.start())
        };
        let mut lines: BTreeMap<TeamId, Standing> =
            season.teams.values().filter(takes_part).map(|team| (team.id, Standing::new(team))).collect();
        let latest = season.latest_week();
        for night in self.nights_in(weeks.clone()).filter(|night| night.counts) {
            let results: BTreeMap<TeamId, _> = night.sides().map(|result| (result.team, result)).collect();
            for side in season.sides_of(night.session) {
                let (Some(line), result) = (lines.get_mut(&side.team), results.get(&side.team)) else { continue };
                if result.map_or(night.week <= latest, |result| !result.open_points().is_zero()) {
                    line.unfinished.push(night.week);
                }
                let Some(result) = result else { continue };
                line.record.add(result.record);
                line.scratch_pins += result.scratch_pins();
                line.total_pins += result.total_pins();
                line.high_game = line.high_game.max(result.games.iter().filter_map(|game| game.total()).max());
                line.high_series = line.high_series.max(result.games.iter().map(|game| game.total()).sum());
            }
        }
        for adjustment in season.adjustments.values().filter(|adjustment| weeks.contains(&adjustment.week)) {
            if let Some(line) = lines.get_mut(&adjustment.team) {
                line.record.add(Record { won: adjustment.won, lost: adjustment.lost, unearned: Points::ZERO });
                line.scratch_pins += adjustment.scratch_pins;
                line.total_pins += adjustment.total_pins;
            }
        }

        let mut standings = Standings { part, through, lines: lines.into_values().collect() };
        standings.lines.sort_by_cached_key(|line| {
            (line.division.is_none(), line.division.as_ref().map(Name::sort_key), Reverse(line.record.won))
        });
        let (is_final, part) = (standings.is_final() && latest >= *standings.part.weeks.end(), standings.part.clone());
        for division in standings.lines.chunk_by_mut(|one, next| one.division == next.division) {
            let mut is_first = true;
            for level in division.chunk_by_mut(|one, next| one.record.won == next.record.won) {
                let owes_roll_off = std::mem::take(&mut is_first) && is_final && level.len() > 1;
                let roll_off = owes_roll_off.then_some(Decider::RollOff);
                let deciders: Vec<Decider> = roll_off
                    .into_iter()
                    .chain(season.rules().season.tie_breaks.iter().copied().map(Decider::Rule))
                    .collect();
                self.break_ties(level, &deciders, &part, through);
                let roll_off_points = |index: usize| level.get(index).and_then(|line| line.tie_breaks.first().copied());
                if owes_roll_off && roll_off_points(0) == roll_off_points(1) {
                    for line in level.iter_mut() {
                        line.needs_roll_off = true;
                    }
                }
            }
            let places = shared_places(division, |one, next| {
                one.record.won == next.record.won && one.tie_breaks == next.tie_breaks
            });
            for (line, place) in division.iter_mut().zip(places) {
                line.place = place;
            }
        }
        standings
    }

    fn break_ties(&self, level: &mut [Standing], deciders: &[Decider], part: &Part, through: Week) {
        let Some((decider, later)) = deciders.split_first().filter(|_| level.len() > 1) else { return };
        let tied: Vec<TeamId> = level.iter().map(|line| line.team).collect();
        let among_the_tied = |team: TeamId, is_counted: &dyn Fn(&super::Night) -> bool| -> Points {
            let sides = self
                .nights_in(*part.weeks.start()..=through)
                .filter(|night| is_counted(night))
                .filter_map(|night| night.side(team));
            sides
                .filter(|side| side.opponent.is_some_and(|opponent| tied.contains(&opponent)))
                .map(|side| side.record.won)
                .sum()
        };
        for line in level.iter_mut() {
            let value = match decider {
                Decider::RollOff => among_the_tied(line.team, &|night| {
                    night.kind == SessionKind::RollOff
                        && night.week == *part.weeks.end()
                        && night.matches.iter().all(|result| result.is_done())
                }),
                Decider::Rule(TieBreak::HeadToHead) => among_the_tied(line.team, &|night| night.counts),
                Decider::Rule(TieBreak::TotalPins) => Points::whole(line.total_pins),
                Decider::Rule(TieBreak::ScratchPins) => Points::whole(line.scratch_pins),
            };
            line.tie_breaks.push((*decider, value));
        }
        level.sort_by_key(|line| Reverse(line.tie_breaks.last().map(|(_, value)| *value)));
        for still_level in level.chunk_by_mut(|one, next| one.tie_breaks == next.tie_breaks) {
            self.break_ties(still_level, later, part, through);
        }
    }
}

impl Standing {
    fn new(team: &crate::league::Team) -> Self {
        Self {
            team: team.id,
            division: team.division.clone(),
            place: 1,
            record: Record::default(),
            scratch_pins: 0,
            total_pins: 0,
            high_game: None,
            high_series: None,
            tie_breaks: Vec::new(),
            needs_roll_off: false,
            unfinished: Vec::new(),
        }
    }
}
