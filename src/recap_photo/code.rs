//! A layout as the bytes of a page's code. Printed pages outlive the program, so change this only under a new `FORMAT`.

use super::Unreadable;
use super::layout::{NameCheck, PrintedNight, PrintedRow, PrintedTable, RecapLayout, RowPurpose};
use crate::league::{Paper, Spot, Week, limits};

const SIGNATURE: u8 = b'L';
const FORMAT: u8 = 1;
const STEPS_A_POINT: f64 = 4.0;
const POINTS_A_LABEL_STEP: f64 = 3.0;
/// No page is longer or wider, in steps.
const FURTHEST: u64 = 4000;

/// A row starts with its kind of line in the low bits. These say what else follows.
const HAS_TOP: u8 = 1 << 3;
const HAS_HEIGHT: u8 = 1 << 4;
const HAS_PRINTED_GAMES: u8 = 1 << 5;

fn steps(points: f64) -> u64 {
    (points * STEPS_A_POINT).round() as u64
}

fn points(steps: u64) -> Option<f64> {
    (steps <= FURTHEST).then(|| steps as f64 / STEPS_A_POINT)
}

/// The bottom and the height of the row before, in steps, which most rows need not repeat.
#[derive(Default)]
struct Above {
    bottom: u64,
    height: u64,
}

struct CodeWriter(Vec<u8>);

impl CodeWriter {
    /// Seven bits a byte, lowest first.
    fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    fn named(&mut self, id: i64, name: NameCheck) {
        self.number(id.cast_unsigned());
        self.0.push(name.0);
    }

    fn row(&mut self, row: &PrintedRow, above: &mut Above) {
        let (top, bottom) = (steps(row.top), steps(row.bottom));
        let height = bottom.saturating_sub(top);
        let extras = [
            (top != above.bottom).then_some((HAS_TOP, top)),
            (height != above.height).then_some((HAS_HEIGHT, height)),
            (row.printed_games != 0).then_some((HAS_PRINTED_GAMES, row.printed_games.into())),
        ];
        let kind = match row.purpose {
            RowPurpose::Bowler(..) => 0,
            RowPurpose::OpenSpot(_) => 1,
            RowPurpose::Substitute => 2,
            RowPurpose::Scratch => 3,
            RowPurpose::WithHandicap => 4,
        };
        self.0.push(extras.iter().flatten().fold(kind, |start, (flag, _)| start | flag));
        extras.into_iter().flatten().for_each(|(_, number)| self.number(number));
        match row.purpose {
            RowPurpose::Bowler(bowler, name) => self.named(bowler.0, name),
            RowPurpose::OpenSpot(spot) => self.0.push(spot.0),
            RowPurpose::Substitute | RowPurpose::Scratch | RowPurpose::WithHandicap => {}
        }
        if !row.purpose.is_a_total() {
            self.0.push((row.label_width / POINTS_A_LABEL_STEP).ceil() as u8);
        }
        *above = Above { bottom, height };
    }
}

struct CodeReader<'a>(std::slice::Iter<'a, u8>);

impl CodeReader<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.0.next().copied()
    }

    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn named<Id: From<i64>>(&mut self) -> Option<(Id, NameCheck)> {
        Some((self.number()?.cast_signed().into(), NameCheck(self.byte()?)))
    }

    fn row(&mut self, above: &mut Above) -> Option<PrintedRow> {
        let start = self.byte()?;
        let mut extra = |flag: u8, usual: u64| if start & flag == 0 { Some(usual) } else { self.number() };
        let (top, height) = (extra(HAS_TOP, above.bottom)?, extra(HAS_HEIGHT, above.height)?);
        let printed_games = extra(HAS_PRINTED_GAMES, 0)?.try_into().ok()?;
        let purpose = match start % HAS_TOP {
            0 => self.named().map(|(bowler, name)| RowPurpose::Bowler(bowler, name))?,
            1 => RowPurpose::OpenSpot(Spot(self.byte()?)),
            2 => RowPurpose::Substitute,
            3 => RowPurpose::Scratch,
            4 => RowPurpose::WithHandicap,
            _ => return None,
        };
        let label_width = if purpose.is_a_total() { 0.0 } else { f64::from(self.byte()?) * POINTS_A_LABEL_STEP };
        if height == 0 {
            return None;
        }
        *above = Above { bottom: top.checked_add(height)?, height };
        Some(PrintedRow { purpose, top: points(top)?, bottom: points(above.bottom)?, label_width, printed_games })
    }

    fn layout(&mut self) -> Option<RecapLayout> {
        let (season, league) = self.named()?;
        let night = PrintedNight { season, league, week: Week(self.number()?.try_into().ok()?) };
        let paper = *[Paper::Letter, Paper::A4].get(usize::from(self.byte()?))?;
        let games = self.byte().filter(|games| (1..=limits::GAMES_A_NIGHT).contains(games))?;
        let mut edge = || points(self.number()?);
        let names = [edge()?, edge()?];
        let game_edges: Vec<f64> = (0..=games).map(|_| edge()).collect::<Option<_>>()?;
        let (mut tables, mut above) = (Vec::new(), Above::default());
        while self.0.len() > 0 {
            let (team, name) = self.named()?;
            let rows = (0..self.byte()?).map(|_| self.row(&mut above)).collect::<Option<_>>()?;
            tables.push(PrintedTable { team, name, rows });
        }
        let is_sound = (1..=2).contains(&tables.len()) && game_edges.is_sorted_by(|left, right| left < right);
        is_sound.then_some(RecapLayout { night, paper, names, game_edges, tables })
    }
}

impl RecapLayout {
    pub fn to_code(&self) -> Vec<u8> {
        let (mut code, mut above) = (CodeWriter(vec![SIGNATURE, FORMAT]), Above::default());
        code.named(self.night.season.0, self.night.league);
        code.number(self.night.week.0);
        code.0.extend([u8::from(self.paper == Paper::A4), self.games() as u8]);
        self.names.iter().chain(&self.game_edges).for_each(|edge| code.number(steps(*edge)));
        for table in &self.tables {
            code.named(table.team.0, table.name);
            code.0.push(table.rows.len() as u8);
            table.rows.iter().for_each(|row| code.row(row, &mut above));
        }
        code.0
    }

    pub fn from_code(code: &[u8]) -> Result<Self, Unreadable> {
        match code {
            [SIGNATURE, FORMAT, rest @ ..] => CodeReader(rest.iter()).layout().ok_or(Unreadable::Foreign),
            [SIGNATURE, format, ..] if *format > FORMAT && format.is_ascii_control() => Err(Unreadable::Newer),
            _ => Err(Unreadable::Foreign),
        }
    }
}
