//! Rules files, typed values, schedules and rosters.

use super::*;
use crate::testing::*;
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

fn lineup(season: &Season, week: u16, team: &str) -> Vec<String> {
    season
        .lineup(season.night(week), season.team(team))
        .rows()
        .map(|row| words::or_blank(row[0].bowler.map(|bowler| season.bowler_name(bowler))))
        .collect()
}

fn dates(season: &Season) -> Vec<String> {
    season.nights().iter().map(|night| night.date.unwrap().format("%m-%d").to_string()).collect()
}

fn bowl(season: &mut Season, week: u16) {
    let at = season.at(week, "T1", 1, 1);
    season.edit(|draft| draft.enter(at, Outcome::Total(100, Default::default())));
}

#[test]
fn unknown_and_contradictory_rules_are_refused_by_name() {
    let refusals = [
        ("[handicap]\nbasis = 200", "basis"),
        ("handicap.method = 'team-diff'", "team-diff"),
        ("absent.less_pins = 10\nabsent.less_percent = 10", "absent.less_pins and absent.less_percent"),
        ("handicap.percent = 90\nhandicap.share = '2/3'", "handicap.percent and handicap.share"),
        ("season.parts = [16, 15]", "season.parts add up to 31"),
        ("season.position_rounds = [40]", "season.position_rounds has week 40"),
        ("season.position_rounds = [4]\nseason.fun_weeks = [4]", "Week 4 is in both"),
        ("lineup = 2\nlegal_lineup.fewest_present = 3", "legal_lineup.fewest_present"),
        ("points.game = -1", "points.game"),
        ("lineup = 0", "lineup is 0"),
        ("fees.lineage = 'ten'", "lineage"),
    ];
    for (rules, named) in refusals {
        let refusal = rules.parse::<Rules>().unwrap_err().cause;
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn rules_are_stored_with_every_default_filled_in() {
    let rules: Rules = "[absent]\nless_percent = 5\n[handicap]\nbase = 210".parse().unwrap();
    assert!(rules.to_toml().contains("percent = 90") && rules.to_toml().contains("entering_games = 9"));
    assert_eq!((rules.absent.less_pins, rules.to_toml().parse()), (None, Ok(rules)));
}

#[test]
fn a_rules_file_is_read_in_any_letter_case() {
    let shouted = "[Handicap]\nMETHOD = 'Team'\n[FEES]\nCurrency = 'CHF'";
    assert_eq!(shouted.parse::<Rules>().unwrap(), "handicap.method = 'team'\nfees.currency = 'CHF'".parse().unwrap());
}

#[test]
fn amounts_are_read_as_people_write_them_or_refused() {
    for (text, cents) in [
        ("21", 2100),
        ("21.00", 2100),
        ("$21", 2100),
        ("21,00", 2100),
        ("21.5 €", 2150),
        ("-$3", -300),
        ("1,250.00", 125_000),
        ("1.250,00", 125_000),
    ] {
        assert_eq!(text.parse(), Ok(Cents(cents)), "{text}");
    }
    for text in ["", "abc", "21.005", "1,250", "2 1", "1e3", "--1", "12,34.56"] {
        assert!(text.parse::<Cents>().unwrap_err().cause.contains(text), "{text}");
    }
    assert_eq!(Cents(-123_456_789).in_currency("CHF"), "−CHF 1,234,567.89");
}

#[test]
fn names_are_found_despite_case_accents_and_a_wrong_letter() {
    assert!(
        ["jose", "MÜLL", "mueler jo", "muler"].iter().filter(|typed| likeness(typed, "José Müller").is_some()).count()
            >= 3
    );
    assert_eq!((likeness("smith", "José Müller"), likeness("week 13", "Week 12")), (None, None));
    let is_near = |one: &str, other: &str| {
        one.parse::<Name>().unwrap().spelling().is_near(&other.parse::<Name>().unwrap().spelling())
    };
    assert!(
        is_near("Jon Smith", "John Smith")
            && is_near("Smith, John", "john smith")
            && !is_near("Bowler 11", "Bowler 12")
    );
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
        let mut visits: BTreeMap<(TeamId, Lane), usize> = BTreeMap::new();
        for weeks in season.nights().chunks(round) {
            let matches: Vec<Match> = weeks.iter().flat_map(|night| season.matches(night.id)).collect();
            let met: BTreeSet<BTreeSet<TeamId>> = matches.iter().map(|pairing| pairing.teams().collect()).collect();
            assert_eq!((matches.len(), met.len()), (round * teams.div_ceil(2), matches.len()), "{teams} teams");
            for pairing in matches.iter().filter(|pairing| pairing.right.is_some()) {
                pairing.teams().for_each(|team| *visits.entry((team, pairing.lane.unwrap())).or_default() += 1);
            }
        }
        for team in season.teams.keys() {
            let counts: Vec<usize> = (0..teams as u16 / 2)
                .map(|pair| visits.get(&(*team, Lane(5 + 2 * pair))).copied().unwrap_or(0))
                .collect();
            assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 2, "{teams} teams: {counts:?}");
        }
    }
}

#[test]
fn holidays_are_skipped_and_a_canceled_night_shifts_the_rest() {
    let mut season = begun("season.weeks = 4").0;
    season.edit(|draft| {
        draft.lay_out_weeks("2026-12-15".parse().ok(), &schedule::parse_dates("22 Dec 2026; Dec 29, 2026")?);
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
    assert_eq!((byes(&joined), byes(&season)), (0, 0));
    assert!((2..=6).all(|week| season.match_of(season.night(week), leaver).is_none()));
    season.edit(|draft| draft.schedule_the_rest());
    assert_eq!((season.matches(season.night(1)), joined.matches(season.night(1))), (first.clone(), first));
}

#[test]
fn a_lineup_starts_from_last_weeks_order_without_its_substitute() {
    let mut season = planned("lineup = 3", 2).0;
    let (at, mover, other) = (season.at(1, "T1", 1, 1), season.bowler("T1 B3"), season.team("T2"));
    season.edit(|draft| {
        draft.swap_spots(at, Spot(3))?;
        let sue = draft.new_bowler("Sue".parse()?);
        draft.put_in(GameAt { spot: Spot(2), ..at }, 1..=3, sue)
    });
    assert_eq!(
        (lineup(&season, 1, "T1"), lineup(&season, 2, "T1")),
        (["T1 B3", "Sue", "T1 B1"].map(String::from).into(), ["T1 B3", "T1 B2", "T1 B1"].map(String::from).into())
    );
    season.edit(|draft| draft.move_bowler(mover, Place::Team(other), Week(2)));
    assert_eq!(
        (lineup(&season, 1, "T1")[0].as_str(), lineup(&season, 2, "T1").join(",").as_str()),
        ("T1 B3", "T1 B2,,T1 B1")
    );
}

#[test]
fn rules_that_leave_no_room_for_a_score_are_refused_and_change_nothing() {
    let mut season = planned("", 2).0;
    let at = season.at(3, "T1", 4, 1);
    season.edit(|draft| draft.enter(at, Outcome::Absent));
    let before = season.clone();
    for (rules, named) in [("lineup = 3", "A lineup cannot be 3"), ("season.weeks = 2", "The season cannot be 2")] {
        assert!(season.change(|draft| draft.set_rules(rules.parse()?)).unwrap_err().cause.starts_with(named));
        assert_eq!(season, before);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_is_rules_or_a_refusal(text in prop_oneof![".{0,60}", r"(lineup|games|points\.game|season\.(weeks|parts)|fees\.lineage|handicap\.share) = \[?'?-?[0-9/.e]{1,12}'?\]?"]) {
        match text.parse::<Rules>() {
            Ok(rules) => prop_assert_eq!(rules.to_toml().parse(), Ok(rules)),
            Err(refusal) => prop_assert!(!refusal.cause.is_empty()),
        }
    }

    #[test]
    fn any_cell_is_a_game_that_writes_back_or_a_refusal(text in prop_oneof![".{0,12}", r"[0-9X/F?() .-]{0,24}"]) {
        let _ = (text.parse::<Cents>(), text.parse::<Points>(), schedule::parse_date(&text));
        if let Ok(outcome) = Outcome::parse(&text, Default::default()) {
            prop_assert_eq!(Outcome::parse(&outcome.to_cell(), Default::default()), Ok(outcome));
        }
    }
}
