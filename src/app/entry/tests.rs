//! The grids' keyboard logic, without a window.

use super::*;
use crate::app::cell::Order;
use crate::app::keys::Key;
use crate::app::notice::Notice;
use crate::app::open_book::OpenBook;
use crate::app::tests::{carry_out, open_book};
use crate::league::*;
use crate::scoring::{BallBox, Boxes, Scoring};
use crate::testing::*;
use proptest::prelude::*;

/// Letters and digits as themselves, and other keys as the marks on their caps.
fn keys(typed: &str) -> impl Iterator<Item = Key> {
    typed.chars().map(|mark| match mark {
        '⏎' => Key::Enter,
        '⇥' => Key::Tab,
        '⌫' => Key::Backspace,
        '⌦' => Key::Delete,
        '⎋' => Key::Escape,
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '⇓' => Key::MoveDown,
        '⇱' => Key::Home,
        '↶' => Key::Undo,
        letter => Key::Char(letter),
    })
}

struct Typist {
    grid: ScoreGrid,
    book: OpenBook,
    notice: Option<Notice>,
    _folder: tempfile::TempDir,
}

impl Typist {
    fn new(rules: &str, teams: usize) -> Self {
        Self::at(&planned(rules, teams).1)
    }

    fn at(first: &Change) -> Self {
        let (_folder, file) = book(first);
        Self { grid: ScoreGrid::default(), book: open_book(&file), notice: None, _folder }
    }

    fn press(&mut self, key: &Key) {
        for request in self.grid.press(key, &self.book) {
            match carry_out(&mut self.book, request) {
                Ok((notice, done)) => {
                    self.notice = notice;
                    if let Some(at) = done.game {
                        self.grid.show_undone(at, self.book.season());
                    }
                }
                Err(refusal) => self.grid.refuse(refusal),
            }
        }
    }

    fn types(&mut self, typed: &str) -> &mut Self {
        keys(typed).for_each(|key| self.press(&key));
        self
    }

    fn games(&self) -> Vec<Game> {
        let (season, night) = (self.book.season(), self.book.season().night(1));
        season
            .matches(night)
            .iter()
            .flat_map(Match::teams)
            .flat_map(|team| season.lineup(night, team).games().cloned().collect::<Vec<_>>())
            .collect()
    }

    /// The night's cells in lane order, up to the last that is filled.
    fn cells(&self) -> String {
        self.games()
            .iter()
            .map(|game| game.outcome.to_cell())
            .collect::<Vec<_>>()
            .join(",")
            .trim_end_matches(',')
            .to_owned()
    }

    fn names(&self, count: usize) -> Vec<String> {
        self.games()
            .iter()
            .take(count)
            .map(|game| words::or_blank(game.bowler.map(|bowler| self.book.season().bowler_name(bowler))))
            .collect()
    }
}

fn cells(typed: &str) -> String {
    Typist::new("lineup = 2", 4).types(typed).cells()
}

#[test]
fn a_night_of_240_scores_takes_at_most_750_keys() {
    // Low averages too, whose scores under 40 need an Enter.
    let bowlers = [45, 110, 170, 225].map(|average| crate::scoring::Simulator::new(1, average));
    let scores = bowlers.into_iter().flat_map(|mut it| (0..60).map(move |_| it.game(Scoring::TenPin).score_so_far()));
    let scores: Vec<String> = scores.map(|score| score.to_string()).collect();
    let (mut typist, mut pressed) = (Typist::new("season.weeks = 2", 20), 0);
    for score in &scores {
        // Whatever the grid needs is pressed and counted: Enter to end a score, then Tab to move on.
        let (cell, mut more) = (typist.types("⎋").grid.cursor, keys("⏎⇥⇥"));
        pressed += score.len();
        typist.types(score);
        while typist.grid.cursor == cell && !typist.grid.is_at_end {
            typist.press(&more.next().unwrap());
            pressed += 1;
        }
    }
    assert!(pressed <= 750, "{pressed} keys");
    assert_eq!(typist.cells(), scores.join(","));
    assert_eq!(typist.types("123").cells(), scores.join(","), "a stray score overwrites nothing");
}

#[test]
fn a_score_is_stored_as_soon_as_no_further_digit_could_be_meant() {
    assert_eq!(cells("1879540300"), "187,95,40,300");
    assert_eq!(cells("39⏎0⏎7⇥18"), "39,0,7");
    assert_eq!(cells("aAvV-+e"), "A,A,V,V,A,V,E");
}

#[test]
fn a_slip_is_refused_in_place() {
    let mut typist = Typist::new("", 2);
    assert_eq!(typist.types("187312").grid.input.refusal.as_deref(), Some("312 is more than a perfect game."));
    assert_eq!(typist.types("⏎212150").cells(), "187,212,150");
}

#[test]
fn one_enter_or_tab_after_focus_has_moved_by_itself_is_swallowed() {
    assert_eq!(cells("187⏎95⏎a⏎150⇥160"), "187,95,A,150,160");
    assert_eq!(cells("187⏎⏎150"), "187,,150");
}

#[test]
fn editing_keys_do_what_they_do_in_a_spreadsheet() {
    assert_eq!(cells("19⌫87"), "187");
    assert_eq!(cells("187⌫8150"), "188,150");
    assert_eq!(cells("19⎋150"), "150");
    assert_eq!(cells("100110←←⌦→↓120"), ",110,,,120");
    assert_eq!(cells("→→→130"), ",,,,,,130");
    assert_eq!(cells("100110↶111120"), "100,111,120");
}

#[test]
fn focus_can_run_down_the_game_column() {
    let mut typist = Typist::new("lineup = 2", 2);
    typist.grid.order = Order::Down;
    assert_eq!(typist.types("101102103104105106107").cells(), "101,103,105,102,104,106,107");
}

#[test]
fn a_pasted_block_goes_in_whole_or_not_at_all() {
    let mut typist = Typist::new("lineup = 2", 2);
    typist.press(&Key::Paste("100\t110\n120\t312\n".into()));
    assert_eq!((typist.cells().as_str(), typist.grid.input.refusal.is_some()), ("", true));
    typist.press(&Key::Paste("100\t110\r\n120\tA\r\n130 140 150\r\n".into()));
    assert_eq!(typist.cells(), "100,110,,120,A,,130,140,150");
    assert_eq!(typist.types("↶").cells(), "");
}

#[test]
fn a_substitute_is_found_or_made_by_typing_and_may_bowl_only_some_games() {
    let mut typist = Typist::new("lineup = 2", 2);
    let own = typist.names(6);
    typist.types("100sSue Park 140⏎110120ssue←←⏎");
    assert_eq!(typist.names(6), [&own[0], "Sue Park", "Sue Park", "Sue Park", &own[3], &own[3]]);
    let (sue, season) = (typist.book.season().bowler("Sue Park"), typist.book.season());
    assert_eq!(
        (season.member(sue).entering_average, season.place_of(sue, Week(1)), typist.games()[1].role),
        (Some(140), Some(Place::Substitutes), Role::Substitute)
    );
}

#[test]
fn the_absentee_with_most_games_is_offered_first() {
    let sheet = "Week,Lane,Team,Bowler,G1\n1,1,A,Few,100\n2,1,A,Many,100\n3,1,A,Many,100\n4,1,A,,";
    let mut typist = Typist::at(&season_and_change("lineup = 1\ngames = 1", sheet).1);
    let game = typist.types("a").book.season().games.values().last().unwrap().clone();
    assert_eq!((game.bowler, game.outcome), (Some(typist.book.season().bowler("Many")), Outcome::Absent));
}

#[test]
fn reordering_forfeiting_and_postponing_work_by_keyboard() {
    let mut typist = Typist::new("lineup = 2\ngames = 1", 6);
    let own = typist.names(2);
    assert_eq!(
        (typist.types("100↑⇓").cells().as_str(), typist.names(2)),
        (",100", vec![own[1].clone(), own[0].clone()])
    );
    // The opponents forfeit and the next match is put off; focus passes over both.
    assert_eq!(typist.types("→↑f⏎l110").cells(), ",100,,,,,,,110");
    let sides: Vec<_> = typist
        .book
        .season()
        .sides_of(typist.book.season().night(1))
        .map(|side| (side.lane.unwrap().0, side.forfeit, side.timing))
        .collect();
    assert!(
        sides.contains(&(2, Forfeit::MATCH, Timing::OnTheNight))
            && sides.contains(&(4, Forfeit::NONE, Timing::Postponed))
    );
}

#[test]
fn the_total_from_the_paper_checks_the_column_with_or_without_handicap() {
    let mut typist = Typist::new("lineup = 2", 2);
    typist.types("150151152150161172t300438325140");
    let doubts = typist.book.tally().doubts(typist.book.season().night(1));
    assert_eq!(
        doubts.iter().map(|doubt| doubt.text.split_once(", ").unwrap().1).collect::<Vec<_>>(),
        ["game 3: the paper says 325, but the column adds up to 324, or 450 with handicap."]
    );
    assert!(typist.cells().ends_with("172,140"));
}

#[test]
fn a_correction_says_what_moved() {
    let mut typist = Typist::new("lineup = 1\ngames = 1", 2);
    let Some(Notice::Changed { sentence, moved }) = &typist.types("150160↑↑170").notice else {
        panic!("no notice")
    };
    assert!(
        sentence.ends_with("game 1: 170 (was 150)")
            && moved[0].contains("points 0 → 2")
            && moved[2].contains("average 150 → 170"),
        "{moved:?}"
    );
}

#[test]
fn balls_are_kept_as_they_are_typed_and_count_only_when_the_game_is_done() {
    let mut typist = Typist::new("lineup = 1", 2);
    assert_eq!(typist.types("bx7/s81f9⎋").cells(), "X 7/ (8)1 F9 ?");
    assert_eq!(typist.book.season().latest_week(), Week(0));
    assert_eq!(typist.types("b7s2p70⏎7⏎p****9-⏎150").cells(), "X 7/ (8)1 F9 (7)2 8[7-10]1[7] X X X X9-,150");
}

#[test]
fn balls_that_disagree_with_a_total_replace_it_only_when_told_to() {
    assert_eq!(cells("299←bxxxxxxxxxxxx⎋"), "299");
    assert_eq!(cells("299←bxxxxxxxxxxxx⏎"), "X X X X X X X X X XXX");
    assert_eq!(cells("300←bxxxxxxxxxxxx⎋"), "X X X X X X X X X XXX");
}

fn card(typed: &str) -> BallEntry {
    let mut entry = BallEntry::new(Boxes::new(Scoring::TenPin));
    keys(typed).for_each(|key| _ = entry.press(&key));
    entry
}

#[test]
fn only_legal_balls_are_taken_and_a_refusal_says_why() {
    let entry = card("78");
    assert_eq!(
        (entry.boxes.to_string().as_str(), entry.refusal.as_deref()),
        ("7", Some("8 pins cannot fall with only 3 standing."))
    );
}

#[test]
fn changing_an_earlier_ball_keeps_later_frames_and_asks_about_what_no_longer_fits() {
    assert_eq!(card("x9-x⇱7").boxes.to_string(), "7 9- X");
    assert_eq!(card("7/x⇱6").boxes.to_string(), "6/ X");
    let impossible = card("72x⇱9");
    assert_eq!(
        (
            impossible.boxes.to_string().as_str(),
            impossible.question().unwrap().starts_with("The 2 in frame 1 is not possible")
        ),
        ("92 X", true)
    );
    assert!(card("72x⇱x").question().unwrap().starts_with("Frame 1 now ends before the 2"));
    assert_eq!(card("72x⇱x⏎").boxes.to_string(), "X X");
}

#[test]
fn the_tenth_frame_survives_editing() {
    let tenth = |typed: &str| {
        let entry = card(&format!("{}{typed}", "--".repeat(9)));
        (entry.boxes.to_string().split_off(27), entry.boxes.finished().map(|card| card.score_so_far()))
    };
    assert_eq!(tenth("9/0"), ("9/-".into(), Some(10)));
    assert_eq!(tenth("x72←←←1"), ("172".into(), None));
    assert_eq!(tenth("x72←←←1⏎"), ("17".into(), Some(8)));
    assert_eq!(tenth("72←/"), ("7/".into(), None));
    assert_eq!(tenth("xxx←←7/"), ("X7/".into(), Some(20)));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn random_edits_never_touch_another_frame_and_a_finished_card_is_what_it_shows(typed in "[0-9xx//f←←→⌫⌦⏎s-]{0,120}", kind in 0..4usize) {
        let scoring = <Scoring as strum::VariantArray>::VARIANTS[kind];
        let mut entry = BallEntry::new(Boxes::from(&crate::scoring::Simulator::new(typed.len() as u64, 170).game(scoring)));
        for key in keys(&typed) {
            let before = entry.boxes.clone();
            entry.press(&key);
            let boxes = &entry.boxes;
            prop_assert!(boxes.all().filter(|at| boxes.written(*at) != before.written(*at)).count() <= 1);
            prop_assert_eq!(&Boxes::parse(&boxes.to_string(), scoring).unwrap(), boxes);
            let is_all_rolled = boxes.all().all(|at| matches!(boxes.get(at), BallBox::Rolled(_) | BallBox::Unused));
            prop_assert_eq!(boxes.finished().is_some(), is_all_rolled);
            prop_assert!(is_all_rolled || entry.cursor.is_some());
            if let Some(card) = boxes.finished() {
                prop_assert_eq!(card.balls().count(), boxes.all().filter(|at| boxes.written(*at).is_some()).count());
            }
        }
    }
}

#[test]
fn one_key_marks_a_team_paid_and_amounts_can_be_typed() {
    let (_folder, file) = book(&planned("lineup = 2\nfees.lineage = '21'", 4).1);
    let (mut envelopes, mut book) = (EnvelopeGrid::default(), open_book(&file));
    let mut types = |typed: &str| {
        for key in keys(typed) {
            for request in envelopes.press(&key, &book) {
                carry_out(&mut book, request).unwrap();
            }
        }
        (
            book.season().payments.values().map(|payment| payment.amount.to_string()).collect::<Vec<_>>().join(" "),
            envelopes.input.refusal.clone(),
        )
    };
    assert_eq!(types("p$10⏎50,00⏎").0, "21.00 21.00 10.00 50.00");
    assert!(types("2x⏎").1.unwrap().contains("“2x” is not an amount"));
    // A week on, one of that team is behind and the other has paid ahead.
    assert_eq!(types("↑→p").0, "21.00 21.00 10.00 50.00 21.00");
    assert_eq!(types("↶").0, "21.00 21.00 10.00 50.00");
}

#[test]
fn a_part_game_is_typed_as_it_is_written_or_after_i() {
    assert_eq!(cells("17098 in 6⏎150"), "170,98 in 6,150");
    assert_eq!(cells("35 in 2⏎150"), "35 in 2,150");
    assert_eq!(cells("170i98 6⏎150"), "170,98 in 6,150");
    assert_eq!(Typist::new("lineup = 1\ngames = 1", 2).types("15098 in 6⏎").cells(), "150,98 in 6");
    let mut typist = Typist::new("", 2);
    assert_eq!(
        typist.types("i98 2⏎").grid.input.refusal.as_deref(),
        Some("98 cannot be bowled in 2 frames; the most is 60.")
    );
    assert_eq!(typist.types("⌫7⏎").cells(), "98 in 7");
}

#[test]
fn five_pin_scores_go_to_450_and_are_totals_only() {
    let mut typist = Typist::new("scoring = 'five-pin'\nlineup = 2", 2);
    assert_eq!(typist.types("41245095").cells(), "412,450,95");
    assert_eq!(typist.types("462").grid.input.refusal.as_deref(), Some("462 is more than a perfect game."));
    assert_eq!(typist.types("b").grid.input.refusal.as_deref(), Some("Games of five-pin are entered as totals."));
}

#[test]
fn the_order_changes_from_the_cursors_game_on() {
    let mut typist = Typist::new("lineup = 2\ngames = 2", 2);
    let own = typist.names(4);
    assert_eq!(typist.types("100⇓").names(4), [&own[0], &own[2], &own[2], &own[0]].map(String::as_str));
}

fn timings(typist: &Typist, week: u16) -> Vec<Timing> {
    let season = typist.book.season();
    let games = season.games_in(season.night(week)).filter(|game| game.outcome.is_in());
    games.map(|game| season.timing_of(game)).collect()
}

impl Typist {
    fn turns_to(&mut self, week: u16) -> &mut Self {
        let night = crate::app::open_book::NightOnShow::of_week(Week(week));
        carry_out(&mut self.book, crate::app::open_book::Request::ShowNight(night)).unwrap();
        self
    }
}

#[test]
fn one_bowler_or_the_whole_team_bowls_ahead() {
    let mut typist = Typist::new("lineup = 2\ngames = 1", 2);
    assert_eq!(timings(typist.types("h⏎279268"), 1), [Timing::BowledAhead, Timing::OnTheNight]);
    assert_eq!(timings(typist.types("ht100110"), 1)[2..], [Timing::BowledAhead; 2]);
}

#[test]
fn a_make_up_takes_the_latest_week_unless_told_otherwise() {
    let made_up = |answer: &str| {
        let mut typist = Typist::new("lineup = 1\ngames = 1", 2);
        typist.types("l").turns_to(2).types("150150").turns_to(3).types("150150");
        typist.turns_to(1).types(answer).types("200100");
        assert!(typist.grid.asking(typist.book.season()).is_none(), "it is asked once");
        timings(&typist, 1)
    };
    assert_eq!(made_up(""), [Timing::MadeUp { after: Week(3) }; 2]);
    assert_eq!(made_up("m"), [Timing::MadeUp { after: Week(2) }; 2]);
    assert_eq!(made_up("o"), [Timing::OnTheNight; 2]);
}

#[test]
fn a_whole_week_entered_out_of_turn_counts_on_its_night() {
    let mut typist = Typist::new("lineup = 1\ngames = 1", 4);
    typist.turns_to(2).types("y150150150150").turns_to(1).types("150150150150");
    assert_eq!(timings(&typist, 1), [Timing::OnTheNight; 4]);
}

#[test]
fn a_week_after_empty_ones_takes_no_score_until_it_is_confirmed() {
    let mut typist = Typist::new("lineup = 1\ngames = 1", 2);
    typist.types("150150").turns_to(21).types("187⏎a");
    assert_eq!(timings(&typist, 21), []);
    assert_eq!(typist.types("g").book.night().week, Week(2));
    assert_eq!(timings(typist.turns_to(21).types("h⏎187150"), 21), [Timing::BowledAhead]);
    assert_eq!(timings(typist.types("y150"), 21).len(), 2);
}

#[test]
fn the_cursor_passes_over_scores_that_are_already_in() {
    assert_eq!(cells("↓h⏎201202203↑↑↑100110120130"), "100,110,120,201,202,203,130");
    assert_eq!(cells("→150←←35⏎160"), "35,150,160");
}

#[test]
fn a_correction_runs_on_over_the_next_bowler() {
    assert_eq!(cells("100110120130⇱↑101111121140"), "101,111,121,140");
}

#[test]
fn typing_passes_over_a_bye_unless_it_has_points_to_earn() {
    for (method, typed_into) in [("award", ["T1", "T2"]), ("earn", ["T3", "T1"])] {
        let (mut season, first) = planned(&format!("lineup = 1\ngames = 1\nunopposed.method = '{method}'"), 3);
        let mut typist =
            Typist::at(&first.then(season.edit(|draft| draft.schedule_from_grid("3-BYE 1-2", Week(1), true))));
        let games = typist.types("150160").games().into_iter().filter(|game| game.outcome.is_in());
        assert_eq!(games.map(|game| season.team_name(game.at.team)).collect::<Vec<_>>(), typed_into);
    }
}

#[test]
fn the_roster_is_sorted_again_for_another_season_of_the_same_bowlers() {
    let sheet = "Week,Team,Bowler,Entering Average,G1\n1,Cats,Ann,200,100\n1,Dogs,Bo,100,200";
    let last = season("lineup = 1\ngames = 1\naverage.min_games_to_carry = 1", sheet);
    let first_night = "2027-09-07".parse().unwrap();
    let (next, _) = crate::jobs::next_season::begin(&last, "2027".parse().unwrap(), first_night, &[]).unwrap();
    let (ann, bo) = (last.bowler("Ann"), last.bowler("Bo"));
    let mut roster = RosterGrid::default();
    roster.list_bowlers(&last);
    roster.sort_by(crate::app::cell::RosterColumn::Average, &last);
    assert_eq!(roster.rows, [bo, ann]);
    roster.list_bowlers(&next);
    assert_eq!(roster.rows, [ann, bo]);
}

#[test]
fn a_new_substitute_is_asked_for_a_class_in_a_league_that_has_them() {
    let sheet = "Week,Lane,Team,Bowler,Class,G1\n1,1,A,Ann,women,\n1,2,B,Bo,men,";
    let class_after = |keys: &str| {
        let mut typist = Typist::at(&season_and_change("lineup = 1\ngames = 1", sheet).1);
        let season = typist.types("sSue Park").types(keys).book.season();
        words::or_blank(season.class_of(season.bowler("Sue Park")))
    };
    assert_eq!([class_after("⏎"), class_after("↓↓⏎")], ["", "Women"]);
}

#[test]
fn typing_over_a_score_goes_on_through_that_pair_and_no_further() {
    let mut typist = Typist::new("lineup = 2\ngames = 1", 6);
    typist.types("101102103104105");
    let first = typist.book.season().games.values().find(|game| game.outcome.pins() == Some(101)).unwrap().at;
    typist.grid.go_to(first.into());
    assert_eq!(typist.types("111112113114").cells(), "111,112,113,114,105");
    assert_eq!(typist.types("115116").cells(), "111,112,113,114,105");
    assert!(typist.grid.input.refusal.as_ref().unwrap().contains("this pair's last box"));

    // A slip taken back on the way, or a box that is empty, does not end the pass.
    typist.grid.go_to(first.into());
    typist.types("⏎⌦");
    typist.grid.go_to(first.into());
    assert_eq!(typist.types("121122129⌫3124125").cells(), "121,122,123,124,105");
}

#[test]
fn a_pass_that_began_on_a_score_stops_although_the_pairs_last_box_was_empty() {
    let mut typist = Typist::new("lineup = 2\ngames = 1", 4);
    assert_eq!(typist.types("101109←↓102103104199").cells(), "101,102,103,104");
    assert_eq!(typist.types("⏎⏎105").cells(), "101,102,103,104,105");
}

#[test]
fn a_true_score_that_is_confirmed_is_doubted_no_more_until_it_changes() {
    let mut typist = Typist::new("lineup = 2", 4);
    let doubts = |typist: &mut Typist| typist.book.tally().doubts(typist.book.season().night(1)).len();
    assert_eq!(doubts(typist.types("150266151")), 1);
    assert_eq!(doubts(typist.types("k")), 0);
    assert_eq!(doubts(typist.types("↑→267")), 1);
    assert_eq!(doubts(typist.types("←266")), 1, "what was said of the old score is forgotten");
}

#[test]
fn a_bare_enter_names_nobody_for_a_written_name_that_there_is_no_guess_at() {
    let (mut season, first) = planned("lineup = 1", 2);
    let added = season.edit(|draft| draft.add_bowler("Sue".parse()?, None, None, Place::Substitutes, Week(1)));
    let book = Typist::at(&first.then(added));
    let mut picker = Picker::new(&book.book, season.at(1, "T1", 1, 1), PickingFor::WrittenName(None));
    assert!(matches!(picker.press(&Key::Enter, &book.book), picker::Picked::NotYet));
    picker.press(&Key::Down, &book.book);
    assert!(matches!(picker.press(&Key::Enter, &book.book), picker::Picked::Someone(_)));
}
