//! The rules of the night: handicap and averages, absences, and points.

use super::sentence::{Page, whole};
use crate::league::BowlingKind;
use crate::league::rules::{EmptySpots, HandicapMethod, Share, UnopposedMethod};
use crate::league::{Class, Refusal, Rules, limits, words};
use std::collections::BTreeMap;

pub fn handicap(page: &mut Page<'_>, rules: &mut Rules) {
    page.section("The night", |page| {
        page.line(|it| {
            it.say("Each team puts up")
                .number("Bowlers in a lineup", &mut rules.lineup, 1..=limits::LINEUP)
                .say("bowlers for");
            it.number("Games a night", &mut rules.games, 1..=limits::GAMES_A_NIGHT).say("games of");
            it.choice("Kind of scoring", &mut rules.scoring, &crate::app::widgets::fields::all::<BowlingKind>())
        });
    });
    let rule = &mut rules.handicap;
    page.section("Handicap", |page| {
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
                it.say("of the difference between the average and").number("Handicap base", &mut rule.base, 0..=300)
            });
            if share != rule.share() {
                (rule.percent, rule.share) =
                    if share.of == 100 { (Some(share.parts), None) } else { (None, Some(share)) };
            }
            page.optional("No bowler gets more than", &mut rule.max, 80, 0..=300, "pins a game.");
            page.tick(&mut rule.negative, "An average above the base costs pins.");
        }
    });
    let rule = &mut rules.average;
    page.section("Averages", |page| {
        page.line(|it| {
            it.say("The entering average holds until")
                .number("Entering games", &mut rule.entering_games, 0..=999)
                .say("games have been bowled.")
        });
        page.optional("Only the latest", &mut rule.rolling_games, 21, 1..=999, "games count.");
        page.optional(
            "For handicap, an average drops at most",
            &mut rule.max_drop,
            10,
            0..=300,
            "pins below the entering one.",
        );
    });
}

/// Several keys of which only one is set: a choice of which, and its number.
fn one_of(page: &mut Page<'_>, name: &str, keys: &mut [(&mut Option<u16>, &str, u16)]) {
    let was = keys.iter().position(|(key, ..)| key.is_some()).unwrap_or(0);
    let (mut chosen, mut number) = (was, keys[was].0.unwrap_or(keys[was].2));
    let options: Vec<(usize, &str)> = keys.iter().map(|(_, label, _)| *label).enumerate().collect();
    page.number(name, &mut number, 0..=300).choice(&format!("{name}: how"), &mut chosen, &options);
    for (index, (key, _, usual)) in keys.iter_mut().enumerate() {
        **key = (index == chosen).then_some(if chosen == was { number } else { *usual });
    }
}

fn by_class(page: &mut Page<'_>, name: &str, scores: &mut BTreeMap<Class, u16>) {
    let show = |scores: &BTreeMap<Class, u16>| {
        scores.iter().map(|(class, score)| format!("{} {score}", class.as_str())).collect::<Vec<_>>().join(", ")
    };
    let read_one = |item: &str| match item.rsplit_once(' ') {
        Some((class, score)) => Ok((class.parse()?, whole(score)?)),
        None => Err(Refusal::new(format!("{} needs a class and a score, such as men 140.", words::quoted(item)))),
    };
    let read = |text: &str| text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(read_one).collect();
    page.line(|it| it.say("Or, by class,").text(name, scores, "such as men 140, women 120", 260.0, show, read));
}

pub fn absences(page: &mut Page<'_>, rules: &mut Rules) {
    let Rules { absent, vacant, legal_lineup, lineup, .. } = rules;
    page.section("Absent", |page| {
        page.line(|it| {
            let mut keys = [
                (&mut absent.less_pins, "pins below their average", 10),
                (&mut absent.less_percent, "percent below their average", 10),
                (&mut absent.score, "pins, whatever their average", 140),
            ];
            one_of(it.say("An absent bowler scores"), "Absent score", &mut keys);
            it
        });
        by_class(page, "Absent scores by class", &mut absent.by_class);
        page.tick(&mut absent.handicap, "An absent score carries the bowler's handicap.");
        page.say("An excused absence (E on Enter scores) counts at the full average.");
    });
    page.section("Vacant", |page| {
        page.line(|it| {
            it.say("A vacancy scores")
                .number("Vacancy score", &mut vacant.score, 0..=300)
                .say("with the handicap for that average.")
        });
        by_class(page, "Vacancy scores by class", &mut vacant.by_class);
    });
    page.section("A legal lineup", |page| {
        page.optional(
            "At least",
            &mut legal_lineup.fewest_present,
            (*lineup / 2).max(1),
            0..=*lineup,
            "bowlers must be present.",
        );
        page.optional("At most", &mut legal_lineup.most_substitutes, *lineup / 2, 0..=*lineup, "may be substitutes.");
        page.tick(&mut legal_lineup.no_substitutes_in_position_rounds, "No substitutes in position rounds.");
        page.say("A breach is flagged on Enter scores, never blocked.");
    });
}

pub fn points(page: &mut Page<'_>, rules: &mut Rules) {
    let Rules { points, unopposed, .. } = rules;
    page.section("Team against team", |page| {
        page.line(|it| {
            it.say("A game is worth").value("Points for a game", &mut points.game, 52.0).say("and the series").value(
                "Points for the series",
                &mut points.series,
                52.0,
            )
        });
        page.optional("A team also earns a point for every", &mut points.per_pins, 50, 1..=10_000, "pins.");
    });
    page.section("Bowler against bowler", |page| {
        page.line(|it| {
            it.say("In each lineup spot a game is worth").value(
                "Bowler points for a game",
                &mut points.bowler_game,
                52.0,
            );
            it.say("and the series").value("Bowler points for the series", &mut points.bowler_series, 52.0)
        });
        let ways = [
            (EmptySpots::GameWinner, "win nothing; two together go with the team's game"),
            (EmptySpots::Unearned, "win nothing; two together are unearned"),
            (EmptySpots::Compete, "win and lose like any other"),
        ];
        page.line(|it| it.say("Absent and vacant scores").choice("Empty spots", &mut points.empty_spots, &ways));
    });
    page.section("With no opponent", |page| {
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
            one_of(it.say("To earn a point it must come within"), "Unopposed target", &mut keys);
            it
        });
    });
}
