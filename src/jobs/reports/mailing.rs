//! The week's e-mail with its sheet attached. Lanebook sends nothing: it writes files for a mail program.

use super::{Past, ReportRequest};
use crate::jobs::{files, launch};
use crate::league::{Refusal, Week};
use crate::report::{Kind, Mail, Pages};
use crate::tally::Tally;
use std::path::{Path, PathBuf};

pub struct Mailing {
    pub mail: Mail,
    pub pdf: Vec<u8>,
    /// For its files, without an ending.
    pub name: String,
    /// Something that could not be printed as it should be.
    pub warning: Option<String>,
}

impl Mailing {
    /// `past` is that of that week's standings sheet.
    pub fn of(tally: &Tally<'_>, week: Week, past: &Past) -> Result<Self, Refusal> {
        let request = ReportRequest::new(Kind::Standings, week);
        let pages = Pages::of(&request.build(tally, past)?)?;
        let mail = Mail::of(request.subject(tally, past));
        Ok(Self { mail, pdf: pages.pdf()?, name: request.file_name(tally.season()), warning: pages.warning })
    }

    /// An `.eml` file.
    pub fn draft(&self) -> Vec<u8> {
        self.mail.draft(&format!("{}.pdf", self.name), &self.pdf)
    }

    /// Hands the draft to the mail program, and returns where it is.
    pub fn open_draft(&self) -> Result<PathBuf, Refusal> {
        let file = files::write_for_another_program(&format!("{}.eml", self.name), &self.draft())?;
        launch::open(&file)
            .map_err(|_| Refusal::new(format!("No mail program could be started. The draft is {}.", file.display())))?;
        Ok(file)
    }

    /// Saves the sheet in `folder` to be attached by hand, opens that folder, and returns the file.
    pub fn show_pdf(&self, folder: &Path) -> Result<PathBuf, Refusal> {
        let file = folder.join(format!("{}.pdf", self.name));
        files::write(&file, &self.pdf)?;
        // With no file manager, the file's name is still enough to attach it by.
        launch::open(folder).ok();
        Ok(file)
    }
}
