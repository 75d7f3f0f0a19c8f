//! A form's fields, and reading what was put in them.

use crate::app::widgets::paths::{Browse, typed_path};
use crate::league::{Refusal, words};
use std::str::FromStr;

#[derive(Default)]
pub struct Answers(pub(super) Vec<Field>);

pub(super) struct Field {
    pub label: &'static str,
    pub text: String,
    pub kind: Kind,
    pub remembered_as: Option<String>,
}

pub(super) enum Kind {
    Line { hint: &'static str },
    Lines,
    Path(Browse),
    Choice { chosen: usize, options: Vec<(usize, String)> },
}

impl Field {
    /// Of a file it is the folder that is kept, since its name changes from week to week.
    pub fn to_remember(&self) -> Option<String> {
        match &self.kind {
            Kind::Choice { chosen, options } => options.get(*chosen).map(|(_, label)| label.clone()),
            Kind::Path(Browse::Save) => typed_path(&self.text).parent().map(|folder| folder.display().to_string()),
            _ => Some(self.text.clone()),
        }
    }

    /// A printer or a folder that is no longer there is not offered.
    pub fn recall(&mut self, answer: &str) {
        match &mut self.kind {
            Kind::Choice { chosen, options } => {
                *chosen = options.iter().position(|(_, label)| label == answer).unwrap_or(*chosen)
            }
            Kind::Path(_) if !typed_path(answer).is_dir() => {}
            Kind::Path(Browse::Save) => {
                self.text = typed_path(answer)
                    .join(typed_path(&self.text).file_name().unwrap_or_default())
                    .display()
                    .to_string();
            }
            _ => answer.clone_into(&mut self.text),
        }
    }
}

impl Answers {
    fn field(&self, label: &str) -> Option<&Field> {
        self.0.iter().find(|field| field.label == label)
    }

    pub fn text(&self, label: &str) -> &str {
        self.field(label).map_or("", |field| field.text.trim())
    }

    /// Which of a list was chosen.
    pub fn pick<T: Copy>(&self, label: &str, of: &[T]) -> Result<T, Refusal> {
        let chosen = self
            .field(label)
            .and_then(|field| if let Kind::Choice { chosen, .. } = field.kind { of.get(chosen) } else { None });
        chosen.copied().ok_or_else(|| Refusal::new(format!("{label}: there is nothing to choose.")))
    }

    pub fn read<T>(&self, label: &str, read: impl FnOnce(&str) -> Result<T, Refusal>) -> Result<T, Refusal> {
        read(self.text(label)).map_err(|cause| Refusal::new(format!("{label}: {cause}")))
    }

    /// `None` for a field left empty.
    pub fn optional<T: FromStr<Err = Refusal>>(&self, label: &str) -> Result<Option<T>, Refusal> {
        self.read(label, |text| (!text.is_empty()).then(|| text.parse()).transpose())
    }

    pub fn number<T: FromStr>(&self, label: &str) -> Result<Option<T>, Refusal> {
        self.read(label, |text| {
            (!text.is_empty())
                .then(|| {
                    text.parse().map_err(|_| {
                        Refusal::new(format!("{} is not a whole number that fits here.", words::quoted(text)))
                    })
                })
                .transpose()
        })
    }
}
