//! The cells of one night, and the ways focus runs through them.

use crate::app::cell::{Order, ScoreCell, ScoreRow};
use crate::league::{Match, NightTerms, Season, SessionId, TeamId, Timing};

pub struct NightCells<'a> {
    pub season: &'a Season,
    pub session: SessionId,
    pub order: Order,
}

impl NightCells<'_> {
    fn terms(&self) -> NightTerms {
        self.season.terms(self.session)
    }

    /// Lane by lane.
    fn teams(&self) -> Vec<TeamId> {
        self.season.matches(self.session).iter().flat_map(|pairing| pairing.teams()).collect()
    }

    fn rows(&self, team: TeamId) -> Vec<ScoreRow> {
        let pacers = self.season.games_of(self.session, team).map(|game| game.at.spot).filter(|spot| spot.is_pacer());
        let mut rows: Vec<ScoreRow> = self.terms().spots().chain(pacers).map(ScoreRow::Spot).collect();
        rows.dedup();
        rows
    }

    /// False for a bowler's row on a Baker night, which the cursor reaches only to change the lineup.
    pub fn is_scored(&self, row: ScoreRow) -> bool {
        matches!(row, ScoreRow::Spot(spot) if self.terms().is_scored(spot))
    }

    /// A team's score cells in typing order.
    pub fn cells_of(&self, team: TeamId) -> Vec<ScoreCell> {
        let games = 1..=self.terms().games;
        let mut cells: Vec<ScoreCell> = self
            .rows(team)
            .into_iter()
            .filter(|row| self.is_scored(*row))
            .flat_map(|row| games.clone().map(move |game| ScoreCell { session: self.session, team, row, game }))
            .collect();
        if self.order == Order::Down {
            cells.sort_by_key(|cell| cell.game);
        }
        cells
    }

    pub fn has(&self, cell: ScoreCell) -> bool {
        let is_scheduled = cell.session == self.session && self.season.sides.contains_key(&(cell.session, cell.team));
        is_scheduled
            && cell.game <= self.terms().games
            && (cell.row == ScoreRow::Paper || self.rows(cell.team).contains(&cell.row))
    }

    /// The run of focus. It passes over forfeited games, postponed matches and a bye that sits out, unless
    /// `from` is in one.
    fn run(&self, from: Option<ScoreCell>) -> Vec<ScoreCell> {
        let own_match = from.and_then(|from| self.season.match_of(self.session, from.team));
        let mut matches = self.season.matches(self.session);
        matches.retain(|pairing| !self.season.sits_out(*pairing) || own_match == Some(*pairing));
        let is_wanted = |cell: &ScoreCell| {
            let Some(side) = self.season.sides.get(&(self.session, cell.team)) else { return false };
            let is_in_a_forfeit = from.is_some_and(|from| from.team == cell.team && side.forfeit.covers(from.game));
            (side.timing != Timing::Postponed || own_match.is_some_and(|pairing| pairing.has(cell.team)))
                && (!side.forfeit.covers(cell.game) || is_in_a_forfeit)
        };
        matches.iter().flat_map(Match::teams).flat_map(|team| self.cells_of(team)).filter(is_wanted).collect()
    }

    pub fn is_empty(&self, cell: &ScoreCell) -> bool {
        cell.game_at().and_then(|at| self.season.games.get(&at)).is_none_or(|game| !game.outcome.is_in())
    }

    pub fn first_empty(&self) -> Option<ScoreCell> {
        self.first_empty_but(None)
    }

    pub fn first_empty_but(&self, being_filled: Option<ScoreCell>) -> Option<ScoreCell> {
        self.run(None).into_iter().find(|cell| self.is_empty(cell) && Some(*cell) != being_filled)
    }

    pub fn first(&self) -> Option<ScoreCell> {
        self.cells_of(*self.teams().first()?).first().copied()
    }

    pub fn after(&self, cell: ScoreCell) -> Option<ScoreCell> {
        if cell.row == ScoreRow::Paper && cell.game < self.terms().games {
            return Some(ScoreCell { game: cell.game + 1, ..cell });
        }
        let run = self.run(Some(cell));
        if cell.row != ScoreRow::Paper && !self.is_scored(cell.row) {
            return run.into_iter().find(|other| other.team == cell.team);
        }
        let here = if cell.row == ScoreRow::Paper {
            run.iter().rposition(|other| other.team == cell.team)
        } else {
            run.iter().position(|other| *other == cell)
        };
        run.get(here? + 1).copied()
    }

    /// Where the cursor goes by itself from an empty cell about to be filled: past any that have scores.
    pub fn next_to_fill(&self, from: ScoreCell) -> Option<ScoreCell> {
        let next = self.after(from)?;
        if next.row == ScoreRow::Paper {
            return Some(next);
        }
        let run = self.run(Some(from));
        run.into_iter().skip_while(|cell| *cell != next).find(|cell| self.is_empty(cell))
    }

    pub fn before(&self, cell: ScoreCell) -> Option<ScoreCell> {
        let run = self.run(Some(cell));
        match run.iter().position(|other| *other == cell) {
            Some(here) => run.get(here.checked_sub(1)?).copied(),
            None => self.sideways(cell, -1),
        }
    }

    /// One game left or right, across into the opponent's games.
    pub fn sideways(&self, cell: ScoreCell, by: isize) -> Option<ScoreCell> {
        let teams = self.season.match_of(self.session, cell.team)?.teams();
        let row: Vec<ScoreCell> = teams
            .flat_map(|team| (1..=self.terms().games).map(move |game| ScoreCell { team, game, ..cell }))
            .filter(|cell| self.has(*cell))
            .collect();
        row.get(row.iter().position(|other| *other == cell)?.checked_add_signed(by)?).copied()
    }

    /// One row up or down, through the paper total and on to the next team.
    pub fn up_or_down(&self, cell: ScoreCell, by: isize) -> Option<ScoreCell> {
        let rows = |team: TeamId| {
            self.rows(team).into_iter().chain([ScoreRow::Paper]).map(move |row| ScoreCell { team, row, ..cell })
        };
        let column: Vec<ScoreCell> = self.teams().into_iter().flat_map(rows).collect();
        column.get(column.iter().position(|other| *other == cell)?.checked_add_signed(by)?).copied()
    }

    /// Where typing starts in a match: its first empty cell, or else its first.
    pub fn start_of(&self, pairing: Match) -> Option<ScoreCell> {
        let cells: Vec<ScoreCell> = pairing.teams().flat_map(|team| self.cells_of(team)).collect();
        cells.iter().find(|cell| self.is_empty(cell)).or(cells.first()).copied()
    }

    pub fn other_match(&self, cell: ScoreCell, by: isize) -> Option<ScoreCell> {
        let matches = self.season.matches(self.session);
        self.start_of(*matches.get(matches.iter().position(|pairing| pairing.has(cell.team))?.checked_add_signed(by)?)?)
    }
}
