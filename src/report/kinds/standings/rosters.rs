//! Each team's roster, and the substitutes: a line for each bowler, with last week's games.

use super::ChosenColumns;
use crate::league::{Account, BowlerId, Place, Role, SheetColumn, Team, TeamId, Week};
use crate::report::kinds::by_surname;
use crate::report::kinds::lines::{BowlerNight, average_cell, bowler_nights};
use crate::report::signs::Sign;
use crate::report::{Block, Cell, Fit, Subject, Table, cells};
use crate::tally::bowlers::BowlerLine;
use crate::tally::explain::Figure;
use crate::tally::scores::Score;
use std::collections::HashMap;

pub struct SheetRosters<'a> {
    subject: Subject<'a>,
    chosen: ChosenColumns<'a>,
    lines: HashMap<BowlerId, &'a BowlerLine>,
    /// The night of the sheet's week, pacers aside.
    last_week: Vec<BowlerNight>,
}

impl Subject<'_> {
    /// The week that rosters are for: the coming one, as the averages and handicaps on them are.
    fn roster_week(&self) -> Week {
        self.week.next().min(self.season().last_week())
    }

    /// Next week's roster, and then anyone who has left the league since this week's, whose last games it shows.
    pub(in crate::report::kinds) fn roster(&self, place: Place) -> Vec<BowlerId> {
        let season = self.season();
        let mut leaving = season.roster(place, self.week);
        leaving.retain(|bowler| season.place_of(*bowler, self.roster_week()) == Some(Place::Retired));
        [season.roster(place, self.roster_week()), leaving].concat()
    }
}

impl<'a> SheetRosters<'a> {
    pub(super) fn new(subject: Subject<'a>, lines: &'a [BowlerLine], chosen: ChosenColumns<'a>) -> Self {
        let night = subject.season().session_of(subject.week).and_then(|night| subject.tally.night(night.id));
        let mut last_week: Vec<_> = night.iter().flat_map(|night| night.sides()).flat_map(bowler_nights).collect();
        last_week.retain(|night| !night.counts_for_nothing() && night.total().is_some());
        // Of someone who bowled for two teams, the games for their own are shown.
        last_week.sort_by_key(|night| night.first.role != Role::Regular);
        Self { subject, chosen, lines: lines.iter().map(|line| (line.bowler, line)).collect(), last_week }
    }

    pub fn of_teams(&self) -> Vec<Option<Block>> {
        let season = self.subject.season();
        let mut teams = season.teams_by_number();
        teams.retain(|team| team.bowls_in(self.subject.week) || team.bowls_in(self.subject.roster_week()));
        if season.rules().lineup == 1 {
            let bowlers = teams.iter().flat_map(|team| self.subject.roster(Place::Team(team.id)));
            return vec![self.list("Bowlers", bowlers.collect()), self.key()];
        }
        let mut cards: Vec<Table> = teams.into_iter().map(|team| self.card(team)).collect();
        Table::prune_alike(&mut cards);
        vec![Block::cards("Rosters", 3, cards), self.key()]
    }

    pub fn of_substitutes(&self) -> Option<Block> {
        self.list("Substitutes", self.subject.roster(Place::Substitutes))
    }

    fn has_a_next_week(&self) -> bool {
        self.subject.week < self.subject.season().last_week()
    }

    fn card(&self, team: &Team) -> Table {
        let season = self.subject.season();
        let own = self.subject.roster(Place::Team(team.id)).into_iter().map(|bowler| {
            let captain = (team.captain == Some(bowler)).then_some(Sign::Captain);
            self.bowler_row(bowler, Cell::bowler(season, bowler).signed(captain), None)
        });
        let table = self.headings(&Cell::numbered(season, team.id).text).rows(own).rows(self.vacancies(team.id));
        Table { link: Some(Account::Team(team.id)), ..table }
    }

    fn list(&self, title: &str, mut bowlers: Vec<BowlerId>) -> Option<Block> {
        let season = self.subject.season();
        by_surname(season, &mut bowlers, |bowler| *bowler);
        let row = |bowler: BowlerId| {
            let stood_in = self.night_of(bowler).filter(|night| night.first.role == Role::Substitute);
            self.bowler_row(bowler, Cell::bowler(season, bowler), stood_in.map(|night| night.first.at.team))
        };
        Table { across: 3, ..self.headings(title).rows(bowlers.into_iter().map(row)).pruned() }.block()
    }

    fn night_of(&self, bowler: BowlerId) -> Option<&BowlerNight> {
        self.last_week.iter().find(|night| night.bowler() == Some(bowler))
    }

    fn headings(&self, title: &str) -> Table {
        let games = if self.subject.season().rules().games <= 4 { Fit::Number } else { Fit::Extra };
        let table = Table::titled(title).with(Fit::Text, [""]).with(Fit::Key, ["Avg"]).with(Fit::Number, ["Hcp"]);
        let table = table.with(Fit::Extra, ["Pins", "Gm", "Won"]).apart(Fit::Extra, ["For"]);
        let table =
            table.with(games, self.subject.game_headings("G")).with(Fit::Key, ["Ser"]).with(Fit::Extra, ["+Hcp"]);
        table.apart(Fit::Extra, ["HG", "HS"]).apart(Fit::Extra, ["Up", "Dn"])
    }

    fn bowler_row(&self, bowler: BowlerId, name: Cell, stood_in_for: Option<TeamId>) -> Vec<Cell> {
        let Self { subject: Subject { tally, week, .. }, chosen, .. } = *self;
        // Someone who joins next week has no line yet.
        let line = self.lines.get(&bowler);
        let (so_far, in_use) = (tally.average_through(bowler, week), tally.average_going_into(bowler, week.next()));
        let handicap = in_use.map(|average| tally.season().rules().handicap.pins_for(average.value));
        let record = line.map(|line| line.record).filter(|record| !record.played().is_zero());
        let wants_needs = self.has_a_next_week() && chosen.has(SheetColumn::RaiseAndDrop);
        let (raise, drop) = if wants_needs { tally.series_to_raise_and_drop(bowler, week) } else { (None, None) };
        let mut row = cells![
            name,
            average_cell(in_use),
            Cell::explained(self.subject.if_handicap(handicap), Figure::NextHandicap(bowler, week)),
            chosen.cell(SheetColumn::PinsAndGames, so_far.pins),
            chosen.cell(SheetColumn::PinsAndGames, so_far.games),
            chosen.cell(SheetColumn::BowlerPoints, record.map(|record| record.won)),
            chosen.cell(SheetColumn::LastGames, stood_in_for.map(|team| Cell::team_number(tally.season(), team))),
        ];
        row.extend(self.night_cells(self.night_of(bowler)));
        let from = line.map(|line| line.highs_from).unwrap_or_default();
        let highs = [
            Cell::high(line.and_then(|line| line.high_game), from.game),
            Cell::high(self.if_series(line.and_then(|line| line.high_series)), from.series),
        ];
        row.extend(highs.map(|high| chosen.cell(SheetColumn::BowlerHighs, high)));
        row.extend(cells![raise, drop]);
        row
    }

    /// Nothing in a league of one game a night.
    fn if_series<T>(&self, about_a_series: Option<T>) -> Option<T> {
        if self.subject.season().rules().games > 1 { about_a_series } else { None }
    }

    fn vacancies(&self, team: TeamId) -> impl Iterator<Item = Vec<Cell>> {
        let is_wanted = move |night: &&BowlerNight| {
            self.chosen.has(SheetColumn::LastGames) && night.is_vacant() && night.first.at.team == team
        };
        self.last_week.iter().filter(is_wanted).map(|night| {
            let handicap = self.subject.if_handicap(Some(night.first.handicap));
            let handicap = Cell::explained(handicap, Figure::Handicap(night.first.at));
            [cells!["Vacant", night.first.average, handicap, "", "", "", ""], self.night_cells(Some(night))].concat()
        })
    }

    /// The games, the series, and the series with handicap.
    fn night_cells(&self, night: Option<&BowlerNight>) -> Vec<Cell> {
        let games = self.subject.season().rules().games;
        let Some(night) = night else { return vec![Cell::default(); usize::from(games) + 2] };
        let mut cells: Vec<Cell> =
            night.game_cells(games).map(|game| self.chosen.cell(SheetColumn::LastGames, game)).collect();
        let with_handicap = self.subject.if_handicap(night.series(Score::with_handicap));
        cells.push(self.chosen.cell(SheetColumn::LastSeries, self.if_series(night.series(|score| score.scratch))));
        cells.push(self.chosen.cell(SheetColumn::HandicapSeries, with_handicap));
        cells
    }

    /// What the short headings stand for.
    fn key(&self) -> Option<Block> {
        let (week, rules) = (self.subject.week, self.subject.season().rules());
        let when =
            if self.has_a_next_week() { format!("for week {}", week.next()) } else { "at the season's end".to_owned() };
        let what =
            if rules.handicap.is_used() { "Avg and Hcp are the average and handicap" } else { "Avg is the average" };
        let if_shown =
            |column: SheetColumn, text: String| (self.chosen.has(column) && week >= Week::FIRST).then_some(text);
        let needs = "Up is the series that raises the average; Dn, or less, drops it.".to_owned();
        let sentences = [
            Some(format!("{what} {when}.")),
            self.if_series(if_shown(SheetColumn::LastSeries, format!("Ser is the series bowled in week {week}."))),
            if_shown(SheetColumn::BowlerHighs, "HG and HS are the season's high game and series.".to_owned()),
            if self.has_a_next_week() { if_shown(SheetColumn::RaiseAndDrop, needs) } else { None },
            rules.handicap.note(),
        ];
        Block::note(sentences.into_iter().flatten())
    }
}
