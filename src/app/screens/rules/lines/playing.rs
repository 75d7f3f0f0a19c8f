//! The sentences about a night: lineups, handicap, averages, absences and points.

use super::super::sentence::{Page, whole};
use crate::app::widgets::fields;
use crate::league::rules::{AverageRule, EmptySpots, HandicapMethod, Share, UnopposedMethod};
use crate::league::{BowlingKind, Class, Refusal, Rules, limits, words};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub fn night(page: &mut Page<'_>, rules: &mut Rules) {
    page.line(|it| {
        it.say("Each team puts up")
            .number("Bowlers in a lineup", &mut rules.lineup, 1..=limits::LINEUP)
            .say("bowlers for");
        it.number("Games a night", &mut rules.games, 1..=limits::GAMES_A_NIGHT).say("games of");
        it.choice("Kind of scoring", &mut rules.scoring, &fields::all::<BowlingKind>())
    });
    let kind = rules.scoring;
    if !kind.is_ten_pin() {
        page.remark(&format!("Games of {kind} are entered as totals, up to {}.", kind.perfect_game()));
    }
}

pub fn handicap(page: &mut Page<'_>, rules: &mut Rules) {
    let (pins, rule) = (rules.scoring.scores(), &mut rules.handicap);
    let methods = [
        (HandicapMethod::Individual, "each bowler's own"),
        (HandicapMethod::Team, "worked out for the team"),
        (HandicapMethod::TeamDifference, "the difference between teams"),
        (HandicapMethod::None, "not used: a scratch league"),
    ];
    page.line(|it| it.say("Handicap is").choice("Handicap method", &mut rule.method, &methods));
    if rule.is_used() {
        let mut share = rule.share();
        let read = |text: &str| {
            if text.contains('/') {
                text.parse()
            } else {
                whole(text.trim().trim_end_matches('%')).map(|parts| Share { parts, of: 100 })
            }
        };
        page.line(|it| {
            it.say("It is").text("Handicap share", &mut share, "90% or 2/3", 70.0, Share::to_string, read);
            it.say("of the difference between the average and").number("Handicap base", &mut rule.base, pins)
        });
        if share != rule.share() {
            (rule.percent, rule.share) = if share.of == 100 { (Some(share.parts), None) } else { (None, Some(share)) };
        }
    }
}

pub fn handicap_limits(page: &mut Page<'_>, rules: &mut Rules) {
    let (pins, rule) = (rules.scoring.scores(), &mut rules.handicap);
    if rule.is_used() {
        page.optional("No bowler gets more than", &mut rule.max, 80, pins, "pins a game.");
        page.tick(&mut rule.negative, "An average above the base costs pins.");
    }
    if let Some(note) = rule.note() {
        page.remark(&note);
    }
}

pub fn entering_average(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.average;
    let mut is_by_weeks = rule.entering_weeks.is_some();
    page.line(|it| {
        it.say("The entering average holds for the first");
        match &mut rule.entering_weeks {
            Some(weeks) => it.number("Entering weeks", weeks, 0..=limits::WEEKS),
            None => it.number("Entering games", &mut rule.entering_games, 0..=999),
        };
        it.choice("Entering average: how long", &mut is_by_weeks, &[(false, "games"), (true, "weeks")])
    });
    if is_by_weeks != rule.entering_weeks.is_some() {
        rule.entering_weeks = is_by_weeks.then_some(3);
        rule.entering_games = AverageRule::default().entering_games;
    }
}

/// Several keys of which only one is set: a choice of which, and its number.
fn one_of(page: &mut Page<'_>, name: &str, range: RangeInclusive<u16>, keys: &mut [(&mut Option<u16>, &str, u16)]) {
    let was = keys.iter().position(|(key, ..)| key.is_some()).unwrap_or(0);
    let (mut chosen, mut number) = (was, keys[was].0.unwrap_or(keys[was].2));
    let options: Vec<(usize, &str)> = keys.iter().map(|(_, label, _)| *label).enumerate().collect();
    page.number(name, &mut number, range).choice(&format!("{name}: how"), &mut chosen, &options);
    for (index, (key, _, usual)) in keys.iter_mut().enumerate() {
        **key = (index == chosen).then_some(if chosen == was { number } else { *usual });
    }
}

pub fn by_class(page: &mut Page<'_>, name: &str, scores: &mut BTreeMap<Class, u16>) {
    let show = |scores: &BTreeMap<Class, u16>| {
        scores.iter().map(|(class, score)| format!("{} {score}", class.as_str())).collect::<Vec<_>>().join(", ")
    };
    let read_one = |item: &str| match item.rsplit_once(' ') {
        Some((class, score)) => Ok((class.parse()?, whole(score)?)),
        None => Err(Refusal::new(format!("{} needs a class and a score, such as men 140.", words::quoted(item)))),
    };
    let read = |text: &str| text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(read_one).collect();
    page.line(|it| it.say("Scores by class:").text(name, scores, "such as men 140, women 120", 260.0, show, read));
}

pub fn absent(page: &mut Page<'_>, rules: &mut Rules) {
    let (kind, absent) = (rules.scoring, &mut rules.absent);
    page.line(|it| {
        let mut keys = [
            (&mut absent.less_pins, "pins below their average", 10),
            (&mut absent.less_percent, "percent below their average", 10),
            (&mut absent.score, "pins, whatever their average", kind.usual_vacancy()),
        ];
        one_of(it.say("An absent bowler scores"), "Absent score", kind.scores(), &mut keys);
        it
    });
}

pub fn vacancy(page: &mut Page<'_>, rules: &mut Rules) {
    let (pins, vacant) = (rules.scoring.scores(), &mut rules.vacant);
    page.line(|it| {
        it.say("A vacancy scores").number("Vacancy score", &mut vacant.score, pins.clone()).say("pins, plus handicap.")
    });
    page.optional(
        "Its handicap is for an average of",
        &mut vacant.average,
        vacant.score,
        pins,
        "and not for its score.",
    );
}

pub fn points(page: &mut Page<'_>, rules: &mut Rules) {
    team_points(page, rules);
    bowler_points(page, rules);
}

pub fn team_points(page: &mut Page<'_>, rules: &mut Rules) {
    let points = &mut rules.points;
    page.line(|it| {
        it.say("A game is worth").value("Points for a game", &mut points.game, 52.0);
        it.say("and the series").value("Points for the series", &mut points.series, 52.0)
    });
}

pub fn bowler_points(page: &mut Page<'_>, rules: &mut Rules) {
    let points = &mut rules.points;
    page.line(|it| {
        it.say("In each lineup spot a game is worth").value("Bowler points for a game", &mut points.bowler_game, 52.0);
        it.say("and the series").value("Bowler points for the series", &mut points.bowler_series, 52.0)
    });
}

pub fn empty_spots(page: &mut Page<'_>, rules: &mut Rules) {
    let ways = [
        (EmptySpots::GameWinner, "win nothing; two together go with the team's game"),
        (EmptySpots::Unearned, "win nothing; two together are unearned"),
        (EmptySpots::Compete, "win and lose like any other"),
    ];
    page.line(|it| it.say("Absent and vacant scores").choice("Empty spots", &mut rules.points.empty_spots, &ways));
}

pub fn unopposed(page: &mut Page<'_>, rules: &mut Rules) {
    let (pins, unopposed) = (rules.scoring.scores(), &mut rules.unopposed);
    let methods = [
        (UnopposedMethod::Earn, "must earn its points"),
        (UnopposedMethod::Award, "takes every point"),
        (UnopposedMethod::None, "wins and loses nothing"),
    ];
    page.line(|it| it.say("A team with a bye").choice("Bye", &mut unopposed.method, &methods));
    let same: Vec<_> =
        [(None, "does the same")].into_iter().chain(methods.map(|(method, label)| (Some(method), label))).collect();
    page.line(|it| {
        it.say("A team whose opponent forfeits").choice("Opponent forfeits", &mut unopposed.forfeit_method, &same)
    });
    page.line(|it| {
        let mut keys = [
            (&mut unopposed.less_pins, "pins a bowler of its average", 10),
            (&mut unopposed.less_percent, "percent of its average", 10),
        ];
        one_of(it.say("To earn a point it must come within"), "Unopposed target", pins.clone(), &mut keys);
        it
    });
    page.optional(
        "The team as a whole must come within",
        &mut unopposed.team_less_pins,
        10,
        pins,
        "pins a game instead.",
    );
    page.tick(&mut rules.points.unearned_as_lost, "Points that are not earned count as lost.");
}
