//! Trying other rules on a season's scores, to see which would give the figures that another program printed.

use super::{Tally, figures_of};
use crate::league::{Adjustment, Rules};

impl Tally<'static> {
    /// The rules are taken unchecked, and must have the season's own lineup and games.
    pub fn try_rules(&mut self, rules: Rules) {
        if self.nights.is_empty() || rules != *self.season.rules() {
            self.season_to_change().setup.rules = rules;
            (self.pinfall, self.nights) = figures_of(&self.season);
        }
    }

    /// Far quicker, since it works out no match: afterward there are averages, and no nights.
    pub fn try_rules_on_averages(&mut self, rules: Rules) {
        self.season_to_change().setup.rules = rules;
        self.nights.clear();
    }

    /// An adjustment moves no score, so nothing is worked out again.
    pub fn try_adjustment(&mut self, adjustment: Adjustment) {
        self.season_to_change().adjustments.insert(adjustment.id, adjustment);
    }
}
