//! Who is charged for one week: each spot of each lineup, and any one-off fees.

use super::dues::Charge;
use crate::league::rules::{Fees, Payer};
use crate::league::{Account, BowlerId, Game, Match, Place, Role, Season, SessionId, TeamId, Week};

const WEEKLY_FEE: &str = "weekly fee";

/// How one spot of a lineup was filled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Filled {
    ByItsBowler,
    BySubstitute,
    Absent,
    Vacant,
}

impl Filled {
    fn payer(self, fees: &Fees) -> Payer {
        match self {
            Self::ByItsBowler => Payer::Regular,
            Self::BySubstitute => fees.substituted_spot,
            Self::Absent => fees.absent_spot,
            Self::Vacant => fees.vacant_spot,
        }
    }

    fn reason(self) -> &'static str {
        match self {
            Self::ByItsBowler => WEEKLY_FEE,
            Self::BySubstitute => "a substitute's spot",
            Self::Absent => "absent",
            Self::Vacant => "a vacant spot",
        }
    }
}

/// With no bowler to charge, the spot falls to the team.
fn weekly(
    season: &Season,
    week: Week,
    team: TeamId,
    bowler: Option<BowlerId>,
    is_absent: bool,
    reason: &str,
) -> Option<Charge> {
    let fees = season.rules().fees.as_ref()?;
    Some(Charge {
        week,
        account: bowler.map_or(Account::Team(team), Account::Bowler),
        team,
        fee: fees.weekly(week, bowler.and_then(|bowler| season.class_of(bowler)), is_absent),
        reason: reason.to_owned(),
    })
}

/// For a week with no matches yet: the first bowlers of each roster.
pub(super) fn by_rosters(season: &Season, week: Week) -> Vec<Charge> {
    let of_team = |team: TeamId| {
        let lineup = season.roster(Place::Team(team), week).into_iter().take(season.rules().lineup.into());
        lineup.filter_map(move |bowler| weekly(season, week, team, Some(bowler), false, WEEKLY_FEE))
    };
    season.teams_in(week).flat_map(|team| of_team(team.id)).collect()
}

pub(super) fn by_lineups(season: &Season, fees: &Fees, session: SessionId) -> Vec<Charge> {
    let matches = season.matches(session);
    let bowling = matches.iter().filter(|pairing| !season.is_idle_bye(**pairing)).flat_map(Match::teams);
    bowling.flat_map(|team| of_lineup(season, fees, session, team)).collect()
}

fn of_lineup(season: &Season, fees: &Fees, session: SessionId, team: TeamId) -> Vec<Charge> {
    let (week, lineup) = (season.week_of(session), season.lineup(session, team));
    // Each substitute stands in for the next of the roster who is not in the lineup.
    let mut stood_in_for = 0;
    let mut next_missing = || {
        stood_in_for += 1;
        season.roster(Place::Team(team), week).into_iter().filter(|bowler| !lineup.has(*bowler)).nth(stood_in_for - 1)
    };
    let mut charges = Vec::new();
    for row in lineup.rows_by_bowler() {
        let of_role = |role: Role| row.iter().filter(move |game| game.role == role && !game.outcome.is_vacant());
        let regular = of_role(Role::Regular).find_map(|game| game.bowler);
        let substitute = of_role(Role::Substitute).find_map(|game| game.bowler);
        let is_present = |game: &&Game| game.bowler.is_some() && !game.outcome.is_absent();
        let filled = match (regular, substitute) {
            _ if of_role(Role::Regular).any(is_present) => Filled::ByItsBowler,
            (_, Some(_)) => Filled::BySubstitute,
            (Some(_), None) => Filled::Absent,
            (None, None) => Filled::Vacant,
        };
        let bowler = match filled.payer(fees) {
            Payer::Regular => regular.or_else(|| substitute.and_then(|_| next_missing())),
            Payer::Substitute => substitute,
            Payer::Team => None,
            Payer::Nobody => continue,
        };
        let is_absent = filled == Filled::Absent && fees.absent_spot != Payer::Substitute;
        charges.extend(weekly(season, week, team, bowler, is_absent, filled.reason()));
    }
    charges
}

pub(super) fn one_off(season: &Season, fees: &Fees, week: Week) -> Vec<Charge> {
    let mut charges = Vec::new();
    for fee in fees.one_off.iter().filter(|fee| fee.week == week) {
        for team in season.teams_in(week) {
            charges.extend(season.roster(Place::Team(team.id), week).into_iter().map(|bowler| Charge {
                week,
                account: Account::Bowler(bowler),
                team: team.id,
                fee: fee.fee(),
                reason: fee.name.to_string(),
            }));
        }
    }
    charges
}
