//! What can be said of a week before it is bowled: absent and vacancy scores, team averages and a bye's target.

use super::matches::SideResult;
use super::{Tally, points, scores};
use crate::league::rules::{HandicapMethod, UnopposedMethod};
use crate::league::{BowlerId, Class, Pins, TeamId, Week};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vacancy {
    pub score: Pins,
    pub average: Pins,
    pub handicap: Pins,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamGoingIn {
    /// Each spot's bowler and average.
    pub lineup: Vec<(Option<BowlerId>, Pins)>,
    pub average: Pins,
    /// None in a scratch league, or where it depends on the opponent.
    pub handicap: Option<Pins>,
}

impl Tally<'_> {
    pub fn absent_score(&self, bowler: BowlerId, week: Week) -> Pins {
        let average = self.average_going_into(bowler, week).map(|average| average.value);
        scores::absent_score(self.season(), self.season().class_of(bowler), average).1
    }

    pub fn vacancy(&self, class: Option<&Class>) -> Vacancy {
        let score = scores::vacancy_score(self.season(), class);
        let average = self.season().rules().vacant.average_for(score);
        Vacancy { score, average, handicap: self.season().rules().handicap.pins_for(average) }
    }

    /// The team's usual lineup, with a vacancy for each spot that has no bowler with an average.
    pub fn team_going_into(&self, team: TeamId, week: Week) -> TeamGoingIn {
        let season = self.season();
        let average = |bowler: Option<BowlerId>| {
            let own = bowler.and_then(|bowler| self.average_going_into(bowler, week));
            own.map_or_else(|| self.vacancy(bowler.and_then(|bowler| season.class_of(bowler))).average, |own| own.value)
        };
        let order = season.usual_order(team, week, None);
        let averages: Vec<Pins> = order.iter().copied().map(average).collect();
        let (rule, average) = (&season.rules().handicap, averages.iter().sum());
        let handicap = match rule.method {
            HandicapMethod::Individual => Some(averages.iter().map(|average| rule.pins_for(*average)).sum()),
            _ => rule.for_team(season.rules().lineup.into(), average, None).map(|handicap| handicap.pins),
        };
        TeamGoingIn { lineup: order.into_iter().zip(averages).collect(), average, handicap }
    }

    /// The scratch pins that earn one game of a bye, once everyone in the lineup has an average.
    pub fn bye_target(&self, side: &SideResult) -> Option<Pins> {
        let rules = self.season().rules();
        if rules.unopposed.method != UnopposedMethod::Earn {
            return None;
        }
        let bye = side.games.iter().position(|game| game.opponent.is_none())?;
        let average =
            |score: &scores::Score| score.average.or(score.bowler.is_none().then(|| self.vacancy(None).average));
        let averages: Option<Pins> = side.column(bye).map(average).sum();
        Some(points::target(rules, side.terms, None, averages?, 1))
    }
}
