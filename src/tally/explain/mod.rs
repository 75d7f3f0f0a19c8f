//! A figure's working, in words. Nothing is calculated here: each sentence reads out the
//! numbers that the figure itself was made from.

mod bowlers;
mod dues;
mod money;
mod pots;
mod teams;
mod title;

pub use money::MoneyFigure;

use crate::league::rules::High;
use crate::league::{Account, BowlerId, GameAt, PotId, Role, Season, SessionId, Spot, TeamId, Week};
use crate::tally::Tally;
use crate::tally::matches::SideResult;
use crate::tally::scores::Score;
use bowlers::{NO_AVERAGE, pins_in_games};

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
    /// Over every part so far.
    SeasonPoints(TeamId, Week),
    /// The usual lineup's average and handicap for the week after.
    TeamGoingIn(TeamId, Week),
    BowlerPoints(BowlerId, Week),
    Improvement(BowlerId, Week),
    /// Who the champion is, and why.
    Title(Week),
    Place(TeamId, Week),
    Balance(Account, Week),
    Money(MoneyFigure, Week),
    /// A team's prize money, or with no team the substitutes'.
    PrizeEnvelope(Option<TeamId>, Week),
    Pot(PotId, Week),
    Bracket(PotId, Week, u16),
    /// From all of one night's side pots.
    Winnings(BowlerId, Week),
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
        let pays_improvement = season.rules().prizes.highs.contains_key(&High::MostImproved);
        figures.extend(pays_improvement.then_some(Self::Improvement(bowler, week)));
        figures.extend(season.rules().fees.as_ref().map(|_| Self::Balance(Account::Bowler(bowler), week)));
        let is_in_a_pot = season.pots.keys().any(|pot| season.entries_of(*pot, week, bowler) > 0);
        figures.extend(is_in_a_pot.then_some(Self::Winnings(bowler, week)));
        figures.push(Self::NextHandicap(bowler, week));
        figures
    }

    /// Everything worth asking about a week's money.
    pub fn of_money(season: &Season, week: Week) -> Vec<Self> {
        let of_the_league = <MoneyFigure as strum::VariantArray>::VARIANTS.iter().map(|it| Self::Money(*it, week));
        let played = season.pots.keys().filter(|pot| season.pot_nights.contains_key(&(**pot, week)));
        of_the_league.chain(played.map(|pot| Self::Pot(*pot, week))).collect()
    }

    /// Everything worth asking about a team's week.
    pub fn of_team(season: &Season, team: TeamId, week: Week) -> Vec<Self> {
        let session = season
            .session_of(week)
            .map(|night| night.id)
            .filter(|session| season.sides.contains_key(&(*session, team)));
        let of_night = |session: SessionId| {
            (1..=season.terms(session).games)
                .map(move |game| Self::TeamGame(session, team, game))
                .chain([Self::MatchPoints(session, team)])
        };
        let title = (week >= season.deciding_week()).then_some(Self::Title(week));
        session
            .into_iter()
            .flat_map(of_night)
            .chain([Self::PointsWon(team, week), Self::Place(team, week)])
            .chain(title)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Explanation {
    pub title: String,
    pub lines: Vec<String>,
}

impl Tally<'_> {
    pub fn explain(&self, figure: Figure) -> Explanation {
        self.explain_to(Audience::Secretary, figure)
    }

    /// Without the reasons that the secretary typed, which may be nobody else's business.
    pub fn explain_in_public(&self, figure: Figure) -> Explanation {
        self.explain_to(Audience::Public, figure)
    }

    fn explain_to(&self, audience: Audience, figure: Figure) -> Explanation {
        let season = self.season();
        let explainer = Explainer { tally: self, audience };
        let night_of = |session: SessionId, who: &str| format!("{who}, {}", season.session_label(session));
        let through = |who: &str, week: Week| {
            if week == Week(0) { format!("{who}, before week 1") } else { format!("{who}, through week {week}") }
        };
        let going_on_from = |who: &str, week: Week| {
            if week < season.last_week() {
                format!("{who}, for week {}", week.next())
            } else {
                format!("{who}, at the season's end")
            }
        };
        let title = match figure {
            Figure::Average(bowler, week) | Figure::BowlerPoints(bowler, week) | Figure::Improvement(bowler, week) => {
                through(season.bowler_name(bowler), week)
            }
            Figure::NextHandicap(bowler, week) => going_on_from(season.bowler_name(bowler), week),
            Figure::NightAverage(at) | Figure::Handicap(at) | Figure::Score(at) => {
                let bowler = explainer.score(at).and_then(|score| score.bowler);
                night_of(at.session, bowler.map_or(season.team_name(at.team), |bowler| season.bowler_name(bowler)))
            }
            Figure::TeamGame(session, team, _)
            | Figure::Point(session, team, ..)
            | Figure::MatchPoints(session, team) => night_of(session, season.team_name(team)),
            Figure::TeamGoingIn(team, week) => going_on_from(season.team_name(team), week),
            Figure::PointsWon(team, week) | Figure::SeasonPoints(team, week) | Figure::Place(team, week) => {
                through(season.team_name(team), week)
            }
            Figure::Title(_) => "The title".to_owned(),
            Figure::Balance(account, week) => through(season.account_name(account), week),
            Figure::Money(MoneyFigure::Night, week) => format!("The money of week {week}"),
            Figure::Money(figure, week) => through(&figure.to_string(), week),
            Figure::PrizeEnvelope(team, week) => {
                through(team.map_or("Substitutes", |team| season.team_name(team)), week)
            }
            Figure::Pot(pot, week) => format!("{}, week {week}", season.pot_name(pot)),
            Figure::Bracket(pot, week, number) => format!("{}, week {week}, bracket {number}", season.pot_name(pot)),
            Figure::Winnings(bowler, week) => format!("{}, week {week}", season.bowler_name(bowler)),
        };
        Explanation {
            title,
            lines: explainer.lines(figure).unwrap_or_else(|| vec!["There is no such figure yet.".to_owned()]),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Secretary,
    Public,
}

struct Explainer<'a> {
    tally: &'a Tally<'a>,
    audience: Audience,
}

impl Explainer<'_> {
    /// A typed reason after `lead`, for the secretary alone.
    fn private_reason(&self, lead: &str, reason: &str) -> String {
        if self.audience == Audience::Public || reason.is_empty() { String::new() } else { format!("{lead}{reason}") }
    }

    fn season(&self) -> &Season {
        self.tally.season()
    }

    fn side(&self, session: SessionId, team: TeamId) -> Option<SideResult> {
        let begun = self.tally.night(session).and_then(|night| night.side(team)).cloned();
        begun.or_else(|| self.tally.result(self.season().match_of(session, team)?).side(team).cloned())
    }

    fn score(&self, at: GameAt) -> Option<Score> {
        self.side(at.session, at.team)?.scores().find(|score| score.at == at).cloned()
    }

    fn lines(&self, figure: Figure) -> Option<Vec<String>> {
        let (season, tally) = (self.season(), self.tally);
        Some(match figure {
            Figure::Average(bowler, week) => {
                let average = tally.average_through(bowler, week);
                let working = average
                    .value
                    .map(|value| format!("Average {value}: {}, fraction dropped.", pins_in_games(average)));
                let special = season.rules().special_nights.iter().filter(|it| !it.averages && it.week <= week);
                let left_out: Vec<Week> = special.map(|night| night.week).collect();
                let mut lines = vec![
                    working.unwrap_or("No games have been bowled yet.".to_owned()),
                    "Absent and vacant scores never count in an average.".to_owned(),
                ];
                if !left_out.is_empty() {
                    lines.push(format!(
                        "Nor do the games of special nights: {}.",
                        crate::league::words::weeks(&left_out)
                    ));
                }
                lines
            }
            Figure::NextHandicap(bowler, week) => match tally.average_going_into(bowler, week.next()) {
                Some(average) => self.own_handicap(average.value, self.source(bowler, average)),
                None => vec![NO_AVERAGE.to_owned()],
            },
            Figure::NightAverage(at) => vec![self.basis(&self.score(at)?)],
            Figure::Handicap(at) => {
                let score = self.score(at)?;
                match score.average {
                    _ if at.spot == Spot::TEAM => {
                        vec![teams::baker_handicap(&self.side(at.session, at.team)?, at.number, score.handicap)]
                    }
                    _ if score.role == Role::Pacer => vec!["A pacer has no handicap.".to_owned()],
                    _ if !score.carries_handicap(season) => {
                        vec!["Handicap 0: in this league an absent score carries no handicap.".to_owned()]
                    }
                    Some(average) => self.own_handicap(average, self.basis(&score)),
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
            Figure::Improvement(bowler, week) => vec![self.improvement(bowler, week)],
            Figure::SeasonPoints(team, week) => self.season_points(team, week)?,
            Figure::TeamGoingIn(team, week) => self.team_going_in(team, week.next()),
            Figure::Title(week) => self.title(week),
            Figure::Place(team, week) => self.place(team, week)?,
            Figure::Balance(account, week) => self.tally.dues(week).working(season, account),
            Figure::Money(figure, week) => figure.lines(season, week),
            Figure::PrizeEnvelope(team, week) => money::prize_envelope(tally, team, week)?,
            Figure::Pot(pot, week) => pots::pot(tally, pot, week)?,
            Figure::Bracket(pot, week, number) => pots::bracket(tally, pot, week, number)?,
            Figure::Winnings(bowler, week) => pots::winnings(tally, bowler, week),
        })
    }
}
