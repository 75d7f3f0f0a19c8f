//! Finding a season, week, team or bowler by what someone typed.

use super::Failure;
use crate::book::{Book, BookError, SeasonEntry};
use crate::league::{BowlerId, Name, Namesake, Refusal, Remedy, Season, TeamId, Week, likeness, refuse, words};

/// Either name may be left out: with one league it is meant, and of its seasons the latest.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Which {
    /// The league, if the book has several
    #[arg(long, value_name = "NAME")]
    pub league: Option<Name>,
    /// The season, if not the latest
    #[arg(long, value_name = "NAME")]
    pub season: Option<Name>,
}

impl Which {
    /// The named league's seasons, oldest first; none if there is no such league.
    pub fn in_league<'a>(&self, seasons: &'a [SeasonEntry]) -> Result<Vec<&'a SeasonEntry>, Refusal> {
        let found: Vec<&SeasonEntry> =
            seasons.iter().filter(|entry| self.league.as_ref().is_none_or(|name| entry.league.name.is(name))).collect();
        if found.windows(2).any(|pair| pair[0].league.id != pair[1].league.id) {
            refuse!(Remedy::ChooseLeague => "The book has several leagues: {}.", league_names(seasons));
        }
        Ok(found)
    }

    pub fn among<'a>(&self, seasons: &[&'a SeasonEntry]) -> Option<&'a SeasonEntry> {
        let Some(name) = &self.season else { return seasons.last().copied() };
        let exact = seasons.iter().rfind(|entry| entry.name.is(name));
        exact.or_else(|| seasons.iter().rfind(|entry| entry.name.is_same_season(name))).copied()
    }

    pub fn load(&self, book: &Book) -> Result<Season, Failure> {
        let all = book.seasons()?;
        let seasons = self.in_league(&all)?;
        match self.among(&seasons) {
            Some(entry) => Ok(book.load(entry.id)?),
            None if all.is_empty() => Err(BookError::NoLeague.into()),
            None if seasons.is_empty() => refuse!("The book has no such league; it has {}.", league_names(&all)),
            None => refuse!(
                "The league has no such season; it has {}.",
                words::list(seasons.iter().map(|entry| &entry.name))
            ),
        }
    }
}

fn league_names(seasons: &[SeasonEntry]) -> String {
    words::list(seasons.chunk_by(|one, next| one.league.id == next.league.id).map(|league| &league[0].league.name))
}

pub fn week(season: &Season, typed: Option<u16>) -> Result<Week, Refusal> {
    typed.map_or(Ok(season.latest_week()), |week| season.check_week(Week(week)).map(|()| Week(week)))
}

fn unknown<'a>(what: &str, typed: &str, names: impl Iterator<Item = &'a Name>) -> Refusal {
    let closeness = |name: &Name| {
        likeness(typed, name)
            .or_else(|| (strsim::jaro_winkler(&name.key(), &typed.to_lowercase()) > 0.85).then_some(50))
    };
    let mut near: Vec<(usize, &Name)> =
        names.filter_map(|name| Some((closeness(name)? + strsim::osa_distance(typed, name), name))).collect();
    near.sort();
    near.dedup();
    let guesses: Vec<&str> = near.iter().take(4).map(|(_, name)| &***name).collect();
    let hint = if guesses.is_empty() { String::new() } else { format!(" Did you mean {}?", guesses.join(" or ")) };
    Refusal::new(format!("There is no {what} called {}.{hint}", words::quoted(typed)))
}

pub fn team(season: &Season, typed: &str) -> Result<TeamId, Refusal> {
    season.team_named(typed).ok_or_else(|| unknown("team", typed, season.teams.values().map(|team| &team.name)))
}

/// By name, by membership number, or as `#17` by id, which tells namesakes apart.
pub fn bowler(season: &Season, typed: &str) -> Result<BowlerId, Refusal> {
    let is_meant = |bowler: &&crate::league::Bowler| {
        bowler.name.is(typed)
            || bowler.number.as_ref().is_some_and(|number| number.is(typed))
            || typed == format!("#{}", bowler.id)
    };
    match season.bowlers.values().filter(is_meant).collect::<Vec<_>>()[..] {
        [bowler] => Ok(bowler.id),
        [] => Err(unknown("bowler", typed, season.bowlers.values().map(|bowler| &bowler.name))),
        ref namesakes => {
            let told_apart = |bowler: &&crate::league::Bowler| {
                let team = season.place_of(bowler.id, season.last_week()).and_then(|place| place.team());
                Namesake {
                    key: bowler.number.as_ref().map_or(format!("#{}", bowler.id), Name::to_string),
                    team: team.map(|team| season.team_name(team).to_owned()),
                }
            };
            let remedy = Remedy::ChooseNamesake(namesakes.iter().map(told_apart).collect());
            refuse!(remedy => "There are {} bowlers called {typed}.", namesakes.len())
        }
    }
}
