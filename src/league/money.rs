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

/// Reads `21`, `21.00`, `$21`, `21,00` and `1,250.00`, and an accountant's `(2.00)` as below zero.
/// `1,250` could be either of two amounts.
impl FromStr for Cents {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let bare = |text: &'_ str| text.trim_matches(|c: char| c.is_whitespace() || "$€£¥".contains(c)).to_owned();
        let signed = bare(text);
        let negative = signed.strip_prefix(['-', '−']).or_else(|| signed.strip_prefix('(')?.strip_suffix(')'));
        let (sign, digits) = negative.map_or((1, signed.clone()), |rest| (-1, bare(rest)));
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

/// Money that changed hands, or an entry that changes what someone owes. A negative amount is a refund or a credit.
#[derive(Clone, Debug, PartialEq)]
pub struct Payment {
    pub id: PaymentId,
    pub season: SeasonId,
    pub week: Week,
    pub kind: PaymentKind,
    /// Whose account it is in: a bowler's, or a team's for what it owes as a team.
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
    /// A check for dues that the bank sent back. The night that it came in stays as it was.
    #[strum(to_string = "returned-check", serialize = "returned-cheque")]
    ReturnedCheck,
    /// Something that only one bowler owes, such as a fine. It goes to the expenses' share.
    Charge,
    /// A debt that will never be paid. The prize fund bears it.
    WriteOff,
    /// What a bowler owed at the end of last season. It goes to the prize fund.
    CarriedOver,
    /// A sponsor's money that has not come yet. Only the forecast counts it.
    Promised,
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
            Self::ReturnedCheck => "Returned check",
            Self::Charge => "Charge",
            Self::WriteOff => "Written off",
            Self::CarriedOver => "From last season",
            Self::Promised => "Promised",
        }
    }

    pub fn is_income(self) -> bool {
        matches!(self, Self::Dues | Self::OtherIncome | Self::Interest)
    }

    pub fn is_spending(self) -> bool {
        matches!(self, Self::ToCenter | Self::Expense | Self::Prizes)
    }

    pub fn moves_money(self) -> bool {
        self.is_income() || self.is_spending() || self == Self::ReturnedCheck
    }

    /// Whether it belongs to one bowler or one team.
    pub fn has_account(self) -> bool {
        matches!(self, Self::Dues | Self::ReturnedCheck | Self::Charge | Self::WriteOff | Self::CarriedOver)
    }

    /// Whether it holds even before the first night, whatever week it is filed under.
    pub fn counts_from_the_start(self) -> bool {
        matches!(self, Self::CarriedOver | Self::Promised)
    }

    /// For a kind that leaves no choice. What moves no money is filed as cash.
    pub fn only_method(self) -> Option<Method> {
        match self {
            Self::ReturnedCheck => Some(Method::Check),
            _ if self.moves_money() => None,
            _ => Some(Method::Cash),
        }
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
        words::dotted([Some(self.what()), (!self.note.is_empty()).then(|| self.note.clone())])
    }

    /// `Expense`, `Credit`, `Returned check 1043`
    pub fn what(&self) -> String {
        match (self.kind, &self.check_number) {
            (PaymentKind::ReturnedCheck, Some(number)) => format!("{} {number}", self.kind.label()),
            (PaymentKind::Charge, _) if self.amount < Cents::ZERO => "Credit".to_owned(),
            (kind, _) => kind.label().to_owned(),
        }
    }

    /// Below zero for money that left the league.
    pub fn taken_in(&self) -> Cents {
        match self.kind {
            kind if kind.is_income() => self.amount,
            kind if kind.moves_money() => -self.amount,
            _ => Cents::ZERO,
        }
    }

    /// A check that comes in waits for a deposit. One that goes out is drawn on the bank.
    pub fn goes_through_the_bank(&self) -> bool {
        self.method == Method::Electronic || (self.method == Method::Check && self.taken_in() < Cents::ZERO)
    }

    pub fn is_a_check_to_deposit(&self) -> bool {
        self.method == Method::Check && !self.goes_through_the_bank()
    }

    /// Below zero if its bowler or team owes less for it.
    pub fn added_to_debt(&self) -> Cents {
        match self.kind {
            PaymentKind::Dues | PaymentKind::WriteOff => -self.amount,
            kind if kind.has_account() => self.amount,
            _ => Cents::ZERO,
        }
    }

    pub fn account(&self) -> Option<Account> {
        self.bowler.map(Account::Bowler).or(self.team.map(Account::Team))
    }
}
