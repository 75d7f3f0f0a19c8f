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
                draft.revert(change);
                Ok(String::new())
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
        let mut season = RandomLeague::bowled(seed, 3).season;
        prop_assume!(season.rules().scoring.is_ten_pin() && season.game_lanes.is_empty());
        let (at, team, bowler) = (season.at(3, "T1", 1, season.rules().games), season.team("T2"), season.bowler("T2 B1"));
        season.edit(|draft| {
            let namesake = draft.new_bowler("T2 B1".parse()?);
            draft.put_in(at, at.number..=at.number, namesake)?;
            draft.enter(at, Outcome::parse("-8 X X X X X X X X X(8)1", Default::default())?)?;
            let pacer = draft.new_bowler("=1+1".parse()?);
            draft.add_pacer(at.session, team, pacer)?;
            draft.enter(GameAt { team, spot: Spot::FIRST_PACER, ..at }, Outcome::parse("72 ?", Default::default())?)?;
            draft.fix_average(bowler, Week(4), Some(190), "Rerated")?;
            draft.adjust_points(team, Week(1), points("-0.5"), Points::ZERO, "Late")?;
            draft.set_dues(Account::Bowler(bowler), Week(2), Cents(-125))?;
            draft.add_payment(PaymentKind::Expense, Week(1), Cents(999), "Stamps")?;
            draft.move_bowler(bowler, Place::Retired, Week(5))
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
