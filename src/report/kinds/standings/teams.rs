//! The table of teams, by division, with movement since last week and the earlier parts' winners.

use crate::league::{Season, words};
use crate::report::document::{Fit, cells};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Subject, Table};
use crate::tally::Tally;
use crate::tally::explain::Figure;
use crate::tally::standings::{Standing, Standings};
use serde_json::{Value, json};

pub fn blocks(subject: Subject<'_>, standings: &Standings) -> Vec<Option<Block>> {
    let Subject { tally, .. } = subject;
    let table = |division: &[Standing]| team_table(tally, standings, division).block();
    standings.divisions().map(table).chain([Block::text("", footnotes(tally, standings))]).collect()
}

/// `lines` is one division of the standings, or all of them.
pub fn team_table(tally: &Tally<'_>, standings: &Standings, lines: &[Standing]) -> Table {
    let season = tally.season();
    let week = standings.through;
    let before = (week > *standings.part.weeks.start()).then(|| tally.standings(week.previous()));
    let overall = (standings.part.weeks.start().0 > 1).then(|| tally.overall_standings(week));
    let has_unearned = standings.lines.iter().any(|line| !line.record.unearned.is_zero());
    let is_one_division = lines.windows(2).all(|pair| pair[0].division == pair[1].division);
    let row = |line: &Standing| {
        let was = before.as_ref().and_then(|before| before.line(line.team)).map_or(line.place, |was| was.place);
        let moved = (was != line.place)
            .then(|| format!("{} {}", if was > line.place { '▲' } else { '▼' }, was.abs_diff(line.place)));
        let has_left = season.teams.get(&line.team).is_some_and(|team| team.last_week.is_some_and(|last| last < week));
        let marks = [(has_left, " (dropped out)"), (!line.unfinished.is_empty(), " *"), (line.needs_roll_off, " †")];
        let marks: String = marks.iter().filter(|(is_so, _)| *is_so).map(|(_, mark)| *mark).collect();
        let points = |points| Cell::explained(points, Figure::PointsWon(line.team, week));
        cells![
            Cell::explained(line.place, Figure::Place(line.team, week)),
            moved,
            Cell::team(season, line.team).marked("", &marks),
            line.division.as_ref().filter(|_| !is_one_division),
            points(line.record.won),
            points(line.record.lost),
            has_unearned.then(|| points(line.record.unearned)),
            Cell::percent(line.record.per_mille()),
            overall.as_ref().and_then(|overall| overall.line(line.team)).map(|line| line.record.won),
            season.rules().handicap.is_used().then_some(line.scratch_pins),
            line.total_pins,
            line.high_game,
            line.high_series,
        ]
    };
    let division = lines.first().and_then(|line| line.division.as_ref()).filter(|_| is_one_division);
    let title = [Some("Team standings".to_owned()), standings.part.name.clone(), division.map(ToString::to_string)];
    let table = Table::titled(words::dotted(title)).with(Fit::Number, ["Place"]).with(Fit::Short, [""]);
    let table =
        table.with(Fit::Text, ["Team", "Division"]).with(Fit::Key, ["Won"]).with(Fit::Number, ["Lost", "Unearned"]);
    let table = table.with(Fit::Extra, ["% won", "Season won", "Scratch pins"]).with(Fit::Number, ["Total pins"]);
    table.with(Fit::Extra, ["High game", "High series"]).rows(lines.iter().map(row)).pruned()
}

pub fn footnotes(tally: &Tally<'_>, standings: &Standings) -> Vec<String> {
    let season = tally.season();
    let week = standings.through;
    let mut notes = Vec::new();
    let unfinished: std::collections::BTreeSet<_> = standings.lines.iter().flat_map(|line| &line.unfinished).collect();
    if !unfinished.is_empty() {
        notes.push(format!("* Has a match still to finish, from week {}.", words::list(unfinished)));
    }
    if standings.lines.iter().any(|line| line.needs_roll_off) {
        notes.push("† Tied on points for first: a roll-off is needed.".to_owned());
    }
    for it in season
        .adjustments
        .values()
        .filter(|it| !it.brought_forward && (*standings.part.weeks.start()..=week).contains(&it.week))
    {
        notes.push(format!(
            "{}: points adjusted by {} in week {}. {}",
            season.team_name(it.team),
            it.won,
            it.week,
            it.reason
        ));
    }
    for part in season.rules().season.all_parts().into_iter().filter(|part| *part.weeks.end() <= week) {
        let ended = tally.standings(*part.weeks.end());
        let winners = words::list(ended.winners().map(|line| season.team_name(line.team)));
        let what = part.name.unwrap_or("season".to_owned());
        notes.push(if winners.is_empty() {
            format!("The {what} is not decided yet.")
        } else {
            format!("The {what} was won by {winners}.")
        });
    }
    notes
}

pub fn json(season: &Season, standings: &Standings) -> Vec<Value> {
    let team = |line: &Standing| {
        json!({
            "place": line.place, "team": season.team_name(line.team), "id": line.team, "number": number_of(season, line.team), "division": line.division,
            "won": line.record.won, "lost": line.record.lost, "unearned": line.record.unearned,
            "scratch_pins": line.scratch_pins, "total_pins": line.total_pins,
            "needs_roll_off": line.needs_roll_off, "unfinished_weeks": line.unfinished,
        })
    };
    standings.lines.iter().map(team).collect()
}
