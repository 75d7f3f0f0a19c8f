//! The public scoring library, against the rule book and a second, naive scorer.

use lanebook::scoring::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const KINDS: [Scoring; 4] = [Scoring::TenPin, Scoring::NoTap9, Scoring::NoTap8, Scoring::CurrentFrame];

fn card(text: &str) -> Scorecard {
    text.parse().unwrap()
}

fn totals(card: &Scorecard) -> Vec<u16> {
    card.running_totals().into_iter().flatten().collect()
}

fn refusal(text: &str) -> String {
    text.parse::<Scorecard>().unwrap_err().to_string()
}

#[test]
fn running_totals_follow_the_rule_books_examples() {
    assert_eq!(totals(&card("X 5/ 90")), [20, 39, 48]);
    assert_eq!(totals(&card("X X X 72 (8)/ F9 X 7/ 9- XX8")), [30, 57, 76, 85, 95, 104, 124, 143, 152, 180]);
    assert_eq!(card("XXXXXXXXXXXX").final_score(), Ok(300));
}

#[test]
fn a_strike_or_spare_on_a_fill_ball_earns_no_further_ball() {
    let nine_misses = "-- ".repeat(9);
    assert_eq!(card(&format!("{nine_misses} X1/")).final_score(), Ok(20));
    assert_eq!(card(&format!("{nine_misses} XXX")).final_score(), Ok(30));
    assert_eq!(card(&format!("{nine_misses} 5/X")).roll(0), Err(RollError::GameOver));
    assert_eq!(card(&format!("{nine_misses} X5")).roll(6), Err(RollError::TooManyPins { pins: 6, standing: 5 }));
}

#[test]
fn the_tenth_is_current_until_its_fill_balls_and_never_pending() {
    let card = card("X X X X X X X X X XX");
    assert_eq!(
        (card.current_frame(), card.pending_frames().count(), card.final_score()),
        (Some(10), 0, Err(ScoreError::NotOver))
    );
    assert_eq!((card.score_through(9), card.score_through(10)), (Ok(Some(270)), Ok(None)));
    assert_eq!(
        (card.score_through(0), card.score_through(11)),
        (Err(ScoreError::NoSuchFrame(0)), Err(ScoreError::NoSuchFrame(11)))
    );
}

#[test]
fn a_refused_ball_leaves_the_card_unchanged() {
    let mut game = card("X 7");
    assert_eq!(game.roll(-1), Err(RollError::Negative));
    assert!(game.roll(4).is_err() && game.roll(1000).is_err() && game.roll_all([3, 10, 11]).is_err());
    assert_eq!(game, card("X 7"));
}

#[test]
fn ten_pins_after_a_first_ball_foul_is_a_spare() {
    let game = card("F 10 5 0");
    assert_eq!(
        (game.frames()[0].kind(), totals(&game), game.to_string().as_str()),
        (FrameKind::Spare, vec![15, 20], "F/ 5-")
    );
}

#[test]
fn every_spelling_of_a_game_reads_the_same() {
    for spelling in ["x 7/ 9-", "X,73,90", "X|7/|9-|", "10 7 3 9 0", "X 7 / 9 -", "X7/9-"] {
        assert_eq!(card(spelling), card("X 7/ 9-"), "{spelling}");
    }
    assert_eq!(card("s81"), card("(8)1"));
    assert_eq!(totals(&card("10 11 -1")), [1, 3, 4]);
}

#[test]
fn a_bad_game_is_refused_with_its_frame_and_cause() {
    assert_eq!(refusal("X 7/ 66"), "Frame 3: 6 pins cannot fall with only 4 standing.");
    assert!(refusal("X 7 81").starts_with("Frame 2: the frame is not finished"));
    assert!(refusal("9- /").starts_with("Frame 2: a spare needs"));
    assert!(refusal("-X").starts_with("Frame 1: only a first ball"));
    assert!(refusal("(9)-").starts_with("Frame 1: a split needs"));
    assert!(refusal("8[7]1").starts_with("Frame 1: those pins"));
    assert!(refusal("8[7-10]1[4]").starts_with("Frame 1: those pins"));
}

#[test]
fn a_tap_shows_as_a_strike_and_counts_ten_but_the_log_keeps_what_fell() {
    let game = Scorecard::parse("X 9 8/ 72", Scoring::NoTap9).unwrap();
    assert_eq!(
        (totals(&game), game.frames()[1].marks(), game.to_string().as_str()),
        (vec![28, 48, 65, 74], &[Mark::Strike][..], "X 9 8/ 72")
    );
    assert_eq!(Scorecard::parse(&"8 ".repeat(12), Scoring::NoTap8).unwrap().final_score(), Ok(300));
}

#[test]
fn current_frame_scoring_has_no_bonus_or_fill_balls() {
    let game = Scorecard::parse("X 7/ 9- X X X X X X 6/", Scoring::CurrentFrame).unwrap();
    assert_eq!(totals(&game), [30, 47, 56, 86, 116, 146, 176, 206, 236, 252]);
    assert!(game.is_done());
}

#[test]
fn the_text_card_leaves_unknown_totals_blank() {
    let rows = card("F9 (8)/ X").text_card();
    let expected = [
        "| F|9| 8|/|  |X|  | |  | |  | |  | |  | |  | |  | | |",
        "|   9|  29|    |    |    |    |    |    |    |      |",
    ];
    assert_eq!(rows.lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn well_known_leaves_are_judged_as_bowlers_judge_them() {
    let is_split = |pins: &[u8]| Leave::of(pins.iter().copied()).unwrap().is_split();
    let splits: [&[u8]; 13] = [
        &[7, 10],
        &[7, 9],
        &[3, 10],
        &[2, 7],
        &[5, 6],
        &[4, 5],
        &[5, 7],
        &[8, 10],
        &[9, 10],
        &[2, 3],
        &[4, 6, 7, 10],
        &[4, 6, 7, 9, 10],
        &[2, 4, 10],
    ];
    let others: [&[u8]; 10] =
        [&[], &[10], &[2, 8], &[3, 9], &[1, 2, 10], &[1, 2, 4, 10], &[2, 4, 5, 8], &[3, 6, 10], &[6, 10], &[2, 4, 5]];
    assert!(splits.into_iter().all(is_split));
    assert!(!others.into_iter().any(is_split));
}

/// The rule's wording, by where the pins really stand.
#[test]
fn all_1024_leaves_follow_the_wording_of_the_split_rule() {
    let spot = |pin: u8| {
        [(0, 0), (-1, 1), (1, 1), (-2, 2), (0, 2), (2, 2), (-3, 3), (-1, 3), (1, 3), (3, 3)][usize::from(pin) - 1]
    };
    for bits in 0..1024 {
        let (up, down): (Vec<u8>, Vec<u8>) = (1..=10).partition(|pin| bits >> (pin - 1) & 1 == 1);
        let mut parted = false;
        for (left, right, fallen) in
            up.iter().flat_map(|a| up.iter().flat_map(|b| down.iter().map(|c| (spot(*a), spot(*b), spot(*c)))))
        {
            let is_across = left.0 < fallen.0 && fallen.0 < right.0;
            let is_between =
                (left.1 == fallen.1 && right.1 == fallen.1) || up.iter().all(|pin| spot(*pin).0 != fallen.0);
            let is_just_ahead = right.0 - left.0 == 2 && left.1 == right.1 && fallen.1 == left.1 - 1;
            parted |= is_across && (is_between || is_just_ahead);
        }
        assert_eq!(Leave::of(up.clone()).unwrap().is_split(), down.contains(&1) && parted, "{up:?}");
    }
}

#[test]
fn a_simulated_bowler_bowls_within_two_pins_of_their_average() {
    for average in (80..=240).step_by(20) {
        let mut bowler = Simulator::new(average.into(), average);
        let scores: Vec<f64> = (0..3000).map(|_| bowler.game(Scoring::TenPin).final_score().unwrap().into()).collect();
        let mean = scores.iter().sum::<f64>() / 3000.0;
        let spread = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 3000.0).sqrt();
        assert!(
            (mean - f64::from(average)).abs() < 2.0 && (16.0..33.0).contains(&spread),
            "{average}: {mean}, spread {spread}"
        );
    }
    assert_eq!(Simulator::new(1, 150).game(Scoring::NoTap9), Simulator::new(1, 150).game(Scoring::NoTap9));
}

/// Running totals for a flat list of balls, straight from the rules; `None` if a ball is illegal.
fn naive(balls: &[u16], scoring: Scoring) -> Option<(Vec<u16>, u16, bool)> {
    let tap = match scoring {
        Scoring::NoTap9 => 9,
        Scoring::NoTap8 => 8,
        _ => 10,
    };
    let mut counts = Vec::new();
    let mut first = None;
    for &ball in balls {
        counts.push(if first.is_none() && ball >= tap { 10 } else { ball });
        if ball + first.unwrap_or(0) > 10 {
            return None;
        }
        first = (first.is_none() && ball < tap).then_some(ball);
    }
    let (mut at, mut sum, mut totals, mut used) = (0, 0, Vec::new(), 0);
    for frame in 0..10 {
        let ball = |ahead: usize| counts.get(at + ahead).copied().unwrap_or(0);
        let (is_strike, is_spare) = (ball(0) == 10, ball(0) + ball(1) == 10);
        let (worth, needs) = match scoring {
            Scoring::CurrentFrame if is_strike => (30, 1),
            Scoring::CurrentFrame if is_spare => (10 + ball(0), 2),
            _ if is_strike || is_spare => (ball(0) + ball(1) + ball(2), 3),
            _ => (ball(0) + ball(1), 2),
        };
        (sum, used) = (sum + worth, at + needs);
        if used <= counts.len() && totals.len() == frame {
            totals.push(sum);
        }
        at += if is_strike { 1 } else { 2 };
    }
    (counts.len() <= used).then_some((totals, sum, counts.len() == used))
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn agrees_with_a_naive_scorer_after_every_ball(offered in prop::collection::vec(prop_oneof![0..=11u16, Just(10), Just(5)], 0..60), kind in 0..4usize) {
        let (mut game, mut balls) = (Scorecard::new(KINDS[kind]), Vec::new());
        for pins in offered {
            let best_before = game.best_possible();
            let is_legal = naive(&[&balls[..], &[pins]].concat(), KINDS[kind]).is_some();
            prop_assert_eq!(game.roll(pins.into()).is_ok(), is_legal);
            balls.extend(is_legal.then_some(pins));
            prop_assert_eq!(Some((totals(&game), game.score_so_far(), game.is_done())), naive(&balls, KINDS[kind]));
            prop_assert!((game.score_so_far()..=best_before).contains(&game.best_possible()));
            prop_assert_eq!(&Scorecard::parse(&game.to_string(), KINDS[kind]).unwrap(), &game);
        }
    }

    #[test]
    fn fouls_splits_and_leaves_survive_writing_and_reading(seed: u64, average in 30..250u16, kind in 0..4usize) {
        let game = Simulator::new(seed, average).game(KINDS[kind]);
        prop_assert!(game.is_done());
        prop_assert_eq!(Scorecard::parse(&game.to_string(), KINDS[kind]).unwrap(), game);
    }

    #[test]
    fn any_text_is_a_game_or_an_error_in_a_real_frame(text in prop_oneof![".{0,30}", r"[0-9XxFsS/()\[\] ,|-]{0,40}"]) {
        match text.parse::<Scorecard>() {
            Ok(game) => prop_assert!(game.score_so_far() <= 300),
            Err(error) => prop_assert!((1..=10).contains(&error.frame())),
        }
    }
}
