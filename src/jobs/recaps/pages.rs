//! Reading files page by page, and the pictures that are kept of them.

use crate::book::{Book, PICTURE_BYTES_A_SEASON, PictureId};
use crate::jobs::Failure;
use crate::league::{Refusal, Season};
use crate::recap_photo::{self, FoundPage, Picture, RecapLayout, RowReading, Unreadable};
use std::fmt;
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageSource {
    pub file: PathBuf,
    /// In a PDF: the page's number, and how many there are.
    pub page: Option<(usize, usize)>,
}

impl fmt::Display for PageSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.file_name().unwrap_or(self.file.as_os_str()).display())?;
        match self.page {
            Some((number, count)) if count > 1 => write!(f, ", page {number}"),
            _ => Ok(()),
        }
    }
}

/// Which pictures to make of each page.
#[derive(Clone, Copy)]
pub enum Pictures {
    None,
    /// The small one for the book, of at most about this many bytes.
    ToKeep(usize),
    /// That, and a larger one to show.
    ToKeepAndShow(usize),
}

impl Pictures {
    /// A page's share of the room that a whole season has.
    pub fn bytes_a_page(season: &Season) -> usize {
        let pages = season.teams.len().div_ceil(2) * usize::from(season.last_week().0);
        PICTURE_BYTES_A_SEASON / pages.max(1)
    }
}

/// A page, or why it could not be read.
pub type PageOrReason = (PageSource, Result<ReadPage, Unreadable>);

pub struct ReadPage {
    pub layout: RecapLayout,
    /// For each table, each of its rows.
    pub rows: Vec<Vec<RowReading>>,
    /// A pale scan may have lost them.
    pub has_its_lines: bool,
    pub straightened: Option<Picture>,
    pub small_png: Option<Vec<u8>>,
}

impl ReadPage {
    fn of(pictures: Pictures, page: FoundPage<'_>) -> Result<Self, Unreadable> {
        let rows = recap_photo::read_rows(&page)?;
        let (straightened, small_png) = match pictures {
            Pictures::None => (None, None),
            Pictures::ToKeep(bytes) => (None, Some(recap_photo::to_small_png(&page.straightened(), bytes))),
            Pictures::ToKeepAndShow(bytes) => {
                let straightened = page.straightened();
                let small_png = recap_photo::to_small_png(&straightened, bytes);
                (Some(straightened), Some(small_png))
            }
        };
        Ok(Self { has_its_lines: page.has_its_lines(), layout: page.layout, rows, straightened, small_png })
    }
}

/// Hands over each page as soon as it is read, until `take` has had enough.
pub fn read_files(
    files: &[PathBuf],
    mut pictures: impl FnMut(&RecapLayout) -> Pictures,
    mut take: impl FnMut(PageSource, Result<ReadPage, Unreadable>) -> ControlFlow<()>,
) {
    let read_file = |file: &PathBuf| {
        recap_photo::each_picture(file, |page, picture| {
            let source = PageSource { file: file.clone(), page };
            let pages = picture.as_ref().map_or_else(|why| vec![Err(why.clone())], FoundPage::all_in);
            pages.into_iter().try_for_each(|page| {
                let read = page.and_then(|page| ReadPage::of(pictures(&page.layout), page));
                take(source.clone(), read)
            })
        })
    };
    let _stopped_or_not = files.iter().try_for_each(read_file);
}

/// A picture from the book.
pub struct KeptPage {
    pub layout: RecapLayout,
    pub picture: Picture,
}

impl KeptPage {
    /// Returns the step that unpacks it, which need not hold up the book's thread.
    pub fn fetch(book: &Book, id: PictureId) -> Result<impl FnOnce() -> Result<Self, Refusal> + use<>, Failure> {
        let [code, png] = book.picture(id)?.ok_or_else(|| Refusal::new("The picture is no longer in the book."))?;
        Ok(move || {
            let unpacked = RecapLayout::from_code(&code).ok().zip(recap_photo::from_small_png(&png).ok());
            let (layout, picture) = unpacked.ok_or_else(|| Refusal::new("The picture in the book is damaged."))?;
            Ok(Self { layout, picture })
        })
    }
}
