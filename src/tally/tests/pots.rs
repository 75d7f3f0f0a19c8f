//! Side pots: who wins, and that no cent is made or lost.

use super::*;
use crate::tally::account::LeagueAccount;
use crate::tally::corrections::Snapshot;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// In the order of their seats in a bracket. With handicap, Gus gets 45 pins and the rest none.
const BOWLERS: [&str; 8] = [
    "Ann,200,200,180,210,F",
    "Bo,200,190,250,150,M",
    "Cy,200,170,190,200,M",
    "Di,200,170,170,250,F",
    "Ed,200,150,150,150,M",
    "Flo,200,160,160,160,F",
    "Gus,150,140,210,200,M",
    "Hal,200,180,200,190,M",
];

/// Everyone is in the pot in week 1. Week 2 has the same scores.
fn with_pot(terms: PotTerms) -> (Season, PotId) {
    let rows =
        (1..=2).flat_map(|week| (1..).zip(BOWLERS).map(move |(lane, row)| format!("{week},{lane},T{lane},{row}")));
    let rules = "lineup = 1\nhandicap.base = 200\nhandicap.percent = 90\nfees.prize_fund = '0'";
    let mut season = league(rules, 3, "Class", &rows.collect::<Vec<_>>().join("; "));
    season.edit(|draft| {
        let pot = draft.new_pot("Pot".parse()?, terms)?;
        everyone(draft).into_iter().try_fold(String::new(), |_, bowler| draft.enter_pot(pot, Week(1), bowler, 1))
    });
    let pot = *season.pots.keys().next().unwrap();
    (season, pot)
}

fn everyone(season: &Season) -> Vec<BowlerId> {
    BOWLERS.iter().map(|row| season.bowler(row.split(',').next().unwrap())).collect()
}

fn scratch(kind: PotKind) -> PotTerms {
    PotTerms { with_handicap: false, ..PotTerms::usual(kind) }
}

fn winners((season, pot): &(Season, PotId), week: u16) -> String {
    let prizes = Tally::of(season).pot(*pot, Week(week)).unwrap().prizes;
    let mut won: Vec<String> = prizes.iter().map(|it| format!("{} {}", it.winner.name(season), it.amount)).collect();
    won.sort();
    won.join(", ")
}

#[test]
fn a_high_pot_goes_to_the_best_score_in_each_class_and_ties_split_it() {
    assert_eq!(winners(&with_pot(scratch(PotKind::HighGame)), 1), "Bo 8.00, Di 8.00");
    assert_eq!(winners(&with_pot(PotTerms::usual(PotKind::HighGame)), 1), "Gus 16.00");
    assert_eq!(winners(&with_pot(scratch(PotKind::HighEachGame)), 1), "Ann 8.00, Bo 8.00, Di 8.00");
    let by_class = PotTerms { by_class: true, ..scratch(PotKind::HighSeries) };
    assert_eq!(winners(&with_pot(by_class), 1), "Ann 3.00, Bo 10.00, Di 3.00");
}

#[test]
fn a_mystery_score_that_nobody_bowls_carries_over_and_the_league_keeps_its_part() {
    let (mut season, pot) = with_pot(scratch(PotKind::MysteryScore));
    season.edit(|draft| {
        draft.set_mystery_score(pot, Week(1), Some(111))?;
        draft.enter_pot(pot, Week(2), draft.bowler("Flo"), 1)?;
        draft.set_mystery_score(pot, Week(2), Some(160))
    });
    assert_eq!(LeagueAccount::through(&season, Week(2)).prize_fund(), Cents(450));
    let league = (season, pot);
    assert_eq!(winners(&league, 1), "");
    assert_eq!(winners(&league, 2), "Flo 4.50");
}

fn bracket(terms: PotTerms) -> (Season, PotId) {
    let (mut season, pot) = with_pot(terms);
    let seat = |(seat, bowler)| BracketSeat { pot, week: Week(1), bracket: 1, seat, bowler };
    let seats = (1..).zip(everyone(&season)).map(seat).collect();
    season.edit(|draft| draft.set_draw(pot, Week(1), seats).map(|()| String::new()));
    (season, pot)
}

#[test]
fn tied_bowlers_both_go_on_in_a_bracket_and_split_its_final() {
    // Cy and Di tie in game 1, and Cy beats both her and Ann in game 2.
    let mut league = bracket(scratch(PotKind::Brackets));
    assert_eq!(winners(&league, 1), "Cy 25.00, Hal 10.00");
    assert_eq!(winners(&bracket(PotTerms::usual(PotKind::Brackets)), 1), "Cy 10.00, Gus 25.00");
    let night = league.0.night(1);
    enter(&mut league.0, night, "T8", &[180, 200, 200]);
    assert_eq!(winners(&league, 1), "Cy 17.50, Hal 17.50");
}

#[test]
fn a_corrected_score_changes_the_winners_but_never_the_draw_and_says_so() {
    let (mut season, pot) = bracket(scratch(PotKind::Brackets));
    let (before, night) = (Snapshot::of(&Tally::of(&season), Week(2)), season.night(1));
    let due = Tally::of(&season).pot(pot, Week(1)).unwrap().due_to_bowlers();
    season.edit(|draft| draft.note_paid_out(pot, Week(1), Some(&due)));
    enter(&mut season, night, "T4", &[170, 195]);
    let moved = before.moved_to(&Snapshot::of(&Tally::of(&season), Week(2)), &season);
    assert_eq!(moved[..2], ["Pot, week 1: Cy $25.00 → $0.00", "Pot, week 1: Di $0.00 → $25.00"]);
    assert_eq!(Tally::of(&season).money_doubts(), ["the winners of Pot in week 1 have changed since it was paid out."]);
    assert!(season.change(|draft| draft.draw_brackets(pot, Week(1), 1)).is_err());
    assert!(season.change(|draft| draft.enter_pot(pot, Week(1), draft.bowler("Ann"), 2)).is_err());
}

fn most_meetings(brackets: &[[usize; SEATS]]) -> usize {
    let mut meetings = BTreeMap::new();
    for pair in brackets.iter().flat_map(|seats| seats.chunks(2)) {
        *meetings.entry((pair[0].min(pair[1]), pair[0].max(pair[1]))).or_insert(0) += 1;
    }
    meetings.into_values().max().unwrap_or(0)
}

#[test]
fn the_same_two_meet_in_a_first_round_no_more_than_they_must() {
    assert_eq!(most_meetings(&bracket_draw::draw(&[7; 8], 1)), 1);
    assert_eq!(most_meetings(&bracket_draw::draw(&[10; 8], 2)), 2);
    assert_eq!(most_meetings(&bracket_draw::draw(&[10; 20], 3)), 1);
    assert_ne!(bracket_draw::draw(&[2; 12], 4), bracket_draw::draw(&[2; 12], 5));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_draw_fills_every_bracket_it_can_with_nobody_twice(entries in prop::collection::vec(0..7u16, 0..24), seed: u32) {
        let brackets = bracket_draw::draw(&entries, seed);
        prop_assert_eq!(&brackets, &bracket_draw::draw(&entries, seed));
        prop_assert!(brackets.iter().all(|seats| BTreeSet::from(*seats).len() == SEATS));
        for (bowler, bought) in entries.iter().enumerate() {
            prop_assert!(brackets.iter().filter(|seats| seats.contains(&bowler)).count() <= usize::from(*bought));
        }
        let one_more = brackets.len() + 1;
        prop_assert!(entries.iter().map(|bought| one_more.min(usize::from(*bought))).sum::<usize>() < one_more * SEATS);
    }

    #[test]
    fn what_goes_into_the_pots_comes_out_of_them(seed: u64, teams in 3..7usize, bowled in 1..=3u16) {
        let (season, first) = planned("lineup = 3\nseason.weeks = 3\nfees.prize_fund = '1'", teams);
        let mut league = RandomLeague { season, first, ..RandomLeague::new(seed) };
        let results = league.results(1..=bowled);
        league.enter(&results[..results.len() - seed as usize % 9]);
        league.keep_money();
        let (season, results) = (&league.season, Tally::of(&league.season).pots(Week(1)..=Week(3)));
        let fees = season.pot_entries.values().map(|entry| season.cost_of_entries(entry.pot, entry.week, entry.bowler));
        let money_in: Cents = fees.chain(season.pot_nights.values().map(|night| night.other_takings)).sum();
        let handed_out: Cents = results.iter().map(|it| it.won() + it.refunded() + it.kept + it.undecided).sum();
        let still_carried: Cents = results.iter().filter(|it| it.night.week == Week(3)).map(|it| it.carried_over).sum();
        prop_assert_eq!(money_in, handed_out + still_carried);
        prop_assert!(results.iter().all(|result| result.night.week >= Week(bowled) || result.is_settled()));
    }
}
