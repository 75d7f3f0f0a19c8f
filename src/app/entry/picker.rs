//! Choosing who goes into a lineup spot by typing part of a name, and for which games.

use super::Key;
use crate::app::desk::Desk;
use crate::league::{BowlerId, GameAt, Name, Pins, Place, Refusal, likeness};
use std::cmp::Reverse;

const SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Picker {
    pub at: GameAt,
    pub is_pacer: bool,
    pub typed: String,
    pub choices: Vec<Choice>,
    pub chosen: usize,
    /// The last game they bowl; the first is the cursor's.
    pub last_game: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub who: Who,
    pub label: String,
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    Known(BowlerId),
    /// With the entering average typed after the name, if any.
    New(Name, Option<Pins>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    Over,
}

/// The team's own bowlers who are not in the lineup, the one with most games first.
pub fn off_tonight(desk: &Desk, at: GameAt) -> Vec<BowlerId> {
    let (season, week) = (desk.season(), desk.season().week_of(at.session));
    let lineup = season.lineup(at.session, at.team);
    let mut off: Vec<BowlerId> =
        season.roster(Place::Team(at.team), week).into_iter().filter(|bowler| !lineup.has(*bowler)).collect();
    off.sort_by_key(|bowler| Reverse(desk.tally.average_through(*bowler, week.previous()).games));
    off
}

impl Picker {
    pub fn new(desk: &Desk, at: GameAt, is_pacer: bool) -> Self {
        let mut picker = Self {
            at,
            is_pacer,
            typed: String::new(),
            choices: Vec::new(),
            chosen: 0,
            last_game: desk.season().rules().games,
        };
        picker.search(desk);
        picker
    }

    fn search(&mut self, desk: &Desk) {
        let (season, week) = (desk.season(), desk.season().week_of(self.at.session));
        let new = crate::exchange::name_and_average(&self.typed).ok();
        let typed = new.as_ref().map_or("", |(name, _)| name);
        let (off, lineup) = (off_tonight(desk, self.at), season.lineup(self.at.session, self.at.team));
        let rank =
            |bowler: BowlerId| match (off.iter().position(|other| *other == bowler), season.place_of(bowler, week)) {
                (Some(index), _) => Some((0, index)),
                (_, Some(Place::Substitutes)) => Some((1, 0)),
                _ if typed.is_empty() => None,
                (_, Some(Place::Team(_))) => Some((2, 0)),
                _ => Some((3, 0)),
            };
        let is_bowling = |bowler: BowlerId| {
            lineup.games().any(|game| game.bowler == Some(bowler) && game.at.number == self.at.number)
        };
        let candidates = season.bowlers.values().filter(|bowler| !is_bowling(bowler.id));
        let mut found: Vec<_> = candidates
            .filter_map(|bowler| Some((likeness(typed, &bowler.name)? / 3, rank(bowler.id)?, &bowler.name, bowler.id)))
            .collect();
        found.sort();
        let known = |(_, _, name, bowler): &(usize, (u8, usize), &Name, BowlerId)| {
            let place = season.place_name(season.place_of(*bowler, week));
            let average = desk
                .tally
                .average_going_into(*bowler, week)
                .map_or("no average".to_owned(), |it| format!("average {}", it.value));
            Choice { who: Who::Known(*bowler), label: name.to_string(), detail: format!("{place}, {average}") }
        };
        self.choices = found.iter().take(SHOWN - usize::from(new.is_some())).map(known).collect();
        self.choices.extend(new.map(|(name, average)| Choice {
            label: format!("New bowler: {name}"),
            detail: average.map_or("Type an entering average after the name, if there is one".to_owned(), |average| {
                format!("Entering average {average}")
            }),
            who: Who::New(name, average),
        }));
        self.chosen = 0;
    }

    pub fn press(&mut self, key: &Key, desk: &mut Desk) -> Result<Stage, Refusal> {
        let typed_before = self.typed.len();
        match key {
            Key::Char(letter) if self.typed.len() < 200 => self.typed.push(*letter),
            Key::Paste(text) => self.typed.extend(text.lines().next().unwrap_or_default().chars().take(100)),
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Up => self.chosen = self.chosen.saturating_sub(1),
            Key::Down => self.chosen = (self.chosen + 1).min(self.choices.len().saturating_sub(1)),
            Key::Left => self.last_game = (self.last_game - 1).max(self.at.number),
            Key::Right => self.last_game = (self.last_game + 1).min(desk.season().rules().games),
            Key::Escape => return Ok(Stage::Over),
            Key::Enter | Key::Tab => {
                return self
                    .choices
                    .get(self.chosen)
                    .map_or(Ok(Stage::Choosing), |choice| self.put_in(&choice.who, desk).map(|()| Stage::Over));
            }
            _ => {}
        }
        if self.typed.len() != typed_before {
            self.search(desk);
        }
        Ok(Stage::Choosing)
    }

    fn put_in(&self, who: &Who, desk: &mut Desk) -> Result<(), Refusal> {
        let at = self.at;
        desk.correct(|draft| {
            let bowler = match who {
                Who::Known(bowler) => *bowler,
                Who::New(name, average) => {
                    let (bowler, week) = (draft.new_bowler(name.clone()), draft.week_of(at.session));
                    draft
                        .record_member(crate::league::Member { entering_average: *average, ..draft.member(bowler) })?;
                    // A team that is still short of bowlers is being filled, not substituted for.
                    let is_short = draft.roster(Place::Team(at.team), week).len() < draft.rules().lineup.into();
                    draft.place(
                        bowler,
                        if is_short && !self.is_pacer { Place::Team(at.team) } else { Place::Substitutes },
                        week,
                    );
                    bowler
                }
            };
            if self.is_pacer {
                draft.add_pacer(at.session, at.team, bowler)
            } else {
                draft.put_in(at, at.number..=self.last_game, bowler)
            }
        })
    }
}
