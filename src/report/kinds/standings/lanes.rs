//! Who bowls on which lanes in the coming weeks.

use crate::league::{Lane, Match, Session, SessionId, SessionKind, TeamId, Week, words};
use crate::report::kinds::number_of;
use crate::report::{Block, Cell, Fit, Subject, Table, cells};

impl Subject<'_> {
    /// The matches of next week's position round, while its teams are not paired yet. None for any other night.
    pub(in crate::report::kinds) fn matches_as_things_stand(&self, night: &Session) -> Vec<Match> {
        let season = self.season();
        let is_next = night.kind == SessionKind::Regular && night.week == self.week.next();
        let is_by_place = season.rules().season.position_rounds.contains(&night.week) && !season.is_paired(night.id);
        if is_next && is_by_place { self.paired_by_place(night) } else { Vec::new() }
    }

    fn paired_by_place(&self, night: &Session) -> Vec<Match> {
        let lanes = (self.season().rules().season.first_lane..).step_by(2).map(Lane);
        let pairing = |(pair, lane): (&[TeamId], Lane)| Match {
            session: night.id,
            lane: Some(lane),
            left: pair[0],
            right: pair.get(1).copied(),
        };
        self.tally.position_order(night.week).chunks(2).zip(lanes).map(pairing).collect()
    }
}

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
    let row = |it: &Match| {
        cells![it.lane.map(Lane::pair_label), Cell::numbered(season, it.left), "v", Cell::opponent(season, it.right)]
    };
    let night = season.session_of(week)?;
    let mut rows: Vec<Vec<Cell>> = season.matches(night.id).iter().map(row).collect();
    let mut kind = season.kind_of_night(night.id).map(|kind| kind.in_a_sentence());
    if rows.is_empty() && week == subject.week.next() {
        rows.extend(subject.matches_as_things_stand(night).iter().map(row));
        kind = Some("position round, as things stand".to_owned());
    } else if rows.is_empty() && season.rules().season.position_rounds.contains(&week) {
        let by_place = |(pairing, place): (Match, usize)| {
            let opponent = pairing.right.map_or("Bye".to_owned(), |_| format!("{} place", words::ordinal(place + 1)));
            cells![pairing.lane.map(Lane::pair_label), format!("{} place", words::ordinal(place)), "v", opponent]
        };
        rows.extend(subject.paired_by_place(night).into_iter().zip((1..).step_by(2)).map(by_place));
    }
    let table = Table::titled(title(subject, week, kind.as_deref())).with(Fit::Short, [""]).with(Fit::Text, [""]);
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
