//! What a team gained in a week, going by its totals on two neighboring sheets.

use crate::import::bls::printed::PrintedTeam;
use crate::league::rules::PinsKept;
use crate::league::{Pins, Points, Season, TeamId, TeamTotals, Week};

/// None where either sheet lacks the column, or the season lacks the earlier sheet.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rise {
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub scratch_pins: Option<Pins>,
    pub total_pins: Option<Pins>,
}

impl Rise {
    pub fn of(season: &Season, week: Week, line: &PrintedTeam, team: TeamId) -> Self {
        let rule = &season.rules().season;
        let nothing = TeamTotals {
            scratch_pins: Some(0),
            total_pins: Some(0),
            ..TeamTotals::bare(season.id(), team, week, Points::ZERO, Points::ZERO)
        };
        let mut ends_of_parts = rule.parts.iter().scan(0, |end: &mut u16, weeks| {
            *end = end.saturating_add(*weeks);
            Some(Week(*end))
        });
        let starts_a_part = week == Week::FIRST || ends_of_parts.any(|end| end == week.previous());
        let before =
            |restarts: bool| if restarts { Some(&nothing) } else { season.team_totals.get(&(team, week.previous())) };
        let points = before(starts_a_part);
        let pins = before(week == Week::FIRST || (starts_a_part && rule.pins == PinsKept::Part));
        let in_pins = |now: Option<Pins>, before: Option<Pins>| Some(now? - before?).filter(|pins| *pins >= 0);
        let in_points =
            |now: Option<Points>, before: Option<Points>| Some(now? - before?).filter(|it| *it >= Points::ZERO);
        // A column of unearned points may or may not repeat some of those lost.
        let lost = points.filter(|before| (before.unearned + line.unearned).is_zero()).map(|before| before.lost);
        Self {
            won: in_points(line.won, points.map(|before| before.won)),
            lost: in_points(line.lost, lost),
            scratch_pins: in_pins(line.scratch_pins, pins.and_then(|before| before.scratch_pins)),
            total_pins: in_pins(line.total_pins, pins.and_then(|before| before.total_pins)),
        }
    }
}
