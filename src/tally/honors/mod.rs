//! Honors that find themselves: a perfect game, a first 200, a triplicate, and the league's own awards.

#[cfg(test)]
mod tests;

use super::history::Totals;
use super::record_book::OtherSeasons;
use super::{Tally, ball_stats};
use crate::league::rules::Award;
use crate::league::{BowlerId, BowlingKind, Outcome, Outing, Pins, Week};
use crate::scoring::{FrameKind, Scoring};
use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

/// With fewer games on file than this, nearly every night would be a personal best.
const GAMES_BEFORE_A_BEST: i64 = 21;

/// The scores that are worth a mention in one kind of bowling. A series is of three games.
#[derive(Clone, Copy, Debug)]
pub struct Milestones {
    pub good_game: Pins,
    pub good_series: Pins,
    big_game: Pins,
    pub big_series: Pins,
    great_series: Pins,
    game_over_average: Pins,
    series_over_average: Pins,
}

impl Milestones {
    pub fn of(kind: BowlingKind) -> Self {
        let [good_game, big_game, good_series, big_series, great_series, game_over_average, series_over_average] =
            match kind {
                BowlingKind::TenPin(_) => [200, 275, 600, 700, 800, 75, 140],
                BowlingKind::FivePin => [300, 400, 750, 900, 1000, 100, 175],
                BowlingKind::Candlepin => [125, 175, 350, 400, 450, 40, 75],
                BowlingKind::Duckpin => [150, 200, 400, 450, 500, 50, 90],
            };
        Self { good_game, good_series, big_game, big_series, great_series, game_over_average, series_over_average }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Honor {
    pub feat: Feat,
    /// What two of one feat are compared by: the score, or the pins over average.
    merit: Pins,
    words: String,
}

/// The best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Feat {
    PerfectGame,
    GreatSeries,
    BigGame,
    BigSeries,
    /// The league's own, by its place in the rules.
    Award(usize),
    FirstGoodGame,
    SeriesOverAverage,
    GameOverAverage,
    Triplicate,
    AllSpares,
    BestSeries,
    BestGame,
    CleanGame,
}

impl Honor {
    /// Lowest for the best.
    pub fn rank(&self) -> (Feat, Reverse<Pins>) {
        (self.feat, Reverse(self.merit))
    }

    /// Whether it earns a certificate, and not just a line on that week's sheet.
    pub fn is_award(&self) -> bool {
        self.feat < Feat::BestSeries
    }

    pub fn is_a_personal_best(&self) -> bool {
        matches!(self.feat, Feat::BestSeries | Feat::BestGame)
    }
}

impl fmt::Display for Honor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.words)
    }
}

/// One bowler's night, to be judged.
struct Judged<'a> {
    outing: &'a Outing,
    games: Vec<Pins>,
    best: Pins,
    average: Option<Pins>,
    honors: Vec<Honor>,
}

impl Judged<'_> {
    fn honor(&mut self, feat: Feat, merit: Pins, words: String) {
        self.honors.push(Honor { feat, merit, words });
    }

    fn scores(&mut self, kind: BowlingKind) {
        let (goals, best) = (Milestones::of(kind), self.best);
        if best >= goals.big_game {
            let feat = if best == kind.perfect_game() { Feat::PerfectGame } else { Feat::BigGame };
            self.honor(feat, best, format!("{best} game"));
        }
        if let Some(average) = self.average.filter(|average| best - average >= goals.game_over_average) {
            self.honor(Feat::GameOverAverage, best - average, format!("{} pins over average ({best})", best - average));
        }
        if let Some(&[pins, ..]) = self.games.windows(3).find(|three| three.iter().all(|pins| *pins == three[0])) {
            self.honor(Feat::Triplicate, pins, format!("triplicate ({pins})"));
        }
        let (Some(series), 3) = (self.outing.series(), self.games.len()) else { return };
        let milestones = [(Feat::GreatSeries, goals.great_series), (Feat::BigSeries, goals.big_series)];
        if let Some((feat, goal)) = milestones.into_iter().find(|(_, goal)| series >= *goal) {
            self.honor(feat, series, format!("{goal} series ({series})"));
        }
        if let Some(over) =
            self.average.map(|average| series - 3 * average).filter(|over| *over >= goals.series_over_average)
        {
            self.honor(Feat::SeriesOverAverage, over, format!("series {over} pins over average ({series})"));
        }
    }

    fn personal_bests(&mut self, kind: BowlingKind, before: &Totals) {
        let (good_game, best) = (Milestones::of(kind).good_game, self.best);
        if before.games < GAMES_BEFORE_A_BEST {
            return;
        }
        if best >= good_game && before.high_game < Some(good_game) {
            self.honor(Feat::FirstGoodGame, best, format!("first {good_game} game ({best})"));
        } else if Some(best) > before.high_game {
            self.honor(Feat::BestGame, best, format!("personal best game ({best})"));
        }
        if let Some((series, _)) = self.outing.series().zip(before.high_series).filter(|(series, high)| series > high) {
            self.honor(Feat::BestSeries, series, format!("personal best series ({series})"));
        }
    }

    fn clean_games(&mut self, kind: BowlingKind) {
        for game in &self.outing.games {
            let (Outcome::Balls(log), Some(pins)) = (&game.outcome, game.counted_pins()) else { continue };
            let card = log.card();
            if card.frames().iter().all(|frame| frame.kind() == FrameKind::Spare) {
                self.honor(Feat::AllSpares, pins, format!("all-spare game ({pins})"));
            } else if ball_stats::is_clean(&card) && pins < kind.perfect_game() {
                self.honor(Feat::CleanGame, pins, format!("clean game ({pins})"));
            }
        }
    }

    fn awards(&mut self, awards: &[Award]) {
        let (best, series, average) = (self.best, self.outing.series(), self.average);
        let reaches = |goal: Option<u16>, pins: Option<Pins>| goal.is_none_or(|goal| pins >= Some(goal.into()));
        for (nth, award) in awards.iter().enumerate() {
            let is_within_limit =
                award.max_average.is_none_or(|most| average.is_some_and(|average| average <= most.into()));
            let is_earned = reaches(award.game, Some(best))
                && reaches(award.series, series)
                && reaches(award.pins_over_average, average.map(|average| best - average));
            if is_within_limit && is_earned {
                let pins = if award.series.is_some() { series.unwrap_or(best) } else { best };
                self.honor(Feat::Award(nth), pins, format!("{} ({pins})", award.name));
            }
        }
    }
}

/// One night's honors, the best first, given the bowler's games of its kind `before` it and their night's `average`.
fn of_outing(outing: &Outing, before: &Totals, average: Option<Pins>, awards: &[Award]) -> Vec<Honor> {
    let games: Vec<Pins> = outing.games.iter().filter_map(|game| game.counted_pins()).collect();
    let Some(best) = games.iter().copied().max() else { return Vec::new() };
    let mut night = Judged { outing, games, best, average, honors: Vec::new() };
    // No-tap and current-frame scores are too easily come by to earn any but the league's own awards.
    if let Some(kind) = kind_of(outing).filter(|kind| kind.ball_scoring().is_none_or(|it| it == Scoring::TenPin)) {
        night.scores(kind);
        night.personal_bests(kind, before);
        night.clean_games(kind);
    }
    night.awards(awards);
    night.honors.sort_by_key(Honor::rank);
    night.honors
}

/// The honors that depend on a bowler's earlier games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Firsts {
    /// A first 200.
    Awards,
    /// That, and personal bests.
    All,
}

/// Whether no other night could change those honors on the nights that are wanted, since each has been equaled before.
/// `earlier` are highs of that kind from before all of those nights.
pub fn are_settled(
    firsts: Firsts,
    career: &[Outing],
    (kind, earlier): (BowlingKind, Totals),
    is_wanted: impl Fn(&Outing) -> bool,
) -> bool {
    let mut by_kind = HashMap::from([(Some(kind), earlier)]);
    career.iter().all(|outing| {
        let (kind, mut night) = (kind_of(outing), Totals::default());
        let before = *by_kind.entry(kind).or_default();
        by_kind.entry(kind).or_default().add(outing);
        night.add(outing);
        let good_game = Some(Milestones::of(kind.unwrap_or_default()).good_game);
        !is_wanted(outing)
            || match firsts {
                Firsts::Awards => night.high_game < good_game || before.high_game >= good_game,
                Firsts::All => night.high_game <= before.high_game && night.high_series <= before.high_series,
            }
    })
}

/// Nothing for a night of mixed kinds.
fn kind_of(outing: &Outing) -> Option<BowlingKind> {
    let mut kinds = outing.games.iter().filter_map(|game| game.outcome.scoring());
    kinds.next().filter(|first| kinds.all(|kind| kind == *first))
}

impl Tally<'_> {
    /// Each honored night of a career that `is_wanted`. Those that need an average are judged in this season alone.
    pub fn honors<'a>(
        &self,
        bowler: BowlerId,
        career: &'a [Outing],
        others: &OtherSeasons,
        is_wanted: impl Fn(&Outing) -> bool,
    ) -> Vec<(&'a Outing, Vec<Honor>)> {
        let season = self.season();
        let mut by_kind: HashMap<Option<BowlingKind>, Totals> = HashMap::new();
        let earlier = others.earlier_highs(bowler, season.rules());
        let mut honored = Vec::new();
        for outing in career {
            let before = by_kind.entry(kind_of(outing)).or_default();
            if is_wanted(outing) {
                let awards = if outing.season == season.id() { &season.rules().awards[..] } else { &[] };
                let average = self.average_on_night(bowler, outing.session).map(|average| average.value);
                honored.push((
                    outing,
                    of_outing(outing, &self.with_stated_highs(bowler, outing, earlier, *before), average, awards),
                ));
            }
            before.add(outing);
        }
        honored.retain(|(_, honors)| !honors.is_empty());
        honored
    }

    /// The highs to beat on that night. Where totals stand in for earlier games and give no high, any game may have
    /// been among them, so no night can be called a first or a best.
    fn with_stated_highs(&self, bowler: BowlerId, outing: &Outing, earlier: Totals, mut before: Totals) -> Totals {
        if outing.season != self.season().id() {
            return before;
        }
        let week = outing.week.previous();
        if kind_of(outing) == Some(self.season().rules().scoring) {
            before.high_game = before.high_game.max(earlier.high_game);
            before.high_series = before.high_series.max(earlier.high_series);
        }
        for (_, totals) in self.season().bowler_totals.range((bowler, Week(0))..=(bowler, week)) {
            before.high_game = before.high_game.max(totals.high_game);
            before.high_series = before.high_series.max(totals.high_series);
        }
        let unknown = self.bowler_highs_from(bowler, week);
        before.high_game = before.high_game.max(unknown.game.map(|_| Pins::MAX));
        before.high_series = before.high_series.max(unknown.series.map(|_| Pins::MAX));
        before
    }

    /// The week's honors for the sheet, bowler by bowler, the best first.
    pub fn honors_of_week(
        &self,
        week: Week,
        careers: &[(BowlerId, Vec<Outing>)],
        others: &OtherSeasons,
    ) -> Vec<(BowlerId, Vec<Honor>)> {
        let season = self.season();
        let of_bowler = |(bowler, career): &(BowlerId, Vec<Outing>)| {
            let nights =
                self.honors(*bowler, career, others, |outing| outing.season == season.id() && outing.week == week);
            (*bowler, nights.into_iter().flat_map(|(_, honors)| honors).collect::<Vec<_>>())
        };
        let mut honored: Vec<_> = careers.iter().map(of_bowler).filter(|(_, honors)| !honors.is_empty()).collect();
        honored.sort_by_key(|(_, honors)| honors.iter().map(Honor::rank).min());
        honored
    }

    /// A bowler's awards in this season through `week`, the best first. Each is earned once, on its best night.
    pub fn awards<'a>(
        &self,
        bowler: BowlerId,
        career: &'a [Outing],
        others: &OtherSeasons,
        week: Week,
    ) -> Vec<(&'a Outing, Honor)> {
        let nights =
            self.honors(bowler, career, others, |outing| outing.season == self.season().id() && outing.week <= week);
        let honors =
            nights.into_iter().flat_map(|(outing, honors)| honors.into_iter().map(move |honor| (outing, honor)));
        let mut awards: Vec<_> = honors.filter(|(_, honor)| honor.is_award()).collect();
        awards.sort_by_key(|(_, honor)| honor.rank());
        awards.dedup_by_key(|(_, honor)| honor.feat);
        awards
    }
}
