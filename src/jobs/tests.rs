//! Workflows that cross seasons.

use super::*;
use crate::book::{Book, Direction};
use crate::testing::*;

#[test]
fn next_season_enters_at_final_averages_and_a_merge_reaches_every_season() {
    let (last, change) = season_and_change(
        "lineup = 1\ngames = 2",
        "Week,Team,Bowler,G1,G2\n1,Cats,Jon Lee,100,103\n1,Dogs,Bo,1,1\n2,Cats,John Lee,200,200",
    );
    let (_folder, path) = book(&change);
    let mut book = Book::open(&path).unwrap();
    let next =
        next_season::start(&mut book, last.id(), "2027".parse().unwrap(), "2027-09-07".parse().unwrap(), &[]).unwrap();
    let (jon, john, next) = (last.bowler("Jon Lee"), last.bowler("John Lee"), book.load(next).unwrap());
    assert_eq!((next.member(jon).entering_average, next.sessions.len(), next.games.len()), (Some(101), 32, 0));
    assert_eq!(crate::tally::doubts::near_names(&last), [[jon, john]]);

    merge::merge(&mut book, next.id(), john, jon).unwrap();
    let nights = |book: &Book| book.careers([john], None).unwrap()[0].1.len();
    assert_eq!((nights(&book), book.bowlers().unwrap().len()), (2, 2));
    book.step(Direction::Undo).unwrap();
    assert_eq!((nights(&book), book.load(next.id()).unwrap()), (1, next));
}
