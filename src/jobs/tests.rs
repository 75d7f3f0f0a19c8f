//! Workflows that cross seasons.

use super::*;
use crate::book::{Book, Direction};
use crate::league::{BowlerTotals, TeamNumber, Week};
use crate::testing::*;

#[test]
fn next_season_enters_at_final_averages_and_a_merge_reaches_every_season() {
    let (last, change) = season_and_change(
        "lineup = 1\ngames = 2",
        "Week,Team,Bowler,G1,G2\n1,Cats,Jon Lee,100,103\n1,Dogs,Bo,1,1\n2,Cats,John Lee,200,200",
    );
    let (_folder, path) = book(&change);
    let mut book = Book::open(&path).unwrap();
    let next = next_season::start(
        &mut book,
        last.id(),
        "2027".parse().unwrap(),
        "2027-09-07".parse().unwrap(),
        &[],
        next_season::LastSeasonsMoney::Leave,
    )
    .unwrap();
    let (jon, john, next) = (last.bowler("Jon Lee"), last.bowler("John Lee"), book.load(next).unwrap());
    assert_eq!(next.member(jon).entering_average, Some(101));
    assert_eq!(next.sessions.len(), 32);
    assert_eq!(next.games.len(), 0);
    assert_eq!(crate::tally::doubts::near_names(&last), [[jon, john]]);

    merge::merge(&mut book, next.id(), john, jon).unwrap();
    let nights = |book: &Book| book.career(john).unwrap().len();
    assert_eq!(nights(&book), 2);
    assert_eq!(book.bowlers().unwrap().len(), 2);
    book.step(Direction::Undo).unwrap();
    assert_eq!(nights(&book), 1);
    assert_eq!(book.load(next.id()).unwrap(), next);
}

#[test]
fn next_season_keeps_numbers_and_captains_and_carries_only_a_real_average() {
    let sheet = "Week,Team,Bowler,Entering Average,G1,G2\n1,Cats,Ann,150,200,202\n1,Dogs,Bo,140,250,A";
    let mut last = season("lineup = 1\ngames = 2\naverage.min_games_to_carry = 2", sheet);
    let (cats, ann) = (last.team("Cats"), last.bowler("Ann"));
    last.edit(|draft| draft.renumber_team(cats, TeamNumber(7)).and_then(|_| draft.set_captain(cats, Some(ann))));
    let (next, _) = next_season::begin(&last, "2027".parse().unwrap(), "2027-09-07".parse().unwrap(), &[]).unwrap();
    assert_eq!(["Cats", "Dogs"].map(|name| next.teams[&next.team(name)].number.0), [7, 2]);
    assert_eq!(next.teams[&next.team("Cats")].captain, Some(ann));
    assert_eq!(["Ann", "Bo"].map(|name| next.member(next.bowler(name)).entering_average), [Some(201), Some(140)]);
}

#[test]
fn a_merge_joins_stated_totals_and_hands_on_the_captaincy() {
    let (mut season, _) = planned("lineup = 2", 2);
    let (team, kept, twin) = (season.team("T1"), season.bowler("T1 B1"), season.bowler("T1 B2"));
    for (bowler, pins, games) in [(kept, 900, 6), (twin, 500, 3)] {
        let totals = BowlerTotals {
            season: season.id(),
            bowler,
            week: Week(3),
            pins,
            games,
            won: None,
            lost: None,
            high_game: None,
            high_series: None,
            high_handicap_game: None,
            high_handicap_series: None,
        };
        season.edit(|draft| draft.state_bowler_totals(totals));
    }
    season.edit(|draft| draft.set_captain(team, Some(twin)).and_then(|_| draft.finish_merge(kept, twin)));
    assert_eq!(season.bowler_totals.len(), 1);
    assert_eq!(crate::tally::Tally::of(&season).average_through(kept, Week(3)).pins, 1400);
    assert_eq!(season.teams[&team].captain, Some(kept));
}

#[test]
fn a_sheet_reads_only_part_of_each_career_and_has_the_honors_that_the_whole_gives() {
    use crate::report::Kind;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.lanebook");
    demo::Demo { teams: 4, weeks: Some(4), seasons: 6, ..Default::default() }.create(&path, |_, _| {}).unwrap();
    let book = Book::open(&path).unwrap();
    let (mut personal_bests, mut nights_spared) = (0, 0);
    for entry in &book.seasons().unwrap()[3..] {
        let tally = crate::tally::Tally::owning(book.load(entry.id).unwrap());
        let sheets = (1..=4).map(|week| (Kind::Standings, Week(week)));
        for request in
            sheets.chain([(Kind::Awards, Week(4))]).map(|(kind, week)| reports::ReportRequest::new(kind, week))
        {
            let part = request.past(&book, tally.season()).unwrap();
            let careers = part.careers.iter().map(|(bowler, _)| (*bowler, book.career(*bowler).unwrap())).collect();
            let whole = reports::Past { careers, other_seasons: part.other_seasons.clone() };
            let [of_part, of_whole] = [&part, &whole].map(|past| request.build(&tally, past).unwrap());
            let text =
                |document| String::from_utf8(crate::report::Format::Text.render(document).unwrap().bytes).unwrap();
            assert_eq!(text(&of_part), text(&of_whole));
            personal_bests += text(&of_part).matches("ersonal best").count();
            nights_spared += whole
                .careers
                .iter()
                .zip(&part.careers)
                .map(|(whole, part)| whole.1.len() - part.1.len())
                .sum::<usize>();
        }
    }
    assert!(personal_bests > 0 && nights_spared > 0, "{personal_bests} bests, {nights_spared} nights spared");
}

#[test]
fn a_season_is_named_for_the_years_that_its_own_rhythm_spans() {
    let name = |rules: &str| {
        let rules: crate::league::Rules = rules.parse().unwrap();
        new_league::season_name("2026-09-08".parse().ok(), &rules.season).unwrap().to_string()
    };
    assert_eq!(name("season.weeks = 16"), "2026");
    assert_eq!(name("season = { weeks = 16, every = 'fortnight' }"), "2026–27");
}

#[test]
fn publishing_keeps_a_home_page_that_is_not_lanebooks() {
    let (season, first) = crate::testing::planned("lineup = 1", 2);
    let (folder, file) = crate::testing::book(&first);
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    std::fs::write(site.join("index.html"), "Welcome to the lanes").unwrap();
    for _ in 0..2 {
        reports::publish(&Book::open(&file).unwrap(), &crate::tally::Tally::of(&season), Week(0), &site, |_| {})
            .unwrap();
    }
    assert_eq!(std::fs::read_to_string(site.join("index.before-lanebook-1.html")).unwrap(), "Welcome to the lanes");
    assert!(!site.join("index.before-lanebook-2.html").exists());
}
