//! The box at the cursor: its handwriting enlarged, why it is in doubt, and the best guess.

use crate::app::entry::Checking;
use crate::app::keys::Key;
use crate::app::screens::scores::picking;
use crate::app::theme::palette;
use crate::app::widgets::scan::Scan;
use crate::app::widgets::{self, Tone, keyed, soft, strong};
use crate::jobs::recaps::{BoxDoubt, NameDoubt, SheetPart, SheetPlace, TeamSheet};
use crate::league::{Pins, Season, words};
use crate::recap_photo::column::TotalCheck;
use egui::{Ui, vec2};

const ENLARGED: egui::Vec2 = vec2(270.0, 124.0);

/// `Ann Lee, game 2`
pub fn title(season: &Season, sheet: &TeamSheet, part: SheetPart) -> String {
    let team = season.team_name(sheet.team);
    match part {
        SheetPart::Name { .. } => format!("{team}: whose line is this?"),
        SheetPart::Score { game, row } => {
            format!("{}, game {}", sheet.rows[row].name(season).unwrap_or(team), game + 1)
        }
        SheetPart::Total { game } => format!("{team}: the total of game {}", game + 1),
    }
}

fn reason(season: &Season, sheet: &TeamSheet, part: SheetPart) -> String {
    let sums = |game: usize| {
        let (sum, written) = sheet.columns[game].sum().zip(sheet.paper_total(game))?;
        let with_handicap = sheet.columns[game].handicap.map(|handicap| format!(" ({} with handicap)", sum + handicap));
        Some(format!("The scores add up to {sum}{}, and the total reads {written}.", words::or_blank(with_handicap)))
    };
    match part {
        SheetPart::Name { row } => match (sheet.rows[row].name_doubt, sheet.rows[row].name(season)) {
            (Some(NameDoubt::StruckOut), Some(name)) => {
                format!("{name} seems to be struck out. Who bowled these games?")
            }
            (Some(NameDoubt::Unmatched), Some(name)) => {
                format!("This should be {name}'s line, but that could not be made out.")
            }
            _ => String::new(),
        },
        SheetPart::Score { game, row } => match sheet.doubt(row, game) {
            Some(BoxDoubt::Total) => sums(game).unwrap_or_else(|| BoxDoubt::Total.to_string()),
            Some(BoxDoubt::Series) => match (sheet.rows[row].sum(), sheet.rows[row].series_check()) {
                (Some(sum), TotalCheck::Differs(series, _)) => {
                    format!("The games add up to {sum}, and the series reads {series}.")
                }
                _ => BoxDoubt::Series.to_string(),
            },
            doubt => doubt.map_or("This one is not in doubt.".to_owned(), |doubt| doubt.to_string()),
        },
        SheetPart::Total { game } => sums(game).unwrap_or_default(),
    }
}

/// The scores that the written total and the written series imply.
fn hints(season: &Season, sheet: &TeamSheet, part: SheetPart) -> Vec<String> {
    let SheetPart::Score { game, row } = part else { return Vec::new() };
    let possible = |pins: Option<Pins>| {
        pins.filter(|pins| (0..=season.terms(sheet.session).scoring.perfect_game()).contains(pins))
    };
    let hint = |what: &str, pins: Pins| format!("The {what} would add up if this were {pins}.");
    match (possible(sheet.score_by_the_total(row, game)), possible(sheet.rows[row].score_by_the_series(game))) {
        (Some(pins), Some(same)) if pins == same => vec![hint("column and the series", pins)],
        (column, series) => {
            column.map(|pins| hint("column", pins)).into_iter().chain(series.map(|pins| hint("series", pins))).collect()
        }
    }
}

fn guess(sheet: &TeamSheet, part: SheetPart) -> String {
    let guess = match part {
        SheetPart::Name { .. } => None,
        SheetPart::Score { game, row } => {
            Some(&sheet.rows[row].games[game].outcome).filter(|it| !it.is_blank()).map(ToString::to_string)
        }
        SheetPart::Total { game } => sheet.paper_total(game).map(|total| total.to_string()),
    };
    guess.map_or("Nothing".to_owned(), |guess| words::capitalized(&guess))
}

pub fn show(ui: &mut Ui, season: &Season, checking: &mut Checking, place: SheetPlace, scan: Option<&Scan>) -> Vec<Key> {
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
                let why = reason(season, sheet, part);
                if !why.is_empty() {
                    ui.add(egui::Label::new(egui::RichText::new(why).color(colors.warning)).wrap());
                }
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
                ui.add(egui::Label::new(egui::RichText::new(reason(season, sheet, part)).color(ink)).wrap());
                for hint in hints(season, sheet, part) {
                    ui.label(hint);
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

fn key_buttons(ui: &mut Ui, part: SheetPart, keys: &mut Vec<Key>) {
    let (is_a_name, is_a_score) = (matches!(part, SheetPart::Name { .. }), matches!(part, SheetPart::Score { .. }));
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
