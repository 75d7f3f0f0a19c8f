//! Totals so far, as another program or a printed sheet states them. They stand in for scores that
//! the book lacks, and once it has those scores they are only a check on them.

use super::{BowlerId, Cents, Pins, Points, SeasonId, TeamId, Week};

/// A bowler's season through `week`.
#[derive(Clone, Debug, PartialEq)]
pub struct BowlerTotals {
    pub season: SeasonId,
    pub bowler: BowlerId,
    pub week: Week,
    pub pins: Pins,
    pub games: i32,
    /// Bowler points, in the part of the season that holds `week`.
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    pub high_handicap_game: Option<Pins>,
    pub high_handicap_series: Option<Pins>,
}

/// A team's record from the start of the part of the season that holds `week`, through `week`.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamTotals {
    pub season: SeasonId,
    pub team: TeamId,
    pub week: Week,
    pub won: Points,
    pub lost: Points,
    pub unearned: Points,
    pub scratch_pins: Option<Pins>,
    pub total_pins: Option<Pins>,
    /// The highs are for the whole season.
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    pub high_handicap_game: Option<Pins>,
    pub high_handicap_series: Option<Pins>,
    /// The team's games of `week` came from the same standings sheet, so a corrected sheet may replace them.
    pub came_with_games: bool,
}

/// What the league held after `week`, the last one kept outside Lanebook.
#[derive(Clone, Debug, PartialEq)]
pub struct MoneySoFar {
    pub season: SeasonId,
    pub week: Week,
    pub prize_fund: Cents,
    /// Collected, and not yet paid to the center.
    pub lineage: Cents,
    pub expenses: Cents,
}

impl BowlerTotals {
    /// With no points or highs.
    pub fn bare(season: SeasonId, bowler: BowlerId, week: Week, pins: Pins, games: i32) -> Self {
        let [high_game, high_series, high_handicap_game, high_handicap_series] = [None; 4];
        Self {
            season,
            bowler,
            week,
            pins,
            games,
            won: None,
            lost: None,
            high_game,
            high_series,
            high_handicap_game,
            high_handicap_series,
        }
    }
}

impl TeamTotals {
    /// With no pins or highs.
    pub fn bare(season: SeasonId, team: TeamId, week: Week, won: Points, lost: Points) -> Self {
        let [scratch_pins, total_pins, high_game, high_series, high_handicap_game, high_handicap_series] = [None; 6];
        Self {
            season,
            team,
            week,
            won,
            lost,
            unearned: Points::ZERO,
            scratch_pins,
            total_pins,
            high_game,
            high_series,
            high_handicap_game,
            high_handicap_series,
            came_with_games: false,
        }
    }
}
