//! The secretary's own spreadsheet, tinted by what each cell was taken for. A column's head or a row changes that.

use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, fields, soft, strong};
use crate::import::spreadsheet::view::{ColumnHead, SheetView, TakenFor, ViewRow, WorksheetView};
use crate::import::spreadsheet::{Choices, RowChoice, RowMeaning, WorksheetUse, column_letters};
use crate::league::{limits, words};
use crate::spreadsheet::Meaning;
use egui::{Align2, Color32, Popup, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use strum::VariantArray;

const ROW_HEIGHT: f32 = 22.0;
const ROWS_IN_VIEW: f32 = 10.5;
const NUMBER_WIDTH: f32 = 44.0;
const GAP: f32 = 2.0;

fn tint(ui: &Ui, taken_for: TakenFor) -> Color32 {
    let (light, dark) = match taken_for {
        TakenFor::Week => (0xe6dcf7, 0x40335c),
        TakenFor::Team => (0xffe3b3, 0x57421a),
        TakenFor::Bowler => (0xcfe6fb, 0x1d4263),
        TakenFor::Game => (0xd2f0d6, 0x1f4a2c),
        TakenFor::Detail => (0xe8ebef, 0x333b46),
        TakenFor::Heading | TakenFor::Nothing => return Color32::TRANSPARENT,
    };
    let [_, red, green, blue] = u32::to_be_bytes(if ui.visuals().dark_mode { dark } else { light });
    Color32::from_rgb(red, green, blue)
}

/// What is passed over is struck out too, so that color alone does not have to say it.
fn paint_cell(ui: &Ui, cell: Rect, text: &str, taken_for: TakenFor) {
    let (painter, colors) = (ui.painter().with_clip_rect(cell), palette(ui));
    painter.rect_filled(cell, 2.0, tint(ui, taken_for));
    let font = if taken_for == TakenFor::Heading { bold(14.0) } else { regular(14.0) };
    let color = if taken_for == TakenFor::Nothing { colors.soft } else { colors.ink };
    let shown =
        painter.text(cell.left_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, words::cut_short(text, 60), font, color);
    if taken_for == TakenFor::Nothing && !text.is_empty() {
        painter.hline(shown.x_range(), shown.center().y, (1.0, colors.soft.gamma_multiply(0.6)));
    }
}

/// `shown` is the worksheet in view, once a person has picked one.
pub fn show(ui: &mut Ui, view: &SheetView, shown: &mut Option<usize>, choices: &mut Choices) {
    let has_rows = |index: &usize| view.worksheets.get(*index).is_some_and(|sheet| !sheet.rows.is_empty());
    let tabs: Vec<usize> = (0..view.worksheets.len()).filter(has_rows).collect();
    let first_read = tabs.iter().find(|index| view.worksheets[**index].usage == WorksheetUse::Read);
    let Some(index) = shown.filter(has_rows).or(first_read.or(tabs.first()).copied()) else { return };
    if tabs.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            for tab in tabs {
                if worksheet_tab(ui, &view.worksheets[tab], tab == index, choices) {
                    *shown = Some(tab);
                }
            }
        });
    }
    let sheet = &view.worksheets[index];
    let widths: Vec<f32> = (0..sheet.heads.len()).map(|position| column_width(sheet, position)).collect();
    ScrollArea::horizontal().id_salt(("sheet", index)).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.horizontal(|ui| {
            ui.add_space(NUMBER_WIDTH + GAP);
            for (position, (head, width)) in sheet.heads.iter().zip(&widths).enumerate() {
                column_head(ui, position, head, *width, choices);
            }
        });
        let height = (ROW_HEIGHT + GAP) * ROWS_IN_VIEW.min(sheet.rows.len() as f32);
        let rows = ScrollArea::vertical().id_salt("rows").max_height(height).min_scrolled_height(height);
        rows.show_rows(ui, ROW_HEIGHT, sheet.rows.len(), |ui, in_view| {
            sheet.rows[in_view].iter().for_each(|row| sheet_row(ui, row, &widths, choices));
        });
    });
    ui.horizontal_wrapped(|ui| {
        for taken_for in TakenFor::VARIANTS.iter().filter(|it| **it != TakenFor::Heading) {
            let label = taken_for.to_string();
            let (cell, _) = ui.allocate_exact_size(vec2(16.0 + 7.5 * label.len() as f32, ROW_HEIGHT), Sense::hover());
            paint_cell(ui, cell, &label, *taken_for);
        }
        soft(ui, "Click a column's head or a row to change what it is taken for.");
        if sheet.rows_not_shown > 0 {
            soft(ui, format!("{} more are read but not shown.", words::count(sheet.rows_not_shown, "row")));
        }
    });
}

/// Returns whether it was picked for showing.
fn worksheet_tab(ui: &mut Ui, sheet: &WorksheetView, is_shown: bool, choices: &mut Choices) -> bool {
    let name = if sheet.name.is_empty() { "Scores" } else { &sheet.name };
    let fits = sheet.usage != WorksheetUse::FitsNothing;
    let mut is_wanted = fits && choices.wants_worksheet(&sheet.name);
    let tick = ui
        .add_enabled_ui(fits, |ui| fields::tick(ui, &mut is_wanted, ""))
        .inner
        .accessible_name(format!("Read {name}"));
    if tick.on_disabled_hover_text("It fits no layout. Show it, and say what its columns are.").changed() {
        choices.skipped_worksheets.retain(|skipped| *skipped != sheet.name);
        choices.skipped_worksheets.extend((!is_wanted).then(|| sheet.name.clone()));
    }
    ui.add_space(-ui.spacing().item_spacing.x);
    let is_picked = ui.selectable_label(is_shown, strong(name, 15.0)).accessible_name(format!("Show {name}")).clicked();
    ui.add_space(8.0);
    is_picked
}

fn column_width(sheet: &WorksheetView, position: usize) -> f32 {
    // A title or a remark is cut short rather than widen its column.
    let rows = sheet.rows.iter().take(60).filter(|row| row.taken_for.get(position) != Some(&TakenFor::Nothing));
    let longest = rows.filter_map(|row| row.cells.get(position)).map(|cell| cell.chars().count()).max().unwrap_or(0);
    let head = sheet.heads[position].meaning.to_string().chars().count() + 5;
    (8.0 * longest.max(head) as f32 + 12.0).clamp(96.0, 210.0)
}

fn column_head(ui: &mut Ui, position: usize, head: &ColumnHead, width: f32, choices: &mut Choices) {
    let (place, _) = ui.allocate_exact_size(vec2(width, ui.spacing().interact_size.y), Sense::hover());
    let mut meanings = Meaning::choices(limits::GAMES_A_NIGHT / 2);
    meanings.extend((!meanings.contains(&head.meaning)).then(|| head.meaning.clone()));
    let mut options: Vec<_> =
        meanings.into_iter().map(|meaning| (Some(meaning.clone()), meaning.to_string())).collect();
    let said = choices.of_heading(&head.name);
    if said.is_some() {
        options.insert(0, (None, "(as Lanebook reads it)".to_owned()));
    }
    let mut chosen = said.or(Some(head.meaning.clone()));
    let name = format!("Meaning of column {}", column_letters(position));
    let mut within = ui.new_child(egui::UiBuilder::new().max_rect(place).id_salt(position));
    if fields::choice(&mut within, &name, &mut chosen, &options, width).changed() {
        choices.columns.retain(|(heading, _)| *heading != head.name);
        choices.columns.extend(chosen.map(|meaning| (head.name.clone(), meaning)));
    }
}

fn sheet_row(ui: &mut Ui, row: &ViewRow, widths: &[f32], choices: &mut Choices) {
    let width = NUMBER_WIDTH + widths.iter().map(|width| width + GAP).sum::<f32>();
    let (_, place) = ui.allocate_space(vec2(width, ROW_HEIGHT));
    let response = ui.interact(place, ui.scope_id().with(("row", row.number)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Row {}", row.number)));
    let said = choices.of_row(row.number, &row.cells);
    let number = Rect::from_min_size(place.min, vec2(NUMBER_WIDTH - 6.0, ROW_HEIGHT));
    let (font, color) =
        if said.is_some() { (bold(13.0), palette(ui).accent) } else { (regular(13.0), palette(ui).soft) };
    ui.painter().text(number.right_center(), Align2::RIGHT_CENTER, row.number, font, color);
    let mut left = place.left() + NUMBER_WIDTH + GAP;
    for (position, ((text, taken_for), width)) in row.cells.iter().zip(&row.taken_for).zip(widths).enumerate() {
        let mut cell = Rect::from_min_size(egui::pos2(left, place.top()), vec2(*width, ROW_HEIGHT));
        left += width + GAP;
        // As in a spreadsheet, a title runs on over the empty cells after it.
        if *taken_for == TakenFor::Nothing && position + 1 == row.cells.len() {
            cell.max.x = place.right();
        }
        if !text.is_empty() && ui.is_rect_visible(cell) {
            paint_cell(ui, cell, text, *taken_for);
        }
    }
    if response.hovered() || response.has_focus() {
        ui.painter().rect_stroke(place, 2.0, (1.5, palette(ui).accent), egui::StrokeKind::Inside);
    }
    if response.gained_focus() {
        ui.scroll_to_rect(number, None);
    }
    Popup::menu(&response).at_position(number.right_bottom().max(ui.clip_rect().left_top())).show(|ui| {
        let options = [
            (None, "As Lanebook reads it"),
            (Some(RowMeaning::Team), "A team's name, over its bowlers"),
            (Some(RowMeaning::Bowler), "A bowler"),
            (Some(RowMeaning::Headings), "The headings"),
            (Some(RowMeaning::PassedOver), "Pass it over"),
        ];
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let is_just_opened = !ui.is_sizing_pass() && widgets::is_new(ui, "opened", ());
        for (meaning, label) in options {
            let option = ui.selectable_label(meaning == said, label);
            if is_just_opened && meaning == said {
                option.request_focus();
            }
            if option.clicked() {
                choices.rows.retain(|choice| !choice.is_of(row.number, &row.cells));
                choices.rows.extend(meaning.map(|meaning| RowChoice::of(row.number, &row.cells, meaning)));
                response.request_focus();
                ui.close();
            }
        }
    });
}
