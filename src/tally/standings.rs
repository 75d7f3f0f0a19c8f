//! Standings: teams ranked by points won, then by the league's tie-breaks.

use super::pinfall::is_within_totals;
use super::points::Record;
use super::records::standing;
use super::roll_offs::RollOff;
use super::{Tally, shared_places};
use crate::league::rules::{Part, TieBreak, TitleRule};
use crate::league::{Name, Pins, Points, SessionId, Team, TeamId, Timing, Week};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub part: Part,
    pub through: Week,
    /// Division by division, each in order.
    pub lines: Vec<Standing>,
    /// One for each division that ended tied for first.
    pub roll_offs: Vec<RollOff>,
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
        self.through >= self.part.deciding_week && self.lines.iter().all(|line| line.unfinished.is_empty())
    }

    pub(super) fn roll_off_nights(&self) -> Vec<SessionId> {
        self.roll_offs.iter().flat_map(|roll_off| &roll_off.nights).map(|night| night.session).collect()
    }

    /// Each division's winner, once the part is over and no roll-off is owed.
    pub fn winners(&self) -> impl Iterator<Item = &Standing> {
        self.lines.iter().filter(|line| self.is_final() && line.place == 1 && !line.needs_roll_off)
    }
}

impl Tally<'_> {
    /// For the part of the season that holds `week`.
    pub fn standings(&self, week: Week) -> Standings {
        let mut standings = self.unranked(self.season().rules().season.part_of(week), week);
        self.rank(&mut standings, Some(&[]));
        standings
    }

    /// By points over the whole season, as if it had no parts.
    pub fn overall_standings(&self, week: Week) -> Standings {
        let season = self.season();
        let rule = &season.rules().season;
        if rule.parts.len() < 2 {
            return self.standings(week);
        }
        let mut standings = self.unranked(rule.as_one_part(), week);
        // A tie on season points is rolled off only where those points make the champion.
        let is_for_the_title = rule.title == TitleRule::Points && standings.is_final();
        let used = is_for_the_title.then(|| self.standings(week).roll_off_nights());
        self.rank(&mut standings, used.as_deref());
        standings
    }

    /// The order in which a position round pairs the teams: the standings before it.
    pub fn position_order(&self, week: Week) -> Vec<TeamId> {
        let season = self.season();
        let standings = self.standings(week.previous());
        let mut teams: Vec<TeamId> = season.teams_in(week).map(|team| team.id).collect();
        teams.sort_by_key(|team| standings.lines.iter().position(|line| line.team == *team).unwrap_or(usize::MAX));
        teams
    }

    /// Every team's points and pins in `span`, which is one part or the whole season.
    fn unranked(&self, span: Part, through: Week) -> Standings {
        let season = self.season();
        let weeks = *span.weeks.start()..=through;
        let takes_part = |team: &&Team| {
            team.first_week <= through.max(*weeks.start()) && team.last_week.is_none_or(|last| last >= *weeks.start())
        };
        let mut lines: BTreeMap<TeamId, Standing> =
            season.teams.values().filter(takes_part).map(|team| (team.id, Standing::new(team))).collect();
        for part in season.rules().season.all_parts().iter().filter(|part| weeks.contains(part.weeks.start())) {
            self.add_part(&mut lines, part, through.min(*part.weeks.end()));
        }
        // Stated highs are the whole season's, so they say nothing about a later part.
        for line in lines.values_mut().filter(|_| *weeks.start() == Week::FIRST && !season.team_totals.is_empty()) {
            let has_handicap = season.rules().handicap.is_used();
            for totals in self.stated_team_highs(line.team, through) {
                line.high_game =
                    line.high_game.max(if has_handicap { totals.high_handicap_game } else { totals.high_game });
                line.high_series =
                    line.high_series.max(if has_handicap { totals.high_handicap_series } else { totals.high_series });
            }
        }
        Standings { part: span, through, lines: lines.into_values().collect(), roll_offs: Vec::new() }
    }

    fn add_part(&self, lines: &mut BTreeMap<TeamId, Standing>, part: &Part, through: Week) {
        let season = self.season();
        let mut stated_through: BTreeMap<TeamId, Week> = BTreeMap::new();
        for line in lines.values_mut() {
            let stated = self.stated_for(line.team, part, through);
            let base = standing(&stated);
            stated_through.extend(base.map(|base| (line.team, base.totals.week)));
            let mut earned = base.map(|base| base.earned.clone()).unwrap_or_default();
            for adjustment in self.adjustments_after(base, line.team, part, through) {
                earned.adjust(adjustment);
            }
            line.record.add(earned.record);
            line.scratch_pins += earned.scratch_pins;
            line.total_pins += earned.total_pins;
        }
        let (latest, before_the_book) = (season.latest_week(), season.stated_through());
        for night in self.nights_in(*part.weeks.start()..=through).filter(|night| night.counts) {
            let results: BTreeMap<TeamId, _> = night.sides().map(|result| (result.team, result)).collect();
            for side in season.sides_of(night.session) {
                let Some(line) = lines.get_mut(&side.team) else { continue };
                let result = results.get(&side.team);
                let is_stated =
                    stated_through.get(&side.team).is_some_and(|week| is_within_totals(night.week, side.timing, *week));
                let is_open = result.map_or(night.week <= latest, |result| !result.open_points().is_zero());
                let will_stay_open = is_stated || (night.week <= before_the_book && night.matches.is_empty());
                if is_open && (!will_stay_open || side.timing == Timing::Postponed) {
                    line.unfinished.push(night.week);
                }
                let Some(result) = result else { continue };
                line.high_game = line.high_game.max(result.games.iter().filter_map(|game| game.total()).max());
                line.high_series = line.high_series.max(result.games.iter().map(|game| game.total()).sum());
                if !is_stated {
                    line.record.add(result.record);
                    line.scratch_pins += result.scratch_pins();
                    line.total_pins += result.total_pins();
                }
            }
        }
    }

    /// `used` lists the roll-offs already spent on something else; with `None`, no tie is rolled off.
    fn rank(&self, standings: &mut Standings, used: Option<&[SessionId]>) {
        let season = self.season();
        standings.lines.sort_by_cached_key(|line| {
            (line.division.is_none(), line.division.as_ref().map(Name::sort_key), Reverse(line.record.won))
        });
        let last = *standings.part.weeks.end();
        let weeks = *standings.part.weeks.start()..=standings.through;
        let used = used.filter(|_| standings.is_final() && season.latest_week() >= standings.part.deciding_week);
        for division in standings.lines.chunk_by_mut(|one, next| one.division == next.division) {
            for (index, level) in division.chunk_by_mut(|one, next| one.record.won == next.record.won).enumerate() {
                if let Some(used) = used.filter(|_| index == 0 && level.len() > 1) {
                    let roll_off = self.roll_off(level.iter().map(|line| line.team).collect(), last, used);
                    for line in level.iter_mut() {
                        line.needs_roll_off = roll_off.winner().is_none();
                        line.tie_breaks.push((Decider::RollOff, Points::whole(roll_off.teams_behind(line.team))));
                    }
                    standings.roll_offs.push(roll_off);
                }
                self.break_ties(level, &season.rules().season.tie_breaks, &weeks);
            }
            let places = shared_places(division, |one, next| {
                one.record.won == next.record.won && one.tie_breaks == next.tie_breaks
            });
            for (line, place) in division.iter_mut().zip(places) {
                line.place = place;
            }
        }
    }

    /// Sorts by the last thing compared, and puts each group that is still level to the next tie-break.
    fn break_ties(&self, level: &mut [Standing], tie_breaks: &[TieBreak], weeks: &RangeInclusive<Week>) {
        level.sort_by_key(|line| Reverse(line.tie_breaks.last().map(|(_, value)| *value)));
        let Some((tie_break, later)) = tie_breaks.split_first() else { return };
        for still_level in level.chunk_by_mut(|one, next| one.tie_breaks == next.tie_breaks).filter(|it| it.len() > 1) {
            let tied: Vec<TeamId> = still_level.iter().map(|line| line.team).collect();
            for line in still_level.iter_mut() {
                let value = match tie_break {
                    TieBreak::HeadToHead => self.won_against(line.team, &tied, weeks),
                    TieBreak::TotalPins => Points::whole(line.total_pins),
                    TieBreak::ScratchPins => Points::whole(line.scratch_pins),
                };
                line.tie_breaks.push((Decider::Rule(*tie_break), value));
            }
            self.break_ties(still_level, later, weeks);
        }
    }

    fn won_against(&self, team: TeamId, rivals: &[TeamId], weeks: &RangeInclusive<Week>) -> Points {
        let sides = self.nights_in(weeks.clone()).filter(|night| night.counts).filter_map(|night| night.side(team));
        sides.flat_map(|side| rivals.iter().map(|rival| side.record_against(*rival).won)).sum()
    }
}

impl Standing {
    fn new(team: &Team) -> Self {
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
