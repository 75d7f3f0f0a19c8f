//! Trying several values of a rule on the same figures, and saying whether the best one is beyond doubt.

use super::Finding;
use crate::league::rules::Rule;
use crate::league::{Rules, words};

/// Of the figures that bear on a rule, the hundredths that it must explain. Real sheets have the odd ruling by a board.
const NEARLY_ALL: usize = 90;

/// For each printed figure, how far off some rules are; None where they give nothing.
pub type Misses = Vec<Option<i64>>;

fn explained(misses: &Misses) -> usize {
    misses.iter().filter(|miss| **miss == Some(0)).count()
}

struct Tried {
    rules: Rules,
    misses: Misses,
}

impl Tried {
    fn explained(&self) -> usize {
        explained(&self.misses)
    }

    /// How many figures it explains that the other does not.
    fn wins_over(&self, other: &Self) -> usize {
        self.misses.iter().zip(&other.misses).filter(|(own, theirs)| **own == Some(0) && **theirs != Some(0)).count()
    }
}

pub struct Trial {
    winner: Tried,
    /// The likelier first.
    losers: Vec<Tried>,
}

impl Trial {
    /// `current` stays unless a choice explains `least_gain` more figures. Of equals, the earlier wins.
    pub fn of(
        current: &Rules,
        choices: Vec<Rules>,
        least_gain: usize,
        mut judge: impl FnMut(&Rules) -> Misses,
    ) -> Self {
        let mut winner = Tried { misses: judge(current), rules: current.clone() };
        let mut losers: Vec<Tried> = Vec::new();
        if winner.misses.is_empty() {
            return Self { winner, losers };
        }
        for rules in choices.into_iter().filter_map(|rules| rules.checked().ok()) {
            if rules != *current && losers.iter().all(|tried| tried.rules != rules) {
                losers.push(Tried { misses: judge(&rules), rules });
            }
        }
        let best = losers.iter_mut().rev().max_by_key(|tried| tried.explained());
        if let Some(best) = best.filter(|best| best.explained() >= winner.explained() + least_gain) {
            std::mem::swap(&mut winner, best);
        }
        Self { winner, losers }
    }

    pub fn winner(&self) -> &Rules {
        &self.winner.rules
    }

    /// For the first of `rules`, against every choice that differs in any of them. `unseen` says that there are no figures.
    pub fn finding(&self, rules: &[Rule], unseen: &str) -> Finding {
        let question = |evidence: String| Finding { rule: rules[0], evidence, is_question: true };
        let winner = &self.winner;
        if winner.misses.is_empty() {
            return question(unseen.to_owned());
        }
        let difference = |rival: &Tried| rules.iter().find(|rule| rule.differs(&rival.rules, &winner.rules));
        let rivals: Vec<(&Tried, &Rule)> = self.losers.iter().filter_map(|it| Some((it, difference(it)?))).collect();

        // A figure that comes out the same under every choice, right or wrong, has no bearing on the rule.
        let bears = |(at, miss): &(usize, &Option<i64>)| {
            rivals.is_empty() || rivals.iter().any(|(rival, _)| rival.misses.get(*at) != Some(*miss))
        };
        let misses: Misses = winner.misses.iter().enumerate().filter(bears).map(|(_, miss)| *miss).collect();
        let (explained, bearing) = (explained(&misses), misses.len());
        if 100 * explained < NEARLY_ALL * bearing {
            return question(format!(
                "That explains only {explained} of the {} that it bears on.",
                words::count(bearing, "figure")
            ));
        }
        let is_beaten =
            |rival: &Tried| winner.wins_over(rival) >= 2 && winner.wins_over(rival) > 3 * rival.wins_over(winner);
        let unbeaten = rivals.iter().filter(|(rival, _)| !is_beaten(rival));
        if let Some((rival, rule)) = unbeaten.rev().max_by_key(|(rival, _)| rival.explained()) {
            return question(format!("The figures would also fit this: {}", rule.sentence(&rival.rules)));
        }
        let how_many = if explained == bearing { "all".to_owned() } else { format!("{explained} of the") };
        let evidence = format!("That explains {how_many} {} that it bears on.", words::count(bearing, "figure"));
        Finding { is_question: bearing < 2, ..question(evidence) }
    }
}
