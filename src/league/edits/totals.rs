//! Stating totals so far, for a league that comes to Lanebook in mid-season.

use super::Edited;
use crate::league::{
    BowlerId, BowlerTotals, Draft, MoneySoFar, Pins, Refusal, Rules, TeamTotals, Week, limits, refuse, words,
};

impl Draft<'_> {
    pub fn state_bowler_totals(&mut self, totals: BowlerTotals) -> Edited {
        self.check_week(totals.week)?;
        totals.check_for(self.rules())?;
        let sentence = format!("{}: totals through week {}", self.bowler_name(totals.bowler), totals.week);
        self.put(self.member(totals.bowler));
        self.put(totals);
        Ok(sentence)
    }

    pub fn withdraw_bowler_totals(&mut self, bowler: BowlerId, week: Week) {
        self.remove_all(|season| season.bowler_totals.get(&(bowler, week)).cloned().into_iter().collect());
    }

    pub fn state_team_totals(&mut self, totals: TeamTotals) -> Edited {
        self.check_week(totals.week)?;
        totals.check_for(self.rules())?;
        let sentence = format!("{}: totals through week {}", self.team(totals.team)?.name, totals.week);
        self.put(totals);
        Ok(sentence)
    }

    /// Week 0 is what the season starts with.
    pub fn state_money_so_far(&mut self, money: MoneySoFar) -> Edited {
        self.check_week(money.week.max(Week::FIRST))?;
        let sentence = format!("Money through week {}: {} in the prize fund", money.week, self.money(money.prize_fund));
        self.put(money);
        Ok(sentence)
    }

    pub fn withdraw_money_so_far(&mut self) -> Edited {
        self.remove_all(|season| season.money_so_far.values().cloned().collect());
        Ok("Withdrew the money so far".to_owned())
    }
}

impl BowlerTotals {
    pub(super) fn check_for(&self, rules: &Rules) -> Result<(), Refusal> {
        let most = rules.scoring.perfect_game();
        if !(0..=limits::CARRIED_GAMES).contains(&self.games) || !(0..=most * self.games).contains(&self.pins) {
            refuse!("{} cannot be bowled in {}.", words::count(self.pins, "pin"), words::count(self.games, "game"));
        }
        check_highs(self.high_game, self.high_series, most, rules.games)
    }
}

impl TeamTotals {
    pub(super) fn check_for(&self, rules: &Rules) -> Result<(), Refusal> {
        let mut pins = [self.scratch_pins, self.total_pins].into_iter().flatten();
        if let Some(pins) = pins.find(|pins| !(0..=limits::TEAM_PINS).contains(pins)) {
            refuse!("A team's pins are from 0 to {}, not {pins}.", limits::TEAM_PINS);
        }
        let most = rules.scoring.perfect_game() * Pins::from(rules.lineup);
        check_highs(self.high_game, self.high_series, most, rules.games)
    }
}

fn check_highs(game: Option<Pins>, series: Option<Pins>, best_game: Pins, games: u8) -> Result<(), Refusal> {
    for (what, pins, most) in [("game", game, best_game), ("series", series, best_game * Pins::from(games))] {
        if let Some(pins) = pins.filter(|pins| !(0..=most).contains(pins)) {
            refuse!("A high {what} is from 0 to {most}, not {pins}.");
        }
    }
    Ok(())
}
