//! The top of the sheet: league, center, week, date, time, lanes and officers. And each page's footer.

use super::cells;
use super::lines::{Phrase, PrintedLine};
use crate::league::{Details, Lane, Name, Officer, Week, limits, schedule};
use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, Weekday};

#[derive(Debug)]
pub struct SheetHeading {
    pub league: Option<Name>,
    pub details: Details,
    pub week: Week,
    pub weeks_in_season: Option<u16>,
    pub date: Option<NaiveDate>,
    /// Whether the date is written as in 25/12/2026.
    pub is_day_first: bool,
    pub first_lane: Option<Lane>,
}

impl SheetHeading {
    /// A lane assignment's date, such as 09/04, has no year. It is the one nearest to where its week should fall.
    pub fn date_in(&self, week: Week, (first, second): (u32, u32)) -> Option<NaiveDate> {
        let (month, day) = if self.is_day_first { (second, first) } else { (first, second) };
        let weeks_on = chrono::TimeDelta::weeks(i64::from(week.0) - i64::from(self.week.0));
        let expected = self.date?.checked_add_signed(weeks_on)?;
        let years = expected.year() - 1..=expected.year() + 1;
        years.filter_map(|year| NaiveDate::from_ymd_opt(year, month, day)).min_by_key(|date| (*date - expected).abs())
    }
}

/// The `5` and `21` of `Week 5 of 21`, or of another `word`.
pub fn count_after(word: &str, line: &PrintedLine) -> Option<(u16, Option<u16>)> {
    let words: Vec<String> = line.words().map(|word| cells::plain(&word.text)).collect();
    let number = |index: usize| words.get(index).and_then(|digits| digits.parse().ok());
    let at = (0..words.len()).find(|at| words[*at] == word && number(at + 1).is_some())?;
    let of = if words.get(at + 2).is_some_and(|word| word == "of") { number(at + 3) } else { None };
    Some((number(at + 1)?, of))
}

/// `lines` are those above the first section. There is no heading without a week.
pub fn read(lines: &[PrintedLine]) -> Option<SheetHeading> {
    let dated = lines.iter().find(|line| count_after("week", line).is_some())?;
    let (week, weeks_in_season) = count_after("week", dated)?;
    let phrases = || lines.iter().flat_map(|line| &line.phrases);

    let night = phrases().find_map(night_and_time);
    let written = dated.words().map(|word| schedule::readings(&word.text)).find(|dates| !dates.is_empty());
    let written = written.unwrap_or_default();
    let on_the_night = written.iter().find(|date| night.is_some_and(|(weekday, _)| date.weekday() == weekday));
    let date = on_the_night.or(written.first()).copied();
    let starts_with_the_day = |date: NaiveDate| {
        let first_numbers = dated.words().filter_map(|word| word.text.split_once('/')?.0.parse::<u32>().ok());
        date.day() != date.month() && first_numbers.take(1).any(|number| number == date.day())
    };

    // The league's name stands above the line with the night and time, the center's on it, and messages below.
    let night_line = phrases().find(|phrase| night_and_time(phrase).is_some());
    let lines_below_night = |phrase: &Phrase| night_line.map(|night| (phrase.baseline - night.baseline) / night.size);
    let names = || phrases().filter(|phrase| is_a_name(phrase));
    let above = names().filter(|name| lines_below_night(name).is_none_or(|lines| lines < -0.5));
    let league = above.rev().max_by(|one, other| one.size.total_cmp(&other.size)).map(Phrase::text);
    let beside = names().filter(|name| lines_below_night(name).is_none_or(|lines| lines < 1.0));
    let center = beside.map(Phrase::text).find(|name| Some(name) != league.as_ref());
    let details = Details {
        center: center.and_then(|center| center.parse().ok()),
        start_time: night.and_then(|(_, time)| time),
        certification: phrases().find_map(certification),
        officers: phrases().flat_map(officers).collect(),
        membership_fee: None,
    };
    Some(SheetHeading {
        league: league.and_then(|league| league.parse().ok()),
        details,
        week: Week(week),
        weeks_in_season: weeks_in_season.filter(|weeks| (week.max(1)..=limits::WEEKS).contains(weeks)),
        date,
        is_day_first: date.is_some_and(starts_with_the_day),
        first_lane: phrases().find_map(first_lane),
    })
}

fn is_a_name(phrase: &Phrase) -> bool {
    let line = PrintedLine { phrases: vec![phrase.clone()] };
    let is_a_count = ["week", "page"].iter().any(|word| count_after(word, &line).is_some());
    let text = phrase.text();
    let is_labeled = !officers(phrase).is_empty() || is_certification(&text);
    text.contains(char::is_alphabetic)
        && !(is_a_count || is_labeled || time_in(&text).is_some_and(|_| phrase.words.len() <= 2))
        && night_and_time(phrase).is_none()
        && first_lane(phrase).is_none()
}

/// `Tuesday 8:00 pm`, and not a league called Tuesday Mixed.
fn night_and_time(phrase: &Phrase) -> Option<(Weekday, Option<NaiveTime>)> {
    let (first, rest) = phrase.words.split_first()?;
    let weekday = first.text.trim_end_matches([',', 's']).parse().ok()?;
    let rest = super::lines::joined(rest);
    let time = time_in(&rest);
    (rest.is_empty() || time.is_some()).then_some((weekday, time))
}

fn time_in(text: &str) -> Option<NaiveTime> {
    let text = text.replace([' ', '.'], "");
    ["%I:%M%p", "%H:%M"].iter().find_map(|spelling| NaiveTime::parse_from_str(&text, spelling).ok())
}

fn first_lane(phrase: &Phrase) -> Option<Lane> {
    let (first, _) = cells::pair(phrase.text().to_lowercase().strip_prefix("lanes")?)?;
    (1..=limits::FIRST_LANE).contains(&first).then(|| Lane(first).pair())
}

fn is_certification(text: &str) -> bool {
    let lower = text.to_lowercase();
    lower.contains([':', '#']) && (lower.contains("certification") || lower.contains("sanction"))
}

fn certification(phrase: &Phrase) -> Option<Name> {
    let text = Some(phrase.text()).filter(|text| is_certification(text))?;
    text.rsplit([':', '#']).next()?.parse().ok()
}

/// Each `President: Ann Lee` of the phrase, without the phone number or `is on Lane 31` that follows it.
fn officers(phrase: &Phrase) -> Vec<Officer> {
    const OFFICES: [&str; 8] = ["pres", "sec", "treas", "tresurer", "arms", "manager", "coach", "director"];
    const OPENINGS: [&str; 7] = ["vice", "league", "sergeant", "sgt", "at", "assistant", "youth"];
    let words: Vec<&str> = phrase.words.iter().map(|word| word.text.as_str()).collect();
    let is_office = |word: &str| word.ends_with(':') && OFFICES.iter().any(|it| word.to_lowercase().contains(it));
    let start_of = |end: usize| {
        end - words[..end].iter().rev().take_while(|word| OPENINGS.contains(&cells::plain(word).as_str())).count()
    };
    let ends: Vec<usize> = (0..words.len()).filter(|index| is_office(words[*index])).collect();
    let officer = |(nth, end): (usize, &usize)| {
        let next = ends.get(nth + 1).map_or(words.len(), |next| start_of(*next));
        let is_name =
            |word: &&&str| **word != "is" && !word.contains(|c: char| c.is_ascii_digit() || "@(:".contains(c));
        let name: Vec<&str> = words[end + 1..next].iter().take_while(is_name).copied().collect();
        Some(Officer {
            office: words[start_of(*end)..=*end].join(" ").trim_end_matches(':').parse().ok()?,
            name: name.join(" ").trim_end_matches([',', '-']).parse().ok()?,
        })
    };
    ends.iter().enumerate().filter_map(officer).collect()
}

/// What the foot of a page says, as in `11/24/2016 10:04 am  Page 1 of 2`.
#[derive(Debug, Default)]
pub struct Footer {
    pub page: Option<u16>,
    pub pages: Option<u16>,
    /// Each way to read the day that the sheet was printed.
    printed_on: Vec<NaiveDate>,
    time: Option<NaiveTime>,
}

impl Footer {
    fn read(phrase: &Phrase) -> Option<Self> {
        let (page, pages) = count_after("page", &PrintedLine { phrases: vec![phrase.clone()] })?;
        let before: Vec<_> = phrase.words.iter().take_while(|word| cells::plain(&word.text) != "page").collect();
        let printed_on = before.first().map(|word| schedule::readings(&word.text)).unwrap_or_default();
        let time = time_in(&super::lines::joined(before.into_iter().skip(1)));
        (pages.is_some() || time.is_some()).then_some(Self { page: Some(page), pages, printed_on, time })
    }

    pub fn printed_at(&self, is_day_first: bool) -> Option<NaiveDateTime> {
        let day = if is_day_first { self.printed_on.last() } else { self.printed_on.first() };
        Some(day?.and_time(self.time.unwrap_or_default()))
    }
}

/// Takes the footer off a page. The last line of a table can run into it, so only its own phrases go.
pub fn take_footer(lines: &mut Vec<PrintedLine>) -> Footer {
    let mut footer = Footer::default();
    let first_low_line = lines.len().saturating_sub(4).max(1);
    for line in lines.iter_mut().skip(first_low_line) {
        line.phrases.retain(|phrase| match Footer::read(phrase) {
            Some(found) => {
                footer = found;
                false
            }
            None => !phrase.text().contains("licensed to") && !phrase.text().starts_with("BLS-"),
        });
    }
    lines.retain(|line| !line.phrases.is_empty());
    footer
}
