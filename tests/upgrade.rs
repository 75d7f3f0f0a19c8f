//! Books of earlier formats give the figures that they gave then, and Undo and Redo go back through an upgrade.

use assert_cmd::Command;
use serde_json::Value;
use std::path::Path;

fn run(book: &Path, command: &str, arguments: &[&str]) -> Option<Vec<u8>> {
    let done = Command::new(env!("CARGO_BIN_EXE_lanebook")).arg(command).arg(book).args(arguments).output().unwrap();
    done.status.success().then_some(done.stdout)
}

fn assert_has(found: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| assert_has(&found[key], it, &format!("{place}.{key}")))
        }
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{place}");
            items.iter().enumerate().for_each(|(nth, it)| assert_has(&found[nth], it, &format!("{place}[{nth}]")));
        }
        _ => assert_eq!(found, expected, "{place}"),
    }
}

/// The samples are generated: `lanebook demo` with three teams, then one import.
#[test]
fn a_book_of_each_format_opens_to_the_same_figures() {
    let (samples, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/books"), tempfile::tempdir().unwrap());
    for version in ["format-1", "format-2", "format-3"] {
        let book = folder.path().join(version);
        std::fs::copy(samples.join(version).with_extension("lanebook"), &book).unwrap();
        let expected: Value =
            serde_json::from_slice(&std::fs::read(samples.join(version).with_extension("json")).unwrap()).unwrap();
        for (kind, fields) in expected.as_object().unwrap() {
            let found = serde_json::from_slice(&run(&book, "report", &[kind, "--format", "json"]).unwrap()).unwrap();
            assert_has(&found, fields, &format!("{version}, {kind}"));
        }
        assert!(String::from_utf8(run(&book, "check", &[]).unwrap()).unwrap().contains("The book is sound"));
        assert!(run(&book, "undo", &[]).unwrap().starts_with(b"Undone: Imported"));
    }
}

/// The sample is generated: seven small imports by the format 1 program, of which the last two were then
/// undone. The JSON has that program's figures after each import.
#[test]
fn each_step_of_an_old_journal_gives_the_figures_that_it_gave_then() {
    let (samples, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/books"), tempfile::tempdir().unwrap());
    let book = folder.path().join("league.lanebook");
    std::fs::copy(samples.join("format-1-journal.lanebook"), &book).unwrap();
    let steps: Vec<Value> =
        serde_json::from_slice(&std::fs::read(samples.join("format-1-journal.json")).unwrap()).unwrap();
    let is_at = |step: usize| {
        for (kind, expected) in steps[step].as_object().unwrap() {
            let found = serde_json::from_slice(&run(&book, "report", &[kind, "--format", "json"]).unwrap()).unwrap();
            assert_has(&found, expected, &format!("step {step}, {kind}"));
        }
    };
    for step in (0..5).rev() {
        is_at(step);
        run(&book, "undo", &[]).unwrap();
    }
    assert_eq!(run(&book, "undo", &[]), None, "that was its start");
    for step in 0..7 {
        run(&book, "redo", &[]).unwrap();
        is_at(step);
    }
}
