//! The things on the recap sheet that can be clicked: boxes for scores, figures and names.

use super::{SMALL, Sheet, TITLE};
use crate::app::action::{Actions, Link};
use crate::app::cell::{ScoreCell, ScoreRow};
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::words::or_blank;
use crate::league::{Account, Spot};
use crate::tally::explain::Figure;
use crate::tally::points::{Contest, Verdict};
use egui::{Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

/// A right-aligned figure, which explains itself when clicked.
pub(super) fn figure(
    ui: &Ui,
    rect: Rect,
    text: String,
    (font, ink): (FontId, Color32),
    about: Figure,
    actions: &mut Actions,
) {
    if text.is_empty() {
        return;
    }
    let painted = paint_text(ui, rect, Align2::RIGHT_CENTER, &text, font, ink);
    let response = ui
        .interact(rect, ui.scope_id().with((rect.min.x as i32, rect.min.y as i32)), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::Help);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, &text));
    if response.hovered() {
        ui.painter().hline(painted.x_range(), painted.bottom(), Stroke::new(1.0, ink));
    }
    if response.clicked() {
        actions.push(Link::Explain(about));
    }
}

pub(super) fn points(contest: Option<&Contest>) -> String {
    or_blank(
        contest
            .filter(|it| !matches!(it.verdict, Verdict::Open | Verdict::NotAtStake) && !it.worth.is_zero())
            .map(|it| it.record().won),
    )
}

impl Sheet<'_> {
    pub(super) fn name_link(&self, ui: &Ui, rect: Rect, who: Account, actions: &mut Actions) {
        let response = ui
            .interact(rect, ui.scope_id().with((who, rect.min.y as i32)), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, self.book.season().account_name(who)));
        if response.clicked() {
            actions.push(Link::Page(who));
        }
    }

    fn whose(&self, cell: ScoreCell) -> String {
        let (season, score) = (self.book.season(), self.side.scores().find(|score| ScoreCell::from(score.at) == cell));
        match score {
            Some(score) if score.at.spot == Spot::TEAM => format!("Baker score of {}", season.team_name(cell.team)),
            Some(score) => score.bowler.map_or("Nobody", |bowler| season.bowler_name(bowler)).to_owned(),
            None => format!("Paper total of {}", season.team_name(cell.team)),
        }
    }

    /// Draws a box that can hold the cursor. A click only selects it.
    pub(super) fn entry_box(
        &self,
        ui: &Ui,
        rect: Rect,
        cell: ScoreCell,
        (text, ink): (String, Color32),
        is_doubted: bool,
        actions: &mut Actions,
    ) -> Response {
        let colors = palette(ui);
        let is_cursor = self.grid.cursor == Some(cell) && !self.grid.is_at_end;
        let (fill, outline) = match (is_cursor, self.grid.input.refusal.is_some()) {
            (true, true) => (colors.error_tint, Stroke::new(2.5, colors.error)),
            (true, false) => (colors.card, Stroke::new(2.5, colors.accent)),
            _ if is_doubted => (colors.warning_tint, Stroke::new(1.0, colors.warning)),
            _ => (colors.band, Stroke::new(1.0, colors.line)),
        };
        ui.painter().rect(rect, 5, fill, outline, StrokeKind::Inside);
        let is_typing = is_cursor && self.grid.input.is_typing();
        let (text, ink) = if is_typing { (self.grid.input.text().to_owned(), colors.accent) } else { (text, ink) };
        let size = if rect.height() < 28.0 || rect.width() < 50.0 { 14.5 } else { 17.0 };
        paint_text(
            ui,
            rect.with_max_x(rect.right() - 8.0),
            Align2::RIGHT_CENTER,
            &text,
            if is_typing { bold(size) } else { regular(size) },
            ink,
        );
        if is_doubted {
            paint_text(ui, rect.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, "!", bold(14.0), colors.warning);
        }
        if is_cursor && self.reveal {
            ui.scroll_to_rect(
                rect.expand2(vec2(0.0, if cell.row == ScoreRow::Spot(Spot(1)) { TITLE + SMALL + 4.0 } else { 12.0 })),
                None,
            );
        }
        let response = ui.interact(
            rect,
            ui.scope_id().with((cell.team, cell.game_at().map(|at| at.spot), cell.game)),
            Sense::CLICK,
        );
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Cell,
                true,
                format!("{}, game {}: {}", self.whose(cell), cell.game, if text.is_empty() { "empty" } else { &text }),
            )
        });
        if (response.clicked() || response.secondary_clicked()) && !is_cursor {
            actions.push(Link::Cell(cell));
        }
        response
    }
}
