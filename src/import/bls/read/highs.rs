//! The lists of high scores, which give season highs and also tell the men from the women.

use super::cells;
use super::lines::{Phrase, PrintedLine};
use crate::import::bls::printed::{PrintedBowler, PrintedHighs, PrintedTeam};
use crate::league::{Class, Pins};
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug)]
struct HighKind {
    is_series: bool,
    has_handicap: bool,
    is_for_teams: bool,
}

struct Mention {
    name: String,
    class: Option<Class>,
    season_high: Option<(HighKind, Pins)>,
}

/// A label holds for what stands to its right, on its own line and those below, until the next label.
#[derive(Default)]
pub struct HighLists {
    classes: Vec<(f64, Option<Class>)>,
    kinds: Vec<(f64, HighKind)>,
    mentions: Vec<Mention>,
}

fn label_for<T>(labels: &[(f64, T)], phrase: &Phrase) -> Option<T>
where
    T: Clone,
{
    labels.iter().rfind(|(left, _)| *left <= phrase.left).map(|(_, label)| label.clone())
}

/// What a list of high scores covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HighsOf {
    Season,
    /// Last week, or who knows what. Such a list only tells its bowlers' classes.
    Other,
}

impl HighLists {
    pub fn start_section(&mut self) {
        self.classes.clear();
        self.kinds.clear();
    }

    pub fn read(&mut self, line: &PrintedLine, span: HighsOf) {
        let phrases = split_figures_from_names(line);
        let kinds: Vec<(f64, HighKind)> = phrases.iter().filter_map(|it| Some((it.left, kind(&it.text())?))).collect();
        let classes = phrases.iter().filter_map(|it| Some((it.left, Some(class_label(it)?))));
        let mut classes: Vec<(f64, Option<Class>)> = classes.collect();
        // Some other label, such as a division's name, ends the list of a class.
        let has_other_label = kinds.first().zip(phrases.first()).is_some_and(|((left, _), first)| first.left < *left);
        if classes.is_empty() && has_other_label {
            classes.push((0.0, None));
        }
        if !classes.is_empty() {
            self.classes = classes;
        }
        let is_more_of_the_list = phrases.first().is_some_and(|first| cells::whole(&first.text()).is_some());
        if !kinds.is_empty() || !is_more_of_the_list {
            self.kinds = kinds;
        }

        for pair in phrases.windows(2) {
            let (figure, name) = (pair[0].text(), &pair[1]);
            if figure.starts_with(|c: char| c.is_ascii_digit()) && name.text().contains(char::is_alphabetic) {
                let high = label_for(&self.kinds, name).zip(cells::whole(&figure));
                self.mentions.push(Mention {
                    name: name.text(),
                    class: label_for(&self.classes, name).flatten(),
                    season_high: if span == HighsOf::Season { high } else { None },
                });
            }
        }
    }

    /// Returns the bowlers who have a season high and no line on the sheet.
    pub fn credit(&self, teams: &mut [PrintedTeam], bowlers: &mut [PrintedBowler]) -> BTreeSet<String> {
        let mut unlisted = BTreeSet::new();
        for mention in &self.mentions {
            let own_name = cells::bowler_name(&mention.name);
            let names = bowlers.iter().map(|line| line.name.as_deref().unwrap_or_default());
            let bowler = own_name.and_then(|(name, _)| cells::position_among(&name, names));
            let team = cells::position_among(&mention.name, teams.iter().map(|team| &*team.name));
            // In singles a team has its bowler's name, and the scores are the same.
            let is_teams = mention.season_high.is_some_and(|(kind, pins)| {
                kind.is_for_teams || (team.is_some() && mention.class.is_none() && pins > 300 && !kind.is_series)
            });
            match (bowler, team) {
                (Some(bowler), _) if !is_teams => {
                    let line = &mut bowlers[bowler];
                    line.class = line.class.take().or(mention.class.clone());
                    raise(&mut line.highs, mention);
                }
                (_, Some(team)) => raise(&mut teams[team].highs, mention),
                _ if mention.class.is_some() && mention.season_high.is_some() => {
                    unlisted.insert(mention.name.clone());
                }
                _ => {}
            }
        }
        unlisted
    }
}

fn raise(highs: &mut PrintedHighs, mention: &Mention) {
    let Some((kind, pins)) = mention.season_high else { return };
    let high = match (kind.has_handicap, kind.is_series) {
        (false, false) => &mut highs.game,
        (false, true) => &mut highs.series,
        (true, false) => &mut highs.handicap_game,
        (true, true) => &mut highs.handicap_series,
    };
    *high = (*high).max(Some(pins));
}

/// In a crowded list `263 Ann Lee` is one phrase, where elsewhere it is two.
fn split_figures_from_names(line: &PrintedLine) -> Vec<Phrase> {
    let mut phrases: Vec<Phrase> = Vec::new();
    for phrase in &line.phrases {
        let follows_a_figure = phrases.last().is_some_and(|last| cells::whole(&last.text()).is_some());
        match &phrase.words[..] {
            [figure, name, ..] if !follows_a_figure && cells::whole(&figure.text).is_some() && name.text != "-" => {
                phrases.push(Phrase { words: vec![figure.clone()], right: figure.right, ..phrase.clone() });
                phrases.push(Phrase { words: phrase.words[1..].to_vec(), left: name.left, ..phrase.clone() });
            }
            _ => phrases.push(phrase.clone()),
        }
    }
    phrases
}

/// `Women`, or `Women Division 1`.
fn class_label(phrase: &Phrase) -> Option<Class> {
    let (first, rest) = phrase.words.split_first()?;
    let is_label = rest.first().is_none_or(|next| next.text.starts_with("Div")) || kind(&phrase.text()).is_some();
    if is_label { cells::class(&first.text) } else { None }
}

/// `Scratch Game`, `High HDCP Series`, `Team Handicap Game`.
fn kind(label: &str) -> Option<HighKind> {
    const WORDS: [&str; 9] = ["team", "high", "hi", "scratch", "handicap", "hdcp", "game", "series", "sers"];
    let words: Vec<String> = label.split(' ').filter(|word| cells::class(word).is_none()).map(cells::plain).collect();
    let has = |any: &[&str]| words.iter().any(|word| any.contains(&word.as_str()));
    let is_label = words.len() > 1 && has(&["game", "series", "sers"]) && words.iter().all(|it| WORDS.contains(&&**it));
    is_label.then(|| HighKind {
        is_series: !has(&["game"]),
        has_handicap: has(&["handicap", "hdcp"]),
        is_for_teams: has(&["team"]),
    })
}
