//! The league's rules, worked out from what its sheets print. Each guess comes with its evidence.

mod averages;
mod empty_spots;
mod handicap;
mod points;
mod season;
mod sentences;
mod size;

use super::PrintedSheet;
use crate::league::{Rules, Season};

/// One rule, or a few that make one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    /// The lineup and the games.
    Night,
    Weeks,
    Parts,
    Handicap,
    BookAverage,
    Points,
    Absent,
    Vacancy,
    Unopposed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub subject: Subject,
    pub evidence: String,
    /// The sheet cannot tell, so the rule is only a usual one until the secretary says.
    pub is_question: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guessed {
    pub rules: Rules,
    pub guesses: Vec<Guess>,
}

struct Guesser<'a> {
    /// Earliest first.
    sheets: &'a [PrintedSheet],
    latest: &'a PrintedSheet,
    season: Option<&'a Season>,
    /// With no rules to start from, weak evidence is better than none.
    is_fresh: bool,
    rules: Rules,
    guesses: Vec<Guess>,
}

/// Starts from the `known` rules, if there are any, and departs from them only where others explain more figures.
/// `season` is the one that the sheets are for, if the book has it.
pub fn guess(sheets: &[PrintedSheet], known: Option<&Rules>, season: Option<&Season>) -> Guessed {
    let rules = known.cloned().unwrap_or_else(Rules::for_a_new_league);
    let Some(latest) = sheets.last() else { return Guessed { rules, guesses: Vec::new() } };
    let mut guesser = Guesser { sheets, latest, season, is_fresh: known.is_none(), rules, guesses: Vec::new() };
    // Each may lean on those before it.
    guesser.kind_of_bowling();
    guesser.night();
    guesser.weeks();
    guesser.handicap();
    guesser.book_average();
    guesser.vacancy();
    guesser.absent();
    let pace = guesser.pace();
    guesser.parts(&pace);
    guesser.points(&pace);
    guesser.unopposed();
    guesser.guesses.sort_by_key(|guess| guess.subject);
    Guessed { rules: guesser.rules, guesses: guesser.guesses }
}

impl Guesser<'_> {
    fn found(&mut self, subject: Subject, evidence: impl Into<String>) {
        self.guesses.push(Guess { subject, evidence: evidence.into(), is_question: false });
    }

    fn ask(&mut self, subject: Subject, evidence: impl Into<String>) {
        self.guesses.push(Guess { subject, evidence: evidence.into(), is_question: true });
    }
}

/// The first candidate that leaves the fewest figures unexplained, and how many that is.
fn best<T>(current: T, others: impl IntoIterator<Item = T>, misfits: impl Fn(&T) -> usize) -> (T, usize) {
    let mut best = (misfits(&current), current);
    for other in others {
        if best.0 == 0 {
            break;
        }
        let count = misfits(&other);
        if count < best.0 {
            best = (count, other);
        }
    }
    (best.1, best.0)
}

/// `all 64`, `61 of 64`, `the one`.
fn so_many(all: usize, misfits: usize) -> String {
    match (all, misfits) {
        (1, 0) => "the one".to_owned(),
        (2, 0) => "both".to_owned(),
        (_, 0) => format!("all {all}"),
        _ => format!("{} of {all}", all - misfits),
    }
}

/// `That explains all 64 handicaps printed.`
fn explains(all: usize, misfits: usize, noun: &str) -> String {
    format!("That explains {} {noun}{} printed.", so_many(all, misfits), if all == 1 { "" } else { "s" })
}
