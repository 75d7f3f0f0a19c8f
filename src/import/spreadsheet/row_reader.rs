//! Reading the rows of a plain table into typed values.

use super::cells::{self, average, game_number, game_numbers, is_bye, is_nothing, money, week, whole, yes};
use super::dates::Calendar;
use super::findings::Findings;
use super::row::{Captain, GameCell, LaneGiven, Opponent, RowSubject, SpreadsheetRow, TeamSource, TotalCells};
use super::score_cell::{self, NameMark, marked_name};
use super::table::{GridColumn, SheetTable, TextRow};
use super::{conventions, money_cells};
use crate::league::{
    BowlingKind, Membership, Name, Origin, Outcome, PaymentKind, Pins, Points, Refusal, Rules, Spot, limits, note,
    refuse, words,
};
use crate::scoring::Scorecard;
use crate::spreadsheet::Meaning;
use crate::spreadsheet::meaning::squeezed;

pub struct RowReader<'a> {
    pub table: &'a SheetTable,
    pub calendar: &'a Calendar<'a>,
    pub birthdays: &'a Calendar<'a>,
    pub rules: &'a Rules,
    pub purpose: RowSubject,
    /// Lanebook's own export means every name and zero just as it is written.
    pub is_export: bool,
}

impl RowReader<'_> {
    pub fn read_all(&self, findings: &mut Findings) -> Vec<SpreadsheetRow> {
        let mut rows = Vec::with_capacity(self.table.rows.len());
        for text in &self.table.rows {
            if let Some(mut row) = self.read(text, findings) {
                let pacer = conventions::part_from_pacers_games(&mut row);
                rows.push(row);
                rows.extend(pacer);
            }
        }
        rows
    }

    /// Nothing for a bad row, or for one that only fills a bye's place.
    fn read(&self, text: &TextRow, findings: &mut Findings) -> Option<SpreadsheetRow> {
        let table = self.table;
        let mut row = SpreadsheetRow {
            place: table.place_of(text),
            purpose: self.purpose,
            sheet: table.further_sheet(),
            ..SpreadsheetRow::default()
        };
        row.team.source = match table.has_teams() {
            true if table.has_guessed_teams => TeamSource::Guessed,
            true => TeamSource::Stated,
            false => TeamSource::Nowhere,
        };
        let faults_before = findings.bad_rows.len();
        let has_scores = table.has_scores();
        // The night comes first, since it says how the row's games are scored.
        let mut columns: Vec<_> = table.columns.iter().enumerate().collect();
        columns.sort_by_key(|(_, column)| !matches!(column.meaning, Meaning::Week | Meaning::RollOff));
        for (position, GridColumn { heading, meaning, .. }) in columns {
            if is_read(meaning, has_scores)
                && let Err(refusal) = self.read_cell(&mut row, meaning, text.cell(position))
            {
                findings.bad_rows.push(row.place.bad_cell(heading, refusal));
            }
        }
        if findings.bad_rows.len() > faults_before {
            return None;
        }
        if let Err(refusal) = self.read_across_cells(&mut row, text) {
            findings.bad_rows.push(row.place.bad(refusal));
            return None;
        }
        if !self.is_export {
            findings.doubts.extend(conventions::drop_zeros(&mut row));
            conventions::read_team_of_substitutes(&mut row);
            if conventions::is_a_bye(&row) {
                return None;
            }
        }
        if has_scores && !row.has_scores() {
            conventions::forget_empty_marks(&mut row.night);
        }
        Some(row)
    }

    fn scoring_of(&self, row: &SpreadsheetRow) -> BowlingKind {
        match row.when.week {
            Some(week) if !row.when.is_roll_off() => self.rules.scoring_in(week),
            _ => self.rules.scoring,
        }
    }

    fn read_cell(&self, row: &mut SpreadsheetRow, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
        match cells::refuse_if_error(text) {
            // A running average of no games is #DIV/0! in most sheets, and is not needed.
            Err(_) if *meaning == Meaning::Average => return Ok(()),
            checked => checked?,
        }
        let text = &*cells::without_dust(text);
        let mark = || if is_nothing(text) { Ok(Some(false)) } else { yes(text).map(Some) };
        let games = || if is_nothing(text) { Ok(Some(Vec::new())) } else { game_numbers(text).map(Some) };
        match meaning {
            Meaning::Game(number) => row.games.push(score_cell::read(text, Some(*number), self.scoring_of(row))?),
            Meaning::Sub => row.bowler.is_substitute = mark()?,
            Meaning::Pacer => row.bowler.is_pacer = mark()?,
            Meaning::MembershipPaid if text.eq_ignore_ascii_case("elsewhere") => {
                row.bowler.membership = Some(Membership::PaidElsewhere)
            }
            Meaning::MembershipPaid => {
                row.bowler.membership =
                    mark()?.map(|is_paid| if is_paid { Membership::Paid } else { Membership::Unpaid })
            }
            Meaning::Retired => row.bowler.is_retired = mark()?,
            Meaning::Forfeit if ["afterward", "afterwards"].contains(&text.to_lowercase().as_str()) => {
                (row.night.is_forfeit, row.night.is_forfeit_afterward) = (Some(true), true)
            }
            Meaning::WonTieBreak => row.night.won_tie_break = mark()?,
            Meaning::Forfeit => row.night.is_forfeit = mark()?,
            Meaning::Postponed => row.night.is_postponed = mark()?,
            Meaning::BowledAhead => row.night.is_bowled_ahead = mark()?,
            Meaning::ForfeitGames => row.night.forfeit_games = games()?,
            Meaning::PacerGamesInAverage => row.night.pacer_games_in_average = games()?,
            Meaning::NotInAverage => row.night.not_in_average = games()?,
            Meaning::ConfirmedGames => row.night.confirmed_games = games()?,
            Meaning::BowledAfterWeek => {
                row.night.bowled_after = Some((!is_nothing(text)).then(|| week(text, 1)).transpose()?)
            }
            Meaning::RollOff => {
                row.when.roll_off = whole(text, 0, 99).map(Some).or_else(|_| Ok::<_, Refusal>(mark()?.map(u8::from)))?
            }
            // Without a yes here, a row of this table is an adjustment by the board.
            Meaning::BroughtForward => row.purpose = RowSubject::Adjustment { is_brought_forward: mark()? },
            _ if is_nothing(text) => {}
            _ if meaning.is_of_a_pot() || meaning.is_of_the_bank() || meaning.is_of_a_payment() => {
                money_cells::read(row, meaning, text)?
            }
            _ if meaning.holds_a_total() => self.read_total(row.totals.get_or_insert_default(), meaning, text)?,
            _ => self.read_value(row, meaning, text)?,
        }
        Ok(())
    }

    fn read_value(&self, row: &mut SpreadsheetRow, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
        let name = || text.parse::<Name>().map(Some);
        let average = || average(text, self.rules.scoring).map(Some);
        let SpreadsheetRow { when, team, bowler, night, .. } = row;
        match meaning {
            Meaning::Season => row.season = name()?,
            // The money through week 0 is what last season left.
            Meaning::Week => {
                when.week = Some(week(text, if self.table.has(&Meaning::PrizeFundSoFar) { 0 } else { 1 })?)
            }
            Meaning::Date => when.date = Some(self.calendar.date(text)?),
            Meaning::WeekNote => night.week_note = Some(note(text)?),
            Meaning::Lane => night.lane = Some(cells::lane(text)?),
            Meaning::Lanes => night.lane = night.lane.or(Some(LaneGiven::PairOf(cells::lane(text)?.lane()))),
            Meaning::LaneOfGame(game) => night.later_lanes.push((*game, cells::lane(text)?)),
            Meaning::Opponent => night.opponent = Some(opponent(text)?),
            Meaning::OpponentOfGame(game) => night.game_opponents.push((*game, opponent(text)?)),
            Meaning::BowlerOnly => night.is_bowler_only = yes(text)?,
            Meaning::RollOffGames => night.roll_off_games = Some(whole(text, 1, limits::GAMES_A_NIGHT.into())?),
            Meaning::Match => night.match_name = name()?,
            Meaning::Spot => night.spot = Some(Spot(whole(text, 1, limits::LINEUP.into())?)),
            Meaning::Team => team.name = name()?,
            Meaning::TeamNumber => team.number = Some(cells::team_number(text)?),
            Meaning::Division => team.division = name()?,
            Meaning::FirstWeek => team.first_week = Some(week(text, 1)?),
            Meaning::LastWeek => team.last_week = Some(week(text, 0)?),
            Meaning::Captain => {
                team.captain =
                    match yes(text).or_else(|other| text.eq_ignore_ascii_case("c").then_some(true).ok_or(other)) {
                        Ok(is_captain) => is_captain.then_some(Captain::ThisBowler),
                        Err(_) => name()?.map(Captain::Named),
                    }
            }
            Meaning::BowlerId => bowler.id = name()?,
            Meaning::SortedUnder => bowler.sorted_under = name()?,
            Meaning::Class => bowler.class = Some(text.parse()?),
            Meaning::Phone => bowler.phone = Some(note(text)?),
            Meaning::Email => bowler.email = Some(note(text)?),
            Meaning::Address => bowler.address = Some(note(text)?),
            Meaning::BirthDate => bowler.birth_date = Some(self.birthdays.birth_date(text)?),
            Meaning::Parent => bowler.parent = name()?,
            Meaning::EnteringAverage => bowler.entering_average = average()?,
            // With no bowlers it is the team's.
            Meaning::Average if self.table.has_bowlers() => bowler.average = average()?.filter(|average| *average > 0),
            Meaning::FixedAverage => bowler.fixed_average = average()?,
            Meaning::CarriedPins => bowler.carried_pins = count(text)?,
            Meaning::CarriedGames => bowler.carried_games = count(text)?,
            Meaning::FigureFrom => row.origin = Some(origin(text)?),
            Meaning::Note => row.note = Some(note(text)?),
            Meaning::Kind => row.money.get_or_insert_default().kind = Some(payment_kind(text)?),
            Meaning::Amount => row.money.get_or_insert_default().amount = Some(money(text)?),
            Meaning::PrizeFundSoFar => row.money.get_or_insert_default().prize_fund = Some(money(text)?),
            Meaning::LineageSoFar => row.money.get_or_insert_default().lineage = Some(money(text)?),
            Meaning::ExpensesSoFar => row.money.get_or_insert_default().expenses = Some(money(text)?),
            Meaning::Center => row.league.get_or_insert_default().center = name()?,
            Meaning::StartTime => row.league.get_or_insert_default().start_time = Some(cells::time_of_day(text)?),
            Meaning::Certification => row.league.get_or_insert_default().certification = name()?,
            Meaning::MembershipFee => row.league.get_or_insert_default().membership_fee = Some(money(text)?),
            Meaning::Office => row.league.get_or_insert_default().office = name()?,
            Meaning::Officer => row.league.get_or_insert_default().officer = name()?,
            _ => {}
        }
        Ok(())
    }

    fn read_total(&self, totals: &mut TotalCells, meaning: &Meaning, text: &str) -> Result<(), Refusal> {
        // An adjustment may take pins away.
        let team_pins = || whole(text, (-limits::TEAM_PINS).into(), limits::TEAM_PINS.into()).map(Some);
        let points = || text.parse::<Points>().map(Some);
        match meaning {
            Meaning::Pins if self.table.has_bowlers() => totals.pins = count(text)?,
            Meaning::Games if self.table.has_bowlers() => totals.games = count(text)?,
            Meaning::Pins => totals.team_pins = totals.team_pins.or(count(text)?),
            Meaning::TeamPins => totals.team_pins = team_pins()?,
            Meaning::ScratchPins => totals.scratch_pins = team_pins()?,
            Meaning::Won => totals.won = points()?,
            Meaning::Lost => totals.lost = points()?,
            Meaning::Unearned => totals.unearned = points()?,
            Meaning::BowlerWon => totals.bowler_won = points()?,
            Meaning::BowlerLost => totals.bowler_lost = points()?,
            Meaning::HighGame => totals.high_game = count(text)?,
            Meaning::HighSeries => totals.high_series = count(text)?,
            Meaning::HighHandicapGame => totals.high_handicap_game = count(text)?,
            Meaning::HighHandicapSeries => totals.high_handicap_series = count(text)?,
            _ => {}
        }
        Ok(())
    }

    /// What takes several cells to say: the name, a row's only game, and a mark on all its games.
    fn read_across_cells(&self, row: &mut SpreadsheetRow, text: &TextRow) -> Result<(), Refusal> {
        let cell = |meaning: Meaning| Some(text.cell(self.table.position(&meaning))).filter(|cell| !is_nothing(cell));
        if row.games.is_empty() && self.table.has_scores() {
            let game = self.only_game(text, self.scoring_of(row), cell(Meaning::GameNumber), cell(Meaning::Score))?;
            row.games.push(GameCell { is_alone: true, ..game });
        }
        if let (Some(game), Some(pins)) = (cell(Meaning::GameNumber), cell(Meaning::PaperTotal)) {
            row.night.paper_total = Some((game_number(game)?, whole(pins, 0, 99_999)?));
        }
        let in_parts = [cell(Meaning::FirstName), cell(Meaning::LastName)].map(Option::unwrap_or_default).join(" ");
        let written = cell(Meaning::Bowler).unwrap_or(in_parts.trim());
        let (name, mark) = if self.is_export { (written, None) } else { marked_name(written) };
        row.bowler.name = (!name.is_empty()).then(|| name.parse()).transpose()?;
        // An unticked Present box with no scores beside it is as likely a night still to come.
        let has_pins = row.games.iter().any(|game| game.outcome.pins() > Some(0));
        let was_away = has_pins && !cell(Meaning::Present).map_or(Ok(true), is_present)?;
        let is_absent = was_away || (self.table.has_scores() && cell(Meaning::Absent).map_or(Ok(false), yes)?);
        if is_absent && !matches!(mark, Some(NameMark::NotBowled(_))) {
            conventions::mark_not_bowled(row, &Outcome::Absent);
        }
        match mark {
            Some(NameMark::Substitute) => row.bowler.is_substitute = Some(true),
            Some(NameMark::Pacer) => row.bowler.is_pacer = Some(true),
            Some(NameMark::NotBowled(outcome)) => conventions::mark_not_bowled(row, &outcome),
            None => {}
        }
        // The sheet may hold other seasons too. The night that a total lands in gives it its special scoring.
        let of_the_night = self.scoring_of(row);
        for game in &mut row.games {
            if let Outcome::Total(_, scoring) = &mut game.outcome
                && *scoring == of_the_night
            {
                *scoring = self.rules.scoring;
            }
        }
        let own_class = if row.bowler.name.is_none() { row.bowler.class.clone() } else { None };
        let class = cell(Meaning::VacancyClass).map(str::parse).transpose()?.or(own_class);
        for game in row.games.iter_mut().filter(|game| game.outcome.is_vacant()) {
            game.outcome = Outcome::Vacant(class.clone());
        }
        Ok(())
    }

    /// The game of a row that holds just one: as balls, as a score, or as both if they agree.
    fn only_game(
        &self,
        text: &TextRow,
        kind: BowlingKind,
        number: Option<&str>,
        score: Option<&str>,
    ) -> Result<GameCell, Refusal> {
        let number = number.map(game_number).transpose()?;
        let written = score_cell::read(&cells::without_dust(score.unwrap_or_default()), number, kind)?;
        let mut balls: Vec<(u8, &str)> = Vec::new();
        for (meaning, cell) in self.table.filled(text) {
            if let Meaning::Ball(nth) | Meaning::Frame(nth) = meaning {
                balls.push((*nth, cell.strip_suffix(".0").unwrap_or(cell)));
            }
        }
        if balls.is_empty() {
            return Ok(written);
        }
        let Some(scoring) = kind.ball_scoring() else { refuse!("Games of {kind} are kept as totals.") };
        balls.sort();
        let balls: Vec<&str> = balls.into_iter().map(|(_, ball)| ball).collect();
        let card = Scorecard::parse(&balls.join(" "), scoring).map_err(|error| Refusal::new(error.to_string()))?;
        if let Some(pins) = written.outcome.pins().filter(|pins| *pins != Pins::from(card.score_so_far())) {
            refuse!("The balls add up to {}, but the score says {pins}.", card.score_so_far());
        }
        Ok(GameCell { outcome: Outcome::of_boxes(&(&card).into()), ..written })
    }
}

/// Whether a column counts for anything in a table with or without scores.
pub fn is_read(meaning: &Meaning, has_scores: bool) -> bool {
    match meaning {
        Meaning::Ignored => false,
        Meaning::Spot | Meaning::Absent | Meaning::Present => has_scores,
        Meaning::Kind | Meaning::Amount | Meaning::BroughtForward | Meaning::StartTime => !has_scores,
        _ if meaning.is_of_a_pot() || meaning.is_of_the_bank() || meaning.is_of_a_payment() => !has_scores,
        _ => !(has_scores && meaning.holds_a_total()),
    }
}

fn opponent(text: &str) -> Result<Opponent, Refusal> {
    let name = cells::after_versus(text);
    Ok(if is_bye(name) || text.eq_ignore_ascii_case("none") { Opponent::Bye } else { Opponent::Named(name.parse()?) })
}

fn is_present(text: &str) -> Result<bool, Refusal> {
    match text.to_lowercase().as_str() {
        "p" | "present" | "here" | "late" => Ok(true),
        "a" | "abs" | "absent" | "b" | "blind" => Ok(false),
        _ => yes(text).map_err(|_| Refusal::new(format!("{} says neither present nor absent.", words::quoted(text)))),
    }
}

fn count(text: &str) -> Result<Option<i32>, Refusal> {
    whole(text, 0, 9_999_999).map(Some)
}

fn origin(text: &str) -> Result<Origin, Refusal> {
    let unknown =
        |_| Refusal::new(format!("{} is not secretary, standings-sheet or sheet-handicap.", words::quoted(text)));
    text.parse().map_err(unknown)
}

/// `write-off`, `Write off` or `writeoff`.
fn payment_kind(text: &str) -> Result<PaymentKind, Refusal> {
    let kinds = <PaymentKind as strum::VariantArray>::VARIANTS;
    let spelled_loosely = || kinds.iter().copied().find(|kind| squeezed((*kind).into()) == squeezed(text));
    match text.replace([' ', '_'], "-").parse().ok().or_else(spelled_loosely) {
        Some(kind) => Ok(kind),
        None => {
            let kinds = words::list(kinds.iter().map(<&str>::from));
            refuse!("{} is not a kind of payment. They are {kinds}.", words::quoted(text))
        }
    }
}
