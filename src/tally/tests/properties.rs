//! What must hold for any rules and any season.

use super::*;
use crate::book::{Book, Direction};
use crate::tally::account::LeagueAccount;
use crate::tally::dues::Dues;
use crate::tally::points::Verdict;
use crate::tally::race::Chance;
use proptest::prelude::*;
use rand::{RngExt, seq::SliceRandom};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_matchs_points_add_up(seed: u64) {
        let season = RandomLeague::bowled(seed, 6).season;
        for result in Tally::of(&season).nights.iter().filter(|night| night.counts).flat_map(|night| &night.matches) {
            for side in &result.sides {
                let not_at_stake: Points = side.contests.iter().filter(|it| it.verdict == Verdict::NotAtStake).map(|it| it.worth).sum();
                prop_assert_eq!(side.record.played() + not_at_stake, season.rules().points_a_match());
            }
            if let ([one, other], false) = (&result.sides[..], season.changes_lanes(result.pairing.session)) {
                prop_assert!(one.record.won <= other.record.lost);
                prop_assert!(other.record.won <= one.record.lost);
            }
        }
    }

    #[test]
    fn absent_and_vacant_scores_never_reach_an_average(seed: u64) {
        let season = RandomLeague::bowled(seed, 6).season;
        for line in Tally::of(&season).bowler_lines(Week(6)) {
            let own = season.games.values().filter(|game| game.bowler == Some(line.bowler));
            let bowled: Vec<Pins> = own.filter_map(|game| if let Outcome::Total(pins, _) = game.outcome { Some(pins.into()) } else { None }).collect();
            prop_assert_eq!(line.average.pins, bowled.iter().sum::<Pins>());
            prop_assert_eq!(line.average.games, bowled.len() as i32);
            prop_assert_eq!(line.high_game, bowled.iter().copied().max());
        }
    }

    #[test]
    fn the_order_of_entry_changes_nothing(seed: u64) {
        let (mut one, mut other) = (RandomLeague::new(seed), RandomLeague::new(seed));
        let mut results = one.results(1..=3);
        one.enter(&results);
        results.shuffle(&mut other.rng);
        other.enter(&results);
        prop_assert_eq!(one.season.figures(), other.season.figures());
    }

    #[test]
    fn no_ending_proves_a_claim_about_the_race_wrong(seed: u64, bowled in 1..=5u16) {
        let mut league = RandomLeague::new(seed);
        let mut results = league.results(1..=bowled);
        if seed.is_multiple_of(3) {
            results.swap_remove(league.rng.random_range(0..results.len()));
        }
        league.enter(&results);
        let so_far = league.season.clone();
        let tally = Tally::of(&so_far);
        let standings = tally.standings(Week(bowled));
        for _ in 0..6 {
            league.season = so_far.clone();
            let rest = league.results(1..=6);
            league.enter(&rest);
            let ended = Tally::of(&league.season).standings(*standings.part.weeks.end());
            for (runner, now) in tally.race(&standings).iter().zip(&standings.lines) {
                let line = ended.line(runner.team).unwrap();
                let is_alone_in_first = line.place == 1 && !line.needs_roll_off;
                prop_assert!((runner.least..=runner.most).contains(&line.record.won));
                match runner.chance {
                    Chance::Clinched => prop_assert!(is_alone_in_first),
                    Chance::Out => prop_assert!(line.record.won < ended.lines[0].record.won),
                    Chance::Needs(points) => prop_assert!(is_alone_in_first || line.record.won - now.record.won < points),
                    Chance::NeedsHelp(points) => prop_assert!(line.record.won < ended.lines[0].record.won || points.is_zero() || line.record.won - now.record.won >= points),
                }
            }
        }
    }

    #[test]
    fn money_in_equals_money_out_plus_the_balance(seed: u64, week in 1..=5u16) {
        let RandomLeague { mut season, mut rng, .. } = RandomLeague::bowled(seed, 6);
        let (mut money_in, mut money_out) = (0, 0);
        for account in Dues::through(&season, Week(5)).accounts.into_keys() {
            for paid_in in 1..=5 {
                let (cents, kind) = (rng.random_range(-500..4000) | 1, [PaymentKind::ToCenter, PaymentKind::Expense, PaymentKind::OtherIncome][rng.random_range(0..3)]);
                season.edit(|draft| draft.set_dues(account, Week(paid_in), Cents(cents)).and_then(|_| draft.add_payment(kind, Week(paid_in), Cents(77), "")));
                if paid_in <= week {
                    money_in += cents;
                    *(if kind == PaymentKind::OtherIncome { &mut money_in } else { &mut money_out }) += 77;
                }
            }
        }
        let (account, dues) = (LeagueAccount::through(&season, Week(week)), Dues::through(&season, Week(week)));
        prop_assert_eq!(money_in, money_out + account.in_hand().0);
        prop_assert_eq!(account.in_hand(), account.prize_fund() + account.owed_to_center() + account.left_for_expenses() - account.dues_outstanding());
        prop_assert_eq!(dues.accounts.values().map(|balance| balance.owed()).sum::<Cents>(), account.dues_outstanding());
        let payout = Tally::of(&season).payout(Week(week));
        prop_assert_eq!(payout.envelopes.iter().map(|envelope| envelope.won()).sum::<Cents>(), payout.fund);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn undo_restores_every_fact_and_so_every_figure(seed: u64) {
        let mut league = RandomLeague::new(seed);
        let (_folder, path) = book(&league.first);
        let mut book = Book::open(&path).unwrap();
        let mut states = vec![league.season.clone()];
        let results = league.results(1..=2);
        let at = results[0].0;
        for step in 0..6 {
            let change = match step {
                0 => league.enter(&results),
                1 => league.season.edit(|draft| draft.enter(at, Outcome::parse("X X 7/ 8[7-10]1", Default::default())?)),
                2 => league.season.edit(|draft| draft.set_forfeit(at.session, at.team, Forfeit::MATCH)),
                3 => league.season.edit(|draft| draft.team_joins("Late".parse()?, Week(3))),
                4 => league.season.edit(|draft| draft.team_drops_out(at.team, Week(4))),
                _ => league.season.edit(|draft| draft.set_logo(Some(vec![0, 255, 7]))),
            };
            book.apply(&change).unwrap();
            states.push(league.season.clone());
        }
        let stored = |book: &Book, like: &Season| Season { next_id: like.next_id, ..book.load(like.id()).unwrap() };
        for (direction, order) in [(Direction::Undo, [5, 4, 3, 2, 1, 0]), (Direction::Redo, [1, 2, 3, 4, 5, 6])] {
            for state in order.map(|index| &states[index]) {
                Book::open(&path).unwrap().step(direction).unwrap().unwrap();
                prop_assert_eq!(&stored(&book, state), state);
            }
        }
    }

    #[test]
    fn an_export_imports_back_to_the_same_figures(seed: u64, ending in "csv|xlsx") {
        let mut season = RandomLeague::bowled(seed, 3).season;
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
