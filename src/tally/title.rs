//! The title: who contends for it, who the champion is, and the season's final places.

use super::playoffs::Playoffs;
use super::roll_offs::RollOff;
use super::standings::{Standing, Standings};
use super::{Tally, shared_places};
use crate::league::rules::{OtherPlaces, Part, TitleRule};
use crate::league::{TeamId, Week};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Title {
    /// Those who bowl for it. There are none until every part has its winners.
    pub contenders: Vec<TeamId>,
    pub champion: Option<TeamId>,
    /// Those that decide it: among the contenders, or for a tie on season points.
    pub roll_offs: Vec<RollOff>,
    /// In a league that has them, once they are seeded.
    pub playoffs: Option<Playoffs>,
}

impl Title {
    /// For a team that is placed above those that go by season points; greater is better.
    fn rank_of(&self, team: TeamId, others: OtherPlaces) -> Option<usize> {
        match (&self.playoffs, others) {
            (Some(playoffs), OtherPlaces::Playoff) => playoffs.order().iter().rev().position(|other| *other == team),
            (Some(_), OtherPlaces::Points) => (self.champion == Some(team)).then_some(0),
            (None, _) => {
                let among_contenders = self.roll_offs.iter().rfind(|roll_off| roll_off.teams == self.contenders);
                self.contenders.contains(&team).then(|| among_contenders.map_or(0, |it| it.teams_behind(team)))
            }
        }
    }
}

impl Tally<'_> {
    /// As it stands after `week`.
    pub fn title(&self, week: Week) -> Title {
        let season = self.season();
        let (rule, last) = (&season.rules().season, season.last_week());
        if week.min(season.latest_week()) < season.deciding_week() {
            return Title::default();
        }
        let parts: Vec<Standings> = rule.all_parts().iter().map(|part| self.standings(*part.weeks.end())).collect();
        let mut used = parts.last().map(Standings::roll_off_nights).unwrap_or_default();
        let mut title = Title::default();
        let is_by_points = rule.title == TitleRule::Points && season.rules().playoffs.is_none();
        let deciding = if is_by_points && parts.len() > 1 {
            let overall = self.overall_standings(last);
            used.extend(overall.roll_off_nights());
            title.roll_offs.clone_from(&overall.roll_offs);
            vec![overall]
        } else {
            parts
        };
        if !deciding.iter().all(|standings| self.is_settled(standings)) {
            return title;
        }
        if let Some(rule) = &season.rules().playoffs {
            let playoffs = self.playoffs(rule, &deciding, &used);
            return Title {
                contenders: playoffs.teams(),
                champion: playoffs.champion(),
                roll_offs: playoffs.roll_offs().cloned().collect(),
                playoffs: Some(playoffs),
            };
        }

        let is_still_bowling = |line: &&Standing| season.teams.get(&line.team).is_some_and(|team| team.bowls_in(last));
        let mut winners: Vec<&Standing> =
            deciding.iter().flat_map(Standings::winners).filter(is_still_bowling).collect();
        if is_by_points {
            let most = winners.iter().map(|line| rule.rank_by.merit(line.record)).max();
            winners.retain(|line| Some(rule.rank_by.merit(line.record)) == most);
        }
        for winner in winners {
            if !title.contenders.contains(&winner.team) {
                title.contenders.push(winner.team);
            }
        }
        if title.contenders.len() > 1 {
            let roll_off = self.roll_off(title.contenders.clone(), last, &used);
            title.champion = roll_off.winner();
            title.roll_offs.push(roll_off);
        } else {
            title.champion = title.contenders.first().copied();
        }
        title
    }

    /// Whether the title need not wait for these standings. It always waits for a roll-off after the
    /// last week, which could not be told from its own.
    fn is_settled(&self, standings: &Standings) -> bool {
        let is_last = *standings.part.weeks.end() == self.season().last_week();
        let can_wait = |tie: &RollOff| !is_last && !self.tie_matters(&standings.part, &tie.teams);
        standings.is_final() && standings.roll_offs.iter().all(|tie| tie.winner().is_some() || can_wait(tie))
    }

    /// Whether it could change a prize, or who bowls for the title, which of the teams `tied` for first wins `part`.
    pub(super) fn tie_matters(&self, part: &Part, tied: &[TeamId]) -> bool {
        let season = self.season();
        let (rules, latest) = (season.rules(), season.latest_week());
        if !rules.prizes.part_places.is_empty() {
            return true;
        }
        let ended = rules.season.all_parts().into_iter().filter(|other| other.deciding_week <= latest);
        let Some(playoffs) = &rules.playoffs else {
            let others: Vec<Standings> =
                ended.filter(|other| other != part).map(|other| self.standings(*other.weeks.end())).collect();
            let has_won_another = |team: &TeamId| others.iter().flat_map(Standings::winners).any(|it| it.team == *team);
            return part.name.is_none()
                || (rules.season.title == TitleRule::RollOff && !tied.iter().all(has_won_another));
        };
        if latest < season.deciding_week() {
            return true;
        }
        // Anyone who finished level at the top of a part might be its winner, and take a place first.
        let leaders: Vec<TeamId> = ended.flat_map(|other| self.level_at_the_top(other)).collect();
        let order = self.seeding_order();
        let qualifies_anyway = |team: &TeamId| {
            let Some(own) = order.iter().position(|line| line.team == *team) else { return false };
            let winners_below = order[own + 1..].iter().filter(|line| leaders.contains(&line.team));
            own + winners_below.count() < playoffs.teams.into()
        };
        !tied.iter().all(qualifies_anyway)
    }

    /// The places that prizes go by, division by division: the contenders as they finished, then the rest by season points.
    pub fn final_standings(&self, week: Week) -> Standings {
        self.placed_by_the_title(self.overall_standings(week), &self.title(week))
    }

    /// The whole league in one list, once it has a champion.
    pub fn final_places(&self, week: Week) -> Option<Standings> {
        let title = self.title(week);
        title.champion?;
        let overall = self.overall_standings(week);
        let standings = if overall.divisions().count() > 1 { self.league_standings(week) } else { overall };
        Some(self.placed_by_the_title(standings, &title))
    }

    /// The playoff teams, best first. Before they are known, the leaders on season points stand in.
    pub fn playoff_places(&self, week: Week) -> Vec<TeamId> {
        let Some(rule) = &self.season().rules().playoffs else { return Vec::new() };
        match self.title(week).playoffs {
            Some(playoffs) => playoffs.order(),
            None => self.league_standings(week).lines.iter().map(|line| line.team).take(rule.teams.into()).collect(),
        }
    }

    fn placed_by_the_title(&self, mut standings: Standings, title: &Title) -> Standings {
        let others = self.season().rules().playoffs.as_ref().map_or(OtherPlaces::Playoff, |rule| rule.others);
        let order = |line: &Standing| (Reverse(title.rank_of(line.team, others)), line.place);
        for division in standings.lines.chunk_by_mut(|one, next| one.division == next.division) {
            division.sort_by_cached_key(order);
            let places = shared_places(division, |one, next| order(one) == order(next));
            for (line, place) in division.iter_mut().zip(places) {
                line.place = place;
            }
        }
        standings
    }
}
