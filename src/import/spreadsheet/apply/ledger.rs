//! A sheet's adjusted points and payments. A row corrects the book's entry if it can tell which, and
//! is otherwise added, so importing twice changes nothing.

use super::KnownRow;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::RowSubject;
use crate::league::{
    Account, Adjustment, AdjustmentId, Cents, Draft, Method, Origin, Payment, PaymentId, PaymentKind, Refusal, Season,
    Week, refuse,
};
use std::collections::BTreeMap;

pub fn apply(draft: &mut Draft<'_>, rows: &[KnownRow<'_>], findings: &mut Findings) {
    let is_adjustment =
        |row: &&KnownRow<'_>| matches!(row.purpose, RowSubject::Adjustment { .. }) && row.totals.is_some();
    let known = draft.adjustments.values().cloned().collect();
    let corrects = |row: &KnownRow<'_>, old: &Adjustment| {
        let is_brought_forward = row.purpose == RowSubject::Adjustment { is_brought_forward: Some(true) };
        let is_for_the_same_reason = row.week == Some(old.week) && row.note.as_ref() == Some(&old.reason);
        row.team == Some(old.team) && (is_for_the_same_reason || (is_brought_forward && old.brought_forward))
    };
    for (row, old) in paired(draft, rows.iter().filter(is_adjustment), known, adjustment, corrects) {
        let recorded = adjustment(draft, row, old.as_ref()).and_then(|new| {
            let id = old.map_or_else(|| draft.new_id(), |old| old.id);
            draft.set_adjustment(Adjustment { id, ..new })
        });
        findings.unless_refused(row, recorded);
    }

    note_payments_without_amounts(rows, findings);
    let is_payment = |row: &&KnownRow<'_>| row.money.as_ref().is_some_and(|money| money.amount.is_some());
    let payments = replace_split_dues(draft, rows.iter().filter(is_payment).collect(), findings);
    let known = draft.payments.values().cloned().collect();
    let corrects = |row: &KnownRow<'_>, old: &Payment| {
        let is_the_same_purpose = old.kind == PaymentKind::Dues || row.note.as_deref().unwrap_or_default() == old.note;
        payment(draft, row, None)
            .is_ok_and(|new| (new.week, new.kind, new.account()) == (old.week, old.kind, old.account()))
            && is_the_same_purpose
    };
    for (row, old) in paired(draft, payments.into_iter(), known, payment, corrects) {
        let recorded = payment(draft, row, old.as_ref()).and_then(|new| {
            let id = old.map_or_else(|| draft.new_id(), |old| old.id);
            draft.set_payment(Payment { id, ..new })
        });
        findings.unless_refused(row, recorded);
    }
}

/// Dues with no amount are only unpaid, but any other payment's was left out.
fn note_payments_without_amounts(rows: &[KnownRow<'_>], findings: &mut Findings) {
    for row in rows {
        let Some(money) = &row.money else { continue };
        if money.amount.is_none() && money.kind.is_some_and(|kind| kind != PaymentKind::Dues) {
            findings.doubts.push(format!("{}: the payment has no amount, and was passed over.", row.place));
        }
    }
}

/// A payer's only row for a week, if it names no method, is all that they paid, though the book has it in
/// parts. Returns the other rows.
fn replace_split_dues<'r, 'a>(
    draft: &mut Draft<'_>,
    mut rows: Vec<&'r KnownRow<'a>>,
    findings: &mut Findings,
) -> Vec<&'r KnownRow<'a>> {
    let envelope = |payment: &Payment| match payment.kind {
        PaymentKind::Dues => Some((payment.account()?, payment.week)),
        _ => None,
    };
    let mut parts: BTreeMap<(Account, Week), Vec<Cents>> = BTreeMap::new();
    for (envelope, amount) in draft.payments.values().filter_map(|it| Some((envelope(it)?, it.amount))) {
        parts.entry(envelope).or_default().push(amount);
    }
    let mut stated: BTreeMap<(Account, Week), Vec<&KnownRow<'_>>> = BTreeMap::new();
    for (envelope, row) in rows.iter().filter_map(|row| Some((envelope(&payment(draft, row, None).ok()?)?, *row))) {
        stated.entry(envelope).or_default().push(row);
    }
    for ((account, week), parts) in parts.into_iter().filter(|(_, parts)| parts.len() > 1) {
        let Some(&[row]) = stated.get(&(account, week)).map(Vec::as_slice) else { continue };
        let money = row.money.as_deref().filter(|money| money.method.is_none() && money.check_number.is_none());
        let Some(amount) = money.and_then(|money| money.amount) else { continue };
        if amount != parts.into_iter().sum() {
            findings.unless_refused(row, draft.set_dues_paid(account, week, vec![amount.into()]));
        }
        rows.retain(|other| !std::ptr::eq(*other, row));
    }
    rows
}

/// Each row that the book does not already have, with the entry that it corrects.
pub(super) fn paired<'r, 'a, Entry: PartialEq + Dated>(
    season: &Season,
    rows: impl Iterator<Item = &'r KnownRow<'a>>,
    known: Vec<Entry>,
    read: fn(&Season, &KnownRow<'_>, Option<&Entry>) -> Result<Entry, Refusal>,
    corrects: impl Fn(&KnownRow<'_>, &Entry) -> bool,
) -> Vec<(&'r KnownRow<'a>, Option<Entry>)> {
    let mut unclaimed = known;
    let mut claim =
        |is_meant: &dyn Fn(&Entry) -> bool| unclaimed.iter().position(is_meant).map(|index| unclaimed.remove(index));
    let repeats = |row: &KnownRow<'_>, old: &Entry| {
        row.week.is_none_or(|week| week == old.week()) && read(season, row, Some(old)).as_ref() == Ok(old)
    };
    let new_rows: Vec<&KnownRow<'_>> = rows.filter(|row| claim(&|old| repeats(row, old)).is_none()).collect();
    new_rows.into_iter().map(|row| (row, claim(&|old| corrects(row, old)))).collect()
}

pub(super) trait Dated {
    fn week(&self) -> Week;
}

impl Dated for Adjustment {
    fn week(&self) -> Week {
        self.week
    }
}

impl Dated for Payment {
    fn week(&self) -> Week {
        self.week
    }
}

/// What the row leaves out is taken from `old`.
fn adjustment(season: &Season, row: &KnownRow<'_>, old: Option<&Adjustment>) -> Result<Adjustment, Refusal> {
    let (Some(team), Some(cells)) = (row.team, row.totals.as_deref()) else { refuse!("Points need a team.") };
    let is_brought_forward =
        if let RowSubject::Adjustment { is_brought_forward } = row.purpose { is_brought_forward } else { None };
    let brought_forward = is_brought_forward.or(old.map(|old| old.brought_forward)).unwrap_or(false);
    let usual_reason = if brought_forward { "Brought forward." } else { "Imported." };
    Ok(Adjustment {
        id: old.map_or(AdjustmentId(0), |old| old.id),
        season: season.id(),
        team,
        week: row.week.or(old.map(|old| old.week)).unwrap_or(season.latest_week().max(Week::FIRST)),
        won: cells.won.or(old.map(|old| old.won)).unwrap_or_default(),
        lost: cells.lost.or(old.map(|old| old.lost)).unwrap_or_default(),
        scratch_pins: cells.scratch_pins.or(old.map(|old| old.scratch_pins)).or(cells.team_pins).unwrap_or(0),
        total_pins: cells.team_pins.or(old.map(|old| old.total_pins)).or(cells.scratch_pins).unwrap_or(0),
        brought_forward,
        origin: row.origin.or(old.map(|old| old.origin)).unwrap_or(Origin::Secretary),
        reason: row.note.clone().or(old.map(|old| old.reason.clone())).unwrap_or(usual_reason.to_owned()),
    })
}

/// What the row leaves out is taken from `old`.
fn payment(season: &Season, row: &KnownRow<'_>, old: Option<&Payment>) -> Result<Payment, Refusal> {
    let money = row.money.as_deref();
    let kind = money.and_then(|money| money.kind).unwrap_or(PaymentKind::Dues);
    let (bowler, team) = match row.bowler {
        _ if !kind.has_account() => (None, None),
        Some(bowler) => (Some(bowler), None),
        None => (None, row.team),
    };
    let Some(week) = row.week else { refuse!("A payment needs a week.") };
    if kind.has_account() && bowler.is_none() && team.is_none() {
        refuse!("Dues, a returned check, a charge or a write-off needs a bowler or a team.");
    }
    let amount = money.and_then(|money| money.amount).unwrap_or_default();
    let is_alike =
        |it: &&Payment| it.kind != kind && (it.week, it.bowler, it.team, it.amount) == (week, bowler, team, amount);
    if money.is_none_or(|money| money.kind.is_none())
        && let Some(alike) = season.payments.values().find(is_alike)
    {
        let kind = <&str>::from(alike.kind);
        refuse!("This could be dues, or the {kind} of the same amount that the book has. Say which in a Kind column.");
    }
    // A charge may name the check that it is about, but is not paid by it.
    let how = if kind.moves_money() { money } else { None };
    let check_number = how.and_then(|money| money.check_number.clone());
    let stated_method = how.and_then(|money| money.method).or(check_number.as_ref().map(|_| Method::Check));
    let method = kind.only_method().or(stated_method).or(old.map(|old| old.method)).unwrap_or_default();
    let paid_alike = old.filter(|old| old.method == method);
    Ok(Payment {
        method,
        check_number: check_number.or(paid_alike.and_then(|old| old.check_number.clone())),
        cleared: how.and_then(|money| money.cleared).or(paid_alike.and_then(|old| old.cleared)),
        id: old.map_or(PaymentId(0), |old| old.id),
        season: season.id(),
        week,
        kind,
        bowler,
        team,
        amount,
        note: row.note.clone().or(old.map(|old| old.note.clone())).unwrap_or_default(),
    })
}
