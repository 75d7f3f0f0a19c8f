//! Letters gathered into words, words into the phrases they were printed as, and phrases into lines.

use crate::pdf::{Letter, TextPage};
use std::collections::HashMap;

#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub left: f64,
    pub right: f64,
}

/// Words printed in one go, such as a name or a cell of a table. Never empty.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub words: Vec<Word>,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
}

/// Phrases from left to right.
#[derive(Clone, Debug, Default)]
pub struct PrintedLine {
    pub phrases: Vec<Phrase>,
}

pub fn joined<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    words.into_iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
}

impl Word {
    pub fn middle(&self) -> f64 {
        self.left.midpoint(self.right)
    }
}

impl Phrase {
    pub fn text(&self) -> String {
        joined(&self.words)
    }

    fn starting_with(letter: &Letter) -> Self {
        Self { words: Vec::new(), left: letter.left, right: letter.left, baseline: letter.baseline, size: letter.size }
    }

    fn is_continued_by(&self, letter: &Letter, pen: f64) -> bool {
        let gap = (letter.left - pen) / self.size;
        let is_same_type = (letter.baseline - self.baseline).abs() < 0.5 && (letter.size - self.size).abs() < 0.25;
        is_same_type && (-0.3..0.4).contains(&gap)
    }
}

impl PrintedLine {
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.phrases.iter().flat_map(|phrase| &phrase.words)
    }

    pub fn text(&self) -> String {
        joined(self.words())
    }

    /// The height of its largest type.
    pub fn size(&self) -> f64 {
        self.phrases.iter().map(|phrase| phrase.size).fold(0.0, f64::max)
    }

    pub fn baseline(&self) -> f64 {
        self.phrases.first().map_or(0.0, |phrase| phrase.baseline)
    }

    /// Where it starts and ends, across the page.
    pub fn ends(&self) -> Option<(f64, f64)> {
        Some((self.phrases.first()?.left, self.phrases.last()?.right))
    }
}

/// The page's lines from the top down.
pub fn of(page: &TextPage) -> Vec<PrintedLine> {
    let mut phrases = without_overprints(phrases(&page.letters));
    phrases.sort_by(|one, other| one.baseline.total_cmp(&other.baseline));
    let mut lines: Vec<PrintedLine> = Vec::new();
    for phrase in phrases {
        match lines.last_mut() {
            Some(line) if phrase.baseline - line.baseline() < 0.35 * phrase.size => line.phrases.push(phrase),
            _ => lines.push(PrintedLine { phrases: vec![phrase] }),
        }
    }
    for line in &mut lines {
        line.phrases.sort_by(|one, other| one.left.total_cmp(&other.left));
    }
    lines
}

/// Going by the order drawn keeps a long name whole where it runs under the next column.
fn phrases(letters: &[Letter]) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut pen = 0.0;
    let mut is_after_space = false;
    for letter in letters {
        let continues = phrases.last().is_some_and(|phrase| phrase.is_continued_by(letter, pen));
        let is_apart = letter.left - pen > 0.16 * letter.size;
        if letter.letter.is_whitespace() || letter.letter.is_control() {
            // Spaces carry a phrase on, but never start one.
            pen = if continues { letter.right } else { f64::NEG_INFINITY };
            is_after_space = true;
            continue;
        }
        if !continues {
            phrases.push(Phrase::starting_with(letter));
        }
        let Some(phrase) = phrases.last_mut() else { continue };
        match phrase.words.last_mut() {
            Some(word) if !is_after_space && !is_apart => {
                word.text.push(letter.letter);
                word.right = letter.right;
            }
            _ => phrase.words.push(Word { text: letter.letter.to_string(), left: letter.left, right: letter.right }),
        }
        phrase.right = letter.right;
        pen = letter.right;
        is_after_space = false;
    }
    phrases
}

/// BLS makes outlines and shadows by printing the same words several times, a point apart.
fn without_overprints(mut phrases: Vec<Phrase>) -> Vec<Phrase> {
    let mut latest: HashMap<String, (f64, f64)> = HashMap::new();
    phrases.retain(|phrase| {
        let is_near = |(left, baseline): (f64, f64)| (phrase.left - left).hypot(phrase.baseline - baseline) < 2.5;
        !latest.insert(phrase.text(), (phrase.left, phrase.baseline)).is_some_and(is_near)
    });
    phrases
}
