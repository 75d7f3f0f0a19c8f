//! Working out again what a sheet prints. A figure that the rules do not explain is listed and, where
//! the coming week depends on it, kept as printed. Figures that are only copied in are not counted.

mod averages;
mod teams;

pub(super) use averages::keep_past_averages;
pub(super) use teams::totals_that_agree;

use super::enter::Matched;
use crate::league::{Draft, Refusal, TeamId, Week, words};
use std::collections::BTreeSet;
use std::fmt::{self, Display};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proof {
    pub sheets: usize,
    pub figures: usize,
    pub differences: Vec<Difference>,
    /// Nights bowled on a book average that no sheet prints, which their handicap stands in for.
    pub implied_averages: usize,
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

pub(super) fn prove_and_keep(
    draft: &mut Draft<'_>,
    sheets: &[Matched<'_>],
    to_keep: &BTreeSet<(Week, TeamId)>,
) -> Result<Proof, Refusal> {
    let mut proof = Proof { sheets: sheets.len(), ..Proof::default() };
    averages::prove_and_keep(draft, sheets, to_keep, &mut proof)?;
    teams::prove_and_keep(draft, sheets, to_keep, &mut proof)?;
    proof.differences.sort_by_key(|difference| difference.week);
    Ok(proof)
}

impl Proof {
    /// `212 of 212 figures agree with your sheet.`
    pub fn verdict(&self) -> String {
        let sheets = if self.sheets == 1 { "your sheet" } else { "your sheets" };
        match self.figures {
            0 => format!("No figure on {sheets} can be worked out from the others."),
            all => format!("{} of {} agree with {sheets}.", all - self.differences.len(), words::count(all, "figure")),
        }
    }

    pub fn note(&self) -> Option<String> {
        (self.implied_averages > 0).then(|| {
            format!(
                "Book averages that are no longer printed were worked back from last week's handicaps, for {}. \
                 An earlier sheet would give them exactly.",
                words::count(self.implied_averages, "bowler")
            )
        })
    }

    /// Counts one figure, and lists it if the two differ.
    fn compare<T: Display + PartialEq>(
        &mut self,
        week: Week,
        figure: (&str, &str),
        printed: T,
        worked_out: Option<T>,
        is_kept: bool,
    ) {
        self.figures += 1;
        if worked_out.as_ref() != Some(&printed) {
            self.differences.push(Difference {
                week,
                figure: format!("{}, {}", figure.0, figure.1),
                printed: printed.to_string(),
                worked_out: words::or_none(worked_out),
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
