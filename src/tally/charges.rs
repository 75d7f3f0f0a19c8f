//! Who is charged for one week: each spot of each lineup, and any one-off fees.

use super::dues::Charge;
use crate::league::rules::{Fees, Opponents, Payer, UnopposedMethod};
use crate::league::{Account, BowlerId, Game, Match, Place, Role, Season, SessionId, Side, TeamId, Timing, Week};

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
        is_one_off: false,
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

fn byes_bowl(season: &Season) -> bool {
    season.rules().unopposed.method == UnopposedMethod::Earn
}

/// For each week to come that has no matches yet and will leave a team idle: a team to stand for that one.
pub(super) fn unpaired_byes(season: &Season) -> Vec<(Week, TeamId)> {
    let is_unpaired = |week: &Week| season.paired_night(*week).is_none();
    let leaves_one_idle = |week: &Week| {
        let is_for_fun = !season.rules().season.has_points(*week);
        let keeps_opponents = season.rules().season.opponents == Opponents::EachNight;
        !byes_bowl(season) && !is_for_fun && keeps_opponents && season.teams_in(*week).count() % 2 == 1
    };
    let weeks = season.latest_week().next().through(season.last_week()).filter(is_unpaired).filter(leaves_one_idle);
    weeks.filter_map(|week| Some((week, season.teams_in(week).max_by_key(|team| team.number)?.id))).collect()
}

pub(super) fn by_lineups(season: &Season, fees: &Fees, session: SessionId, latest: Week) -> Vec<Charge> {
    let matches = season.matches(session);
    let is_to_come = |pairing: &Match| {
        let is_waiting = |side: &Side| side.timing != Timing::Postponed && !season.has_begun(side);
        pairing.right.is_some() && season.sides_in(*pairing).any(is_waiting)
    };
    // Until the rest of the night is in, a bye that must earn its points is expected to bowl.
    let expects_the_bye = byes_bowl(season) && season.week_of(session) >= latest && matches.iter().any(is_to_come);
    let bowling =
        matches.iter().filter(|pairing| expects_the_bye || !season.is_idle_bye(**pairing)).flat_map(Match::teams);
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
                is_one_off: true,
            }));
        }
    }
    charges
}
