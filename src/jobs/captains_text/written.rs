//! Cutting a captain's message into names and the scores written after each.

use crate::league::{BowlingKind, Outcome, Refusal, refuse, words};

/// Words that stand around a name and are no part of it.
const FILLER: &str = "a also an are as at bowled bowling bowls did filled filling for from game games got had has have \
    hello here hey hi in is my night of our place rolled score scores shot so sub subbed subbing substitute thanks the \
    then threw tonight was we week were be with";
const ABSENT: [&str; 6] = ["absent", "abs", "blind", "out", "away", "sick"];
const SUMS: [&str; 7] = ["total", "totals", "series", "scratch", "handicap", "hdcp", "hcp"];
/// The number after one of these is no score.
const NUMBERED: [&str; 7] = ["week", "wk", "lane", "lanes", "team", "game", "gm"];
const AVERAGE: [&str; 2] = ["avg", "average"];

/// One bowler's part of the message.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenLine {
    pub name: String,
    /// `Dana`, of `Sue for Dana`.
    pub in_place_of: Option<String>,
    pub scores: Result<Vec<Outcome>, Refusal>,
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Word(&'a str),
    Number(u32),
    Absent,
    /// A comma, a colon, a full stop or the end of a line.
    Pause,
}

fn is_among(list: &[&str], word: &str) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// `lanes 3-4` or `(avg 163)`, but not `Lane 180`, who is a bowler.
fn is_label_and_number(word: &str, next: &str) -> bool {
    let word = word.trim_matches(|mark: char| !mark.is_alphabetic());
    let digits = next.trim_start_matches('#').chars().take_while(char::is_ascii_digit).count();
    (is_among(&NUMBERED, word) && (1..=2).contains(&digits)) || (is_among(&AVERAGE, word) && digits > 0)
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for clause in text.split([',', ';', ':', '!', '?', '\n']) {
        let mut chunks = clause.split_whitespace().peekable();
        while let Some(chunk) = chunks.next() {
            if chunks.next_if(|next| is_label_and_number(chunk, next)).is_some() {
                continue;
            }
            for piece in chunk.split(|mark: char| !mark.is_alphanumeric() && !"'’".contains(mark)) {
                let follows_a_score = matches!(tokens.last(), Some(Token::Number(_) | Token::Absent));
                tokens.extend(match piece.parse() {
                    Ok(number) => Some(Token::Number(number)),
                    _ if piece.is_empty() => None,
                    _ if is_among(&ABSENT, piece) || (follows_a_score && is_among(&["a"], piece)) => {
                        Some(Token::Absent)
                    }
                    _ => Some(Token::Word(piece)),
                });
            }
            // Not after an initial.
            if chunk.ends_with('.') && chunk.chars().count() > 3 {
                tokens.push(Token::Pause);
            }
        }
        tokens.push(Token::Pause);
    }
    tokens
}

/// `Eric 180 165 201, Dana absent` is two lines. A name is the last clause before its scores, so a greeting is left out.
pub fn written_lines(text: &str, games: u8, scoring: BowlingKind) -> Vec<WrittenLine> {
    let mut runs: Vec<(Vec<&str>, Vec<Token<'_>>)> = Vec::new();
    let (mut clause, mut has_paused) = (Vec::new(), false);
    for token in tokens(text) {
        match token {
            Token::Pause => has_paused = true,
            Token::Word(word) => {
                if std::mem::take(&mut has_paused) && !is_filler(word) {
                    clause.clear();
                }
                clause.push(word);
            }
            score => {
                let is_a_sum = !clause.is_empty() && clause.iter().all(|word| is_among(&SUMS, word) || is_filler(word));
                let has_a_name = clause.iter().any(|word| !is_filler(word) && !is_among(&["and"], word));
                match runs.last_mut() {
                    // `180 165 and 201`, or `180 165 201 series 546`.
                    Some((_, scores)) if !has_a_name => scores.push(score),
                    _ => runs.push((if is_a_sum { vec![SUMS[0]] } else { clause.clone() }, vec![score])),
                }
                (clause, has_paused) = (Vec::new(), false);
            }
        }
    }
    runs.retain(|(words, _)| words[..] != [SUMS[0]]);
    runs.iter().flat_map(|(words, scores)| lines_of(words, outcomes(scores, games, scoring))).collect()
}

fn is_filler(word: &str) -> bool {
    FILLER.split_whitespace().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// `Eric and Dana absent` is a line for each.
fn lines_of(words: &[&str], scores: Result<Vec<Outcome>, Refusal>) -> Vec<WrittenLine> {
    // A capital A after a name is an initial.
    let plain = |words: &[&str]| {
        let is_kept = |(place, word): &(usize, &&str)| !is_filler(word) || (*place > 0 && **word == "A");
        words.iter().enumerate().filter(is_kept).map(|(_, word)| *word).collect::<Vec<_>>().join(" ")
    };
    let line = |words: &[&str]| {
        let mut names =
            words.split(|word| is_among(&["for", "replacing"], word)).map(plain).filter(|it| !it.is_empty());
        Some(WrittenLine { name: names.next()?, in_place_of: names.next(), scores: scores.clone() })
    };
    let mut lines: Vec<WrittenLine> = words.split(|word| is_among(&["and"], word)).filter_map(line).collect();
    let are_all_absent = scores.as_ref().is_ok_and(|scores| scores.iter().all(Outcome::is_absent));
    if !are_all_absent {
        lines.drain(..lines.len().saturating_sub(1));
    }
    if lines.is_empty() {
        lines.push(WrittenLine { name: String::new(), in_place_of: None, scores });
    }
    lines
}

/// An absence written last holds for the rest of the night. A number after the games must be their series.
fn outcomes(scores: &[Token<'_>], games: u8, scoring: BowlingKind) -> Result<Vec<Outcome>, Refusal> {
    let pins = |token: &Token<'_>| if let Token::Number(pins) = token { Some(*pins) } else { None };
    let (scores, more) = scores.split_at(scores.len().min(games.into()));
    let sum = scores.iter().filter_map(pins).fold(0, u32::saturating_add);
    match more {
        [] => {}
        [Token::Number(series)] if *series == sum => {}
        [Token::Number(last)] => refuse!("The games add up to {sum}, not {last}."),
        _ => refuse!("That is more than {}.", words::count(games, "game")),
    }
    let outcome = |token| pins(token).map_or(Ok(Outcome::Absent), |pins| Outcome::total(pins, scoring));
    let mut outcomes: Vec<Outcome> = scores.iter().map(outcome).collect::<Result<_, _>>()?;
    if outcomes.last() == Some(&Outcome::Absent) {
        outcomes.resize(games.into(), Outcome::Absent);
    }
    Ok(outcomes)
}
