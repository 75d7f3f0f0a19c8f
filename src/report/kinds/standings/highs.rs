//! High scores and the week's honors.

use crate::league::rules::High;
use crate::league::{Season, words};
use crate::report::document::{Fit, cells};
use crate::report::{Block, Cell, Subject, Table};
use crate::tally::highs::{HighList, Leader};
use serde_json::{Value, json};

pub fn block(season: &Season, title: &str, lists: &[HighList]) -> Option<Block> {
    let mut lists: Vec<&HighList> = lists.iter().collect();
    lists.sort_by_key(|list| (list.high >= High::Average, list.high >= High::ScratchSeries, list.class.clone()));
    let card = |list: &HighList| {
        let row = |leader: &Leader| {
            cells![
                Cell::of(season, leader.who),
                Cell::from(leader.pins).marked(if list.high == High::MostImproved { "+" } else { "" }, "")
            ]
        };
        Table::titled(list.title()).with(Fit::Text, [""]).with(Fit::Key, [""]).rows(list.leaders.iter().map(row))
    };
    let across = if lists.len() == 10 { 5 } else { 4 };
    Block::cards(title, across, lists.into_iter().map(card))
}

pub fn json(season: &Season, lists: &[HighList]) -> Vec<Value> {
    let leader = |leader: &Leader| json!({ "place": leader.place, "name": season.account_name(leader.who), "pins": leader.pins });
    lists.iter().map(|list| json!({ "high": list.high, "class": list.class, "leaders": list.leaders.iter().map(leader).collect::<Vec<_>>() })).collect()
}

pub fn honors(subject: Subject<'_>) -> Option<Block> {
    let Subject { tally, week, careers, .. } = subject;
    let season = tally.season();
    let honored = tally.honors_of_week(week, careers);
    let told: Vec<String> = honored
        .into_iter()
        .map(|(bowler, honors)| format!("{}: {}.", season.bowler_name(bowler), words::list(honors)))
        .collect();
    Block::text(format!("Week {week} honors"), (!told.is_empty()).then(|| told.join("  ")))
}
