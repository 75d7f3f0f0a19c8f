//! Sorting reports into seasons, whatever order they came in.

use super::ReportFile;
use crate::import::bls::BlsReport;
use crate::import::bls::PrintedSheet;
use crate::import::source::FoundFile;
use crate::league::{Name, Refusal, Season, Week, refuse, words};
use chrono::{Datelike, NaiveDate, TimeDelta};
use std::cmp::Ordering;
use std::collections::{BTreeMap, HashSet};

pub(super) struct SortedReports {
    /// Earliest first.
    pub seasons: Vec<SeasonReports>,
    /// The different names on the reports, earliest first, if they could be of one league.
    pub league_names: Vec<Name>,
    /// Each sheet that gave way to another of its week, with the reason.
    pub passed_over: Vec<String>,
}

pub(super) struct SeasonReports {
    /// From its latest sheet.
    pub clues: SeasonClues,
    /// Its standings sheets, one a week and earliest first, then any other reports.
    pub all: Vec<BlsReport>,
    pub files: Vec<FoundFile>,
}

/// What tells which league and season a report is of.
#[derive(Clone)]
pub(super) struct SeasonClues {
    pub league: Name,
    dates: BTreeMap<Week, NaiveDate>,
    bowlers: HashSet<String>,
}

impl SeasonClues {
    fn of(report: &mut BlsReport) -> Self {
        Self {
            league: report.league().cloned().unwrap_or_else(unnamed_league),
            dates: report.dates().clone(),
            bowlers: report.bowler_names_mut().map(|name| name.key()).collect(),
        }
    }

    /// Its date is that of its night nearest to the one in `report`.
    pub fn of_season(season: &Season, report: &Self) -> Self {
        let week = report.dated_night().map_or(Week::FIRST, |(week, _)| week);
        let dated = season.sessions.values().filter_map(|night| Some((night.week, night.date?)));
        Self {
            league: season.league.name.clone(),
            dates: dated.min_by_key(|(own, _)| own.0.abs_diff(week.0)).into_iter().collect(),
            bowlers: season.members.keys().filter_map(|it| season.bowlers.get(it)).map(|it| it.name.key()).collect(),
        }
    }

    fn dated_night(&self) -> Option<(Week, NaiveDate)> {
        self.dates.first_key_value().map(|(week, date)| (*week, *date))
    }

    /// As if it bowled every week with no holidays.
    pub fn first_night(&self) -> Option<NaiveDate> {
        self.first_night_at(TimeDelta::weeks(1))
    }

    fn first_night_at(&self, between_nights: TimeDelta) -> Option<NaiveDate> {
        let (week, date) = self.dated_night()?;
        date.checked_sub_signed(between_nights.checked_mul(week.previous().0.into())?)
    }

    /// Whether the two seasons started together, give or take their holidays.
    pub fn began_with(&self, other: &Self) -> bool {
        let fits = |gap: TimeDelta| {
            let first_nights = self.first_night_at(gap).zip(other.first_night_at(gap));
            first_nights.is_none_or(|(one, other)| (one - other).num_weeks().abs() < 9)
        };
        // Dec 1 and Dec 15 for weeks 5 and 6 may be a league that bowls every other week, or just a holiday.
        let shortest_gap = |dates: &BTreeMap<Week, NaiveDate>| {
            dates.iter().filter_map(|(week, date)| Some(*dates.get(&week.next())? - *date)).min()
        };
        fits(TimeDelta::weeks(1)) || [self, other].iter().filter_map(|it| shortest_gap(&it.dates)).any(fits)
    }

    /// In hundredths of the shorter list, if both have enough names to tell.
    fn bowlers_in_common(&self, other: &Self) -> Option<usize> {
        let fewest = self.bowlers.len().min(other.bowlers.len());
        (fewest >= 4).then(|| 100 * self.bowlers.intersection(&other.bowlers).count() / fewest)
    }

    pub fn has_other_bowlers_than(&self, other: &Self) -> bool {
        self.bowlers_in_common(other).is_some_and(|share| share < 25)
    }

    fn bowls_on_the_night_of(&self, other: &Self) -> bool {
        self.dated_night()
            .zip(other.dated_night())
            .is_none_or(|((_, one), (_, other))| one.weekday() == other.weekday())
    }

    /// Mostly the same people on the same night of the week, whatever the league is called.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.bowls_on_the_night_of(other) && self.bowlers_in_common(other) >= Some(70)
    }
}

/// For reports on which the league's name is only a picture.
pub(super) fn unnamed_league() -> Name {
    "Unnamed league".parse().expect("it is short, and not empty")
}

fn sheet_of(report: &BlsReport) -> Option<&PrintedSheet> {
    if let BlsReport::Standings(sheet) = report { Some(sheet) } else { None }
}

/// Leagues put the year in their names, so words such as `2026-27` do not count. A time such as `6:30` does.
pub(super) fn is_same_league(one: &Name, other: &Name) -> bool {
    let lasting = |name: &Name| {
        let is_year = |word: &&str| word.len() >= 4 && !word.contains(|c: char| c.is_alphabetic() || c == ':');
        let kept: String = name.key().split(' ').filter(|word| !is_year(word)).collect();
        kept.replace(|c: char| !c.is_alphanumeric(), "")
    };
    lasting(one) == lasting(other)
}

/// A season while its reports are being gathered.
struct GatheredSeason {
    clues: SeasonClues,
    sheets: BTreeMap<Week, ReportFile>,
    /// Weeks with two sheets of which neither is the later, and the note that says so.
    disputed: BTreeMap<Week, String>,
    others: Vec<BlsReport>,
    files: Vec<FoundFile>,
}

pub(super) fn sort(mut reports: Vec<ReportFile>, is_one_league: Option<bool>) -> Result<SortedReports, Refusal> {
    reports.sort_by_key(|it| (sheet_of(&it.report).is_none(), it.report.dates().values().next().copied()));
    let (mut seasons, mut passed_over) = (Vec::<GatheredSeason>::new(), Vec::new());
    let mut names: Vec<Name> = Vec::new();
    for mut file in reports {
        let clues = SeasonClues::of(&mut file.report);
        let sheet = sheet_of(&file.report);
        if sheet.is_some() {
            names.retain(|name| !is_same_league(name, &clues.league));
            names.push(clues.league.clone());
        }
        let by_name = seasons.iter().rposition(|season| {
            is_same_league(&season.clues.league, &clues.league) && season.goes_on_with(sheet, &clues)
        });
        let renamed =
            || seasons.iter().rposition(|season| season.has_another_name(&file.report, &clues, is_one_league));
        let index = by_name.or_else(renamed).unwrap_or(seasons.len());
        if index == seasons.len() {
            seasons.push(GatheredSeason {
                clues: clues.clone(),
                sheets: BTreeMap::new(),
                disputed: BTreeMap::new(),
                others: vec![],
                files: vec![],
            });
        }
        passed_over.extend(seasons[index].add(file, clues));
    }
    seasons.sort_by_key(|season| season.clues.first_night());

    if let Some([one, other]) = side_by_side(&seasons) {
        match is_one_league {
            Some(true) => refuse!("{one} and {other} bowled at the same time, so they cannot be one league."),
            Some(false) => {}
            None => names.clear(),
        }
    }
    let league_names = if names.len() > 1 { names } else { Vec::new() };
    let seasons = seasons.into_iter().filter_map(|season| season.finish(&mut passed_over)).collect();
    Ok(SortedReports { seasons, league_names, passed_over })
}

/// Two leagues that were running at once.
fn side_by_side(seasons: &[GatheredSeason]) -> Option<[&Name; 2]> {
    let clues: Vec<&SeasonClues> = seasons.iter().filter(|it| !it.sheets.is_empty()).map(|it| &it.clues).collect();
    clues.iter().enumerate().find_map(|(index, one)| {
        let is_beside = |other: &&&SeasonClues| !is_same_league(&one.league, &other.league) && one.began_with(other);
        clues[index + 1..].iter().find(is_beside).map(|other| [&one.league, &other.league])
    })
}

impl GatheredSeason {
    /// Sheets arrive in order of date.
    fn goes_on_with(&self, sheet: Option<&PrintedSheet>, clues: &SeasonClues) -> bool {
        let latest = self.sheets.values().next_back().and_then(|latest| sheet_of(&latest.report));
        let (Some(sheet), Some(latest)) = (sheet, latest) else { return self.clues.began_with(clues) };
        // Week 1 on Jul 7, after week 8 on Jun 30, starts another short season.
        let starts_again = sheet.week.next() < latest.week && !clues.dates.is_empty();
        // Two leagues may both be called `Mixed`. Before the season, a roster may still be anyone's.
        let is_another_league = latest.week > Week(0) && self.clues.has_other_bowlers_than(clues);
        (self.clues.began_with(clues) && !starts_again && !is_another_league) || carries_on(latest, sheet)
    }

    /// Whether the report is of this season under another name, as when a sponsor comes in mid-season, or under none.
    fn has_another_name(&self, report: &BlsReport, clues: &SeasonClues, is_one_league: Option<bool>) -> bool {
        let sheet = sheet_of(report);
        let could_be_it = !self.clues.has_other_bowlers_than(clues) && self.clues.bowls_on_the_night_of(clues);
        let is_the_league = match is_one_league {
            _ if sheet.is_none() && report.league().is_none() => could_be_it,
            Some(true) => could_be_it,
            Some(false) => false,
            None => self.clues.looks_like(clues) && sheet.is_none_or(|sheet| !self.sheets.contains_key(&sheet.week)),
        };
        is_the_league && self.goes_on_with(sheet, clues)
    }

    /// Returns the note for a sheet that gives way to another of its week.
    fn add(&mut self, new: ReportFile, clues: SeasonClues) -> Option<String> {
        self.files.push(new.file.clone());
        let Some(week) = sheet_of(&new.report).map(|sheet| sheet.week) else {
            if !self.others.contains(&new.report) {
                self.others.push(new.report);
            }
            return None;
        };
        let gives_way = |early: &ReportFile, late: &ReportFile| {
            Some(format!("{}: Week {week} was printed again later, as {}.", early.file.name, late.file.name))
        };
        let mut note = None;
        if let Some(old) = self.sheets.get(&week) {
            match order_of_printing(sheet_of(&new.report)?, sheet_of(&old.report)?) {
                Some(Ordering::Less) => return gives_way(&new, old),
                Some(Ordering::Greater) => note = gives_way(old, &new),
                Some(Ordering::Equal) => return None,
                None => {
                    let names = format!("{} and {}", old.file.name, new.file.name);
                    let why = "and nothing shows which was printed later. Import the right one by itself.";
                    self.disputed.insert(week, format!("{names}: Two different sheets run through week {week}, {why}"));
                    return None;
                }
            }
        }
        if self.sheets.keys().next_back() <= Some(&week) {
            self.clues = clues;
        }
        self.disputed.remove(&week);
        self.sheets.insert(week, new);
        note
    }

    /// Of other reports too, the later printing has the last word. Nothing, if every file is in dispute.
    fn finish(mut self, passed_over: &mut Vec<String>) -> Option<SeasonReports> {
        self.sheets.retain(|week, _| !self.disputed.contains_key(week));
        passed_over.extend(self.disputed.into_values());
        self.others.sort_by_key(BlsReport::printed_at);
        let all: Vec<BlsReport> = self.sheets.into_values().map(|sheet| sheet.report).chain(self.others).collect();
        (!all.is_empty()).then_some(SeasonReports { clues: self.clues, all, files: self.files })
    }
}

/// Of two sheets for one week: by the time in their footers, or else by their games, since a make-up only adds some.
/// Two with the same figures are equal.
fn order_of_printing(one: &PrintedSheet, other: &PrintedSheet) -> Option<Ordering> {
    let games = |sheet: &PrintedSheet| sheet.bowlers.iter().map(|line| i64::from(line.games)).sum::<i64>();
    let by_time = one.printed_at.zip(other.printed_at).map_or(Ordering::Equal, |(one, other)| one.cmp(&other));
    let are_alike = one.teams == other.teams && one.bowlers == other.bowlers;
    Some(by_time.then(games(one).cmp(&games(other)))).filter(|order| order.is_ne() || are_alike)
}

/// Whether most bowlers' pins and games lead from one sheet into the next, as they do though the lanes were
/// closed from November to February.
fn carries_on(earlier: &PrintedSheet, sheet: &PrintedSheet) -> bool {
    let totals: HashSet<_> =
        earlier.bowlers.iter().filter(|it| it.games > 0).map(|it| (&it.name, (it.pins, it.games))).collect();
    let carried = sheet.bowlers.iter().filter(|line| totals.contains(&(&line.name, line.totals_before())));
    sheet.week == earlier.week.next() && 2 * carried.count() > totals.len()
}

impl SeasonReports {
    pub fn sheets(&self) -> impl Iterator<Item = &PrintedSheet> {
        self.all.iter().filter_map(sheet_of)
    }

    /// `the standings sheets for weeks 1–7`
    pub fn label(&self) -> String {
        let weeks: Vec<Week> = self.sheets().map(|sheet| sheet.week).collect();
        match weeks[..] {
            [] => words::list(self.files.iter().map(|file| &file.name)),
            [Week(0)] => "the standings sheet from before the season".to_owned(),
            [_] => format!("the standings sheet for {}", words::weeks(&weeks)),
            _ => format!("the standings sheets for {}", words::weeks(&weeks)),
        }
    }
}
