//! Stating totals so far, for a league that comes to Lanebook in mid-season.

use super::Edited;
use crate::league::*;

impl Draft<'_> {
    pub fn state_bowler_totals(&mut self, totals: BowlerTotals) -> Edited {
        self.check_week(totals.week)?;
        let most = self.rules().scoring.perfect_game();
        if !(0..=limits::CARRIED_GAMES).contains(&totals.games) || !(0..=most * totals.games).contains(&totals.pins) {
            refuse!("{} cannot be bowled in {}.", words::count(totals.pins, "pin"), words::count(totals.games, "game"));
        }
        let sentence = format!("{}: totals through week {}", self.bowler_name(totals.bowler), totals.week);
        self.put(self.member(totals.bowler));
        self.put(totals);
        Ok(sentence)
    }

    pub fn state_team_totals(&mut self, totals: TeamTotals) -> Edited {
        self.check_week(totals.week)?;
        let sentence = format!("{}: totals through week {}", self.team(totals.team)?.name, totals.week);
        self.put(totals);
        Ok(sentence)
    }

    pub fn state_money_so_far(&mut self, money: MoneySoFar) -> Edited {
        self.check_week(money.week)?;
        let sentence = format!("Money through week {}: {} in the prize fund", money.week, self.money(money.prize_fund));
        self.put(money);
        Ok(sentence)
    }
}
