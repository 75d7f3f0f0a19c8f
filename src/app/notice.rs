//! What the status line says of the last thing done.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Plain(String),
    /// A change, with the figures it moved if it was a correction.
    Changed {
        sentence: String,
        moved: Vec<String>,
    },
    Problem(String),
}
