//! Setting up side pots, signing bowlers up, and drawing the brackets.

use super::Edited;
use crate::league::{
    BowlerId, BracketSeat, Cents, Draft, Name, Pins, Pot, PotEntry, PotId, PotKind, PotNight, PotTerms, ROUNDS,
    Refusal, SEATS, Season, Week, bracket_draw, limits, refuse, words,
};
use std::collections::BTreeMap;

impl Season {
    /// Whether its entries may still change.
    pub fn check_is_open(&self, pot: PotId, week: Week) -> Result<(), Refusal> {
        if self.is_drawn(pot, week) {
            refuse!("{}: week {week} has been drawn, so its entries cannot change.", self.pot_name(pot));
        }
        if self.entries_in(pot, week).any(|entry| entry.paid_out.is_some()) {
            refuse!("{}: week {week} has been paid out, so its entries cannot change.", self.pot_name(pot));
        }
        Ok(())
    }

    /// Whether a bowler's entries may become that many.
    pub fn check_entries(&self, pot: PotId, week: Week, entries: u16) -> Result<(), Refusal> {
        self.check_is_open(pot, week)?;
        self.check_how_many(pot, entries)
    }

    fn check_how_many(&self, pot: PotId, entries: u16) -> Result<(), Refusal> {
        match self.pots.get(&pot).map_or(0, |pot| pot.terms.kind.most_entries()) {
            most if entries <= most => Ok(()),
            1 => refuse!("{} takes only one entry from a bowler.", self.pot_name(pot)),
            most => refuse!("{} takes at most {most} entries from a bowler.", self.pot_name(pot)),
        }
    }
}

impl Draft<'_> {
    pub fn new_pot(&mut self, name: Name, terms: PotTerms) -> Result<PotId, Refusal> {
        if self.pots.len() >= limits::POTS {
            refuse!("A season can have at most {} side pots.", limits::POTS);
        }
        let id = self.new_id();
        self.set_pot(Pot { id, season: self.id(), name, terms, last_week: None })?;
        Ok(id)
    }

    /// It replaces the one with its id, if there is one.
    pub fn set_pot(&mut self, pot: Pot) -> Result<(), Refusal> {
        if self.pot_named(&pot.name).is_some_and(|other| other.id != pot.id) {
            refuse!("There is already a side pot called {}.", pot.name);
        }
        if let Some(old) = self.pots.get(&pot.id).filter(|old| old.terms.kind != pot.terms.kind) {
            refuse!("{} cannot become another kind of pot. Add a new one.", old.name);
        }
        if pot.terms.kind == PotKind::Brackets && self.rules().games < ROUNDS {
            refuse!("A bracket takes three games, and this league bowls {}.", self.rules().games);
        }
        self.put(Pot { terms: pot.terms.checked()?, ..pot });
        Ok(())
    }

    /// The new terms hold from that week on, except on nights that have been drawn or paid out.
    pub fn change_pot(&mut self, pot: PotId, name: Name, terms: PotTerms, from: Week) -> Edited {
        self.check_week(from)?;
        self.set_pot(Pot { name, terms, last_week: None, ..self.pot(pot)? })?;
        for week in from.through(self.last_week()) {
            let is_open = self.check_is_open(pot, week).is_ok();
            if is_open && let Some(night) = self.pot_nights.get(&(pot, week)).cloned() {
                self.put(PotNight { terms, ..night });
            }
        }
        Ok(format!("{}: changed from week {from}", self.pot_name(pot)))
    }

    /// One that has been played stays in the book, with its nights.
    pub fn stop_pot(&mut self, pot: PotId) -> Edited {
        let old = self.pot(pot)?;
        let last_week = self.pot_nights.values().filter(|night| night.pot == pot).map(|night| night.week).max();
        let sentence = match last_week {
            Some(week) => format!("{}: stopped after week {week}", old.name),
            None => format!("{}: removed", old.name),
        };
        if last_week.is_some() {
            self.put(Pot { last_week, ..old })
        } else {
            self.remove(old)
        }
        Ok(sentence)
    }

    fn pot(&self, pot: PotId) -> Result<Pot, Refusal> {
        self.pots.get(&pot).cloned().ok_or_else(|| Refusal::new("That side pot is no longer in the book."))
    }

    fn night_of_pot(&self, pot: PotId, week: Week) -> Result<PotNight, Refusal> {
        self.check_week(week)?;
        self.pot_night(pot, week).ok_or_else(|| Refusal::new("That side pot is no longer in the book."))
    }

    /// A night with nothing in it is not kept.
    fn keep_pot_night(&mut self, night: PotNight) {
        let is_empty = self.entries_in(night.pot, night.week).next().is_none()
            && night.other_takings.is_zero()
            && night.mystery_score.is_none()
            && night.winner.is_none();
        if is_empty { self.remove(night) } else { self.put(night) }
    }

    /// With no entries, the bowler is out.
    pub fn enter_pot(&mut self, pot: PotId, week: Week, bowler: BowlerId, entries: u16) -> Edited {
        if entries != self.entries_of(pot, week, bowler) {
            self.check_is_open(pot, week)?;
            self.set_pot_entry(PotEntry { pot, week, bowler, entries, paid_out: None })?;
        }
        let what = match entries {
            0 => "out".to_owned(),
            1 => "1 entry".to_owned(),
            _ => format!("{entries} entries"),
        };
        Ok(format!("{}, week {week}, {}: {what}", self.bowler_name(bowler), self.pot_name(pot)))
    }

    pub fn set_pot_entry(&mut self, entry: PotEntry) -> Result<(), Refusal> {
        let night = self.night_of_pot(entry.pot, entry.week)?;
        self.check_how_many(entry.pot, entry.entries)?;
        let others = self.entries_in(entry.pot, entry.week).filter(|other| other.bowler != entry.bowler);
        if others.map(|other| usize::from(other.entries)).sum::<usize>() + usize::from(entry.entries) > limits::ENTRIES
        {
            refuse!("{} takes at most {} entries a night.", self.pot_name(entry.pot), limits::ENTRIES);
        }
        if entry.entries == 0 {
            self.remove(entry)
        } else {
            self.put(entry)
        }
        self.keep_pot_night(night);
        Ok(())
    }

    pub fn set_pot_night(&mut self, night: PotNight) -> Result<(), Refusal> {
        self.check_week(night.week)?;
        if night.terms.checked()?.kind != self.pot(night.pot)?.terms.kind {
            refuse!("{} cannot be another kind of pot in week {}.", self.pot_name(night.pot), night.week);
        }
        if !(Cents::ZERO..=limits::POT_AMOUNT).contains(&night.other_takings) {
            refuse!("Takings are from 0 to {}, not {}.", limits::POT_AMOUNT, night.other_takings);
        }
        if !night.other_takings.is_zero() && night.terms.kind != PotKind::FiftyFifty {
            refuse!("Only a 50/50 has takings apart from its entries.");
        }
        // With handicap, a score can pass a perfect game.
        let most = self.rules().scoring.perfect_game() * if night.terms.with_handicap { 2 } else { 1 };
        if let Some(score) = night.mystery_score.filter(|score| !(0..=most).contains(score)) {
            refuse!("Nobody can bowl {score}.");
        }
        self.put(night);
        Ok(())
    }

    pub fn set_mystery_score(&mut self, pot: PotId, week: Week, mystery_score: Option<Pins>) -> Edited {
        let night = PotNight { mystery_score, ..self.night_of_pot(pot, week)? };
        self.set_pot_night(night.clone())?;
        self.keep_pot_night(night);
        Ok(format!("{}, week {week}: the score is {}", self.pot_name(pot), words::or_none(mystery_score)))
    }

    /// With no winner, the prize carries over.
    pub fn set_fifty_fifty(&mut self, pot: PotId, week: Week, other_takings: Cents, winner: Option<Name>) -> Edited {
        let what = winner.as_ref().map_or("no winner".to_owned(), |winner| format!("won by {winner}"));
        let night = PotNight { other_takings, winner, ..self.night_of_pot(pot, week)? };
        self.set_pot_night(night.clone())?;
        self.keep_pot_night(night);
        Ok(format!("{}, week {week}: {what}", self.pot_name(pot)))
    }

    /// The same entries and seed give the same draw.
    pub fn draw_brackets(&mut self, pot: PotId, week: Week, seed: u32) -> Edited {
        let night = self.night_of_pot(pot, week)?;
        if night.terms.kind != PotKind::Brackets {
            refuse!("{} has no brackets to draw.", self.pot_name(pot));
        }
        self.check_is_open(pot, week)?;
        let (bowlers, entries): (Vec<BowlerId>, Vec<u16>) =
            self.entries_by_surname(pot, week).iter().map(|entry| (entry.bowler, entry.entries)).unzip();
        let brackets = bracket_draw::draw(&entries, seed);
        if brackets.is_empty() {
            refuse!("A bracket needs eight bowlers, and {} has {}.", self.pot_name(pot), bowlers.len());
        }
        let mut drawn = Vec::new();
        for (bracket, seats) in (1..).zip(&brackets) {
            for (seat, index) in (1..).zip(seats) {
                drawn.push(BracketSeat { pot, week, bracket, seat, bowler: bowlers[*index] });
            }
        }
        self.set_draw(pot, week, drawn)?;
        self.put(PotNight { seed: Some(seed), ..night });
        Ok(format!("{}, week {week}: drew {}", self.pot_name(pot), words::count(brackets.len(), "bracket")))
    }

    /// A whole night's draw.
    pub fn set_draw(&mut self, pot: PotId, week: Week, seats: Vec<BracketSeat>) -> Result<(), Refusal> {
        if self.is_drawn(pot, week) {
            let is_known = |it: &BracketSeat| self.bracket_seats.get(&(pot, week, it.bracket, it.seat)) == Some(it);
            if !seats.iter().all(is_known) {
                refuse!("{}: week {week} has been drawn, and a draw does not change.", self.pot_name(pot));
            }
            return Ok(());
        }
        if self.night_of_pot(pot, week)?.terms.kind != PotKind::Brackets {
            refuse!("{} has no brackets to draw.", self.pot_name(pot));
        }
        let mut brackets: BTreeMap<u16, Vec<u8>> = BTreeMap::new();
        for seat in seats {
            brackets.entry(seat.bracket).or_default().push(seat.seat);
            self.put(seat);
        }
        for (number, mut seats) in brackets {
            seats.sort();
            if !seats.into_iter().eq(1..=SEATS as u8) {
                refuse!("Bracket {number} of week {week} needs one bowler in each seat from 1 to 8.");
            }
        }
        self.check_draw(pot, week)
    }

    pub(super) fn check_draw(&self, pot: PotId, week: Week) -> Result<(), Refusal> {
        let mut brackets_of: BTreeMap<BowlerId, Vec<u16>> = BTreeMap::new();
        for seat in self.seats_in(pot, week) {
            let (brackets, name) = (brackets_of.entry(seat.bowler).or_default(), self.bowler_name(seat.bowler));
            if brackets.contains(&seat.bracket) {
                refuse!("{name} would be in bracket {} of week {week} twice.", seat.bracket);
            }
            brackets.push(seat.bracket);
            if brackets.len() > self.entries_of(pot, week, seat.bowler).into() {
                refuse!("{name} would be in more brackets of week {week} than they entered.");
            }
        }
        Ok(())
    }

    /// Notes what each entrant was handed, so that a later correction can say who is owed what.
    /// With no amounts, the night is no longer paid out.
    pub fn note_paid_out(&mut self, pot: PotId, week: Week, amounts: Option<&BTreeMap<BowlerId, Cents>>) -> Edited {
        for entry in self.entries_in(pot, week).cloned().collect::<Vec<_>>() {
            let paid_out = amounts.map(|amounts| amounts.get(&entry.bowler).copied().unwrap_or_default());
            self.put(PotEntry { paid_out, ..entry });
        }
        Ok(format!("Side pots, week {week}: {}", if amounts.is_some() { "paid out" } else { "not paid out" }))
    }

    /// For two bowlers who turn out to be one.
    pub(super) fn absorb_pot_entries(&mut self, kept: BowlerId, twin: BowlerId) -> Result<(), Refusal> {
        for seat in self.bracket_seats.values().filter(|seat| seat.bowler == twin).cloned().collect::<Vec<_>>() {
            self.put(BracketSeat { bowler: kept, ..seat });
        }
        for theirs in self.pot_entries.values().filter(|entry| entry.bowler == twin).cloned().collect::<Vec<_>>() {
            let PotEntry { pot, week, .. } = theirs;
            let own = self.pot_entries.get(&(pot, week, kept));
            let entries = theirs.entries + own.map_or(0, |own| own.entries);
            let paid_out = theirs.paid_out.map(|paid| paid + own.and_then(|own| own.paid_out).unwrap_or_default());
            self.remove(theirs);
            self.set_pot_entry(PotEntry { pot, week, bowler: kept, entries, paid_out })
                .and_then(|()| self.check_draw(pot, week))
                .map_err(|refusal| refusal.at("They cannot be one person"))?;
        }
        Ok(())
    }
}
