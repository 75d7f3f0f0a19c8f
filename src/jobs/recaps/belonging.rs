//! Whether a page is one of this season's, and which night it is for.

use crate::book::SeasonEntry;
use crate::league::{Refusal, Season, SessionId, refuse};
use crate::recap_photo::RecapLayout;
use crate::recap_photo::layout::{NameCheck, RowPurpose};

pub fn season_named_by<'a>(layout: &RecapLayout, seasons: &'a [SeasonEntry]) -> Option<&'a SeasonEntry> {
    let night = layout.night;
    seasons.iter().find(|entry| entry.id == night.season && NameCheck::of(&entry.league.name) == night.league)
}

/// `seasons` are all that the book has.
pub fn night_of(layout: &RecapLayout, season: &Season, seasons: &[SeasonEntry]) -> Result<SessionId, Refusal> {
    let (night, tables) = (layout.night, &layout.tables);
    if let Some(other) = season_named_by(layout, seasons).filter(|entry| entry.id != season.id()) {
        refuse!("It is a sheet of {}, not of {}.", other.title(), season.title());
    }
    if night.season != season.id() || !has_the_names(layout, season) {
        refuse!("It was printed from another league's book, not from {}.", season.title());
    }
    let Some(session) = season.session_of(night.week).map(|night| night.id) else {
        refuse!("It is for week {}, which is no longer on the schedule.", night.week);
    };
    match tables.iter().find(|table| !season.sides.contains_key(&(session, table.team))) {
        Some(table) if season.teams.contains_key(&table.team) => {
            refuse!("{} is no longer scheduled in week {}.", season.team_name(table.team), night.week)
        }
        Some(_) => refuse!("One of its teams is no longer in the league."),
        None => Ok(session),
    }
}

/// Names may have been corrected since printing, so it takes only half of the bowlers', and the league's or a team's.
fn has_the_names(layout: &RecapLayout, season: &Season) -> bool {
    let rows = layout.tables.iter().flat_map(|table| &table.rows);
    let is_unchanged = |purpose: RowPurpose| match purpose {
        RowPurpose::Bowler(bowler, name) => Some(NameCheck::of(season.bowler_name(bowler)) == name),
        _ => None,
    };
    let bowlers: Vec<bool> = rows.filter_map(|row| is_unchanged(row.purpose)).collect();
    let has_a_team = layout.tables.iter().any(|table| NameCheck::of(season.team_name(table.team)) == table.name);
    2 * bowlers.iter().filter(|is_unchanged| **is_unchanged).count() >= bowlers.len()
        && (has_a_team || NameCheck::of(&season.league.name) == layout.night.league)
}
