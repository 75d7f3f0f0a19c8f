//! Real pages, set by Typst from `assets/report.typ`. The document goes in as JSON, never as
//! markup, and the template can read no file but that and the logo.

use crate::league::{Refusal, refuse, words};
use crate::report::Document;
use std::collections::BTreeSet;
use std::sync::LazyLock;
use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::{LazyHash, Scalar};
use typst::{Library, LibraryExt};
use typst_layout::PagedDocument;

/// Regular and semibold. The window draws with the same two.
pub static FONTS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SourceSans3-Regular.ttf"),
    include_bytes!("../../../assets/fonts/SourceSans3-Semibold.ttf"),
];

struct Press {
    library: LazyHash<Library>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
    template: Source,
}

static PRESS: LazyLock<Press> = LazyLock::new(|| {
    let fonts: Vec<Font> = FONTS.iter().filter_map(|font| Font::new(Bytes::new(*font), 0)).collect();
    Press {
        library: LazyHash::new(<Library as LibraryExt>::default()),
        book: LazyHash::new(FontBook::from_fonts(&fonts)),
        fonts,
        template: Source::detached(include_str!("../../../assets/report.typ")),
    }
});

struct Job {
    data: Bytes,
    logo: Bytes,
}

impl typst::World for Job {
    fn library(&self) -> &LazyHash<Library> {
        &PRESS.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &PRESS.book
    }

    fn main(&self) -> FileId {
        PRESS.template.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main() { Ok(PRESS.template.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        match id.get().vpath().file_name() {
            Some("report.json") => Ok(self.data.clone()),
            Some("logo") => Ok(self.logo.clone()),
            _ => Err(FileError::AccessDenied),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        PRESS.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}

/// A typeset report.
pub struct Pages {
    typeset: PagedDocument,
    pub warning: Option<String>,
}

fn failed(errors: &[SourceDiagnostic]) -> Refusal {
    Refusal(format!("The pages could not be made: {}.", words::list(errors.iter().map(|error| &error.message))))
}

impl Pages {
    pub fn of(document: &Document) -> Result<Self, Refusal> {
        let data = serde_json::to_string(document).map_err(|error| Refusal(error.to_string()))?;
        let is_covered = |letter: &char| {
            letter.is_ascii() || PRESS.fonts.iter().all(|font| font.info().coverage.contains((*letter).into()))
        };
        let missing: BTreeSet<char> = data.chars().filter(|letter| !is_covered(letter)).collect();
        let warning = (!missing.is_empty()).then(|| {
            let named = missing.iter().take(10).map(|letter| format!("{letter} (U+{:04X})", u32::from(*letter)));
            format!("The sheet's typeface has no {}; a box is printed for each.", words::list(named))
        });
        let job = Job {
            data: Bytes::from_string(data),
            logo: Bytes::new(document.logo.as_deref().unwrap_or_default().to_vec()),
        };
        let typeset = typst::compile(&job).output;
        // Typst remembers its work so that the next preview is quick; this bounds how much.
        typst::comemo::evict(4);
        Ok(Self { typeset: typeset.map_err(|errors| failed(&errors))?, warning })
    }

    pub fn pdf(&self) -> Result<Vec<u8>, Refusal> {
        // Tags double the time and the size of a sheet made of tables; the web page is the accessible form.
        let options = typst_pdf::PdfOptions { tagged: false, ..Default::default() };
        typst_pdf::pdf(&self.typeset, &options).map_err(|errors| failed(&errors))
    }

    pub fn count(&self) -> usize {
        self.typeset.pages().len()
    }

    /// One page as width, height and RGBA pixels.
    pub fn picture(&self, page: usize, pixels_a_point: f64) -> Option<([usize; 2], Vec<u8>)> {
        let options = typst_render::RenderOptions { pixel_per_pt: Scalar::new(pixels_a_point), ..Default::default() };
        let picture = typst_render::render(self.typeset.pages().get(page)?, &options);
        Some(([picture.width() as usize, picture.height() as usize], picture.take()))
    }
}

/// Refuses a picture that could not be printed, before it is kept.
pub fn check_logo(image: &[u8]) -> Result<(), Refusal> {
    let blank = String::new;
    let (paper, json) = (crate::league::Paper::A4, serde_json::Value::Null);
    let trial = Document {
        league: blank(),
        title: blank(),
        subtitle: blank(),
        paper,
        blocks: Vec::new(),
        logo: Some(image.into()),
        json,
    };
    if !(image.starts_with(b"\x89PNG") || image.starts_with(b"\xff\xd8"))
        || Pages::of(&trial).and_then(|pages| pages.pdf()).is_err()
    {
        refuse!("That file is not a PNG or JPEG picture that can be printed.");
    }
    Ok(())
}

#[cfg(test)]
impl Pages {
    /// The text on the pages, in the order it was set.
    pub fn text(&self) -> String {
        fn of_frame(frame: &typst::layout::Frame) -> String {
            let of_item = |(_, item): &(_, typst::layout::FrameItem)| match item {
                typst::layout::FrameItem::Group(group) => of_frame(&group.frame),
                typst::layout::FrameItem::Text(text) => text.text.as_str().replace('\u{200b}', ""),
                _ => String::new(),
            };
            frame.items().map(of_item).collect()
        }
        self.typeset.pages().iter().map(|page| of_frame(&page.frame)).collect()
    }
}
