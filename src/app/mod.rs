pub fn run(_: Option<std::path::PathBuf>) -> eframe::Result {
    Ok(())
}
