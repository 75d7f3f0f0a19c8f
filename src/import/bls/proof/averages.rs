//! Bowlers' averages and handicaps, for the coming week and the last. Those that differ are fixed as printed.

use super::Proof;
use crate::import::bls::enter::Matched;
use crate::import::bls::night_average::nearest;
use crate::import::bls::printed::{BowlerLine, PrintedSheet};
use crate::league::{BowlerId, Draft, FixedAverage, Origin, Pins, Refusal, Season, TeamId, Week};
use crate::tally::Tally;
use crate::tally::averages::Source;
use std::collections::BTreeSet;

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
        let average = tally.average_on_night(bowler, night).filter(|_| was_printed)?;
        let rests_on_the_book = !matches!(average.source, Source::Fixed(_) | Source::Established(_));
        rests_on_the_book.then_some((week, average.value))
    };
    for (week, average) in Week::FIRST.through(through).filter_map(in_use).collect::<Vec<_>>() {
        keep(draft, bowler, week, average, Origin::StandingsSheet)?;
    }
    Ok(())
}

struct Prover<'a, 'b> {
    draft: &'a mut Draft<'b>,
    /// The season as the rules alone make it.
    unfixed: &'a Tally<'static>,
    proof: &'a mut Proof,
}

pub(super) fn prove_and_keep(
    draft: &mut Draft<'_>,
    sheets: &[Matched<'_>],
    to_keep: &BTreeSet<(Week, TeamId)>,
    proof: &mut Proof,
) -> Result<(), Refusal> {
    let mut season = Season::clone(draft);
    season.fixed_averages.retain(|_, fixed| !is_imported(fixed));
    let unfixed = Tally::owning(season);
    let mut prover = Prover { draft, unfixed: &unfixed, proof };
    prover.drop_what_is_now_explained()?;
    for matched in sheets {
        for (line, bowler) in matched.sheet.bowlers.iter().zip(&matched.bowlers) {
            if let Some(bowler) = *bowler {
                prover.last_week(matched.sheet.week, line, bowler, to_keep)?;
                prover.coming_week(matched.sheet, line, bowler)?;
            }
        }
    }
    Ok(())
}

impl Prover<'_, '_> {
    fn on_night(&self, bowler: BowlerId, week: Week) -> Option<Pins> {
        let night = self.unfixed.season().session_of(week)?;
        self.unfixed.average_on_night(bowler, night.id).map(|average| average.value)
    }

    fn team_on_night(&self, bowler: BowlerId, week: Week) -> Option<TeamId> {
        let mut games = self.draft.games_in(self.draft.session_of(week)?.id);
        games.find(|game| game.bowler == Some(bowler) && game.outcome.is_in()).map(|game| game.at.team)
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

    /// Returns whether it is fixed; the secretary's own fixed average stays.
    fn fix(&mut self, bowler: BowlerId, week: Week, average: Option<Pins>, origin: Origin) -> Result<bool, Refusal> {
        let is_open = self.draft.fixed_averages.get(&(bowler, week)).is_none_or(is_imported);
        match average {
            Some(average) if is_open && week <= self.draft.last_week() => {
                keep(self.draft, bowler, week, average, origin).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    fn last_week(
        &mut self,
        week: Week,
        line: &BowlerLine,
        bowler: BowlerId,
        to_keep: &BTreeSet<(Week, TeamId)>,
    ) -> Result<(), Refusal> {
        let season = self.unfixed.season();
        let (rules, name) = (season.rules(), season.bowler_name(bowler));
        let Some(team) = self.team_on_night(bowler, week).filter(|_| !line.scores.is_empty()) else { return Ok(()) };
        if week == Week::FIRST || season.is_bowled(week.previous()) {
            let so_far = self.unfixed.average_through(bowler, week);
            if so_far.stated.is_none_or(|(stated, _)| stated < week) && so_far.carried_games == 0 {
                self.proof.compare(week, (name, "pins"), line.pins, Some(so_far.pins), false);
            }
        }

        let own = self.on_night(bowler, week);
        let fits = |average: Option<Pins>| average.is_some_and(|average| line.fits_night_average(average, rules));
        let fixed = self.draft.fixed_averages.get(&(bowler, week)).filter(|it| is_imported(it)).map(|it| it.average);
        let wanted = own.or(line.likely_night_average()).and_then(|near| line.night_average_near(near, rules));
        let mut is_kept = fits(fixed);
        if !fits(fixed.or(own)) && to_keep.contains(&(week, team)) {
            is_kept = self.fix(bowler, week, wanted, Origin::SheetHandicap)?;
        }

        let (_, games_before) = line.totals_before();
        let could_be_on_book = !rules.average.is_established(games_before, week.previous());
        if !fits(own) && is_kept && could_be_on_book && season.member(bowler).entering_average.is_none() {
            self.proof.implied_averages += 1;
        } else if let Some((total, handicap)) = line.series_with_handicap.zip(line.night_handicap()) {
            let worked_out = own.map(|average| total - handicap + line.night_handicap_on(average, rules));
            self.proof.compare(week, (name, "series with handicap"), total, worked_out, is_kept);
        }
        Ok(())
    }

    fn coming_week(&mut self, sheet: &PrintedSheet, line: &BowlerLine, bowler: BowlerId) -> Result<(), Refusal> {
        let season = self.unfixed.season();
        let (rules, name, coming) = (season.rules(), season.bowler_name(bowler), sheet.week.next());
        if line.games == 0 && sheet.entering_average(line).is_none() {
            return Ok(());
        }
        let own = self.unfixed.average_going_into(bowler, coming).map(|average| average.value);
        let handicap_of = |average: Option<Pins>| average.map(|average| rules.handicap.pins_for(average));
        let printed_handicap = line.handicap.filter(|pins| rules.handicap.is_used() || *pins != 0);
        let handicap_agrees = printed_handicap.is_none() || printed_handicap == handicap_of(own);
        // Some sheets print the true average even while the handicap comes from the book.
        let true_average = self.unfixed.average_through(bowler, sheet.week).value;
        let shows_true_average = !line.is_on_book && line.average == true_average && printed_handicap.is_some();
        let worked_out = if shows_true_average && handicap_agrees { true_average } else { own };

        let mut is_kept = false;
        let agrees = handicap_agrees && line.average.is_none_or(|average| Some(average) == worked_out);
        // Once that week has scores, what they were bowled on is settled.
        if !agrees && self.team_on_night(bowler, coming).is_none() {
            let gives_handicap = |average| printed_handicap.is_none() || printed_handicap == handicap_of(Some(average));
            let wanted = line.average.or(own).and_then(|near| nearest(near, rules, gives_handicap));
            is_kept = self.fix(bowler, coming, wanted, Origin::StandingsSheet)?;
        }
        if let Some(average) = line.average {
            self.proof.compare(sheet.week, (name, "average"), average, worked_out, is_kept);
        }
        if let Some(handicap) = printed_handicap {
            // One unexplained average is one difference, not two.
            let from = if handicap_agrees { own } else { line.average.or(own) };
            self.proof.compare(sheet.week, (name, "handicap"), handicap, handicap_of(from), is_kept);
        }
        Ok(())
    }
}
