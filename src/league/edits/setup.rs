//! Beginning a season, and changing its name and rules.

use super::Edited;
use crate::league::*;
use std::collections::BTreeMap;

impl Season {
    /// A season with no teams yet, in `known` league or else a new one called `league_name`.
    pub fn begin(
        known: Option<League>,
        league_name: Name,
        name: Name,
        rules: Rules,
        bowlers: BTreeMap<BowlerId, Bowler>,
        first_id: NextId,
    ) -> Result<(Self, Change), Refusal> {
        let mut next_id = first_id;
        let league = known.clone().unwrap_or_else(|| League { id: next_id.take(), name: league_name });
        let setup = Setup {
            id: next_id.take(),
            league: league.id,
            name,
            rules: rules.checked()?,
            sheet: SheetStyle::default(),
            details: Details::default(),
        };
        let new_league = known.is_none().then(|| Fact::League(league.clone()));
        let change = Change {
            season: setup.id,
            sentence: format!("Started {}, {}", league.name, setup.name),
            edits: new_league
                .into_iter()
                .chain([setup.clone().into()])
                .map(|fact| Edit { before: None, after: Some(fact) })
                .collect(),
            new_ids: first_id.0..next_id.0,
            undoable: Undoable::Yes,
        };
        Ok((Self { bowlers, ..Self::empty(league, setup, next_id) }, change))
    }
}

impl Draft<'_> {
    pub fn rename(&mut self, league: Name, season: Name) -> Edited {
        let sentence = format!("Renamed to {league}, {season}");
        self.put(Fact::League(League { id: self.league.id, name: league }));
        self.put(Setup { name: season, ..self.setup.clone() });
        Ok(sentence)
    }

    /// Refused if the new rules leave no room for something already entered.
    pub fn set_rules(&mut self, rules: Rules) -> Edited {
        let (old, rules) = (self.rules().clone(), rules.checked()?);
        for game in self.games.values().filter(|game| !rules.has_room_for(game.at)).cloned().collect::<Vec<_>>() {
            if !game.outcome.is_blank() {
                let (key, value) =
                    if game.at.number > rules.games { ("games", rules.games) } else { ("lineup", rules.lineup) };
                let (team, night) = (self.team_name(game.at.team), self.session_label(game.at.session));
                refuse!(
                    "{key} cannot be {value}: {team} has a score in spot {}, game {} of {night}.",
                    game.at.spot.0,
                    game.at.number
                );
            }
            self.remove(game);
        }
        let last = Week(rules.season.weeks);
        let dated = self
            .payments
            .values()
            .map(|payment| payment.week)
            .chain(self.adjustments.values().map(|adjustment| adjustment.week));
        if let Some(week) = dated.max().filter(|week| *week > last) {
            refuse!("season.weeks cannot be {last}: week {week} has a payment or adjusted points.");
        }
        for night in self.sessions.values().filter(|night| night.week > last).cloned().collect::<Vec<_>>() {
            self.remove_night(night.id)
                .map_err(|_| Refusal::new(format!("season.weeks cannot be {last}: {} has scores.", night.label())))?;
        }
        self.remove_all(|season| season.fixed_averages.values().filter(|fixed| fixed.week > last).cloned().collect());

        let was_planned = self.session_of(Week(old.season.weeks.min(last.0))).is_some();
        let (was, now) = (old.season, rules.season.clone());
        self.put(Setup { rules, ..self.setup.clone() });
        let next = self.latest_week().next();
        let differs = |week: &Week| {
            week.0 > was.weeks
                || was.first_lane != now.first_lane
                || was.position_rounds.contains(week) != now.position_rounds.contains(week)
                || was.fun_weeks.contains(week) != now.fun_weeks.contains(week)
        };
        if was.every != now.every {
            for week in next.max(Week(2)).through(last) {
                let date =
                    self.session_of(week.previous()).and_then(|before| schedule::night_after(before.date?, now.every));
                if let (Some(date), Some(night)) = (date, self.session_of(week)) {
                    self.set_date(night.id, date)?;
                }
            }
        }
        if let Some(from) = next.through(last).find(differs).filter(|_| was_planned) {
            self.plan_from(from);
        }
        Ok("Changed the rules".to_owned())
    }
}
