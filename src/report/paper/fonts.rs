//! The built-in fonts, and the computer's own for the letters that those lack.

use harfrust::Font;
use read_fonts::{FontRef, TableProvider};
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

/// Regular and semibold. The window draws with the same two.
pub static FONTS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SourceSans3-Regular.ttf"),
    include_bytes!("../../../assets/fonts/SourceSans3-Semibold.ttf"),
];

/// One font of a font file. Those that have been read are kept until the program ends.
#[derive(Clone, Copy)]
pub struct FontFile {
    pub id: FontId,
    pub bytes: &'static [u8],
    pub index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FontId {
    BuiltIn(usize),
    System(fontdb::ID),
}

impl FontFile {
    pub fn built_in(nth: usize) -> Self {
        Self { id: FontId::BuiltIn(nth), bytes: FONTS[nth], index: 0 }
    }

    pub fn open(self) -> Option<Font> {
        Font::new(self.bytes, self.index)
    }
}

impl std::fmt::Debug for FontFile {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.id.fmt(f)
    }
}

/// A font of colored pictures maps a letter, but has no outline to print it with.
pub fn draws(font: &Font, letter: char) -> bool {
    font.charmap().map_unicode(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

/// The first call searches the computer's font folders, so it is made only for a letter that needs it.
pub fn system_font_for(letter: char) -> Option<FontFile> {
    static SYSTEM: LazyLock<Mutex<SystemFonts>> = LazyLock::new(|| Mutex::new(SystemFonts::find()));
    SYSTEM.lock().ok()?.font_for(letter)
}

struct SystemFonts {
    database: fontdb::Database,
    /// Those most like the built-in font first.
    by_likeness: Vec<fontdb::ID>,
    read: Vec<FontFile>,
    answers: HashMap<char, Option<FontFile>>,
}

impl SystemFonts {
    fn find() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        // macOS has a font that draws a sign for any letter at all.
        let mut faces: Vec<_> = database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|face| {
            let is_plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal;
            let is_sans = face.post_script_name.contains("Sans");
            (!is_plain, face.weight.0.abs_diff(400), face.monospaced, !is_sans, &face.post_script_name)
        });
        let by_likeness = faces.iter().map(|face| face.id).collect();
        Self { database, by_likeness, read: Vec::new(), answers: HashMap::new() }
    }

    fn font_for(&mut self, letter: char) -> Option<FontFile> {
        if let Some(answer) = self.answers.get(&letter) {
            return *answer;
        }
        let known = self.read.iter().copied().find(|file| file.open().is_some_and(|font| draws(&font, letter)));
        let answer = known.or_else(|| {
            let file = self.by_likeness.iter().find_map(|id| self.read_if_it_draws(*id, letter))?;
            self.read.push(file);
            Some(file)
        });
        self.answers.insert(letter, answer);
        answer
    }

    fn read_if_it_draws(&self, id: fontdb::ID, letter: char) -> Option<FontFile> {
        let read = |bytes: &[u8], index: u32| {
            // Looking at the file's map of letters first saves copying every font on the computer.
            FontRef::from_index(bytes, index).ok()?.cmap().ok()?.map_codepoint(letter)?;
            let has_outline = draws(&Font::new(bytes.to_vec(), index)?, letter);
            has_outline.then(|| FontFile { id: FontId::System(id), bytes: bytes.to_vec().leak(), index })
        };
        self.database.with_face_data(id, read)?
    }
}
