//! How long a book average holds, from who is still on one and who is not.

use super::{Guesser, Subject, best};
use crate::import::bls::printed::BowlerLine;
use crate::league::rules::AverageRule;
use crate::league::{Name, Pins, Week, words};

/// A bowler who has a book average, at one sheet.
struct Sample {
    week: Week,
    games: i32,
    is_on_book: bool,
}

impl Sample {
    fn fits(&self, rule: &AverageRule) -> bool {
        rule.is_established(self.games, self.week) != self.is_on_book
    }
}

impl Guesser<'_> {
    pub(super) fn book_average(&mut self) {
        let lines = self.sheets.iter().flat_map(|sheet| sheet.bowlers.iter().map(|line| (sheet.week, line)));
        let lines: Vec<(Week, &BowlerLine)> = lines.filter(|(_, line)| line.games > 0).collect();
        let sample = |(week, line): &(Week, &BowlerLine)| {
            Some(Sample { week: *week, games: line.games, is_on_book: self.is_on_book(line)? })
        };
        let samples: Vec<Sample> = lines.iter().filter_map(sample).collect();
        let longest = samples.iter().filter(|it| it.is_on_book).map(|it| it.games).max();
        let is_past_longest = |games: &i32| Some(*games) > longest;
        let off_book = samples.iter().filter(|it| !it.is_on_book).map(|it| it.games);
        // Someone with their own average may never have had a book one, so they count only when nothing better does.
        let unmarked = lines.iter().map(|(_, line)| line.games).filter(|_| longest.is_some());
        let shortest = off_book.filter(is_past_longest).min().or(unmarked.filter(is_past_longest).min());

        let by_games =
            |entering_games| AverageRule { entering_games, entering_weeks: None, ..self.rules.average.clone() };
        let by_weeks =
            |weeks| AverageRule { entering_weeks: Some(weeks), ..by_games(AverageRule::default().entering_games) };
        let night = u16::from(self.rules.games);
        let whole_nights = (1..=40).map(|nights| nights * night);
        let mut current = self.rules.average.clone();
        if self.is_fresh && shortest.is_some_and(|games| games < current.entering_games.into()) {
            let next = whole_nights.clone().find(|games| is_past_longest(&(*games).into()));
            current = next.map_or(current, by_games);
        }
        let others = whole_nights.chain(1..=60).map(by_games).chain((1..=20).map(by_weeks));
        let (rule, misfits) = best(current, others, |rule| samples.iter().filter(|it| !it.fits(rule)).count());
        self.rules.average = rule;

        let games = |games: i32| words::count(games, "game");
        match (longest, shortest) {
            _ if self.rules.average.entering_weeks.is_some() && misfits == 0 && !samples.is_empty() => self.found(
                Subject::BookAverage,
                "Bowlers leave their book averages in the same week, whatever their games.",
            ),
            (Some(longest), Some(shortest)) => {
                let evidence = format!("It is still used after {}, and by nobody with {shortest}.", games(longest));
                let is_close = shortest - longest <= night.into() && misfits == 0;
                if is_close {
                    self.found(Subject::BookAverage, evidence)
                } else {
                    self.ask(Subject::BookAverage, evidence)
                }
            }
            (Some(longest), None) => self.ask(
                Subject::BookAverage,
                format!("It is still used after {}, and nobody has bowled more yet.", games(longest)),
            ),
            (None, Some(shortest)) => {
                self.ask(Subject::BookAverage, format!("It is no longer used after {}.", games(shortest)))
            }
            (None, None) => self.ask(Subject::BookAverage, "Nobody who has bowled is on a book average."),
        }
    }

    /// Unknown for a bowler with no book average, or one that comes to the same as their own.
    fn is_on_book(&self, line: &BowlerLine) -> Option<bool> {
        if line.is_on_book {
            return Some(true);
        }
        let book = line.book_average.or_else(|| self.book_average_of(line.name.as_ref()?))?;
        let own = line.pins.checked_div(line.games)?;
        let handicap = |average: Pins| Some(self.rules.handicap.pins_for(average));
        if line.handicap.is_some() && handicap(book) != handicap(own) {
            Some(line.handicap == handicap(book))
        } else {
            line.average.filter(|_| book != own).map(|average| average == book)
        }
    }

    fn book_average_of(&self, name: &Name) -> Option<Pins> {
        let mut lines = self.sheets.iter().flat_map(|sheet| &sheet.bowlers);
        let printed = lines.find_map(|line| line.book_average.filter(|_| line.name.as_ref() == Some(name)));
        printed.or_else(|| {
            let season = self.season?;
            season.members.values().find(|member| season.bowler_name(member.bowler) == &**name)?.entering_average
        })
    }
}
