//! Reading a rules file, with errors that name the line.

use super::Rules;
use crate::league::{Refusal, words};
use serde::Deserialize;
use std::str::FromStr;
use toml::de::{DeTable, DeValue};

impl FromStr for Rules {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = DeTable::parse(text).and_then(|mut table| {
            fold_case(table.get_mut());
            Self::deserialize(toml::de::Deserializer::from(table))
        });
        read.map_err(|error| refusal(text, &error))?.checked()
    }
}

fn refusal(text: &str, error: &toml::de::Error) -> Refusal {
    let span = error.span().unwrap_or_default();
    let line = text.get(..span.start).map_or(0, |before| before.matches('\n').count());
    let is_a_number = text.get(span).is_some_and(|value| value.trim_matches(['"', '\'']).parse::<f64>().is_ok());
    let cause = match error.message() {
        message if is_a_number && message.starts_with("invalid type: string") => {
            "A number is written without quotation marks."
        }
        message => message,
    };
    let written = words::quoted(text.lines().nth(line).unwrap_or_default().trim());
    Refusal::new(format!("Line {}, {written}: {cause}", line + 1))
}

/// Keys and choices are read in any letter case. Names and the currency keep theirs.
fn fold_case(table: &mut DeTable<'_>) {
    fn fold_value(value: &mut DeValue<'_>) {
        match value {
            DeValue::String(text) => *text = text.to_lowercase().into(),
            DeValue::Array(items) => {
                for item in items.iter_mut() {
                    fold_value(item.get_mut());
                }
            }
            DeValue::Table(table) => fold_case(table),
            _ => {}
        }
    }
    for (mut key, mut value) in std::mem::take(table) {
        *key.get_mut() = key.get_ref().to_lowercase().into();
        if !["name", "currency"].contains(&&**key.get_ref()) {
            fold_value(value.get_mut());
        }
        table.insert(key, value);
    }
}
