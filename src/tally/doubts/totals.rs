//! Stated totals as a check: where they differ from the scores that now cover them.

use crate::league::rules::{Part, PinsKept};
use crate::league::{BowlerTotals, Pins, Points, TeamTotals, words};
use crate::tally::Tally;
use crate::tally::records::{Earned, Stated, pins_carried, standing};
use crate::tally::standings::Standing;

impl Tally<'_> {
    /// A sentence for each team or bowler whose stated totals the book's own scores do not add up to.
    pub fn differences_from_totals(&self) -> Vec<String> {
        let season = self.season();
        let parts = season.rules().season.all_parts();
        let mut differences = Vec::new();
        let pins_run_on = season.rules().season.pins == PinsKept::Season && !season.team_totals.is_empty();
        let before = |part: &Part| {
            (pins_run_on && part.weeks.start().0 > 1).then(|| self.standings(part.weeks.start().previous()))
        };
        let parts: Vec<_> = parts.iter().map(|part| (part, before(part))).collect();
        for (team, (part, before)) in season.teams.keys().flat_map(|team| parts.iter().map(move |part| (*team, part))) {
            let all = self.stated_for(team, part, season.last_week());
            for (index, Stated { totals, in_the_book, .. }) in all.iter().enumerate() {
                let Some(bowled) = in_the_book else { continue };
                let mut bowled = bowled.clone();
                if let Some(standings) = before {
                    let before = standings.line(team).map(Standing::earned);
                    let carried = pins_carried(&before.unwrap_or_default(), &all[..index]);
                    bowled.scratch_pins += carried.scratch_pins;
                    bowled.total_pins += carried.total_pins;
                }
                let mut adjusted = bowled.clone();
                for adjustment in self.adjustments_after(standing(&all[..index]), team, part, totals.week) {
                    adjusted.adjust(adjustment);
                }
                // The totals may have been printed before the board's adjustments or after.
                let unlike = unlike_figures(&adjusted, totals);
                if !unlike.is_empty() && !unlike_figures(&bowled, totals).is_empty() {
                    let (name, unlike) = (season.team_name(team), unlike.join("; "));
                    differences
                        .push(format!("{name}, through week {}: the scores give {unlike} as stated.", totals.week));
                }
            }
        }
        // One that only carries on from the week before is said once.
        let mut bowlers: Vec<_> =
            season.bowler_totals.values().map(|totals| (self.bowler_gap(totals), totals)).collect();
        bowlers.dedup_by_key(|(gap, totals)| (totals.bowler, *gap));
        differences.extend(bowlers.into_iter().filter_map(|(_, totals)| self.bowler_difference(totals)));
        differences
    }

    fn bowler_gap(&self, totals: &BowlerTotals) -> (Pins, i32) {
        let own = self.pinfall.at_the_time_of(totals).in_this_league();
        (totals.pins - own.pins, totals.games - own.games)
    }

    fn bowler_difference(&self, totals: &BowlerTotals) -> Option<String> {
        let own = self.pinfall.at_the_time_of(totals).in_this_league();
        ((own.pins, own.games) != (totals.pins, totals.games)).then(|| {
            format!(
                "{}, through week {}: the scores give {} pins in {}, not {} in {} as stated.",
                self.season().bowler_name(totals.bowler),
                totals.week,
                own.pins,
                words::count(own.games, "game"),
                totals.pins,
                totals.games
            )
        })
    }
}

fn unlike_figures(own: &Earned, totals: &TeamTotals) -> Vec<String> {
    let mut unlike = Vec::new();
    if totals.won != own.record.won {
        unlike.push(format!("{} won, not {}", words::count(own.record.won, "point"), totals.won));
    }
    // Some sheets count unearned points as lost, and some give no points lost at all.
    let as_sheets_have_it = [own.record.lost, own.record.lost + own.record.unearned, Points::ZERO];
    if !as_sheets_have_it.contains(&totals.lost) && own.record.lost != totals.lost + totals.unearned {
        unlike.push(format!("{} lost, not {}", own.record.lost, totals.lost));
    }
    let mut compare = |what: &str, own: Pins, stated: Option<Pins>| {
        unlike.extend(stated.filter(|stated| *stated != own).map(|stated| format!("{own} {what}, not {stated}")));
    };
    // A sheet's one column of pins may have been read as both kinds.
    if totals.scratch_pins != totals.total_pins {
        compare("scratch pins", own.scratch_pins, totals.scratch_pins);
        compare("total pins", own.total_pins, totals.total_pins);
    } else if totals.scratch_pins != Some(own.scratch_pins) {
        compare("total pins", own.total_pins, totals.total_pins);
    }
    unlike
}
