//! Each figure of a sheet that `tally` can work out again, beside what it makes of it. The solver keeps the rules under
//! which most of them agree, and the proof lists those that do not.
//!
//! Which figures a function gives never depends on the rules that they are used to choose among.

use super::enter::{Matched, Rise};
use super::printed::{PrintedBowler, PrintedScore, PrintedSheet, PrintedTeam, ScoreMark};
use crate::league::rules::{HandicapMethod, HandicapRule};
use crate::league::{BowlerId, Pins, Points, Week};
use crate::tally::Tally;
use crate::tally::averages::Source;
use crate::tally::matches::SideResult;
use crate::tally::scores::{Score, ScoreKind};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum FigureKind {
    #[strum(to_string = "average")]
    Average,
    #[strum(to_string = "handicap")]
    Handicap,
    #[strum(to_string = "pins")]
    BowlerPins,
    #[strum(to_string = "absent score")]
    AbsentScore,
    #[strum(to_string = "vacancy score")]
    VacancyScore,
    #[strum(to_string = "series with handicap")]
    SeriesWithHandicap,
    #[strum(to_string = "team average")]
    TeamAverage,
    #[strum(to_string = "team handicap")]
    TeamHandicap,
    #[strum(to_string = "game {0}")]
    TeamGame(u8),
    #[strum(to_string = "pins that night")]
    NightPins,
    #[strum(to_string = "points that night")]
    NightPoints,
    #[strum(to_string = "points won unopposed")]
    WonUnopposed,
    #[strum(to_string = "points lost unopposed")]
    LostUnopposed,
    #[strum(to_string = "points won")]
    PointsWon,
    #[strum(to_string = "points lost")]
    PointsLost,
    #[strum(to_string = "points won in the season")]
    SeasonPoints,
    #[strum(to_string = "scratch pins")]
    ScratchPins,
    #[strum(to_string = "pins with handicap")]
    TotalPins,
}

#[derive(Clone, Copy, Debug)]
pub struct SheetFigure<'s> {
    pub week: Week,
    /// The bowler's or the team's.
    pub name: &'s str,
    pub kind: FigureKind,
    /// Pins are whole numbers of these.
    pub printed: Points,
    pub worked_out: Option<Points>,
    /// It may rest on a book average that no sheet prints any more, so it shows nothing either way.
    pub lacks_a_book_average: bool,
}

impl<'s> SheetFigure<'s> {
    pub fn of_points(week: Week, name: &'s str, kind: FigureKind, printed: Points, worked_out: Points) -> Self {
        Self { week, name, kind, printed, worked_out: Some(worked_out), lacks_a_book_average: false }
    }

    pub fn of_pins(week: Week, name: &'s str, kind: FigureKind, printed: Pins, worked_out: Option<Pins>) -> Self {
        Self {
            worked_out: worked_out.map(Points::whole),
            ..Self::of_points(week, name, kind, Points::whole(printed), Points::ZERO)
        }
    }

    pub fn error(&self) -> Option<i64> {
        Some((self.worked_out? - self.printed).thousandths())
    }

    pub fn agrees(&self) -> bool {
        self.worked_out == Some(self.printed)
    }
}

/// Some of a sheet's figures.
pub type FiguresOf = for<'s> fn(&Tally<'_>, &Matched<'s>) -> Vec<SheetFigure<'s>>;

/// One bowler's average and handicap for the coming week, where they have one of their own.
pub fn going_on<'s>(
    tally: &Tally<'_>,
    sheet: &PrintedSheet,
    line: &'s PrintedBowler,
    bowler: BowlerId,
) -> [Option<SheetFigure<'s>>; 2] {
    if line.games == 0 && sheet.entering_average(line).is_none() {
        return [None, None];
    }
    let handicap_of = |average: Option<Pins>| average.map(|average| tally.season().rules().handicap.pins_for(average));
    // The book average is the one on this sheet, though a later one may have corrected it.
    let own = tally.average_going_into(bowler, sheet.week.next()).map(|average| match average.source {
        Source::Entering { .. } => line.book_average.unwrap_or(average.value),
        _ => average.value,
    });
    let handicap_agrees = line.handicap.is_some() && line.handicap == handicap_of(own);
    // Some sheets print the true average even while the handicap comes from the book.
    let shows_true_average =
        handicap_agrees && !line.is_on_book && line.average == tally.average_through(bowler, sheet.week).value;
    let average = if shows_true_average { line.average } else { own };
    // One unexplained average is one difference, not two.
    let handicap = handicap_of(if handicap_agrees { own } else { line.average.or(own) });
    let figure =
        |kind, printed, worked_out| SheetFigure::of_pins(sheet.week, line.name_or_vacancy(), kind, printed, worked_out);
    [
        line.average.map(|printed| figure(FigureKind::Average, printed, average)),
        line.handicap.map(|printed| figure(FigureKind::Handicap, printed, handicap)),
    ]
}

pub fn averages<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    matched.people().flat_map(|(line, bowler)| going_on(tally, matched.sheet, line, bowler)).flatten().collect()
}

/// Whether each average is marked `bk`, as 1 or 0. It tells even where a bowler's own average equals the book's.
pub fn book_marks<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    let week = matched.sheet.week;
    let figure = |(line, bowler): (&'s PrintedBowler, BowlerId)| {
        line.average.and(tally.season().members.get(&bowler)?.entering_average)?;
        let is_on_book = match tally.average_going_into(bowler, week.next())?.source {
            Source::Entering { .. } => true,
            Source::SubstituteHeld { .. } => line.is_on_book,
            _ => false,
        };
        Some(SheetFigure::of_pins(
            week,
            line.name_or_vacancy(),
            FigureKind::Average,
            line.is_on_book.into(),
            Some(is_on_book.into()),
        ))
    };
    matched.people().filter_map(figure).collect()
}

/// Of those whose every game is in the book.
pub fn bowler_pins<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    let week = matched.sheet.week;
    if week != Week::FIRST && !tally.season().is_bowled(week.previous()) {
        return Vec::new();
    }
    let figure = |(line, bowler): (&'s PrintedBowler, BowlerId)| {
        let so_far = tally.average_through(bowler, week);
        let is_added_up = so_far.stated.is_none_or(|(stated, _)| stated < week) && so_far.carried_games == 0;
        let figure =
            SheetFigure::of_pins(week, line.name_or_vacancy(), FigureKind::BowlerPins, line.pins, Some(so_far.pins));
        (is_added_up && !line.scores.is_empty()).then_some(figure)
    };
    matched.people().filter_map(figure).collect()
}

/// A team's handicap for the coming week, with the printed averages that it must have come from.
pub struct ComingHandicap {
    pub printed: Pins,
    lineup: Vec<Pins>,
    average: Pins,
    /// The opponent's average, or every team's if the sheet gives no lanes. None for a bye.
    opposing: Vec<Pins>,
}

impl ComingHandicap {
    pub fn of(sheet: &PrintedSheet, team: &PrintedTeam, spots: u8) -> Option<Self> {
        let average_of =
            |team: &PrintedTeam| team.average.or_else(|| Some(lineup_of(sheet, team, spots)?.iter().sum()));
        let opposing = match sheet.coming_opponent_of(team.number) {
            Some(opponent) => vec![average_of(sheet.team(opponent)?)?],
            None if sheet.coming_lanes.contains_key(&sheet.week.next()) => Vec::new(),
            None => sheet.teams.iter().filter_map(average_of).collect(),
        };
        Some(Self {
            printed: team.handicap?,
            lineup: lineup_of(sheet, team, spots)?,
            average: average_of(team)?,
            opposing,
        })
    }

    pub fn under(&self, rule: &HandicapRule) -> Pins {
        let against = |opposing: Option<Pins>| {
            rule.for_team(self.lineup.len() as i32, self.average, opposing).map_or(0, |it| it.pins)
        };
        match rule.method {
            HandicapMethod::None | HandicapMethod::Individual => self.lineup.iter().map(|it| rule.pins_for(*it)).sum(),
            HandicapMethod::Team | HandicapMethod::TeamDifference => {
                let possible = self.opposing.iter().map(|opposing| against(Some(*opposing)));
                possible.min_by_key(|pins| pins.abs_diff(self.printed)).unwrap_or_else(|| against(None))
            }
        }
    }
}

/// The averages of the first bowlers on a team's roster, if it has enough.
fn lineup_of(sheet: &PrintedSheet, team: &PrintedTeam, spots: u8) -> Option<Vec<Pins>> {
    let averages: Vec<Pins> =
        sheet.roster(team.number).take(spots.into()).map(|line| line.average).collect::<Option<_>>()?;
    (averages.len() == usize::from(spots)).then_some(averages)
}

/// Each team's average and handicap for the coming week.
pub fn team_averages<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    let (sheet, rules) = (matched.sheet, tally.season().rules());
    let mut figures = Vec::new();
    for team in &sheet.teams {
        let mut add =
            |kind, printed, pins| figures.push(SheetFigure::of_pins(sheet.week, &team.name, kind, printed, Some(pins)));
        if let Some((printed, lineup)) = team.average.zip(lineup_of(sheet, team, rules.lineup)) {
            add(FigureKind::TeamAverage, printed, lineup.iter().sum());
        }
        if let Some(handicap) = ComingHandicap::of(sheet, team, rules.lineup) {
            add(FigureKind::TeamHandicap, handicap.printed, handicap.under(&rules.handicap));
        }
    }
    figures
}

/// Those who are past their book average now, and may have bowled last week on one that no sheet gives.
fn lacking_a_book_average(tally: &Tally<'_>, matched: &Matched<'_>) -> BTreeSet<BowlerId> {
    let (season, week) = (tally.season(), matched.sheet.week);
    if season.has_team_totals(week.previous()) {
        return BTreeSet::new();
    }
    let lacks_one = |(line, bowler): &(&PrintedBowler, BowlerId)| {
        let source = tally.average_going_into(*bowler, week).map(|average| average.source);
        season.rules().average.is_established(line.games, week)
            && matches!(source, None | Some(Source::FewGames(_) | Source::Assigned { .. }))
    };
    matched.people().filter(lacks_one).map(|(_, bowler)| bowler).collect()
}

fn sides<'t>(tally: &'t Tally<'_>, week: Week) -> impl Iterator<Item = &'t SideResult> + use<'t> {
    let night = tally.season().session_of(week).and_then(|night| tally.night(night.id));
    night.into_iter().flat_map(|night| night.sides())
}

/// Last week's absent and vacancy scores, and each series with handicap.
pub fn bowlers_nights<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    let (sheet, week) = (matched.sheet, matched.sheet.week);
    let lacking = lacking_a_book_average(tally, matched);
    let scores = || sides(tally, week).flat_map(SideResult::scores);
    let by_bowler: BTreeMap<_, &Score> = scores().filter_map(|it| Some(((it.bowler?, it.at.number), it))).collect();
    let vacancies = scores().filter(|score| score.kind == ScoreKind::Vacant);
    let vacancies: BTreeMap<_, &Score> = vacancies.map(|it| ((it.at.team, it.at.number), it)).collect();

    let mut figures = Vec::new();
    for (line, bowler) in sheet.bowlers.iter().zip(&matched.bowlers) {
        let in_the_book = |(game, printed): (u8, PrintedScore)| match bowler {
            Some(bowler) if printed.kind != ScoreMark::Vacant => Some((printed, *by_bowler.get(&(*bowler, game))?)),
            _ => Some((printed, *vacancies.get(&(*matched.teams.get(&line.team?)?, game))?)),
        };
        let Some(games) = line.team_scores().map(in_the_book).collect::<Option<Vec<_>>>() else { continue };
        let lacks_a_book_average = bowler.is_some_and(|bowler| lacking.contains(&bowler));
        let mut add = |kind, printed, worked_out| {
            let figure = SheetFigure::of_pins(week, line.name_or_vacancy(), kind, printed, worked_out);
            figures.push(SheetFigure { lacks_a_book_average, ..figure });
        };
        // A night's absent scores are all one, and tell no more than the first.
        if let Some((printed, score)) = games.iter().find(|(_, score)| matches!(score.kind, ScoreKind::Absent(_))) {
            add(FigureKind::AbsentScore, printed.pins, score.scratch);
        }
        for (printed, score) in games.iter().filter(|(_, score)| score.kind == ScoreKind::Vacant) {
            add(FigureKind::VacancyScore, printed.pins, score.scratch);
        }
        if let Some((series, handicap)) = line.series_with_handicap.zip(line.night_handicap())
            && games.len() == line.scores.len()
        {
            let worked_out: Pins = games.iter().map(|(_, score)| score.handicap).sum();
            add(FigureKind::SeriesWithHandicap, series, Some(series - handicap + worked_out));
        }
    }
    figures
}

/// Last week's team games and points: from the review, or else from the rise since the sheet before.
pub fn matches<'s>(tally: &Tally<'_>, matched: &Matched<'s>) -> Vec<SheetFigure<'s>> {
    let (season, sheet, week) = (tally.season(), matched.sheet, matched.sheet.week);
    let lacking = lacking_a_book_average(tally, matched);
    let sides: BTreeMap<_, &SideResult> = sides(tally, week).map(|side| (side.team, side)).collect();
    let is_in = |side: &SideResult| side.games.iter().all(|game| game.is_in || game.is_forfeited);

    let mut figures = Vec::new();
    let mut points = Vec::new();
    let mut with_other_pins = BTreeSet::new();
    for line in &sheet.teams {
        let team = matched.teams[&line.number];
        let Some(side) = sides.get(&team).filter(|side| side.lane.is_some()) else { continue };
        let opponent = side.opponent.and_then(|opponent| sides.get(&opponent));
        let (result, rise) = (sheet.result_of(line.number), Rise::of(season, sheet.week, line, team));
        let sat_out =
            opponent.is_none() && !side.is_begun() && result.map(|it| it.total()).or(rise.total_pins) == Some(0);
        if !(is_in(side) || sat_out) || opponent.is_some_and(|opponent| !is_in(opponent)) {
            continue;
        }
        let mut scores = [side].into_iter().chain(opponent).flat_map(|side| side.scores());
        let lacks_a_book_average = scores.any(|score| score.bowler.is_some_and(|bowler| lacking.contains(&bowler)));

        let pins: Vec<(FigureKind, Pins, Pins)> = match result.filter(|result| !result.games.is_empty()) {
            Some(result) => {
                let games = (1..).zip(result.games.iter().zip(&side.games));
                games
                    .filter_map(|(nth, (pins, game))| Some((FigureKind::TeamGame(nth), *pins, game.total()?)))
                    .collect()
            }
            None => rise.total_pins.map(|pins| (FigureKind::NightPins, pins, side.total_pins())).into_iter().collect(),
        };
        for (kind, printed, worked_out) in pins {
            with_other_pins.extend((printed != worked_out).then_some(team));
            figures.push(SheetFigure {
                lacks_a_book_average,
                ..SheetFigure::of_pins(week, &line.name, kind, printed, Some(worked_out))
            });
        }

        let is_unopposed = opponent.is_none_or(|opponent| opponent.games.iter().any(|game| game.is_forfeited));
        let won = if is_unopposed { FigureKind::WonUnopposed } else { FigureKind::NightPoints };
        let lost = if is_unopposed { rise.lost } else { None };
        let printed = [
            (won, result.and_then(|result| result.won).or(rise.won), side.record.won),
            (FigureKind::LostUnopposed, lost, side.record.lost),
        ];
        for (kind, printed, worked_out) in printed {
            let figure = printed.map(|printed| SheetFigure::of_points(week, &line.name, kind, printed, worked_out));
            points.extend(figure.map(|figure| (side, SheetFigure { lacks_a_book_average, ..figure })));
        }
    }
    // Where the pins differ already, the points say nothing more.
    points.retain(|(side, _)| [side.team].iter().chain(&side.opponent).all(|team| !with_other_pins.contains(team)));
    figures.extend(points.into_iter().map(|(_, figure)| figure));
    figures
}
