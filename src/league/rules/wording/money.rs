//! The sentences about money: fees, who pays them, and the prize list.

use super::sentence::{Listed, Sentence, TextBox, named};
use crate::league::rules::{FeeRate, Fees, Fund, High, OneOffFee, Payer, Rules, Split};
use crate::league::{Cents, Week};
use strum::VariantArray;

/// The room for an amount of money.
const AMOUNT: u8 = 9;

/// A league that starts to keep money starts from the usual fees.
fn fees(rules: &mut Rules) -> &mut Fees {
    rules.fees.get_or_insert_default()
}

pub fn keeps_money(it: &mut impl Sentence, rules: &mut Rules) {
    let mut keeps_money = rules.fees.is_some();
    it.tick("Keeping the league's money", &mut keeps_money, "Lanebook keeps this league's dues and prize fund.");
    rules.fees = keeps_money.then(|| rules.fees.take().unwrap_or_default());
}

pub fn currency(it: &mut impl Sentence, rules: &mut Rules) {
    let text_box = TextBox { name: "Currency", hint: "$", letters: 6 };
    it.say("The currency's sign is")
        .text(text_box, &mut fees(rules).currency, String::clone, |text| Ok(text.trim().to_owned()));
}

pub fn weekly_fee(it: &mut impl Sentence, rules: &mut Rules) {
    let fees = fees(rules);
    it.say("Each night a bowler pays").value("Lineage", &mut fees.lineage, AMOUNT).say("lineage,");
    it.value("Prize fund", &mut fees.prize_fund, AMOUNT).say("prize fund and");
    it.value("Expenses", &mut fees.expenses, AMOUNT).say("expenses.");
}

pub fn prepaid_weeks(it: &mut impl Sentence, rules: &mut Rules) {
    let (weeks, fees) = (rules.season.weeks, fees(rules));
    it.say("The last").number("Weeks paid in advance", &mut fees.prepaid_weeks, 0..=weeks);
    it.say("weeks are paid in advance, by week");
    it.number("Paid in advance by week", &mut fees.prepaid_by_week.0, 1..=weeks);
}

pub fn absent_payer(it: &mut impl Sentence, rules: &mut Rules) {
    payer(
        it.say("For an absent bowler's spot:"),
        "Who pays for an absent spot",
        &mut fees(rules).absent_spot,
        &[Payer::Regular, Payer::Team, Payer::Nobody],
    );
}

pub fn substituted_payer(it: &mut impl Sentence, rules: &mut Rules) {
    payer(
        it.say("For a substitute's spot:"),
        "Who pays for a substituted spot",
        &mut fees(rules).substituted_spot,
        Payer::VARIANTS,
    );
}

pub fn vacant_payer(it: &mut impl Sentence, rules: &mut Rules) {
    payer(
        it.say("For a vacant spot:"),
        "Who pays for a vacant spot",
        &mut fees(rules).vacant_spot,
        &[Payer::Team, Payer::Nobody],
    );
}

/// A rules file may name a payer that is not usually `offered`.
fn payer(it: &mut impl Sentence, name: &str, payer: &mut Payer, offered: &[Payer]) {
    let mut options = named(Payer::VARIANTS);
    options.retain(|(option, _)| offered.contains(option) || option == payer);
    it.choice(name, payer, &options);
}

pub fn rates(it: &mut impl Sentence, rules: &mut Rules) {
    let mut rates = fees(rules).rates.clone();
    it.each(&mut rates, rules);
    fees(rules).rates = rates;
}

impl Listed for FeeRate {
    const NAME: &str = "Other rates";
    const ADD: &str = "Add a rate for some weeks or bowlers";

    fn fresh(_: &Rules) -> Option<Self> {
        Some(Self::default())
    }

    fn write(&mut self, it: &mut impl Sentence, rules: &Rules) {
        it.say("From week").number("From week", &mut self.from_week.0, 1..=rules.season.weeks);
        it.maybe(TextBox { name: "Class", hint: "any class", letters: 12 }, &mut self.class, str::parse);
        it.choice("Whose rate", &mut self.absent, &[(false, "present or not"), (true, "when absent")]).say("pays");
        let amounts =
            [("lineage", &mut self.lineage), ("prize fund", &mut self.prize_fund), ("expenses", &mut self.expenses)];
        for (label, amount) in amounts {
            let name = &format!("Rate of {label}");
            it.maybe(TextBox { name, hint: "the same", letters: AMOUNT + 1 }, amount, str::parse).say(label);
        }
    }
}

pub fn one_off_fees(it: &mut impl Sentence, rules: &mut Rules) {
    let mut one_off = fees(rules).one_off.clone();
    it.each(&mut one_off, rules);
    fees(rules).one_off = one_off;
}

impl Listed for OneOffFee {
    const NAME: &str = "One-off fees";
    const ADD: &str = "Add a one-off fee";

    fn fresh(_: &Rules) -> Option<Self> {
        Some(Self { name: "Membership".parse().ok()?, week: Week::FIRST, amount: Cents::ZERO, fund: Fund::Expenses })
    }

    fn write(&mut self, it: &mut impl Sentence, rules: &Rules) {
        it.value("Fee name", &mut self.name, 16).value("Fee amount", &mut self.amount, AMOUNT);
        it.say("in week").number("Fee week", &mut self.week.0, 1..=rules.season.weeks);
        it.say("for").choice("Fee goes to", &mut self.fund, &named(Fund::VARIANTS));
    }
}

pub fn season_prizes(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Over the season:").list("Season places", &mut rules.prizes.places, "such as 20%, 12%, 250.00", str::parse);
}

pub fn part_prizes(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("In each part:").list("Part places", &mut rules.prizes.part_places, "none", str::parse);
}

pub fn playoff_prizes(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A bonus by playoff place:").list("Playoff bonus", &mut rules.prizes.playoff_places, "none", str::parse);
}

pub fn point_prize(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("For each point won:").value("For each point", &mut rules.prizes.per_point, AMOUNT);
}

pub fn prize_rounding(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Round each prize to").value("Round prizes to", &mut rules.prizes.round_to, AMOUNT).say("such as 1 or 5.");
}

pub fn prize_split(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A team's money is").choice("A team's money", &mut rules.prizes.split, &named(Split::VARIANTS));
}

pub fn net_arrears(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Unpaid dues kept back from prizes",
        &mut rules.prizes.net_arrears,
        "Unpaid dues are kept back from the prizes.",
    );
}

pub fn bills(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Bills to fetch from the bank:").list("Bills", &mut rules.prizes.bills, "none", str::parse);
}

pub fn high_prizes(it: &mut impl Sentence, rules: &mut Rules) {
    for high in High::VARIANTS.iter().copied() {
        let mut prizes = rules.prizes.highs.remove(&high).unwrap_or_default();
        it.item(&high.to_string()).list(&format!("{high} prizes"), &mut prizes, "none", str::parse);
        if !prizes.is_empty() {
            rules.prizes.highs.insert(high, prizes);
        }
    }
}

pub fn prize_vote(it: &mut impl Sentence, rules: &mut Rules) {
    let text_box = TextBox { name: "Fund when the prizes were voted", hint: "no vote", letters: AMOUNT };
    it.say("The list was voted on a fund of").maybe(text_box, &mut rules.prizes.voted_fund, str::parse);
}
