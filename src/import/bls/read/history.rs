//! A Bowler History: for each bowler a heading, and then a line for each night.

use super::columns::PrintedColumn;
use super::heading::{self, SheetHeading};
use super::lines::PrintedLine;
use super::standings::team_number;
use super::table::{self, Panel, TableRow};
use super::{cells, rosters};
use crate::import::bls::printed::{PrintedBowler, PrintedTeam};
use crate::import::bls::report::PrintedHistory;
use crate::league::{Name, TeamNumber, Week, limits, schedule};
use chrono::NaiveDateTime;

struct BowlerRecord {
    name: Name,
    team: Option<TeamNumber>,
    /// As printed, each has the average and handicap that the night was bowled on.
    nights: Vec<(Week, PrintedBowler)>,
}

/// The bowler, and the rest, of `Ann Lee's Bowling Record - Team 4: Owls`.
fn record_heading(line: &PrintedLine) -> Option<(Name, String)> {
    let text = line.text();
    let (whose, rest) = text.split_once("Bowling Record")?;
    let whose = whose.trim_end();
    let name = ["'s", "’s", "'", "’"].iter().find_map(|ending| whose.strip_suffix(ending))?;
    Some((cells::bowler_name(name)?.0, rest.to_owned()))
}

/// From ` - Team 4: Owls`.
fn team_in(rest: &str) -> Option<PrintedTeam> {
    let (number, name) = rest.split_once("Team")?.1.split_once(':')?;
    let team = PrintedTeam::without_figures(team_number(cells::whole(number.trim())?)?, name.parse().ok())?;
    (!cells::is_bye(&team.name)).then_some(team)
}

/// None for any other report.
pub fn read(pages: &[Vec<PrintedLine>], printed_at: Option<NaiveDateTime>) -> Option<PrintedHistory> {
    let first_page = pages.first()?;
    let top = &first_page[..first_page.iter().position(|line| record_heading(line).is_some())?];
    let SheetHeading { league, weeks_in_season, .. } = heading::read(top)?;
    let mut history = PrintedHistory { league, printed_at, weeks_in_season, ..PrintedHistory::default() };
    let mut records: Vec<BowlerRecord> = Vec::new();
    let mut dates: Vec<(Week, String)> = Vec::new();
    let mut panel: Option<Panel> = None;
    for lines in pages {
        for (at, line) in lines.iter().enumerate() {
            if let Some((name, rest)) = record_heading(line) {
                let team = team_in(&rest);
                records.push(BowlerRecord { name, team: team.as_ref().map(|it| it.number), nights: Vec::new() });
                history.teams.extend(team);
            } else if let Some(found) = table::panels(lines[..at].last(), line).into_iter().next() {
                history.games_a_night = history.games_a_night.max(found.games().unwrap_or(0));
                panel = Some(found);
            } else if let Some((panel, record)) = panel.as_ref().zip(records.last_mut()) {
                let row = panel.row(line);
                if row.text.starts_with("End of") {
                    history.ends_of_parts.extend(record.nights.last().map(|(week, _)| *week));
                } else if let Some((week, date)) = week_and_date(&row) {
                    dates.push((week, date.to_owned()));
                    match rosters::figures_of(panel, &row, Some(record.name.clone())) {
                        Some(night) => record.nights.push((week, night)),
                        None => history.unread.push(format!("{}: {}", record.name, row.text)),
                    }
                }
            }
        }
    }
    // One date such as 25/12/26 shows how all of them are written.
    let is_day_first = dates.iter().any(|(_, date)| date.split('/').next().and_then(cells::whole) > Some(12));
    for (week, written) in dates {
        let readings = schedule::readings(&written);
        let date = if is_day_first { readings.last() } else { readings.first() };
        history.dates.extend(date.map(|date| (week, *date)));
    }
    history.teams.sort_by_key(|team| team.number);
    history.teams.dedup_by_key(|team| team.number);
    for record in records {
        for (week, line) in record.as_sheet_lines() {
            history.weeks.entry(week).or_default().push(line);
        }
    }
    (history.games_a_night > 0 && !history.weeks.is_empty()).then_some(history)
}

fn week_and_date(row: &TableRow) -> Option<(Week, &str)> {
    let week = u16::try_from(row.whole(PrintedColumn::Week)?).ok().filter(|week| (1..=limits::WEEKS).contains(week))?;
    Some((Week(week), row.text(PrintedColumn::Date).filter(|date| date.contains('/'))?))
}

impl BowlerRecord {
    /// A standings sheet gives the average and handicap for the coming week, which here are on the next line.
    fn as_sheet_lines(&self) -> impl Iterator<Item = (Week, PrintedBowler)> {
        self.nights.iter().enumerate().map(|(at, (week, night))| {
            let next = self.nights.get(at + 1).filter(|(next, _)| *next == week.next()).map(|(_, line)| line);
            let line = PrintedBowler {
                team: self.team,
                average: next.and_then(|next| next.average),
                is_on_book: next.is_some_and(|next| next.is_on_book),
                // It is printed as 0 for a night that was missed.
                handicap: next.filter(|next| !next.scores.is_empty()).and_then(|next| next.handicap),
                ..night.clone()
            };
            (*week, line)
        })
    }
}
