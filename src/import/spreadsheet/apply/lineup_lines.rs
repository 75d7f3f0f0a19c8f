//! A team's rows for one night, gathered into a line for each bowler however many rows it took.

use super::KnownRow;
use crate::import::spreadsheet::findings::BadRow;
use crate::import::spreadsheet::row::{GameCell, SpreadsheetRow};
use crate::league::{BowlerId, Game, NightTerms, Outcome, Refusal, Rules, Season, Side, Spot, limits, refuse};

pub struct LineupLine<'a> {
    pub row: &'a SpreadsheetRow,
    pub bowler: Option<BowlerId>,
    pub is_pacer: bool,
    pub spot: Option<Spot>,
    pub games: Vec<NumberedGame<'a>>,
}

#[derive(Clone, Copy)]
pub struct NumberedGame<'a> {
    pub number: u8,
    pub cell: &'a GameCell,
    pub row: &'a SpreadsheetRow,
}

impl<'a> LineupLine<'a> {
    pub fn scores(&self) -> impl Iterator<Item = &NumberedGame<'a>> {
        self.games.iter().filter(|game| !game.cell.outcome.is_blank())
    }

    pub fn is_blank(&self) -> bool {
        self.scores().next().is_none()
    }

    /// How many of its scores these games have too, whoever bowled them.
    pub fn agreement<'g>(&self, games: impl Iterator<Item = &'g Game>) -> usize {
        games
            .filter(|game| {
                self.scores().any(|it| it.number == game.at.number && is_same(&game.outcome, &it.cell.outcome))
            })
            .count()
    }
}

/// Whether a cell only repeats what the book has, perhaps in less detail.
pub fn is_same(stored: &Outcome, cell: &Outcome) -> bool {
    match cell {
        Outcome::Total(..) => stored.pins() == cell.pins(),
        Outcome::Vacant(None) => stored.is_vacant(),
        _ => stored == cell,
    }
}

pub fn gather<'a>(season: &Season, side: &Side, rows: &[&KnownRow<'a>]) -> Result<Vec<LineupLine<'a>>, BadRow> {
    let terms = season.terms(side.session);
    let games_a_night = terms.games;
    let mut lines: Vec<LineupLine<'a>> = Vec::new();
    for known in rows.iter().filter(|row| !row.games.is_empty()) {
        let (row, bowler) = (known.row, known.bowler);
        let spot = known.night.spot.or((terms.is_baker && bowler.is_none()).then_some(Spot::TEAM));
        let is_pacer = row.bowler.is_pacer == Some(true);
        let goes_on = |line: &LineupLine<'_>| {
            let has_room = match &row.games[..] {
                [GameCell { is_alone: false, .. }] | [] | [_, _, ..] => false,
                [GameCell { number: Some(number), .. }] => line.games.iter().all(|game| game.number != *number),
                [_] => line.games.iter().all(|game| game.number < games_a_night),
            };
            has_room && (line.bowler, line.is_pacer, line.spot) == (bowler, is_pacer, spot)
        };
        let index = lines.iter().position(goes_on).unwrap_or(lines.len());
        if index == lines.len() {
            lines.push(LineupLine { row, bowler, is_pacer, spot, games: Vec::new() });
        }
        for cell in &row.games {
            let same_spot =
                lines.iter().enumerate().filter(|(at, line)| *at == index || (spot.is_some() && line.spot == spot));
            let last = same_spot.flat_map(|(_, line)| &line.games).map(|game| game.number).max();
            let number = cell.number.unwrap_or(last.unwrap_or(0).saturating_add(1));
            check(cell, number, &lines[index], terms, season.rules()).map_err(|refusal| row.place.bad(refusal))?;
            lines[index].games.extend((number <= games_a_night).then_some(NumberedGame { number, cell, row }));
        }
        if lines.len() > MOST_LINES {
            return Err(row.bad(format!("{} has more than {MOST_LINES} rows this week.", season.team_name(side.team))));
        }
    }
    for line in lines.iter_mut().filter(|line| line.row.bowler.is_pacer.is_none() && line.spot.is_none()) {
        line.is_pacer = was_pacer(season, side, line);
    }
    refuse_repeats(season, &lines)?;
    Ok(lines)
}

/// A different bowler in every game of every spot, and as many pacers.
const MOST_LINES: usize = 2 * limits::LINEUP as usize * limits::GAMES_A_NIGHT as usize;

fn check(cell: &GameCell, number: u8, line: &LineupLine<'_>, terms: NightTerms, rules: &Rules) -> Result<(), Refusal> {
    let games_a_night = terms.games;
    match &cell.outcome {
        Outcome::Blank => Ok(()),
        _ if number > games_a_night && number <= rules.games => {
            refuse!("There is a game {number}, but this roll-off has {games_a_night}.")
        }
        _ if number > games_a_night => {
            refuse!("There is a game {number}, but the league bowls {games_a_night} a night.")
        }
        outcome
            if outcome.has_balls() && terms.scoring != rules.scoring && outcome.scoring() != Some(terms.scoring) =>
        {
            refuse!(
                "This night is {}. To give its games ball by ball, give its number in a Week column.",
                terms.scoring
            )
        }
        _ if line.spot == Some(Spot::TEAM) => Ok(()),
        _ if terms.is_baker && !line.is_pacer => {
            refuse!(
                "This is a Baker night. Give the team's scores on a row with no bowler, and leave its bowlers' blank."
            )
        }
        outcome if line.is_pacer && (outcome.is_absent() || outcome.is_vacant()) => {
            refuse!("A pacer is never absent or vacant; leave the game blank.")
        }
        Outcome::Vacant(_) => Ok(()),
        outcome if outcome.is_absent() && line.bowler.is_none() => {
            refuse!("Game {number} is an absence, but has no bowler. Name who was absent, or write V for a vacancy.")
        }
        _ if line.bowler.is_none() => refuse!("Game {number} has no bowler. Only a vacancy (V) may be without one."),
        _ => Ok(()),
    }
}

/// With no Pacer column, a line is a pacer's if the book has it so.
fn was_pacer(season: &Season, side: &Side, line: &LineupLine<'_>) -> bool {
    let own = |is_pacer: bool| {
        let games = season.games_of(side.session, side.team);
        games.filter(move |game| {
            game.bowler.is_some() && game.bowler == line.bowler && game.at.spot.is_pacer() == is_pacer
        })
    };
    own(true).next().is_some()
        && (own(false).next().is_none() || line.agreement(own(true)) > line.agreement(own(false)))
}

fn refuse_repeats(season: &Season, lines: &[LineupLine<'_>]) -> Result<(), BadRow> {
    let in_lineup: Vec<&LineupLine<'_>> = lines.iter().filter(|line| !line.is_pacer && line.spot.is_none()).collect();
    for (index, line) in in_lineup.iter().enumerate() {
        let earlier =
            in_lineup[..index].iter().filter(|other| other.bowler == line.bowler).flat_map(|other| other.scores());
        let is_repeated = earlier.into_iter().any(|other| line.scores().any(|game| game.number == other.number));
        if is_repeated && let Some(bowler) = line.bowler {
            return Err(line
                .row
                .bad(format!("{} already has these games for this team and week.", season.bowler_name(bowler))));
        }
    }
    Ok(())
}
