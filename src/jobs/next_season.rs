//! Starting next season from this one: the same rules, teams and rosters, entering at their final averages.

use super::Failure;
use crate::book::Book;
use crate::league::rules::PrizeList;
use crate::league::{
    Account, BowlerId, Change, Draft, Member, MoneySoFar, Name, PaymentKind, Place, Refusal, Rules, Season, SeasonId,
    Week,
};
use crate::tally::Tally;
use chrono::NaiveDate;

pub fn begin(
    last: &Season,
    name: Name,
    first_night: NaiveDate,
    skipped: &[NaiveDate],
) -> Result<(Season, Change), Refusal> {
    let (league, end, tally) = (last.league.clone(), last.last_week(), Tally::of(last));
    // The list stands until the league votes again.
    let prizes = PrizeList { voted_fund: None, proposals: Vec::new(), ..last.rules().prizes.clone() };
    let (mut season, begun) = Season::begin(
        Some(league.clone()),
        league.name,
        name,
        Rules { prizes, ..last.rules().clone() },
        last.bowlers.clone(),
        last.next_id,
    )?;
    let sentence = begun.sentence.clone();
    let filled = season.change(|draft| {
        draft.set_sheet_style(last.setup.sheet.clone())?;
        draft.set_details(last.setup.details.clone())?;
        for logo in last.logos.values() {
            draft.set_logo(Some(logo.image.to_vec()))?;
        }
        for pot in last.pots.values().filter(|pot| pot.last_week.is_none()) {
            draft.new_pot(pot.name.clone(), pot.terms)?;
        }
        for old in last.teams_in(end) {
            let team = draft.new_team(old.name.clone(), Week::FIRST)?;
            draft.update_team(team, old.name.clone(), old.division.clone())?;
            draft.renumber_team(team, old.number)?;
            let roster = last.roster(Place::Team(old.id), end);
            sign_up(draft, &tally, &roster, Place::Team(team))?;
            draft.set_captain(team, old.captain.filter(|captain| roster.contains(captain)))?;
        }
        sign_up(draft, &tally, &last.roster(Place::Substitutes, end), Place::Substitutes)?;
        draft.lay_out_weeks(Some(first_night), skipped);
        draft.plan_from(Week::FIRST);
        Ok(sentence)
    })?;
    Ok((season, begun.then(filled)))
}

/// A bowler with too few games keeps the average that they entered last season with.
fn sign_up(draft: &mut Draft<'_>, last: &Tally<'_>, bowlers: &[BowlerId], place: Place) -> Result<(), Refusal> {
    let season = last.season();
    for &bowler in bowlers {
        let (old, bowled) = (season.member(bowler), last.average_through(bowler, season.last_week()));
        let has_enough_games = bowled.games >= season.rules().average.min_games_to_carry.into();
        let entering_average = match bowled.pins.checked_div(bowled.games) {
            Some(average) if has_enough_games => Some(average),
            _ => old.entering_average,
        };
        draft.set_member(Member { class: old.class, entering_average, ..draft.member(bowler) })?;
        draft.place(bowler, place, Week::FIRST);
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastSeasonsMoney {
    CarryOver,
    Leave,
}

/// Last season's prize fund counted on its debts, so it is brought forward without them and gains them again here.
pub fn carry_over(draft: &mut Draft<'_>, last: &Season) -> Result<(), Refusal> {
    let left = Tally::of(last).carry_over();
    draft.state_money_so_far(MoneySoFar {
        season: draft.id(),
        week: Week(0),
        prize_fund: left.held - left.owed_to_center - left.left_for_expenses,
        lineage: left.owed_to_center,
        expenses: left.left_for_expenses,
    })?;
    for (account, owed) in left.balances {
        let account = match account {
            Account::Bowler(bowler) => {
                draft.set_member(draft.member(bowler))?;
                account
            }
            Account::Team(old) => {
                let name = last.teams.get(&old).map(|team| &team.name);
                // A team that has left the league has nobody to ask.
                let Some(team) = draft.teams.values().find(|team| Some(&team.name) == name) else { continue };
                Account::Team(team.id)
            }
        };
        draft.add_to_account(PaymentKind::CarriedOver, account, Week::FIRST, owed, "")?;
    }
    Ok(())
}

pub fn start(
    book: &mut Book,
    last: SeasonId,
    name: Name,
    first_night: NaiveDate,
    skipped: &[NaiveDate],
    money: LastSeasonsMoney,
) -> Result<SeasonId, Failure> {
    let last = book.load(last)?;
    super::rename::check_season_name(book.seasons()?.iter(), last.league.id, &name)?;
    let (mut season, mut change) = begin(&last, name, first_night, skipped)?;
    if money == LastSeasonsMoney::CarryOver {
        let carried = season.change(|draft| carry_over(draft, &last).map(|()| change.sentence.clone()))?;
        change = change.then(carried);
    }
    book.apply(&change)?;
    Ok(season.id())
}
