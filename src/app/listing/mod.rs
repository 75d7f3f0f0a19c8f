//! A report's table on screen: sortable, with names and figures that lead somewhere, and only
//! its visible rows drawn.

mod blocks;
mod tree;

pub use blocks::Blocks;
pub use tree::tree;

use crate::app::action::{Actions, Link};
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{is_new, link, scroll_by_page_keys, strong};
use crate::report::{Fit, Table};
use egui::{Align, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};
use std::collections::HashMap;

const ROW: f32 = 29.0;
const SCROLL_BAR: f32 = 40.0;
/// Room to spare is shared among the columns up to this much each, and the rest is left at the right.
const MOST_SPREAD: f32 = 30.0;

pub struct Listing {
    table: Table,
    /// By row and column. A name or figure that the report itself links needs no entry.
    links: HashMap<(usize, usize), Link>,
    order: Vec<usize>,
    sorted_by: Option<Sort>,
    /// Measured when it is first drawn.
    widths: Vec<f32>,
    pub selected: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Sort {
    column: usize,
    is_descending: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Height {
    /// The rest of the screen, scrolling by itself.
    Fill,
    /// As tall as its rows, inside a page that scrolls.
    Whole,
}

impl Listing {
    pub fn new(table: Table) -> Self {
        Self {
            order: (0..table.rows.len()).collect(),
            table,
            links: HashMap::new(),
            sorted_by: None,
            widths: Vec::new(),
            selected: None,
        }
    }

    /// Gives each row somewhere to lead, from its first short cell: a date, a night or a pair of lanes.
    pub fn linking(mut self, links: impl IntoIterator<Item = Link>) -> Self {
        if let Some(column) = self.table.columns.iter().position(|column| column.fit == Fit::Short) {
            self.links.extend(links.into_iter().enumerate().map(|(row, link)| ((row, column), link)));
        }
        self
    }

    pub fn title(&self) -> &str {
        &self.table.title
    }

    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    fn sort(&mut self, by: Option<Sort>) {
        self.sorted_by = by.filter(|sort| sort.column < self.table.columns.len());
        let Some(Sort { column, is_descending }) = self.sorted_by else { return };
        let rows = &self.table.rows;
        let keys: Vec<_> = rows.iter().map(|row| row[column].sort_key()).collect();
        self.order = (0..rows.len()).collect();
        self.order[..rows.len() - self.table.sums].sort_by(|one, other| {
            let (a, b) = (&rows[*one][column], &rows[*other][column]);
            let order = a.number.zip(b.number).map_or_else(|| keys[*one].cmp(&keys[*other]), |(a, b)| a.total_cmp(&b));
            a.text.is_empty().cmp(&b.text.is_empty()).then(if is_descending { order.reverse() } else { order })
        });
    }

    fn measure(&self, ui: &Ui, column: usize) -> f32 {
        let width =
            |text: &str, size: f32| ui.painter().layout_no_wrap(text.to_owned(), bold(size), palette(ui).ink).size().x;
        let mut texts: Vec<&str> = self.table.rows.iter().map(|row| row[column].text.as_str()).collect();
        texts.sort_by_key(|text| std::cmp::Reverse(text.len()));
        // The heading leaves room for the arrow of a sorted column.
        texts
            .iter()
            .take(40)
            .map(|text| width(text, 15.5) + 1.0)
            .fold(width(&self.table.columns[column].heading, 13.5) + 14.0, f32::max)
    }

    /// The columns that there is room for. Extra ones give way, from the right.
    fn columns_shown(&self, width: f32) -> Vec<usize> {
        let fit = |index: &usize| self.table.columns[*index].fit;
        let wanted = |index: &usize| {
            let own = self.widths[*index];
            22.0 + if fit(index) == Fit::Text { own.clamp(150.0, 260.0) } else { own }
        };
        let mut shown: Vec<usize> = (0..self.widths.len()).collect();
        while shown.iter().map(wanted).sum::<f32>() > width
            && let Some(last) = shown.iter().rposition(|index| fit(index) == Fit::Extra)
        {
            shown.remove(last);
        }
        shown
    }

    pub fn show(&mut self, ui: &mut Ui, salt: &str, height: Height, actions: &mut Actions) {
        // Kept by egui, so that the order outlives a change of figures.
        let id = ui.scope_id().with(salt);
        let mut wanted = ui.data(|data| data.get_temp(id)).flatten();
        if wanted != self.sorted_by {
            self.sort(wanted);
        }
        if self.widths.is_empty() {
            self.widths = (0..self.table.columns.len()).map(|index| self.measure(ui, index)).collect();
        }
        let shown = self.columns_shown(ui.available_width());
        let gap = if shown.len() < self.widths.len() { 6 } else { 10 };
        let needed: f32 = shown.iter().map(|index| self.widths[*index] + 2.0 * f32::from(gap)).sum();
        let spare = ui.available_width() - SCROLL_BAR - needed;
        let spread = (spare > 0.0).then(|| (spare / shown.len() as f32).min(MOST_SPREAD).floor());
        let revealed = self.selected.filter(|row| is_new(ui, &format!("{salt} selected"), *row));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            ui.spacing_mut().interact_size.y = 0.0;
            let mut builder = TableBuilder::new(ui)
                .id_salt((salt, shown.len(), spread.is_some()))
                .striped(true)
                .vscroll(height == Height::Fill)
                .auto_shrink([false, true])
                .cell_margin(egui::Margin::symmetric(gap, 0))
                .max_scroll_height(f32::INFINITY)
                .min_scrolled_height(0.0)
                .cell_layout(Layout::left_to_right(Align::Center));
            if height == Height::Fill
                && let Some(line) = revealed.and_then(|revealed| self.order.iter().position(|row| *row == revealed))
            {
                builder = builder.scroll_to_row(line, None).animate_scrolling(false);
            }
            for index in shown.iter().copied() {
                let is_text = self.table.columns[index].fit == Fit::Text;
                builder = builder.column(match spread {
                    None if is_text => Column::remainder().at_least(60.0).clip(true),
                    _ => Column::exact(self.widths[index] + spread.unwrap_or(0.0)),
                });
            }
            if spread.is_some() {
                builder = builder.column(Column::remainder());
            }
            let has_headings = self.table.columns.iter().any(|column| !column.heading.is_empty());
            let table = builder.header(if has_headings { ROW } else { 0.0 }, |mut header| {
                for index in shown.iter().copied() {
                    header.col(|ui| self.aligned(ui, index, |ui| wanted = self.heading(ui, index).or(wanted)));
                }
            });
            table.body(|mut body| {
                if height == Height::Fill {
                    scroll_by_page_keys(body.ui_mut());
                }
                body.rows(ROW, self.order.len(), |mut line| {
                    let row = self.order[line.index()];
                    line.set_selected(self.selected == Some(row));
                    for index in shown.iter().copied() {
                        line.col(|ui| self.aligned(ui, index, |ui| self.cell(ui, row, index, actions)));
                    }
                    // So that the row's stripe runs to the edge.
                    if spread.is_some() {
                        line.col(|_| {});
                    }
                });
            });
        });
        ui.data_mut(|data| data.insert_temp(id, wanted));
    }

    fn aligned(&self, ui: &mut Ui, column: usize, contents: impl FnOnce(&mut Ui)) {
        let is_number = self.table.columns[column].fit.is_number();
        ui.with_layout(
            if is_number { Layout::right_to_left(Align::Center) } else { Layout::left_to_right(Align::Center) },
            contents,
        );
    }

    /// Returns the order that a click on it asks for.
    fn heading(&self, ui: &mut Ui, index: usize) -> Option<Sort> {
        let column = Some(&self.table.columns[index]).filter(|column| !column.heading.is_empty())?;
        let sorted = self.sorted_by.filter(|sort| sort.column == index);
        let arrow = sorted.map_or("", |sort| if sort.is_descending { " ▼" } else { " ▲" });
        let is_descending = sorted.map_or(column.fit.is_number() && index > 0, |sort| !sort.is_descending);
        let label = strong(format!("{}{arrow}", column.heading), 13.5).color(palette(ui).soft);
        link(ui, label).clicked().then_some(Sort { column: index, is_descending })
    }

    fn cell(&self, ui: &mut Ui, row: usize, column: usize, actions: &mut Actions) {
        let (cell, fit, colors) = (&self.table.rows[row][column], self.table.columns[column].fit, palette(ui));
        let font = if fit == Fit::Key || self.table.is_sum(row) { bold(15.5) } else { regular(15.5) };
        let mut text = RichText::new(&cell.text).font(font);
        if cell.is_trouble {
            text = text.color(colors.error);
        }
        let target =
            self.links.get(&(row, column)).copied().or(cell.figure.map(Link::Explain)).or(cell.link.map(Link::Page));
        let target = if cell.text.is_empty() { None } else { target };
        let Some(target) = target else {
            ui.add(egui::Label::new(text).truncate());
            return;
        };
        let ink = if fit.is_number() { colors.ink } else { colors.accent };
        let response = link(ui, if cell.is_trouble { text } else { text.color(ink) });
        if response.gained_focus() {
            ui.scroll_to_rect(response.rect.expand2(egui::vec2(0.0, 2.0 * ROW)), None);
        }
        if response.clicked() {
            actions.push(target);
        }
    }
}
