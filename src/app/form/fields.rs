//! A form's fields. Each is reached through the typed handle that adding it gave, never by its label.

use crate::app::settings::Question;
use crate::app::widgets::dates::Dates;
use crate::app::widgets::paths::{Browse, typed_path};
use crate::league::{Refusal, words};
use std::path::PathBuf;
use std::str::FromStr;

/// A box of text that stands for a `T`.
pub struct Field<T> {
    pub(super) index: usize,
    pub(super) read: fn(&str) -> Result<T, Refusal>,
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Field<T> {}

/// One of a list.
pub struct Choice<T> {
    pub(super) index: usize,
    pub(super) values: Vec<T>,
}

/// What a form's fields hold.
#[derive(Clone, Default)]
pub struct Answers(pub(super) Vec<Control>);

#[derive(Clone)]
pub(super) struct Control {
    pub label: String,
    pub text: String,
    pub look: Look,
    pub remembered_as: Option<Question>,
}

#[derive(Clone)]
pub(super) enum Look {
    Line { hint: &'static str },
    Lines,
    Dates(Dates),
    Path(Browse),
    List { chosen: usize, options: Vec<(usize, String)> },
}

impl Answers {
    pub fn get<T>(&self, field: Field<T>) -> Result<T, Refusal> {
        let control = self.control(field.index)?;
        (field.read)(control.text.trim()).map_err(|refusal| refusal.at(&control.label))
    }

    pub fn chosen<T: Clone>(&self, choice: &Choice<T>) -> Result<T, Refusal> {
        let control = self.control(choice.index)?;
        let value = if let Look::List { chosen, .. } = control.look { choice.values.get(chosen) } else { None };
        value.cloned().ok_or_else(|| Refusal::new("There is nothing to choose.").at(&control.label))
    }

    fn control(&self, index: usize) -> Result<&Control, Refusal> {
        self.0.get(index).ok_or_else(|| Refusal::new("That field belongs to another form."))
    }
}

impl Control {
    /// Of a file it is the folder that is kept, since its name changes from week to week.
    pub fn to_remember(&self) -> Option<String> {
        match &self.look {
            Look::List { chosen, options } => options.get(*chosen).map(|(_, label)| label.clone()),
            Look::Path(Browse::Save) => typed_path(&self.text).parent().map(|folder| folder.display().to_string()),
            _ => Some(self.text.clone()),
        }
    }

    /// A printer or a folder that is no longer there is not offered.
    pub fn recall(&mut self, answer: &str) {
        match &mut self.look {
            Look::List { chosen, options } => {
                *chosen = options.iter().position(|(_, label)| label == answer).unwrap_or(*chosen)
            }
            Look::Path(_) if !typed_path(answer).is_dir() => {}
            Look::Path(Browse::Save) => {
                let file = typed_path(&self.text);
                self.text = typed_path(answer).join(file.file_name().unwrap_or_default()).display().to_string();
            }
            _ => answer.clone_into(&mut self.text),
        }
    }
}

/// Ways to read a field.
pub mod read {
    use super::{FromStr, PathBuf, Refusal, typed_path, words};

    pub fn text(text: &str) -> Result<String, Refusal> {
        Ok(text.to_owned())
    }

    /// `None` for a field left empty.
    pub fn optional<T: FromStr<Err = Refusal>>(text: &str) -> Result<Option<T>, Refusal> {
        (!text.is_empty()).then(|| text.parse()).transpose()
    }

    pub fn number<T: FromStr>(text: &str) -> Result<T, Refusal> {
        if text.is_empty() {
            return Err(Refusal::new("A number is needed."));
        }
        text.parse().map_err(|_| Refusal::new(format!("{} is not a whole number that fits here.", words::quoted(text))))
    }

    pub fn optional_number<T: FromStr>(text: &str) -> Result<Option<T>, Refusal> {
        (!text.is_empty()).then(|| number(text)).transpose()
    }

    pub fn optional_path(text: &str) -> Result<Option<PathBuf>, Refusal> {
        Ok((!text.is_empty()).then(|| typed_path(text)))
    }

    pub fn path(text: &str) -> Result<PathBuf, Refusal> {
        optional_path(text)?.ok_or_else(|| Refusal::new("Type its name, or press Browse."))
    }
}
