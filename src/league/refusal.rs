//! Saying no.

/// Why something a person asked for cannot be done, in words they can act on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

macro_rules! refuse {
    ($($words:tt)*) => { return Err($crate::league::Refusal(format!($($words)*)).into()) };
}
pub(crate) use refuse;
