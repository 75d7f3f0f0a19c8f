//! Giving a class to every bowler who has none, with a key or a click each.

use crate::app::action::Action;
use crate::app::entry::roster_columns::read_class;
use crate::app::form::Reply;
use crate::app::open_book::Request;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::league::{BowlerId, Class, Member, Season, words};
use egui::{Button, Event, Key, Ui};

pub struct ClassList {
    bowlers: Vec<(BowlerId, Option<Class>)>,
    /// One past the last, once every bowler has had a turn.
    row: usize,
    pub refusal: Option<String>,
}

impl ClassList {
    pub fn of(season: &Season) -> Self {
        let mut bowlers = season.bowlers_without_a_class();
        bowlers.sort_by_cached_key(|bowler| season.bowlers.get(bowler).map(|bowler| bowler.sort_key()));
        Self { bowlers: bowlers.into_iter().map(|bowler| (bowler, None)).collect(), row: 0, refusal: None }
    }

    fn give(&mut self, row: usize, class: Class) {
        if let Some((_, own)) = self.bowlers.get_mut(row) {
            (*own, self.row, self.refusal) = (Some(class), row + 1, None);
        }
    }

    /// All of the frame's keys in order, so that fast typing is not misplaced.
    fn take_keys(&mut self, ui: &Ui, season: &Season) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) if text != " " => {
                    let by_number = text.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                    let by_number = by_number.and_then(|index| season.classes().get(index).cloned());
                    match by_number.map_or_else(|| read_class(season, &text), Ok) {
                        Ok(class) => self.give(self.row, class),
                        // The next key is still meant for the next bowler.
                        Err(refusal) => {
                            self.row = (self.row + 1).min(self.bowlers.len());
                            self.refusal = Some(refusal.cause);
                        }
                    }
                }
                Event::Key { key: Key::ArrowUp | Key::Backspace, pressed: true, .. } => {
                    self.row = self.row.saturating_sub(1)
                }
                Event::Key { key: Key::ArrowDown, pressed: true, .. } => {
                    self.row = (self.row + 1).min(self.bowlers.len())
                }
                _ => continue,
            }
            ui.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(egui::FocusDirection::None);
            });
        }
    }

    pub fn show(&mut self, ui: &mut Ui, season: &Season) -> Reply<Action> {
        self.take_keys(ui, season);
        ui.label(strong("Who is in which class?", 19.0));
        soft(ui, "Click a class, or type its first letter or its number. ↓ passes over a bowler, and ↑ goes back.");
        let height = (ui.ctx().content_rect().height() - 320.0).max(90.0);
        egui::ScrollArea::vertical().max_height(height).animated(false).show(ui, |ui| self.rows(ui, season));
        if let Some(refusal) = &self.refusal {
            widgets::banner(ui, Tone::Error, refusal);
        }
        let given: Vec<(BowlerId, Class)> =
            self.bowlers.iter().filter_map(|(bowler, class)| Some((*bowler, class.clone()?))).collect();
        let count = format!("{} of {} set", given.len(), self.bowlers.len());
        let buttons = |ui: &mut Ui| {
            let is_saved = widgets::primary(ui, "Save").clicked() || widgets::is_bare_enter(ui);
            let is_canceled = ui.button("Cancel").clicked();
            soft(ui, count);
            (is_saved, is_canceled)
        };
        match ui.horizontal(buttons).inner {
            (true, _) => Reply::Submitted(set_classes(given).into()),
            (_, true) => Reply::Closed,
            _ => Reply::None,
        }
    }

    fn rows(&mut self, ui: &mut Ui, season: &Season) {
        let (classes, has_moved) = (season.classes(), widgets::is_new(ui, "row", self.row));
        ui.spacing_mut().item_spacing.y = 0.0;
        for (row, (bowler, own)) in self.bowlers.clone().into_iter().enumerate() {
            let name = season.bowler_name(bowler);
            let fill = if row == self.row { palette(ui).warning_tint } else { egui::Color32::TRANSPARENT };
            let line = |ui: &mut Ui| {
                fields::label(ui, &words::cut_short(name, 24), 190.0);
                for (number, class) in (1..).zip(&classes) {
                    let button = Button::selectable(own.as_ref() == Some(class), format!("{number}  {class}"));
                    if ui.add(button.frame_when_inactive(true)).accessible_name(format!("{name}: {class}")).clicked() {
                        self.give(row, class.clone());
                    }
                }
            };
            let frame = egui::Frame::new().fill(fill).corner_radius(6).inner_margin(egui::Margin::symmetric(6, 2));
            let shown = frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal_wrapped(line);
            });
            if has_moved && row == self.row {
                ui.scroll_to_rect(shown.response.rect.expand2(egui::vec2(0.0, 34.0)), None);
            }
        }
    }
}

fn set_classes(given: Vec<(BowlerId, Class)>) -> Request {
    Request::edit(move |draft| {
        let sentence = format!("Set the class of {}", words::count(given.len(), "bowler"));
        for (bowler, class) in given {
            draft.set_member(Member { class: Some(class), ..draft.member(bowler) })?;
        }
        Ok(sentence)
    })
}
