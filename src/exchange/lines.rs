//! One row of a sheet, read into typed values. Every shape of sheet comes down to these lines.

use super::cells::{average, game_numbers, is_nothing, week, whole, yes};
use super::dates::Calendar;
use super::headings::{Headings, When};
use super::meaning::{Across, Meaning};
use crate::league::BowlingKind;
use crate::league::*;
use std::str::FromStr;

/// Numbered, or for a row's one game left to follow the bowler's last.
type Games = Vec<(Option<u8>, Outcome)>;

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// `Row 14`, or `Payments, row 3`.
    pub place: String,
    pub when: When,
    pub lane: Option<Lane>,
    pub team: Option<Name>,
    pub division: Option<Name>,
    pub first_week: Option<Week>,
    pub last_week: Option<Week>,
    pub bowler: Option<Name>,
    pub bowler_id: Option<Name>,
    pub class: Option<Class>,
    pub phone: String,
    pub email: String,
    pub entering_average: Option<Pins>,
    /// Under a plain `Average`, which may be a running one: used only where there is no other.
    pub average: Option<Pins>,
    pub fixed_average: Option<Pins>,
    pub carried_pins: Option<Pins>,
    pub carried_games: Option<i32>,
    pub role: Option<Role>,
    pub is_retired: bool,
    pub spot: Option<u8>,
    pub forfeit: u16,
    pub timing: Option<Timing>,
    pub games: Games,
    pub not_in_average: Vec<u8>,
    pub won: Option<Points>,
    pub lost: Option<Points>,
    pub scratch_pins: Option<Pins>,
    pub total_pins: Option<Pins>,
    pub is_brought_forward: bool,
    pub payment_kind: Option<PaymentKind>,
    pub amount: Option<Cents>,
    pub note: String,
}

impl Line {
    pub fn bad(&self, cause: impl ToString) -> Refusal {
        Refusal::new(cause.to_string()).at(&self.place)
    }
}

/// Reads the rows under one set of headings.
pub struct LineReader<'a> {
    pub headings: &'a Headings,
    pub calendar: &'a Calendar<'a>,
    pub scoring: BowlingKind,
}

impl LineReader<'_> {
    /// One line, or one for each night when the weeks run across.
    pub fn read(&self, place: String, cells: &[String], bad_rows: &mut Vec<Refusal>) -> Vec<Line> {
        let mut line =
            Line { place, is_brought_forward: !self.headings.has(&Meaning::BroughtForward), ..Line::default() };
        let mut across: Vec<(When, Games)> = Vec::new();
        let mut balls: Vec<(u8, &str)> = Vec::new();
        let faults_before = bad_rows.len();
        for (position, (heading, column)) in self.headings.columns.iter().enumerate() {
            let text = cells.get(position).map_or("", String::as_str);
            let read = match column {
                Meaning::Ball(number) | Meaning::Frame(number) => {
                    balls.extend((!text.is_empty()).then_some((*number, text.strip_suffix(".0").unwrap_or(text))));
                    Ok(())
                }
                Meaning::GameOf(night, number) => self.game_across(night, *number, text, &mut across),
                Meaning::Game(number) => self.outcome(text).map(|outcome| line.games.push((Some(*number), outcome))),
                _ if is_nothing(text) => Ok(()),
                _ => self.read_cell(&mut line, column, text),
            };
            bad_rows.extend(read.err().map(|cause| cause.at(format!("{}, {heading}", line.place))));
        }

        let cell = |wanted: Meaning| {
            self.headings
                .columns
                .iter()
                .zip(cells)
                .find(|((_, column), _)| *column == wanted)
                .map_or("", |(_, text)| text)
        };
        if line.bowler.is_none() {
            line.bowler = format!("{} {}", cell(Meaning::FirstName), cell(Meaning::LastName)).parse().ok();
        }
        if line.games.is_empty()
            && across.is_empty()
            && self.headings.has_scores()
            && !self.headings.columns.iter().any(|(_, column)| matches!(column, Meaning::GameOf(..)))
        {
            balls.sort();
            let balls: Vec<&str> = balls.into_iter().map(|(_, ball)| ball).collect();
            match self.only_game(cell(Meaning::GameNumber), cell(Meaning::Score), &balls) {
                Ok(game) => line.games.push(game),
                Err(cause) => bad_rows.push(line.bad(cause)),
            }
        }
        if bad_rows.len() > faults_before {
            Vec::new()
        } else if across.is_empty() {
            vec![line]
        } else {
            across.retain(|(_, games)| games.iter().any(|(_, outcome)| !outcome.is_blank()));
            let nights = across.into_iter().map(|(when, games)| Line { when, games, ..line.clone() });
            // The bowler belongs on the roster even with no night bowled yet.
            [line.clone()].into_iter().chain(nights).collect()
        }
    }

    fn outcome(&self, text: &str) -> Result<Outcome, Refusal> {
        if is_nothing(text) { Ok(Outcome::Blank) } else { Outcome::parse(text, self.scoring) }
    }

    fn game_across(
        &self,
        night: &Across,
        number: u8,
        text: &str,
        nights: &mut Vec<(When, Games)>,
    ) -> Result<(), Refusal> {
        let when = match night {
            Across::Week(week) => When { week: Some(*week), ..When::default() },
            Across::Date(date) => When { date: Some(self.calendar.date(date)?), ..When::default() },
        };
        let game = (Some(number), self.outcome(text)?);
        match nights.iter_mut().find(|(known, _)| *known == when) {
            Some((_, games)) => games.push(game),
            None => nights.push((when, vec![game])),
        }
        Ok(())
    }

    /// The game of a row that holds just one: as balls, as a score, or as both if they agree.
    fn only_game(&self, number: &str, score: &str, balls: &[&str]) -> Result<(Option<u8>, Outcome), Refusal> {
        let number = number.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        let number = (!number.is_empty()).then(|| whole(number, 1, limits::GAMES_A_NIGHT.into())).transpose()?;
        let written = self.outcome(score)?;
        if balls.is_empty() {
            return Ok((number, written));
        }
        let Some(scoring) = self.scoring.ball_scoring() else {
            refuse!("Games of {} are kept as totals.", self.scoring)
        };
        let card = crate::scoring::Scorecard::parse(&balls.join(" "), scoring)
            .map_err(|error| Refusal::new(error.to_string()))?;
        if let Some(pins) = written.pins().filter(|pins| *pins != Pins::from(card.score_so_far())) {
            refuse!("The balls add up to {}, but the score says {pins}.", card.score_so_far());
        }
        Ok((number, Outcome::of_boxes(&(&card).into())))
    }

    fn read_cell(&self, line: &mut Line, column: &Meaning, text: &str) -> Result<(), Refusal> {
        let pins = || whole(text, 0, 9_999_999).map(Some);
        let is_score_sheet = self.headings.has_scores();
        let has_bowlers = self.headings.has(&Meaning::Bowler) || self.headings.has(&Meaning::LastName);
        match column {
            Meaning::Week => line.when.week = Some(week(text, 1)?),
            Meaning::Date => line.when.date = Some(self.calendar.date(text)?),
            Meaning::RollOff => line.when.roll_off = whole(text, 0, 99).or_else(|_| yes(text).map(u8::from))?,
            Meaning::Lane => line.lane = Some(Lane(whole(text, 1, limits::LANE.into())?)),
            Meaning::Team => line.team = Some(text.parse()?),
            Meaning::Division => line.division = Some(text.parse()?),
            Meaning::FirstWeek => line.first_week = Some(week(text, 1)?),
            Meaning::LastWeek => line.last_week = Some(week(text, 0)?),
            Meaning::Bowler => line.bowler = Some(text.parse()?),
            Meaning::BowlerId => line.bowler_id = Some(text.parse()?),
            Meaning::Class => line.class = Some(text.parse()?),
            Meaning::Phone => line.phone = note(text)?,
            Meaning::Email => line.email = note(text)?,
            Meaning::Note => line.note = note(text)?,
            Meaning::EnteringAverage => line.entering_average = Some(average(text)?),
            Meaning::Average => line.average = Some(average(text)?).filter(|average| *average > 0),
            Meaning::FixedAverage => line.fixed_average = Some(average(text)?),
            Meaning::CarriedPins => line.carried_pins = pins()?,
            Meaning::CarriedGames => line.carried_games = pins()?,
            Meaning::Sub if yes(text)? => line.role = line.role.or(Some(Role::Substitute)),
            Meaning::Pacer if yes(text)? => line.role = Some(Role::Pacer),
            Meaning::Retired => line.is_retired = yes(text)?,
            Meaning::Spot if is_score_sheet => line.spot = Some(whole(text, 1, limits::LINEUP.into())?),
            Meaning::Forfeit if yes(text)? => line.forfeit = Forfeit::MATCH.0,
            Meaning::ForfeitGames => {
                line.forfeit |= game_numbers(text)?.iter().fold(0, |games, game| games | 1 << (game - 1))
            }
            Meaning::NotInAverage => line.not_in_average = game_numbers(text)?,
            Meaning::Postponed if yes(text)? => line.timing = Some(Timing::Postponed),
            Meaning::BowledAhead if yes(text)? => line.timing = Some(Timing::BowledAhead),
            // Beside scores, these are the sheet's own sums of them.
            _ if is_score_sheet => {}
            Meaning::Pins if has_bowlers => line.carried_pins = pins()?,
            Meaning::Games if has_bowlers => line.carried_games = pins()?,
            Meaning::Pins | Meaning::TeamPins => line.total_pins = pins()?,
            Meaning::ScratchPins => line.scratch_pins = pins()?,
            Meaning::Won => line.won = Some(text.parse()?),
            Meaning::Lost => line.lost = Some(text.parse()?),
            Meaning::BroughtForward => line.is_brought_forward = yes(text)?,
            Meaning::Amount => line.amount = Some(text.parse()?),
            Meaning::Kind => {
                let unknown = |_| {
                    Refusal::new(format!("{} is not dues, to-centre, expense or other-income.", words::quoted(text)))
                };
                line.payment_kind = Some(PaymentKind::from_str(text).map_err(unknown)?);
            }
            _ => {}
        }
        Ok(())
    }
}
