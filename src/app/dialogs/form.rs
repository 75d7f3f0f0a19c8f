//! A few labeled fields and one button. Enter submits, and a refusal is shown without losing what was typed.

use super::Stays;
use super::answers::{Answers, Field, Kind};
use crate::app::action::{Action, Actions};
use crate::app::desk::Desk;
use crate::app::widgets::paths::{self, Browse};
use crate::app::widgets::{self, Tone, banner, fields, primary, soft, strong};
use crate::jobs::Failure;
use crate::league::{Draft, Refusal, refuse};
use egui::Ui;
use std::collections::BTreeMap;

type Submit = Box<dyn Fn(&Answers, Option<&mut Desk>, &mut Actions) -> Result<(), Failure>>;

pub struct Form {
    title: String,
    intro: String,
    answers: Answers,
    button: &'static str,
    submit: Submit,
    refusal: Option<String>,
    is_focused: bool,
}

impl Form {
    pub fn new(title: impl Into<String>, intro: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            intro: intro.into(),
            answers: Answers::default(),
            button: "OK",
            submit: Box::new(|_, _, _| Ok(())),
            refusal: None,
            is_focused: false,
        }
    }

    fn with(mut self, label: &'static str, text: impl ToString, kind: Kind) -> Self {
        self.answers.0.push(Field { label, text: text.to_string(), kind, remembered_as: None });
        self
    }

    pub fn line(self, label: &'static str, text: impl ToString, hint: &'static str) -> Self {
        self.with(label, text, Kind::Line { hint })
    }

    pub fn lines(self, label: &'static str, text: &str) -> Self {
        self.with(label, text, Kind::Lines)
    }

    pub fn path(self, label: &'static str, path: &std::path::Path, browse: Browse) -> Self {
        self.with(label, path.display(), Kind::Path(browse))
    }

    pub fn choice(self, label: &'static str, options: impl IntoIterator<Item = impl ToString>, chosen: usize) -> Self {
        self.with(
            label,
            "",
            Kind::Choice {
                chosen,
                options: options.into_iter().map(|option| option.to_string()).enumerate().collect(),
            },
        )
    }

    /// The field just added starts from the last answer given to `question`.
    pub fn remembered_as(mut self, question: impl Into<String>) -> Self {
        if let Some(field) = self.answers.0.last_mut() {
            field.remembered_as = Some(question.into());
        }
        self
    }

    pub fn recall(&mut self, remembered: &BTreeMap<String, String>) {
        for field in &mut self.answers.0 {
            if let Some(answer) = field.remembered_as.as_ref().and_then(|question| remembered.get(question)) {
                field.recall(answer);
            }
        }
    }

    /// For a form that needs no open book.
    pub fn anywhere(
        self,
        button: &'static str,
        submit: impl Fn(&Answers, &mut Actions) -> Result<(), Failure> + 'static,
    ) -> Self {
        Self { button, submit: Box::new(move |answers, _, actions| submit(answers, actions)), ..self }
    }

    pub fn does(
        self,
        button: &'static str,
        submit: impl Fn(&Answers, &mut Desk, &mut Actions) -> Result<(), Failure> + 'static,
    ) -> Self {
        let submit = move |answers: &Answers, desk: Option<&mut Desk>, actions: &mut Actions| match desk {
            Some(desk) => submit(answers, desk, actions),
            None => refuse!("No book is open."),
        };
        Self { button, submit: Box::new(submit), ..self }
    }

    /// For a form that is one change to the season.
    pub fn edits(
        self,
        button: &'static str,
        edit: impl Fn(&Answers, &mut Draft<'_>) -> Result<String, Refusal> + 'static,
    ) -> Self {
        self.does(button, move |answers, desk, _| Ok(desk.correct(|draft| edit(answers, draft))?))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: Option<&mut Desk>, actions: &mut Actions) -> Stays {
        ui.label(strong(&self.title, 19.0));
        if !self.intro.is_empty() {
            soft(ui, &self.intro);
        }
        let (mut is_submitted, mut first, mut entered_in) = (widgets::take_submit_key(ui), None, None);
        for Field { label, text, kind, .. } in &mut self.answers.0 {
            ui.horizontal(|ui| {
                fields::label(ui, label, 128.0);
                let width = ui.available_width() - 4.0;
                let field = match kind {
                    Kind::Line { hint } => fields::text(ui, label, text, hint, width),
                    Kind::Lines => ui
                        .add(egui::TextEdit::multiline(text).desired_width(width).desired_rows(5))
                        .accessible_name(*label),
                    Kind::Path(browse) => paths::path(ui, label, text, *browse, width),
                    Kind::Choice { chosen, options } => fields::choice(ui, label, chosen, options, width),
                };
                entered_in = entered_in.or(fields::was_entered(ui, &field).then_some(field.id));
                first = first.or(Some(field.id));
            });
        }
        if let Some(refusal) = &self.refusal {
            banner(ui, Tone::Error, refusal);
        }
        ui.add_space(4.0);
        let (button, is_canceled) = ui.horizontal(|ui| (primary(ui, self.button), ui.button("Cancel").clicked())).inner;
        is_submitted |= button.clicked() || entered_in.is_some();
        if !self.is_focused && !ui.is_sizing_pass() {
            self.is_focused = true;
            ui.memory_mut(|memory| memory.request_focus(first.unwrap_or(button.id)));
        }
        if is_submitted {
            match (self.submit)(&self.answers, desk, actions) {
                Ok(()) => {
                    let remember = |field: &Field| {
                        Some(Action::Remember { question: field.remembered_as.clone()?, answer: field.to_remember()? })
                    };
                    actions.0.extend(self.answers.0.iter().filter_map(remember));
                    return Stays::Closed;
                }
                Err(failure) => self.refusal = Some(failure.to_string()),
            }
            if let Some(field) = entered_in {
                ui.memory_mut(|memory| memory.request_focus(field));
            }
        }
        if is_canceled { Stays::Closed } else { Stays::Open }
    }
}
