//! The pins left standing after a ball, and whether they are a split.

use std::fmt;
use std::sync::LazyLock;

/// A set of standing pins, numbered as the bowler sees them: `7 8 9 10 / 4 5 6 / 2 3 / 1`.
///
/// ```
/// use lanebook::scoring::Leave;
///
/// assert!(Leave::of([7, 10]).is_some_and(Leave::is_split));
/// assert!(!Leave::of([2, 8]).is_some_and(Leave::is_split));
/// assert_eq!(Leave::of([11]), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Leave(u16);

/// Each row of pins from left to right, the headpin's first.
const ROWS: [&[u8]; 4] = [&[1], &[2, 3], &[4, 5, 6], &[7, 8, 9, 10]];
/// The pins that stand one behind another, from left to right.
const COLUMNS: [&[u8]; 7] = [&[7], &[4], &[2, 8], &[1, 5], &[3, 9], &[6], &[10]];
/// Neighbors in a row, with the pin immediately ahead of them.
const NEIGHBORS: [(u8, u8, u8); 6] = [(2, 3, 1), (4, 5, 2), (5, 6, 3), (7, 8, 4), (8, 9, 5), (9, 10, 6)];

impl Leave {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const FULL_RACK: Self = Self(0b11_1111_1111);
    pub(crate) const ROWS: [&[u8]; 4] = ROWS;

    /// The leave with these pins standing, or `None` if one is not from 1 to 10.
    pub fn of(pins: impl IntoIterator<Item = u8>) -> Option<Self> {
        pins.into_iter().try_fold(Self(0), |leave, pin| (1..=10).contains(&pin).then(|| Self(leave.0 | bit(pin))))
    }

    /// Whether this pin is standing.
    pub fn contains(self, pin: u8) -> bool {
        self.0 & bit(pin) != 0
    }

    /// The standing pins, lowest first.
    pub fn pins(self) -> impl Iterator<Item = u8> {
        (1..=10).filter(move |&pin| self.contains(pin))
    }

    /// How many pins are standing.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the headpin is down and a fallen pin lies between two standing pins, or
    /// immediately ahead of them.
    #[inline]
    pub fn is_split(self) -> bool {
        static SPLITS: LazyLock<Vec<bool>> = LazyLock::new(|| Leave::every().map(Leave::fits_the_split_rule).collect());
        SPLITS.get(usize::from(self.0)).is_some_and(|is_split| *is_split)
    }

    fn fits_the_split_rule(self) -> bool {
        let up = |pin: &u8| self.contains(*pin);
        let gap_across = has_gap(COLUMNS.iter().map(|column| column.iter().any(up)));
        let gap_in_a_row = ROWS.iter().any(|row| has_gap(row.iter().map(up)));
        let gap_ahead = NEIGHBORS.iter().any(|(left, right, ahead)| up(left) && up(right) && !up(ahead));
        !self.contains(1) && (gap_across || gap_in_a_row || gap_ahead)
    }

    pub(crate) fn every() -> impl Iterator<Item = Self> {
        (0..=Self::FULL_RACK.0).map(Self)
    }

    pub(crate) fn toggled(self, pin: u8) -> Self {
        Self(self.0 ^ bit(pin))
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }
}

fn bit(pin: u8) -> u16 {
    if (1..=10).contains(&pin) { 1 << (pin - 1) } else { 0 }
}

fn has_gap(standing: impl Iterator<Item = bool>) -> bool {
    standing.skip_while(|up| !up).skip_while(|up| *up).any(|up| up)
}

/// Written as bowlers say it: `2-4-10`.
impl fmt::Display for Leave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 10] = ["-1", "-2", "-3", "-4", "-5", "-6", "-7", "-8", "-9", "-10"];
        for (index, pin) in self.pins().enumerate() {
            f.write_str(&NAMES[usize::from(pin) - 1][usize::from(index == 0)..])?;
        }
        Ok(())
    }
}
