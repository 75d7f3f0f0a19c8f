//! The program as scripts use it: its output, its exit status, and the commands in the manual.

use assert_cmd::Command;
use serde_json::{Value, json};
use std::path::Path;
use tempfile::TempDir;

const SHEET: &str = "Week,Date,Lane,Team,Bowler,Entering Average,Game 1,Game 2
1,2026-09-08,1,Cats,Ann,163,X X X 72 (8)/ F9 X 7/ 9- XX8,150
1,2026-09-08,2,Dogs,Bo,200,A,190
";

struct Folder(TempDir);

impl Folder {
    fn with_sheet() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        std::fs::write(folder.0.path().join("scores.csv"), SHEET).unwrap();
        folder
    }

    /// The exit status, the output and the complaints. Quotes keep words together.
    fn run(&self, line: &str, input: &str) -> (i32, String, String) {
        let words = line
            .split('"')
            .enumerate()
            .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
        let mut command = Command::new(env!("CARGO_BIN_EXE_lanebook"));
        let done = command
            .args(words)
            .current_dir(&self.0)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .write_stdin(input)
            .output()
            .unwrap();
        (
            done.status.code().unwrap(),
            String::from_utf8_lossy(&done.stdout).into(),
            String::from_utf8_lossy(&done.stderr).into(),
        )
    }

    fn ok(&self, line: &str) -> String {
        let (status, output, complaint) = self.run(line, "");
        assert_eq!(status, 0, "{line}: {complaint}");
        output
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(line)).unwrap()
    }

    fn refused(&self, line: &str) -> String {
        let (status, _, complaint) = self.run(line, "");
        assert_eq!(status, 1, "{line}: {complaint}");
        complaint
    }
}

/// Fields may be added to any JSON, so only those named are compared.
fn assert_has(found: &Value, expected: Value) {
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(field, value)| assert_eq!(&found[field], value, "{field} of {found}"));
}

#[test]
fn score_takes_dashes_as_frames_and_options_anywhere() {
    let folder = Folder::with_sheet();
    let expected = json!({"balls": [10, 5, 5], "score": 30, "done": false, "current_frame": 3, "pending": [2], "splits": [], "best_possible": 280});
    assert_has(&folder.json("score X 5/ --json"), expected);
    assert_has(
        &folder.json("score --json -- -8 --scoring no-tap-9 9 (7)1"),
        json!({"balls": [0, 0, 0, 8, 9, 7, 1], "score": 34, "splits": [4]}),
    );
    assert_eq!(folder.refused("score X 78"), "Frame 2: 8 pins cannot fall with only 3 standing.\n");
    assert_eq!(folder.run("score --jsno X", "").0, 2);
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_still_scored() {
    let (status, output, _) =
        Folder::with_sheet().run("score --json", &format!("\u{feff}X\r\n\n99\n{}\n81", "X".repeat(9000)));
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(status, 1);
    assert_eq!(json!(lines.iter().map(|line| &line["score"]).collect::<Vec<_>>()), json!([10, 0, null, null, 9]));
    assert!(lines[2]["error"].as_str().unwrap().starts_with("Frame 1"));
}

#[test]
fn an_imported_sheet_gives_the_promised_fields_and_is_one_step_of_undo() {
    let folder = Folder::with_sheet();
    assert!(folder.ok("import book scores.csv --dry-run").contains("Would import 4 games"));
    assert!(!folder.0.path().join("book").exists());
    folder.ok("import book scores.csv");
    let report = |kind: &str| folder.json(&format!("report book {kind} --format json"));
    assert_has(
        &report("standings")["teams"][0],
        json!({"place": 1, "team": "Cats", "number": 1, "won": 2, "lost": 1, "unearned": 0, "scratch_pins": 330, "total_pins": 432}),
    );
    assert_has(
        &report("recap")["teams"][1],
        json!({"team": "Dogs", "lane": 2, "opponent": "Cats", "games": [208, 208], "won": 1}),
    );
    assert_has(
        &report("recap")["teams"][1]["bowlers"][0],
        json!({"bowler": "Bo", "average": 200, "handicap": 18, "games": [190, 190]}),
    );
    assert_has(
        &report("averages")["bowlers"][1],
        json!({"team": "Dogs", "pins": 190, "games": 1, "average": 190, "handicap": 18, "high_game": 190, "high_series": null}),
    );
    let history = report("history --bowler ann");
    assert_has(
        &history,
        json!({"bowler": "Ann", "pins": 330, "games": 2, "average": 165, "strikes": 6, "spares": 2, "splits": 1, "fouls": 1}),
    );
    assert_has(&history["sessions"][0], json!({"date": "2026-09-08", "league": "book", "games": [180, 150]}));

    assert!(folder.ok("import book scores.csv").contains("nothing changed"));
    assert!(folder.ok("undo book").starts_with("Undone: Imported scores.csv"));
    assert!(folder.refused("report book standings").contains("no league"));
    assert!(folder.refused("undo book").contains("nothing to undo"));
}

#[test]
fn bad_input_says_why_and_leaves_the_book_as_it_was() {
    let folder = Folder::with_sheet();
    folder.ok("import book scores.csv");
    let before = std::fs::read(folder.0.path().join("book")).unwrap();
    std::fs::write(folder.0.path().join("bad.csv"), SHEET.replace("150", "151").replace("190", "312")).unwrap();
    std::fs::write(folder.0.path().join("bad.toml"), "linup = 4").unwrap();
    let cases = [
        ("import book bad.csv", "Row 3, Game 2: 312 is more than a perfect game."),
        ("import book scores.csv --rules bad.toml", "linup"),
        ("import scores.csv scores.csv", "not a Lanebook book"),
        ("demo book", "never overwrites"),
        ("report book standings -o book", "will not be written over"),
        ("report book standings --week 99", "no week 99"),
        ("report book history --bowler Anne", "Did you mean Ann?"),
        ("report book dues", "keeps no money"),
        ("report missing standings", "There is no file missing."),
    ];
    for (line, cause) in cases {
        assert!(folder.refused(line).contains(cause), "{line}: {}", folder.refused(line));
    }
    assert!(std::fs::read(folder.0.path().join("book")).unwrap() == before);
    assert!(!folder.0.path().join("missing").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_points_to_help() {
    let complaint = Folder::with_sheet().refused("");
    assert!(complaint.contains("no display"), "{complaint}");
    assert!(complaint.contains("--help"), "{complaint}");
}

#[test]
fn a_read_only_book_is_published_with_a_remark() {
    let folder = Folder::with_sheet();
    folder.ok("import book scores.csv");
    // SQLite will not write a file whose header asks for a later writer. Unlike a file's mode, that binds root too.
    let book = folder.0.path().join("book");
    let mut bytes = std::fs::read(&book).unwrap();
    bytes[18] = 3;
    std::fs::write(&book, &bytes).unwrap();
    let (status, output, remark) = folder.run("publish book site", "");
    assert_eq!(status, 0, "{remark}");
    assert!(output.starts_with("Wrote "), "{output}");
    assert!(remark.contains("could not be noted as issued"), "{remark}");
    assert!(remark.contains("read-only"), "{remark}");
    assert!(folder.0.path().join("site/index.html").exists());
}

#[test]
fn publishing_again_removes_only_the_pages_that_the_site_no_longer_has() {
    let folder = Folder::with_sheet();
    let site = folder.0.path().join("site");
    folder.ok("import book scores.csv");
    std::fs::write(folder.0.path().join("more.csv"), "Week,Lane,Team,Bowler,Game 1\n2,1,Cats,Ann,150").unwrap();
    folder.ok("import book more.csv");
    folder.ok("publish book site");
    std::fs::copy(site.join("week-2.html"), site.join("keepsake.html")).unwrap();
    std::fs::write(site.join("week-9.html"), "The banquet").unwrap();
    folder.ok("undo book");
    folder.ok("publish book site");
    for (file, is_kept) in
        [("week-1.html", true), ("week-2.html", false), ("keepsake.html", true), ("week-9.html", true)]
    {
        assert_eq!(site.join(file).exists(), is_kept, "{file}");
    }
}

#[test]
fn mailing_the_sheet_issues_it() {
    let folder = Folder::with_sheet();
    folder.ok("import book scores.csv");
    let (_, _, remark) = folder.run("mail book -o draft.eml", "");
    assert_eq!(remark, "No e-mail address: Ann and Bo.\n");
    std::fs::write(folder.0.path().join("scores.csv"), SHEET.replace("150", "160")).unwrap();
    folder.ok("import book scores.csv");
    let corrections = &folder.json("report book standings --format json")["corrections"];
    assert_eq!(corrections["causes"], json!(["Ann, week 1: 180 150 is now 180 160"]));
}

#[test]
fn a_history_is_of_the_leagues_own_kind() {
    let folder = Folder::with_sheet();
    std::fs::write(folder.0.path().join("rules.toml"), "scoring = 'no-tap-9'\nlineup = 1\ngames = 2").unwrap();
    std::fs::write(folder.0.path().join("scores.csv"), "Week,Team,Bowler,G1,G2\n1,Cats,Ann,250,260").unwrap();
    folder.ok("import book scores.csv --rules rules.toml");
    assert_has(
        &folder.json("report book history --bowler Ann --format json"),
        json!({"scoring": "no-tap-9", "pins": 510}),
    );
    assert_has(&folder.json("report book history --bowler Ann --format json --scoring ten-pin"), json!({"pins": 0}));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    use std::process::{Command, Stdio};
    let mut program = Command::new(env!("CARGO_BIN_EXE_lanebook"));
    let mut child = program
        .args(["simulate", "--games", "10000000"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&done.stderr), "");
}

#[test]
fn a_demo_has_the_size_asked_for_and_its_seed_decides_its_games() {
    let folder = Folder::with_sheet();
    for book in ["one", "two"] {
        folder.ok(&format!("demo {book} --teams 3 --bowlers 2 --weeks 4 --leagues 2 --seasons 2 --seed 5"));
    }
    assert!(folder.refused("report one standings").contains("--league"));
    let [one, two] = ["one", "two"]
        .map(|book| folder.json(&format!("report {book} standings --format json --league \"tuesday mixed (demo)\"")));
    assert_eq!(one["week"], 4);
    assert_eq!(one["teams"].as_array().unwrap().len(), 3);
    assert_eq!(one, two);
}

#[test]
fn the_commands_and_rules_in_the_manual_work() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs");
    let block = |page: &str, language: &str| -> String {
        let text = std::fs::read_to_string(docs.join(page)).unwrap().replace("\r\n", "\n");
        text.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
    };
    let folder = Folder::with_sheet();
    std::fs::write(folder.0.path().join("rules.toml"), block("rules-file.md", "toml")).unwrap();
    std::fs::write(folder.0.path().join("scores.csv"), block("spreadsheets.md", "csv")).unwrap();
    let commands = block("command-line.md", "sh");
    assert!(commands.lines().count() > 10);
    for command in commands.lines() {
        let command = command.strip_prefix("lanebook ").unwrap();
        // No report of BLS's is kept here, so those commands can get only as far as looking for it.
        if command.starts_with("import") && (command.contains(".pdf") || command.contains("history/")) {
            assert!(folder.refused(command).contains("cannot be read"), "{command}");
        } else {
            folder.ok(command);
        }
    }
    let book = rusqlite::Connection::open(folder.0.path().join("demo.lanebook")).unwrap();
    assert!(book.prepare(&block("file-format.md", "sql")).unwrap().exists([]).unwrap());
}

#[test]
#[cfg(target_os = "linux")]
fn in_an_appimage_a_relative_path_is_from_where_it_was_started() {
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_lanebook"));
    let [launcher_went_to, started_in] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let makes = |book: &str, image: &std::path::Path| {
        let mut command = std::process::Command::new(program);
        command.current_dir(&launcher_went_to).env("APPDIR", image).env("OWD", started_in.path());
        assert!(command.args(["demo", book, "--teams", "2", "--weeks", "1"]).output().unwrap().status.success());
    };
    makes("own.lanebook", program.parent().unwrap());
    assert!(started_in.path().join("own.lanebook").exists());
    makes("other.lanebook", started_in.path());
    assert!(launcher_went_to.path().join("other.lanebook").exists(), "the variables are another program's");
}
