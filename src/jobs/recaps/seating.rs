//! Which lineup spot each row of the paper goes into, and what each column then adds up to.

use super::{SheetRow, TeamSheet};
use crate::league::rules::HandicapMethod;
use crate::league::{GameAt, Outcome, Pins, Spot};
use crate::recap_photo::column::{TotalCheck, WhichTotal};
use crate::recap_photo::layout::RowPurpose;
use crate::tally::Tally;
use crate::tally::scores::{Score, ScoreKind};

/// One game of one team.
#[derive(Clone, Debug)]
pub struct GameColumn {
    /// What the book has in each spot, pacers last.
    pub in_the_book: Vec<Score>,
    /// For each row with something in this game, which of those spots it takes.
    pub seats: Vec<Option<usize>>,
    /// What each spot of the lineup adds, where that is known.
    pub pins: Vec<Option<Pins>>,
    pub handicap: Option<Pins>,
    pub verdict: TotalCheck,
}

impl GameColumn {
    pub fn seat(&self, row: usize) -> Option<&Score> {
        self.seats[row].map(|seat| &self.in_the_book[seat])
    }

    /// Once every spot has a score.
    pub fn sum(&self) -> Option<Pins> {
        if self.pins.is_empty() { None } else { self.pins.iter().copied().sum() }
    }

    /// The sum of the other spots, if the one that `row` was printed for is alone in having no score.
    pub(super) fn sum_lacking(&self, row: &SheetRow) -> Option<Pins> {
        let mut unknown = self.lineup().zip(&self.pins).filter(|(_, pins)| pins.is_none());
        let ((score, taken_by), _) = unknown.next()?;
        let is_alone = taken_by.is_none() && row.was_printed_for(score) && unknown.next().is_none();
        is_alone.then(|| self.pins.iter().flatten().sum())
    }

    /// The spots that count for the team, each with the row that takes it.
    pub(super) fn lineup(&self) -> impl Iterator<Item = (&Score, Option<usize>)> {
        let spots = self.in_the_book.iter().enumerate().filter(|(_, score)| !score.at.spot.is_pacer());
        spots.map(|(seat, score)| (score, self.seats.iter().position(|taken| *taken == Some(seat))))
    }
}

impl SheetRow {
    /// The spot that it was printed for, if the book still has it so.
    pub(super) fn was_printed_for(&self, score: &Score) -> bool {
        match self.printed.purpose {
            RowPurpose::Bowler(bowler, _) => score.bowler == Some(bowler),
            RowPurpose::OpenSpot(spot) => score.at.spot == spot,
            _ => false,
        }
    }

    /// What `outcome` would add to the team's pins on this row.
    pub(super) fn pins(&self, outcome: &Outcome, at: GameAt, tally: &Tally<'_>) -> Option<Pins> {
        match outcome {
            Outcome::Absent => Some(tally.absent_score(self.bowler()?, tally.season().week_of(at.session))),
            Outcome::Vacant(class) => Some(tally.vacancy(class.as_ref()).score),
            other => other.pins(),
        }
    }

    /// Whether the book has just this already, perhaps in more detail.
    pub(super) fn is_entered(&self, game: usize, score: &Score) -> bool {
        let is_theirs = self.bowler().is_some() && self.bowler() == score.bowler;
        match &self.games[game].outcome {
            Outcome::Absent => is_theirs && matches!(score.kind, ScoreKind::Absent(_)),
            Outcome::Vacant(_) => score.kind == ScoreKind::Vacant,
            other => is_theirs && other.pins() == score.scratch,
        }
    }
}

impl TeamSheet {
    /// Call it after any change to the sheet or to the season.
    pub fn add_up(&mut self, tally: &Tally<'_>) {
        let result = tally.season().match_of(self.session, self.team).map(|pairing| tally.result(pairing));
        let side = result.as_ref().and_then(|result| result.sides.iter().find(|side| side.team == self.team));
        self.columns.clear();
        for game in 0..self.totals.len() {
            let scores = side.iter().flat_map(|side| side.scores());
            let in_the_book: Vec<Score> =
                scores.filter(|score| usize::from(score.at.number) == game + 1).cloned().collect();
            let seats = self.seats(game, &in_the_book);
            let mut column =
                GameColumn { in_the_book, seats, pins: Vec::new(), handicap: None, verdict: TotalCheck::Silent };
            if let Some(team_game) = side.and_then(|side| side.games.get(game)) {
                column.pins = column.lineup().map(|(score, row)| self.pins_in(score, row, game, tally)).collect();
                column.handicap = self.handicap(&column, game, team_game.handicap, tally);
                column.verdict = self.verdict(&column, game);
            }
            self.columns.push(column);
        }
    }

    /// A bowler in the lineup keeps their spot. Anyone else takes one that is left, or else an absentee's.
    fn seats(&self, game: usize, spots: &[Score]) -> Vec<Option<usize>> {
        let outcome = |row: usize| &self.rows[row].games[game].outcome;
        let mut written: Vec<usize> = (0..self.rows.len()).filter(|row| !outcome(*row).is_blank()).collect();
        written.sort_by_key(|row| !outcome(*row).is_bowled());
        let mut holders: Vec<Option<usize>> = vec![None; spots.len()];
        let mut others = Vec::new();
        for row in written {
            let line = &self.rows[row];
            let is_own = |score: &Score| match line.bowler() {
                Some(bowler) => score.bowler == Some(bowler),
                None => score.bowler.is_none() && line.was_printed_for(score),
            };
            match spots.iter().position(is_own) {
                Some(seat) if spots[seat].at.spot.is_pacer() && !outcome(row).is_bowled() => {}
                Some(seat) => drop(holders[seat].get_or_insert(row)),
                None => others.push(row),
            }
        }
        for row in others {
            let line = &self.rows[row];
            if line.who.is_some() && holders.iter().flatten().any(|holder| self.rows[*holder].who == line.who) {
                continue;
            }
            let last_spot: Option<Spot> =
                self.columns.last().and_then(|last| last.seat(row)).map(|score| score.at.spot);
            let rank = |seat: usize| {
                let score = &spots[seat];
                let is_free = holders[seat].is_none() && score.scratch.is_none();
                let is_empty = holders[seat].map_or(score.is_empty_spot(), |holder| !outcome(holder).is_bowled());
                let may_take = !score.at.spot.is_pacer() && (is_free || (is_empty && outcome(row).is_bowled()));
                may_take.then_some((!is_free, !line.was_printed_for(score), last_spot != Some(score.at.spot), seat))
            };
            if let Some((.., seat)) = (0..spots.len()).filter_map(rank).min() {
                holders[seat] = Some(row);
            }
        }
        (0..self.rows.len()).map(|row| holders.iter().position(|holder| *holder == Some(row))).collect()
    }

    fn pins_in(&self, score: &Score, row: Option<usize>, game: usize, tally: &Tally<'_>) -> Option<Pins> {
        match row.map(|row| &self.rows[row]).filter(|row| !row.is_entered(game, score)) {
            Some(row) => row.pins(&row.games[game].outcome, score.at, tally),
            None => score.scratch,
        }
    }

    /// What the captain should have added, where that can be known before the scores are in.
    fn handicap(&self, column: &GameColumn, game: usize, as_lined_up: Pins, tally: &Tally<'_>) -> Option<Pins> {
        let (rules, week) = (tally.season().rules(), tally.season().week_of(self.session));
        let of_spot = |(score, row): (&Score, Option<usize>)| {
            let Some(row) = row.map(|row| &self.rows[row]) else { return Some(score.handicap) };
            match &row.games[game].outcome {
                Outcome::Vacant(class) => Some(tally.vacancy(class.as_ref()).handicap),
                Outcome::Absent if !rules.absent.handicap => Some(0),
                _ => Some(rules.handicap.pins_for(tally.average_going_into(row.bowler()?, week)?.value)),
            }
        };
        let is_as_printed = |(score, row): (&Score, Option<usize>)| {
            let is_bowled = |row: &SheetRow| row.bowler() == score.bowler && row.games[game].outcome.is_bowled();
            score.average.is_some() && row.is_none_or(|row| is_bowled(&self.rows[row]))
        };
        match rules.handicap.method {
            HandicapMethod::None => None,
            HandicapMethod::Individual => column.lineup().map(of_spot).sum(),
            HandicapMethod::Team | HandicapMethod::TeamDifference => {
                column.lineup().all(is_as_printed).then_some(as_lined_up)
            }
        }
    }

    fn verdict(&self, column: &GameColumn, game: usize) -> TotalCheck {
        let Some(sum) = column.sum() else { return TotalCheck::Silent };
        let as_written = self.totals[game].written.verdict(sum, column.handicap);
        match (self.totals[game].checked, as_written) {
            (None, _) => as_written,
            (Some(None), _) => TotalCheck::Silent,
            (Some(Some(total)), _) if total == sum || Some(total - sum) == column.handicap => TotalCheck::Agrees(total),
            (Some(Some(total)), TotalCheck::Differs(_, which)) => TotalCheck::Differs(total, which),
            (Some(Some(total)), _) => TotalCheck::Differs(total, WhichTotal::Scratch),
        }
    }
}
