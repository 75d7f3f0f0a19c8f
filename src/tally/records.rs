//! Each team's points and pins in one part of the season, from its matches and any totals stated for it.

use super::matches::SideResult;
use super::pinfall::is_within_totals;
use super::points::Record;
use super::{NightResults, Tally};
use crate::league::rules::Part;
use crate::league::{Adjustment, Pins, Season, TeamId, TeamTotals, Timing, Week};

/// A team's points and pins.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Earned {
    pub record: Record,
    pub scratch_pins: Pins,
    pub total_pins: Pins,
}

impl Earned {
    fn add(&mut self, side: &SideResult) {
        self.record.add(side.record);
        self.scratch_pins += side.scratch_pins();
        self.total_pins += side.total_pins();
    }

    pub fn adjust(&mut self, adjustment: &Adjustment) {
        self.record.add(Record { won: adjustment.won, lost: adjustment.lost, ..Record::default() });
        self.scratch_pins += adjustment.scratch_pins;
        self.total_pins += adjustment.total_pins;
    }
}

/// Totals stated for a team, beside what the book makes of the same weeks.
#[derive(Clone, Debug)]
pub(super) struct Stated {
    pub totals: TeamTotals,
    /// Set once the book's scores cover the totals, which are then only a check on this.
    pub in_the_book: Option<Earned>,
    /// The totals, with the book's own pins where they give none.
    pub earned: Earned,
}

impl Season {
    /// Points brought forward, as the totals that they are. Those that are more than their weeks
    /// can hold were given no true week, and stay an adjustment.
    pub(super) fn as_totals(&self, adjustment: &Adjustment) -> Option<TeamTotals> {
        let rules = self.rules();
        let weeks = rules.season.part_of(adjustment.week).weeks.start().through(adjustment.week).count();
        let fits = rules.points.per_pins.is_some()
            || adjustment.won + adjustment.lost <= rules.points_a_match() * weeks as i32;
        let given = |pins: Pins| (pins != 0).then_some(pins);
        (adjustment.brought_forward && fits).then(|| TeamTotals {
            scratch_pins: given(adjustment.scratch_pins),
            total_pins: given(adjustment.total_pins),
            ..TeamTotals::bare(adjustment.season, adjustment.team, adjustment.week, adjustment.won, adjustment.lost)
        })
    }

    /// Earliest first, one a week.
    fn totals_of_team(&self, team: TeamId) -> Vec<TeamTotals> {
        let stated = self.team_totals.range((team, Week(0))..=(team, Week(u16::MAX))).map(|(_, totals)| totals.clone());
        let brought = self.adjustments.values().filter(|it| it.brought_forward && it.team == team);
        let mut all: Vec<TeamTotals> = stated.chain(brought.filter_map(|it| self.as_totals(it))).collect();
        all.sort_by_key(|totals| totals.week);
        all.dedup_by_key(|totals| totals.week);
        all
    }
}

/// The latest of these totals that stand in for scores.
pub(super) fn standing(stated: &[Stated]) -> Option<&Stated> {
    stated.iter().rfind(|stated| stated.in_the_book.is_none())
}

/// The pins that a part starts from, given those `before` it. Where pins run on, totals that state
/// some have the earlier parts' in them already.
pub(super) fn pins_carried(before: &Earned, stated: &[Stated]) -> Earned {
    let carried = |pins: Pins, given: fn(&TeamTotals) -> Option<Pins>| {
        let is_stated = stated.iter().any(|it| it.in_the_book.is_none() && given(&it.totals).is_some());
        if is_stated { 0 } else { pins }
    };
    Earned {
        record: Record::default(),
        scratch_pins: carried(before.scratch_pins, |totals| totals.scratch_pins),
        total_pins: carried(before.total_pins, |totals| totals.total_pins),
    }
}

impl Tally<'_> {
    /// A team's totals in one part through a week, earliest first. Earlier totals and the
    /// matches after them can cover later ones.
    pub(super) fn stated_for(&self, team: TeamId, part: &Part, through: Week) -> Vec<Stated> {
        let mut all: Vec<Stated> = Vec::new();
        for totals in self.season().totals_of_team(team) {
            if totals.week > through || !part.weeks.contains(&totals.week) {
                continue;
            }
            let base = standing(&all);
            let mut own = base.map(|base| base.earned.clone()).unwrap_or_default();
            for (night, side) in self.sides_after(base, team, part, totals.week) {
                if is_within_totals(night.week, side.timing, totals.week) {
                    own.add(side);
                }
            }
            let mut record =
                Record { won: totals.won, lost: totals.lost, unearned: totals.unearned, ..Record::default() };
            if self.season().rules().points.unearned_as_lost {
                record.unearned_as_lost = std::mem::take(&mut record.unearned);
                record.lost += record.unearned_as_lost;
            }
            let first = base.map_or(*part.weeks.start(), |base| base.totals.week.next());
            let lacks_no_points = own.record.played() >= record.played();
            let is_covered = first.through(totals.week).all(|week| self.has_finished(team, week, lacks_no_points));
            let earned = Earned {
                record,
                scratch_pins: totals.scratch_pins.unwrap_or(own.scratch_pins),
                total_pins: totals.total_pins.unwrap_or(own.total_pins),
            };
            all.push(Stated { totals, in_the_book: is_covered.then_some(own), earned });
        }
        all
    }

    /// A night that the team sat out is finished too, unless the totals show points that the book lacks.
    fn has_finished(&self, team: TeamId, week: Week, lacks_no_points: bool) -> bool {
        let season = self.season();
        if !season.rules().season.has_points(week) || !season.teams.get(&team).is_some_and(|it| it.bowls_in(week)) {
            return true;
        }
        let Some(night) = season.session_of(week).and_then(|night| self.night(night.id)) else { return false };
        if let Some(side) = night.side(team).filter(|side| side.open_points().is_zero()) {
            return side.lane.is_some() || !season.lacks_its_opponent(night.session, team);
        }
        let is_put_off = season.sides.get(&(night.session, team)).is_some_and(|side| side.timing == Timing::Postponed);
        let sat_out = season.match_of(night.session, team).is_none_or(|pairing| season.is_idle_bye(pairing));
        lacks_no_points && season.is_under_way(night.session) && (sat_out || is_put_off)
    }

    /// The team's nights that count in this part, less those that `base` already holds.
    pub(super) fn sides_after(
        &self,
        base: Option<&Stated>,
        team: TeamId,
        part: &Part,
        through: Week,
    ) -> Vec<(&NightResults, &SideResult)> {
        let nights = self.nights_in(*part.weeks.start()..=through.min(*part.weeks.end())).filter(|night| night.counts);
        let is_in_base = |night: &NightResults, side: &SideResult| {
            base.is_some_and(|base| is_within_totals(night.week, side.timing, base.totals.week))
        };
        nights
            .filter_map(|night| Some((night, night.side(team)?)))
            .filter(|(night, side)| !is_in_base(night, side))
            .collect()
    }

    /// The board's adjustments to a team in this part, less those that `base` already holds.
    /// One in the totals' own week was made after them.
    pub(super) fn adjustments_after(
        &self,
        base: Option<&Stated>,
        team: TeamId,
        part: &Part,
        through: Week,
    ) -> Vec<&Adjustment> {
        let season = self.season();
        let stated = base.map(|base| base.totals.week).filter(|week| season.team_totals.contains_key(&(team, *week)));
        let weeks = stated.unwrap_or(*part.weeks.start())..=through.min(*part.weeks.end());
        let own = season.adjustments.values().filter(|it| it.team == team && weeks.contains(&it.week));
        own.filter(|it| season.as_totals(it).is_none()).collect()
    }

    /// Whether a team's figures through a week come from scores, with no totals standing in for that week.
    pub fn scores_cover_team(&self, team: TeamId, week: Week) -> bool {
        let stated = self.stated_for(team, &self.season().rules().season.part_of(week), week);
        standing(&stated).is_none_or(|base| base.totals.week < week)
    }

    /// False where totals that give only pins with handicap stand in for some of a team's scores through that week.
    pub fn knows_scratch_pins(&self, team: TeamId, through: Week) -> bool {
        let lacks_them = |it: &Stated| {
            it.in_the_book.is_none() && it.totals.scratch_pins.is_none() && it.totals.total_pins.is_some()
        };
        let parts = self.season().rules().season.all_parts();
        !parts.iter().any(|part| self.stated_for(team, part, through).iter().any(lacks_them))
    }

    /// The totals whose highs count through a week: all of a team's, while any stand in for scores.
    pub(super) fn stated_team_highs(&self, team: TeamId, through: Week) -> Vec<TeamTotals> {
        let parts = self.season().rules().season.all_parts();
        let stated = parts.iter().flat_map(|part| self.stated_for(team, part, through));
        stated.skip_while(|stated| stated.in_the_book.is_some()).map(|stated| stated.totals).collect()
    }
}
