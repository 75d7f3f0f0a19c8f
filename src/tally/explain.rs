//! A figure's working, in words. Nothing is calculated here: each sentence reads out the
//! numbers that the figure itself was made from.

use super::Tally;
use super::averages::{Average, NightAverage, Source};
use super::handicap::Handicap;
use super::points::{Contest, Reason, SideResult, Verdict};
use super::scores::{AbsentScore, Score, ScoreKind};
use super::standings::Decider;
use crate::league::rules::HandicapMethod;
use crate::league::words::{self, count};
use crate::league::{Account, BowlerId, GameAt, Pins, Points, Role, Season, SessionId, Spot, TeamId, Week};

/// Something on the screen or the sheet that can be asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Average(BowlerId, Week),
    /// The handicap for the week after.
    NextHandicap(BowlerId, Week),
    NightAverage(GameAt),
    Handicap(GameAt),
    Score(GameAt),
    TeamGame(SessionId, TeamId, u8),
    /// One game's point, or the series', for the team or for one spot.
    Point(SessionId, TeamId, Option<Spot>, Option<u8>),
    MatchPoints(SessionId, TeamId),
    PointsWon(TeamId, Week),
    BowlerPoints(BowlerId, Week),
    Place(TeamId, Week),
    Balance(Account, Week),
}

impl Figure {
    /// Everything worth asking about a bowler's week.
    pub fn of_bowler(season: &Season, bowler: BowlerId, week: Week) -> Vec<Self> {
        let games = || {
            season
                .session_of(week)
                .into_iter()
                .flat_map(|night| season.games_in(night.id))
                .filter(|game| game.bowler == Some(bowler))
        };
        let mut figures: Vec<Self> = games().take(1).map(|game| Self::Handicap(game.at)).collect();
        figures.extend(games().filter(|game| game.counted_pins().is_none()).take(1).map(|game| Self::Score(game.at)));
        figures.push(Self::Average(bowler, week));
        figures.extend(season.rules().points.has_bowler_points().then_some(Self::BowlerPoints(bowler, week)));
        figures.extend(season.rules().fees.as_ref().map(|_| Self::Balance(Account::Bowler(bowler), week)));
        figures.push(Self::NextHandicap(bowler, week));
        figures
    }

    /// Everything worth asking about a team's week.
    pub fn of_team(season: &Season, team: TeamId, week: Week) -> Vec<Self> {
        let session = season
            .session_of(week)
            .map(|night| night.id)
            .filter(|session| season.sides.contains_key(&(*session, team)));
        let of_night = |session: SessionId| {
            (1..=season.rules().games)
                .map(move |game| Self::TeamGame(session, team, game))
                .chain([Self::MatchPoints(session, team)])
        };
        session.into_iter().flat_map(of_night).chain([Self::PointsWon(team, week), Self::Place(team, week)]).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Explanation {
    pub title: String,
    pub lines: Vec<String>,
}

impl Tally {
    pub fn explain(&self, season: &Season, figure: Figure) -> Explanation {
        let teller = Teller { season, tally: self };
        let night_of = |session: SessionId, who: &str| format!("{who}, {}", season.session_label(session));
        let through = |who: &str, week: Week| {
            if week == Week(0) { format!("{who}, before week 1") } else { format!("{who}, through week {week}") }
        };
        let title = match figure {
            Figure::Average(bowler, week) | Figure::BowlerPoints(bowler, week) => {
                through(season.bowler_name(bowler), week)
            }
            Figure::NextHandicap(bowler, week) => format!("{}, for week {}", season.bowler_name(bowler), week.next()),
            Figure::NightAverage(at) | Figure::Handicap(at) | Figure::Score(at) => {
                let bowler = teller.score(at).and_then(|score| score.bowler);
                night_of(at.session, bowler.map_or(season.team_name(at.team), |bowler| season.bowler_name(bowler)))
            }
            Figure::TeamGame(session, team, _)
            | Figure::Point(session, team, ..)
            | Figure::MatchPoints(session, team) => night_of(session, season.team_name(team)),
            Figure::PointsWon(team, week) | Figure::Place(team, week) => through(season.team_name(team), week),
            Figure::Balance(account, week) => through(season.account_name(account), week),
        };
        Explanation {
            title,
            lines: teller.lines(figure).unwrap_or_else(|| vec!["There is no such figure yet.".to_owned()]),
        }
    }
}

struct Teller<'a> {
    season: &'a Season,
    tally: &'a Tally,
}

impl Teller<'_> {
    fn side(&self, session: SessionId, team: TeamId) -> Option<SideResult> {
        self.tally.result(self.season, self.season.match_of(session, team)?).side(team).cloned()
    }

    fn score(&self, at: GameAt) -> Option<Score> {
        self.side(at.session, at.team)?.scores().find(|score| score.at == at).cloned()
    }

    fn lines(&self, figure: Figure) -> Option<Vec<String>> {
        let (season, averages) = (self.season, &self.tally.averages);
        Some(match figure {
            Figure::Average(bowler, week) => {
                let average = averages.through(season, bowler, week);
                let working = average
                    .value
                    .map(|value| format!("Average {value}: {}, fraction dropped.", pins_in_games(average)));
                vec![
                    working.unwrap_or("No games have been bowled yet.".to_owned()),
                    "Absent and vacant scores never count in an average.".to_owned(),
                ]
            }
            Figure::NextHandicap(bowler, week) => match averages.going_into(season, bowler, week.next()) {
                Some(average) => vec![self.own_handicap(average.value), self.source(bowler, average)],
                None => vec![NO_AVERAGE.to_owned()],
            },
            Figure::NightAverage(at) => vec![self.basis(&self.score(at)?)],
            Figure::Handicap(at) => {
                let score = self.score(at)?;
                match score.average {
                    _ if score.role == Role::Pacer => vec!["A pacer has no handicap.".to_owned()],
                    _ if !score.carries_handicap(season) => {
                        vec!["Handicap 0: in this league an absent score carries no handicap.".to_owned()]
                    }
                    Some(average) => vec![self.own_handicap(average), self.basis(&score)],
                    None => vec![self.basis(&score)],
                }
            }
            Figure::Score(at) => self.counted(&self.score(at)?),
            Figure::TeamGame(session, team, number) => self.team_game(&self.side(session, team)?, number)?,
            Figure::Point(session, team, spot, game) => {
                let side = self.side(session, team)?;
                vec![self.contest(&side, side.contest(spot, game)?)]
            }
            Figure::MatchPoints(session, team) => self.match_points(&self.side(session, team)?),
            Figure::PointsWon(team, week) => self.points_won(team, week)?,
            Figure::BowlerPoints(bowler, week) => self.bowler_points(bowler, week),
            Figure::Place(team, week) => self.place(team, week)?,
            Figure::Balance(account, week) => super::dues::Dues::through(season, week).working(season, account),
        })
    }

    fn source(&self, bowler: BowlerId, average: NightAverage) -> String {
        let (value, rule) = (average.value, &self.season.rules().average);
        match average.source {
            Source::Fixed(week) => {
                let reason = self
                    .season
                    .fixed_averages
                    .get(&(bowler, week))
                    .map(|fixed| &fixed.reason)
                    .filter(|reason| !reason.is_empty());
                format!(
                    "{value} was fixed by the secretary for week {week}{}.",
                    words::or_blank(reason.map(|reason| format!(": {reason}")))
                )
            }
            Source::Established(real) => format!("{value} is {}.", pins_in_games(real)),
            Source::Floor { real, entering } => format!(
                "{value} is the entering average of {entering} less {}, the furthest it may drop. The real average is {}: {}.",
                entering - value,
                words::or_blank(real.value),
                pins_in_games(real)
            ),
            Source::Entering { games_so_far } => {
                format!(
                    "{value} is the entering average, which holds for the first {} ({games_so_far} so far).",
                    count(rule.entering_games.max(1), "game")
                )
            }
            Source::FewGames(real) => format!("{value} is {}; there is no entering average.", pins_in_games(real)),
            Source::OwnGames { pins, games } => format!(
                "{value} is that night's own {pins} pins in {}, as there was no average before.",
                count(games, "game")
            ),
        }
    }

    /// Where the figure that a score's handicap rests on comes from.
    fn basis(&self, score: &Score) -> String {
        let average = score
            .bowler
            .and_then(|bowler| Some((bowler, self.tally.averages.on_night(self.season, bowler, score.at.session)?)));
        match (score.kind, average) {
            (ScoreKind::Vacant | ScoreKind::Absent(AbsentScore::NoAverage), _) => {
                format!("{} is the league's vacancy score.", words::or_blank(score.average))
            }
            (_, Some((bowler, average))) => self.source(bowler, average),
            (_, None) => NO_AVERAGE.to_owned(),
        }
    }

    fn own_handicap(&self, average: Pins) -> String {
        self.season.rules().handicap.working(average)
    }

    fn counted(&self, score: &Score) -> Vec<String> {
        let (pins, average, number) = (words::or_blank(score.scratch), words::or_blank(score.average), score.at.number);
        let how = match score.kind {
            ScoreKind::NotIn => return vec![format!("Game {number} is not in yet, and counts in nothing.")],
            ScoreKind::Bowled if score.role == Role::Pacer => {
                return vec![format!(
                    "Game {number}: {pins} as a pacer, which counts for neither the team nor the average."
                )];
            }
            ScoreKind::Bowled if !score.in_average => {
                return vec![format!(
                    "Game {number}: {pins} counts for the team, but has been left out of the average."
                )];
            }
            ScoreKind::Bowled => {
                return vec![format!(
                    "Game {number}: {pins} as bowled, {} with handicap.",
                    words::or_blank(score.with_handicap())
                )];
            }
            ScoreKind::Vacant => format!("Vacancy score {pins}, as the league's rules set it."),
            ScoreKind::Absent(AbsentScore::Reduced(less)) => {
                format!("Absent score {pins}: the average of {average} less {less}.")
            }
            ScoreKind::Absent(AbsentScore::Fixed) => {
                format!("Absent score {pins}: the league's fixed score for anyone absent.")
            }
            ScoreKind::Absent(AbsentScore::ByClass) => {
                format!("Absent score {pins}: the league's fixed score for this bowler's class.")
            }
            ScoreKind::Absent(AbsentScore::Excused) => {
                format!("Absent score {pins}: an excused absence counts at the full average.")
            }
            ScoreKind::Absent(AbsentScore::NoAverage) => {
                format!("Absent score {pins}: with no average, an absence is scored as a vacancy.")
            }
        };
        let rests_on_average = matches!(score.kind, ScoreKind::Absent(AbsentScore::Reduced(_) | AbsentScore::Excused));
        [
            Some(how),
            rests_on_average.then(|| self.basis(score)),
            Some("It counts for the team, never in an average.".to_owned()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn team_game(&self, side: &SideResult, number: u8) -> Option<Vec<String>> {
        let (game, rule) = (side.games.get(usize::from(number).checked_sub(1)?)?, &self.season.rules().handicap);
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

    fn contest(&self, side: &SideResult, contest: &Contest) -> String {
        let what = contest.game.map_or("series".to_owned(), |game| format!("game {game}"));
        let what = contest.spot.map_or_else(|| words::capitalised(&what), |spot| format!("Spot {}, {what}", spot.0));
        let verdict = match contest.verdict {
            Verdict::Won => format!("won {}", contest.worth),
            Verdict::Tied => format!("tied, so {} is split", count(contest.worth, "point")),
            Verdict::Lost => format!("lost {}", contest.worth),
            Verdict::Unearned => format!("{} unearned", contest.worth),
            Verdict::Open => "not decided".to_owned(),
            Verdict::NotAtStake => "nothing won or lost".to_owned(),
        };
        let rules = self.season.rules();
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

    fn match_points(&self, side: &SideResult) -> Vec<String> {
        if side.contests.is_empty() {
            return vec!["This is a fun week: no points are at stake.".to_owned()];
        }
        let against =
            side.opponent.map_or("with a bye".to_owned(), |team| format!("against {}", self.season.team_name(team)));
        let mut lines = vec![format!("{} won {against}.", count(side.record.won, "point"))];
        lines.extend(
            side.contests.iter().filter(|contest| !contest.worth.is_zero()).map(|contest| self.contest(side, contest)),
        );
        let per_pins = self.season.rules().points.per_pins.filter(|_| !side.pin_points.is_zero());
        lines.extend(per_pins.map(|per| {
            format!("{} for pins: one for every {per} of {}.", count(side.pin_points, "point"), side.total_pins())
        }));
        lines
    }

    fn points_won(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.standings(self.season, week);
        let (line, weeks) = (standings.line(team)?, *standings.part.weeks.start()..=week);
        let unearned =
            if line.record.unearned.is_zero() { String::new() } else { format!(", {} unearned", line.record.unearned) };
        let part = words::or_blank(standings.part.name.as_ref().map(|name| format!(" in the {name}")));
        let mut lines = vec![format!("{} won, {} lost{unearned}{part}.", line.record.won, line.record.lost)];
        for night in self.tally.nights_in(weeks.clone()).filter(|night| night.counts) {
            let note = if line.unfinished.contains(&night.week) { " (not finished)" } else { "" };
            match night.side(team) {
                Some(side) => {
                    let against = side
                        .opponent
                        .map_or("with a bye".to_owned(), |team| format!("against {}", self.season.team_name(team)));
                    lines.push(format!("Week {}: {} {against}{note}.", night.week, side.record.won));
                }
                None if !note.is_empty() => lines.push(format!("Week {}: not bowled yet.", night.week)),
                None => {}
            }
        }
        let adjustments = self.season.adjustments.values().filter(|it| it.team == team && weeks.contains(&it.week));
        lines.extend(adjustments.map(|it| format!("Week {}: {} by adjustment. {}", it.week, it.won, it.reason)));
        Some(lines)
    }

    fn bowler_points(&self, bowler: BowlerId, week: Week) -> Vec<String> {
        let mut total = Points::ZERO;
        let mut lines = Vec::new();
        for night in self
            .tally
            .nights_in(*self.season.rules().season.part_of(week).weeks.start()..=week)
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

    fn place(&self, team: TeamId, week: Week) -> Option<Vec<String>> {
        let standings = self.tally.standings(self.season, week);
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
                Some(format!("{} for {}", other.tie_breaks.get(step)?.1, self.season.team_name(other.team)))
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

const NO_AVERAGE: &str = "There is no average yet. The first night's own games will set it.";

fn pins_in_games(average: Average) -> String {
    let through = if average.through == Week(0) { String::new() } else { format!(" through week {}", average.through) };
    match average.rolling {
        Some(window) if window.carried_games > 0 => {
            format!(
                "{} pins in {}{through}, filled up with {} at their own average",
                window.pins,
                count(window.games, "game"),
                count(window.carried_games, "carried game")
            )
        }
        Some(window) => format!("{} pins in the latest {}{through}", window.pins, count(window.games, "game")),
        None if average.carried_games > 0 => format!(
            "{} pins in {}{through}, {} of them carried in",
            average.pins,
            count(average.games, "game"),
            average.carried_games
        ),
        None => format!("{} pins in {}{through}", average.pins, count(average.games, "game")),
    }
}

impl crate::league::rules::HandicapRule {
    /// `Handicap 51: 90% of (220 − 163), fraction dropped.`
    pub fn working(&self, average: Pins) -> String {
        self.for_average(average)
            .map_or("This is a scratch league: there is no handicap.".to_owned(), |handicap| self.sum(handicap))
    }

    fn sum(&self, handicap: Handicap) -> String {
        let Handicap { pins, target, average, unlimited } = handicap;
        let ending = match () {
            () if pins > unlimited => format!(" is {unlimited}, but handicap never goes below 0"),
            () if pins < unlimited => format!(" is {unlimited}, but the most allowed is {pins}"),
            () if self.share().is_exact_for(target - average) => String::new(),
            () => ", fraction dropped".to_owned(),
        };
        format!("Handicap {pins}: {} of ({target} − {average}){ending}.", self.share())
    }
}
