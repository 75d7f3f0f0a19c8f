//! Entering all that is sure or has been checked, as one change.

use super::Pile;
use crate::jobs::who::Who;
use crate::league::{BowlerId, Draft, GameAt, Name, Outcome, Pins, Refusal, Season, SessionId, TeamId, Timing, words};
use std::collections::{BTreeMap, BTreeSet};

/// What the pile would add to the book, or change in it.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    games: Vec<(GameAt, Option<Who>, Outcome)>,
    totals: Vec<(SessionId, TeamId, u8, Pins)>,
}

impl Entries {
    pub fn of(pile: &Pile, season: &Season) -> Self {
        let mut entries = Self::default();
        for sheet in &pile.sheets {
            for (nth, game) in sheet.settled() {
                let row = &sheet.rows[nth];
                if let Some(score) = sheet.columns[game].seat(nth).filter(|score| !row.is_entered(game, score)) {
                    entries.games.push((score.at, row.who.clone(), row.games[game].outcome.clone()));
                }
            }
            for (number, game) in (1..=season.terms(sheet.session).games).zip(0..sheet.columns.len()) {
                let entered = season.paper_totals.get(&(sheet.session, sheet.team, number));
                // One that is in the book may have been put right by hand.
                let is_wanted = entered.is_none() || sheet.totals[game].checked.is_some();
                let pins =
                    sheet.paper_total(game).filter(|pins| is_wanted && entered.is_none_or(|it| it.pins != *pins));
                entries.totals.extend(pins.map(|pins| (sheet.session, sheet.team, number, pins)));
            }
        }
        entries
    }

    pub fn scores(&self) -> usize {
        self.games.len()
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.totals.is_empty()
    }

    pub fn enter(self, draft: &mut Draft<'_>) -> Result<String, Refusal> {
        let sides: BTreeSet<(SessionId, TeamId)> = self.games.iter().map(|(at, ..)| (at.session, at.team)).collect();
        for (session, team) in &sides {
            let is_postponed = draft.sides.get(&(*session, *team)).is_some_and(|side| side.timing == Timing::Postponed);
            if is_postponed && let Some(make_up) = draft.unasked_make_up(*session, *team) {
                draft.set_timing(*session, &make_up.teams, Timing::MadeUp { after: make_up.after })?;
            }
        }
        let sessions = sides.iter().map(|(session, _)| *session).chain(self.totals.iter().map(|total| total.0));
        let weeks: BTreeSet<_> = sessions.map(|session| draft.week_of(session)).collect();
        let weeks = words::weeks(&Vec::from_iter(weeks));
        let sentence = format!("Read {} from the recap sheets of {weeks}", words::count(self.scores(), "score"));

        let mut newcomers = BTreeMap::new();
        for (at, who, outcome) in self.games {
            if let Some(who) = who {
                seat(draft, at, who, &mut newcomers)?;
            }
            draft.enter(at, outcome)?;
        }
        for (session, team, game, pins) in self.totals {
            draft.set_paper_total(session, team, game, Some(pins))?;
        }
        Ok(sentence)
    }
}

/// Someone new is added to the book with their first game, and is known from then on.
fn seat(draft: &mut Draft<'_>, at: GameAt, who: Who, newcomers: &mut BTreeMap<Name, BowlerId>) -> Result<(), Refusal> {
    let holder = |season: &Season| season.lineup(at.session, at.team).game(at).and_then(|game| game.bowler);
    let this_game = at.number..=at.number;
    let bowler = match who {
        Who::Known(bowler) => bowler,
        Who::New(name, _) if newcomers.contains_key(&name) => newcomers[&name],
        Who::New(name, average) => {
            draft.put_in_newcomer(at, this_game, name.clone(), average)?;
            newcomers.extend(holder(draft).map(|bowler| (name, bowler)));
            return Ok(());
        }
    };
    if holder(draft) != Some(bowler) {
        draft.put_in(at, this_game, bowler)?;
    }
    Ok(())
}
