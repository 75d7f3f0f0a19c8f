//! An export imports back to the same figures, and any part of it leaves its own book as it is.

use super::*;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use std::path::{Path, PathBuf};

/// A random league with one of every kind of fact that a sheet can carry.
fn eventful(seed: u64) -> Season {
    let mut season = RandomLeague::bowled(seed, 3).season;
    let games = season.rules().games;
    let (cats, dogs, bowler) = (season.team("T1"), season.team("T2"), season.bowler("T2 B1"));
    let [first, second, third] = [1, 2, 3].map(|week| season.at(week, "T1", 1, games));
    let fourth = season.night(4);
    let name = |text: &str| text.parse::<Name>().unwrap();
    season.edit(|draft| {
        let kind = draft.rules().scoring;
        let substitute = draft.new_bowler(name("Sue Sub"));
        draft.put_in(third, games..=games, substitute)?;
        draft.enter(third, Outcome::parse("98 in 6", kind)?)?;
        draft.add_pacer(third.session, dogs, substitute)?;
        draft.enter(GameAt { team: dogs, spot: Spot::FIRST_PACER, ..third }, Outcome::total(77, kind)?)?;
        if seed.is_multiple_of(2) {
            draft.toggle_in_average(GameAt { team: dogs, spot: Spot::FIRST_PACER, ..third })?;
        }
        draft.enter(second, Outcome::total(201, kind)?)?;
        draft.toggle_in_average(second)?;
        draft.confirm(&[second])?;
        draft.set_bowler_timing(second, Timing::BowledAhead)?;
        draft.set_timing(first.session, &[dogs], Timing::MadeUp { after: Week(2) })?;
        draft.set_timing(fourth, &[cats], Timing::Postponed)?;
        draft.set_paper_total(first.session, cats, 1, Some(333))?;
        draft.set_note(first.session, "Welcome back")?;
        if draft.rules().lineup > 1 && games > 1 {
            draft.swap_spots_from(first, Spot(2))?;
        }
        draft.add_roll_off(Week(3), [dogs, cats], "2026-09-24".parse().ok())?;
        let roll_off = draft.nights().iter().find(|night| night.kind == SessionKind::RollOff).unwrap().id;
        draft.enter(GameAt { session: roll_off, team: dogs, spot: Spot(1), number: 1 }, Outcome::total(222, kind)?)?;

        draft.renumber_team(cats, TeamNumber(12))?;
        draft.set_captain(dogs, Some(bowler))?;
        let person = Bowler {
            surname: Some(name("T2")),
            phone: "555 0100".into(),
            birth_date: "2012-03-04".parse().ok(),
            parent: Some(name("Mo B1")),
            address: "1 Elm St, Springfield".to_owned(),
            ..draft.bowlers[&bowler].clone()
        };
        draft.update_bowler(person, Member { membership: Membership::PaidElsewhere, ..draft.member(bowler) })?;
        draft.move_bowler(bowler, Place::Retired, Week(5))?;
        draft.fix_average(bowler, Week(4), Some(190), "Rerated")?;
        draft.adjust_points(dogs, Week(1), points("-0.5"), Points::ZERO, "Late")?;
        let fixed = draft.fixed_averages[&(bowler, Week(4))].clone();
        draft.set_fixed_average(FixedAverage { week: Week(1), origin: Origin::SheetHandicap, ..fixed })?;
        let (id, late) = (draft.new_id(), draft.adjustments.values().next().unwrap().clone());
        draft.set_adjustment(Adjustment { id, week: Week(2), origin: Origin::StandingsSheet, ..late })?;
        draft.set_dues(Account::Bowler(bowler), Week(2), Cents(2100))?;
        draft.add_payment(PaymentKind::Expense, Week(2), Cents(999), "Stamps")?;
        draft.add_payment(PaymentKind::Expense, Week(2), Cents(500), "Paper")?;
        let officers = vec![Officer { office: name("President"), name: name("Pat Doe") }];
        draft.set_details(Details {
            center: Some(name("Star Lanes")),
            start_time: "18:30:00".parse().ok(),
            certification: Some(name("012345")),
            membership_fee: Some(Cents(2500)),
            officers,
        })
    });
    take(&mut season, "Week,Team,Won,Lost,Unearned,Team Pins,High Game\n1,T1,3,0.5,0.5,1500,250");
    take(&mut season, "Week,Bowler,Pins,Games,Bowler Points Won,High Series\n1,T1 B1,170,1,2,170");
    take(&mut season, "Week,Team,Won,Team Pins,Brought Forward,Note\n2,T1,0,-31,,As printed");
    take(&mut season, "Week,Prize Fund So Far,Lineage So Far\n1,120.50,30");
    season
}

fn exported(season: &Season, folder: &Path, ending: &str) -> Vec<PathBuf> {
    crate::jobs::export::export(season, &folder.join(format!("season.{ending}")), None).unwrap()
}

fn some_of(whole: &Worksheet, rng: &mut ChaCha8Rng) -> Worksheet {
    let (of_columns, of_rows) = (rng.random_range(0.5..1.0), rng.random_range(0.05..1.2f64).min(1.0));
    let columns: Vec<usize> = (0..whole.rows[0].1.len()).filter(|_column| rng.random_bool(of_columns)).collect();
    let kept = whole.rows.iter().filter(|(number, _)| *number == 1 || rng.random_bool(of_rows));
    let mut part = Worksheet::named(&whole.name);
    for (row, (_, cells)) in kept.enumerate() {
        for (column, index) in columns.iter().enumerate() {
            part.put(row, column, cells.get(*index).map_or("", String::as_str)).unwrap();
        }
    }
    part
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn an_export_carries_every_fact(seed: u64, ending in "csv|xlsx") {
        let season = eventful(seed);
        let [folder, again] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let file = exported(&season, folder.path(), &ending).remove(0);
        let mut copy = begun(&season.rules().to_toml()).0;
        copy.setup.name = season.setup.name.clone();
        prop_assert_eq!(read_into(&mut copy, &file, &Default::default()).1.bad_rows, []);
        prop_assert_eq!(&copy.setup.details, &season.setup.details);
        prop_assert_eq!(copy.figures(), season.figures());
        let text = |season: &Season, folder: &Path| -> Vec<String> {
            exported(season, folder, "csv").iter().map(|file| std::fs::read_to_string(file).unwrap()).collect()
        };
        prop_assert_eq!(text(&copy, again.path()), text(&season, folder.path()));
    }

    #[test]
    fn any_subset_of_an_exports_columns_and_rows_moves_nothing_in_its_book(seed: u64) {
        const TRIES: usize = 60;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
 let season = if rng.random() { eventful(seed) } else { RandomLeague::eventful(seed).0.season };
        let folder = tempfile::tempdir().unwrap();
        let files = read_worksheets(&exported(&season, folder.path(), "csv")[0], None).unwrap();
        let mut taken = 0;
        for attempt in 0..TRIES {
            let file = if attempt % 2 == 0 { &files[0] } else { &files[rng.random_range(1..files.len())] };
            let subset = [some_of(file, &mut rng)];
            let (change, findings) = import_with(&mut season.clone(), &subset, Choices::default());
            if findings.bad_rows.is_empty() {
                prop_assert_eq!(change.edits, [], "{:?}", subset);
                taken += 1;
            }
        }
        prop_assert!(taken > TRIES / 4, "only {} were taken", taken);
    }
}
