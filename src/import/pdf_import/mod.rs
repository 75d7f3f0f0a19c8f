//! Importing standings sheets: first a plan, with its guessed rules and its proof, then one change.

mod destination;
mod sheets;
#[cfg(test)]
mod tests;

pub use sheets::{Sheets, is_pdf};

use crate::book::Book;
use crate::import::bls::{self, Entered, Guess, Guessed, Proof};
use crate::import::{self, MoneyHeld, Preview, Topic};
use crate::jobs::Failure;
use crate::jobs::choose::Which;
use crate::league::{Change, Fact, Rules, Season, SeasonId};
use destination::Destination;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct PdfImport {
    /// None, or a file that is not there, for a new book.
    pub book: Option<PathBuf>,
    pub sheets: Sheets,
    pub which: Which,
    /// In place of the guessed ones.
    pub rules: Option<Rules>,
    pub money: MoneyHeld,
}

/// What an import will do. Nothing has been written.
#[derive(Debug)]
pub struct PdfPlan {
    /// The season as it will be.
    pub season: Season,
    pub is_new_season: bool,
    /// False where the season keeps rules of its own.
    pub are_rules_guessed: bool,
    pub guesses: Vec<Guess>,
    pub proof: Proof,
    pub preview: Preview,
    is_new_book: bool,
    change: Change,
}

impl PdfImport {
    pub fn plan(&self) -> Result<PdfPlan, Failure> {
        let book = self.book.as_deref().filter(|path| path.exists()).map(Book::open).transpose()?;
        let sheets = self.sheets.printed();
        let destination = Destination::find(book.as_ref(), &self.which, self.sheets.latest())?;
        let known = destination.season();
        let is_all_in = known.is_some_and(|season| sheets.iter().all(|it| bls::is_already_in(season, it)));

        let Guessed { rules: suggested, guesses } = bls::guess(sheets, known.map(Season::rules), known);
        let own_rules = known.filter(|season| is_all_in || !is_all_from_sheets(season)).map(Season::rules);
        let are_rules_guessed = own_rules.is_none();
        let settled = self.rules.as_ref().or(own_rules).cloned();
        let contradictions = settled.as_ref().map(|rules| self.contradictions(rules, known)).unwrap_or_default();
        let rules = settled.unwrap_or(suggested);

        let (mut season, begun) = destination.open(book.as_ref(), &self.which, self.sheets.latest(), &rules)?;
        let before = season.clone();
        let mut entered = Entered::default();
        let imported = season.change(|draft| {
            if rules != *draft.rules() {
                draft.replace_rules(rules)?;
            }
            if is_all_in && self.rules.is_none() {
                // Only the proof is wanted: what the secretary has changed since stays changed.
                Season::clone(draft).change(|copy| {
                    entered.proof = bls::enter(copy, sheets)?.proof;
                    Ok(String::new())
                })?;
            } else {
                entered = bls::enter(draft, sheets)?;
            }
            self.money.state(draft)?;
            Ok(format!("Imported {}", self.sheets.label()))
        })?;

        let mut previewed = imported.clone();
        if begun.is_some() {
            // A new season's heading replaces nothing.
            previewed.edits.retain(|edit| !matches!(edit.after, Some(Fact::Setup(_))));
        }
        let mut preview = Preview::of(&before, &season, &previewed);
        preview.add(Topic::Doubts, entered.doubts.into_iter().chain(contradictions));
        preview.add(Topic::Notes, entered.notes.into_iter().chain(entered.proof.note()));
        Ok(PdfPlan {
            season,
            is_new_season: begun.is_some(),
            are_rules_guessed,
            guesses,
            proof: entered.proof,
            preview,
            is_new_book: book.is_none(),
            change: match begun {
                Some(begun) => begun.then(imported),
                None => imported,
            },
        })
    }

    /// Where other rules would explain more of the sheets' figures than these do.
    fn contradictions(&self, rules: &Rules, season: Option<&Season>) -> Vec<String> {
        let Guessed { rules: better, guesses } = bls::guess(self.sheets.printed(), Some(rules), season);
        let differs = |guess: &&Guess| guess.subject.sentence(&better) != guess.subject.sentence(rules);
        let doubt = |guess: &Guess| format!("The sheet suggests another rule: {}", guess.subject.sentence(&better));
        guesses.iter().filter(differs).map(doubt).collect()
    }
}

/// Until a week has been typed, the rules are still guesses, and a further sheet may better them.
fn is_all_from_sheets(season: &Season) -> bool {
    let mut begun = season.sides.values().filter(|side| season.has_begun(side));
    !season.team_totals.is_empty() && begun.all(|side| season.is_from_a_sheet(side))
}

impl PdfPlan {
    pub fn changes_nothing(&self) -> bool {
        self.change.edits.is_empty()
    }

    /// `book` is the one planned for, or for a new one wherever it is to be.
    pub fn carry_out(&self, book: &Path) -> Result<SeasonId, Failure> {
        import::save(book, self.is_new_book, &self.change)
    }
}
