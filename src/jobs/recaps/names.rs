//! Proving each row: the name and the figures that the picture shows beside it must be its bowler's.

use super::ReadPage;
use crate::league::{BowlerId, Pins, Refusal, Week};
use crate::recap_photo::layout::{PrintedRow, PrintedTable};
use crate::recap_photo::print::{PIXELS_A_POINT, RowPrint};
use crate::recap_photo::{Picture, RecapLayout, RowReading, Unreadable};
use crate::report::first_line_of;
use crate::tally::Tally;
use std::collections::BTreeMap;

/// The least likeness of a name to its print, and of a figure, which is shorter and so more easily like another.
const SAME_NAME: f32 = 0.62;
const SAME_FIGURE: f32 = 0.72;
/// Likenesses nearer than this do not tell `Jon Lee` from `Jan Lee`.
const TOO_CLOSE: f32 = 0.02;
/// In square points. A fine line through three letters leaves about 7, and letters that blur together up to 4.
const A_STROKE: f64 = 4.4;

/// What the picture shows of a bowler's printed name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameSeen {
    /// With whether the average and the handicap are as the book has them too. They may have been corrected since.
    AsPrinted {
        with_figures: bool,
    },
    StruckOut,
    Unmatched,
}

/// What the book would print for one bowler.
struct Expected<'a> {
    name: &'a str,
    lettering: Picture,
    figures: Vec<Picture>,
}

/// Refuses a page whose names are not its code's at all.
pub fn names_seen(page: &ReadPage, tally: &Tally<'_>) -> Result<BTreeMap<BowlerId, NameSeen>, Refusal> {
    let mut names = BTreeMap::new();
    for (table, readings) in page.layout.tables.iter().zip(&page.rows) {
        let bowlers = table.rows.iter().zip(readings).filter_map(|(row, RowReading { print, .. })| {
            let bowler = row.purpose.bowler().filter(|bowler| tally.season().bowlers.contains_key(bowler))?;
            Some((bowler, print.as_ref()?, expected(bowler, row, table, &page.layout, tally)))
        });
        let rows: Vec<(BowlerId, &RowPrint, Expected<'_>)> =
            bowlers.map(|(bowler, print, expected)| Ok((bowler, print, expected?))).collect::<Result<_, Refusal>>()?;
        for (bowler, print, own) in &rows {
            let mates = rows.iter().filter(|(mate, ..)| mate != bowler).map(|(.., mate)| mate);
            names.insert(*bowler, name_seen(print, own, mates));
        }
    }
    let matched = names.values().filter(|name| **name != NameSeen::Unmatched).count();
    if !page.has_its_lines && matched == 0 {
        return Err(Refusal::new(Unreadable::Crumpled.to_string()));
    }
    // In a singles match, both names may well be scribbled out.
    if names.len() > 2 && 3 * matched < names.len() {
        return Err(Refusal::new(Unreadable::OtherNames.to_string()));
    }
    Ok(names)
}

fn expected<'a>(
    bowler: BowlerId,
    row: &PrintedRow,
    table: &PrintedTable,
    layout: &RecapLayout,
    tally: &'a Tally<'_>,
) -> Result<Expected<'a>, Refusal> {
    let (name, size) = (tally.season().bowler_name(bowler), layout.type_size());
    // Where a name took two lines, its last word may have gone down to keep `(C)` company.
    let is_wrapped = row.bottom - row.top > table.usual_height() + 1.0;
    let width = if is_wrapped { row.label_width - layout.padding() } else { f64::INFINITY };
    let set = |text: &str, width: f64| first_line_of(text, size, width, PIXELS_A_POINT);
    let figures = figures_of(bowler, layout.night.week, tally).into_iter().flatten();
    let figures = figures.map(|figure| set(&figure.to_string(), f64::INFINITY)).collect::<Result<_, _>>()?;
    Ok(Expected { name, lettering: set(name, width)?, figures })
}

fn figures_of(bowler: BowlerId, week: Week, tally: &Tally<'_>) -> Option<[Pins; 2]> {
    let average = tally.average_going_into(bowler, week)?.value;
    Some([average, tally.season().rules().handicap.pins_for(average)])
}

fn name_seen<'a>(print: &RowPrint, own: &Expected<'_>, mates: impl Iterator<Item = &'a Expected<'a>>) -> NameSeen {
    let has_figures_of = |bowler: &Expected<'_>| {
        let mut figures = print.figures.iter().zip(&bowler.figures);
        !bowler.figures.is_empty() && figures.all(|(seen, printed)| seen.compare(printed).likeness >= SAME_FIGURE)
    };
    let (name, with_figures) = (print.name.compare(&own.lettering), has_figures_of(own));
    let fits_better = |mate: &Expected<'_>| {
        let lead = print.name.compare(&mate.lettering).likeness - name.likeness;
        lead > TOO_CLOSE || (lead > -TOO_CLOSE && !with_figures && has_figures_of(mate))
    };
    // `Ann` fits the start of `Ann Lee` perfectly, and proves nothing against her.
    let mut lookalikes = mates.filter(|mate| {
        strsim::normalized_levenshtein(mate.name, own.name) >= 0.5
            && (mate.name == own.name || !own.name.starts_with(mate.name))
    });
    if name.likeness < SAME_NAME || lookalikes.any(fits_better) {
        NameSeen::Unmatched
    } else if name.stray_ink >= A_STROKE {
        NameSeen::StruckOut
    } else {
        NameSeen::AsPrinted { with_figures }
    }
}
