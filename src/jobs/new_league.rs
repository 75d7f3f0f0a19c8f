//! Starting a league: its rules, teams, bowlers and a round-robin schedule, as one change.

use super::Failure;
use crate::book::Book;
use crate::league::rules::SeasonRule;
use crate::league::{
    Bowler, BowlerId, Change, League, Name, NextId, Paper, Place, Refusal, Rules, Season, SeasonId, SheetStyle, Week,
    refuse, schedule,
};
use crate::spreadsheet::{PastedBowler, PastedTeam};
use chrono::{Datelike, NaiveDate};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

#[derive(Clone, Debug)]
pub struct NewLeague {
    pub name: Name,
    pub first_night: NaiveDate,
    pub skipped: Vec<NaiveDate>,
    pub rules: Rules,
    pub paper: Paper,
    pub teams: Vec<PastedTeam>,
    /// Teams beyond those named are called Team 5, Team 6 and so on.
    pub team_count: usize,
    /// Names that the book has already, and that are other people here.
    pub namesakes: BTreeSet<Name>,
}

/// `2026–27` for a season that runs over the new year, or else `2027`.
pub fn season_name(first_night: Option<NaiveDate>, rule: &SeasonRule) -> Result<Name, Refusal> {
    let Some(first) = first_night else { return "Season 1".parse() };
    let nights = std::iter::successors(Some(first), |night| schedule::night_after(*night, rule.every));
    let last = nights.take(rule.weeks.into()).last().unwrap_or(first);
    if last.year() == first.year() {
        first.year().to_string()
    } else {
        format!("{}–{:02}", first.year(), last.year() % 100)
    }
    .parse()
}

impl NewLeague {
    pub fn begin(
        &self,
        known: Option<League>,
        bowlers: BTreeMap<BowlerId, Bowler>,
        next_id: NextId,
    ) -> Result<(Season, Change), Refusal> {
        let name = season_name(Some(self.first_night), &self.rules.season)?;
        let (mut season, begun) = Season::begin(known, self.name.clone(), name, self.rules.clone(), bowlers, next_id)?;
        let sentence = begun.sentence.clone();
        let filled = season.change(|draft| {
            draft.set_sheet_style(SheetStyle { paper: self.paper, ..draft.setup.sheet.clone() })?;
            for pasted in &self.teams {
                let team = draft.new_team(pasted.name.clone(), Week::FIRST)?;
                for PastedBowler { name, average, class } in pasted.bowlers.iter().cloned() {
                    if self.namesakes.contains(&name) {
                        let bowler = draft.new_bowler(name);
                        draft.sign_up(bowler, average, class, Place::Team(team), Week::FIRST)?;
                    } else {
                        draft.add_bowler(name, average, class, Place::Team(team), Week::FIRST)?;
                    }
                }
            }
            let mut numbers = draft.teams.len() + 1..;
            while draft.teams.len() < self.team_count {
                let name: Name = format!("Team {}", numbers.next().unwrap_or_default()).parse()?;
                if draft.team_named(&name).is_none() {
                    draft.new_team(name, Week::FIRST)?;
                }
            }
            if draft.teams.len() < 2 {
                refuse!("A league needs at least two teams.");
            }
            draft.lay_out_weeks(Some(self.first_night), &self.skipped);
            draft.plan_from(Week::FIRST);
            Ok(sentence)
        })?;
        Ok((season, begun.then(filled)))
    }

    pub fn create_book(&self, path: &Path) -> Result<SeasonId, Failure> {
        let (season, change) = self.begin(None, BTreeMap::new(), NextId(1))?;
        Book::create(path, &change)?;
        Ok(season.id())
    }

    pub fn add_to(&self, book: &mut Book) -> Result<SeasonId, Failure> {
        super::rename::check_league_name(book.seasons()?.iter(), &self.name)?;
        let (season, change) = self.begin(None, book.bowlers()?, book.next_id()?)?;
        book.apply(&change)?;
        Ok(season.id())
    }
}
