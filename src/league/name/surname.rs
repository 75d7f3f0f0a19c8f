//! Finding the surname in a person's name, so that lists are in the order of a telephone book.

use super::{Name, plain_words};
use crate::league::Bowler;

const SUFFIXES: [&str; 11] = ["jr", "jnr", "sr", "snr", "ii", "iii", "iv", "md", "phd", "dds", "esq"];
/// Small words that belong to the surname after them.
const PARTICLES: [&str; 26] = [
    "al", "bin", "da", "das", "de", "del", "della", "den", "der", "des", "di", "dos", "du", "el", "la", "las", "le",
    "los", "mac", "mc", "san", "st", "ten", "ter", "van", "von",
];

/// What a plain word says of which of a family's namesakes someone is.
pub(super) fn generation(word: &str) -> Option<&'static str> {
    match word {
        "sr" | "snr" => Some("first"),
        "jr" | "jnr" | "ii" => Some("second"),
        "iii" => Some("third"),
        "iv" => Some("fourth"),
        _ => None,
    }
}

fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.contains(&plain_words(word).concat().as_str())
}

impl Name {
    /// `de la Cruz` in `Ana de la Cruz`, and `King` in both `Don King, Jr.` and `King, Don`.
    pub fn surname(&self) -> String {
        // What follows a bracket is a nickname or a note.
        let name = self.split('(').next().filter(|name| !name.trim().is_empty()).unwrap_or(self);
        let (before_comma, after_comma) = name.split_once(',').unwrap_or((name, ""));
        let is_surname_first = after_comma.split_whitespace().any(|word| !is_one_of(word, &SUFFIXES));
        let mut words: Vec<&str> = before_comma.split_whitespace().collect();
        while words.len() > 1 && words.last().is_some_and(|word| is_one_of(word, &SUFFIXES)) {
            words.pop();
        }
        let mut first = if is_surname_first { 0 } else { words.len().saturating_sub(1) };
        // The first word is a given name, even if it is Van or Al.
        while first > 1 && is_one_of(words[first - 1], &PARTICLES) {
            first -= 1;
        }
        words[first..].join(" ")
    }

    /// For alphabetical order of people: by surname, as if it were one word, and then by the whole name.
    pub fn surname_key(&self, corrected: Option<&Name>) -> (String, String) {
        let surname = corrected.cloned().or_else(|| self.surname().parse().ok());
        (surname.map(|surname| surname.sort_key().replace(' ', "")).unwrap_or_default(), self.sort_key())
    }
}

impl Bowler {
    pub fn sort_key(&self) -> (String, String) {
        self.name.surname_key(self.surname.as_ref())
    }
}

#[cfg(test)]
mod tests {
    use crate::league::{Bowler, BowlerId, Name};

    #[test]
    fn a_surname_keeps_its_particles_and_drops_its_suffixes() {
        let cases = [
            ("Ann Lee", "Lee"),
            ("Cher", "Cher"),
            ("Cody Dillon Jr", "Dillon"),
            ("Don King, Jr.", "King"),
            ("Henry Ford III", "Ford"),
            ("King Jr., Don", "King"),
            ("Van Dyke, Dick", "Van Dyke"),
            ("Ana de la Cruz", "de la Cruz"),
            ("Jill St. John", "St. John"),
            ("Van Morrison", "Morrison"),
            ("Ann Smith-Jones (sub)", "Smith-Jones"),
            (", Ann", ""),
        ];
        for (name, surname) in cases {
            assert_eq!(name.parse::<Name>().unwrap().surname(), surname, "{name}");
        }
    }

    #[test]
    fn father_and_son_are_not_taken_for_one_person() {
        let is_near = |one: &str, other: &str| {
            one.parse::<Name>().unwrap().spelling().is_near(&other.parse::<Name>().unwrap().spelling())
        };
        assert!(!is_near("Gina Webb Jr", "Gina Webb Sr."));
        assert!(!is_near("Henry Ford II", "Henry Ford III"));
        assert!(is_near("Gina Webb Jr", "Gina Web, Jr."));
    }

    #[test]
    fn a_corrected_surname_decides_the_order() {
        let bowler = |name: &str, surname: &str| Bowler {
            id: BowlerId(1),
            name: name.parse().unwrap(),
            surname: surname.parse().ok(),
            number: None,
            phone: String::new(),
            email: String::new(),
            birth_date: None,
            parent: None,
            address: String::new(),
        };
        let mut bowlers =
            [bowler("Wang Fang", "Wang"), bowler("Al Hart", ""), bowler("Ana de la Cruz", ""), bowler("Zoe Dean", "")];
        bowlers.sort_by_key(Bowler::sort_key);
        assert_eq!(bowlers.map(|it| it.name.to_string()), ["Zoe Dean", "Ana de la Cruz", "Al Hart", "Wang Fang"]);
    }
}
