//! One team's season: its record against each opponent, and its place week by week.

use super::Tally;
use super::points::Record;
use crate::league::{TeamId, Week};
use std::collections::BTreeMap;

impl Tally<'_> {
    pub fn record_by_opponent(&self, team: TeamId, week: Week) -> BTreeMap<TeamId, Record> {
        let mut records: BTreeMap<TeamId, Record> = BTreeMap::new();
        for side in self.nights_in(Week::FIRST..=week).filter(|night| night.counts).filter_map(|night| night.side(team))
        {
            for opponent in side.opponents() {
                records.entry(opponent).or_default().add(side.record_against(opponent));
            }
        }
        records
    }

    pub fn places_by_week(&self, through: Week) -> BTreeMap<TeamId, Vec<(Week, usize)>> {
        let mut places: BTreeMap<TeamId, Vec<(Week, usize)>> = BTreeMap::new();
        for night in self.nights_in(Week::FIRST..=through).filter(|night| night.counts && !night.matches.is_empty()) {
            for line in &self.standings(night.week).lines {
                places.entry(line.team).or_default().push((night.week, line.place));
            }
        }
        places
    }
}
