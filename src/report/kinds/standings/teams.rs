//! The table of teams, by division, with movement since last week and the earlier parts' winners.

use super::ChosenColumns;
use crate::league::rules::{PinsKept, RankBy};
use crate::league::{Season, SheetColumn, Week, words};
use crate::report::kinds::number_of;
use crate::report::signs::{self, Sign};
use crate::report::{Block, Cell, Fit, Table, cells};
use crate::tally::Tally;
use crate::tally::explain::Figure;
use crate::tally::standings::{Standing, Standings};
use serde_json::{Value, json};
use std::collections::BTreeSet;

pub(super) fn blocks(tally: &Tally<'_>, standings: &Standings, chosen: ChosenColumns<'_>) -> Vec<Option<Block>> {
    let mut tables: Vec<Table> =
        standings.divisions().map(|division| table(tally, standings, division, chosen)).collect();
    Table::prune_alike(&mut tables);
    let has_a_next_week = standings.through < tally.season().last_week();
    let lineups = (has_a_next_week && chosen.has(SheetColumn::TeamAverage))
        .then(|| format!("A team's average is that of its usual lineup for week {}.", standings.through.next()));
    tables
        .into_iter()
        .map(Table::block)
        .chain([Block::note(notes(tally, standings).into_iter().chain(lineups))])
        .collect()
}

/// For the window. `lines` is one division of the standings, or all of them.
pub fn team_table(tally: &Tally<'_>, standings: &Standings, lines: &[Standing]) -> Table {
    use SheetColumn::*;
    let columns = [Movement, PercentWon, SeasonPoints, ScratchPins, TotalPins, TeamHighs].into();
    table(tally, standings, lines, ChosenColumns(&columns)).pruned()
}

/// What goes under [`team_table`].
pub fn footnotes(tally: &Tally<'_>, standings: &Standings) -> Vec<String> {
    let signs: BTreeSet<Sign> = standings.lines.iter().flat_map(signs_of).flatten().collect();
    signs::footnote(&signs).into_iter().chain(notes(tally, standings)).collect()
}

fn signs_of(line: &Standing) -> [Option<Sign>; 2] {
    [(!line.unfinished.is_empty()).then_some(Sign::Unfinished), line.needs_roll_off.then_some(Sign::OwesRollOff)]
}

fn is_one_division(lines: &[Standing]) -> bool {
    lines.windows(2).all(|pair| pair[0].division == pair[1].division)
}

pub fn title(standings: &Standings, lines: &[Standing]) -> String {
    let division = if is_one_division(lines) { lines.first().and_then(|line| line.division.as_ref()) } else { None };
    words::dotted([Some("Team standings".to_owned()), standings.part.name.clone(), division.map(ToString::to_string)])
}

/// A league that moved in with later totals has no standings for the weeks before them.
fn is_known(season: &Season, standings: &Standings) -> bool {
    let week = standings.through;
    let is_in_the_book =
        week >= season.stated_through() || season.has_team_totals(week) || week <= season.all_in_through();
    is_in_the_book && standings.lines.iter().any(|line| !line.record.played().is_zero())
}

fn table(tally: &Tally<'_>, standings: &Standings, lines: &[Standing], chosen: ChosenColumns<'_>) -> Table {
    let season = tally.season();
    let week = standings.through;
    let is_of_several_parts = standings.part.name.is_none() && season.rules().season.parts.len() > 1;
    let before = (week > *standings.part.weeks.start()).then(|| {
        if is_of_several_parts { tally.overall_standings(week.previous()) } else { tally.standings(week.previous()) }
    });
    let before = before.filter(|before| is_known(season, before));
    let overall = (standings.part.weeks.start().0 > 1).then(|| tally.overall_standings(week));
    let has_any_unearned =
        |standings: &Standings| standings.lines.iter().any(|line| !line.record.all_unearned().is_zero());
    let (has_unearned, season_has_unearned) =
        (has_any_unearned(standings), overall.as_ref().is_some_and(has_any_unearned));
    let has_handicap = season.rules().handicap.is_used();
    let is_by_share = season.rules().season.rank_by == RankBy::ShareWon;
    let has_divisions = !is_one_division(lines);
    let row = |line: &Standing| {
        let was = before.as_ref().and_then(|before| before.line(line.team)).map_or(line.place, |was| was.place);
        let has_left = season.teams.get(&line.team).is_some_and(|team| team.last_week.is_some_and(|last| last < week));
        let name = Cell::team(season, line.team).marked("", if has_left { " (dropped out)" } else { "" });
        let (place, working) = if is_of_several_parts {
            (Cell::from(line.place), Figure::SeasonPoints(line.team, week))
        } else {
            (Cell::explained(line.place, Figure::Place(line.team, week)), Figure::PointsWon(line.team, week))
        };
        let points = |points| Cell::explained(points, working);
        let in_season = overall.as_ref().and_then(|overall| overall.line(line.team)).map(|line| line.record);
        let season_points = |points| Cell::explained(points, Figure::SeasonPoints(line.team, week));
        let highs_from = tally.team_highs_from(line.team, &standings.part, week);
        let going_in = |pins| Cell::explained(pins, Figure::TeamGoingIn(line.team, week));
        let share = Cell::percent(line.record.per_mille());
        let lineup =
            (chosen.has(SheetColumn::TeamAverage) && !has_left).then(|| tally.team_going_into(line.team, week.next()));
        cells![
            place,
            chosen.cell(SheetColumn::Movement, Cell::movement(was, line.place)),
            Cell::team_number(season, line.team),
            signs_of(line).into_iter().fold(name, Cell::signed),
            if has_divisions { line.division.as_ref() } else { None },
            points(line.record.won),
            points(line.record.lost),
            has_unearned.then(|| points(line.record.all_unearned())),
            if is_by_share { share } else { chosen.cell(SheetColumn::PercentWon, share) },
            chosen.cell(SheetColumn::SeasonPoints, in_season.map(|record| season_points(record.won))),
            chosen.cell(SheetColumn::SeasonPoints, in_season.map(|record| season_points(record.lost))),
            chosen.cell(
                SheetColumn::SeasonPoints,
                if season_has_unearned { in_season.map(|record| record.all_unearned()) } else { None }
            ),
            lineup.as_ref().map(|lineup| going_in(Cell::from(lineup.average))),
            lineup.as_ref().and_then(|lineup| lineup.handicap).map(|pins| going_in(Cell::from(pins))),
            chosen.cell(
                SheetColumn::ScratchPins,
                (has_handicap && tally.knows_scratch_pins(line.team, standings.through)).then_some(line.scratch_pins)
            ),
            chosen.cell(SheetColumn::TotalPins, line.total_pins),
            chosen.cell(SheetColumn::TeamHighs, Cell::high(line.high_game, highs_from.game)),
            chosen.cell(SheetColumn::TeamHighs, Cell::high(line.high_series, highs_from.series)),
        ]
    };
    let table = Table::titled(title(standings, lines)).with(Fit::Number, ["Place"]).with(Fit::Extra, [""]);
    let table = table.with(Fit::Number, ["No."]).with(Fit::Text, ["Team", "Division"]);
    let table = table.with(Fit::Key, ["Won"]).with(Fit::Number, ["Lost", "Unearned"]);
    let table = table.with(if is_by_share { Fit::Key } else { Fit::Extra }, ["% won"]);
    let table =
        table.apart(Fit::Extra, ["Season won", "Season lost", "Season unearned"]).apart(Fit::Extra, ["Avg", "Hcp"]);
    let table = table
        .apart(Fit::Extra, ["Scratch pins"])
        .with(if has_unearned || is_by_share { Fit::Extra } else { Fit::Number }, ["Total pins"])
        .apart(Fit::Extra, ["High game", "High series"]);
    Table { has_larger_type: true, ..table.rows(lines.iter().map(row)) }
}

fn notes(tally: &Tally<'_>, standings: &Standings) -> Vec<String> {
    let season = tally.season();
    let week = standings.through;
    let mut notes = Vec::new();
    let unfinished: BTreeSet<Week> = standings.lines.iter().flat_map(|line| &line.unfinished).copied().collect();
    if !unfinished.is_empty() {
        notes.push(format!("Points are still to come from {}.", words::weeks(&Vec::from_iter(unfinished))));
    }
    if standings.lines.iter().any(|line| !line.record.unearned_as_lost.is_zero()) {
        notes.push("Unearned points are counted among those lost.".to_owned());
    }
    for it in season
        .adjustments
        .values()
        .filter(|it| !it.brought_forward && (*standings.part.weeks.start()..=week).contains(&it.week))
    {
        notes.push(format!("{}: {} in week {}.", season.team_name(it.team), it.in_words(), it.week));
    }
    for part in season.rules().season.all_parts().into_iter().filter(|part| part.deciding_week <= week) {
        let ended = tally.standings(*part.weeks.end());
        let winners = words::list(ended.winners().map(|line| season.team_name(line.team)));
        let what = match (&part.name, &season.rules().playoffs) {
            (None, Some(_)) => "The regular season".to_owned(),
            _ => words::capitalized(&part.in_a_sentence()),
        };
        notes.push(if winners.is_empty() {
            format!("{what} is not decided yet.")
        } else {
            format!("{what} was won by {winners}.")
        });
    }
    for tied in &standings.spared_a_roll_off {
        let division = tied.first().and_then(|team| standings.line(*team)?.division.as_ref());
        let place = division.map_or("first".to_owned(), |division| format!("first in {division}"));
        let tied = words::list(tied.iter().map(|team| season.team_name(*team)));
        notes.push(format!(
            "{tied} tied for {place}. A roll-off could change nothing: they are in the playoffs either way."
        ));
    }
    if season.rules().season.pins == PinsKept::Season && standings.part.weeks.start().0 > 1 {
        notes.push("Pins are for the whole season.".to_owned());
    }
    notes
}

pub fn json(tally: &Tally<'_>, standings: &Standings) -> Vec<Value> {
    let season = tally.season();
    let overall = tally.overall_standings(standings.through);
    let team = |line: &Standing| {
        let in_season = overall.line(line.team).map(|line| line.record);
        let lineup = tally.team_going_into(line.team, standings.through.next());
        json!({
            "place": line.place, "team": season.team_name(line.team), "id": line.team, "number": number_of(season, line.team), "division": line.division,
            "won": line.record.won, "lost": line.record.lost, "unearned": line.record.unearned,
            "scratch_pins": line.scratch_pins, "total_pins": line.total_pins,
            "needs_roll_off": line.needs_roll_off, "unfinished_weeks": line.unfinished,
            "season_won": in_season.map(|record| record.won), "season_lost": in_season.map(|record| record.lost),
            "average": lineup.average, "handicap": lineup.handicap,
        })
    };
    standings.lines.iter().map(team).collect()
}
