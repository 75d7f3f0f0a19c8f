//! A game's cell, and the marks that secretaries put on scores and names.

use super::cells::{is_nothing, is_number, plain_words, written_out};
use super::row::{GameCell, GameCounts};
use crate::league::{BowlingKind, Outcome, Pins, Refusal, refuse};

/// Whatever [`Outcome::parse`] reads, and also `B`, `a150`, `150a`, `140 (blind)`, `v120` and `i160`.
pub fn read(text: &str, number: Option<u8>, kind: BowlingKind) -> Result<GameCell, Refusal> {
    let text = &*written_out(text);
    let (text, kind) = with_own_scoring(text, kind);
    let (text, counts) = with_bls_letter(text).unwrap_or((text, GameCounts::AsUsual));
    let (outcome, written_score) = match marked(text) {
        Some((_, Some(pins))) if pins > kind.perfect_game() => refuse!("{pins} is more than a perfect game."),
        Some(marked) => marked,
        None if is_nothing(text) || text.eq_ignore_ascii_case("dnb") => (Outcome::Blank, None),
        None => (Outcome::parse(text, kind)?, None),
    };
    Ok(GameCell { number, outcome, is_alone: false, written_score, counts })
}

/// An export writes `245 {no-tap-9}` for a game that was bowled before the league changed its scoring.
fn with_own_scoring(text: &str, of_the_league: BowlingKind) -> (&str, BowlingKind) {
    let parts = text.strip_suffix('}').and_then(|text| text.rsplit_once('{'));
    match parts.map(|(game, scoring)| (game, scoring.parse())) {
        Some((game, Ok(scoring))) if of_the_league.is_ten_pin() => (game.trim_end(), BowlingKind::TenPin(scoring)),
        _ => (text, of_the_league),
    }
}

/// The score of `i160`, `x150`, `p150` or `s150`. The letters for games that nobody bowled are [`mark`]'s.
fn with_bls_letter(text: &str) -> Option<(&str, GameCounts)> {
    let (letter, pins) = text.split_at_checked(1)?;
    let counts = match letter {
        "i" | "I" => GameCounts::ForTheTeamOnly,
        "x" | "X" => GameCounts::InTheAverageOnly,
        "p" | "P" => GameCounts::ForNothing,
        "s" => GameCounts::AsUsual,
        _ => return None,
    };
    ((2..=3).contains(&pins.len()) && pins.bytes().all(|c| c.is_ascii_digit())).then_some((pins, counts))
}

/// Whether it reads as a score or a mark, where a caption might be.
pub fn is_score(text: &str) -> bool {
    is_number(text)
        || marked(text).is_some()
        || read(text, None, BowlingKind::default()).is_ok_and(|game| !game.outcome.is_blank())
}

pub fn is_vacancy(text: &str) -> bool {
    marked(text).is_some_and(|(outcome, _)| outcome.is_vacant())
}

fn mark(word: &str) -> Option<Outcome> {
    match word {
        "a" | "ab" | "abs" | "absent" | "absentee" | "b" | "bl" | "bld" | "blind" => Some(Outcome::Absent),
        "e" | "ex" | "exc" | "excused" => Some(Outcome::Excused),
        "v" | "vac" | "vacant" | "vacancy" => Some(Outcome::Vacant(None)),
        _ => None,
    }
}

fn marked(text: &str) -> Option<(Outcome, Option<Pins>)> {
    if is_number(text) {
        return None;
    }
    let bare = plain_words(text).concat();
    let word = bare.trim_matches(|c: char| c.is_ascii_digit());
    // BLS writes `d120` for a dummy and `y120` for a youth vacancy, but neither letter alone.
    let outcome = if ["d", "y"].contains(&word) && bare != word { Outcome::Vacant(None) } else { mark(word)? };
    match bare.strip_prefix(word).or_else(|| bare.strip_suffix(word))? {
        "" => Some((outcome, None)),
        digits => Some((outcome, Some(digits.parse().ok()?))),
    }
}

/// What a name says besides who it is.
#[derive(Clone, Debug, PartialEq)]
pub enum NameMark {
    Substitute,
    Pacer,
    /// Its scores are absent or vacancy scores, written out.
    NotBowled(Outcome),
}

/// Parts `Sue Park (sub)` into a name and a mark. `Vacant` and `Vacancy 2` are a mark with no name.
pub fn marked_name(text: &str) -> (&str, Option<NameMark>) {
    let of_word = |word: &str| match word {
        "s" | "sub" | "substitute" => Some(NameMark::Substitute),
        "pacer" => Some(NameMark::Pacer),
        // In `Sue A`, the letter is as likely an initial.
        _ if word.len() <= 2 => None,
        _ => mark(word).map(NameMark::NotBowled),
    };
    let words = plain_words(text);
    let is_filler = |word: &String| is_number(word) || ["spot", "score", "bowler", "m", "f", "w"].contains(&&**word);
    if let Some((first, rest)) = words.split_first()
        && let Some(mark @ NameMark::NotBowled(_)) = of_word(first)
        && rest.iter().all(is_filler)
    {
        return ("", Some(mark));
    }
    let after_name = text.strip_suffix(')').and_then(|text| text.rsplit_once('(')).or_else(|| text.rsplit_once(" - "));
    let before_name = text.split_once(':').map(|(mark, name)| (name, mark));
    let marked =
        after_name.or(before_name).and_then(|(name, mark)| Some((name, of_word(&plain_words(mark).concat())?)));
    marked.map_or((text, None), |(name, mark)| (name.trim(), Some(mark)))
}
