//! Last week's results and next week's lanes.

use crate::league::{Lane, Match, SessionKind, Timing, words};
use crate::report::document::{Fit, cells};
use crate::report::{Block, Cell, Subject, Table};
use crate::tally::matches::{MatchResult, SideResult};

pub fn results(subject: Subject<'_>) -> Vec<Option<Block>> {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let games = usize::from(season.rules().games);
    // Two teams' games side by side fit the page only up to this many.
    let shown = if games <= 5 { games } else { 0 };
    let half = |result: &MatchResult, side: &SideResult| {
        let state = match side.timing {
            _ if side.forfeit.covers_all(season.rules().games) => " (forfeit)",
            Timing::Postponed if !result.is_done() => " (postponed)",
            Timing::BowledAhead => " (bowled ahead)",
            _ if !result.is_done() => " (not finished)",
            _ => "",
        };
        let mut cells = vec![Cell::team(season, side.team).marked("", state)];
        cells.extend(side.games.iter().take(shown).map(|game| Cell::from(game.total())));
        let is_scored = side.games.iter().any(|game| game.total().is_some());
        cells.extend(cells![
            is_scored.then(|| side.total_pins()),
            (!side.record.played().is_zero()).then_some(side.record.won)
        ]);
        cells
    };
    let table = |night: &crate::tally::Night| {
        let row = |pairing: Match| {
            let result = tally.result(pairing);
            let bye = pairing.right.is_none().then(|| Cell::from("Bye"));
            cells![pairing.lane.map(Lane::pair_label)]
                .into_iter()
                .chain(result.sides.iter().flat_map(|side| half(&result, side)))
                .chain(bye)
                .collect()
        };
        let title =
            if night.kind == SessionKind::RollOff { "Roll-off".to_owned() } else { format!("Week {week} results") };
        let side = |table: Table| {
            table
                .with(Fit::Text, ["Team"])
                .with(Fit::Extra, subject.game_headings("G").take(shown))
                .with(Fit::Extra, ["Total"])
                .with(Fit::Key, ["Won"])
        };
        side(side(Table::titled(title).with(Fit::Short, ["Lanes"])))
            .rows(season.matches(night.session).into_iter().map(row))
            .pruned()
            .block()
    };
    tally.nights_in(week..=week).filter(|night| !night.matches.is_empty()).map(table).collect()
}

/// The matches of the week after the report's.
pub fn next_matches(subject: Subject<'_>) -> Vec<Match> {
    subject.season().session_of(subject.week.next()).map(|night| subject.season().matches(night.id)).unwrap_or_default()
}

pub fn lanes(subject: Subject<'_>) -> Option<Block> {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let (next, rule) = (week.next(), &season.rules().season);
    let is_position_round = rule.position_rounds.contains(&next);
    let mut matches: Vec<_> =
        next_matches(subject).into_iter().map(|pairing| (pairing.lane, pairing.left, pairing.right)).collect();
    let is_provisional = matches.is_empty() && is_position_round;
    if is_provisional {
        let order = tally.position_order(next);
        matches.extend(
            order
                .chunks(2)
                .zip((rule.first_lane..).step_by(2))
                .map(|(pair, lane)| (Some(Lane(lane)), pair[0], pair.get(1).copied())),
        );
    }
    let kind = if is_provisional {
        Some("position round, as the standings are now")
    } else if is_position_round {
        Some("position round")
    } else {
        rule.fun_weeks.contains(&next).then_some("fun week")
    };
    let date = season.session_of(next).and_then(|night| night.date).map(words::date);
    let title = words::dotted([Some(format!("Week {next} lanes")), date, kind.map(str::to_owned)]);
    let row = |(lane, left, right): (Option<Lane>, _, Option<_>)| {
        cells![lane.map(Lane::pair_label), Cell::team(season, left), Cell::opponent(season, right)]
    };
    let longest = season.teams.values().map(|team| team.name.chars().count()).max().unwrap_or(0);
    let table = Table::titled(title)
        .with(Fit::Short, ["Lanes"])
        .with(Fit::Text, ["Odd lane", "Even lane"])
        .rows(matches.into_iter().map(row));
    Table { across: if longest <= 16 { 3 } else { 2 }, ..table }.block()
}
