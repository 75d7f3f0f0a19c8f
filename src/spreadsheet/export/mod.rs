//! A season as a score sheet, with further sheets for the facts that fit no column of it.

mod ledger;
mod nights;
mod people;
mod pots;

use super::formats::text_file::{self, sibling};
use super::formats::workbook::to_xlsx;
use super::worksheet::FurtherSheet;
use super::{Meaning, Worksheet};
use crate::league::words::or_blank;
use crate::league::{BowlerId, Class, Name, Origin, Refusal, Season, TeamId, csv_text, refuse};
use std::collections::HashMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use strum::VariantArray;

type ExportCell = (Meaning, String);
/// Every row of one sheet has the same columns.
type ExportRow = Vec<ExportCell>;

/// No bytes marks a sibling that has no rows this time, but that an earlier export may have left.
pub type File = (PathBuf, Option<Vec<u8>>);

pub fn export(season: &Season, path: &Path) -> Result<Vec<File>, Refusal> {
    let exporter = Exporter::of(season);
    let scores = worksheet_of("Scores", exporter.scores());
    let further =
        FurtherSheet::VARIANTS.iter().map(|sheet| (*sheet, worksheet_of(sheet.name(), exporter.rows_of(*sheet))));
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "xlsx" => {
            let worksheets = [scores]
                .into_iter()
                .chain(further.map(|(_, worksheet)| worksheet))
                .filter(|worksheet| !worksheet.rows.is_empty());
            Ok(vec![(path.to_owned(), Some(to_xlsx(&worksheets.collect::<Vec<_>>())?))])
        }
        "csv" => {
            let to_csv = |worksheet: Worksheet| {
                csv_text::write(&worksheet.rows.into_iter().map(|(_, cells)| cells).collect::<Vec<_>>())
            };
            let mut files = vec![(path.to_owned(), Some(to_csv(scores)?))];
            for (sheet, worksheet) in further {
                refuse_if_not_exported(&sibling(path, sheet), sheet)?;
                files
                    .push((sibling(path, sheet), (!worksheet.rows.is_empty()).then(|| to_csv(worksheet)).transpose()?));
            }
            Ok(files)
        }
        _ => refuse!("Give the file the ending .csv or .xlsx."),
    }
}

/// Someone's own `season.payments.csv` must be neither replaced nor read back as part of the export. An export's has
/// only Lanebook's own spelling of each heading, and those of the sheets that people also keep have a telltale one.
fn refuse_if_not_exported(path: &Path, sheet: FurtherSheet) -> Result<(), Refusal> {
    let telltales: &[Meaning] = match sheet {
        FurtherSheet::Payments => &[Meaning::Kind, Meaning::Method],
        FurtherSheet::Teams => &[Meaning::TeamNumber, Meaning::FirstWeek],
        FurtherSheet::Schedule => &[Meaning::TeamNumber],
        FurtherSheet::Roster => &[Meaning::Week],
        FurtherSheet::Adjustments => &[Meaning::BroughtForward],
        _ => &[],
    };
    let is_exported = |found: Worksheet| {
        found.rows.first().is_none_or(|(_, headings)| {
            headings.iter().all(|heading| Meaning::of_heading(heading).to_string() == *heading)
                && telltales.iter().all(|telltale| headings.contains(&telltale.to_string()))
        })
    };
    let read = || text_file::read("", &text_file::read_text(path, None, super::limits::FILE_BYTES)?);
    if path.is_file() && !read().is_ok_and(is_exported) {
        refuse!(
            "{} is not from an export, and this one needs its name. Move that file, or export under another name.",
            path.display()
        );
    }
    Ok(())
}

/// Columns that are empty from top to bottom are left out, unless their absence would be misread.
fn worksheet_of(name: &str, rows: Vec<ExportRow>) -> Worksheet {
    let mut worksheet = Worksheet::named(name);
    let Some(first) = rows.first() else { return worksheet };
    let is_needed = |meaning: &Meaning| {
        matches!(meaning, Meaning::Game(_) | Meaning::Bowler | Meaning::Sub | Meaning::BroughtForward)
    };
    let is_used = |index: &usize| is_needed(&first[*index].0) || rows.iter().any(|row| !row[*index].1.is_empty());
    let used: Vec<usize> = (0..first.len()).filter(is_used).collect();
    worksheet.push(used.iter().map(|index| first[*index].0.to_string()).collect());
    for row in &rows {
        worksheet.push(used.iter().map(|index| row[*index].1.clone()).collect());
    }
    worksheet
}

fn cell(meaning: Meaning, value: impl Display) -> ExportCell {
    (meaning, value.to_string())
}

fn optional(meaning: Meaning, value: Option<impl Display>) -> ExportCell {
    (meaning, or_blank(value))
}

fn yes(meaning: Meaning, is_so: bool) -> ExportCell {
    optional(meaning, is_so.then_some("yes"))
}

/// Blank for the secretary's own, so that a league that imported no standings sheet never sees the column.
fn origin(origin: Origin) -> ExportCell {
    optional(Meaning::FigureFrom, (origin != Origin::Secretary).then(|| <&str>::from(origin)))
}

struct Exporter<'a> {
    season: &'a Season,
    namesakes: HashMap<String, usize>,
}

impl<'a> Exporter<'a> {
    fn of(season: &'a Season) -> Self {
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for bowler in season.bowlers.values() {
            *namesakes.entry(bowler.name.key()).or_default() += 1;
        }
        Self { season, namesakes }
    }

    fn rows_of(&self, sheet: FurtherSheet) -> Vec<ExportRow> {
        match sheet {
            FurtherSheet::League => self.league(),
            FurtherSheet::Teams => self.teams(),
            FurtherSheet::Roster => self.roster(),
            FurtherSheet::Weeks => self.weeks(),
            FurtherSheet::Schedule => self.schedule(),
            FurtherSheet::PaperTotals => self.paper_totals(),
            FurtherSheet::FixedAverages => self.fixed_averages(),
            FurtherSheet::TeamTotals => self.team_totals(),
            FurtherSheet::BowlerTotals => self.bowler_totals(),
            FurtherSheet::Adjustments => self.adjustments(),
            FurtherSheet::MoneySoFar => self.money_so_far(),
            FurtherSheet::Payments => self.payments(),
            FurtherSheet::BankDeposits => self.deposits(),
            FurtherSheet::BankStatements => self.bank_statements(),
            FurtherSheet::SidePots => self.pots(),
            FurtherSheet::PotEntries => self.pot_entries(),
            FurtherSheet::BracketSeats => self.bracket_seats(),
        }
    }

    fn team(&self, team: Option<TeamId>) -> ExportCell {
        optional(Meaning::Team, team.map(|team| self.season.team_name(team)))
    }

    fn bowler(&self, bowler: Option<BowlerId>) -> ExportRow {
        let bowler = bowler.and_then(|bowler| self.season.bowlers.get(&bowler));
        let id = bowler.and_then(|bowler| {
            let has_namesake = self.namesakes.get(&bowler.name.key()) > Some(&1);
            bowler.number.as_ref().map(Name::to_string).or(has_namesake.then(|| format!("#{}", bowler.id)))
        });
        vec![optional(Meaning::Bowler, bowler.map(|bowler| &bowler.name)), optional(Meaning::BowlerId, id)]
    }

    /// With no bowler, the class is the vacancy's.
    fn member(&self, bowler: Option<BowlerId>, vacancy: Option<&Class>) -> ExportRow {
        let member = bowler.and_then(|bowler| self.season.members.get(&bowler));
        let carried = member.filter(|member| member.carried_games > 0);
        let (class, vacancy_class) = match bowler {
            Some(_) => (member.and_then(|member| member.class.as_ref()), vacancy),
            None => (vacancy, None),
        };
        vec![
            optional(Meaning::Class, class),
            optional(Meaning::VacancyClass, vacancy_class),
            optional(Meaning::EnteringAverage, member.and_then(|member| member.entering_average)),
            optional(Meaning::CarriedPins, carried.map(|member| member.carried_pins)),
            optional(Meaning::CarriedGames, carried.map(|member| member.carried_games)),
        ]
    }
}
