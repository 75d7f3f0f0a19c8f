//! The sheets about who is in the league: its officers, teams, rosters and fixed averages.

use super::{ExportRow, Exporter, cell, optional, origin, yes};
use crate::league::{Details, FixedAverage, Membership, Officer, Place, RosterMove, Team};
use crate::spreadsheet::Meaning;

impl Exporter<'_> {
    /// A row for each officer, each with the league's own details.
    pub(super) fn league(&self) -> Vec<ExportRow> {
        let details = &self.season.setup.details;
        let row = |officer: Option<&Officer>| {
            vec![
                optional(Meaning::Center, details.center.as_ref()),
                optional(Meaning::StartTime, details.start_time.map(|time| time.format("%H:%M"))),
                optional(Meaning::Certification, details.certification.as_ref()),
                optional(Meaning::MembershipFee, details.membership_fee),
                optional(Meaning::Office, officer.map(|officer| &officer.office)),
                optional(Meaning::Officer, officer.map(|officer| &officer.name)),
            ]
        };
        match &details.officers[..] {
            [] if *details == Details::default() => Vec::new(),
            [] => vec![row(None)],
            officers => officers.iter().map(Some).map(row).collect(),
        }
    }

    pub(super) fn teams(&self) -> Vec<ExportRow> {
        let row = |team: &Team| {
            vec![
                self.team(Some(team.id)),
                cell(Meaning::TeamNumber, team.number),
                optional(Meaning::Captain, team.captain.map(|captain| self.season.bowler_name(captain))),
                optional(Meaning::Division, team.division.as_ref()),
                cell(Meaning::FirstWeek, team.first_week),
                optional(Meaning::LastWeek, team.last_week),
            ]
        };
        self.season.teams.values().map(row).collect()
    }

    pub(super) fn roster(&self) -> Vec<ExportRow> {
        let mut moves: Vec<&RosterMove> = self.season.roster_moves.values().collect();
        moves.sort_by_key(|entry| (entry.from, entry.place.team().is_none(), entry.place.team(), entry.order));
        let row = |entry: &RosterMove| {
            let person = self.season.bowlers.get(&entry.bowler);
            let mut row = vec![cell(Meaning::Week, entry.from), self.team(entry.place.team())];
            row.extend(self.bowler(Some(entry.bowler)));
            row.extend(self.member(Some(entry.bowler), None));
            row.extend([
                yes(Meaning::Retired, entry.place == Place::Retired),
                optional(Meaning::SortedUnder, person.and_then(|person| person.surname.as_ref())),
                optional(Meaning::Phone, person.map(|person| &person.phone)),
                optional(Meaning::Email, person.map(|person| &person.email)),
                optional(Meaning::BirthDate, person.and_then(|person| person.birth_date)),
                optional(Meaning::Parent, person.and_then(|person| person.parent.as_ref())),
                optional(Meaning::Address, person.map(|person| &person.address)),
                match self.season.member(entry.bowler).membership {
                    Membership::PaidElsewhere => cell(Meaning::MembershipPaid, "elsewhere"),
                    membership => yes(Meaning::MembershipPaid, membership == Membership::Paid),
                },
            ]);
            row
        };
        moves.into_iter().map(row).collect()
    }

    pub(super) fn fixed_averages(&self) -> Vec<ExportRow> {
        let row = |fixed: &FixedAverage| {
            let what = vec![
                cell(Meaning::FixedAverage, fixed.average),
                origin(fixed.origin),
                cell(Meaning::Note, &fixed.reason),
            ];
            [vec![cell(Meaning::Week, fixed.week)], self.bowler(Some(fixed.bowler)), what].concat()
        };
        self.season.fixed_averages.values().map(row).collect()
    }
}
