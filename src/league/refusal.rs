//! Saying no.

use std::fmt::Display;

/// Why something a person asked for cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Refusal {
    /// True in the window and on the command line alike, so it names no key, screen or flag.
    pub cause: String,
    pub remedy: Option<Remedy>,
}

/// A way out that the window and the command line each put into their own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    PutSomeoneIn,
    ChangeTheOrder,
    AddWeeks,
    SetFees,
    Redo,
    ChooseLeague,
    ChooseTeam,
    ChooseBowler,
    ChooseNamesake(Vec<Namesake>),
    ChooseWeek,
    NameTheEncoding,
    NameTheDateOrder,
    NameAColumn,
    NameColumnsByLetter,
    NameARow,
    ChooseLayout,
    ChooseWeekOrWorksheets,
}

/// One of several bowlers with the same name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Namesake {
    /// Their membership number, or else `#17` for their id.
    pub key: String,
    pub team: Option<String>,
}

impl Refusal {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: None }
    }

    pub fn with(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// The same refusal, saying first where the trouble is.
    pub fn at(self, place: impl Display) -> Self {
        Self { cause: format!("{place}: {}", self.cause), ..self }
    }

    /// The cause, followed by the remedy as `advice` words it.
    pub fn advised(&self, advice: impl FnOnce(&Remedy) -> Option<String>) -> String {
        match self.remedy.as_ref().and_then(advice) {
            Some(advice) => format!("{} {advice}", self.cause),
            None => self.cause.clone(),
        }
    }
}

/// Returns a refusal: `refuse!("cause")`, or `refuse!(Remedy::SetFees => "cause")`.
macro_rules! refuse {
    ($remedy:expr => $($words:tt)*) => {
        return Err($crate::league::Refusal::new(format!($($words)*)).with($remedy).into())
    };
    ($($words:tt)*) => { return Err($crate::league::Refusal::new(format!($($words)*)).into()) };
}
pub(crate) use refuse;
