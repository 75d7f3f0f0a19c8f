//! What the cursor is on, in words.

use super::card;
use crate::app::entry::{ScoreGrid, ScoreMode};
use crate::league::{GameAt, Season, Spot, words};
use crate::tally::matches::MatchResult;
use crate::tally::scores::Score;

fn score_at(result: &MatchResult, at: GameAt) -> Option<&Score> {
    result.side(at.team)?.scores().find(|score| score.at == at)
}

pub fn bowler_at<'a>(season: &'a Season, result: &MatchResult, at: GameAt) -> Option<&'a str> {
    Some(season.bowler_name(score_at(result, at)?.bowler?))
}

pub fn whose(season: &Season, result: &MatchResult, at: GameAt) -> String {
    let otherwise = if at.spot == Spot::TEAM { season.team_name(at.team) } else { "Nobody" };
    format!("{}, game {}", bowler_at(season, result, at).unwrap_or(otherwise), at.number)
}

/// For a screen reader.
pub fn spoken(grid: &ScoreGrid, season: &Season, result: &MatchResult) -> String {
    match (&grid.mode, grid.cursor.and_then(|cell| cell.game_at())) {
        (ScoreMode::Balls(entry), _) => card::spoken(&entry.balls),
        (ScoreMode::Picking(picker), _) => {
            format!("Put in: {}", words::or_blank(picker.choices.get(picker.chosen).map(|choice| &choice.label)))
        }
        (_, Some(at)) => {
            let pins = score_at(result, at)
                .and_then(|score| score.scratch)
                .map_or("empty".to_owned(), |pins| pins.to_string());
            format!(
                "Scores. {}, {}: {pins}. {}",
                season.team_name(at.team),
                whose(season, result, at),
                words::or_blank(grid.input.refusal.as_ref())
            )
        }
        (_, None) => "Scores. Team total on the paper.".to_owned(),
    }
}
