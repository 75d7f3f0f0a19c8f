//! The rules behind a sheet that was issued in file format 1, which kept them among its facts:
//! `rule TABLE KEY`, with the TOML value less its quotes, and only the tables before `[highs]`.

use super::Facts;
use crate::league::Rules;
use toml::{Table, Value};

const PREFIX: &str = "rule ";

pub fn read(facts: &Facts) -> Option<Rules> {
    let mut rules = Table::new();
    for (key, (_, value)) in facts {
        let Some((path, key)) = key.strip_prefix(PREFIX).and_then(|rest| rest.split_once(' ')) else { continue };
        let mut table = &mut rules;
        for name in path.split('.').filter(|name| !name.is_empty()) {
            table = table.entry(name).or_insert_with(|| Table::new().into()).as_table_mut()?;
        }
        table.insert(key.trim_matches('"').to_owned(), value_of(value));
    }
    if rules.is_empty() { None } else { rules.to_string().parse().ok() }
}

fn value_of(text: &str) -> Value {
    match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(items) => Value::Array(items.split(", ").filter(|item| !item.is_empty()).map(value_of).collect()),
        None => text.parse().unwrap_or_else(|_| text.into()),
    }
}
