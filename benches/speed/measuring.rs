//! Timing work, and printing each figure beside its goal.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lanebook");

/// The median of several runs, in milliseconds.
pub fn time<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> f64 {
    let timed = |run| {
        let start = Instant::now();
        black_box(work(run));
        start.elapsed().as_secs_f64() * 1000.0
    };
    median((0..runs).map(timed).collect())
}

/// Two medians from alternating runs, so that a busy spell on the machine falls on both.
pub fn side_by_side<T, U>(runs: usize, mut work: impl FnMut() -> T, mut yardstick: impl FnMut() -> U) -> [f64; 2] {
    let pairs: Vec<[f64; 2]> = (0..runs).map(|_| [time(1, |_| work()), time(1, |_| yardstick())]).collect();
    [0, 1].map(|side| median(pairs.iter().map(|pair| pair[side]).collect()))
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

pub fn row(work: &str, figure: &str, goal: &str, is_met: bool) {
    println!("| {work} | {figure} | {goal} | {} |", if is_met { "yes" } else { "**no**" });
}

fn in_ms(ms: f64) -> String {
    format!("{ms:.*} ms", usize::from(ms < 20.0))
}

pub fn within(work: &str, ms: f64, most_ms: f64) {
    row(work, &in_ms(ms), &in_ms(most_ms), ms <= most_ms);
}

pub fn compared(work: &str, [ms, other_ms]: [f64; 2], other: &str, most_times: f64) {
    let figure = format!("{}, or {:.1} times as long as {other}", in_ms(ms), ms / other_ms);
    row(work, &figure, &format!("{most_times} times"), ms / other_ms <= most_times);
}

/// Peak resident size, from GNU `time`.
pub fn memory(work: &str, command: &Command, most_megabytes: f64) {
    let timed = Command::new("time").args(["-f", "%M", PROGRAM]).args(command.get_args()).output();
    let kibibytes = timed.ok().and_then(|timed| String::from_utf8(timed.stderr).ok()?.lines().last()?.parse().ok());
    let megabytes = kibibytes.map(|kibibytes: f64| kibibytes * 1024.0 / 1e6);
    let figure = megabytes.map_or("needs GNU `time`".to_owned(), |megabytes| format!("{megabytes:.0} MB"));
    row(work, &figure, &format!("{most_megabytes} MB"), megabytes.is_some_and(|it| it <= most_megabytes));
}

pub fn lanebook(subcommand: &str, book: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.arg(subcommand).arg(book).stdout(Stdio::null());
    command
}

pub fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// Made once and kept, since the largest takes a while.
pub fn demo(options: &str) -> PathBuf {
    let book = Path::new(env!("CARGO_TARGET_TMPDIR")).join(options.replace([' ', '-'], "") + ".lanebook");
    if !book.exists() {
        run(lanebook("demo", &book).args(options.split(' ')));
    }
    book
}
