//! Who bowled for each team last week. The sheet lists a substitute's games but not their team, which is
//! the one whose totals they complete.

use super::Rise;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet, ScoreMark};
use crate::league::rules::HandicapMethod;
use crate::league::{Pins, Rules, TeamNumber};
use std::collections::BTreeMap;

/// Enough for any real night, and few enough to try every way.
const MOST_SUBSTITUTES: usize = 40;
const MOST_FOR_ONE_TEAM: usize = 4;

#[derive(Default)]
pub(super) struct SheetLineup {
    /// Indexes into the sheet's bowlers, in the order they bowl.
    pub lines: Vec<usize>,
    /// The team's totals show that any spot still open was a vacancy.
    pub is_whole: bool,
}

pub(super) struct LineupSearch<'a> {
    pub sheet: &'a PrintedSheet,
    pub rules: &'a Rules,
    pub nights: &'a BTreeMap<TeamNumber, TeamNight>,
    /// What each of the sheet's bowlers probably bowled on.
    pub averages: Vec<Option<Pins>>,
}

/// What is known of a team's night before its lineup is.
pub(super) struct TeamNight {
    /// With handicap.
    pub total_pins: Option<Pins>,
    pub opponent: Option<TeamNumber>,
    pub rise: Rise,
}

#[derive(Clone, Copy)]
enum LineupTest {
    Both,
    /// Pins and handicaps add up to the team's total.
    AddsUp,
    /// The team's games are all the same number of pins above the lineup's, which must be its handicap.
    SteadyHandicap,
}

/// The surest first, since either test alone is now and then passed by chance.
/// A handicap that depends on the opponent can be added up only once their lineup is known, hence the second try.
const TESTS: [LineupTest; 4] = [LineupTest::Both, LineupTest::AddsUp, LineupTest::SteadyHandicap, LineupTest::AddsUp];

impl LineupSearch<'_> {
    /// Each team's lineup, and the lines with scores that fit none.
    pub fn work_out(&self) -> (BTreeMap<TeamNumber, SheetLineup>, Vec<usize>) {
        let bowled_for = |team: Option<TeamNumber>| -> Vec<usize> {
            let lines = self.sheet.bowlers.iter().enumerate();
            lines
                .filter(|(_, line)| line.team == team && line.team_scores().next().is_some())
                .map(|(at, _)| at)
                .collect()
        };
        let own = |team: TeamNumber| (team, SheetLineup { lines: bowled_for(Some(team)), is_whole: false });
        let mut lineups: BTreeMap<TeamNumber, SheetLineup> =
            self.sheet.teams.iter().map(|team| own(team.number)).collect();
        let mut spare = bowled_for(None);

        // A regular who filled in for another team is still listed with their own.
        for (team, lineup) in lineups.iter_mut().filter(|(_, lineup)| !self.has_room(&lineup.lines)) {
            let kept = TESTS.into_iter().find_map(|test| {
                let without =
                    |out: &[usize]| lineup.lines.iter().copied().filter(|at| !out.contains(at)).collect::<Vec<_>>();
                Some(without(&some_of(&lineup.lines, &|out| self.passes(test, *team, &without(out), None))?))
            });
            let kept = kept.unwrap_or_else(|| self.first_that_fit(&lineup.lines));
            spare.extend(lineup.lines.iter().filter(|at| !kept.contains(at)));
            lineup.lines = kept;
        }
        for test in TESTS {
            for (team, night) in self.nights {
                let Some(lineup) = lineups.get(team).filter(|lineup| !lineup.is_whole) else { continue };
                let opposing = night.opponent.and_then(|opponent| lineups.get(&opponent));
                let opposing = opposing.filter(|it| it.is_whole || self.open_spots(&it.lines).all(|open| open == 0));
                let with = |added: &[usize]| [&lineup.lines, added].concat();
                let fitting = spare.iter().copied().filter(|at| self.has_room(&with(&[*at])));
                let fitting: Vec<usize> = fitting.take(MOST_SUBSTITUTES).collect();
                if let Some(added) = some_of(&fitting, &|added| self.passes(test, *team, &with(added), opposing)) {
                    spare.retain(|at| !added.contains(at));
                    let lines = self.in_order(*team, &lineup.lines, &added);
                    lineups.insert(*team, SheetLineup { lines, is_whole: true });
                }
            }
        }
        self.fill_the_only_gap(&mut lineups, &mut spare);
        (lineups, spare)
    }

    fn fill_the_only_gap(&self, lineups: &mut BTreeMap<TeamNumber, SheetLineup>, spare: &mut Vec<usize>) {
        let is_short =
            |lineup: &SheetLineup| !lineup.lines.is_empty() && self.open_spots(&lineup.lines).any(|open| open > 0);
        let mut short = lineups.iter_mut().filter(|(_, lineup)| !lineup.is_whole && is_short(lineup));
        if let (Some((team, lineup)), None) = (short.next(), short.next()) {
            let all = self.in_order(*team, &lineup.lines, spare);
            if self.open_spots(&all).all(|open| open == 0) {
                lineup.lines = all;
                spare.clear();
            }
        }
    }

    fn lines<'a>(&'a self, indexes: &'a [usize]) -> impl Iterator<Item = &'a PrintedBowler> {
        indexes.iter().map(|at| &self.sheet.bowlers[*at])
    }

    fn scores_in<'a>(&'a self, indexes: &'a [usize], game: u8) -> impl Iterator<Item = Pins> {
        let scores = self.lines(indexes).flat_map(PrintedBowler::team_scores);
        scores.filter(move |(own, _)| *own == game).map(|(_, score)| score.pins)
    }

    /// For each game. Below zero where there are too many scores.
    fn open_spots<'a>(&'a self, indexes: &'a [usize]) -> impl Iterator<Item = Pins> {
        (1..=self.rules.games).map(|game| Pins::from(self.rules.lineup) - self.scores_in(indexes, game).count() as Pins)
    }

    fn has_room(&self, indexes: &[usize]) -> bool {
        self.open_spots(indexes).all(|open| open >= 0)
    }

    fn first_that_fit(&self, indexes: &[usize]) -> Vec<usize> {
        let count = (0..=indexes.len()).rfind(|count| self.has_room(&indexes[..*count])).unwrap_or(0);
        indexes[..count].to_vec()
    }

    fn passes(&self, test: LineupTest, team: TeamNumber, indexes: &[usize], opposing: Option<&SheetLineup>) -> bool {
        if indexes.is_empty() || !self.has_room(indexes) {
            return false;
        }
        let vacant = &self.rules.vacant;
        let with_vacancies =
            |(game, open): (u8, Pins)| self.scores_in(indexes, game).sum::<Pins>() + open * Pins::from(vacant.score);
        let games: Vec<Pins> = (1..).zip(self.open_spots(indexes)).map(with_vacancies).collect();
        let scratch: Pins = games.iter().sum();
        let result = self.sheet.result_of(team).filter(|result| result.total() > 0);
        match test {
            LineupTest::Both => [LineupTest::SteadyHandicap, LineupTest::AddsUp]
                .into_iter()
                .all(|test| self.passes(test, team, indexes, opposing)),
            LineupTest::AddsUp => self.nights.get(&team).is_some_and(|night| {
                night.rise.scratch_pins == Some(scratch)
                    || night.total_pins == Some(scratch + self.handicap(indexes, opposing))
            }),
            LineupTest::SteadyHandicap => result.is_some_and(|result| {
                let handicaps: Vec<Pins> =
                    result.games.iter().zip(games).map(|(total, scratch)| total - scratch).collect();
                handicaps.len() > 2 && handicaps.iter().all(|handicap| *handicap == handicaps[0])
            }),
        }
    }

    /// Over all the games. Against an unknown lineup, the stronger team's is none.
    fn handicap(&self, indexes: &[usize], opposing: Option<&SheetLineup>) -> Pins {
        let (rule, vacant) = (&self.rules.handicap, &self.rules.vacant);
        let vacancy = vacant.average_for(vacant.score.into());
        if matches!(rule.method, HandicapMethod::None | HandicapMethod::Individual) {
            let of_line = |at: &usize| {
                let line = &self.sheet.bowlers[*at];
                line.night_handicap()
                    .unwrap_or_else(|| line.night_handicap_on(self.averages[*at].unwrap_or(vacancy), self.rules))
            };
            return indexes.iter().map(of_line).sum::<Pins>()
                + rule.pins_for(vacancy) * self.open_spots(indexes).sum::<Pins>();
        }
        let spots = usize::from(self.rules.lineup);
        let averages_in = |game: u8, indexes: &[usize]| {
            let is_in = |at: &&usize| {
                self.sheet.bowlers[**at].team_scores().any(|(own, it)| own == game && it.kind != ScoreMark::Vacant)
            };
            let averages = indexes.iter().filter(is_in).map(|at| self.averages[*at].unwrap_or(vacancy));
            averages.chain(std::iter::repeat(vacancy)).take(spots).sum()
        };
        let in_game = |game| {
            rule.for_team(spots as i32, averages_in(game, indexes), opposing.map(|it| averages_in(game, &it.lines)))
        };
        (1..=self.rules.games).filter_map(in_game).map(|handicap| handicap.pins).sum()
    }

    /// Each substitute stands where a regular with no scores is listed, or else at the end.
    fn in_order(&self, team: TeamNumber, own: &[usize], substitutes: &[usize]) -> Vec<usize> {
        let mut substitutes = substitutes.iter().copied();
        let roster = (0..self.sheet.bowlers.len()).filter(|at| self.sheet.bowlers[*at].team == Some(team));
        let mut order: Vec<usize> =
            roster.filter_map(|at| if own.contains(&at) { Some(at) } else { substitutes.next() }).collect();
        order.extend(substitutes);
        order
    }
}

/// The smallest choice from `all` that `is_right`.
fn some_of(all: &[usize], is_right: &dyn Fn(&[usize]) -> bool) -> Option<Vec<usize>> {
    fn extend(chosen: &mut Vec<usize>, rest: &[usize], more: usize, is_right: &dyn Fn(&[usize]) -> bool) -> bool {
        if more == 0 {
            return is_right(chosen);
        }
        (0..rest.len()).any(|at| {
            chosen.push(rest[at]);
            let is_found = extend(chosen, &rest[at + 1..], more - 1, is_right);
            if !is_found {
                chosen.pop();
            }
            is_found
        })
    }
    let most = if all.len() > MOST_SUBSTITUTES / 2 { MOST_FOR_ONE_TEAM - 1 } else { MOST_FOR_ONE_TEAM };
    let mut chosen = Vec::new();
    (0..=most)
        .any(|count| extend(&mut chosen, &all[..all.len().min(MOST_SUBSTITUTES)], count, is_right))
        .then_some(chosen)
}
