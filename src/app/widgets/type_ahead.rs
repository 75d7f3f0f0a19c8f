//! Finding an option of a list by typing its name.

use crate::league::likeness;

/// After this many seconds, a letter that fits nothing starts another name.
const PAUSE: f64 = 1.0;

#[derive(Clone, Default)]
pub struct TypeAhead {
    typed: String,
    last_key_at: f64,
}

impl TypeAhead {
    pub fn has_begun(&self) -> bool {
        !self.typed.is_empty()
    }

    /// The option to go to from the one at `here`. The same letter again steps through those that start with it.
    pub fn type_text(&mut self, text: &str, now: f64, labels: &[&str], here: usize) -> Option<usize> {
        let has_paused = now - std::mem::replace(&mut self.last_key_at, now) > PAUSE;
        let text = text.to_lowercase();
        if self.typed == text && !text.starts_with(|letter: char| letter.is_ascii_digit()) {
            self.typed.push_str(&text);
            if let Some(doubled) = starting_with(&self.typed, labels, 0) {
                return Some(doubled);
            }
            self.typed = text;
            return starting_with(&self.typed, labels, here + 1);
        }
        self.typed.push_str(&text);
        if has_paused && best(&self.typed, labels).is_none() {
            self.typed = text;
        }
        best(&self.typed, labels)
    }
}

fn starting_with(typed: &str, labels: &[&str], from: usize) -> Option<usize> {
    let mut places = (0..labels.len()).map(|step| (from + step) % labels.len());
    places.find(|place| labels[*place].to_lowercase().starts_with(typed))
}

/// A label that starts that way, or else one with those words in it, such as a surname.
fn best(typed: &str, labels: &[&str]) -> Option<usize> {
    let alike = labels.iter().enumerate().filter_map(|(place, label)| Some((likeness(typed, label)?, place)));
    let has_a_word = typed.contains(char::is_alphanumeric);
    starting_with(typed, labels, 0).or_else(|| has_a_word.then(|| alike.min())?.map(|(_, place)| place))
}

#[test]
fn a_whole_name_is_matched_and_one_letter_steps_on() {
    let labels = ["Inès Brooks", "Abe Lin", "Abe Rossi", "Rita Ames"];
    let chosen = |typed: &str, seconds_a_key: f64| {
        let (mut ahead, mut here) = (TypeAhead::default(), 0);
        for (count, letter) in (1..).zip(typed.chars()) {
            let now = seconds_a_key * f64::from(count);
            here = ahead.type_text(&letter.to_string(), now, &labels, here).unwrap_or(here);
        }
        labels[here]
    };
    assert_eq!([chosen("Abe Rosi", 0.1), chosen("Abe Ross", 3.0), chosen("rossi", 0.1)], ["Abe Rossi"; 3]);
    assert_eq!([chosen("aa", 0.1), chosen("aaa", 0.1), chosen("ines", 0.1)], ["Abe Rossi", "Abe Lin", "Inès Brooks"]);
}
