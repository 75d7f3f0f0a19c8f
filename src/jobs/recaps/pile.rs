//! All the pages that were handed in, in any order, with each team's night taken once.

use super::belonging::night_of;
use super::judging::judge;
use super::names::names_seen;
use super::{BoxDoubt, NameDoubt, PageSource, ReadPage, TeamSheet};
use crate::book::{RecapPicture, SeasonEntry};
use crate::league::{Refusal, SessionId, TeamId, words};
use crate::recap_photo::Unreadable;
use crate::tally::Tally;

#[derive(Default)]
pub struct Pile {
    pub pages: Vec<(PageSource, ReadPage)>,
    pub sheets: Vec<TeamSheet>,
    pub unread: Vec<Unread>,
}

pub struct Unread {
    pub source: PageSource,
    pub reason: String,
    /// The sheet that showed under another. Nothing is missing once it is read from a picture of its own.
    second_sheet: Option<(SessionId, Vec<TeamId>)>,
}

impl Pile {
    /// `seasons` are all that the book has.
    pub fn add(
        &mut self,
        source: PageSource,
        read: Result<ReadPage, Unreadable>,
        tally: &Tally<'_>,
        seasons: &[SeasonEntry],
    ) {
        let season = tally.season();
        let second_sheet = match &read {
            Err(Unreadable::SecondSheet(Some((night, teams)))) if night.is_of(season) => {
                season.session_of(night.week).map(|night| (night.id, teams.clone()))
            }
            _ => None,
        };
        let read = read.map_err(|why| Refusal::new(why.to_string())).and_then(|page| {
            let session = night_of(&page.layout, season, seasons)?;
            Ok((names_seen(&page, tally)?, session, page))
        });
        match (read, &second_sheet) {
            (Ok((names, session, page)), _) => {
                for table in 0..page.layout.tables.len() {
                    self.take(judge(&page, self.pages.len(), table, &names, session, tally));
                }
                self.pages.push((source, page));
                self.forget_repeated_pictures();
            }
            (Err(_), Some((session, teams))) => {
                let reason = format!(
                    "The sheet of {} for week {} shows in the picture too, and was not read. Take a photo of it by itself.",
                    words::list(teams.iter().map(|team| season.team_name(*team))),
                    season.week_of(*session),
                );
                self.unread.push(Unread { source, reason, second_sheet });
            }
            (Err(refusal), None) => self.unread.push(Unread { source, reason: refusal.cause, second_sheet }),
        }
        let is_read = |(session, teams): &(SessionId, Vec<TeamId>)| {
            teams.iter().all(|team| self.sheets.iter().any(|sheet| (sheet.session, sheet.team) == (*session, *team)))
        };
        self.unread.retain(|unread| !unread.second_sheet.as_ref().is_some_and(is_read));
    }

    /// Of two pictures of one team's night the clearer is kept, and is doubted wherever the other plainly differs.
    fn take(&mut self, mut other: TeamSheet) {
        let Some(kept) = self.sheets.iter_mut().find(|it| (it.session, it.team) == (other.session, other.team)) else {
            return self.sheets.push(other);
        };
        if !kept.is_checked_in_part() && clearness(&other) > clearness(kept) {
            std::mem::swap(kept, &mut other);
        }
        // The picture in which a stroke through a name is missed has fewer doubts, and so seems the clearer.
        for theirs in other.rows.iter().filter(|row| row.name_doubt == Some(NameDoubt::StruckOut)) {
            let own = kept.rows.iter_mut().find(|row| row.printed.purpose == theirs.printed.purpose);
            if let Some(own) = own.filter(|own| !own.is_name_checked) {
                own.name_doubt = theirs.name_doubt;
            }
        }
        for (row, game) in other.settled() {
            let (theirs, outcome) = (&other.rows[row], &other.rows[row].games[game].outcome);
            let own = kept.rows.iter_mut().find(|row| row.printed.purpose == theirs.printed.purpose);
            if let Some(entry) = own.and_then(|row| row.games.get_mut(game)).filter(|entry| entry.outcome != *outcome) {
                entry.doubt = Some(BoxDoubt::OtherCopy(outcome.clone()));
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
    pub fn repeats(&self) -> impl Iterator<Item = &PageSource> {
        let pages = self.pages.iter().enumerate();
        pages.filter(|(number, _)| self.sheets_on(*number).next().is_none()).map(|(_, (source, _))| source)
    }

    /// An unused sheet is not worth keeping.
    pub fn pictures(&self) -> Vec<RecapPicture> {
        let picture = |(number, (_, page)): (usize, &(PageSource, ReadPage))| {
            let written = self.sheets_on(number).filter(|sheet| sheet.boxes().next().is_some());
            let (teams, night): (Vec<_>, _) = (written.map(|sheet| sheet.team).collect(), page.layout.night);
            if teams.is_empty() {
                return None;
            }
            let png = page.small_png.clone()?;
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
