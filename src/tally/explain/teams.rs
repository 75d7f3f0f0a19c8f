//! The working of a team's games, points and place.

use super::Explainer;
use crate::league::rules::HandicapMethod;
use crate::league::words::{self, count};
use crate::league::{BowlerId, Pins, Points, TeamId, Week};
use crate::tally::matches::SideResult;
use crate::tally::points::{Contest, Reason, Verdict};
use crate::tally::standings::Decider;

impl Explainer<'_> {
    pub(super) fn team_game(&self, side: &SideResult, number: u8) -> Option<Vec<String>> {
        let (game, rule) = (side.games.get(usize::from(number).checked_sub(1)?)?, &self.season().rules().handicap);
        let column = || side.scores().filter(|score| score.at.number == number && !score.at.spot.is_pacer());
        let added = |pins: Vec<Pins>| {
            if pins.is_empty() {
                "nothing yet".to_owned()
            } else {
                pins.iter().map(Pins::to_string).collect::<Vec<_>>().join(" + ")
            }
        };
        let mut lines = vec![format!(
            "Game {number}, scratch {}: {}.",
            game.scratch,
            added(column().filter_map(|score| score.scratch).collect())
        )];
        lines.extend(match (rule.method, game.team_handicap) {
            (HandicapMethod::None, _) => None,
            (HandicapMethod::Individual, _) => {
                Some(format!("Handicap {}: {}.", game.handicap, added(column().map(|score| score.handicap).collect())))
            }
            (HandicapMethod::Team, Some(it)) => Some(format!(
                "{} {} is the base for each bowler, and {} their averages.",
                rule.sum(it),
                it.target,
                it.average
            )),
            (_, Some(it)) => Some(format!(
                "{} {} is the opponents' averages, and {} the team's own.",
                rule.sum(it),
                it.target,
                it.average
            )),
            (_, None) => Some("Handicap 0: an unopposed team has no difference to make up.".to_owned()),
        });
        lines.push(match game.total() {
            Some(total) => format!("Total {total}."),
            None if game.is_forfeited => "The game was forfeited, so it adds nothing to team pins.".to_owned(),
            None => "Some scores are still to come.".to_owned(),
        });
        Some(lines)
    }

    pub(super) fn contest(&self, side: &SideResult, contest: &Contest) -> String {
        let what = contest.game.map_or("series".to_owned(), |game| format!("game {game}"));
        let what = contest.spot.map_or_else(|| words::capitalized(&what), |spot| format!("Spot {}, {what}", spot.0));
        let verdict = match contest.verdict {
            Verdict::Won => format!("won {}", contest.worth),
            Verdict::Tied => format!("tied, so {} is split", count(contest.worth, "point")),
            Verdict::Lost => format!("lost {}", contest.worth),
            Verdict::Unearned => format!("{} unearned", contest.worth),
            Verdict::Open => "not decided".to_owned(),
            Verdict::NotAtStake => "nothing won or lost".to_owned(),
        };
        let rules = self.season().rules();
        let unopposed = if side.opponent.is_some() { "The opponent forfeited" } else { "A bye" };
        let why = match contest.reason {
            Reason::Waiting => "No point is given until both lineups' scores are in.".to_owned(),
            Reason::Pins { own, opponent } => format!(
                "{own} against {opponent}{}.",
                if rules.handicap.is_used() { ", handicap included" } else { "" }
            ),
            Reason::Target { own, averages, target } => {
                format!(
                    "With nobody to bowl against, {own} scratch had to reach {target}: averages of {averages}, less {} for each score.",
                    rules.unopposed.less()
                )
            }
            Reason::Forfeited => "It was forfeited.".to_owned(),
            Reason::Awarded => format!("{unopposed}, and this league awards those points."),
            Reason::NoOpponent => format!("{unopposed}, and this league puts no points on that."),
            Reason::EmptySpot => "An absent or vacant spot wins nothing by its score.".to_owned(),
            Reason::FollowsTheTeam => {
                "Nobody bowled in this spot on either side, so it goes with the team's result.".to_owned()
            }
        };
        format!("{what}: {verdict}. {why}")
    }

    fn against(&self, side: &SideResult) -> String {
        side.opponent.map_or("with a bye".to_owned(), |team| format!("against {}", self.season().team_name(team)))
    }

    pub(super) fn match_points(&self, side: &SideResult) -> Vec<String> {
        if side.contests.is_empty() {
            return vec!["This is a fun week: no points are at stake.".to_owned()];
        }
        let against = self.against(side);
        let mut lines = vec![format!("{} won {against}.", count(side.record.won, "point"))];
        lines.extend(
            side.contests.iter().filter(|contest| !contest.worth.is_zero()).map(|contest| self.contest(side, contest)),
        );
        let per_pins = self.season().rules().points.per_pins.filter(|_| !side.pin_points.is_zero());
        lines.extend(per_pins.map(|per| {
            format!("{} for pins: one for every {per} of {}.", count(side.pin_points, "point"), side.total_pins())
        }));
        lines
    }

    pub(super) fn points_won(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.standings(week);
        let (line, weeks) = (standings.line(team)?, *standings.part.weeks.start()..=week);
        let unearned =
            if line.record.unearned.is_zero() { String::new() } else { format!(", {} unearned", line.record.unearned) };
        let part = words::or_blank(standings.part.name.as_ref().map(|name| format!(" in the {name}")));
        let mut lines = vec![format!("{} won, {} lost{unearned}{part}.", line.record.won, line.record.lost)];
        for night in self.tally.nights_in(weeks.clone()).filter(|night| night.counts) {
            let note = if line.unfinished.contains(&night.week) { " (not finished)" } else { "" };
            match night.side(team) {
                Some(side) => {
                    let against = self.against(side);
                    lines.push(format!("Week {}: {} {against}{note}.", night.week, side.record.won));
                }
                None if !note.is_empty() => lines.push(format!("Week {}: not bowled yet.", night.week)),
                None => {}
            }
        }
        let adjustments = self.season().adjustments.values().filter(|it| it.team == team && weeks.contains(&it.week));
        lines.extend(adjustments.map(|it| format!("Week {}: {} by adjustment. {}", it.week, it.won, it.reason)));
        Some(lines)
    }

    pub(super) fn bowler_points(&self, bowler: BowlerId, week: Week) -> Vec<String> {
        let mut total = Points::ZERO;
        let mut lines = Vec::new();
        for night in self
            .tally
            .nights_in(*self.season().rules().season.part_of(week).weeks.start()..=week)
            .filter(|night| night.counts)
        {
            let own = night
                .sides()
                .flat_map(|side| side.contests.iter().filter(|contest| side.credited(contest) == Some(bowler)));
            let (won, of) = own.fold((Points::ZERO, Points::ZERO), |(won, of), contest| {
                (won + contest.record().won, of + contest.record().played())
            });
            total += won;
            lines.extend((!of.is_zero()).then(|| format!("Week {}: {won} of {of}.", night.week)));
        }
        lines.insert(0, format!("{} won against the bowler in the same spot.", count(total, "point")));
        lines
    }

    pub(super) fn place(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.standings(week);
        let line = standings.line(team)?;
        let rivals = || standings.lines.iter().filter(|other| other.division == line.division && other.team != team);
        let ahead = rivals().filter(|other| other.record.won > line.record.won).count();
        let more = if ahead == 0 {
            "no team has more".to_owned()
        } else {
            format!("{} {} more", count(ahead, "team"), if ahead == 1 { "has" } else { "have" })
        };
        let mut lines =
            vec![format!("{} with {} won: {more}.", words::ordinal(line.place), count(line.record.won, "point"))];
        for (step, (decider, value)) in line.tie_breaks.iter().enumerate() {
            let level = rivals().filter(|other| {
                other.record.won == line.record.won && other.tie_breaks.get(..step) == line.tie_breaks.get(..step)
            });
            let theirs = level.filter_map(|other| {
                Some(format!("{} for {}", other.tie_breaks.get(step)?.1, self.season().team_name(other.team)))
            });
            lines.push(match decider {
                Decider::RollOff if line.needs_roll_off => {
                    "A tie on points for first needs a roll-off. Until then the tie-breaks set the order.".to_owned()
                }
                Decider::RollOff => {
                    format!("The tie for first went to a roll-off: {value} against {}.", words::list(theirs))
                }
                Decider::Rule(rule) => format!("The tie is judged on {rule}: {value} against {}.", words::list(theirs)),
            });
        }
        if rivals().any(|other| other.place == line.place) {
            lines.push("Teams still level share the place.".to_owned());
        }
        Some(lines)
    }
}
