//! The sheets of side pots: their terms, who entered, and how the brackets were drawn.

use super::{ExportRow, Exporter, cell, optional};
use crate::league::{BowlerId, BracketSeat, Cents, Pot, PotEntry, PotId, PotKind, PotNight, Week};
use crate::spreadsheet::Meaning;

/// The same columns for a pot itself and for one of its nights.
fn pot_row(pot: &Pot, night: Option<&PotNight>) -> ExportRow {
    let terms = night.map_or(pot.terms, |night| night.terms);
    let yes_or_no = |is_so: bool| if is_so { "yes" } else { "no" };
    let prize = |amount: Cents| (terms.kind == PotKind::Brackets).then_some(amount);
    vec![
        cell(Meaning::PotKind, terms.kind),
        cell(Meaning::SidePot, &pot.name),
        optional(Meaning::Week, night.map(|night| night.week)),
        optional(Meaning::LastWeek, if night.is_none() { pot.last_week } else { None }),
        cell(Meaning::EntryFee, terms.fee),
        cell(Meaning::PotHandicap, yes_or_no(terms.with_handicap)),
        cell(Meaning::PotByClass, yes_or_no(terms.by_class)),
        cell(Meaning::PercentKept, terms.percent_kept),
        cell(Meaning::KeptFor, terms.keeper()),
        optional(Meaning::WinnerGets, prize(terms.winner_gets)),
        optional(Meaning::RunnerUpGets, prize(terms.runner_up_gets)),
        optional(Meaning::OtherTakings, night.map(|night| night.other_takings).filter(|takings| !takings.is_zero())),
        optional(Meaning::MysteryScore, night.and_then(|night| night.mystery_score)),
        optional(Meaning::PotWinner, night.and_then(|night| night.winner.as_ref())),
        optional(Meaning::DrawSeed, night.and_then(|night| night.seed)),
    ]
}

impl Exporter<'_> {
    pub(super) fn pots(&self) -> Vec<ExportRow> {
        let (pots, nights) = (&self.season.pots, self.season.pot_nights.values());
        let nights = nights.filter_map(|night| Some(pot_row(pots.get(&night.pot)?, Some(night))));
        pots.values().map(|pot| pot_row(pot, None)).chain(nights).collect()
    }

    fn entrant(&self, pot: PotId, week: Week, bowler: BowlerId) -> ExportRow {
        let night = vec![cell(Meaning::Week, week), cell(Meaning::SidePot, self.season.pot_name(pot))];
        [night, self.bowler(Some(bowler))].concat()
    }

    pub(super) fn pot_entries(&self) -> Vec<ExportRow> {
        let row = |it: &PotEntry| {
            let bought = vec![cell(Meaning::Entries, it.entries), optional(Meaning::PaidOut, it.paid_out)];
            [self.entrant(it.pot, it.week, it.bowler), bought].concat()
        };
        let nights = self.season.pot_nights.keys();
        nights.flat_map(|(pot, week)| self.season.entries_by_surname(*pot, *week)).map(row).collect()
    }

    pub(super) fn bracket_seats(&self) -> Vec<ExportRow> {
        let row = |it: &BracketSeat| {
            let seat = vec![cell(Meaning::Bracket, it.bracket), cell(Meaning::Seat, it.seat)];
            [self.entrant(it.pot, it.week, it.bowler), seat].concat()
        };
        self.season.bracket_seats.values().map(row).collect()
    }
}
