//! What a sheet says of the league as a whole: its center, its officers and its money so far.

use super::KnownRow;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::{LeagueCells, MoneyCells};
use crate::league::{Details, Draft, MoneySoFar, Officer};

pub fn apply(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    for row in rows {
        if let Some(cells) = &row.league {
            let details = described(draft.setup.details.clone(), cells);
            findings.unless_refused(row, draft.set_details(details));
        }
        let is_money_so_far = |money: &&MoneyCells| money.prize_fund.or(money.lineage).or(money.expenses).is_some();
        if let Some(cells) = row.money.as_deref().filter(is_money_so_far) {
            let known = draft.money_so_far.values().next();
            let money = MoneySoFar {
                season: draft.id(),
                week: row
                    .week
                    .or(known.map(|money| money.week))
                    .or(draft.money_missing_through())
                    .unwrap_or(draft.stated_through()),
                prize_fund: cells.prize_fund.or(known.map(|money| money.prize_fund)).unwrap_or_default(),
                lineage: cells.lineage.or(known.map(|money| money.lineage)).unwrap_or_default(),
                expenses: cells.expenses.or(known.map(|money| money.expenses)).unwrap_or_default(),
            };
            findings.unless_refused(row, draft.state_money_so_far(money));
        }
    }
}

fn described(mut details: Details, cells: &LeagueCells) -> Details {
    details.center = cells.center.clone().or(details.center);
    details.start_time = cells.start_time.or(details.start_time);
    details.certification = cells.certification.clone().or(details.certification);
    details.membership_fee = cells.membership_fee.or(details.membership_fee);
    if let (Some(office), Some(name)) = (cells.office.clone(), cells.officer.clone()) {
        let officer = Officer { office, name };
        details.officers.extend((!details.officers.contains(&officer)).then_some(officer));
    }
    details
}
