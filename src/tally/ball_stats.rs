//! What roll logs say about a bowler: strikes, spares, splits and the pins they leave.
//! Chances are counted rack by rack, so the tenth frame can hold three.

use crate::scoring::{FrameKind, Leave, Mark, Scorecard};

/// So many out of so many chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Rate {
    pub made: u32,
    pub chances: u32,
}

impl Rate {
    fn count(&mut self, is_made: bool) {
        self.made += u32::from(is_made);
        self.chances += 1;
    }

    /// Tenths of a percent, fraction dropped.
    pub fn per_mille(self) -> Option<i64> {
        (i64::from(self.made) * 1000).checked_div(self.chances.into())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BallStats {
    /// The games these figures rest on. A bare total has no balls to count.
    pub games: u32,
    pub strikes: Rate,
    pub spares: Rate,
    pub open_frames: Rate,
    pub single_pins: Rate,
    pub split_conversions: Rate,
    /// Also those left by a last fill ball, which gets no chance at them.
    pub splits: u32,
    pub first_ball_pins: u32,
    pub fouls: u32,
    pub clean_games: u32,
    pub longest_string: u32,
    /// The games in which standing pins were recorded.
    pub games_with_pins: u32,
    /// For pins 1 to 10: how often it stood after a first ball, and after a second.
    pub left: [u32; 10],
    pub missed: [u32; 10],
}

pub fn is_clean(card: &Scorecard) -> bool {
    card.frames().iter().all(|frame| frame.kind() != FrameKind::Open)
}

impl BallStats {
    pub fn add(&mut self, card: &Scorecard) {
        self.games += 1;
        self.clean_games += u32::from(is_clean(card));
        self.games_with_pins += u32::from(card.balls().any(|ball| ball.leave().is_some()));
        let mut string = 0;
        for frame in card.frames() {
            self.open_frames.count(frame.kind() == FrameKind::Open);
            let mut first: Option<(u8, Mark)> = None;
            for (ball, mark) in frame.balls().iter().zip(frame.marks().iter().copied()) {
                self.fouls += u32::from(ball.is_foul());
                string = if mark == Mark::Strike { string + 1 } else { 0 };
                self.longest_string = self.longest_string.max(string);
                let leave = if mark == Mark::Strike { None } else { ball.leave() };
                if let Some((pins, first_mark)) = first.take() {
                    self.second_ball(pins, first_mark, mark == Mark::Spare);
                    count_pins(&mut self.missed, leave);
                } else {
                    self.strikes.count(mark == Mark::Strike);
                    self.first_ball_pins += u32::from(ball.pins());
                    self.splits += u32::from(matches!(mark, Mark::Split(_)));
                    count_pins(&mut self.left, leave);
                    first = (mark != Mark::Strike).then_some((ball.pins(), mark));
                }
            }
        }
    }

    fn second_ball(&mut self, first_pins: u8, first_mark: Mark, is_spare: bool) {
        self.spares.count(is_spare);
        if first_pins == 9 {
            self.single_pins.count(is_spare);
        }
        if matches!(first_mark, Mark::Split(_)) {
            self.split_conversions.count(is_spare);
        }
    }

    /// In hundredths of a pin.
    pub fn first_ball_average(&self) -> Option<i64> {
        (i64::from(self.first_ball_pins) * 100).checked_div(self.strikes.chances.into())
    }
}

fn count_pins(counts: &mut [u32; 10], leave: Option<Leave>) {
    for (count, pin) in counts.iter_mut().zip(1..) {
        *count += u32::from(leave.is_some_and(|leave| leave.contains(pin)));
    }
}
