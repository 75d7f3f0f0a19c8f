//! Sheets as people really keep and save them.

use super::limits;
use super::*;
use crate::league::*;
use crate::testing::*;
use proptest::prelude::*;

const RULES: &str = "lineup = 1\ngames = 2";
const CLEAN: &str = "Week,Date,Lane,Team,Bowler,Entering Average,Game 1,Game 2
1,2026-09-08,1,Cats,Zoë Lee,150,187,A
1,2026-09-08,2,Dogs,Bo Diaz,160,140,155
2,2026-09-15,2,Cats,Zoë Lee,150,120,130
2,2026-09-15,1,Dogs,Bo Diaz,160,V,201
";

fn assert_same(sheet: impl AsRef<[u8]>, clean: &str) {
    let mut read = begun(RULES).0;
    assert_eq!(import(&mut read, &sheet).1.bad_rows, [], "{}", String::from_utf8_lossy(sheet.as_ref()));
    assert_eq!(read.figures(), season(RULES, clean).figures(), "{}", String::from_utf8_lossy(sheet.as_ref()));
}

fn faults(sheet: &str) -> Vec<String> {
    import(&mut begun(RULES).0, sheet).1.bad_rows.iter().map(ToString::to_string).collect()
}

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
fn every_shape_of_sheet_gives_the_same_season() {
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
fn a_league_can_start_mid_season_from_its_totals() {
    let mut season = season(
        RULES,
        "Team,Bowler,Pins,Games,Won,Lost\nCats,Ann,\"3,300\",22,20.5,12.5\nDogs,Bo,3520,22,12.5,20.5\n,Sue,,,,",
    );
    assert_eq!(
        (season.latest_week(), season.places(11), season.place_of(season.bowler("Sue"), Week(1))),
        (Week(11), "1 Cats, 2 Dogs".into(), Some(Place::Substitutes))
    );
    import(&mut season, "Week,Lane,Team,Bowler,G1,G2\n12,1,Cats,Ann,100,100\n12,2,Dogs,Bo,200,200");
    assert_eq!(season.result(12, "Cats").row(Spot(1)).unwrap()[0].average, Some(150));
    assert_eq!(crate::tally::Tally::of(&season).standings(Week(12)).lines[1].record.won, points("15.5"));
}

#[test]
fn totals_brought_into_a_planned_season_leave_no_week_unfinished() {
    let mut season = planned(RULES, 2).0;
    import(&mut season, "Week,Team,Won,Lost\n3,T1,9,0\n3,T2,0,9");
    assert_eq!(
        (season.nights()[0].week, crate::tally::Tally::of(&season).standings(Week(3)).lines[0].unfinished.len()),
        (Week(4), 0)
    );
}

#[test]
fn every_bad_row_is_named_by_the_number_a_spreadsheet_shows() {
    for ending in ["\n", "\r\n"] {
        let sheet = format!("A title\n\n{}\n\n3,,1,Cats,Zoë Lee,150,X 78,1\n", CLEAN.replace("155", "312"))
            .replace('\n', ending);
        let expected = [
            "Row 5, Game 2: 312 is more than a perfect game.",
            "Row 10, Game 1: “X 78” is not a score, A, V or a game ball by ball. Frame 2: 8 pins cannot fall with only 3 standing.",
        ];
        assert_eq!(faults(&sheet), expected);
    }
}

#[test]
fn what_cannot_be_right_is_refused_with_its_cause() {
    let cases = [
        (CLEAN.replace("187", "18.5"), "not a whole number of pins"),
        (CLEAN.replace("187", "-5"), "less than no pins"),
        (CLEAN.replace("187", "1870"), "more than a perfect game"),
        (CLEAN.replace("1,2026-09-08,2", "1,2026-09-08,1"), "also has lane 1"),
        (CLEAN.replace("2,Dogs", "1,Cats"), "more bowlers this week than the lineup of 1"),
        (CLEAN.replace("Zoë Lee,150,120", "Zoë Lee,151,120"), "enters at 151 here, but at 150 in row 2"),
        (CLEAN.replace("Bo Diaz,160,140", ",,140"), "has no bowler"),
        (CLEAN.replace("Game 2", "G1"), "would be the Game 1 column"),
        (CLEAN.replace("Bowler", "Spieler"), "no Bowler column"),
        (CLEAN.replace("\n2,", "\n40,"), "There is no week 40"),
        (String::new(), "It is empty"),
    ];
    for (sheet, cause) in cases {
        assert!(faults(&sheet).iter().any(|fault| fault.contains(cause)), "{cause}: {:?}", faults(&sheet));
    }
}

#[test]
fn what_is_ambiguous_names_the_option_that_settles_it() {
    let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    let sheet = b"Date,Team,Spieler,G1\n03/04/2026,Cats,Zo\xeb,100";
    std::fs::write(&file, sheet).unwrap();
    assert_eq!(read_grids(file.path(), None).unwrap_err().remedy, Some(Remedy::NameTheEncoding));
    let mut options = ReadOptions {
        encoding: Some("windows-1252".into()),
        dates: None,
        week: None,
        columns: vec![("spieler".into(), Meaning::Bowler)],
    };
    assert_eq!(
        read_into(&mut begun(RULES).0, file.path(), &options).1.bad_rows[0].remedy,
        Some(Remedy::NameTheDateOrder)
    );

    options.dates = Some(DateOrder::DayFirst);
    let mut season = begun(RULES).0;
    assert_eq!(read_into(&mut season, file.path(), &options).1.new_bowlers, ["Zoë".parse().unwrap()]);
    assert_eq!(season.nights()[0].date, "2026-04-03".parse().ok());
}

#[test]
fn the_preview_lists_replaced_scores_and_near_names_and_a_second_import_changes_nothing() {
    let mut season = season(RULES, CLEAN);
    assert_eq!(import(&mut season, CLEAN).0.edits, []);
    let findings = import(&mut season, CLEAN.replace("187", "178").replace("1,Dogs,Bo Diaz", "1,Dogs,Bo Dias")).1;
    assert_eq!(findings.replaced[0], "Week 1, Cats, game 1: Zoë Lee 187 becomes Zoë Lee 178");
    assert_eq!(findings.near_names, [("Bo Dias".parse().unwrap(), "Bo Diaz".parse().unwrap())]);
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
fn a_file_past_a_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        read_grids(&folder.path().join(name), None).unwrap_err().cause
    };
    assert!(refusal("long.csv", &vec![b'a'; limits::LINE_BYTES + 1]).contains("longer than 64 KB"));
    assert!(refusal("wide.csv", "a,".repeat(501).as_bytes()).contains("more than 500 columns"));
    assert!(refusal("tall.csv", "a\n".repeat(limits::ROWS + 1).as_bytes()).contains("more than 200000 rows"));
    assert!(refusal("big.csv", &vec![b'\n'; limits::FILE_BYTES as usize + 1]).contains("larger than 32 MB"));
    assert!(refusal("broken.xlsx", b"PK\x03\x04 not really").contains("cannot be read"));
    let zipped = |part: &str, text: &[u8]| {
        let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        archive.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut archive, text).unwrap();
        archive.finish().unwrap().into_inner()
    };
    let repeated = "<table:table-row table:number-rows-repeated='200000'><table:table-cell table:number-columns-repeated='400' office:value='1'/>";
    assert!(refusal("repeated.ods", &zipped("content.xml", repeated.as_bytes())).contains("more than 4000000 cells"));
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Week").unwrap().write(1_000_000, 16_000, "stray").unwrap();
    assert!(refusal("corner.xlsx", &workbook.save_to_buffer().unwrap()).contains("more than 500 columns"));
}

#[test]
fn teams_can_be_typed_in_blocks_or_pasted_in_columns() {
    let typed = pasted_teams("Cats\nAnn Lee 163\nGuest 2\n\nDogs:\nBo, 171\n", false).unwrap();
    assert_eq!(
        typed,
        pasted_teams("Team\tName\tAvg\nCats\tAnn Lee\t163\nCats\tGuest 2\t\nDogs\tBo\t171", false).unwrap()
    );
    assert_eq!(typed[0].bowlers, [("Ann Lee".parse().unwrap(), Some(163)), ("Guest 2".parse().unwrap(), None)]);
    assert_eq!(pasted_teams("Ann 163\nBo", true).unwrap().len(), 2);
    assert_eq!(
        pasted_teams("Cats\nAnn 363", false).unwrap_err().cause,
        "Line 2: An average is from 0 to 300, not 363."
    );
}

const HEADING: &str = "Week|Date|Lane|Team|Bowler|ID|G1|G2|G200|W1 G1|Week 9999|Ball 1|F10b3|Game|Score|Spot|Pacer|Sub|Won|Amount|Kind|Pins|Games|Roll-off|Last Week|Fixed Average|Forfeit Games|.{0,5}";
const CELL: &str = "|1|2|3|150|A|V|yes|dues|Ann|Cats|2026-09-08|X|-1|65536|.{0,5}";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_sheet_gives_bad_rows_or_a_season_that_the_book_takes(headings in prop::collection::vec(HEADING, 0..4), rows in prop::collection::vec(prop::collection::vec(CELL, 0..5), 0..4), has_scores: bool) {
        let (known, start) = if has_scores { ("Week,Team,Bowler,G1,", "1,Cats,Ann,100,") } else { ("Team,", "Cats,") };
        let text = rows.iter().fold(format!("{known}{}", headings.join(",")), |text, row| format!("{text}\n{start}{}", row.join(",")));
        let (mut season, first) = begun(RULES);
        let (change, findings) = import(&mut season, text.replace('\0', ""));
        if findings.bad_rows.is_empty() {
            let (_folder, path) = book(&first.then(change));
            prop_assert_eq!(crate::book::Book::open(&path).unwrap().load(season.id()).unwrap().figures(), season.figures());
        }
    }
}
