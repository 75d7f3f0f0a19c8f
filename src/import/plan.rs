//! What an import will do: a preview of each season, the questions it leaves, and its one change.

use super::bls::Proof;
use super::preview::is_addition;
use super::spreadsheet::Understood;
use super::{ImportPreview, ProvedSeason, SamePerson, Topic};
use crate::book::Book;
use crate::jobs::Failure;
use crate::league::{Change, Fact, Name, Refusal, SeasonId, SessionId, Timing, Week, words};
use std::path::{Path, PathBuf};

#[derive(Debug)]
pub struct Plan {
    /// Earliest first.
    pub seasons: Vec<SeasonPlan>,
    /// What is to be said of the files as a whole, such as those passed over.
    pub remarks: ImportPreview,
    /// While there are any, nothing can be imported and the previews have only doubts and notes.
    pub bad_rows: Vec<Refusal>,
    /// For a spreadsheet.
    pub understood: Option<Understood>,
    /// The different names on the reports, earliest first, if they could be of one league.
    pub league_names: Vec<Name>,
    /// Names so alike that they may be one person's, with those already said to be.
    pub near_names: Vec<SamePerson>,
    pub book: PathBuf,
    pub is_new_book: bool,
    change: Change,
}

#[derive(Debug)]
pub struct SeasonPlan {
    /// `Tuesday Trios, 2026–27`
    pub title: String,
    pub preview: ImportPreview,
    /// For a season from BLS's reports.
    pub proved: Option<ProvedSeason>,
}

impl SeasonPlan {
    /// The rest of the season's line: `212 of 212 figures agree with your sheets. 2 rules to check.`
    pub fn outcome(&self) -> String {
        let Some(proved) = &self.proved else { return format!("{}.", words::capitalized(&self.preview.summary)) };
        let counts = [(proved.open_questions(), "rule"), (self.preview.lines(Topic::Doubts).len(), "doubt")];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0).map(|(count, noun)| words::count(count, noun));
        match words::list(counts) {
            none if none.is_empty() => proved.proof.verdict(),
            to_check => format!("{} {to_check} to check.", proved.proof.verdict()),
        }
    }
}

impl Plan {
    pub(super) fn new(book: PathBuf, is_new_book: bool, change: Change, seasons: Vec<SeasonPlan>) -> Self {
        Self {
            seasons,
            remarks: ImportPreview::default(),
            bad_rows: Vec::new(),
            understood: None,
            league_names: Vec::new(),
            near_names: Vec::new(),
            book,
            is_new_book,
            change,
        }
    }

    pub fn changes_nothing(&self) -> bool {
        self.change.edits.is_empty()
    }

    /// `864 games in 3 weeks into Tuesday Trios, 2026–27`, or `16 seasons of Tuesday Trios, with 410 new bowlers`.
    pub fn summary(&self) -> String {
        match &self.seasons[..] {
            [only] => format!("{} into {}", only.preview.summary, only.title),
            seasons => {
                let new_bowlers: usize = seasons.iter().map(|it| it.preview.lines(Topic::NewBowlers).len()).sum();
                let of_league = words::or_blank(self.only_league().map(|league| format!(" of {league}")));
                format!("{} seasons{of_league}, with {}", seasons.len(), words::count(new_bowlers, "new bowler"))
            }
        }
    }

    /// The league that every season from BLS's reports goes into, if it is the same one.
    pub fn only_league(&self) -> Option<&Name> {
        let mut leagues = self.seasons.iter().map(|season| season.proved.as_ref().map(|proved| &proved.league));
        let first = leagues.next()??;
        leagues.all(|league| league == Some(first)).then_some(first)
    }

    fn proofs(&self) -> impl Iterator<Item = &Proof> {
        self.seasons.iter().filter_map(|season| Some(&season.proved.as_ref()?.proof))
    }

    /// Whether every file was used and every printed figure explained.
    pub fn is_clean(&self) -> bool {
        self.remarks.lines(Topic::PassedOver).is_empty() && self.proofs().all(Proof::is_clean)
    }

    /// For BLS's reports. Files that were passed over come first.
    pub fn verdict(&self) -> Option<String> {
        let verdict = match self.proofs().collect::<Vec<_>>()[..] {
            [] => return None,
            [only] => only.verdict(),
            ref all => match all.iter().filter(|proof| !proof.is_clean()).count() {
                0 => format!("All {} seasons agree with your sheets.", all.len()),
                unclean => format!("In {unclean} of {} seasons, something was not read or not explained.", all.len()),
            },
        };
        Some(match self.remarks.lines(Topic::PassedOver).len() {
            0 => verdict,
            files => format!("{} passed over. {verdict}", words::count(files, "file")),
        })
    }

    /// At a mid-season start, the week through which the money so far should be asked for.
    pub fn money_wanted(&self) -> Option<Week> {
        self.seasons.last()?.preview.money_wanted
    }

    /// The one change, whose season is the latest. With bad rows, a refusal that lists them.
    pub fn change(&self) -> Result<&Change, Refusal> {
        const SHOWN: usize = 50;
        let bad = &self.bad_rows;
        if bad.is_empty() {
            return Ok(&self.change);
        }
        let rows: Vec<String> = bad.iter().take(SHOWN).map(ToString::to_string).collect();
        let more = (bad.len() > SHOWN).then(|| format!("… and {} more.\n", bad.len() - SHOWN));
        let cause = format!("{}\n{}Nothing was imported.", rows.join("\n"), words::or_blank(more));
        Err(Refusal { cause, remedy: bad.iter().find_map(|row| row.remedy.clone()) })
    }

    /// For the command line. The window hands the change to the book's worker instead.
    pub fn apply(&self) -> Result<SeasonId, Failure> {
        save(&self.book, self.is_new_book, self.change()?)
    }
}

/// Writes an import's change: as a new book, or into one after a backup.
pub fn save(book: &Path, is_new_book: bool, change: &Change) -> Result<SeasonId, Failure> {
    if is_new_book {
        Book::create(book, change)?;
    } else if !change.edits.is_empty() {
        Book::open(book)?.take_import(change)?;
    }
    Ok(change.season)
}

/// The last night that an import puts new scores into, which is the night that the secretary is at work on. After a
/// standings sheet that night is the next, so there is none.
pub fn night_of_scores(change: &Change) -> Option<SessionId> {
    if change.edits.iter().any(|edit| matches!(edit.after, Some(Fact::TeamTotals(_)))) {
        return None;
    }
    change.edits.iter().rev().filter(|edit| is_addition(edit)).find_map(|edit| match &edit.after {
        Some(Fact::Game(game)) if game.outcome.is_in() && game.timing != Timing::BowledAhead => Some(game.at.session),
        _ => None,
    })
}
