//! The prize worksheet: what a list costs, a suggested one, and the vote.

use super::*;
use crate::league::rules::{Prize, PrizeFor, PrizeProposal};
use crate::tally::payout::{Steepness, SuggestionAnswers};
use proptest::prelude::*;
use strum::VariantArray;

#[test]
fn a_prize_costs_as_often_as_it_is_paid() {
    let rules = "lineup = 1\ngames = 1\nseason.weeks = 4\nseason.parts = [2, 2]\nplayoffs.teams = 2\nfees.prize_fund = '50'\n\
        [prizes]\nplaces = ['10%']\npart_places = ['30']\nplayoff_places = ['25']\nper_point = '2'\nhighs.scratch-game = ['7', '3']";
    let season = season(rules, "Team,Bowler,Class\nA,Ann,women\nB,Bea,women\nC,Cy,men\nD,Di,");
    let forecast = Tally::of(&season).prize_forecast();
    // 4 weeks of 2 matches of 2 points. Both classes have a first, and only the women a second.
    assert_eq!(forecast.fund, Cents(80000));
    assert_eq!(forecast.cost(&season.rules().prizes.in_force()), Cents(100 * (80 + 2 * 30 + 25 + 16 * 2 + 2 * 7 + 3)));
}

#[test]
fn an_adopted_list_keeps_the_fund_that_it_was_voted_on_until_it_is_changed_by_hand() {
    let mut season = planned("lineup = 1\nseason.weeks = 5\nfees.prize_fund = '10'", 2).0;
    let [first, second] = [1, 2].map(|place| PrizeFor::Season.place(place));
    season.edit(|draft| {
        draft.add_proposal(PrizeProposal { name: "Steep".to_owned(), ..PrizeProposal::default() })?;
        draft.set_prize(&WhichList::Proposal("Steep".to_owned()), second, Prize::Amount(Cents(5000)))?;
        draft.set_prize(&WhichList::Proposal("Steep".to_owned()), first, Prize::Amount(Cents(15000)))?;
        draft.adopt_proposal("Steep", Cents(20000))
    });
    assert_eq!(season.rules().to_toml().parse::<Rules>().as_ref(), Ok(season.rules()));
    let actual = Tally::of(&season).prize_forecast().actual(&season.rules().prizes.in_force());
    assert_eq!(
        (season.rules().prizes.voted_fund, actual[&first], actual[&second]),
        (Some(Cents(20000)), Cents(7500), Cents(2500))
    );
    season.edit(|draft| draft.set_prize(&WhichList::InForce, second, Prize::NOTHING));
    assert_eq!((season.rules().prizes.voted_fund, season.rules().prizes.places.len()), (None, 1));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_suggestion_is_round_falls_from_first_to_last_and_adds_up(
        teams in 2..14usize, fee in 300..2000i64, steepness in 0..3usize, pays_every_team: bool, percent_to_bowlers in 0..=50u8,
    ) {
        let season = planned(&format!("lineup = 3\nseason.weeks = 9\nfees.prize_fund = '{}'", Cents(fee)), teams).0;
        let forecast = Tally::of(&season).prize_forecast();
        let answers = SuggestionAnswers { steepness: Steepness::VARIANTS[steepness], pays_every_team, percent_to_bowlers };
        let list = forecast.suggest(answers).unwrap();
        prop_assert_eq!(forecast.left_over(&list), Cents::ZERO);
        let places: Vec<i64> = list.places.iter().map(|prize| prize.out_of(forecast.fund).0).collect();
        prop_assert_eq!(places.len(), if pays_every_team { teams } else { teams.div_ceil(2) });
        prop_assert!(places.is_sorted_by(|higher, lower| higher >= lower), "{places:?}");
        prop_assert!(places[1..].iter().all(|cents| cents % 100 == 0), "{places:?}");
    }
}
