//! The league's website: plain files for phones, with no contact details and no money.

use super::formats::html::{file_of, page};
use super::kinds::{of_bowler, of_team};
use super::{Document, Kind, Subject, team_calendar};
use crate::league::{Account, Refusal, Week};
use maud::{Markup, html};

/// Hands each file's name and text to `write`, one at a time. `subject.careers` has everyone in the season.
pub fn site<E: From<Refusal>>(
    subject: Subject<'_>,
    mut write: impl FnMut(&str, &str) -> Result<(), E>,
) -> Result<(), E> {
    let (season, week) = (subject.season(), subject.week);
    let weeks: Vec<Week> = Week::FIRST.through(week).filter(|week| season.session_of(*week).is_some()).collect();
    let pages = [
        ("index.html", "Standings", Kind::Standings),
        ("averages.html", "Averages", Kind::Averages),
        ("race.html", "Race", Kind::Race),
        ("schedule.html", "Schedule", Kind::Schedule),
    ];
    let mut publish = |file: &str, document: Document, more: Markup| {
        let navigation = html! {
            nav {
                @for (file, label, _) in pages { a href=(file) { (label) } }
                @if let Some(latest) = weeks.last() { a href={ "week-" (latest) ".html" } { "Weeks" } }
            }
            (more)
        };
        write(file, &page(&document, Some(&navigation)))
    };
    for (file, _, kind) in pages {
        publish(file, kind.build(subject)?, html! {})?;
    }
    for shown in weeks.iter().copied() {
        let others = html! { nav.weeks aria-label="Weeks" { @for week in &weeks { a href={ "week-" (week) ".html" } aria-current=[(*week == shown).then_some("page")] { (week) } } } };
        publish(&format!("week-{shown}.html"), Kind::Recap.build(Subject { week: shown, ..subject })?, others)?;
    }
    for team in season.teams.keys().copied() {
        publish(
            &file_of(Account::Team(team)),
            of_team(subject, team),
            html! { p { a href={ "team-" (team) ".ics" } { "Add the schedule to your calendar" } } },
        )?;
    }
    for (bowler, career) in subject.careers {
        publish(&file_of(Account::Bowler(*bowler)), of_bowler(subject, *bowler, career), html! {})?;
    }
    season.teams.keys().try_for_each(|team| write(&format!("team-{team}.ics"), &team_calendar(season, *team)))
}
