//! The payout, with the bills to fetch and a slip for each team's envelope.

use super::proposals::voted_and_actual;
use super::{Subject, card, number_of};
use crate::league::{Account, Cents, Season, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::payout::{
    Bills, BowlerShare, Payout, PrizeEnvelope, PrizesPaid, Shortage, Won, class_warning, left_out_of_class_prizes,
};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let (season, payout) = (subject.season(), subject.tally.payout(subject.week));
    let shortage = Shortage::of(season, &payout, subject.week);
    let warnings = [
        shortage.headline(season).and_then(|headline| Block::text(headline, shortage.causes(season))),
        Block::note(class_warning(season).into_iter().chain(PrizesPaid::of(season, &payout).in_words(season))),
    ];
    let blocks = warnings.into_iter().chain(subject.payout_blocks(&payout).into_iter().map(Some));
    subject.document("Prizes", blocks, as_json(subject, &payout, &shortage))
}

impl Subject<'_> {
    /// The Prizes paper less its warnings, which the window shows with their ways out.
    pub fn payout_blocks(self, payout: &Payout) -> Vec<Block> {
        let blocks = [
            Block::text("Prize fund", [notes(self, payout).join(" ")]),
            summary(self, payout),
            withheld(self, payout),
            voted_and_actual(self),
            bills(self, payout),
            Block::cards("Slips", 2, payout.envelopes.iter().map(|envelope| slip(self, envelope))),
        ];
        blocks.into_iter().flatten().collect()
    }
}

pub(super) fn name_of(season: &Season, envelope: &PrizeEnvelope) -> String {
    envelope.team.map_or("Substitutes".to_owned(), |team| Cell::numbered(season, team).text)
}

fn notes(subject: Subject<'_>, payout: &Payout) -> Vec<String> {
    let (season, week) = (subject.season(), subject.week);
    let mut notes = vec![format!("The prize fund is {}.", season.money(payout.fund))];
    if week < season.deciding_week() {
        notes.push(format!(
            "This is how it would be paid at the season's end if the standings stayed as they are after week {week}."
        ));
    } else if subject.tally.title(week).champion.is_none() {
        notes.push("The title is not decided yet, so the top places may change.".to_owned());
    }
    if !payout.over_by.is_zero() {
        notes.push(format!(
            "The prize list exceeds the fund by {}, so every prize has been scaled down to fit.",
            season.money(payout.over_by)
        ));
    }
    notes
}

fn summary(subject: Subject<'_>, payout: &Payout) -> Option<Block> {
    let row = |it: &PrizeEnvelope| {
        let to_pay = Cell::explained(subject.money(it.to_pay()), Figure::PrizeEnvelope(it.team, subject.week));
        cells![name_of(subject.season(), it), subject.money(it.won()), subject.any_money(it.arrears()), to_pay]
    };
    let [won, arrears, to_pay] = [PrizeEnvelope::won, PrizeEnvelope::arrears, PrizeEnvelope::to_pay]
        .map(|part| payout.envelopes.iter().map(part).sum());
    let table = Table::titled("Envelopes")
        .with(Fit::Text, ["Team"])
        .with(Fit::Number, ["Prizes", "Dues kept back"])
        .with(Fit::Key, ["To pay"])
        .rows(payout.envelopes.iter().map(row));
    table.sum(cells!["Total", subject.money(won), subject.any_money(arrears), subject.money(to_pay)]).pruned().block()
}

fn withheld(subject: Subject<'_>, payout: &Payout) -> Option<Block> {
    let season = subject.season();
    let each = payout.envelopes.iter().flat_map(|envelope| &envelope.withheld);
    let names =
        words::list(each.map(|(who, amount)| format!("{} ({})", season.account_name(*who), season.money(*amount))));
    Block::note((!names.is_empty()).then(|| format!("The dues kept back are those of {names}.")))
}

/// `$20`, but `$0.50`.
fn bill_name(season: &Season, bill: Cents) -> String {
    season.money(bill).trim_end_matches(".00").to_owned()
}

fn bills(subject: Subject<'_>, payout: &Payout) -> Option<Block> {
    let season = subject.season();
    let row = |name: String, packets: Vec<Cents>| {
        let (amount, bills) = (packets.iter().copied().sum(), Bills::to_pay(season, packets));
        let counts = bills.counts.iter().map(|(_, count)| Cell::from((*count > 0).then_some(*count))).collect();
        [cells![name], counts, cells![subject.any_money(bills.coins), subject.money(amount)]].concat()
    };
    let sizes = Bills::to_pay(season, []).counts;
    let table = Table::titled("Bills to fetch from the bank")
        .with(Fit::Text, ["Envelope"])
        .with(Fit::Number, sizes.iter().map(|(bill, _)| bill_name(season, *bill)))
        .with(Fit::Number, ["Coins"])
        .with(Fit::Key, ["Amount"])
        .rows(payout.envelopes.iter().map(|envelope| row(name_of(season, envelope), envelope.packets())))
        .sum(row("In all".to_owned(), payout.envelopes.iter().flat_map(PrizeEnvelope::packets).collect()));
    if sizes.is_empty() || payout.envelopes.is_empty() { None } else { table.pruned().block() }
}

fn slip(subject: Subject<'_>, envelope: &PrizeEnvelope) -> Table {
    let season = subject.season();
    let prize = |won: &Won| match won.who {
        Account::Team(_) => cells![won.prize.as_str(), subject.money(won.amount)],
        Account::Bowler(bowler) => {
            cells![format!("{}: {}", season.bowler_name(bowler), won.prize), subject.money(won.amount)]
        }
    };
    let kept_back = |(who, amount): &(Account, Cents)| {
        cells![format!("Less dues owed by {}", season.account_name(*who)), subject.money(-*amount)]
    };
    let mut table = card(name_of(season, envelope))
        .rows(envelope.prizes.iter().map(prize))
        .rows(envelope.withheld.iter().map(kept_back))
        .sum(cells!["In this envelope", subject.money(envelope.to_pay())]);
    for share in &envelope.shares {
        let weeks = words::or_blank(share.weeks.map(|weeks| format!(", {}", words::count(weeks, "week"))));
        let to_pay = Cell::explained(subject.money(share.to_pay()), Figure::PrizeEnvelope(envelope.team, subject.week));
        table = table.sum(cells![format!("For {}{weeks}", season.bowler_name(share.bowler)), to_pay]);
    }
    Table { for_pen: true, ..table }
}

fn as_json(subject: Subject<'_>, payout: &Payout, shortage: &Shortage) -> serde_json::Value {
    let season = subject.season();
    let bills = |packets: Vec<Cents>| {
        let bills = Bills::to_pay(season, packets);
        let counts = bills.counts.iter().map(|(bill, count)| json!({ "cents": bill.0, "count": count }));
        json!({ "bills": counts.collect::<Vec<_>>(), "coins_cents": bills.coins.0 })
    };
    let prize = |won: &Won| json!({ "name": season.account_name(won.who), "prize": won.prize, "cents": won.amount.0 });
    let withheld = |(who, amount): &(Account, Cents)| json!({ "name": season.account_name(*who), "cents": amount.0 });
    let share =
        |it: &BowlerShare| json!({ "name": season.bowler_name(it.bowler), "weeks": it.weeks, "cents": it.to_pay().0 });
    let envelope = |it: &PrizeEnvelope| {
        json!({
            "team": it.team.map(|team| season.team_name(team)), "id": it.team, "number": it.team.and_then(|team| number_of(season, team)),
            "won_cents": it.won().0, "arrears_cents": it.arrears().0, "prizes": it.prizes.iter().map(prize).collect::<Vec<_>>(),
            "withheld": it.withheld.iter().map(withheld).collect::<Vec<_>>(), "shares": it.shares.iter().map(share).collect::<Vec<_>>(),
            "to_fetch": bills(it.packets()),
        })
    };
    json!({
        "week": subject.week, "fund_cents": payout.fund.0, "over_by_cents": payout.over_by.0,
        "short_cents": shortage.total().0, "short_because": shortage.causes(season),
        "needs_class": left_out_of_class_prizes(season).into_iter().map(|bowler| season.bowler_name(bowler)).collect::<Vec<_>>(),
        "envelopes": payout.envelopes.iter().map(envelope).collect::<Vec<_>>(),
        "to_fetch": bills(payout.envelopes.iter().flat_map(PrizeEnvelope::packets).collect()),
    })
}
