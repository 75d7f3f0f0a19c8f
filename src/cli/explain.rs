//! `lanebook explain`

use super::{CommandResult, InBook};
use crate::jobs::choose;
use crate::league::{Remedy, refuse};
use crate::tally::Tally;
use crate::tally::explain::{Explanation, Figure};
use std::io::Write;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("whose").required(true).multiple(true))]
pub struct Arguments {
    #[command(flatten)]
    book: InBook,
    /// This bowler's average, handicap and absent scores
    #[arg(long, value_name = "NAME", group = "whose")]
    bowler: Option<String>,
    /// This team's games, points and place
    #[arg(long, value_name = "NAME", group = "whose")]
    team: Option<String>,
    /// The night's cash, the bank, the funds and the side pots
    #[arg(long, group = "whose")]
    money: bool,
    /// [default: the latest week with a score]
    #[arg(long, value_name = "N")]
    week: Option<u16>,
    /// A JSON array of {"title", "lines"}
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, out: &mut impl Write) -> CommandResult {
        let (_, season) = self.book.open()?;
        let (tally, week) = (Tally::of(&season), choose::week(&season, self.week)?);
        let mut figures = Vec::new();
        if let Some(typed) = &self.bowler {
            figures.extend(Figure::of_bowler(&season, choose::bowler(&season, typed)?, week));
        }
        if let Some(typed) = &self.team {
            figures.extend(Figure::of_team(&season, choose::team(&season, typed)?, week));
        }
        if self.money && season.rules().fees.is_none() {
            refuse!(Remedy::SetFees => "This league keeps no money.");
        } else if self.money {
            figures.extend(Figure::of_money(&season, week));
        }
        let explanations: Vec<Explanation> = figures.into_iter().map(|figure| tally.explain(figure)).collect();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::json!(explanations))?);
        }
        for alike in explanations.chunk_by(|one, next| one.title == next.title) {
            writeln!(out, "{}", alike[0].title)?;
            alike.iter().flat_map(|explanation| &explanation.lines).try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    }
}
