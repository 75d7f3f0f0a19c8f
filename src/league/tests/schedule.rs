//! Planning a season, and changing its nights.

use super::*;
use crate::league::schedule::parse_dates;
use std::collections::{BTreeMap, BTreeSet};

fn dates(season: &Season) -> Vec<String> {
    season.nights().iter().map(|night| night.date.unwrap().format("%m-%d").to_string()).collect()
}

#[test]
fn everyone_meets_everyone_before_any_repeat_and_lanes_are_spread_evenly() {
    for teams in (2..=13).chain([24, 33, 64]) {
        let round = teams - 1 + teams % 2;
        let season = planned(
            &format!(
                "lineup = 1\nseason.first_lane = 5\nseason.weeks = {}",
                if teams < 14 { 2 * round } else { round }
            ),
            teams,
        )
        .0;
        let mut visits: BTreeMap<(Option<TeamId>, Lane), usize> = BTreeMap::new();
        for weeks in season.nights().chunks(round) {
            let matches: Vec<Match> = weeks.iter().flat_map(|night| season.matches(night.id)).collect();
            let met: BTreeSet<BTreeSet<TeamId>> = matches.iter().map(|pairing| pairing.teams().collect()).collect();
            assert_eq!(matches.len(), round * teams.div_ceil(2), "{teams} teams");
            assert_eq!(met.len(), matches.len(), "{teams} teams");
            for pairing in &matches {
                for team in [Some(pairing.left), pairing.right] {
                    *visits.entry((team, pairing.lane.unwrap())).or_default() += 1;
                }
            }
        }
        let bye = (teams % 2 == 1).then_some(None);
        for team in season.teams.keys().copied().map(Some).chain(bye) {
            let counts: Vec<usize> = (0..teams.div_ceil(2) as u16)
                .map(|pair| visits.get(&(team, Lane(5 + 2 * pair))).copied().unwrap_or(0))
                .collect();
            assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2, "{teams} teams: {counts:?}");
        }
    }
}

#[test]
fn holidays_are_skipped_and_a_canceled_night_shifts_the_rest() {
    let mut season = begun("season.weeks = 4").0;
    season.edit(|draft| {
        draft.lay_out_weeks("2026-12-15".parse().ok(), &parse_dates("22 Dec 2026; Dec 29, 2026")?);
        Ok(String::new())
    });
    assert_eq!(dates(&season), ["12-15", "01-05", "01-12", "01-19"]);
    let third = season.night(3);
    season.edit(|draft| draft.cancel_night(third));
    assert_eq!(dates(&season), ["12-15", "01-05", "01-19", "01-26"]);
    assert_eq!(dates(&planned("season.weeks = 3\nseason.every = 'month'", 2).0), ["09-08", "10-13", "11-10"]);
    assert_eq!(dates(&planned("season.weeks = 2\nseason.every = 'fortnight'", 2).0), ["09-08", "09-22"]);
}

#[test]
fn a_team_joins_or_drops_out_without_moving_a_bowled_week() {
    let mut season = planned("season.weeks = 6", 5).0;
    bowl(&mut season, 1);
    let (first, leaver) = (season.matches(season.night(1)), season.team("T2"));
    let byes = |season: &Season| {
        (2..=6).flat_map(|week| season.matches(season.night(week))).filter(|pairing| pairing.right.is_none()).count()
    };
    let mut joined = season.clone();
    joined.edit(|draft| draft.team_joins("T6".parse()?, Week(2)));
    season.edit(|draft| draft.team_drops_out(leaver, Week(2)));
    assert_eq!(byes(&joined), 0);
    assert_eq!(byes(&season), 0);
    assert!((2..=6).all(|week| season.match_of(season.night(week), leaver).is_none()));
    season.edit(|draft| draft.plan_the_rest_again());
    assert_eq!(season.matches(season.night(1)), first);
    assert_eq!(joined.matches(season.night(1)), first);
}

#[test]
fn a_new_schedule_starts_with_one_against_two() {
    assert_eq!(pairs(&planned("", 8).0, 1, 1), "1-2 3-4 5-6 7-8");
    assert_eq!(pairs(&planned("", 5).0, 1, 1), "1-2 3-4 5-");
}

#[test]
fn with_a_new_opponent_each_game_the_round_robin_runs_through_the_games() {
    let mut season = planned("lineup = 1\ngames = 3\nseason.weeks = 3\nseason.opponents = 'each-game'", 9).0;
    let all = |season: &Season| {
        season.nights().iter().flat_map(|night| season.rounds(night.id)).flatten().collect::<Vec<_>>()
    };
    let met: BTreeSet<BTreeSet<TeamId>> = all(&season).iter().map(|pairing| pairing.teams().collect()).collect();
    assert_eq!(met.len(), 36 + 9, "every match and every bye, once");

    bowl(&mut season, 1);
    let byes_from_week_2 = |season: &Season| all(season).iter().filter(|it| it.right.is_none()).count() - 3;
    let (mut joined, leaver) = (season.clone(), season.team("T2"));
    joined.edit(|draft| draft.team_joins("T10".parse()?, Week(2)));
    season.edit(|draft| draft.team_drops_out(leaver, Week(2)));
    assert_eq!(byes_from_week_2(&joined), 0);
    assert_eq!(byes_from_week_2(&season), 0);
}

#[test]
fn planning_again_keeps_a_paired_position_round() {
    let mut season = planned("season.weeks = 6\nseason.position_rounds = [3]", 4).0;
    let (night, order) = (season.night(3), ["T4", "T1", "T3", "T2"].map(|name| season.team(name)));
    season.edit(|draft| draft.pair_in_order(night, &order));
    season.edit(|draft| draft.plan_the_rest_again());
    assert_eq!(pairs(&season, 3, 1), "4-1 3-2");

    season.edit(|draft| {
        draft.set_rules("season.weeks = 6\nseason.position_rounds = [2, 3]\nseason.first_lane = 7".parse()?)
    });
    assert_eq!(pairs(&season, 2, 1), "", "a new position round waits for the standings");
    assert_eq!(season.lane_in_game(night, order[0], 1), Some(Lane(7)));
    season.edit(|draft| draft.team_joins("T5".parse()?, Week(2)));
    assert_eq!(pairs(&season, 3, 1), "4-1 3-2 5-");
}

#[test]
fn a_team_moved_to_a_lane_changes_places_with_whoever_has_it() {
    let mut season = planned("", 4).0;
    let (night, first, second) = (season.night(1), season.team("T1"), season.team("T2"));
    season.edit(|draft| draft.move_to_lane(night, first, Some(Lane(4))));
    assert_eq!(pairs(&season, 1, 1), "4-2 3-1");
    season.edit(|draft| draft.move_to_lane(night, second, None));
    assert_eq!(pairs(&season, 1, 1), "4- 3-1");
    bowl(&mut season, 1);
    assert!(
        refusal(&mut season, |draft| draft.move_to_lane(night, first, None)).starts_with("T1 has scores in week 1")
    );
    assert!(
        refusal(&mut season, |draft| draft.move_to_lane(night, first, Some(Lane(0)))).starts_with("Lanes are numbered")
    );
}

#[test]
fn a_lane_changed_for_one_game_leaves_the_other_games_alone() {
    let mut season = planned("season.opponents = 'each-game'", 4).0;
    let (night, first) = (season.night(1), season.team("T1"));
    season.edit(|draft| draft.schedule_from_grid("1-2 3-4", Week(1), false));
    season.edit(|draft| draft.move_to_lane_in_game(night, first, 1, Lane(3)));
    season.edit(|draft| draft.move_to_lane_in_game(night, first, 3, Lane(4)));
    assert_eq!([1, 2, 3].map(|game| pairs(&season, 1, game)), ["3-2 1-4", "1-2 3-4", "4-2 3-1"]);
}

#[test]
fn a_roll_off_seats_two_or_more_different_teams() {
    let mut season = planned("", 4).0;
    let [one, two, three] = ["T1", "T2", "T3"].map(|name| season.team(name));
    let added = season.edit(|draft| draft.add_roll_off(Week(16), [three, one, two], None));
    assert_eq!(added.sentence, "Added a roll-off after week 16: T3, T1 and T2");
    let night = season.nights()[16].id;
    assert_eq!(season.session_label(night), "the roll-off after week 16");
    assert_eq!(season.lane_in_game(night, two, 1), Some(Lane(3)));
    assert!(refusal(&mut season, |draft| draft.add_roll_off(Week(16), [one], None)).contains("at least two"));
    assert!(
        refusal(&mut season, |draft| draft.add_roll_off(Week(16), [one, two, one], None)).contains("T1 is in it twice")
    );
    assert!(refusal(&mut season, |draft| draft.add_roll_off(Week(33), [one, two], None)).contains("no week 33"));
}

#[test]
fn empty_weeks_finish_the_round_robin_that_another_schedule_began_and_then_repeat_it() {
    for teams in [5, 6, 8, 10, 13, 22] {
        let rounds = teams - 1 + teams % 2;
        let whole = planned(&format!("season.weeks = {}", 2 * rounds), teams).0;
        for known in [1, 3, rounds / 2, rounds - 1] {
            let mut season = whole.clone();
            // The same round robin with teams 1 and 3 in each other's place is one that Lanebook would not make.
            let [one, three] = ["T1", "T3"].map(|name| season.team(name));
            season.edit(|draft| {
                for week in 1..=2 * rounds {
                    let night = draft.night(week as u16);
                    let lane_of_three = draft.lane_in_game(night, three, 1);
                    if week <= known {
                        drop(draft.move_to_lane(night, one, lane_of_three)?)
                    } else {
                        drop(draft.remove_night(night)?)
                    }
                }
                Ok(String::new())
            });
            let before = season.clone();
            season.edit(|draft| draft.plan_empty_weeks());

            assert_eq!(before.weeks_replaced_in(&season), []);
            let met = |week: usize| -> BTreeSet<BTreeSet<TeamId>> {
                season.matches(season.night(week as u16)).iter().map(|pairing| pairing.teams().collect()).collect()
            };
            let all: BTreeSet<_> = (1..=rounds).flat_map(met).collect();
            assert_eq!(all.len(), rounds * (rounds + 1) / 2, "{teams} teams, {known} weeks known");
            assert!((1..=rounds).all(|week| met(week) == met(week + rounds)), "{teams} teams, {known} weeks known");
        }
    }
}
