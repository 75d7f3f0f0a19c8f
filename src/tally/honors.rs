//! Honors that find themselves: a 300 game, a first 200, a triplicate, and the league's own awards.

use super::history::Totals;
use super::{Tally, ball_stats};
use crate::league::rules::Award;
use crate::league::{BowlerId, Outcome, Outing, Pins, Week};
use crate::scoring::{FrameKind, Scoring};

/// With fewer games on file than this, nearly every night would be a personal best.
const GAMES_BEFORE_A_BEST: i64 = 21;
const GAME_OVER_AVERAGE: Pins = 75;
const SERIES_OVER_AVERAGE: Pins = 140;

/// One night's honors, given the bowler's ten-pin games `before` it and their night's `average`.
pub fn of_outing(outing: &Outing, before: &Totals, average: Option<Pins>, awards: &[Award]) -> Vec<String> {
    let games: Vec<Pins> = outing.games.iter().filter_map(|game| game.counted_pins()).collect();
    let Some(best) = games.iter().copied().max() else { return Vec::new() };
    let series = outing.series();
    let mut honors = Vec::new();
    let mut honor = |is_earned: bool, text: String| honors.extend(is_earned.then_some(text));

    if is_ten_pin(outing) {
        let (three, is_known) = (series.filter(|_| games.len() == 3).unwrap_or(0), before.games >= GAMES_BEFORE_A_BEST);
        let is_first_200 = is_known && best >= 200 && before.games_of_200 == 0;
        honor(best == 300, "300 game".to_owned());
        honor(three >= 700, format!("{} series ({three})", three.min(800) / 100 * 100));
        honor(is_first_200, format!("first 200 game ({best})"));
        honor(is_known && !is_first_200 && Some(best) > before.high_game, format!("personal best game ({best})"));
        honor(
            is_known && before.high_series.is_some() && series > before.high_series,
            format!("personal best series ({})", series.unwrap_or(0)),
        );
        honor(
            games.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]),
            format!("triplicate ({})", games[games.len() / 2]),
        );
        if let Some(average) = average {
            honor(best - average >= GAME_OVER_AVERAGE, format!("{} pins over average ({best})", best - average));
            honor(
                three - 3 * average >= SERIES_OVER_AVERAGE,
                format!("series {} pins over average ({three})", three - 3 * average),
            );
        }
        for game in outing.games.iter().filter(|game| game.counted_pins().is_some_and(|pins| pins < 300)) {
            if let Outcome::Balls(card) = &game.outcome {
                let is_all_spares = card.frames().iter().all(|frame| frame.kind() == FrameKind::Spare);
                honor(
                    ball_stats::is_clean(card),
                    format!("{} game ({})", if is_all_spares { "all-spare" } else { "clean" }, card.score_so_far()),
                );
            }
        }
    }
    for award in awards {
        let reaches = |goal: Option<u16>, pins: Option<Pins>| goal.is_none_or(|goal| pins >= Some(goal.into()));
        let is_within_limit =
            award.max_average.is_none_or(|most| average.is_some_and(|average| average <= most.into()));
        let is_earned = reaches(award.game, Some(best))
            && reaches(award.series, series)
            && reaches(award.pins_over_average, average.map(|average| best - average));
        honor(
            is_within_limit && is_earned,
            format!("{} ({})", award.name, series.filter(|_| award.series.is_some()).unwrap_or(best)),
        );
    }
    honors
}

fn is_ten_pin(outing: &Outing) -> bool {
    outing.games.iter().all(|game| game.outcome.scoring() == Some(Scoring::TenPin.into()))
}

impl Tally<'_> {
    /// Each honored night of a career that `is_wanted`. Those that need an average are judged in `season` alone.
    pub fn honors<'a>(
        &self,
        bowler: BowlerId,
        career: &'a [Outing],
        is_wanted: impl Fn(&Outing) -> bool,
    ) -> Vec<(&'a Outing, Vec<String>)> {
        let season = self.season();
        let mut before = Totals::default();
        let mut honored = Vec::new();
        for outing in career {
            if is_wanted(outing) {
                let awards = if outing.season == season.id() { &season.rules().awards[..] } else { &[] };
                let average = self.average_on_night(bowler, outing.session).map(|average| average.value);
                honored.push((outing, of_outing(outing, &before, average, awards)));
            }
            if is_ten_pin(outing) {
                before.add(outing);
            }
        }
        honored.retain(|(_, honors)| !honors.is_empty());
        honored
    }

    /// The week's honors for the sheet, bowler by bowler.
    pub fn honors_of_week(&self, week: Week, careers: &[(BowlerId, Vec<Outing>)]) -> Vec<(BowlerId, Vec<String>)> {
        let season = self.season();
        let of_bowler = |(bowler, career): &(BowlerId, Vec<Outing>)| {
            let nights = self.honors(*bowler, career, |outing| outing.season == season.id() && outing.week == week);
            (*bowler, nights.into_iter().flat_map(|(_, honors)| honors).collect::<Vec<_>>())
        };
        careers.iter().map(of_bowler).filter(|(_, honors)| !honors.is_empty()).collect()
    }
}
