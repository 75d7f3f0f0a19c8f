//! A report's table on screen: sortable, with names and figures that lead somewhere, and only
//! its visible rows drawn.

use super::{link, strong};
use crate::app::action::{Actions, Link};
use crate::app::theme::{bold, palette, regular};
use crate::report::{Fit, Table};
use egui::{Align, Layout, RichText, Ui};
use egui_extras::{Column, TableBuilder};
use std::collections::HashMap;

const ROW: f32 = 29.0;

pub struct Listing {
    table: Table,
    /// By row and column. A name or figure that the report itself links needs no entry.
    links: HashMap<(usize, usize), Link>,
    order: Vec<usize>,
    sorted_by: Option<(usize, bool)>,
    /// Measured when it is first drawn.
    widths: Vec<f32>,
    pub selected: Option<usize>,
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

    /// Gives each row's cell under `heading` somewhere to lead.
    pub fn linking(mut self, heading: &str, links: impl IntoIterator<Item = Link>) -> Self {
        if let Some(column) = self.table.columns.iter().position(|column| column.heading == heading) {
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

    fn sort(&mut self, by: Option<(usize, bool)>) {
        self.sorted_by = by.filter(|(column, _)| *column < self.table.columns.len());
        let Some((column, is_descending)) = self.sorted_by else { return };
        let rows = &self.table.rows;
        let keys: Vec<String> = rows
            .iter()
            .map(|row| row[column].text.parse::<crate::league::Name>().map(|name| name.sort_key()).unwrap_or_default())
            .collect();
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

    pub fn show(&mut self, ui: &mut Ui, salt: &str, height: Height, actions: &mut Actions) {
        // Kept by egui, so that the order outlives a change of figures.
        let id = ui.scope_id().with(salt);
        let mut wanted = ui.data(|data| data.get_temp(id)).flatten();
        if wanted != self.sorted_by {
            self.sort(wanted);
        }
        let colours = palette(ui);
        if self.widths.is_empty() {
            self.widths = (0..self.table.columns.len()).map(|index| self.measure(ui, index)).collect();
        }
        let widths = &self.widths;
        let wanted_width: f32 = widths
            .iter()
            .zip(&self.table.columns)
            .map(|(width, column)| 22.0 + if column.fit == Fit::Text { 150.0 } else { *width })
            .sum();
        let is_narrow = wanted_width > ui.available_width();
        let shown: Vec<usize> =
            (0..widths.len()).filter(|index| !is_narrow || self.table.columns[*index].fit != Fit::Extra).collect();

        let gap: i8 = if is_narrow { 6 } else { 10 };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            ui.spacing_mut().interact_size.y = 0.0;
            let mut builder = TableBuilder::new(ui)
                .id_salt((salt, shown.len()))
                .striped(true)
                .vscroll(height == Height::Fill)
                .auto_shrink([false, true]);
            builder = builder
                .cell_margin(egui::Margin::symmetric(gap, 0))
                .max_scroll_height(f32::INFINITY)
                .min_scrolled_height(0.0)
                .cell_layout(Layout::left_to_right(Align::Center));
            for index in &shown {
                builder = builder.column(if self.table.columns[*index].fit == Fit::Text {
                    Column::remainder().at_least(60.0).clip(true)
                } else {
                    Column::exact(widths[*index])
                });
            }
            let aligned = |ui: &mut Ui, fit: Fit, contents: &mut dyn FnMut(&mut Ui)| {
                ui.with_layout(
                    if fit.is_number() {
                        Layout::right_to_left(Align::Center)
                    } else {
                        Layout::left_to_right(Align::Center)
                    },
                    contents,
                );
            };
            let has_headings = self.table.columns.iter().any(|column| !column.heading.is_empty());
            let table = builder.header(if has_headings { ROW } else { 0.0 }, |mut header| {
                for (index, column) in shown.iter().map(|index| (*index, &self.table.columns[*index])) {
                    let sorted = wanted.filter(|(by, _)| *by == index).map(|(_, is_descending)| is_descending);
                    let arrow = sorted.map_or("", |is_descending| if is_descending { " ▼" } else { " ▲" });
                    header.col(|ui| {
                        aligned(ui, column.fit, &mut |ui| {
                            if !column.heading.is_empty()
                                && link(ui, strong(format!("{}{arrow}", column.heading), 13.5).color(colours.soft))
                                    .clicked()
                            {
                                wanted = Some((index, sorted.map_or(column.fit.is_number() && index > 0, |was| !was)));
                            }
                        });
                    });
                }
            });
            table.body(|body| {
                body.rows(ROW, self.order.len(), |mut line| {
                    let row = self.order[line.index()];
                    line.set_selected(self.selected == Some(row));
                    for index in shown.iter().copied() {
                        let (cell, fit) = (&self.table.rows[row][index], self.table.columns[index].fit);
                        let text = RichText::new(&cell.text).font(if fit == Fit::Key || self.table.is_sum(row) {
                            bold(15.5)
                        } else {
                            regular(15.5)
                        });
                        let target = self
                            .links
                            .get(&(row, index))
                            .copied()
                            .or(cell.figure.map(Link::Explain))
                            .or(cell.link.map(Link::Page))
                            .filter(|_| !cell.text.is_empty());
                        line.col(|ui| {
                            aligned(ui, fit, &mut |ui| {
                                let Some(target) = target else {
                                    ui.add(egui::Label::new(text.clone()).truncate());
                                    return;
                                };
                                let response = link(
                                    ui,
                                    text.clone().color(if fit.is_number() { colours.ink } else { colours.accent }),
                                );
                                if response.gained_focus() {
                                    ui.scroll_to_rect(response.rect.expand2(egui::vec2(0.0, 2.0 * ROW)), None);
                                }
                                if response.clicked() {
                                    actions.push(target);
                                }
                            });
                        });
                    }
                });
            });
        });
        ui.data_mut(|data| data.insert_temp(id, wanted));
    }
}
