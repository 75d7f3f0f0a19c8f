//! Money, in whole cents, and the payments that move it.

use super::{BowlerId, Name, PaymentId, Refusal, SeasonId, TeamId, Week, refuse, words};
use serde::{Deserialize, Serialize};
use std::{fmt, iter::Sum, ops, str::FromStr};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cents(pub i64);

impl Cents {
    pub const ZERO: Self = Self(0);

    /// Nothing, in place of an amount below zero.
    pub fn or_nothing(self) -> Self {
        self.max(Self::ZERO)
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn times(self, count: usize) -> Self {
        Self(self.0 * count as i64)
    }

    /// Down to a whole number of `unit`s.
    pub fn rounded_down(self, unit: Self) -> Self {
        Self(self.0 - self.0.checked_rem_euclid(unit.0).unwrap_or(0))
    }

    /// `$1,250.00`, `−€3.50`, `kr 40.00`.
    pub fn in_currency(self, currency: &str) -> String {
        let mut whole = (self.0.abs() / 100).to_string();
        for comma in (1..whole.len()).rev().skip(2).step_by(3) {
            whole.insert(comma, ',');
        }
        let gap = if currency.ends_with(char::is_alphabetic) { " " } else { "" };
        format!("{}{currency}{gap}{whole}.{:02}", if self.0 < 0 { "−" } else { "" }, self.0.abs() % 100)
    }
}

/// Reads `21`, `21.00`, `$21`, `21,00` and `1,250.00`. `1,250` could be either of two amounts.
impl FromStr for Cents {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let bare = |text: &'_ str| text.trim_matches(|c: char| c.is_whitespace() || "$€£¥".contains(c)).to_owned();
        let signed = bare(text);
        let (sign, digits) = signed.strip_prefix(['-', '−']).map_or((1, signed.clone()), |rest| (-1, bare(rest)));
        let (whole, fraction) = digits.rsplit_once(['.', ',']).unwrap_or((&digits, ""));
        let thousands = if digits.ends_with(&format!(",{fraction}")) { '.' } else { ',' };
        let groups: Vec<&str> = whole.split(|c: char| c == thousands || c == '\'' || c.is_whitespace()).collect();
        let whole = groups.concat();
        let is_amount = groups.iter().skip(1).all(|group| group.len() == 3)
            && digits.bytes().any(|c| c.is_ascii_digit())
            && whole.bytes().chain(fraction.bytes()).all(|c| c.is_ascii_digit());
        match format!("{whole}{fraction:0<2}").parse::<i64>() {
            Ok(cents) if is_amount && whole.len() <= 8 && fraction.len() <= 2 => Ok(Self(sign * cents)),
            _ => refuse!("{} is not an amount of money, such as 21 or 21.50.", words::quoted(text)),
        }
    }
}

impl TryFrom<String> for Cents {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Cents> for String {
    fn from(cents: Cents) -> Self {
        cents.to_string()
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}.{:02}", if self.0 < 0 { "-" } else { "" }, self.0.abs() / 100, self.0.abs() % 100))
    }
}

impl ops::Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::AddAssign for Cents {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl ops::Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl ops::SubAssign for Cents {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl ops::Neg for Cents {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, ops::Add::add)
    }
}

/// Money that changed hands. A negative amount is a refund.
#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub id: PaymentId,
    pub season: SeasonId,
    pub week: Week,
    pub kind: PaymentKind,
    /// Dues come from a bowler, or from a team for what it owes as a team.
    pub bowler: Option<BowlerId>,
    pub team: Option<TeamId>,
    pub amount: Cents,
    pub note: String,
    pub method: Method,
    pub check_number: Option<Name>,
    /// The week of the bank statement that it was ticked off against.
    pub cleared: Option<Week>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Method {
    #[default]
    Cash,
    #[strum(to_string = "check", serialize = "cheque")]
    Check,
    Electronic,
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&words::capitalized(self.into()))
    }
}

/// An amount, and how it was paid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paid {
    pub amount: Cents,
    pub method: Method,
    pub check_number: Option<Name>,
}

impl From<Cents> for Paid {
    fn from(amount: Cents) -> Self {
        Self { amount, ..Self::default() }
    }
}

impl Paid {
    /// `cash`, `check 1043`
    pub fn how(&self) -> String {
        let method = <&str>::from(self.method);
        self.check_number.as_ref().map_or(method.to_owned(), |number| format!("{method} {number}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum PaymentKind {
    Dues,
    #[strum(to_string = "to-centre", serialize = "to-center")]
    ToCenter,
    Expense,
    OtherIncome,
    Interest,
    Prizes,
}

impl PaymentKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Dues => "Dues",
            Self::ToCenter => "Paid to the center",
            Self::Expense => "Expense",
            Self::OtherIncome => "Other income",
            Self::Interest => "Interest",
            Self::Prizes => "Prizes paid",
        }
    }

    pub fn is_income(self) -> bool {
        matches!(self, Self::Dues | Self::OtherIncome | Self::Interest)
    }
}

/// Someone who owes dues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Account {
    Bowler(BowlerId),
    /// For spots that the rules charge to the team as a whole.
    Team(TeamId),
}

impl Account {
    pub fn bowler(self) -> Option<BowlerId> {
        if let Self::Bowler(bowler) = self { Some(bowler) } else { None }
    }
}

impl Payment {
    pub fn paid(&self) -> Paid {
        Paid { amount: self.amount, method: self.method, check_number: self.check_number.clone() }
    }

    /// `Expense · Stamps`
    pub fn purpose(&self) -> String {
        words::dotted([Some(self.kind.label().to_owned()), Some(self.note.clone()).filter(|note| !note.is_empty())])
    }

    /// Below zero for money that left the league.
    pub fn taken_in(&self) -> Cents {
        if self.kind.is_income() { self.amount } else { -self.amount }
    }

    /// A check that comes in waits for a deposit. One that goes out is drawn on the bank.
    pub fn goes_through_the_bank(&self) -> bool {
        self.method == Method::Electronic || (self.method == Method::Check && self.taken_in() < Cents::ZERO)
    }

    pub fn is_a_check_to_deposit(&self) -> bool {
        self.method == Method::Check && !self.goes_through_the_bank()
    }

    pub fn account(&self) -> Option<Account> {
        self.bowler.map(Account::Bowler).or(self.team.map(Account::Team))
    }
}
