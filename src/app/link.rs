//! The places in the window, and where a click on a name or a figure leads.

use super::cell::Cell;
use super::commands::Command;
use super::open_book::NightOnShow;
use crate::jobs::reports::Request;
use crate::league::{Account, BowlerId, GameAt, Match, Season, SeasonId, SessionId, TeamId, Week};
use crate::tally::explain::Figure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Screen(Screen),
    Explain(Figure),
    Page(Account),
    /// Chooses the week on top, on whatever screen is up.
    Week(NightOnShow),
    /// That night on Enter scores.
    Night(NightOnShow),
    /// A cell of Enter scores, in any season.
    Game(SeasonId, GameAt),
    /// A match of Enter scores, at its first empty cell.
    Match(Match),
    Cell(Cell),
    /// One line of a team's pay envelope.
    Envelope {
        team: TeamId,
        row: usize,
        week: Week,
    },
    /// One night of the bowler on show.
    Outing(SessionId),
    Season(SeasonId),
    Report(Request),
    Command(Command),
}

impl Link {
    /// Whether something half typed in a grid is finished by going there.
    pub fn moves_the_cursor(self) -> bool {
        !matches!(self, Self::Explain(_) | Self::Command(Command::Undo | Command::Redo | Command::Shortcuts))
    }

    pub fn leaves_the_screen(self, on_show: Screen) -> bool {
        match self {
            Self::Screen(screen) => screen != on_show,
            Self::Command(command) => matches!(command, Command::Print | Command::NextSeason),
            Self::Page(_) | Self::Night(_) | Self::Game(..) | Self::Match(_) | Self::Season(_) | Self::Report(_) => {
                true
            }
            Self::Explain(_) | Self::Week(_) | Self::Cell(_) | Self::Envelope { .. } | Self::Outing(_) => false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Screen {
    #[default]
    #[strum(to_string = "Enter scores")]
    Scores,
    Standings,
    Bowlers,
    Teams,
    Schedule,
    Reports,
    Rules,
    Changes,
    Money,
    Bowler(BowlerId),
    Team(TeamId),
}

impl Screen {
    /// Money comes last, so that the others keep their shortcuts in a league that has none.
    pub fn on_the_rail(season: &Season) -> impl Iterator<Item = Self> + use<> {
        let always = [
            Self::Scores,
            Self::Standings,
            Self::Bowlers,
            Self::Teams,
            Self::Schedule,
            Self::Reports,
            Self::Rules,
            Self::Changes,
        ];
        always.into_iter().chain(season.rules().fees.is_some().then_some(Self::Money))
    }

    pub fn rail_entry(self) -> Self {
        match self {
            Self::Bowler(_) => Self::Bowlers,
            Self::Team(_) => Self::Teams,
            other => other,
        }
    }
}
