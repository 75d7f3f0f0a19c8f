//! A league's whole history in one import, from generated sheets.

use crate::measuring::{compared, lanebook, memory, run, side_by_side, time, within};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A folder for each of 16 seasons, with 29 sheets in it. They are made once and kept.
fn sixteen_seasons() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sheets");
    if !folder.join("16/week-29.pdf").exists() {
        let printer = ["test", "--lib", "--", "--ignored", "print_sixteen_seasons"];
        run(Command::new(env!("CARGO")).args(printer).env("SHEETS", &folder).stdout(Stdio::null()));
    }
    folder
}

pub fn whole_folder(scratch: &Path) {
    let folder = sixteen_seasons();
    let seasons: Vec<PathBuf> = (1..=16).map(|number| folder.join(format!("{number:02}"))).collect();
    let sheets = || seasons.iter().flat_map(|season| (1..=29).map(|week| season.join(format!("week-{week:02}.pdf"))));
    let import = |paths: &[PathBuf]| {
        let book = tempfile::tempdir_in(scratch).unwrap();
        run(lanebook("import", &book.path().join("new.lanebook")).args(paths))
    };
    let to_text = || {
        sheets()
            .for_each(|sheet| run(Command::new("pdftotext").arg("-layout").arg(sheet).arg("-").stdout(Stdio::null())))
    };
    let all = || import(&seasons);
    compared("Importing 16 seasons of 29 standings sheets", side_by_side(3, all, to_text), "`pdftotext`", 3.0);
    compared("The same", side_by_side(3, all, || import(&seasons[..4])), "4 seasons", 5.0);
    memory("Its memory", lanebook("import", &scratch.join("history.lanebook")).arg(&folder), 300.0);
    within("Importing one standings sheet", time(9, |_| import(&[seasons[0].join("week-15.pdf")])), 500.0);
}
