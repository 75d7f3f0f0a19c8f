//! Memberships: who has a card, who has paid, and what to send to the association. It is never published.

use super::{Subject, by_surname, heading};
use crate::league::{Bowler, Cents, Membership, Season, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let (active, has_paid) =
        (season.active_bowlers(), |it: &Bowler| season.member(it.id).membership != Membership::Unpaid);
    let members = season.members.keys().filter_map(|bowler| season.bowlers.get(bowler));
    let mut bowlers: Vec<&Bowler> = members.filter(|it| active.contains(&it.id) || has_paid(it)).collect();
    by_surname(season, &mut bowlers, |bowler| bowler.id);
    let with = |membership: Membership| -> Vec<&Bowler> {
        bowlers.iter().copied().filter(|bowler| season.member(bowler.id).membership == membership).collect()
    };
    let (paid, unpaid, elsewhere) = (with(Membership::Paid), with(Membership::Unpaid), with(Membership::PaidElsewhere));
    let fee = season.setup.details.membership_fee;
    let to_send: Option<Cents> = fee.map(|fee| paid.iter().map(|_| fee).sum());

    let memberships = words::count(paid.len(), "membership");
    let sending = match fee.zip(to_send) {
        Some((fee, sum)) => format!("Send {}: {memberships} at {}.", season.money(sum), season.money(fee)),
        None => format!("Send the money for {memberships}."),
    };
    let with_a_card = bowlers.iter().filter(|bowler| bowler.number.is_some()).count();
    let counts = format!(
        "Of {}: {with_a_card} with a card's number, {} paid here, {} paid elsewhere and {} not paid.",
        words::count(bowlers.len(), "bowler"),
        paid.len(),
        elsewhere.len(),
        unpaid.len()
    );
    let blocks = [
        Block::text("For the association", [sending, counts]),
        table(season, "Paid to this league", &paid),
        table(season, "Not paid", &unpaid),
        table(season, "Paid elsewhere", &elsewhere),
    ];
    let listed = |bowler: &&Bowler| {
        let paid = match season.member(bowler.id).membership {
            Membership::Unpaid => None,
            Membership::PaidElsewhere => Some("elsewhere"),
            Membership::Paid => Some("here"),
        };
        let address = Some(&bowler.address).filter(|address| !address.is_empty());
        json!({ "bowler": bowler.name, "id": bowler.id, "number": bowler.number, "address": address, "paid": paid })
    };
    let json = json!({
        "fee_cents": fee.map(|fee| fee.0), "to_send_cents": to_send.map(|sum| sum.0),
        "bowlers": bowlers.iter().map(listed).collect::<Vec<_>>(),
    });
    Document {
        subtitle: season.setup.name.to_string(),
        heading: heading::lines(season),
        ..subject.document("Memberships", blocks, json)
    }
}

fn table(season: &Season, title: &str, bowlers: &[&Bowler]) -> Option<Block> {
    let row = |bowler: &&Bowler| {
        let (card, team) = (words::or_none(bowler.number.as_ref()), season.place_of(bowler.id, season.coming_week()));
        cells![Cell::bowler(season, bowler.id), card, season.place_name(team), bowler.address.as_str()]
    };
    let table = Table::titled(title).with(Fit::Text, ["Bowler", "Card no.", "Team", "Address"]);
    table.rows(bowlers.iter().map(row)).block()
}
