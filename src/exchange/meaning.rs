//! What a column's heading means, in all the ways people write it.

use crate::league::{Refusal, Week, refuse, schedule, words};
use std::{fmt, str::FromStr};

/// Which night a column of a sheet with the weeks across belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Across {
    Week(Week),
    /// As written, since one date alone may not show whether the day or the month comes first.
    Date(String),
}

macro_rules! columns {
    ($($column:ident $label:literal $($alias:literal)*;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Meaning {
            Ignored,
            Game(u8),
            GameOf(Across, u8),
            Ball(u8),
            Frame(u8),
            $($column,)*
        }

        /// Each simple column with its proper heading, then the others it goes by, in lower case without spaces.
        const SIMPLE: &[(Meaning, &str, &[&str])] = &[$((Meaning::$column, $label, &[$($alias),*]),)*];
    };
}

columns! {
    Week "Week" "wk" "weekno" "weeknumber" "weeknum" "fromweek" "session";
    Date "Date" "night" "datebowled" "bowledon";
    Lane "Lane" "ln" "laneno" "lanenumber";
    Team "Team" "teamname";
    Bowler "Bowler" "name" "player" "bowlername" "playername" "fullname" "member";
    FirstName "First Name" "first" "forename" "givenname";
    LastName "Last Name" "last" "surname" "familyname";
    BowlerId "Bowler ID" "id" "playerid" "memberid" "membership" "membershipnumber" "usbcid" "usbc";
    Class "Class" "gender" "sex";
    Division "Division" "div";
    Phone "Phone" "telephone" "tel" "mobile";
    Email "Email";
    EnteringAverage "Entering Average" "enteringavg" "enteringave" "entavg" "entering" "bookaverage" "bookavg" "startingaverage";
    Average "Average" "avg" "ave";
    FixedAverage "Fixed Average" "fixedavg";
    CarriedPins "Carried Pins";
    CarriedGames "Carried Games";
    Pins "Pins" "totalpins" "pinfall" "totalpinfall";
    Games "Games" "gms" "gamesbowled" "gamesplayed" "totalgames";
    Sub "Sub" "substitute";
    Pacer "Pacer";
    Retired "Retired";
    Spot "Spot" "position" "pos" "order";
    Forfeit "Forfeit";
    ForfeitGames "Forfeit Games";
    NotInAverage "Not In Average";
    Postponed "Postponed";
    BowledAhead "Bowled Ahead" "prebowled" "prebowl";
    RollOff "Roll-off";
    GameNumber "Game" "gameno" "gamenumber" "gm";
    Score "Score" "scratch" "scratchscore" "gamescore" "balls" "frames" "rolls";
    FirstWeek "First Week";
    LastWeek "Last Week";
    Won "Won" "points" "pointswon" "pts" "wins" "w";
    Lost "Lost" "pointslost" "losses" "l";
    ScratchPins "Team Scratch Pins" "scratchpins";
    TeamPins "Team Pins" "handicappins" "pinswithhandicap";
    BroughtForward "Brought Forward";
    Kind "Kind";
    Amount "Amount";
    Note "Note" "reason";
}

fn squeezed(heading: &str) -> String {
    heading.chars().take(100).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The number after one of these words at the start of `text`, and what follows it.
fn numbered<'a>(text: &'a str, words: &[&str]) -> Option<(u16, &'a str)> {
    words.iter().filter_map(|word| text.strip_prefix(word)).find_map(|rest| {
        let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        Some((digits.parse().ok().filter(|number| *number > 0)?, after))
    })
}

impl Across {
    pub(super) fn of_heading(heading: &str) -> Option<Self> {
        match numbered(&squeezed(heading), &["week", "wk", "w"]) {
            Some((week, "")) => Some(Self::Week(Week(week))),
            _ => (!schedule::readings(heading).is_empty()).then(|| Self::Date(heading.to_owned())),
        }
    }
}

impl Meaning {
    pub fn of_heading(heading: &str) -> Self {
        let text = squeezed(heading);
        let small = |text: &str, words: &[&str]| {
            numbered(text, words)
                .filter(|(_, rest)| ["", "score"].contains(rest))
                .and_then(|(number, _)| u8::try_from(number).ok())
        };
        let game = |text: &str| {
            small(text, &["game", "gm", "g", "score"]).or_else(|| {
                ["1stgame", "2ndgame", "3rdgame"]
                    .iter()
                    .zip(1..)
                    .find(|(nth, _)| **nth == text)
                    .map(|(_, number)| number)
            })
        };
        let simple =
            SIMPLE.iter().find(|(_, label, aliases)| aliases.contains(&text.as_str()) || squeezed(label) == text);
        let across = || {
            numbered(&text, &["week", "wk", "w"])
                .and_then(|(week, rest)| Some(Self::GameOf(Across::Week(Week(week)), game(rest)?)))
        };
        let in_frame = || {
            let (frame, rest) = numbered(&text, &["frame", "fr", "f"]).filter(|(frame, _)| *frame <= 10)?;
            let ball = ["a", "b", "c"]
                .iter()
                .zip(1..)
                .find(|(letter, _)| **letter == rest)
                .map(|(_, ball)| ball)
                .or_else(|| small(rest, &["ball", "roll", "b", "r"]));
            if rest.is_empty() {
                Some(Self::Frame(frame as u8))
            } else {
                Some(Self::Ball((2 * (frame as u8 - 1)).checked_add(ball?)?))
            }
        };
        (simple.map(|(column, ..)| column.clone()).or_else(|| game(&text).map(Self::Game)).or_else(across))
            .or_else(|| small(&text, &["ball", "roll", "throw", "b", "r"]).map(Self::Ball))
            .or_else(in_frame)
            .unwrap_or(Self::Ignored)
    }

    /// What a column can be set to by hand.
    pub fn choices(games: u8) -> Vec<Self> {
        [Self::Ignored]
            .into_iter()
            .chain((1..=games).map(Self::Game))
            .chain(SIMPLE.iter().map(|(column, ..)| column.clone()))
            .collect()
    }

    pub fn holds_scores(&self) -> bool {
        matches!(self, Self::Game(_) | Self::GameOf(..) | Self::Ball(_) | Self::Frame(_) | Self::Score)
    }

    pub(super) fn holds_text(&self) -> bool {
        matches!(
            self,
            Self::Team
                | Self::Bowler
                | Self::BowlerId
                | Self::Class
                | Self::Division
                | Self::Phone
                | Self::Email
                | Self::Note
        )
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ignored => f.write_str("Ignored"),
            Self::Game(number) => write!(f, "Game {number}"),
            Self::GameOf(Across::Week(week), number) => write!(f, "Week {week} Game {number}"),
            Self::GameOf(Across::Date(date), number) => write!(f, "{date} Game {number}"),
            Self::Ball(number) => write!(f, "Ball {number}"),
            Self::Frame(number) => write!(f, "Frame {number}"),
            _ => f.write_str(SIMPLE.iter().find(|(column, ..)| column == self).map_or("", |(_, label, _)| label)),
        }
    }
}

impl FromStr for Meaning {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        match Self::of_heading(text) {
            Self::Ignored if !squeezed(text).starts_with("ignore") => {
                refuse!("{} is not a column that Lanebook reads.", words::quoted(text))
            }
            column => Ok(column),
        }
    }
}
