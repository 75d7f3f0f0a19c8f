//! Small turns of phrase that every part of the program should say the same way.

use super::Week;
use chrono::NaiveDate;
use std::fmt::Display;

/// `1 game`, `3 games`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" {
        ""
    } else if noun.ends_with("ch") || noun.ends_with("ss") {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// `A`, `A and B`, `A, B and C`.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// `Ann, Bo, Cy, Di and 7 others`
pub fn first_few(mut names: Vec<String>) -> String {
    const MOST_NAMED: usize = 5;
    if names.len() > MOST_NAMED {
        let others = names.drain(MOST_NAMED - 1..).count();
        names.push(format!("{others} others"));
    }
    list(names)
}

/// `week 3`, `weeks 1–2 and 7`, from weeks in order.
pub fn weeks(weeks: &[Week]) -> String {
    let runs = weeks.chunk_by(|one, next| one.next() == *next).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => or_blank(run.first()),
    });
    format!("week{} {}", if weeks.len() == 1 { "" } else { "s" }, list(runs))
}

/// `game 2`, `games 1 and 3`.
pub fn games(numbers: &[u8]) -> String {
    format!("game{} {}", if numbers.len() == 1 { "" } else { "s" }, list(numbers))
}

/// `1st`, `12th`, `23rd`.
pub fn ordinal(place: usize) -> String {
    let ending = match (place % 10, place % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum DateOrder {
    MonthFirst,
    DayFirst,
}

static DATE_ORDER: std::sync::OnceLock<DateOrder> = std::sync::OnceLock::new();

/// The window does this once, from the system's locale. The command line never does, so that a script
/// reads the same on every computer.
pub fn adopt_date_order(order: DateOrder) {
    DATE_ORDER.get_or_init(|| order);
}

pub fn date_order() -> Option<DateOrder> {
    DATE_ORDER.get().copied()
}

fn in_order(date: NaiveDate, month_first: &str, day_first: &str) -> String {
    date.format(if date_order() == Some(DateOrder::MonthFirst) { month_first } else { day_first }).to_string()
}

/// `Tue Sep 8, 2026` or `Tue 8 Sep 2026`, which no reader takes for another day.
pub fn date(date: NaiveDate) -> String {
    format!("{} {}", date.format("%a"), short_date(date))
}

pub fn short_date(date: NaiveDate) -> String {
    in_order(date, "%b %-d, %Y", "%-d %b %Y")
}

/// `Sep 8` or `8 Sep`, where the year is plain.
pub fn day(date: NaiveDate) -> String {
    in_order(date, "%b %-d", "%-d %b")
}

/// A date and a time of day.
pub fn moment(at: chrono::NaiveDateTime) -> String {
    let clock = if date_order() == Some(DateOrder::MonthFirst) { "%-I:%M %P" } else { "%H:%M" };
    format!("{} at {}", short_date(at.date()), at.format(clock))
}

/// `12,500`
pub fn thousands(number: i64) -> String {
    match (number / 1000, (number % 1000).abs()) {
        (0, _) => number.to_string(),
        (more, last_three) => format!("{},{last_three:03}", thousands(more)),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

/// The value as text, or nothing.
pub fn or_blank(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The value as text, or `none`.
pub fn or_none(value: Option<impl Display>) -> String {
    value.map_or_else(|| "none".to_owned(), |value| value.to_string())
}

/// The parts that there are, with a raised dot between them.
pub fn dotted(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The start of something a person typed, short enough to quote in a message.
pub fn quoted(text: &str) -> String {
    format!("“{}”", cut_short(text, 40).replace(char::is_control, " "))
}

/// At most that many letters, and an ellipsis if there were more.
pub fn cut_short(text: &str, most: usize) -> String {
    text.chars().take(most).chain(text.chars().nth(most).map(|_| '…')).collect()
}
