//! The sheets about nights: scores, the schedule, dates and notes, and the totals on the paper.

use super::{ExportCell, ExportRow, Exporter, cell, optional, yes};
use crate::league::{Class, Forfeit, Game, Outcome, PaperTotal, Role, Session, SessionKind, Side, Timing};
use crate::spreadsheet::Meaning;
use std::borrow::Cow;

fn numbers(meaning: Meaning, games: impl Iterator<Item = u8>) -> ExportCell {
    cell(meaning, games.map(|game| game.to_string()).collect::<Vec<_>>().join(" "))
}

fn vacancy_class(game: &Game) -> Option<&Class> {
    if let Outcome::Vacant(class) = &game.outcome { class.as_ref() } else { None }
}

impl Exporter<'_> {
    pub(super) fn scores(&self) -> Vec<ExportRow> {
        let mut rows = Vec::new();
        for (night, side) in self.sides().filter(|(_, side)| self.has_lineup(side)) {
            let lineup = self.season.lineup(night.id, side.team);
            let share_a_row = |one: &Cow<'_, Game>, next: &Cow<'_, Game>| {
                (one.bowler, one.role, one.timing, vacancy_class(one))
                    == (next.bowler, next.role, next.timing, vacancy_class(next))
            };
            rows.extend(
                lineup.rows().flat_map(|spot| spot.chunk_by(share_a_row)).map(|games| self.line(night, side, games)),
            );
        }
        rows
    }

    /// One bowler's games in one spot.
    fn line(&self, night: &Session, side: &Side, games: &[Cow<'_, Game>]) -> ExportRow {
        let (season, first) = (self.season, &games[0]);
        let fixed = match (first.bowler, night.kind) {
            (Some(bowler), SessionKind::Regular) => season.fixed_averages.get(&(bowler, night.week)),
            _ => None,
        };
        let marked = |is_so: fn(&Game) -> bool| games.iter().filter(move |it| is_so(it)).map(|game| game.at.number);
        let mut row = self.side(night, side, season.timing_of(first));
        row.push(yes(Meaning::BowlerOnly, first.timing != Timing::OnTheNight));
        row.extend(self.bowler(first.bowler));
        row.extend(self.member(first.bowler, vacancy_class(first)));
        row.extend([
            optional(Meaning::FixedAverage, fixed.map(|fixed| fixed.average)),
            optional(Meaning::Spot, first.at.spot.is_in_lineup().then_some(first.at.spot.0)),
            yes(Meaning::Sub, first.role == Role::Substitute),
            yes(Meaning::Pacer, first.role == Role::Pacer),
            numbers(Meaning::NotInAverage, marked(|game| !game.in_average && game.role != Role::Pacer)),
            numbers(Meaning::PacerGamesInAverage, marked(|game| game.in_average && game.role == Role::Pacer)),
            numbers(Meaning::ConfirmedGames, marked(Game::is_confirmed)),
        ]);
        let score = |number: u8| games.iter().find(|game| game.at.number == number).map(|game| self.score(game));
        row.extend((1..=season.rules().games).map(|number| optional(Meaning::Game(number), score(number))));
        row
    }

    /// A game from before the league changed its scoring says how it was scored.
    fn score(&self, Game { at, outcome, .. }: &Game) -> String {
        match outcome.scoring() {
            Some(own) if own != self.season.terms(at.session).scoring => {
                format!("{} {{{}}}", outcome.to_cell(), own.name())
            }
            _ => outcome.to_cell(),
        }
    }

    pub(super) fn schedule(&self) -> Vec<ExportRow> {
        let is_marked =
            |side: &Side| side.forfeit != Forfeit::NONE || side.won_tie_break || side.timing != Timing::OnTheNight;
        let unentered =
            self.sides().filter(|(_, side)| !self.has_lineup(side) && (side.lane.is_some() || is_marked(side)));
        unentered.map(|(night, side)| self.side(night, side, side.timing)).collect()
    }

    /// Only the nights with a note, or with a date that no team's row carries.
    pub(super) fn weeks(&self) -> Vec<ExportRow> {
        let is_unpaired = |night: &Session| !self.season.is_paired(night.id);
        let nights = self.season.nights().into_iter();
        let untold = nights.filter(|night| !night.note.is_empty() || (night.date.is_some() && is_unpaired(night)));
        untold.map(|night| [self.night(night), vec![cell(Meaning::WeekNote, &night.note)]].concat()).collect()
    }

    pub(super) fn paper_totals(&self) -> Vec<ExportRow> {
        let row = |total: &PaperTotal| {
            let mut row = self.night(self.season.sessions.get(&total.session)?);
            row.extend([
                self.team(Some(total.team)),
                cell(Meaning::GameNumber, total.game),
                cell(Meaning::PaperTotal, total.pins),
            ]);
            Some(row)
        };
        self.season.paper_totals.values().filter_map(row).collect()
    }

    fn night(&self, night: &Session) -> ExportRow {
        let is_roll_off_so_far =
            |other: &&Session| (other.week, other.kind) == (night.week, SessionKind::RollOff) && other.id <= night.id;
        // Among dates, an empty cell would be read as the date above it.
        let undated = || self.season.sessions.values().any(|other| other.date.is_some()).then(|| "n/a".to_owned());
        let nth = || self.season.sessions.values().filter(is_roll_off_so_far).count();
        vec![
            cell(Meaning::Week, night.week),
            optional(Meaning::Date, night.date.map(|date| date.to_string()).or_else(undated)),
            optional(Meaning::RollOff, (night.kind == SessionKind::RollOff).then(nth)),
        ]
    }

    /// `timing` is the row's own, which may be one bowler's.
    fn side(&self, night: &Session, side: &Side, timing: Timing) -> ExportRow {
        let (season, games) = (self.season, self.season.terms(night.id).games);
        let is_whole = side.forfeit.covers_all(games);
        let has_short_rounds = season.rules().playoffs.as_ref().is_some_and(|rule| rule.games.is_some());
        let may_be_short = night.games.is_some() || (night.kind == SessionKind::RollOff && has_short_rounds);
        let later_lane = |game: u8| {
            let moved =
                if season.changes_lanes(night.id) { season.game_lanes.get(&(night.id, side.team, game)) } else { None };
            optional(Meaning::LaneOfGame(game), moved.map(|moved| moved.lane))
        };
        let mut row = self.night(night);
        row.push(optional(Meaning::Lane, side.lane));
        row.extend((2..=season.rules().games).map(later_lane));
        row.extend([
            self.team(Some(side.team)),
            optional(Meaning::TeamNumber, season.teams.get(&side.team).map(|team| team.number)),
            if side.is_forfeit_afterward {
                cell(Meaning::Forfeit, "afterward")
            } else {
                yes(Meaning::Forfeit, is_whole)
            },
            numbers(Meaning::ForfeitGames, (1..=games).filter(|game| !is_whole && side.forfeit.covers(*game))),
            optional(Meaning::RollOffGames, may_be_short.then_some(games)),
            yes(Meaning::WonTieBreak, side.won_tie_break),
            yes(Meaning::Postponed, side.timing == Timing::Postponed),
            yes(Meaning::BowledAhead, timing == Timing::BowledAhead),
            optional(Meaning::BowledAfterWeek, timing.made_up_after()),
        ]);
        row
    }

    /// Night by night, from the lowest lane up.
    fn sides(&self) -> impl Iterator<Item = (&Session, &Side)> {
        self.season.nights().into_iter().flat_map(|night| {
            let mut sides: Vec<&Side> = self.season.sides_of(night.id).collect();
            sides.sort_by_key(|side| side.lane);
            sides.into_iter().map(move |side| (night, side))
        })
    }

    fn has_lineup(&self, side: &Side) -> bool {
        self.season.games_of(side.session, side.team).next().is_some()
    }
}
