//! A rule written as a sentence with its controls in it.

use crate::app::widgets::{self, fields, strong};
use crate::league::Refusal;
use egui::Ui;
use egui::emath::Numeric;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The width of a field for an amount of money.
pub const AMOUNT: f32 = 72.0;

pub struct Page<'a> {
    pub ui: &'a mut Ui,
    /// What is wrong with any text that is being typed.
    pub typos: &'a mut Vec<String>,
}

impl Page<'_> {
    pub fn section(&mut self, title: &str, contents: impl FnOnce(&mut Page<'_>)) {
        widgets::card(self.ui, |ui| {
            ui.label(strong(title, 17.0));
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 5.0);
            contents(&mut Page { ui, typos: self.typos });
        });
    }

    pub fn line(&mut self, contents: impl for<'s, 'p> FnOnce(&'s mut Page<'p>) -> &'s mut Page<'p>) {
        self.ui.horizontal_wrapped(|ui| {
            contents(&mut Page { ui, typos: self.typos });
        });
    }

    pub fn tick(&mut self, value: &mut bool, text: &str) {
        self.ui.checkbox(value, text);
    }

    /// A rule that is off until ticked.
    pub fn optional<N: Numeric>(
        &mut self,
        before: &str,
        value: &mut Option<N>,
        usual: N,
        range: RangeInclusive<N>,
        after: &str,
    ) {
        self.ui.horizontal_wrapped(|ui| {
            let (mut is_on, mut number) = (value.is_some(), value.unwrap_or(usual));
            ui.checkbox(&mut is_on, before);
            ui.add_enabled_ui(is_on, |ui| fields::number(ui, &format!("{before} how many"), &mut number, range));
            ui.label(after);
            *value = is_on.then_some(number);
        });
    }

    pub fn say(&mut self, text: &str) -> &mut Self {
        self.ui.label(text);
        self
    }

    /// Something that follows from the rules, and is not one.
    pub fn remark(&mut self, text: &str) {
        widgets::soft(self.ui, text);
    }

    pub fn number<N: Numeric>(&mut self, name: &str, value: &mut N, range: RangeInclusive<N>) -> &mut Self {
        fields::number(self.ui, name, value, range);
        self
    }

    pub fn choice<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        options: &[(T, impl AsRef<str>)],
    ) -> &mut Self {
        let options: Vec<(T, String)> =
            options.iter().map(|(value, label)| (value.clone(), label.as_ref().to_owned())).collect();
        let longest = options.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        fields::choice(self.ui, name, value, &options, (54.0 + 6.9 * longest as f32).min(self.ui.max_rect().width()));
        self
    }

    /// Text that stands for a value. While it is being typed or is wrong, it is kept as typed.
    pub fn text<T: PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        hint: &str,
        width: f32,
        show: impl Fn(&T) -> String,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let id = self.ui.scope_id().with(name);
        let unfinished = self
            .ui
            .data(|data| data.get_temp::<(String, String)>(id))
            .filter(|(_, stood_for)| *stood_for == show(value));
        let mut text = unfinished.map_or_else(|| show(value), |(typed, _)| typed);
        let field = fields::text(self.ui, name, &mut text, hint, width);
        let typo = read(&text).map(|read| *value = read).err();
        let is_unfinished = field.has_focus() || typo.is_some();
        self.ui.data_mut(|data| {
            if is_unfinished {
                data.insert_temp(id, (text, show(value)));
            } else {
                data.remove::<(String, String)>(id);
            }
        });
        self.typos.extend(typo.map(|cause| format!("{name}: {cause}")));
        self
    }

    pub fn value<T: PartialEq + Display + FromStr<Err = Refusal>>(
        &mut self,
        name: &str,
        value: &mut T,
        width: f32,
    ) -> &mut Self {
        self.text(name, value, "", width, T::to_string, str::parse)
    }

    /// A value that is unset while its field is empty.
    pub fn maybe<T: PartialEq + Display + FromStr<Err = Refusal>>(
        &mut self,
        name: &str,
        value: &mut Option<T>,
        hint: &str,
        width: f32,
    ) -> &mut Self {
        let read = |text: &str| (!text.trim().is_empty()).then(|| text.parse()).transpose();
        self.text(name, value, hint, width, |value| crate::league::words::or_blank(value.as_ref()), read)
    }

    pub fn list<T: PartialEq + Display>(
        &mut self,
        name: &str,
        values: &mut Vec<T>,
        hint: &str,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let show = |values: &Vec<T>| values.iter().map(T::to_string).collect::<Vec<_>>().join(", ");
        // A comma between digits belongs to an amount, as in 21,50 or 1,250.00.
        let read_all = |text: &str| {
            text.replace(", ", " ")
                .split([' ', ';'])
                .map(|item| item.trim_matches(','))
                .filter(|item| !item.is_empty())
                .map(&read)
                .collect()
        };
        self.text(name, values, hint, 230.0, show, read_all)
    }

    /// Rules of one kind that a league may have several of.
    pub fn each<T>(
        &mut self,
        add: &str,
        items: &mut Vec<T>,
        new: impl FnOnce() -> Option<T>,
        contents: impl Fn(&mut Page<'_>, &mut T),
    ) {
        let mut removed = None;
        for (index, item) in items.iter_mut().enumerate() {
            self.ui.push_id((add, index), |ui| {
                ui.horizontal_wrapped(|ui| {
                    contents(&mut Page { ui, typos: self.typos }, item);
                    removed = removed.or(ui.button("Remove").clicked().then_some(index));
                });
                ui.separator();
            });
        }
        if let Some(index) = removed {
            items.remove(index);
        }
        if self.ui.button(add).clicked() {
            items.extend(new());
        }
    }
}

pub fn whole(text: &str) -> Result<u16, Refusal> {
    text.trim().parse().map_err(|_| {
        Refusal::new(format!(
            "{} is not a whole number; put a comma and a space between numbers.",
            crate::league::words::quoted(text)
        ))
    })
}
