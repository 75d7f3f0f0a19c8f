//! What a sheet shows of its league: the lineup, the games a night and the weeks.

use super::Spreadsheet;
use super::row::{SpreadsheetRow, When};
use crate::league::rules::Opponents;
use crate::league::{Lane, Name, Rules, limits};
use std::collections::{BTreeMap, BTreeSet};

/// One team on one night. With no team, each bowler is one.
type TeamOnANight = (When, Option<String>, Option<u16>);

fn team_night(row: &SpreadsheetRow) -> TeamOnANight {
    let name = if row.team.number.is_some() { None } else { row.team.name.as_ref().or(row.bowler.name.as_ref()) };
    (row.when, name.map(Name::key), row.team.number.map(|number| number.0))
}

impl Spreadsheet {
    /// The rules of a new season that comes with no rules file.
    pub fn implied_rules(&self) -> Rules {
        let mut rules = Rules::default();
        // For each game of each team's night: how many rows it has, and how many of them have a score.
        let mut columns: BTreeMap<(TeamOnANight, u8), (usize, usize)> = BTreeMap::new();
        let mut unnumbered: BTreeMap<_, u8> = BTreeMap::new();
        for row in self.rows.iter().filter(|row| row.bowler.is_pacer != Some(true)) {
            for game in &row.games {
                let number = match (game.number, &row.bowler.name) {
                    (Some(number), _) => number,
                    (None, None) => continue,
                    (None, Some(name)) => {
                        let bowled = unnumbered.entry((team_night(row), name.key(), &row.bowler.id)).or_default();
                        *bowled = bowled.saturating_add(1);
                        *bowled
                    }
                };
                let (listed, scored) = columns.entry((team_night(row), number)).or_default();
                *listed += 1;
                *scored += usize::from(!game.outcome.is_blank());
            }
        }
        let most_scored = columns.values().map(|(_, scored)| *scored).max().filter(|most| *most > 0);
        let most_listed = columns.values().map(|(listed, _)| *listed).max();
        let highest_spot = self.rows.iter().filter_map(|row| row.night.spot).map(|spot| usize::from(spot.0)).max();
        if let Some(lineup) = most_scored.or(most_listed).max(highest_spot) {
            rules.lineup = lineup.min(limits::LINEUP.into()) as u8;
        }
        let games = columns.keys().map(|(_, number)| *number).max();
        rules.games = games.unwrap_or(rules.games).clamp(1, limits::GAMES_A_NIGHT);

        let dates_alone = self.rows.iter().filter(|row| row.when.week.is_none()).filter_map(|row| row.when.date);
        let nights = dates_alone.collect::<BTreeSet<_>>().len().min(limits::WEEKS.into()) as u16;
        let last = self.rows.iter().filter_map(|row| row.when.week).max().map_or(nights, |week| week.0);
        rules.season.weeks = rules.season.weeks.max(last.min(limits::WEEKS));
        if self.changes_pairs_between_games() {
            rules.season.opponents = Opponents::EachGame;
        }
        rules
    }

    fn changes_pairs_between_games(&self) -> bool {
        let mut pairs: BTreeMap<TeamOnANight, Lane> = BTreeMap::new();
        let mut one_game_rows = self.rows.iter().filter(|row| row.games.len() == 1);
        let moves = |row: &SpreadsheetRow| {
            let (Some(lane), Some(2..)) = (row.night.lane, row.games[0].number) else {
                pairs.extend(row.night.lane.map(|lane| (team_night(row), lane.lane().pair())));
                return false;
            };
            pairs.get(&team_night(row)).is_some_and(|first| *first != lane.lane().pair())
        };
        let meets_several =
            |row: &SpreadsheetRow| row.night.game_opponents.windows(2).any(|pair| pair[0].1 != pair[1].1);
        one_game_rows.any(moves) || self.rows.iter().any(|row| !row.night.later_lanes.is_empty() || meets_several(row))
    }
}
