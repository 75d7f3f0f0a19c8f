//! One cell of a table: its text, its number, and where a click on it leads.

use super::signs::Sign;
use crate::league::{Account, BowlerId, Cents, Lane, Match, Name, Points, Season, SessionId, TeamId, TeamNumber, Week};
use crate::tally::explain::Figure;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// For spreadsheets, which must get real numbers.
    pub number: Option<f64>,
    pub unit: Unit,
    /// The signs in `text`, each of which needs its footnote.
    pub signs: Vec<Sign>,
    /// In heavy type, as a winner is.
    pub is_strong: bool,
    /// A balance below zero, which the window shows in the color of an error.
    pub is_trouble: bool,
    pub link: Option<Account>,
    /// A bowler's, where it has been corrected.
    pub surname: Option<Name>,
    /// On the website, it leads to this match's recap.
    pub recap: Option<Match>,
    /// What a click on it explains.
    pub figure: Option<Figure>,
}

/// What a cell's number counts, which decides how a spreadsheet shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Plain,
    Money,
}

macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($crate::report::Cell::from($cell)),*] };
}
pub(crate) use cells;

macro_rules! into_cells {
    ($($($kind:ty),+: |$it:ident| $number:expr;)*) => {$($(
        impl From<$kind> for Cell {
            fn from($it: $kind) -> Self {
                Self { text: $it.to_string(), number: $number, ..Self::default() }
            }
        }
    )+)*};
}

into_cells! {
    i32, i64, u32, u8, usize: |it| Some(it as f64);
    Week, Lane, TeamNumber: |it| Some(it.0.into());
    Points: |it| Some(it.to_f64());
    &str, String, &Name: |_it| None;
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map(Into::into).unwrap_or_default()
    }
}

impl Cell {
    pub fn of(season: &Season, who: Account) -> Self {
        let bowler = who.bowler().and_then(|bowler| season.bowlers.get(&bowler));
        Self {
            link: Some(who),
            surname: bowler.and_then(|bowler| bowler.surname.clone()),
            ..season.account_name(who).into()
        }
    }

    pub fn team(season: &Season, team: TeamId) -> Self {
        Self::of(season, Account::Team(team))
    }

    /// `#3`, which is how a team's number is always written. A spreadsheet still gets the number.
    pub fn team_number(season: &Season, team: TeamId) -> Self {
        season.teams.get(&team).map(|team| Self::from(team.number).marked("#", "")).unwrap_or_default()
    }

    /// `#3 Pin Pals`, for where there is no column of numbers.
    pub fn numbered(season: &Season, team: TeamId) -> Self {
        Self::team(season, team).marked(&format!("{} ", Self::team_number(season, team).text), "")
    }

    pub fn opponent(season: &Season, team: Option<TeamId>) -> Self {
        team.map_or_else(|| "Bye".into(), |team| Self::numbered(season, team))
    }

    pub fn bowler(season: &Season, bowler: BowlerId) -> Self {
        Self::of(season, Account::Bowler(bowler))
    }

    pub fn explained(value: impl Into<Self>, figure: Figure) -> Self {
        Self { figure: Some(figure), ..value.into() }
    }

    pub fn money(season: &Season, amount: Cents) -> Self {
        let number = Some(amount.0 as f64 / 100.0);
        Self { text: season.money(amount), number, unit: Unit::Money, ..Self::default() }
    }

    pub fn percent(per_mille: Option<i64>) -> Self {
        let number = per_mille.map(|per_mille| per_mille as f64 / 10.0);
        Self { text: number.map(|percent| format!("{percent:.1}")).unwrap_or_default(), number, ..Self::default() }
    }

    /// For sorting a column of words: bowlers go by surname.
    pub fn sort_key(&self) -> (String, String) {
        match (self.text.parse::<Name>(), self.link) {
            (Ok(name), Some(Account::Bowler(_))) => name.surname_key(self.surname.as_ref()),
            (name, _) => (name.map(|name| name.sort_key()).unwrap_or_default(), String::new()),
        }
    }

    pub fn strong_if(self, is_strong: bool) -> Self {
        Self { is_strong, ..self }
    }

    /// The same figure or link, shown with a mark before or after it.
    pub fn marked(self, before: &str, after: &str) -> Self {
        Self { text: format!("{before}{}{after}", self.text), ..self }
    }
}

/// `3–4`, or `3–4, 7–8, 1–2` for a team that moves after each game.
pub fn pairs_of_lanes(season: &Season, session: SessionId, team: TeamId) -> Option<String> {
    let games = 1..=if season.changes_lanes(session) { season.terms(session).games } else { 1 };
    let pairs: Option<Vec<String>> =
        games.map(|game| season.lane_in_game(session, team, game).map(Lane::pair_label)).collect();
    Some(pairs?.join(", "))
}
