//! The halves, thirds or quarters of a season.

use super::SeasonRule;
use crate::league::Week;
use std::ops::RangeInclusive;

/// A stretch of the season with standings of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub weeks: RangeInclusive<Week>,
    /// The last of them that is for points.
    pub deciding_week: Week,
    /// `first half`; nothing when the season is all one part.
    pub name: Option<String>,
}

impl Part {
    /// `the first half`, `part 5`, or `the season`.
    pub fn in_a_sentence(&self) -> String {
        match &self.name {
            Some(name) if name.ends_with(|last: char| last.is_ascii_digit()) => name.clone(),
            Some(name) => format!("the {name}"),
            None => "the season".to_owned(),
        }
    }
}

impl SeasonRule {
    pub fn all_parts(&self) -> Vec<Part> {
        let lengths = if self.parts.is_empty() { vec![self.weeks] } else { self.parts.clone() };
        let mut last = Week(0);
        let part = |(index, length): (usize, &u16)| {
            let first = last.next();
            last = Week(last.0.saturating_add(*length));
            let name = match (lengths.len(), ["first", "second", "third", "fourth"].get(index)) {
                (1, _) => None,
                (2, Some(nth)) => Some(format!("{nth} half")),
                (3, Some(nth)) => Some(format!("{nth} third")),
                (4, Some(nth)) => Some(format!("{nth} quarter")),
                _ => Some(format!("part {}", index + 1)),
            };
            Part { weeks: first..=last, deciding_week: self.deciding_week(first..=last), name }
        };
        lengths.iter().enumerate().map(part).collect()
    }

    /// Into that many parts as even as can be, the longer ones first.
    pub fn divide_into(&mut self, parts: u16) {
        let parts = parts.min(self.weeks);
        let length = |index: u16| self.weeks / parts + u16::from(index < self.weeks % parts);
        self.parts = if parts > 1 { (0..parts).map(length).collect() } else { Vec::new() };
    }

    pub fn part_of(&self, week: Week) -> Part {
        let found = self.all_parts().into_iter().take_while(|part| *part.weeks.start() <= week.max(Week::FIRST)).last();
        found.unwrap_or_else(|| self.as_one_part())
    }

    pub fn as_one_part(&self) -> Part {
        let weeks = Week::FIRST..=Week(self.weeks);
        Part { deciding_week: self.deciding_week(weeks.clone()), weeks, name: None }
    }

    /// Fun weeks at the end decide nothing, and their scores are often never entered.
    fn deciding_week(&self, weeks: RangeInclusive<Week>) -> Week {
        weeks.start().through(*weeks.end()).rfind(|week| self.has_points(*week)).unwrap_or(*weeks.end())
    }
}
