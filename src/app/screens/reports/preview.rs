//! A report's real pages, typeset and drawn off the drawing thread.

use crate::app::desk::{Desk, Revision};
use crate::app::task::Task;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone};
use crate::jobs::reports::Request;
use crate::league::Paper;
use crate::report::{Document, Pages};
use egui::{Color32, ColorImage, Context, Rect, Sense, Stroke, TextureHandle, Ui, vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Ready {
    pub request: Request,
    pub document: Document,
    pub pages: Pages,
}

#[derive(Default)]
pub struct Preview {
    asked: Option<(Revision, Request)>,
    setting: Option<Task<Ready>>,
    ready: Option<Result<Arc<Ready>, String>>,
    is_stale: bool,
    drawing: Option<Task<(usize, Option<ColorImage>)>>,
    /// Only pages near the view are kept. One that is out of date stays up until its successor is drawn.
    pictures: BTreeMap<usize, (TextureHandle, bool)>,
}

impl Preview {
    pub fn keep_up(&mut self, context: &Context, desk: &Desk, request: Request) {
        if let Some(ready) = Task::finished(&mut self.setting) {
            (self.ready, self.drawing) = (Some(ready.map(Arc::new).map_err(|failure| failure.to_string())), None);
            self.pictures.values_mut().for_each(|(_, is_current)| *is_current = false);
        }
        let wanted = Some((desk.revision, request));
        if self.asked != wanted && self.setting.is_none() {
            let (season, tally, reader) = (desk.season.clone(), desk.tally.clone(), desk.keeper.reader());
            self.asked = wanted;
            self.setting = Some(Task::start(context, move || {
                let document = reader.ask(move |book| request.document(book, &season, &tally))?;
                Ok(Ready { request, pages: Pages::of(&document)?, document })
            }));
        }
        self.is_stale = self.setting.is_some();
    }

    /// The pages, if they are of the book as it is now.
    pub fn ready(&self) -> Option<Arc<Ready>> {
        self.ready.clone()?.ok().filter(|_| !self.is_stale)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ready = match self.ready.clone() {
            None => return widgets::busy(ui, "Setting the pages…"),
            Some(Err(problem)) => return widgets::banner(ui, Tone::Error, &problem),
            Some(Ok(ready)) => ready,
        };
        if let Some(Ok((page, Some(picture)))) = Task::finished(&mut self.drawing) {
            self.pictures.insert(page, (ui.ctx().load_texture("page", picture, egui::TextureOptions::LINEAR), true));
        }
        ready.pages.warning.iter().for_each(|warning| widgets::banner(ui, Tone::Warning, warning));
        let paper = if ready.document.paper == Paper::A4 { vec2(595.28, 841.89) } else { vec2(612.0, 792.0) };
        let size = paper * ((ui.available_width() - 14.0).clamp(200.0, 1000.0) / paper.x);
        let pixels = (size.x * ui.pixels_per_point()).round();
        let paged = ui.input(|input| {
            f32::from(input.key_pressed(egui::Key::PageUp)) - f32::from(input.key_pressed(egui::Key::PageDown))
        });
        egui::ScrollArea::vertical().id_salt(ready.request.kind.title()).auto_shrink(false).show_rows(
            ui,
            size.y,
            ready.pages.count(),
            |ui, in_view| {
                if paged != 0.0 {
                    ui.scroll_with_delta(vec2(0.0, paged * 0.9 * ui.clip_rect().height()));
                }
                self.pictures.retain(|page, _| (in_view.start.saturating_sub(1)..=in_view.end).contains(page));
                for page in in_view {
                    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
                    response.widget_info(|| {
                        egui::WidgetInfo::labeled(
                            egui::Role::Image,
                            true,
                            format!("Page {} of {}", page + 1, ready.pages.count()),
                        )
                    });
                    ui.painter().rect(
                        rect,
                        2,
                        Color32::WHITE,
                        Stroke::new(1.0, palette(ui).line),
                        egui::StrokeKind::Outside,
                    );
                    let picture = self.pictures.get(&page);
                    if let Some((texture, _)) = picture {
                        let rect = Rect::from_min_size(
                            egui::emath::GuiRounding::round_to_pixels(rect.min, ui.pixels_per_point()),
                            texture.resolution_vec2() * (pixels / texture.resolution_vec2().x) / ui.pixels_per_point(),
                        );
                        ui.painter().image(
                            texture.id(),
                            rect,
                            Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0)),
                            Color32::WHITE,
                        );
                    }
                    if self.drawing.is_none()
                        && picture.is_none_or(|(texture, is_current)| {
                            !is_current || (texture.resolution_vec2().x - pixels).abs() > 2.0
                        })
                    {
                        let (ready, scale) = (ready.clone(), f64::from(pixels / paper.x));
                        let draw = move || {
                            Ok((
                                page,
                                ready
                                    .pages
                                    .picture(page, scale)
                                    .map(|(size, rgba)| ColorImage::from_rgba_premultiplied(size, &rgba)),
                            ))
                        };
                        self.drawing = Some(Task::start(ui.ctx(), draw));
                    }
                }
            },
        );
    }
}
