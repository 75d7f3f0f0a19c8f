//! The playoffs: who qualifies, how they are seeded, and who meets whom in each round.
//!
//! Nothing marks a roll-off as part of them. A meeting is decided by the roll-offs in which its two
//! teams are paired, after those that brought each of them there.

use super::Tally;
use super::roll_offs::RollOff;
use super::standings::{Standing, Standings};
use crate::league::rules::{Part, PlayoffFormat, PlayoffRule};
use crate::league::{SessionId, SessionKind, TeamId};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq)]
pub struct Playoffs {
    pub format: PlayoffFormat,
    /// The top seed first.
    pub seeds: Vec<Seed>,
    /// None when the teams bowl all together.
    pub rounds: Vec<Round>,
    /// The one roll-off, when they do.
    pub together: Option<RollOff>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seed {
    /// Over the whole season, with its place in the whole league.
    pub line: Standing,
    /// The parts that it won, in its division. A wild card won none.
    pub parts_won: Vec<Part>,
    /// Another team that points and the tie-breaks cannot tell from it, and which it precedes by its number.
    pub level_with: Option<TeamId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// `semi-finals`
    pub name: String,
    /// From the top of the drawing down.
    pub meetings: Vec<Meeting>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    pub entrants: [Entrant; 2],
    /// Once both teams are known.
    pub roll_off: Option<RollOff>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entrant {
    Team(TeamId),
    /// The winner of a meeting that is not decided.
    ToCome,
    /// Nobody: the field is short, and the other team rests.
    Bye,
}

impl Meeting {
    pub fn winner(&self) -> Option<TeamId> {
        match self.entrants {
            [Entrant::Team(team), Entrant::Bye] => Some(team),
            _ => self.roll_off.as_ref()?.winner(),
        }
    }

    fn has(&self, team: TeamId) -> bool {
        self.entrants.contains(&Entrant::Team(team))
    }

    fn goes_on(&self) -> Entrant {
        self.winner().map_or(Entrant::ToCome, Entrant::Team)
    }
}

impl Playoffs {
    pub fn teams(&self) -> Vec<TeamId> {
        self.seeds.iter().map(|seed| seed.line.team).collect()
    }

    /// From 1.
    pub fn seed_of(&self, team: TeamId) -> Option<usize> {
        self.seeds.iter().position(|seed| seed.line.team == team).map(|index| index + 1)
    }

    pub fn champion(&self) -> Option<TeamId> {
        match (&self.seeds[..], &self.together) {
            ([only], _) => Some(only.line.team),
            (_, Some(roll_off)) => roll_off.winner(),
            (_, None) => self.rounds.last()?.meetings.first()?.winner(),
        }
    }

    pub fn roll_offs(&self) -> impl Iterator<Item = &RollOff> {
        let meetings = self.rounds.iter().flat_map(|round| &round.meetings);
        self.together.iter().chain(meetings.filter_map(|meeting| meeting.roll_off.as_ref()))
    }

    /// The index of the round in which the team went out.
    pub fn lost_in(&self, team: TeamId) -> Option<usize> {
        let is_lost = |meeting: &Meeting| meeting.has(team) && meeting.winner().is_some_and(|winner| winner != team);
        self.rounds.iter().position(|round| round.meetings.iter().any(is_lost))
    }

    /// By how far each has gone, and then by seed.
    pub fn order(&self) -> Vec<TeamId> {
        let mut teams = self.teams();
        match &self.together {
            Some(roll_off) => teams.sort_by_key(|team| Reverse(roll_off.teams_behind(*team))),
            None => teams.sort_by_key(|team| Reverse(self.lost_in(*team).unwrap_or(usize::MAX))),
        }
        teams
    }

    /// The first round that is not over.
    pub fn round_under_way(&self) -> Option<&Round> {
        self.rounds.iter().find(|round| round.meetings.iter().any(|meeting| meeting.winner().is_none()))
    }
}

impl Tally<'_> {
    /// From the `parts` as they ended. `used` lists the roll-offs that were spent on the last of them.
    pub(super) fn playoffs(&self, rule: &PlayoffRule, parts: &[Standings], used: &[SessionId]) -> Playoffs {
        let seeds = self.seeds(rule, parts);
        let mut playoffs = Playoffs { format: rule.format, seeds, rounds: Vec::new(), together: None };
        let teams = playoffs.teams();
        match rule.format {
            _ if teams.len() < 2 => {}
            PlayoffFormat::Together => playoffs.together = Some(self.roll_off(teams, self.season().last_week(), used)),
            PlayoffFormat::Stepladder => playoffs.rounds = self.stepladder(&teams, used),
            PlayoffFormat::Bracket => playoffs.rounds = self.bracket(&teams, used),
        }
        playoffs
    }

    /// The teams that bowl to the end, best first over the whole season and the whole league.
    pub(super) fn seeding_order(&self) -> Vec<Standing> {
        let season = self.season();
        let mut lines = self.league_standings(season.last_week()).lines;
        lines.retain(|line| season.teams.get(&line.team).is_some_and(|team| team.bowls_in(season.last_week())));
        lines.sort_by_key(|line| (line.place, season.teams.get(&line.team).map(|team| team.number)));
        lines
    }

    fn seeds(&self, rule: &PlayoffRule, parts: &[Standings]) -> Vec<Seed> {
        let order = self.seeding_order();
        let seed = |(index, line): (usize, &Standing)| {
            let won = parts.iter().filter(|part| part.winners().any(|winner| winner.team == line.team));
            Seed {
                line: line.clone(),
                parts_won: won.map(|standings| standings.part.clone()).collect(),
                level_with: order.get(index + 1).filter(|next| next.place == line.place).map(|next| next.team),
            }
        };
        let mut seeds: Vec<(usize, Seed)> = order.iter().enumerate().map(seed).enumerate().collect();
        seeds.sort_by_key(|(_, seed)| seed.parts_won.is_empty());
        seeds.truncate(rule.teams.into());
        seeds.sort_by_key(|(index, _)| *index);
        seeds.into_iter().map(|(_, seed)| seed).collect()
    }

    fn stepladder(&self, seeds: &[TeamId], used: &[SessionId]) -> Vec<Round> {
        let Some((lowest, waiting)) = seeds.split_last() else { return Vec::new() };
        let (mut rounds, mut climbing) = (Vec::new(), Entrant::Team(*lowest));
        for (number, team) in (1..).zip(waiting.iter().rev()) {
            let meeting = self.meeting([Entrant::Team(*team), climbing], &rounds, used);
            climbing = meeting.goes_on();
            let name = if number == waiting.len() { "final".to_owned() } else { nth_round(number) };
            rounds.push(Round { name, meetings: vec![meeting] });
        }
        rounds
    }

    fn bracket(&self, seeds: &[TeamId], used: &[SessionId]) -> Vec<Round> {
        let entrant = |seed: usize| seeds.get(seed).copied().map_or(Entrant::Bye, Entrant::Team);
        let mut entrants: Vec<Entrant> = bracket_order(seeds.len()).into_iter().map(entrant).collect();
        let mut rounds = Vec::new();
        while entrants.len() > 1 {
            let (pairs, _) = entrants.as_chunks::<2>();
            let meetings: Vec<Meeting> = pairs.iter().map(|pair| self.meeting(*pair, &rounds, used)).collect();
            entrants = meetings.iter().map(Meeting::goes_on).collect();
            let name = match meetings.len() {
                1 => "final".to_owned(),
                2 => "semi-finals".to_owned(),
                4 => "quarter-finals".to_owned(),
                _ => nth_round(rounds.len() + 1),
            };
            rounds.push(Round { name, meetings });
        }
        rounds
    }

    fn meeting(&self, entrants: [Entrant; 2], earlier: &[Round], used: &[SessionId]) -> Meeting {
        let [Entrant::Team(one), Entrant::Team(other)] = entrants else { return Meeting { entrants, roll_off: None } };
        let season = self.season();
        let on_the_way: Vec<SessionId> = earlier
            .iter()
            .flat_map(|round| &round.meetings)
            .filter(|meeting| meeting.has(one) || meeting.has(other))
            .flat_map(|meeting| meeting.roll_off.iter().flat_map(RollOff::sessions))
            .collect();
        let nights = self.nights.iter().filter(|night| night.kind == SessionKind::RollOff);
        let nights: Vec<SessionId> = nights.map(|night| night.session).collect();
        let too_early = nights.iter().rposition(|night| on_the_way.contains(night)).map_or(0, |last| last + 1);
        let are_apart = |night: &&SessionId| {
            season.sides_of(**night).count() > 2 && !season.match_of(**night, one).is_some_and(|it| it.has(other))
        };
        let passed_over: Vec<SessionId> =
            used.iter().chain(&nights[..too_early]).chain(nights.iter().filter(are_apart)).copied().collect();
        Meeting { entrants, roll_off: Some(self.roll_off(vec![one, other], season.last_week(), &passed_over)) }
    }
}

/// `2nd round`
fn nth_round(number: usize) -> String {
    format!("{} round", crate::league::words::ordinal(number))
}

/// Seeds from 0, top to bottom, so that the best two can meet only in the final: 0 3 1 2 for four teams.
fn bracket_order(teams: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < teams {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}
