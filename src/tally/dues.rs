//! Dues: what each bowler has been charged for the nights bowled, against what they have paid.

use crate::league::rules::{Fee, Fees, Payer};
use crate::league::{Account, BowlerId, Cents, Game, Match, Place, Role, Season, TeamId, Week};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Charge {
    pub week: Week,
    pub account: Account,
    /// The team whose envelope it goes in.
    pub team: TeamId,
    pub fee: Fee,
    pub reason: String,
}

/// Everything charged and paid through one week.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dues {
    pub charges: Vec<Charge>,
    pub accounts: BTreeMap<Account, Balance>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Balance {
    pub charged: Cents,
    pub paid: Cents,
    pub payments: Vec<(Week, Cents)>,
    /// The team they were last charged with.
    pub team: Option<TeamId>,
}

impl Balance {
    /// Below zero when paid in advance.
    pub fn owed(&self) -> Cents {
        self.charged - self.paid
    }
}

impl Dues {
    /// Weeks not yet bowled are charged by the teams' usual lineups.
    pub fn through(season: &Season, week: Week) -> Self {
        let mut dues = Self::default();
        let Some(fees) = &season.rules().fees else { return dues };
        let is_prepaid =
            |later: Week| week >= fees.prepaid_by_week && later.0 + fees.prepaid_weeks > season.last_week().0;
        let latest = season.latest_week();
        for charged in
            Week::FIRST.through(season.last_week()).filter(|charged| *charged <= week || is_prepaid(*charged))
        {
            dues.charge_week(season, fees, charged, latest);
        }
        for fee in fees.one_off.iter().filter(|fee| fee.week <= week) {
            for team in season.teams_in(fee.week) {
                let charge = |bowler: BowlerId| Charge {
                    week: fee.week,
                    account: Account::Bowler(bowler),
                    team: team.id,
                    fee: fee.fee(),
                    reason: fee.name.to_string(),
                };
                dues.charges.extend(season.roster(Place::Team(team.id), fee.week).into_iter().map(charge));
            }
        }
        dues.charges.sort_by_key(|charge| charge.week);
        for charge in &dues.charges {
            let balance = dues.accounts.entry(charge.account).or_default();
            balance.charged += charge.fee.total();
            balance.team = Some(charge.team);
        }
        for (account, payment) in season
            .payments
            .values()
            .filter(|payment| payment.week <= week)
            .filter_map(|payment| Some((payment.account()?, payment)))
        {
            let balance = dues.accounts.entry(account).or_default();
            balance.paid += payment.amount;
            balance.payments.push((payment.week, payment.amount));
        }
        dues
    }

    fn charge_week(&mut self, season: &Season, fees: &Fees, week: Week, latest: Week) {
        let mut charge = |team: TeamId, payer: Option<BowlerId>, is_absent: bool, reason: &str| {
            let fee = fees.weekly(week, payer.and_then(|bowler| season.class_of(bowler)), is_absent);
            self.charges.push(Charge {
                week,
                account: payer.map_or(Account::Team(team), Account::Bowler),
                team,
                fee,
                reason: reason.to_owned(),
            });
        };
        let Some(session) = season
            .session_of(week)
            .map(|session| session.id)
            .filter(|session| season.sides_of(*session).next().is_some())
        else {
            for team in season.teams_in(week).filter(|_| week > latest) {
                let lineup = season.roster(Place::Team(team.id), week).into_iter().take(season.rules().lineup.into());
                for bowler in lineup {
                    charge(team.id, Some(bowler), false, "weekly fee");
                }
            }
            return;
        };
        for team in
            season.matches(session).iter().filter(|pairing| !season.is_idle_bye(**pairing)).flat_map(Match::teams)
        {
            let lineup = season.lineup(session, team);
            let mut replaced = None;
            for row in lineup.rows().filter(|row| row.iter().all(|game| game.role != Role::Pacer)) {
                let find = |is_it: &dyn Fn(&Game) -> bool| {
                    row.iter().filter(|game| !game.outcome.is_vacant() && is_it(game)).find_map(|game| game.bowler)
                };
                let regular = find(&|game| game.role == Role::Regular);
                let substitute = find(&|game| game.role == Role::Substitute);
                let (payer, reason, is_absent) = match (
                    find(&|game| game.role == Role::Regular && !game.outcome.is_absent()),
                    substitute,
                    regular,
                ) {
                    (Some(_), ..) => (Payer::Regular, "weekly fee", false),
                    (None, Some(_), _) => (fees.substituted_spot, "a substitute's spot", false),
                    (None, None, Some(_)) => (fees.absent_spot, "absent", true),
                    (None, None, None) => (fees.vacant_spot, "a vacant spot", false),
                };
                let mut missing = || {
                    let off = || {
                        season
                            .roster(Place::Team(team), week)
                            .into_iter()
                            .filter(|bowler| !lineup.has(*bowler))
                            .collect::<Vec<_>>()
                            .into_iter()
                    };
                    substitute.and_then(|_| replaced.get_or_insert_with(off).next())
                };
                // With no such person to charge, the spot falls to the team.
                match payer {
                    Payer::Regular => charge(team, regular.or_else(&mut missing), is_absent, reason),
                    Payer::Substitute => charge(team, substitute, false, reason),
                    Payer::Team => charge(team, None, is_absent, reason),
                    Payer::Nobody => {}
                }
            }
        }
    }

    pub fn charged(&self) -> Fee {
        self.charges.iter().map(|charge| charge.fee).sum()
    }

    pub fn paid(&self) -> Cents {
        self.accounts.values().map(|balance| balance.paid).sum()
    }

    pub fn owed_by(&self, account: Account) -> Cents {
        self.accounts.get(&account).map_or(Cents::ZERO, Balance::owed)
    }

    pub fn paid_in(&self, account: Account, week: Week) -> Cents {
        let payments = self.accounts.get(&account).into_iter().flat_map(|balance| &balance.payments);
        payments.filter(|(paid_in, _)| *paid_in == week).map(|(_, amount)| *amount).sum()
    }

    /// What is unpaid of the charges since `before`. Older arrears are not part of it; money paid ahead is.
    pub fn still_due(&self, before: &Self, account: Account) -> Cents {
        (self.owed_by(account) - before.owed_by(account).or_nothing()).or_nothing()
    }

    /// Whose money goes in a team's envelope: its roster, anyone else charged with it that week,
    /// and those who still owe from their last night with it.
    pub fn envelope(&self, season: &Season, team: TeamId, week: Week) -> Vec<Account> {
        let mut accounts: Vec<Account> =
            season.roster(Place::Team(team), week).into_iter().map(Account::Bowler).collect();
        let tonight = self
            .charges
            .iter()
            .filter(|charge| charge.team == team && charge.week == week)
            .map(|charge| charge.account);
        let is_on_a_roster = |account: Account| matches!(account, Account::Bowler(bowler) if season.place_of(bowler, week).and_then(Place::team).is_some());
        let is_open = |balance: &Balance| {
            !balance.owed().is_zero() || balance.payments.iter().any(|(paid_in, _)| *paid_in == week)
        };
        let left_over = self
            .accounts
            .iter()
            .filter(|(account, balance)| balance.team == Some(team) && !is_on_a_roster(**account) && is_open(balance));
        for account in tonight.chain(left_over.map(|(account, _)| *account)) {
            if !accounts.contains(&account) {
                accounts.push(account);
            }
        }
        accounts
    }
}
