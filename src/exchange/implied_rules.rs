//! What a sheet shows of its league: the lineup, the games a night and the weeks.

use super::Sheet;
use super::headings::When;
use crate::league::{Role, Rules, Week, limits, words};
use std::collections::{BTreeMap, BTreeSet};

impl Sheet {
    /// The rules of a new season that comes with no rules file.
    pub fn implied_rules(&self) -> Rules {
        let mut spots: BTreeMap<_, BTreeSet<String>> = BTreeMap::new();
        let mut games: BTreeMap<_, u8> = BTreeMap::new();
        for line in self.lines.iter().filter(|line| !line.games.is_empty() && line.role != Some(Role::Pacer)) {
            let night = (line.when, line.team.as_ref().map(|team| team.key()));
            let spot = match (line.spot, &line.bowler, &line.games[..]) {
                (Some(spot), ..) => spot.to_string(),
                (None, Some(bowler), _) => format!("{} {}", bowler.key(), words::or_blank(line.bowler_id.as_ref())),
                (None, None, [(number, _)]) if *number != Some(1) => continue,
                (None, None, _) => line.place.clone(),
            };
            let bowled = games.entry((night.clone(), spot.clone())).or_default();
            *bowled = line
                .games
                .iter()
                .map(|(number, _)| number.unwrap_or(bowled.saturating_add(1)))
                .max()
                .unwrap_or(0)
                .max(*bowled);
            spots.entry(night).or_default().insert(spot);
        }
        let mut rules = Rules::default();
        let highest_spot = self.lines.iter().filter_map(|line| line.spot).map(usize::from);
        if let Some(lineup) = spots.values().map(BTreeSet::len).chain(highest_spot).max() {
            rules.lineup = lineup.min(limits::LINEUP.into()) as u8;
        }
        rules.games = games.into_values().max().unwrap_or(rules.games).clamp(1, limits::GAMES_A_NIGHT);
        let nights: BTreeSet<When> =
            self.lines.iter().map(|line| line.when).filter(|when| when.week.is_none() && when.date.is_some()).collect();
        let last = self
            .lines
            .iter()
            .filter_map(|line| line.when.week)
            .max()
            .unwrap_or(Week(nights.len().min(limits::WEEKS.into()) as u16));
        rules.season.weeks = rules.season.weeks.max(last.0.min(limits::WEEKS));
        rules
    }
}
