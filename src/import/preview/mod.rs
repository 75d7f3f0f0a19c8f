//! What an import will do, worked out from its change so that nothing can be left out.

mod facts;
pub(super) mod near_names;

use crate::league::{Change, Edit, Fact, Season, Week, words};
use crate::tally::Tally;
use crate::tally::corrections::Snapshot;
use facts::{Addition, Statement};
use std::collections::{BTreeMap, BTreeSet, HashSet};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportPreview {
    /// In the order of [`Topic`], and none empty.
    pub sections: Vec<PreviewSection>,
    /// `864 games in 3 weeks, 24 new teams and 97 new bowlers`
    pub summary: String,
    /// At a mid-season start, the week through which the money so far should be asked for.
    pub money_wanted: Option<Week>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PreviewSection {
    pub topic: Topic,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Topic {
    #[strum(to_string = "Files passed over")]
    PassedOver,
    #[strum(to_string = "Worth a second look")]
    Doubts,
    #[strum(to_string = "Unfinished matches")]
    Unfinished,
    Deleted,
    Replaced,
    #[strum(to_string = "What comes in")]
    Added,
    #[strum(to_string = "Standings and averages that move")]
    Standings,
    #[strum(to_string = "New teams")]
    NewTeams,
    #[strum(to_string = "New bowlers")]
    NewBowlers,
    /// What was passed over or assumed.
    #[strum(to_string = "How it was read")]
    Notes,
}

impl Topic {
    /// Whether a person should see it even without asking for a preview.
    pub fn needs_attention(self) -> bool {
        matches!(self, Self::PassedOver | Self::Doubts | Self::Unfinished | Self::Deleted | Self::Replaced)
    }
}

impl ImportPreview {
    pub fn of(before: &Season, after: &Season, change: &Change) -> Self {
        let mut preview = Self { money_wanted: after.week_for_money_so_far(), ..Self::default() };
        preview.list_edits(before, after, change);
        preview.summary = preview.summarize(after, change);
        preview.add(Topic::Doubts, near_names::of_teams(before, after));
        if !change.edits.is_empty() {
            preview.compare_figures(&Tally::of(before), &Tally::of(after));
        }
        preview
    }

    pub fn add(&mut self, topic: Topic, lines: impl IntoIterator<Item = String>) {
        let lines: Vec<String> = lines.into_iter().collect();
        match self.sections.binary_search_by_key(&topic, |section| section.topic) {
            Ok(index) => self.sections[index].lines.extend(lines),
            Err(index) if !lines.is_empty() => self.sections.insert(index, PreviewSection { topic, lines }),
            Err(_) => {}
        }
    }

    pub fn lines(&self, topic: Topic) -> &[String] {
        self.sections.iter().find(|section| section.topic == topic).map_or(&[], |section| &section.lines)
    }

    fn list_edits(&mut self, before: &Season, after: &Season, change: &Change) {
        let mut added: BTreeMap<Addition, (usize, BTreeSet<Week>)> = BTreeMap::new();
        self.add(Topic::Replaced, before.rules().changes_to(after.rules()).iter().map(ToString::to_string));
        for edit in &change.edits {
            match (&edit.before, &edit.after) {
                (None, Some(Fact::Team(team))) => self.add(Topic::NewTeams, [team.name.to_string()]),
                (None, Some(Fact::Bowler(bowler))) => self.add(Topic::NewBowlers, [bowler.name.to_string()]),
                (_, Some(fact)) if is_addition(edit) => {
                    if let Some((week, addition)) = facts::kind(after, fact) {
                        let (count, weeks) = added.entry(addition).or_default();
                        *count += 1;
                        weeks.extend(week);
                    }
                }
                (Some(Fact::Setup(old)), Some(Fact::Setup(new)))
                    if (&old.name, &old.details) == (&new.name, &new.details) => {}
                (Some(old), Some(new)) => {
                    self.add(Topic::Replaced, [Statement::of(before, old).becomes(&Statement::of(after, new))])
                }
                (Some(old), None) => self.add(Topic::Deleted, [Statement::of(before, old).to_string()]),
                (None, _) => {}
            }
        }
        self.add(Topic::Added, additions_in_words(added));
    }

    fn compare_figures(&mut self, before: &Tally<'_>, after: &Tally<'_>) {
        self.add(Topic::Doubts, new_lines(before.season_doubts(), after.season_doubts()));
        self.add(Topic::Unfinished, new_lines(before.unfinished_matches(), after.unfinished_matches()));
        let week = before.season().latest_week().max(after.season().latest_week());
        self.add(Topic::Standings, Snapshot::of(before, week).moved_to(&Snapshot::of(after, week), after.season()));
    }

    fn summarize(&self, after: &Season, change: &Change) -> String {
        let mut weeks = BTreeSet::new();
        let mut games = 0;
        let mut totals_through = None;
        for edit in change.edits.iter().filter(|edit| is_addition(edit)) {
            match &edit.after {
                Some(Fact::Game(game)) if game.outcome.is_in() => {
                    weeks.insert(after.week_of(game.at.session));
                    games += 1;
                }
                Some(Fact::BowlerTotals(totals)) => totals_through = totals_through.max(Some(totals.week)),
                Some(Fact::TeamTotals(totals)) => totals_through = totals_through.max(Some(totals.week)),
                _ => {}
            }
        }
        let count = |topic: Topic, noun: &str| {
            Some(self.lines(topic).len()).filter(|count| *count > 0).map(|count| words::count(count, noun))
        };
        let parts = [
            (games > 0).then(|| format!("{} in {}", words::count(games, "game"), words::count(weeks.len(), "week"))),
            totals_through.map(|week| format!("totals through week {week}")),
            count(Topic::NewTeams, "new team"),
            count(Topic::NewBowlers, "new bowler"),
            count(Topic::Replaced, "replacement"),
            count(Topic::Deleted, "deletion"),
        ];
        let summary = words::list(parts.into_iter().flatten());
        if summary.is_empty() { "its details, with no games and nobody new".to_owned() } else { summary }
    }
}

/// `Scores for weeks 1–3. Dates and lanes for weeks 1–22. 97 entering averages.`
fn additions_in_words(added: BTreeMap<Addition, (usize, BTreeSet<Week>)>) -> Option<String> {
    let mut by_weeks: Vec<(Vec<Week>, Vec<String>)> = Vec::new();
    for (addition, (count, weeks)) in added {
        let (what, weeks) = (addition.in_words(count), Vec::from_iter(weeks));
        match by_weeks.iter_mut().find(|(known, _)| *known == weeks) {
            Some((_, things)) => things.push(what),
            None => by_weeks.push((weeks, vec![what])),
        }
    }
    by_weeks.sort_by_key(|(weeks, _)| weeks.is_empty());
    let sentences = by_weeks.iter().map(|(weeks, things)| {
        let when = if weeks.is_empty() { String::new() } else { format!(" for {}", words::weeks(weeks)) };
        format!("{}{when}.", words::capitalized(&words::list(things)))
    });
    (!by_weeks.is_empty()).then(|| Vec::from_iter(sentences).join(" "))
}

/// Filling in a blank game adds a score, though the book already has a row for it.
pub(super) fn is_addition(edit: &Edit) -> bool {
    match (&edit.before, &edit.after) {
        (Some(Fact::Game(old)), Some(Fact::Game(new))) => old.outcome.is_blank() && !new.outcome.is_blank(),
        (before, _) => before.is_none(),
    }
}

/// Each line of `after` once, unless `before` had it too.
fn new_lines(before: Vec<String>, after: Vec<String>) -> impl Iterator<Item = String> {
    let mut seen: HashSet<String> = before.into_iter().collect();
    after.into_iter().filter(move |line| seen.insert(line.clone()))
}
