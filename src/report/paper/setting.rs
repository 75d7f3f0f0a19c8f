//! Choosing the type: the largest that costs no more pages than the smallest.

use super::columns::SLIGHTLY_SMALLER;
use super::strip::Strip;

/// Sizes of type, largest first, each with its air between rows in ems.
const SIZES: [(f64, f64); 6] = [(10.4, 0.2), (9.8, 0.16), (9.3, 0.12), (8.8, 0.06), (8.4, 0.0), (8.0, 0.0)];
/// How many of them a report that is not compact may use.
const ROOMY_SIZES: usize = 3;
const SMALL_PRINT: f64 = 8.0;
const SMALLEST_PRINT: f64 = 7.2;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub size: f64,
    pub air: f64,
    /// Whether wide tables, such as rosters, stand side by side even if that takes the smallest print.
    pub is_crowded: bool,
}

impl Setting {
    /// For the table that a page is read for.
    pub fn larger_size(self) -> f64 {
        self.size + 1.6
    }

    /// Below this, fewer tables stand side by side.
    pub fn least_size(self) -> f64 {
        if self.is_crowded { SMALLEST_PRINT } else { SMALL_PRINT.max(SLIGHTLY_SMALLER * self.size) }
    }
}

/// Of the pages that `set` makes, those in the largest type that are no more in number, and wrap
/// hardly any more names, than in the smallest.
pub fn best_pages(is_compact: bool, set: impl Fn(Setting) -> Vec<Strip>) -> Vec<Strip> {
    let sizes = if is_compact { &SIZES[..] } else { &SIZES[..ROOMY_SIZES] };
    let set = |nth: usize, is_crowded: bool| set(Setting { size: sizes[nth].0, air: sizes[nth].1, is_crowded });
    let wrapped = |pages: &[Strip]| pages.iter().map(|page| page.wrapped_cells).sum::<usize>();

    let mut fitting = sizes.len() - 1;
    let mut best = set(fitting, is_compact);
    let (most_pages, most_wrapped) = (best.len(), wrapped(&best) * 5 / 4 + 3);
    let costs_no_more = |pages: &Vec<Strip>| pages.len() <= most_pages && wrapped(pages) <= most_wrapped;

    let mut is_crowded = is_compact;
    if let Some(roomy) = is_compact.then(|| set(fitting, false)).filter(costs_no_more) {
        best = roomy;
        is_crowded = false;
    }
    // Halves the sizes still in doubt, since each try sets the whole report.
    let mut largest = 0;
    while largest < fitting {
        let middle = (largest + fitting) / 2;
        match Some(set(middle, is_crowded)).filter(costs_no_more) {
            Some(pages) => (best, fitting) = (pages, middle),
            None => largest = middle + 1,
        }
    }
    best
}
