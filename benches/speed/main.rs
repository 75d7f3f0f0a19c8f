//! Each goal measured beside its yardstick in one run. `cargo bench` prints the table in docs/speed.md.

mod measuring;
mod moving_in;

use lanebook::scoring::{Scorecard, Scoring, Simulator};
use lanebook::workloads::{self, Opened};
use measuring::{PROGRAM, compared, demo, lanebook, memory, row, run, side_by_side, time, within};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const FRAME_MS: f64 = 1000.0 / 60.0;
const LARGE: &str = "--teams 48 --bowlers 5 --weeks 36";

/// Scores a roll log with no checks at all.
fn bare_score(log: &str) -> u16 {
    let (mut balls, mut count, mut in_brackets) = ([0u16; 24], 0, false);
    for mark in log.bytes() {
        in_brackets = (in_brackets || mark == b'[') && mark != b']';
        balls[count] = match mark {
            _ if in_brackets => continue,
            b'X' => 10,
            b'/' => 10 - balls[count - 1],
            b'-' | b'F' => 0,
            b'0'..=b'9' => u16::from(mark - b'0'),
            _ => continue,
        };
        count += 1;
    }
    let (mut score, mut at) = (0, 0);
    for _ in 0..10 {
        score += balls[at] + balls[at + 1] + if balls[at] + balls[at + 1] >= 10 { balls[at + 2] } else { 0 };
        at += if balls[at] == 10 { 1 } else { 2 };
    }
    score
}

fn scoring(scratch: &Path) {
    let mut bowler = Simulator::new(1, 170);
    let logs: Vec<String> = (0..100_000).map(|_| bowler.game(Scoring::TenPin).to_string()).collect();
    let checked = |log: &str| Scorecard::parse(log, Scoring::TenPin).unwrap().score_so_far();
    assert!(logs.iter().all(|log| checked(log) == bare_score(log)));
    let all = |score: fn(&str) -> u16| logs.iter().map(|log| u64::from(score(black_box(log)))).sum::<u64>();
    let times = side_by_side(31, || all(checked), || all(bare_score));
    compared("Rescoring 100,000 roll logs", times, "a loop with no checks", 3.0);

    let lines = scratch.join("games.txt");
    std::fs::write(&lines, logs.join("\n")).unwrap();
    let piped = time(5, |_| {
        Command::new(PROGRAM)
            .args(["score", "--json"])
            .stdin(std::fs::File::open(&lines).unwrap())
            .stdout(Stdio::null())
            .status()
            .unwrap()
    });
    within("`score --json` on 100,000 lines", piped, 100_000.0 / 220.0);
}

fn read_rows(book: &Path, season: i64) -> usize {
    let connection = rusqlite::Connection::open(book).unwrap();
    let mut select =
        connection.prepare("SELECT * FROM game WHERE session IN (SELECT id FROM session WHERE season = ?)").unwrap();
    let columns = select.column_count();
    let rows = select.query_map([season], |row| {
        (0..columns).map(|column| row.get(column)).collect::<Result<Vec<rusqlite::types::Value>, _>>()
    });
    black_box(rows.unwrap().collect::<Result<Vec<_>, _>>().unwrap()).len()
}

fn many_leagues() {
    let (alone, million) = (demo(LARGE), demo(&format!("{LARGE} --leagues 39")));
    let open = |book: &Path| Opened::new(book).unwrap().standings();
    let (mut season, among_many) = (Opened::new(&alone).unwrap(), Opened::new(&million).unwrap());
    let times = side_by_side(21, || open(&alone), || read_rows(&alone, season.season_id()));
    compared("Opening a season of 25,920 games, to its standings", times, "reading its rows", 3.0);
    let times = side_by_side(21, || open(&million), || open(&alone));
    compared("The same among 39 leagues, a million games", times, "alone", 1.5);
    let times = side_by_side(101, || among_many.history().unwrap(), || season.history().unwrap());
    compared("One bowler's history among those", times, "alone", 2.0);
    let corrected = time(31, |run| season.correct_week_one(100 + run as u16).unwrap());
    within("Every figure of that season again, after a week 1 correction", corrected, FRAME_MS);
}

fn many_seasons(scratch: &Path) {
    let (alone, old) = (demo(LARGE), demo(&format!("{LARGE} --seasons 39")));
    let sheet = |book: &Path| run(lanebook("report", book).arg("standings"));
    let times = side_by_side(15, || sheet(&old), || sheet(&alone));
    compared("`report standings` for the last of 39 seasons of the same 240 bowlers", times, "alone", 1.5);
    memory("Its memory", lanebook("report", &old).arg("standings"), 40.0);
    within("Its record book", time(9, |_| run(lanebook("report", &old).arg("records"))), 1000.0);
    memory("Its memory", lanebook("report", &old).arg("records"), 100.0);
    let publish = |book: &Path| run(lanebook("publish", book).arg(scratch.join("old site")));
    compared("Publishing that season", side_by_side(7, || publish(&old), || publish(&alone)), "alone", 2.0);
    let open = |book: &Path| workloads::frames(book)(Vec::new());
    compared("Opening its window, to the first frame", side_by_side(9, || open(&old), || open(&alone)), "alone", 2.0);
}

fn planning() {
    within("Planning 200 teams over 520 weeks", time(3, |_| workloads::plan(200, 520).unwrap()), 1000.0);
    let draws = [vec![5; 40], vec![25; 8], [vec![20; 8], vec![4; 10]].concat()];
    let times = draws.map(|entries| time(5, |seed| workloads::draw_brackets(&entries, seed as u32)));
    within("Drawing 200 bracket entries, the slowest of three mixes", times.into_iter().fold(0.0, f64::max), 1000.0);
}

fn reading(scratch: &Path) {
    let (book, photo) = (scratch.join("reading.lanebook"), scratch.join("photo.jpg"));
    std::fs::copy(demo("--bowlers 5"), &book).unwrap();
    Opened::new(&book).unwrap().photograph_a_recap_sheet(&photo).unwrap();
    let one = time(9, |_| run(lanebook("read", &book).arg(&photo)));
    within("`read` on a 12-megapixel photo of 42 boxes, keeping its picture", one, 500.0);
    memory("Its memory, for twelve photos", lanebook("read", &book).args([&photo; 12]), 300.0);
}

fn with_command(key: egui::Key) -> Vec<egui::Event> {
    vec![egui::Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::COMMAND,
    }]
}

/// Each screen is given two seconds to settle, then watched for one.
fn left_alone() {
    let mut frame = workloads::frames(&demo("--seed 1"));
    let mut redraws = 0;
    for screen in "123456789TR".chars() {
        frame(with_command(egui::Key::from_name(&screen.to_string()).unwrap()));
        for nth in 0..180 {
            std::thread::sleep(Duration::from_millis(16));
            redraws += usize::from(frame(Vec::new()) != Duration::MAX && nth >= 120);
        }
    }
    row("Each screen, left alone", &format!("{redraws} redraws"), "none", redraws == 0);
}

fn typing(scratch: &Path) {
    let book = scratch.join("typing.lanebook");
    std::fs::copy(demo("--teams 24 --weeks 36"), &book).unwrap();
    let mut league = Opened::new(&book).unwrap();
    league.add_money().and_then(|()| league.clear_the_last_week()).unwrap();
    let mut frame = workloads::frames(&book);
    frame(with_command(egui::Key::Num1));
    frame(Vec::new());
    let typed = time(101, |run| frame(vec![egui::Event::Text((100 + run).to_string())]));
    std::thread::sleep(Duration::from_secs(1));
    assert_eq!(Opened::new(&book).unwrap().bare_totals(), 101, "the keys reached the book");
    within("A score typed and redrawn in week 36, for 24 teams with dues, pots and a bank", typed, FRAME_MS / 2.0);
}

fn paper(scratch: &Path) {
    let book = demo("--teams 24 --weeks 36");
    let sheet = time(9, |run| Opened::new(&book).unwrap().sheet_as_pdf(36 - run as u16).unwrap());
    within("The 24-team sheet, from opening the book to a PDF", sheet, 200.0);

    let [large, small] =
        ["--teams 120 --weeks 36", "--teams 12 --weeks 36"].map(|size| Opened::new(&demo(size)).unwrap());
    let publish = |league: &Opened| league.publish(&scratch.join("site")).unwrap() as f64;
    let [large_ms, small_ms] = side_by_side(7, || publish(&large), || publish(&small));
    let times = [100.0 * large_ms / publish(&large), 100.0 * small_ms / publish(&small)];
    compared("Publishing 100 pages of a 120-team league", times, "100 of a 12-team league", 2.0);
}

fn importing(scratch: &Path) {
    let row_of =
        |nth: usize| format!("{},{},Team {1},Bowler {},150,160,170\n", nth / 400 + 1, nth % 400 / 4 + 1, nth % 400);
    let [long, short] = [40_000, 4_000].map(|rows| {
        let sheet = scratch.join(format!("{rows}.csv"));
        std::fs::write(
            &sheet,
            format!("Week,Lane,Team,Bowler,G1,G2,G3\n{}", (0..rows).map(row_of).collect::<String>()),
        )
        .unwrap();
        sheet
    });
    let import = |sheet: &Path| {
        workloads::import(sheet, &tempfile::tempdir_in(scratch).unwrap().path().join("new.lanebook")).unwrap()
    };
    compared("Importing 40,000 rows", side_by_side(5, || import(&long), || import(&short)), "4,000", 13.0);
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    println!(
        "| Work | Takes | Goal, at most | Met |
|---|---|---|---|"
    );
    typing(scratch.path());
    paper(scratch.path());
    reading(scratch.path());
    planning();
    many_leagues();
    many_seasons(scratch.path());
    importing(scratch.path());
    moving_in::whole_folder(scratch.path());
    scoring(scratch.path());
    left_alone();
}
