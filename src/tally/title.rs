//! The title: who contends for it, who the champion is, and the season's final places.

use super::roll_offs::RollOff;
use super::standings::{Standing, Standings};
use super::{Tally, shared_places};
use crate::league::rules::TitleRule;
use crate::league::{TeamId, Week};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Title {
    /// Those who take the top places. There are none until every part has its winners.
    pub contenders: Vec<TeamId>,
    pub champion: Option<TeamId>,
    /// Those that decide it: among the contenders, or for a tie on season points.
    pub roll_offs: Vec<RollOff>,
}

impl Title {
    fn teams_behind(&self, team: TeamId) -> Option<i32> {
        let among_contenders = self.roll_offs.iter().rfind(|roll_off| roll_off.teams == self.contenders);
        self.contenders.contains(&team).then(|| among_contenders.map_or(0, |roll_off| roll_off.teams_behind(team)))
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
        let deciding = if rule.title == TitleRule::Points && parts.len() > 1 {
            let overall = self.overall_standings(last);
            used.extend(overall.roll_off_nights());
            title.roll_offs.clone_from(&overall.roll_offs);
            vec![overall]
        } else {
            parts
        };
        let is_decided = |it: &Standings| it.is_final() && it.lines.iter().all(|line| !line.needs_roll_off);
        if !deciding.iter().all(is_decided) {
            return title;
        }

        let is_still_bowling = |line: &&Standing| season.teams.get(&line.team).is_some_and(|team| team.bowls_in(last));
        let mut winners: Vec<&Standing> =
            deciding.iter().flat_map(Standings::winners).filter(is_still_bowling).collect();
        if rule.title == TitleRule::Points {
            let most = winners.iter().map(|line| line.record.won).max();
            winners.retain(|line| Some(line.record.won) == most);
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

    /// The places that prizes go by: the contenders as their roll-off left them, then the rest by season points.
    pub fn final_standings(&self, week: Week) -> Standings {
        let (mut standings, title) = (self.overall_standings(week), self.title(week));
        let order = |line: &Standing| (Reverse(title.teams_behind(line.team)), line.place);
        for division in standings.lines.chunk_by_mut(|one, next| one.division == next.division) {
            division.sort_by_key(order);
            let places = shared_places(division, |one, next| order(one) == order(next));
            for (line, place) in division.iter_mut().zip(places) {
                line.place = place;
            }
        }
        standings
    }
}
