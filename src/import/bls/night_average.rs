//! The average that a bowler had last week, worked back from the handicap and absent score printed for it.

use super::printed::{BowlerLine, ScoreKind};
use crate::league::{Pins, Rules};

impl BowlerLine {
    /// The average that the line's own figures suggest.
    pub fn likely_night_average(&self) -> Option<Pins> {
        let (pins, games) = self.totals_before();
        let book = self.book_average.filter(|_| self.is_on_book);
        book.or(pins.checked_div(games)).or(self.pins.checked_div(self.games)).or(self.average)
    }

    /// The handicap of all last week's games on this average.
    pub fn night_handicap_on(&self, average: Pins, rules: &Rules) -> Pins {
        let vacancy = rules.vacant.average_for(rules.vacant.score.into());
        let handicap = |kind: ScoreKind| match kind {
            ScoreKind::Vacant => rules.handicap.pins_for(vacancy),
            ScoreKind::Absent if !rules.absent.handicap => 0,
            _ => rules.handicap.pins_for(average),
        };
        self.scores.values().map(|score| handicap(score.kind)).sum()
    }

    /// Whether that average gives the handicap and the absent score that were printed.
    pub fn fits_night_average(&self, average: Pins, rules: &Rules) -> bool {
        let handicap_fits = self.night_handicap().is_none_or(|pins| pins == self.night_handicap_on(average, rules));
        let is_by_average = rules.absent.score.is_none() && rules.absent.by_class.is_empty();
        let absent_score = rules.absent.less().taken_from(average, 1);
        handicap_fits && self.scores_of(ScoreKind::Absent).all(|pins| !is_by_average || pins == absent_score)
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
