//! Each goal measured beside its yardstick in one run. `cargo bench` prints the table in docs/speed.md.

use lanebook::scoring::{Scorecard, Scoring, Simulator};
use lanebook::workloads::{self, Opened};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const PROGRAM: &str = env!("CARGO_BIN_EXE_lanebook");
const FRAME_MS: f64 = 1000.0 / 60.0;

/// The median of several runs, in milliseconds.
fn time<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> f64 {
    let timed = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed().as_secs_f64() * 1000.0
    };
    median((0..runs).map(timed).collect())
}

/// Two medians from alternating runs, so that a busy spell on the machine falls on both.
fn side_by_side<T, U>(runs: usize, mut work: impl FnMut() -> T, mut yardstick: impl FnMut() -> U) -> [f64; 2] {
    let pairs: Vec<[f64; 2]> = (0..runs).map(|_| [time(1, |_| work()), time(1, |_| yardstick())]).collect();
    [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side]).collect()))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn row(work: &str, ms: f64, against: &str, against_ms: f64, goal: f64) {
    let ratio = ms / against_ms;
    println!(
        "| {work} | {ms:.1} ms | {against}, {against_ms:.1} ms | {ratio:.2}× | {goal}× | {} |",
        verdict(ratio <= goal)
    );
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "yes" } else { "**no**" }
}

/// Made once and kept, since the largest takes a while.
fn demo(options: &str) -> PathBuf {
    let book = Path::new(env!("CARGO_TARGET_TMPDIR")).join(options.replace([' ', '-'], "") + ".lanebook");
    if !book.exists() {
        assert!(
            Command::new(PROGRAM)
                .arg("demo")
                .arg(&book)
                .args(options.split(' '))
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    }
    book
}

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
    let [ms, bare] = side_by_side(31, || all(checked), || all(bare_score));
    row("Rescoring 100,000 roll logs", ms, "a bare loop over the same text", bare, 3.0);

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
    row("`score --json` on 100,000 lines", piped, "220,000 games a second", 100_000.0 / 220.0, 1.0);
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

fn seasons() {
    let (alone, million) =
        (demo("--teams 48 --bowlers 5 --weeks 36"), demo("--teams 48 --bowlers 5 --weeks 36 --leagues 39"));
    let open = |book: &Path| Opened::new(book).unwrap().standings();
    let (mut season, among_many) = (Opened::new(&alone).unwrap(), Opened::new(&million).unwrap());
    let [ms, rows] = side_by_side(21, || open(&alone), || read_rows(&alone, season.season_id()));
    row("Opening a season of 25,920 games, to its standings", ms, "reading its rows", rows, 3.0);
    let [ms, by_itself] = side_by_side(21, || open(&million), || open(&alone));
    row("That season among a million games", ms, "the season alone", by_itself, 1.5);
    let [ms, by_itself] = side_by_side(101, || among_many.history().unwrap(), || season.history().unwrap());
    row("One bowler's history among a million games", ms, "their league alone", by_itself, 2.0);
    row(
        "Every figure again after a week 1 correction",
        time(31, |run| season.correct_week_one(100 + run as u16).unwrap()),
        "one frame",
        FRAME_MS,
        1.0,
    );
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
    for screen in 1..=9 {
        frame(with_command(egui::Key::from_name(&screen.to_string()).unwrap()));
        for nth in 0..180 {
            std::thread::sleep(Duration::from_millis(16));
            redraws += usize::from(frame(Vec::new()) != Duration::MAX && nth >= 120);
        }
    }
    println!(
        "| Each of the nine screens, left alone | {redraws} redraws asked for | | | none | {} |",
        verdict(redraws == 0)
    );
}

/// Peak resident size, from GNU `time`.
fn memory() {
    let book = demo("--teams 48 --bowlers 5 --weeks 36");
    let timed = Command::new("time").args(["-f", "%M", PROGRAM, "report"]).arg(book).arg("standings").output();
    let work = "`report standings` in text on that season";
    match timed.ok().and_then(|timed| String::from_utf8(timed.stderr).ok()?.trim().parse::<f64>().ok()) {
        Some(kibibytes) => {
            let megabytes = kibibytes * 1024.0 / 1e6;
            println!("| {work} | {megabytes:.1} MB | | | 40 MB | {} |", verdict(megabytes < 40.0));
        }
        None => println!("| {work} | needs GNU `time` | | | 40 MB | not measured |"),
    }
}

fn typing(scratch: &Path) {
    let book = scratch.join("typing.lanebook");
    std::fs::copy(demo("--teams 24 --weeks 36"), &book).unwrap();
    let mut frame = workloads::frames(&book);
    frame(with_command(egui::Key::Num1));
    frame(Vec::new());
    let typed = time(101, |run| frame(vec![egui::Event::Text((100 + run).to_string())]));
    assert!(
        Command::new(PROGRAM).arg("undo").arg(&book).output().unwrap().status.success(),
        "the keys reached the book"
    );
    row("A score typed, stored and redrawn, 24 teams in week 36", typed, "one frame", FRAME_MS, 1.0);
}

fn paper(scratch: &Path) {
    let book = demo("--teams 24 --weeks 36");
    let sheet = time(9, |run| Opened::new(&book).unwrap().sheet_as_pdf(36 - run as u16).unwrap());
    row("The 24-team sheet, from opening the book to a PDF", sheet, "a fifth of a second", 200.0, 1.0);

    let [large, small] =
        ["--teams 120 --weeks 36", "--teams 12 --weeks 36"].map(|size| Opened::new(&demo(size)).unwrap());
    let publish = |league: &Opened| league.publish(&scratch.join("site")).unwrap() as f64;
    let [large_ms, small_ms] = side_by_side(7, || publish(&large), || publish(&small));
    let [ms, against] = [100.0 * large_ms / publish(&large), 100.0 * small_ms / publish(&small)];
    row("Publishing 100 pages of a 120-team league", ms, "of a 12-team league", against, 2.0);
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
    let [ms, against] = side_by_side(5, || import(&long), || import(&short));
    row("Importing 40,000 rows", ms, "4,000 rows", against, 13.0);
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    println!("| Work | Figure | Against | Ratio | Goal | Met |\n|---|---|---|---|---|---|");
    paper(scratch.path());
    scoring(scratch.path());
    seasons();
    memory();
    typing(scratch.path());
    left_alone();
    importing(scratch.path());
}
