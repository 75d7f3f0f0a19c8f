//! The record book: champions season by season, the best scores ever, and careers.

use super::{Subject, heading};
use crate::league::rules::High;
use crate::league::{Name, Season, words};
use crate::report::{Block, CardsKind, Cell, Document, Fit, Table, cells};
use crate::tally::honors::Milestones;
use crate::tally::record_book::{
    BrokenRecord, CareerMark, LeagueCareer, RecordBook, RecordLeader, RecordList, RoundNumber, SeasonWinners,
};
use crate::tally::season_summary::{GAMES_FOR_AN_AVERAGE, RecordHolder, SeasonHigh};
use serde_json::{Value, json};

pub fn build(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let records = subject.tally.record_book(subject.week, subject.other_seasons);
    let blocks = [
        champion_table(season, &records).block(),
        record_lists(season, &records),
        career_table(season, &records).block(),
        Block::note(what_records_cover(season, &records)),
    ];
    Document {
        subtitle: records.since.as_ref().map_or("No scores yet".to_owned(), |since| format!("Since {since}")),
        heading: heading::lines(season),
        ..subject.document("Record book", blocks, to_json(season, &records))
    }
}

fn holder_name<'a>(season: &'a Season, holder: &'a RecordHolder) -> &'a str {
    match holder {
        RecordHolder::Bowler(bowler) => season.bowler_name(*bowler),
        RecordHolder::Team(name) => name,
    }
}

fn holder_cell(season: &Season, holder: &RecordHolder) -> Cell {
    match holder {
        RecordHolder::Bowler(bowler) => Cell::bowler(season, *bowler),
        RecordHolder::Team(name) => name.into(),
    }
}

/// The latest first.
pub fn champion_table(season: &Season, records: &RecordBook) -> Table {
    let row = |it: &SeasonWinners| {
        let champion = match &it.champion {
            Some(champion) => Cell::from(&champion.team).strong_if(true),
            None if it.is_over => "Not known".into(),
            None => "Still being bowled".into(),
        };
        let bowlers = words::list(it.champion.iter().flat_map(|it| &it.bowlers).map(|(name, _)| name));
        let parts = it.part_winners.iter().map(|(part, team)| format!("{team} ({part})"));
        let average = |high: &SeasonHigh| format!("{} {}", holder_name(season, &high.holder), high.pins);
        let averages: Vec<String> = it.high_averages.iter().map(average).collect();
        cells![&it.name, champion, bowlers, parts.collect::<Vec<_>>().join(", "), averages.join(", ")]
    };
    let table = Table::titled("Champions").with(Fit::Short, ["Season"]);
    let table = table.with(Fit::Text, ["Champion", "Bowlers", "Part winners", "High averages"]);
    table.rows(records.seasons.iter().rev().map(row)).pruned()
}

pub fn record_lists(season: &Season, records: &RecordBook) -> Option<Block> {
    let mut lists: Vec<&RecordList> = records.highs.iter().collect();
    lists.sort_by_key(|list| (list.high.is_for_teams(), list.high >= High::Average, list.high.has_handicap()));
    let card = |list: &RecordList| {
        let row = |leader: &RecordLeader| {
            let pins = Cell::from(leader.pins).marked(if list.high == High::MostImproved { "+" } else { "" }, "");
            cells![holder_cell(season, &leader.holder), &leader.season, pins]
        };
        let table = Table::titled(list.title()).with(Fit::Text, [""]).with(Fit::Short, [""]).with(Fit::Key, [""]);
        table.rows(list.leaders.iter().map(row))
    };
    Block::cards_of(CardsKind::Running, "The best ever", 4, lists.into_iter().map(card))
}

pub fn career_table(season: &Season, records: &RecordBook) -> Table {
    let kind = season.rules().scoring;
    let if_any = |count: i64| (count > 0).then_some(count);
    let row = |career: &LeagueCareer| {
        cells![
            Cell::bowler(season, career.bowler),
            career.seasons.len(),
            career.sum(|it| it.games),
            career.sum(|it| it.pins),
            career.best_average,
            career.best(|it| it.high_game),
            career.best(|it| it.high_series),
            if_any(career.titles as i64),
            if_any(career.sum(|it| it.perfect_games)),
            if_any(career.sum(|it| it.big_series))
        ]
    };
    let feats = [format!("{}s", kind.perfect_game()), format!("{} series", Milestones::of(kind).big_series)];
    let table = Table::titled("Careers").with(Fit::Text, ["Bowler"]).with(Fit::Number, ["Seasons"]);
    let table = table.with(Fit::Key, ["Games"]).with(Fit::Extra, ["Pins"]).apart(Fit::Number, ["Best average"]);
    let table = table.with(Fit::Extra, ["High game", "High series"]).apart(Fit::Number, ["Titles"]);
    table.with(Fit::Extra, feats).rows(records.careers.iter().map(row)).pruned()
}

pub fn what_records_cover(season: &Season, records: &RecordBook) -> Vec<String> {
    let Some(since) = &records.since else { return Vec::new() };
    let seasons = |names: &[Name]| match names {
        [] => None,
        [first, _, _, .., last] => Some(format!("{} seasons between {first} and {last}", names.len())),
        few => Some(words::list(few)),
    };
    let sentences = [
        Some(format!("Scores and careers run from {since}, the first season in the book.")),
        Some(format!(
            "An average counts once its season is over, with {GAMES_FOR_AN_AVERAGE} games or two thirds of that season's."
        )),
        seasons(&records.with_games_missing).map(|seasons| {
            format!("Some games of {seasons} are known only as totals, so a high score may be missing.")
        }),
        seasons(&records.of_another_kind).map(|seasons| {
            format!("The scores of {seasons} are left out, as they are not {}.", season.rules().scoring.name())
        }),
    ];
    sentences.into_iter().flatten().collect()
}

/// The lines that lead a week's honors.
pub fn honors_of_week(subject: Subject<'_>) -> Vec<Vec<Cell>> {
    let Subject { tally, week, other_seasons, .. } = subject;
    let season = tally.season();
    let since = words::or_blank(tally.records_since(other_seasons));
    let record = |it: BrokenRecord| {
        let (list, was) = (it.title().to_lowercase(), it.was.pins);
        let said = format!("League record since {since}: {list}, {} (was {was})", it.pins);
        (holder_cell(season, &it.holder), said)
    };
    let mark = |CareerMark { bowler, passed, since }: CareerMark| {
        let (count, what) = match passed {
            RoundNumber::Games(games) => (games, "game"),
            RoundNumber::Pins(pins) => (pins, "pin"),
        };
        (Cell::bowler(season, bowler), format!("{}th {what} in the league since {since}", words::thousands(count)))
    };
    let records = tally.records_of_week(week, other_seasons).into_iter().map(record);
    let lines = records.chain(tally.career_marks(week, other_seasons).into_iter().map(mark));
    lines.map(|(who, said)| cells![who.strong_if(true), Cell::from(said).strong_if(true)]).collect()
}

/// Those that this season has broken.
pub fn records_set(subject: Subject<'_>) -> Table {
    let Subject { tally, week, other_seasons, .. } = subject;
    let season = tally.season();
    let row = |it: BrokenRecord| {
        let was = format!("{}, {}", holder_name(season, &it.was.holder), it.was.season);
        cells![it.title(), holder_cell(season, &it.holder).strong_if(true), it.pins, it.was.pins, was]
    };
    let since = words::or_blank(tally.records_since(other_seasons));
    let table = Table::titled(format!("League records set, the best since {since}")).with(Fit::Text, ["Record", "By"]);
    let table = table.with(Fit::Key, ["Now"]).apart(Fit::Number, ["Was"]).with(Fit::Text, ["Held by"]);
    table.rows(tally.records_of_season(week, other_seasons).into_iter().map(row))
}

fn to_json(season: &Season, records: &RecordBook) -> Value {
    let winners = |it: &SeasonWinners| {
        let average = |high: &SeasonHigh| json!({ "class": high.class, "name": holder_name(season, &high.holder), "average": high.pins });
        json!({
            "season": it.name,
            "champion": it.champion.as_ref().map(|champion| &champion.team),
            "champion_is_stated": it.champion.as_ref().is_some_and(|champion| champion.is_stated),
            "bowlers": it.champion.iter().flat_map(|it| &it.bowlers).map(|(name, _)| name).collect::<Vec<_>>(),
            "part_winners": it.part_winners.iter().map(|(part, team)| json!({ "part": part, "team": team })).collect::<Vec<_>>(),
            "high_averages": it.high_averages.iter().map(average).collect::<Vec<_>>(),
        })
    };
    let leader = |it: &RecordLeader| json!({ "place": it.place, "name": holder_name(season, &it.holder), "pins": it.pins, "season": it.season });
    let list = |it: &RecordList| json!({ "high": it.high, "class": it.class, "leaders": it.leaders.iter().map(leader).collect::<Vec<_>>() });
    let career = |career: &LeagueCareer| {
        json!({
            "bowler": season.bowler_name(career.bowler), "id": career.bowler, "seasons": career.seasons.len(),
            "games": career.sum(|it| it.games), "pins": career.sum(|it| it.pins), "best_average": career.best_average,
            "high_game": career.best(|it| it.high_game), "high_series": career.best(|it| it.high_series),
            "titles": career.titles, "perfect_games": career.sum(|it| it.perfect_games),
            "big_series": career.sum(|it| it.big_series),
        })
    };
    json!({
        "since": records.since,
        "seasons": records.seasons.iter().map(winners).collect::<Vec<_>>(),
        "highs": records.highs.iter().map(list).collect::<Vec<_>>(),
        "careers": records.careers.iter().map(career).collect::<Vec<_>>(),
    })
}
