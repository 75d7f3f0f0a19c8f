//! Averages fixed by the secretary, and points adjusted by the board.

use super::{Edited, note};
use crate::league::{Adjustment, BowlerId, Draft, FixedAverage, Origin, Pins, Points, Refusal, TeamId, Week, refuse};

impl Draft<'_> {
    pub fn set_fixed_average(&mut self, fixed: FixedAverage) -> Result<(), Refusal> {
        self.check_week(fixed.week)?;
        self.rules().scoring.check_average(fixed.average)?;
        self.put(FixedAverage { reason: note(&fixed.reason)?, ..fixed });
        Ok(())
    }

    /// With no average, the week goes back to the one worked out.
    pub fn fix_average(&mut self, bowler: BowlerId, week: Week, average: Option<Pins>, reason: &str) -> Edited {
        let (name, reason) = (self.bowler_name(bowler).to_owned(), reason.to_owned());
        let Some(average) = average else {
            self.check_week(week)?;
            self.remove_all(|season| season.fixed_averages.get(&(bowler, week)).cloned().into_iter().collect());
            return Ok(format!("{name}, week {week}: average no longer fixed"));
        };
        let (season, origin) = (self.id(), Origin::Secretary);
        self.set_fixed_average(FixedAverage { season, bowler, week, average, origin, reason })?;
        Ok(format!("{name}, week {week}: average fixed at {average}"))
    }

    /// It replaces the one with its id, if there is one.
    pub fn set_adjustment(&mut self, adjustment: Adjustment) -> Result<(), Refusal> {
        self.check_week(adjustment.week)?;
        self.team(adjustment.team)?;
        self.put(Adjustment { reason: note(&adjustment.reason)?, ..adjustment });
        Ok(())
    }

    /// A decision of the board, which needs its reason and must show in the standings.
    pub fn adjust_points(&mut self, team: TeamId, week: Week, won: Points, lost: Points, reason: &str) -> Edited {
        let reason = note(reason)?;
        if reason.is_empty() {
            refuse!("Give the board's reason, for the league's own record.");
        }
        if won.is_zero() && lost.is_zero() {
            refuse!("Give the points to add, or with a minus sign to take away.");
        }
        let part = self.rules().season.part_of(week);
        let stated = self.team_totals.values().filter(|it| it.team == team && part.weeks.contains(&it.week));
        if let Some(through) =
            stated.map(|it| it.week).max().filter(|through| week < *through && self.all_in_through() < *through)
        {
            refuse!(
                "This team's points through week {through} are stated as a whole. Adjust week {through} or a later one."
            );
        }
        let id = self.new_id();
        let adjustment = Adjustment {
            id,
            season: self.id(),
            team,
            week,
            won,
            lost,
            scratch_pins: 0,
            total_pins: 0,
            brought_forward: false,
            origin: Origin::Secretary,
            reason,
        };
        let sentence =
            format!("{}, week {week}: {} ({})", self.team_name(team), adjustment.in_words(), adjustment.reason);
        self.set_adjustment(adjustment)?;
        Ok(sentence)
    }

    pub fn remove_adjustment(&mut self, adjustment: Adjustment) -> Edited {
        let sentence = format!(
            "{}, week {}: no longer has its {}",
            self.team_name(adjustment.team),
            adjustment.week,
            adjustment.in_words()
        );
        self.remove(adjustment);
        Ok(sentence)
    }
}
