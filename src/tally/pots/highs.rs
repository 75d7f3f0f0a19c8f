//! Pots for a high game or series. Each class plays for its own entries, and ties split.

use super::scores::{NightScores, PotEntrants, PotScore};
use crate::league::{BowlerId, Cents, Class, PotKind, PotTerms, Season};
use crate::tally::share_out::{share_evenly, share_out};
use std::collections::BTreeMap;

/// One prize, and everyone who is playing for it.
#[derive(Clone, Debug, PartialEq)]
pub struct HighPrize {
    /// `Game 2, women`
    pub title: String,
    pub amount: Cents,
    pub field: PotEntrants,
}

pub(super) fn prizes(
    season: &Season,
    terms: &PotTerms,
    entrants: &[BowlerId],
    played_for: Cents,
    scores: &NightScores,
) -> Vec<HighPrize> {
    let mut classes: BTreeMap<Option<&Class>, Vec<BowlerId>> = BTreeMap::new();
    for bowler in entrants {
        let class = if terms.by_class { season.class_of(*bowler) } else { None };
        classes.entry(class).or_default().push(*bowler);
    }
    let sizes: Vec<i64> = classes.values().map(|bowlers| bowlers.len() as i64).collect();
    let mut prizes = Vec::new();
    for ((class, bowlers), amount) in classes.iter().zip(share_out(played_for, &sizes)) {
        let class = class.map(Class::as_str).or((classes.len() > 1).then_some("no class"));
        let mut add = |title: &str, amount: Cents, score: &dyn Fn(BowlerId) -> PotScore| {
            prizes.push(HighPrize {
                title: class.map_or(title.to_owned(), |class| format!("{title}, {class}")),
                amount,
                field: PotEntrants(bowlers.iter().map(|bowler| (*bowler, score(*bowler))).collect()),
            })
        };
        match terms.kind {
            PotKind::HighSeries => add("High series", amount, &|bowler| scores.series(terms, bowler)),
            PotKind::HighEachGame => {
                for (number, amount) in scores.numbers().zip(share_evenly(amount, scores.numbers().len())) {
                    add(&format!("High game {number}"), amount, &|bowler| scores.game(terms, bowler, number));
                }
            }
            _ => add("High game", amount, &|bowler| scores.best_game(terms, bowler)),
        }
    }
    prizes
}
