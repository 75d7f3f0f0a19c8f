//! High scores, the week's honors, and the table of bowler points.

use crate::league::rules::High;
use crate::league::{Account, BowlerId, Season, words};
use crate::report::{Block, CardsKind, Cell, Fit, Subject, Table, cells};
use crate::tally::bowlers::{self, BowlerLine};
use crate::tally::explain::Figure;
use crate::tally::highs::{HighList, Leader};
use crate::tally::honors::{Feat, Honor};
use serde_json::{Value, json};

pub fn block(season: &Season, title: &str, lists: &[HighList]) -> Option<Block> {
    let mut lists: Vec<&HighList> = lists.iter().collect();
    lists.sort_by_key(|list| {
        (list.high >= High::Average, list.high >= High::ScratchSeries, list.is_of_the_unclassed, list.class.clone())
    });
    let card = |list: &HighList| {
        // The fraction is printed only where it tells two leaders apart.
        let is_split = list.leaders.windows(2).any(|two| two[0].pins == two[1].pins && two[0].place != two[1].place);
        let row = |leader: &Leader| {
            let fraction = match leader.hundredths {
                Some(hundredths) if is_split => format!(".{hundredths:02}"),
                _ => String::new(),
            };
            cells![
                match leader.who {
                    Account::Team(team) => Cell::numbered(season, team),
                    bowler => Cell::of(season, bowler),
                },
                Cell::from(leader.pins).marked(if list.high == High::MostImproved { "+" } else { "" }, &fraction)
            ]
        };
        Table::titled(list.title()).with(Fit::Text, [""]).with(Fit::Key, [""]).rows(list.leaders.iter().map(row))
    };
    Block::cards_of(CardsKind::OnOnePage, title, 4, lists.into_iter().map(card))
}

pub fn json(season: &Season, lists: &[HighList]) -> Vec<Value> {
    let leader = |leader: &Leader| json!({ "place": leader.place, "name": season.account_name(leader.who), "pins": leader.pins });
    lists.iter().map(|list| json!({ "high": list.high, "class": list.class, "leaders": list.leaders.iter().map(leader).collect::<Vec<_>>() })).collect()
}

/// A line for each bowler, the best first.
pub fn honors(subject: Subject<'_>) -> Table {
    let Subject { tally, week, careers, .. } = subject;
    let row = |(bowler, mut honors): (BowlerId, Vec<Honor>)| {
        // A big night would otherwise trail off in its clean games.
        honors.truncate(honors.iter().filter(|honor| honor.is_award()).count().max(3));
        let is_big = honors.iter().any(|honor| honor.feat <= Feat::BigSeries);
        let said = words::capitalized(&words::list(honors));
        cells![Cell::bowler(tally.season(), bowler).strong_if(is_big), Cell::from(said).strong_if(is_big)]
    };
    let table = Table::titled(format!("Week {week} honors")).with(Fit::Text, ["", ""]);
    Table { across: 2, ..table.rows(tally.honors_of_week(week, careers).into_iter().map(row)) }
}

pub fn bowler_points(season: &Season, lines: &[BowlerLine]) -> Option<Block> {
    let row = |(place, line): (usize, &BowlerLine)| {
        let won = Cell::explained(line.record.won, Figure::BowlerPoints(line.bowler, line.average.through));
        cells![place, Cell::bowler(season, line.bowler), won, line.record.lost]
    };
    let table = Table::titled("Bowler points")
        .with(Fit::Number, ["Place"])
        .with(Fit::Text, ["Bowler"])
        .with(Fit::Key, ["Won"])
        .with(Fit::Number, ["Lost"]);
    Table { across: 3, ..table.rows(bowlers::by_bowler_points(lines).into_iter().map(row)) }.block()
}

pub fn bowler_points_json(season: &Season, lines: &[BowlerLine]) -> Vec<Value> {
    let bowler = |(place, line): (usize, &BowlerLine)| {
        json!({
            "place": place, "bowler": season.bowler_name(line.bowler), "id": line.bowler,
            "won": line.record.won, "lost": line.record.lost, "unearned": line.record.unearned,
        })
    };
    bowlers::by_bowler_points(lines).into_iter().map(bowler).collect()
}

/// Who is left out of the season's lists, if anyone.
pub fn limits(season: &Season) -> Option<Block> {
    let rule = &season.rules().highs;
    let sentences = [
        (rule.min_games > 0).then(|| format!("A bowler is listed after {}.", words::count(rule.min_games, "game"))),
        (!rule.substitutes).then(|| "Substitutes are not listed.".to_owned()),
        (!rule.bowled_ahead).then(|| "Scores bowled ahead are not listed.".to_owned()),
        rule.one_prize_each.then(|| "Nobody is listed for more than one high game or series.".to_owned()),
    ];
    Block::note(sentences.into_iter().flatten())
}
