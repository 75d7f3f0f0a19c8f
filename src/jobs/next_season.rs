//! Starting next season from this one: the same rules, teams and rosters, entering at their final averages.

use super::Failure;
use crate::book::Book;
use crate::league::*;
use crate::tally::Tally;
use chrono::NaiveDate;

pub fn begin(
    last: &Season,
    name: Name,
    first_night: NaiveDate,
    skipped: &[NaiveDate],
) -> Result<(Season, Change), Refusal> {
    let (league, end, tally) = (last.league.clone(), last.last_week(), Tally::of(last));
    let (mut season, begun) = Season::begin(
        Some(league.clone()),
        league.name,
        name,
        last.rules().clone(),
        last.bowlers.clone(),
        last.next_id,
    )?;
    let sentence = begun.sentence.clone();
    let filled = season.change(|draft| {
        let id = draft.id();
        draft.set_sheet_style(last.setup.sheet.clone())?;
        draft.set_details(last.setup.details.clone())?;
        for logo in last.logos.values() {
            draft.set_logo(Some(logo.image.to_vec()))?;
        }
        let mut places = vec![(Place::Substitutes, Place::Substitutes)];
        for old in last.teams_in(end) {
            let team = draft.new_team(old.name.clone(), Week::FIRST)?;
            draft.update_team(team, old.name.clone(), old.division.clone())?;
            places.push((Place::Team(old.id), Place::Team(team)));
        }
        for (was, place) in places {
            for bowler in last.roster(was, end) {
                let (old, played) = (last.member(bowler), tally.average_through(bowler, end));
                let entering_average = played.pins.checked_div(played.games).or(old.entering_average);
                draft.record_member(Member { class: old.class, entering_average, ..Member::new(id, bowler) })?;
                draft.place(bowler, place, Week::FIRST);
            }
        }
        draft.lay_out_weeks(Some(first_night), skipped);
        draft.plan_from(Week::FIRST);
        Ok(sentence)
    })?;
    Ok((season, begun.then(filled)))
}

pub fn start(
    book: &mut Book,
    last: SeasonId,
    name: Name,
    first_night: NaiveDate,
    skipped: &[NaiveDate],
) -> Result<SeasonId, Failure> {
    let last = book.load(last)?;
    if book.seasons()?.iter().any(|entry| entry.league.id == last.league.id && entry.name.is(&name)) {
        refuse!("This league already has a season called {name}.");
    }
    let (season, change) = begin(&last, name, first_night, skipped)?;
    book.apply(&change)?;
    Ok(season.id())
}
