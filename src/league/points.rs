//! League points, kept in thousandths so that halves, and halves of halves, stay exact.

use super::{Refusal, refuse, words};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, iter::Sum, ops, str::FromStr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(i64);

impl Points {
    pub const ZERO: Self = Self(0);

    pub const fn whole(points: i32) -> Self {
        Self(points as i64 * 1000)
    }

    pub const fn from_thousandths(thousandths: i64) -> Self {
        Self(thousandths)
    }

    pub fn thousandths(self) -> i64 {
        self.0
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// For charts, spreadsheets and JSON, never for arithmetic.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / 1000.0
    }
}

impl FromStr for Points {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain = text.trim().replace('½', ".5").replace(',', ".").replace('−', "-");
        let (sign, digits) = plain.strip_prefix('-').map_or((1, plain.trim_start_matches('+')), |digits| (-1, digits));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let is_number = digits.bytes().any(|c| c.is_ascii_digit())
            && whole.bytes().chain(fraction.bytes()).all(|c| c.is_ascii_digit());
        match format!("{whole}{fraction:0<3}").parse::<i64>() {
            Ok(thousandths) if is_number && whole.len() <= 5 && fraction.len() <= 2 => Ok(Self(sign * thousandths)),
            _ => refuse!("{} is not a number of points, such as 2 or 0.5.", words::quoted(text)),
        }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{}.{:03}", self.0.abs() / 1000, self.0.abs() % 1000);
        f.pad(&format!("{}{}", if self.0 < 0 { "-" } else { "" }, digits.trim_end_matches('0').trim_end_matches('.')))
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 % 1000 == 0 {
            serializer.serialize_i64(self.0 / 1000)
        } else {
            serializer.serialize_f64(self.to_f64())
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The shortest spelling of a float is the one that was typed, so nothing is rounded.
        f64::deserialize(deserializer)?.to_string().parse().map_err(D::Error::custom)
    }
}

impl ops::Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl ops::Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl ops::Mul<i32> for Points {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, ops::Add::add)
    }
}
