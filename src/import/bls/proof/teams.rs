//! Teams' points and pins. Where scores do not add up to a sheet's standings, an adjustment makes up the difference.

use super::Proof;
use crate::import::bls::enter::Matched;
use crate::import::bls::figures::{FigureKind, SheetFigure};
use crate::league::{Adjustment, Draft, Origin, Pins, Points, Refusal, Season, TeamId, TeamTotals, Week};
use crate::tally::Tally;
use crate::tally::standings::Standing;
use std::collections::BTreeSet;

const REASON: &str = "To agree with the imported standings sheet";

/// What stated totals have beyond a line of the standings.
#[derive(Clone, Copy, Default, PartialEq)]
struct Shortfall {
    won: Points,
    lost: Points,
    scratch_pins: Pins,
    total_pins: Pins,
}

impl Shortfall {
    fn of(line: &Standing, totals: &TeamTotals) -> Self {
        let record = line.record;
        // A sheet with no column for unearned points has them among those lost, or nowhere.
        let lost = if record.lost == totals.lost {
            Points::ZERO
        } else {
            totals.lost + totals.unearned - record.lost - record.unearned
        };
        Self {
            won: totals.won - record.won,
            lost,
            scratch_pins: totals.scratch_pins.map_or(0, |pins| pins - line.scratch_pins),
            total_pins: totals.total_pins.map_or(0, |pins| pins - line.total_pins),
        }
    }
}

fn stated_weeks(season: &Season) -> BTreeSet<Week> {
    season.team_totals.keys().map(|(_, week)| *week).collect()
}

/// Each team that has totals for `week`, with its line of the standings then.
fn lines_and_totals(season: &Season, tally: &Tally<'_>, week: Week) -> Vec<(Standing, TeamTotals)> {
    let lines = tally.standings(week).lines.into_iter();
    lines.filter_map(|line| season.team_totals.get(&(line.team, week)).map(|totals| (line, totals.clone()))).collect()
}

/// These must still agree once an import has filled in earlier weeks.
pub(in crate::import::bls) fn totals_that_agree(season: &Season) -> BTreeSet<(Week, TeamId)> {
    let tally = Tally::of(season);
    let all = stated_weeks(season).into_iter().flat_map(|week| lines_and_totals(season, &tally, week));
    all.filter(|(line, totals)| Shortfall::of(line, totals) == Shortfall::default())
        .map(|(_, it)| (it.week, it.team))
        .collect()
}

pub(super) fn prove_and_keep(
    draft: &mut Draft<'_>,
    sheets: &[Matched<'_>],
    to_keep: &BTreeSet<(Week, TeamId)>,
    proof: &mut Proof,
) -> Result<(), Refusal> {
    let is_ours = |it: &&Adjustment| it.origin == Origin::StandingsSheet && to_keep.contains(&(it.week, it.team));
    let earlier: Vec<Adjustment> = draft.adjustments.values().filter(is_ours).cloned().collect();
    for adjustment in &earlier {
        draft.remove_adjustment(adjustment.clone())?;
    }
    // Earliest first, since each week's adjustment is in the standings of the next.
    let mut tally = Tally::owning(Season::clone(draft));
    for week in stated_weeks(draft) {
        let is_printed = sheets.iter().any(|matched| matched.sheet.week == week && matched.sheet.has_standings());
        for (line, totals) in lines_and_totals(draft, &tally, week) {
            let (team, is_kept) = (line.team, to_keep.contains(&(week, line.team)));
            if is_printed && tally.scores_cover_team(team, week) {
                prove_totals(draft.team_name(team), &line, &totals, is_kept, proof);
            }
            let shortfall = Shortfall::of(&line, &totals);
            if is_kept && shortfall != Shortfall::default() {
                tally.try_adjustment(adjust(draft, team, week, shortfall, &earlier)?);
            }
        }
    }
    let latest = stated_weeks(draft).pop_last();
    match sheets.iter().find(|matched| Some(matched.sheet.week) == latest) {
        Some(matched) => keep_season_points(draft, &tally, matched, to_keep, &earlier, proof),
        None => Ok(()),
    }
}

/// It takes the id of an `earlier` import's for that week, so that doing the same again changes nothing.
fn adjust(
    draft: &mut Draft<'_>,
    team: TeamId,
    week: Week,
    shortfall: Shortfall,
    earlier: &[Adjustment],
) -> Result<Adjustment, Refusal> {
    let Shortfall { won, lost, scratch_pins, total_pins } = shortfall;
    let is_its_own = |it: &&Adjustment| (it.week, it.team) == (week, team) && !draft.adjustments.contains_key(&it.id);
    let known = earlier.iter().find(is_its_own).map(|it| it.id);
    let adjustment = Adjustment {
        id: known.unwrap_or_else(|| draft.new_id()),
        season: draft.id(),
        team,
        week,
        won,
        lost,
        scratch_pins,
        total_pins,
        brought_forward: false,
        origin: Origin::StandingsSheet,
        reason: REASON.to_owned(),
    };
    draft.set_adjustment(adjustment.clone())?;
    Ok(adjustment)
}

/// A match made up or corrected after its part has ended shows only in the year-to-date column.
fn keep_season_points(
    draft: &mut Draft<'_>,
    tally: &Tally<'_>,
    matched: &Matched<'_>,
    to_keep: &BTreeSet<(Week, TeamId)>,
    earlier: &[Adjustment],
    proof: &mut Proof,
) -> Result<(), Refusal> {
    let week = matched.sheet.week;
    let end_of_last_part = draft.rules().season.part_of(week).weeks.start().previous();
    // A column that only repeats this part's points is no guide to the others.
    if end_of_last_part == Week(0) || matched.sheet.teams.iter().all(|line| line.season_won <= line.won) {
        return Ok(());
    }
    let overall = tally.overall_standings(week);
    for line in &matched.sheet.teams {
        let team = matched.teams[&line.number];
        let Some((printed, own)) = line.season_won.zip(overall.line(team).map(|it| it.record)) else { continue };
        let is_kept = to_keep.contains(&(week, team));
        if printed != own.won || tally.scores_cover_team(team, end_of_last_part) {
            proof.count(&SheetFigure::of_points(week, &line.name, FigureKind::SeasonPoints, printed, own.won), is_kept);
        }
        if printed != own.won && is_kept {
            let lost = line.season_lost.map_or(Points::ZERO, |lost| lost - own.lost);
            adjust(
                draft,
                team,
                end_of_last_part,
                Shortfall { won: printed - own.won, lost, ..Shortfall::default() },
                earlier,
            )?;
        }
    }
    Ok(())
}

fn prove_totals(name: &str, line: &Standing, totals: &TeamTotals, is_kept: bool, proof: &mut Proof) {
    let (week, record) = (totals.week, line.record);
    let lost = record.lost + Shortfall::of(line, totals).lost;
    let pins = |kind, printed: Option<Pins>, own| Some(SheetFigure::of_pins(week, name, kind, printed?, Some(own)));
    let figures = [
        Some(SheetFigure::of_points(week, name, FigureKind::PointsWon, totals.won, record.won)),
        Some(SheetFigure::of_points(week, name, FigureKind::PointsLost, lost, record.lost)),
        pins(FigureKind::ScratchPins, totals.scratch_pins, line.scratch_pins),
        pins(FigureKind::TotalPins, totals.total_pins, line.total_pins),
    ];
    figures.iter().flatten().for_each(|figure| proof.count(figure, is_kept));
}
