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
        let rules = read.map_err(|error| {
            let line =
                error.span().and_then(|span| text.get(..span.start)).map_or(0, |before| before.matches('\n').count());
            Refusal::new(format!(
                "Line {}, {}: {}",
                line + 1,
                words::quoted(text.lines().nth(line).unwrap_or_default().trim()),
                error.message()
            ))
        })?;
        rules.checked()
    }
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
