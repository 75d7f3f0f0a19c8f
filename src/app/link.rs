//! The places in the window, and where a click on a name or a figure leads.

use super::cell::{RosterCell, RosterColumn, ScoreCell};
use super::commands::Command;
use super::open_book::NightOnShow;
use crate::book::PictureId;
use crate::jobs::reports::ReportRequest;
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
    Cell(ScoreCell),
    Money(MoneyPage, Week),
    /// One line of a team's pay envelope.
    Envelope {
        team: TeamId,
        row: usize,
        week: Week,
    },
    RosterCell(RosterCell),
    SortRoster(RosterColumn),
    /// One night of the bowler on show.
    Outing(SessionId),
    Season(SeasonId),
    /// The page where the center's own schedule is typed or pasted.
    CentersSchedule,
    /// The list of bowlers who have no class.
    Classes,
    /// A recap sheet that the book keeps.
    Picture(PictureId),
    Report(ReportRequest),
    /// A report, and a way to get it out that is offered as soon as its pages are ready.
    Send(ReportRequest, Sending),
    Command(Command),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sending {
    Print,
    /// The remembered set of this week's papers.
    Papers,
    Mail,
    Website,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum MoneyPage {
    #[default]
    Envelopes,
    #[strum(to_string = "Close the night")]
    Closing,
    #[strum(to_string = "Who is behind")]
    Behind,
    Account,
    Bank,
    #[strum(to_string = "Prize list")]
    PrizeList,
    Prizes,
    #[strum(to_string = "Sign-up")]
    SignUp,
    Brackets,
    Payouts,
    #[strum(to_string = "Set up")]
    PotSetup,
}

impl MoneyPage {
    pub fn is_of_the_pots(self) -> bool {
        matches!(self, Self::SignUp | Self::Brackets | Self::Payouts | Self::PotSetup)
    }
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
            Self::Explain(_) | Self::Picture(_) | Self::Classes => false,
            Self::Week(_) | Self::Cell(_) | Self::Outing(_) => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Screen {
    #[default]
    #[strum(to_string = "Enter scores")]
    Scores,
    #[strum(to_string = "This week")]
    ThisWeek,
    Roster,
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
    /// In the order of the work: the week's first, then the season's.
    pub fn on_the_rail(season: &Season) -> impl Iterator<Item = Self> + use<> {
        let weekly = [Self::ThisWeek, Self::Scores, Self::Money, Self::Standings, Self::Reports];
        let seasonal = [Self::Bowlers, Self::Teams, Self::Schedule, Self::Rules, Self::Changes];
        let has_money = season.rules().fees.is_some();
        weekly.into_iter().chain(seasonal).filter(move |screen| has_money || *screen != Self::Money)
    }

    /// With Ctrl, it goes there. They do not follow the rail, so that each is the same in every league.
    pub fn key(self) -> char {
        match self {
            Self::ThisWeek => 'T',
            Self::Roster => 'R',
            Self::Scores => '1',
            Self::Standings => '2',
            Self::Bowlers | Self::Bowler(_) => '3',
            Self::Teams | Self::Team(_) => '4',
            Self::Schedule => '5',
            Self::Reports => '6',
            Self::Rules => '7',
            Self::Changes => '8',
            Self::Money => '9',
        }
    }

    pub fn rail_entry(self) -> Self {
        match self {
            Self::Bowler(_) | Self::Roster => Self::Bowlers,
            Self::Team(_) => Self::Teams,
            other => other,
        }
    }
}
