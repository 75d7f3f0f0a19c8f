//! Everything besides scores that happens in a season, at random places in a random league.

use super::RandomLeague;
use crate::league::*;
use crate::tally::Tally;
use rand::{RngExt, seq::IndexedRandom};

impl RandomLeague {
    /// A whole season, with each kind of fact in it. The changes are in the order made.
    pub fn eventful(seed: u64) -> (Self, Vec<Change>) {
        let mut league = Self::new(seed);
        let results = league.results(1..=6);
        let mut changes = vec![league.enter(&results)];
        let events = [
            Self::forfeit,
            Self::games_off_the_night,
            Self::change_of_order,
            Self::substitute_who_paced,
            Self::decisions,
            Self::totals_so_far,
            Self::roll_off,
        ];
        let of_bowlers: Vec<GameAt> = results.iter().map(|(at, _)| *at).filter(|at| at.spot != Spot::TEAM).collect();
        for event in events {
            let at = *of_bowlers.choose(&mut league.rng).unwrap();
            changes.push(event(&mut league, at));
        }
        changes.push(league.keep_money());
        changes.retain(|change| !change.edits.is_empty());
        (league, changes)
    }

    fn forfeit(&mut self, at: GameAt) -> Change {
        let forfeit = if self.rng.random() { Forfeit::MATCH } else { Forfeit(1) };
        let is_afterward = self.rng.random();
        self.season.edit(|draft| {
            let sentence = draft.set_forfeit(at.session, at.team, forfeit)?;
            if is_afterward { draft.forfeit_afterward(at.session, at.team) } else { Ok(sentence) }
        })
    }

    fn games_off_the_night(&mut self, at: GameAt) -> Change {
        let (week, last) = (self.season.week_of(at.session), self.season.last_week());
        let after = Week(self.rng.random_range(week.0..=last.0));
        let timings = [Timing::OnTheNight, Timing::BowledAhead, Timing::MadeUp { after }];
        let [of_the_team, of_the_bowler] = [(); 2].map(|()| *timings.choose(&mut self.rng).unwrap());
        self.season.edit(|draft| {
            draft.set_timing(at.session, &[at.team], of_the_team)?;
            draft.set_bowler_timing(at, of_the_bowler)
        })
    }

    fn change_of_order(&mut self, at: GameAt) -> Change {
        let other = Spot(self.rng.random_range(1..=self.season.rules().lineup));
        self.season.edit(|draft| draft.swap_spots_from(at, other))
    }

    /// Someone new bowls the first games as a pacer, and takes over a spot for the last.
    fn substitute_who_paced(&mut self, at: GameAt) -> Change {
        let (last, kind) = (self.season.rules().games, self.season.rules().scoring);
        let at = GameAt { number: last, ..at };
        self.season.edit(|draft| {
            draft.put_in_newcomer(at, last..=last, "Sue Late".parse()?, None)?;
            if last > 1 {
                draft.add_pacer(at.session, at.team, draft.bowler("Sue Late"))?;
                draft.enter(GameAt { spot: Spot::FIRST_PACER, number: 1, ..at }, Outcome::total(111, kind)?)?;
            }
            draft.enter(at, Outcome::total(kind.perfect_game().unsigned_abs(), kind)?)
        })
    }

    fn decisions(&mut self, at: GameAt) -> Change {
        let bowler = self.season.roster(Place::Team(at.team), Week::FIRST)[0];
        self.season.edit(|draft| {
            draft.renumber_team(at.team, TeamNumber(9))?;
            draft.set_captain(at.team, Some(bowler))?;
            draft.fix_average(bowler, Week(4), Some(190), "Rerated")?;
            draft.adjust_points(at.team, Week(1), "-0.5".parse()?, Points::ZERO, "Late")?;
            draft.set_dues(Account::Bowler(bowler), Week(3), Cents(-125))?;
            draft.add_payment(PaymentKind::Expense, Week(3), Cents(999), "Stamps")
        })
    }

    /// The totals stand for a week that is taken out of the book, or else they are a check on it.
    fn totals_so_far(&mut self, at: GameAt) -> Change {
        let (season, week, is_taken_out) = (self.season.id(), Week(2), self.rng.random());
        let bowler = self.season.roster(Place::Team(at.team), week)[0];
        self.season.edit(|draft| {
            if is_taken_out {
                for side in draft.sides_of(draft.night(1)).cloned().collect::<Vec<_>>() {
                    draft.unschedule(side);
                }
            }
            draft.state_bowler_totals(BowlerTotals {
                season,
                bowler,
                week,
                pins: 310 * i32::from(draft.rules().games),
                games: 2 * i32::from(draft.rules().games),
                won: Some(Points::whole(1)),
                lost: None,
                high_game: Some(222),
                high_series: None,
                high_handicap_game: Some(260),
                high_handicap_series: None,
            })?;
            draft.state_team_totals(TeamTotals {
                season,
                team: at.team,
                week,
                won: "1.5".parse()?,
                lost: "0.5".parse()?,
                unearned: Points::whole(1),
                scratch_pins: Some(900),
                total_pins: Some(1100),
                came_with_games: false,
                high_game: Some(280),
                high_series: None,
                high_handicap_game: None,
                high_handicap_series: None,
            })?;
            draft.state_money_so_far(MoneySoFar {
                season,
                week,
                prize_fund: Cents(5001),
                lineage: Cents(300),
                expenses: Cents(40),
            })
        })
    }

    /// The one that is due, or else one of every team.
    fn roll_off(&mut self, _: GameAt) -> Change {
        let due = Tally::of(&self.season).roll_offs_due().into_iter().next();
        let everyone = (self.season.last_week(), self.season.teams.keys().copied().collect());
        let (after, teams) = due.map_or(everyone, |due| (due.after, due.teams));
        let added = self.season.edit(|draft| draft.add_roll_off(after, &teams, None));
        let night = *self.season.sessions.keys().next_back().unwrap();
        let games = self.rng.random_range(1..=self.season.rules().games);
        let terms = self.season.edit(|draft| {
            draft.set_roll_off_games(night, games)?;
            draft.set_tie_break(night, &teams, teams.last().copied())
        });
        let results = self.results_of(night);
        added.then(terms).then(self.enter(&results))
    }
}
