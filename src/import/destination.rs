//! The book as an import would leave it: its seasons, and the changes so far. Nothing is written.

use super::{Plan, SeasonPlan, Topic};
use crate::book::{Book, BookError, SeasonEntry};
use crate::jobs::Failure;
use crate::league::{
    Bowler, BowlerId, Change, Draft, Fact, League, Name, NextId, Refusal, Rules, Season, SeasonId, words,
};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub struct Destination {
    path: PathBuf,
    /// None for a book that is still to be made.
    book: Option<Book>,
    seasons: Vec<SeasonEntry>,
    /// Those that this import has begun or changed.
    changed: BTreeMap<SeasonId, Season>,
    bowlers: BTreeMap<BowlerId, Bowler>,
    next_id: NextId,
    changes: Vec<Change>,
}

/// The league that a new season is of.
pub enum LeagueOfSeason {
    Known(League),
    New(Name),
}

impl Destination {
    pub fn open(path: &Path, least_id: Option<NextId>) -> Result<Self, BookError> {
        let book = path.exists().then(|| Book::open(path)).transpose()?;
        let next_id = book.as_ref().map_or(Ok(NextId(1)), Book::next_id)?;
        Ok(Self {
            path: path.to_owned(),
            seasons: book.as_ref().map(Book::seasons).transpose()?.unwrap_or_default(),
            changed: BTreeMap::new(),
            bowlers: book.as_ref().map(Book::bowlers).transpose()?.unwrap_or_default(),
            next_id: least_id.filter(|least| least.0 > next_id.0).unwrap_or(next_id),
            changes: Vec::new(),
            book,
        })
    }

    /// League by league. Within one, those that this import begins come last.
    pub fn seasons(&self) -> &[SeasonEntry] {
        &self.seasons
    }

    pub fn bowlers(&self) -> &BTreeMap<BowlerId, Bowler> {
        &self.bowlers
    }

    /// With the bowlers that other seasons of this import have added.
    pub fn load(&self, id: SeasonId) -> Result<Season, BookError> {
        let season = self.read(id, Book::load)?;
        Ok(Season { bowlers: self.bowlers.clone(), next_id: self.next_id, ..season })
    }

    /// Quicker than [`Self::load`], for looking at its dates and members. It may lack its games.
    pub fn outline(&self, id: SeasonId) -> Result<Season, BookError> {
        self.read(id, Book::without_games)
    }

    fn read(&self, id: SeasonId, read: fn(&Book, SeasonId) -> Result<Season, BookError>) -> Result<Season, BookError> {
        match self.changed.get(&id) {
            Some(season) => Ok(season.clone()),
            None => read(self.book.as_ref().ok_or(BookError::NoLeague)?, id),
        }
    }

    pub fn begin(&mut self, league: LeagueOfSeason, name: Name, rules: Rules) -> Result<Season, Refusal> {
        let (known, league_name) = match league {
            LeagueOfSeason::Known(league) => (Some(league.clone()), league.name),
            LeagueOfSeason::New(name) => (None, name),
        };
        let (season, begun) = Season::begin(known, league_name, name, rules, self.bowlers.clone(), self.next_id)?;
        let entry = SeasonEntry { league: season.league.clone(), id: season.id(), name: season.setup.name.clone() };
        let last_of_its_league = self.seasons.iter().rposition(|other| other.league.id == entry.league.id);
        self.seasons.insert(last_of_its_league.map_or(self.seasons.len(), |last| last + 1), entry);
        self.keep(&season, begun);
        Ok(season)
    }

    /// Edits a season that has just been loaded or begun, and returns what that changed.
    pub fn change(
        &mut self,
        season: &mut Season,
        edit: impl FnOnce(&mut Draft<'_>) -> Result<(), Refusal>,
    ) -> Result<Change, Refusal> {
        let change = season.change(|draft| edit(draft).map(|()| String::new()))?;
        self.keep(season, change.clone());
        Ok(change)
    }

    fn keep(&mut self, season: &Season, change: Change) {
        self.bowlers.clone_from(&season.bowlers);
        self.next_id = season.next_id;
        self.changed.insert(season.id(), season.clone());
        self.changes.push(change);
    }

    /// All the changes as one step of Undo, which the journal lists under `sentence`.
    pub fn into_plan(self, sentence: String, seasons: Vec<SeasonPlan>) -> Result<Plan, Failure> {
        let Some(change) = self.changes.into_iter().reduce(Change::then) else {
            return Err(Refusal::new("There is no season to import.").into());
        };
        let known = known_from_other_leagues(self.changed.values(), &change);
        let mut plan = Plan::new(self.path, self.book.is_none(), Change { sentence, ..change }, seasons);
        plan.remarks.add(Topic::Doubts, known);
        Ok(plan)
    }
}

/// A name is all that joins a new league's bowler to one that the book has, so it must not happen unsaid.
fn known_from_other_leagues<'a>(seasons: impl Iterator<Item = &'a Season>, change: &Change) -> Option<String> {
    let (mut new_leagues, mut new_bowlers) = (BTreeSet::new(), BTreeSet::new());
    for edit in change.edits.iter().filter(|edit| edit.before.is_none()) {
        match &edit.after {
            Some(Fact::League(league)) => new_leagues.extend([league.id]),
            Some(Fact::Bowler(bowler)) => new_bowlers.extend([bowler.id]),
            _ => {}
        }
    }
    let mut names = BTreeSet::new();
    for season in seasons.filter(|season| new_leagues.contains(&season.league.id)) {
        let known = season.members.keys().filter(|bowler| !new_bowlers.contains(bowler));
        names.extend(known.map(|bowler| season.bowler_name(*bowler)));
    }
    (!names.is_empty()).then(|| {
        format!(
            "Taken to be the same people as in the book's other leagues: {}. If one is someone else, first add an \
             initial to the name that the book has.",
            words::list(names)
        )
    })
}
