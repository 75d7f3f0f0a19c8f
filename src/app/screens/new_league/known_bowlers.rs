//! Asking whether the bowlers of a second league are the people that the book already has by those names.

use crate::app::open_book::OpenBook;
use crate::app::widgets::{self, Tone, fields};
use crate::league::{Name, words};
use crate::spreadsheet::PastedTeam;
use egui::Ui;
use std::collections::{BTreeSet, HashSet};

pub struct KnownBowlers {
    /// The key of every name that one person in the book has, and no second.
    in_the_book: HashSet<String>,
    /// Those said to be someone else.
    pub namesakes: BTreeSet<Name>,
}

impl KnownBowlers {
    pub fn of(book: &OpenBook) -> Self {
        let mut keys: Vec<String> = book.season().bowlers.values().map(|bowler| bowler.name.key()).collect();
        keys.sort();
        let only_ones = keys.chunk_by(|one, next| one == next).filter(|same| same.len() == 1);
        Self { in_the_book: only_ones.flatten().cloned().collect(), namesakes: BTreeSet::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, teams: &[PastedTeam]) {
        let names = teams.iter().flat_map(|team| &team.bowlers).map(|bowler| &bowler.name);
        let known: BTreeSet<&Name> = names.filter(|name| self.in_the_book.contains(&name.key())).collect();
        if known.is_empty() {
            return;
        }
        let count = words::count(known.len(), "name");
        let advice = "Each stays one person, with one history. Untick any who is someone else.";
        widgets::banner(ui, Tone::Warning, &format!("The book already has {count} of this league's. {advice}"));
        ui.horizontal_wrapped(|ui| {
            for name in known {
                let mut is_same = !self.namesakes.contains(name);
                if fields::tick(ui, &mut is_same, name).changed() && !self.namesakes.remove(name) {
                    self.namesakes.insert(name.clone());
                }
            }
        });
    }
}
