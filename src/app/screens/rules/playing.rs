//! The tabs about the night: handicap and averages, absences, and points.

use super::lines;
use super::sentence::Page;
use crate::league::Rules;

pub fn handicap(page: &mut Page<'_>, rules: &mut Rules) {
    page.section("The night", |page| lines::night(page, rules));
    page.section("Handicap", |page| {
        lines::handicap(page, rules);
        lines::handicap_limits(page, rules);
    });
    page.section("Averages", |page| {
        lines::entering_average(page, rules);
        let (kind, rule) = (rules.scoring, &mut rules.average);
        let usual = kind.usual_base() * 2 / 3 / 10 * 10;
        page.optional(
            "A bowler with no entering average is given",
            &mut rule.assigned,
            usual,
            kind.scores(),
            "for that time.",
        );
        page.optional("Only the latest", &mut rule.rolling_games, 21, 1..=999, "games count.");
        page.optional(
            "For handicap, an average drops at most",
            &mut rule.max_drop,
            10,
            kind.scores(),
            "pins below the entering one.",
        );
        page.line(|it| {
            it.say("A final average of at least").number(
                "Games to carry an average",
                &mut rule.min_games_to_carry,
                0..=999,
            );
            it.say("games is next season's entering one.")
        });
    });
}

pub fn absences(page: &mut Page<'_>, rules: &mut Rules) {
    page.section("Absent", |page| {
        lines::absent(page, rules);
        lines::by_class(page, "Absent scores by class", &mut rules.absent.by_class);
        page.tick(&mut rules.absent.handicap, "An absent score carries the bowler's handicap.");
        page.remark("An excused absence (E on Enter scores) counts at the full average. Part of a game gets a tenth of the absent score for each frame missed.");
    });
    page.section("Vacant", |page| {
        lines::vacancy(page, rules);
        lines::by_class(page, "Vacancy scores by class", &mut rules.vacant.by_class);
    });
    let Rules { legal_lineup, lineup, .. } = rules;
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
        page.remark("A breach is flagged on Enter scores, never blocked.");
    });
}

pub fn points(page: &mut Page<'_>, rules: &mut Rules) {
    page.section("Team against team", |page| {
        lines::team_points(page, rules);
        page.optional("A team also earns a point for every", &mut rules.points.per_pins, 50, 1..=10_000, "pins.");
    });
    page.section("Bowler against bowler", |page| {
        lines::bowler_points(page, rules);
        lines::empty_spots(page, rules);
    });
    page.section("With no opponent", |page| lines::unopposed(page, rules));
}
