//! The scorecard while balls are being entered, with its pin deck and its keys.

use crate::app::entry::{BallEntry, CardEntry};
use crate::app::keys::Key;
use crate::app::widgets::pin_deck::pin_deck;
use crate::app::widgets::scorecard::scorecard;
use crate::app::widgets::{self, Tone, keyed, soft, strong};
use egui::Ui;

const DECK: f32 = 150.0;

/// `notice` is shown unless the card has something more pressing to say.
pub fn editor(ui: &mut Ui, whose: &str, entry: &mut BallEntry, notice: Option<(Tone, String)>, keys: &mut Vec<Key>) {
    let card = entry.boxes.scorecard();
    let width = ui.available_width() - DECK - 12.0;
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal(|ui| {
                ui.label(strong(whose, 16.5));
                let so_far = format!("{} so far · best possible {}", card.score_so_far(), card.best_possible());
                soft(
                    ui,
                    if entry.boxes.finished().is_some() {
                        format!("Final score {}", card.score_so_far())
                    } else {
                        so_far
                    },
                );
            });
            if let Some(clicked) = scorecard(ui, &entry.boxes, entry.cursor, width) {
                entry.cursor = Some(clicked);
            }
            let armed = entry.split_is_next.then(|| (Tone::Plain, "A split: now type the count.".to_owned()));
            let message = entry
                .refusal
                .clone()
                .map(|text| (Tone::Error, text))
                .or(entry.question().map(|text| (Tone::Warning, text)))
                .or(armed)
                .or(notice);
            if let Some((tone, text)) = message {
                widgets::banner(ui, tone, &text);
            }
        });
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let (facing, standing) = (entry.facing(), entry.standing.unwrap_or_default());
            if let Some(pin) = pin_deck(ui, "Left standing", 27.0, |pin| {
                facing.contains(pin).then(|| f32::from(standing.contains(pin)))
            }) {
                entry.toggle_pin(pin);
            }
            match entry.standing {
                Some(leave) => {
                    let label = if leave.count() == 0 { "None left".to_owned() } else { format!("Left {leave}") };
                    keys.extend(
                        keyed(ui, "Enter", if leave.count() > 4 { "Roll it" } else { &label })
                            .clicked()
                            .then_some(Key::Enter),
                    );
                }
                None => {
                    ui.label(egui::RichText::new("Click the pins left").small().weak());
                }
            }
        });
    });
}

pub fn key_buttons(ui: &mut Ui, entry: &BallEntry, keys: &mut Vec<Key>) {
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    let pins = if entry.standing.is_some() { "Type counts" } else { "Type pins left" };
    let counts = if entry.standing.is_none() { "123456789" } else { "" }.chars().map(|digit| (digit, ""));
    for (key, label) in
        counts.chain([('-', "Miss"), ('X', "Strike"), ('/', "Spare"), ('F', "Foul"), ('S', "Split"), ('P', pins)])
    {
        keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
    }
}

/// The card's state for a screen reader.
pub fn spoken(entry: &BallEntry) -> String {
    let place =
        entry.cursor.map_or("Game over".to_owned(), |at| format!("Frame {}, ball {}", at.frame + 1, at.ball + 1));
    format!(
        "{place}. Score {}. {}",
        entry.boxes.scorecard().score_so_far(),
        entry.refusal.clone().or(entry.question()).unwrap_or_default()
    )
}

/// The card of a game in the grid, with the keys that apply to it.
pub fn in_grid(ui: &mut Ui, whose: &str, entry: &mut CardEntry, is_short: bool, keys: &mut Vec<Key>) {
    let is_finished = entry.balls.boxes.finished().is_some();
    let notice = match (entry.disagreement(), entry.total) {
        (Some((balls, total)), _) => Some((
            Tone::Warning,
            format!(
                "The balls make {balls}, but the total entered is {total}. Enter keeps the balls; Esc keeps the total."
            ),
        )),
        (None, Some(total)) => Some((Tone::Plain, format!("The total of {total} stands until every ball is in."))),
        (None, None) => None,
    };
    widgets::card(ui, |ui| editor(ui, whose, &mut entry.balls, notice, keys));
    ui.horizontal_wrapped(|ui| {
        if is_finished {
            keys.extend(keyed(ui, "Enter", "Done").clicked().then_some(Key::Enter));
            keys.extend(keyed(ui, "B", "Next game, ball by ball").clicked().then_some(Key::Char('b')));
        }
        if !is_short && entry.balls.cursor.is_some() {
            key_buttons(ui, &entry.balls, keys);
        }
        keys.extend(keyed(ui, "Esc", "Back to totals").clicked().then_some(Key::Escape));
    });
}
