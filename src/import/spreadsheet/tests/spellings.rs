//! One sheet, saved and spelled in all the usual ways.

use super::*;

#[test]
fn a_sheet_saved_any_usual_way_gives_the_same_season() {
    let dated = |first: &str, second: &str| CLEAN.replace("2026-09-08", first).replace("2026-09-15", second);
    let spellings = [
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , ").replace('\n', "\r\n"),
        format!("\u{feff}Tuesday Mixed, 2026\n\n{CLEAN},,,,,,,\n,,,,Total,,447,486\nPrinted today"),
        CLEAN
            .replace("Bowler,Entering Average,Game 1,Game 2", "PLAYER,avg,G1,Gm 2")
            .replace(",A\n", ",a\n")
            .replace("187", "187.0"),
        CLEAN.replace("2,Cats,Zoë Lee", "2,CATS,zoë  lee").replace("1,2026-09-08,2", ",,2"),
        CLEAN.replace("2,Cats,Zoë Lee", "2,Cats,Zoe\u{308} Lee").replace("187", "1.87E+02"),
        dated("9/8/2026", "9/15/2026"),
        dated("08.09.26", "15.09.26"),
        dated("\"Tue, Sept 8th, 2026\"", "15-Sep-2026 00:00:00"),
        dated("46273", "46280"),
        CLEAN.lines().map(|line| line.split(',').rev().collect::<Vec<_>>().join(",") + "\n").collect(),
        CLEAN.lines().map(|line| line.split_once(',').unwrap().1.to_owned() + "\n").collect(),
    ];
    spellings.iter().for_each(|sheet| assert_same(sheet, CLEAN));
    assert_same(
        format!("\u{feff}{}", CLEAN.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        CLEAN,
    );
}

#[test]
fn one_row_a_game_a_ball_or_a_bowler_gives_the_same_season() {
    let clean = "Week,Team,Bowler,Game 1,Game 2\n1,Cats,Ann,300,90\n2,Cats,Ann,90,300";
    let (strikes, nines) = (format!("{}10,10,10", "10,,".repeat(9)), "9,0,".repeat(10));
    let balls: String = (1..=21).map(|ball| format!(",Ball {ball}")).collect();
    let shapes = [
        "Week,Team,Name,Game,Score\n1,Cats,Ann,2,90\n1,Cats,Ann,1,300\n2,Cats,Ann,1,90\n2,Cats,Ann,2,300".to_owned(),
        "Week,Team,Name,Score\n1,Cats,Ann,300\n1,Cats,Ann,90\n2,Cats,Ann,90\n2,Cats,Ann,300".to_owned(),
        "Team,Name,Week 1 Game 1,Week 1 Game 2,W2 G1,W2 G2,W3 G1,W3 G2\nCats,Ann,300,90,90,300,,".to_owned(),
        ",,Week 1,,,Week 2,,\nTeam,Name,G1,G2,Total,G1,G2,Total\nCats,Ann,300,90,390,90,300,390".to_owned(),
        "Team,Name,Week 1,,Week 2,Week 2\nCats,Ann,300,90,90,300".to_owned(),
        format!(
            "Week,Team,Name{balls}\n1,Cats,Ann,{strikes}\n1,Cats,Ann,{nines}\n2,Cats,Ann,{nines}\n2,Cats,Ann,{strikes}"
        ),
    ];
    shapes.iter().for_each(|sheet| assert_same(sheet, clean));
}

#[test]
fn a_bowler_id_tells_namesakes_apart() {
    let season = season(
        RULES,
        "Week,Team,Bowler,Bowler ID,G1\n1,Cats,Al Lee,1-1,100\n1,Dogs,Al Lee,1-2,200\n2,Dogs,Al Lee,1-2,200",
    );
    assert_eq!(crate::tally::Tally::of(&season).average_through(season.bowler("1-2"), Week(2)).pins, 400);
    let namesake = |key: &str, team: &str| Namesake { key: key.to_owned(), team: Some(team.to_owned()) };
    let remedy = Remedy::ChooseNamesake(vec![namesake("1-1", "Cats"), namesake("1-2", "Dogs")]);
    assert_eq!(crate::jobs::choose::bowler(&season, "al lee").unwrap_err().remedy, Some(remedy));
}

#[test]
fn an_absence_or_vacancy_reads_the_same_however_it_is_written() {
    for absent in ["a150", "150a", "A 150", "150 (A)", "b140", "B", "Blind", "blind 140", "ABS.", "abs-150", "140B"] {
        assert_same(CLEAN.replace(",A\n", &format!(",{absent}\n")), CLEAN);
    }
    for vacant in ["v120", "120 V", "Vacant", "VAC"] {
        assert_same(CLEAN.replace(",V,", &format!(",{vacant},")), CLEAN);
    }
}

#[test]
fn a_name_can_say_vacant_absent_or_substitute() {
    let night = |second: &str| format!("Week,Lane,Team,Bowler,Sub,G1,G2\n1,1,Cats,Ann,,150,160\n1,2,Dogs,{second}");
    for vacant in ["Vacant,,120,120", "(VACANCY 2),,,", "Vacant,,V,V"] {
        assert_same(night(vacant), &night(",,V,V"));
    }
    assert_same(night("Bo (blind),,140,140"), &night("Bo,,A,A"));
    for substitute in ["Bo (sub),,140,141", "Sub: Bo,,140,141", "Bo - Sub,,140,141"] {
        assert_same(night(substitute), &night("Bo,yes,140,141"));
    }
    assert_eq!(season(RULES, &night("Bo (B),,140,141")).bowlers.len(), 2, "an initial is no mark");
}

#[test]
fn what_a_formula_worked_out_is_rounded() {
    assert_same(CLEAN.replace("187", "186.99999999999997"), CLEAN);
    let paid = season(RULES, "Week,Bowler,Amount\n1,Ann,54.300000000000004\n2,Ann,18.335001");
    assert_eq!(paid.payments.values().map(|it| it.amount).collect::<Vec<_>>(), [Cents(5430), Cents(1834)]);
}

#[test]
fn five_pin_scores_and_averages_go_to_450() {
    let season = season("scoring = 'five-pin'\nlineup = 1", "Week,Team,Bowler,Entering Average,G1\n1,Cats,Ann,310,412");
    assert_eq!(season.member(season.bowler("Ann")).entering_average, Some(310));
    assert_eq!(season.games[&season.at(1, "Cats", 1, 1)].outcome.pins(), Some(412));
}
