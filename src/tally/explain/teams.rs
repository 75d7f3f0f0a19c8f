//! The working of a team's games, points and place.

use super::Explainer;
use crate::league::rules::{HandicapMethod, PinsKept, RankBy, TieBreak};
use crate::league::words::{self, count};
use crate::league::{BowlerId, Pins, Points, TeamId, Week};
use crate::tally::matches::SideResult;
use crate::tally::pinfall::is_within_totals;
use crate::tally::points::{Contest, Reason, Verdict};
use crate::tally::records::standing;
use crate::tally::standings::{Decider, Standing};

pub(super) fn baker_handicap(side: &SideResult, game: u8, handicap: Pins) -> String {
    let lineup = side.scores().filter(|score| score.at.number == game && score.at.spot.is_in_lineup());
    let handicaps = words::list(lineup.map(|score| score.handicap));
    format!("Handicap {handicap}: on a Baker night it is the mean of the lineup's {handicaps}, fraction dropped.")
}

impl Explainer<'_> {
    pub(super) fn team_game(&self, side: &SideResult, number: u8) -> Option<Vec<String>> {
        let (game, rule) = (side.games.get(usize::from(number).checked_sub(1)?)?, &self.season().rules().handicap);
        let column = || side.column(usize::from(number) - 1);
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
            (HandicapMethod::Individual, _) if side.terms.is_baker => Some(baker_handicap(side, number, game.handicap)),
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
        let opponent = contest.game.map_or(side.opponents().pop(), |game| side.opponent_in(game));
        let unopposed = if opponent.is_some() { "The opponent forfeited" } else { "A bye" };
        let whose = match (side.changes_opponent(), contest.game.and(opponent)) {
            (false, _) => String::new(),
            (true, Some(team)) => format!(" for {}", self.season().team_name(team)),
            (true, None) => " for the opponent of each game".to_owned(),
        };
        let why = match contest.reason {
            Reason::Waiting => "No point is given until both lineups' scores are in.".to_owned(),
            Reason::Pins { own, opponent: theirs } => format!(
                "{own} against {theirs}{whose}{}.",
                if rules.handicap.is_used() { ", handicap included" } else { "" }
            ),
            Reason::Target { own, averages, target } => {
                let allowance = match rules.unopposed.team_less_pins {
                    Some(pins) if contest.spot.is_none() && !side.terms.is_baker => {
                        format!("{} a game for the team", count(pins, "pin"))
                    }
                    _ => format!("{} for each score", rules.unopposed.less()),
                };
                format!(
                    "With nobody to bowl against, {own} scratch had to reach {target}: averages of {averages}, less {allowance}."
                )
            }
            Reason::Forfeited => "It was forfeited.".to_owned(),
            Reason::OpponentRuledOut => {
                "The opponent's forfeit was declared afterward, so there was nothing to earn.".to_owned()
            }
            Reason::Awarded => format!("{unopposed}, and this league awards those points."),
            Reason::NoOpponent => format!("{unopposed}, and this league puts no points on that."),
            Reason::EmptySpot => "An absent or vacant spot wins nothing by its score.".to_owned(),
            Reason::AbsentAgainstVacancy => "In this league an absentee beats a vacancy.".to_owned(),
            Reason::FollowsTheTeam => {
                "Nobody bowled in this spot on either side, so it goes with the team's result.".to_owned()
            }
        };
        format!("{what}: {verdict}. {why}")
    }

    fn against(&self, side: &SideResult) -> String {
        let opponents = words::list(side.opponents().into_iter().map(|team| self.season().team_name(team)));
        let made_up = side.timing.made_up_after().map(|_| format!(", {}", side.timing));
        let against = if opponents.is_empty() { "with a bye".to_owned() } else { format!("against {opponents}") };
        against + &words::or_blank(made_up)
    }

    pub(super) fn match_points(&self, side: &SideResult) -> Vec<String> {
        if side.contests.is_empty() {
            return vec!["No points are at stake on this night.".to_owned()];
        }
        let against = self.against(side);
        let mut lines = vec![format!("{} won {against}.", count(side.record.won, "point"))];
        lines.extend(
            side.contests.iter().filter(|contest| !contest.worth.is_zero()).map(|contest| self.contest(side, contest)),
        );
        if let Some(per) = self.season().rules().points.per_pins
            && !side.pin_points.is_zero()
        {
            lines.push(format!(
                "{} for pins: one for every {per} of {}.",
                count(side.pin_points, "point"),
                side.total_pins()
            ));
        }
        lines
    }

    pub(super) fn points_won(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.kept_standings(week);
        let (line, weeks) = (standings.line(team)?, *standings.part.weeks.start()..=week);
        let part = words::or_blank(standings.part.name.as_ref().map(|name| format!(" in the {name}")));
        let mut lines = vec![format!("{}{part}.", line.record.in_words())];
        let stated = self.tally.stated_for(team, &standings.part, week);
        let base = standing(&stated).map(|base| &base.totals);
        lines.extend(
            base.map(|totals| format!("Through week {}: {}, from the totals stated then.", totals.week, totals.won)),
        );
        for night in self.tally.nights_in(weeks.clone()).filter(|night| night.counts) {
            let note = if line.unfinished.contains(&night.week) { " (not finished)" } else { "" };
            let is_stated =
                |side: &&SideResult| base.is_some_and(|totals| is_within_totals(night.week, side.timing, totals.week));
            match night.side(team).filter(|side| !is_stated(side)) {
                Some(side) => {
                    let against = self.against(side);
                    lines.push(format!("Week {}: {} {against}{note}.", night.week, side.record.won));
                }
                None if !note.is_empty() => lines.push(format!("Week {}: not bowled yet.", night.week)),
                None => {}
            }
        }
        let adjustments = self.tally.adjustments_after(standing(&stated), team, &standings.part, week).into_iter();
        lines.extend(
            adjustments.map(|it| {
                format!("Week {}: {} by adjustment.{}", it.week, it.won, self.private_reason(" ", &it.reason))
            }),
        );
        Some(lines)
    }

    pub(super) fn season_points(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let record = self.tally.overall_standings(week).line(team)?.record;
        let mut lines = vec![format!("{} won and {} lost over the season.", record.won, record.lost)];
        for part in self.season().rules().season.all_parts().into_iter().filter(|part| *part.weeks.start() <= week) {
            let standings = self.tally.kept_standings(week.min(*part.weeks.end()));
            let Some((name, line)) = part.name.zip(standings.line(team)) else { continue };
            lines.push(format!("{}: {} won, {} lost.", words::capitalized(&name), line.record.won, line.record.lost));
        }
        Some(lines)
    }

    pub(super) fn team_going_in(&self, team: TeamId, week: Week) -> Vec<String> {
        let (season, going_in) = (self.season(), self.tally.team_going_into(team, week));
        let rule = &season.rules().handicap;
        let spot = |(bowler, average): &(Option<BowlerId>, Pins)| match bowler {
            Some(bowler) if self.tally.average_going_into(*bowler, week).is_some() => {
                format!("{} {average}", season.bowler_name(*bowler))
            }
            Some(bowler) => format!("{} {average} (no average, so as a vacancy)", season.bowler_name(*bowler)),
            None => format!("a vacancy {average}"),
        };
        let average = format!(
            "Average {}, from the usual lineup: {}.",
            going_in.average,
            words::list(going_in.lineup.iter().map(spot))
        );
        let handicap = match (rule.method, going_in.handicap) {
            (HandicapMethod::Individual, Some(handicap)) => {
                let own: Vec<String> =
                    going_in.lineup.iter().map(|(_, average)| rule.pins_for(*average).to_string()).collect();
                Some(format!("Handicap {handicap}: {}.", own.join(" + ")))
            }
            _ => rule
                .for_team(season.rules().lineup.into(), going_in.average, None)
                .map(|it| rule.sum(it))
                .or(rule.note()),
        };
        [average].into_iter().chain(handicap).collect()
    }

    pub(super) fn bowler_points(&self, bowler: BowlerId, week: Week) -> Vec<String> {
        let stated = self.tally.stated_bowler_points(bowler, week);
        let mut lines: Vec<String> = stated
            .iter()
            .map(|(week, record)| format!("Through week {week}: {}, from the totals stated then.", record.won))
            .collect();
        for night in self
            .tally
            .nights_in(*self.season().rules().season.part_of(week).weeks.start()..=week)
            .filter(|night| night.counts)
        {
            let own = night
                .sides()
                .filter(|side| !stated.is_some_and(|(week, _)| is_within_totals(night.week, side.timing, week)))
                .flat_map(|side| side.contests.iter().filter(|contest| side.credited(contest) == Some(bowler)));
            let (won, of) = own.fold((Points::ZERO, Points::ZERO), |(won, of), contest| {
                (won + contest.record().won, of + contest.record().played())
            });
            lines.extend((!of.is_zero()).then(|| format!("Week {}: {won} of {of}.", night.week)));
        }
        let line = self.tally.bowler_lines(week).into_iter().find(|line| line.bowler == bowler);
        let total = line.map_or(Points::ZERO, |line| line.record.won);
        lines.insert(0, format!("{} won against the bowler in the same spot.", count(total, "point")));
        lines
    }

    pub(super) fn place(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.kept_standings(week);
        let line = standings.line(team)?;
        let rivals = || standings.lines.iter().filter(|other| other.division == line.division && other.team != team);
        let rule = &self.season().rules().season;
        let merit = |line: &Standing| rule.rank_by.merit(line.record);
        let ahead = rivals().filter(|other| merit(other) > merit(line)).count();
        let who = match ahead {
            0 => "no team has".to_owned(),
            1 => "1 team has".to_owned(),
            _ => format!("{ahead} teams have"),
        };
        let (place, won) = (words::ordinal(line.place), count(line.record.won, "point"));
        let mut lines = vec![match rule.rank_by {
            RankBy::Points => format!("{place} with {won} won: {who} more."),
            RankBy::ShareWon => format!("{place} with {won} won of {}: {who} a greater share.", line.record.played()),
        }];
        for (step, (decider, value)) in line.tie_breaks.iter().enumerate() {
            let level = rivals().filter(|other| {
                merit(other) == merit(line) && other.tie_breaks.get(..step) == line.tie_breaks.get(..step)
            });
            let theirs = level.filter_map(|other| {
                Some(format!("{} for {}", other.tie_breaks.get(step)?.1, self.season().team_name(other.team)))
            });
            lines.push(match decider {
                Decider::RollOff if line.needs_roll_off => {
                    "A tie on points for first needs a roll-off. Until then the tie-breaks set the order.".to_owned()
                }
                Decider::RollOff => {
                    let own = standings.roll_offs.iter().filter(|roll_off| roll_off.teams.contains(&team));
                    let results: Vec<String> = own.flat_map(|roll_off| self.roll_off("Roll-off", roll_off)).collect();
                    format!("The tie for first was rolled off. {}", results.join(" "))
                }
                Decider::Rule(tie_break) => {
                    let runs_on = rule.pins == PinsKept::Season && *tie_break != TieBreak::HeadToHead;
                    let span = if runs_on { " over the whole season" } else { "" };
                    format!("The tie is judged on {tie_break}{span}: {value} against {}.", words::list(theirs))
                }
            });
        }
        if standings.spared_a_roll_off.iter().any(|tied| tied.contains(&team)) {
            lines.push("A roll-off for first could change nothing: the tied teams are all in the playoffs.".to_owned());
        }
        if rivals().any(|other| other.place == line.place) {
            lines.push("Teams still level share the place.".to_owned());
        }
        Some(lines)
    }
}
