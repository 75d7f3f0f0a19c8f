//! The prize list turned into amounts that add up to the fund, to the cent.
//!
//! Those tied share the money of the places they cover. What the list leaves over goes to the
//! teams by points won; a list that exceeds the fund is scaled down. Odd cents go one each from
//! the top of the list. Where prizes are rounded, they are rounded down, which leaves more over.

mod bills;
mod envelopes;
mod shortage;
mod suggestion;
mod worksheet;

pub use bills::Bills;
pub use envelopes::{BowlerShare, PrizeEnvelope};
pub use shortage::{PrizesPaid, Shortage, class_warning, left_out_of_class_prizes};
pub use suggestion::{Steepness, SuggestionAnswers};
pub use worksheet::PrizeForecast;

use super::Tally;
use super::account::LeagueAccount;
use super::highs::Span;
use super::share_out::{share_evenly, share_out, share_out_in};
use super::standings::Standings;
use crate::league::rules::Prize;
use crate::league::{Account, Cents, Points, Week, words};

#[derive(Clone, Debug, PartialEq)]
pub struct Payout {
    pub fund: Cents,
    /// By how much the list as written exceeds the fund.
    pub over_by: Cents,
    /// In the order of the standings; last, bowlers with no team.
    pub envelopes: Vec<PrizeEnvelope>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Won {
    pub who: Account,
    pub prize: String,
    pub amount: Cents,
}

/// Pays a list of prizes to a ranking in which several may hold one place.
fn by_place(ranking: &[(usize, Account)], prizes: &[Prize], fund: Cents, what: &str) -> Vec<Won> {
    let pay = |tied: &[(usize, Account)]| {
        let place = tied[0].0;
        let pool: Cents = prizes.iter().skip(place - 1).take(tied.len()).map(|prize| prize.out_of(fund)).sum();
        let prize = format!("{what}, {}{}", if tied.len() > 1 { "tied " } else { "" }, words::ordinal(place));
        let shares = tied.iter().zip(share_evenly(pool, tied.len()));
        shares.map(|((_, who), amount)| Won { who: *who, prize: prize.clone(), amount }).collect::<Vec<_>>()
    };
    ranking.chunk_by(|one, next| one.0 == next.0).flat_map(pay).collect()
}

fn by_standings(standings: &Standings, prizes: &[Prize], fund: Cents) -> Vec<Won> {
    let pay = |division: &[super::standings::Standing]| {
        let ranking: Vec<(usize, Account)> =
            division.iter().map(|line| (line.place, Account::Team(line.team))).collect();
        let part = standings.part.name.as_deref().map_or("Season".to_owned(), words::capitalized);
        by_place(
            &ranking,
            prizes,
            fund,
            &division[0].division.as_ref().map_or(part.clone(), |name| format!("{part}, {name}")),
        )
    };
    standings.divisions().flat_map(pay).collect()
}

impl Tally<'_> {
    /// The fund as it will stand at the season's end, paid out by the standings through `week`.
    pub fn payout(&self, week: Week) -> Payout {
        let season = self.season();
        let list = &season.rules().prizes;
        let fund = LeagueAccount::through(season, season.last_week()).prize_fund_at_the_end().or_nothing();
        let overall = self.final_standings(week);

        let mut prizes = by_standings(&overall, &list.places, fund);
        for part in season.rules().season.all_parts().iter().filter(|part| *part.weeks.start() <= week) {
            prizes.extend(by_standings(&self.standings(week.min(*part.weeks.end())), &list.part_places, fund));
        }
        let in_the_playoffs: Vec<_> = (1..).zip(self.playoff_places(week).into_iter().map(Account::Team)).collect();
        prizes.extend(by_place(&in_the_playoffs, &list.playoff_places, fund, "Playoffs"));
        for line in &overall.lines {
            let won = line.record.won.max(Points::ZERO);
            let prize = format!("{} at {}", words::count(won, "point"), season.money(list.per_point));
            prizes.push(Won {
                who: Account::Team(line.team),
                prize,
                amount: Cents((i128::from(list.per_point.0) * i128::from(won.thousandths()) / 1000) as i64),
            });
        }
        let highs = self.highs(week, Span::Season, |high| list.highs.get(&high).map_or(0, Vec::len));
        // The league voted prizes for its classes, and none for having been left out of them.
        for high in highs.into_iter().filter(|high| !high.is_of_the_unclassed) {
            let ranking: Vec<(usize, Account)> = high.leaders.iter().map(|leader| (leader.place, leader.who)).collect();
            prizes.extend(by_place(
                &ranking,
                list.highs.get(&high.high).map_or(&[], Vec::as_slice),
                fund,
                &high.title(),
            ));
        }

        let listed: Cents = prizes.iter().map(|won| won.amount).sum();
        if listed > fund {
            let scaled = share_out(fund, &prizes.iter().map(|won| won.amount.0).collect::<Vec<_>>());
            for (won, amount) in prizes.iter_mut().zip(scaled) {
                won.amount = amount;
            }
        }
        for won in &mut prizes {
            won.amount = won.amount.rounded_down(list.round_to);
        }
        let points: Vec<i64> = overall.lines.iter().map(|line| line.record.won.thousandths()).collect();
        let rest = share_out_in(list.round_to, fund - prizes.iter().map(|won| won.amount).sum(), &points);
        prizes.extend(overall.lines.iter().zip(rest).map(|(line, amount)| Won {
            who: Account::Team(line.team),
            prize: "The rest of the fund, by points won".to_owned(),
            amount,
        }));
        prizes.retain(|won| !won.amount.is_zero());
        Payout {
            fund,
            over_by: (listed - fund).or_nothing(),
            envelopes: envelopes::pack(self, week, &overall, &prizes),
        }
    }
}
