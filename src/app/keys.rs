//! Keys, taken from egui in the order they arrived. A grid is one widget that reads them all,
//! because egui moves focus only once a frame and would misplace fast typing.

use egui::{Context, Event, EventFilter, FocusDirection, Id, Modifiers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A key of the top row, on a keyboard that has a letter or a sign there.
    DigitOrLetter(char, char),
    Paste(String),
    /// F2: change what a cell has, and not type over it.
    Edit,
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

impl Key {
    /// Where numbers are typed.
    pub fn as_digit(&self) -> Self {
        if let Self::DigitOrLetter(digit, _) = self { Self::Char(*digit) } else { self.clone() }
    }

    /// Where names are typed.
    pub fn as_letter(&self) -> Self {
        if let Self::DigitOrLetter(_, letter) = self { Self::Char(*letter) } else { self.clone() }
    }
}

fn key_of(key: egui::Key, modifiers: Modifiers) -> Option<Key> {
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
        (K::F2, ..) => Key::Edit,
        (K::Home, ..) => Key::Home,
        (K::End, ..) => Key::End,
        _ => return None,
    })
}

/// On a French or Czech keyboard the top row gives digits only with Shift.
fn top_row_digit(physical_key: Option<egui::Key>) -> Option<char> {
    physical_key?.name().parse().ok().filter(char::is_ascii_digit)
}

/// The keys for a piece of text, given the key press that came just before it.
fn keys_of_text(text: &str, press: Option<(Option<egui::Key>, Modifiers)>, is_mac: bool) -> Vec<Key> {
    let (physical_key, modifiers) = press.unwrap_or_default();
    // Alt with a letter is a reach for a menu. AltGr is Ctrl and Alt, and a Mac's Option types accents.
    if modifiers.alt && !modifiers.ctrl && !is_mac {
        return Vec::new();
    }
    let digit = if modifiers.is_none() { top_row_digit(physical_key) } else { None };
    let key = |letter: char| match digit {
        Some(digit) if !letter.is_ascii_digit() => Key::DigitOrLetter(digit, letter),
        _ => Key::Char(letter),
    };
    text.chars().map(key).collect()
}

/// How often Ctrl was pressed with a digit, going by the key's place, whatever the keyboard prints on it.
pub fn take_ctrl_digit(context: &Context, digit: char) -> usize {
    let is_it = |event: &Event| match event {
        Event::Key { key, physical_key, pressed: true, modifiers, .. } if modifiers.command && !modifiers.alt => {
            top_row_digit(physical_key.or(Some(*key))) == Some(digit)
        }
        _ => false,
    };
    context.input_mut(|input| input.events.extract_if(.., |event| is_it(event)).count())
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
    let (mut keys, mut last_press, is_mac) = (Vec::new(), None, context.os().is_mac());
    context.input_mut(|input| {
        input.events.retain(|event| {
            let before = keys.len();
            match event {
                Event::Text(text) => keys.extend(keys_of_text(text, last_press.take(), is_mac)),
                Event::Ime(egui::ImeEvent::Commit(text)) => keys.extend(text.chars().map(Key::Char)),
                Event::Paste(text) => keys.push(Key::Paste(text.clone())),
                Event::Key { key, physical_key, pressed, modifiers, .. } => {
                    last_press = pressed.then_some((*physical_key, *modifiers));
                    if *pressed {
                        keys.extend(key_of(*key, *modifiers));
                    }
                }
                _ => {}
            }
            keys.len() == before
        });
    });
    keys
}
