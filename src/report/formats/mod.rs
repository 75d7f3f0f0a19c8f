//! One renderer for each format. PDF has a module of its own, `paper`.

mod csv;
pub(super) mod html;
pub(super) mod text;
mod xlsx;

use super::{Block, Cell, Document, Fit, Pages, Table, signs};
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
            Self::Html => html::page(document).into_bytes(),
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
    /// The sections of a format that has nothing but tables. A chart's figures are in the tables already.
    fn flat_tables(&self) -> Vec<(&str, Vec<Table>)> {
        let mut sections: Vec<(&str, Vec<Table>)> = Vec::new();
        for block in &self.blocks {
            let mut tables = match block {
                Block::Table(table) => vec![Table { title: String::new(), ..table.clone() }],
                Block::Cards { tables, .. } => tables.clone(),
                Block::Text { lines, .. } => vec![lines_as_table("", lines)],
                Block::RecapForm(form) => [form.tables.clone(), vec![lines_as_table("", &form.notes)]].concat(),
                Block::Cover(cover) => vec![lines_as_table("", &cover.lines())],
                Block::Certificate(it) => vec![lines_as_table("", &[it.award.clone(), it.occasion.clone()])],
                Block::Chart { .. } | Block::Blanks(_) | Block::NewPage | Block::HalfPage => continue,
            };
            tables.extend(signs::footnote(&signs::signs_in(block.tables())).map(|note| lines_as_table("", &[note])));
            // These come by the dozen, and would each get a worksheet.
            let is_one_of_many =
                block.recap().is_some() || matches!(block, Block::RecapForm(_) | Block::Certificate(_));
            if is_one_of_many {
                tables.insert(0, lines_as_table(block.title(), &[]));
            }
            match sections.last_mut() {
                Some((_, earlier)) if is_one_of_many => earlier.extend(tables),
                _ => sections.push((if is_one_of_many { "" } else { block.title() }, tables)),
            }
        }
        sections
    }
}

fn lines_as_table(title: &str, lines: &[String]) -> Table {
    Table::titled(title).with(Fit::Text, [""]).rows(lines.iter().map(|line| vec![Cell::from(line.as_str())]))
}
