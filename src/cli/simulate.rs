//! `lanebook simulate`

use super::{CommandResult, score::CardStyle};
use crate::scoring::Simulator;
use std::io::Write;

#[derive(clap::Args)]
pub struct Arguments {
    /// The same seed gives the same games [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The bowler's ten-pin average
    #[arg(long, value_name = "N", default_value_t = 160, value_parser = clap::value_parser!(u16).range(0..=300))]
    average: u16,
    /// How many games to bowl
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u64,
    #[command(flatten)]
    style: CardStyle,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let mut bowler = Simulator::new(
            self.seed.unwrap_or_else(|| chrono::Utc::now().timestamp_micros().unsigned_abs()),
            self.average,
        );
        Ok((0..self.games).try_for_each(|_| self.style.print(&bowler.game(self.style.scoring), out))?)
    }
}
