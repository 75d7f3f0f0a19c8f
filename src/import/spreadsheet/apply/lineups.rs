//! Merging a team's lines into the lineup that the book has. A blank cell never erases a score, and
//! a bowler who is not mentioned keeps theirs.

use super::book_before::BookBefore;
use super::lineup_lines::{self, LineupLine, NumberedGame, is_same};
use super::{KnownRow, rosters};
use crate::import::spreadsheet::findings::BadRow;
use crate::import::spreadsheet::row::{GameCounts, SpreadsheetRow};
use crate::league::{Game, GameAt, NightTerms, Pins, Role, Season, Side, Spot, Timing, limits};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct MergedLineup<'a> {
    pub games: BTreeMap<GameAt, Game>,
    /// The row that speaks for each game.
    pub sources: BTreeMap<GameAt, &'a SpreadsheetRow>,
    pub written_scores: Vec<(GameAt, Pins)>,
}

pub fn merged<'a>(
    season: &Season,
    before: &BookBefore,
    side: &Side,
    rows: &[&KnownRow<'a>],
) -> Result<MergedLineup<'a>, BadRow> {
    let mut lines = lineup_lines::gather(season, side, rows)?;
    let baker_scores: Vec<_> = lines.extract_if(.., |line| line.spot == Some(Spot::TEAM)).collect();
    let spots = usize::from(season.rules().lineup);
    let in_lineup = |lines: &[LineupLine<'_>]| lines.iter().filter(|line| !line.is_pacer).count();
    // A form may list the whole roster, and leave blank those who sat out.
    let sat_out = |line: &LineupLine<'_>| line.is_blank() && line.spot.is_none() && !line.is_pacer;
    while in_lineup(&lines) > spots
        && let Some(index) = lines.iter().rposition(sat_out)
    {
        lines.remove(index);
    }

    let mut games: Vec<Game> = season.games_of(side.session, side.team).cloned().collect();
    let is_whole = in_lineup(&lines) >= spots;
    if games.is_empty()
        && !is_whole
        && before.had_team(side.team)
        && lines.iter().chain(&baker_scores).any(|line| !line.is_blank())
    {
        games = season.lineup(side.session, side.team).games().cloned().collect();
    }
    if in_lineup(&lines) == spots && gives_the_order(season.terms(side.session), &games, &lines) {
        for (line, spot) in lines.iter_mut().filter(|line| !line.is_pacer).zip(1..) {
            line.spot = Some(Spot(spot));
        }
    }
    let lineup =
        MergedLineup { games: games.into_iter().map(|game| (game.at, game)).collect(), ..MergedLineup::default() };
    let mut merger = Merger { season, before, side, lineup, scored: BTreeSet::new(), held: BTreeSet::new() };

    // Those whose spot is known go first, so that newcomers get what is left.
    lines.sort_by_key(|line| (merger.stored_spot(line).is_none(), line.spot.is_none()));
    merger.held.extend(lines.iter().filter(|line| !line.is_pacer).filter_map(|line| line.spot));
    let mut newcomers = Vec::new();
    for line in &lines {
        let given = if line.is_pacer { None } else { line.spot };
        match given.or_else(|| merger.stored_spot(line)) {
            Some(spot) if !spot.is_pacer() && usize::from(spot.0) > spots => return Err(merger.no_room(line, true)),
            Some(spot) => merger.put(line, spot)?,
            None => newcomers.push(line),
        }
    }
    for (index, line) in newcomers.iter().enumerate() {
        let waiting = newcomers[index..].iter().filter(|line| !line.is_pacer).count();
        match merger.free_spot(line, waiting, is_whole) {
            Some(spot) => merger.put(line, spot)?,
            None if line.is_blank() => {}
            None => return Err(merger.no_room(line, is_whole)),
        }
    }
    for line in &baker_scores {
        merger.put(line, Spot::TEAM)?;
    }
    Ok(merger.lineup)
}

/// A row for each spot gives the order, unless part of a night is set against scores in the book.
fn gives_the_order(terms: NightTerms, stored: &[Game], lines: &[LineupLine<'_>]) -> bool {
    let in_lineup = || lines.iter().filter(|line| !line.is_pacer);
    let is_first_entry = stored.iter().all(|game| game.outcome.is_blank()) && in_lineup().any(|line| !line.is_blank());
    in_lineup().all(|line| line.spot.is_none())
        && (is_first_entry || in_lineup().all(|line| line.scores().count() == usize::from(terms.games)))
}

struct Merger<'a, 's> {
    season: &'s Season,
    before: &'s BookBefore,
    side: &'s Side,
    lineup: MergedLineup<'a>,
    /// The games that this sheet has given a score.
    scored: BTreeSet<GameAt>,
    /// The spots that this sheet has given a bowler.
    held: BTreeSet<Spot>,
}

impl<'a> Merger<'a, '_> {
    fn at(&self, spot: Spot, number: u8) -> GameAt {
        GameAt { session: self.side.session, team: self.side.team, spot, number }
    }

    fn in_spot(&self, spot: Spot) -> impl Iterator<Item = &Game> {
        self.lineup.games.range(self.at(spot, 0)..=self.at(spot, u8::MAX)).map(|(_, game)| game)
    }

    /// The book's games that are this line's to correct.
    fn own_games(&self, line: &LineupLine<'_>) -> impl Iterator<Item = &Game> {
        self.lineup.games.values().filter(move |game| {
            let is_theirs = game.bowler == line.bowler && (game.bowler.is_some() || game.outcome.is_vacant());
            let is_taken = self.scored.contains(&game.at) || (line.is_pacer && self.held.contains(&game.at.spot));
            is_theirs && game.at.spot.is_pacer() == line.is_pacer && !is_taken
        })
    }

    /// Where the book has this bowler. Of two places, the one whose games are most like the line's.
    fn stored_spot(&self, line: &LineupLine<'_>) -> Option<Spot> {
        let has_number = |game: &&Game| line.scores().any(|it| it.number == game.at.number);
        let likeness = |spot: &Spot| {
            let here = || self.own_games(line).filter(|game| game.at.spot == *spot);
            let is_exact = |game: &&Game| line.scores().any(|it| it.cell.outcome == game.outcome);
            (
                line.agreement(here()),
                here().filter(is_exact).count(),
                here().filter(has_number).count(),
                std::cmp::Reverse(*spot),
            )
        };
        let own = self.own_games(line).filter(|game| line.bowler.is_some() || has_number(game));
        own.map(|game| game.at.spot).max_by_key(likeness)
    }

    /// An empty spot, a share of one when there are too few, or the spot of someone that a whole lineup leaves out.
    fn free_spot(&self, line: &LineupLine<'_>, waiting: usize, is_whole: bool) -> Option<Spot> {
        if line.is_pacer {
            let mut spots = (0..limits::LINEUP).map(|nth| Spot(Spot::FIRST_PACER.0 + nth));
            return spots.find(|spot| self.in_spot(*spot).next().is_none());
        }
        let spots = || (1..=self.season.rules().lineup).map(Spot);
        let unheld = || spots().filter(|spot| !self.held.contains(spot));
        let empty: Vec<Spot> =
            unheld().filter(|spot| self.in_spot(*spot).all(|game| game.outcome.is_blank())).collect();
        if line.is_blank() {
            return empty.first().copied();
        }
        let has_room = |spot: &Spot| {
            let is_blank = |game: &NumberedGame<'_>| {
                self.lineup.games.get(&self.at(*spot, game.number)).is_none_or(|it| it.outcome.is_blank())
            };
            !empty.contains(spot) && line.scores().all(is_blank)
        };
        let shared = if waiting > empty.len() { spots().rfind(has_room) } else { None };
        let left_out =
            if is_whole { unheld().rev().max_by_key(|spot| line.agreement(self.in_spot(*spot))) } else { None };
        shared.or(empty.first().copied()).or(left_out)
    }

    fn no_room(&self, line: &LineupLine<'_>, is_whole: bool) -> BadRow {
        let (team, lineup) = (self.season.team_name(self.side.team), self.season.rules().lineup);
        line.row.bad(match is_whole {
            _ if line.is_pacer => format!("A team can have at most {} pacers.", limits::LINEUP),
            true => format!(
                "{team} has more bowlers this week than the lineup of {lineup}. If two share a spot, give both the same number in a Spot column."
            ),
            false => format!(
                "The book has a full lineup for {team} this week, without this bowler. To replace someone, give the team's other rows too, or a Spot column."
            ),
        })
    }

    fn put(&mut self, line: &LineupLine<'a>, spot: Spot) -> Result<(), BadRow> {
        let is_new_here = self.in_spot(spot).all(|game| game.bowler != line.bowler);
        let follows_another = self.lineup.sources.keys().any(|at| at.spot == spot);
        for game in line.scores() {
            let at = self.at(spot, game.number);
            let is_here = |it: &Game| it.at == at;
            let stored = || self.own_games(line).filter(|it| it.at.number == game.number && line.bowler.is_some());
            let elsewhere = if stored().any(is_here) { None } else { stored().next().map(|it| it.at) };
            match elsewhere {
                // The order changed between games, and a line with no spot of its own follows that.
                Some(stored) if line.spot.is_none() => self.put_score(line, game, stored)?,
                Some(stored) if !self.scored.contains(&at) && !line.is_pacer => {
                    self.swap(stored, at);
                    self.put_score(line, game, at)?
                }
                _ => self.put_score(line, game, at)?,
            }
        }
        for number in 1..=self.season.terms(self.side.session).games {
            let at = self.at(spot, number);
            let given = line.games.iter().find(|game| game.number == number);
            let takes_it = match self.lineup.games.get(&at) {
                Some(stored) if !stored.outcome.is_blank() => continue,
                Some(_) => {
                    is_new_here && !(follows_another && number == 1) && (line.bowler.is_some() || !line.is_blank())
                }
                None => given.is_some(),
            };
            let row = given.map_or(line.row, |game| game.row);
            if takes_it {
                self.lineup.games.insert(at, Game::blank(at, line.bowler, self.role(line, row, None)));
            }
            if takes_it || (line.is_blank() && self.lineup.games.get(&at).is_some_and(|it| it.bowler == line.bowler)) {
                self.lineup.sources.insert(at, row);
            }
        }
        self.held.insert(spot);
        Ok(())
    }

    /// Each bowler keeps their score and its marks.
    fn swap(&mut self, one: GameAt, other: GameAt) {
        let mut take = |from: GameAt, at: GameAt| {
            let game = self.lineup.games.remove(&from).unwrap_or(Game::blank(from, None, Role::Regular));
            (at, Game { at, ..game })
        };
        let swapped = [take(one, other), take(other, one)];
        self.lineup.games.extend(swapped);
    }

    fn put_score(&mut self, line: &LineupLine<'a>, game: &NumberedGame<'a>, at: GameAt) -> Result<(), BadRow> {
        if !self.scored.insert(at) {
            return Err(game.row.bad(format!("Another row already has game {} of spot {}.", at.number, at.spot.0)));
        }
        let old = self.lineup.games.get(&at).filter(|old| old.bowler == line.bowler);
        let kept = old.map(|old| &old.outcome).filter(|old| is_same(old, &game.cell.outcome));
        let role = self.role(line, game.row, old);
        let is_listed = |numbers: &Option<Vec<u8>>| numbers.as_ref().map(|numbers| numbers.contains(&at.number));
        let in_average = match game.cell.counts {
            GameCounts::ForTheTeamOnly | GameCounts::ForNothing => Some(false),
            GameCounts::InTheAverageOnly => Some(true),
            GameCounts::AsUsual if role == Role::Pacer => is_listed(&game.row.night.pacer_games_in_average),
            GameCounts::AsUsual => is_listed(&game.row.night.not_in_average).map(|is_left_out| !is_left_out),
        };
        let new = Game {
            at,
            bowler: line.bowler,
            role,
            outcome: kept.unwrap_or(&game.cell.outcome).clone(),
            in_average: in_average.or(old.map(|old| old.in_average)).unwrap_or(role.is_usually_in_average()),
            timing: old.map_or(Timing::OnTheNight, |old| old.timing),
            confirmed: old.and_then(|old| old.confirmed),
        };
        let is_confirmed = is_listed(&game.row.night.confirmed_games).unwrap_or(new.is_confirmed());
        self.lineup.games.insert(at, new.with_confirmation(is_confirmed));
        self.lineup.sources.insert(at, game.row);
        self.lineup.written_scores.extend(game.cell.written_score.map(|pins| (at, pins)));
        Ok(())
    }

    fn role(&self, line: &LineupLine<'_>, row: &SpreadsheetRow, old: Option<&Game>) -> Role {
        let week = self.season.week_of(self.side.session);
        match (row.bowler.is_substitute, old) {
            _ if line.is_pacer => Role::Pacer,
            (Some(true), _) => Role::Substitute,
            (Some(false), _) => Role::Regular,
            (None, Some(old)) => old.role,
            (None, None) => rosters::usual_role(self.season, self.before, line.bowler, self.side.team, week),
        }
    }
}
