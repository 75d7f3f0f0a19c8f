//! Where and when a league bowls, and who runs it: what the heading of its sheet says.

use super::Name;
use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub center: Option<Name>,
    pub start_time: Option<NaiveTime>,
    pub certification: Option<Name>,
    pub officers: Vec<Officer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Officer {
    /// Such as `President` or `Secretary/Treasurer`.
    pub office: Name,
    pub name: Name,
}
