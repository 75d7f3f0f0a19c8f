//! The race for first: who has clinched the part, who is out, and what the rest still need; and the same
//! for a place in the playoffs. A claim is made only when it holds however every remaining game goes.

use super::Tally;
use super::matches::SideResult;
use super::points::Record;
use super::scores::{Score, ScoreKind};
use super::standings::{Standing, Standings};
use crate::league::rules::RankBy;
use crate::league::{BowlerId, Points, Season, SessionKind, TeamId, Timing, Week};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    pub team: TeamId,
    /// The fewest and the most points the team can end with.
    pub least: Points,
    pub most: Points,
    pub chance: Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Clinched,
    /// This many more points make first place certain, whatever the others do.
    Needs(Points),
    /// Still in it, but only if a rival drops points. It takes at least this many more to draw level.
    NeedsHelp(Points),
    /// Still in it, where no number of points can be named.
    Open,
    Out,
}

impl Tally<'_> {
    /// In the order of `standings`.
    pub fn race(&self, standings: &Standings) -> Vec<Runner> {
        let reaches = self.reaches(standings);
        let reach = |line: &Standing| reaches.get(&line.team).copied().unwrap_or_default();
        let (step, rank_by) = (smallest_step(self.season()), self.season().rules().season.rank_by);
        let mut runners = Vec::new();
        for division in standings.divisions() {
            let winner = standings.winners().find(|winner| winner.division == division[0].division);
            let is_settled = division.iter().map(reach).all(|reach| reach.least == reach.most);
            for line in division {
                let own = reach(line);
                let rivals: Vec<Reach> = division.iter().filter(|other| other.team != line.team).map(reach).collect();
                let chance = match winner {
                    Some(winner) if is_settled => {
                        if winner.team == line.team {
                            Chance::Clinched
                        } else {
                            Chance::Out
                        }
                    }
                    _ if rank_by == RankBy::ShareWon => chance_by_share(own, &rivals),
                    _ => chance(line.record.won, own, &rivals, step),
                };
                runners.push(Runner { team: line.team, least: own.least, most: own.most, chance });
            }
        }
        runners
    }

    /// Each team's chance of a place in the playoffs, in a league that has them.
    pub fn playoff_race(&self, week: Week) -> BTreeMap<TeamId, Chance> {
        let season = self.season();
        let Some(rule) = &season.rules().playoffs else { return BTreeMap::new() };
        let seeded = self.title(week).contenders;
        if !seeded.is_empty() {
            let chance = |team: &TeamId| (*team, if seeded.contains(team) { Chance::Clinched } else { Chance::Out });
            return season.teams.keys().map(chance).collect();
        }
        let field: BTreeSet<TeamId> = season.teams_in(season.last_week()).map(|team| team.id).collect();
        let (winners, undecided) = self.parts_in_the_race(week, &field);
        let (reaches, rank_by) = (self.reaches(&self.league_standings(week)), season.rules().season.rank_by);
        // A team that has yet to join could end anywhere.
        let span = |team: &TeamId| reaches.get(team).map_or((i64::MIN, i64::MAX), |reach| reach.merits(rank_by));
        let places = usize::from(rule.teams);
        let chance = |team: &TeamId| {
            let ((worst, best), rivals) = (span(team), || field.iter().filter(|rival| *rival != team));
            let may_be_ahead: BTreeSet<&TeamId> = rivals().filter(|rival| span(rival).1 >= worst).collect();
            // Winners of parts take their places first, so only another winner can keep a winner out.
            let most_before = if winners.contains(team) {
                may_be_ahead.len().min(winners.iter().filter(|it| may_be_ahead.contains(it)).count() + undecided.len())
            } else {
                // A rival who must end with less can still get in first, by winning a part that is open.
                let is_counted = |rival: &&TeamId| may_be_ahead.contains(rival) || winners.contains(rival);
                let is_outsider = |rival: &TeamId| rival != team && !is_counted(&rival);
                let open_to_outsiders = undecided.iter().filter(|runners| runners.iter().any(is_outsider)).count();
                (rivals().filter(is_counted).count() + open_to_outsiders).min(rivals().count())
            };
            let may_win_a_part = winners.contains(team) || undecided.iter().any(|runners| runners.contains(team));
            let fewest_before = rivals().filter(|rival| span(rival).0 > best || winners.contains(rival)).count();
            if !field.contains(team) || (!may_win_a_part && fewest_before >= places) {
                Chance::Out
            } else if most_before < places {
                Chance::Clinched
            } else {
                Chance::Open
            }
        };
        season.teams.keys().map(|team| (*team, chance(team))).collect()
    }

    /// Those of `field` who are sure of a part, and for each part and division still open, those who can win it.
    fn parts_in_the_race(&self, week: Week, field: &BTreeSet<TeamId>) -> (BTreeSet<TeamId>, Vec<Vec<TeamId>>) {
        let season = self.season();
        let divisions: BTreeSet<_> = season.teams.values().map(|team| team.division.as_ref()).collect();
        let (mut winners, mut undecided) = (BTreeSet::new(), Vec::new());
        for part in season.rules().season.all_parts() {
            let has_begun = *part.weeks.start() <= week;
            let runners = if has_begun { self.race(&self.standings(week.min(*part.weeks.end()))) } else { Vec::new() };
            let chance = |team: &TeamId| runners.iter().find(|it| it.team == *team).map(|runner| runner.chance);
            for division in &divisions {
                let teams = season.teams.values().filter(|team| team.division.as_ref() == *division);
                let mut teams: Vec<TeamId> = teams.map(|team| team.id).collect();
                match teams.iter().find(|team| chance(team) == Some(Chance::Clinched)) {
                    Some(winner) => winners.extend(field.get(winner)),
                    None => {
                        teams.retain(|team| field.contains(team) && chance(team) != Some(Chance::Out));
                        undecided.push(teams);
                    }
                }
            }
        }
        (winners, undecided)
    }

    fn reaches(&self, standings: &Standings) -> BTreeMap<TeamId, Reach> {
        let season = self.season();
        let rules = season.rules();
        // Handicap can be twice a perfect game at the very most.
        let most_pins = 3 * rules.scoring.perfect_game() * i32::from(rules.lineup) * i32::from(rules.games);
        let for_pins = rules.points.per_pins.map_or(0, |per| most_pins / i32::from(per.max(1)));

        let weeks_left = standings.through.next().through(*standings.part.weeks.end());
        let to_come = weeks_left
            .filter(|week| rules.season.has_points(*week))
            .flat_map(|week| season.teams_in(week).map(move |team| (team.id, week, Record::default())));
        let open_nights = self.unsettled_nights(standings).into_iter().chain(to_come);
        let so_far = |line: &Standing| {
            (line.team, Reach { least: line.record.won, most: line.record.won, played: line.record.played() })
        };
        let mut reaches: BTreeMap<TeamId, Reach> = standings.lines.iter().map(so_far).collect();
        for (team, week, for_now) in open_nights {
            let a_night = rules.points_a_match_in(week) + Points::whole(for_pins);
            if let Some(reach) = reaches.get_mut(&team) {
                reach.least = reach.least - for_now.won;
                reach.most += a_night - for_now.won;
                reach.played += a_night - for_now.played();
            }
        }
        reaches
    }

    /// Each past night whose result may still change for a team, with the points it has from it for now.
    fn unsettled_nights(&self, standings: &Standings) -> Vec<(TeamId, Week, Record)> {
        let season = self.season();
        let stated_through = season.stated_through();
        // A score that is missing will move its bowler's average, and so every later result of theirs.
        let mut unsettled: BTreeSet<BowlerId> = BTreeSet::new();
        let mut nights = Vec::new();
        for night in self.nights_in(Week::FIRST..=standings.through) {
            let mut missing = Vec::new();
            for pairing in season.matches(night.session) {
                let is_put_off = season.sides_in(pairing).any(|side| side.timing == Timing::Postponed);
                if night.week <= stated_through && !is_put_off {
                    continue;
                }
                let result = self.result(pairing);
                let scores = || result.sides.iter().flat_map(|side| side.scores());
                let has_unsettled =
                    |side: &SideResult| side.scores().any(|it| it.bowler.is_some_and(|it| unsettled.contains(&it)));
                let opponents = result.sides.iter().flat_map(SideResult::opponents).filter_map(|team| night.side(team));
                let may_move = !result.is_done()
                    || result.sides.iter().any(|side| !side.open_points().is_zero())
                    || result.sides.iter().chain(opponents).any(has_unsettled);
                if may_move && night.counts && standings.part.weeks.contains(&night.week) {
                    let for_now = |team: TeamId| night.side(team).map(|side| side.record).unwrap_or_default();
                    nights.extend(pairing.teams().map(|team| (team, night.week, for_now(team))));
                }
                // A make-up counts from when it is bowled, so it leaves later results alone.
                let is_missing = |score: &&Score| {
                    score.kind == ScoreKind::NotIn && matches!(score.timing, Timing::OnTheNight | Timing::BowledAhead)
                };
                if !result.is_done() && night.kind == SessionKind::Regular {
                    missing.extend(scores().filter(is_missing).filter_map(|score| score.bowler));
                }
            }
            unsettled.extend(missing);
        }
        nights
    }
}

/// The fewest and the most points that a team can end with.
#[derive(Clone, Copy, Default)]
struct Reach {
    least: Points,
    most: Points,
    /// The most that it can have bowled for.
    played: Points,
}

impl Reach {
    /// The worst and the best that the standings can make of it.
    fn merits(self, rank_by: RankBy) -> (i64, i64) {
        let merit = |won: Points| rank_by.merit(Record { won, lost: self.played - won, ..Record::default() });
        (merit(self.least), merit(self.most))
    }
}

fn chance_by_share(own: Reach, rivals: &[Reach]) -> Chance {
    let (worst, best) = own.merits(RankBy::ShareWon);
    let rivals = || rivals.iter().map(|rival| rival.merits(RankBy::ShareWon));
    if rivals().all(|(_, their_best)| their_best < worst) {
        Chance::Clinched
    } else if rivals().any(|(their_worst, _)| their_worst > best) {
        Chance::Out
    } else {
        Chance::Open
    }
}

fn chance(won: Points, own: Reach, rivals: &[Reach], step: Points) -> Chance {
    let Some(rivals_at_best) = rivals.iter().map(|rival| rival.most).max() else { return Chance::Clinched };
    let rivals_at_worst = rivals.iter().map(|rival| rival.least).fold(won, Points::max);
    if own.least > rivals_at_best {
        Chance::Clinched
    } else if own.most < rivals_at_worst {
        Chance::Out
    } else if own.most > rivals_at_best.max(won) {
        let to_be_sure = (rivals_at_best.max(won) + step).min(own.most);
        Chance::Needs(to_be_sure - won)
    } else {
        Chance::NeedsHelp(rivals_at_worst - won)
    }
}

/// The least by which two teams' points can differ.
fn smallest_step(season: &Season) -> Points {
    let points = &season.rules().points;
    let halves = [points.game, points.series, points.bowler_game, points.bowler_series].map(Points::half);
    let for_pins = points.per_pins.map(|_| Points::whole(1));
    let adjusted = season.adjustments.values().map(|adjustment| adjustment.won);
    let stated = season.team_totals.values().map(|totals| totals.won);
    let steps = halves.into_iter().chain(for_pins).chain(adjusted).chain(stated);
    let common = steps.map(|step| step.thousandths().abs()).fold(0, greatest_common_divisor);
    Points::from_thousandths(common)
}

fn greatest_common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}

impl std::fmt::Display for Chance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Clinched => f.write_str("Clinched"),
            Self::Needs(points) => write!(f, "{points} more to be sure"),
            Self::NeedsHelp(Points::ZERO) => f.write_str("Needs a rival to slip"),
            Self::NeedsHelp(points) => write!(f, "At least {points} more, and a rival to slip"),
            Self::Open => f.write_str("Still in it"),
            Self::Out => f.write_str("Out"),
        }
    }
}
