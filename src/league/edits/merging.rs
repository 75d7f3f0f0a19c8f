//! Two bowlers turning out to be one person.

use super::Edited;
use crate::league::{
    Bowler, BowlerId, BowlerTotals, Draft, FixedAverage, Game, Member, Payment, Place, Points, RosterMove, Team, refuse,
};

impl Draft<'_> {
    /// Gives `kept` everything that `twin` has in this season. Where both have a fact, `kept`'s stands.
    pub fn absorb(&mut self, kept: BowlerId, twin: BowlerId) -> Edited {
        for game in self.games.values().filter(|game| game.bowler == Some(twin)).cloned().collect::<Vec<_>>() {
            let same_game = |other: &Game| {
                other.bowler == Some(kept) && other.at.number == game.at.number && other.outcome.is_bowled()
            };
            if game.outcome.is_bowled() && self.games_in(game.at.session).any(same_game) {
                refuse!(
                    "Both bowled game {} of {}, so they are two people.",
                    game.at.number,
                    self.session_label(game.at.session)
                );
            }
            self.put(Game { bowler: Some(kept), ..game });
        }
        if let Some(theirs) = self.members.get(&twin).cloned() {
            let own = self.member(kept);
            let carried = if own.carried_games > 0 { &own } else { &theirs };
            let (class, entering_average) =
                (own.class.clone().or(theirs.class.clone()), own.entering_average.or(theirs.entering_average));
            let membership = own.membership.max(theirs.membership);
            self.put(Member { bowler: kept, class, entering_average, membership, ..carried.clone() });
            self.remove(theirs);
        }
        // Their own places are looked up first, since each move that is copied changes them.
        let moves = self.roster_moves.values().filter(|entry| entry.bowler == twin);
        let moves: Vec<_> = moves.map(|entry| (entry.clone(), self.place_of(kept, entry.from))).collect();
        for (entry, own) in moves {
            if own.is_none() || (own.and_then(Place::team).is_none() && entry.place.team().is_some()) {
                self.put(RosterMove { bowler: kept, ..entry });
            }
            self.remove(entry);
        }
        for fixed in self.fixed_averages.values().filter(|fixed| fixed.bowler == twin).cloned().collect::<Vec<_>>() {
            if !self.fixed_averages.contains_key(&(kept, fixed.week)) {
                self.put(FixedAverage { bowler: kept, ..fixed.clone() });
            }
            self.remove(fixed);
        }
        for payment in
            self.payments.values().filter(|payment| payment.bowler == Some(twin)).cloned().collect::<Vec<_>>()
        {
            self.put(Payment { bowler: Some(kept), ..payment });
        }
        self.absorb_pot_entries(kept, twin)?;
        for totals in self.bowler_totals.values().filter(|totals| totals.bowler == twin).cloned().collect::<Vec<_>>() {
            self.put(match self.bowler_totals.get(&(kept, totals.week)) {
                Some(own) => together(own, &totals),
                None => BowlerTotals { bowler: kept, ..totals.clone() },
            });
            self.remove(totals);
        }
        for team in self.teams.values().filter(|team| team.captain == Some(twin)).cloned().collect::<Vec<_>>() {
            self.put(Team { captain: Some(kept), ..team });
        }
        Ok(format!("Merged {} into {}", self.bowler_name(twin), self.bowler_name(kept)))
    }

    /// Removes `twin` from the book, once every season has let `kept` absorb them.
    pub fn finish_merge(&mut self, kept: BowlerId, twin: BowlerId) -> Edited {
        let (Some(own), Some(theirs), true) =
            (self.bowlers.get(&kept).cloned(), self.bowlers.get(&twin).cloned(), kept != twin)
        else {
            refuse!("Choose two different bowlers to merge.");
        };
        let sentence = self.absorb(kept, twin)?;
        let either = |own: String, theirs: &str| if own.is_empty() { theirs.to_owned() } else { own };
        self.put(Bowler {
            surname: own.surname.or(theirs.surname.clone().filter(|surname| own.name.contains(&**surname))),
            number: own.number.or(theirs.number.clone()),
            birth_date: own.birth_date.or(theirs.birth_date),
            parent: own.parent.or(theirs.parent.clone()),
            phone: either(own.phone, &theirs.phone),
            email: either(own.email, &theirs.email),
            address: either(own.address, &theirs.address),
            ..own
        });
        self.remove(theirs);
        Ok(sentence)
    }
}

/// Two lines of one sheet are one person's games under two names. The same figures are one line, read twice.
fn together(own: &BowlerTotals, theirs: &BowlerTotals) -> BowlerTotals {
    let is_repeat = (own.pins, own.games) == (theirs.pins, theirs.games);
    let sum = |own: Option<Points>, theirs: Option<Points>| match own.zip(theirs) {
        Some((own, theirs)) if !is_repeat => Some(own + theirs),
        _ => own.or(theirs),
    };
    BowlerTotals {
        pins: if is_repeat { own.pins } else { own.pins + theirs.pins },
        games: if is_repeat { own.games } else { own.games + theirs.games },
        won: sum(own.won, theirs.won),
        lost: sum(own.lost, theirs.lost),
        high_game: own.high_game.max(theirs.high_game),
        high_series: own.high_series.max(theirs.high_series),
        high_handicap_game: own.high_handicap_game.max(theirs.high_handicap_game),
        high_handicap_series: own.high_handicap_series.max(theirs.high_handicap_series),
        ..own.clone()
    }
}
