//! What an absentee and a vacancy score, and what a team with no opponent must bowl.

use super::{Guesser, Subject, best, explains};
use crate::import::bls::night_average::nearest;
use crate::import::bls::printed::{BowlerLine, PrintedSheet, ScoreKind, TeamResult, most_common};
use crate::league::rules::{AbsentRule, UnopposedMethod, UnopposedRule};
use crate::league::{Pins, Points, Rules};

/// A team that bowled alone: its scratch games, the sum of its averages, and what it won.
struct Alone {
    games: Vec<Pins>,
    averages: Pins,
    won: Points,
}

impl<'a> Guesser<'a> {
    fn lines_with(&self, kind: ScoreKind) -> Vec<&'a BowlerLine> {
        let lines = self.sheets.iter().flat_map(|sheet| &sheet.bowlers);
        lines.filter(|line| line.scores_of(kind).next().is_some()).collect()
    }

    pub(super) fn vacancy(&mut self) {
        let lines = self.lines_with(ScoreKind::Vacant);
        let scores: Vec<Pins> = lines.iter().flat_map(|line| line.scores_of(ScoreKind::Vacant)).collect();
        let as_rule = |pins: Option<Pins>| pins.and_then(|pins| u16::try_from(pins).ok());
        let Some(score) = most_common(scores.iter().copied()) else {
            let of_vacancies = self.latest.bowlers.iter().filter(|line| line.name.is_none());
            let likely = most_common(of_vacancies.filter_map(|line| line.average)).or(self.latest.stand_in_average());
            let Some(likely) = as_rule(likely).filter(|_| self.is_fresh) else {
                return self.ask(Subject::Vacancy, "The sheet prints no vacancy score.");
            };
            self.rules.vacant.score = likely;
            let evidence = format!("The sheet prints no vacancy score, but shows {likely} for anyone with no average.");
            return self.ask(Subject::Vacancy, evidence);
        };
        if self.rules.vacant.by_class.is_empty() {
            self.rules.vacant.score = as_rule(Some(score)).unwrap_or(self.rules.vacant.score);
        }

        let vacant_all_night = lines.iter().filter(|it| it.scores_of(ScoreKind::Vacant).count() == it.scores.len());
        let handicap =
            most_common(vacant_all_night.filter_map(|it| Some(it.night_handicap()? / it.scores.len() as Pins)));
        let usual = self.rules.vacant.average_for(score);
        let gives = |average: Pins| Some(self.rules.handicap.pins_for(average)) == handicap;
        if let Some(average) = nearest(usual, &self.rules, gives).filter(|average| *average != usual) {
            let round = [average + 1, average - 1].into_iter().find(|near| near % 5 == 0 && gives(*near));
            self.rules.vacant.average = as_rule(round.or(Some(average)));
        }
        let misfits = scores.iter().filter(|pins| **pins != score).count();
        self.found(Subject::Vacancy, explains(scores.len(), misfits, "vacancy score"));
    }

    pub(super) fn absent(&mut self) {
        let lines = self.lines_with(ScoreKind::Absent);
        let sample =
            |line: &&BowlerLine| Some((line.likely_night_average()?, line.scores_of(ScoreKind::Absent).next()?));
        let samples: Vec<(Pins, Pins)> = lines.iter().filter_map(sample).collect();
        let Some(commonest) = most_common(samples.iter().map(|(_, score)| *score)) else {
            return self.ask(Subject::Absent, "The sheet prints no absent score.");
        };
        let current = self.rules.absent.clone();
        let rule = |less_pins, less_percent, score| AbsentRule { less_pins, less_percent, score, ..current.clone() };
        let less_pins = [10, 0, 5, 15, 20].into_iter().chain(1..=50).map(|pins| rule(Some(pins), None, None));
        let less_percent = [10, 5, 15, 20].map(|percent| rule(None, Some(percent), None));
        let fixed = rule(None, None, commonest.try_into().ok());
        let misfits = |rule: &AbsentRule| {
            let score = |average: Pins| rule.score.map_or(rule.less().taken_from(average, 1), Pins::from);
            samples.iter().filter(|(average, printed)| score(*average) != *printed).count()
        };
        let round_first = less_pins.clone().take(5).chain(less_percent).chain([fixed]).chain(less_pins);
        let (mut rule, misfits) = best(current.clone(), round_first.filter(|_| current.by_class.is_empty()), misfits);

        let absent_all_night = lines.iter().filter(|it| it.scores_of(ScoreKind::Absent).count() == it.scores.len());
        let with_a_handicap = absent_all_night.filter(|line| line.handicap > Some(0));
        rule.handicap =
            most_common(with_a_handicap.filter_map(|it| Some(it.night_handicap()? != 0))).unwrap_or(rule.handicap);
        self.rules.absent = rule;
        self.found(Subject::Absent, explains(samples.len(), misfits, "absent score"));
    }

    pub(super) fn unopposed(&mut self) {
        let rules = &self.rules;
        let of_sheet = |sheet: &'a PrintedSheet| sheet.results.iter().filter_map(move |it| alone(sheet, it, rules));
        let nights: Vec<Alone> = self.sheets.iter().flat_map(of_sheet).collect();
        if nights.is_empty() || rules.points.has_bowler_points() {
            return self.ask(Subject::Unopposed, "The sheet has no bye or forfeit to work it out from.");
        }
        let usual = UnopposedRule::default();
        let for_the_team = |pins| UnopposedRule { team_less_pins: Some(pins), ..usual.clone() };
        let others =
            [usual.clone(), for_the_team(10), UnopposedRule { method: UnopposedMethod::Award, ..usual.clone() }];
        let others = others.into_iter().chain([0, 20, 25, 30, 50].map(for_the_team));
        let misfits = |rule: &UnopposedRule| nights.iter().filter(|night| night.wins(rule, rules) != night.won).count();
        let (rule, misfits) = best(rules.unopposed.clone(), others, misfits);
        self.rules.unopposed = rule;
        // A few nights fit many allowances, so this stays a question.
        self.ask(Subject::Unopposed, explains(nights.len(), misfits, "unopposed night") + " Other allowances may too.");
    }
}

fn alone(sheet: &PrintedSheet, result: &TeamResult, rules: &Rules) -> Option<Alone> {
    if !result.has_bowled() || sheet.opponent_of(result).is_some_and(TeamResult::has_bowled) {
        return None;
    }
    let is_whole = |line: &&BowlerLine| line.team_scores().count() == usize::from(rules.games);
    let lineup: Vec<&BowlerLine> = sheet.roster(result.team).filter(is_whole).collect();
    let average = |line: &&BowlerLine| match line.scores_of(ScoreKind::Vacant).next() {
        Some(vacancy) => Some(vacancy),
        None => line.night_average_near(line.likely_night_average()?, rules),
    };
    let game = |number: u8| lineup.iter().filter_map(|line| line.scores.get(&number)).map(|score| score.pins).sum();
    let alone = Alone {
        games: (1..=rules.games).map(game).collect(),
        averages: lineup.iter().map(average).sum::<Option<Pins>>()?,
        won: result.won?,
    };
    (lineup.len() == usize::from(rules.lineup)).then_some(alone)
}

impl Alone {
    fn wins(&self, rule: &UnopposedRule, rules: &Rules) -> Points {
        let target = match (rule.method, rule.team_less_pins) {
            (UnopposedMethod::None, _) => return Points::ZERO,
            (UnopposedMethod::Award, _) => 0,
            (UnopposedMethod::Earn, Some(pins)) => self.averages - Pins::from(pins),
            (UnopposedMethod::Earn, None) => rule.less().taken_from(self.averages, rules.lineup.into()),
        };
        let games_won = self.games.iter().filter(|pins| **pins >= target).count() as i32;
        let wins_series = self.games.iter().sum::<Pins>() >= target * Pins::from(rules.games);
        rules.points.game * games_won + rules.points.series * wins_series.into()
    }
}
