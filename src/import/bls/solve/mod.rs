//! The league's rules, solved from its reports. The sheets go into a season of their own, each plausible value of a
//! rule is tried on it, and the one under which `tally` gives the most printed figures is kept.

mod choices;
mod handicap;
mod parts;
mod size;
mod trial;

use super::enter::{self, Matched};
use super::figures::{self, FigureKind, FiguresOf};
use super::report::{self, BlsReport};
use super::{PrintedSheet, proof};
use crate::league::rules::{Rule, TieBreak};
use crate::league::{Name, NextId, Origin, Points, Refusal, Rules, Season, Week, words};
use crate::tally::Tally;
use trial::{Misses, Trial};

/// What the reports show of one rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub rule: Rule,
    pub evidence: String,
    /// The sheets cannot tell, so the rule is only the likeliest until the secretary says.
    pub is_question: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solved {
    pub rules: Rules,
    pub findings: Vec<Finding>,
}

/// Starts from the `known` rules, if there are any, and departs from them only where others explain more figures.
/// `season` is the one that the reports are for, if the book has it.
pub fn solve(reports: &[BlsReport], known: Option<&Rules>, season: Option<&Season>) -> Solved {
    let sheets = enter::sheets_for(season, reports);
    let sheets: Vec<&PrintedSheet> = sheets.iter().map(|sheet| &**sheet).collect();
    let rules = known.cloned().unwrap_or_else(Rules::for_a_new_league);
    let mut solver = Solver { sheets: &sheets, season, is_fresh: known.is_none(), rules, findings: Vec::new() };
    if let Some(latest) = sheets.last() {
        solver.size(latest);
        solver.weeks(latest);
    }
    solver.position_rounds(reports);
    if !sheets.is_empty() {
        let worth = parts::worth_of_a_night(&sheets, &solver.rules);
        solver.parts(worth, report::histories(reports));
        solver.pins();
        solver.start_from_the_likeliest(worth);
        // Sheets that cannot be entered are refused, with the cause, when they are entered for real.
        if let Ok(mut season) = TrialSeason::of(&solver, reports) {
            solver.averages(&mut season);
            solver.handicap(&mut season);
            solver.empty_spots(&mut season);
            season.keep_printed_averages(&solver.rules);
            solver.points(&mut season, worth);
            solver.unopposed(&mut season);
            solver.tie_breaks(&mut season);
        }
    }
    solver.findings.retain(|finding| finding.rule.applies_to(&solver.rules));
    solver.findings.sort_by_key(|finding| finding.rule);
    Solved { rules: solver.rules, findings: solver.findings }
}

/// The sheets as a season, with nothing yet bent to agree with them.
struct TrialSeason<'s> {
    tally: Tally<'static>,
    sheets: Vec<Matched<'s>>,
}

impl<'s> TrialSeason<'s> {
    fn of(solver: &Solver<'s>, reports: &[BlsReport]) -> Result<Self, Refusal> {
        let name: Name = "Trial".parse()?;
        let mut season = match solver.season {
            Some(season) => season.clone(),
            None => Season::begin(None, name.clone(), name, solver.rules.clone(), Default::default(), NextId(1))?.0,
        };
        let mut sheets = Vec::new();
        season.change(|draft| {
            draft.replace_rules(solver.rules.clone())?;
            sheets = enter::as_printed(draft, solver.sheets, reports)?.sheets;
            Ok(String::new())
        })?;
        season.fixed_averages.retain(|_, fixed| fixed.origin == Origin::Secretary);
        Ok(Self { tally: Tally::owning(season), sheets })
    }

    /// With every average as it was printed, an odd one is not held against the rules for points.
    fn keep_printed_averages(&mut self, rules: &Rules) {
        self.tally.try_rules_on_averages(rules.clone());
        let weeks = self.sheets.iter().map(|matched| (matched.sheet.week, &matched.teams));
        let all = weeks.flat_map(|(week, teams)| teams.values().map(move |team| (week, *team))).collect();
        // One that cannot be kept only leaves its match out of the evidence.
        self.tally.change(|draft| proof::keep_averages(draft, &self.sheets, &all).map(|_| String::new())).ok();
    }

    fn misses(&self, sources: &[FiguresOf], is_wanted: fn(FigureKind) -> bool) -> Misses {
        let of_sheet = |matched| sources.iter().flat_map(move |source| source(&self.tally, matched));
        let figures = self.sheets.iter().flat_map(of_sheet);
        figures.filter(|it| is_wanted(it.kind) && !it.lacks_a_book_average).map(|it| it.error()).collect()
    }

    /// For a [`Trial`] of rules that bear on averages alone, which is much quicker.
    fn judge_of_averages(&mut self) -> impl FnMut(&Rules) -> Misses + use<'_, 's> {
        let marks_book_averages = self.sheets.iter().flat_map(Matched::people).any(|(line, _)| line.is_on_book);
        let sources: &[FiguresOf] =
            if marks_book_averages { &[figures::averages, figures::book_marks] } else { &[figures::averages] };
        move |rules| {
            self.tally.try_rules_on_averages(rules.clone());
            self.misses(sources, |_| true)
        }
    }

    fn judge<'a>(
        &'a mut self,
        sources: &'a [FiguresOf],
        is_wanted: fn(FigureKind) -> bool,
    ) -> impl FnMut(&Rules) -> Misses + use<'a, 's> {
        move |rules| {
            self.tally.try_rules(rules.clone());
            self.misses(sources, is_wanted)
        }
    }
}

struct Solver<'s> {
    /// Earliest first.
    sheets: &'s [&'s PrintedSheet],
    season: Option<&'s Season>,
    /// With no rules to start from, weak evidence is better than none.
    is_fresh: bool,
    rules: Rules,
    findings: Vec<Finding>,
}

impl Solver<'_> {
    fn found(&mut self, rule: Rule, evidence: impl Into<String>) {
        self.findings.push(Finding { rule, evidence: evidence.into(), is_question: false });
    }

    fn ask(&mut self, rule: Rule, evidence: impl Into<String>) {
        self.findings.push(Finding { rule, evidence: evidence.into(), is_question: true });
    }

    /// Takes the best of `choices` in place of the rules so far.
    fn choose(&mut self, choices: Vec<Rules>, judge: impl FnMut(&Rules) -> Misses) -> Trial {
        // One odd figure does not overturn a rule that the season has already.
        let trial = Trial::of(&self.rules, choices, if self.is_fresh { 1 } else { 2 }, judge);
        self.rules = trial.winner().clone();
        trial
    }

    /// For a rule that most leagues do without. It is tried only if figures are left unexplained, and shown only if it is on.
    fn consider(&mut self, rule: Rule, choices: Vec<Rules>, mut judge: impl FnMut(&Rules) -> Misses) {
        const LEAST_GAIN: usize = 3;
        let is_on = |rules: &Rules| rule.differs(&Rules::for_a_new_league(), rules);
        let mut unexplained = || judge(&self.rules).iter().filter(|miss| **miss != Some(0)).count();
        if !is_on(&self.rules) && unexplained() < LEAST_GAIN {
            return;
        }
        let trial = Trial::of(&self.rules, choices, LEAST_GAIN, judge);
        self.rules = trial.winner().clone();
        if is_on(&self.rules) {
            self.findings.push(trial.finding(&[rule], "No figure on the sheets bears on it."));
        }
    }

    /// Substitutes are placed by the rules, so the sheets are entered under the likeliest.
    fn start_from_the_likeliest(&mut self, worth: Option<Points>) {
        self.rules.handicap = handicap::likeliest(self.sheets, &self.rules, self.is_fresh);
        choices::start_from_the_likeliest(&mut self.rules, self.sheets, worth, self.is_fresh);
    }

    fn averages(&mut self, season: &mut TrialSeason<'_>) {
        let assigned = choices::AssignedAverages::of(&season.sheets, season.tally.season());
        let mut judge = season.judge_of_averages();
        let trial = self.choose(choices::book_averages(&self.rules), &mut judge);
        self.findings.push(trial.finding(&[Rule::EnteringAverage], "Nobody has an average yet."));
        self.consider(Rule::AssignedAverage, assigned.for_everyone(&self.rules), &mut judge);
        self.consider(Rule::AssignedByClass, assigned.by_class(&self.rules), &mut judge);
        let for_everyone = self.findings.iter_mut().find(|it| it.rule == Rule::AssignedAverage && !it.is_question);
        if let Some((finding, class)) = for_everyone.zip(assigned.unseen_class) {
            finding.evidence +=
                &format!(" No newcomer is known to be among the {}, who may get another.", class.as_str());
            finding.is_question = true;
        }
        self.consider(Rule::SubstitutesAverage, choices::substitutes_rises(&self.rules), &mut judge);
        self.consider(Rule::AverageDrop, choices::drops(&self.rules), &mut judge);
        self.consider(Rule::RollingAverage, choices::rolling_games(&self.rules), &mut judge);
    }

    fn handicap(&mut self, season: &mut TrialSeason<'_>) {
        use FigureKind::{Handicap, NightPins, SeriesWithHandicap, TeamGame, TeamHandicap};
        let bears = |kind| matches!(kind, Handicap | SeriesWithHandicap | TeamHandicap | TeamGame(_) | NightPins);
        let sources: &[FiguresOf] =
            &[figures::averages, figures::team_averages, figures::bowlers_nights, figures::matches];
        let trial = self.choose(handicap::choices(self.sheets, &self.rules), season.judge(sources, bears));
        let unseen = "The sheets print no handicap.";
        self.findings.push(trial.finding(&[Rule::HandicapMethod], unseen));
        let mut share = trial.finding(&[Rule::Handicap], unseen);
        if !handicap::shows_the_base(self.sheets, &self.rules) {
            share.evidence += " The sheets do not show the base, which counts only for bowlers' own prizes.";
        }
        self.findings.push(share);
        for rule in [Rule::HandicapLimit, Rule::NegativeHandicap] {
            if rule.differs(&Rules::default(), &self.rules) {
                self.findings.push(trial.finding(&[rule], unseen));
            }
        }
    }

    fn empty_spots(&mut self, season: &mut TrialSeason<'_>) {
        let sources: &[FiguresOf] = &[figures::bowlers_nights];
        let absent = choices::absent_scores(&self.rules, self.sheets);
        let trial = self.choose(absent, season.judge(sources, |kind| kind == FigureKind::AbsentScore));
        self.findings.push(trial.finding(&[Rule::AbsentScore], "The sheets print no absent score."));
        let vacant = choices::vacancy_scores(&self.rules, self.sheets);
        let trial = self.choose(vacant, season.judge(sources, |kind| kind == FigureKind::VacancyScore));
        self.findings.push(trial.finding(&[Rule::VacancyScore], "The sheets print no vacancy score."));

        let mut judge = season.judge(sources, |kind| kind == FigureKind::SeriesWithHandicap);
        let trial = self.choose(choices::absent_handicaps(&self.rules, self.sheets), &mut judge);
        if !self.rules.absent.handicap {
            self.findings.push(trial.finding(&[Rule::AbsentHandicap], "The sheets print no absentee's handicap."));
        }
        let trial = self.choose(choices::vacancy_averages(&self.rules, self.sheets), &mut judge);
        if self.rules.vacant.average.is_some() {
            self.findings.push(trial.finding(&[Rule::VacancyAverage], "The sheets print no vacancy's handicap."));
        }
    }

    fn points(&mut self, season: &mut TrialSeason<'_>, worth: Option<Points>) {
        let mut judge = season.judge(&[figures::matches], |kind| kind == FigureKind::NightPoints);
        let trial = self.choose(choices::points(&self.rules, self.sheets, worth), &mut judge);
        let a_night =
            words::or_blank(worth.map(|worth| format!("A night is worth {}. ", words::count(worth, "point"))));
        let has_bowler_points = self.rules.points.has_bowler_points();
        let groups: &[&[Rule]] = if has_bowler_points {
            &[&[Rule::TeamPoints, Rule::BowlerPoints], &[Rule::BowlerPoints]]
        } else {
            &[&[Rule::TeamPoints, Rule::BowlerPoints, Rule::PinPoints]]
        };
        for rules in groups {
            let finding = trial.finding(rules, "The sheets show no match to tell how the points are shared out.");
            self.findings.push(Finding { evidence: format!("{a_night}{}", finding.evidence), ..finding });
        }
        if self.rules.points.per_pins.is_some() {
            self.findings.push(trial.finding(&[Rule::PinPoints], "The sheets show no match."));
        }
        if has_bowler_points {
            self.consider(Rule::EmptySpots, choices::empty_spots(&self.rules), &mut judge);
        }
    }

    fn unopposed(&mut self, season: &mut TrialSeason<'_>) {
        let unseen = "The sheets have no bye or forfeit to work it out from.";
        let mut judge = season
            .judge(&[figures::matches], |kind| matches!(kind, FigureKind::WonUnopposed | FigureKind::LostUnopposed));
        let trial = self.choose(choices::unopposed(&self.rules), &mut judge);
        let rule = &self.rules.unopposed;
        let groups: [&[Rule]; 2] = [
            &[Rule::Bye],
            match rule.team_less_pins {
                Some(_) => &[Rule::UnopposedTeamTarget, Rule::UnopposedTarget],
                None => &[Rule::UnopposedTarget, Rule::UnopposedTeamTarget],
            },
        ];
        self.findings.extend(groups.map(|rules| trial.finding(rules, unseen)));
        if rule.forfeit_method.is_some() {
            self.findings.push(trial.finding(&[Rule::OpponentForfeits], unseen));
        }
        let as_lost = choices::each(&self.rules, [true, false], |rules, it| rules.points.unearned_as_lost = it);
        self.choose(as_lost, &mut judge);
    }

    /// The order of teams that are level on points. Standings are slow to work out, so the latest few must do.
    fn tie_breaks(&mut self, season: &mut TrialSeason<'_>) {
        const SHEETS: usize = 4;
        use TieBreak::{HeadToHead, ScratchPins, TotalPins};
        let orders = [vec![TotalPins], vec![ScratchPins], vec![HeadToHead, TotalPins]];
        let choices = choices::each(&self.rules, orders, |rules, order| rules.season.tie_breaks = order);
        self.consider(Rule::TieBreaks, choices, |rules| {
            season.tally.try_rules(rules.clone());
            let mut misses = Misses::new();
            for matched in
                season.sheets.iter().rev().filter(|it| it.sheet.has_standings() && it.sheet.week > Week(0)).take(SHEETS)
            {
                let lines = season.tally.standings(matched.sheet.week).lines;
                let place =
                    |number| lines.iter().find(|line| line.team == matched.teams[number]).map(|line| line.place);
                let level = matched
                    .sheet
                    .teams
                    .windows(2)
                    .filter(|it| (it[0].won, &it[0].division) == (it[1].won, &it[1].division));
                misses.extend(level.map(|pair| Some((place(&pair[0].number) > place(&pair[1].number)).into())));
            }
            misses
        });
    }
}
