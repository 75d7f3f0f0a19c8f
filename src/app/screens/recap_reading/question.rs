//! The box at the cursor: its handwriting enlarged, why it is in doubt, and the best guess.

use crate::app::entry::Checking;
use crate::app::keys::Key;
use crate::app::screens::scores::picking;
use crate::app::theme::palette;
use crate::app::widgets::scan::Scan;
use crate::app::widgets::{self, Tone, keyed, soft, strong};
use crate::jobs::recaps::{Doubt, Part, Place, TeamSheet};
use crate::league::{Pins, Season, words};
use egui::{Ui, vec2};

const ENLARGED: egui::Vec2 = vec2(270.0, 124.0);

/// `Ann Lee, game 2`
pub fn title(season: &Season, sheet: &TeamSheet, part: Part) -> String {
    let team = season.team_name(sheet.team);
    match part {
        Part::Name { .. } => format!("{team}: whose line is this?"),
        Part::Score { game, row } => format!("{}, game {}", sheet.rows[row].name(season).unwrap_or(team), game + 1),
        Part::Total { game } => format!("{team}: the total of game {}", game + 1),
    }
}

fn reason(sheet: &TeamSheet, part: Part) -> String {
    let sums = |game: usize| {
        let (sum, written) = sheet.columns[game].sum().zip(sheet.paper_total(game))?;
        let with_handicap = sheet.columns[game].handicap.map(|handicap| format!(" ({} with handicap)", sum + handicap));
        Some(format!("The scores add up to {sum}{}, and the total reads {written}.", words::or_blank(with_handicap)))
    };
    match part {
        Part::Name { .. } => String::new(),
        Part::Score { game, row } => match sheet.doubt(row, game) {
            Some(Doubt::Total) => sums(game).unwrap_or_else(|| Doubt::Total.to_string()),
            doubt => doubt.map_or("This one is not in doubt.".to_owned(), |doubt| doubt.to_string()),
        },
        Part::Total { game } => sums(game).unwrap_or_default(),
    }
}

fn by_the_total(season: &Season, sheet: &TeamSheet, part: Part) -> Option<Pins> {
    let Part::Score { game, row } = part else { return None };
    sheet.score_by_the_total(row, game).filter(|pins| (0..=season.rules().scoring.perfect_game()).contains(pins))
}

fn guess(sheet: &TeamSheet, part: Part) -> String {
    let guess = match part {
        Part::Name { .. } => None,
        Part::Score { game, row } => {
            Some(&sheet.rows[row].games[game].outcome).filter(|it| !it.is_blank()).map(ToString::to_string)
        }
        Part::Total { game } => sheet.paper_total(game).map(|total| total.to_string()),
    };
    guess.map_or("Nothing".to_owned(), |guess| words::capitalized(&guess))
}

pub fn show(ui: &mut Ui, season: &Season, checking: &mut Checking, place: Place, scan: Option<&Scan>) -> Vec<Key> {
    let (sheet, part, mut keys) = (&checking.pile.sheets[place.sheet], place.part, Vec::new());
    let (colors, layout) = (palette(ui), &checking.pile.pages[sheet.page].1.layout);
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.label(strong(title(season, sheet, part), 18.0));
    ui.horizontal_top(|ui| {
        if let Some((scan, area)) = scan.zip(sheet.area(part, layout)) {
            let room = ENLARGED.min(vec2(ui.available_width() * 0.4, ENLARGED.y));
            scan.show(ui, area.inflate(7.0, 7.0), room, "The handwriting, enlarged");
        }
        ui.vertical(|ui| match &mut checking.picker {
            Some(picker) => {
                picking::typed_so_far(ui, picker);
                ui.spacing_mut().interact_size.y = 24.0;
                picking::choices(ui, picker, &mut keys);
            }
            None => {
                ui.label(match checking.input.text() {
                    "" => strong(guess(sheet, part), 40.0),
                    typed => strong(format!("{typed}|"), 40.0).color(colors.accent),
                });
                let ink = if sheet.is_in_doubt(part) { colors.warning } else { colors.soft };
                ui.add(egui::Label::new(egui::RichText::new(reason(sheet, part)).color(ink)).wrap());
                if let Some(pins) = by_the_total(season, sheet, part) {
                    ui.label(format!("The column would add up if this were {pins}."));
                }
                soft(ui, "If it says something else, type that and press Enter.");
            }
        });
    });
    if let Some(refusal) = &checking.input.refusal {
        widgets::banner(ui, Tone::Error, refusal);
    }
    ui.horizontal_wrapped(|ui| key_buttons(ui, part, &mut keys));
    keys
}

fn key_buttons(ui: &mut Ui, part: Part, keys: &mut Vec<Key>) {
    let (is_a_name, is_a_score) = (matches!(part, Part::Name { .. }), matches!(part, Part::Score { .. }));
    let buttons = [
        (!is_a_name, "Enter", "That is right", Key::Enter),
        (is_a_score, "A", "Absent", Key::Char('a')),
        (is_a_score, "V", "Vacant", Key::Char('v')),
        (is_a_score, "S", "Someone else", Key::Char('s')),
        (true, "Delete", "Leave it out", Key::Delete),
        (true, "Tab", "Later", Key::Tab),
        (true, "Shift+Tab", "Back", Key::BackTab),
    ];
    ui.spacing_mut().item_spacing.x = 4.0;
    for (_, name, label, key) in buttons.into_iter().filter(|(is_offered, ..)| *is_offered) {
        keys.extend(keyed(ui, name, label).clicked().then_some(key));
    }
}
