//! Teams' games, points, pins and averages. Where scores do not add up to a sheet's standings, an
//! adjustment makes up the difference.

use super::Proof;
use crate::import::bls::enter::Matched;
use crate::import::bls::printed::TeamLine;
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
    // Earliest first, since each week's adjustment is in the standings of the next.
    for week in stated_weeks(draft) {
        let is_ours = |it: &&Adjustment| {
            it.week == week && it.origin == Origin::StandingsSheet && to_keep.contains(&(week, it.team))
        };
        let earlier: Vec<Adjustment> = draft.adjustments.values().filter(is_ours).cloned().collect();
        for adjustment in &earlier {
            draft.remove_adjustment(adjustment.clone())?;
        }
        let tally = Tally::of(draft);
        let lines = lines_and_totals(draft, &tally, week);
        if let Some(matched) = sheets.iter().rfind(|matched| matched.sheet.week == week) {
            for line in &matched.sheet.teams {
                prove_night(&tally, matched, line, proof);
                prove_lineup(&tally, matched, line, proof);
            }
            for (line, totals) in lines.iter().filter(|(line, _)| tally.scores_cover_team(line.team, week)) {
                prove_totals(draft.team_name(line.team), line, totals, to_keep.contains(&(week, line.team)), proof);
            }
        }
        for (line, totals) in lines.iter().filter(|(line, _)| to_keep.contains(&(week, line.team))) {
            let shortfall = Shortfall::of(line, totals);
            if shortfall != Shortfall::default() {
                let known = earlier.iter().find(|it| it.team == line.team).map(|it| it.id);
                let Shortfall { won, lost, scratch_pins, total_pins } = shortfall;
                let (id, reason) = (known.unwrap_or_else(|| draft.new_id()), REASON.to_owned());
                let (season, team) = (draft.id(), line.team);
                draft.set_adjustment(Adjustment {
                    id,
                    season,
                    team,
                    week,
                    won,
                    lost,
                    scratch_pins,
                    total_pins,
                    brought_forward: false,
                    origin: Origin::StandingsSheet,
                    reason,
                })?;
            }
        }
    }
    Ok(())
}

fn prove_totals(name: &str, line: &Standing, totals: &TeamTotals, is_kept: bool, proof: &mut Proof) {
    let (week, shortfall) = (totals.week, Shortfall::of(line, totals));
    proof.compare(week, (name, "points won"), totals.won, Some(line.record.won), is_kept);
    proof.compare(week, (name, "points lost"), line.record.lost + shortfall.lost, Some(line.record.lost), is_kept);
    if let Some(pins) = totals.scratch_pins {
        proof.compare(week, (name, "scratch pins"), pins, Some(line.scratch_pins), is_kept);
    }
    if let Some(pins) = totals.total_pins {
        proof.compare(week, (name, "pins with handicap"), pins, Some(line.total_pins), is_kept);
    }
}

fn prove_night(tally: &Tally<'_>, matched: &Matched<'_>, line: &TeamLine, proof: &mut Proof) {
    let (season, week, team) = (tally.season(), matched.sheet.week, matched.teams[&line.number]);
    let side = season.session_of(week).and_then(|night| tally.night(night.id)?.side(team));
    let Some((side, printed)) = side.zip(matched.sheet.result_of(line.number)) else { return };
    let name = season.team_name(team);
    for (number, (game, pins)) in (1..).zip(side.games.iter().zip(&printed.games)) {
        if let Some(total) = game.total() {
            proof.compare(week, (name, &format!("game {number}")), *pins, Some(total), false);
        }
    }
    if let Some(won) = printed.won.filter(|_| side.open_points().is_zero()) {
        proof.compare(week, (name, "points that night"), won, Some(side.record.won), false);
    }
}

/// A team's average and handicap are those of the first bowlers on its roster.
fn prove_lineup(tally: &Tally<'_>, matched: &Matched<'_>, line: &TeamLine, proof: &mut Proof) {
    let (sheet, rules) = (matched.sheet, tally.season().rules());
    let roster = sheet.bowlers.iter().zip(&matched.bowlers).filter(|(own, _)| own.team == Some(line.number));
    let average = |(own, bowler): (&crate::import::bls::printed::BowlerLine, &Option<_>)| {
        let has_one = own.games > 0 || sheet.entering_average(own).is_some();
        Some(tally.average_going_into(bowler.filter(|_| has_one)?, sheet.week.next())?.value)
    };
    let averages: Option<Vec<Pins>> = roster.take(rules.lineup.into()).map(average).collect();
    let Some(averages) = averages.filter(|averages| averages.len() == usize::from(rules.lineup)) else { return };
    let (name, sum) = (tally.season().team_name(matched.teams[&line.number]), averages.iter().sum());
    if let Some(printed) = line.average {
        proof.compare(sheet.week, (name, "team average"), printed, Some(sum), false);
    }
    if let Some(printed) = line.handicap {
        let of_team = rules.handicap.for_team(rules.lineup.into(), sum, None).map(|handicap| handicap.pins);
        let of_bowlers = || averages.iter().map(|average| rules.handicap.pins_for(*average)).sum();
        proof.compare(sheet.week, (name, "team handicap"), printed, Some(of_team.unwrap_or_else(of_bowlers)), false);
    }
}
