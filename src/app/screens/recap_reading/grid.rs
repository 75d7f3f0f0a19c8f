//! One team's scores as they were read, in the rows and columns of the paper.

use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{paint_text, strong};
use crate::jobs::recaps::{SheetPart, TeamSheet};
use crate::league::{Outcome, Season, words};
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

const ROW: f32 = 28.0;
const WIDEST_BOX: f32 = 64.0;

/// Returns the part that was clicked.
pub fn show(ui: &mut Ui, season: &Season, sheet: &TeamSheet, cursor: Option<SheetPart>) -> Option<SheetPart> {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.add(egui::Label::new(strong(season.team_name(sheet.team), 16.5)).truncate());
    let games = sheet.totals.len();
    let wide = (0.62 * ui.available_width() / games as f32).min(WIDEST_BOX);
    let mut clicked = None;
    for row in sheet.rows_in_use().map(Some).chain([None]) {
        let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
        let left_of = |game: usize| line.right() - wide * (games - game) as f32;
        let name = line.with_max_x(left_of(0));
        let boxes = (0..games).map(|game| {
            let part = row.map_or(SheetPart::Total { game }, |row| SheetPart::Score { game, row });
            (part, line.with_min_x(left_of(game)).with_max_x(left_of(game + 1)))
        });
        for (part, rect) in row.map(|row| (SheetPart::Name { row }, name)).into_iter().chain(boxes) {
            clicked = clicked.or(cell(ui, season, sheet, part, rect.shrink(1.5), cursor == Some(part)).then_some(part));
        }
        if row.is_none() {
            let room = name.shrink2(vec2(7.0, 0.0));
            paint_text(ui, room, Align2::LEFT_CENTER, "Total on paper", regular(14.0), palette(ui).soft);
        }
    }
    clicked
}

fn text(season: &Season, sheet: &TeamSheet, part: SheetPart) -> String {
    match part {
        SheetPart::Name { row } => sheet.rows[row].name(season).unwrap_or("No name").to_owned(),
        SheetPart::Total { game } => words::or_blank(sheet.paper_total(game)),
        SheetPart::Score { game, row } => match &sheet.rows[row].games[game].outcome {
            Outcome::Absent => "A".to_owned(),
            Outcome::Excused => "E".to_owned(),
            Outcome::Vacant(_) => "V".to_owned(),
            other => words::or_blank(other.pins()),
        },
    }
}

fn cell(ui: &Ui, season: &Season, sheet: &TeamSheet, part: SheetPart, rect: Rect, is_cursor: bool) -> bool {
    let (colors, is_in_doubt, is_a_name) =
        (palette(ui), sheet.is_in_doubt(part), matches!(part, SheetPart::Name { .. }));
    let (fill, outline) = match (is_in_doubt, is_a_name) {
        (true, _) => (colors.warning_tint, Stroke::new(1.0, colors.warning)),
        (false, true) => (colors.card, Stroke::NONE),
        (false, false) => (colors.band, Stroke::new(1.0, colors.line)),
    };
    let outline = if is_cursor { Stroke::new(2.5, colors.accent) } else { outline };
    ui.painter().rect(rect, 5, fill, outline, StrokeKind::Inside);
    let (text, room) = (text(season, sheet, part), rect.shrink2(vec2(6.0, 0.0)));
    let side = if is_a_name { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER };
    paint_text(ui, room, side, &text, regular(15.5), colors.ink);
    if is_in_doubt && !is_a_name {
        paint_text(ui, room, Align2::LEFT_CENTER, "?", bold(14.0), colors.warning);
    }
    let response = ui.interact(rect, ui.scope_id().with((sheet.team, part)), Sense::CLICK);
    let name = || format!("{}: {text}", super::question::title(season, sheet, part));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Cell, true, name()));
    response.clicked()
}
