//! Filling in a scorecard ball by ball. Any ball can be changed; later ones stay where they are,
//! and one that no longer fits is shown and asked about.

use crate::app::keys::Key;
use crate::league::words;
use crate::scoring::{Ball, BallBox, BoxAt, Boxes, Leave, Mark, RollError, Written};

#[derive(Clone, Debug, PartialEq)]
pub struct BallEntry {
    pub boxes: Boxes,
    /// `None` past the last ball of a finished game.
    pub cursor: Option<BoxAt>,
    /// The pins marked as standing, while digits mean pins and not counts.
    pub standing: Option<Leave>,
    /// S was pressed before the count.
    pub split_is_next: bool,
    pub refusal: Option<String>,
}

impl BallEntry {
    pub fn new(boxes: Boxes) -> Self {
        let mut entry = Self { boxes, cursor: None, standing: None, split_is_next: false, refusal: None };
        entry.cursor = entry.first_wanting();
        entry
    }

    fn first_wanting(&self) -> Option<BoxAt> {
        self.boxes.first_misfit().or_else(|| self.boxes.all().find(|at| self.boxes.get(*at) == BallBox::Wanted))
    }

    fn used(&self) -> impl DoubleEndedIterator<Item = BoxAt> {
        self.boxes.all().filter(|at| self.boxes.get(*at) != BallBox::Unused)
    }

    fn previous(&self) -> Option<BoxAt> {
        self.used().rfind(|at| self.cursor.is_none_or(|cursor| *at < cursor))
    }

    fn next(&self) -> Option<BoxAt> {
        self.used().find(|at| self.cursor.is_some_and(|cursor| *at > cursor))
    }

    /// The pins that the ball at the cursor faces, as far as they are known.
    pub fn facing(&self) -> Leave {
        self.cursor.and_then(|at| self.boxes.frame_before(at)?.facing()).unwrap_or(Leave::FULL_RACK)
    }

    /// What the card is waiting for, when a change has left a ball that cannot stay.
    pub fn question(&self) -> Option<String> {
        let at = self.boxes.first_misfit()?;
        match self.boxes.get(at) {
            BallBox::Surplus(written) => Some(format!(
                "Frame {} now ends before the {written}. Enter removes it, or change the ball before it back.",
                at.frame + 1
            )),
            BallBox::Impossible(written) => {
                Some(format!("The {written} in frame {} is not possible now. Type what that ball was.", at.frame + 1))
            }
            _ => None,
        }
    }

    /// Returns false for a key that means nothing here, such as Enter on a finished card.
    pub fn press(&mut self, key: &Key) -> bool {
        let key = &key.as_digit();
        self.refusal = None;
        let is_split = std::mem::take(&mut self.split_is_next);
        let letter = if let Key::Char(letter) = key { letter.to_ascii_lowercase() } else { '\0' };
        match (key, letter, self.standing) {
            (_, '0'..='9', Some(_)) => self.toggle_pin(if letter == '0' { 10 } else { letter as u8 - b'0' }),
            (_, '0'..='9', None) => {
                self.write(Written::Ball(if is_split { Ball::split } else { Ball::new }(letter as u8 - b'0')))
            }
            (_, 'x' | '*', _) => self.write(Written::Strike),
            (_, '/', _) => self.write(Written::Spare),
            (_, '-', _) => self.write(Written::Ball(Ball::new(0))),
            (_, 'f' | '+', _) => self.write(Written::Ball(Ball::FOUL)),
            (_, 's' | '.' | ',', _) => self.mark_split(is_split),
            (_, 'p', standing) => self.standing = standing.is_none().then(Leave::default),
            (_, ' ', _) => {}
            (Key::Enter, ..)
                if self.boxes.first_misfit().is_some_and(|at| matches!(self.boxes.get(at), BallBox::Surplus(_))) =>
            {
                if let Some(at) = self.boxes.first_misfit() {
                    self.boxes.clear(at);
                }
                self.cursor = self.first_wanting();
            }
            (Key::Enter, _, Some(standing)) if self.cursor.is_some() => self.roll_leaving(standing),
            (Key::Left | Key::BackTab, ..) => self.cursor = self.previous().or(self.cursor),
            (Key::Right | Key::Tab, ..) => self.cursor = self.next().or_else(|| self.first_wanting().and(self.cursor)),
            (Key::Home, ..) => self.cursor = Some(BoxAt::default()),
            (Key::End, ..) => self.cursor = self.first_wanting(),
            (Key::Delete, ..) => {
                if let Some(at) = self.cursor {
                    self.boxes.clear(at);
                }
            }
            (Key::Backspace, ..) => {
                self.cursor = self
                    .cursor
                    .filter(|at| self.boxes.written(*at).is_some())
                    .or_else(|| self.previous())
                    .or(self.cursor);
                if let Some(at) = self.cursor {
                    self.boxes.clear(at);
                }
            }
            _ => return false,
        }
        if self.cursor.is_some_and(|at| self.boxes.get(at) == BallBox::Unused) {
            self.cursor = self.first_wanting();
        }
        true
    }

    pub fn toggle_pin(&mut self, pin: u8) {
        if self.facing().contains(pin) {
            self.standing = Some(self.standing.unwrap_or_default().toggled(pin));
        } else {
            self.refusal = Some(format!("The {pin} pin fell with the ball before."));
        }
    }

    fn roll_leaving(&mut self, standing: Leave) {
        let before = self.cursor.and_then(|at| self.boxes.frame_before(at)).map_or(10, |frame| frame.pins_standing());
        match before.checked_sub(standing.count()) {
            Some(pins) => self.write(Written::Ball(Ball::leaving(pins, standing))),
            None => self.refuse(RollError::WrongLeave),
        }
    }

    /// Straight after a first ball, S marks that ball; before one, it marks the next.
    fn mark_split(&mut self, was_armed: bool) {
        let faces_full_rack = |at: BoxAt| self.boxes.frame_before(at).is_some_and(|frame| frame.has_fresh_rack());
        let first = if self.cursor.is_some_and(faces_full_rack) { None } else { self.previous() };
        let Some(first) = first else {
            self.split_is_next = !was_armed;
            return;
        };
        let marked = match self.boxes.get(first) {
            BallBox::Rolled(Mark::Pins(pins)) => Ball::split(pins),
            BallBox::Rolled(Mark::Split(pins)) => Ball::new(pins),
            _ => return self.refuse(RollError::NotASplit),
        };
        if matches!(self.boxes.written(first), Some(Written::Ball(ball)) if ball.leave().is_some()) {
            self.refusal = Some("The pins left standing already say whether that was a split.".to_owned());
        } else if let Err(error) = self.boxes.put(first, Written::Ball(marked)) {
            self.refuse(error);
        }
    }

    fn write(&mut self, written: Written) {
        let Some(at) = self.cursor else { return self.refuse(RollError::GameOver) };
        match (self.boxes.get(at), self.boxes.put(at, written)) {
            (_, Ok(())) => {
                self.standing = self.standing.map(|_| Leave::default());
                self.cursor = self.boxes.first_misfit().or_else(|| self.next()).or_else(|| self.first_wanting());
            }
            (BallBox::Waiting(_), Err(_)) => self.refusal = Some("Give the ball before this one first.".to_owned()),
            (BallBox::Surplus(_), Err(_)) => {}
            (_, Err(error)) => self.refuse(error),
        }
    }

    fn refuse(&mut self, error: RollError) {
        self.refusal = Some(format!("{}.", words::capitalized(&error.to_string())));
    }
}
