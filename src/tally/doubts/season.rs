//! Everything in a whole season that is worth a second look, in sentences.

use crate::league::{Match, Season, SessionKind, Side, Timing, words};
use crate::tally::Tally;

impl Tally<'_> {
    /// Each night's doubts, then those about dates and stated totals.
    pub fn season_doubts(&self) -> Vec<String> {
        let season = self.season();
        let mut all = Vec::new();
        for night in season.nights() {
            let mut texts: Vec<String> = self.doubts(night.id).into_iter().map(|doubt| doubt.text).collect();
            texts.dedup();
            all.extend(texts.into_iter().map(|text| format!("{}: {text}", words::capitalized(&night.label()))));
        }
        all.extend(dates_out_of_order(season));
        all.extend(self.differences_from_totals());
        all
    }

    /// The matches of nights under way that still lack scores, other than those put off or stated as totals.
    pub fn unfinished_matches(&self) -> Vec<String> {
        let season = self.season();
        let lacks = |side: &Side| {
            format!("{} lacks {}", season.team_name(side.team), words::count(season.scores_lacking(side), "score"))
        };
        let sentence = |pairing: Match| {
            let result = self.result(pairing);
            let night = words::capitalized(&season.session_label(pairing.session));
            let teams = words::list(pairing.teams().map(|team| season.team_name(team)));
            let lacking = words::list(
                season
                    .sides_in(pairing)
                    .filter(|side| result.side(side.team).is_some_and(|it| !it.is_done()))
                    .map(lacks),
            );
            format!("{night}: the match of {teams} is unfinished; {lacking}.")
        };
        let under_way = season.nights().into_iter().filter(|night| season.is_under_way(night.id));
        under_way
            .flat_map(|night| season.matches(night.id))
            .filter(|pairing| self.is_awaited(*pairing))
            .map(sentence)
            .collect()
    }

    /// A postponed match can wait, and so can a bye that was not bowled, or a match that totals stand in for.
    pub(in crate::tally) fn is_awaited(&self, pairing: Match) -> bool {
        let season = self.season();
        let is_stated = season
            .sessions
            .get(&pairing.session)
            .is_some_and(|night| night.kind == SessionKind::Regular && night.week <= season.stated_through());
        // Nobody has the scores that a standings sheet left out.
        let is_from_a_sheet =
            |side: &Side| season.is_from_a_sheet(side) || season.lacks_its_opponent(side.session, side.team);
        season.sides_in(pairing).all(|side| side.timing != Timing::Postponed && !is_from_a_sheet(side))
            && !season.is_idle_bye(pairing)
            && (!is_stated || season.sides_in(pairing).any(|side| season.has_begun(side)))
            && !self.result(pairing).is_done()
    }
}

fn dates_out_of_order(season: &Season) -> Vec<String> {
    let regular = season.nights().into_iter().filter(|night| night.kind == SessionKind::Regular);
    let nights: Vec<_> = regular.filter_map(|night| Some((night.week, night.date?))).collect();
    let backward = nights.iter().zip(nights.iter().skip(1)).filter(|((_, before), (_, date))| date <= before);
    backward
        .map(|((earlier, before), (week, date))| {
            format!(
                "Week {week}: its date, {}, is not after week {earlier}'s, {}.",
                words::date(*date),
                words::date(*before)
            )
        })
        .collect()
}
