//! What the site's files are called. Names come from numbers, so that they stay the same from week to
//! week, a team's from season to season, and nothing that a person typed reaches the file system.

use crate::league::{Account, Match, Season, TeamId, Week, words};
use crate::report::kinds::number_of;

pub const SHEET: &str = "standings.pdf";

pub fn of_account(season: &Season, who: Account) -> String {
    match who {
        Account::Bowler(bowler) => format!("bowler-{bowler}.html"),
        Account::Team(team) => format!("team-no-{}.html", words::or_blank(number_of(season, team))),
    }
}

pub fn of_calendar(season: &Season, team: TeamId) -> String {
    format!("team-no-{}.ics", words::or_blank(number_of(season, team)))
}

pub fn of_week(week: Week) -> String {
    format!("week-{week}.html")
}

/// Within its week's page.
pub fn of_match(pairing: Match) -> String {
    format!("match-{}-{}", pairing.session, pairing.left)
}

/// Whether a site has ever had a file of this name for a bowler, a team or a week.
pub fn is_numbered_file(name: &str) -> bool {
    let stem = name.strip_suffix(".html").or_else(|| name.strip_suffix(".ics"));
    stem.and_then(|stem| stem.rsplit_once('-')).is_some_and(|(kind, number)| {
        matches!(kind, "bowler" | "team" | "team-no" | "week") && number.parse::<u64>().is_ok()
    })
}

/// Whether this text is that of a site's page or calendar, from this release or an earlier one.
pub fn is_own_text(text: &str) -> bool {
    let is_page = text.contains(r#"<nav><a href="index.html""#) && text.contains("default-src 'none'");
    is_page || (text.starts_with("BEGIN:VCALENDAR") && text.contains("PRODID:ICALENDAR-RS"))
}
