//! A recap sheet as the book keeps it.

use super::close_button;
use crate::app::action::{Action, Form};
use crate::app::form::Reply;
use crate::app::open_book::{Done, OpenBook, Request};
use crate::app::task::Fetched;
use crate::app::widgets::scan::Scan;
use crate::app::widgets::{self, Tone, strong};
use crate::book::PictureId;
use crate::jobs::recaps::KeptPage;
use crate::league::words;
use crate::recap_photo::RecapLayout;
use egui::{Context, Ui, vec2};

/// Read from the book when it is first looked at.
#[derive(Default)]
pub struct KeptPicture(Fetched<PictureId, (RecapLayout, Scan)>);

impl KeptPicture {
    pub fn get(
        &mut self,
        context: &Context,
        book: &OpenBook,
        id: PictureId,
    ) -> Option<&Result<(RecapLayout, Scan), String>> {
        let fetch = || {
            let (reader, context) = (book.reader(), context.clone());
            move || {
                let unpack = reader.read(move |book| KeptPage::fetch(book, id))?;
                let KeptPage { layout, picture } = unpack()?;
                let scan = Scan::of(&context, &layout, &picture);
                Ok((layout, scan))
            }
        };
        self.0.get(context, id, fetch).filter(|(arrived, _)| *arrived == id).map(|(_, picture)| picture)
    }

    pub(super) fn show(&mut self, ui: &mut Ui, book: &OpenBook, id: PictureId) -> Reply<Action> {
        let heading = ui.horizontal_wrapped(|ui| {
            ui.label(strong("What the captains wrote", 19.0));
            let reply = close_button(ui);
            let is_dropping = ui.button("Drop this season's pictures…").clicked();
            if is_dropping { Reply::Submitted(dropping(book).into()) } else { reply }
        });
        match self.get(ui.ctx(), book, id) {
            None => widgets::busy(ui, "Fetching the picture…"),
            Some(Err(problem)) => widgets::banner(ui, Tone::Error, problem),
            Some(Ok((_, scan))) => {
                scan.show(ui, scan.paper, vec2(ui.available_width(), f32::INFINITY), "The recap sheet");
            }
        }
        heading.inner
    }
}

fn dropping(book: &OpenBook) -> Form {
    let (season, title) = (book.season().id(), book.season().title());
    let intro =
        format!("The book gets smaller, and every score of {title} stays. Undo does not bring the pictures back.");
    let drop = move || {
        Request::job(move |book| {
            Ok(Done::saying(format!("Dropped {}", words::count(book.drop_pictures(season)?, "picture"))))
        })
        .into()
    };
    Form::new("Drop the pictures of the recap sheets?", intro).discards("Drop them", drop).cancels_with("Keep them")
}
