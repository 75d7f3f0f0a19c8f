//! Names of people, teams and leagues, and how alike two of them are.

mod surname;

use super::{Refusal, limits, refuse, words};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::{fmt, ops::Deref, str::FromStr};
use unicode_normalization::UnicodeNormalization;

/// A name as its owner spells it, without stray spaces. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(std::sync::Arc<str>);

impl Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl Name {
    /// What two spellings of one name share, whatever their letter case and however an accent was typed.
    pub fn key(&self) -> String {
        if self.is_ascii() { self.to_lowercase() } else { self.nfkc().collect::<String>().to_lowercase() }
    }

    /// Whether this is the name that someone typed.
    pub fn is(&self, typed: &str) -> bool {
        typed.parse().is_ok_and(|typed: Self| typed.key() == self.key())
    }

    /// For alphabetical order: accents and case are ignored, and `Team 2` comes before `Team 10`.
    pub fn sort_key(&self) -> String {
        let words = plain_words(self).into_iter();
        words
            .map(|word| if word.bytes().all(|c| c.is_ascii_digit()) { format!("{word:0>8} ") } else { word + " " })
            .collect()
    }

    /// `2026–27`, `2026/27`, `2026-2027` and `26-27` are one season.
    pub fn is_same_season(&self, other: &Self) -> bool {
        let plain = |name: &Self| -> Vec<String> {
            let short = |word: String| year_in(&word).map_or(word, |year| format!("{:02}", year % 100));
            name.key()
                .split(|c: char| !c.is_alphanumeric())
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .map(short)
                .collect()
        };
        plain(self) == plain(other)
    }

    /// 1998, of `Winter 1998–99`.
    pub fn first_year(&self) -> Option<u16> {
        self.split(|c: char| !c.is_alphanumeric()).find_map(year_in)
    }

    pub fn spelling(&self) -> Spelling {
        let mut words = plain_words(self);
        let in_order = words.join(" ");
        let suffix = words.iter().skip(1).find_map(|word| surname::generation(word));
        words.sort();
        Spelling {
            suffix,
            digits: in_order.chars().filter(char::is_ascii_digit).collect(),
            in_order,
            sorted: words.join(" "),
        }
    }
}

/// A name without case, accents or punctuation, ready to be compared with many others.
pub struct Spelling {
    in_order: String,
    sorted: String,
    digits: String,
    suffix: Option<&'static str>,
}

impl Spelling {
    /// Whether the two could be one person's name, mistyped or turned round.
    pub fn is_near(&self, other: &Self) -> bool {
        // Jr. and Sr. are two people, though only a letter apart.
        if self.suffix.zip(other.suffix).is_some_and(|(own, theirs)| own != theirs) {
            return false;
        }
        let slips = self.slips_forgiven();
        let is_close = self.digits == other.digits && self.in_order.len().abs_diff(other.in_order.len()) <= slips;
        self.sorted == other.sorted || (is_close && strsim::osa_distance(&self.in_order, &other.in_order) <= slips)
    }

    fn slips_forgiven(&self) -> usize {
        usize::from(self.in_order.len() >= 5) + usize::from(self.in_order.len() >= 14)
    }

    /// The places in the list of each two that are near, the earlier first, without comparing all with all.
    pub fn near_pairs(spellings: &[Self]) -> Vec<[usize; 2]> {
        let mut sharing: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
        let mut pairs = Vec::new();
        for (later, spelling) in spellings.iter().enumerate() {
            let mut candidates = BTreeSet::new();
            for letters in spelling.letters_less_slips() {
                let earlier = sharing.entry(letters).or_default();
                candidates.extend(earlier.iter().copied());
                earlier.push(later);
            }
            let near = candidates.into_iter().filter(|earlier| spellings[*earlier].is_near(spelling));
            pairs.extend(near.map(|earlier| [earlier, later]));
        }
        pairs.sort_unstable();
        pairs
    }

    /// Its sorted letters, less each one or two that may be slips. Near names have one of these in common:
    /// `jon` and `john` both give `jno`.
    fn letters_less_slips(&self) -> HashSet<Vec<u8>> {
        let mut letters = self.in_order.clone().into_bytes();
        letters.sort_unstable();
        let mut found = HashSet::from([letters]);
        for _ in 0..self.slips_forgiven() {
            for letters in found.clone() {
                let slips = (0..letters.len()).filter(|at| !letters[*at].is_ascii_digit());
                found.extend(slips.map(|at| [&letters[..at], &letters[at + 1..]].concat()));
            }
        }
        found
    }
}

fn year_in(word: &str) -> Option<u16> {
    word.parse().ok().filter(|year| (1900..=2200).contains(year))
}

fn plain_words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_lowercase().replace('\'', "");
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// How well what was typed picks out a name: lower is better, and `None` is no match. Case,
/// accents and one wrong letter a word are forgiven.
pub fn likeness(typed: &str, name: &str) -> Option<usize> {
    let words = plain_words(name);
    let against = |part: &str, word: &str| {
        if word == part {
            Some(0)
        } else if word.starts_with(part) {
            Some(1)
        } else if word.contains(part) {
            Some(3)
        } else if part.len() < 4 || part.bytes().any(|c| c.is_ascii_digit()) {
            None
        } else {
            (part.len() - 1..=part.len() + 1)
                .any(|length| strsim::osa_distance(part, word.get(..length).unwrap_or(word)) <= 1)
                .then_some(10)
        }
    };
    plain_words(typed).iter().map(|part| words.iter().filter_map(|word| against(part, word)).min()).sum()
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let words: Vec<&str> =
            text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect();
        let name = words.join(" ");
        if name.is_empty() {
            refuse!("A name is needed.");
        }
        if name.chars().count() > limits::NAME_CHARACTERS {
            refuse!(
                "{} is too long for a name; the most is {} letters.",
                words::quoted(&name),
                limits::NAME_CHARACTERS
            );
        }
        Ok(Self(name.into()))
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A group that has its own prizes, scores or fees, such as men, women or juniors.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Class(String);

impl Class {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Class {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let key = text.parse::<Name>()?.key();
        Ok(Self(match key.as_str() {
            "m" | "man" | "male" => "men".to_owned(),
            "f" | "w" | "woman" | "female" => "women".to_owned(),
            "j" | "junior" => "juniors".to_owned(),
            _ => key,
        }))
    }
}

impl TryFrom<String> for Class {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&words::capitalized(&self.0))
    }
}
