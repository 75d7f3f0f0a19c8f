//! A picture of a sheet of paper, whole or in part.

use crate::recap_photo::{Picture, RecapLayout};
use egui::{Color32, ColorImage, Context, Rect, Response, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, pos2};
use vello_cpu::kurbo;

#[derive(Clone)]
pub struct Scan {
    texture: TextureHandle,
    /// The whole paper, in its own points.
    pub paper: kurbo::Rect,
}

/// A part of the paper, and where it was drawn.
pub struct Shown {
    pub response: Response,
    part: kurbo::Rect,
}

impl Scan {
    pub fn of(context: &Context, layout: &RecapLayout, picture: &Picture) -> Self {
        let image = ColorImage::from_gray([picture.width(), picture.height()], &picture.grays());
        let smooth = egui::TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
        Self { texture: context.load_texture("scan", image, smooth), paper: layout.size().to_rect() }
    }

    /// As large as fits in `room`.
    pub fn show(&self, ui: &mut Ui, part: kurbo::Rect, room: Vec2, name: &str) -> Shown {
        let size = Vec2::new(part.width() as f32, part.height() as f32).max(Vec2::ONE);
        let (rect, response) = ui.allocate_exact_size(size * (room / size).min_elem().max(0.1), Sense::CLICK);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name));
        ui.painter().image(self.texture.id(), rect, shares_of(self.paper, part), Color32::WHITE);
        ui.painter().rect_stroke(rect, 0, ui.visuals().window_stroke, StrokeKind::Outside);
        Shown { response, part }
    }
}

impl Shown {
    pub fn on_screen(&self, area: kurbo::Rect) -> Rect {
        let (shares, rect) = (shares_of(self.part, area), self.response.rect);
        Rect::from_min_max(rect.lerp_inside(shares.min.to_vec2()), rect.lerp_inside(shares.max.to_vec2()))
    }

    /// The paper is white in either theme, so its marks have their own colors.
    pub fn mark_doubt(&self, ui: &Ui, area: kurbo::Rect) {
        ui.painter().rect_filled(self.on_screen(area), 2, Color32::from_rgba_unmultiplied(255, 176, 0, 60));
    }

    pub fn mark_cursor(&self, ui: &Ui, area: kurbo::Rect) {
        let stroke = Stroke::new(2.5, Color32::from_rgb(11, 99, 168));
        ui.painter().rect_stroke(self.on_screen(area), 3, stroke, StrokeKind::Outside);
    }
}

fn shares_of(whole: kurbo::Rect, part: kurbo::Rect) -> Rect {
    let share =
        |x: f64, y: f64| pos2(((x - whole.x0) / whole.width()) as f32, ((y - whole.y0) / whole.height()) as f32);
    Rect::from_min_max(share(part.x0, part.y0), share(part.x1, part.y1))
}
