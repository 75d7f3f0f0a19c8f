//! Money that does not add up.

use crate::league::{Cents, Week, words};
use crate::tally::Tally;
use crate::tally::bank::Register;
use crate::tally::cash::{Holding, below_zero};
use crate::tally::dues::Dues;

impl Tally<'_> {
    pub fn money_doubts(&self) -> Vec<String> {
        let (season, last) = (self.season(), self.season().last_week());
        let mut doubts = Vec::new();
        for (holding, amount) in below_zero(season) {
            let what = match holding {
                Holding::Cash => "in cash has gone out",
                Holding::Checks => "in checks has gone out",
                Holding::Bank => "has gone out of the bank",
            };
            doubts.push(format!("{} more {what} than came in.", season.money(-amount)));
        }
        for (who, balance) in Dues::for_prizes(season, season.latest_week()).accounts {
            if balance.written_off > Cents::ZERO && balance.owed() < Cents::ZERO {
                let (name, amount) = (season.account_name(who), season.money(balance.written_off));
                doubts.push(format!("{name} has paid ahead, although {amount} of their debt was written off."));
            }
        }
        if let Some(statement) = season.statement_by(last) {
            let difference = Register::through(season, last).difference(statement);
            let (date, how) = (words::short_date(statement.date), season.over_or_short(difference));
            doubts.extend((!difference.is_zero()).then(|| format!("by its statement of {date}, the bank is {how}.")));
        }
        for result in self.pots(Week::FIRST..=last).iter().filter(|it| !it.changed_since_paid(season).is_empty()) {
            let (pot, week) = (season.pot_name(result.night.pot), result.night.week);
            doubts.push(format!("the winners of {pot} in week {week} have changed since it was paid out."));
        }
        doubts
    }
}
