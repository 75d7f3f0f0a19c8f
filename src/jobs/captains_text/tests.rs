use super::*;
use crate::league::Week;
use crate::testing::{season, seeded};
use proptest::prelude::*;

fn league() -> Season {
    let roster = "Team,Bowler\nCats,Eric Lund\nCats,Dana Park\nDogs,Ann Lee\nDogs,Ann Moss\n,Sue Ito";
    let mut season = season("lineup = 2\nseason.weeks = 4", roster);
    season.edit(|draft| draft.plan_empty_weeks());
    season
}

fn read(season: &Season, week: u16, text: &str) -> CaptainsText {
    CaptainsText::read(text, season, season.matches(season.night(week))[0], "2026-09-08".parse().unwrap())
}

fn entered(text: &str) -> Result<String, Refusal> {
    let mut season = league();
    let text = read(&season, 1, text);
    season.change(|draft| text.enter(draft))?;
    let games = season.games.values().filter(|game| game.outcome.is_in()).collect::<Vec<_>>();
    let line = |games: &[&crate::league::Game]| {
        let scores: Vec<String> = games.iter().map(|game| game.outcome.to_cell()).collect();
        format!("{} {}", season.bowler_name(games[0].bowler.unwrap()), scores.join(" "))
    };
    Ok(games.chunk_by(|one, next| one.bowler == next.bowler).map(line).collect::<Vec<_>>().join(", "))
}

#[test]
fn a_message_reads_the_same_however_it_is_written() {
    for text in [
        "Eric 180 165 201, Dana absent",
        "eric: 180, 165, 201\ndana: absent",
        "Hi Pat! Week 3, lanes 5-6. Eric shot 180/165/201 (546) and Dana was out. Thanks",
        "Lund 180-165-201 = 546; Dana P. blind",
        "Eric\t180\t165\t201\t546\nDana Park\tabs\nTotal\t320\t305\t341",
        "Eric (avg 171) game 1 180 game 2 165 game 3 201, Dana absent",
        "Eric 180 165 and 201 series 546. Dana absent",
    ] {
        assert_eq!(entered(text).as_deref(), Ok("Eric Lund 180 165 201, Dana Park A A A"), "{text}");
    }
    assert_eq!(entered("Eric and Dana absent").unwrap(), "Eric Lund A A A, Dana Park A A A");
    assert_eq!(entered("Eric 180 absent, Ann M 99").unwrap(), "Eric Lund 180 A A, Ann Moss 99");
}

#[test]
fn a_substitute_takes_the_line_of_the_bowler_named() {
    for text in ["Sue for Dana 150 160 170", "Dana absent, Sue (sub for Dana) 150 160 170"] {
        assert_eq!(entered(text).unwrap(), "Sue Ito 150 160 170", "{text}");
    }
}

#[test]
fn a_stranger_can_be_taken_as_a_new_substitute() {
    let mut season = league();
    let mut text = read(&season, 1, "Kim Wu for Eric 150 160 170");
    assert_eq!(std::mem::replace(&mut text.lines[0].whose, Whose::Newcomer), Whose::Unknown);
    season.edit(|draft| text.enter(draft));
    let kim = season.bowler("Kim Wu");
    assert_eq!(season.games[&season.at(1, "Cats", 1, 3)].bowler, Some(kim));
    assert_eq!(season.place_of(kim, Week(1)), Some(Place::Substitutes));
}

#[test]
fn nothing_goes_in_while_a_line_is_in_doubt() {
    for (text, cause) in [
        ("Eric 180 165 201, Ann 150 150 150", "“Ann”: Choose who this is"),
        ("Eric Smith 180 165 201", "Choose who this is"),
        ("Eric 180 Lane 165 201", "“Lane”: Choose who this is"),
        ("180 165 201", "Choose who this is"),
        ("Sue 150 160 170", "Choose whom they bowled for"),
        ("Eric 180 165 201 547", "add up to 546, not 547"),
        ("Eric 180 165 310", "310 is more than a perfect game"),
        ("Eric 180, Eric 190", "Two lines give game 1"),
        ("See you Tuesday", "There are no scores here"),
    ] {
        assert!(entered(text).unwrap_err().cause.contains(cause), "{text}: {:?}", entered(text));
    }
    let season = league();
    assert_eq!(read(&season, 1, "Dan 150").lines[0].whose, Whose::Guessed(season.bowler("Dana Park")));
}

#[test]
fn scores_for_a_later_week_are_bowled_ahead_and_a_postponed_match_is_made_up() {
    let mut season = league();
    let ahead = read(&season, 3, "Eric 180 165 201");
    season.edit(|draft| ahead.enter(draft));
    assert_eq!(season.timing_of(&season.games[&season.at(3, "Cats", 1, 1)]), Timing::BowledAhead);
    assert_eq!(season.latest_week(), Week(0));

    let (night, cats) = (season.night(1), season.team("Cats"));
    season.edit(|draft| draft.set_timing(night, &[cats], Timing::Postponed));
    season.edit(|draft| draft.enter(draft.at(2, "Dogs", 1, 1), Outcome::Absent));
    let late = read(&season, 1, "Eric 180 165 201 Dana 140 141 142");
    season.edit(|draft| late.enter(draft));
    assert_eq!(season.sides[&(night, cats)].timing, Timing::MadeUp { after: Week(2) });
}

#[test]
fn a_block_of_scores_or_balls_has_no_names() {
    let season = league();
    let has = |text: &str| has_names(text, &season, season.matches(season.night(1))[0]);
    assert!(!["180\t165\tA\nabsent\t98 in 6\tV", "X 7/ 9- XX F8 XXX"].into_iter().any(has));
    assert!(has("Al 180"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_is_entered_or_refused(text in "((Eric|Dana|Sue|for|and|absent|é|total|[0-9]{1,11})[ ,.:/\n]{0,2}){0,12}") {
        if let Ok(games) = entered(&text) {
            prop_assert!(!games.is_empty());
        }
    }
}
