//! The filled recap: every game of one week, match by match, laid out as the paper sheets were.

use super::lines::{BowlerNight, bowler_nights};
use super::{Subject, game_headings, number_of};
use crate::league::{Account, Lane, Match, Pins, Role, Season, SessionId, SessionKind, Timing, words};
use crate::report::{Block, CardsKind, Cell, Document, Fit, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::matches::{MatchResult, SideResult, TeamGame};
use crate::tally::points::{Contest, Verdict};
use crate::tally::scores::{Score, ScoreKind};
use serde_json::{Value, json};

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let (mut blocks, mut teams) = (Vec::new(), Vec::new());
    for night in tally.nights_in(week..=week) {
        let occasion = tally.occasion(night.session);
        for pairing in season.matches(night.session) {
            let result = tally.result(pairing);
            let title = words::dotted([occasion.clone(), Some(match_title(season, pairing)), state(season, &result)]);
            let cards = result.sides.iter().map(|side| card(subject, pairing.session, side));
            blocks.push(Block::cards_of(CardsKind::Recap(pairing), title, 2, cards));
            if night.kind == SessionKind::Regular {
                teams.extend(result.sides.iter().map(|side| side_json(season, side)));
            }
        }
    }
    if !teams.is_empty() {
        blocks.push(Block::note(season.rules().handicap.note()));
    }
    subject.document("Recap", blocks, json!({ "week": week, "teams": teams }))
}

/// `Cats v Dogs`
pub(super) fn match_title(season: &Season, pairing: Match) -> String {
    let names: Vec<&str> = pairing.teams().map(|team| season.team_name(team)).collect();
    // They share only their first game, where opponents change.
    names.join(if season.changes_lanes(pairing.session) { " and " } else { " v " })
}

fn state(season: &Season, result: &MatchResult) -> Option<String> {
    let timings = || result.sides.iter().map(|side| side.timing);
    if season.lacks_its_opponent(result.pairing.session, result.pairing.left) {
        Some("opponent not known".to_owned())
    } else if result.sides.iter().all(|side| side.opponents().is_empty()) {
        Some("bye".to_owned())
    } else if result.is_done() {
        let winner = result.sides.iter().find(|side| side.won_tie_break);
        let extra_frames = winner.map(|side| format!("{} won the extra frames", season.team_name(side.team)));
        let after = timings().find_map(Timing::made_up_after);
        let has_forfeit = result.sides.iter().any(|side| side.forfeit.covers_all(side.terms.games));
        after
            .map(|week| format!("made up after week {week}"))
            .or(has_forfeit.then(|| "forfeit".to_owned()))
            .or(extra_frames)
    } else if timings().any(|timing| timing == Timing::Postponed) {
        Some("postponed".to_owned())
    } else {
        Some(if result.sides.iter().any(SideResult::is_begun) { "not finished" } else { "not bowled yet" }.to_owned())
    }
}

/// `#3 Pin Pals · lane 7`
pub(super) fn side_title(season: &Season, side: &SideResult) -> String {
    words::dotted([Some(Cell::numbered(season, side.team).text), side.lane.map(|lane: Lane| format!("lane {lane}"))])
}

/// With a new opponent each game, a row of lanes and a row of opponents' numbers.
pub(super) fn changes(season: &Season, session: SessionId, side: &SideResult) -> Vec<(&'static str, Vec<Cell>)> {
    let games = 1..=side.terms.games;
    let lanes = games.clone().map(|game| season.lane_in_game(session, side.team, game).into());
    let opponent = |game: u8| {
        let opponent = side.opponent_in(game);
        let number = opponent.and_then(|team| number_of(season, team));
        Cell { link: opponent.map(Account::Team), ..number.map_or("bye".to_owned(), |it| format!("#{it}")).into() }
    };
    let rows = vec![("Lane", lanes.collect()), ("Opponent", games.map(opponent).collect())];
    if season.changes_lanes(session) { rows } else { Vec::new() }
}

fn card(subject: Subject<'_>, session: SessionId, side: &SideResult) -> Table {
    let season = subject.season();
    let rules = season.rules();
    let has_bowler_points = rules.points.has_bowler_points() && !side.terms.is_baker;
    let table = Table::titled(side_title(season, side)).with(Fit::Text, [""]).with(Fit::Extra, ["Avg"]);
    let table = table
        .with(Fit::Number, subject.if_handicap(Some("Hcp")))
        .apart(Fit::Number, game_headings("G", side.terms.games));
    let table = table.with(Fit::Key, ["Total"]).with(Fit::Extra, has_bowler_points.then_some("Won"));
    let bowler = |night: &BowlerNight| {
        let first = &night.first;
        let handicap = Cell::explained(first.average.map(|_| first.handicap), Figure::Handicap(first.at));
        let mut row = cells![night.name(subject.tally), first.average];
        row.extend(subject.if_handicap(Some(handicap)).into_iter().chain(night.game_cells(side.terms.games)));
        row.push(night.total().into());
        let is_own = |contest: &&Contest| {
            first.role != Role::Pacer && first.bowler.is_some() && side.credited(contest) == first.bowler
        };
        row.extend(has_bowler_points.then(|| points(session, side, side.contests.iter().filter(is_own))));
        row
    };
    let under = |label: &str, figures: Vec<Cell>| {
        [cells![label, ""], subject.if_handicap(Some(Cell::default())).into_iter().collect(), figures].concat()
    };
    let sums = |figure: fn(&TeamGame) -> Option<Pins>| -> Vec<Cell> {
        let series = side.games.iter().filter_map(figure).reduce(|sum, pins| sum + pins);
        side.games.iter().map(figure).chain([series]).map(Cell::from).collect()
    };

    let changes = changes(season, session, side).into_iter().map(|(label, cells)| under(label, cells));
    let mut table = table.rows(changes).rows(bowler_nights(side).iter().map(bowler));
    if rules.handicap.is_used() {
        let mut handicaps = sums(|game| game.total().map(|_| game.handicap));
        for (game, cell) in (1..=side.terms.games).zip(&mut handicaps) {
            cell.figure = Some(Figure::TeamGame(session, side.team, game));
        }
        table = table.sum(under("Scratch", sums(TeamGame::counted_scratch))).sum(under("Handicap", handicaps));
    }
    let won = |game: Option<u8>| points(session, side, side.contests.iter().filter(|contest| contest.game == game));
    let label =
        if side.record.played().is_zero() { "Points".to_owned() } else { format!("Points: {}", side.record.won) };
    let mut last_row = under(&label, (1..=side.terms.games).map(Some).chain([None]).map(won).collect());
    last_row[0].figure = (!side.record.played().is_zero()).then_some(Figure::MatchPoints(session, side.team));
    Table { link: Some(Account::Team(side.team)), ..table.sum(under("Total", sums(TeamGame::total))).sum(last_row) }
}

/// What these contests won, explained by the one contest or else by the whole match.
fn points<'a>(session: SessionId, side: &SideResult, contests: impl Iterator<Item = &'a Contest>) -> Cell {
    let decided: Vec<&Contest> = contests.filter(|contest| contest.verdict != Verdict::Open).collect();
    let figure = match decided[..] {
        [only] => Figure::Point(session, side.team, only.spot, only.game),
        _ => Figure::MatchPoints(session, side.team),
    };
    Cell::explained(decided.iter().map(|contest| contest.record().won).reduce(|sum, won| sum + won), figure)
}

fn side_json(season: &Season, side: &SideResult) -> Value {
    let kind = |score: &Score| match score.kind {
        ScoreKind::NotIn => None,
        ScoreKind::Bowled if score.part.is_some() => Some("part"),
        ScoreKind::Bowled => Some("bowled"),
        ScoreKind::Absent(_) => Some("absent"),
        ScoreKind::Vacant => Some("vacant"),
    };
    let bowler = |night: &BowlerNight| {
        let first = &night.first;
        let games = || (1..=season.rules().games).map(|number| night.game(number));
        let has_handicap = first.average.is_some() && first.role != Role::Pacer;
        json!({
            "bowler": first.bowler.map(|bowler| season.bowler_name(bowler)), "id": first.bowler, "role": <&str>::from(first.role),
            "average": first.average, "handicap": has_handicap.then_some(first.handicap),
            "games": games().map(|score| score?.scratch).collect::<Vec<_>>(),
            "kinds": games().map(|score| score.and_then(kind)).collect::<Vec<_>>(),
            "timing": <&str>::from(first.timing), "bowled_after_week": first.timing.made_up_after(),
        })
    };
    json!({
        "team": season.team_name(side.team), "id": side.team, "number": number_of(season, side.team), "lane": side.lane,
        "opponent": side.opponent.map(|team| season.team_name(team)),
        "opponents": side.games.iter().map(|game| game.opponent.map(|team| season.team_name(team))).collect::<Vec<_>>(),
        "games": side.games.iter().map(|game| game.total()).collect::<Vec<_>>(),
        "won": side.record.won, "lost": side.record.lost, "unearned": side.record.unearned,
        "forfeit": side.forfeit.covers_all(season.rules().games), "timing": <&str>::from(side.timing),
        "bowled_after_week": side.timing.made_up_after(),
        "bowlers": bowler_nights(side).iter().map(bowler).collect::<Vec<_>>(),
    })
}
