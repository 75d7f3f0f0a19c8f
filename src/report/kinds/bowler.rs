//! One bowler's season, for the website: the league's own average and handicap first, then each week.

use super::Subject;
use super::history::honors_by_night;
use super::lines::{BowlerNight, average_cell, bowler_nights};
use crate::league::{BowlerId, Name, Outing, Place, Role, SessionKind, Week, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::NightResults;
use crate::tally::bowlers::BowlerLine;
use crate::tally::explain::Figure;
use crate::tally::history::History;
use crate::tally::record_book::RecordBook;
use crate::tally::season_summary::BowlerSeason;
use std::collections::HashMap;

/// Everyone's nights through the subject's week, found in one pass over the season.
pub struct BowlerPages<'a> {
    subject: Subject<'a>,
    lines: HashMap<BowlerId, BowlerLine>,
    records: RecordBook,
    nights: HashMap<BowlerId, Vec<(&'a NightResults, BowlerNight)>>,
}

impl<'a> BowlerPages<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        let mut nights: HashMap<BowlerId, Vec<_>> = HashMap::new();
        for night in subject.tally.nights_in(Week::FIRST..=subject.week) {
            for own in night.sides().flat_map(bowler_nights).filter(|own| own.total().is_some()) {
                let Some(bowler) = own.bowler() else { continue };
                nights.entry(bowler).or_default().push((night, own));
            }
        }
        let lines = subject.tally.bowler_lines(subject.week).into_iter().map(|line| (line.bowler, line)).collect();
        Self { subject, lines, nights, records: subject.tally.record_book(subject.week, subject.other_seasons) }
    }

    pub fn of(&self, bowler: BowlerId, career: &[Outing]) -> Document {
        let Subject { tally, week, filter, .. } = self.subject;
        let season = tally.season();
        let is_this_season = |outing: &Outing| outing.season == season.id();
        let so_far: Vec<Outing> = career.iter().filter(|it| is_this_season(it) && it.week <= week).cloned().collect();
        let history = History::of(&so_far, filter);
        let games = history.running_average().into_iter().map(|(_, pins, _)| i64::from(pins));
        // A personal best takes a whole career to judge, and is left to its week's sheet.
        let mut honors = tally
            .honors(bowler, career, self.subject.other_seasons, |outing| is_this_season(outing) && outing.week <= week);
        honors.iter_mut().for_each(|(_, honors)| honors.retain(|honor| !honor.is_a_personal_best()));
        let blocks = [
            self.summary(bowler).block(),
            Block::note(season.rules().handicap.note()),
            self.week_by_week(bowler).block(),
            Block::chart("Each game, and the trend", games.collect()),
            honors_by_night(honors).block(),
            self.career(bowler),
        ];
        self.subject.document(season.bowler_name(bowler), blocks, serde_json::Value::Null)
    }

    /// Every season in this league, for a bowler who has more than one.
    fn career(&self, bowler: BowlerId) -> Option<Block> {
        let career = self.records.career_of(bowler).filter(|career| career.seasons.len() > 1)?;
        let row = |(name, it): &(Name, BowlerSeason)| {
            let [high_game, high_series] = it.true_highs();
            cells![name, it.pins, it.games, it.average, high_game, high_series]
        };
        let (pins, games) = (career.sum(|it| it.pins), career.sum(|it| it.games));
        let highs = (career.best(|it| it.high_game), career.best(|it| it.high_series));
        let table = Table::titled("Season by season").with(Fit::Text, ["Season"]).with(Fit::Extra, ["Pins"]);
        let table = table.with(Fit::Number, ["Games"]).with(Fit::Key, ["Average"]).with(Fit::Number, ["High game"]);
        let table = table.with(Fit::Extra, ["High series"]).rows(career.seasons.iter().map(row));
        table.sum(cells!["All seasons", pins, games, pins.checked_div(games), highs.0, highs.1]).block()
    }

    /// Where the bowler belongs, and the move that they are about to make.
    fn team_rows(&self, bowler: BowlerId) -> Vec<Vec<Cell>> {
        let (season, week) = (self.subject.season(), self.subject.week.max(Week::FIRST));
        let name = |place: Option<Place>| match place {
            Some(Place::Team(team)) => Cell::numbered(season, team),
            place => season.place_name(place).into(),
        };
        let now = season.place_of(bowler, week);
        let mut moves = season.roster_moves.values().filter(|it| it.bowler == bowler && it.from > week);
        // Only a newcomer's first team is told more than a week ahead.
        let next = moves.next().filter(|it| Some(it.place) != now && (now.is_none() || it.from == week.next()));
        let mut rows = Vec::new();
        if now.is_some() || next.is_none() {
            rows.push(cells!["Team", name(now)]);
        }
        rows.extend(next.map(|it| cells![format!("From week {}", it.from), name(Some(it.place))]));
        rows
    }

    fn summary(&self, bowler: BowlerId) -> Table {
        let Subject { tally, week, .. } = self.subject;
        let season = tally.season();
        let so_far = tally.average_through(bowler, week);
        let average = Cell::explained(words::or_none(so_far.value), Figure::Average(bowler, week)).strong_if(true);
        let mut rows = self.team_rows(bowler);
        rows.push(cells!["Average", average]);

        let rule = &season.rules().handicap;
        let in_use = tally.average_going_into(bowler, week.next());
        let when = if week < season.last_week() { format!(" for week {}", week.next()) } else { String::new() };
        if in_use.is_some_and(|average| Some(average.value) != so_far.value) {
            rows.push(cells![format!("Average{when}"), average_cell(in_use)]);
        }
        if let Some(handicap) = in_use.and_then(|average| rule.for_average(average.value)) {
            let pins = Cell::explained(handicap.pins, Figure::NextHandicap(bowler, week)).strong_if(true);
            rows.extend([cells![format!("Handicap{when}"), pins], cells!["Working", rule.working(handicap.average)]]);
        }
        rows.push(cells!["Pins", format!("{} in {}", so_far.pins, words::count(so_far.games, "game"))]);
        if let Some(line) = self.lines.get(&bowler) {
            rows.extend(line.high_game.map(|pins| cells!["High game", Cell::high(Some(pins), line.highs_from.game)]));
            rows.extend(
                line.high_series.map(|pins| cells!["High series", Cell::high(Some(pins), line.highs_from.series)]),
            );
            let points = Cell::explained(line.record.won, Figure::BowlerPoints(bowler, week));
            rows.extend((!line.record.played().is_zero()).then(|| cells!["Points won", points]));
        }
        Table::titled("").with(Fit::Short, [""]).with(Fit::Text, [""]).rows(rows)
    }

    fn week_by_week(&self, bowler: BowlerId) -> Table {
        let season = self.subject.season();
        let row = |(night, own): &(&NightResults, BowlerNight)| {
            let first = &own.first;
            let recap = night.matches.iter().map(|result| result.pairing).find(|pairing| pairing.has(first.at.team));
            let date = season.sessions.get(&night.session).and_then(|night| night.date);
            let note = match (night.kind, first.role) {
                (SessionKind::RollOff, _) => " roll-off",
                (_, Role::Substitute) => " sub",
                (_, Role::Pacer) => " pacer",
                (_, Role::Regular) => "",
            };
            let handicap = self.subject.if_handicap(first.average.map(|_| first.handicap));
            let mut row = cells![Cell { recap, ..Cell::from(night.week).marked("", note) }, date.map(words::day)];
            row.extend(cells![first.average, Cell::explained(handicap, Figure::Handicap(first.at))]);
            row.extend(own.game_cells(season.rules().games).chain([own.series(|score| score.scratch).into()]));
            row
        };
        let table = Table::titled("Week by week").with(Fit::Short, ["Week"]).with(Fit::Extra, ["Date"]);
        let table = table.with(Fit::Number, ["Avg", "Hcp"]).apart(Fit::Number, self.subject.game_headings("G"));
        table.with(Fit::Key, ["Series"]).rows(self.nights.get(&bowler).into_iter().flatten().map(row)).pruned()
    }
}
