//! The questions under the sheet, each answered by one key or its button.

use crate::app::entry::{PartEntry, TimingQuestion};
use crate::app::keys::Key;
use crate::app::theme::palette;
use crate::app::widgets::{self, keyed, soft, strong};
use crate::league::{Season, Timing, Week, words};
use egui::{RichText, Ui};

/// A key's name, its meaning, and the key.
type Answer<'a> = (&'a str, &'a str, Key);

const CANCEL: Answer<'static> = ("Esc", "Cancel", Key::Escape);

fn ask(ui: &mut Ui, question: &str, detail: &str, answers: &[Answer<'_>], keys: &mut Vec<Key>) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(question, 16.5));
            for (name, meaning, key) in answers {
                keys.extend(keyed(ui, name, meaning).clicked().then(|| key.clone()));
            }
        });
        if !detail.is_empty() {
            soft(ui, detail);
        }
    });
}

pub fn forfeit(ui: &mut Ui, team: &str, keys: &mut Vec<Key>) {
    let answers = [
        ("Enter", "The whole match", Key::Enter),
        ("G", "This game only", Key::Char('g')),
        ("A", "Declared afterward", Key::Char('a')),
        CANCEL,
    ];
    let detail = "A forfeit declared after the match gives the other team every point, with nothing to earn.";
    ask(ui, &format!("{team} forfeits, or no longer does:"), detail, &answers, keys);
}

/// The answers for whoever the cursor is on: a bowler, if there is one, and the team.
fn whose<'a>(bowler: Option<&'a str>) -> impl Iterator<Item = Answer<'a>> {
    let bowler = bowler.map(|name| ("Enter", name, Key::Enter));
    bowler.into_iter().chain([("T", "The whole team", Key::Char('t'))])
}

pub fn bowled_ahead(ui: &mut Ui, bowler: Option<&str>, keys: &mut Vec<Key>) {
    let answers: Vec<Answer<'_>> = whose(bowler).chain([CANCEL]).collect();
    ask(ui, "Who bowled ahead?", "Choosing someone who is already marked takes the mark off.", &answers, keys);
}

pub fn made_up(ui: &mut Ui, after: Week, bowler: Option<&str>, keys: &mut Vec<Key>) {
    let others =
        [("←", "Earlier", Key::Left), ("→", "Later", Key::Right), ("O", "As if on the night", Key::Char('o')), CANCEL];
    let answers: Vec<Answer<'_>> = whose(bowler).chain(others).collect();
    ask(ui, &format!("Made up after week {after} by"), &counts_from(after), &answers, keys);
}

fn counts_from(after: Week) -> String {
    format!("The games take the averages as they stood after week {after}, and no match since then changes.")
}

pub fn first_score(ui: &mut Ui, asking: &TimingQuestion, week: Week, keys: &mut Vec<Key>) {
    match asking {
        TimingQuestion::WhenMadeUp(Timing::MadeUp { after }) => {
            let answers = [("M", "Another week", Key::Char('m')), ("O", "As if on the night", Key::Char('o'))];
            let detail = format!("If so, just type the scores. {}", counts_from(*after));
            ask(ui, &format!("Was this match made up after week {after}?"), &detail, &answers, keys);
        }
        TimingQuestion::WhenMadeUp(_) => {
            let detail =
                "If so, just type the scores. Later weeks' averages and handicaps are worked out again with them.";
            let answers = [("M", "No, it was made up later", Key::Char('m'))];
            ask(ui, &format!("Count this match as bowled in week {week}?"), detail, &answers, keys);
        }
        TimingQuestion::WhyAfterEmptyWeeks(empty) => {
            let go = format!("Go to week {}", words::or_blank(empty.first()));
            let answers = [
                ("G", &*go, Key::Char('g')),
                ("H", "Bowled ahead", Key::Char('h')),
                ("Y", "Yes, it is", Key::Char('y')),
            ];
            let detail = format!("There are no scores for {}.", words::weeks(empty));
            ask(ui, &format!("Is week {week} the right week?"), &detail, &answers, keys);
        }
    }
}

pub fn part_game(ui: &mut Ui, whose: &str, part: &PartEntry, season: &Season, keys: &mut Vec<Key>) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(format!("{whose}, pins and frames bowled:"), 16.5));
            ui.label(if part.typed.is_empty() {
                RichText::new("type them, such as 98 in 6").color(palette(ui).soft)
            } else {
                strong(format!("{}|", part.typed), 16.5).color(palette(ui).accent)
            });
            let is_ready = part.outcome(season.rules().scoring).is_ok();
            keys.extend((is_ready && keyed(ui, "Enter", "Done").clicked()).then_some(Key::Enter));
            keys.extend(keyed(ui, "Esc", "Cancel").clicked().then_some(Key::Escape));
        });
        soft(ui, "Each frame missed adds a tenth of the absent score, and the game stays out of the average.");
    });
}
