//! Controls that take a value. Each is given a name for screen readers.

use super::type_ahead::TypeAhead;
use crate::app::theme::palette;
use crate::league::rules::Prize;
use egui::{ComboBox, Event, EventFilter, Key, Response, TextEdit, Ui, vec2};

pub fn text(ui: &mut Ui, name: &str, value: &mut String, hint: &str, width: f32) -> Response {
    let edit = TextEdit::singleline(value).hint_text(hint).desired_width(width).margin(vec2(8.0, 5.0)).char_limit(2000);
    let mut shown = edit.show(ui);
    // Reached by keyboard, the old value is selected, so that typing replaces it. So is an amount by the click that
    // enters its box, or 12 typed into 0.00 would be 0.0012. A second click, or a drag, places the caret.
    let is_reached = shown.response.has_focus() && super::is_new(ui, "focused field", shown.response.id);
    let (is_down, is_released) = ui.input(|input| (input.pointer.any_down(), input.pointer.any_released()));
    let being_entered = shown.response.id.with("being entered");
    if is_reached && (is_down || is_released) {
        ui.data_mut(|data| data.insert_temp(being_entered, true));
    }
    let was_entered = is_released && ui.data_mut(|data| data.remove_temp::<bool>(being_entered)).is_some();
    let is_amount_clicked = was_entered && shown.response.clicked() && shown.galley.text().parse::<Prize>().is_ok();
    if (is_reached && !is_down && !is_released) || is_amount_clicked {
        shown.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&shown.galley)));
        shown.state.store(ui.ctx(), shown.response.id);
    }
    shown.response.response.accessible_name(name)
}

pub fn tick(ui: &mut Ui, is_ticked: &mut bool, label: impl ToString) -> Response {
    with_empty_boxes_white(ui, |ui| ui.checkbox(is_ticked, label.to_string()))
}

pub fn radio<T: PartialEq>(ui: &mut Ui, chosen: &mut T, value: T, label: impl ToString) -> Response {
    with_empty_boxes_white(ui, |ui| ui.radio_value(chosen, value, label.to_string()))
}

/// egui fills an empty box with the gray of its scroll bars, which looks disabled.
fn with_empty_boxes_white(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    let (usual, colors) = (ui.style().clone(), palette(ui));
    let at_rest = &mut ui.visuals_mut().widgets.inactive;
    (at_rest.bg_fill, at_rest.bg_stroke.color) = (colors.card, colors.soft);
    let response = add(ui);
    ui.set_style(usual);
    response
}

pub fn was_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// One of a list. With focus, the arrow keys step through it and typing finds an option.
pub fn choice<T: Clone + PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &mut T,
    options: &[(T, String)],
    width: f32,
) -> Response {
    let index = options.iter().position(|(option, _)| option == value);
    let mut chosen = None;
    let typing = ui.scope_id().with(("typed into", name));
    let mut typed: TypeAhead = ui.data_mut(|data| data.remove_temp(typing)).unwrap_or_default();
    // The space in a name must not open or close the list.
    if typed.has_begun() {
        ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Space));
    }
    let combo = ComboBox::from_id_salt(name).selected_text(index.map_or("", |index| &options[index].1)).width(width);
    let list = |ui: &mut Ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        let has_moved = !ui.is_sizing_pass() && super::is_new(ui, "chosen", index);
        for (position, (_, label)) in options.iter().enumerate() {
            let option = ui.selectable_label(index == Some(position), label);
            if has_moved && index == Some(position) {
                option.scroll_to_me_animation(Some(egui::Align::Center), egui::style::ScrollAnimation::none());
            }
            chosen = chosen.or(option.clicked().then_some(position));
        }
    };
    let shown =
        ui.allocate_ui(vec2(width, ui.spacing().interact_size.y), |ui| combo.truncate().show_ui(ui, list)).inner;
    let mut response = shown.response;
    // A list that was opened by a click has no focus, and takes typing all the same.
    let is_open_by_click = shown.inner.is_some() && ui.memory(|memory| memory.focused().is_none());
    if is_open_by_click && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter)) {
        egui::Popup::close_all(ui.ctx());
    }
    if response.has_focus() || is_open_by_click {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { vertical_arrows: true, ..EventFilter::default() })
        });
        for event in ui.input(|input| input.events.clone()) {
            let here = chosen.or(index).unwrap_or(0);
            let moved = match event {
                Event::Text(text) if typed.has_begun() || text != " " => {
                    let labels: Vec<&str> = options.iter().map(|(_, label)| label.as_str()).collect();
                    typed.type_text(&text, ui.input(|input| input.time), &labels, here)
                }
                Event::Key { key: key @ (Key::ArrowDown | Key::ArrowUp | Key::Backspace), pressed: true, .. } => {
                    typed = TypeAhead::default();
                    match key {
                        Key::ArrowDown => Some(here + 1).filter(|next| *next < options.len()),
                        Key::ArrowUp => here.checked_sub(1),
                        _ => None,
                    }
                }
                _ => None,
            };
            chosen = moved.or(chosen);
        }
        ui.data_mut(|data| data.insert_temp(typing, typed));
    }
    if let Some((option, _)) = chosen.filter(|chosen| Some(*chosen) != index).and_then(|chosen| options.get(chosen)) {
        *value = option.clone();
        response.mark_changed();
    }
    response.accessible_name(name)
}

/// Every value of an enum with its own name, for [`choice`].
pub fn all<T: strum::VariantArray + Clone + ToString>() -> Vec<(T, String)> {
    T::VARIANTS.iter().map(|value| (value.clone(), value.to_string())).collect()
}

pub fn number<N: egui::emath::Numeric>(
    ui: &mut Ui,
    name: &str,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) -> Response {
    ui.add(egui::DragValue::new(value).range(range).clamp_existing_to_range(false).speed(0.2)).accessible_name(name)
}

pub fn put_caret_last(ui: &Ui, field: &Response, text: &str) {
    let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(egui::text::CCursorRange::one(egui::text::CCursor::new(text.chars().count()))));
    state.store(ui.ctx(), field.id);
}

/// A field's label, in a column of this width.
pub fn label(ui: &mut Ui, text: &str, width: f32) {
    ui.allocate_ui_with_layout(vec2(width, 30.0), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_width(width);
        ui.label(text);
    });
}
