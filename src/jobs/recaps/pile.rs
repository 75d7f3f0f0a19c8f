//! All the pages that were handed in, in any order, with each team's night taken once.

use super::belonging::night_of;
use super::judging::judge;
use super::{Doubt, ReadPage, Source, TeamSheet};
use crate::book::{RecapPicture, SeasonEntry};
use crate::league::Refusal;
use crate::recap_photo::Unreadable;
use crate::tally::Tally;

#[derive(Default)]
pub struct Pile {
    pub pages: Vec<(Source, ReadPage)>,
    pub sheets: Vec<TeamSheet>,
    pub unread: Vec<Unread>,
}

pub struct Unread {
    pub source: Source,
    pub reason: String,
}

impl Pile {
    /// `seasons` are all that the book has.
    pub fn add(
        &mut self,
        source: Source,
        read: Result<ReadPage, Unreadable>,
        tally: &Tally<'_>,
        seasons: &[SeasonEntry],
    ) {
        let read = read.map_err(|why| Refusal::new(why.to_string()));
        match read.and_then(|page| Ok((night_of(&page.layout, tally.season(), seasons)?, page))) {
            Ok((session, page)) => {
                for table in 0..page.layout.tables.len() {
                    self.take(judge(&page, self.pages.len(), table, session, tally));
                }
                self.pages.push((source, page));
                self.forget_repeated_pictures();
            }
            Err(refusal) => self.unread.push(Unread { source, reason: refusal.cause }),
        }
    }

    /// Of two pictures of one team's night the clearer is kept, and is doubted wherever the other plainly differs.
    fn take(&mut self, mut other: TeamSheet) {
        let Some(kept) = self.sheets.iter_mut().find(|it| (it.session, it.team) == (other.session, other.team)) else {
            return self.sheets.push(other);
        };
        if !kept.is_checked_in_part() && clearness(&other) > clearness(kept) {
            std::mem::swap(kept, &mut other);
        }
        for (row, game) in other.settled() {
            let (theirs, outcome) = (&other.rows[row], &other.rows[row].games[game].outcome);
            let own = kept.rows.iter_mut().find(|row| row.printed.purpose == theirs.printed.purpose);
            if let Some(entry) = own.and_then(|row| row.games.get_mut(game)).filter(|entry| entry.outcome != *outcome) {
                entry.doubt = Some(Doubt::OtherCopy(outcome.clone()));
            }
        }
    }

    fn forget_repeated_pictures(&mut self) {
        for number in 0..self.pages.len() {
            if self.sheets_on(number).next().is_none() {
                let (_, page) = &mut self.pages[number];
                (page.straightened, page.small_png) = (None, None);
            }
        }
    }

    pub fn sheets_on(&self, page: usize) -> impl Iterator<Item = &TeamSheet> {
        self.sheets.iter().filter(move |sheet| sheet.page == page)
    }

    /// The pages that were given more than once, but for the picture of each that is used.
    pub fn repeats(&self) -> impl Iterator<Item = &Source> {
        let pages = self.pages.iter().enumerate();
        pages.filter(|(number, _)| self.sheets_on(*number).next().is_none()).map(|(_, (source, _))| source)
    }

    /// An unused sheet is not worth keeping.
    pub fn pictures(&self) -> Vec<RecapPicture> {
        let picture = |(number, (_, page)): (usize, &(Source, ReadPage))| {
            let written = self.sheets_on(number).filter(|sheet| sheet.boxes().next().is_some());
            let (teams, night): (Vec<_>, _) = (written.map(|sheet| sheet.team).collect(), page.layout.night);
            let png = page.small_png.clone().filter(|_| !teams.is_empty())?;
            Some(RecapPicture { season: night.season, week: night.week, teams, code: page.layout.to_code(), png })
        };
        self.pages.iter().enumerate().filter_map(picture).collect()
    }
}

/// More scores first, since a sheet may have been photographed before the last game too.
fn clearness(sheet: &TeamSheet) -> (usize, usize) {
    let scores = sheet.rows.iter().flat_map(|row| &row.games).filter(|entry| entry.outcome.is_bowled());
    (scores.count(), sheet.settled().count())
}
