//! The season's schedule, as the grid of team numbers that leagues pin up.

use super::Subject;
use crate::league::{Lane, Match, Session, SessionKind, TeamId, words};
use crate::report::document::{Fit, cells};
use crate::report::kinds::number_of;
use crate::report::{Cell, Document, Table};
use serde_json::json;
use std::collections::BTreeSet;

const PAIRS_ACROSS: usize = 12;

pub fn build(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let nights: Vec<(&Session, Vec<Match>)> =
        season.nights().into_iter().map(|night| (night, season.matches(night.id))).collect();
    let pairs: BTreeSet<Lane> =
        nights.iter().flat_map(|(_, matches)| matches).filter_map(|pairing| pairing.lane.map(Lane::pair)).collect();
    let pairs: Vec<Lane> = pairs.into_iter().collect();
    let number = |team: TeamId| number_of(season, team).map_or(0, |number| u32::from(number.0));

    let grid = |pairs: &[Lane]| {
        let row = |(night, matches): &(&Session, Vec<Match>)| {
            let on = |pair: &Lane| {
                let pairing = matches.iter().find(|pairing| pairing.lane.map(Lane::pair) == Some(*pair));
                Cell::from(pairing.map(|pairing| {
                    pairing.right.map_or(format!("{} bye", number(pairing.left)), |right| {
                        format!("{}–{}", number(pairing.left), number(right))
                    })
                }))
            };
            let week = (night.kind == SessionKind::Regular).then_some(night.week);
            let date = night.date.map(words::day);
            cells![week, date, season.kind_of_night(night)].into_iter().chain(pairs.iter().map(on)).collect()
        };
        let table = Table::titled("Teams by pair of lanes")
            .with(Fit::Key, ["Week"])
            .with(Fit::Short, ["Date"])
            .with(Fit::Text, [""]);
        table.with(Fit::Number, pairs.iter().map(|pair| pair.pair_label())).rows(nights.iter().map(row)).block()
    };
    let key = Table::titled("Teams")
        .with(Fit::Key, ["No."])
        .with(Fit::Text, ["Team"])
        .rows(season.teams.keys().map(|team| cells![number(*team), Cell::team(season, *team)]));

    let pairing = |pairing: &Match| json!({ "lane": pairing.lane, "teams": pairing.teams().map(|team| json!({ "team": season.team_name(team), "id": team, "number": number_of(season, team) })).collect::<Vec<_>>() });
    let night = |(night, matches): &(&Session, Vec<Match>)| json!({ "week": night.week, "date": night.date, "kind": season.kind_of_night(night), "matches": matches.iter().map(pairing).collect::<Vec<_>>() });
    let blocks = [Table { across: 3, ..key }.block()].into_iter().chain(pairs.chunks(PAIRS_ACROSS).map(grid));
    let document =
        subject.document("Schedule", blocks, json!({ "weeks": nights.iter().map(night).collect::<Vec<_>>() }));
    Document { subtitle: format!("{} · {}", season.setup.name, words::count(season.last_week(), "week")), ..document }
}
