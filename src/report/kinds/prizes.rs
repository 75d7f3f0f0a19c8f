//! The payout, with a slip for each team's envelope.

use super::{Subject, number_of};
use crate::league::{Account, Cents};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::payout::{Envelope, Won};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let payout = tally.payout(week);
    let money = |amount: Cents| Cell::money(season, amount);
    let name =
        |envelope: &Envelope| envelope.team.map_or("Substitutes".to_owned(), |team| Cell::numbered(season, team).text);

    let mut notes = vec![format!("The prize fund is {}.", season.money(payout.fund))];
    if week < season.last_week() {
        notes.push(format!(
            "This is how it would be paid at the season's end if the standings stayed as they are after week {week}."
        ));
    }
    let title = tally.title(week);
    if week >= season.last_week() && title.champion.is_none() {
        notes.push("The title is not decided yet, so the top places may change.".to_owned());
    }
    if !payout.over_by.is_zero() {
        notes.push(format!(
            "The prize list exceeds the fund by {}, so every prize has been scaled down to fit.",
            season.money(payout.over_by)
        ));
    }
    let figures = |label: &str, won: Cents, arrears: Cents| {
        cells![label, money(won), (!arrears.is_zero()).then(|| money(arrears)), money(won - arrears)]
    };
    let summary = Table::titled("Envelopes")
        .with(Fit::Text, ["Team"])
        .with(Fit::Number, ["Prizes", "Dues kept back"])
        .with(Fit::Key, ["To pay"]);
    let summary = summary
        .rows(payout.envelopes.iter().map(|envelope| figures(&name(envelope), envelope.won(), envelope.arrears)));
    let summary = summary.sum(figures(
        "Total",
        payout.envelopes.iter().map(Envelope::won).sum(),
        payout.envelopes.iter().map(|envelope| envelope.arrears).sum(),
    ));

    let slip = |envelope: &Envelope| {
        let row = |won: &Won| match won.who {
            Account::Team(_) => cells![won.prize.as_str(), money(won.amount)],
            Account::Bowler(bowler) => {
                cells![format!("{}: {}", season.bowler_name(bowler), won.prize), money(won.amount)]
            }
        };
        let arrears = (!envelope.arrears.is_zero()).then(|| cells!["Less dues owed", money(-envelope.arrears)]);
        let table = Table::titled(name(envelope))
            .with(Fit::Text, [""])
            .with(Fit::Number, [""])
            .rows(envelope.prizes.iter().map(row))
            .rows(arrears);
        Table { for_pen: true, ..table.sum(cells!["In this envelope", money(envelope.won() - envelope.arrears)]) }
    };
    let prize = |won: &Won| json!({ "name": season.account_name(won.who), "prize": won.prize, "cents": won.amount.0 });
    let envelope = |it: &Envelope| {
        json!({
            "team": it.team.map(|team| season.team_name(team)), "id": it.team, "number": it.team.and_then(|team| number_of(season, team)), "won_cents": it.won().0, "arrears_cents": it.arrears.0,
            "prizes": it.prizes.iter().map(prize).collect::<Vec<_>>(),
        })
    };
    let json = json!({ "week": week, "fund_cents": payout.fund.0, "over_by_cents": payout.over_by.0, "envelopes": payout.envelopes.iter().map(envelope).collect::<Vec<_>>() });
    let blocks = [
        Block::text("Prize fund", [notes.join(" ")]),
        summary.pruned().block(),
        Block::cards("Slips", 2, payout.envelopes.iter().map(slip)),
    ];
    subject.document("Prizes", blocks, json)
}
