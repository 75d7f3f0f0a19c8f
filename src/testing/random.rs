//! Small leagues under random rules, with random scores.

use super::planned;
use crate::league::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

/// A small league under random rules, with the scores for some or all of it, not yet entered.
pub struct RandomLeague {
    pub season: Season,
    pub first: Change,
    pub rng: ChaCha8Rng,
}

impl RandomLeague {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut one_of = |options: &[&str]| options.choose(&mut rng).unwrap().to_string();
        let rules = [
            one_of(&["lineup = 1", "lineup = 2", "lineup = 3"]),
            one_of(&["", "", "scoring = 'five-pin'", "scoring = 'duckpin'"]),
            one_of(&["games = 1", "games = 2", "games = 3"]),
            one_of(&[
                "average.entering_games = 0",
                "average.rolling_games = 4",
                "average.entering_weeks = 2\naverage.assigned = 140",
                "average.max_drop = 5\naverage.entering_games = 2",
            ]),
            format!("handicap.method = '{}'", one_of(&["none", "individual", "team", "team-difference"])),
            one_of(&["", "handicap.negative = true\nhandicap.base = 150", "handicap.max = 40\nhandicap.share = '2/3'"]),
            one_of(&["", "absent.less_percent = 10", "absent.score = 130\nabsent.handicap = false"]),
            one_of(&[
                "",
                "points.game = 0.5\npoints.bowler_game = 1",
                "points.bowler_game = 0.5\npoints.bowler_series = 2",
            ]),
            format!("points.empty_spots = '{}'", one_of(&["game-winner", "unearned", "compete"])),
            format!("unopposed.method = '{}'", one_of(&["earn", "award", "none"])),
            one_of(&[
                "season.weeks = 6",
                "season.weeks = 6\nseason.parts = [3, 3]\nseason.tie_breaks = ['head-to-head', 'scratch-pins']",
                "season.weeks = 5\nseason.fun_weeks = [2]",
            ]),
            one_of(&["", "vacant.average = 150", "points.unearned_as_lost = true\nunopposed.team_less_pins = 15"]),
            one_of(&["", "", "season.opponents = 'each-game'"]),
            one_of(&["", "season.title = 'points'"]),
            one_of(&[
                "",
                "highs.bowled_ahead = false\nhighs.roll_offs = false",
                "highs.improved_min_games = 3\nhighs.improved_newcomer_games = 1\nhighs.improved_by_fraction = true",
            ]),
            one_of(&["", "season.pins = 'season'\npoints.absent_beats_vacancy = true", "season.rank_by = 'share-won'"]),
            one_of(&["", "average.substitutes_rise_by = 10\nlegal_lineup.average_cap = 290"]),
            one_of(&[
                "",
                "",
                "playoffs.teams = 2\nprizes.playoff_places = ['5%']",
                "playoffs = { teams = 3, format = 'stepladder', others = 'points' }",
                "playoffs = { teams = 4, format = 'bracket' }",
            ]),
            one_of(&[
                "",
                "",
                "special_nights = [{ week = 4, scoring = 'baker' }]",
                "special_nights = [{ week = 4, points = false }]",
            ]),
            "fees.lineage = '9.75'\nfees.prize_fund = '10.33'\nfees.expenses = '0.50'".to_owned(),
            one_of(&[
                "",
                "fees.vacant_spot = 'team'\nfees.prepaid_weeks = 1",
                "fees.substituted_spot = 'regular'\nfees.absent_spot = 'nobody'",
            ]),
            one_of(&[
                "",
                "prizes.places = ['33.33%', '10.01']\nprizes.per_point = '0.07'",
                "prizes.places = ['9000', '700']\nprizes.net_arrears = true\nprizes.highs.scratch-game = ['7%']",
            ]),
            one_of(&["", "prizes.round_to = '5'\nprizes.split = 'equally'", "prizes.split = 'weeks-paid'"]),
        ];
        let (season, first) = planned(&rules.join("\n"), rng.random_range(2..=5));
        Self { season, first, rng }
    }

    /// A result for every game of these weeks that has none. Scores come in tens, so that ties happen.
    pub fn results(&mut self, weeks: std::ops::RangeInclusive<u16>) -> Vec<(GameAt, Outcome)> {
        let nights: Vec<SessionId> =
            weeks.filter_map(|week| self.season.session_of(Week(week))).map(|night| night.id).collect();
        nights.into_iter().flat_map(|night| self.results_of(night)).collect()
    }

    pub(super) fn results_of(&mut self, session: SessionId) -> Vec<(GameAt, Outcome)> {
        let mut results = Vec::new();
        for side in self.season.sides_of(session) {
            let (terms, lineup) = (self.season.terms(session), self.season.lineup(session, side.team));
            for game in lineup.games().filter(|game| !game.outcome.is_in() && terms.is_scored(game.at.spot)) {
                let outcome = match self.rng.random_range(if terms.is_baker { 3..12 } else { 0..12 }) {
                    0 => Outcome::Absent,
                    1 => Outcome::Vacant(None),
                    2 => Outcome::Part { pins: self.rng.random_range(40..=110), frames: self.rng.random_range(4..=9) },
                    _ => Outcome::Total(10 * self.rng.random_range(12..=19), self.season.rules().scoring),
                };
                results.push((game.at, outcome));
            }
        }
        results
    }

    pub fn enter(&mut self, results: &[(GameAt, Outcome)]) -> Change {
        self.season.edit(|draft| {
            results.iter().try_fold("Entered".to_owned(), |_, (at, outcome)| draft.enter(*at, outcome.clone()))
        })
    }

    /// Everything bowled through a week, with a forfeit or two.
    pub fn bowled(seed: u64, through: u16) -> Self {
        let mut league = Self::new(seed);
        let results = league.results(1..=through);
        league.enter(&results);
        for forfeit in [Forfeit::MATCH, Forfeit(1)] {
            let (at, _) = results.choose(&mut league.rng).unwrap();
            league.season.edit(|draft| draft.set_forfeit(at.session, at.team, forfeit));
        }
        league
    }
}
