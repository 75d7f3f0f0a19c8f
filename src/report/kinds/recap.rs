//! The filled recap: every game of one week, laid out as the paper sheets were.

use super::Subject;
use crate::league::{Account, Role, Season};
use crate::report::document::{Fit, cells};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Document, Table};
use crate::tally::matches::SideResult;
use crate::tally::points::Verdict;
use crate::tally::scores::{Score, ScoreKind, scratch_so_far};
use serde_json::{Value, json};

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let mut blocks = Vec::new();
    let mut teams = Vec::new();
    for night in tally.nights_in(week..=week) {
        let results: Vec<_> = season.matches(night.session).into_iter().map(|pairing| tally.result(pairing)).collect();
        let mut in_order: Vec<_> = results.iter().collect();
        in_order.sort_by_key(|result| result.sides.len() == 1);
        let is_week = season.session_of(week).is_some_and(|regular| regular.id == night.session);
        let cards = in_order.iter().flat_map(|result| &result.sides).map(|side| card(subject, side));
        blocks.push(Block::cards(
            if is_week { "" } else { "Roll-off" },
            if season.rules().games > 5 { 1 } else { 2 },
            cards,
        ));
        teams.extend(
            results.iter().filter(|_| is_week).flat_map(|result| &result.sides).map(|side| side_json(season, side)),
        );
    }
    let key = "a marks an absent score and v a vacancy; neither counts in an average.".to_owned();
    blocks.push(Block::text("", (!teams.is_empty()).then_some(key)));
    subject.document("Recap", blocks, json!({ "week": week, "teams": teams }))
}

/// The heading and first columns that the filled recap and the blank one share.
pub(super) fn heading(subject: Subject<'_>, side: &SideResult) -> Table {
    let name = subject.season().team_name(side.team);
    let table = Table::titled(side.lane.map_or(name.to_owned(), |lane| format!("Lane {lane} · {name}")));
    let table =
        table.with(Fit::Text, [""]).with(Fit::Extra, ["Avg"]).with(Fit::Extra, subject.if_handicap(Some("Hcp")));
    Table {
        link: Some(Account::Team(side.team)),
        ..table.with(Fit::Number, subject.game_headings("G")).with(Fit::Key, ["Total"])
    }
}

pub(super) fn bowler_cells(subject: Subject<'_>, score: &Score) -> Vec<Cell> {
    let role = match score.role {
        Role::Regular => "",
        Role::Substitute => " (sub)",
        Role::Pacer => " (pacer)",
    };
    let nobody = if score.kind == ScoreKind::Vacant { "Vacant" } else { "" };
    let name = score.bowler.map_or(nobody.into(), |bowler| Cell::bowler(subject.season(), bowler).marked("", role));
    let handicap = subject.if_handicap(Some(Cell::from(score.average.map(|_| score.handicap))));
    cells![name, score.average].into_iter().chain(handicap).collect()
}

/// A row under the bowlers, with a figure for each game and one for the series.
pub(super) fn sum_row(subject: Subject<'_>, label: &str, figures: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    cells![label, ""].into_iter().chain(subject.if_handicap(Some(Cell::default()))).chain(figures).collect()
}

fn games_of<'a>(season: &Season, line: &'a [Score]) -> impl Iterator<Item = Option<&'a Score>> + use<'a> {
    (1..=season.rules().games).map(|number| line.iter().find(|score| score.at.number == number))
}

fn card(subject: Subject<'_>, side: &SideResult) -> Table {
    let game = |score: &Score| {
        let mark = match score.kind {
            ScoreKind::Absent(_) => "a",
            ScoreKind::Vacant => "v",
            ScoreKind::Bowled | ScoreKind::NotIn => "",
        };
        Cell::from(score.scratch).marked(mark, "")
    };
    let row = |line: &[Score]| {
        let series = scratch_so_far(line);
        bowler_cells(subject, &line[0])
            .into_iter()
            .chain(games_of(subject.season(), line).map(|score| score.map(game).into()))
            .chain([series.into()])
            .collect()
    };
    let sums = |label: &str, figure: &dyn Fn(&crate::tally::matches::TeamGame) -> Option<i32>| {
        let series = side.games.iter().filter_map(figure).reduce(|sum, pins| sum + pins);
        sum_row(subject, label, side.games.iter().map(figure).chain([series]).map(Cell::from))
    };
    let mut table = heading(subject, side).rows(side.lines().map(row));
    if subject.season().rules().handicap.is_used() {
        table = table
            .sum(sums("Scratch", &|game| game.counted_scratch()))
            .sum(sums("Handicap", &|game| game.total().map(|_| game.handicap)));
    }
    let won = |game: Option<u8>| {
        let decided = side.contests.iter().filter(|contest| contest.game == game && contest.verdict != Verdict::Open);
        Cell::from(decided.map(|contest| contest.record().won).reduce(|sum, won| sum + won))
    };
    let is_forfeit = side.forfeit.covers_all(subject.season().rules().games);
    let label = if side.record.played().is_zero() {
        "Points".to_owned()
    } else {
        format!("Points: {}{}", side.record.won, if is_forfeit { " (forfeit)" } else { "" })
    };
    table.sum(sums("Total", &|game| game.total())).sum(sum_row(
        subject,
        &label,
        (1..=subject.season().rules().games).map(Some).chain([None]).map(won),
    ))
}

fn side_json(season: &Season, side: &SideResult) -> Value {
    let bowler = |line: &[Score]| {
        let first = &line[0];
        let kind = |score: &Score| match score.kind {
            ScoreKind::NotIn => None,
            ScoreKind::Bowled => Some("bowled"),
            ScoreKind::Absent(_) => Some("absent"),
            ScoreKind::Vacant => Some("vacant"),
        };
        json!({
            "bowler": first.bowler.map(|bowler| season.bowler_name(bowler)), "id": first.bowler, "role": <&str>::from(first.role),
            "average": first.average, "handicap": first.average.filter(|_| first.role != Role::Pacer).map(|_| first.handicap),
            "games": games_of(season, line).map(|score| score?.scratch).collect::<Vec<_>>(),
            "kinds": games_of(season, line).map(|score| score.and_then(kind)).collect::<Vec<_>>(),
        })
    };
    json!({
        "team": season.team_name(side.team), "id": side.team, "number": number_of(season, side.team), "lane": side.lane,
        "opponent": side.opponent.map(|team| season.team_name(team)),
        "games": side.games.iter().map(|game| game.total()).collect::<Vec<_>>(),
        "won": side.record.won, "lost": side.record.lost, "unearned": side.record.unearned,
        "forfeit": side.forfeit.covers_all(season.rules().games), "timing": <&str>::from(side.timing),
        "bowlers": side.lines().map(bowler).collect::<Vec<_>>(),
    })
}
