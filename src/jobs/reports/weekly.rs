//! This week's papers: the set of reports that a league prints every week, each with its copies.

use super::{Past, ReportRequest};
use crate::jobs::printing;
use crate::league::{Refusal, Season, Week, refuse, words};
use crate::report::{Kind, Pages};
use crate::tally::Tally;

/// The chosen papers that this league can have, each with its copies.
pub fn weekly_papers(season: &Season) -> Vec<(Kind, u8)> {
    let chosen = season.setup.sheet.weekly_copies.iter().map(|(paper, copies)| (Kind::from(*paper), *copies));
    chosen.filter(|(kind, copies)| *copies > 0 && Kind::offered(season).any(|offered| offered == *kind)).collect()
}

/// Those of them that can be printed after `week`.
pub fn papers_after(season: &Season, week: Week) -> Vec<(Kind, u8)> {
    weekly_papers(season).into_iter().filter(|(kind, _)| can_be_printed(*kind, season, week)).collect()
}

/// Recap sheets need next week's matches, or a roll-off.
fn can_be_printed(kind: Kind, season: &Season, week: Week) -> bool {
    kind != Kind::RecapSheets || !season.nights_after(week).is_empty()
}

#[derive(Default)]
pub struct Printed {
    pub sent: Vec<(Kind, u8)>,
    /// What was left out or printed wrongly, and why.
    pub warnings: Vec<String>,
}

/// `past` is that of that week's standings sheet. It fails only if nothing at all was printed.
pub fn print_weekly(tally: &Tally<'_>, week: Week, past: &Past, printer: Option<&str>) -> Result<Printed, Refusal> {
    let season = tally.season();
    let mut printed = Printed::default();
    for (kind, copies) in weekly_papers(season) {
        if !can_be_printed(kind, season, week) {
            let why = format!("No recap sheets were printed, as week {} has no matches yet.", week.next());
            printed.warnings.extend((week < season.last_week()).then_some(why));
            continue;
        }
        let request = ReportRequest::new(kind, week);
        let pages = Pages::of(&request.build(tally, past)?)?;
        match printing::print(&pages, &request.file_name(season), printer, copies) {
            Ok(_) => printed.sent.push((kind, copies)),
            Err(refusal) if printed.sent.is_empty() => return Err(refusal),
            Err(refusal) => printed.warnings.push(format!("{} was not printed. {refusal}", kind.title())),
        }
        printed.warnings.extend(pages.warning.filter(|warning| !printed.warnings.contains(warning)));
    }
    if printed.sent.is_empty() {
        refuse!("{}", printed.warnings.pop().unwrap_or("None of this week's papers has any copies.".to_owned()));
    }
    Ok(printed)
}

/// `Standings sheet × 12 and Recap × 1`
pub fn listed(papers: &[(Kind, u8)]) -> String {
    words::list(papers.iter().map(|(kind, copies)| format!("{} × {copies}", kind.title())))
}
