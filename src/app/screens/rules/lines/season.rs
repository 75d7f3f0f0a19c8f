//! The sentences about a season: its weeks and parts, and the weekly fee.

use super::super::sentence::{AMOUNT, Page, whole};
use crate::app::widgets::fields;
use crate::league::rules::Cadence;
use crate::league::{Rules, limits};

pub fn weeks(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.season;
    page.line(|it| {
        it.say("The season has").number("Weeks", &mut rule.weeks, 1..=limits::WEEKS).say("nights, one every").choice(
            "How often",
            &mut rule.every,
            &fields::all::<Cadence>(),
        );
        it.say("from lane").number("First lane", &mut rule.first_lane, 1..=limits::FIRST_LANE)
    });
}

pub fn parts(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.season;
    page.line(|it| {
        it.say("Standings start afresh in parts of")
            .list("Parts", &mut rule.parts, "such as 16, 16", whole)
            .say("weeks.")
    });
}

pub fn weekly_fee(page: &mut Page<'_>, rules: &mut Rules) {
    let mut keeps_money = rules.fees.is_some();
    page.tick(&mut keeps_money, "Lanebook keeps this league's dues and prize fund.");
    rules.fees = keeps_money.then(|| rules.fees.take().unwrap_or_default());
    let Some(fees) = &mut rules.fees else { return };
    page.line(|it| {
        it.say("The currency's sign is")
            .text("Currency", &mut fees.currency, "$", 52.0, String::clone, |text| Ok(text.trim().to_owned()))
    });
    page.line(|it| {
        it.say("Each night a bowler pays").value("Lineage", &mut fees.lineage, AMOUNT).say("lineage,").value(
            "Prize fund",
            &mut fees.prize_fund,
            AMOUNT,
        );
        it.say("prize fund and").value("Expenses", &mut fees.expenses, AMOUNT).say("expenses.")
    });
}
