//! A few labeled fields and a button. Enter submits, and a refusal is shown without losing what was typed.

mod fields;

use super::widgets::dates::{self, Dates};
use crate::league::schedule::{parse_date, parse_dates};
use chrono::NaiveDate;
pub use fields::{Answers, Choice, Field, read};

use super::advice::advised;
use super::settings::{Question, Settings};
use super::widgets::paths::{self, Browse};
use super::widgets::{self, Tone, banner, fields as controls, primary, soft, strong};
use crate::league::{Refusal, Week, words};
use egui::{Response, Ui};
use fields::{Control, Look};
use std::path::{Path, PathBuf};

type Submit<Outcome> = Box<dyn Fn(&Answers) -> Result<Outcome, Refusal>>;

#[derive(Clone, Copy, PartialEq)]
enum Stakes {
    Safe,
    /// Something goes that Undo cannot bring back.
    Loss,
}

struct Button<Outcome> {
    label: &'static str,
    stakes: Stakes,
    submit: Submit<Outcome>,
}

pub struct Form<Outcome> {
    title: String,
    intro: String,
    answers: Answers,
    /// Enter presses the first that is safe, or cancels if none is.
    buttons: Vec<Button<Outcome>>,
    cancel: &'static str,
    refusal: Option<String>,
    is_focused: bool,
}

/// What was done with a dialog in one frame.
pub enum Reply<Outcome> {
    None,
    Closed,
    /// It stays open until that has been done, to show any refusal.
    Submitted(Outcome),
}

impl<Outcome> Form<Outcome> {
    pub fn new(title: impl Into<String>, intro: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            intro: intro.into(),
            answers: Answers::default(),
            buttons: Vec::new(),
            cancel: "Cancel",
            refusal: None,
            is_focused: false,
        }
    }

    fn add(&mut self, label: &str, text: impl ToString, look: Look) -> usize {
        self.answers.0.push(Control { label: label.to_owned(), text: text.to_string(), look, remembered_as: None });
        self.answers.0.len() - 1
    }

    pub fn line<T>(
        &mut self,
        label: &str,
        text: impl ToString,
        hint: &'static str,
        read: fn(&str) -> Result<T, Refusal>,
    ) -> Field<T> {
        Field { index: self.add(label, text, Look::Line { hint }), read }
    }

    pub fn week(&mut self, label: &str, week: Week) -> Field<Week> {
        self.line(label, week, "", |text| read::number(text).map(Week))
    }

    pub fn date(&mut self, label: &str, date: Option<NaiveDate>) -> Field<NaiveDate> {
        Field { index: self.optional_date(label, date).index, read: parse_date }
    }

    pub fn optional_date(&mut self, label: &str, date: Option<NaiveDate>) -> Field<Option<NaiveDate>> {
        let index = self.add(label, words::or_blank(date.map(words::date)), Look::Dates(Dates::One));
        Field { index, read: |text| (!text.is_empty()).then(|| parse_date(text)).transpose() }
    }

    pub fn dates(&mut self, label: &str) -> Field<Vec<NaiveDate>> {
        Field { index: self.add(label, "", Look::Dates(Dates::Several)), read: parse_dates }
    }

    pub fn lines(&mut self, label: &str, text: &str) -> Field<String> {
        Field { index: self.add(label, text, Look::Lines), read: read::text }
    }

    pub fn path(&mut self, label: &str, path: &Path, browse: Browse) -> Field<PathBuf> {
        Field { index: self.add(label, path.display(), Look::Path(browse)), read: read::path }
    }

    pub fn optional_path(&mut self, label: &str, browse: Browse) -> Field<Option<PathBuf>> {
        Field { index: self.add(label, "", Look::Path(browse)), read: read::optional_path }
    }

    /// Each option is a value and its label.
    pub fn choice<T>(
        &mut self,
        label: &str,
        options: impl IntoIterator<Item = (T, impl ToString)>,
        chosen: usize,
    ) -> Choice<T> {
        let (values, labels): (Vec<T>, Vec<String>) =
            options.into_iter().map(|(value, label)| (value, label.to_string())).unzip();
        let options = labels.into_iter().enumerate().collect();
        Choice { index: self.add(label, "", Look::List { chosen, options }), values }
    }

    /// The field just added starts from the last answer given to `question`.
    pub fn remember_as(&mut self, question: Question) {
        if let Some(control) = self.answers.0.last_mut() {
            control.remembered_as = Some(question);
        }
    }

    /// Adds a button.
    pub fn does(
        mut self,
        label: &'static str,
        submit: impl Fn(&Answers) -> Result<Outcome, Refusal> + 'static,
    ) -> Self {
        self.buttons.push(Button { label, stakes: Stakes::Safe, submit: Box::new(submit) });
        self
    }

    /// Adds a button that loses something for good, and so has to be picked out.
    pub fn discards(mut self, label: &'static str, outcome: impl Fn() -> Outcome + 'static) -> Self {
        self.buttons.push(Button { label, stakes: Stakes::Loss, submit: Box::new(move |_| Ok(outcome())) });
        self
    }

    pub fn cancels_with(self, cancel: &'static str) -> Self {
        Self { cancel, ..self }
    }

    pub fn recall(&mut self, settings: &Settings) {
        for control in &mut self.answers.0 {
            if let Some(answer) = control.remembered_as.as_ref().and_then(|question| settings.answer(question)) {
                control.recall(answer);
            }
        }
    }

    pub fn to_remember(&self) -> impl Iterator<Item = (Question, String)> {
        self.answers.0.iter().filter_map(|control| control.remembered_as.clone().zip(control.to_remember()))
    }

    pub fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
    }

    /// `is_waiting` while what it last submitted is being done.
    pub fn show(&mut self, ui: &mut Ui, is_waiting: bool) -> Reply<Outcome> {
        ui.label(strong(&self.title, 19.0));
        if !self.intro.is_empty() {
            soft(ui, &self.intro);
        }
        let has_submit_key = widgets::take_submit_key(ui);
        let fields: Vec<Response> = self.answers.0.iter_mut().map(|control| show_control(ui, control)).collect();
        let entered_in = fields.iter().find(|field| controls::was_entered(ui, field));
        if fields.iter().any(Response::changed) {
            self.refusal = None;
        }
        if let Some(refusal) = &self.refusal {
            banner(ui, Tone::Error, refusal);
        }
        ui.add_space(4.0);
        let by_enter = self.buttons.iter().position(|button| button.stakes == Stakes::Safe);
        let (buttons, cancel) = ui.horizontal_wrapped(|ui| self.show_buttons(ui, by_enter, is_waiting)).inner;
        let first = fields.first().or(by_enter.and_then(|index| buttons.get(index))).unwrap_or(&cancel);
        let first = (!self.is_focused && !ui.is_sizing_pass()).then_some(first);
        // Enter takes the focus from a field, which is needed again if the answer is refused.
        if let Some(control) = first.or(entered_in) {
            self.is_focused = true;
            control.request_focus();
        }
        let by_key = if has_submit_key || entered_in.is_some() { by_enter } else { None };
        let pressed = if is_waiting { None } else { buttons.iter().position(Response::clicked).or(by_key) };
        match pressed.and_then(|index| self.buttons.get(index)).map(|button| (button.submit)(&self.answers)) {
            Some(Ok(outcome)) => return Reply::Submitted(outcome),
            Some(Err(refusal)) => self.refuse(advised(refusal)),
            None => {}
        }
        if cancel.clicked() { Reply::Closed } else { Reply::None }
    }

    /// Returns the form's own buttons, and the one that cancels.
    fn show_buttons(&self, ui: &mut Ui, by_enter: Option<usize>, is_waiting: bool) -> (Vec<Response>, Response) {
        let mut show = |label, index| if index == by_enter { primary(ui, label) } else { ui.button(label) };
        let buttons = self.buttons.iter().enumerate().map(|(index, button)| show(button.label, Some(index))).collect();
        let cancel = show(self.cancel, None);
        if is_waiting {
            widgets::busy(ui, "One moment…");
        }
        (buttons, cancel)
    }
}

fn show_control(ui: &mut Ui, Control { label, text, look, .. }: &mut Control) -> Response {
    let row = |ui: &mut Ui| {
        controls::label(ui, label, 128.0);
        let width = ui.available_width() - 4.0;
        match look {
            Look::Line { hint } => controls::text(ui, label, text, hint, width),
            Look::Lines => ui
                .add(egui::TextEdit::multiline(text).desired_width(width).desired_rows(5))
                .accessible_name(label.as_str()),
            Look::Dates(count) => dates::field(ui, label, text, *count, width),
            Look::Path(browse) => paths::path(ui, label, text, *browse, width),
            Look::List { chosen, options } => controls::choice(ui, label, chosen, options, width),
        }
    };
    ui.horizontal(row).inner
}
