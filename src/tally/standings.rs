//! Standings: teams ranked by points won or the share won, then by the league's tie-breaks.

use super::pinfall::is_within_totals;
use super::points::Record;
use super::records::{Earned, pins_carried, standing};
use super::roll_offs::RollOff;
use super::{Tally, shared_places};
use crate::league::rules::{Part, PinsKept, RankBy, TieBreak, TitleRule};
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
    /// Each division's teams tied for first, if they need no roll-off since all are in the playoffs either way.
    pub spared_a_roll_off: Vec<Vec<TeamId>>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Decider {
    #[strum(to_string = "roll-off")]
    RollOff,
    #[strum(to_string = "{0}")]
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
        let is_for_the_title =
            rule.title == TitleRule::Points && season.rules().playoffs.is_none() && standings.is_final();
        let used = is_for_the_title.then(|| self.standings(week).roll_off_nights());
        self.rank(&mut standings, used.as_deref());
        standings
    }

    /// As [`Self::overall_standings`], as if there were no divisions either, and with no tie rolled off.
    pub(super) fn league_standings(&self, week: Week) -> Standings {
        let mut standings = self.unranked(self.season().rules().season.as_one_part(), week);
        for line in &mut standings.lines {
            line.division = None;
        }
        self.rank(&mut standings, None);
        standings
    }

    /// Those at the top of their division at the end of a part, before any tie is broken.
    pub(super) fn level_at_the_top(&self, part: Part) -> Vec<TeamId> {
        let merit = |line: &Standing| self.season().rules().season.rank_by.merit(line.record);
        let end = *part.weeks.end();
        let lines = self.unranked(part, end).lines;
        let is_topped =
            |line: &Standing| lines.iter().any(|it| it.division == line.division && merit(it) > merit(line));
        lines.iter().filter(|line| !is_topped(line)).map(|line| line.team).collect()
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
        let rule = &season.rules().season;
        for part in rule.all_parts().iter().filter(|part| *part.weeks.start() <= through) {
            if part.weeks.start() >= weeks.start() {
                self.add_part(&mut lines, part, through.min(*part.weeks.end()));
            } else if rule.pins == PinsKept::Season {
                self.add_part(&mut lines, part, *part.weeks.end());
                lines.values_mut().for_each(Standing::keep_only_pins);
            }
        }
        // Stated highs are the whole season's, so they say nothing about a later part.
        if *weeks.start() == Week::FIRST && !season.team_totals.is_empty() {
            for line in lines.values_mut() {
                let has_handicap = season.rules().handicap.is_used();
                for totals in self.stated_team_highs(line.team, through) {
                    line.high_game =
                        line.high_game.max(if has_handicap { totals.high_handicap_game } else { totals.high_game });
                    line.high_series = line.high_series.max(if has_handicap {
                        totals.high_handicap_series
                    } else {
                        totals.high_series
                    });
                }
            }
        }
        Standings {
            part: span,
            through,
            lines: lines.into_values().collect(),
            roll_offs: Vec::new(),
            spared_a_roll_off: Vec::new(),
        }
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
            if season.rules().season.pins == PinsKept::Season {
                let carried = pins_carried(&line.earned(), &stated);
                (line.scratch_pins, line.total_pins) = (carried.scratch_pins, carried.total_pins);
            }
            line.record.add(earned.record);
            line.scratch_pins += earned.scratch_pins;
            line.total_pins += earned.total_pins;
        }
        for night in self.nights_in(*part.weeks.start()..=through).filter(|night| night.terms.in_highs) {
            for result in night.sides() {
                let Some(line) = lines.get_mut(&result.team) else { continue };
                line.high_game = line.high_game.max(result.games.iter().filter_map(|game| game.total()).max());
                line.high_series = line.high_series.max(result.games.iter().map(|game| game.total()).sum());
            }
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
        let merit = |line: &Standing| season.rules().season.rank_by.merit(line.record);
        standings.lines.sort_by_cached_key(|line| {
            (line.division.is_none(), line.division.as_ref().map(Name::sort_key), Reverse(merit(line)))
        });
        let last = *standings.part.weeks.end();
        let weeks = *standings.part.weeks.start()..=standings.through;
        let is_over = standings.is_final() && season.latest_week() >= standings.part.deciding_week;
        let used = if is_over { used } else { None };
        let are_playoffs_next = season.rules().playoffs.is_some() && last == season.last_week();
        for division in standings.lines.chunk_by_mut(|one, next| one.division == next.division) {
            for (index, level) in division.chunk_by_mut(|one, next| merit(one) == merit(next)).enumerate() {
                if let Some(used) = used
                    && index == 0
                    && level.len() > 1
                {
                    let tied: Vec<TeamId> = level.iter().map(|line| line.team).collect();
                    if are_playoffs_next && !self.tie_matters(&standings.part, &tied) {
                        standings.spared_a_roll_off.push(tied);
                    } else {
                        let roll_off = self.roll_off(tied, last, used);
                        for line in level.iter_mut() {
                            line.needs_roll_off = roll_off.winner().is_none();
                            let behind = Points::whole(roll_off.teams_behind(line.team) as i32);
                            line.tie_breaks.push((Decider::RollOff, behind));
                        }
                        standings.roll_offs.push(roll_off);
                    }
                }
                self.break_ties(level, &season.rules().season.tie_breaks, &weeks);
            }
            let places =
                shared_places(division, |one, next| merit(one) == merit(next) && one.tie_breaks == next.tie_breaks);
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

impl RankBy {
    /// What the standings go by; greater is better.
    pub fn merit(self, record: Record) -> i64 {
        // Fine enough that no two shares of a season's points come out the same.
        const WHOLE: i128 = 1_000_000_000_000_000;
        let (won, played) = (record.won.thousandths(), record.played().thousandths());
        match self {
            Self::Points => won,
            Self::ShareWon if played <= 0 => 0,
            Self::ShareWon => i64::try_from(i128::from(won) * WHOLE / i128::from(played)).unwrap_or(0),
        }
    }
}

impl Standing {
    pub(super) fn earned(&self) -> Earned {
        Earned { record: self.record, scratch_pins: self.scratch_pins, total_pins: self.total_pins }
    }

    fn keep_only_pins(&mut self) {
        (self.record, self.high_game, self.high_series) = (Record::default(), None, None);
        self.unfinished.clear();
    }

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
