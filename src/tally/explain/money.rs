//! The working of the treasurer's figures.

use crate::league::{Cents, Season, TeamId, Week, words};
use crate::tally::Tally;
use crate::tally::account::{LeagueAccount, Working};
use crate::tally::bank::Register;
use crate::tally::cash::{NightCash, OnHand};
use crate::tally::dues::Dues;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum MoneyFigure {
    #[strum(to_string = "The night's money")]
    Night,
    #[strum(to_string = "Cash on hand")]
    OnHand,
    #[strum(to_string = "In the bank")]
    InTheBank,
    #[strum(to_string = "Funds held")]
    FundsHeld,
    #[strum(to_string = "Prize fund")]
    PrizeFund,
    #[strum(to_string = "Prize fund at the season's end")]
    PrizeFundAtTheEnd,
    #[strum(to_string = "Lineage owed to the center")]
    OwedToCenter,
    #[strum(to_string = "Left for expenses")]
    LeftForExpenses,
    #[strum(to_string = "Dues owed")]
    DuesOwed,
    #[strum(to_string = "Dues paid ahead")]
    PaidAhead,
}

impl Season {
    /// `$5.00 short`
    pub fn over_or_short(&self, difference: Cents) -> String {
        match difference {
            Cents::ZERO => "exactly right".to_owned(),
            over if over > Cents::ZERO => format!("{} over", self.money(over)),
            short => format!("{} short", self.money(-short)),
        }
    }
}

/// The sum, and then each part that is not nothing.
fn read_out(season: &Season, name: &str, working: &Working) -> Vec<String> {
    let parts = working.0.iter().filter(|(_, amount)| !amount.is_zero());
    let parts = parts.map(|(what, amount)| format!("{what}: {}.", season.money(*amount)));
    [format!("{name}: {}.", season.money(working.total()))].into_iter().chain(parts).collect()
}

impl MoneyFigure {
    pub(super) fn lines(self, season: &Season, week: Week) -> Vec<String> {
        let account = || LeagueAccount::through(season, week);
        let sum = |working: Working| read_out(season, &self.to_string(), &working);
        let noted = |working: Working, note: &str| [sum(working), vec![note.to_owned()]].concat();
        match self {
            Self::Night => night(season, week),
            Self::OnHand => {
                let OnHand { cash: Working(mut parts), checks } = OnHand::after(season, week);
                parts.push(("Checks not yet deposited", checks));
                sum(Working(parts))
            }
            Self::InTheBank => bank(season, week),
            Self::FundsHeld => {
                noted(account().in_and_out(), "It is the cash on hand and the money in the bank together.")
            }
            Self::PrizeFund => {
                let account = account();
                noted(account.prize_fund_from(account.charged), "Fees count once they are charged, paid or not.")
            }
            Self::PrizeFundAtTheEnd => {
                let note = "Weeks to come are charged by today's lineups, a bye too if the rules make it bowl.";
                noted(account().forecast(), note)
            }
            Self::OwedToCenter => sum(account().lineage()),
            Self::LeftForExpenses => {
                let account = account();
                let mut fund = account.expense_fund(account.charged);
                fund.0.push(("Made good from the prize fund", (-fund.total()).or_nothing()));
                sum(fund)
            }
            Self::DuesOwed => balances(season, week, self, |owed| owed),
            Self::PaidAhead => balances(season, week, self, |owed| -owed),
        }
    }
}

fn night(season: &Season, week: Week) -> Vec<String> {
    let night = NightCash::of(season, week);
    let mut lines = read_out(season, "Cash recorded", &night.recorded());
    lines.push(format!(
        "With {} in checks and {} electronically, {} was taken in.",
        season.money(night.checks),
        season.money(night.electronic),
        season.money(night.taken_in())
    ));
    if let Some((counted, difference)) = night.counted.zip(night.over_or_short()) {
        lines.push(format!(
            "{} in cash was counted, which is {}.",
            season.money(counted),
            season.over_or_short(difference)
        ));
    }
    lines
}

fn bank(season: &Season, week: Week) -> Vec<String> {
    let register = Register::through(season, week);
    let mut lines = read_out(season, "In the bank, by the register", &register.working());
    if let Some(statement) = season.statement_by(week) {
        let name = format!("By the statement of {}", words::short_date(statement.date));
        lines.extend(read_out(season, &name, &register.by_statement(statement)));
        lines.push(format!(
            "Against the register, the bank is {}.",
            season.over_or_short(register.difference(statement))
        ));
    }
    lines
}

fn balances(season: &Season, week: Week, figure: MoneyFigure, part: fn(Cents) -> Cents) -> Vec<String> {
    let dues = Dues::through(season, week);
    let amounts = dues.accounts.iter().map(|(who, balance)| (season.account_name(*who), part(balance.owed())));
    let amounts: Vec<(&str, Cents)> = amounts.filter(|(_, amount)| *amount > Cents::ZERO).collect();
    let total = format!("{figure}: {}.", season.money(amounts.iter().map(|(_, amount)| *amount).sum()));
    let each = amounts.iter().map(|(name, amount)| format!("{name}: {}.", season.money(*amount)));
    [total].into_iter().chain(each).collect()
}

pub(super) fn prize_envelope(tally: &Tally<'_>, team: Option<TeamId>, week: Week) -> Option<Vec<String>> {
    let season = tally.season();
    let envelope = tally.payout(week).envelopes.into_iter().find(|envelope| envelope.team == team)?;
    let mut lines = vec![format!("To pay: {}.", season.money(envelope.to_pay()))];
    for won in &envelope.prizes {
        lines.push(format!("{}: {}, to {}.", won.prize, season.money(won.amount), season.account_name(won.who)));
    }
    for (who, amount) in &envelope.withheld {
        lines.push(format!(
            "Kept back for the unpaid dues of {}: {}.",
            season.account_name(*who),
            season.money(*amount)
        ));
    }
    for share in &envelope.shares {
        let weeks = share.weeks.map(|weeks| format!(" for {}", words::count(weeks, "week")));
        let [to_pay, of_the_team, own, withheld] =
            [share.to_pay(), share.of_the_team, share.own_prizes, share.withheld].map(|amount| season.money(amount));
        lines.push(format!(
            "{} gets {to_pay}: {of_the_team} of the team's money{}, and {own} in prizes, less {withheld} owed.",
            season.bowler_name(share.bowler),
            weeks.unwrap_or_default()
        ));
    }
    let unit = season.rules().prizes.round_to;
    lines.extend((unit > Cents(1)).then(|| {
        format!(
            "Prizes are rounded down to {}, and what that leaves goes to the teams by points won.",
            season.money(unit)
        )
    }));
    Some(lines)
}
