//! Bowlers joining, moving and retiring.

use super::{Edited, note};
use crate::league::{
    Bowler, BowlerId, BowlingKind, Class, Draft, Game, Member, Name, Pins, Place, Refusal, RosterMove, Season,
    SessionId, Team, Week, limits, refuse, words,
};

impl Member {
    pub fn check_for(&self, kind: BowlingKind) -> Result<(), Refusal> {
        self.entering_average.map_or(Ok(()), |average| kind.check_average(average))?;
        if !(0..=limits::CARRIED_GAMES).contains(&self.carried_games) {
            refuse!("Carried games are from 0 to {}, not {}.", limits::CARRIED_GAMES, self.carried_games);
        }
        if !(0..=kind.perfect_game() * self.carried_games).contains(&self.carried_pins) {
            refuse!(
                "{} cannot be bowled in {}.",
                words::count(self.carried_pins, "carried pin"),
                words::count(self.carried_games, "game")
            );
        }
        Ok(())
    }
}

impl Season {
    /// Nobody, where several have the name.
    pub fn only_bowler_named(&self, name: &Name) -> Option<BowlerId> {
        let key = name.key();
        let mut namesakes = self.bowlers.values().filter(|bowler| bowler.name.key() == key);
        namesakes.next().filter(|first| namesakes.all(|other| other.id == first.id)).map(|bowler| bowler.id)
    }

    /// Earliest first.
    pub fn moves_of(&self, bowler: BowlerId) -> impl Iterator<Item = &RosterMove> {
        self.roster_moves.range((bowler, Week(0))..=(bowler, Week(u16::MAX))).map(|(_, entry)| entry)
    }
}

impl Draft<'_> {
    pub fn set_member(&mut self, member: Member) -> Result<(), Refusal> {
        member.check_for(self.rules().scoring)?;
        self.put(member);
        Ok(())
    }

    /// Replaces all of one bowler's moves.
    pub fn set_roster_moves(&mut self, bowler: BowlerId, moves: Vec<RosterMove>) -> Result<(), Refusal> {
        self.remove_all(|season| season.moves_of(bowler).cloned().collect());
        self.put(self.member(bowler));
        for entry in moves {
            if let Some(team) = entry.place.team() {
                self.team(team)?;
            }
            self.put(RosterMove { bowler, ..entry });
        }
        Ok(())
    }

    pub fn new_bowler(&mut self, name: Name) -> BowlerId {
        let id = self.new_id();
        self.put(Bowler::new(id, name));
        id
    }

    /// The one person in the book with this name, or else a new one.
    pub fn bowler_called(&mut self, name: Name) -> BowlerId {
        self.only_bowler_named(&name).unwrap_or_else(|| self.new_bowler(name))
    }

    /// Makes the bowler a member of this season, last on that roster from that week.
    pub fn place(&mut self, bowler: BowlerId, place: Place, from: Week) {
        self.put(self.member(bowler));
        if let Some(entry) = self.move_to(bowler, place, from) {
            self.put(entry);
        }
    }

    /// None for a bowler who is there already.
    fn move_to(&self, bowler: BowlerId, place: Place, from: Week) -> Option<RosterMove> {
        if self.place_of(bowler, from) == Some(place) {
            return None;
        }
        let last = self.roster_moves.values().filter(|entry| entry.place == place).map(|entry| entry.order).max();
        Some(RosterMove { season: self.id(), bowler, from, place, order: last.unwrap_or(0).saturating_add(1) })
    }

    pub fn add_bowler(
        &mut self,
        name: Name,
        entering_average: Option<Pins>,
        class: Option<Class>,
        place: Place,
        from: Week,
    ) -> Edited {
        // Someone of that name already on a team is another person, not a move.
        let is_free = |known: &BowlerId| self.place_of(*known, from).and_then(Place::team).is_none();
        let bowler = self.only_bowler_named(&name).filter(is_free).unwrap_or_else(|| self.new_bowler(name));
        self.sign_up(bowler, entering_average, class, place, from)
    }

    /// What is not given stays as it was, for someone who is in the season already.
    pub fn sign_up(
        &mut self,
        bowler: BowlerId,
        entering_average: Option<Pins>,
        class: Option<Class>,
        place: Place,
        from: Week,
    ) -> Edited {
        let member = self.member(bowler);
        self.set_member(Member {
            entering_average: entering_average.or(member.entering_average),
            class: class.or(member.class),
            ..member
        })?;
        self.move_bowler(bowler, place, from)
    }

    /// Weeks before `from` keep their history; any later move is replaced.
    pub fn move_bowler(&mut self, bowler: BowlerId, place: Place, from: Week) -> Edited {
        let so_far = self.moves_of(bowler).filter(|entry| entry.from <= from).cloned();
        self.set_roster_moves(bowler, so_far.chain(self.move_to(bowler, place, from)).collect())?;
        let does = match place {
            Place::Team(team) => format!("joins {}", self.team_name(team)),
            Place::Substitutes => "joins the substitutes".to_owned(),
            Place::Retired => "retires".to_owned(),
        };
        Ok(format!("{} {does} from week {from}", self.bowler_name(bowler)))
    }

    /// `joiner` has just joined the leaver's team. They get the leaver's line on its roster, and in each lineup from
    /// that week on in which the leaver has no score.
    pub fn take_place_of(&mut self, leaver: BowlerId, joiner: BowlerId, from: Week) -> Result<(), Refusal> {
        let latest_move = |bowler: BowlerId| self.moves_of(bowler).filter(|entry| entry.from <= from).last().cloned();
        let Some((old, new)) = latest_move(leaver).zip(latest_move(joiner)) else { return Ok(()) };
        let Some(team) = old.place.team() else { return Ok(()) };
        self.put(RosterMove { order: old.order, ..new });
        let nights: Vec<SessionId> = self.nights().iter().filter(|it| it.week >= from).map(|it| it.id).collect();
        for night in nights {
            let own: Vec<Game> = self.games_of(night, team).filter(|it| it.bowler == Some(leaver)).cloned().collect();
            let is_in_already = self.games_of(night, team).any(|game| game.bowler == Some(joiner));
            if own.iter().all(|game| game.outcome.is_blank()) && !is_in_already {
                own.into_iter().try_for_each(|game| self.set_game(Game { bowler: Some(joiner), ..game }))?;
            }
        }
        let team = self.team(team)?;
        if team.captain == Some(leaver) {
            self.put(Team { captain: None, ..team });
        }
        Ok(())
    }

    pub fn update_bowler(&mut self, bowler: Bowler, member: Member) -> Edited {
        let (phone, email, address) = (note(&bowler.phone)?, note(&bowler.email)?, note(&bowler.address)?);
        let bowler = Bowler { phone, email, address, ..bowler };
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
        self.set_member(member)?;
        Ok(sentence)
    }
}
