//! High scores, the most over average, the week's honors, and the table of bowler points.

use crate::league::rules::High;
use crate::league::{Account, BowlerId, Season, Week, words};
use crate::report::kinds::records;
use crate::report::{Block, CardsKind, Cell, Fit, Subject, Table, cells};
use crate::tally::bowlers::{self, BowlerLine};
use crate::tally::explain::Figure;
use crate::tally::highs::{HighList, Leader, Span};
use crate::tally::honors::{Feat, Honor};
use crate::tally::over_average::{OverAverage, OverAverageLists};
use serde_json::{Value, json};

/// The lists of highs that the sheet prints, which never has one for those with no class.
pub struct HighLists<'a> {
    subject: Subject<'a>,
    /// Those who could be listed, but have no class where others have one.
    unclassed: Vec<BowlerId>,
    /// Whether they are so many that one list covers everyone.
    is_one_list: bool,
    /// Where some highs run only from a later week than the first.
    whole_from: Option<Week>,
}

impl<'a> HighLists<'a> {
    pub fn new(subject: Subject<'a>, lines: &[BowlerLine]) -> Self {
        const MANY_IS_OVER_ONE_IN: usize = 10;
        let season = subject.season();
        let could_be_listed =
            |line: &&BowlerLine| line.average.games > 0 && (season.rules().highs.substitutes || line.team.is_some());
        let bowlers: Vec<BowlerId> = lines.iter().filter(could_be_listed).map(|line| line.bowler).collect();
        let mut unclassed = bowlers.clone();
        let has_classes = season.members.values().any(|member| member.class.is_some());
        unclassed.retain(|bowler| has_classes && season.class_of(*bowler).is_none());
        let whole_from = lines.iter().flat_map(|line| [line.highs_from.game, line.highs_from.series]).flatten().max();
        Self { subject, whole_from, is_one_list: unclassed.len() * MANY_IS_OVER_ONE_IN > bowlers.len(), unclassed }
    }

    pub fn of_the_week(&self) -> Option<Block> {
        let Subject { tally, week, .. } = self.subject;
        let places = |_| tally.season().rules().highs.places.into();
        let lists = if self.is_one_list {
            tally.highs_of_everyone(week, Span::LastWeek, places)
        } else {
            tally.highs(week, Span::LastWeek, places)
        };
        block(tally.season(), &format!("Week {week} highs"), &lists)
    }

    /// `by_class` are the season's lists as the prizes go by them.
    pub fn of_the_season(&self, by_class: &[HighList]) -> Vec<Option<Block>> {
        let Subject { tally, week, .. } = self.subject;
        let season = tally.season();
        let of_everyone = || tally.highs_of_everyone(week, Span::Season, |_| season.rules().highs.places.into());
        let cards = block(season, "Season highs", self.is_one_list.then(of_everyone).as_deref().unwrap_or(by_class));
        if cards.is_none() { Vec::new() } else { vec![cards, self.limits()] }
    }

    /// Who is left out of the season's lists, if anyone.
    fn limits(&self) -> Option<Block> {
        let season = self.subject.season();
        let rule = &season.rules().highs;
        let unclassed = words::list(self.unclassed.iter().map(|bowler| season.bowler_name(*bowler)));
        let sentences = [
            self.whole_from
                .map(|week| format!("The book does not have every game before week {week}, so a high may be missing.")),
            (rule.min_games > 0).then(|| format!("A bowler is listed after {}.", words::count(rule.min_games, "game"))),
            (!rule.substitutes).then(|| "Substitutes are not listed.".to_owned()),
            (!rule.bowled_ahead).then(|| "Scores bowled ahead are not listed.".to_owned()),
            rule.one_prize_each.then(|| "Nobody is listed for more than one high game or series.".to_owned()),
            (!self.is_one_list && !unclassed.is_empty())
                .then(|| format!("{unclassed} can be listed once the secretary knows in which class.")),
        ];
        Block::note(sentences.into_iter().flatten())
    }
}

pub fn block(season: &Season, title: &str, lists: &[HighList]) -> Option<Block> {
    let mut lists: Vec<&HighList> = lists.iter().filter(|list| !list.is_of_the_unclassed).collect();
    lists.sort_by_key(|list| (list.high >= High::Average, list.high >= High::ScratchSeries, list.class.clone()));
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

/// Records and career marks, and then a line for each bowler, the best first.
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
    let table = table.rows(records::honors_of_week(subject));
    Table { across: 2, ..table.rows(tally.honors_of_week(week, careers, subject.other_seasons).into_iter().map(row)) }
}

pub fn bowler_points(season: &Season, lines: &[BowlerLine]) -> Option<Block> {
    let has_unearned = lines.iter().any(|line| !line.record.unearned.is_zero());
    let row = |(place, line): (usize, &BowlerLine)| {
        let won = Cell::explained(line.record.won, Figure::BowlerPoints(line.bowler, line.average.through));
        cells![
            place,
            Cell::bowler(season, line.bowler),
            won,
            line.record.lost,
            has_unearned.then_some(line.record.unearned)
        ]
    };
    let table = Table::titled("Bowler points")
        .with(Fit::Number, ["Place"])
        .with(Fit::Text, ["Bowler"])
        .with(Fit::Key, ["Won"])
        .with(Fit::Number, ["Lost", "Unearned"]);
    Table { across: 3, ..table.rows(bowlers::by_bowler_points(lines).into_iter().map(row)).pruned() }.block()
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

pub fn over_average(subject: Subject<'_>, of_the_season: &OverAverageLists) -> Vec<Option<Block>> {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let card = |title: String, leaders: &[(usize, OverAverage)]| {
        let row = |(_, it): &(usize, OverAverage)| {
            cells![Cell::bowler(season, it.bowler), it.score, Cell::from(it.over).marked("+", "")]
        };
        let table = Table::titled(title).with(Fit::Text, [""]).with(Fit::Number, [""]).with(Fit::Key, [""]);
        table.rows(leaders.iter().map(row))
    };
    let mut cards = Vec::new();
    // In the first week that the book has, the week's lists are the season's.
    if Week::FIRST.through(week.previous()).any(|earlier| season.is_bowled(earlier)) {
        let lists = tally.over_average(week, Span::LastWeek);
        cards.extend([
            card(format!("Series, week {week}"), &lists.series),
            card(format!("Game, week {week}"), &lists.games),
        ]);
    }
    cards.push(card("Series, season".to_owned(), &of_the_season.series));
    cards.push(card("Game, season".to_owned(), &of_the_season.games));
    cards.retain(|card| !card.rows.is_empty());
    let only_totals: Vec<Week> =
        Week::FIRST.through(season.stated_through().min(week)).filter(|week| !season.is_bowled(*week)).collect();
    let note = (!cards.is_empty() && !only_totals.is_empty())
        .then(|| format!("This leaves out {}, of which the league has only totals.", words::weeks(&only_totals)));
    vec![Block::cards_of(CardsKind::OnOnePage, "Most pins over average", 4, cards), Block::note(note)]
}

pub fn over_average_json(season: &Season, lists: &OverAverageLists) -> Value {
    let leader = |(place, it): &(usize, OverAverage)| json!({ "place": place, "name": season.bowler_name(it.bowler), "id": it.bowler, "week": it.week, "pins": it.score, "over": it.over });
    json!({ "games": Vec::from_iter(lists.games.iter().map(leader)), "series": Vec::from_iter(lists.series.iter().map(leader)) })
}
