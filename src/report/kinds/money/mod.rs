//! The treasurer's papers, and the small tables that they share.

pub(super) mod brackets;
pub(super) mod deposit_slip;
pub(super) mod dues;
pub(super) mod monthly_check;
pub(super) mod pay_envelopes;
pub(super) mod payments;
pub(super) mod pot_payouts;
pub(super) mod prizes;
pub(super) mod proposals;
pub(super) mod register;
pub(super) mod statements;
pub(super) mod treasurer;
pub(super) mod year_end;

use super::{Subject, number_of};
use crate::league::{Account, Bowler, Cents, Payment, Season, Week, words};
use crate::report::{Block, Cell, Fit, Table, cells};
use crate::tally::account::Working;
use crate::tally::bank::date_of;
use crate::tally::dues::{Balance, Dues};
use crate::tally::explain::{Figure, MoneyFigure};

/// Words on the left, and amounts on the right.
fn card(title: impl ToString) -> Table {
    Table::titled(title).with(Fit::Text, [""]).with(Fit::Number, [""])
}

fn to_sign(labels: &[&str]) -> Option<Block> {
    Some(Block::Blanks(labels.iter().map(ToString::to_string).collect()))
}

fn day_of(season: &Season, week: Week) -> Option<String> {
    date_of(season, week).map(words::day)
}

/// Team by team, and by surname within each.
fn in_team_order<'a>(season: &Season, dues: &'a Dues) -> Vec<(&'a Account, &'a Balance)> {
    let mut accounts: Vec<(&Account, &Balance)> = dues.accounts.iter().collect();
    accounts.sort_by_cached_key(|(account, balance)| {
        let bowler = account.bowler().and_then(|bowler| season.bowlers.get(&bowler));
        (balance.team.is_none(), balance.team.map(|team| number_of(season, team)), bowler.map(Bowler::sort_key))
    });
    accounts
}

impl Subject<'_> {
    fn money(&self, amount: Cents) -> Cell {
        Cell::money(self.season(), amount)
    }

    /// An empty cell for nothing.
    fn any_money(&self, amount: Cents) -> Option<Cell> {
        (!amount.is_zero()).then(|| self.money(amount))
    }

    fn kept_back_note(&self, dues: &Dues) -> Option<Block> {
        let (kept_back, season) = (dues.kept_back(), self.season());
        let note = || format!("Of what is paid, {} was kept back from prizes.", season.money(kept_back));
        Block::note((!kept_back.is_zero()).then(note))
    }

    fn payer(&self, account: Account) -> Cell {
        Cell::of(self.season(), account)
            .marked("", if matches!(account, Account::Team(_)) { " (as a team)" } else { "" })
    }

    /// The foot of a table whose first two columns are not amounts. Nothing if it has no rows.
    fn column_totals<const COLUMNS: usize>(&self, rows: impl Iterator<Item = [Cents; COLUMNS]>) -> Option<Vec<Cell>> {
        let totals = rows.reduce(|sum, next| std::array::from_fn(|nth| sum[nth] + next[nth]))?;
        Some([cells!["Total", ""], totals.map(|total| self.any_money(total).into()).into()].concat())
    }

    /// A row of a card, which a click explains.
    fn figure_row(&self, figure: MoneyFigure, amount: Cents) -> Vec<Cell> {
        // What is owed is only shown below zero so that its card adds up.
        let cell = if figure == MoneyFigure::DuesOwed { self.money(amount) } else { self.balance(amount) };
        cells![figure.to_string(), Cell::explained(cell, Figure::Money(figure, self.week))]
    }

    /// An amount that should never be below zero.
    fn balance(&self, amount: Cents) -> Cell {
        let is_trouble = amount < Cents::ZERO;
        Cell { is_trouble, ..self.money(amount) }.strong_if(is_trouble).marked(if is_trouble { "! " } else { "" }, "")
    }

    /// Returned checks, charges and the like, a line each.
    fn account_entries<'p>(&self, title: &str, entries: impl Iterator<Item = &'p Payment>) -> Option<Block> {
        let mut entries: Vec<&Payment> = entries.collect();
        entries.sort_by_key(|entry| entry.week);
        let row = |it: &&Payment| {
            let who = it.account().map(|account| self.payer(account));
            cells![it.week, day_of(self.season(), it.week), who, it.purpose(), self.money(it.amount)]
        };
        let table = Table::titled(title)
            .with(Fit::Short, ["Week", "Date"])
            .with(Fit::Text, ["Bowler", "What"])
            .with(Fit::Key, ["Amount"]);
        table.rows(entries.iter().map(row)).pruned().block()
    }

    /// Rows of a card, for the parts that are not nothing.
    fn working_rows(&self, working: Working) -> Vec<Vec<Cell>> {
        working.0.into_iter().filter_map(|(what, amount)| Some(cells![what, self.any_money(amount)?])).collect()
    }
}
