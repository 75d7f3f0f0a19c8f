//! Each team's prizes in one envelope: whose arrears come out of it, and each bowler's share.

use super::Won;
use crate::league::rules::Split;
use crate::league::{Account, BowlerId, Cents, Place, Season, TeamId, Week};
use crate::tally::Tally;
use crate::tally::dues::Dues;
use crate::tally::share_out::share_out_in;
use crate::tally::standings::Standings;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct PrizeEnvelope {
    pub team: Option<TeamId>,
    pub prizes: Vec<Won>,
    /// Unpaid dues kept back from the prizes, and whose they are.
    pub withheld: Vec<(Account, Cents)>,
    /// None where the team divides its own money.
    pub shares: Vec<BowlerShare>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BowlerShare {
    pub bowler: BowlerId,
    /// What it is in proportion to, where the money is split by weeks.
    pub weeks: Option<usize>,
    pub of_the_team: Cents,
    pub own_prizes: Cents,
    pub withheld: Cents,
}

impl BowlerShare {
    pub fn to_pay(&self) -> Cents {
        self.of_the_team + self.own_prizes - self.withheld
    }
}

impl PrizeEnvelope {
    pub fn won(&self) -> Cents {
        self.prizes.iter().map(|won| won.amount).sum()
    }

    pub fn arrears(&self) -> Cents {
        self.withheld.iter().map(|(_, amount)| *amount).sum()
    }

    pub fn to_pay(&self) -> Cents {
        self.won() - self.arrears()
    }

    /// The amounts that are counted out: one for each bowler, or else one for the team.
    pub fn packets(&self) -> Vec<Cents> {
        if self.shares.is_empty() { vec![self.to_pay()] } else { self.shares.iter().map(BowlerShare::to_pay).collect() }
    }

    fn won_by(&self, who: Account) -> Cents {
        self.prizes.iter().filter(|won| won.who == who).map(|won| won.amount).sum()
    }
}

struct Packer<'a> {
    season: &'a Season,
    week: Week,
    dues: Dues,
    /// What may still be kept back from each. A bowler who changed teams has shares in two envelopes.
    owed: BTreeMap<Account, Cents>,
}

pub(super) fn pack(tally: &Tally<'_>, week: Week, overall: &Standings, prizes: &[Won]) -> Vec<PrizeEnvelope> {
    let season = tally.season();
    let (bowlers, dues) = (tally.bowler_lines(week), Dues::for_prizes(season, week));
    let team_of = |who: Account| match who {
        Account::Team(team) => Some(team),
        Account::Bowler(bowler) => {
            let line = bowlers.iter().find(|line| line.bowler == bowler);
            line.and_then(|line| line.team).filter(|team| overall.line(*team).is_some())
        }
    };
    let mut owed = BTreeMap::new();
    if season.rules().prizes.net_arrears {
        owed.extend(dues.accounts.iter().map(|(who, balance)| (*who, balance.owed().or_nothing())));
    }
    let mut packer = Packer { season, week, dues, owed };
    let mut envelopes = Vec::new();
    for team in overall.lines.iter().map(|line| Some(line.team)).chain([None]) {
        let prizes: Vec<Won> = prizes.iter().filter(|won| team_of(won.who) == team).cloned().collect();
        if prizes.is_empty() {
            continue;
        }
        let mut envelope = PrizeEnvelope { team, prizes, withheld: Vec::new(), shares: Vec::new() };
        let sharers = team.map(|team| packer.sharers(team)).unwrap_or_default();
        if team.is_none() || !sharers.is_empty() {
            packer.divide(&mut envelope, &sharers);
        } else {
            let mut debtors: Vec<Account> = packer.owed.keys().copied().filter(|who| team_of(*who) == team).collect();
            debtors.sort_by_key(|who| season.account_name(*who));
            for who in debtors {
                let room = envelope.to_pay();
                packer.withhold(&mut envelope, who, room);
            }
        }
        envelopes.push(envelope);
    }
    envelopes
}

impl Packer<'_> {
    fn withhold(&mut self, envelope: &mut PrizeEnvelope, who: Account, at_most: Cents) -> Cents {
        let Some(owed) = self.owed.get_mut(&who) else { return Cents::ZERO };
        let withheld = at_most.min(*owed);
        *owed -= withheld;
        envelope.withheld.extend((!withheld.is_zero()).then_some((who, withheld)));
        withheld
    }

    /// A team's own debt comes off before the split, and a bowler's only out of their own share.
    fn divide(&mut self, envelope: &mut PrizeEnvelope, sharers: &[(BowlerId, Option<usize>)]) {
        let to_split = envelope.team.map_or(Cents::ZERO, |team| {
            let won = envelope.won_by(Account::Team(team));
            won - self.withhold(envelope, Account::Team(team), won)
        });
        let weights: Vec<i64> = sharers.iter().map(|(_, weeks)| weeks.unwrap_or(1) as i64).collect();
        let amounts = share_out_in(self.season.rules().prizes.round_to, to_split, &weights);
        let mut parts: Vec<(BowlerId, Option<usize>, Cents)> =
            sharers.iter().zip(amounts).map(|((bowler, weeks), amount)| (*bowler, *weeks, amount)).collect();
        for won in &envelope.prizes {
            if let Account::Bowler(bowler) = won.who
                && parts.iter().all(|(sharer, ..)| *sharer != bowler)
            {
                parts.push((bowler, None, Cents::ZERO));
            }
        }
        for (bowler, weeks, of_the_team) in parts {
            let own_prizes = envelope.won_by(Account::Bowler(bowler));
            let withheld = self.withhold(envelope, Account::Bowler(bowler), of_the_team + own_prizes);
            envelope.shares.push(BowlerShare { bowler, weeks, of_the_team, own_prizes, withheld });
        }
    }

    /// Those among whom a team's money is split, each with their weeks if those decide it.
    fn sharers(&self, team: TeamId) -> Vec<(BowlerId, Option<usize>)> {
        let roster = |week: Week| self.season.roster(Place::Team(team), week);
        let mut bowlers = roster(self.week.max(Week::FIRST));
        match self.season.rules().prizes.split {
            Split::None => Vec::new(),
            Split::Equally => bowlers.into_iter().map(|bowler| (bowler, None)).collect(),
            Split::WeeksPaid => {
                for earlier in Week::FIRST.through(self.week).flat_map(roster) {
                    if !bowlers.contains(&earlier) {
                        bowlers.push(earlier);
                    }
                }
                bowlers.into_iter().map(|bowler| (bowler, Some(self.weeks_paid(bowler, team)))).collect()
            }
        }
    }

    /// Where arrears are kept back, that pays for the weeks owed, so they count too.
    fn weeks_paid(&self, bowler: BowlerId, team: TeamId) -> usize {
        let season = self.season;
        let is_on_the_team = |week: &Week| season.place_of(bowler, *week) == Some(Place::Team(team));
        let before_the_book = Week::FIRST.through(season.money_kept_from().previous());
        let charges = self.dues.charges_of(Account::Bowler(bowler));
        let paid = charges.into_iter().filter(|(charge, unpaid)| {
            charge.team == team && !charge.is_one_off && (unpaid.is_zero() || season.rules().prizes.net_arrears)
        });
        before_the_book.chain(paid.map(|(charge, _)| charge.week)).filter(is_on_the_team).count()
    }
}
