//! Scores sent as a message, such as `Eric 180 165 201, Dana absent`: whose they are, and entering them.

#[cfg(test)]
mod tests;
mod written;

use crate::league::{BowlerId, Draft, GameAt, Match, Outcome, Place, Refusal, Season, Spot, TeamId, Timing};
use crate::league::{likeness, refuse, words};
use chrono::NaiveDate;
use std::collections::BTreeSet;
use written::{WrittenLine, written_lines};

pub const MOST_CHARACTERS: usize = 4_000;

/// A line of one team's lineup.
pub type LineupSpot = (TeamId, Spot);

#[derive(Clone, Debug, PartialEq)]
pub struct CaptainsText {
    pub pair: Match,
    pub lines: Vec<SentLine>,
    pub timing: Timing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentLine {
    pub written: String,
    pub scores: Result<Vec<Outcome>, Refusal>,
    pub whose: Whose,
    /// For a bowler who is not in the lineup.
    pub in_place_of: Option<LineupSpot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// The name fits nobody, or several.
    Unknown,
    /// It is only the start of their name, or a letter off.
    Guessed(BowlerId),
    Bowler(BowlerId),
    /// A substitute of that name, whom the season does not have yet.
    Newcomer,
    LeftOut,
}

impl Whose {
    pub fn bowler(self) -> Option<BowlerId> {
        if let Self::Guessed(bowler) | Self::Bowler(bowler) = self { Some(bowler) } else { None }
    }
}

/// Whether pasted text has names in it, and is not a block of scores or balls.
pub fn has_names(text: &str, season: &Season, pair: Match) -> bool {
    let scoring = season.terms(pair.session).scoring;
    let is_a_name = |word: &str| {
        let is_balls = word.chars().all(|letter| "xfs".contains(letter.to_ascii_lowercase()));
        !is_balls && !["in", "frame", "frames"].contains(&word) && Outcome::parse(word, scoring).is_err()
    };
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() > 1).any(is_a_name)
}

/// Those in the two lineups and on the two rosters, and then the substitutes.
pub fn candidates(season: &Season, pair: Match) -> Vec<BowlerId> {
    let week = season.week_of(pair.session);
    let mut bowlers = Vec::new();
    for team in pair.teams() {
        bowlers.extend(season.lineup(pair.session, team).games().filter_map(|game| game.bowler));
        bowlers.extend(season.roster(Place::Team(team), week));
    }
    // A make-up's substitute may have joined the list since that week.
    bowlers.extend([week, season.coming_week()].into_iter().flat_map(|week| season.roster(Place::Substitutes, week)));
    let mut seen = BTreeSet::new();
    bowlers.retain(|bowler| seen.insert(*bowler));
    bowlers
}

fn whose(name: &str, candidates: &[BowlerId], season: &Season) -> Whose {
    let alike = |bowler: &BowlerId| Some((likeness(name, season.bowler_name(*bowler))?, *bowler));
    let mut found: Vec<(usize, BowlerId)> = candidates.iter().filter_map(alike).collect();
    found.sort();
    // An initial is always only the start of a word.
    let initials = name.split(' ').skip(1).filter(|word| word.chars().count() == 1).count();
    match found[..] {
        _ if name.is_empty() => Whose::Unknown,
        [(best, _), (next, _), ..] if best == next || best > initials => Whose::Unknown,
        [(best, bowler), ..] if best <= initials => Whose::Bowler(bowler),
        [(_, bowler)] => Whose::Guessed(bowler),
        _ => Whose::Unknown,
    }
}

/// The games that the lineups give this bowler.
pub fn games_of(season: &Season, pair: Match, bowler: BowlerId) -> Vec<GameAt> {
    let own = |team: TeamId| -> Vec<GameAt> {
        season.lineup(pair.session, team).games().filter(|it| it.bowler == Some(bowler)).map(|it| it.at).collect()
    };
    let mut games = pair.teams().map(own).find(|games| !games.is_empty()).unwrap_or_default();
    games.sort_by_key(|at| at.number);
    games
}

fn likeliest_timing(season: &Season, pair: Match, today: NaiveDate) -> Timing {
    let (week, latest) = (season.week_of(pair.session), season.latest_week());
    let is_to_come = season.sessions.get(&pair.session).and_then(|night| night.date).is_some_and(|date| date > today);
    let is_put_off = season.sides_in(pair).any(|side| side.timing == Timing::Postponed);
    let is_owed = season.sides_in(pair).any(|side| season.scores_lacking(side) > 0);
    if week > latest.next() || (week > latest && is_to_come) {
        Timing::BowledAhead
    } else if is_put_off || (is_owed && week < latest && week > season.stated_through()) {
        Timing::MadeUp { after: latest.max(week) }
    } else {
        Timing::OnTheNight
    }
}

impl CaptainsText {
    pub fn read(text: &str, season: &Season, pair: Match, today: NaiveDate) -> Self {
        let (terms, candidates) = (season.terms(pair.session), candidates(season, pair));
        let line = |WrittenLine { name, in_place_of, scores }| {
            let regular = in_place_of.and_then(|name| whose(&name, &candidates, season).bowler());
            let spot = regular.and_then(|regular| games_of(season, pair, regular).pop());
            SentLine {
                whose: whose(&name, &candidates, season),
                written: name,
                scores,
                in_place_of: spot.map(|at| (at.team, at.spot)),
            }
        };
        let lines = written_lines(text, terms.games, terms.scoring).into_iter().map(line).collect();
        Self { pair, lines, timing: likeliest_timing(season, pair, today) }
    }

    /// Where each of a line's scores goes. Fewer scores than games fill the empty boxes, if there are just that many.
    pub fn placed(&self, line: &SentLine, season: &Season) -> Result<Vec<(GameAt, Outcome)>, Refusal> {
        match line.whose {
            Whose::LeftOut => return Ok(Vec::new()),
            Whose::Unknown => refuse!("Choose who this is, or leave it out."),
            Whose::Guessed(_) | Whose::Bowler(_) | Whose::Newcomer => {}
        }
        let (scores, session) = (line.scores.clone()?, self.pair.session);
        let mut games = line.whose.bowler().map(|bowler| games_of(season, self.pair, bowler)).unwrap_or_default();
        if games.is_empty() {
            let Some((team, spot)) = line.in_place_of else { refuse!("Choose whom they bowled for.") };
            if scores.iter().all(Outcome::is_absent) {
                refuse!("Only a bowler in the lineup can be absent.");
            }
            games.extend((1..=season.terms(session).games).map(|number| GameAt { session, team, spot, number }));
        }
        let is_empty = |at: &&GameAt| season.games.get(at).is_none_or(|game| !game.outcome.is_in());
        let empty: Vec<GameAt> = games.iter().filter(is_empty).copied().collect();
        if scores.len() > games.len() && !scores.iter().all(Outcome::is_absent) {
            refuse!("The lineup gives them only {}.", words::count(games.len(), "game"));
        }
        Ok(if empty.len() == scores.len() { empty } else { games }.into_iter().zip(scores).collect())
    }

    /// All of it, or none.
    pub fn enter(&self, draft: &mut Draft<'_>) -> Result<String, Refusal> {
        let session = self.pair.session;
        let mut entries: Vec<(GameAt, BowlerId, Outcome)> = Vec::new();
        // A substitute's line comes first, since `Dana absent, Sue for Dana 150 160 170` gives Dana no absent score.
        let mut lines: Vec<&SentLine> = self.lines.iter().collect();
        lines.sort_by_key(|line| line.scores.as_ref().is_ok_and(|scores| scores.iter().any(Outcome::is_absent)));
        for line in lines {
            let at_line = |refusal: Refusal| refusal.at(words::quoted(&line.written));
            let placed = self.placed(line, draft).map_err(at_line)?;
            let bowler = match line.whose {
                Whose::Newcomer => draft.new_bowler(line.written.parse().map_err(at_line)?),
                Whose::Guessed(bowler) | Whose::Bowler(bowler) => bowler,
                Whose::Unknown | Whose::LeftOut => continue,
            };
            for (at, outcome) in placed {
                match entries.iter().find(|(taken, ..)| *taken == at) {
                    Some((_, other, _)) if *other != bowler && outcome.is_absent() => {}
                    Some(_) => refuse!("Two lines give game {} of {}.", at.number, draft.bowler_name(bowler)),
                    None => entries.push((at, bowler, outcome)),
                }
            }
        }
        if entries.is_empty() {
            refuse!("There are no scores here. Write each name with its games after it.");
        }
        let untouched: Vec<TeamId> =
            draft.sides_in(self.pair).filter(|it| !draft.has_begun(it)).map(|it| it.team).collect();
        for (at, bowler, outcome) in entries.iter().cloned() {
            if draft.lineup(session, at.team).game(at).is_none_or(|game| game.bowler != Some(bowler)) {
                draft.put_in(at, at.number..=at.number, bowler)?;
            }
            draft.enter(at, outcome)?;
        }
        for team in self.pair.teams() {
            let is_all_in = draft.sides.get(&(session, team)).is_some_and(|side| draft.scores_lacking(side) == 0);
            if untouched.contains(&team) && is_all_in {
                draft.set_timing(session, &[team], self.timing)?;
            } else if self.timing != Timing::OnTheNight {
                for (at, ..) in entries.iter().filter(|(at, ..)| at.team == team) {
                    draft.set_bowler_timing(*at, self.timing)?;
                }
            }
        }
        let when = words::or_blank((self.timing != Timing::OnTheNight).then(|| format!(", {}", self.timing)));
        Ok(format!(
            "Entered {} from a text in {}{when}",
            words::count(entries.len(), "score"),
            draft.session_label(session)
        ))
    }
}
