//! Reading one printed figure or name.

use crate::import::bls::printed::{PrintedScore, ScoreMark};
use crate::league::{Class, Name, Pins, Points};

/// Far above any league's season of pins, and far enough below overflow to add up.
const LARGEST: Pins = 9_999_999;

/// A whole number. An average printed to two places loses its fraction, as it does for handicap.
pub fn whole(text: &str) -> Option<Pins> {
    let digits = text.replace(',', "");
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let number: Pins = whole.parse().ok()?;
    (fraction.bytes().all(|c| c.is_ascii_digit()) && (-LARGEST..=LARGEST).contains(&number)).then_some(number)
}

/// `56`, `56.5`, `56½` or `56 ½`.
pub fn points(text: &str) -> Option<Points> {
    text.replace(" 1/2", "½").replace([' ', ','], "").replace('¼', ".25").replace('¾', ".75").parse().ok()
}

/// The letters before a number, and the number: `bk170`, `a143`.
fn marked(text: &str) -> Option<(String, Pins)> {
    let (mark, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let number = whole(digits.trim_end_matches(|c: char| !c.is_ascii_digit()))?;
    Some((mark.trim().to_lowercase(), number)).filter(|(mark, number)| mark.len() <= 3 && *number < 1000)
}

pub fn is_figure(text: &str) -> bool {
    whole(text).is_some() || points(text).is_some() || marked(text).is_some()
}

/// The average, and whether it is marked as a book or entering one.
pub fn average(text: &str) -> Option<(Pins, bool)> {
    let (mark, average) = marked(text).filter(|(_, average)| *average > 0)?;
    Some((average, mark.starts_with(['b', 'e'])))
}

pub fn score(text: &str) -> Option<PrintedScore> {
    let (mark, pins) = marked(text)?;
    let kind = match mark.as_str() {
        "" if pins == 0 => return None,
        "" | "s" => ScoreMark::Bowled,
        "a" | "b" => ScoreMark::Absent,
        "v" | "y" | "d" => ScoreMark::Vacant,
        "x" => ScoreMark::Extra,
        "p" => ScoreMark::Pacer,
        _ => ScoreMark::TeamOnly,
    };
    Some(PrintedScore { pins, kind })
}

/// `7-8`, as lanes or as two teams.
pub fn pair(text: &str) -> Option<(u16, u16)> {
    let (left, right) = text.split_once(['-', '–'])?;
    left.trim().parse().ok().zip(right.trim().parse().ok())
}

/// Lower case, with letters and digits only.
pub fn plain(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What is left of a name without the numbers and marks that tell placeholders apart.
fn letters_of(name: &str) -> String {
    plain(name).replace(|c: char| c.is_ascii_digit(), "")
}

pub fn is_bye(name: &str) -> bool {
    ["bye", "byeteam", "teambye", "vacant", "vacantteam", "vacancy"].contains(&letters_of(name).as_str())
}

pub fn is_vacancy(name: &str) -> bool {
    let rest = letters_of(name).replace("vacancy", "vacant");
    rest.contains("vacant")
        && ["", "bowler", "male", "female", "man", "woman", "m", "f", "spot"].contains(&&*rest.replace("vacant", ""))
}

/// The name without what secretaries add to it, as in `Ann Lee-*Pres`, and whether a star marks a captain.
pub fn bowler_name(text: &str) -> Option<(Name, bool)> {
    let text = text.trim();
    let lower = text.to_ascii_lowercase();
    let office = ["pres", "vp", "sec", "tr"].iter().find_map(|office| {
        lower.strip_suffix(office).filter(|before| before.ends_with('-') || before.ends_with("-*")).map(str::len)
    });
    let name = &text[..office.unwrap_or(text.len())];
    let starred = name.ends_with('*');
    let name = name.trim_end_matches(['*', '-', ' ']);
    Some((name.parse().ok().filter(|name: &Name| name.contains(char::is_alphabetic))?, starred))
}

/// A label over a list of bowlers, such as `Women` or `Boys`.
pub fn class(label: &str) -> Option<Class> {
    let class = match plain(label).as_str() {
        "men" | "mens" | "male" | "males" => "men",
        "women" | "womens" | "female" | "females" | "ladies" => "women",
        "boys" => "boys",
        "girls" => "girls",
        _ => return None,
    };
    class.parse().ok()
}

/// The lists of high scores call `Ann J. Lee Jr` just `Ann Lee`.
fn without_extras(name: &str) -> String {
    let is_extra = |word: &String| ["jr", "sr", "ii", "iii"].contains(&word.as_str());
    let is_initial = |word: &&str| word.len() == 2 && word.ends_with('.');
    name.split(' ').filter(|word| !is_initial(word)).map(plain).filter(|word| !is_extra(word)).collect()
}

/// Which of `names` is meant by one that a narrow column may have cut short.
pub fn position_among<'a>(printed: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let only = |is_it: &dyn Fn(&str) -> bool| {
        let mut found = names.clone().enumerate().filter(|(_, name)| is_it(name));
        if let (Some((index, _)), None) = (found.next(), found.next()) { Some(index) } else { None }
    };
    let start = plain(printed);
    only(&|name| name == printed)
        .or_else(|| only(&|name| plain(name) == start))
        .or_else(|| only(&|name| without_extras(name) == without_extras(printed)))
        .or_else(|| only(&|name| start.len() >= 8 && plain(name).starts_with(&start)))
}
