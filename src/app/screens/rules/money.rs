//! The rules about money: fees, who pays them, and the prize list.

use super::lines;
use super::sentence::{AMOUNT, Page};
use crate::app::widgets::fields;
use crate::league::rules::{FeeRate, Fees, Fund, High, OneOffFee, Payer, Split};
use crate::league::{Cents, Rules, Week};
use strum::VariantArray;

pub fn fees(page: &mut Page<'_>, rules: &mut Rules) {
    let weeks = rules.season.weeks;
    page.section("Weekly fee", |page| {
        lines::weekly_fee(page, rules);
        let Some(fees) = &mut rules.fees else { return };
        page.line(|it| {
            it.say("The last").number("Weeks paid in advance", &mut fees.prepaid_weeks, 0..=weeks);
            it.say("weeks are paid in advance, by week").number(
                "Paid in advance by week",
                &mut fees.prepaid_by_week.0,
                1..=weeks,
            )
        });
    });
    if let Some(fees) = &mut rules.fees {
        exceptions(page, fees, weeks);
    }
}

fn exceptions(page: &mut Page<'_>, fees: &mut Fees, weeks: u16) {
    page.section("Who pays", |page| {
        let payers = |payers: &[Payer]| payers.iter().map(|payer| (*payer, payer.to_string())).collect::<Vec<_>>();
        page.line(|it| {
            it.say("For an absent bowler's spot:").choice(
                "Absent spot",
                &mut fees.absent_spot,
                &payers(&[Payer::Regular, Payer::Team, Payer::Nobody]),
            )
        });
        page.line(|it| {
            it.say("For a substitute's spot:").choice(
                "Substituted spot",
                &mut fees.substituted_spot,
                &payers(Payer::VARIANTS),
            )
        });
        page.line(|it| {
            it.say("For a vacant spot:").choice(
                "Vacant spot",
                &mut fees.vacant_spot,
                &payers(&[Payer::Team, Payer::Nobody]),
            )
        });
    });
    page.section("Other rates", |page| {
        page.each(
            "Add a rate for some weeks or bowlers",
            &mut fees.rates,
            || Some(FeeRate::default()),
            |it, rate| {
                it.say("From week").number("From week", &mut rate.from_week.0, 1..=weeks).maybe(
                    "Class",
                    &mut rate.class,
                    "any class",
                    96.0,
                );
                it.choice("Whose rate", &mut rate.absent, &[(false, "present or not"), (true, "when absent")])
                    .say("pays");
                for (label, amount) in [
                    ("lineage", &mut rate.lineage),
                    ("prize fund", &mut rate.prize_fund),
                    ("expenses", &mut rate.expenses),
                ] {
                    it.maybe(&format!("Rate of {label}"), amount, "the same", AMOUNT + 8.0).say(label);
                }
            },
        );
    });
    page.section("One-off fees", |page| {
        let new = || {
            Some(OneOffFee {
                name: "Membership".parse().ok()?,
                week: Week::FIRST,
                amount: Cents::ZERO,
                fund: Fund::Expenses,
            })
        };
        page.each("Add a one-off fee", &mut fees.one_off, new, |it, fee| {
            it.value("Fee name", &mut fee.name, 130.0)
                .value("Fee amount", &mut fee.amount, AMOUNT)
                .say("in week")
                .number("Fee week", &mut fee.week.0, 1..=weeks);
            it.say("for").choice("Fee goes to", &mut fee.fund, &fields::all::<Fund>());
        });
    });
}

pub fn prizes(page: &mut Page<'_>, rules: &mut Rules) {
    if rules.fees.is_none() {
        return page
            .section("Prizes", |page| page.line(|it| it.say("Set the fees first: the prizes are paid from them.")));
    }
    let list = &mut rules.prizes;
    page.section("Teams", |page| {
        page.say("List the places from first down, as amounts or as shares of the fund.");
        page.line(|it| {
            it.say("Over the season:").list("Season places", &mut list.places, "such as 20%, 12%, 250.00", str::parse)
        });
        page.line(|it| it.say("In each part:").list("Part places", &mut list.part_places, "none", str::parse));
        page.line(|it| it.say("For each point won:").value("For each point", &mut list.per_point, AMOUNT));
        page.say("What the list leaves over goes to the teams by points won.");
    });
    page.section("Paying out", |page| {
        page.line(|it| {
            it.say("Round each prize to").value("Round prizes to", &mut list.round_to, AMOUNT).say("such as 1 or 5.")
        });
        page.line(|it| it.say("A team's money is").choice("A team's money", &mut list.split, &fields::all::<Split>()));
        page.tick(&mut list.net_arrears, "Unpaid dues are kept back from the prizes.");
        page.line(|it| it.say("Bills to fetch from the bank:").list("Bills", &mut list.bills, "none", str::parse));
    });
    page.section("Highs, in each class", |page| {
        for high in High::VARIANTS.iter().copied() {
            let mut prizes = list.highs.remove(&high).unwrap_or_default();
            page.line(|it| {
                fields::label(it.ui, &high.to_string(), 160.0);
                it.list(&high.to_string(), &mut prizes, "none", str::parse)
            });
            list.highs.extend((!prizes.is_empty()).then_some((high, prizes)));
        }
    });
}
