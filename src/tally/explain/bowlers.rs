//! The working of a bowler's average, handicap and absent score.

use super::Explainer;
use crate::league::words::{self, count};
use crate::league::{BowlerId, Class, Pins, Role, Spot, Week};
use crate::tally::averages::{Average, NightAverage, Source};
use crate::tally::handicap::Handicap;
use crate::tally::improvement::Improvement;
use crate::tally::scores::{AbsentScore, Score, ScoreKind};

impl Explainer<'_> {
    pub(super) fn source(&self, bowler: BowlerId, average: NightAverage) -> String {
        let (value, rule) = (average.value, &self.season().rules().average);
        let holds = |games_so_far: i32| match rule.entering_weeks {
            Some(weeks) if games_so_far == 0 => format!("through week {weeks}, and until a game is bowled"),
            Some(weeks) => format!("through week {weeks}"),
            None => format!("for the first {} ({games_so_far} so far)", count(rule.entering_games.max(1), "game")),
        };
        match average.source {
            Source::Fixed(week) => {
                let fixed = self.season().fixed_averages.get(&(bowler, week));
                let reason = words::or_blank(fixed.map(|fixed| self.private_reason(": ", &fixed.reason)));
                format!("{value} was fixed by the secretary for week {week}{reason}.")
            }
            Source::Established(real) => format!("{value} is {}.", pins_in_games(real)),
            Source::Floor { real, entering } => format!(
                "{value} is the entering average of {entering} less {}, the furthest it may drop. The real average is {}: {}.",
                entering - value,
                words::or_blank(real.value),
                pins_in_games(real)
            ),
            Source::SubstituteHeld { real } => format!(
                "{value} is the entering average, which a substitute keeps unless their own is at least {} higher. Their own is {}: {}.",
                count(rule.substitutes_rise_by.unwrap_or(0), "pin"),
                words::or_blank(real.value),
                pins_in_games(real)
            ),
            Source::Entering { games_so_far } => {
                format!("{value} is the entering average, which holds {}.", holds(games_so_far))
            }
            Source::Assigned { games_so_far } => {
                let class = self.season().class_of(bowler).filter(|class| rule.assigned_by_class.contains_key(*class));
                let whom = class.map_or("a bowler", Class::as_str);
                format!("{value} is the league's average for {whom} with none, which holds {}.", holds(games_so_far))
            }
            Source::FewGames(real) => format!("{value} is {}; there is no entering average.", pins_in_games(real)),
            Source::OwnGames { pins, games } => format!(
                "{value} is that night's own {pins} pins in {}, as there was no average before.",
                count(games, "game")
            ),
        }
    }

    /// Where the figure that a score's handicap rests on comes from.
    pub(super) fn basis(&self, score: &Score) -> String {
        let on_night =
            |bowler: BowlerId| self.tally.pinfall.on_night(self.season(), bowler, score.at.session, score.timing);
        let own = match score.bowler {
            Some(bowler) if score.kind != ScoreKind::Vacant => on_night(bowler).map(|average| (bowler, average)),
            _ => None,
        };
        match (own, score.average) {
            (None, Some(average)) if score.at.spot == Spot::TEAM => {
                format!("{average} is the mean of the lineup's averages, fraction dropped.")
            }
            (Some((bowler, average)), _) => {
                let made_up =
                    score.timing.made_up_after().map(|after| format!(" These games were made up after week {after}."));
                self.source(bowler, average) + &words::or_blank(made_up)
            }
            (None, Some(average)) if self.season().rules().vacant.average.is_some() => {
                format!("{average} is the league's average for a vacancy.")
            }
            (None, Some(average)) => format!("{average} is the league's vacancy score."),
            (None, None) => NO_AVERAGE.to_owned(),
        }
    }

    pub(super) fn improvement(&self, bowler: BowlerId, week: Week) -> String {
        let (season, pinfall) = (self.season(), self.tally.pinfall_for_prizes());
        let Some(gain) = Improvement::of(season, pinfall.through(bowler, week), week) else {
            return "There is no starting average to measure improvement from yet.".to_owned();
        };
        let rule = &season.rules().highs;
        let start = gain
            .first_games
            .map_or("the entering average".to_owned(), |games| format!("the first {}", count(games, "game")));
        let fewest = rule.improved_min_games.max(rule.min_games);
        let notes = [
            (!rule.roll_offs).then(|| " Roll-off games are left out.".to_owned()),
            (gain.now.games < fewest.into()).then(|| format!(" The prize takes at least {}.", count(fewest, "game"))),
        ];
        format!(
            "Improvement {:+}: from {}, {start}, to {}.{}",
            gain.pins(),
            gain.start_average(),
            words::or_blank(gain.now.value),
            notes.into_iter().flatten().collect::<String>()
        )
    }

    pub(super) fn own_handicap(&self, average: Pins, basis: String) -> Vec<String> {
        let rule = &self.season().rules().handicap;
        [rule.working(average), basis].into_iter().chain(rule.note()).collect()
    }

    pub(super) fn counted(&self, score: &Score) -> Vec<String> {
        let (pins, average, number) = (words::or_blank(score.scratch), words::or_blank(score.average), score.at.number);
        if let Some(part) = score.part {
            return vec![
                format!(
                    "Game {number}: {pins} is {} bowled in {}, and a tenth of the absent score of {} for each of the {} missed, fraction dropped.",
                    part.pins,
                    count(part.frames, "frame"),
                    part.absent_score,
                    part.frames_missed()
                ),
                "It counts for the team, never in an average.".to_owned(),
            ];
        }
        let terms = self.season().terms(score.at.session);
        let how = match score.kind {
            _ if !terms.is_scored(score.at.spot) => {
                return vec!["On a Baker night the team has one score a game, and its bowlers have none.".to_owned()];
            }
            ScoreKind::Bowled if !terms.in_averages && score.role != Role::Pacer => {
                return vec![format!(
                    "Game {number}: {pins} counts for the team. This special night stays out of averages, highs and honors."
                )];
            }
            ScoreKind::NotIn => return vec![format!("Game {number} is not in yet, and counts in nothing.")],
            ScoreKind::Bowled if score.is_extra_game() => {
                return vec![format!("Game {number}: {pins} counts in the average, but not for the team.")];
            }
            ScoreKind::Bowled if score.role == Role::Pacer => {
                return vec![format!(
                    "Game {number}: {pins} as a pacer, which counts for neither the team nor the average."
                )];
            }
            ScoreKind::Bowled if !score.in_average => {
                return vec![format!(
                    "Game {number}: {pins} counts for the team, but has been left out of the average."
                )];
            }
            ScoreKind::Bowled => {
                return vec![format!(
                    "Game {number}: {pins} as bowled, {} with handicap.",
                    words::or_blank(score.with_handicap())
                )];
            }
            ScoreKind::Vacant => format!("Vacancy score {pins}, as the league's rules set it."),
            ScoreKind::Absent(AbsentScore::Reduced(less)) => {
                format!("Absent score {pins}: the average of {average} less {less}.")
            }
            ScoreKind::Absent(AbsentScore::Fixed) => {
                format!("Absent score {pins}: the league's fixed score for anyone absent.")
            }
            ScoreKind::Absent(AbsentScore::ByClass) => {
                format!("Absent score {pins}: the league's fixed score for this bowler's class.")
            }
            ScoreKind::Absent(AbsentScore::Excused) => {
                format!("Absent score {pins}: an excused absence counts at the full average.")
            }
            ScoreKind::Absent(AbsentScore::NoAverage) => {
                format!("Absent score {pins}: with no average, an absence is scored as a vacancy.")
            }
        };
        let rests_on_average = matches!(score.kind, ScoreKind::Absent(AbsentScore::Reduced(_) | AbsentScore::Excused));
        [
            Some(how),
            rests_on_average.then(|| self.basis(score)),
            Some("It counts for the team, never in an average.".to_owned()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

pub(super) const NO_AVERAGE: &str = "There is no average yet. The first night's own games will set it.";

pub(super) fn pins_in_games(average: Average) -> String {
    let through = if average.through == Week(0) { String::new() } else { format!(" through week {}", average.through) };
    let stated =
        average.stated.map(|(week, games)| format!("{games} of them from the totals stated through week {week}"));
    let carried = (average.carried_games > 0).then(|| format!("{} of them carried in", average.carried_games));
    let earlier: String = [stated, carried].into_iter().flatten().map(|games| format!(", {games}")).collect();
    match average.rolling {
        Some(window) if window.carried_games > 0 => {
            format!(
                "{} pins in {}{through}, filled up with {} at their own average",
                window.pins,
                count(window.games, "game"),
                count(window.carried_games, "carried game")
            )
        }
        Some(window) => format!("{} pins in the latest {}{through}", window.pins, count(window.games, "game")),
        None => format!("{} pins in {}{through}{earlier}", average.pins, count(average.games, "game")),
    }
}

impl crate::league::rules::HandicapRule {
    /// `Handicap 51: 90% of (220 − 163), fraction dropped.`
    pub fn working(&self, average: Pins) -> String {
        self.for_average(average)
            .map_or("This is a scratch league: there is no handicap.".to_owned(), |handicap| self.sum(handicap))
    }

    pub(super) fn sum(&self, handicap: Handicap) -> String {
        let Handicap { pins, target, average, unlimited } = handicap;
        let ending = if pins > unlimited {
            format!(" is {unlimited}, but handicap never goes below 0")
        } else if pins < unlimited {
            format!(" is {unlimited}, but the most allowed is {pins}")
        } else if self.share().is_exact_for(target - average) {
            String::new()
        } else {
            ", fraction dropped".to_owned()
        };
        format!("Handicap {pins}: {} of ({target} − {average}){ending}.", self.share())
    }
}
