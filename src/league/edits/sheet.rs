//! The weekly sheet: its heading, its look, and noting that one has gone out.

use super::Edited;
use crate::league::{Details, Draft, IssuedSheet, Logo, Setup, SheetStyle, Week, limits, refuse};

/// Corrections are always against one of the latest sheets, so older ones keep only their date.
const KEPT_WHOLE: usize = 3;
const MOST_OFFICERS: usize = 12;

impl Draft<'_> {
    pub fn set_details(&mut self, details: Details) -> Edited {
        if details.officers.len() > MOST_OFFICERS {
            refuse!("The heading has room for {MOST_OFFICERS} officers.");
        }
        self.put(Setup { details, ..self.setup.clone() });
        Ok("Changed the league's details".to_owned())
    }

    /// `figures` is what the sheet said, as `tally::corrections` writes it.
    pub fn issue_sheet(&mut self, week: Week, figures: String) -> Edited {
        self.put(IssuedSheet { season: self.id(), week, at: chrono::Utc::now(), figures });
        let older = self.issued.values().rev().skip(KEPT_WHOLE).filter(|old| old.week != week);
        for old in older.cloned().collect::<Vec<_>>() {
            self.put(IssuedSheet { figures: "{}".to_owned(), ..old });
        }
        Ok(format!("Issued the sheet for week {week}"))
    }

    pub fn set_sheet_style(&mut self, sheet: SheetStyle) -> Edited {
        self.put(Setup { sheet, ..self.setup.clone() });
        Ok("Changed the layout of the sheet".to_owned())
    }

    pub fn set_logo(&mut self, image: Option<Vec<u8>>) -> Edited {
        let logo = Logo { season: self.id(), image: image.clone().unwrap_or_default().into() };
        if logo.image.len() > limits::LOGO_BYTES {
            refuse!("That picture is too large for a logo; the most is 1 MB.");
        }
        if image.is_some() {
            self.put(logo)
        } else {
            self.remove(logo)
        }
        Ok("Changed the logo".to_owned())
    }
}
