//! Standings and pins so far. They stand in for weeks that the book lacks, and check those it has.

use super::KnownRow;
use super::totals_week::{Through, likely_week};
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::{RowSubject, TotalCells};
use crate::league::{
    Adjustment, BowlerTotals, Draft, Member, Pins, Points, Refusal, Season, TeamId, TeamTotals, Week, refuse,
};
use crate::spreadsheet::worksheet::FurtherSheet;
use std::collections::BTreeMap;

pub fn apply(draft: &mut Draft<'_>, all_rows: &[KnownRow<'_>], findings: &mut Findings) {
    let has_totals =
        |row: &&KnownRow<'_>| matches!(row.purpose, RowSubject::General | RowSubject::Check) && row.totals.is_some();
    let rows: Vec<&KnownRow<'_>> = all_rows.iter().filter(has_totals).collect();
    let weekless: Vec<&TotalCells> =
        rows.iter().filter(|row| row.week.is_none()).filter_map(|row| row.totals.as_deref()).collect();
    let has_every_score = all_rows.iter().any(|row| row.week == Some(Week::FIRST) && row.has_scores());
    let likely = likely_week(draft, &weekless, has_every_score);

    let mut stated = TotalsEntry::default();
    for row in rows {
        let Some(cells) = row.totals.as_deref() else { continue };
        let result = stated.bowler(draft, row, cells, likely).and_then(|()| stated.team(draft, row, cells, likely));
        match result {
            Err(refusal) if row.purpose == RowSubject::Check => {
                findings.notes.push(format!("{} was passed over. {refusal}", row.place))
            }
            result => drop(findings.unless_refused(row, result)),
        }
    }
    findings.notes.extend(stated.was_guessed.then(|| match likely {
        Through::Week(week) => format!("The totals name no week, so they were taken to run through week {week}."),
        Through::WholeSeason => "The pins and games are a whole season's, so they were carried in.".to_owned(),
        Through::MoreThanTheScores => {
            "The totals are of more games than the scores, so they were passed over.".to_owned()
        }
    }));
}

#[derive(Default)]
struct TotalsEntry {
    teams: BTreeMap<(TeamId, Week), TeamTotals>,
    was_guessed: bool,
}

/// Whether a cell is empty, or says what the book does.
fn agrees<T: PartialEq>(cell: Option<T>, known: impl Into<Option<T>>) -> bool {
    cell.is_none() || cell == known.into()
}

impl TotalsEntry {
    fn bowler(
        &mut self,
        draft: &mut Draft<'_>,
        row: &KnownRow<'_>,
        cells: &TotalCells,
        likely: Through,
    ) -> Result<(), Refusal> {
        let Some(bowler) = row.bowler else { return Ok(()) };
        let member = draft.member(bowler);
        if cells.games.is_some()
            && (cells.pins, cells.games) == (Some(member.carried_pins), Some(member.carried_games))
            && (member.carried_games > 0 || row.week.is_none())
        {
            return Ok(());
        }
        let own = draft.bowler_totals.range((bowler, Week(0))..=(bowler, Week(u16::MAX))).map(|(_, totals)| totals);
        let is_repeated = |it: &&BowlerTotals| merged_for_bowler(it, cells) == **it;
        let week = match (row.week, likely) {
            (Some(week), _) => week,
            _ if own.clone().any(|it| is_repeated(&it)) || cells.games.is_none() && cells.pins.is_none() => {
                return Ok(());
            }
            (None, Through::Week(week)) => week,
            (None, Through::WholeSeason) => {
                self.was_guessed = true;
                let (carried_pins, carried_games) = pins_and_games(cells)?;
                return draft.set_member(Member { carried_pins, carried_games, ..member });
            }
            (None, Through::MoreThanTheScores) => {
                self.was_guessed = true;
                return Ok(());
            }
        };
        self.was_guessed |= row.week.is_none();
        let totals = match draft.bowler_totals.get(&(bowler, week)) {
            Some(known) => merged_for_bowler(known, cells),
            None if cells.games.is_none() && cells.pins.is_none() => return Ok(()),
            None => {
                let (pins, games) = pins_and_games(cells)?;
                let bare = BowlerTotals::bare(draft.id(), bowler, week, pins, games);
                merged_for_bowler(&bare, cells)
            }
        };
        draft.state_bowler_totals(totals).map(drop)
    }

    fn team(
        &mut self,
        draft: &mut Draft<'_>,
        row: &KnownRow<'_>,
        cells: &TotalCells,
        likely: Through,
    ) -> Result<(), Refusal> {
        let Some(team) = row.team else {
            if cells.won.is_some() && row.purpose != RowSubject::Check {
                refuse!("Points need a team.");
            }
            return Ok(());
        };
        // On a bowler's row, the highs are the bowler's.
        let of_the_team = TotalCells {
            high_game: None,
            high_series: None,
            high_handicap_game: None,
            high_handicap_series: None,
            ..*cells
        };
        let cells = if row.bowler.is_some() { &of_the_team } else { cells };
        let are_surely_totals = row.sheet == Some(FurtherSheet::TeamTotals);
        let is_adjustment = |it: &Adjustment| {
            it.team == team
                && agrees(row.week, it.week)
                && agrees(cells.won, it.won)
                && agrees(cells.lost, it.lost)
                && agrees(cells.scratch_pins, it.scratch_pins)
                && agrees(cells.team_pins, it.total_pins)
        };
        let mut own = draft.team_totals.range((team, Week(0))..=(team, Week(u16::MAX))).map(|(_, totals)| totals);
        let is_repeated = own.any(|it| agrees(row.week, it.week) && merged_for_team(it, cells) == *it);
        if is_repeated || (!are_surely_totals && draft.adjustments.values().any(is_adjustment)) {
            return Ok(());
        }
        let week = match (row.week, likely) {
            (Some(week), _) | (None, Through::Week(week)) => week,
            (None, Through::WholeSeason | Through::MoreThanTheScores) => {
                self.was_guessed = true;
                return Ok(());
            }
        };
        let bare = |won: Points| TeamTotals::bare(draft.id(), team, week, won, Points::ZERO);
        let Some(known) = draft.team_totals.get(&(team, week)).cloned().or(cells.won.map(bare)) else { return Ok(()) };
        let totals = merged_for_team(&known, cells);
        self.check_against_earlier_rows(draft, &totals, are_surely_totals)?;
        self.was_guessed |= row.week.is_none();
        self.teams.insert((team, week), totals.clone());
        draft.state_team_totals(totals).map(drop)
    }

    /// A roster may repeat its team's points on each row, and a later week's totals have more points in them.
    fn check_against_earlier_rows(
        &self,
        season: &Season,
        totals: &TeamTotals,
        are_surely_totals: bool,
    ) -> Result<(), Refusal> {
        let part = season.rules().season.part_of(totals.week);
        let played = |it: &TeamTotals| it.won + it.lost + it.unearned;
        match self.teams.range((totals.team, *part.weeks.start())..=(totals.team, totals.week)).next_back() {
            Some((_, earlier)) if earlier.won == totals.won => Ok(()),
            Some((_, earlier)) if earlier.week == totals.week => {
                refuse!("An earlier row gives this team {} points.", earlier.won)
            }
            Some((_, earlier)) if played(totals) <= played(earlier) && !are_surely_totals => {
                refuse!("These look like one week's points. Lanebook takes points only as totals so far.")
            }
            _ => Ok(()),
        }
    }
}

fn pins_and_games(cells: &TotalCells) -> Result<(Pins, i32), Refusal> {
    cells.pins.zip(cells.games).ok_or_else(|| Refusal::new("A bowler's totals need both pins and games."))
}

fn merged_for_bowler(known: &BowlerTotals, cells: &TotalCells) -> BowlerTotals {
    BowlerTotals {
        pins: cells.pins.unwrap_or(known.pins),
        games: cells.games.unwrap_or(known.games),
        won: cells.bowler_won.or(known.won),
        lost: cells.bowler_lost.or(known.lost),
        high_game: cells.high_game.or(known.high_game),
        high_series: cells.high_series.or(known.high_series),
        high_handicap_game: cells.high_handicap_game.or(known.high_handicap_game),
        high_handicap_series: cells.high_handicap_series.or(known.high_handicap_series),
        ..*known
    }
}

fn merged_for_team(known: &TeamTotals, cells: &TotalCells) -> TeamTotals {
    TeamTotals {
        won: cells.won.unwrap_or(known.won),
        lost: cells.lost.unwrap_or(known.lost),
        unearned: cells.unearned.unwrap_or(known.unearned),
        scratch_pins: cells.scratch_pins.or(known.scratch_pins),
        total_pins: cells.team_pins.or(known.total_pins),
        high_game: cells.high_game.or(known.high_game),
        high_series: cells.high_series.or(known.high_series),
        high_handicap_game: cells.high_handicap_game.or(known.high_handicap_game),
        high_handicap_series: cells.high_handicap_series.or(known.high_handicap_series),
        ..*known
    }
}
