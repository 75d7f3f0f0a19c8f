//! The weekly sheet.

use super::*;

#[test]
fn a_roster_line_has_next_weeks_average_and_last_weeks_games_with_their_signs() {
    let sheet = lines(&doubles("", ""), Kind::Standings);
    // 169 takes 169 x 4 - 336 = 340, and 335 leaves her a pin short of 168.
    assert_has_line(&sheet, "Ann Young 168 46 336 2 160 176 336 176 336 340 335");
    assert_has_line(&sheet, "Bo Abel Jr. bk180 36 0 0 a170 a170");
    assert_has_line(&sheet, "Vacant 120 90 v120 v120");
    assert_has_line(&sheet, "bk = book (entering) average; a = absent score; v = vacancy score.");
}

#[test]
fn a_result_is_one_line_with_the_winner_first() {
    // Cats have 63 + 36 of handicap, and Dogs 18 + 90.
    assert_has_line(&lines(&doubles("", ""), Kind::Standings), "1–2 #2 Dogs 478 418 896 2 beat #1 Cats 429 445 874 1");
}

#[test]
fn only_the_chosen_columns_are_printed() {
    let mut season = doubles("", "");
    let columns = [SheetColumn::TeamAverage, SheetColumn::HandicapSeries].into();
    season.edit(|draft| draft.set_sheet_style(SheetStyle { columns, ..Default::default() }));
    let sheet = lines(&season, Kind::Standings);
    assert_has_line(&sheet, "2 #1 Cats 1 2 348 82");
    assert_has_line(&sheet, "Ann Young 168 46 462");
}

#[test]
fn the_heading_has_the_center_night_time_certification_and_officers() {
    let mut season = doubles("", "");
    let name = |text: &str| text.parse::<Name>().unwrap();
    let details = Details {
        center: Some(name("Maple Lanes")),
        start_time: "18:30:00".parse().ok(),
        certification: Some(name("12345")),
        membership_fee: None,
        officers: vec![Officer { office: name("Secretary"), name: name("Ann Young") }],
    };
    season.edit(|draft| draft.set_details(details));
    for kind in [Kind::Standings, Kind::FinalAverages] {
        assert_has_line(&lines(&season, kind), "Maple Lanes · Tuesdays at 6:30 pm · Certification no. 12345");
        assert_has_line(&lines(&season, kind), "Secretary: Ann Young");
    }
}

#[test]
fn the_lanes_are_those_of_the_next_two_weeks() {
    let sheet = lines(&planned("season.weeks = 4\nseason.position_rounds = [2]", 4).0, Kind::Standings);
    assert_has_line(&sheet, "Week 1 · Tue 8 Sep 2026");
    assert_has_line(&sheet, "Week 2 · Tue 15 Sep 2026 · position round");
    assert_has_line(&sheet, "3–4 3rd place v 4th place");
    assert!(!sheet.iter().any(|line| line.starts_with("Week 3")));
}

#[test]
fn the_last_sheet_names_the_champion_and_speaks_of_no_next_week() {
    let [open, over] = [2, 1].map(|weeks| doubles(&format!("season.weeks = {weeks}"), ""));
    let text = |season: &Season| lines(season, Kind::Standings).join("\n");
    assert_eq!(document(&open, Kind::Standings).json["champion"], serde_json::Value::Null);
    assert!(text(&open).contains("handicap for week 2"));
    assert_eq!(document(&over, Kind::Standings).json["champion"], "Dogs");
    assert!(text(&over).contains("League champion: Dogs"));
    assert!(!text(&over).contains("week 2"));
    assert!(!text(&over).contains("Dn"));
}

#[test]
fn a_make_up_is_on_the_next_sheet_and_no_later_one() {
    let rows = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,2,B,Bo,160\n2,1,A,Ann,150\n2,2,B,Bo,140\n";
    let mut season = season("lineup = 1\ngames = 1\nhandicap.method = 'none'", rows);
    let (night, teams) = (season.night(1), [season.team("A"), season.team("B")]);
    season.edit(|draft| draft.set_timing(night, &teams, Timing::MadeUp { after: Week(2) }));
    import(&mut season, "Week,Lane,Team,Bowler,G1\n3,1,A,Ann,100\n3,2,B,Bo,100");
    assert_has_line(&lines(&season, Kind::Standings), "Made up from week 1");
    assert_has_line(&lines(&season, Kind::Standings), "1–2 #2 B 160 160 2 beat #1 A 150 150 0");
    import(&mut season, "Week,Lane,Team,Bowler,G1\n4,1,A,Ann,100\n4,2,B,Bo,100");
    assert!(!lines(&season, Kind::Standings).join("\n").contains("Made up"));
}

#[test]
fn a_team_difference_league_says_why_its_bowlers_handicaps_are_not_the_matchs() {
    let season = doubles("handicap.method = 'team-difference'", "2,2026-09-15,1,Cats,Ann Young,150,,,,");
    for kind in [Kind::Standings, Kind::Recap, Kind::RecapSheets, Kind::Averages] {
        assert!(lines(&season, kind).join(" ").contains("below its opponent's"), "{kind:?}");
    }
}

#[test]
fn a_layout_from_an_older_book_gains_the_new_section_and_keeps_an_order_of_its_own() {
    use SheetSection::*;
    let read = |sections: &str| serde_json::from_str::<SheetStyle>(&format!(r#"{{"sections":[{sections}]}}"#)).unwrap();
    let usual = r#""note","standings","corrections","results","lanes","season-highs","week-highs","honours","bowler-points","rosters","substitutes""#;
    assert_eq!(read(usual), SheetStyle::default());
    assert_eq!(read(r#""lanes","week-highs","rosters""#).sections, [WeekHighs, Lanes, OverAverage, Rosters]);
    assert_eq!(read(r#""rosters","season-highs","lanes""#).sections, [Rosters, SeasonHighs, OverAverage, Lanes]);
    assert_eq!(read(r#""standings","rosters""#).sections, [Standings, Rosters]);
    let chosen_today = SheetStyle { sections: vec![Lanes, SeasonHighs, WeekHighs], ..Default::default() };
    assert_eq!(
        serde_json::from_str::<SheetStyle>(&serde_json::to_string(&chosen_today).unwrap()).unwrap(),
        chosen_today
    );
}

#[test]
fn pins_over_average_are_over_the_one_brought_to_the_night() {
    // Ann brings 168 to week 2. New has no average before the night, so is over none.
    let season = doubles("", "2,2026-09-15,1,Cats,Ann Young,150,200,140,,\n2,2026-09-15,1,Cats,New,,290,90,,");
    let text = lines(&season, Kind::Standings).join("|");
    let lists = "Series, week 2|Ann Young 340 +4||Game, week 2|Ann Young 200 +32||\
        Series, season|Ann Young 336 +36||Game, season|Cy de Mille 250 +50|Ann Young 200 +32||";
    assert!(text.contains(lists), "{text}");
    assert!(text.find("Week 2 highs") < text.find("Season highs"));
}

#[test]
fn no_list_is_for_those_with_no_class() {
    let sheet = |unclassed: u16| {
        let row = |n: u16| format!("1,{n},T{n},B{n},{},{}\n", if n > unclassed { "men" } else { "" }, 200 - n);
        let rows = format!("Week,Lane,Team,Bowler,Class,G1\n{}", String::from_iter((1..=12).map(row)));
        lines(&season("lineup = 1\ngames = 1", &rows), Kind::Standings).join("|")
    };
    let [one, many] = [1, 2].map(sheet);
    assert!(one.contains("|Scratch game, men|B2 198|") && one.contains("B1 can be listed once"), "{one}");
    assert!(many.contains("|Scratch game|B1 199|B2 198|B3 197|") && !many.contains(", men"), "{many}");
    assert!(!one.contains("no class") && !many.contains("no class"));
}

#[test]
fn unearned_points_are_shown_once_there_are_any() {
    assert!(!lines(&doubles("", ""), Kind::Standings).concat().contains("Unearned"));
    // Alone on its pair, Ann's team falls short of its target.
    let rows = "Week,Lane,Team,Bowler,Entering Average,G1\n1,1,Cats,Ann,200,100";
    let [season, as_lost] =
        [false, true].map(|is| season(&format!("lineup = 1\ngames = 1\npoints.unearned_as_lost = {is}"), rows));
    assert!(lines(&as_lost, Kind::Standings).iter().any(|line| line.starts_with("1 #1 Cats 0 2 2 ")));
    assert_has_line(&lines(&as_lost, Kind::Team), "Record 0 won, 2 lost (2 of them unearned)");
    assert_eq!(document(&as_lost, Kind::Standings).json["teams"][0]["unearned"], 0);
    assert!(lines(&season, Kind::Standings).concat().contains("Won Lost Unearned"));
    assert!(with_subject(&season, Mail::of).text.contains("Unearned"));
    assert!(lines(&season, Kind::Team).concat().contains("2 unearned"));
}

#[test]
fn no_team_has_moved_since_a_week_that_the_book_does_not_have() {
    let (mut season, _) = planned("season.weeks = 9", 2);
    import(&mut season, "Week,Team,Won,Lost\n5,T1,12,8\n5,T2,8,12");
    assert!(!lines(&season, Kind::Standings).concat().contains(['▲', '▼']));
    import(&mut season, "Week,Team,Won,Lost\n6,T1,12,12\n6,T2,13,11");
    assert!(lines(&season, Kind::Standings).concat().contains("▲ 1"));
}

#[test]
fn a_high_that_runs_only_from_moving_in_is_marked_with_its_week() {
    let sheet = "Week,Lane,Team,Bowler,G1,G2\n5,1,Cats,Ann,120,130\n5,2,Dogs,Bo,140,150";
    let mut season = season("lineup = 1\ngames = 2\nhandicap.method = 'none'", sheet);
    let totals = |name: &str| BowlerTotals::bare(season.id(), season.bowler(name), Week(4), 1280, 8);
    let (ann, bo) = (totals("Ann"), BowlerTotals { high_game: Some(199), ..totals("Bo") });
    let cats = TeamTotals::bare(season.id(), season.team("Cats"), Week(4), Points::whole(6), Points::whole(6));
    season.edit(|draft| {
        draft.state_bowler_totals(ann).and(draft.state_bowler_totals(bo)).and(draft.state_team_totals(cats))
    });

    let averages = lines(&season, Kind::Averages);
    assert_has_line(&averages, "Ann #1 Cats 1530 10 153 ≥130 ≥250");
    assert_has_line(&averages, "Bo #2 Dogs 1570 10 157 199 ≥290");
    assert_has_line(&averages, "≥ = at least: the book does not have every game before week 5.");
    let bo = &document(&season, Kind::Averages).json["bowlers"][1];
    assert_eq!((bo.get("high_game_from_week"), &bo["high_series_from_week"]), (None, &5.into()));

    let (tally, part) = (Tally::of(&season), season.rules().season.part_of(Week(5)));
    let from = |team: &str| tally.team_highs_from(season.team(team), &part, Week(5)).series;
    assert_eq!([from("Cats"), from("Dogs")], [Some(Week(5)), None]);
}
