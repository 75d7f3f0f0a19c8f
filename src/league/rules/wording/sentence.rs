//! What a rule's sentence is made of: words, and blanks that each hold a value.

use crate::league::rules::Rules;
use crate::league::{Refusal, words};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A whole number in a rule.
pub trait Count: Copy + Display + Into<u16> + TryFrom<u16> {}

impl Count for u8 {}
impl Count for u16 {}

/// A blank that is typed into.
#[derive(Clone, Copy)]
pub struct TextBox<'a> {
    pub name: &'a str,
    /// Shown while it is empty.
    pub hint: &'a str,
    /// About how many it has room for.
    pub letters: u8,
}

/// A kind of rule that a league may have several of, such as its awards.
pub trait Listed: Sized {
    /// `Awards`
    const NAME: &str;
    /// `Add an award`
    const ADD: &str;

    fn fresh(rules: &Rules) -> Option<Self>;
    fn write(&mut self, it: &mut impl Sentence, rules: &Rules);
}

/// Where a rule is written. Each blank's `name` says what it is when it stands alone: to a screen
/// reader, and in `Handicap base: now 210 (was 220)`.
pub trait Sentence: Sized {
    fn say(&mut self, words: &str) -> &mut Self;

    /// Starts a new line of a list, under its label.
    fn item(&mut self, label: &str) -> &mut Self;

    /// Something that follows from the rule, and is no part of it.
    fn remark(&mut self, text: &str);

    fn number<N: Count>(&mut self, name: &str, value: &mut N, range: RangeInclusive<N>) -> &mut Self;

    fn choice<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        options: &[(T, impl AsRef<str>)],
    ) -> &mut Self;

    /// A number and which of `units` it is in, as in `10 pins` or `10 percent`.
    fn measure(&mut self, name: &str, number: &mut u16, range: RangeInclusive<u16>, unit: &mut usize, units: &[&str]);

    /// Text that stands for a value.
    fn text<T>(
        &mut self,
        text_box: TextBox<'_>,
        value: &mut T,
        show: impl Fn(&T) -> String,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self;

    /// A statement that holds or does not.
    fn tick(&mut self, name: &str, value: &mut bool, statement: &str);

    /// A statement that holds or does not, with a number between its two halves.
    fn optional<N: Count>(
        &mut self,
        name: &str,
        value: &mut Option<N>,
        usual: N,
        range: RangeInclusive<N>,
        halves: [&str; 2],
    );

    fn each<T: Listed>(&mut self, items: &mut Vec<T>, rules: &Rules);

    fn value<T: Display + FromStr<Err = Refusal>>(&mut self, name: &str, value: &mut T, letters: u8) -> &mut Self {
        self.text(TextBox { name, hint: "", letters }, value, T::to_string, str::parse)
    }

    /// A value that is unset while its blank is empty.
    fn maybe<T: Display>(
        &mut self,
        text_box: TextBox<'_>,
        value: &mut Option<T>,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let read = |text: &str| if text.trim().is_empty() { Ok(None) } else { read(text).map(Some) };
        self.text(text_box, value, |value| words::or_blank(value.as_ref()), read)
    }

    fn list<T: Display>(
        &mut self,
        name: &str,
        values: &mut Vec<T>,
        hint: &str,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let show = |values: &Vec<T>| values.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
        // A comma between digits belongs to an amount, as in 21,50 or 1,250.00.
        let read_all = |text: &str| {
            text.replace(", ", " ")
                .split([' ', ';'])
                .map(|item| item.trim_matches(','))
                .filter(|item| !item.is_empty())
                .map(&read)
                .collect()
        };
        self.text(TextBox { name, hint, letters: 29 }, values, show, read_all)
    }
}

/// Every value of an enum with its own name, for [`Sentence::choice`].
pub(super) fn named<T: Clone + Display>(values: &[T]) -> Vec<(T, String)> {
    values.iter().map(|value| (value.clone(), value.to_string())).collect()
}

pub(super) fn whole(text: &str) -> Result<u16, Refusal> {
    text.trim().parse().map_err(|_| {
        Refusal::new(format!("{} is not a whole number; put a comma and a space between numbers.", words::quoted(text)))
    })
}
