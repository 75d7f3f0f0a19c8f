//! The handicap's base, percentage and limits, from each average and the handicap beside it.

use super::{Guesser, Subject, best, explains};
use crate::import::bls::printed::BowlerLine;
use crate::league::Pins;
use crate::league::rules::{HandicapMethod, HandicapRule, Share};

/// A printed handicap, and the averages that it may have come from, likeliest first.
struct Sample {
    averages: Vec<Pins>,
    handicap: Pins,
}

fn sample(line: &BowlerLine) -> Option<Sample> {
    let own = line.average.or(line.pins.checked_div(line.games));
    let averages: Vec<Pins> = own.into_iter().chain(line.book_average).collect();
    Some(Sample { averages, handicap: line.handicap? }).filter(|sample| !sample.averages.is_empty())
}

impl Guesser<'_> {
    pub(super) fn handicap(&mut self) {
        let samples: Vec<Sample> = self.latest.bowlers.iter().filter_map(sample).collect();
        let teams = &self.latest.teams;
        let of_teams =
            teams.iter().filter_map(|it| Some(Sample { averages: vec![it.average?], handicap: it.handicap? }));
        let of_teams: Vec<Sample> = of_teams.collect();
        let has_handicap = |samples: &[Sample]| samples.iter().any(|sample| sample.handicap != 0);
        let adds_pins = teams.iter().any(|it| it.total_pins.is_some_and(|total| Some(total) != it.scratch_pins));

        if has_handicap(&samples) {
            self.fit(&samples, HandicapMethod::Individual, 1);
        } else if has_handicap(&of_teams) {
            self.fit(&of_teams, HandicapMethod::Team, self.rules.lineup.into());
        } else if adds_pins {
            self.ask(Subject::Handicap, "Teams have pins with handicap, but the sheet prints nobody's handicap.");
        } else {
            if self.is_fresh {
                self.rules.handicap.method = HandicapMethod::None;
            }
            self.found(Subject::Handicap, "The sheet prints no handicap.");
        }
    }

    fn fit(&mut self, samples: &[Sample], method: HandicapMethod, bowlers: Pins) {
        let gives = |rule: &HandicapRule, average: Pins| match method {
            HandicapMethod::Team => rule.for_team(bowlers, average, None).map_or(0, |handicap| handicap.pins),
            _ => rule.pins_for(average),
        };
        let misfits = |rule: &HandicapRule| {
            samples.iter().filter(|it| it.averages.iter().all(|average| gives(rule, *average) != it.handicap)).count()
        };
        let highest_base = self.rules.scoring.perfect_game();
        let others = candidates(samples, method, bowlers).filter(|rule| Pins::from(rule.base) <= highest_base);
        let (rule, misfits) = best(self.rules.handicap.clone(), others, misfits);

        let fitting = samples.iter().filter(|it| it.handicap > 0 && gives(&rule, it.averages[0]) == it.handicap);
        let example = fitting.map(|it| format!(" An average of {} has {}.", it.averages[0], it.handicap)).next();
        let evidence = explains(samples.len(), misfits, "handicap") + &example.unwrap_or_default();
        self.rules.handicap = rule;
        if 4 * misfits > samples.len() {
            self.ask(Subject::Handicap, evidence)
        } else {
            self.found(Subject::Handicap, evidence)
        }
    }
}

/// The usual percentages first. Each has only a few bases that would suit a bowler in the middle of the league.
fn candidates(samples: &[Sample], method: HandicapMethod, bowlers: Pins) -> impl Iterator<Item = HandicapRule> {
    let largest = samples.iter().map(|sample| sample.handicap).max().unwrap_or(0);
    let negative = samples.iter().any(|sample| sample.handicap < 0);
    let mut uncapped: Vec<&Sample> = samples.iter().filter(|it| (1..largest).contains(&it.handicap)).collect();
    uncapped.sort_by_key(|sample| sample.handicap);
    let thirds = [1, 2].map(|third| uncapped.get(uncapped.len() * third / 3).copied().or(samples.first()));
    let anchors = thirds.into_iter().flatten().flat_map(|it| it.averages.iter().map(|average| (*average, it.handicap)));
    let anchors: Vec<(Pins, Pins)> = anchors.collect();

    let percent = |parts: u16| Share { parts, of: 100 };
    let usual = [90, 80, 100, 95, 85, 75, 70].map(percent).into_iter().chain([Share { parts: 2, of: 3 }]);
    let shares = usual.chain((30..=120).rev().map(percent));
    let limits = [None, u16::try_from(largest).ok().filter(|_| method == HandicapMethod::Individual)];
    shares.flat_map(move |share| {
        let base_for = |(average, handicap): &(Pins, Pins)| {
            (average + handicap * Pins::from(share.of) / Pins::from(share.parts)) / bowlers
        };
        let bases = anchors.iter().map(base_for).flat_map(|base| base..=base + 3);
        let mut bases: Vec<u16> = bases.filter_map(|base| u16::try_from(base).ok()).collect();
        bases.sort_by_key(|base| (base % 5 != 0, *base));
        bases.dedup();
        let rule = move |base: u16, max: Option<u16>| HandicapRule {
            method,
            base,
            percent: (share.of == 100).then_some(share.parts),
            share: (share.of != 100).then_some(share),
            negative,
            max,
        };
        bases.into_iter().flat_map(move |base| limits.map(|max| rule(base, max)))
    })
}
