//! Any season comes back the same from Undo and Redo, and from its own export.

use super::*;
use crate::book::{Book, Direction};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn undo_and_redo_restore_every_fact_and_so_every_figure(seed: u64) {
        let (mut league, mut changes) = RandomLeague::eventful(seed);
        changes.push(league.season.edit(|draft| draft.team_joins("Late".parse()?, Week(5))));
        changes.push(league.season.edit(|draft| draft.set_logo(Some(vec![0, 255, 7]))));
        let (_folder, path) = book(&league.first);
        let mut book = Book::open(&path).unwrap();
        for change in &changes {
            book.apply(change).unwrap();
        }
        let mut states = vec![league.season.clone()];
        for change in changes.iter().rev() {
            league.season.edit(|draft| {
                draft.repeat(&change.reversed())
            });
            states.push(league.season.clone());
        }
        let stored = |book: &Book| Season { next_id: league.season.next_id, ..book.load(league.season.id()).unwrap() };
        for earlier in &states[1..] {
            book.step(Direction::Undo).unwrap().unwrap();
            prop_assert_eq!(&stored(&book), earlier);
        }
        for later in states.iter().rev().skip(1) {
            book.step(Direction::Redo).unwrap().unwrap();
            prop_assert_eq!(&stored(&book), later);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn an_export_imports_back_to_the_same_figures(seed: u64, ending in "csv|xlsx") {
        let mut season = RandomLeague::eventful(seed).0.season;
        let (at, team, kind) = (season.at(3, "T1", 1, 1), season.team("T2"), season.rules().scoring);
        let [whole, begun_game] = if kind.is_ten_pin() { ["-8 X X X X X X X X X(8)1", "72 ?"] } else { ["250", "72"] };
        season.edit(|draft| {
            let namesake = draft.new_bowler("T2 B1".parse()?);
            draft.put_in(at, 1..=1, namesake)?;
            draft.enter(at, Outcome::parse(whole, kind)?)?;
            draft.add_newcomer_as_pacer(at.session, team, "=1+1".parse()?, None)?;
            let last = draft.games_of(at.session, team).last().unwrap().at;
            draft.enter(last, Outcome::parse(begun_game, kind)?)
        });
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(format!("season.{ending}"));
        crate::jobs::export::export(&season, &file, None).unwrap();
        let mut copy = begun(&season.rules().to_toml()).0;
        copy.setup.name = season.setup.name.clone();
        prop_assert_eq!(read_into(&mut copy, &file, &Default::default()).1.bad_rows, []);
        prop_assert_eq!(copy.figures(), season.figures());
        prop_assert_eq!(read_into(&mut copy, &file, &Default::default()).0.edits, []);
    }
}
