//! What is said and written down when Lanebook cannot start, or meets a fault of its own.

use std::io::Write;
use std::path::PathBuf;

const MOST_LOGGED_BYTES: u64 = 1 << 20;

/// Lanebook's own, where eframe keeps the settings.
pub fn data_folder() -> PathBuf {
    eframe::storage_dir("lanebook").unwrap_or_else(std::env::temp_dir)
}

fn log_file() -> PathBuf {
    data_folder().join("lanebook.log")
}

pub fn log(what: &str) {
    let append = || {
        std::fs::create_dir_all(data_folder())?;
        let is_full = log_file().metadata().is_ok_and(|file| file.len() > MOST_LOGGED_BYTES);
        let mut file =
            std::fs::File::options().create(true).write(true).append(!is_full).truncate(is_full).open(log_file())?;
        let (now, version) = (chrono::Local::now().format("%F %T"), env!("CARGO_PKG_VERSION"));
        writeln!(file, "{now} Lanebook {version} on {}: {what}", std::env::consts::OS)
    };
    // There is nowhere left to report a log that cannot be written.
    append().ok();
}

/// On any thread. Whoever catches the panic tells the secretary.
pub fn log_panics() {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log(&format!("{panic}"));
        usual(panic);
    }));
}

pub fn where_to_look() -> String {
    format!("If you report this, please send the file {}.", log_file().display())
}

/// The system's own box, which needs none of the window's graphics.
pub fn tell(words: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Lanebook");
    dialog.set_description(format!("{words}\n\n{}", where_to_look())).show();
}

/// It runs itself again with a home of its own, since a panic hook is the whole process's.
#[test]
#[cfg(unix)]
fn a_panic_on_any_thread_is_logged() {
    if std::env::var_os("LANEBOOK_TEST_PANIC").is_some() {
        log_panics();
        std::thread::spawn(|| panic!("out of pins")).join().unwrap_err();
        return print!("{}", std::fs::read_to_string(log_file()).unwrap());
    }
    let (home, mut again) =
        (tempfile::tempdir().unwrap(), std::process::Command::new(std::env::current_exe().unwrap()));
    again.args(["a_panic_on_any_thread_is_logged", "--nocapture"]).env("LANEBOOK_TEST_PANIC", "1");
    let log = again.env("HOME", home.path()).env("XDG_DATA_HOME", home.path()).output().unwrap().stdout;
    assert!(String::from_utf8(log).unwrap().contains("out of pins"));
}
