//! What a column's heading means, in all the ways people write it.

use crate::league::{Refusal, Week, refuse, schedule, words};
use std::collections::HashMap;
use std::sync::LazyLock;
use std::{fmt, str::FromStr};

/// Which night a column of a sheet with the weeks across belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Across {
    Week(Week),
    /// As written, since one date alone may not show whether the day or the month comes first.
    Date(String),
}

macro_rules! meanings {
    ($($column:ident $label:literal $($alias:literal)*;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub enum Meaning {
            Ignored,
            Game(u8),
            /// A column of one night, on a sheet with the weeks across.
            OfNight(Across, Box<Meaning>),
            LaneOfGame(u8),
            OpponentOfGame(u8),
            Ball(u8),
            Frame(u8),
            $($column,)*
        }

        /// Each simple column with its proper heading, then the others it goes by, in lower case without spaces.
        const SIMPLE: &[(Meaning, &str, &[&str])] = &[$((Meaning::$column, $label, &[$($alias),*]),)*];
    };
}

meanings! {
    Week "Week" "wk" "weekno" "weeknumber" "weeknum" "fromweek" "session";
    Date "Date" "night" "datebowled" "bowledon";
    Season "Season" "seasonname";
    Lane "Lane" "ln" "laneno" "lanenumber" "startinglane" "alley";
    Lanes "Lanes" "lanepair" "pairoflanes" "lns" "alleys";
    Match "Match" "matchno" "matchnumber" "pair" "pairno";
    Team "Team" "teamname" "tm";
    TeamNumber "Team Number" "teamno" "teamnum" "teamnr" "teamid" "tmno";
    Opponent "Opponent" "opponents" "opp" "vs" "versus" "against" "opposingteam" "opponentteam" "oppteam" "opponentname" "opponentno" "opposition";
    Bowler "Bowler" "name" "player" "bowlername" "playername" "fullname" "member" "bowlers" "players" "bowlersname" "teambowler" "teamplayer" "bowlerteam";
    FirstName "First Name" "first" "forename" "givenname";
    LastName "Last Name" "last" "surname" "familyname";
    SortedUnder "Sorted Under";
    Captain "Captain" "capt" "teamcaptain";
    BowlerId "Bowler ID" "id" "playerid" "memberid" "membership" "membershipnumber" "usbcid" "usbc";
    Class "Class" "gender" "sex";
    VacancyClass "Vacancy Class";
    Division "Division" "div";
    Phone "Phone" "telephone" "tel" "mobile";
    Email "Email";
    Address "Address" "streetaddress" "homeaddress" "mailingaddress";
    BirthDate "Birth Date" "dateofbirth" "dob";
    Parent "Parent" "guardian" "parentguardian" "parentorguardian";
    MembershipPaid "Membership Paid";
    EnteringAverage "Entering Average" "enteringavg" "enteringave" "entavg" "entering" "bookaverage" "bookavg" "startingaverage" "startingavg" "startavg" "entave" "entaverage" "bookave" "bkavg";
    Average "Average" "avg" "ave";
    FixedAverage "Fixed Average" "fixedavg";
    CarriedPins "Carried Pins";
    CarriedGames "Carried Games";
    Pins "Pins" "totalpins" "pinfall" "totalpinfall";
    Games "Games" "gms" "gamesbowled" "gamesplayed" "totalgames";
    Sub "Sub" "substitute";
    Pacer "Pacer";
    Absent "Absent" "blind";
    Present "Present" "attended" "attendance";
Retired "Retired";
    Spot "Spot" "position" "pos" "order";
    Forfeit "Forfeit";
    ForfeitGames "Forfeit Games";
    NotInAverage "Not In Average";
    PacerGamesInAverage "Pacer Games In Average";
    ConfirmedGames "Confirmed Games";
    Postponed "Postponed";
    BowledAhead "Bowled Ahead" "prebowled" "prebowl";
    BowledAfterWeek "Bowled After Week" "madeupafterweek" "bowledafter";
    BowlerOnly "This Bowler Only";
    RollOff "Roll-off";
    RollOffGames "Roll-off Games";
    WonTieBreak "Won Tie-break" "wontiebreaker" "wonextraframes";
    WeekNote "Week Note";
    PaperTotal "Paper Total";
    GameNumber "Game" "gameno" "gamenumber" "gm";
    Score "Score" "scratch" "scratchscore" "gamescore" "balls" "frames" "rolls";
    FirstWeek "First Week";
    LastWeek "Last Week";
    Won "Won" "points" "pointswon" "pts" "wins" "w";
    Lost "Lost" "pointslost" "losses" "l";
    Unearned "Unearned" "unearnedpoints";
    BowlerWon "Bowler Points Won" "bowlerpoints";
    BowlerLost "Bowler Points Lost";
    HighGame "High Game" "hg" "highscratchgame" "higame";
    HighSeries "High Series" "hs" "highscratchseries" "hiseries";
    HighHandicapGame "High Handicap Game" "highhdcpgame";
    HighHandicapSeries "High Handicap Series" "highhdcpseries";
    ScratchPins "Team Scratch Pins" "scratchpins";
    TeamPins "Team Pins" "handicappins" "pinswithhandicap";
    BroughtForward "Brought Forward";
    FigureFrom "Figure From";
    Kind "Kind";
    Amount "Amount";
    Note "Note" "reason";
    Method "Method" "paymentmethod" "paidwith";
    CheckNumber "Check Number" "checkno" "chequenumber" "chequeno";
    ClearedWeek "Cleared Week";
    CashDeposited "Cash Deposited";
    ChecksDeposited "Checks Deposited" "chequesdeposited";
    CashCounted "Cash Counted";
    StatementBalance "Statement Balance";
    SidePot "Side Pot";
    PotKind "Pot Kind";
    EntryFee "Entry Fee";
    PotHandicap "Pot Has Handicap";
    PotByClass "Pot By Class";
    PercentKept "Percent Kept";
    KeptFor "Kept For";
    WinnerGets "Winner Gets";
    RunnerUpGets "Runner-up Gets";
    OtherTakings "Other Takings";
    MysteryScore "Mystery Score";
    PotWinner "Pot Winner";
    DrawSeed "Draw Seed";
    Entries "Entries";
    PaidOut "Paid Out";
    Bracket "Bracket";
    Seat "Seat";
    PrizeFundSoFar "Prize Fund So Far";
    LineageSoFar "Lineage So Far";
    ExpensesSoFar "Expenses So Far";
    Center "Bowling Center" "bowlingcentre";
    StartTime "Start Time";
    Certification "Certification";
    MembershipFee "Fee To The Association";
    Office "Office";
    Officer "Officer";
}

static BY_HEADING: LazyLock<HashMap<String, Meaning>> = LazyLock::new(|| {
    let mut by_heading = HashMap::new();
    for (meaning, label, aliases) in SIMPLE {
        by_heading.extend([label].into_iter().chain(*aliases).map(|heading| (squeezed(heading), meaning.clone())));
    }
    by_heading
});

/// A heading in lower case, without spaces or punctuation.
pub fn squeezed(heading: &str) -> String {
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
    pub fn of_heading(heading: &str) -> Option<Self> {
        match numbered(&squeezed(heading), &["week", "wk", "w"]) {
            Some((week, "")) => Some(Self::Week(Week(week))),
            _ => (!schedule::readings(heading).is_empty()).then(|| Self::Date(heading.to_owned())),
        }
    }
}

/// The number of a heading that is one of `words` and a number, such as `Ball 7`.
fn counted(text: &str, words: &[&str]) -> Option<u8> {
    let (number, _) = numbered(text, words).filter(|(_, rest)| ["", "score", "scratch"].contains(rest))?;
    u8::try_from(number).ok()
}

fn game(text: &str) -> Option<Meaning> {
    const IN_WORDS: [[&str; 4]; 4] = [
        ["1stgame", "firstgame", "gameone", "1st"],
        ["2ndgame", "secondgame", "gametwo", "2nd"],
        ["3rdgame", "thirdgame", "gamethree", "3rd"],
        ["4thgame", "fourthgame", "gamefour", "4th"],
    ];
    let in_words = || (1..).zip(IN_WORDS).find(|(_, spellings)| spellings.contains(&text)).map(|(number, _)| number);
    counted(text, &["game", "gm", "g", "score"]).or_else(in_words).map(Meaning::Game)
}

fn lane_of_game(text: &str) -> Option<Meaning> {
    let number = counted(text.strip_suffix("lane")?, &["game", "gm", "g"])?;
    Some(if number == 1 { Meaning::Lane } else { Meaning::LaneOfGame(number) })
}

fn opponent_of_game(text: &str) -> Option<Meaning> {
    let game = ["opponent", "opp", "vs"].iter().find_map(|word| text.strip_suffix(word))?;
    counted(game, &["game", "gm", "g"]).map(Meaning::OpponentOfGame)
}

fn of_week(text: &str) -> Option<Meaning> {
    let (week, rest) = numbered(text, &["week", "wk", "w"])?;
    let meaning = game(rest).or_else(|| BY_HEADING.get(rest).cloned()).filter(Meaning::changes_nightly)?;
    Some(Meaning::OfNight(Across::Week(Week(week)), Box::new(meaning)))
}

fn ball_or_frame(text: &str) -> Option<Meaning> {
    if let Some(ball) = counted(text, &["ball", "roll", "throw", "b", "r"]) {
        return Some(Meaning::Ball(ball));
    }
    let (frame, rest) = numbered(text, &["frame", "fr", "f"]).filter(|(frame, _)| *frame <= 10)?;
    let ball = match rest {
        "" => return Some(Meaning::Frame(frame as u8)),
        "a" => 1,
        "b" => 2,
        "c" => 3,
        _ => counted(rest, &["ball", "roll", "b", "r"])?,
    };
    Some(Meaning::Ball((2 * (frame as u8 - 1)).checked_add(ball)?))
}

impl Meaning {
    pub fn of_heading(heading: &str) -> Self {
        if !heading.contains(char::is_alphabetic) {
            return Self::Ignored;
        }
        let text = squeezed(heading);
        match BY_HEADING.get(&text) {
            Some(Self::Team) if heading.contains('#') => Self::TeamNumber,
            Some(simple) => simple.clone(),
            None => [game, lane_of_game, opponent_of_game, of_week, ball_or_frame]
                .iter()
                .find_map(|read| read(&text))
                .unwrap_or(Self::Ignored),
        }
    }

    /// What a column can be set to by hand.
    pub fn choices(games: u8) -> Vec<Self> {
        const COMMONEST: [Meaning; 5] =
            [Meaning::Ignored, Meaning::Bowler, Meaning::Team, Meaning::Week, Meaning::Lane];
        COMMONEST
            .into_iter()
            .chain((1..=games).map(Self::Game))
            .chain(SIMPLE.iter().map(|(column, ..)| column.clone()).filter(|column| !COMMONEST.contains(column)))
            .chain((1..=games).map(Self::OpponentOfGame))
            .collect()
    }

    pub fn names_someone(&self) -> bool {
        matches!(self, Self::Team | Self::Bowler | Self::LastName)
    }

    pub fn holds_scores(&self) -> bool {
        match self {
            Self::OfNight(_, meaning) => meaning.holds_scores(),
            _ => matches!(self, Self::Game(_) | Self::Ball(_) | Self::Frame(_) | Self::Score),
        }
    }

    /// Whether a sheet with the weeks across may give it again for each night.
    pub fn changes_nightly(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Lane | Self::Lanes | Self::Opponent | Self::Sub | Self::Forfeit)
    }

    /// Whether it is a total so far. Beside scores, such a column is the sheet's own sum of them.
    pub fn holds_a_total(&self) -> bool {
        use Meaning::*;
        matches!(self, Pins | Games | Won | Lost | Unearned | ScratchPins | TeamPins | BowlerWon | BowlerLost)
            || matches!(self, HighGame | HighSeries | HighHandicapGame | HighHandicapSeries)
    }

    /// Whether it says how a payment was made.
    pub fn is_of_a_payment(&self) -> bool {
        matches!(self, Self::Method | Self::CheckNumber | Self::ClearedWeek)
    }

    pub fn is_of_the_bank(&self) -> bool {
        matches!(self, Self::CashDeposited | Self::ChecksDeposited | Self::CashCounted | Self::StatementBalance)
    }

    pub fn is_of_a_pot(&self) -> bool {
        use Meaning::*;
        matches!(self, SidePot | PotKind | EntryFee | PotHandicap | PotByClass | PercentKept | KeptFor | WinnerGets)
            || matches!(self, RunnerUpGets | OtherTakings | MysteryScore | PotWinner | DrawSeed)
            || matches!(self, Entries | PaidOut | Bracket | Seat)
    }

    pub fn holds_text(&self) -> bool {
        matches!(
            self,
            Self::Team
                | Self::Bowler
                | Self::BowlerId
                | Self::Class
                | Self::Division
                | Self::Phone
                | Self::Email
                | Self::Address
                | Self::Note
                | Self::WeekNote
                | Self::Captain
                | Self::SortedUnder
                | Self::Center
                | Self::Certification
                | Self::CheckNumber
                | Self::SidePot
                | Self::PotWinner
        )
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ignored => f.write_str("Ignored"),
            Self::Game(number) => write!(f, "Game {number}"),
            Self::OfNight(Across::Week(week), meaning) => write!(f, "Week {week} {meaning}"),
            Self::OfNight(Across::Date(date), meaning) => write!(f, "{date} {meaning}"),
            Self::LaneOfGame(number) => write!(f, "Game {number} Lane"),
            Self::OpponentOfGame(number) => write!(f, "Game {number} Opponent"),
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

impl TryFrom<String> for Meaning {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl From<Meaning> for String {
    fn from(meaning: Meaning) -> Self {
        meaning.to_string()
    }
}
