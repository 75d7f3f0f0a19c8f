//! Money, in whole cents, and the payments that move it.

use super::{BowlerId, PaymentId, Refusal, SeasonId, TeamId, Week, refuse, words};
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
        let groups: Vec<&str> =
            whole.split(if digits.ends_with(&format!(",{fraction}")) { '.' } else { ',' }).collect();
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum PaymentKind {
    Dues,
    #[strum(to_string = "to-centre", serialize = "to-center")]
    ToCenter,
    Expense,
    OtherIncome,
}

impl PaymentKind {
    pub fn label(self) -> &'static str {
        match self {
            Self::Dues => "Dues",
            Self::ToCenter => "Paid to the center",
            Self::Expense => "Expense",
            Self::OtherIncome => "Other income",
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

impl Payment {
    pub fn account(&self) -> Option<Account> {
        self.bowler.map(Account::Bowler).or(self.team.map(Account::Team))
    }
}
