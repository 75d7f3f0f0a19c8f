//! The program killed while it writes.

use super::user::{carry_out, open_book};
use crate::app::open_book::{Done, Request};
use crate::book::Book;
use crate::import;
use crate::jobs::choose;
use crate::league::*;
use crate::testing::*;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn total(pins: u16) -> Outcome {
    Outcome::Total(pins, Default::default())
}

/// Every game of the first match is given the same score in one change, so a half change would show.
fn scores(path: &std::path::Path) -> Vec<Option<Pins>> {
    let book = Book::open(path).unwrap();
    assert_eq!(book.damage().unwrap(), [""; 0]);
    let mut scores: Vec<_> =
        choose::Which::default().load(&book).unwrap().games.values().map(|game| game.outcome.pins()).collect();
    scores.dedup();
    scores
}

/// Run by the test below in a process of its own: works on, saying what is done, until it is killed.
#[test]
#[ignore = "started by killed_while_writing"]
fn work_until_killed() {
    let (path, job) = (std::path::PathBuf::from(std::env::var("BOOK").unwrap()), std::env::var("JOB").unwrap());
    let (mut book, first) = (open_book(&path), planned("lineup = 2\nseason.weeks = 1", 2).1);
    println!("ready");
    for pins in 1..=300 {
        match job.as_str() {
            "entry" => {
                let games: Vec<GameAt> = book.season().games.keys().copied().collect();
                let enter = Request::enter(move |draft| {
                    games.iter().try_fold(String::new(), |_, at| draft.enter(*at, total(pins)))
                });
                carry_out(&mut book, enter).unwrap();
                carry_out(&mut book, Request::job(|_| Ok(Done::default()))).unwrap();
            }
            "import" => {
                let rows = ["1,T1,T1 B1", "1,T1,T1 B2", "1,T2,T2 B1", "1,T2,T2 B2"]
                    .map(|row| format!("{row},{pins},{pins},{pins}\n"));
                std::fs::write(path.with_extension("csv"), format!("Week,Team,Bowler,G1,G2,G3\n{}", rows.concat()))
                    .unwrap();
                import::Import { book: path.clone(), ..Default::default() }
                    .plan_files(&[path.with_extension("csv")])
                    .unwrap()
                    .apply()
                    .unwrap();
            }
            _ => Book::create(&path.with_extension(format!("{pins}")), &first).unwrap(),
        }
        println!("done {pins}");
    }
}

#[test]
fn killed_while_writing_the_book_has_all_that_was_done_and_no_half_change() {
    let (mut season, first) = planned("lineup = 2\nseason.weeks = 1", 2);
    let night = season.night(1);
    let lineups: Vec<GameAt> = season
        .teams
        .keys()
        .flat_map(|team| season.lineup(night, *team).games().map(|game| game.at).collect::<Vec<_>>())
        .collect();
    let zeros =
        season.change(|draft| lineups.iter().try_fold(String::new(), |_, at| draft.enter(*at, total(0)))).unwrap();
    let (first, mut rng) = (first.then(zeros), rand::rngs::ChaCha8Rng::seed_from_u64(7));
    let (jobs, mut killed_in_a_write) = (["entry", "import", "creation"], BTreeSet::new());
    for (round, job) in jobs.into_iter().cycle().enumerate().take(600) {
        if round >= 30 && killed_in_a_write.len() == jobs.len() {
            return;
        }
        let (folder, path) = book(&first);
        let arguments = ["--exact", "app::tests::crashes::work_until_killed", "--ignored", "--nocapture"];
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(arguments)
            .env("BOOK", &path)
            .env("JOB", job)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        assert!(said.any(|line| line.ends_with("ready")));
        let finished = rng.random_range(0..3);
        let done_first = said.by_ref().filter(|line| line.starts_with("done ")).take(finished).last();
        if kill_while_writing(&mut child, folder.path(), rng.random()) {
            killed_in_a_write.insert(job);
        }
        let done: Pins = done_first
            .into_iter()
            .chain(said)
            .filter_map(|line| line.strip_prefix("done ")?.parse().ok())
            .last()
            .unwrap_or(0);
        if job == "creation" {
            let created =
                (1..=done + 1).map(|nth| path.with_extension(nth.to_string())).take_while(|book| book.exists());
            assert!(created.inspect(|book| assert_eq!(scores(book), [])).count() >= done as usize);
        } else {
            let found = scores(&path);
            assert!(found == [Some(done)] || found == [Some(done + 1)], "{job}: {found:?} after {done}");
        }
    }
    panic!("a kill fell inside a write only for {killed_in_a_write:?}");
}
