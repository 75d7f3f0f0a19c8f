//! What every report is made of: titled tables, lines of text and charts, with its figures as JSON.

use super::signs::Sign;
use crate::league::{Account, BowlerId, Cents, Lane, Name, Paper, Points, Season, TeamId, Week};
use crate::tally::explain::Figure;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Document {
    pub league: String,
    pub title: String,
    pub subtitle: String,
    pub paper: Paper,
    pub blocks: Vec<Block>,
    pub logo: Option<Arc<[u8]>>,
    pub json: serde_json::Value,
}

#[derive(Clone, Debug)]
pub enum Block {
    Table(Table),
    /// Small tables side by side, none of them split across pages.
    Cards {
        title: String,
        across: usize,
        tables: Vec<Table>,
    },
    Text {
        title: String,
        lines: Vec<String>,
    },
    Chart {
        title: String,
        games: Vec<i64>,
        averages: Vec<i64>,
    },
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub columns: Vec<TableColumn>,
    pub rows: Vec<Vec<Cell>>,
    /// How many of the last rows are sums.
    pub sums: usize,
    /// On paper, a long narrow table runs on in this many columns.
    pub across: usize,
    /// Ruled boxes, tall enough to write in.
    pub for_pen: bool,
    pub link: Option<Account>,
}

#[derive(Clone, Debug)]
pub struct TableColumn {
    pub heading: String,
    pub fit: Fit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// Left-aligned, taking the spare width and wrapping.
    Text,
    /// Left-aligned and as narrow as it can be.
    Short,
    Number,
    /// The number that the table is about.
    Key,
    /// A number that a phone's screen can do without.
    Extra,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// For spreadsheets, which must get real numbers.
    pub number: Option<f64>,
    pub unit: Unit,
    /// The signs in `text`, each of which needs its footnote.
    pub marks: Vec<Sign>,
    pub link: Option<Account>,
    /// What a click on it explains, in the window.
    pub figure: Option<Figure>,
}

/// What a cell's number counts, which decides how a spreadsheet shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Plain,
    Money,
}

macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($crate::report::Cell::from($cell)),*] };
}
pub(crate) use cells;

macro_rules! into_cells {
    ($($($kind:ty),+: |$it:ident| $number:expr;)*) => {$($(
        impl From<$kind> for Cell {
            fn from($it: $kind) -> Self {
                Self { text: $it.to_string(), number: $number, ..Self::default() }
            }
        }
    )+)*};
}

into_cells! {
    i32, i64, u32, u8, usize: |it| Some(it as f64);
    Week, Lane: |it| Some(it.0.into());
    Points: |it| Some(it.to_f64());
    &str, String, &Name: |_it| None;
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

impl Cell {
    pub fn of(season: &Season, who: Account) -> Self {
        Self { link: Some(who), ..season.account_name(who).into() }
    }

    pub fn team(season: &Season, team: TeamId) -> Self {
        Self::of(season, Account::Team(team))
    }

    pub fn opponent(season: &Season, team: Option<TeamId>) -> Self {
        team.map_or_else(|| "Bye".into(), |team| Self::team(season, team))
    }

    pub fn bowler(season: &Season, bowler: BowlerId) -> Self {
        Self::of(season, Account::Bowler(bowler))
    }

    pub fn explained(value: impl Into<Self>, figure: Figure) -> Self {
        Self { figure: Some(figure), ..value.into() }
    }

    pub fn money(season: &Season, amount: Cents) -> Self {
        let number = Some(amount.0 as f64 / 100.0);
        Self { text: season.money(amount), number, unit: Unit::Money, ..Self::default() }
    }

    pub fn percent(per_mille: Option<i64>) -> Self {
        let number = per_mille.map(|per_mille| per_mille as f64 / 10.0);
        Self { text: number.map(|percent| format!("{percent:.1}")).unwrap_or_default(), number, ..Self::default() }
    }

    /// The same figure or link, shown with a mark before or after it.
    pub fn marked(self, before: &str, after: &str) -> Self {
        Self { text: format!("{before}{}{after}", self.text), ..self }
    }
}

impl Table {
    pub fn titled(title: impl ToString) -> Self {
        Self { title: title.to_string(), across: 1, ..Self::default() }
    }

    pub fn with(mut self, fit: Fit, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| TableColumn { heading: heading.to_string(), fit }));
        self
    }

    pub fn rows(mut self, rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        for mut row in rows {
            row.resize(self.columns.len(), Cell::default());
            self.rows.push(row);
        }
        self
    }

    pub fn sum(self, row: Vec<Cell>) -> Self {
        Self { sums: self.sums + 1, ..self }.rows([row])
    }

    /// Without the columns that have nothing in them, such as handicap in a scratch league.
    pub fn pruned(mut self) -> Self {
        for index in (0..self.columns.len()).rev() {
            if !self.rows.is_empty() && self.rows.iter().all(|row| row[index].text.is_empty()) {
                self.columns.remove(index);
                for row in &mut self.rows {
                    row.remove(index);
                }
            }
        }
        self
    }

    /// As a block, unless it has no rows.
    pub fn block(self) -> Option<Block> {
        (!self.rows.is_empty()).then_some(Block::Table(self))
    }

    pub fn is_sum(&self, row: usize) -> bool {
        row + self.sums >= self.rows.len()
    }
}

impl Fit {
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Text | Self::Short)
    }
}

impl Block {
    pub fn text(title: impl ToString, lines: impl IntoIterator<Item = String>) -> Option<Self> {
        let lines: Vec<String> = lines.into_iter().collect();
        (!lines.is_empty()).then(|| Self::Text { title: title.to_string(), lines })
    }

    pub fn cards(title: impl ToString, across: usize, tables: impl IntoIterator<Item = Table>) -> Option<Self> {
        let tables: Vec<Table> = tables.into_iter().collect();
        (!tables.is_empty()).then(|| Self::Cards { title: title.to_string(), across, tables })
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Table(Table { title, .. })
            | Self::Cards { title, .. }
            | Self::Text { title, .. }
            | Self::Chart { title, .. } => title,
        }
    }
}

/// A chart's lowest and highest lines: the round fifties on either side of its games.
pub fn chart_range(games: &[i64]) -> (i64, i64) {
    (games.iter().min().map_or(0, |low| low / 50 * 50), games.iter().max().map_or(50, |high| (high / 50 + 1) * 50))
}
