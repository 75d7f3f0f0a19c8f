//! The sentences about a season: its weeks and parts, the standings, playoffs, highs and awards.

use super::sentence::{Listed, Sentence, TextBox, named, whole};
use crate::league::rules::{
    Award, Cadence, NightScoring, Opponents, OtherPlaces, PinsKept, PlayoffFormat, PlayoffRule, RankBy, Rules,
    SpecialNight, TieBreak, TitleRule,
};
use crate::league::{Class, Week, limits, words};
use strum::VariantArray;

pub fn weeks(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("The season has").number("Weeks", &mut rules.season.weeks, 1..=limits::WEEKS).say("nights.");
}

pub fn calendar(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("The league bowls every").choice("How often", &mut rules.season.every, &named(Cadence::VARIANTS));
    it.say("from lane").number("First lane", &mut rules.season.first_lane, 1..=limits::FIRST_LANE);
}

pub fn parts(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("The weeks in each part, where standings start afresh:").list(
        "Parts",
        &mut rules.season.parts,
        "such as 16, 16",
        whole,
    );
}

pub fn pins_run_on(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [(PinsKept::Part, "start again with each part"), (PinsKept::Season, "run on all season")];
    it.say("A team's total pins").choice("Total pins", &mut rules.season.pins, &ways);
}

pub fn position_rounds(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Position rounds are in weeks").list(
        "Position rounds",
        &mut rules.season.position_rounds,
        "such as 16, 32",
        |week| whole(week).map(Week),
    );
}

pub fn fun_weeks(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Fun weeks, with no points, are")
        .list("Fun weeks", &mut rules.season.fun_weeks, "none", |week| whole(week).map(Week));
    if !rules.season.fun_weeks.is_empty() {
        it.remark("Their games count in averages and honors. To keep them out, make the week a special night.");
    }
}

pub fn special_nights(it: &mut impl Sentence, rules: &mut Rules) {
    let mut nights = rules.special_nights.clone();
    it.each(&mut nights, rules);
    rules.special_nights = nights;
}

impl Listed for SpecialNight {
    const NAME: &str = "Special nights";
    const ADD: &str = "Add a special night";

    fn fresh(rules: &Rules) -> Option<Self> {
        let mut weeks = Week::FIRST.through(Week(rules.season.weeks));
        weeks.rfind(|week| rules.special_night(*week).is_none()).map(Self::in_week)
    }

    fn write(&mut self, it: &mut impl Sentence, rules: &Rules) {
        // A rules file may name the league's own kind for a sweeper.
        let mut scoring = if self.scoring == Some(NightScoring::Kind(rules.scoring)) { None } else { self.scoring };
        let was = scoring;
        it.say("Week").number("Special week", &mut self.week.0, 1..=rules.season.weeks);
        it.say("is bowled").choice("Special scoring", &mut scoring, &NightScoring::offered(rules.scoring));
        if scoring != was {
            self.scoring = scoring;
        }
        it.choice("Special night's points", &mut self.points, &[(true, "for points"), (false, "for no points")]);
        let counts = [(false, "outside averages and highs"), (true, "counting in averages and highs")];
        it.choice("Special night's games", &mut self.averages, &counts);
    }
}

pub fn opponents(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [(Opponents::EachNight, "each night"), (Opponents::EachGame, "each game")];
    it.say("A team has a new opponent").choice("Opponents", &mut rules.season.opponents, &ways);
    if rules.season.opponents == Opponents::EachGame && !rules.points.series.is_zero() {
        it.remark(
            "The series goes against the games that its opponents bowled against it. Under Points it can be worth 0.",
        );
    }
}

pub fn rank_by(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [(RankBy::Points, "points won"), (RankBy::ShareWon, "the share of their points won")];
    it.say("Teams stand in order of").choice("Order of the standings", &mut rules.season.rank_by, &ways);
}

pub fn tie_breaks(it: &mut impl Sentence, rules: &mut Rules) {
    let mut options = vec![(None, "nothing".to_owned())];
    options.extend(TieBreak::VARIANTS.iter().map(|tie_break| (Some(*tie_break), tie_break.to_string())));
    let mut chosen = Vec::new();
    for index in 0..TieBreak::VARIANTS.len() {
        let mut tie_break = rules.season.tie_breaks.get(index).copied();
        it.say(if index == 0 { "A tie is broken by" } else { "then" });
        it.choice(&format!("{} tie-break", words::ordinal(index + 1)), &mut tie_break, &options);
        let Some(tie_break) = tie_break else { break };
        chosen.push(tie_break);
    }
    rules.season.tie_breaks = chosen;
}

pub fn title(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [(TitleRule::RollOff, "a roll-off of their winners"), (TitleRule::Points, "points over the season")];
    it.say("With parts or divisions, the title goes by").choice("The title", &mut rules.season.title, &ways);
    it.remark("A tie for first at the end of a part needs a roll-off.");
}

pub fn playoffs(it: &mut impl Sentence, rules: &mut Rules) {
    let mut teams = rules.playoffs.as_ref().map(|rule| rule.teams);
    let halves = ["The season ends in playoffs of", "teams."];
    it.optional("Teams in the playoffs", &mut teams, PlayoffRule::default().teams, 2..=PlayoffRule::MOST_TEAMS, halves);
    rules.playoffs = teams.map(|teams| PlayoffRule { teams, ..rules.playoffs.clone().unwrap_or_default() });
    if teams.is_some() {
        it.remark("The winners of parts and divisions qualify first, then the best of the rest. All are seeded by season points.");
    }
}

pub fn playoff_format(it: &mut impl Sentence, rules: &mut Rules) {
    let formats = [
        (PlayoffFormat::Together, "all together"),
        (PlayoffFormat::Stepladder, "up a stepladder, from the lowest seeds"),
        (PlayoffFormat::Bracket, "in a bracket, first against last"),
    ];
    it.say("The playoff teams bowl").choice(
        "Playoff format",
        &mut rules.playoffs.get_or_insert_default().format,
        &formats,
    );
}

pub fn playoff_games(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["The games in a playoff round are cut to", "unless changed when it is paired."];
    it.optional(
        "Games in a short playoff round",
        &mut rules.playoffs.get_or_insert_default().games,
        1,
        1..=rules.games,
        halves,
    );
}

pub fn other_places(it: &mut impl Sentence, rules: &mut Rules) {
    let ways = [(OtherPlaces::Playoff, "how far they went, then seed"), (OtherPlaces::Points, "season points")];
    it.say("After the champion, teams are placed by");
    it.choice("Places after the champion", &mut rules.playoffs.get_or_insert_default().others, &ways);
}

pub fn classes(it: &mut impl Sentence, rules: &mut Rules) {
    let show = |classes: &Vec<Class>| classes.iter().map(Class::as_str).collect::<Vec<_>>().join(", ");
    let read = |text: &str| text.split([',', ';']).filter(|class| !class.trim().is_empty()).map(str::parse).collect();
    let text_box = TextBox { name: "Classes", hint: "such as men, women", letters: 29 };
    it.say("Bowlers' highs are kept for each class:").text(text_box, &mut rules.classes, show, read);
}

pub fn highs_listed(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("The sheet lists the top").number("Places listed", &mut rules.highs.places, 1..=20);
    it.say("of those with at least").number("Games to qualify", &mut rules.highs.min_games, 0..=999).say("games.");
}

pub fn one_prize_each(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "One high prize each",
        &mut rules.highs.one_prize_each,
        "One prize each: series before game, scratch before handicap.",
    );
}

pub fn highs_for_substitutes(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick("Highs for substitutes", &mut rules.highs.substitutes, "Substitutes can win highs.");
}

pub fn highs_bowled_ahead(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick("Highs for scores bowled ahead", &mut rules.highs.bowled_ahead, "Scores bowled ahead can win highs.");
}

pub fn highs_in_roll_offs(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Roll-offs in prizes for averages",
        &mut rules.highs.roll_offs,
        "Roll-off games count toward high average and most improved.",
    );
}

pub fn average_by_fraction(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "High average by the fraction",
        &mut rules.highs.average_by_fraction,
        "The fraction of a pin splits a tie for high average.",
    );
}

pub fn improved_games(it: &mut impl Sentence, rules: &mut Rules) {
    it.say("Most improved takes at least")
        .number("Games for most improved", &mut rules.highs.improved_min_games, 0..=999)
        .say("games.");
}

pub fn improved_from(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["Everyone is measured from their first", "games, not their entering average."];
    it.optional("Games that improvement is measured from", &mut rules.highs.improved_after_games, 12, 1..=999, halves);
}

pub fn newcomer_improved_from(it: &mut impl Sentence, rules: &mut Rules) {
    let halves = ["A bowler with no entering average is measured from their first", "games."];
    it.optional(
        "Games that a newcomer's improvement is measured from",
        &mut rules.highs.improved_newcomer_games,
        9,
        1..=999,
        halves,
    );
}

pub fn improved_by_fraction(it: &mut impl Sentence, rules: &mut Rules) {
    it.tick(
        "Most improved by the fraction",
        &mut rules.highs.improved_by_fraction,
        "The fraction of a pin splits a tie for most improved.",
    );
}

pub fn awards(it: &mut impl Sentence, rules: &mut Rules) {
    let mut awards = rules.awards.clone();
    it.each(&mut awards, rules);
    rules.awards = awards;
}

impl Listed for Award {
    const NAME: &str = "Awards";
    const ADD: &str = "Add an award";

    fn fresh(_: &Rules) -> Option<Self> {
        let name = "200 Club".parse().ok()?;
        Some(Self { name, game: Some(200), series: None, pins_over_average: None, max_average: Some(160) })
    }

    fn write(&mut self, it: &mut impl Sentence, _: &Rules) {
        it.value("Award name", &mut self.name, 19);
        let scores = [
            ("for a game of", &mut self.game),
            ("a series of", &mut self.series),
            ("pins over average", &mut self.pins_over_average),
            ("with an average up to", &mut self.max_average),
        ];
        for (name, score) in scores {
            it.say(name).maybe(TextBox { name, hint: "any", letters: 6 }, score, whole);
        }
    }
}
