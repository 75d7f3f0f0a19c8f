//! The best guess for each box, and whether it is sure. A wrong score called sure costs far more than a doubt.

use super::names::NameSeen;
use super::team_sheet::WrittenTotal;
use super::{BoxDoubt, BoxEntry, NameDoubt, ReadPage, SheetRow, TeamSheet};
use crate::jobs::who::Who;
use crate::league::{BowlerId, BowlingKind, Outcome, Pins, SessionId};
use crate::recap_photo::column::{Chances, TotalCheck, WhichTotal, WrittenTotals};
use crate::recap_photo::layout::{PrintedRow, RowPurpose};
use crate::recap_photo::{Handwriting, RowReading, Writing};
use crate::tally::Tally;
use crate::tally::scores::{Score, ScoreKind};
use std::collections::BTreeMap;

/// The least chance, all things considered, of a score that is called sure.
const SURE: f64 = 0.9;
/// The least chance by its handwriting alone, so that a total never overrules what is plainly written.
const LEGIBLE: f64 = 0.05;
const LIKELY_A_LETTER: f64 = 0.3;

struct SheetJudge<'a> {
    tally: &'a Tally<'a>,
    sheet: TeamSheet,
    /// For each of the sheet's rows.
    readings: Vec<&'a RowReading>,
    /// What the captain added in every game, which may not be the book's handicap.
    captains_handicap: Option<Pins>,
}

/// One table of a page, which is to be the pile's page `number`.
pub fn judge(
    page: &ReadPage,
    number: usize,
    table: usize,
    names: &BTreeMap<BowlerId, NameSeen>,
    session: SessionId,
    tally: &Tally<'_>,
) -> TeamSheet {
    let printed = &page.layout.tables[table];
    let lines = || printed.rows.iter().zip(&page.rows[table]);
    let written = |line: RowPurpose, game: usize| {
        lines().find(|(row, _)| row.purpose == line).map(|(_, reading)| reading.games[game].clone()).unwrap_or_default()
    };
    let total = |game: usize| {
        let written = WrittenTotals {
            scratch: written(RowPurpose::Scratch, game),
            with_handicap: written(RowPurpose::WithHandicap, game),
        };
        WrittenTotal { written, checked: None }
    };
    let (rows, readings) = lines()
        .filter(|(row, _)| !row.purpose.is_a_total())
        .map(|(row, reading)| (sheet_row(row, reading, names, page, session, tally), reading))
        .unzip();
    let totals = (0..page.layout.games()).map(total).collect();
    let sheet = TeamSheet { page: number, session, team: printed.team, rows, totals, columns: Vec::new() };

    let mut judge = SheetJudge { tally, sheet, readings, captains_handicap: None };
    judge.guess_substitutes();
    judge.sheet.add_up(tally);
    judge.captains_handicap = captains_handicap(&judge.sheet);
    for game in 0..page.layout.games() {
        // A game that nobody on the page has bowled is still to come, and nobody is absent from it.
        if page.rows.iter().flatten().any(|row| !row.games[game].is_empty()) {
            judge.weigh(game);
        }
    }
    judge.notice_absent_scores();
    judge.sheet.add_up(tally);
    (0..page.layout.games()).for_each(|game| judge.compare(game));
    judge.compare_with_series();
    judge.sheet
}

fn sheet_row(
    printed: &PrintedRow,
    reading: &RowReading,
    names: &BTreeMap<BowlerId, NameSeen>,
    page: &ReadPage,
    session: SessionId,
    tally: &Tally<'_>,
) -> SheetRow {
    let season = tally.season();
    let bowler = printed.purpose.bowler().filter(|bowler| season.bowlers.contains_key(bowler));
    let name = bowler.and_then(|bowler| names.get(&bowler)).copied();
    let mut games: Vec<BoxEntry> =
        reading.games.iter().map(|it| at_first_sight(it, season.terms(session).scoring)).collect();
    let is_scored = games.iter().any(|entry| entry.doubt.is_some() && !entry.outcome.is_vacant());
    // With no lines to follow, the page is taken to be flat, and the figures in its middle show that it is.
    let is_shown_flat = !page.has_its_lines && name == Some(NameSeen::AsPrinted { with_figures: true });
    for (entry, is_followed) in games.iter_mut().zip(&reading.is_followed) {
        match entry.doubt {
            Some(BoxDoubt::Unclear) if printed.purpose.bowler().is_none() => entry.doubt = Some(BoxDoubt::Substitute),
            Some(BoxDoubt::Unclear) if !is_followed && !is_shown_flat => entry.doubt = Some(BoxDoubt::Creased),
            _ => {}
        }
    }
    // Captains strike out an absentee too, and then there is nobody to ask about.
    let is_bowled = games.iter().any(|entry| entry.outcome.is_bowled());
    let name_doubt = match name {
        Some(NameSeen::StruckOut) if is_bowled || reading.has_a_name_written => Some(NameDoubt::StruckOut),
        Some(NameSeen::Unmatched) if is_scored => Some(NameDoubt::Unmatched),
        _ => (reading.has_a_name_written || (bowler.is_none() && is_scored)).then_some(NameDoubt::Written),
    };
    let average = bowler.and_then(|bowler| tally.average_going_into(bowler, page.layout.night.week));
    SheetRow {
        printed: *printed,
        who: bowler.map(Who::Known),
        name_doubt,
        is_name_checked: false,
        series: WrittenTotals { scratch: reading.series.clone(), ..WrittenTotals::default() },
        series_handicap: average.map(|it| season.rules().handicap.pins_for(it.value) * games.len() as Pins),
        games,
    }
}

/// Every score starts in doubt.
fn at_first_sight(written: &Handwriting, kind: BowlingKind) -> BoxEntry {
    let [absent, vacant, other] = [Writing::Absent, Writing::Vacant, Writing::Other].map(|it| written.chance_of(it));
    let score = as_outcome(Chances::of_score(written, None, kind).likeliest(), kind);
    let (outcome, doubt) = match written.likeliest().0 {
        _ if written.is_empty() => (Outcome::Blank, None),
        Writing::Nothing if written.is_crossed_out() => (Outcome::Blank, Some(BoxDoubt::CrossedOut)),
        _ if written.is_crossed_out() => (score, Some(BoxDoubt::CrossedOut)),
        _ if absent + vacant + other < LIKELY_A_LETTER => (score, Some(BoxDoubt::Unclear)),
        Writing::Number(pins) if pins <= kind.perfect_game() => (score, Some(BoxDoubt::Letter)),
        _ if vacant > absent.max(other) => (Outcome::Vacant(None), Some(BoxDoubt::Letter)),
        _ => (Outcome::Absent, Some(BoxDoubt::Letter)),
    };
    BoxEntry { outcome, doubt, is_checked: false }
}

/// If every total is over its scores by the same pins, the scores are right, whatever the handicap should be.
fn captains_handicap(sheet: &TeamSheet) -> Option<Pins> {
    let added =
        |game: usize| Some(sheet.totals[game].written.with_handicap.numbers().next()?.0 - sheet.columns[game].sum()?);
    let first = added(0)?;
    (sheet.totals.len() > 1 && (1..sheet.totals.len()).all(|game| added(game) == Some(first))).then_some(first)
}

fn as_outcome(pins: Option<Pins>, kind: BowlingKind) -> Outcome {
    pins.and_then(|pins| Outcome::total(pins.try_into().ok()?, kind).ok()).unwrap_or(Outcome::Blank)
}

impl SheetJudge<'_> {
    /// Anyone whom the book has in the lineup, and the page has not, is the first guess for a written name.
    fn guess_substitutes(&mut self) {
        let lineup = self.tally.season().lineup(self.sheet.session, self.sheet.team);
        for bowler in lineup.games().filter_map(|game| game.bowler) {
            if self.sheet.rows.iter().all(|row| row.bowler() != Some(bowler))
                && let Some(row) = self.sheet.rows.iter_mut().find(|row| row.who.is_none() && row.name_doubt.is_some())
            {
                row.who = Some(Who::Known(bowler));
            }
        }
    }

    /// By the handwriting, the bowler's average, and the series if one is written.
    fn score_chances(&self, row: usize, game: usize) -> Chances {
        let season = self.tally.season();
        let bowler = self.sheet.rows[row].bowler();
        let average =
            bowler.and_then(|bowler| self.tally.average_going_into(bowler, season.week_of(self.sheet.session)));
        let of_game =
            |written| Chances::of_score(written, average.map(|it| it.value), season.terms(self.sheet.session).scoring);
        let (line, written) = (&self.sheet.rows[row], &self.readings[row].games);
        if line.series.scratch.is_empty() || !line.games.iter().all(|entry| entry.outcome.is_bowled()) {
            return of_game(&written[game]);
        }
        line.series.weigh(&written.iter().map(of_game).collect::<Vec<_>>(), line.series_handicap).swap_remove(game)
    }

    /// The rows with nothing in this game whose spots have no score in the book either, each with what that would mean.
    fn empty_rows(&self, game: usize) -> Vec<(usize, Outcome, Option<Pins>)> {
        let column = &self.sheet.columns[game];
        let empty = |(score, holder): (&Score, Option<usize>)| {
            let row = self.sheet.rows.iter().position(|row| row.was_printed_for(score))?;
            let line = &self.sheet.rows[row];
            let outcome = if line.who.is_some() { Outcome::Absent } else { Outcome::Vacant(None) };
            let pins = line.pins(&outcome, score.at, self.tally);
            let is_empty = score.scratch.is_none() && holder != Some(row) && line.games[game].doubt.is_none();
            is_empty.then_some((row, outcome, pins))
        };
        column.lineup().filter_map(empty).collect()
    }

    fn weigh(&mut self, game: usize) {
        let (column, kind) = (self.sheet.columns[game].clone(), self.tally.season().terms(self.sheet.session).scoring);
        let rows = &self.sheet.rows;
        let mut empty = self.empty_rows(game);
        let is_emptys = |score: &Score| empty.iter().any(|(row, ..)| rows[*row].was_printed_for(score));
        let missing = column.lineup().filter(|(score, holder)| holder.is_none() && is_emptys(score)).count();

        let mut spots: Vec<(Option<usize>, Chances)> = Vec::new();
        for (score, holder) in column.lineup() {
            match holder.map(|row| (row, &rows[row].games[game].outcome)) {
                Some((row, outcome)) if outcome.is_bowled() => spots.push((holder, self.score_chances(row, game))),
                Some((row, outcome)) => {
                    spots.push((None, Chances::any_of([rows[row].pins(outcome, score.at, self.tally), None])))
                }
                None if is_emptys(score) => {}
                None => spots.push((None, Chances::any_of([score.scratch]))),
            }
        }
        if missing == 0 {
            empty.clear();
        }
        // Each may be absent, or may be the one whom a substitute replaced.
        spots.extend(empty.iter().map(|(row, _, pins)| (Some(*row), Chances::any_of([*pins, Some(0), None]))));
        let (whose, chances): (Vec<Option<usize>>, Vec<Chances>) = spots.into_iter().unzip();
        let weighed = self.sheet.totals[game].written.weigh(&chances, self.captains_handicap.or(column.handicap));
        let weighed_for = |row: usize| whose.iter().position(|it| *it == Some(row)).map(|nth| &weighed[nth]);

        for row in 0..self.sheet.rows.len() {
            if self.sheet.rows[row].games[game].outcome.is_bowled() {
                let chances = weighed_for(row).cloned().unwrap_or_else(|| self.score_chances(row, game));
                self.settle(row, game, &chances, kind);
            }
        }
        let chance_of_absence = |(row, _, pins): &(usize, Outcome, Option<Pins>)| {
            weighed_for(*row).zip(*pins).map_or(0.0, |(it, pins)| it.chance_of(pins))
        };
        empty.sort_by(|one, other| chance_of_absence(other).total_cmp(&chance_of_absence(one)));
        for (nth, (row, outcome, _)) in empty.into_iter().enumerate() {
            let outcome = if nth < missing { outcome } else { Outcome::Blank };
            self.sheet.rows[row].games[game] = BoxEntry { outcome, doubt: Some(BoxDoubt::Empty), is_checked: false };
        }
    }

    fn settle(&mut self, row: usize, game: usize, chances: &Chances, kind: BowlingKind) {
        let Some(pins) = chances.likeliest() else { return };
        let is_sure = chances.chance_of(pins) >= SURE
            && self.readings[row].games[game].chance_of(Writing::Number(pins)) >= LEGIBLE;
        let entry = &mut self.sheet.rows[row].games[game];
        entry.outcome = as_outcome(Some(pins), kind);
        entry.doubt.take_if(|doubt| is_sure && *doubt == BoxDoubt::Unclear);
    }

    /// Captains often copy the absent score and leave out the A. Entered as bowled, it would go into the average.
    fn notice_absent_scores(&mut self) {
        let week = self.tally.season().week_of(self.sheet.session);
        for row in &mut self.sheet.rows {
            let Some(absent) = row.bowler().map(|bowler| self.tally.absent_score(bowler, week)) else { continue };
            let is_absent = |entry: &BoxEntry| entry.outcome == Outcome::Absent || entry.outcome.pins() == Some(absent);
            if row.games.len() > 1 && row.games.iter().all(is_absent) {
                let doubted =
                    BoxEntry { outcome: Outcome::Absent, doubt: Some(BoxDoubt::AbsentScore), is_checked: false };
                row.games
                    .iter_mut()
                    .filter(|entry| entry.outcome.is_bowled())
                    .for_each(|entry| *entry = doubted.clone());
            }
        }
    }

    fn compare_with_series(&mut self) {
        for (row, game) in self.sheet.boxes().collect::<Vec<_>>() {
            let has_no_plainer_cause = matches!(self.sheet.rows[row].games[game].doubt, None | Some(BoxDoubt::Unclear));
            if has_no_plainer_cause && self.sheet.is_at_odds_with_series(row, game) {
                self.sheet.rows[row].games[game].doubt = Some(BoxDoubt::Series);
            }
        }
    }

    /// With what the book has already, and with the total.
    fn compare(&mut self, game: usize) {
        let column = &self.sheet.columns[game];
        let is_at_odds = match (column.verdict, column.sum().zip(self.captains_handicap)) {
            (TotalCheck::Differs(total, WhichTotal::WithHandicap), Some((sum, handicap))) => total != sum + handicap,
            (verdict, _) => matches!(verdict, TotalCheck::Differs(..)),
        };
        for (nth, row) in self.sheet.rows.iter_mut().enumerate() {
            let Some(score) = column.seat(nth) else { continue };
            let (is_entered, entry) = (row.is_entered(game, score), &mut row.games[game]);
            if is_entered {
                entry.doubt.take_if(|doubt| *doubt == BoxDoubt::Unclear);
            } else if let Some(pins) = score.scratch {
                entry.doubt = Some(BoxDoubt::Differs(match score.kind {
                    ScoreKind::Absent(_) => "an absence".to_owned(),
                    ScoreKind::Vacant => "a vacancy".to_owned(),
                    ScoreKind::Bowled | ScoreKind::NotIn => pins.to_string(),
                }));
            }
            if is_at_odds && !score.at.spot.is_pacer() {
                entry.doubt.get_or_insert(BoxDoubt::Total);
            }
        }
    }
}
