//! One renderer for each format. PDF has a module of its own, `paper`.

mod csv;
pub(super) mod html;

mod text;
mod xlsx;

use super::{Block, Cell, Document, Pages, Table};
use crate::league::Refusal;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::VariantArray)]
pub enum Format {
    Pdf,
    Html,
    Xlsx,
    Csv,
    Text,
    Json,
}

pub struct Rendered {
    pub bytes: Vec<u8>,
    /// Something the reader should know, such as a letter that could not be printed.
    pub warning: Option<String>,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Xlsx => "xlsx",
            Self::Csv => "csv",
            Self::Text => "txt",
            Self::Json => "json",
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .find(|format| ending.eq_ignore_ascii_case(format.extension()))
    }

    pub fn render(self, document: &Document) -> Result<Rendered, Refusal> {
        let bytes = match self {
            Self::Pdf => {
                let pages = Pages::of(document)?;
                return Ok(Rendered { bytes: pages.pdf()?, warning: pages.warning });
            }
            Self::Html => html::page(document, None).into_bytes(),
            Self::Xlsx => xlsx::render(document)
                .map_err(|error| Refusal::new(format!("The workbook could not be written: {error}")))?,
            Self::Csv => csv::render(document)?,
            Self::Text => text::render(document).into_bytes(),
            Self::Json => format!("{}\n", document.json).into_bytes(),
        };
        Ok(Rendered { bytes, warning: None })
    }
}

impl Document {
    /// The tables of a format that has nothing else. A chart's figures are in the tables already.
    fn flat_tables(&self) -> Vec<(&str, Vec<Table>)> {
        let flatten = |block: &Block| match block {
            Block::Table(table) => vec![Table { title: String::new(), ..table.clone() }],
            Block::Cards { tables, .. } => tables.clone(),
            Block::Text { lines, .. } => vec![
                Table::titled("")
                    .with(super::document::Fit::Text, [""])
                    .rows(lines.iter().map(|line| vec![Cell::from(line.as_str())])),
            ],
            Block::Chart { .. } => Vec::new(),
        };
        self.blocks
            .iter()
            .map(|block| (block.title(), flatten(block)))
            .filter(|(_, tables)| !tables.is_empty())
            .collect()
    }
}

impl Table {
    fn headings(&self) -> Option<Vec<Cell>> {
        self.columns
            .iter()
            .any(|column| !column.heading.is_empty())
            .then(|| self.columns.iter().map(|column| column.heading.as_str().into()).collect())
    }
}
