//! One team: its place and next match, its roster, its results week by week and its record against each opponent.

use super::lines::average_cell;
use super::{Subject, number_of};
use crate::league::{BowlerId, Lane, Match, Pins, Place, Season, Session, SessionKind, TeamId, Timing, Week, words};
use crate::report::cell::pairs_of_lanes;
use crate::report::signs::Sign;
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::Tally;
use crate::tally::explain::Figure;
use crate::tally::matches::SideResult;
use crate::tally::standings::Standings;
use serde_json::json;

/// A night on which the team bowls, or will once the teams are paired.
struct Fixture<'a> {
    night: &'a Session,
    pairing: Option<Match>,
    /// For next week's position round: the match that the standings give, until the teams are paired.
    as_things_stand: Option<Match>,
    /// Nothing for a night after the report's week, even if it was bowled ahead.
    result: Option<&'a SideResult>,
}

impl Fixture<'_> {
    fn lanes(&self, season: &Season, team: TeamId) -> Option<String> {
        match self.as_things_stand {
            Some(pairing) => pairing.lane.map(Lane::pair_label),
            None => pairs_of_lanes(season, self.night.id, team),
        }
    }
}

/// `standings` are those of the subject's week.
pub fn of_team<'a>(subject: Subject<'a>, team: TeamId, standings: &Standings) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let fixture = |night: &'a Session| {
        let Session { id, kind, .. } = *night;
        let is_unpaired = kind == SessionKind::Regular && night.week > week && !season.is_paired(id);
        let will_bowl = is_unpaired && season.teams.get(&team).is_some_and(|team| team.bowls_in(night.week));
        let pairing = season.match_of(id, team);
        let result = tally.night(id).filter(|night| night.week <= week).and_then(|night| night.side(team));
        let as_things_stand = subject.matches_as_things_stand(night).into_iter().find(|pairing| pairing.has(team));
        (pairing.is_some() || will_bowl).then_some(Fixture { night, pairing, as_things_stand, result })
    };
    let fixtures: Vec<Fixture<'_>> = season.nights().into_iter().filter_map(fixture).collect();

    let records = tally.record_by_opponent(team, week);
    let opponents = Table::titled("Against each opponent").with(Fit::Text, ["Opponent"]).with(Fit::Key, ["Won"]);
    let against =
        records.iter().map(|(opponent, record)| cells![Cell::numbered(season, *opponent), record.won, record.lost]);
    let opponents = Table { across: 2, ..opponents.with(Fit::Number, ["Lost"]).rows(against) };
    let blocks = [
        summary(subject, team, standings, &fixtures).block(),
        roster(subject, team).block(),
        week_by_week(season, team, &fixtures).block(),
        series_chart(tally, team, week),
        opponents.block(),
    ];

    let played = |fixture: &Fixture<'_>| {
        let opponent = fixture.pairing?.opponent_of(team).map(|team| season.team_name(team));
        Some(json!({
            "week": fixture.night.week, "date": fixture.night.date, "opponent": opponent,
            "total_pins": fixture.result.map(SideResult::total_pins), "won": fixture.result.map(|side| side.record.won),
        }))
    };
    let against = records.iter().map(|(id, record)| {
        json!({ "team": season.team_name(*id), "id": id, "number": number_of(season, *id), "won": record.won, "lost": record.lost })
    });
    let line = standings.line(team);
    let json = json!({
        "week": week, "team": season.team_name(team), "id": team, "number": number_of(season, team),
        "place": line.map(|line| line.place), "won": line.map(|line| line.record.won), "lost": line.map(|line| line.record.lost),
        "weeks": fixtures.iter().filter_map(played).collect::<Vec<_>>(), "opponents": against.collect::<Vec<_>>(),
    });
    subject.document(Cell::numbered(season, team).text, blocks, json)
}

fn summary(subject: Subject<'_>, team: TeamId, standings: &Standings, fixtures: &[Fixture<'_>]) -> Table {
    let (season, week) = (subject.season(), subject.week);
    let mut rows = Vec::new();
    if week >= Week::FIRST
        && let Some(line) = standings.line(team)
    {
        let rivals = standings.lines.iter().filter(|other| other.division == line.division).count();
        let place = format!("{} of {rivals}", words::ordinal(line.place));
        let place =
            words::dotted([Some(place), line.division.as_ref().map(ToString::to_string), standings.part.name.clone()]);
        rows.push(cells!["Place", Cell::explained(place, Figure::Place(team, week)).strong_if(true)]);
        rows.push(cells!["Record", Cell::explained(line.record.in_words(), Figure::PointsWon(team, week))]);
    }
    if subject.tally.title(week).champion == Some(team) {
        rows.insert(0, cells!["Title", Cell::explained("League champion", Figure::Title(week)).strong_if(true)]);
    }
    if let Some(next) = fixtures.iter().find(|fixture| fixture.night.week > week) {
        let lanes = next.lanes(season, team).map(|pairs| format!("lanes {pairs}"));
        let when = words::dotted([Some(format!("Week {}", next.night.week)), next.night.date.map(words::date), lanes]);
        rows.extend([cells!["Next match", when], cells!["Against", opponent(season, team, next)]]);
    }
    Table::titled("").with(Fit::Short, [""]).with(Fit::Text, [""]).rows(rows)
}

fn roster(subject: Subject<'_>, team: TeamId) -> Table {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let captain = season.teams.get(&team).and_then(|team| team.captain);
    let row = |bowler: BowlerId| {
        let (so_far, in_use) = (tally.average_through(bowler, week), tally.average_going_into(bowler, week.next()));
        let handicap = subject.if_handicap(in_use.map(|average| season.rules().handicap.pins_for(average.value)));
        cells![
            Cell::bowler(season, bowler).signed((captain == Some(bowler)).then_some(Sign::Captain)),
            average_cell(in_use),
            Cell::explained(handicap, Figure::NextHandicap(bowler, week)),
            so_far.pins,
            so_far.games
        ]
    };
    let table = Table::titled("Roster").with(Fit::Text, ["Bowler"]).with(Fit::Key, ["Avg"]);
    let bowlers = subject.roster(Place::Team(team));
    table.with(Fit::Number, ["Hcp", "Pins", "Games"]).rows(bowlers.into_iter().map(row)).pruned()
}

fn opponent(season: &Season, team: TeamId, fixture: &Fixture<'_>) -> Cell {
    let kind = season.kind_of_night(fixture.night.id).map(<&str>::from);
    if let Some(pairing) = fixture.as_things_stand {
        return Cell::opponent(season, pairing.opponent_of(team)).marked("", " (position round, as things stand)");
    }
    let Some(pairing) = fixture.pairing else { return kind.unwrap_or("Not paired yet").into() };
    if season.lacks_its_opponent(pairing.session, team) {
        return "Not known".into();
    }
    if season.changes_lanes(pairing.session) {
        let in_round = |matches: &Vec<Match>| {
            let opponent = matches.iter().find(|it| it.has(team)).and_then(|it| it.opponent_of(team));
            Cell::opponent(season, opponent).text
        };
        return season.rounds(pairing.session).iter().map(in_round).collect::<Vec<_>>().join(", ").into();
    }
    let is_postponed = season.sides_in(pairing).any(|side| side.timing == Timing::Postponed);
    let state = if is_postponed && !fixture.result.is_some_and(SideResult::is_done) { Some("postponed") } else { kind };
    let state = words::or_blank(state.map(|state| format!(" ({})", state.to_lowercase())));
    Cell::opponent(season, pairing.opponent_of(team)).marked("", &state)
}

fn week_by_week(season: &Season, team: TeamId, fixtures: &[Fixture<'_>]) -> Table {
    let row = |fixture: &Fixture<'_>| {
        let Fixture { night, pairing, result, .. } = *fixture;
        let recap = result.and(pairing);
        let explained = |points| Cell::explained(points, Figure::MatchPoints(night.id, team));
        cells![
            Cell { recap, ..night.week.into() },
            Cell { recap, ..night.date.map(words::day).into() },
            fixture.lanes(season, team),
            opponent(season, team, fixture),
            result.map(SideResult::total_pins),
            explained(result.map(|side| side.record.won)),
            explained(result.map(|side| side.record.lost))
        ]
    };
    let table = Table::titled("Week by week").with(Fit::Number, ["Wk"]).with(Fit::Short, ["Date"]);
    let moves = fixtures.iter().any(|fixture| season.changes_lanes(fixture.night.id));
    let table = table.with(if moves { Fit::Text } else { Fit::Short }, ["Lanes"]);
    let table = table.with(Fit::Text, ["Opponent"]).with(Fit::Extra, ["Total pins"]).with(Fit::Key, ["Won"]);
    table.with(Fit::Number, ["Lost"]).rows(fixtures.iter().map(row)).pruned()
}

pub(super) fn series_chart(tally: &Tally<'_>, team: TeamId, week: Week) -> Option<Block> {
    let whole = |side: &SideResult| side.games.iter().map(|game| game.total()).sum::<Option<Pins>>();
    let sides = tally.nights_in(Week::FIRST..=week).filter(|night| night.counts).filter_map(|night| night.side(team));
    Block::chart("Series, and their average so far", sides.filter_map(whole).map(i64::from).collect())
}
