//! The reports, one a file. A new one is a file here and a line in [`Kind`].

mod averages;
mod dues;
mod history;
mod prizes;
mod race;
mod recap;
mod recap_sheets;
mod schedule;
mod standings;
mod team;
mod treasurer;

pub use averages::average_table;
pub use history::{ball_table, honor_table, night_table, season_table};
pub use standings::{footnotes, team_table};
pub(super) use {history::of_bowler, team::of_team};

use super::{Block, Document};
use crate::league::{BowlerId, Outing, Refusal, Remedy, Season, TeamId, TeamNumber, Week, refuse, words};
use crate::tally::Tally;
use crate::tally::history::Filter;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, VariantArray)]
pub enum Kind {
    /// The weekly sheet: standings, results, lanes, highs and rosters
    Standings,
    /// Every game of one week, with the points
    Recap,
    /// Next week's recap sheets, with boxes for the pen
    RecapSheets,
    /// Every bowler's average and handicap
    Averages,
    /// Who has clinched first place, and who is out of it
    Race,
    /// The season's dates and lanes
    Schedule,
    /// One team's results and record against each opponent; needs --team
    Team,
    /// One bowler over the whole book; needs --bowler
    History,
    /// Averages for the local association
    FinalAverages,
    /// What each bowler has been charged and has paid
    Dues,
    /// Money in, money out and the prize fund
    Treasurer,
    /// The payout, with a slip for each envelope
    Prizes,
}

/// What a report is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub tally: &'a Tally<'a>,
    pub week: Week,
    /// For a history, its bowler's; for the weekly sheet, those of the week's bowlers.
    pub careers: &'a [(BowlerId, Vec<Outing>)],
    pub filter: Filter,
    pub team: Option<TeamId>,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Standings => "Standings sheet",
            Self::Recap => "Recap",
            Self::RecapSheets => "Recap sheets to fill in",
            Self::Averages => "Averages",
            Self::Race => "The race for first",
            Self::Schedule => "Schedule",
            Self::Team => "Team record",
            Self::History => "Bowler history",
            Self::FinalAverages => "Final averages",
            Self::Dues => "Dues",
            Self::Treasurer => "Treasurer's report",
            Self::Prizes => "Prizes",
        }
    }

    /// Those that this league can have.
    pub fn offered(season: &Season) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|kind| season.rules().fees.is_some() || !kind.is_about_money())
    }

    fn is_about_money(self) -> bool {
        matches!(self, Self::Dues | Self::Treasurer | Self::Prizes)
    }

    pub fn build(self, subject: Subject<'_>) -> Result<Document, Refusal> {
        if self.is_about_money() && subject.season().rules().fees.is_none() {
            refuse!(Remedy::SetFees => "This league keeps no money.");
        }
        Ok(match (self, subject.careers.first(), subject.team) {
            (Self::Standings, ..) => standings::build(subject),
            (Self::Recap, ..) => recap::build(subject),
            (Self::RecapSheets, ..) => recap_sheets::build(subject),
            (Self::Averages, ..) => averages::build(subject),
            (Self::FinalAverages, ..) => averages::for_the_association(subject),
            (Self::Race, ..) => race::build(subject),
            (Self::Schedule, ..) => schedule::build(subject),
            (Self::Team, _, Some(team)) => of_team(subject, team),
            (Self::Team, _, None) => refuse!(Remedy::ChooseTeam => "That report is about one team."),
            (Self::History, Some((bowler, career)), _) => of_bowler(subject, *bowler, career),
            (Self::History, None, _) => refuse!(Remedy::ChooseBowler => "That report is about one bowler."),
            (Self::Dues, ..) => dues::build(subject),
            (Self::Treasurer, ..) => treasurer::build(subject),
            (Self::Prizes, ..) => prizes::build(subject),
        })
    }
}

impl<'a> Subject<'a> {
    pub fn season(&self) -> &'a Season {
        self.tally.season()
    }

    fn document(
        &self,
        title: impl ToString,
        blocks: impl IntoIterator<Item = Option<Block>>,
        json: serde_json::Value,
    ) -> Document {
        let season = self.season();
        let when = if self.week == Week(0) {
            "Before week 1".to_owned()
        } else {
            format!("Week {} of {}", self.week, season.last_week())
        };
        let date = season.session_of(self.week).and_then(|night| night.date).map(words::date);
        let mut blocks: Vec<Block> = blocks.into_iter().flatten().collect();
        if blocks.is_empty() {
            blocks.extend(Block::text("", ["There is nothing to show yet.".to_owned()]));
        }
        Document {
            league: season.league.name.to_string(),
            title: title.to_string(),
            subtitle: words::dotted([Some(season.setup.name.to_string()), Some(when), date]),
            paper: season.setup.sheet.paper,
            blocks,
            logo: season.logos.get(&season.id()).map(|logo| logo.image.clone()),
            json,
        }
    }

    /// Nothing in a scratch league, so that the column is left out.
    fn if_handicap<T>(&self, figure: Option<T>) -> Option<T> {
        figure.filter(|_| self.season().rules().handicap.is_used())
    }

    fn game_headings(&self, word: &'static str) -> impl Iterator<Item = String> + use<> {
        (1..=self.season().rules().games).map(move |number| format!("{word}{number}"))
    }
}

fn number_of(season: &Season, team: TeamId) -> Option<TeamNumber> {
    season.teams.get(&team).map(|team| team.number)
}
