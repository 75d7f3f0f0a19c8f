//! The rules of the season: its weeks and parts, tie-breaks, highs and awards.

use super::lines;
use super::sentence::{Page, whole};
use crate::app::widgets::fields;
use crate::league::rules::{Award, Opponents, TieBreak, TitleRule};
use crate::league::{Class, Rules, Week, words};

pub fn season(page: &mut Page<'_>, rules: &mut Rules) {
    page.section("Weeks", |page| {
        lines::weeks(page, rules);
        lines::parts(page, rules);
        let rule = &mut rules.season;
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
        let opponents = [(Opponents::EachNight, "each night"), (Opponents::EachGame, "each game")];
        page.line(|it| it.say("A team has a new opponent").choice("Opponents", &mut rule.opponents, &opponents));
        if rule.opponents == Opponents::EachGame && !rules.points.series.is_zero() {
            page.remark("The series goes against the games that its opponents bowled against it. Under Points it can be worth 0.");
        }
    });
    let rule = &mut rules.season;
    page.section("Ties and the title", |page| {
        let options: Vec<_> = [(None, "nothing more".to_owned())]
            .into_iter()
            .chain(fields::all::<TieBreak>().into_iter().map(|(it, label)| (Some(it), label)))
            .collect();
        let mut chosen: Vec<Option<TieBreak>> =
            rule.tie_breaks.iter().copied().map(Some).chain([None]).take(3).collect();
        for (index, tie_break) in chosen.iter_mut().enumerate() {
            let lead = if index == 0 { "A tie on points is broken by" } else { "and then by" };
            page.line(|it| {
                it.say(lead).choice(&format!("{} tie-break", words::ordinal(index + 1)), tie_break, &options)
            });
        }
        rule.tie_breaks = chosen.into_iter().flatten().collect();
        let titles =
            [(TitleRule::RollOff, "a roll-off of their winners"), (TitleRule::Points, "points over the season")];
        page.line(|it| {
            it.say("With parts or divisions, the title goes by").choice("The title", &mut rule.title, &titles)
        });
        page.remark("A tie for first at the end of a part needs a roll-off.");
    });
}

pub fn highs(page: &mut Page<'_>, rules: &mut Rules) {
    let rule = &mut rules.highs;
    page.section("High scores", |page| {
        let show = |classes: &Vec<Class>| classes.iter().map(Class::as_str).collect::<Vec<_>>().join(", ");
        let read =
            |text: &str| text.split([',', ';']).filter(|class| !class.trim().is_empty()).map(str::parse).collect();
        page.line(|it| {
            it.say("Bowlers' highs are kept for each class:").text(
                "Classes",
                &mut rules.classes,
                "such as men, women",
                230.0,
                show,
                read,
            )
        });
        page.line(|it| {
            it.say("The sheet lists the top").number("Places listed", &mut rule.places, 1..=20);
            it.say("of those with at least").number("Games to qualify", &mut rule.min_games, 0..=999).say("games.")
        });
        page.tick(&mut rule.one_prize_each, "One prize each: series before game, scratch before handicap.");
        page.tick(&mut rule.substitutes, "Substitutes can win them.");
        page.tick(&mut rule.bowled_ahead, "Scores bowled ahead can win them.");
        page.tick(&mut rule.roll_offs, "Roll-off games count toward high average and most improved.");
    });
    page.section("Most improved", |page| {
        page.line(|it| {
            it.say("It takes at least")
                .number("Games for most improved", &mut rule.improved_min_games, 0..=999)
                .say("games.")
        });
        page.optional(
            "Everyone is measured from their first",
            &mut rule.improved_after_games,
            12,
            1..=999,
            "games, not their entering average.",
        );
        page.optional(
            "A bowler with no entering average is measured from their first",
            &mut rule.improved_newcomer_games,
            9,
            1..=999,
            "games.",
        );
        page.tick(&mut rule.improved_by_fraction, "The fraction of a pin splits a tie.");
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
