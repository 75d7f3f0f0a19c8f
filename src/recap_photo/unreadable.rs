//! Why a file or a page could not be read, and what to do about it.

use super::layout::PrintedNight;
use super::limits;
use crate::league::TeamId;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("It cannot be opened: {0}.")]
    NotOpened(String),
    #[error(
        "It is a HEIC photo, which Lanebook cannot read. To get a JPEG, e-mail the photo to yourself, or on an iPhone \
         choose Settings, Camera, Formats, Most Compatible and take it again."
    )]
    Heic,
    #[error("It is not a JPEG or PNG picture, or a PDF.")]
    OtherFormat,
    #[error("The file is damaged or incomplete. Copy or scan it again.")]
    Damaged,
    #[error("The PDF needs a password. Scan it again without one.")]
    Locked,
    #[error("The file is too large: the most is {} MB. Scan fewer pages at a time.", limits::FILE_BYTES >> 20)]
    FileTooLarge,
    #[error(
        "The picture is too large: the most is {} megapixels. Use the camera's ordinary size, or scan at 200 or 300 dpi.",
        limits::PIXELS / 1_000_000
    )]
    PictureTooLarge,
    #[error("The PDF has {0} pages, and the most is {most}.", most = limits::PAGES_IN_A_PDF)]
    TooManyPages(usize),
    #[error("The PDF takes too long to read. Scan the sheets as JPEG pictures instead.")]
    TooSlow,
    #[error("It is a printed document, not a scan or a photo of a recap sheet.")]
    NotAScan,
    #[error("It is not one of Lanebook's recap sheets, which have a round mark in each corner.")]
    Foreign,
    #[error("A corner is cut off, covered or folded over. Take it again with all four round marks in the picture.")]
    CutOff,
    #[error("The page is seen from too far to one side. Lay it flat, and take it again from straight above.")]
    Slanted,
    #[error("The picture is too dark. Take it again in good light.")]
    Dark,
    #[error("The picture is blurred. Take it again in good light, holding still.")]
    Blurred,
    #[error("The page is too small in the picture. Move closer, or send the photo at its full size.")]
    TooSmall,
    #[error("The square code at the top right is covered, creased or blurred. Flatten the page and take it again.")]
    CodeSpoiled,
    #[error("The lines of its tables cannot be followed. Smooth the page out, and take it again from straight above.")]
    Crumpled,
    #[error("The names on it are not those that its square code lists. Take it again with no other sheet under it.")]
    OtherNames,
    /// With its night and teams, if its code shows.
    #[error("Another sheet shows in the picture, and was not read. Take a photo of that one by itself.")]
    SecondSheet(Option<(PrintedNight, Vec<TeamId>)>),
    #[error("Sheets overlap in the picture, and none could be read. Take a photo of each by itself.")]
    Overlapping,
    #[error("The sheet was printed by a newer Lanebook.")]
    Newer,
    #[error("Handwriting cannot be read, because of a fault in Lanebook: {0}")]
    Model(String),
}
