//! The calendar of league nights.

use crate::league::words::DateOrder;
use crate::league::{Refusal, refuse, rules::Cadence, words};
use chrono::{Datelike, Days, Months, NaiveDate};

/// The next league night. A monthly league keeps its weekday, as in "the second Tuesday".
pub fn night_after(date: NaiveDate, cadence: Cadence) -> Option<NaiveDate> {
    match cadence {
        Cadence::Week => date.checked_add_days(Days::new(7)),
        Cadence::Fortnight => date.checked_add_days(Days::new(14)),
        Cadence::Month => {
            let month = date.checked_add_months(Months::new(1))?;
            let nth = date.day0() as u8 / 7 + 1;
            (1..=nth)
                .rev()
                .find_map(|nth| NaiveDate::from_weekday_of_month_opt(month.year(), month.month(), date.weekday(), nth))
        }
    }
}

/// Every date that a written one could be: one, or two for such as `03/04/2026`, the
/// month-first reading first.
pub fn readings(text: &str) -> Vec<NaiveDate> {
    const SPELLINGS: [&str; 11] = [
        "%Y %m %d", "%m %d %Y", "%d %m %Y", "%m %d %y", "%d %m %y", "%d %B %Y", "%B %d %Y", "%d %B %y", "%B %d %y",
        "%Y %B %d", "%Y%m%d",
    ];
    let lower = text.to_lowercase();
    // A time of day, which spreadsheets add, starts with the digits before the first colon.
    let day = lower
        .split_once(':')
        .map_or(&*lower, |(before, _)| before.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('t'));
    let parts = day
        .split(|c: char| !c.is_alphanumeric())
        .filter(|part| !part.is_empty() && part.parse::<chrono::Weekday>().is_err());
    let parts = parts.map(|part| match part {
        "sept" => "sep",
        _ if part.starts_with(|c: char| c.is_ascii_digit()) => {
            ["st", "nd", "rd", "th"].iter().find_map(|ending| part.strip_suffix(ending)).unwrap_or(part)
        }
        _ => part,
    });
    let plain = parts.collect::<Vec<_>>().join(" ");
    let fits = |spelling: &&&str| spelling.matches(' ').count() == plain.matches(' ').count();
    let dates = SPELLINGS.iter().filter(fits).filter_map(|spelling| NaiveDate::parse_from_str(&plain, spelling).ok());
    let mut dates: Vec<NaiveDate> = dates.filter(|date| (1900..=2200).contains(&date.year())).collect();
    dates.dedup();
    dates
}

/// Reads one typed date. One that could be two days is read as the locale writes dates, or else refused.
pub fn parse_date(text: &str) -> Result<NaiveDate, Refusal> {
    parse_in_order(text, words::date_order())
}

fn parse_in_order(text: &str, order: Option<DateOrder>) -> Result<NaiveDate, Refusal> {
    match readings(text)[..] {
        [date] => Ok(date),
        [date, _] if order == Some(DateOrder::MonthFirst) => Ok(date),
        [_, date] if order == Some(DateOrder::DayFirst) => Ok(date),
        [one, other, ..] => refuse!(
            "{} could be {} or {}; write the month's name.",
            words::quoted(text),
            words::date(one),
            words::date(other)
        ),
        [] => refuse!("{} is not a date with a day, month and year.", words::quoted(text)),
    }
}

/// Reads several dates, set apart by semicolons, or by commas where no date has its own.
pub fn parse_dates(text: &str) -> Result<Vec<NaiveDate>, Refusal> {
    let apart_by = |mark: char| {
        text.split(mark).map(str::trim).filter(|date| !date.is_empty()).map(parse_date).collect::<Result<Vec<_>, _>>()
    };
    apart_by(',').or_else(|_| apart_by(';'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_that_could_be_two_days_is_read_as_the_locale_writes_them() {
        let read = |text: &str, order| parse_in_order(text, order).map(|date| date.to_string());
        assert_eq!(read("12/8/2026", Some(DateOrder::MonthFirst)).unwrap(), "2026-12-08");
        assert_eq!(read("12.8.26", Some(DateOrder::DayFirst)).unwrap(), "2026-08-12");
        assert_eq!(read("25/12/2026", Some(DateOrder::MonthFirst)).unwrap(), "2026-12-25");
        assert!(read("12/8/2026", None).unwrap_err().cause.contains("could be"));
    }

    #[test]
    fn dates_are_read_back_as_they_are_shown() {
        let read = |text: &str| parse_dates(text).unwrap().iter().map(ToString::to_string).collect::<Vec<_>>();
        assert_eq!(read("Tue Dec 22, 2026; Tue Dec 29, 2026"), ["2026-12-22", "2026-12-29"]);
        assert_eq!(read("Tue 22 Dec 2026"), ["2026-12-22"]);
    }
}
