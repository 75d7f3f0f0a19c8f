//! The league's website: plain files for phones, with no contact details and no money.

pub(super) mod address;

pub use address::{is_numbered_file, is_own_text};

use super::formats::html::{OnSite, site_page};
use super::kinds::{BowlerPages, of_team, sheet_in_style};
use super::{Document, Kind, Pages, Subject, team_calendar};
use crate::league::{Account, Refusal, Season, SheetStyle, TeamId, Week};
use maud::{Markup, html};

const PAGES: [(&str, &str); 5] = [
    ("index.html", "Standings"),
    ("averages.html", "Averages"),
    ("race.html", "Race"),
    ("schedule.html", "Schedule"),
    ("records.html", "Records"),
];

/// Hands each file's name and contents to `write`, one at a time. `subject.careers` has everyone in the season,
/// and `book` tells its book from any other.
pub fn site<E: From<Refusal>>(
    subject: Subject<'_>,
    book: &str,
    mut write: impl FnMut(&str, &[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    write(address::SHEET, &Pages::of(&Kind::Standings.build(subject)?)?.pdf()?)?;
    let mut have_calendars = Vec::new();
    for team in season.teams.keys().copied() {
        if let Some(calendar) = team_calendar(season, team, book) {
            write(&address::of_calendar(season, team), calendar.as_bytes())?;
            have_calendars.push(team);
        }
    }

    let is_bowled = |week: &Week| tally.nights_in(*week..=*week).any(|night| !night.matches.is_empty());
    let weeks: Vec<(Week, String)> =
        Week::FIRST.through(week).filter(is_bowled).map(|week| (week, address::of_week(week))).collect();
    let mut publish = |file: &str, document: Document, more: Markup| {
        let current = |is_current: bool| is_current.then_some("page");
        let is_a_week = weeks.iter().any(|(_, page)| page == file);
        let menu = html! {
            nav {
                @for (page, label) in PAGES { a href=(page) aria-current=[current(page == file)] { (label) } }
                @if let Some((_, latest)) = weeks.last() { a href=(latest) aria-current=[current(is_a_week)] { "Weeks" } }
            }
            @if is_a_week {
                nav.weeks aria-label="Weeks" { @for (week, page) in &weeks { a href=(page) aria-current=[current(page == file)] { (week) } } }
            }
            (more)
        };
        write(file, site_page(&document, OnSite { tally, menu }).as_bytes())
    };
    let download = |file: &str, label: &str| html! { p.download { a href=(file) { (label) } } };

    let [standings, averages, race, schedule, records] = PAGES.map(|(file, _)| file);
    // The site has room for what the paper leaves out.
    let mut style = SheetStyle::default();
    style.columns.extend(&subject.season().setup.sheet.columns);
    publish(standings, sheet_in_style(subject, &style), download(address::SHEET, "This week's sheet, as a PDF"))?;
    for (file, kind) in
        [(averages, Kind::Averages), (race, Kind::Race), (schedule, Kind::Schedule), (records, Kind::Records)]
    {
        publish(file, kind.build(subject)?, html! {})?;
    }
    for (week, file) in &weeks {
        publish(file, Kind::Recap.build(Subject { week: *week, ..subject })?, html! {})?;
    }
    let standings = tally.standings(week);
    for team in season.teams.keys().copied() {
        let calendar = html! { @if have_calendars.contains(&team) { (calendar_links(season, team)) } };
        publish(&address::of_account(season, Account::Team(team)), of_team(subject, team, &standings), calendar)?;
    }
    let pages = BowlerPages::new(subject);
    for (bowler, career) in subject.careers {
        publish(&address::of_account(season, Account::Bowler(*bowler)), pages.of(*bowler, career), html! {})?;
    }
    Ok(())
}

/// A link can subscribe only by the site's full address. Without that, the bowler is told how to.
fn calendar_links(season: &Season, team: TeamId) -> Markup {
    let (file, website) = (address::of_calendar(season, team), &season.setup.sheet.website);
    html! {
        details {
            summary { "Add the schedule to your calendar" }
            @if let Some(website) = website {
                p.download { a href=(website.subscription_to(&file)) { "Subscribe, and it stays up to date" } }
                p.note { "In Google Calendar, on a computer, choose Other calendars, From URL, and paste " (website) (file) }
            } @else {
                p.note {
                    "To subscribe, so that it stays up to date, press and hold " a href=(file) { "this link" }
                    " and copy it. Paste it into Add Subscription Calendar on an iPhone, or into From URL in Google Calendar."
                }
            }
            p.download { a href=(file) { "Download it as it is today" } }
        }
    }
}
