//! The card on F1 that lists every key.

use super::close_button;
use crate::app::action::Action;
use crate::app::commands::with_system_keys;
use crate::app::form::Reply;
use crate::app::theme::palette;
use crate::app::widgets::strong;
use egui::Ui;

type ShortcutGroup = (&'static str, &'static [(&'static str, &'static str)]);

const CARD: [&[ShortcutGroup]; 3] = [
    &[(
        "Everywhere",
        &[
            ("Ctrl+K", "Find anyone or anything"),
            ("Ctrl+T, R, 1 to 9", "The screens on the left"),
            ("Ctrl+Tab", "Next tab, or next report"),
            ("Ctrl+PgUp, PgDn", "Previous or next week"),
            ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
            ("Ctrl+P", "Print what is on show"),
            ("Ctrl+S", "Save the report on show"),
            ("Ctrl+N, O, I", "New league, open, import"),
            ("Ctrl+Plus, Minus", "Larger or smaller"),
            ("Ctrl+Enter", "Finish a form"),
            ("F2", "Edit a cell of the roster"),
            ("F6", "Leave a grid, or go back to it"),
            ("F10", "The Book menu"),
            ("Ctrl+W, Ctrl+Q", "Close the book, quit"),
        ],
    )],
    &[(
        "Enter scores",
        &[
            ("Digits", "A score; Enter ends a low one"),
            ("A or −, V or +", "Absent, vacant"),
            ("E", "Excused, at full average"),
            ("S, P", "Substitute, pacer"),
            ("R", "Take the bowler out of the spot"),
            ("Alt+↑, Alt+↓", "Change the order, from this game"),
            ("B or *", "Ball by ball"),
            ("T", "Team totals from the paper"),
            ("F, L", "Forfeit, postpone"),
            ("H, M", "Bowled ahead, made up"),
            ("I", "Hurt or late: 98 in 6"),
            ("N", "Leave out of the average"),
            ("K", "A score with a yellow ! is right"),
            ("Ctrl+V", "Paste scores, or a captain's text"),
            ("C", "Another class's vacancy score"),
            ("PgUp, PgDn", "Previous or next match"),
            ("End", "First empty cell"),
            ("?", "Explain this game"),
        ],
    )],
    &[
        (
            "Ball by ball",
            &[
                ("0 to 9, −", "Pins, or a miss"),
                ("X or *, /", "Strike, spare"),
                ("F or +", "Foul"),
                ("S or .", "Split"),
                ("P", "Type the pins left; 0 is the ten"),
                ("←, →", "Any earlier ball"),
            ],
        ),
        (
            "Dues",
            &[
                ("P or +", "Team paid for the week"),
                ("O", "Team paid all it owes"),
                ("R, F", "Returned check; fine or credit"),
                ("W, B", "Write off; give money back"),
                ("←, →", "Another week"),
                ("?", "Explain the balance"),
            ],
        ),
        (
            "Side pots",
            &[
                ("Digits, Space", "Entries in this pot"),
                ("A, N", "In all of them, or none"),
                ("L", "The rest as last time"),
            ],
        ),
    ],
];

pub(super) fn show(ui: &mut Ui) -> Reply<Action> {
    // At the top, since the list can be longer than the window.
    let reply = ui.horizontal(|ui| {
        ui.label(strong("Keyboard shortcuts", 19.0));
        close_button(ui)
    });
    let across = if ui.available_width() > 900.0 { 3 } else { 2 };
    ui.columns(across, |columns| {
        for (index, groups) in CARD.iter().enumerate() {
            let ui = &mut columns[index % across];
            for (title, keys) in *groups {
                ui.label(strong(*title, 18.0));
                egui::Grid::new(title).min_row_height(22.0).spacing([12.0, 4.0]).show(ui, |ui| {
                    for (key, meaning) in *keys {
                        ui.label(strong(with_system_keys(ui, key), 14.5).color(palette(ui).accent));
                        ui.label(egui::RichText::new(*meaning).size(14.5));
                        ui.end_row();
                    }
                });
                ui.add_space(8.0);
            }
        }
    });
    reply.inner
}
