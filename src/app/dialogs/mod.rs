//! The things that open over a screen.

mod backups;
mod captains_text;
mod classes;
mod find;
mod help;
mod picture;
mod shortcuts;

pub use backups::Backups;
pub use captains_text::TextOfScores;
pub use classes::ClassList;
pub use find::Find;
pub use help::Help;
pub use picture::KeptPicture;

use super::action::{Action, Form};
use super::form::Reply;
use super::open_book::OpenBook;
use super::widgets::{self, strong};
use crate::book::PictureId;
use crate::tally::explain::Explanation;
use egui::{Context, Id, Margin, Modal, Ui};

pub enum Dialog {
    Form(Form),
    Explanation(Explanation),
    Find(Find),
    Backups(Backups),
    Classes(ClassList),
    CaptainsText(TextOfScores),
    Shortcuts,
    Help(Help),
    Picture(PictureId, Box<KeptPicture>),
}

impl From<Form> for Dialog {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}

impl Dialog {
    /// Shows why what it submitted was not done.
    pub fn refuse(&mut self, why: String) {
        match self {
            Self::Form(form) => form.refuse(why),
            Self::Backups(backups) => backups.refusal = Some(why),
            Self::Find(find) => find.refusal = Some(why),
            Self::Classes(list) => list.refusal = Some(why),
            Self::CaptainsText(text) => text.refusal = Some(why),
            Self::Explanation(_) | Self::Shortcuts | Self::Help(_) | Self::Picture(..) => {}
        }
    }

    /// `is_waiting` while what it last submitted is being done.
    pub fn show(&mut self, context: &Context, book: Option<&OpenBook>, is_waiting: bool) -> Reply<Action> {
        let room = context.content_rect().size() - egui::vec2(80.0, 80.0);
        let (id, width) = (
            Id::unique(std::mem::discriminant(self)),
            match self {
                Self::Shortcuts => 1000.0,
                Self::Help(_) | Self::Picture(..) | Self::CaptainsText(_) => 800.0,
                _ => 560.0_f32,
            },
        );
        let frame = egui::Frame::window(&context.global_style()).inner_margin(Margin::same(20));
        let area = Modal::default_area(id)
            .anchor(egui::Align2::CENTER_TOP, [0.0, (room.y / 10.0).min(if width > 600.0 { 20.0 } else { 90.0 })])
            .fade_in(false);
        let is_a_form = matches!(self, Self::Form(_) | Self::Classes(_) | Self::CaptainsText(_));
        let shown = Modal::new(id).area(area).frame(frame).show(context, |ui| {
            ui.set_width(width.min(room.x));
            let contents = |ui: &mut Ui| {
                let reply = match (self, book) {
                    (Self::Form(form), _) => form.show(ui, is_waiting),
                    (Self::Explanation(explanation), _) => explain(ui, explanation),
                    (Self::Find(find), Some(book)) => find.show(ui, book),
                    (Self::Picture(id, picture), Some(book)) => picture.show(ui, book, *id),
                    (Self::Classes(list), Some(book)) => list.show(ui, book.season()),
                    (Self::CaptainsText(text), Some(book)) => text.show(ui, book.season()),
                    (Self::Find(_) | Self::Picture(..) | Self::Classes(_) | Self::CaptainsText(_), None) => {
                        Reply::Closed
                    }
                    (Self::Backups(backups), _) => backups.show(ui, is_waiting),
                    (Self::Help(help), _) => help.show(ui),
                    (Self::Shortcuts, _) => shortcuts::show(ui),
                };
                widgets::reveal_focus(ui);
                widgets::scroll_by_page_keys(ui);
                reply
            };
            egui::ScrollArea::vertical()
                .max_height(room.y * 0.9)
                .min_scrolled_height(room.y * 0.9)
                .show(ui, contents)
                .inner
        });
        // A stray click beside a form must not lose what was typed in it.
        let is_a_stray_click = is_a_form && shown.backdrop_response.clicked();
        if shown.should_close() && !is_a_stray_click { Reply::Closed } else { shown.inner }
    }
}

fn close_button(ui: &mut Ui) -> Reply<Action> {
    ui.add_space(4.0);
    let is_entered = widgets::is_bare_enter(ui);
    if ui.button("Close").clicked() || is_entered { Reply::Closed } else { Reply::None }
}

fn explain(ui: &mut Ui, explanation: &Explanation) -> Reply<Action> {
    ui.label(strong(&explanation.title, 19.0));
    for (index, line) in explanation.lines.iter().enumerate() {
        ui.label(if index == 0 { egui::RichText::new(line).size(17.0) } else { egui::RichText::new(line) });
    }
    if ui.input(|input| input.events.contains(&egui::Event::Copy)) {
        ui.ctx().copy_text(format!("{}\n{}", explanation.title, explanation.lines.join("\n")));
    }
    close_button(ui)
}
