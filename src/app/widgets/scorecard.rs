//! A ten-frame scorecard, drawn as the screens in a bowling center draw it.

use super::paint_text;
use crate::app::theme::{bold, palette, regular};
use crate::scoring::{BallBox, BoxAt, Boxes, Mark};
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

/// Draws the card across `width`. Returns the box that was clicked.
pub fn scorecard(ui: &mut Ui, boxes: &Boxes, cursor: Option<BoxAt>, width: f32) -> Option<BoxAt> {
    let colors = palette(ui);
    let side = (width / boxes.all().count() as f32).min(36.0).floor();
    let (heading, text) = (18.0, (side * 0.6).clamp(12.0, 20.0));
    let (rect, response) =
        ui.allocate_exact_size(vec2(side * boxes.all().count() as f32, heading + 2.0 * side), Sense::CLICK);
    let card = boxes.scorecard();
    response.widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, format!("Scorecard: {boxes}, score {}", card.score_so_far()))
    });
    let (painter, line) = (ui.painter(), Stroke::new(1.0, colors.line));
    painter.rect_filled(rect, 6, colors.card);
    painter.rect_filled(
        rect.with_max_y(rect.top() + heading),
        egui::CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 },
        colors.tint,
    );
    let square = |at: BoxAt| {
        Rect::from_min_size(
            pos2(rect.left() + side * (2 * at.frame + at.ball) as f32, rect.top() + heading),
            vec2(side, side),
        )
    };

    for (frame, total) in card.running_totals().into_iter().enumerate() {
        let left = square(BoxAt { frame, ball: 0 }).left();
        let column =
            Rect::from_x_y_ranges(left..=if frame == 9 { rect.right() } else { left + 2.0 * side }, rect.y_range());
        paint_text(
            ui,
            column.with_max_y(rect.top() + heading),
            Align2::CENTER_CENTER,
            frame + 1,
            regular(12.0),
            colors.soft,
        );
        paint_text(
            ui,
            column.with_min_y(rect.bottom() - side),
            Align2::CENTER_CENTER,
            crate::league::words::or_blank(total),
            bold(text),
            colors.ink,
        );
        if frame > 0 {
            painter.vline(left, rect.y_range(), Stroke::new(1.0, colors.soft));
        }
    }
    for at in boxes.all() {
        let content = boxes.get(at);
        if at.ball > 0 {
            painter.line(vec![square(at).left_top(), square(at).left_bottom(), square(at).right_bottom()], line);
        }
        // A strike is marked in the frame's corner box, as on paper.
        let is_corner = content == BallBox::Rolled(Mark::Strike)
            && at.frame < 9
            && boxes.get(BoxAt { ball: 1, ..at }) == BallBox::Unused;
        let place = square(if is_corner { BoxAt { ball: 1, ..at } } else { at });
        let (mark, ink) = match content {
            BallBox::Unused | BallBox::Wanted => (String::new(), colors.ink),
            BallBox::Rolled(mark @ (Mark::Strike | Mark::Spare)) => (mark.to_string(), colors.accent),
            BallBox::Rolled(Mark::Pins(0)) => ("–".to_owned(), colors.ink),
            BallBox::Rolled(mark) => (mark.to_string(), if mark == Mark::Foul { colors.error } else { colors.ink }),
            BallBox::Waiting(written) => {
                (written.to_string().chars().filter(|c| *c != '(').take(1).collect(), colors.soft)
            }
            BallBox::Impossible(written) | BallBox::Surplus(written) => {
                painter.rect_filled(place.shrink(1.0), 0, colors.error_tint);
                (written.to_string().chars().filter(|c| *c != '(').take(1).chain(['?']).collect(), colors.error)
            }
        };
        if cursor == Some(at) {
            painter.rect_stroke(place, 3, Stroke::new(2.5, colors.accent), StrokeKind::Inside);
        }
        if matches!(content, BallBox::Rolled(Mark::Split(_))) {
            painter.circle_stroke(place.center(), side * 0.38, Stroke::new(1.5, colors.error));
        }
        paint_text(ui, place, Align2::CENTER_CENTER, mark, bold(text), ink);
    }
    painter.rect_stroke(rect, 6, Stroke::new(1.0, colors.soft), StrokeKind::Inside);

    if !response.clicked() {
        return None;
    }
    let pointer = response.interact_pointer_pos()?;
    let clicked = boxes.all().find(|at| square(*at).x_range().contains(pointer.x))?;
    boxes.all().rfind(|at| *at <= clicked && boxes.get(*at) != BallBox::Unused)
}
