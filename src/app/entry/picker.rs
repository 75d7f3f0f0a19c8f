//! Choosing who goes into a lineup spot by typing part of a name, and for which games.

use crate::app::keys::Key;
use crate::app::open_book::OpenBook;
use crate::app::open_book::Request;
use crate::jobs::who::Who;
use crate::league::{BowlerId, Class, GameAt, Member, Name, Place, likeness};

const SHOWN: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Picker {
    pub at: GameAt,
    pub purpose: PickingFor,
    pub typed: String,
    pub choices: Vec<Candidate>,
    /// Nobody for a line of a recap sheet with no guess at its name, so that an Enter out of habit names nobody.
    pub chosen: Option<usize>,
    /// The last game they bowl; the first is the cursor's.
    pub last_game: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub who: Who,
    pub label: String,
    pub detail: String,
    /// For a new bowler.
    class: Option<Class>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickingFor {
    Lineup,
    Pacer,
    /// Whose line of a recap sheet it is, with the best guess.
    WrittenName(Option<BowlerId>),
}

pub enum Picked {
    NotYet,
    Nobody,
    Someone(Who),
}

impl Picker {
    pub fn new(book: &OpenBook, at: GameAt, purpose: PickingFor) -> Self {
        let mut picker = Self {
            at,
            purpose,
            typed: String::new(),
            choices: Vec::new(),
            chosen: None,
            last_game: book.season().terms(at.session).games,
        };
        picker.search(book);
        picker
    }

    fn search(&mut self, book: &OpenBook) {
        let (season, week) = (book.season(), book.season().week_of(self.at.session));
        let new = crate::spreadsheet::name_and_average(&self.typed).ok();
        let typed = new.as_ref().map_or("", |(name, _)| name);
        let (off, lineup) = (book.tally().off_tonight(self.at), season.lineup(self.at.session, self.at.team));
        let rank =
            |bowler: BowlerId| match (off.iter().position(|other| *other == bowler), season.place_of(bowler, week)) {
                _ if self.purpose == PickingFor::WrittenName(Some(bowler)) => Some((0, 0)),
                (Some(index), _) => Some((0, index + 1)),
                (_, Some(Place::Substitutes)) => Some((1, 0)),
                _ if typed.is_empty() => None,
                (_, Some(Place::Team(_))) => Some((2, 0)),
                _ => Some((3, 0)),
            };
        let is_bowling = |bowler: BowlerId| {
            lineup.games().any(|game| game.bowler == Some(bowler) && game.at.number == self.at.number)
        };
        // On paper, a team-mate's name may be written over another's line.
        let is_on_paper = matches!(self.purpose, PickingFor::WrittenName(_));
        let candidates = season.bowlers.values().filter(|bowler| is_on_paper || !is_bowling(bowler.id));
        let mut found: Vec<_> = candidates
            .filter_map(|bowler| Some((likeness(typed, &bowler.name)? / 3, rank(bowler.id)?, &bowler.name, bowler.id)))
            .collect();
        found.sort();
        let known = |(_, _, name, bowler): &(usize, (u8, usize), &Name, BowlerId)| {
            let place = season.place_name(season.place_of(*bowler, week));
            let average = book
                .tally()
                .average_going_into(*bowler, week)
                .map_or("no average".to_owned(), |it| format!("average {}", it.value));
            Candidate {
                who: Who::Known(*bowler),
                label: name.to_string(),
                detail: format!("{place}, {average}"),
                class: None,
            }
        };
        self.choices = found.iter().take(SHOWN - usize::from(new.is_some())).map(known).collect();
        if let Some((name, average)) = new {
            let detail = match average {
                Some(average) => format!("Entering average {average}"),
                None => "Type an entering average after the name, if there is one".to_owned(),
            };
            let asks_class = self.purpose == PickingFor::Lineup && season.members.values().any(|it| it.class.is_some());
            let classes = if asks_class { season.classes() } else { Vec::new() };
            // No class comes first, so that an Enter out of habit never gives the wrong one.
            for class in [None].into_iter().chain(classes.into_iter().map(Some)) {
                let label = match &class {
                    Some(class) => format!("New bowler: {name} ({class})"),
                    None if asks_class => format!("New bowler: {name} (class not known)"),
                    None => format!("New bowler: {name}"),
                };
                self.choices.push(Candidate {
                    who: Who::New(name.clone(), average),
                    label,
                    detail: detail.clone(),
                    class,
                });
            }
        }
        self.chosen = (!self.typed.is_empty() || self.purpose != PickingFor::WrittenName(None)).then_some(0);
    }

    pub fn choice(&self) -> Option<&Candidate> {
        self.choices.get(self.chosen?)
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Picked {
        let typed_before = self.typed.len();
        match key {
            Key::Char(letter) if self.typed.len() < 200 => self.typed.push(*letter),
            Key::Paste(text) => self.typed.extend(text.lines().next().unwrap_or_default().chars().take(100)),
            Key::Backspace => {
                self.typed.pop();
            }
            Key::Up => self.chosen = self.chosen.map(|chosen| chosen.saturating_sub(1)),
            Key::Down => {
                self.chosen = Some(self.chosen.map_or(0, |it| it + 1).min(self.choices.len().saturating_sub(1)))
            }
            Key::Left => self.last_game = (self.last_game - 1).max(self.at.number),
            Key::Right => self.last_game = (self.last_game + 1).min(book.season().terms(self.at.session).games),
            Key::Escape => return Picked::Nobody,
            Key::Enter | Key::Tab => {
                return self.choice().map_or(Picked::NotYet, |choice| Picked::Someone(choice.who.clone()));
            }
            _ => {}
        }
        if self.typed.len() != typed_before {
            self.search(book);
        }
        Picked::NotYet
    }

    pub(super) fn put_in(&self, who: Who) -> Request {
        let Self { at, purpose, last_game, .. } = *self;
        let (games, class) = (at.number..=last_game, self.choice().and_then(|it| it.class.clone()));
        Request::edit(move |draft| match (who, purpose) {
            (Who::Known(bowler), PickingFor::Pacer) => draft.add_pacer(at.session, at.team, bowler),
            (Who::Known(bowler), _) => draft.put_in(at, games, bowler),
            (Who::New(name, average), PickingFor::Pacer) => {
                draft.add_newcomer_as_pacer(at.session, at.team, name, average)
            }
            (Who::New(name, average), _) => {
                let sentence = draft.put_in_newcomer(at, games, name, average)?;
                let newcomer = draft.games.get(&at).and_then(|game| draft.bowlers.get(&game.bowler?)).cloned();
                if let (Some(newcomer), Some(class)) = (newcomer, class) {
                    let member = Member { class: Some(class), ..draft.member(newcomer.id) };
                    draft.update_bowler(newcomer, member)?;
                }
                Ok(sentence)
            }
        })
    }
}
