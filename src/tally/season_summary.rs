//! What the record book needs of one season. It holds no bowler's name, so a change of name leaves it true.

use super::Tally;
use super::highs::{HighsFrom, Span};
use super::honors::Milestones;
use crate::league::rules::High;
use crate::league::{Account, BowlerId, BowlingKind, Class, Name, Pins, Place, SeasonId, TeamId, Week};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// More than the record book shows, since a bowler with no class that season may be given one in another.
const PLACES_KEPT: usize = 10;
/// An average is a record only after this many games, or two thirds of a shorter season's.
pub const GAMES_FOR_AN_AVERAGE: i32 = 21;

#[derive(Clone, Debug, PartialEq)]
pub struct SummedSeason {
    pub id: SeasonId,
    pub name: Name,
    pub summary: SeasonSummary,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonSummary {
    pub kind: BowlingKind,
    pub games_a_night: u8,
    pub lineup: u8,
    pub is_over: bool,
    /// False where totals stand in for some games, so that a high score may be missing.
    pub has_every_game: bool,
    pub champion: Option<Name>,
    /// Each finished part's name and its winner, in a season of several parts.
    pub part_winners: Vec<(String, Name)>,
    pub rosters: Vec<(Name, Vec<BowlerId>)>,
    pub highs: Vec<SeasonHigh>,
    /// In the order of their ids.
    pub bowlers: Vec<BowlerSeason>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeasonHigh {
    pub high: High,
    pub class: Option<Class>,
    /// In that season's own list, where a fraction of a pin may have parted two averages.
    pub place: usize,
    pub holder: RecordHolder,
    pub pins: Pins,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordHolder {
    Bowler(BowlerId),
    Team(Name),
}

/// Games in this league alone, with none carried in from elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BowlerSeason {
    pub bowler: BowlerId,
    pub class: Option<Class>,
    pub pins: Pins,
    pub games: i32,
    /// As the league's sheet has it, which may be a rolling one.
    pub average: Option<Pins>,
    pub has_enough_games: bool,
    pub high_game: Option<Pins>,
    pub high_series: Option<Pins>,
    /// False where totals that give no highs stand in for some games, so that the season's may be higher.
    pub has_true_highs: bool,
    pub perfect_games: u32,
    pub big_series: u32,
}

impl BowlerSeason {
    /// The high game and series, unless they may not be the season's.
    pub fn true_highs(&self) -> [Option<Pins>; 2] {
        if self.has_true_highs { [self.high_game, self.high_series] } else { [None, None] }
    }
}

impl Tally<'_> {
    pub fn summed(&self, week: Week) -> SummedSeason {
        SummedSeason { id: self.season().id(), name: self.season().setup.name.clone(), summary: self.summary(week) }
    }

    pub fn summary(&self, week: Week) -> SeasonSummary {
        let season = self.season();
        let (rules, week) = (season.rules(), week.min(season.latest_week()));
        let bowlers = self.bowler_seasons(week);
        let is_an_average = |high: &SeasonHigh| {
            bowlers.iter().any(|it| it.has_enough_games && high.holder == RecordHolder::Bowler(it.bowler))
        };
        let mut highs = self.season_highs(week, Span::Season);
        highs.retain(|high| high.high < High::Average || is_an_average(high));
        let highs = highs.chunk_by(|one, next| (one.high, &one.class) == (next.high, &next.class));
        let roster = |team: TeamId| season.roster(Place::Team(team), week.max(Week::FIRST));
        SeasonSummary {
            kind: rules.scoring,
            games_a_night: rules.games,
            lineup: rules.lineup,
            is_over: week >= season.deciding_week(),
            has_every_game: self.stated_for_bowlers(week).next().is_none(),
            champion: self.title(week).champion.and_then(|team| self.name_of(team)),
            part_winners: self.part_winners(week),
            rosters: season.teams.values().map(|team| (team.name.clone(), roster(team.id))).collect(),
            highs: highs.flat_map(|list| list.iter().take(PLACES_KEPT)).cloned().collect(),
            bowlers,
        }
    }

    fn name_of(&self, team: TeamId) -> Option<Name> {
        self.season().teams.get(&team).map(|team| team.name.clone())
    }

    /// Everyone's, the best of each list first.
    pub(super) fn season_highs(&self, week: Week, span: Span) -> Vec<SeasonHigh> {
        let mut highs = Vec::new();
        for (high, leaders) in self.highs_for_records(week, span) {
            for leader in leaders {
                let (holder, class) = match leader.who {
                    Account::Bowler(bowler) => (Some(RecordHolder::Bowler(bowler)), self.season().class_of(bowler)),
                    Account::Team(team) => (self.name_of(team).map(RecordHolder::Team), None),
                };
                let (place, pins) = (leader.place, leader.pins);
                highs.extend(holder.map(|holder| SeasonHigh { high, class: class.cloned(), place, holder, pins }));
            }
        }
        highs
    }

    fn part_winners(&self, week: Week) -> Vec<(String, Name)> {
        let mut winners = Vec::new();
        for part in self.season().rules().season.all_parts() {
            let Some(name) = part.name else { continue };
            if week < part.deciding_week {
                break;
            }
            let standings = self.standings(*part.weeks.end());
            if standings.is_final() && standings.lines.iter().all(|line| !line.needs_roll_off) {
                let teams = standings.winners().filter_map(|line| self.name_of(line.team));
                winners.extend(teams.map(|team| (name.clone(), team)));
            }
        }
        winners
    }

    /// Those who have bowled.
    fn bowler_seasons(&self, week: Week) -> Vec<BowlerSeason> {
        let season = self.season();
        let rules = season.rules();
        let (perfect, big) = (rules.scoring.perfect_game(), Milestones::of(rules.scoring).big_series);
        let is_big = |series: Option<Pins>| rules.games == 3 && series >= Some(big);
        let mut feats: BTreeMap<BowlerId, (u32, u32)> = BTreeMap::new();
        for side in self.nights_in(Week::FIRST..=week).flat_map(|night| night.sides()) {
            for (bowler, games) in side.counted_games() {
                let (perfect_games, big_series) = feats.entry(bowler).or_default();
                *perfect_games += games.iter().filter(|game| game.scratch == Some(perfect)).count() as u32;
                *big_series += u32::from(is_big(super::bowlers::series(season, &games, |game| game.scratch)));
            }
        }
        let enough_games = GAMES_FOR_AN_AVERAGE.min(i32::from(week.0) * i32::from(rules.games) * 2 / 3);
        let mut bowlers = Vec::new();
        for line in self.bowler_lines(week) {
            let bowled = self.pinfall.through(line.bowler, week).in_this_league();
            let (perfect_games, big_series) = feats.get(&line.bowler).copied().unwrap_or_default();
            bowlers.extend((bowled.games > 0).then(|| BowlerSeason {
                bowler: line.bowler,
                class: season.class_of(line.bowler).cloned(),
                pins: bowled.pins,
                games: bowled.games,
                average: line.average.value,
                has_enough_games: bowled.games >= enough_games,
                high_game: line.high_game,
                high_series: line.high_series,
                has_true_highs: line.highs_from == HighsFrom::default(),
                // A stated high shows that there was one, though the book lacks its night.
                perfect_games: perfect_games.max(u32::from(line.high_game == Some(perfect))),
                big_series: big_series.max(u32::from(is_big(line.high_series))),
            }));
        }
        bowlers.sort_by_key(|it| it.bowler);
        bowlers
    }
}
