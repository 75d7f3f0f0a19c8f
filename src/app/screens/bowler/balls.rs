//! What a bowler's roll logs say: rates, and the pins they leave and miss most.

use crate::app::action::Actions;
use crate::app::listing::{Height, Listing};
use crate::app::widgets::pin_deck::pin_deck;
use crate::app::widgets::{self, soft, strong};
use crate::league::words;
use crate::tally::ball_stats::BallStats;
use egui::Ui;

pub fn show(ui: &mut Ui, balls: &BallStats, rates: &mut Listing, actions: &mut Actions) {
    if balls.games == 0 {
        return widgets::empty(
            ui,
            "Totals only",
            "Strikes, spares and splits need games entered ball by ball. Press B on a cell of Enter scores.",
            |_| {},
        );
    }
    ui.columns(2, |columns| {
        widgets::card(&mut columns[0], |ui| {
            ui.label(strong(format!("From {} entered ball by ball", words::count(balls.games, "game")), 16.5));
            rates.show(ui, "rates", Height::Fill, actions);
        });
        widgets::card(&mut columns[1], |ui| {
            ui.label(strong(
                format!("From {} with the pins left standing", words::count(balls.games_with_pins, "game")),
                16.5,
            ));
            if balls.games_with_pins == 0 {
                soft(ui, "Press P on a scorecard to give the pins left, and they are counted here.");
                return;
            }
            ui.columns(2, |decks| {
                deck(&mut decks[0], "Left by the first ball", &balls.left);
                deck(&mut decks[1], "Missed by the second", &balls.missed);
            });
        });
    });
}

fn deck(ui: &mut Ui, title: &str, counts: &[u32; 10]) {
    let least = counts.iter().copied().min().unwrap_or(0);
    let range = (counts.iter().copied().max().unwrap_or(0) - least).max(1);
    let mut ranked: Vec<(u32, u8)> = counts.iter().copied().zip(1..).filter(|(count, _)| *count > 0).collect();
    ranked.sort_by(|one, other| other.cmp(one));
    ui.vertical_centered(|ui| {
        soft(ui, title);
        pin_deck(ui, title, (ui.available_width() / 4.2).min(46.0), |pin| {
            counts.get(usize::from(pin) - 1).map(|count| (count - least) as f32 / range as f32)
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        for (count, pin) in ranked.iter().take(3) {
            ui.label(format!("The {pin} pin, {}", words::count(count, "time")));
        }
    });
}
