//! A whole file, understood: which tables count, what their columns mean, and their rows.

use super::dates::Calendar;
use super::findings::{Findings, RowPlace};
use super::row::{RowSubject, SpreadsheetRow};
use super::row_reader::RowReader;
use super::table::SheetTable;
use super::view::SheetView;
use super::{Choices, worksheets};
use crate::league::words::DateOrder;
use crate::league::{Name, Refusal, Remedy, Rules, Week, refuse};
use crate::spreadsheet::worksheet::FurtherSheet;
use crate::spreadsheet::{Meaning, Worksheet};

/// What a person has said about a file that it cannot say for itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions {
    pub encoding: Option<String>,
    pub dates: Option<DateOrder>,
    pub choices: Choices,
    /// For a lone night, or totals so far, with no Week column.
    pub week: Option<Week>,
}

#[derive(Clone, Debug, Default)]
pub struct Spreadsheet {
    /// The headings of its scores, or else of its first table, as understood.
    pub columns: Vec<(String, Meaning)>,
    pub view: std::sync::Arc<SheetView>,
    /// Whether it has scores or totals whose week it does not give.
    pub takes_a_week: bool,
    pub(super) findings: Findings,
    pub(super) rows: Vec<SpreadsheetRow>,
    /// Whether Lanebook wrote it, so that nothing in it is a slip.
    pub(super) is_export: bool,
}

impl Spreadsheet {
    pub fn read(file: &[Worksheet], options: &ReadOptions, rules: &Rules) -> Self {
        let mut sheet = Self::default();
        let (readings, named_after) = worksheets::read(file, options, rules.scoring, &mut sheet.findings);
        let mut view = SheetView::of(file, &readings, named_after.as_ref());
        sheet.columns =
            worksheets::main_columns(&readings).iter().map(|it| (it.heading.clone(), it.meaning.clone())).collect();
        let mut tables: Vec<SheetTable> = readings.into_iter().flat_map(|reading| reading.tables).collect();
        tables.sort_by_key(|table| (table.further_sheet().is_none(), table.further_sheet()));
        sheet.is_export = tables
            .iter()
            .any(|table| table.further_sheet() == Some(FurtherSheet::Teams) && table.has(&Meaning::FirstWeek));

        let all_of = |meaning: Meaning| tables.iter().flat_map(move |table| table.values(&meaning));
        let calendar = Calendar::of_nights(all_of(Meaning::Date), options.dates);
        let birthdays = Calendar::of_any_days(all_of(Meaning::BirthDate), options.dates);
        let has_scores = tables.iter().any(SheetTable::has_scores);
        let needs_a_week =
            |table: &SheetTable| if has_scores { table.has_scores() } else { table.has_any(Meaning::holds_a_total) };
        sheet.takes_a_week =
            options.week.is_some() || tables.iter().any(|table| needs_a_week(table) && !table.names_its_nights());
        for table in &tables {
            let is_beside_scores = has_scores && !table.has_scores() && !table.is_roster_of_scores();
            // Someone's own worksheet may have the name of one of an export's.
            let is_a_lookalike = |is_needed: fn(&Meaning) -> bool| is_beside_scores && !table.has_any(is_needed);
            let says_more_of_a_pot = |it: &Meaning| matches!(it, Meaning::PotKind | Meaning::Entries | Meaning::Seat);
            let purpose = match table.further_sheet() {
                None if is_beside_scores => RowSubject::Check,
                Some(FurtherSheet::League | FurtherSheet::Weeks) if is_beside_scores && !sheet.is_export => {
                    RowSubject::Check
                }
                Some(FurtherSheet::Adjustments) => RowSubject::Adjustment { is_brought_forward: None },
                Some(FurtherSheet::Payments) => RowSubject::Payment,
                Some(FurtherSheet::BankDeposits | FurtherSheet::BankStatements) => {
                    if is_a_lookalike(Meaning::is_of_the_bank) { RowSubject::Check } else { RowSubject::Bank }
                }
                Some(FurtherSheet::SidePots | FurtherSheet::PotEntries | FurtherSheet::BracketSeats) => {
                    if is_a_lookalike(|it| *it == Meaning::SidePot) {
                        RowSubject::Check
                    } else {
                        RowSubject::Pot
                    }
                }
                _ if table.has_scores() => RowSubject::General,
                _ if table.has(&Meaning::Amount) => RowSubject::Payment,
                _ if table.has_any(Meaning::is_of_the_bank) => RowSubject::Bank,
                _ if table.has(&Meaning::SidePot) && table.has_any(says_more_of_a_pot) => RowSubject::Pot,
                _ => RowSubject::General,
            };
            let is_used = sheet.read_table(&RowReader {
                table,
                calendar: &calendar,
                birthdays: &birthdays,
                rules,
                purpose,
                is_export: sheet.is_export,
            });
            if is_used {
                view.mark(table);
            }
        }
        sheet.view = view.into();
        if sheet.rows.is_empty() && sheet.findings.bad_rows.is_empty() {
            let mut filled = file.iter().filter(|worksheet| !worksheet.rows.is_empty()).peekable();
            let refusal = if filled.peek().is_none() {
                Refusal::new("It is empty.")
            } else if !filled.any(|worksheet| options.choices.wants_worksheet(&worksheet.name)) {
                Refusal::new("Every worksheet has been left out.")
            } else if tables.is_empty() {
                Refusal::new("It has no heading row, such as Week, Team, Bowler, Game 1.")
                    .with(Remedy::NameColumnsByLetter)
            } else {
                Refusal::new("It has headings but no rows under them.")
            };
            sheet.findings.bad_rows.push(RowPlace::default().bad(refusal));
        }
        sheet
    }

    /// Returns whether the table counts.
    fn read_table(&mut self, reader: &RowReader<'_>) -> bool {
        let table = reader.table;
        let mut found = Findings::default();
        let rows: Vec<SpreadsheetRow> = match check_table(table) {
            Ok(()) => reader.read_all(&mut found),
            Err(refusal) => {
                found.bad_rows.push(table.place.bad(refusal));
                Vec::new()
            }
        };
        // What is only kept beside the scores must not stop them from coming in.
        let is_of_use = found.bad_rows.is_empty() && rows.iter().any(|row| row.totals.is_some());
        if reader.purpose == RowSubject::Check && !is_of_use {
            let why = found.bad_rows.first().map_or("It has no scores or totals.".to_owned(), ToString::to_string);
            self.findings.notes.push(format!("{}: The table here was passed over. {why}", table.place));
            return false;
        }
        self.rows.extend(rows);
        self.findings.bad_rows.extend(found.bad_rows);
        self.findings.doubts.extend(found.doubts);
        true
    }

    pub fn first_date(&self) -> Option<chrono::NaiveDate> {
        self.rows.iter().filter_map(|row| row.when.date).min()
    }

    /// A bad cell may be in any season's row, so it counts even when that season is passed over.
    pub fn take_findings_of(&mut self, other: Self) {
        self.findings.bad_rows.extend(other.findings.bad_rows);
        self.findings.notes.extend(other.findings.notes);
        self.findings.doubts.extend(other.findings.doubts);
    }

    /// One sheet for each season that a Season column names, oldest first. Rows that name none go with the latest.
    pub fn by_season(self) -> Vec<(Option<Name>, Self)> {
        let Self { columns, findings, rows, is_export, .. } = self;
        let empty = || Self { columns: columns.clone(), is_export, ..Self::default() };
        let mut seasons: Vec<(Option<Name>, Self)> = Vec::new();
        let (named, unnamed): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.season.is_some());
        for row in named {
            let key = |name: &Option<Name>| name.as_ref().map(Name::key);
            let index = seasons.iter().rposition(|(name, _)| key(name) == key(&row.season)).unwrap_or_else(|| {
                seasons.push((row.season.clone(), empty()));
                seasons.len() - 1
            });
            seasons[index].1.rows.push(row);
            if seasons.len() > crate::spreadsheet::limits::SEASONS {
                let cause = format!("It names more than {} seasons.", crate::spreadsheet::limits::SEASONS);
                let bad_rows = vec![RowPlace::default().bad(Refusal::new(cause).with(Remedy::NameAColumn))];
                return vec![(None, Self { findings: Findings { bad_rows, ..findings }, ..empty() })];
            }
        }
        // Names such as Fall and Spring say nothing of their order, so those keep the sheet's.
        let year =
            |name: &Name| name.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok());
        seasons.sort_by_cached_key(|(name, sheet)| (sheet.first_date(), name.as_ref().and_then(year)));
        let (name, mut latest) = seasons.pop().unwrap_or((None, empty()));
        latest.rows.splice(0..0, unnamed);
        latest.findings = findings;
        seasons.push((name, latest));
        seasons
    }
}

fn check_table(table: &SheetTable) -> Result<(), Refusal> {
    table.check_headings()?;
    if !table.has_scores() || table.names_its_nights() {
        Ok(())
    } else if table.place.worksheet_name.is_empty() {
        refuse!(Remedy::ChooseWeek => "Which week is this? There is no Week or Date column.")
    } else {
        refuse!(Remedy::ChooseWeekOrWorksheets => "Which week is this? There is no Week or Date column, and the worksheet has no name such as Week 3.")
    }
}
