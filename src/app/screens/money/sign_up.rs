//! The sign-up grid for the side pots.

use crate::app::action::{Action, Link, View};
use crate::app::entry::{KeyboardGrid, RowAndColumn, SignUpGrid, SignUpRow, SignUpSheet};
use crate::app::keys::Key;
use crate::app::link::MoneyPage;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, keyed, paint_text, soft};
use crate::league::{Cents, PotId, PotKind, words};
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

const ROW: f32 = 30.0;
const HEADINGS: f32 = 42.0;
const STEPPER: f32 = 26.0;

/// How a line's width is shared out.
struct SignUpColumns {
    name: f32,
    team: f32,
    pot: f32,
    pots: usize,
}

impl SignUpColumns {
    const PAYS: f32 = 84.0;

    fn fitting(width: f32, pots: usize) -> Self {
        let (name, team) = if width < 900.0 { (140.0, 0.0) } else { (190.0, 160.0) };
        Self { name, team, pot: ((width - name - team - Self::PAYS) / pots.max(1) as f32).min(150.0), pots }
    }

    fn width(&self) -> f32 {
        self.name + self.team + self.pot * self.pots as f32 + Self::PAYS
    }

    fn part(line: Rect, from: f32, width: f32) -> Rect {
        Rect::from_x_y_ranges(line.left() + from..=line.left() + from + width, line.y_range()).shrink(2.0)
    }

    fn name(&self, line: Rect) -> Rect {
        Self::part(line, 4.0, self.name - 4.0)
    }

    fn team(&self, line: Rect) -> Option<Rect> {
        (self.team > 0.0).then(|| Self::part(line, self.name, self.team))
    }

    fn pot(&self, line: Rect, column: usize) -> Rect {
        Self::part(line, self.name + self.team + self.pot * column as f32, self.pot)
    }

    fn pays(&self, line: Rect) -> Rect {
        Self::part(line, self.width() - Self::PAYS, Self::PAYS - 4.0)
    }
}

pub fn show(ui: &mut Ui, sheet: &SignUpSheet, grid: &mut SignUpGrid, view: &mut View<'_>) {
    let season = view.book.season();
    grid.keep_within(sheet);
    let Some((row, pot)) = sheet.rows.get(grid.cursor.row).zip(sheet.pots.get(grid.cursor.column)) else {
        widgets::claim_grid(ui, ui.max_rect(), "Sign-up");
        let advice = "It takes bowlers on the roster, and a pot that has not been stopped.";
        return widgets::empty(ui, "There is nobody to sign up this week", advice, |_| {});
    };
    let spoken =
        format!("{}, {}: {}", season.bowler_name(row.bowler), season.pot_name(*pot), row.entries[grid.cursor.column]);
    widgets::claim_grid(ui, ui.max_rect(), &format!("Sign-up. {spoken}"));
    keys(ui, sheet, view);
    let offers = sheet.rows.iter().filter(|row| grid.is_offering(sheet, row)).count();
    match &grid.input.refusal {
        Some(refusal) => widgets::banner(ui, Tone::Error, refusal),
        None if offers > 0 => {
            let hint = format!(
                "Gray is last week's entry, for {} not signed up yet. Or type how many entries, and Enter.",
                words::count(offers, "bowler")
            );
            widgets::banner(ui, Tone::Plain, &hint)
        }
        None => widgets::banner(
            ui,
            Tone::Plain,
            "Click a box, or press the space bar, to put a bowler in or out. Or type how many entries, and Enter.",
        ),
    }
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let columns = SignUpColumns::fitting(ui.available_width() - 14.0, sheet.pots.len());
        headings(ui, &columns, sheet, view);
        let has_moved = widgets::is_new(ui, "row", grid.cursor.row);
        egui::ScrollArea::vertical().id_salt("sign-up").animated(false).auto_shrink([false, true]).show(ui, |ui| {
            for (index, row) in sheet.rows.iter().enumerate() {
                let (line, _) = ui.allocate_exact_size(vec2(columns.width(), ROW), Sense::hover());
                if has_moved && index == grid.cursor.row {
                    ui.scroll_to_rect(line.expand2(vec2(0.0, ROW)), None);
                }
                if ui.is_rect_visible(line) {
                    SignUpLine { sheet, index, row, rect: line, columns: &columns }.show(ui, grid, view);
                }
            }
        });
    });
}

fn keys(ui: &mut Ui, sheet: &SignUpSheet, view: &mut View<'_>) {
    let keys = [
        ("Enter", Key::Enter, "As last week"),
        ("A", Key::Char('a'), "In every pot"),
        ("N", Key::Char('n'), "In none"),
        ("L", Key::Char('l'), "All the rest as last week"),
    ];
    ui.horizontal_wrapped(|ui| {
        for (name, key, label) in keys {
            if keyed(ui, name, label).clicked() {
                view.actions.push(Action::Press(key));
            }
        }
        let season = view.book.season();
        let is_to_draw = |pot: &PotId| {
            let is_brackets = season.pots.get(pot).is_some_and(|pot| pot.terms.kind == PotKind::Brackets);
            is_brackets && !season.is_drawn(*pot, sheet.week) && season.entries_in(*pot, sheet.week).next().is_some()
        };
        if sheet.pots.iter().any(is_to_draw) && widgets::primary(ui, "Next: draw the brackets").clicked() {
            view.actions.push(Link::Money(MoneyPage::Brackets, view.book.night().week));
        } else if sheet.pots.iter().any(|pot| season.is_drawn(*pot, sheet.week)) {
            soft(ui, "The brackets are drawn.");
        }
    });
}

fn headings(ui: &mut Ui, columns: &SignUpColumns, sheet: &SignUpSheet, view: &View<'_>) {
    let (season, colors) = (view.book.season(), palette(ui));
    let (line, _) = ui.allocate_exact_size(vec2(columns.width(), HEADINGS), Sense::hover());
    let (upper, lower) = line.split_top_bottom_at_fraction(0.5);
    let mut in_all = Cents::ZERO;
    for (column, pot) in sheet.pots.iter().enumerate() {
        let entries: usize = sheet.rows.iter().map(|row| usize::from(row.entries[column])).sum();
        let fee = season.pot_night(*pot, sheet.week).map_or(Cents::ZERO, |night| night.terms.fee);
        in_all += fee.times(entries);
        paint_text(
            ui,
            columns.pot(upper, column),
            Align2::CENTER_CENTER,
            season.pot_name(*pot),
            bold(14.0),
            colors.ink,
        );
        let taken = format!("{entries} × {}", season.money(fee));
        paint_text(ui, columns.pot(lower, column), Align2::CENTER_CENTER, taken, regular(13.5), colors.soft);
    }
    paint_text(ui, columns.name(upper), Align2::LEFT_CENTER, "Bowler", bold(14.0), colors.ink);
    paint_text(ui, columns.pays(upper), Align2::RIGHT_CENTER, "Pays", bold(14.0), colors.ink);
    paint_text(ui, columns.pays(lower), Align2::RIGHT_CENTER, season.money(in_all), regular(13.5), colors.soft);
}

/// A count that was half typed is kept for the bowler whom the cursor leaves.
fn click(cell: RowAndColumn, grid: &mut SignUpGrid, view: &mut View<'_>) {
    match grid.store_typed(view.book) {
        Ok(request) => {
            view.actions.0.extend(request.map(Action::Book));
            (grid.cursor, grid.input.refusal) = (cell, None);
        }
        Err(refusal) => grid.refuse(refusal),
    }
}

struct SignUpLine<'a> {
    sheet: &'a SignUpSheet,
    index: usize,
    row: &'a SignUpRow,
    rect: Rect,
    columns: &'a SignUpColumns,
}

impl SignUpLine<'_> {
    fn show(&self, ui: &mut Ui, grid: &mut SignUpGrid, view: &mut View<'_>) {
        let (season, colors, row) = (view.book.season(), palette(ui), self.row);
        if self.index == grid.cursor.row {
            ui.painter().rect_filled(self.rect, 5, colors.tint);
        }
        let starts_a_team = self.index.checked_sub(1).is_none_or(|above| self.sheet.rows[above].team != row.team);
        if starts_a_team {
            ui.painter().hline(self.rect.x_range(), self.rect.top(), Stroke::new(1.0, colors.line));
        }
        let name = self.columns.name(self.rect);
        paint_text(ui, name, Align2::LEFT_CENTER, season.bowler_name(row.bowler), regular(16.0), colors.ink);
        if ui.interact(name, ui.scope_id().with(("name", self.index)), Sense::CLICK).clicked() {
            click(RowAndColumn { row: self.index, ..grid.cursor }, grid, view);
        }
        if starts_a_team && let Some(rect) = self.columns.team(self.rect) {
            let team = row.team.map_or("Not in a lineup", |team| season.team_name(team));
            paint_text(ui, rect, Align2::LEFT_CENTER, team, regular(14.0), colors.soft);
        }
        for column in 0..self.sheet.pots.len() {
            self.cell(ui, column, grid, view);
        }
        let pays: Cents =
            self.sheet.pots.iter().map(|pot| season.cost_of_entries(*pot, self.sheet.week, row.bowler)).sum();
        let pays = words::or_blank((!pays.is_zero()).then(|| season.money(pays)));
        paint_text(ui, self.columns.pays(self.rect), Align2::RIGHT_CENTER, pays, bold(15.0), colors.ink);
    }

    fn cell(&self, ui: &mut Ui, column: usize, grid: &mut SignUpGrid, view: &mut View<'_>) {
        let (season, colors, pot) = (view.book.season(), palette(ui), self.sheet.pots[column]);
        let (rect, entries) = (self.columns.pot(self.rect, column), self.row.entries[column]);
        let (is_cursor, is_offering) =
            ((self.index, column) == (grid.cursor.row, grid.cursor.column), grid.is_offering(self.sheet, self.row));
        let takes_several = season.pots.get(&pot).is_some_and(|pot| pot.terms.kind.most_entries() > 1);
        let outline = if is_cursor { Stroke::new(2.5, colors.accent) } else { Stroke::new(1.0, colors.line) };
        ui.painter().rect(rect, 5, if entries > 0 { colors.tint } else { colors.card }, outline, StrokeKind::Inside);
        let text = match if is_offering { self.row.last_time[column] } else { entries } {
            _ if is_cursor && grid.input.is_typing() => format!("{}|", grid.input.text()),
            0 => String::new(),
            count if takes_several => count.to_string(),
            _ => "✓".to_owned(),
        };
        let (font, ink) =
            if is_offering { (regular(15.0), colors.soft.gamma_multiply(0.8)) } else { (bold(16.0), colors.accent) };
        paint_text(ui, rect, Align2::CENTER_CENTER, text, font, ink);

        let label = format!("{}, {}", season.bowler_name(self.row.bowler), season.pot_name(pot));
        let is_clicked = |rect: Rect, label: String| {
            let response = ui.interact(rect, ui.scope_id().with((self.index, column, &label)), Sense::CLICK);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Cell, true, &label));
            response.clicked()
        };
        if is_clicked(rect, label.clone()) {
            click(RowAndColumn { row: self.index, column }, grid, view);
            // A click must not wipe out a count.
            if grid.input.refusal.is_none() && (!takes_several || entries == 0) {
                view.actions.push(Action::Press(Key::Char(' ')));
            }
        }
        if is_cursor && takes_several && rect.width() > 2.6 * STEPPER {
            let ends = [rect.with_max_x(rect.left() + STEPPER), rect.with_min_x(rect.right() - STEPPER)];
            for (end, (sign, key, says)) in ends.into_iter().zip([("−", '-', "One fewer"), ("+", '+', "One more")]) {
                paint_text(ui, end, Align2::CENTER_CENTER, sign, bold(18.0), colors.ink);
                if is_clicked(end, says.to_owned()) {
                    view.actions.push(Action::Press(Key::Char(key)));
                }
            }
        }
    }
}
