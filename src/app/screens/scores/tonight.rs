//! The night's results and doubts, and the doubts' banner.

use crate::app::widgets::{Tone, banner};
use crate::league::{Match, SessionId, words};
use crate::tally::Tally;
use crate::tally::doubts::Doubt;
use crate::tally::matches::MatchResult;
use egui::Ui;

pub struct Tonight {
    pub results: Vec<MatchResult>,
    pub doubts: Vec<Doubt>,
}

impl Tonight {
    pub fn of(tally: &Tally<'_>, session: SessionId) -> Self {
        let results = tally.season().matches(session).into_iter().map(|pairing| tally.result(pairing).into_owned());
        Self { results: results.collect(), doubts: tally.doubts(session) }
    }

    pub fn doubts_of(&self, pairing: Match) -> impl Iterator<Item = &Doubt> {
        self.doubts.iter().filter(move |doubt| pairing.has(doubt.team))
    }

    /// Typing has often moved on by the time a flag is raised, so the other matches' follow this one's.
    pub fn show_doubts(&self, ui: &mut Ui, pairing: Match, most: usize) {
        let mut seen = std::collections::BTreeSet::new();
        let texts = self.doubts_of(pairing).chain(self.doubts.iter().rev()).map(|doubt| doubt.text.as_str());
        let texts: Vec<&str> = texts.filter(|text| seen.insert(*text)).collect();
        let more = (texts.len() > most).then(|| format!("  (and {} more tonight)", texts.len() - most));
        if !texts.is_empty() {
            let shown = texts[..texts.len().min(most)].join("\n!  ");
            banner(ui, Tone::Warning, &format!("!  {shown}{}", words::or_blank(more)));
        }
    }
}
