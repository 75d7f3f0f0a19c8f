//! A report's real pages, typeset and drawn off the drawing thread.

use crate::app::advice::advised;
use crate::app::open_book::{OpenBook, Revision};
use crate::app::task::Task;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone};
use crate::jobs::Failure;
use crate::jobs::book_worker::BookReader;
use crate::jobs::reports::{Issued, Past, ReportRequest};
use crate::league::Season;
use crate::report::{Document, Kind, Pages};
use egui::{Color32, ColorImage, Context, Pos2, Rect, Sense, Stroke, TextureHandle, Ui, Vec2, emath::GuiRounding};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Ready {
    pub request: ReportRequest,
    pub document: Document,
    pub pages: Pages,
    /// What to note in the book if these pages go out.
    pub issued: Option<Issued>,
}

#[derive(Default)]
pub struct Preview {
    asked: Option<(Revision, ReportRequest)>,
    setting: Option<Task<Ready>>,
    ready: Option<Result<Arc<Ready>, String>>,
    is_stale: bool,
    drawing: Option<Task<(usize, Option<ColorImage>)>>,
    /// Only pages near the view are kept. One that is out of date stays up until its successor is drawn.
    pictures: BTreeMap<usize, PagePicture>,
}

struct PagePicture {
    texture: TextureHandle,
    is_current: bool,
}

/// Waits for the book, so it is not for the drawing thread.
pub fn past(reader: &BookReader, request: ReportRequest, season: &Season) -> Result<Past, Failure> {
    let season = season.clone();
    let is_about_the_past = request.kind.needs_other_seasons() && request.kind != Kind::Standings;
    match reader.read(move |book| request.past(book, &season)) {
        // The sheet must print even when the disk has gone, and loses only its honors.
        Err(_) if !is_about_the_past => Ok(Past::default()),
        past => past,
    }
}

impl Preview {
    pub fn keep_up(&mut self, context: &Context, book: &OpenBook, request: ReportRequest) {
        if let Some(ready) = Task::finished(&mut self.setting) {
            self.ready = Some(ready.map(Arc::new).map_err(advised));
            self.drawing = None;
            for picture in self.pictures.values_mut() {
                picture.is_current = false;
            }
        }
        let wanted = Some((book.revision(), request));
        if self.asked != wanted && self.setting.is_none() {
            let (tally, reader) = (book.tally().clone(), book.reader());
            self.asked = wanted;
            self.setting = Some(Task::start(context, move || {
                let past = past(&reader, request, tally.season())?;
                let issued = (request.kind == Kind::Standings).then(|| Issued::of(&tally, request.week)).transpose()?;
                let document = request.build(&tally, &past)?;
                Ok(Ready { request, pages: Pages::of(&document)?, document, issued })
            }));
        }
        self.is_stale = self.setting.is_some();
    }

    /// The pages, if they are of the book as it is now.
    pub fn ready(&self) -> Option<Arc<Ready>> {
        if self.is_stale { None } else { self.ready.clone()?.ok() }
    }

    pub fn has_failed(&self) -> bool {
        !self.is_stale && matches!(self.ready, Some(Err(_)))
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ready = match self.ready.clone() {
            None => return widgets::busy(ui, "Setting the pages…"),
            Some(Err(problem)) => return widgets::banner(ui, Tone::Error, &problem),
            Some(Ok(ready)) => ready,
        };
        if let Some(Ok((page, Some(picture)))) = Task::finished(&mut self.drawing) {
            let texture = ui.ctx().load_texture("page", picture, egui::TextureOptions::LINEAR);
            self.pictures.insert(page, PagePicture { texture, is_current: true });
        }
        if let Some(warning) = &ready.pages.warning {
            widgets::banner(ui, Tone::Warning, warning);
        }
        let paper = Vec2::from(ready.pages.size());
        let size = paper * ((ui.available_width() - 14.0).clamp(200.0, 1000.0) / paper.x);
        let area = egui::ScrollArea::vertical().id_salt(ready.request.kind.title()).auto_shrink(false);
        area.show_rows(ui, size.y, ready.pages.count(), |ui, in_view| {
            widgets::scroll_by_page_keys(ui);
            self.pictures.retain(|page, _| (in_view.start.saturating_sub(1)..=in_view.end).contains(page));
            for page in in_view {
                self.page(ui, &ready, page, size);
            }
        });
    }

    fn page(&mut self, ui: &mut Ui, ready: &Arc<Ready>, page: usize, size: Vec2) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let name = || format!("Page {} of {}", page + 1, ready.pages.count());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name()));
        ui.painter().rect(rect, 2, Color32::WHITE, Stroke::new(1.0, palette(ui).line), egui::StrokeKind::Outside);
        let (picture, scale) = (self.pictures.get(&page), ui.pixels_per_point());
        let pixels = (size.x * scale).round();
        if let Some(PagePicture { texture, .. }) = picture {
            // Pixel for pixel, or the small print would blur.
            let drawn = texture.resolution_vec2();
            let rect = Rect::from_min_size(rect.min.round_to_pixels(scale), drawn * (pixels / drawn.x) / scale);
            ui.painter().image(texture.id(), rect, Rect::from_min_size(Pos2::ZERO, Vec2::ONE), Color32::WHITE);
        }
        let is_sharp = |it: &PagePicture| it.is_current && (it.texture.resolution_vec2().x - pixels).abs() <= 2.0;
        if self.drawing.is_none() && !picture.is_some_and(is_sharp) {
            let ready = ready.clone();
            self.drawing = Some(Task::start(ui.ctx(), move || {
                let picture = ready.pages.picture(page, f64::from(pixels / ready.pages.size()[0]));
                let size = |picture: &image::RgbaImage| [picture.width() as usize, picture.height() as usize];
                Ok((page, picture.map(|picture| ColorImage::from_rgba_premultiplied(size(&picture), &picture))))
            }));
        }
    }
}
