//! Changing one night: its lanes, its date and its note, and adding a roll-off.

use super::{Edited, note};
use crate::league::rules::Opponents;
use crate::league::schedule::night_after;
use crate::league::{
    Draft, Game, GameLane, Lane, Refusal, Season, Session, SessionId, SessionKind, Side, TeamId, Timing, Week, limits,
    refuse, words,
};
use chrono::NaiveDate;

impl Season {
    pub fn night_after(&self, date: NaiveDate) -> Option<NaiveDate> {
        night_after(date, self.rules().season.every)
    }
}

impl Draft<'_> {
    pub fn new_session(&mut self, week: Week, kind: SessionKind, date: Option<NaiveDate>) -> SessionId {
        let id = self.new_id();
        self.put(Session { id, season: self.id(), week, kind, date, note: String::new(), games: None });
        id
    }

    fn session(&self, session: SessionId) -> Result<Session, Refusal> {
        self.sessions.get(&session).cloned().ok_or_else(|| Refusal::new("That night is not in this season."))
    }

    pub(super) fn sessions_from(&self, from: Week) -> Vec<SessionId> {
        self.nights()
            .iter()
            .filter(|night| night.week >= from && night.kind == SessionKind::Regular)
            .map(|night| night.id)
            .collect()
    }

    /// Several at once, since teams may trade lanes.
    pub fn set_sides(&mut self, sides: Vec<Side>) -> Result<(), Refusal> {
        let mut moved = Vec::new();
        for side in sides {
            self.team(side.team)?;
            self.check_week(self.week_of(side.session))?;
            self.check_timing(side.session, side.timing)?;
            if side.won_tie_break && self.session(side.session)?.kind != SessionKind::RollOff {
                refuse!("Only a roll-off is settled by a tie-break. On a league night, a tie splits the points.");
            }
            if side.lane != self.sides.get(&(side.session, side.team)).and_then(|old| old.lane) {
                side.lane.map_or(Ok(()), check_lane)?;
                moved.push((side.session, side.team));
            }
            self.put(side);
        }
        moved.into_iter().try_for_each(|(session, team)| self.check_alone_on_lane(session, team, 1))
    }

    /// The lanes of games after the first. Several at once, since teams may trade lanes.
    pub fn set_game_lanes(&mut self, lanes: Vec<GameLane>) -> Result<(), Refusal> {
        for moved in &lanes {
            self.side(moved.session, moved.team)?;
            check_lane(moved.lane)?;
            self.check_changes_lanes_for(moved.game, 2)?;
            self.put(moved.clone());
        }
        lanes.iter().try_for_each(|moved| self.check_alone_on_lane(moved.session, moved.team, moved.game))
    }

    fn check_alone_on_lane(&self, session: SessionId, team: TeamId, game: u8) -> Result<(), Refusal> {
        let lane_of = |side: &Side| if game == 1 { side.lane } else { self.lane_in_game(session, side.team, game) };
        let Some(lane) = lane_of(&self.side(session, team)?) else { return Ok(()) };
        if let Some(other) = self.sides_of(session).find(|other| other.team != team && lane_of(other) == Some(lane)) {
            let (teams, night) = ([team, other.team].map(|team| self.team_name(team)), self.session_label(session));
            refuse!("{} would both have lane {lane} in game {game} of {night}.", words::list(teams));
        }
        Ok(())
    }

    /// These teams bowl on these lanes. Any other is off that night, unless it has scores.
    pub fn seat_teams(&mut self, session: SessionId, lanes: &[(Option<Lane>, TeamId)]) -> Result<(), Refusal> {
        let mut sides = Vec::new();
        let others = self.sides_of(session).filter(|side| lanes.iter().all(|(_, team)| *team != side.team));
        for side in others.cloned().collect::<Vec<_>>() {
            if !self.has_begun(&side) {
                self.unschedule(side);
            } else if lanes.iter().any(|(taken, _)| *taken == side.lane) {
                sides.push(Side { lane: None, ..side });
            }
        }
        for &(lane, team) in lanes {
            sides.push(Side { lane, ..self.side(session, team).unwrap_or(Side::new(session, team, None)) });
        }
        self.set_sides(sides)
    }

    /// Takes a team off a night, with its lineup.
    pub fn unschedule(&mut self, side: Side) {
        let (session, team) = (side.session, side.team);
        self.remove_all(|season| season.games_of(session, team).cloned().collect());
        self.remove_all(|season| {
            season
                .paper_totals
                .range((session, team, 0)..=(session, team, u8::MAX))
                .map(|(_, total)| total.clone())
                .collect()
        });
        self.remove_all(|season| {
            let own = season.game_lanes.range((session, team, 0)..=(session, team, u8::MAX));
            own.map(|(_, lane)| lane.clone()).collect()
        });
        self.remove(side);
    }

    /// Whether a night has scores or a postponed match, and so cannot be planned again.
    pub(super) fn is_fixed(&self, session: SessionId) -> bool {
        self.sides_of(session).any(|side| side.timing == Timing::Postponed || self.has_begun(side))
    }

    pub(super) fn clear_night(&mut self, session: SessionId) -> Result<(), Refusal> {
        if self.is_fixed(session) {
            refuse!(
                "{} has scores, so its matches stay as they are.",
                words::capitalized(&self.session_label(session))
            );
        }
        self.take_everyone_off(session);
        Ok(())
    }

    pub(super) fn take_everyone_off(&mut self, session: SessionId) {
        for side in self.sides_of(session).cloned().collect::<Vec<_>>() {
            self.unschedule(side);
        }
    }

    pub(super) fn seat(&mut self, session: SessionId, order: &[TeamId]) {
        for (lane, team) in (self.rules().season.first_lane..).zip(order) {
            self.put(Side::new(session, *team, Some(Lane(lane))));
        }
    }

    /// First meets second, third meets fourth. The pairing is a fact from here on.
    pub fn pair_in_order(&mut self, session: SessionId, order: &[TeamId]) -> Edited {
        self.clear_night(session)?;
        self.seat(session, order);
        Ok(format!("Paired {} from the standings", self.session_label(session)))
    }

    /// After moving in, the week may have no night yet.
    pub fn pair_position_round(&mut self, week: Week, order: &[TeamId]) -> Edited {
        self.lay_out_weeks(None, &[]);
        let Some(night) = self.session_of(week) else { refuse!("The season has no night for week {week}.") };
        self.pair_in_order(night.id, order)
    }

    /// Two teams bowl it for points; three or more, for total pins.
    pub fn add_roll_off(&mut self, after: Week, teams: impl AsRef<[TeamId]>, date: Option<NaiveDate>) -> Edited {
        let teams = teams.as_ref();
        self.check_week(after)?;
        if teams.len() < 2 {
            refuse!("A roll-off needs at least two teams.");
        }
        for (index, team) in teams.iter().enumerate() {
            let name = self.team(*team)?.name;
            if teams[..index].contains(team) {
                refuse!("A roll-off needs different teams, and {name} is in it twice.");
            }
        }
        let session = self.new_session(after, SessionKind::RollOff, date);
        self.seat(session, teams);
        Ok(format!(
            "Added a roll-off after week {after}: {}",
            words::list(teams.iter().map(|team| self.team_name(*team)))
        ))
    }

    /// Makes a roll-off shorter than a league night, or as long again.
    pub fn set_roll_off_games(&mut self, session: SessionId, games: u8) -> Edited {
        let (night, usual) = (self.session(session)?, self.rules().games);
        if night.kind != SessionKind::RollOff {
            refuse!("Only a roll-off can have fewer games than the league's {usual}.");
        }
        if !(1..=usual).contains(&games) {
            refuse!("A roll-off has from 1 to {}, as a league night has.", words::count(usual, "game"));
        }
        let beyond: Vec<Game> = self.games_in(session).filter(|game| game.at.number > games).cloned().collect();
        if let Some(game) = beyond.iter().find(|game| !game.outcome.is_blank()) {
            refuse!("{} has a score in game {} of {}.", self.team_name(game.at.team), game.at.number, night.label());
        }
        self.remove_all(|_| beyond);
        let sentence = format!("{} is {}", words::capitalized(&night.label()), words::count(games, "game"));
        self.put(Session { games: (games < usual).then_some(games), ..night });
        Ok(sentence)
    }

    /// Names which of the `level` teams of a roll-off won the extra frames, or that none did.
    pub fn set_tie_break(&mut self, session: SessionId, level: &[TeamId], winner: Option<TeamId>) -> Edited {
        let marked = |team: &TeamId| Ok(Side { won_tie_break: winner == Some(*team), ..self.side(session, *team)? });
        self.set_sides(level.iter().map(marked).collect::<Result<_, Refusal>>()?)?;
        let who = winner.map_or("Nobody", |team| self.team_name(team));
        Ok(format!("{who} won the extra frames of {}", self.session_label(session)))
    }

    pub fn remove_night(&mut self, session: SessionId) -> Edited {
        let night = self.session(session)?;
        self.clear_night(session)?;
        self.remove(night.clone());
        Ok(format!("Removed {}", night.label()))
    }

    /// Whoever has that lane takes the one this team leaves. With no lane, the team is off that night.
    pub fn move_to_lane(&mut self, session: SessionId, team: TeamId, lane: Option<Lane>) -> Edited {
        let side = self.side(session, team).unwrap_or(Side::new(session, team, None));
        let (name, night) = (self.team_name(team).to_owned(), self.session(session)?.label());
        let Some(lane) = lane else {
            if self.has_begun(&side) {
                refuse!("{name} has scores in {night}. Clear them first, or give it another lane.");
            }
            self.unschedule(side);
            return Ok(format!("{name} does not bowl in {night}"));
        };
        self.put(side);
        self.take_lane(session, team, 1, lane)?;
        Ok(format!("{name} bowls on lane {lane} in {night}"))
    }

    /// As [`Self::move_to_lane`], for one game of a league with a new opponent each game.
    pub fn move_to_lane_in_game(&mut self, session: SessionId, team: TeamId, game: u8, lane: Lane) -> Edited {
        self.check_changes_lanes_for(game, 1)?;
        self.put(self.side(session, team).unwrap_or(Side::new(session, team, None)));
        // Each game's lanes are written out first, so that a change to game 1 leaves the rest alone.
        for side in self.sides_of(session).cloned().collect::<Vec<_>>() {
            for later in 2..=self.rules().games {
                self.set_lane(&side, later, self.lane_in_game(session, side.team, later));
            }
        }
        self.take_lane(session, team, game, lane)?;
        Ok(format!("{} bowls game {game} of {} on lane {lane}", self.team_name(team), self.session(session)?.label()))
    }

    fn check_changes_lanes_for(&self, game: u8, first_game: u8) -> Result<(), Refusal> {
        if self.rules().season.opponents != Opponents::EachGame {
            refuse!("In this league a team keeps its lane all night.");
        }
        if !(first_game..=self.rules().games).contains(&game) {
            refuse!("There is no game {game}; a night has {}.", self.rules().games);
        }
        Ok(())
    }

    fn take_lane(&mut self, session: SessionId, team: TeamId, game: u8, lane: Lane) -> Result<(), Refusal> {
        let left = self.lane_in_game(session, team, game);
        let mut moves = Vec::new();
        if let Some(other) = self.sides_of(session).find(|it| self.lane_in_game(session, it.team, game) == Some(lane)) {
            if game > 1 && left.is_none() {
                refuse!("{} has lane {lane} in game {game}.", self.team_name(other.team));
            }
            moves.push((other.clone(), left));
        }
        moves.push((self.side(session, team)?, Some(lane)));
        if game == 1 {
            return self.set_sides(moves.into_iter().map(|(side, lane)| Side { lane, ..side }).collect());
        }
        let in_game =
            |(side, lane): (Side, Option<Lane>)| Some(GameLane { session, team: side.team, game, lane: lane? });
        self.set_game_lanes(moves.into_iter().filter_map(in_game).collect())
    }

    /// A side holds its lane for game 1; those of later games are facts of their own.
    pub(super) fn set_lane(&mut self, side: &Side, game: u8, lane: Option<Lane>) {
        if game == 1 {
            self.put(Side { lane, ..side.clone() });
        } else if let Some(lane) = lane {
            self.put(GameLane { session: side.session, team: side.team, game, lane });
        }
    }

    pub fn set_date(&mut self, session: SessionId, date: NaiveDate) -> Edited {
        let night = self.session(session)?;
        let sentence = format!("{} is on {}", words::capitalized(&night.label()), words::date(date));
        self.put(Session { date: Some(date), ..night });
        Ok(sentence)
    }

    /// No bowling on that date: this week and each later one move to the following league night.
    pub fn cancel_night(&mut self, session: SessionId) -> Edited {
        let night = self.session(session)?;
        let (Some(canceled), SessionKind::Regular) = (night.date, night.kind) else {
            refuse!("Only a league night with a date can be canceled.");
        };
        if night.week <= self.latest_week() {
            refuse!("Week {} has been bowled. To correct its date, change the date.", self.latest_week());
        }
        let later: Vec<Session> =
            self.sessions_from(night.week).into_iter().filter_map(|session| self.session(session).ok()).collect();
        for (index, shifted) in later.iter().enumerate() {
            let date = later
                .get(index + 1)
                .and_then(|next| next.date)
                .or_else(|| night_after(shifted.date?, self.rules().season.every));
            self.put(Session { date, ..shifted.clone() });
        }
        Ok(format!("No bowling on {}; week {} and the rest move one night later", words::date(canceled), night.week))
    }

    pub fn set_note(&mut self, session: SessionId, text: &str) -> Edited {
        let night = self.session(session)?;
        let sentence = format!("Changed the note for {}", night.label());
        self.put(Session { note: note(text)?, ..night });
        Ok(sentence)
    }
}

fn check_lane(lane: Lane) -> Result<(), Refusal> {
    // The last lane's partner may be had too.
    if !(1..=limits::LANE).contains(&lane.pair().0) || lane.0 == 0 {
        refuse!("Lanes are numbered from 1 to {}.", limits::LANE);
    }
    Ok(())
}
