//! The reports, one a file. A new one is a file here and a line in [`Kind`].

mod averages;
mod awards;
mod banquet_book;
mod bowler;
mod contacts;
mod heading;
mod history;
mod lines;
mod memberships;
mod money;
mod race;
mod recap;
mod recap_sheets;
mod records;
mod schedule;
mod standings;
mod team;

pub use averages::average_table;
pub use history::{ball_table, honor_table, night_table, season_table};
pub use money::brackets::bracket_table;
pub use money::dues::balance_table;
pub use records::{career_table, champion_table, record_lists, what_records_cover};
pub use standings::{final_table, footnotes, playoff_blocks, team_table};
pub(super) use standings::{in_brief as sheet_in_brief, in_style as sheet_in_style};
pub(super) use {bowler::BowlerPages, heading::usual_night, team::of_team};

use super::{Block, Document};
use crate::league::{
    Bowler, BowlerId, Membership, Outing, PotKind, Refusal, Remedy, Season, TeamId, TeamNumber, Week, WeeklyPaper,
    refuse, words,
};
use crate::tally::Tally;
use crate::tally::history::Filter;
use crate::tally::record_book::OtherSeasons;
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
    /// Phone numbers and e-mail addresses, team by team
    Contacts,
    /// Who has a card, who has paid, and what to send to the association
    Memberships,
    /// The awards earned this season
    Awards,
    /// A certificate for each award, or for those of one --bowler
    Certificates,
    /// Every season's champions, the best scores ever, and careers
    Records,
    /// The booklet for the last night
    BanquetBook,
    /// What each bowler has been charged and has paid
    Dues,
    /// Money in, money out and the prize fund
    Treasurer,
    /// The payout, with a slip for each envelope
    Prizes,
    /// The proposals for the prize list, side by side
    PrizeProposals,
    /// What each bowler paid in each week
    Payments,
    /// A page for each bowler who is behind, or for one --bowler
    Statements,
    /// A page for each team, to write its payments on all season
    PayEnvelopes,
    /// A sticky label for each team, with what it is to pay that night
    Labels,
    /// One week's deposit, with its checks and the night's count
    DepositSlip,
    /// The bank register, with its running balance
    Bank,
    /// For the president to sign: what should be there, and what is
    MonthlyCheck,
    /// The season's money, for the league's last meeting
    YearEnd,
    /// One week's brackets, and who is in which
    Brackets,
    /// Who is paid what from one week's side pots
    PotPayouts,
}

/// What a report is about.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub tally: &'a Tally<'a>,
    pub week: Week,
    /// For a history, its bowler's; for honors and awards, those of everyone who may have one.
    pub careers: &'a [(BowlerId, Vec<Outing>)],
    pub other_seasons: &'a OtherSeasons,
    pub filter: Filter,
    pub bowler: Option<BowlerId>,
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
            Self::Contacts => "Contact list",
            Self::Memberships => "Memberships",
            Self::Awards => "Awards earned",
            Self::Certificates => "Award certificates",
            Self::Records => "Record book",
            Self::BanquetBook => "Banquet book",
            Self::Dues => "Dues",
            Self::Treasurer => "Treasurer's report",
            Self::Prizes => "Prizes",
            Self::PrizeProposals => "Prize proposals",
            Self::Payments => "Payments by week",
            Self::Statements => "Statements of dues",
            Self::PayEnvelopes => "Pay envelopes",
            Self::Labels => "Envelope labels",
            Self::DepositSlip => "Deposit slip",
            Self::Bank => "Bank register",
            Self::MonthlyCheck => "President's monthly check",
            Self::YearEnd => "Year-end statement",
            Self::Brackets => "Brackets",
            Self::PotPayouts => "Side pot payouts",
        }
    }

    /// Those that this league can have.
    pub fn offered(season: &Season) -> impl Iterator<Item = Self> {
        let is_offered = |kind: &Self| match kind {
            Self::Memberships => season.members.values().any(|member| {
                let has_card = season.bowlers.get(&member.bowler).is_some_and(|bowler| bowler.number.is_some());
                has_card || member.membership != Membership::Unpaid
            }),
            _ if season.rules().fees.is_none() => !kind.is_about_money(),
            Self::Brackets => season.pots.values().any(|pot| pot.terms.kind == PotKind::Brackets),
            Self::PotPayouts => !season.pots.is_empty(),
            _ => true,
        };
        Self::VARIANTS.iter().copied().filter(is_offered)
    }

    /// For records, and for the highs that an honor must beat.
    pub fn needs_other_seasons(self) -> bool {
        use Kind::*;
        matches!(self, Standings | History | Awards | Certificates | Records | BanquetBook)
    }

    pub fn is_about_money(self) -> bool {
        use Kind::*;
        matches!(self, Dues | Treasurer | Prizes | PrizeProposals | Payments | Statements | PayEnvelopes | Labels)
            || matches!(self, DepositSlip | Bank | MonthlyCheck | YearEnd | Brackets | PotPayouts)
    }

    pub fn build(self, subject: Subject<'_>) -> Result<Document, Refusal> {
        if self.is_about_money() && subject.season().rules().fees.is_none() {
            refuse!(Remedy::SetFees => "This league keeps no money.");
        }
        Ok(match (self, subject.careers.first(), subject.team) {
            (Self::Standings, ..) => standings::in_style(subject, &subject.season().setup.sheet),
            (Self::Recap, ..) => recap::build(subject),
            (Self::RecapSheets, ..) => recap_sheets::build(subject)?,
            (Self::Averages, ..) => averages::build(subject),
            (Self::FinalAverages, ..) => averages::for_the_association(subject),
            (Self::Race, ..) => race::build(subject),
            (Self::Schedule, ..) => schedule::build(subject),
            (Self::Team, _, Some(team)) => of_team(subject, team, &subject.tally.standings(subject.week)),
            (Self::Team, _, None) => refuse!(Remedy::ChooseTeam => "That report is about one team."),
            (Self::History, Some((bowler, career)), _) => history::of_bowler(subject, *bowler, career),
            (Self::History, None, _) => refuse!(Remedy::ChooseBowler => "That report is about one bowler."),
            (Self::Contacts, ..) => contacts::build(subject),
            (Self::Memberships, ..) => memberships::build(subject),
            (Self::Awards, ..) => awards::list(subject),
            (Self::Certificates, ..) => awards::certificates(subject),
            (Self::Records, ..) => records::build(subject),
            (Self::BanquetBook, ..) => banquet_book::build(subject),
            (Self::Dues, ..) => money::dues::build(subject),
            (Self::Treasurer, ..) => money::treasurer::build(subject),
            (Self::Prizes, ..) => money::prizes::build(subject),
            (Self::PrizeProposals, ..) => money::proposals::build(subject),
            (Self::Payments, ..) => money::payments::build(subject),
            (Self::Statements, ..) => money::statements::build(subject),
            (Self::PayEnvelopes, ..) => money::pay_envelopes::pages(subject),
            (Self::Labels, ..) => money::pay_envelopes::labels(subject),
            (Self::DepositSlip, ..) => money::deposit_slip::build(subject),
            (Self::Bank, ..) => money::register::build(subject),
            (Self::MonthlyCheck, ..) => money::monthly_check::build(subject),
            (Self::YearEnd, ..) => money::year_end::build(subject),
            (Self::Brackets, ..) => money::brackets::build(subject),
            (Self::PotPayouts, ..) => money::pot_payouts::build(subject),
        })
    }
}

impl From<WeeklyPaper> for Kind {
    fn from(paper: WeeklyPaper) -> Self {
        match paper {
            WeeklyPaper::Standings => Self::Standings,
            WeeklyPaper::RecapSheets => Self::RecapSheets,
            WeeklyPaper::Recap => Self::Recap,
            WeeklyPaper::Averages => Self::Averages,
            WeeklyPaper::Race => Self::Race,
            WeeklyPaper::Dues => Self::Dues,
        }
    }
}

impl<'a> Subject<'a> {
    /// The whole league, with nothing from other seasons.
    pub fn of(tally: &'a Tally<'a>, week: Week) -> Self {
        Self {
            tally,
            week,
            careers: &[],
            other_seasons: OtherSeasons::NONE,
            filter: Filter::default(),
            bowler: None,
            team: None,
        }
    }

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
            heading: Vec::new(),
            is_compact: false,
            paper: season.setup.sheet.paper,
            blocks,
            logo: season.logos.get(&season.id()).map(|logo| logo.image.clone()),
            json,
        }
    }

    /// Nothing in a scratch league, so that the column is left out.
    fn if_handicap<T>(&self, figure: Option<T>) -> Option<T> {
        if self.season().rules().handicap.is_used() { figure } else { None }
    }

    fn game_headings(&self, word: &'static str) -> impl Iterator<Item = String> + use<> {
        game_headings(word, self.season().rules().games)
    }
}

fn game_headings(word: &'static str, games: u8) -> impl Iterator<Item = String> {
    (1..=games).map(move |number| format!("{word}{number}"))
}

pub(super) fn number_of(season: &Season, team: TeamId) -> Option<TeamNumber> {
    season.teams.get(&team).map(|team| team.number)
}

/// Sorts anything that is about a bowler. One bowler's items keep their order.
pub(super) fn by_surname<T>(season: &Season, items: &mut [T], whose: impl Fn(&T) -> BowlerId) {
    items.sort_by_cached_key(|item| (season.bowlers.get(&whose(item)).map(Bowler::sort_key), whose(item)));
}
