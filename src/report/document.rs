//! What every report is made of: titled tables, lines of text and charts, with its figures as JSON.

use super::Table;
use crate::league::{Match, Paper, TeamId};
use crate::recap_photo::layout::{NameCheck, PrintedNight, RowPurpose};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Document {
    pub league: String,
    pub title: String,
    pub subtitle: String,
    /// Lines under the league's name, such as its center and its officers.
    pub heading: Vec<String>,
    pub paper: Paper,
    /// Whether saving a page is worth small print.
    pub is_compact: bool,
    pub blocks: Vec<Block>,
    pub logo: Option<Arc<[u8]>>,
    pub json: serde_json::Value,
}

#[derive(Clone, Debug)]
pub enum Block {
    Table(Table),
    /// Small tables with the same headings, up to `across` side by side, none of them split across pages.
    Cards {
        title: String,
        across: usize,
        tables: Vec<Table>,
        kind: CardsKind,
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
    /// Lines to write on, each with what goes there.
    Blanks(Vec<String>),
    /// What follows goes to someone else, so on paper it starts again under the masthead.
    NewPage,
    /// On paper, what follows starts at the top or the middle of a page.
    HalfPage,
    Cover(Cover),
    RecapForm(RecapForm),
    Certificate(Certificate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardsKind {
    /// A page may end after any row of them.
    Running,
    OnOnePage,
    /// The two sides of a match, which links lead to.
    Recap(Match),
    /// Each is drawn as a tree, where the format can draw.
    Brackets,
    /// On paper, they fill sheets of sticky labels.
    Labels,
}

/// A page of its own, with boxes to write in.
#[derive(Clone, Debug)]
pub struct RecapForm {
    pub title: String,
    pub tables: Vec<Table>,
    pub notes: Vec<String>,
    pub signatures: Vec<String>,
    /// For the page's code: the night, and whose each of `tables` is.
    pub night: PrintedNight,
    pub teams: Vec<TeamLines>,
}

#[derive(Clone, Debug)]
pub struct TeamLines {
    pub team: TeamId,
    pub name: NameCheck,
    /// One for each row of the table. Those with nothing are never read.
    pub lines: Vec<Option<RowPurpose>>,
}

/// A first page of its own, under the league's name.
#[derive(Clone, Debug)]
pub struct Cover {
    pub season: String,
    pub champion: Option<String>,
    pub bowlers: Vec<String>,
    pub foot: Vec<String>,
}

impl Cover {
    /// For formats that have no pages, and the league and season at their head already.
    pub fn lines(&self) -> Vec<String> {
        let champion = self.champion.iter().map(|team| format!("League champions: {team}"));
        let bowlers = (!self.bowlers.is_empty()).then(|| self.bowlers.join(", "));
        champion.chain(bowlers).chain(self.foot.iter().cloned()).collect()
    }
}

/// A page of its own, to be framed.
#[derive(Clone, Debug)]
pub struct Certificate {
    pub bowler: String,
    pub award: String,
    pub occasion: String,
    pub signatures: Vec<String>,
}

impl Block {
    pub fn text(title: impl ToString, lines: impl IntoIterator<Item = String>) -> Option<Self> {
        let lines: Vec<String> = lines.into_iter().collect();
        (!lines.is_empty()).then(|| Self::Text { title: title.to_string(), lines })
    }

    /// Small print under the block before it, as one paragraph.
    pub fn note(sentences: impl IntoIterator<Item = String>) -> Option<Self> {
        let paragraph = sentences.into_iter().collect::<Vec<_>>().join(" ");
        Self::text("", (!paragraph.is_empty()).then_some(paragraph))
    }

    pub fn cards(title: impl ToString, across: usize, tables: impl IntoIterator<Item = Table>) -> Option<Self> {
        Self::cards_of(CardsKind::Running, title, across, tables)
    }

    pub fn cards_of(
        kind: CardsKind,
        title: impl ToString,
        across: usize,
        tables: impl IntoIterator<Item = Table>,
    ) -> Option<Self> {
        let tables: Vec<Table> = tables.into_iter().collect();
        (!tables.is_empty()).then(|| Self::Cards { title: title.to_string(), across, tables, kind })
    }

    /// Scores as dots, with a line for their average so far. One score makes no chart.
    pub fn chart(title: &str, games: Vec<i64>) -> Option<Self> {
        let mut sum = 0;
        let average_so_far = |(pins, count): (&i64, i64)| {
            sum += pins;
            sum / count
        };
        let averages = games.iter().zip(1..).map(average_so_far).collect();
        (games.len() > 1).then(|| Self::Chart { title: title.to_owned(), games, averages })
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Table(Table { title, .. })
            | Self::Cards { title, .. }
            | Self::Text { title, .. }
            | Self::Chart { title, .. }
            | Self::RecapForm(RecapForm { title, .. })
            | Self::Certificate(Certificate { bowler: title, .. }) => title,
            Self::Blanks(_) | Self::NewPage | Self::HalfPage | Self::Cover(_) => "",
        }
    }

    pub fn tables(&self) -> &[Table] {
        match self {
            Self::Table(table) => std::slice::from_ref(table),
            Self::Cards { tables, .. } | Self::RecapForm(RecapForm { tables, .. }) => tables,
            Self::Text { .. }
            | Self::Chart { .. }
            | Self::Blanks(_)
            | Self::NewPage
            | Self::HalfPage
            | Self::Cover(_)
            | Self::Certificate(_) => &[],
        }
    }

    /// The match that it is the recap of.
    pub fn recap(&self) -> Option<Match> {
        if let Self::Cards { kind: CardsKind::Recap(pairing), .. } = self { Some(*pairing) } else { None }
    }
}

/// A chart's lowest and highest lines: the round fifties on either side of its games.
pub fn chart_range(games: &[i64]) -> (i64, i64) {
    (games.iter().min().map_or(0, |low| low / 50 * 50), games.iter().max().map_or(50, |high| (high / 50 + 1) * 50))
}
