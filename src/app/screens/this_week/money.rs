//! The treasurer's things to do this week.

use super::steps::{State, WeekStep, step};
use crate::app::link::Sending;
use crate::app::link::{Link, MoneyPage};
use crate::jobs::reports::ReportRequest;
use crate::league::{Match, Season, TeamId, Week, words};
use crate::report::Kind;
use crate::tally::Tally;
use crate::tally::cash::{NightCash, below_zero};
use crate::tally::dues::Dues;
use crate::tally::payout::{PrizesPaid, Shortage};

pub fn steps(tally: &Tally<'_>, week: Week) -> Vec<WeekStep> {
    let season = tally.season();
    if season.rules().fees.is_none() || week < season.money_kept_from() {
        return Vec::new();
    }
    let overdrawn = below_zero(season).into_iter().map(|(holding, amount)| {
        let title = format!("{} more has gone out of {holding} than went in", season.money(-amount));
        step(State::Waiting, title, "", Link::Money(MoneyPage::Bank, week))
    });
    let night = envelopes(season, week).into_iter().chain(earlier_nights(season, week)).chain([closing(season, week)]);
    night.chain(payouts(tally, week)).chain(overdrawn).collect()
}

/// At the season's end. A shortage comes before the printing.
pub fn prizes(tally: &Tally<'_>) -> Vec<WeekStep> {
    let (season, week) = (tally.season(), tally.season().latest_week());
    if season.rules().fees.is_none() {
        return Vec::new();
    }
    let (payout, page) = (tally.payout(week), Link::Money(MoneyPage::Prizes, week));
    let shortage = Shortage::of(season, &payout, week);
    let short = shortage.headline(season).map(|it| step(State::Waiting, it, shortage.causes(season).join(" "), page));
    let prizes = match PrizesPaid::of(season, &payout) {
        PrizesPaid::InFull(paid) => step(State::Done, "The prizes are paid", season.money(paid), page),
        _ => {
            let print = Link::Send(ReportRequest::new(Kind::Prizes, season.last_week()), Sending::Print);
            step(
                State::ToDo,
                "Print the prizes",
                "With a slip for each envelope",
                if short.is_some() { page } else { print },
            )
        }
    };
    short.into_iter().chain([prizes]).collect()
}

fn envelopes(season: &Season, week: Week) -> Option<WeekStep> {
    let (dues, before) = (Dues::through(season, week), Dues::through(season, week.previous()));
    let is_uncounted = |team: &TeamId| {
        let accounts = dues.envelope(season, *team, week);
        accounts.iter().all(|account| dues.paid_in(*account, week).is_zero())
            && accounts.iter().any(|account| !dues.still_due(&before, *account).is_zero())
    };
    let teams: Vec<TeamId> = season.matches(season.session_of(week)?.id).iter().flat_map(Match::teams).collect();
    let uncounted: Vec<TeamId> = teams.iter().copied().filter(is_uncounted).collect();
    let link = Link::Envelope { team: *uncounted.first().or(teams.first())?, row: 0, week };
    Some(match uncounted.len() {
        0 => step(State::Done, "The envelopes are counted", "", link),
        count => step(State::ToDo, "Count the envelopes", format!("{} to go", words::count(count, "team")), link),
    })
}

/// It holds the week up only in a league that has been to the bank before.
fn closing(season: &Season, week: Week) -> WeekStep {
    let link = Link::Money(MoneyPage::Closing, week);
    let state = if season.deposits.is_empty() { State::Optional } else { State::ToDo };
    match season.closing_of(week) {
        Some(deposit) => {
            step(State::Done, "The night is closed", format!("{} deposited", season.money(deposit.total())), link)
        }
        None => step(state, "Close the night", "Count the cash, pay the center, and make the deposit", link),
    }
}

/// Those that took in cash or checks, and were never closed.
fn earlier_nights(season: &Season, week: Week) -> Option<WeekStep> {
    let has_takings = |night: &NightCash| !night.recorded().total().is_zero() || !night.checks.is_zero();
    let nights = NightCash::through(season, week.previous());
    let open: Vec<Week> =
        nights.iter().filter(|it| it.counted.is_none() && has_takings(it)).map(|it| it.week).collect();
    let state = if season.deposits.is_empty() { State::Optional } else { State::Waiting };
    let link = Link::Money(MoneyPage::Closing, *open.first()?);
    Some(step(state, format!("Close {}", words::weeks(&open)), "Money came in, and was never counted", link))
}

fn payouts(tally: &Tally<'_>, week: Week) -> Option<WeekStep> {
    let (season, results) = (tally.season(), tally.pots(week..=week));
    let played: Vec<_> = results.iter().filter(|result| result.entries > 0).collect();
    let (state, title) = match &played[..] {
        [] => return None,
        _ if played.iter().any(|it| !it.changed_since_paid(season).is_empty()) => {
            (State::Waiting, "A correction has changed a side pot's winners")
        }
        _ if played.iter().all(|it| it.is_paid_out(season)) => (State::Done, "The side pots are paid out"),
        _ => (State::Waiting, "Pay out the side pots"),
    };
    Some(step(state, title, "", Link::Money(MoneyPage::Payouts, week)))
}

pub fn sign_up(season: &Season, week: Week) -> Option<WeekStep> {
    season.rules().fees.as_ref().and(season.pots_in(week).next())?;
    let link = Link::Money(MoneyPage::SignUp, week);
    Some(step(State::Optional, "Sign up for the side pots", "Before the first game", link))
}
