//! The plausible values of each rule, the likelier first: those that leagues use, and those that the sheets print.

use crate::import::bls::enter::Matched;
use crate::import::bls::night_average::nearest;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet, ScoreMark, most_common};
use crate::league::rules::{AbsentRule, AverageRule, EmptySpots, PointsRule, UnopposedMethod, UnopposedRule};
use crate::league::{Class, Pins, Points, Rules, Season};
use std::collections::BTreeMap;
use strum::VariantArray;

/// These rules with each of the values in turn.
pub fn each<T>(rules: &Rules, values: impl IntoIterator<Item = T>, set: impl Fn(&mut Rules, T)) -> Vec<Rules> {
    let with = |value: T| {
        let mut rules = rules.clone();
        set(&mut rules, value);
        rules
    };
    values.into_iter().map(with).collect()
}

fn off_or<const N: usize>(values: [u16; N]) -> impl Iterator<Item = Option<u16>> {
    [None].into_iter().chain(values.map(Some))
}

fn as_rule(pins: Option<Pins>) -> Option<u16> {
    pins?.try_into().ok()
}

fn lines<'s>(sheets: &[&'s PrintedSheet]) -> impl Iterator<Item = &'s PrintedBowler> {
    sheets.iter().flat_map(|sheet| &sheet.bowlers)
}

/// These stand where the figures cannot choose.
pub fn start_from_the_likeliest(rules: &mut Rules, sheets: &[&PrintedSheet], worth: Option<Points>, is_fresh: bool) {
    if worth.is_some_and(|worth| is_fresh || (worth != rules.points_a_match() && rules.points.per_pins.is_none())) {
        *rules = points(rules, sheets, worth).into_iter().next().unwrap_or(rules.clone());
    }
    let as_lost = sheets.iter().rev().find_map(|sheet| sheet.counts_unearned_as_lost());
    rules.points.unearned_as_lost = as_lost.unwrap_or(is_fresh || rules.points.unearned_as_lost);
    if !is_fresh {
        return;
    }
    let of_vacancies = || most_common(lines(sheets).filter(|line| line.name.is_none()).filter_map(|line| line.average));
    let vacancy = printed_vacancy(sheets).or_else(of_vacancies).or_else(|| sheets.last()?.stand_in_average());
    rules.vacant.score =
        as_rule(vacancy).filter(|it| rules.scoring.scores().contains(it)).unwrap_or(rules.vacant.score);

    // With `bk` after 3 games and on nobody with 6, it probably holds for 6, though those may never have had one.
    let longest = lines(sheets).filter(|line| line.is_on_book && line.games > 0).map(|line| line.games).max();
    let next = longest.and_then(|longest| lines(sheets).map(|line| line.games).filter(|games| *games > longest).min());
    if let Some(games) = as_rule(next).filter(|games| *games < rules.average.entering_games) {
        rules.average.entering_games = games.next_multiple_of(rules.games.into());
    }
}

pub fn book_averages(rules: &Rules) -> Vec<Rules> {
    let by_games = [3, 4, 2, 1, 5, 6, 7, 8, 9, 10, 12].map(|nights| (nights * u16::from(rules.games), None));
    let by_weeks = (1..=8).map(|weeks| (AverageRule::default().entering_games, Some(weeks)));
    each(rules, by_games.into_iter().chain(by_weeks), |rules, (games, weeks)| {
        (rules.average.entering_games, rules.average.entering_weeks) = (games, weeks);
    })
}

/// The averages printed for bowlers with no book average that are not their own either, as in `190  513 pins  3 games`.
pub struct AssignedAverages {
    usual: Option<u16>,
    by_class: BTreeMap<Class, u16>,
    /// A class of the league in which nobody is seen with one.
    pub unseen_class: Option<Class>,
}

impl AssignedAverages {
    pub fn of(sheets: &[Matched<'_>], season: &Season) -> Self {
        let mut printed: BTreeMap<Option<&Class>, Vec<Pins>> = BTreeMap::new();
        for (line, bowler) in sheets.iter().flat_map(Matched::people) {
            let has_a_book = season.members.get(&bowler).is_some_and(|member| member.entering_average.is_some());
            if !has_a_book && line.games > 0 && line.average != line.pins.checked_div(line.games) {
                printed.entry(season.class_of(bowler)).or_default().extend(line.average);
            }
        }
        let of_class =
            |(class, all): (&Option<&Class>, &Vec<Pins>)| Some(((*class)?.clone(), as_rule(most_common(all.clone()))?));
        Self {
            usual: as_rule(most_common(printed.values().flatten().copied())),
            by_class: printed.iter().filter_map(of_class).collect(),
            unseen_class: season
                .members
                .values()
                .filter_map(|it| it.class.clone())
                .find(|it| !printed.contains_key(&Some(it))),
        }
    }

    pub fn for_everyone(&self, rules: &Rules) -> Vec<Rules> {
        each(rules, [None, self.usual], |rules, average| rules.average.assigned = average)
    }

    pub fn by_class(&self, rules: &Rules) -> Vec<Rules> {
        each(rules, [self.by_class.clone()], |rules, averages| rules.average.assigned_by_class.extend(averages))
    }
}

pub fn substitutes_rises(rules: &Rules) -> Vec<Rules> {
    each(rules, off_or([10, 1, 5, 15]), |rules, pins| rules.average.substitutes_rise_by = pins)
}

pub fn drops(rules: &Rules) -> Vec<Rules> {
    each(rules, off_or([10, 5, 15, 20, 0]), |rules, pins| rules.average.max_drop = pins)
}

pub fn rolling_games(rules: &Rules) -> Vec<Rules> {
    let games = [7, 3, 4, 5, 6, 8, 9, 10, 12].map(|nights| nights * u16::from(rules.games));
    each(rules, off_or(games), |rules, games| rules.average.rolling_games = games)
}

pub fn absent_scores(rules: &Rules, sheets: &[&PrintedSheet]) -> Vec<Rules> {
    let absences = || lines(sheets).filter_map(|line| Some((line.average?, line.scores_of(ScoreMark::Absent).next()?)));
    let printed = as_rule(most_common(absences().map(|(average, score)| average - score)));
    let less_pins = [10, 0].into_iter().chain(printed).map(|pins| (Some(pins), None, None));
    let less_percent = [10, 5].map(|percent| (None, Some(percent), None));
    let fixed = as_rule(most_common(absences().map(|(_, score)| score))).map(|score| (None, None, Some(score)));
    each(rules, less_pins.chain(less_percent).chain(fixed), |rules, (less_pins, less_percent, score)| {
        rules.absent = AbsentRule { less_pins, less_percent, score, ..rules.absent.clone() };
    })
}

/// Of those who had that mark all night, the usual handicap in a game.
fn handicap_with(mark: ScoreMark, sheets: &[&PrintedSheet]) -> Option<Pins> {
    let all_night = lines(sheets).filter(|line| line.scores_of(mark).count() == line.scores.len());
    most_common(all_night.filter_map(|line| line.night_handicap()?.checked_div(line.scores.len() as Pins)))
}

pub fn absent_handicaps(rules: &Rules, sheets: &[&PrintedSheet]) -> Vec<Rules> {
    let printed = handicap_with(ScoreMark::Absent, sheets).map(|pins| pins != 0);
    each(rules, printed, |rules, has_handicap| rules.absent.handicap = has_handicap)
}

fn printed_vacancy(sheets: &[&PrintedSheet]) -> Option<Pins> {
    most_common(lines(sheets).flat_map(|line| line.scores_of(ScoreMark::Vacant)))
}

pub fn vacancy_scores(rules: &Rules, sheets: &[&PrintedSheet]) -> Vec<Rules> {
    each(rules, as_rule(printed_vacancy(sheets)), |rules, score| rules.vacant.score = score)
}

/// Neighboring averages can have one handicap, and then a league would have chosen the round one.
pub fn vacancy_averages(rules: &Rules, sheets: &[&PrintedSheet]) -> Vec<Rules> {
    let printed = handicap_with(ScoreMark::Vacant, sheets);
    let gives_it = |average: Pins| Some(rules.handicap.pins_for(average)) == printed;
    let score = rules.vacant.score.into();
    let average = nearest(score, rules, |it| it % 5 == 0 && gives_it(it)).or_else(|| nearest(score, rules, gives_it));
    let average = average.map(|average| if gives_it(score) { None } else { as_rule(Some(average)) });
    each(rules, average, |rules, average| rules.vacant.average = average)
}

/// The ways to share out a night's `worth`. Where nights have no one worth, there may be Petersen points.
pub fn points(rules: &Rules, sheets: &[&PrintedSheet], worth: Option<Points>) -> Vec<Rules> {
    const MOST_SPLITS: usize = 5;
    let (games, lineup) = (i32::from(rules.games), i32::from(rules.lineup));
    let rule = |(game, series), (bowler_game, bowler_series), per_pins| PointsRule {
        game,
        series,
        bowler_game,
        bowler_series,
        per_pins,
        ..rules.points.clone()
    };
    let whole = |(game, series)| (Points::whole(game), Points::whole(series));
    let mut all = Vec::new();
    match worth {
        Some(worth) => {
            let printed = sheets.last().and_then(|sheet| a_night_for_a_bowler(sheet, rules));
            let for_a_bowler = match printed.filter(|points| *points * lineup <= worth) {
                Some(points) => splits(points, games).into_iter().take(2).collect(),
                None => [(0, 0), (1, 1), (1, 0)].map(whole).to_vec(),
            };
            for own in for_a_bowler {
                let team = splits(worth - (own.0 * games + own.1) * lineup, games);
                all.extend(team.into_iter().take(MOST_SPLITS).map(|team| rule(team, own, None)));
            }
        }
        None => {
            for per_pins in [None, Some(50), Some(100)] {
                all.extend([(1, 1), (1, 0), (2, 1), (2, 2)].map(|team| rule(whole(team), whole((0, 0)), per_pins)));
            }
        }
    }
    each(rules, all, |rules, points| rules.points = points)
}

/// Each way to make `total` of so many games and a series, those with the two most alike first.
fn splits(total: Points, games: i32) -> Vec<(Points, Points)> {
    let halves = (0..=400).map(|halves| Points::from_thousandths(500 * halves));
    let splits = halves.map(|game| (game, total - game * games)).take_while(|(_, series)| *series >= Points::ZERO);
    let mut splits: Vec<(Points, Points)> = splits.collect();
    splits.sort_by_key(|(game, series)| {
        let is_odd = game.thousandths() % 1000 != 0 || game.is_zero() || (games == 1 && !series.is_zero());
        (is_odd, (*game - *series).thousandths().abs())
    });
    splits
}

/// From bowlers' own points won and lost.
fn a_night_for_a_bowler(sheet: &PrintedSheet, rules: &Rules) -> Option<Points> {
    let played = |line: &PrintedBowler| Some(line.won? + line.lost?);
    // Points may be for this part alone, so those who never missed are the surest guide.
    let regulars = sheet.bowlers.iter().filter(|line| line.games == i32::from(sheet.week.0) * i32::from(rules.games));
    let in_part = rules.season.part_of(sheet.week).weeks.start().through(sheet.week).count() as i32;
    let of_regulars = most_common(regulars.filter_map(played))
        .and_then(|usual| [in_part, sheet.week.0.into()].into_iter().find_map(|weeks| shared(usual, weeks)));
    let each_night = |line: &PrintedBowler| shared(played(line)?, line.games / i32::from(rules.games));
    of_regulars.or(most_common(sheet.bowlers.iter().filter_map(each_night))).filter(|points| !points.is_zero())
}

/// `points` in equal shares, if each is whole or a half.
pub fn shared(points: Points, ways: i32) -> Option<Points> {
    let each = points.thousandths().checked_div(ways.into()).filter(|each| each % 500 == 0)?;
    Some(Points::from_thousandths(each)).filter(|each| *each * ways == points)
}

pub fn empty_spots(rules: &Rules) -> Vec<Rules> {
    each(rules, EmptySpots::VARIANTS, |rules, choice| rules.points.empty_spots = *choice)
}

pub fn unopposed(rules: &Rules) -> Vec<Rules> {
    const EACH: [u16; 5] = [10, 0, 5, 15, 20];
    let usual = UnopposedRule::default;
    let by_bowler = EACH.map(|pins| UnopposedRule { less_pins: Some(pins), ..usual() });
    // 20 pins for a team of two is 10 a bowler over again.
    let is_new = |pins: &u16| EACH.iter().all(|each| each * u16::from(rules.lineup) != *pins);
    let by_team =
        [10, 20, 25, 30].into_iter().filter(is_new).map(|pins| UnopposedRule { team_less_pins: Some(pins), ..usual() });
    let others = [
        UnopposedRule { less_pins: None, less_percent: Some(10), ..usual() },
        UnopposedRule { method: UnopposedMethod::Award, ..usual() },
        UnopposedRule { method: UnopposedMethod::None, ..usual() },
        UnopposedRule { forfeit_method: Some(UnopposedMethod::Award), ..usual() },
        UnopposedRule { method: UnopposedMethod::None, forfeit_method: Some(UnopposedMethod::Earn), ..usual() },
    ];
    each(rules, by_bowler.into_iter().chain(by_team).chain(others), |rules, rule| rules.unopposed = rule)
}
