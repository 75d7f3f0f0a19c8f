//! One name is one person from season to season. Names that are only alike are asked about.

use super::ReportFile;
use super::sorting::SeasonReports;
use crate::import::preview::near_names::{may_be_one_person, near_pairs};
use crate::league::{Bowler, BowlerId, Name, Refusal};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::str::FromStr;

/// Two spellings of one person's name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SamePerson {
    pub kept: Name,
    pub respelled: Name,
}

impl SamePerson {
    pub fn doubt(&self) -> String {
        may_be_one_person(&self.respelled, &self.kept)
    }
}

/// `Ann Lea=Ann Lee`, of which the second is kept.
impl FromStr for SamePerson {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (respelled, kept) = text.split_once('=').ok_or_else(|| Refusal::new("write it as NAME=NAME"))?;
        Ok(Self { kept: kept.parse()?, respelled: respelled.parse()? })
    }
}

/// Gives each person one spelling. With Le=Lea and Lea=Lee, all three become Lee.
pub(super) fn respell(reports: &mut [ReportFile], same_people: &BTreeSet<SamePerson>) {
    let mut kept_for: HashMap<String, Name> = HashMap::new();
    for pair in same_people {
        let [respelled, kept] = [&pair.respelled, &pair.kept].map(|it| kept_for.get(&it.key()).unwrap_or(it).clone());
        for name in kept_for.values_mut().filter(|name| name.key() == respelled.key()) {
            name.clone_from(&kept);
        }
        kept_for.insert(respelled.key(), kept);
    }
    for name in reports.iter_mut().flat_map(|file| file.report.bowler_names_mut()) {
        if let Some(kept) = kept_for.get(&name.key()) {
            name.clone_from(kept);
        }
    }
}

#[derive(Default)]
pub(super) struct NearNames {
    /// Never printed together, so that they can come in as one person.
    pub apart: Vec<SamePerson>,
    /// Each has a line of its own on some sheet.
    pub on_one_sheet: Vec<SamePerson>,
}

/// Of each pair, the spelling to keep is the book's, or else the later one.
pub(super) fn near_names(
    before: &BTreeMap<BowlerId, Bowler>,
    after: &BTreeMap<BowlerId, Bowler>,
    seasons: &[SeasonReports],
) -> NearNames {
    // Sheets are numbered from the earliest.
    let mut sheets_of: HashMap<String, HashSet<usize>> = HashMap::new();
    for (number, sheet) in seasons.iter().flat_map(SeasonReports::sheets).enumerate() {
        for name in sheet.bowlers.iter().filter_map(|line| line.name.as_ref()) {
            sheets_of.entry(name.key()).or_default().insert(number);
        }
    }
    let sheets = |name: &Name| sheets_of.get(&name.key());
    let last_printed = |name: &Name| sheets(name).and_then(|sheets| sheets.iter().max());

    let mut near = NearNames::default();
    let is_new = |bowler| !before.contains_key(&bowler);
    let mut pairs = near_pairs(after.values().map(|bowler| (bowler.id, &bowler.name)), is_new);
    pairs.extend(apart_by_an_initial(after).into_iter().filter(|(later, _)| is_new(*later)));
    pairs.sort();
    pairs.dedup();
    for (new, other) in pairs {
        let [new_name, other_name] = [new, other].map(|bowler| after[&bowler].name.clone());
        let are_together = sheets(&new_name).zip(sheets(&other_name)).is_some_and(|(one, two)| !one.is_disjoint(two));
        let pair = if before.contains_key(&other) || last_printed(&other_name) > last_printed(&new_name) {
            SamePerson { kept: other_name, respelled: new_name }
        } else {
            SamePerson { kept: new_name, respelled: other_name }
        };
        if are_together { near.on_one_sheet.push(pair) } else { near.apart.push(pair) }
    }
    near
}

/// `Bob J. Lee` and `Bob Lee`, the later in the book first.
fn apart_by_an_initial(bowlers: &BTreeMap<BowlerId, Bowler>) -> Vec<(BowlerId, BowlerId)> {
    let by_name: HashMap<String, BowlerId> = bowlers.values().map(|bowler| (bowler.name.key(), bowler.id)).collect();
    let with_its_plain_form = |bowler: &Bowler| {
        let key = bowler.name.key();
        let words: Vec<&str> = key.split(' ').filter(|word| word.trim_end_matches('.').chars().count() > 1).collect();
        let plain = words.join(" ");
        let other = if words.len() > 1 && plain != key { *by_name.get(&plain)? } else { return None };
        Some((bowler.id.max(other), bowler.id.min(other)))
    };
    bowlers.values().filter_map(with_its_plain_form).collect()
}
