//! `lanebook manual`

use super::CommandResult;
use clap::CommandFactory;
use clap_complete::Shell;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to write into
    dir: PathBuf,
}

impl Arguments {
    pub fn run(self) -> CommandResult {
        std::fs::create_dir_all(&self.dir)?;
        let mut command = super::Arguments::command();
        clap_mangen::generate_to(command.clone(), &self.dir)?;
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            clap_complete::generate_to(shell, &mut command, "lanebook", &self.dir)?;
        }
        Ok(())
    }
}
