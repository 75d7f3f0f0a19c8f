//! Reading a sheet's dates, where 03/04 is settled by the other dates or not at all.

use crate::league::words::DateOrder;
use crate::league::{Refusal, Remedy, refuse, schedule::readings, words};
use chrono::{Datelike, Days, NaiveDate};
use std::collections::{BTreeMap, BTreeSet};

/// Every date in a sheet, read once.
pub struct Calendar<'a> {
    readings: BTreeMap<&'a str, Vec<NaiveDate>>,
    order: Option<DateOrder>,
}

impl<'a> Calendar<'a> {
    pub fn of_nights(dates: impl Iterator<Item = &'a str>, order: Option<DateOrder>) -> Self {
        let mut calendar = Self::of_any_days(dates, order);
        calendar.order = calendar.order.or_else(|| calendar.shown_by_the_weekday());
        calendar
    }

    pub fn of_any_days(dates: impl Iterator<Item = &'a str>, order: Option<DateOrder>) -> Self {
        let distinct: BTreeSet<&str> = dates.collect();
        let read = |text: &'a str| (text, spreadsheet_day(text).map_or_else(|| readings(text), |date| vec![date]));
        let mut calendar = Self { readings: distinct.into_iter().map(read).collect(), order };
        calendar.order = order.or_else(|| calendar.shown_by_a_day_past_12());
        calendar
    }

    /// Someone born in 55 was not born in 2055.
    pub fn birth_date(&self, text: &str) -> Result<NaiveDate, Refusal> {
        let date = self.date(text)?;
        let is_to_come = date > chrono::Local::now().date_naive() && !text.contains(&date.year().to_string());
        Ok(if is_to_come { date.with_year(date.year() - 100).unwrap_or(date) } else { date })
    }

    fn shown_by_a_day_past_12(&self) -> Option<DateOrder> {
        let shown = |(text, dates): (&&str, &Vec<NaiveDate>)| {
            let numbers: Vec<u32> = text.split(['/', '.', '-', ' ']).map_while(|part| part.parse().ok()).collect();
            match (&dates[..], &numbers[..]) {
                ([date], [first, second, _, ..])
                    if date.day() > 12 && (*first, *second) == (date.day(), date.month()) =>
                {
                    Some(DateOrder::DayFirst)
                }
                ([date], [first, second, _, ..])
                    if date.day() > 12 && (*first, *second) == (date.month(), date.day()) =>
                {
                    Some(DateOrder::MonthFirst)
                }
                _ => None,
            }
        };
        let mut orders = self.readings.iter().filter_map(shown);
        orders.next().filter(|first| orders.all(|order| order == *first))
    }

    /// A league bowls on one day of the week, so `3/4` and `3/11` are in March.
    fn shown_by_the_weekday(&self) -> Option<DateOrder> {
        let is_one_weekday = |pick: fn(&[NaiveDate]) -> Option<&NaiveDate>| {
            self.readings
                .values()
                .filter_map(|dates| pick(dates))
                .map(|date| date.weekday().number_from_monday())
                .collect::<BTreeSet<_>>()
                .len()
                == 1
        };
        match (is_one_weekday(<[_]>::first), is_one_weekday(<[_]>::last)) {
            (true, false) => Some(DateOrder::MonthFirst),
            (false, true) => Some(DateOrder::DayFirst),
            _ => None,
        }
    }

    pub fn date(&self, text: &str) -> Result<NaiveDate, Refusal> {
        match (self.readings.get(text).map_or(&[][..], Vec::as_slice), self.order) {
            ([date], _) | ([date, _], Some(DateOrder::MonthFirst)) | ([_, date], Some(DateOrder::DayFirst)) => {
                Ok(*date)
            }
            ([one, other, ..], _) => refuse!(
                Remedy::NameTheDateOrder => "{} could be {} or {}.",
                words::quoted(text),
                words::date(*one),
                words::date(*other)
            ),
            ([], _) => refuse!("{} is not a date with a day, month and year, such as 2026-09-08.", words::quoted(text)),
        }
    }
}

/// A date that a spreadsheet saved as its count of days, from 1954 to 2064.
fn spreadsheet_day(text: &str) -> Option<NaiveDate> {
    let days = text.parse::<f64>().ok().filter(|days| (20_000.0..60_000.0).contains(days))?;
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days as u64))
}
