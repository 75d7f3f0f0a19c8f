//! A bracket or a stepladder, drawn as a tree.

use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, paint_text};
use crate::report::{Cell, Table};
use egui::{Align2, Rect, Sense, Stroke, Ui, pos2, vec2};

const ROW: f32 = 22.0;
const TITLE: f32 = 20.0;

pub fn tree(ui: &mut Ui, table: &Table) -> egui::Response {
    let size = vec2(ui.available_width(), TITLE + ROW * table.rows.len().max(3) as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = if table.title.is_empty() { "How it was decided" } else { &table.title };
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, name));
    widgets::ring_if_focused(ui, &response);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let colors = palette(ui);
    paint_text(ui, rect, Align2::LEFT_TOP, &table.title, bold(15.5), colors.ink);
    let on_a_line = |along: Rect, name: &Cell, score: &Cell| {
        let (font, ink) = if name.is_strong { (bold(14.0), colors.accent) } else { (regular(14.0), colors.ink) };
        let room = along.shrink2(vec2(5.0, 1.0));
        let score = paint_text(ui, room, Align2::RIGHT_BOTTOM, &score.text, font.clone(), ink);
        paint_text(ui, room.with_max_x(score.left() - 4.0), Align2::LEFT_BOTTOM, &name.text, font, ink);
    };
    let stroke = Stroke::new(1.0, colors.soft);
    for line in table.bracket_lines() {
        let [left, right] = [line.across.start, line.across.end].map(|share| rect.left() + rect.width() * share as f32);
        let height = |rows: f64| rect.top() + TITLE + ROW * rows as f32;
        let y = height(line.down);
        ui.painter().hline(left..=right, y, stroke);
        if let Some(joins) = line.joins {
            ui.painter().vline(right, y..=height(joins), stroke);
        }
        on_a_line(Rect::from_min_max(pos2(left, y - ROW), pos2(right, y)), &line.name, &line.score);
        if line.is_the_winner {
            let below = Rect::from_min_max(pos2(left, y), pos2(right, y + ROW));
            paint_text(ui, below, Align2::CENTER_TOP, "Winner", regular(12.0), colors.soft);
        }
    }
    response.on_hover_cursor(egui::CursorIcon::Help)
}
