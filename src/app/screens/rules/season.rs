//! The rules of the season: its weeks and parts, tie-breaks, highs and awards.

use super::sentence::{Page, whole};
use crate::app::widgets::fields;
use crate::league::rules::{Award, Cadence, TieBreak};
use crate::league::{Rules, Week, limits, words};

pub fn season(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.season;
    page.section("Weeks", |page| {
        page.line(|it| {
            it.say("The season has")
                .number("Weeks", &mut rule.weeks, 1..=limits::WEEKS)
                .say("nights, one every")
                .choice("How often", &mut rule.every, &fields::all::<Cadence>());
            it.say("from lane").number("First lane", &mut rule.first_lane, 1..=limits::FIRST_LANE)
        });
        page.line(|it| {
            it.say("Standings start afresh in parts of")
                .list("Parts", &mut rule.parts, "such as 16, 16", whole)
                .say("weeks.")
        });
        page.line(|it| {
            it.say("Position rounds are in weeks").list(
                "Position rounds",
                &mut rule.position_rounds,
                "such as 16, 32",
                |week| whole(week).map(Week),
            )
        });
        page.line(|it| {
            it.say("Fun weeks, with no points, are")
                .list("Fun weeks", &mut rule.fun_weeks, "none", |week| whole(week).map(Week))
        });
    });
    page.section("Ties", |page| {
        let options: Vec<_> = [(None, "nothing more".to_owned())]
            .into_iter()
            .chain(fields::all::<TieBreak>().into_iter().map(|(it, label)| (Some(it), label)))
            .collect();
        let mut chosen: Vec<Option<TieBreak>> =
            rule.tie_breaks.iter().copied().map(Some).chain([None]).take(3).collect();
        for (index, tie_break) in chosen.iter_mut().enumerate() {
            let lead = if index == 0 { "Teams level on points are parted by" } else { "and then by" };
            page.line(|it| {
                it.say(lead).choice(&format!("{} tie-break", words::ordinal(index + 1)), tie_break, &options)
            });
        }
        rule.tie_breaks = chosen.into_iter().flatten().collect();
        page.say("A tie for first at the end of a part needs a roll-off.");
    });
}

pub fn highs(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.highs;
    page.section("High scores", |page| {
        page.line(|it| {
            it.say("The sheet lists the top").number("Places listed", &mut rule.places, 1..=20);
            it.say("of those with at least").number("Games to qualify", &mut rule.min_games, 0..=999).say("games.")
        });
        page.tick(&mut rule.one_prize_each, "One prize each: series before game, scratch before handicap.");
        page.tick(&mut rule.substitutes, "Substitutes can win them.");
        page.tick(&mut rule.bowled_ahead, "Scores bowled ahead can win them.");
        page.optional(
            "Improvement is from the average after",
            &mut rule.improved_after_games,
            12,
            1..=999,
            "games, not the entering one.",
        );
    });
    page.section("The league's own awards", |page| {
        let new = || {
            Some(Award {
                name: "200 Club".parse().ok()?,
                game: Some(200),
                series: None,
                pins_over_average: None,
                max_average: Some(160),
            })
        };
        page.each("Add an award", &mut rules.awards, new, |it, award| {
            it.value("Award name", &mut award.name, 150.0);
            let scores = [
                ("for a game of", &mut award.game),
                ("a series of", &mut award.series),
                ("pins over average", &mut award.pins_over_average),
                ("with an average up to", &mut award.max_average),
            ];
            for (label, score) in scores {
                it.say(label).text(
                    label,
                    score,
                    "any",
                    52.0,
                    |score| words::or_blank(*score),
                    |text| (!text.trim().is_empty()).then(|| whole(text)).transpose(),
                );
            }
        });
    });
}
