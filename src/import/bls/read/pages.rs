//! A report's pages in their printed order, without the footer and the head that each repeats.

use super::heading::{self, Footer};
use super::lines::{self, Phrase, PrintedLine};
use crate::pdf::TextPage;
use std::collections::BTreeSet;

/// The league's name, the week and page, the night and lanes, and the center.
const HEAD_LINES: usize = 4;

pub struct ReportPages {
    /// Only the first page keeps its head.
    pub lines: Vec<Vec<PrintedLine>>,
    pub footer: Footer,
    numbers: Vec<Option<u16>>,
}

impl ReportPages {
    pub fn of(text: &[TextPage]) -> Self {
        let read = |page: &TextPage| {
            let mut lines = lines::of(page);
            let footer = heading::take_footer(&mut lines);
            let in_head = lines.iter().take(HEAD_LINES).find_map(|line| heading::count_after("page", line));
            (footer.page.or(in_head.map(|(page, _)| page)), footer, lines)
        };
        let mut pages: Vec<(Option<u16>, Footer, Vec<PrintedLine>)> = text.iter().map(read).collect();
        pages.retain(|(_, _, lines)| !lines.is_empty());
        // A number that comes twice means several reports, which stay as they are.
        let numbers: BTreeSet<u16> = pages.iter().filter_map(|(number, ..)| *number).collect();
        if numbers.len() == pages.len() {
            pages.sort_by_key(|(number, ..)| *number);
        }

        let mut report = Self { lines: Vec::new(), footer: Footer::default(), numbers: Vec::new() };
        let mut first_head: Vec<String> = Vec::new();
        for (number, footer, mut lines) in pages {
            if report.lines.is_empty() {
                report.footer = footer;
                let head = lines.iter().take(HEAD_LINES).take_while(|line| !line.text().contains("Standings"));
                first_head = head.flat_map(|line| &line.phrases).map(Phrase::text).collect();
            } else {
                let dated = lines.iter().take(HEAD_LINES - 1).rposition(is_running_head).map_or(0, |at| at + 1);
                let is_repeated = |line: &&PrintedLine| line.phrases.iter().all(|it| first_head.contains(&it.text()));
                let repeated = lines[dated..].iter().take_while(is_repeated).count();
                lines.drain(..dated + repeated);
            }
            report.numbers.push(number);
            report.lines.push(lines);
        }
        report
    }

    /// Returns what was left out, if anything.
    pub fn keep_first_report(&mut self) -> Option<String> {
        let next = (1..self.numbers.len()).find(|at| self.numbers[*at] == Some(1))?;
        self.lines.truncate(next);
        Some(format!("page {} and those after it, which are another report", next + 1))
    }
}

fn is_running_head(line: &PrintedLine) -> bool {
    heading::count_after("page", line).is_some()
        || heading::count_after("week", line).is_some_and(|(_, of)| of.is_some())
}
