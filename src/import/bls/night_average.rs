//! The average that a bowler had last week, worked back from the handicap and absent score printed for it.

use super::printed::{PrintedBowler, ScoreMark};
use crate::league::{Pins, Rules, Week};

impl PrintedBowler {
    /// The average that the line's own figures suggest, before there is a season to ask.
    pub fn likely_night_average(&self, week: Week, entering: Option<Pins>, rules: &Rules) -> Option<Pins> {
        let (pins, games) = self.totals_before();
        let (before, now) = (pins.checked_div(games), self.pins.checked_div(self.games));
        if games > 0 && rules.average.is_established(games, week.previous()) {
            return before;
        }
        let assigned = self.average.filter(|average| Some(*average) != now);
        entering.or(assigned).or(before).or(now)
    }

    /// The handicap of all last week's games on this average.
    pub fn night_handicap_on(&self, average: Pins, rules: &Rules) -> Pins {
        let vacancy = rules.vacant.average_for(rules.vacant.score.into());
        let handicap = |kind: ScoreMark| match kind {
            ScoreMark::Vacant => rules.handicap.pins_for(vacancy),
            ScoreMark::Absent if !rules.absent.handicap => 0,
            _ => rules.handicap.pins_for(average),
        };
        self.scores.values().map(|score| handicap(score.kind)).sum()
    }

    /// Whether that average gives the handicap and the absent score that were printed.
    pub fn fits_night_average(&self, average: Pins, rules: &Rules) -> bool {
        let handicap_fits = self.night_handicap().is_none_or(|pins| pins == self.night_handicap_on(average, rules));
        let is_by_average = rules.absent.score.is_none() && rules.absent.by_class.is_empty();
        let absent_score = rules.absent.less().taken_from(average, 1);
        handicap_fits && self.scores_of(ScoreMark::Absent).all(|pins| !is_by_average || pins == absent_score)
    }

    /// The average nearest to `guess` that fits, if any does.
    pub fn night_average_near(&self, guess: Pins, rules: &Rules) -> Option<Pins> {
        nearest(guess, rules, |average| self.fits_night_average(average, rules))
    }
}

pub fn nearest(guess: Pins, rules: &Rules, fits: impl Fn(Pins) -> bool) -> Option<Pins> {
    let possible = 0..=rules.scoring.perfect_game();
    let outward = possible.clone().flat_map(|distance| [guess + distance, guess - distance]);
    outward.filter(|average| possible.contains(average)).find(|average| fits(*average))
}
