//! A sheet's adjusted points and payments.

use super::apply::{Findings, Placed};
use crate::league::*;
use std::collections::BTreeMap;

/// These replace what the season has for the same team or week, so importing twice changes nothing.
pub fn apply(draft: &mut Draft<'_>, placed: &[Placed<'_>], findings: &mut Findings) {
    let most_carried = placed.iter().filter_map(|placed| placed.line.carried_games).max().unwrap_or(0);
    let weeks_carried =
        Week((most_carried.unsigned_abs().div_ceil(draft.rules().games.into()) as u16).clamp(1, draft.last_week().0));
    let (mut adjustments, mut payments): (Vec<Adjustment>, Vec<Payment>) = (Vec::new(), Vec::new());
    for Placed { line, team, bowler } in
        placed.iter().filter(|placed| placed.line.won.is_some() || placed.line.amount.is_some())
    {
        let (season, week) = (draft.id(), line.when.week.unwrap_or(weeks_carried));
        match (draft.check_week(week), line.won, line.amount, *team) {
            (Err(cause), ..) => findings.bad_rows.push(line.bad(cause)),
            (_, Some(_), _, None) => findings.bad_rows.push(line.bad("Points need a team.")),
            (_, Some(won), _, Some(team)) => {
                let (scratch_pins, total_pins) = (
                    line.scratch_pins.or(line.total_pins).unwrap_or(0),
                    line.total_pins.or(line.scratch_pins).unwrap_or(0),
                );
                let (brought_forward, lost) = (line.is_brought_forward, line.lost.unwrap_or_default());
                let reason = if line.note.is_empty() { "Brought forward.".to_owned() } else { line.note.clone() };
                // A roster may repeat the team's points on each bowler's row.
                match adjustments.iter().find(|known| brought_forward && known.brought_forward && known.team == team) {
                    Some(known) if known.won != won => findings
                        .bad_rows
                        .push(line.bad(format!("An earlier row gives this team {} points.", known.won))),
                    Some(_) => {}
                    None => adjustments.push(Adjustment {
                        id: AdjustmentId(0),
                        season,
                        team,
                        week,
                        won,
                        lost,
                        scratch_pins,
                        total_pins,
                        brought_forward,
                        reason,
                    }),
                }
            }
            (_, None, amount, team) => {
                let kind = line.payment_kind.unwrap_or(PaymentKind::Dues);
                let (bowler, team) =
                    if kind == PaymentKind::Dues { (*bowler, team.filter(|_| bowler.is_none())) } else { (None, None) };
                if line.when.week.is_none() || (kind == PaymentKind::Dues && bowler.is_none() && team.is_none()) {
                    findings.bad_rows.push(line.bad("A payment needs a week, and dues need a bowler or a team."));
                }
                payments.push(Payment {
                    id: PaymentId(0),
                    season,
                    week,
                    kind,
                    bowler,
                    team,
                    amount: amount.unwrap_or_default(),
                    note: line.note.clone(),
                });
            }
        }
    }

    // Weeks that come as totals will never be entered, so a plan for them would stay unfinished for ever.
    let brought_through = adjustments.iter().filter(|it| it.brought_forward).map(|it| it.week).max();
    for night in draft
        .sessions
        .values()
        .filter(|night| Some(night.week) <= brought_through)
        .map(|night| night.id)
        .collect::<Vec<_>>()
    {
        // Refused, rightly, for a night that has scores.
        draft.remove_night(night).ok();
    }

    let known = draft.adjustments.values().cloned().collect();
    let slot = |it: &Adjustment| (it.team, (!it.brought_forward).then_some(it.week));
    replace(draft, known, adjustments, slot, |it| &mut it.id);

    let known = draft.payments.values().cloned().collect();
    let slot = |it: &Payment| (it.week, it.account(), <&str>::from(it.kind));
    replace(draft, known, payments, slot, |it| &mut it.id);
}

/// In each slot that `new` has a fact for, its facts take the place and the ids of the `known` ones.
fn replace<F: Into<Fact>, Slot: Ord, Id: Copy + From<i64>>(
    draft: &mut Draft<'_>,
    known: Vec<F>,
    new: Vec<F>,
    slot: impl Fn(&F) -> Slot,
    id: impl Fn(&mut F) -> &mut Id,
) {
    let mut replaced: BTreeMap<Slot, Vec<F>> = new.iter().map(|fact| (slot(fact), Vec::new())).collect();
    for fact in known.into_iter().rev() {
        if let Some(same_slot) = replaced.get_mut(&slot(&fact)) {
            same_slot.push(fact);
        }
    }
    for mut fact in new {
        let oldest = replaced.get_mut(&slot(&fact)).and_then(Vec::pop);
        *id(&mut fact) = oldest.map_or_else(|| draft.new_id(), |mut old| *id(&mut old));
        draft.put(fact);
    }
    for left_over in replaced.into_values().flatten() {
        draft.remove(left_over);
    }
}
