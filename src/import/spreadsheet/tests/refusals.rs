//! What cannot be imported is refused by row, with its cause.

use super::*;
use crate::spreadsheet::limits;
use proptest::prelude::*;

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
        (CLEAN.replace("Bo Diaz,160,140", "#REF!,160,140"), "Row 3, Bowler: “#REF!” is a spreadsheet's error"),
        (CLEAN.replace("187", "#N/A"), "Row 2, Game 1: “#N/A” is a spreadsheet's error"),
        (CLEAN.replace("Bo Diaz,160,140", "Blind,160,140"), "is an absence, but has no bowler"),
        (CLEAN.replace("08,1,", "08,2-3,"), "not a pair of lanes"),
        ("Week,Lanes,Team\n1,1-2,A\n1,1-2,B\n1,1-2,C".to_owned(), "already have two teams"),
        ("Week,Team,Opponent\n1,A,B\n1,C,B".to_owned(), "more than one opponent"),
        ("Week,Lane,Team,Opponent\n1,1,A,B\n1,3,B,A".to_owned(), "the lanes say otherwise"),
        ("Team,Team Number\nA,1\nB,1".to_owned(), "gives the number 1 to A"),
        ("Week,Team,Won,Lost\n1,A,3,0\n2,A,1,2".to_owned(), "one week's points"),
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
    assert_eq!(read_worksheets(file.path(), None).unwrap_err().remedy, Some(Remedy::NameTheEncoding));
    let mut options = ReadOptions {
        encoding: Some("windows-1252".into()),
        dates: None,
        week: None,
        choices: Choices { columns: vec![("spieler".into(), Meaning::Bowler)], ..Choices::default() },
    };
    assert_eq!(
        read_into(&mut begun(RULES).0, file.path(), &options).1.bad_rows[0].refusal.remedy,
        Some(Remedy::NameTheDateOrder)
    );

    options.dates = Some(words::DateOrder::DayFirst);
    let mut season = begun(RULES).0;
    read_into(&mut season, file.path(), &options);
    assert_eq!(season.bowler_name(season.bowler("Zoë")), "Zoë");
    assert_eq!(season.nights()[0].date, "2026-04-03".parse().ok());
}

#[test]
fn bad_rows_come_in_the_order_of_the_sheet() {
    let rows: String = (1..=11)
        .map(|week| format!("{week},Cats,Ann,{}\n", if week == 1 || week == 10 { "150" } else { "1" }))
        .collect();
    let sheet =
        format!("Week,Team,Bowler,G1\n{}", rows.replace("1,Cats,Ann,150", "1,Cats,,150").replace("Ann,150", "Ann,999"));
    let places: Vec<String> = faults(&sheet).iter().map(|fault| fault[..6].to_owned()).collect();
    assert_eq!(places, ["Row 2:", "Row 11"]);
}

#[test]
fn a_lone_night_asks_which_week() {
    let file = tempfile::NamedTempFile::with_suffix(".csv").unwrap();
    std::fs::write(&file, "Lane,Team,Bowler,G1,G2\n1,Cats,Ann,150,160").unwrap();
    let asked = read_into(&mut begun(RULES).0, file.path(), &ReadOptions::default()).1;
    assert_eq!(asked.bad_rows[0].refusal.remedy, Some(Remedy::ChooseWeek));
    let mut season = begun(RULES).0;
    read_into(&mut season, file.path(), &ReadOptions { week: Some(Week(4)), ..ReadOptions::default() });
    assert_eq!(season.latest_week(), Week(4));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        read_worksheets(&folder.path().join(name), None).unwrap_err().cause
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

const HEADING: &str = "Week|Date|Lane|Team|Bowler|ID|G1|G2|G200|W1 G1|Week 9999|Ball 1|F10b3|Game|Score|Spot|Pacer|Sub|Won|Amount|Kind|Pins|Games|Roll-off|Last Week|Fixed Average|Forfeit Games|Opponent|Lanes|Match|Team #|Season|Captain|Bowled After Week|Bowled Ahead|Postponed|Game 2 Lane|High Game|Lost|Paper Total|Prize Fund So Far|Brought Forward||.{0,5}";
const CELL: &str =
    "|1|2|3|150|A|V|yes|dues|Ann|Cats|2026-09-08|X|-1|1-2|BYE|a150|Vacant|Week 2|Total|98 in 6|65536|.{0,5}";

proptest! {
    #![proptest_config(seeded(250))]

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

#[test]
fn the_order_of_day_and_month_is_asked_once() {
    let faults = faults("Date,Team,Bowler,G1\n3/4/2026,Cats,Ann,100\n3/4/2026,Dogs,Bo,100\n3/4/2026,Owls,Cy,312");
    assert_eq!(faults.len(), 2, "{faults:?}");
    assert!(faults[0].starts_with("Row 2, Date") && faults[1].starts_with("Row 4, G1"), "{faults:?}");
}
