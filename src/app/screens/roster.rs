//! The whole league's roster, as one grid.

use super::bowlers::BowlersTab;
use crate::app::action::{Action, Actions, Link, View};
use crate::app::cell::{RosterCell, RosterColumn};
use crate::app::entry::{KeyboardGrid, RosterGrid, roster_columns as columns};
use crate::app::keys::Key;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, paint_text};
use crate::league::{Account, Season, words};
use egui::{Align2, Label, Popup, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

const ROW: f32 = 29.0;

#[derive(Default)]
pub struct RosterScreen {
    pub grid: RosterGrid,
}

fn least_width(column: RosterColumn) -> f32 {
    match column {
        RosterColumn::Name => 150.0,
        RosterColumn::Team | RosterColumn::Parent => 125.0,
        RosterColumn::Class => 74.0,
        RosterColumn::Average => 100.0,
        RosterColumn::Number => 116.0,
        RosterColumn::Paid => 82.0,
        RosterColumn::Phone | RosterColumn::BirthDate => 108.0,
        RosterColumn::Email | RosterColumn::Address => 124.0,
    }
}

fn share_of_spare_width(column: RosterColumn) -> f32 {
    match column {
        RosterColumn::Name | RosterColumn::Team => 0.1,
        RosterColumn::Email | RosterColumn::Address => 0.4,
        _ => 0.0,
    }
}

impl RosterScreen {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.book.season();
        self.grid.list_bowlers(season);
        let at_cursor = self.grid.rows.get(self.grid.row).copied();
        let spoken = at_cursor.map(|bowler| {
            format!(
                "{}, {}: {}",
                season.bowler_name(bowler),
                self.grid.column,
                columns::text(season, bowler, self.grid.column)
            )
        });
        widgets::claim_grid(ui, ui.max_rect(), &format!("Roster. {}", spoken.as_deref().unwrap_or("New bowler")));
        widgets::title(ui, "Bowlers", "", |ui| {
            BowlersTab::Roster.show(ui, view.actions);
            if ui.button("Add a bowler").clicked() {
                view.actions
                    .push(Link::RosterCell(RosterCell { row: self.grid.rows.len(), column: RosterColumn::Name }));
            }
            if let Some(bowler) =
                at_cursor.filter(|bowler| ui.button(format!("Open {}", season.bowler_name(*bowler))).clicked())
            {
                view.actions.push(Link::Page(Account::Bowler(bowler)));
            }
            widgets::soft(ui, words::count(self.grid.rows.len(), "bowler"));
        });
        match &self.grid.input.refusal {
            Some(refusal) => widgets::banner(ui, Tone::Error, refusal),
            None => drop(ui.horizontal(|ui| ui.add(Label::new(RichText::new(self.advice(season)).weak()).truncate()))),
        }
        widgets::card(ui, |ui| egui::ScrollArea::horizontal().animated(false).show(ui, |ui| self.table(ui, view)));
    }

    fn advice(&self, season: &Season) -> String {
        match self.grid.column {
            _ if self.grid.row == self.grid.rows.len() => {
                "Type a new bowler's name, or paste rows from a spreadsheet.".to_owned()
            }
            RosterColumn::Team => {
                format!("Type a team's number or first letters. A move counts from week {}.", season.coming_week())
            }
            RosterColumn::Class => {
                "Type its first letter and Enter. The league's classes are set on the Rules screen.".to_owned()
            }
            RosterColumn::Paid => {
                "Click, or type Y or N, for whether the membership is paid. E is for one paid elsewhere.".to_owned()
            }
            _ => "Type and press Enter to go down, or paste from a spreadsheet. F2 edits what is there.".to_owned(),
        }
    }

    fn table(&self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.book.season();
        let shown = columns::shown(season);
        let least: f32 = shown.iter().copied().map(least_width).sum();
        let spare = (ui.available_width() - 16.0 - least).max(0.0);
        let cells = |ui: &mut Ui| {
            let (line, _) = ui.allocate_exact_size(vec2(least + spare, ROW), Sense::hover());
            let mut left = line.left();
            let cell = |column: &RosterColumn| {
                let width = least_width(*column) + spare * share_of_spare_width(*column);
                left += width;
                (*column, Rect::from_x_y_ranges(left - width..=left, line.y_range()))
            };
            shown.iter().map(cell).collect::<Vec<_>>()
        };
        let has_moved = widgets::is_new(ui, "cursor", self.grid.position());
        ui.spacing_mut().item_spacing.y = 0.0;
        let headings = cells(ui);
        for (column, rect) in headings.iter().copied() {
            self.heading(ui, rect, column, view.actions);
            if has_moved && column == self.grid.column {
                ui.scroll_to_rect(rect, None);
            }
        }
        let rows = egui::ScrollArea::vertical().animated(false).auto_shrink([true, false]);
        rows.show_rows(ui, ROW, self.grid.rows.len() + 1, |ui, in_view| {
            if has_moved {
                let top = ui.max_rect().top() + ROW * (self.grid.row as f32 - in_view.start as f32);
                let across =
                    headings.iter().find(|(column, _)| *column == self.grid.column).map(|(_, rect)| rect.x_range());
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(across.unwrap_or(ui.max_rect().x_range()), top..=top + ROW),
                    None,
                );
            }
            for row in in_view {
                for (column, rect) in cells(ui) {
                    self.cell(ui, rect, RosterCell { row, column }, season, view.actions);
                }
            }
        });
    }

    fn heading(&self, ui: &Ui, rect: Rect, column: RosterColumn, actions: &mut Actions) {
        let arrow = match self.grid.is_descending {
            _ if column != self.grid.sorted_by => "",
            true => " ▼",
            false => " ▲",
        };
        paint_text(
            ui,
            rect.shrink2(vec2(6.0, 0.0)),
            Align2::LEFT_CENTER,
            format!("{column}{arrow}"),
            bold(13.0),
            palette(ui).soft,
        );
        let response = ui.interact(rect, ui.scope_id().with(column), Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Sort by {column}")));
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            actions.push(Link::SortRoster(column));
        }
    }

    fn cell(&self, ui: &Ui, rect: Rect, cell: RosterCell, season: &Season, actions: &mut Actions) {
        let (colors, bowler) = (palette(ui), self.grid.rows.get(cell.row).copied());
        let is_cursor = cell == self.grid.position();
        let stored = bowler.map(|bowler| columns::text(season, bowler, cell.column)).unwrap_or_default();
        let (text, ink) = match &self.grid.input.typed {
            Some(typed) if is_cursor => (format!("{typed}|"), colors.accent),
            _ if bowler.is_none() && cell.column == RosterColumn::Name => ("+ New bowler".to_owned(), colors.soft),
            _ => (stored.clone(), colors.ink),
        };
        let fill = if cell.row == self.grid.row { colors.tint.gamma_multiply(0.6) } else { colors.card };
        ui.painter().rect(rect, 0, fill, Stroke::new(0.5, colors.line), StrokeKind::Inside);
        if is_cursor {
            let outline = if self.grid.input.refusal.is_some() { colors.error } else { colors.accent };
            ui.painter().rect(rect, 3, colors.card, Stroke::new(2.0, outline), StrokeKind::Inside);
        }
        paint_text(ui, rect.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, &text, regular(15.0), ink);
        let response = ui.interact(rect, ui.scope_id().with(cell), Sense::CLICK);
        let whose = bowler.map_or("New bowler", |bowler| season.bowler_name(bowler));
        response.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Cell, true, format!("{whose}, {}: {stored}", cell.column))
        });
        if response.clicked() && (!is_cursor || !self.grid.input.is_typing()) {
            actions.push(Link::RosterCell(cell));
        }
        match cell.column {
            _ if bowler.is_none() => {}
            RosterColumn::Team | RosterColumn::Class | RosterColumn::Paid => {
                offer_choices(&response, cell.column, season, actions)
            }
            _ if response.double_clicked() => actions.push(Action::Press(Key::Edit)),
            _ => {}
        }
    }
}

fn put(text: &str, actions: &mut Actions) {
    actions.push(Action::Press(Key::Escape));
    actions.push(Action::Press(Key::Paste(text.to_owned())));
}

fn offer_choices(cell: &Response, column: RosterColumn, season: &Season, actions: &mut Actions) {
    Popup::menu(cell).show(|ui| {
        // Typing goes to the cell, not to the list.
        if ui.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Text(_)))) {
            let letters = ui.input(|input| input.events.clone()).into_iter().filter_map(|event| match event {
                egui::Event::Text(text) => text.chars().next(),
                _ => None,
            });
            actions.0.extend(letters.map(|letter| Action::Press(Key::Char(letter))));
            ui.close();
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for choice in columns::choices(season, column) {
                if ui.button(&choice).clicked() {
                    put(&choice, actions);
                }
            }
            let none = if column == RosterColumn::Paid { "Not paid" } else { "No class" };
            if column != RosterColumn::Team && ui.button(none).clicked() {
                put("", actions);
            }
        });
    });
}
