//! A season as a score sheet, with further sheets for the facts that fit no column of it.

use super::text_file::sibling;
use super::workbook::to_xlsx;
use super::{Grid, Meaning};
use crate::league::words::or_blank;
use crate::league::*;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// In the order they are read back.
pub const FURTHER_SHEETS: [&str; 6] = ["Teams", "Roster", "Schedule", "Fixed Averages", "Adjustments", "Payments"];

type Row = Vec<(Meaning, String)>;

/// No bytes marks a sibling that has no rows this time, but that an earlier export may have left.
pub type File = (PathBuf, Option<Vec<u8>>);

pub fn export(season: &Season, path: &Path) -> Result<Vec<File>, Refusal> {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for bowler in season.bowlers.values() {
        *namesakes.entry(bowler.name.key()).or_default() += 1;
    }
    let writer = Writer { season, namesakes };
    let further = [
        writer.teams(),
        writer.roster(),
        writer.schedule(),
        writer.fixed_averages(),
        writer.adjustments(),
        writer.payments(),
    ];
    let mut grids = vec![grid("Scores", writer.scores())];
    grids.extend(FURTHER_SHEETS.iter().zip(further).map(|(name, rows)| grid(name, rows)));
    match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "xlsx" => {
            grids.retain(|grid| !grid.rows.is_empty());
            Ok(vec![(path.to_owned(), Some(to_xlsx(&grids)?))])
        }
        "csv" => {
            let file = |(index, grid): (usize, &Grid)| {
                let bytes = (index == 0 || !grid.rows.is_empty())
                    .then(|| csv_text::write(&grid.rows.iter().map(|(_, cells)| cells.clone()).collect::<Vec<_>>()))
                    .transpose()?;
                Ok((if index == 0 { path.to_owned() } else { sibling(path, &grid.name) }, bytes))
            };
            grids.iter().enumerate().map(file).collect()
        }
        _ => refuse!("Give the file the ending .csv or .xlsx."),
    }
}

/// Columns that are empty from top to bottom are left out.
fn grid(name: &str, rows: Vec<Row>) -> Grid {
    let mut grid = Grid::named(name);
    let Some(first) = rows.first() else { return grid };
    let is_needed = |column: &Meaning| matches!(column, Meaning::Game(_) | Meaning::Bowler | Meaning::BroughtForward);
    let is_used = |index: &usize| {
        is_needed(&first[*index].0) || rows.iter().any(|row| row.get(*index).is_some_and(|(_, cell)| !cell.is_empty()))
    };
    let used: Vec<usize> = (0..first.len()).filter(is_used).collect();
    grid.push(used.iter().map(|index| first[*index].0.to_string()).collect());
    for row in &rows {
        grid.push(used.iter().filter_map(|index| row.get(*index)).map(|(_, cell)| cell.clone()).collect());
    }
    grid
}

fn yes(is_so: bool) -> String {
    if is_so { "yes" } else { "" }.to_owned()
}

fn numbers(games: impl Iterator<Item = u8>) -> String {
    games.map(|game| game.to_string()).collect::<Vec<_>>().join(" ")
}

struct Writer<'a> {
    season: &'a Season,
    namesakes: HashMap<String, usize>,
}

impl Writer<'_> {
    fn team(&self, team: Option<TeamId>) -> (Meaning, String) {
        (Meaning::Team, or_blank(team.map(|team| self.season.team_name(team))))
    }

    fn bowler(&self, bowler: Option<BowlerId>) -> Row {
        let bowler = bowler.and_then(|bowler| self.season.bowlers.get(&bowler));
        let id = bowler.and_then(|bowler| {
            let has_namesake = self.namesakes.get(&bowler.name.key()) > Some(&1);
            bowler.number.as_ref().map(Name::to_string).or(has_namesake.then(|| format!("#{}", bowler.id)))
        });
        vec![(Meaning::Bowler, or_blank(bowler.map(|bowler| &bowler.name))), (Meaning::BowlerId, or_blank(id))]
    }

    fn member(&self, bowler: Option<BowlerId>, vacancy: Option<&Class>) -> Row {
        let member = bowler.and_then(|bowler| self.season.members.get(&bowler));
        let carried = member.filter(|member| member.carried_games > 0);
        vec![
            (Meaning::Class, or_blank(member.and_then(|member| member.class.as_ref()).or(vacancy))),
            (Meaning::EnteringAverage, or_blank(member.and_then(|member| member.entering_average))),
            (Meaning::CarriedPins, or_blank(carried.map(|member| member.carried_pins))),
            (Meaning::CarriedGames, or_blank(carried.map(|member| member.carried_games))),
        ]
    }

    fn side(&self, night: &Session, side: &Side) -> Row {
        let roll_offs = self
            .season
            .sessions
            .values()
            .filter(|other| (other.week, other.kind) == (night.week, SessionKind::RollOff) && other.id <= night.id);
        let games = self.season.rules().games;
        let is_whole = side.forfeit.covers_all(games);
        vec![
            (Meaning::Week, night.week.to_string()),
            (Meaning::Date, or_blank(night.date)),
            (Meaning::RollOff, or_blank((night.kind == SessionKind::RollOff).then(|| roll_offs.count()))),
            (Meaning::Lane, or_blank(side.lane)),
            self.team(Some(side.team)),
            (Meaning::Forfeit, yes(is_whole)),
            (Meaning::ForfeitGames, numbers((1..=games).filter(|game| !is_whole && side.forfeit.covers(*game)))),
            (Meaning::Postponed, yes(side.timing == Timing::Postponed)),
            (Meaning::BowledAhead, yes(side.timing == Timing::BowledAhead)),
        ]
    }

    /// Every team's night in order, either those with a lineup entered or those without.
    fn sides(&self, with_lineup: bool) -> Vec<(&Session, &Side)> {
        let season = self.season;
        let mut sides: Vec<(usize, &Session, &Side)> = Vec::new();
        for (index, night) in season.nights().into_iter().enumerate() {
            sides.extend(
                season
                    .sides_of(night.id)
                    .filter(|side| season.games_of(night.id, side.team).next().is_some() == with_lineup)
                    .map(|side| (index, night, side)),
            );
        }
        sides.sort_by_key(|(index, _, side)| (*index, side.lane));
        sides.into_iter().map(|(_, night, side)| (night, side)).collect()
    }

    fn scores(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (night, side) in self.sides(true) {
            let lineup = self.season.lineup(night.id, side.team);
            let class = |game: &Game| if let Outcome::Vacant(class) = &game.outcome { class.clone() } else { None };
            for games in lineup.rows().flat_map(|row| {
                row.chunk_by(|one, next| (one.bowler, one.role, class(one)) == (next.bowler, next.role, class(next)))
            }) {
                let first = &games[0];
                let fixed = first
                    .bowler
                    .filter(|_| night.kind == SessionKind::Regular)
                    .and_then(|bowler| self.season.fixed_averages.get(&(bowler, night.week)));
                let mut row = [
                    self.side(night, side),
                    self.bowler(first.bowler),
                    self.member(first.bowler, class(first).as_ref()),
                ]
                .concat();
                row.extend([
                    (Meaning::FixedAverage, or_blank(fixed.map(|fixed| fixed.average))),
                    (Meaning::Spot, or_blank((first.role != Role::Pacer).then_some(first.at.spot.0))),
                    (Meaning::Sub, yes(first.role == Role::Substitute)),
                    (Meaning::Pacer, yes(first.role == Role::Pacer)),
                    (
                        Meaning::NotInAverage,
                        numbers(games.iter().filter(|game| !game.in_average).map(|game| game.at.number)),
                    ),
                ]);
                let cell = |number: u8| {
                    games
                        .iter()
                        .find(|game| game.at.number == number)
                        .map(|game| game.outcome.to_cell())
                        .unwrap_or_default()
                };
                row.extend((1..=self.season.rules().games).map(|number| (Meaning::Game(number), cell(number))));
                rows.push(row);
            }
        }
        rows
    }

    fn schedule(&self) -> Vec<Row> {
        self.sides(false)
            .into_iter()
            .filter(|(_, side)| side.lane.is_some())
            .map(|(night, side)| self.side(night, side))
            .collect()
    }

    fn teams(&self) -> Vec<Row> {
        let row = |team: &Team| {
            let weeks =
                [(Meaning::FirstWeek, team.first_week.to_string()), (Meaning::LastWeek, or_blank(team.last_week))];
            [self.team(Some(team.id)), (Meaning::Division, or_blank(team.division.as_ref()))]
                .into_iter()
                .chain(weeks)
                .collect()
        };
        self.season.teams.values().map(row).collect()
    }

    fn roster(&self) -> Vec<Row> {
        let mut moves: Vec<&RosterMove> = self.season.roster_moves.values().collect();
        moves.sort_by_key(|entry| (entry.from, entry.place.team().is_none(), entry.place.team(), entry.order));
        let row = |entry: &RosterMove| {
            let person = self.season.bowlers.get(&entry.bowler);
            let contact = vec![
                (Meaning::Retired, yes(entry.place == Place::Retired)),
                (Meaning::Phone, or_blank(person.map(|person| &person.phone))),
                (Meaning::Email, or_blank(person.map(|person| &person.email))),
            ];
            let place = vec![(Meaning::Week, entry.from.to_string()), self.team(entry.place.team())];
            [place, self.bowler(Some(entry.bowler)), self.member(Some(entry.bowler), None), contact].concat()
        };
        moves.into_iter().map(row).collect()
    }

    fn fixed_averages(&self) -> Vec<Row> {
        let row = |fixed: &FixedAverage| {
            let what = vec![(Meaning::FixedAverage, fixed.average.to_string()), (Meaning::Note, fixed.reason.clone())];
            [vec![(Meaning::Week, fixed.week.to_string())], self.bowler(Some(fixed.bowler)), what].concat()
        };
        self.season.fixed_averages.values().map(row).collect()
    }

    fn adjustments(&self) -> Vec<Row> {
        let row = |it: &Adjustment| {
            vec![
                (Meaning::Week, it.week.to_string()),
                self.team(Some(it.team)),
                (Meaning::Won, it.won.to_string()),
                (Meaning::Lost, it.lost.to_string()),
                (Meaning::ScratchPins, it.scratch_pins.to_string()),
                (Meaning::TeamPins, it.total_pins.to_string()),
                (Meaning::BroughtForward, yes(it.brought_forward)),
                (Meaning::Note, it.reason.clone()),
            ]
        };
        self.season.adjustments.values().map(row).collect()
    }

    fn payments(&self) -> Vec<Row> {
        let row = |it: &Payment| {
            let when = vec![
                (Meaning::Week, it.week.to_string()),
                (Meaning::Kind, <&str>::from(it.kind).to_owned()),
                self.team(it.team),
            ];
            [
                when,
                self.bowler(it.bowler),
                vec![(Meaning::Amount, it.amount.to_string()), (Meaning::Note, it.note.clone())],
            ]
            .concat()
        };
        self.season.payments.values().map(row).collect()
    }
}
