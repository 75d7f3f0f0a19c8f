//! Who bowls on which lanes in the coming weeks.

use crate::league::{Lane, SessionId, TeamId, Week, words};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Fit, Subject, Table, cells};

pub fn blocks(subject: Subject<'_>, weeks_ahead: usize) -> Vec<Option<Block>> {
    let season = subject.season();
    let (mut by_pair, mut by_team) = (Vec::new(), Vec::new());
    for week in subject.week.next().through(season.last_week()).take(weeks_ahead) {
        match season.session_of(week) {
            Some(night) if season.changes_lanes(night.id) => by_team.push(game_by_game(subject, night.id, week)),
            _ => by_pair.extend(pair_by_pair(subject, week)),
        }
    }
    let by_team = Block::cards("Lanes, and the opponent in each game", 2, by_team);
    vec![by_team, Block::cards("Lanes", 2, by_pair)]
}

fn title(subject: Subject<'_>, week: Week, kind: Option<&str>) -> String {
    let date = subject.season().session_of(week).and_then(|night| night.date).map(words::date);
    words::dotted([Some(format!("Week {week}")), date, kind.map(str::to_owned)])
}

fn pair_by_pair(subject: Subject<'_>, week: Week) -> Option<Table> {
    let season = subject.season();
    let rule = &season.rules().season;
    let row = |lane: Option<Lane>, left: TeamId, right: Option<TeamId>| {
        cells![lane.map(Lane::pair_label), Cell::numbered(season, left), "v", Cell::opponent(season, right)]
    };
    let matches = season.session_of(week).map(|night| season.matches(night.id)).unwrap_or_default();
    let mut rows: Vec<Vec<Cell>> = matches.iter().map(|it| row(it.lane, it.left, it.right)).collect();
    let mut kind = rule.fun_weeks.contains(&week).then_some("fun week");
    if rule.position_rounds.contains(&week) {
        kind = Some("position round");
        if rows.is_empty() {
            let order = subject.tally.position_order(week);
            let lanes = (rule.first_lane..).step_by(2).map(Lane);
            let is_next = week == subject.week.next();
            let pair = |((pair, lane), place): ((&[TeamId], Lane), usize)| {
                if is_next {
                    return row(Some(lane), pair[0], pair.get(1).copied());
                }
                let opponent =
                    if pair.len() == 2 { format!("{} place", words::ordinal(place + 1)) } else { "Bye".to_owned() };
                cells![lane.pair_label(), format!("{} place", words::ordinal(place)), "v", opponent]
            };
            rows.extend(order.chunks(2).zip(lanes).zip((1..).step_by(2)).map(pair));
            kind = kind.filter(|_| !is_next).or(Some("position round, as things stand"));
        }
    }
    let table = Table::titled(title(subject, week, kind)).with(Fit::Short, [""]).with(Fit::Text, [""]);
    let table = table.with(Fit::Short, [""]).with(Fit::Text, [""]);
    (!rows.is_empty()).then(|| table.rows(rows))
}

fn game_by_game(subject: Subject<'_>, session: SessionId, week: Week) -> Table {
    let season = subject.season();
    let rounds = season.rounds(session);
    let mut teams: Vec<TeamId> = season.sides_of(session).map(|side| side.team).collect();
    teams.sort_by_key(|team| number_of(season, *team));
    let row = |team: TeamId| {
        let mut row = vec![Cell::numbered(season, team)];
        for (game, matches) in (1..).zip(&rounds) {
            let opponent = matches.iter().find(|pairing| pairing.has(team)).and_then(|it| it.opponent_of(team));
            let against =
                opponent.and_then(|team| number_of(season, team)).map_or("bye".to_owned(), |it| format!("v #{it}"));
            row.push(format!("{} {against}", words::or_blank(season.lane_in_game(session, team, game))).into());
        }
        row
    };
    let table = Table::titled(title(subject, week, None)).with(Fit::Text, [""]);
    table.with(Fit::Number, subject.game_headings("G")).rows(teams.into_iter().map(row))
}
