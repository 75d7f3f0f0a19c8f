//! What the system's locale suggests: the order of dates, the paper and the currency.

use crate::league::Paper;
use crate::league::words::DateOrder;
use pure_rust_locales::locale_match;

/// The countries that print on Letter.
const LETTER: [&str; 11] = ["US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "VE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    /// `None` where the year comes first, or the locale is unknown. 03/04/2026 is then asked about.
    pub dates: Option<DateOrder>,
    pub paper: Paper,
    pub currency: &'static str,
}

pub fn system() -> Locale {
    of(&sys_locale::get_locale().unwrap_or_default())
}

/// From a tag such as `en-US` or `zh-Hans-CN`.
fn of(tag: &str) -> Locale {
    let language = tag.split('-').next().unwrap_or_default();
    let Some(country) = tag.split('-').skip(1).find(|part| part.len() == 2) else {
        return Locale { dates: None, paper: Paper::Letter, currency: "$" };
    };
    // Someone who reads English in Germany still pays in euros.
    let spoken = [language, &country.to_lowercase(), "en"].map(|language| format!("{language}_{country}"));
    let known = spoken.iter().find_map(|name| pure_rust_locales::Locale::try_from(name.as_str()).ok());
    let pattern = known.map_or("", |known| locale_match!(known => LC_TIME::D_FMT));
    let dates = match pattern.trim_start_matches(['%', '-']).chars().next() {
        Some('m') => Some(DateOrder::MonthFirst),
        Some('d' | 'e') => Some(DateOrder::DayFirst),
        _ => None,
    };
    let currency = known.map(|known| locale_match!(known => LC_MONETARY::CURRENCY_SYMBOL));
    Locale {
        dates,
        paper: if LETTER.contains(&country) { Paper::Letter } else { Paper::A4 },
        currency: currency.filter(|sign| (1..=5).contains(&sign.chars().count())).unwrap_or("$"),
    }
}

#[cfg(test)]
mod tests {
    use crate::app::locale::*;

    #[test]
    fn dates_paper_and_currency_follow_the_country() {
        let cases = [
            ("en-US", Some(DateOrder::MonthFirst), Paper::Letter, "$"),
            ("en-GB", Some(DateOrder::DayFirst), Paper::A4, "£"),
            ("en-DE", Some(DateOrder::DayFirst), Paper::A4, "€"),
            ("fr-CA", None, Paper::Letter, "$"),
            ("sv-SE", None, Paper::A4, "kr"),
            ("C", None, Paper::Letter, "$"),
        ];
        for (tag, dates, paper, currency) in cases {
            assert_eq!(of(tag), Locale { dates, paper, currency }, "{tag}");
        }
    }
}
