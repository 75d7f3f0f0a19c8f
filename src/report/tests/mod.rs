//! The reports as their readers get them.

mod formats;
mod papers;
mod records;
mod sharing;
mod sheet;

use super::*;
use crate::league::*;
use crate::tally::Tally;
use crate::testing::*;

const AWKWARD: [&str; 4] = ["<b>Al</b>", "=1+1", "#read(\"x\")", "Ωμέγα Жук ñ"];

fn awkward_league() -> Season {
    let row = |(lane, name): (usize, &&str)| {
        format!(
            "1,2026-09-08,{},\"{1}\",\"{1}\",555-0100,{2},160,X X X X X X X X X XX9\n",
            lane + 1,
            name.replace('"', "\"\""),
            150 + 7 * lane
        )
    };
    season(
        "lineup = 1\ngames = 3\nfees.prize_fund = '21.37'",
        &format!(
            "Week,Date,Lane,Team,Bowler,Phone,G1,G2,G3\n{}",
            AWKWARD.iter().enumerate().map(row).collect::<String>()
        ),
    )
}

/// As of the latest week, about the first team, and for bowlers with no past.
fn with_subject<T>(season: &Season, then: impl FnOnce(Subject<'_>) -> T) -> T {
    let careers: Vec<_> = season.members.keys().map(|bowler| (*bowler, Vec::new())).collect();
    then(Subject {
        tally: &Tally::of(season),
        week: season.latest_week(),
        careers: &careers,
        other_seasons: crate::tally::record_book::OtherSeasons::NONE,
        filter: Default::default(),
        bowler: season.members.keys().next().copied(),
        team: season.teams.keys().next().copied(),
    })
}

fn document(season: &Season, kind: Kind) -> Document {
    with_subject(season, |subject| kind.build(subject).unwrap())
}

/// The report's lines of text, with one space between words.
fn lines(season: &Season, kind: Kind) -> Vec<String> {
    let text = String::from_utf8(Format::Text.render(&document(season, kind)).unwrap().bytes).unwrap();
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[track_caller]
fn assert_has_line(lines: &[String], wanted: &str) {
    assert!(lines.iter().any(|line| line == wanted), "no line {wanted:?} in:\n{}", lines.join("\n"));
}

/// Two teams of two, of whom only Ann has bowled enough for an average of her own.
fn doubles(rules: &str, more_rows: &str) -> Season {
    let rules = format!("lineup = 2\ngames = 2\naverage.entering_games = 2\n{rules}");
    let sheet = "Week,Date,Lane,Team,Bowler,Entering Average,G1,G2,Bowled Ahead,Email
        1,2026-09-08,1,Cats,Ann Young,150,160,176,,ann@example.org
        1,2026-09-08,1,Cats,Bo Abel Jr.,180,A,A,,
        1,2026-09-08,2,Dogs,Cy de Mille,200,250,A,,\"Cy <cy@example.org>; ANN@example.org\"
        1,2026-09-08,2,Dogs,,,V,V,,\n";
    season(&rules, &format!("{sheet}{more_rows}"))
}
