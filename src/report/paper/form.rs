//! A page to be filled in by pen, with its boxes as large as the page allows.

use super::columns::{Columns, Needs};
use super::flow::{self, Piece};
use super::marks;
use super::strip::{Ink, Strip};
use super::table::{Rows, TableLook};
use super::typeface::{Style, Typeface};
use crate::league::Refusal;
use crate::recap_photo::marks::code_area;
use crate::recap_photo::{RecapLayout, layout};
use crate::report::{Block, Document, Fit, RecapForm, Table, signs};
use std::ops::Range;
use vello_cpu::kurbo::{Insets, Rect, Size};

/// These leave the page's corners clear for its marks.
const MARGINS: Insets = Insets::uniform_xy(42.0, 42.0);

const TYPE: f64 = 10.5;
/// The heights of a box, in points. Rather than go below the first, the tables take a page each.
const LOWEST_BOX: f64 = 18.0;
const HIGHEST_BOX: f64 = 36.0;
const ABOVE_A_TABLE: f64 = 11.0;

pub fn pages(typeface: &Typeface, document: &Document, form: &RecapForm) -> Vec<Strip> {
    let marked = |(mut page, layout): (Strip, Option<RecapLayout>)| {
        page.put(layout.and_then(|layout| marks::of(&layout)).unwrap_or_default(), (0.0, 0.0));
        page
    };
    FormSetter::new(typeface, document, form).pages().into_iter().map(marked).collect()
}

/// Where the boxes are on each page of a document of forms. A table too long for a page has no layout.
pub fn layouts(document: &Document) -> Result<Vec<Option<RecapLayout>>, Refusal> {
    let typeface = Typeface::load()?;
    let forms =
        document.blocks.iter().filter_map(|block| if let Block::RecapForm(form) = block { Some(form) } else { None });
    Ok(forms.flat_map(|form| FormSetter::new(&typeface, document, form).pages()).map(|(_, layout)| layout).collect())
}

struct FormSetter<'a> {
    typeface: &'a Typeface,
    document: &'a Document,
    form: &'a RecapForm,
    area: Rect,
    heading: Strip,
    foot: Strip,
}

/// Some of a form's tables, set to go one under another.
struct SetTables {
    which: Range<usize>,
    columns: Columns,
    /// For each table its headings, then its rows.
    strips: Vec<Vec<Strip>>,
    fits_a_page: bool,
}

impl<'a> FormSetter<'a> {
    fn new(typeface: &'a Typeface, document: &'a Document, form: &'a RecapForm) -> Self {
        let area = Size::from(document.paper.points()).to_rect() - MARGINS;
        let (heading, foot) = (heading(typeface, document, form, area), foot(typeface, form, area.width()));
        Self { typeface, document, form, area, heading, foot }
    }

    fn pages(&self) -> Vec<(Strip, Option<RecapLayout>)> {
        let count = self.form.tables.len();
        let pages = match self.boxes(0..count) {
            Some(together) if together.fits_a_page => vec![together],
            _ => (0..count).filter_map(|table| self.boxes(table..table + 1)).collect(),
        };
        pages.into_iter().flat_map(|boxes| self.pages_of(boxes)).collect()
    }

    fn pages_of(&self, boxes: SetTables) -> Vec<(Strip, Option<RecapLayout>)> {
        let layout = if boxes.fits_a_page { self.layout(&boxes) } else { None };
        let [first, last] = [&self.heading, &self.foot].map(|strip| Piece::new(0.0, vec![strip.clone()]));
        let tables = boxes.strips.into_iter().map(|strips| Piece::new(ABOVE_A_TABLE, strips));
        let pages = flow::paginate([first].into_iter().chain(tables).chain([last]).collect(), self.area);
        pages.into_iter().map(|page| (page, layout.clone())).collect()
    }

    fn boxes(&self, which: Range<usize>) -> Option<SetTables> {
        let (typeface, tables) = (self.typeface, &self.form.tables[which.clone()]);
        let columns = Needs::of(typeface, tables.first()?, tables).fit(self.area.width(), TYPE, 1.0);
        let set = |box_height: f64| -> Vec<Vec<Strip>> {
            let padding = (box_height - Style::plain(columns.size).pitch()) / columns.size;
            let strips = |table: &Table| {
                let rows = Rows { typeface, table, columns: &columns, look: TableLook::Ruled, padding };
                let body = (0..table.rows.len()).map(|row| stacked(rows.row(row, row)));
                [rows.headings(&table.title)].into_iter().chain(body).collect()
            };
            tables.iter().map(strips).collect()
        };
        let room = self.area.height() - self.heading.height - self.foot.height - ABOVE_A_TABLE * tables.len() as f64;
        let spare = room - set(LOWEST_BOX).iter().flatten().map(|strip| strip.height).sum::<f64>();
        let rows: usize = tables.iter().map(|table| table.rows.len()).sum();
        // In quarters of a point, which the code then need not repeat for each row.
        let box_height = ((LOWEST_BOX + spare / rows.max(1) as f64 - 0.01) * 4.0).floor() / 4.0;
        let strips = set(box_height.clamp(LOWEST_BOX, HIGHEST_BOX));
        Some(SetTables { which, columns, strips, fits_a_page: spare >= 0.0 })
    }

    fn layout(&self, SetTables { which, columns, strips, .. }: &SetTables) -> Option<RecapLayout> {
        let (tables, teams) = (&self.form.tables[which.clone()], self.form.teams.get(which.clone())?);
        let fits = || tables[0].columns.iter().map(|column| column.fit);
        let games = fits().position(|fit| fit == Fit::Number)?..fits().position(|fit| fit == Fit::Key)?;
        let left_of = |column: usize| self.area.x0 + columns.spans[column].start - columns.edge;
        let label_width = |label: &str| {
            let lines = self.typeface.wrap(label, Style::plain(columns.size), columns.spans[0].end - columns.edge);
            lines.iter().map(|line| columns.edge + line.width()).fold(0.0, f64::max)
        };
        let (mut bottom, mut placed) = (self.area.y0 + self.heading.height, Vec::new());
        for ((table, team), strips) in tables.iter().zip(teams).zip(strips) {
            bottom += ABOVE_A_TABLE + strips[0].height;
            let mut rows = Vec::new();
            for ((cells, line), strip) in table.rows.iter().zip(&team.lines).zip(&strips[1..]) {
                let top = bottom;
                bottom += strip.height;
                let printed = (0..).zip(&cells[games.clone()]).filter(|(_, cell)| !cell.text.is_empty());
                let (printed_games, label_width) =
                    (printed.map(|(game, _)| 1 << game).sum(), label_width(&cells[0].text));
                rows.extend(line.map(|line| layout::PrintedRow {
                    purpose: line,
                    top,
                    bottom,
                    label_width,
                    printed_games,
                }));
            }
            placed.push(layout::PrintedTable { team: team.team, name: team.name, rows });
        }
        Some(RecapLayout {
            night: self.form.night,
            paper: self.document.paper,
            names: [left_of(0), left_of(1)],
            game_edges: (games.start..=games.end).map(left_of).collect(),
            tables: placed,
        })
    }
}

fn stacked(strips: Vec<Strip>) -> Strip {
    let mut whole = Strip::default();
    strips.into_iter().for_each(|strip| whole.put_under(strip));
    whole
}

fn heading(typeface: &Typeface, document: &Document, form: &RecapForm, area: Rect) -> Strip {
    let code = code_area(document.paper);
    let room = code.x0 - area.x0 - 12.0;
    let lines = [
        typeface.wrap(&form.title, Style::plain(19.0).bold(), room),
        typeface.wrap(&document.league, Style::plain(11.0).bold(), room),
        typeface.wrap(&document.subtitle, Style::plain(10.0).soft(), room),
    ];
    let mut strip = Strip::of_lines(lines.concat(), |_| 0.0);
    strip.height = strip.height.max(code.y1 - area.y0);
    strip
}

fn foot(typeface: &Typeface, form: &RecapForm, width: f64) -> Strip {
    let notes = form.notes.iter().cloned().chain(signs::footnote(&signs::signs_in(&form.tables)));
    let lines = notes.flat_map(|note| typeface.wrap(&note, Style::plain(8.5), width));
    let mut strip = Strip::blank(5.0);
    strip.put_under(Strip::of_lines(lines, |_| 0.0));
    strip.put_under(blanks(typeface, &form.signatures, width));
    strip
}

/// Lines to write on, side by side, each with its label under it.
pub fn blanks(typeface: &Typeface, labels: &[String], width: f64) -> Strip {
    const ROOM_TO_SIGN: f64 = 27.0;
    const GUTTER: f64 = 24.0;
    let step = (width + GUTTER) / labels.len().max(2) as f64;
    let mut strip = Strip::default();
    for (nth, label) in labels.iter().enumerate() {
        let left = nth as f64 * step;
        strip.rule(left..left + step - GUTTER, ROOM_TO_SIGN, 0.6, Ink::BLACK);
        let label = typeface.wrap(label, Style::plain(8.5).soft(), step - GUTTER);
        strip.put(Strip::of_lines(label, |_| left), (0.0, ROOM_TO_SIGN + 2.0));
    }
    strip
}
