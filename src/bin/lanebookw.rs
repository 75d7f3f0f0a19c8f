//! Lanebook without a console window, for Windows' Start menu.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    lanebook::run()
}
