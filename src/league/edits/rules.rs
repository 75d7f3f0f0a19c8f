//! Changing a season's rules, and bringing its schedule into line with them.

use super::Edited;
use crate::league::{
    Draft, Game, Lane, NightKind, Outcome, PotKind, ROUNDS, Refusal, Rules, Setup, Side, Timing, Week, limits, refuse,
    rules, schedule, words,
};

impl Draft<'_> {
    /// Refused if the new rules leave no room for something already entered.
    pub fn set_rules(&mut self, rules: Rules) -> Edited {
        let old = self.rules().clone();
        self.replace_rules(rules)?;
        if self.session_of(self.last_week().min(Week(old.season.weeks))).is_some() {
            self.plan_again(&old);
        }
        Ok(old.journal_sentence(self.rules()))
    }

    /// Makes a week a special night, or with `None` an ordinary one. It is no longer a fun week, either way.
    pub fn set_special_night(&mut self, week: Week, night: Option<rules::SpecialNight>) -> Edited {
        let mut rules = self.rules().clone();
        rules.season.fun_weeks.retain(|other| *other != week);
        rules.special_nights.retain(|other| other.week != week);
        rules.special_nights.extend(night);
        self.set_rules(rules)?;
        let kind = self.rules().kind_of_week(week).map_or("league night".to_owned(), NightKind::in_a_sentence);
        Ok(format!("Week {week} is a {kind}"))
    }

    /// Leaves the schedule as it is, for when the lanes come from elsewhere.
    pub fn replace_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let (every, rules) = (self.rules().season.every, rules.checked()?);
        self.fit_special_nights(&rules)?;
        self.fit_lineups(&rules)?;
        self.fit_weeks(Week(rules.season.weeks))?;
        self.fit_kind(&rules)?;
        self.fit_opponents(&rules)?;
        if let Some(pot) = self.pots.values().find(|pot| pot.terms.kind == PotKind::Brackets && rules.games < ROUNDS) {
            refuse!("A night cannot be {}: {} takes three.", words::count(rules.games, "game"), pot.name);
        }
        self.put(Setup { rules, ..self.setup.clone() });
        if every != self.rules().season.every {
            self.date_again()?;
        }
        Ok(())
    }

    /// Totals already entered follow their night's way of scoring. Baker scores and bowlers' own cannot change places.
    fn fit_special_nights(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let weeks = self.rules().special_nights.iter().chain(&rules.special_nights).map(|night| night.week);
        for session in weeks.filter_map(|week| self.session_of(week)).map(|night| night.id).collect::<Vec<_>>() {
            let (was, now) = (self.terms(session), self.terms_under(rules, session));
            for game in self.games_in(session).filter(|game| !game.outcome.is_blank()).cloned().collect::<Vec<_>>() {
                let (team, week) = (self.team_name(game.at.team), self.week_of(session));
                if was.is_baker != now.is_baker && !game.at.spot.is_pacer() {
                    let (must, whose) =
                        if now.is_baker { ("cannot be", "its bowlers'") } else { ("must stay", "Baker") };
                    refuse!(
                        "Week {week} {must} a Baker night while {team} has {whose} scores in it. Clear them first."
                    );
                }
                if was.scoring == now.scoring || rules.scoring != self.rules().scoring {
                    continue;
                }
                if game.outcome.has_balls() {
                    refuse!(
                        "Week {week} cannot be {}: {team} has a game in it that was scored ball by ball as {}.",
                        now.scoring,
                        was.scoring
                    );
                }
                if let Outcome::Total(pins, _) = game.outcome {
                    self.put(Game { outcome: Outcome::Total(pins, now.scoring), ..game });
                }
            }
        }
        Ok(())
    }

    fn fit_lineups(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let is_crowded_out = |game: &&Game| !self.terms_under(rules, game.at.session).has_room_for(game.at);
        for game in self.games.values().filter(is_crowded_out).cloned().collect::<Vec<_>>() {
            if !game.outcome.is_blank() {
                let (team, night) = (self.team_name(game.at.team), self.session_label(game.at.session));
                let cannot = if game.at.number > rules.games {
                    format!("A night cannot be {}", words::count(rules.games, "game"))
                } else {
                    format!("A lineup cannot be {}", words::count(rules.lineup, "bowler"))
                };
                refuse!("{cannot}: {team} has a score in spot {}, game {} of {night}.", game.at.spot.0, game.at.number);
            }
            self.remove(game);
        }
        Ok(())
    }

    fn fit_weeks(&mut self, last: Week) -> Result<(), Refusal> {
        let cannot = format!("The season cannot be {}", words::count(last, "week"));
        let paid = self.payments.values().map(|payment| payment.week);
        let adjusted = self.adjustments.values().map(|adjustment| adjustment.week);
        if let Some(week) = paid.chain(adjusted).max().filter(|week| *week > last) {
            refuse!("{cannot}: week {week} has a payment or adjusted points.");
        }
        let banked = self.deposits.values().map(|deposit| deposit.week).chain(self.bank_statements.keys().copied());
        let played = self.pot_nights.values().map(|night| night.week);
        if let Some(week) = banked.chain(played).max().filter(|week| *week > last) {
            refuse!("{cannot}: week {week} has a deposit, a bank statement or a side pot.");
        }
        let stated = self.stated_through().max(self.money_kept_from().previous());
        if stated > last {
            refuse!("{cannot}: it has totals through week {stated}.");
        }
        for night in self.sessions.values().filter(|night| night.week > last).cloned().collect::<Vec<_>>() {
            self.remove_night(night.id)
                .map_err(|_| Refusal::new(format!("{cannot}: {} has scores.", night.label())))?;
        }
        let timings = self.sides.values().map(|side| side.timing).chain(self.games.values().map(|game| game.timing));
        if let Some(week) = timings.filter_map(Timing::made_up_after).max().filter(|week| *week > last) {
            refuse!("{cannot}: games were made up after week {week}.");
        }
        self.remove_all(|season| season.fixed_averages.values().filter(|fixed| fixed.week > last).cloned().collect());
        Ok(())
    }

    /// A league may change how it scores ten-pin, but it has always bowled one kind of pins: its totals follow.
    fn fit_kind(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let (was, kind) = (self.rules().scoring, rules.scoring);
        if kind == was || (kind.is_ten_pin() && was.is_ten_pin()) {
            return Ok(());
        }
        let cannot =
            |whose: String| move |refusal: Refusal| refusal.at(format!("This cannot be {kind}, because of {whose}"));
        for game in self.games.values().filter(|game| game.outcome.is_bowled()).cloned().collect::<Vec<_>>() {
            let outcome = match game.outcome {
                Outcome::Total(pins, _) => Outcome::total(pins.into(), kind),
                Outcome::Part { pins, frames } => Outcome::part(pins.into(), frames.into(), kind),
                _ => Err(Refusal::new("It was entered ball by ball.")),
            };
            let whose =
                format!("a game of {} in {}", self.team_name(game.at.team), self.session_label(game.at.session));
            self.put(Game { outcome: outcome.map_err(cannot(whose))?, ..game });
        }
        for member in self.members.values() {
            member.check_for(kind).map_err(cannot(self.bowler_name(member.bowler).to_owned()))?;
        }
        for fixed in self.fixed_averages.values() {
            kind.check_average(fixed.average).map_err(cannot(self.bowler_name(fixed.bowler).to_owned()))?;
        }
        for totals in self.bowler_totals.values() {
            totals.check_for(rules).map_err(cannot(self.bowler_name(totals.bowler).to_owned()))?;
        }
        for totals in self.team_totals.values() {
            totals.check_for(rules).map_err(cannot(self.team_name(totals.team).to_owned()))?;
        }
        Ok(())
    }

    fn fit_opponents(&mut self, rules: &Rules) -> Result<(), Refusal> {
        let rounds = rules.rounds_a_night();
        for lane in self.game_lanes.values().filter(|lane| lane.game > rounds).cloned().collect::<Vec<_>>() {
            if self.games_of(lane.session, lane.team).any(|game| game.at.number == lane.game && game.outcome.is_in()) {
                let night = self.session_label(lane.session);
                refuse!("Teams cannot keep one opponent all night: {night} was bowled with a new one each game.");
            }
            self.remove(lane);
        }
        Ok(())
    }

    fn date_again(&mut self) -> Result<(), Refusal> {
        for week in self.latest_week().next().max(Week(2)).through(self.last_week()) {
            let before = self.session_of(week.previous()).and_then(|night| night.date);
            let date = before.and_then(|date| schedule::night_after(date, self.rules().season.every));
            if let (Some(date), Some(night)) = (date, self.session_of(week)) {
                self.set_date(night.id, date)?;
            }
        }
        Ok(())
    }

    /// Plans from the first unbowled week that the new rules make different.
    fn plan_again(&mut self, old: &Rules) {
        let (was, now) = (&old.season, self.rules().season.clone());
        let is_every_week = was.first_lane != now.first_lane || old.rounds_a_night() != self.rules().rounds_a_night();
        let differs = |week: &Week| {
            is_every_week
                || week.0 > was.weeks
                || was.position_rounds.contains(week) != now.position_rounds.contains(week)
                || was.has_points(*week) != now.has_points(*week)
        };
        let Some(from) = self.latest_week().next().through(self.last_week()).find(differs) else { return };
        for session in self.sessions_from(from) {
            let week = self.week_of(session);
            if self.is_fixed(session) || !now.position_rounds.contains(&week) {
                continue;
            }
            if !was.position_rounds.contains(&week) {
                self.take_everyone_off(session);
            } else if was.first_lane != now.first_lane {
                for side in self.sides_of(session).cloned().collect::<Vec<_>>() {
                    let moved = side.lane.and_then(|lane| (lane.0 + now.first_lane).checked_sub(was.first_lane));
                    self.put(Side { lane: moved.filter(|lane| (1..=limits::LANE).contains(lane)).map(Lane), ..side });
                }
            }
        }
        self.plan_from(from);
    }
}
