//! The plausible handicaps. Methods, shares and bases make tens of thousands, so each is first tried on a few printed
//! handicaps, and only the best go on to a whole season.

use super::choices;
use crate::import::bls::figures::ComingHandicap;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet};
use crate::league::rules::{HandicapMethod, HandicapRule, Share};
use crate::league::{Pins, Rules};
use std::cmp::Reverse;

const METHODS: [HandicapMethod; 3] = [HandicapMethod::Individual, HandicapMethod::TeamDifference, HandicapMethod::Team];
const SHORTLIST: usize = 6;
/// From the latest sheets, for bowlers and again for teams.
const MOST_SAMPLES: usize = 150;
const FIRST_SAMPLES: usize = 5;

enum PrintedHandicap {
    /// With the averages that it may have come from: the one beside it, or the book's.
    Bowler(Pins, [Option<Pins>; 2]),
    Team(ComingHandicap),
}

impl PrintedHandicap {
    fn pins(&self) -> Pins {
        match self {
            Self::Bowler(pins, _) => *pins,
            Self::Team(team) => team.printed,
        }
    }

    fn fits(&self, rule: &HandicapRule) -> bool {
        match self {
            Self::Bowler(pins, averages) => averages.iter().flatten().any(|average| rule.pins_for(*average) == *pins),
            Self::Team(team) => team.under(rule) == team.printed,
        }
    }
}

fn of_bowlers(sheets: &[&PrintedSheet]) -> Vec<PrintedHandicap> {
    let sample = |line: &PrintedBowler| {
        let own = line.average.or(line.pins.checked_div(line.games)).or(line.book_average)?;
        Some(PrintedHandicap::Bowler(line.handicap?, [Some(own), line.book_average]))
    };
    sheets.iter().rev().flat_map(|sheet| &sheet.bowlers).filter_map(sample).take(MOST_SAMPLES).collect()
}

fn of_teams(sheets: &[&PrintedSheet], lineup: u8) -> Vec<PrintedHandicap> {
    let teams = sheets.iter().rev().flat_map(|sheet| sheet.teams.iter().map(move |team| (sheet, team)));
    let samples = teams.filter_map(|(sheet, team)| ComingHandicap::of(sheet, team, lineup));
    samples.map(PrintedHandicap::Team).take(MOST_SAMPLES).collect()
}

/// A few of different sizes, but neither 0 nor the largest, which a limit may have cut off.
fn spread(samples: &[PrintedHandicap]) -> Vec<&PrintedHandicap> {
    let mut sorted: Vec<&PrintedHandicap> = samples.iter().filter(|it| it.pins() != 0).collect();
    sorted.sort_by_key(|sample| sample.pins());
    sorted.dedup_by_key(|sample| sample.pins());
    if sorted.len() > 2 {
        sorted.pop();
    }
    let step = sorted.len().div_ceil(FIRST_SAMPLES).max(1);
    sorted.into_iter().step_by(step).collect()
}

fn with_share(rule: &HandicapRule, share: Share) -> HandicapRule {
    let is_percent = share.of == 100;
    HandicapRule { percent: is_percent.then_some(share.parts), share: (!is_percent).then_some(share), ..rule.clone() }
}

fn percent(parts: u16) -> Share {
    Share { parts, of: 100 }
}

/// Those that explain the most printed handicaps, the best first. Of equals, the rounder comes first.
fn shortlist(sheets: &[&PrintedSheet], rules: &Rules) -> Vec<HandicapRule> {
    let (bowlers, teams) = (of_bowlers(sheets), of_teams(sheets, rules.lineup));
    let (few_bowlers, few_teams) = (spread(&bowlers), spread(&teams));
    let fits_most = |rule: &HandicapRule, few: &[&PrintedHandicap]| {
        !few.is_empty() && few.iter().filter(|it| !it.fits(rule)).nth(few.len() / 2).is_none()
    };
    let negative = bowlers.iter().chain(&teams).any(|sample| sample.pins() < 0);
    let usual = [90, 80, 100, 95, 85, 75, 70].map(percent);
    let others = (30..=120).rev().map(percent).filter(|share| !usual.contains(share));

    // Bowlers' own handicaps fit every method alike, and so are no reason to leave the one in use.
    let mut methods = METHODS;
    methods.sort_by_key(|method| *method != rules.handicap.method);

    let mut passed = Vec::new();
    for share in usual.into_iter().chain([Share { parts: 2, of: 3 }]).chain(others) {
        let plain = HandicapRule { negative, max: None, ..with_share(&rules.handicap, share) };
        let by = |method, base| HandicapRule { method, base, ..plain.clone() };
        // Only a league with an unusual share would have a base that is not a multiple of five as well.
        let bases =
            rules.scoring.scores().skip(50).filter(|base| base % 5 == 0 || share.parts % 5 == 0 || share.of != 100);
        for base in bases {
            if fits_most(&by(HandicapMethod::Individual, base), &few_bowlers) {
                passed.extend(methods.map(|method| by(method, base)));
            } else if few_bowlers.is_empty() {
                let with_a_base = [HandicapMethod::Individual, HandicapMethod::Team].map(|method| by(method, base));
                passed.extend(with_a_base.into_iter().filter(|rule| fits_most(rule, &few_teams)));
            }
        }
        passed.extend(Some(by(HandicapMethod::TeamDifference, plain.base)).filter(|rule| fits_most(rule, &few_teams)));
    }

    let explained = |rule: &HandicapRule| bowlers.iter().chain(&teams).filter(|sample| sample.fits(rule)).count();
    let largest = bowlers.iter().map(PrintedHandicap::pins).max().and_then(|pins| pins.try_into().ok());
    for rule in &mut passed {
        let limited = HandicapRule { max: largest, ..rule.clone() };
        if largest.is_some() && explained(&limited) > explained(rule) {
            *rule = limited;
        }
    }
    passed.sort_by_cached_key(|rule| (Reverse(explained(rule)), rule.max.is_some(), rule.base % 5 != 0));
    passed.truncate(SHORTLIST);
    passed
}

/// A season's own stays, for the whole season's figures to judge.
pub fn likeliest(sheets: &[&PrintedSheet], rules: &Rules, is_fresh: bool) -> HandicapRule {
    if !is_fresh {
        return rules.handicap.clone();
    }
    let mut teams = sheets.iter().flat_map(|sheet| &sheet.teams);
    let adds_pins =
        teams.any(|it| it.handicap > Some(0) || it.total_pins.is_some_and(|total| Some(total) != it.scratch_pins));
    let method = if adds_pins || !of_bowlers(sheets).is_empty() { rules.handicap.method } else { HandicapMethod::None };
    shortlist(sheets, rules).into_iter().next().unwrap_or(HandicapRule { method, ..rules.handicap.clone() })
}

pub fn choices(sheets: &[&PrintedSheet], rules: &Rules) -> Vec<Rules> {
    let mut all = shortlist(sheets, rules);
    let best = all.first().unwrap_or(&rules.handicap).clone();
    if all.is_empty() {
        // No handicap is printed, but team games may hold one.
        for rule in [90, 80, 100].map(|parts| with_share(&best, percent(parts))) {
            all.push(HandicapRule { method: HandicapMethod::TeamDifference, ..rule.clone() });
            all.extend([200, 210, 220, 230].map(|base| HandicapRule {
                method: HandicapMethod::Individual,
                base,
                ..rule.clone()
            }));
        }
    }
    all.extend(METHODS.into_iter().chain([HandicapMethod::None]).map(|method| HandicapRule { method, ..best.clone() }));
    // The nearest rivals, so that the evidence counts the figures that bear on each part of the rule.
    all.push(with_share(&best, percent(if best.percent == Some(90) { 80 } else { 90 })));
    all.push(HandicapRule { max: None, negative: false, ..best });
    choices::each(rules, all, |rules, handicap| rules.handicap = handicap)
}

pub fn shows_the_base(sheets: &[&PrintedSheet], rules: &Rules) -> bool {
    rules.handicap.method != HandicapMethod::TeamDifference || !of_bowlers(sheets).is_empty()
}
