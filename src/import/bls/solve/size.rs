//! The kind of bowling, how many games a night, and how many bowlers in a lineup.

use super::Solver;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet, PrintedTeam, most_common};
use crate::league::rules::Rule;
use crate::league::{BowlingKind, Pins, limits, words};

impl Solver<'_> {
    fn kind_of_bowling(&mut self) {
        let best_of = |line: &PrintedBowler| {
            let scores = line.scores.values().map(|score| score.pins);
            scores.chain(line.highs.game).chain(line.average).max()
        };
        let best = self.sheets.iter().flat_map(|sheet| &sheet.bowlers).filter_map(best_of).max();
        if self.is_fresh && best > Some(self.rules.scoring.perfect_game()) {
            self.rules.scoring = BowlingKind::FivePin;
        }
    }

    /// These are counted and not tried, since the sheets cannot be entered without them.
    pub(super) fn size(&mut self, latest: &PrintedSheet) {
        self.kind_of_bowling();
        let (games, lineup) = (self.games(latest), self.lineup(latest));
        match lineup.zip(games) {
            Some((lineup, games)) => self.found(Rule::Night, format!("{lineup} {games}")),
            None => self.ask(Rule::Night, "The sheet has too few games to count."),
        }
    }

    /// Returns the evidence, if there is any.
    fn games(&mut self, sheet: &PrintedSheet) -> Option<String> {
        let games = sheet.games_a_night;
        let has_columns = sheet.bowlers.iter().any(|line| line.scores.contains_key(&games))
            || sheet.results.iter().any(|result| !result.games.is_empty());
        if has_columns || self.is_fresh {
            self.rules.games = games;
        }
        if has_columns {
            return Some(format!("Last week's scores are in {}.", words::count(games, "column")));
        }
        let most = sheet.bowlers.iter().map(|line| line.games).max().filter(|most| *most > 0)?;
        Some(format!(
            "After {}, the most that anyone has is {}.",
            words::count(sheet.week, "week"),
            words::count(most, "game")
        ))
    }

    fn lineup(&mut self, sheet: &PrintedSheet) -> Option<String> {
        let usual = |of_team: &dyn Fn(&PrintedTeam) -> Option<Pins>| {
            let sizes = sheet.teams.iter().filter_map(of_team).filter_map(|size| u8::try_from(size).ok());
            most_common(sizes.filter(|size| (1..=limits::LINEUP).contains(size)))
        };
        let by_scores = usual(&|team| {
            let in_game_one = sheet.roster(team.number).filter(|line| line.team_scores().any(|(game, _)| game == 1));
            Some(in_game_one.count() as Pins)
        });
        let by_pins = usual(&|team| lineup_by_pins(sheet, team, self.rules.games));
        let by_games = usual(&|team| {
            let games: i32 = sheet.roster(team.number).map(|line| line.games).sum();
            rounded(games, i32::from(sheet.week.0) * i32::from(self.rules.games))
        });
        let by_roster = usual(&|team| Some(sheet.roster(team.number).count() as Pins));

        // Absentees and substitutes make each count too low at times, and never too high.
        let counted = by_scores.max(by_pins).max(by_games);
        if self.is_fresh {
            self.rules.lineup = counted.or(by_roster).unwrap_or(self.rules.lineup);
        } else if by_scores.is_some() && by_scores == by_pins {
            self.rules.lineup = by_scores.unwrap_or(self.rules.lineup);
        }
        Some(match counted? {
            counted if by_scores == Some(counted) => {
                format!("Most teams have {} in each game.", words::count(counted, "score"))
            }
            counted => format!("Most teams have the pins of {}.", words::count(counted, "bowler")),
        })
    }
}

/// A team's game over its bowlers' average.
fn lineup_by_pins(sheet: &PrintedSheet, team: &PrintedTeam, games_a_night: u8) -> Option<Pins> {
    let bowled = || sheet.roster(team.number).filter(|line| line.games > 0);
    let (pins, games): (Pins, i32) = (bowled().map(|line| line.pins).sum(), bowled().map(|line| line.games).sum());
    let team_game = || team.scratch_pins?.checked_div(i32::from(sheet.week.0) * i32::from(games_a_night));
    rounded(team_game().max(team.average)?, pins.checked_div(games)?)
}

fn rounded(dividend: i32, divisor: i32) -> Option<i32> {
    (dividend + divisor / 2).checked_div(divisor)
}
