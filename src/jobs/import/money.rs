//! The money that a league holds when it comes to Lanebook in mid-season.

use crate::league::{Cents, Draft, MoneySoFar, Refusal, Season, Week, refuse};

/// What a person has said of it. An amount left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct MoneyHeld {
    /// At a mid-season start, what is in the prize fund so far
    #[arg(long = "prize-fund-so-far", value_name = "AMOUNT")]
    pub prize_fund: Option<Cents>,
    /// At a mid-season start, lineage collected and not yet paid to the center
    #[arg(long = "lineage-so-far", value_name = "AMOUNT")]
    pub lineage: Option<Cents>,
    /// At a mid-season start, what is left for expenses
    #[arg(long = "expenses-so-far", value_name = "AMOUNT")]
    pub expenses: Option<Cents>,
}

impl MoneyHeld {
    /// Call it after the totals are in, since they say which weeks the money is from.
    pub fn state(&self, draft: &mut Draft<'_>) -> Result<(), Refusal> {
        if *self == Self::default() {
            return Ok(());
        }
        let known = draft.money_so_far.values().next();
        let Some(week) = last_week_kept_elsewhere(draft).or(known.map(|money| money.week)) else {
            refuse!("Money so far is for a mid-season start, but no week of this season comes as totals.");
        };
        let money = MoneySoFar {
            season: draft.id(),
            week,
            prize_fund: self.prize_fund.or(known.map(|money| money.prize_fund)).unwrap_or_default(),
            lineage: self.lineage.or(known.map(|money| money.lineage)).unwrap_or_default(),
            expenses: self.expenses.or(known.map(|money| money.expenses)).unwrap_or_default(),
        };
        draft.state_money_so_far(money).map(drop)
    }
}

/// The week through which a league with fees has yet to say what it holds.
pub(super) fn wanted_through(season: &Season) -> Option<Week> {
    let is_wanted = season.rules().fees.is_some() && season.money_so_far.is_empty();
    last_week_kept_elsewhere(season).filter(|_| is_wanted)
}

/// The last week that totals cover and the book has no scores for, and so charges no dues for.
fn last_week_kept_elsewhere(season: &Season) -> Option<Week> {
    let of_bowlers = season.bowler_totals.values().map(|totals| totals.week);
    let of_teams = season.team_totals.values().map(|totals| totals.week);
    let brought_forward = season.adjustments.values().filter(|it| it.brought_forward).map(|it| it.week);
    let covered = of_bowlers.chain(of_teams).chain(brought_forward).max()?;
    let has_scores = |week: &Week| season.session_of(*week).is_some_and(|night| season.is_under_way(night.id));
    Week::FIRST.through(covered).rfind(|week| !has_scores(week))
}
