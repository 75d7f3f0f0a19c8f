//! What must hold for any rules and any season.

use super::*;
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
        let season = RandomLeague::eventful(seed).0.season;
        for result in Tally::of(&season).nights.iter().filter(|night| night.counts).flat_map(|night| &night.matches) {
            for side in &result.sides {
                let not_at_stake: Points = side.contests.iter().filter(|it| it.verdict == Verdict::NotAtStake).map(|it| it.worth).sum();
                prop_assert_eq!(side.record.played() + not_at_stake, season.rules().points_a_match_in(season.week_of(result.pairing.session)));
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
            let own = season.games.values().filter(|game| game.bowler == Some(line.bowler) && season.terms(game.at.session).in_averages);
            let pins = |game: &Game| if let Outcome::Total(pins, _) = game.outcome { Some(Pins::from(pins)) } else { None };
            let bowled: Vec<Pins> = own.clone().filter_map(pins).collect();
            prop_assert_eq!(line.average.pins, bowled.iter().sum::<Pins>());
            prop_assert_eq!(line.average.games, bowled.len() as i32);
            let for_points = own.filter(|game| season.rules().season.has_points(season.week_of(game.at.session)));
            prop_assert_eq!(line.high_game, for_points.filter_map(pins).max());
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
        let merit = |record| so_far.rules().season.rank_by.merit(record);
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
                    Chance::Open => {}
                    Chance::Clinched => prop_assert!(is_alone_in_first),
                    Chance::Out => prop_assert!(merit(line.record) < merit(ended.lines[0].record) || (line.place > 1 && ended.spared_a_roll_off.concat().contains(&line.team))),
                    Chance::Needs(points) => {
                        prop_assert!(is_alone_in_first || line.record.won - now.record.won < points);
                        prop_assert!(now.record.won + points <= runner.most);
                    }
                    Chance::NeedsHelp(points) => prop_assert!(line.record.won < ended.lines[0].record.won || points.is_zero() || line.record.won - now.record.won >= points),
                }
            }
        }
    }

    #[test]
    fn a_make_up_moves_no_other_match_bowled_before_it(seed: u64) {
        let mut league = RandomLeague::new(seed);
        let put_off = league.season.night(3);
        let (late, in_time): (Vec<_>, Vec<_>) = league.results(1..=5).into_iter().partition(|(at, _)| at.session == put_off);
        league.enter(&in_time);
        let others = |season: &Season| Tally::of(season).nights.into_iter().filter(|night| night.week <= Week(5) && night.session != put_off).map(|night| night.matches).collect::<Vec<_>>();
        let before = others(&league.season);
        let teams: Vec<TeamId> = league.season.teams.keys().copied().collect();
        league.season.edit(|draft| draft.set_timing(put_off, &teams, Timing::MadeUp { after: Week(5) }));
        league.enter(&late);
        prop_assert_eq!(others(&league.season), before);
    }

    #[test]
    fn whatever_happens_the_prizes_equal_the_fund_and_a_champion_is_first(seed: u64) {
        let season = RandomLeague::eventful(seed).0.season;
        let (tally, last) = (Tally::of(&season), season.last_week());
        let payout = tally.payout(last);
        prop_assert_eq!(payout.envelopes.iter().map(|envelope| envelope.won()).sum::<Cents>(), payout.fund);
        if let Some(champion) = tally.title(last).champion {
            let first: Vec<TeamId> = tally.final_standings(last).lines.iter().filter(|line| line.place == 1).map(|line| line.team).collect();
            prop_assert_eq!(first, [champion]);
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
        prop_assert_eq!(money_in, money_out + account.funds_held().0);
        prop_assert_eq!(account.funds_held(), account.prize_fund() + account.owed_to_center() + account.left_for_expenses() - account.dues_outstanding());
        prop_assert_eq!(dues.accounts.values().map(|balance| balance.owed()).sum::<Cents>(), account.dues_outstanding());
        let payout = Tally::of(&season).payout(Week(week));
        prop_assert_eq!(payout.envelopes.iter().map(|envelope| envelope.won()).sum::<Cents>(), payout.fund);
    }
}
