//! Keys, taken from egui in the order they arrived. A grid is one widget that reads them all,
//! because egui moves focus only once a frame and would misplace fast typing.

use egui::{Context, Event, EventFilter, FocusDirection, Id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Paste(String),
    Enter,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Escape,
    Left,
    Right,
    Up,
    Down,
    MoveUp,
    MoveDown,
    PageUp,
    PageDown,
    Home,
    End,
    Undo,
    Redo,
}

fn key_of(key: egui::Key, modifiers: egui::Modifiers) -> Option<Key> {
    use egui::Key as K;
    Some(match (key, modifiers.command, modifiers.alt, modifiers.shift) {
        (K::Z, true, _, false) => Key::Undo,
        (K::Z, true, _, true) | (K::Y, true, ..) => Key::Redo,
        (_, true, ..) => return None,
        (K::ArrowUp, _, true, _) => Key::MoveUp,
        (K::ArrowDown, _, true, _) => Key::MoveDown,
        (_, _, true, _) => return None,
        (K::Tab | K::Enter, .., true) => Key::BackTab,
        (K::Tab, ..) => Key::Tab,
        (K::Enter, ..) => Key::Enter,
        (K::Backspace, ..) => Key::Backspace,
        (K::Delete, ..) => Key::Delete,
        (K::Escape, ..) => Key::Escape,
        (K::ArrowLeft, ..) => Key::Left,
        (K::ArrowRight, ..) => Key::Right,
        (K::ArrowUp, ..) => Key::Up,
        (K::ArrowDown, ..) => Key::Down,
        (K::PageUp, ..) => Key::PageUp,
        (K::PageDown, ..) => Key::PageDown,
        (K::Home, ..) => Key::Home,
        (K::End, ..) => Key::End,
        _ => return None,
    })
}

/// This frame's keys for the grid called `id`, which has the keyboard unless another control does.
pub fn take_keys(context: &Context, id: Id) -> Vec<Key> {
    if context.memory(|memory| memory.focused().is_some_and(|other| other != id)) || egui::Popup::is_any_open(context) {
        return Vec::new();
    }
    context.memory_mut(|memory| {
        if !memory.has_focus(id) {
            memory.request_focus(id);
        }
        memory.set_focus_lock_filter(
            id,
            EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true },
        );
        memory.move_focus(FocusDirection::None);
    });
    let mut keys = Vec::new();
    context.input_mut(|input| {
        input.events.retain(|event| {
            let before = keys.len();
            match event {
                Event::Text(text) | Event::Ime(egui::ImeEvent::Commit(text)) => {
                    keys.extend(text.chars().map(Key::Char))
                }
                Event::Paste(text) => keys.push(Key::Paste(text.clone())),
                Event::Key { key, pressed: true, modifiers, .. } => keys.extend(key_of(*key, *modifiers)),
                _ => {}
            }
            keys.len() == before
        });
    });
    keys
}
