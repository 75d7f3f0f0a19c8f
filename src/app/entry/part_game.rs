//! Typing the pins and frames of a game that was only partly bowled.

use crate::league::{GameAt, Outcome, Pins, Refusal, Season, refuse};

const MOST_TYPED: usize = 12;

#[derive(Clone, Debug)]
pub struct PartEntry {
    pub at: GameAt,
    pub typed: String,
    /// The score typed just before, which an N straight after the I shows to be the 98 of `98 in 6`.
    just_typed: Option<(GameAt, Pins)>,
}

impl PartEntry {
    pub fn new(at: GameAt, just_typed: Option<(GameAt, Pins)>) -> Self {
        Self { at, typed: String::new(), just_typed }
    }

    pub fn type_letter(&mut self, letter: char) {
        match self.just_typed.take() {
            Some((at, pins)) if letter.eq_ignore_ascii_case(&'n') => {
                self.at = at;
                self.typed = format!("{pins} in");
            }
            _ if self.typed.len() < MOST_TYPED => self.typed.push(letter),
            _ => {}
        }
    }

    /// Any two numbers will do, whatever is between them.
    pub fn outcome(&self, season: &Season) -> Result<Outcome, Refusal> {
        let numbers =
            self.typed.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        match numbers.collect::<Vec<u32>>()[..] {
            [pins, frames] => Outcome::part(pins, frames, season.terms(self.at.session).scoring),
            _ => refuse!("Type the pins and then the frames bowled, such as 98 in 6."),
        }
    }
}
