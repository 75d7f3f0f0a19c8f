//! A rule's sentence on screen, with a control in each of its blanks.

use crate::app::widgets::{self, fields};
use crate::league::rules::Rule;
use crate::league::rules::wording::{Count, Listed, Sentence, TextBox};
use crate::league::{Refusal, Rules};
use egui::Ui;
use std::ops::RangeInclusive;

pub struct RuleEditor<'a> {
    pub ui: &'a mut Ui,
    /// What is wrong with any text that is being typed.
    pub typos: &'a mut Vec<String>,
}

impl RuleEditor<'_> {
    /// Draws nothing for a rule that does not apply.
    pub fn rule(&mut self, rule: Rule, rules: &mut Rules) {
        if rule.applies_to(rules) {
            self.ui.horizontal_wrapped(|ui| rule.write(&mut RuleEditor { ui, typos: self.typos }, rules));
        }
    }
}

fn number<N: Count>(ui: &mut Ui, name: &str, value: &mut N, range: RangeInclusive<N>) {
    let (mut number, (least, most)) = ((*value).into(), range.into_inner());
    fields::number(ui, name, &mut number, least.into()..=most.into());
    *value = N::try_from(number).unwrap_or(*value);
}

impl Sentence for RuleEditor<'_> {
    fn say(&mut self, words: &str) -> &mut Self {
        self.ui.label(words);
        self
    }

    fn item(&mut self, label: &str) -> &mut Self {
        if self.ui.min_rect().width() > 0.0 {
            self.ui.end_row();
        }
        fields::label(self.ui, label, 160.0);
        self
    }

    fn remark(&mut self, text: &str) {
        self.ui.end_row();
        widgets::soft(self.ui, text);
    }

    fn number<N: Count>(&mut self, name: &str, value: &mut N, range: RangeInclusive<N>) -> &mut Self {
        number(self.ui, name, value, range);
        self
    }

    fn choice<T: Clone + PartialEq>(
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

    fn measure(&mut self, name: &str, number: &mut u16, range: RangeInclusive<u16>, unit: &mut usize, units: &[&str]) {
        let units: Vec<(usize, &str)> = units.iter().copied().enumerate().collect();
        self.number(name, number, range).choice(&format!("{name}: how"), unit, &units);
    }

    /// While it is being typed or is wrong, the text is kept as typed.
    fn text<T>(
        &mut self,
        TextBox { name, hint, letters }: TextBox<'_>,
        value: &mut T,
        show: impl Fn(&T) -> String,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let id = self.ui.scope_id().with(name);
        let unfinished = self
            .ui
            .data(|data| data.get_temp::<(String, String)>(id))
            .filter(|(_, stood_for)| *stood_for == show(value));
        let mut text = unfinished.map_or_else(|| show(value), |(typed, _)| typed);
        let field = fields::text(self.ui, name, &mut text, hint, 8.0 * f32::from(letters));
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

    fn tick(&mut self, _: &str, value: &mut bool, statement: &str) {
        fields::tick(self.ui, value, statement);
    }

    fn optional<N: Count>(
        &mut self,
        name: &str,
        value: &mut Option<N>,
        usual: N,
        range: RangeInclusive<N>,
        [before, after]: [&str; 2],
    ) {
        let (mut is_on, mut count) = (value.is_some(), value.unwrap_or(usual));
        fields::tick(self.ui, &mut is_on, before);
        self.ui.add_enabled_ui(is_on, |ui| number(ui, name, &mut count, range));
        self.ui.label(after);
        *value = is_on.then_some(count);
    }

    fn each<T: Listed>(&mut self, items: &mut Vec<T>, rules: &Rules) {
        self.ui.vertical(|ui| {
            let mut removed = None;
            for (index, item) in items.iter_mut().enumerate() {
                ui.push_id((T::NAME, index), |ui| {
                    ui.horizontal_wrapped(|ui| {
                        item.write(&mut RuleEditor { ui, typos: self.typos }, rules);
                        removed = removed.or(ui.button("Remove").clicked().then_some(index));
                    });
                    ui.separator();
                });
            }
            if let Some(index) = removed {
                items.remove(index);
            }
            if ui.button(T::ADD).clicked() {
                items.extend(T::fresh(rules));
            }
        });
    }
}
