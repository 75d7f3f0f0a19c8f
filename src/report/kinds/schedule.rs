//! The season's schedule, as the grid of team numbers that leagues pin up: a table for each part, with the nights off.

use super::{Subject, heading, number_of};
use crate::league::rules::Part;
use crate::league::schedule::night_after;
use crate::league::{Lane, Match, Season, Session, SessionKind, TeamId, words};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use chrono::NaiveDate;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const PAIRS_ACROSS: usize = 12;
/// A longer gap than this is told in one line.
const MOST_NIGHTS_OFF: usize = 4;

struct ScheduledNight<'a> {
    session: &'a Session,
    /// The matches of each game, or one list for the night.
    rounds: Vec<Vec<Match>>,
    /// The league's usual nights that were passed over since the last one.
    off_before: Vec<NaiveDate>,
}

pub fn build(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let nights = nights(season);
    let matches = nights.iter().flat_map(|night| &night.rounds).flatten();
    let pairs: BTreeSet<Lane> = matches.filter_map(|pairing| pairing.lane.map(Lane::pair)).collect();
    let pairs: Vec<Lane> = pairs.into_iter().collect();
    let teams = season.teams_by_number();

    let key = Table::titled("Teams").with(Fit::Key, ["No."]).with(Fit::Text, ["Team"]);
    let key =
        key.rows(teams.iter().map(|team| cells![Cell::team_number(season, team.id), Cell::team(season, team.id)]));
    let mut blocks = vec![Table { across: 4, ..key }.block()];
    let stretches: Vec<&[Lane]> = if pairs.is_empty() { vec![&[]] } else { pairs.chunks(PAIRS_ACROSS).collect() };
    for pairs in stretches {
        blocks.extend(season.rules().season.all_parts().iter().map(|part| grid(season, part, &nights, pairs)));
    }
    let json = json!({
        "weeks": nights.iter().map(|night| night_json(season, night)).collect::<Vec<_>>(),
        "nights_off": nights.iter().flat_map(|night| &night.off_before).collect::<Vec<_>>(),
    });
    Document {
        subtitle: format!("{} · {}", season.setup.name, words::count(season.last_week(), "week")),
        heading: heading::lines(season),
        ..subject.document("Schedule", blocks, json)
    }
}

fn nights<'a>(season: &'a Season) -> Vec<ScheduledNight<'a>> {
    let every = season.rules().season.every;
    let mut last: Option<NaiveDate> = None;
    let night = |session: &'a Session| {
        let Session { id, kind, date, .. } = *session;
        let mut off_before = Vec::new();
        if kind == SessionKind::Regular {
            if let Some((last, date)) = last.zip(date) {
                let usual = std::iter::successors(night_after(last, every), |night| night_after(*night, every));
                // A night moved by a few days leaves no night off.
                off_before.extend(usual.take_while(|night| (date - *night).num_days() > 3));
            }
            last = date;
        }
        ScheduledNight { session, rounds: season.rounds(id), off_before }
    };
    season.nights().into_iter().map(night).collect()
}

fn grid(season: &Season, part: &Part, nights: &[ScheduledNight<'_>], pairs: &[Lane]) -> Option<Block> {
    let number = |team: TeamId| words::or_blank(number_of(season, team));
    let on = |matches: &[Match], pair: Lane| {
        let pairing = matches.iter().find(|pairing| pairing.lane.map(Lane::pair) == Some(pair))?;
        Some(format!(
            "{}{}",
            number(pairing.left),
            pairing.right.map_or(" bye".to_owned(), |it| format!(" v {}", number(it)))
        ))
    };
    let no_lanes = || vec![Cell::default(); pairs.len() + 1];
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    for ScheduledNight { session, rounds, off_before } in
        nights.iter().filter(|night| part.weeks.contains(&night.session.week))
    {
        let off = |date: NaiveDate, what: String| [cells!["–", words::day(date)], no_lanes(), cells![what]].concat();
        match off_before[..] {
            [first, .., last] if off_before.len() > MOST_NIGHTS_OFF => {
                rows.push(off(first, format!("No bowling through {}", words::day(last))));
            }
            _ => rows.extend(off_before.iter().map(|date| off(*date, "No bowling".to_owned()))),
        }
        for (game, matches) in (1..).zip(rounds) {
            let week = (session.kind == SessionKind::Regular).then_some(session.week);
            let mut row = if game == 1 { cells![week, session.date.map(words::day)] } else { cells!["", ""] };
            row.push((rounds.len() > 1).then_some(game).into());
            row.extend(pairs.iter().map(|pair| Cell::from(on(matches, *pair))));
            let kind = if game == 1 { season.kind_of_night(session.id) } else { None };
            row.push(kind.map(<&str>::from).into());
            rows.push(row);
        }
    }
    let title = part.name.as_ref().map_or("Teams by pair of lanes".to_owned(), |name| {
        format!(
            "{}, weeks {}–{}: teams by pair of lanes",
            words::capitalized(name),
            part.weeks.start(),
            part.weeks.end()
        )
    });
    let table = Table::titled(title).with(Fit::Key, ["Week"]).with(Fit::Short, ["Date"]);
    let table = table.with(Fit::Number, ["Game"]).apart(Fit::Number, pairs.iter().map(|pair| pair.pair_label()));
    let mut table = table.apart(Fit::Text, [""]).rows(rows);
    if nights.iter().all(|night| night.rounds.len() == 1) {
        table.remove_column_headed("Game");
    }
    table.block()
}

fn night_json(season: &Season, night: &ScheduledNight<'_>) -> Value {
    let team = |team: TeamId| json!({ "team": season.team_name(team), "id": team, "number": number_of(season, team) });
    let pairing =
        |pairing: &Match| json!({ "lane": pairing.lane, "teams": pairing.teams().map(team).collect::<Vec<_>>() });
    let rounds: Vec<Vec<Value>> = night.rounds.iter().map(|matches| matches.iter().map(pairing).collect()).collect();
    let Session { week, date, .. } = *night.session;
    json!({
        "week": week, "date": date, "kind": season.kind_of_night(night.session.id).map(<&str>::from), "part": season.rules().season.part_of(week).name,
        "matches": rounds.first(), "games": (rounds.len() > 1).then_some(&rounds),
    })
}
