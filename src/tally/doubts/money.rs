//! Money that does not add up.

use crate::league::{Cents, Week, words};
use crate::tally::Tally;
use crate::tally::bank::Register;
use crate::tally::cash::OnHand;

impl Tally<'_> {
    pub fn money_doubts(&self) -> Vec<String> {
        let (season, last) = (self.season(), self.season().last_week());
        let mut doubts = Vec::new();
        let on_hand = OnHand::after(season, last);
        for (what, amount) in [("cash", on_hand.cash.total()), ("checks", on_hand.checks)] {
            if amount < Cents::ZERO && !season.deposits.is_empty() {
                doubts.push(format!("{} more in {what} has gone out than came in.", season.money(-amount)));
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
