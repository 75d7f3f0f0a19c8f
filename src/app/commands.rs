//! What the menus and Find offer by name, and the keys for it.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Command {
    #[strum(to_string = "New league…")]
    NewLeague,
    #[strum(to_string = "Open…")]
    Open,
    #[strum(to_string = "Read recap sheets from photos…")]
    ReadRecaps,
    #[strum(to_string = "Import standings sheets or a spreadsheet…")]
    Import,
    #[strum(to_string = "Export a spreadsheet…")]
    Export,
    #[strum(to_string = "Save a copy…")]
    SaveCopy,
    #[strum(to_string = "Restore a backup…")]
    Backups,
    #[strum(to_string = "Rename the league or season…")]
    Rename,
    #[strum(to_string = "Start next season…")]
    NextSeason,
    #[strum(to_string = "Replace a bowler…")]
    ReplaceBowler,
    #[strum(to_string = "Print…")]
    Print,
    #[strum(to_string = "Practice scorecard")]
    Practice,
    Find,
    Undo,
    Redo,
    #[strum(to_string = "The guide")]
    Help,
    #[strum(to_string = "Keyboard shortcuts")]
    Shortcuts,
    #[strum(to_string = "About Lanebook")]
    About,
    #[strum(to_string = "Close the book")]
    Close,
    Quit,
}

const fn with_command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

/// Redo comes before Undo, since a shortcut without Shift also answers to one with it.
pub const SHORTCUTS: [(KeyboardShortcut, Command); 11] = [
    (with_command(Key::Y), Command::Redo),
    (KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::Z), Command::Redo),
    (with_command(Key::Z), Command::Undo),
    (with_command(Key::K), Command::Find),
    (with_command(Key::P), Command::Print),
    (with_command(Key::N), Command::NewLeague),
    (with_command(Key::O), Command::Open),
    (with_command(Key::I), Command::Import),
    (with_command(Key::W), Command::Close),
    (with_command(Key::Q), Command::Quit),
    (KeyboardShortcut::new(Modifiers::NONE, Key::F1), Command::Shortcuts),
];

impl Command {
    pub const ABOUT_LEAGUES: &[Self] = &[Self::NewLeague, Self::Open, Self::NextSeason, Self::Rename];
    pub const ABOUT_FILES: &[Self] = &[Self::ReadRecaps, Self::Import, Self::Export, Self::SaveCopy, Self::Backups];

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        SHORTCUTS.iter().find(|(_, command)| *command == self).map(|(shortcut, _)| *shortcut)
    }

    /// Its shortcut, as this system writes it.
    pub fn keys(self, context: &Context) -> String {
        self.shortcut().map(|shortcut| context.format_shortcut(&shortcut)).unwrap_or_default()
    }
}

/// Text that names keys, for this system's keyboard. A Mac keeps ⌘Tab for itself.
pub fn with_system_keys(context: &Context, text: &str) -> String {
    if context.os().is_mac() {
        text.replace("Ctrl+", "⌘").replace("⌘Tab", "Ctrl+Tab").replace("Alt+", "⌥")
    } else {
        text.to_owned()
    }
}
