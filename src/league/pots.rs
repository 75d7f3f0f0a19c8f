//! Side pots: what each one is played for, who is in it on a night, and how its brackets were drawn.

use super::rules::Fund;
use super::{BowlerId, Cents, Name, Pins, PotId, Refusal, Season, SeasonId, Week, bracket_draw, limits, refuse, words};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The bowlers in one bracket, and the games that it takes to find a winner among them.
pub const SEATS: usize = 8;
pub const ROUNDS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Pot {
    pub id: PotId,
    pub season: SeasonId,
    pub name: Name,
    /// What a new night starts with.
    pub terms: PotTerms,
    /// Set once the league stops running it.
    pub last_week: Option<Week>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PotTerms {
    pub kind: PotKind,
    pub fee: Cents,
    pub with_handicap: bool,
    pub by_class: bool,
    /// Of the takings, the part that is not played for. Brackets keep what their two prizes leave.
    pub percent_kept: u8,
    /// Where that part goes, if not to the organizer.
    pub kept_for: Option<Fund>,
    pub winner_gets: Cents,
    pub runner_up_gets: Cents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum PotKind {
    #[strum(to_string = "High game")]
    HighGame,
    #[strum(to_string = "High each game")]
    HighEachGame,
    #[strum(to_string = "High series")]
    HighSeries,
    Brackets,
    #[strum(to_string = "50/50")]
    FiftyFifty,
    #[strum(to_string = "Mystery score")]
    MysteryScore,
}

impl PotKind {
    /// Whether it is won by luck, and so carries over when nobody wins.
    pub fn is_a_drawing(self) -> bool {
        matches!(self, Self::FiftyFifty | Self::MysteryScore)
    }

    pub fn is_for_high_scores(self) -> bool {
        matches!(self, Self::HighGame | Self::HighEachGame | Self::HighSeries)
    }

    /// How many entries one bowler may buy.
    pub fn most_entries(self) -> u16 {
        if matches!(self, Self::Brackets | Self::FiftyFifty) { limits::ENTRIES_A_BOWLER } else { 1 }
    }
}

impl PotTerms {
    /// As most leagues run it.
    pub fn usual(kind: PotKind) -> Self {
        let for_brackets = |cents: i64| if kind == PotKind::Brackets { Cents(cents) } else { Cents::ZERO };
        Self {
            kind,
            fee: Cents(match kind {
                PotKind::Brackets => 500,
                PotKind::HighEachGame => 300,
                PotKind::HighGame | PotKind::HighSeries => 200,
                PotKind::FiftyFifty | PotKind::MysteryScore => 100,
            }),
            with_handicap: !kind.is_a_drawing(),
            by_class: false,
            percent_kept: if kind.is_a_drawing() { 50 } else { 0 },
            kept_for: kind.is_a_drawing().then_some(Fund::Prizes),
            winner_gets: for_brackets(2500),
            runner_up_gets: for_brackets(1000),
        }
    }

    /// What one bracket's fees leave after its two prizes.
    pub fn kept_from_a_bracket(&self) -> Cents {
        self.fee.times(SEATS) - self.winner_gets - self.runner_up_gets
    }

    /// `the organizer`, `the prize fund`
    pub fn keeper(&self) -> String {
        self.kept_for.map_or("the organizer".to_owned(), |fund| fund.to_string())
    }

    pub fn checked(self) -> Result<Self, Refusal> {
        for amount in [self.fee, self.winner_gets, self.runner_up_gets] {
            if !(Cents::ZERO..=limits::POT_AMOUNT).contains(&amount) {
                refuse!("A pot's fee and prizes are from 0 to {}, not {amount}.", limits::POT_AMOUNT);
            }
        }
        if self.percent_kept > 100 {
            refuse!("The part kept is from 0% to 100%, not {}%.", self.percent_kept);
        }
        if self.kept_for == Some(Fund::Lineage) {
            refuse!("A pot's takings can go to the prize fund or to expenses, but lineage is the center's.");
        }
        if self.kind == PotKind::Brackets && self.kept_from_a_bracket() < Cents::ZERO {
            let (prizes, fees) = (self.winner_gets + self.runner_up_gets, self.fee.times(SEATS));
            refuse!("The two prizes come to {prizes}, but eight entries bring in only {fees}.");
        }
        Ok(self)
    }
}

/// One pot on one night. It keeps its own terms, so that a new fee leaves earlier nights alone.
#[derive(Clone, Debug, PartialEq)]
pub struct PotNight {
    pub pot: PotId,
    pub week: Week,
    pub terms: PotTerms,
    /// From tickets of a 50/50 that are not listed by bowler.
    pub other_takings: Cents,
    pub mystery_score: Option<Pins>,
    /// Of a 50/50, who need not be a bowler.
    pub winner: Option<Name>,
    /// What the brackets were drawn from, once they have been.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PotEntry {
    pub pot: PotId,
    pub week: Week,
    pub bowler: BowlerId,
    pub entries: u16,
    /// What they were handed, once the night was paid out.
    pub paid_out: Option<Cents>,
}

/// Seats 1 and 2 meet in the first game, as do 3 and 4, and those winners meet in the second.
#[derive(Clone, Debug, PartialEq)]
pub struct BracketSeat {
    pub pot: PotId,
    pub week: Week,
    pub bracket: u16,
    pub seat: u8,
    pub bowler: BowlerId,
}

impl Season {
    pub fn pot_named(&self, name: &str) -> Option<&Pot> {
        self.pots.values().find(|pot| pot.name.is(name))
    }

    pub fn pot_name(&self, pot: PotId) -> &str {
        self.pots.get(&pot).map_or("?", |pot| &pot.name)
    }

    /// `$5.00 an entry, with handicap. The winner gets $25.00, …`
    pub fn terms_in_words(&self, terms: &PotTerms) -> String {
        let (kind, keeper) = (terms.kind, terms.keeper());
        let pins =
            (kind != PotKind::FiftyFifty).then_some(if terms.with_handicap { "with handicap" } else { "scratch" });
        let classes = (terms.by_class && kind.is_for_high_scores()).then_some("by class");
        let fee =
            format!("{} {}", self.money(terms.fee), if kind == PotKind::FiftyFifty { "a ticket" } else { "an entry" });
        let entry = [Some(fee.as_str()), pins, classes].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let shares = match terms.percent_kept {
            _ if kind == PotKind::Brackets => format!(
                "Each bracket pays {} and {}, and {} goes to {keeper}.",
                self.money(terms.winner_gets),
                self.money(terms.runner_up_gets),
                self.money(terms.kept_from_a_bracket())
            ),
            0 => "All of it is played for.".to_owned(),
            percent => format!("{percent}% goes to {keeper}."),
        };
        format!("{entry}. {shares}")
    }

    /// Those that are run that week.
    pub fn pots_in(&self, week: Week) -> impl Iterator<Item = &Pot> {
        let is_run = move |pot: &&Pot| {
            pot.last_week.is_none_or(|last| week <= last) || self.pot_nights.contains_key(&(pot.id, week))
        };
        self.pots.values().filter(is_run)
    }

    /// The night as it is kept, or else as it would start.
    pub fn pot_night(&self, pot: PotId, week: Week) -> Option<PotNight> {
        let fresh = || {
            let terms = self.pots.get(&pot)?.terms;
            Some(PotNight {
                pot,
                week,
                terms,
                other_takings: Cents::ZERO,
                mystery_score: None,
                winner: None,
                seed: None,
            })
        };
        self.pot_nights.get(&(pot, week)).cloned().or_else(fresh)
    }

    pub fn entries_in(&self, pot: PotId, week: Week) -> impl Iterator<Item = &PotEntry> {
        let (first, last) = ((pot, week, BowlerId(i64::MIN)), (pot, week, BowlerId(i64::MAX)));
        self.pot_entries.range(first..=last).map(|(_, entry)| entry)
    }

    /// In an order that a copy of the season shares, whatever its ids.
    pub fn entries_by_surname(&self, pot: PotId, week: Week) -> Vec<&PotEntry> {
        let mut entries: Vec<&PotEntry> = self.entries_in(pot, week).collect();
        entries.sort_by_cached_key(|entry| self.bowlers.get(&entry.bowler).map(super::Bowler::sort_key));
        entries
    }

    pub fn entries_of(&self, pot: PotId, week: Week, bowler: BowlerId) -> u16 {
        self.pot_entries.get(&(pot, week, bowler)).map_or(0, |entry| entry.entries)
    }

    pub fn cost_of_entries(&self, pot: PotId, week: Week, bowler: BowlerId) -> Cents {
        let fee = self.pot_nights.get(&(pot, week)).map_or(Cents::ZERO, |night| night.terms.fee);
        fee.times(self.entries_of(pot, week, bowler).into())
    }

    /// What a draw of the entries so far would come to.
    pub fn draw_in_words(&self, pot: PotId, week: Week) -> String {
        let bought: Vec<u16> = self.entries_in(pot, week).map(|entry| entry.entries).collect();
        let entries: usize = bought.iter().copied().map(usize::from).sum();
        match bracket_draw::most_brackets(&bought) {
            0 => format!("A bracket needs eight bowlers, and this has {}.", bought.len()),
            brackets => format!(
                "{entries} entries from {} bowlers fill {}, with {} to refund.",
                bought.len(),
                words::count(brackets, "bracket"),
                entries - brackets * SEATS
            ),
        }
    }

    /// The latest earlier week in which anyone entered.
    pub fn last_entered(&self, pot: PotId, before: Week) -> Option<Week> {
        let (first, next) = ((pot, Week(0), BowlerId(i64::MIN)), (pot, before, BowlerId(i64::MIN)));
        self.pot_entries.range(first..next).next_back().map(|(_, entry)| entry.week)
    }

    pub fn seats_in(&self, pot: PotId, week: Week) -> impl Iterator<Item = &BracketSeat> {
        self.bracket_seats.range((pot, week, 0, 0)..=(pot, week, u16::MAX, u8::MAX)).map(|(_, seat)| seat)
    }

    /// Each full bracket, under its number.
    pub fn brackets_of(&self, pot: PotId, week: Week) -> Vec<(u16, [BowlerId; SEATS])> {
        let seats: Vec<&BracketSeat> = self.seats_in(pot, week).collect();
        let bracket = |seats: &[&BracketSeat]| {
            let bowlers: Vec<BowlerId> = seats.iter().map(|seat| seat.bowler).collect();
            Some((seats.first()?.bracket, bowlers.try_into().ok()?))
        };
        seats.chunk_by(|one, next| one.bracket == next.bracket).filter_map(bracket).collect()
    }

    pub fn is_drawn(&self, pot: PotId, week: Week) -> bool {
        self.seats_in(pot, week).next().is_some()
    }
}
