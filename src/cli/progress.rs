//! One line on standard error that says how a long command is getting on.

use indicatif::{ProgressBar, ProgressFinish, ProgressState, ProgressStyle};
use std::time::Duration;

/// Shown only on a terminal, and wiped when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn start(doing: impl Into<String>) -> Self {
        Self::showing(doing.into(), String::new)
    }

    /// For work that other threads do: `doing` is asked at each redraw.
    pub fn following(doing: impl Fn() -> String + Clone + Send + Sync + 'static) -> Self {
        Self::showing(String::new(), doing)
    }

    fn showing(message: String, doing: impl Fn() -> String + Clone + Send + Sync + 'static) -> Self {
        let say = move |_: &ProgressState, out: &mut dyn std::fmt::Write| out.write_str(&doing()).unwrap_or_default();
        let style = ProgressStyle::with_template("{spinner} {msg}{doing} ({elapsed})");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner()).with_key("doing", say);
        let line = ProgressBar::new_spinner().with_message(message).with_finish(ProgressFinish::AndClear);
        line.set_style(style.tick_chars(r"|/-\ "));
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
