//! One line on standard error that says how a long command is getting on.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// Shown only on a terminal, and wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(doing: impl Into<String>) -> Self {
        let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})");
        let line = ProgressBar::new_spinner().with_message(doing.into()).with_finish(ProgressFinish::AndClear);
        line.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()).tick_chars(r"|/-\ "));
        line.enable_steady_tick(Duration::from_millis(120));
        Self(line)
    }

    pub fn now(&self, doing: String) {
        self.0.set_message(doing);
    }

    /// Does `work`, and has wiped the line by the time that anything else is printed.
    pub fn during<T>(self, work: impl FnOnce(&Self) -> T) -> T {
        work(&self)
    }
}
