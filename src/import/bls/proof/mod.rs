//! Working out again what a sheet prints. A figure that the rules do not explain is listed and, where
//! later weeks depend on it, kept as printed. Figures that are only copied in are not counted.

mod averages;
mod teams;

pub(super) use averages::{keep_averages, keep_past_averages};
pub(super) use teams::totals_that_agree;

use super::enter::Matched;
use super::figures::{self, FiguresOf, SheetFigure};
use crate::league::{Draft, Refusal, TeamId, Week, words};
use crate::tally::Tally;
use std::collections::BTreeSet;
use std::fmt::{self, Display};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proof {
    pub sheets: usize,
    pub lines_not_read: usize,
    pub figures: usize,
    pub differences: Vec<Difference>,
    /// Figures that rest on a book average that no sheet prints.
    pub unproved: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    pub week: Week,
    /// `Ann Lee, average`
    pub figure: String,
    pub printed: String,
    pub worked_out: String,
    pub is_kept: bool,
}

/// `to_keep` has the teams' weeks that may be made to agree with their sheets.
pub(super) fn prove_and_keep(
    draft: &mut Draft<'_>,
    sheets: &[Matched<'_>],
    to_keep: &BTreeSet<(Week, TeamId)>,
) -> Result<Proof, Refusal> {
    let mut proof = Proof { sheets: sheets.len(), ..Proof::default() };
    let by_the_rules = keep_averages(draft, sheets, to_keep)?;
    let kept = Tally::of(draft);
    for matched in sheets {
        for source in [figures::averages as FiguresOf, figures::bowlers_nights, figures::bowler_pins] {
            for (figure, afterward) in source(&by_the_rules, matched).iter().zip(source(&kept, matched)) {
                proof.count(figure, afterward.agrees());
            }
        }
        // With the averages as printed, so that an odd one is one difference and not several.
        for source in [figures::team_averages as FiguresOf, figures::matches] {
            source(&kept, matched).iter().for_each(|figure| proof.count(figure, false));
        }
    }
    teams::prove_and_keep(draft, sheets, to_keep, &mut proof)?;
    proof.differences.sort_by_key(|difference| difference.week);
    Ok(proof)
}

impl Proof {
    /// Whether every line was read, and every figure that can be worked out agrees.
    pub fn is_clean(&self) -> bool {
        self.lines_not_read == 0 && self.differences.is_empty()
    }

    /// `1 line not read and 2 figures kept as printed. 209 of 212 figures agree with your sheet.`
    pub fn verdict(&self) -> String {
        let sheets = if self.sheets == 1 { "your sheet" } else { "your sheets" };
        let agreement = match self.figures {
            0 => format!("No figure on {sheets} can be worked out from the others."),
            all => format!("{} of {} agree with {sheets}.", all - self.differences.len(), words::count(all, "figure")),
        };
        let kept = self.differences.iter().filter(|difference| difference.is_kept).count();
        let faults = [(self.lines_not_read, "line", "not read"), (kept, "figure", "kept as printed")];
        let faults = faults.iter().filter(|(count, ..)| *count > 0);
        match words::list(faults.map(|(count, noun, what)| format!("{} {what}", words::count(count, noun)))) {
            _ if self.lines_not_read + kept == 0 => agreement,
            faults => format!("{faults}. {agreement}"),
        }
    }

    pub fn note(&self) -> Option<String> {
        (self.unproved > 0).then(|| {
            format!(
                "{} of last week cannot be checked, since some bowled on a book average that is no longer printed. \
                 Their handicaps that night may be off; the standings are as printed. An earlier sheet would settle it.",
                words::count(self.unproved, "figure")
            )
        })
    }

    fn count(&mut self, figure: &SheetFigure<'_>, is_kept: bool) {
        if figure.lacks_a_book_average {
            self.unproved += 1;
            return;
        }
        self.figures += 1;
        if !figure.agrees() {
            self.differences.push(Difference {
                week: figure.week,
                figure: format!("{}, {}", figure.name, figure.kind),
                printed: figure.printed.to_string(),
                worked_out: words::or_none(figure.worked_out),
                is_kept,
            });
        }
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { week, figure, printed, worked_out, is_kept } = self;
        let kept = if *is_kept { " Kept as printed." } else { "" };
        write!(f, "Week {week}, {figure}: the sheet has {printed} and the rules give {worked_out}.{kept}")
    }
}
