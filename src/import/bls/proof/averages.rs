//! Fixing as printed the averages that the rules do not explain, for the coming week and the last.

use crate::import::bls::enter::Matched;
use crate::import::bls::figures;
use crate::import::bls::night_average::nearest;
use crate::import::bls::printed::{PrintedBowler, PrintedSheet};
use crate::league::{BowlerId, Draft, FixedAverage, Origin, Pins, Refusal, Season, TeamId, Week};
use crate::tally::Tally;
use crate::tally::averages::Source;
use std::collections::{BTreeMap, BTreeSet};

fn is_imported(fixed: &FixedAverage) -> bool {
    fixed.origin != Origin::Secretary
}

fn keep(draft: &mut Draft<'_>, bowler: BowlerId, week: Week, average: Pins, origin: Origin) -> Result<(), Refusal> {
    let reason = match origin {
        Origin::SheetHandicap => "Worked back from the handicap on the imported standings sheet",
        _ => "As printed on the imported standings sheet",
    };
    draft.set_fixed_average(FixedAverage { season: draft.id(), bowler, week, average, origin, reason: reason.into() })
}

/// Before a book average is added or corrected: weeks already bowled or printed keep the average they had.
pub(in crate::import::bls) fn keep_past_averages(
    draft: &mut Draft<'_>,
    bowler: BowlerId,
    through: Week,
) -> Result<(), Refusal> {
    let tally = Tally::of(draft);
    let in_use = |week: Week| {
        let night = draft.session_of(week)?.id;
        let has_bowled = draft.games_in(night).any(|game| game.bowler == Some(bowler) && game.outcome.is_in());
        let was_printed = has_bowled || draft.has_team_totals(week.previous());
        let average = tally.average_on_night(bowler, night)?;
        let rests_on_the_book = !matches!(average.source, Source::Fixed(_) | Source::Established(_));
        (was_printed && rests_on_the_book).then_some((week, average.value))
    };
    for (week, average) in Week::FIRST.through(through).filter_map(in_use).collect::<Vec<_>>() {
        keep(draft, bowler, week, average, Origin::StandingsSheet)?;
    }
    Ok(())
}

struct AverageKeeper<'a, 'b> {
    draft: &'a mut Draft<'b>,
    /// The season as the rules alone make it.
    unfixed: &'a Tally<'static>,
}

/// Returns the averages as the rules alone make them.
pub(in crate::import::bls) fn keep_averages(
    draft: &mut Draft<'_>,
    sheets: &[Matched<'_>],
    to_keep: &BTreeSet<(Week, TeamId)>,
) -> Result<Tally<'static>, Refusal> {
    let mut season = Season::clone(draft);
    season.fixed_averages.retain(|_, fixed| !is_imported(fixed));
    let unfixed = Tally::owning(season);
    let mut keeper = AverageKeeper { draft, unfixed: &unfixed };
    keeper.drop_what_is_now_explained()?;
    for matched in sheets {
        let week = matched.sheet.week;
        // Scores that the secretary typed were bowled on the averages that they have.
        let [last, coming] = [week, week.next()].map(|week| may_be_kept(unfixed.season(), week, to_keep));
        for (line, bowler) in matched.people() {
            if last.get(&bowler) == Some(&true) && !line.scores.is_empty() {
                keeper.last_week(week, line, bowler)?;
            }
            let is_settled = keeper.draft.fixed_averages.contains_key(&(bowler, week.next()));
            if coming.get(&bowler).is_none_or(|may_be_kept| *may_be_kept && !is_settled) {
                keeper.coming_week(matched.sheet, line, bowler)?;
            }
        }
    }
    Ok(unfixed)
}

/// Everyone with a score in that week, and whether it is with a team of `to_keep`.
fn may_be_kept(season: &Season, week: Week, to_keep: &BTreeSet<(Week, TeamId)>) -> BTreeMap<BowlerId, bool> {
    let games = season.session_of(week).into_iter().flat_map(|night| season.games_in(night.id));
    games
        .filter(|game| game.outcome.is_in())
        .filter_map(|it| Some((it.bowler?, to_keep.contains(&(week, it.at.team)))))
        .collect()
}

impl AverageKeeper<'_, '_> {
    fn on_night(&self, bowler: BowlerId, week: Week) -> Option<Pins> {
        let night = self.unfixed.season().session_of(week)?;
        self.unfixed.average_on_night(bowler, night.id).map(|average| average.value)
    }

    /// An earlier sheet may bring the book average that a fixed one stood in for.
    fn drop_what_is_now_explained(&mut self) -> Result<(), Refusal> {
        let handicap = &self.unfixed.season().rules().handicap;
        for fixed in self.draft.fixed_averages.values().filter(|it| is_imported(it)).cloned().collect::<Vec<_>>() {
            let Some(average) = self.on_night(fixed.bowler, fixed.week) else { continue };
            let has_its_book = self.draft.member(fixed.bowler).entering_average == Some(average);
            let is_as_good = has_its_book && handicap.pins_for(average) == handicap.pins_for(fixed.average);
            if average == fixed.average || (fixed.origin == Origin::SheetHandicap && is_as_good) {
                self.draft.fix_average(fixed.bowler, fixed.week, None, "")?;
            }
        }
        Ok(())
    }

    /// The secretary's own fixed average stays.
    fn fix(&mut self, bowler: BowlerId, week: Week, average: Option<Pins>, origin: Origin) -> Result<(), Refusal> {
        let is_open = self.draft.fixed_averages.get(&(bowler, week)).is_none_or(is_imported);
        match average {
            Some(average) if is_open && week <= self.draft.last_week() => {
                keep(self.draft, bowler, week, average, origin)
            }
            _ => Ok(()),
        }
    }

    fn last_week(&mut self, week: Week, line: &PrintedBowler, bowler: BowlerId) -> Result<(), Refusal> {
        let rules = self.unfixed.season().rules();
        let own = self.on_night(bowler, week);
        let fixed = self.draft.fixed_averages.get(&(bowler, week)).map(|fixed| fixed.average);
        // A newcomer's plain 165 after three games of 90 is what the league assigns, and held last week too.
        let is_assigned = self.draft.member(bowler).entering_average.is_none()
            && !rules.average.is_established(line.games, week)
            && line.average.is_some_and(|average| Some(average) != line.pins.checked_div(line.games))
            && line.night_handicap().is_none();
        if is_assigned && fixed.is_none() && own != line.average {
            return self.fix(bowler, week, line.average, Origin::StandingsSheet);
        }
        if fixed.or(own).is_some_and(|average| line.fits_night_average(average, rules)) {
            return Ok(());
        }
        let near = own.or(line.likely_night_average(week, line.book_average, rules));
        self.fix(bowler, week, near.and_then(|near| line.night_average_near(near, rules)), Origin::SheetHandicap)
    }

    fn coming_week(&mut self, sheet: &PrintedSheet, line: &PrintedBowler, bowler: BowlerId) -> Result<(), Refusal> {
        if figures::going_on(self.unfixed, sheet, line, bowler).iter().flatten().all(|figure| figure.agrees()) {
            return Ok(());
        }
        let (rules, coming) = (self.unfixed.season().rules(), sheet.week.next());
        let own = self.unfixed.average_going_into(bowler, coming).map(|average| average.value);
        let gives_handicap = |average| line.handicap.is_none_or(|printed| printed == rules.handicap.pins_for(average));
        let wanted = line.average.or(own).and_then(|near| nearest(near, rules, gives_handicap));
        self.fix(bowler, coming, wanted, Origin::StandingsSheet)
    }
}
