//! One bowler leaves a team and another takes the place, in one step.

use crate::league::{Account, BowlerId, Cents, Class, Draft, Name, PaymentKind, Pins, Place, Refusal, Week};
use crate::league::{refuse, words};
use crate::tally::dues::Dues;

pub struct Replacement {
    pub leaver: BowlerId,
    /// The substitutes' list, or retired.
    pub goes_to: Place,
    pub joiner: Name,
    pub entering_average: Option<Pins>,
    pub class: Option<Class>,
    pub from: Week,
    pub balance: LeaversBalance,
}

/// What becomes of what the leaver owes, or has paid ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum LeaversBalance {
    #[strum(to_string = "Stays theirs")]
    StaysTheirs,
    #[strum(to_string = "Is paid now, in cash")]
    PaidNow,
    #[strum(to_string = "Passes to the bowler who joins")]
    PassesOn,
    #[strum(to_string = "Is written off, at the prize fund's cost")]
    WrittenOff,
}

impl Replacement {
    pub fn make(self, draft: &mut Draft<'_>) -> Result<String, Refusal> {
        let Self { leaver, from, .. } = self;
        draft.check_week(from)?;
        let Some(team) = draft.place_of(leaver, from).and_then(Place::team) else {
            refuse!("{} is on no team in week {from}.", draft.bowler_name(leaver));
        };
        let joiner = draft.bowler_called(self.joiner.clone());
        if let Some(own) = draft.place_of(joiner, from).and_then(Place::team) {
            let (name, own) = (&self.joiner, draft.team_name(own));
            refuse!("{name} bowls for {own}. Take them off that team first or, for a namesake, add an initial.");
        }
        draft.sign_up(joiner, self.entering_average, self.class, Place::Team(team), from)?;
        draft.take_place_of(leaver, joiner, from)?;
        draft.move_bowler(leaver, self.goes_to, from)?;
        let settled = self.balance.settle(draft, leaver, joiner)?;
        let [leaver, joiner] = [leaver, joiner].map(|bowler| draft.bowler_name(bowler));
        let settled = words::or_blank(settled.map(|settled| format!("; {settled}")));
        Ok(format!("{joiner} replaces {leaver} on {} from week {from}{settled}", draft.team_name(team)))
    }
}

impl LeaversBalance {
    fn settle(self, draft: &mut Draft<'_>, leaver: BowlerId, joiner: BowlerId) -> Result<Option<String>, Refusal> {
        let (leavers, joiners) = (Account::Bowler(leaver), Account::Bowler(joiner));
        let owed = Dues::so_far(draft).owed_by(leavers);
        let (amount, name) = (draft.money(owed.max(-owed)), draft.bowler_name(leaver).to_owned());
        let week = draft.latest_money_week();
        Ok(Some(match self {
            Self::StaysTheirs => return Ok(None),
            _ if owed.is_zero() => return Ok(None),
            Self::PassesOn => {
                let to = format!("Passed to {}", draft.bowler_name(joiner));
                draft.add_to_account(PaymentKind::Charge, leavers, week, -owed, &to)?;
                draft.add_to_account(PaymentKind::Charge, joiners, week, owed, &format!("Taken over from {name}"))?;
                format!("{amount} {} passes on", if owed > Cents::ZERO { "owed" } else { "paid ahead" })
            }
            _ if owed < Cents::ZERO => refuse!("{name} owes nothing, and has paid {amount} ahead."),
            Self::PaidNow => {
                let week = draft.week_to_collect_in();
                draft.collect_debt(leavers, week, owed.into())?;
                format!("{amount} paid in week {week}'s envelope")
            }
            Self::WrittenOff => {
                draft.add_to_account(PaymentKind::WriteOff, leavers, week, owed, "Left the league")?;
                format!("{amount} written off")
            }
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::Season;
    use crate::testing::season;

    const SHEET: &str = "Week,Lane,Team,Bowler,G1\n1,1,A,Ann,150\n1,1,A,Al,150\n1,2,B,Bo,140\n1,2,B,Bea,140\n\
                         2,1,A,Ann,\n2,1,A,Al,\n2,2,B,Bo,\n2,2,B,Bea,";

    fn replace(joiner: &str, balance: LeaversBalance) -> Result<Season, Refusal> {
        let mut season = season("lineup = 2\ngames = 1\nfees.prize_fund = '20'", SHEET);
        let (leaver, joiner, entering_average) = (season.bowler("Ann"), joiner.parse()?, Some(171));
        let (goes_to, class, from) = (Place::Retired, None, Week(2));
        season.change(|it| Replacement { leaver, goes_to, joiner, entering_average, class, from, balance }.make(it))?;
        Ok(season)
    }

    #[test]
    fn the_newcomer_takes_the_leavers_line_from_that_week_on() {
        let season = replace("Cy", LeaversBalance::StaysTheirs).unwrap();
        let lineup = |week: u16| -> Vec<&str> {
            let lineup = season.lineup(season.night(week), season.team("A"));
            lineup.games().map(|game| season.bowler_name(game.bowler.unwrap())).collect()
        };
        assert_eq!([lineup(1), lineup(2)], [["Ann", "Al"], ["Cy", "Al"]]);
        assert_eq!(season.roster(Place::Team(season.team("A")), Week(2)), ["Cy", "Al"].map(|name| season.bowler(name)));
        assert_eq!(season.member(season.bowler("Cy")).entering_average, Some(171));
        assert!(replace("Bo", LeaversBalance::StaysTheirs).unwrap_err().cause.starts_with("Bo bowls for B."));
    }

    #[test]
    fn the_leavers_debt_stays_is_paid_passes_on_or_is_written_off() {
        use LeaversBalance::*;
        for (balance, owed_and_paid) in
            [(StaysTheirs, [2000, 0, 0]), (PaidNow, [0, 0, 2000]), (PassesOn, [0, 2000, 0]), (WrittenOff, [0, 0, 0])]
        {
            let season = replace("Cy", balance).unwrap();
            let (dues, account) = (Dues::so_far(&season), |name| Account::Bowler(season.bowler(name)));
            let found = [dues.owed_by(account("Ann")), dues.owed_by(account("Cy")), dues.paid()];
            assert_eq!(found, owed_and_paid.map(Cents), "{balance:?}");
        }
        let season = replace("Cy", PassesOn).unwrap();
        let joiners = &Dues::so_far(&season).accounts[&Account::Bowler(season.bowler("Cy"))];
        assert_eq!(joiners.team, Some(season.team("A")));
    }
}
