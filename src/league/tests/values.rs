//! Rules files, and values as people type them.

use super::*;
use crate::league::rules::Preset;
use crate::league::schedule::parse_date;
use proptest::prelude::*;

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
        ("average.entering_games = 6\naverage.entering_weeks = 2", "average.entering_games and average.entering_weeks"),
        ("vacant.average = 301", "vacant.average is 301"),
        ("scoring = 'five-pin'\nhandicap.base = 451", "from 0 to 450"),
        ("lineup = 0", "lineup is 0"),
        ("fees.lineage = 'ten'", "lineage"),
        ("lineup = 4\ngames = '3'", "Line 2, “games = '3'”: A number is written without quotation marks."),
        ("handicap.share = '120%'", "“120%” is not a share of at most the whole"),
    ];
    for (rules, named) in refusals {
        let refusal = rules.parse::<Rules>().unwrap_err().cause;
        assert!(refusal.contains(named), "{refusal}");
    }
}

#[test]
fn rules_are_stored_with_every_default_filled_in() {
    let rules: Rules = "[absent]\nless_percent = 5\n[handicap]\nbase = 210".parse().unwrap();
    assert!(rules.to_toml().contains("percent = 90"));
    assert!(rules.to_toml().contains("entering_games = 9"));
    assert_eq!(rules.absent.less_pins, None);
    assert_eq!(rules.to_toml().parse(), Ok(rules));
}

#[test]
fn a_rules_file_is_read_in_any_letter_case() {
    let shouted = "[Handicap]\nMETHOD = 'Team'\n[FEES]\nCurrency = 'CHF'";
    assert_eq!(shouted.parse::<Rules>().unwrap(), "handicap.method = 'team'\nfees.currency = 'CHF'".parse().unwrap());
}

#[test]
fn a_handicap_share_can_be_written_as_a_percentage() {
    let share = |rules: &str| rules.parse::<Rules>().unwrap().handicap.share();
    assert_eq!(share("handicap.share = '80%'"), share("handicap.percent = 80"));
    assert_eq!(share("handicap.share = '80 %'").of_pins(47), 37);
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
        ("(2.00)", -200),
        ("($1,250.00)", -125_000),
        ("$ (2.50)", -250),
        ("1,250.00", 125_000),
        ("1.250,00", 125_000),
        ("1 250.00", 125_000),
        ("1\u{202f}250,00 $", 125_000),
        ("1'250.00", 125_000),
    ] {
        assert_eq!(text.parse(), Ok(Cents(cents)), "{text}");
    }
    for text in ["", "abc", "21.005", "1,250", "2 1", "1e3", "--1", "(2", "(-2)", "12,34.56"] {
        assert!(text.parse::<Cents>().unwrap_err().cause.contains(text), "{text}");
    }
    assert_eq!(Cents(-123_456_789).in_currency("CHF"), "−CHF 1,234,567.89");
}

#[test]
fn names_are_found_despite_case_accents_and_a_wrong_letter() {
    for typed in ["jose", "MÜLL", "muler"] {
        assert!(likeness(typed, "José Müller").is_some(), "{typed}");
    }
    assert_eq!(likeness("smith", "José Müller"), None);
    assert_eq!(likeness("week 13", "Week 12"), None);
    let is_near = |one: &str, other: &str| {
        one.parse::<Name>().unwrap().spelling().is_near(&other.parse::<Name>().unwrap().spelling())
    };
    assert!(is_near("Jon Smith", "John Smith"));
    assert!(is_near("Smith, John", "john smith"));
    assert!(!is_near("Bowler 11", "Bowler 12"));
}

#[test]
fn a_roll_log_gives_back_the_card_that_it_was_made_from() {
    use crate::scoring::{Scorecard, Scoring};
    let ten_pin = "X 7[3-6-10]/ F9 (8)1 X X -- 8[1-10]-[1-10] 9/ X8/";
    let no_tap = "9 X 8/ 9 9 72 X X 9 999";
    for (balls, scoring) in [(ten_pin, Scoring::TenPin), (no_tap, Scoring::NoTap9)] {
        let card = Scorecard::parse(balls, scoring).unwrap();
        assert_eq!(outcome::RollLog::from(card.clone()).card(), card);
    }
}

#[test]
fn part_of_a_game_is_pins_in_frames_that_could_hold_them() {
    let read = |text: &str| Outcome::parse(text, Default::default());
    for text in ["98 in 6", "98in6", " 98 IN 6 frames"] {
        assert_eq!(read(text), Ok(Outcome::Part { pins: 98, frames: 6 }), "{text}");
    }
    assert_eq!(read("198 in 10"), read("198"));
    assert_eq!(read("blind"), Ok(Outcome::Absent));
    assert_eq!(read("181 in 6").unwrap_err().cause, "181 cannot be bowled in 6 frames; the most is 180.");
    assert_eq!(read("9 in 0").unwrap_err().cause, "Part of a game is from 1 to 9 frames, not 0.");
}

#[test]
fn the_kind_of_bowling_sets_the_highest_score() {
    let five_pin = BowlingKind::FivePin;
    assert_eq!(Outcome::parse("450", five_pin).unwrap().pins(), Some(450));
    assert!(Outcome::parse("451", five_pin).is_err());
    assert!(Outcome::parse("301", BowlingKind::Duckpin).is_err());
}

#[test]
fn a_preset_keeps_the_kind_of_pins_and_takes_its_base_from_it() {
    let mut rules = Rules::default();
    rules.change_kind(BowlingKind::Candlepin);
    Preset::MatchPoint.apply(&mut rules);
    assert_eq!(rules.scoring, BowlingKind::Candlepin);
    assert_eq!(rules.handicap.base, 120);
    assert_eq!(rules.vacant.score, 75);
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
    fn any_cell_is_a_game_that_writes_back_or_a_refusal(text in prop_oneof![".{0,12}", r"[0-9X/F?() .-]{0,24}", "[0-9]{1,4} ?in ?[0-9]{1,2}"]) {
        let _ = (text.parse::<Cents>(), text.parse::<Points>(), parse_date(&text));
        if let Ok(outcome) = Outcome::parse(&text, Default::default()) {
            prop_assert_eq!(Outcome::parse(&outcome.to_cell(), Default::default()), Ok(outcome));
        }
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(30))]

    /// Few letters, so that many names are near, at lengths on both sides of each number of slips.
    #[test]
    fn near_pairs_are_those_that_comparing_all_with_all_finds(
        names in proptest::collection::vec("[ab]{2,3} (abababab)?[abc1]{1,4}", 40)
    ) {
        let spellings: Vec<Spelling> = names.iter().map(|name| name.parse::<Name>().unwrap().spelling()).collect();
        let all = (0..names.len()).flat_map(|one| (one + 1..names.len()).map(move |other| [one, other]));
        let near: Vec<_> = all.filter(|[one, other]| spellings[*one].is_near(&spellings[*other])).collect();
        assert_eq!(Spelling::near_pairs(&spellings), near);
    }
}
