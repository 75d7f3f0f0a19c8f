//! The sentences about a night: lineups, handicap, averages, absences and points.

use super::sentence::{Sentence, TextBox, named, whole};
use crate::league::rules::{AverageRule, EmptySpots, HandicapMethod, Rules, Share, UnopposedMethod};
use crate::league::{BowlingKind, Class, Refusal, limits, words};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use strum::VariantArray;

const POINTS: u8 = 6;

const UNOPPOSED: [(UnopposedMethod, &str); 3] = [
    (UnopposedMethod::Earn, "must earn its points"),
    (UnopposedMethod::Award, "takes every point"),
    (UnopposedMethod::None, "wins and loses nothing"),
];

pub fn size(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Each team puts up").number("Bowlers in a lineup", &mut rules.lineup, 1..=limits::LINEUP);
    it.say(if rules.lineup == 1 { "bowler for" } else { "bowlers for" });
    it.number("Games a night", &mut rules.games, 1..=limits::GAMES_A_NIGHT);
    it.say(if rules.games == 1 { "game of" } else { "games of" });
    it.choice("Kind of scoring", &mut rules.scoring, &named(BowlingKind::VARIANTS));
    let kind = rules.scoring;
    if !kind.is_ten_pin() {
        it.remark(&format!("Games of {kind} are entered as totals, up to {}.", kind.perfect_game()));
    }
}

pub fn handicap_method(it: &mut impl Sentence, rules: &mut Rules) {
    let methods = [
        (HandicapMethod::Individual, "each bowler's own"),
        (HandicapMethod::Team, "worked out for the team"),
        (HandicapMethod::TeamDifference, "the difference between teams"),
        (HandicapMethod::None, "not used: a scratch league"),
    ];
    it.say("Handicap is").choice("Handicap method", &mut rules.handicap.method, &methods);
    if let Some(note) = rules.handicap.note() {
        it.remark(&note);
    }
}

pub fn handicap(it: &mut impl Sentence, rules: &mut Rules) {
    let rule = &mut rules.handicap;
    let mut share = rule.share();
    let read = |text: &str| {
        if text.contains('/') {
            text.parse()
        } else {
            whole(text.trim().trim_end_matches('%')).map(|parts| Share { parts, of: 100 })
        }
    };
    let text_box = TextBox { name: "Handicap share", hint: "90% or 2/3", letters: 9 };
    it.say("A handicap makes up").text(text_box, &mut share, Share::to_string, read);
    it.say("of the difference between the average and").number("Handicap base", &mut rule.base, rules.scoring.scores());
    if share != rule.share() {
        (rule.percent, rule.share) = if share.of == 100 { (Some(share.parts), None) } else { (None, Some(share)) };
    }
}

pub fn handicap_limit(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["No bowler gets more than", "pins a game."];
    it.optional("Limit on handicap", &mut rules.handicap.max, 80, rules.scoring.scores(), halves);
}

pub fn negative_handicap(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick("Handicap below zero", &mut rules.handicap.negative, "An average above the base costs pins.");
}

pub fn entering_average(it: &mut impl Sentence, rules: &mut Rules) {
    const USUAL_WEEKS: u16 = 3;
    let rule = &mut rules.average;
    let was = usize::from(rule.entering_weeks.is_some());
    let (mut unit, most) = (was, if was == 0 { 999 } else { limits::WEEKS });
    let number = rule.entering_weeks.as_mut().unwrap_or(&mut rule.entering_games);
    it.say("The entering average holds for the first");
    it.measure("Time on the entering average", number, 0..=most, &mut unit, &["games", "weeks"]);
    if unit != was {
        rule.entering_weeks = (was == 0).then_some(USUAL_WEEKS);
        rule.entering_games = AverageRule::default().entering_games;
    }
}

pub fn assigned_average(it: &mut impl Sentence, rules: &mut Rules) {
    let usual = rules.scoring.usual_base() * 2 / 3 / 10 * 10;
    let halves = ["A bowler with no entering average is given", "for that time."];
    it.optional(
        "Average for a bowler who has none",
        &mut rules.average.assigned,
        usual,
        rules.scoring.scores(),
        halves,
    );
}

pub fn assigned_by_class(it: &mut impl Sentence, rules: &mut Rules) {
    by_class(it.say("Averages given by class:"), "Averages given by class", &mut rules.average.assigned_by_class);
}

pub fn substitutes_average(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["A substitute keeps the entering average unless their own is", "or more pins higher."];
    it.optional(
        "Rise before a substitute's own average counts",
        &mut rules.average.substitutes_rise_by,
        10,
        rules.scoring.scores(),
        halves,
    );
}

pub fn rolling_average(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["Only the latest", "games count."];
    it.optional("Limit on the games in an average", &mut rules.average.rolling_games, 21, 1..=999, halves);
}

pub fn average_drop(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["For handicap, an average drops at most", "pins below the entering one."];
    it.optional("Limit on an average's drop", &mut rules.average.max_drop, 10, rules.scoring.scores(), halves);
}

pub fn average_carried(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A final average of at least");
    it.number("Games to carry an average", &mut rules.average.min_games_to_carry, 0..=999);
    it.say("games is next season's entering one.");
}

pub fn absent_score(it: &mut impl Sentence, rules: &mut Rules) {
    let (kind, rule) = (rules.scoring, &mut rules.absent);
    let mut keys = [
        (&mut rule.less_pins, "pins below their average", 10),
        (&mut rule.less_percent, "percent below their average", 10),
        (&mut rule.score, "pins, whatever their average", kind.usual_vacancy()),
    ];
    one_of(it.say("An absent bowler scores"), "Absent score", kind.scores(), &mut keys);
}

pub fn absent_by_class(it: &mut impl Sentence, rules: &mut Rules) {
    by_class(it.say("Absent scores by class:"), "Absent scores by class", &mut rules.absent.by_class);
}

pub fn absent_handicap(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Handicap on an absent score",
        &mut rules.absent.handicap,
        "An absent score carries the bowler's handicap.",
    );
}

pub fn vacancy_score(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A vacancy scores")
        .number("Vacancy score", &mut rules.vacant.score, rules.scoring.scores())
        .say("pins, plus handicap.");
}

pub fn vacancy_average(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["A vacancy's handicap is for an average of", "and not for its score."];
    it.optional(
        "A vacancy's own average",
        &mut rules.vacant.average,
        rules.vacant.score,
        rules.scoring.scores(),
        halves,
    );
}

pub fn vacancy_by_class(it: &mut impl Sentence, rules: &mut Rules) {
    by_class(it.say("Vacancy scores by class:"), "Vacancy scores by class", &mut rules.vacant.by_class);
}

pub fn fewest_present(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["At least", "bowlers must be present."];
    it.optional(
        "Fewest bowlers present",
        &mut rules.legal_lineup.fewest_present,
        (rules.lineup / 2).max(1),
        0..=rules.lineup,
        halves,
    );
}

pub fn most_substitutes(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["At most", "may be substitutes."];
    it.optional(
        "Most substitutes",
        &mut rules.legal_lineup.most_substitutes,
        rules.lineup / 2,
        0..=rules.lineup,
        halves,
    );
}

pub fn substitutes_in_position_rounds(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Substitutes barred from position rounds",
        &mut rules.legal_lineup.no_substitutes_in_position_rounds,
        "No substitutes in position rounds.",
    );
}

pub fn average_cap(it: &mut impl Sentence, rules: &mut Rules) {
    let bowlers = u16::from(rules.lineup);
    let (usual, most) = (rules.scoring.usual_base() * bowlers, rules.scoring.scores().end() * bowlers);
    let halves = ["A lineup's entering averages add up to at most", "pins."];
    it.optional("Cap on a lineup's averages", &mut rules.legal_lineup.average_cap, usual, 0..=most, halves);
}

pub fn team_points(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A game is worth").value("Points for a game", &mut rules.points.game, POINTS);
    it.say("and the series").value("Points for the series", &mut rules.points.series, POINTS);
}

pub fn pin_points(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["A team also earns a point for every", "pins."];
    it.optional("Pins for an extra point", &mut rules.points.per_pins, 50, 1..=10_000, halves);
}

pub fn bowler_points(it: &mut impl Sentence, rules: &mut Rules) {
    let rule = &mut rules.points;
    it.say("In each lineup spot a game is worth").value("Bowler points for a game", &mut rule.bowler_game, POINTS);
    it.say("and the series").value("Bowler points for the series", &mut rule.bowler_series, POINTS);
}

pub fn empty_spots(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [
        (EmptySpots::GameWinner, "win nothing; two together go with the team's game"),
        (EmptySpots::Unearned, "win nothing; two together are unearned"),
        (EmptySpots::Compete, "win and lose like any other"),
    ];
    it.say("Absent and vacant scores").choice("Empty spots", &mut rules.points.empty_spots, &ways);
}

pub fn absent_beats_vacancy(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "An absentee beats a vacancy",
        &mut rules.points.absent_beats_vacancy,
        "When an absentee faces a vacancy, the point goes to the absentee's team.",
    );
}

pub fn bye(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("A team with a bye").choice("A team with a bye", &mut rules.unopposed.method, &UNOPPOSED);
}

pub fn opponent_forfeits(it: &mut impl Sentence, rules: &mut Rules) {
    let mut methods = vec![(None, "does as with a bye")];
    methods.extend(UNOPPOSED.map(|(method, label)| (Some(method), label)));
    let name = "A team whose opponent forfeits";
    it.say(name).choice(name, &mut rules.unopposed.forfeit_method, &methods);
    it.remark("After a forfeit that is declared afterward, it always takes every point.");
}

pub fn unopposed_target(it: &mut impl Sentence, rules: &mut Rules) {
    let rule = &mut rules.unopposed;
    let mut keys = [
        (&mut rule.less_pins, "pins a bowler of its average", 10),
        (&mut rule.less_percent, "percent of its average", 10),
    ];
    it.say("To earn a point with no opponent, a team must come within");
    one_of(it, "Allowance with no opponent", rules.scoring.scores(), &mut keys);
}

pub fn unopposed_team_target(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["The team as a whole must come within", "pins a game instead."];
    it.optional(
        "Allowance for a whole team with no opponent",
        &mut rules.unopposed.team_less_pins,
        10,
        rules.scoring.scores(),
        halves,
    );
}

pub fn unearned_as_lost(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Unearned points count as lost",
        &mut rules.points.unearned_as_lost,
        "Points that are not earned count as lost.",
    );
}

/// Several keys of which only one is set, each with its unit and its usual number.
fn one_of(it: &mut impl Sentence, name: &str, range: RangeInclusive<u16>, keys: &mut [(&mut Option<u16>, &str, u16)]) {
    let was = keys.iter().rposition(|(key, ..)| key.is_some()).unwrap_or(0);
    let (mut chosen, mut number) = (was, keys[was].0.unwrap_or(keys[was].2));
    let units: Vec<&str> = keys.iter().map(|(_, unit, _)| *unit).collect();
    it.measure(name, &mut number, range, &mut chosen, &units);
    for (index, (key, _, usual)) in keys.iter_mut().enumerate() {
        **key = (index == chosen).then_some(if chosen == was { number } else { *usual });
    }
}

fn by_class(it: &mut impl Sentence, name: &str, pins: &mut BTreeMap<Class, u16>) {
    let show = |pins: &BTreeMap<Class, u16>| {
        pins.iter().map(|(class, pins)| format!("{} {pins}", class.as_str())).collect::<Vec<_>>().join(", ")
    };
    let read_one = |item: &str| match item.rsplit_once(' ') {
        Some((class, pins)) => Ok((class.parse()?, whole(pins)?)),
        None => Err(Refusal::new(format!("{} needs a class and a number, such as men 140.", words::quoted(item)))),
    };
    let read = |text: &str| text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(read_one).collect();
    it.text(TextBox { name, hint: "such as men 140, women 120", letters: 32 }, pins, show, read);
}
