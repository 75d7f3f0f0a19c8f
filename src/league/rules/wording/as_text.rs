//! Rules as plain text: one rule's sentence, and what differs between two sets of rules.

use super::{Count, Listed, Rule, Sentence, TextBox};
use crate::league::rules::Rules;
use crate::league::{Refusal, words};
use std::fmt;
use std::ops::RangeInclusive;
use strum::VariantArray;

/// How many changes the journal spells out.
const MOST_IN_THE_JOURNAL: usize = 3;

/// One blank of a rule that holds another value than it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleChange {
    pub rule: Rule,
    name: String,
    was: String,
    now: String,
}

impl fmt::Display for RuleChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: now {} (was {})", self.name, self.now, self.was)
    }
}

impl Rule {
    /// `A vacancy scores 120 pins, plus handicap.`
    pub fn sentence(self, rules: &Rules) -> String {
        self.as_text(rules).finished()
    }

    pub fn differs(self, one: &Rules, other: &Rules) -> bool {
        !self.changes(one, other).is_empty()
    }

    fn as_text(self, rules: &Rules) -> PlainText {
        let mut text = PlainText::default();
        self.write(&mut text, &mut rules.clone());
        text
    }

    fn changes(self, was: &Rules, now: &Rules) -> Vec<RuleChange> {
        if was == now || !self.applies_to(now) {
            return Vec::new();
        }
        let (was, now) = (self.as_text(was).blanks, self.as_text(now).blanks);
        let change = |(index, blank): (usize, &Blank)| {
            let [was, now] = [&was, &now].map(|blanks| words::or_none(blanks.get(index).map(|blank| &blank.value)));
            (was != now).then(|| RuleChange { rule: self, name: blank.name.clone(), was, now })
        };
        let longer = if was.len() > now.len() { &was } else { &now };
        longer.iter().enumerate().filter_map(change).collect()
    }
}

impl Rules {
    pub fn changes_to(&self, now: &Self) -> Vec<RuleChange> {
        Rule::VARIANTS.iter().flat_map(|rule| rule.changes(self, now)).collect()
    }

    /// `Changed the rules. Games a night: now 4 (was 3)`
    pub fn journal_sentence(&self, now: &Self) -> String {
        let mut said: Vec<String> = self.changes_to(now).iter().map(RuleChange::to_string).collect();
        if said.len() > MOST_IN_THE_JOURNAL {
            let more = said.drain(MOST_IN_THE_JOURNAL..).count();
            said.push(format!("and {more} more"));
        }
        if said.is_empty() { "Changed the rules".to_owned() } else { format!("Changed the rules. {}", said.join("; ")) }
    }
}

/// A rule has its blanks in the same order whatever they hold, though it may end early.
#[derive(Default)]
struct PlainText {
    words: Vec<String>,
    blanks: Vec<Blank>,
}

struct Blank {
    name: String,
    value: String,
}

impl PlainText {
    fn fill(&mut self, name: &str, value: impl ToString) -> &mut Self {
        self.note(name, value.to_string());
        self.say(&value.to_string())
    }

    fn note(&mut self, name: &str, value: impl ToString) {
        self.blanks.push(Blank { name: name.to_owned(), value: value.to_string() });
    }

    fn finished(self) -> String {
        format!("{}.", self.words.join(" ").trim_end_matches('.'))
    }
}

impl Sentence for PlainText {
    fn say(&mut self, words: &str) -> &mut Self {
        self.words.push(words.to_owned());
        self
    }

    fn item(&mut self, label: &str) -> &mut Self {
        if let Some(last) = self.words.last_mut() {
            last.push('.');
        }
        self.say(&format!("{label}:"))
    }

    fn remark(&mut self, _: &str) {}

    fn number<N: Count>(&mut self, name: &str, value: &mut N, _: RangeInclusive<N>) -> &mut Self {
        self.fill(name, value)
    }

    fn choice<T: Clone + PartialEq>(
        &mut self,
        name: &str,
        value: &mut T,
        options: &[(T, impl AsRef<str>)],
    ) -> &mut Self {
        let chosen = options.iter().find(|(option, _)| option == value);
        self.fill(name, words::or_none(chosen.map(|(_, label)| label.as_ref())))
    }

    fn measure(&mut self, name: &str, number: &mut u16, _: RangeInclusive<u16>, unit: &mut usize, units: &[&str]) {
        self.fill(name, format!("{number} {}", words::or_blank(units.get(*unit))));
    }

    fn text<T>(
        &mut self,
        text_box: TextBox<'_>,
        value: &mut T,
        show: impl Fn(&T) -> String,
        _: impl Fn(&str) -> Result<T, Refusal>,
    ) -> &mut Self {
        let shown = show(value);
        self.fill(text_box.name, if shown.is_empty() { "none" } else { &shown })
    }

    fn tick(&mut self, name: &str, value: &mut bool, statement: &str) {
        self.note(name, if *value { "yes" } else { "no" });
        self.words.push(if *value { statement.to_owned() } else { format!("{name}: no") });
    }

    fn optional<N: Count>(&mut self, name: &str, value: &mut Option<N>, _: N, _: RangeInclusive<N>, halves: [&str; 2]) {
        self.note(name, words::or_none(*value));
        self.words.push(match value {
            Some(number) => format!("{} {number} {}", halves[0], halves[1]),
            None => format!("{name}: none"),
        });
    }

    fn each<T: Listed>(&mut self, items: &mut Vec<T>, rules: &Rules) {
        let written = |item: &mut T| {
            let mut text = Self::default();
            item.write(&mut text, rules);
            format!("“{}”", text.words.join(" "))
        };
        let all = words::list(items.iter_mut().map(written));
        self.item(T::NAME).fill(T::NAME, if all.is_empty() { "none" } else { &all });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn journal(was: &str, now: &str) -> String {
        was.parse::<Rules>().unwrap().journal_sentence(&now.parse().unwrap())
    }

    #[test]
    fn a_change_of_rules_is_told_in_a_bowlers_words() {
        assert_eq!(
            journal("season.position_rounds = [16, 32]", "season.position_rounds = [3, 16, 32]"),
            "Changed the rules. Position rounds: now 3, 16, 32 (was 16, 32)"
        );
        assert_eq!(
            journal("", "handicap.base = 210\nabsent.score = 130"),
            "Changed the rules. Handicap base: now 210 (was 220); \
             Absent score: now 130 pins, whatever their average (was 10 pins below their average)"
        );
        assert_eq!(journal("", "playoffs.teams = 3"), "Changed the rules. Teams in the playoffs: now 3 (was none)");
    }

    #[test]
    fn a_rule_reads_as_the_sentence_on_the_screen() {
        let rules: Rules = "handicap.max = 60".parse().unwrap();
        assert_eq!(Rule::Night.sentence(&rules), "Each team puts up 4 bowlers for 3 games of ten-pin.");
        assert_eq!(Rule::HandicapLimit.sentence(&rules), "No bowler gets more than 60 pins a game.");
        assert_eq!(Rule::HandicapLimit.sentence(&Rules::default()), "Limit on handicap: none.");
    }

    #[test]
    fn writing_a_rule_out_leaves_it_as_it_was() {
        for seed in 0..20 {
            let rules = crate::testing::RandomLeague::new(seed).season.rules().clone();
            for rule in Rule::VARIANTS.iter().filter(|rule| rule.applies_to(&rules)) {
                let mut written = rules.clone();
                rule.write(&mut PlainText::default(), &mut written);
                assert_eq!(written, rules, "{rule:?}");
            }
        }
    }

    /// The path of each number, switch or unset key, with another value for it.
    fn other_values(value: &Value, path: &str) -> Vec<(String, Value)> {
        let other = match value {
            Value::Object(table) if table.is_empty() => json!({ "men": 7 }),
            Value::Object(table) => {
                return table.iter().flat_map(|(key, it)| other_values(it, &format!("{path}/{key}"))).collect();
            }
            Value::Bool(is_so) => json!(!is_so),
            Value::Number(number) => json!(number.as_f64().unwrap() as u16 + 1),
            Value::Null => json!(7),
            Value::Array(_) => json!([7]),
            Value::String(_) => return Vec::new(),
        };
        vec![(path.to_owned(), other)]
    }

    #[test]
    fn no_number_or_switch_can_change_without_a_word() {
        let was: Rules = "fees = {}\nplayoffs = {}".parse().unwrap();
        let keys = serde_json::to_value(&was).unwrap();
        let mut tried = 0;
        for (path, other) in other_values(&keys, "") {
            let mut changed = keys.clone();
            *changed.pointer_mut(&path).unwrap() = other;
            let Ok(now) = serde_json::from_value::<Rules>(changed) else { continue };
            assert_ne!(was.changes_to(&now), [], "{path}");
            tried += 1;
        }
        assert!(tried > 55, "only {tried} keys were tried");
    }
}
