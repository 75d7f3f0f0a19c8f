//! The working of a bowler's or a team's balance.

use crate::league::{Account, Cents, Payment, Season, Week, words};
use crate::tally::dues::Dues;
use std::collections::BTreeMap;

impl Dues {
    /// How a balance comes about, in words.
    pub fn working(&self, season: &Season, account: Account) -> Vec<String> {
        let balance = self.accounts.get(&account).cloned().unwrap_or_default();
        let state = match balance.owed() {
            Cents::ZERO => "Paid up".to_owned(),
            owed if owed > Cents::ZERO => format!("Owes {}", season.money(owed)),
            owed => format!("{} ahead", season.money(-owed)),
        };
        let mut weeks: BTreeMap<(bool, &str, Cents), Vec<Week>> = BTreeMap::new();
        for charge in self.charges.iter().filter(|charge| charge.account == account) {
            weeks.entry((false, &charge.reason, charge.fee.total())).or_default().push(charge.week);
        }
        for (week, amount) in &balance.payments {
            weeks.entry((true, "", *amount)).or_default().push(*week);
        }
        let line = |((is_paid, reason, amount), mut weeks): ((bool, &str, Cents), Vec<Week>)| {
            weeks.sort();
            let what = if is_paid { "Paid".to_owned() } else { format!("Charged ({reason})") };
            format!("{what}: {} × {}, in {}.", weeks.len(), season.money(amount), words::weeks(&weeks))
        };
        let written_off = match balance.written_off {
            Cents::ZERO => String::new(),
            amount => format!(", {} written off", season.money(amount)),
        };
        let summary = format!(
            "{state}: {} charged, {} paid{written_off}.",
            season.money(balance.charged),
            season.money(balance.paid)
        );
        let entry = |it: &Payment| format!("{}: {}, in week {}.", it.purpose(), season.money(it.amount), it.week);
        let mut lines = vec![summary];
        lines.extend(weeks.into_iter().map(line).chain(balance.entries.iter().map(entry)));
        if !balance.kept_back.is_zero() {
            lines.push(format!("Kept back from a prize: {}.", season.money(balance.kept_back)));
        }
        lines
    }
}
