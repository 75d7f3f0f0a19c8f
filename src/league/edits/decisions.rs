//! Averages fixed by the secretary, and points adjusted by the board.

use super::{Edited, note};
use crate::league::*;

impl Draft<'_> {
    /// With no average, the week goes back to the one worked out.
    pub fn fix_average(&mut self, bowler: BowlerId, week: Week, average: Option<Pins>, reason: &str) -> Edited {
        self.check_week(week)?;
        average.map_or(Ok(()), |average| self.rules().scoring.check_average(average))?;
        let fixed =
            FixedAverage { season: self.id(), bowler, week, average: average.unwrap_or(0), reason: note(reason)? };
        if average.is_some() {
            self.put(fixed)
        } else {
            self.remove(fixed)
        }
        let what = average.map_or("no longer fixed".to_owned(), |average| format!("fixed at {average}"));
        Ok(format!("{}, week {week}: average {what}", self.bowler_name(bowler)))
    }

    pub fn adjust_points(&mut self, team: TeamId, week: Week, won: Points, lost: Points, reason: &str) -> Edited {
        self.check_week(week)?;
        let reason = note(reason)?;
        if reason.is_empty() {
            refuse!("Give the board's reason; it is printed on the sheet.");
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
            reason,
        };
        let sentence =
            format!("{}, week {week}: {} ({})", self.team_name(team), adjustment.in_words(), adjustment.reason);
        self.put(adjustment);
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
