//! Bowlers joining, moving, retiring and turning out to be one person.

use super::{Edited, note};
use crate::league::*;

impl Member {
    pub fn check(&self) -> Result<(), Refusal> {
        if let Some(average) = self.entering_average.filter(|average| !(0..=300).contains(average)) {
            refuse!("An average is from 0 to 300, not {average}.");
        }
        if !(0..=limits::CARRIED_GAMES).contains(&self.carried_games) {
            refuse!("Carried games are from 0 to {}, not {}.", limits::CARRIED_GAMES, self.carried_games);
        }
        if !(0..=300 * self.carried_games).contains(&self.carried_pins) {
            refuse!(
                "{} cannot be bowled in {}.",
                words::count(self.carried_pins, "carried pin"),
                words::count(self.carried_games, "game")
            );
        }
        Ok(())
    }
}

impl Draft<'_> {
    pub fn new_bowler(&mut self, name: Name) -> BowlerId {
        let id = self.new_id();
        self.put(Bowler { id, name, number: None, phone: String::new(), email: String::new() });
        id
    }

    /// The one person in the book with this name, or else a new one.
    pub fn bowler_called(&mut self, name: Name) -> BowlerId {
        let key = name.key();
        let namesakes: Vec<BowlerId> =
            self.bowlers.values().filter(|bowler| bowler.name.key() == key).map(|bowler| bowler.id).collect();
        if let [known] = namesakes[..] { known } else { self.new_bowler(name) }
    }

    /// Makes the bowler a member of this season, last on that roster from that week.
    pub fn place(&mut self, bowler: BowlerId, place: Place, from: Week) {
        self.put(self.member(bowler));
        if self.place_of(bowler, from) != Some(place) {
            let last = self.roster_moves.values().filter(|moved| moved.place == place).map(|moved| moved.order).max();
            self.put(RosterMove { season: self.id(), bowler, from, place, order: last.unwrap_or(0).saturating_add(1) });
        }
    }

    pub fn add_bowler(&mut self, name: Name, entering_average: Option<Pins>, place: Place, from: Week) -> Edited {
        let mut bowler = self.bowler_called(name.clone());
        // Someone of that name already on a team is another person, not a move.
        if self.place_of(bowler, from).and_then(Place::team).is_some() {
            bowler = self.new_bowler(name);
        }
        let member = self.member(bowler);
        let member = Member { entering_average: entering_average.or(member.entering_average), ..member };
        member.check()?;
        self.put(member);
        self.move_bowler(bowler, place, from)
    }

    /// Weeks before `from` keep their history; any later move is replaced.
    pub fn move_bowler(&mut self, bowler: BowlerId, place: Place, from: Week) -> Edited {
        self.remove_all(|season| {
            season.roster_moves.values().filter(|moved| moved.bowler == bowler && moved.from > from).cloned().collect()
        });
        self.place(bowler, place, from);
        let does = match place {
            Place::Team(team) => format!("joins {}", self.team_name(team)),
            Place::Substitutes => "joins the substitutes".to_owned(),
            Place::Retired => "retires".to_owned(),
        };
        Ok(format!("{} {does} from week {from}", self.bowler_name(bowler)))
    }

    pub fn update_bowler(&mut self, bowler: Bowler, member: Member) -> Edited {
        member.check()?;
        let bowler = Bowler { phone: note(&bowler.phone)?, email: note(&bowler.email)?, ..bowler };
        if let Some(other) = self
            .bowlers
            .values()
            .find(|other| other.id != bowler.id && other.number.is_some() && other.number == bowler.number)
        {
            refuse!("{} already has that membership number. If they are one person, merge them.", other.name);
        }
        let (old_name, old) = (self.bowler_name(bowler.id), self.member(bowler.id));
        let what = if old.entering_average != member.entering_average {
            format!(
                "entering average {} (was {})",
                words::or_none(member.entering_average),
                words::or_none(old.entering_average)
            )
        } else if (old.carried_pins, old.carried_games) != (member.carried_pins, member.carried_games) {
            format!("carries in {} pins in {}", member.carried_pins, words::count(member.carried_games, "game"))
        } else if old_name != &*bowler.name {
            format!("renamed from {old_name}")
        } else {
            "details changed".to_owned()
        };
        let sentence = format!("{}: {what}", bowler.name);
        self.put(bowler);
        self.put(member);
        Ok(sentence)
    }

    /// Gives `kept` everything that `twin` has in this season. Where both have a fact, `kept`'s stands.
    pub fn absorb(&mut self, kept: BowlerId, twin: BowlerId) -> Edited {
        for game in self.games.values().filter(|game| game.bowler == Some(twin)).cloned().collect::<Vec<_>>() {
            let same_game = |other: &Game| {
                other.bowler == Some(kept) && other.at.number == game.at.number && other.outcome.pins().is_some()
            };
            if game.outcome.pins().is_some() && self.games_in(game.at.session).any(same_game) {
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
            self.put(Member { bowler: kept, class, entering_average, ..carried.clone() });
            self.remove(theirs);
        }
        for moved in self.roster_moves.values().filter(|moved| moved.bowler == twin).cloned().collect::<Vec<_>>() {
            let own = self.place_of(kept, moved.from);
            if own.is_none() || (own.and_then(Place::team).is_none() && moved.place.team().is_some()) {
                self.put(RosterMove { bowler: kept, ..moved });
            }
            self.remove(moved);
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
            number: own.number.or(theirs.number.clone()),
            phone: either(own.phone, &theirs.phone),
            email: either(own.email, &theirs.email),
            ..own
        });
        self.remove(theirs);
        Ok(sentence)
    }
}
