//! One season of one league: all its facts, and the questions that need no arithmetic.

use super::{
    Adjustment, AdjustmentId, BankStatement, Bowler, BowlerId, BowlerTotals, BracketSeat, ChampionId, Class, Deposit,
    DepositId, Details, FixedAverage, Forfeit, Game, GameAt, GameLane, IssuedSheet, LeagueId, Logo, Match, Member,
    MoneySoFar, Name, NextId, PaperTotal, Payment, PaymentId, Place, Pot, PotEntry, PotId, PotNight, Refusal,
    RosterMove, Rules, SeasonId, Session, SessionId, SessionKind, SheetStyle, Side, Spot, StatedChampion, Team, TeamId,
    TeamTotals, Timing, Week, refuse, words,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq)]
pub struct League {
    pub id: LeagueId,
    pub name: Name,
}

/// What is true of a season as a whole.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub id: SeasonId,
    pub league: LeagueId,
    pub name: Name,
    pub rules: Rules,
    pub sheet: SheetStyle,
    pub details: Details,
}

/// Every fact of one season. Each kind is listed again in `each_kind_of_fact!`, which gives its key.
#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub league: League,
    pub setup: Setup,
    pub next_id: NextId,
    /// Everyone in the book, since anyone may be asked to substitute.
    pub bowlers: BTreeMap<BowlerId, Bowler>,
    pub teams: BTreeMap<TeamId, Team>,
    pub members: BTreeMap<BowlerId, Member>,
    pub roster_moves: BTreeMap<(BowlerId, Week), RosterMove>,
    pub sessions: BTreeMap<SessionId, Session>,
    pub sides: BTreeMap<(SessionId, TeamId), Side>,
    pub game_lanes: BTreeMap<(SessionId, TeamId, u8), GameLane>,
    pub games: BTreeMap<GameAt, Game>,
    pub paper_totals: BTreeMap<(SessionId, TeamId, u8), PaperTotal>,
    pub fixed_averages: BTreeMap<(BowlerId, Week), FixedAverage>,
    pub adjustments: BTreeMap<AdjustmentId, Adjustment>,
    pub bowler_totals: BTreeMap<(BowlerId, Week), BowlerTotals>,
    pub team_totals: BTreeMap<(TeamId, Week), TeamTotals>,
    pub payments: BTreeMap<PaymentId, Payment>,
    pub deposits: BTreeMap<DepositId, Deposit>,
    pub bank_statements: BTreeMap<Week, BankStatement>,
    pub pots: BTreeMap<PotId, Pot>,
    pub pot_nights: BTreeMap<(PotId, Week), PotNight>,
    pub pot_entries: BTreeMap<(PotId, Week, BowlerId), PotEntry>,
    pub bracket_seats: BTreeMap<(PotId, Week, u16, u8), BracketSeat>,
    /// At most one.
    pub money_so_far: BTreeMap<SeasonId, MoneySoFar>,
    /// At most one.
    pub logos: BTreeMap<SeasonId, Logo>,
    /// The whole league's.
    pub stated_champions: BTreeMap<ChampionId, StatedChampion>,
    pub issued: BTreeMap<Week, IssuedSheet>,
}

impl Season {
    pub fn id(&self) -> SeasonId {
        self.setup.id
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn bowler_name(&self, bowler: BowlerId) -> &str {
        self.bowlers.get(&bowler).map_or("?", |bowler| &bowler.name)
    }

    pub fn team_name(&self, team: TeamId) -> &str {
        self.teams.get(&team).map_or("?", |team| &team.name)
    }

    /// `Tuesday Mixed, 2026–27`
    pub fn title(&self) -> String {
        format!("{}, {}", self.league.name, self.setup.name)
    }

    /// The team, or else what kind of bowler they are.
    pub fn place_name(&self, place: Option<Place>) -> &str {
        match place {
            Some(Place::Team(team)) => self.team_name(team),
            Some(Place::Substitutes) => "Substitute",
            Some(Place::Retired) => "Retired",
            None => "Not in this season",
        }
    }

    pub fn team_named(&self, name: &str) -> Option<TeamId> {
        self.teams.values().find(|team| team.name.is(name)).map(|team| team.id)
    }

    pub fn teams_in(&self, week: Week) -> impl Iterator<Item = &Team> {
        self.teams.values().filter(move |team| team.bowls_in(week))
    }

    pub fn teams_by_number(&self) -> Vec<&Team> {
        let mut teams: Vec<&Team> = self.teams.values().collect();
        teams.sort_by_key(|team| team.number);
        teams
    }

    pub fn member(&self, bowler: BowlerId) -> Member {
        self.members.get(&bowler).cloned().unwrap_or_else(|| Member::new(self.id(), bowler))
    }

    pub fn class_of(&self, bowler: BowlerId) -> Option<&Class> {
        self.members.get(&bowler)?.class.as_ref()
    }

    /// The classes to choose from: the rules' own and any other in use. A league that names none of
    /// its own is offered the usual three.
    pub fn classes(&self) -> Vec<Class> {
        let mut classes = self.rules().classes.clone();
        let in_use: BTreeSet<&Class> = self.members.values().filter_map(|member| member.class.as_ref()).collect();
        let usual: Vec<Class> = ["men", "women", "juniors"].iter().filter_map(|class| class.parse().ok()).collect();
        if classes.is_empty() && in_use.iter().all(|class| usual.contains(class)) {
            return usual;
        }
        classes.extend(in_use.into_iter().filter(|class| !self.rules().classes.contains(class)).cloned());
        classes
    }

    /// Those who are on a team or have bowled, other than as a pacer.
    pub fn active_bowlers(&self) -> BTreeSet<BowlerId> {
        let coming = self.coming_week();
        let on_a_team =
            self.members.keys().filter(|bowler| self.place_of(**bowler, coming).and_then(Place::team).is_some());
        let with_totals = self.bowler_totals.keys().map(|(bowler, _)| bowler);
        let bowled = self.games.values().filter(|game| game.outcome.is_bowled() && !game.at.spot.is_pacer());
        let mut active = BTreeSet::new();
        active.extend(on_a_team.chain(with_totals).copied().chain(bowled.filter_map(|game| game.bowler)));
        active
    }

    /// Of the active bowlers, in a league that has classes.
    pub fn bowlers_without_a_class(&self) -> Vec<BowlerId> {
        if !self.has_classes() || self.members.values().all(|member| member.class.is_some()) {
            return Vec::new();
        }
        self.active_bowlers().into_iter().filter(|bowler| self.class_of(*bowler).is_none()).collect()
    }

    pub fn has_classes(&self) -> bool {
        !self.rules().classes.is_empty() || self.members.values().any(|member| member.class.is_some())
    }

    fn roster_move(&self, bowler: BowlerId, week: Week) -> Option<&RosterMove> {
        self.roster_moves.range((bowler, Week(0))..=(bowler, week)).next_back().map(|(_, entry)| entry)
    }

    pub fn place_of(&self, bowler: BowlerId, week: Week) -> Option<Place> {
        self.roster_move(bowler, week).map(|entry| entry.place)
    }

    /// Who is on a team, or on the substitutes' list, in that week.
    pub fn roster(&self, place: Place, week: Week) -> Vec<BowlerId> {
        let is_current =
            |entry: &&RosterMove| entry.place == place && self.roster_move(entry.bowler, week) == Some(entry);
        let mut moves: Vec<&RosterMove> = self.roster_moves.values().filter(is_current).collect();
        moves.sort_by_key(|entry| entry.order);
        moves.iter().map(|entry| entry.bowler).collect()
    }

    /// Every session in the order bowled: a roll-off comes straight after its week.
    pub fn nights(&self) -> Vec<&Session> {
        let mut nights: Vec<&Session> = self.sessions.values().collect();
        nights.sort_by_key(|session| (session.week, session.kind));
        nights
    }

    pub fn session_of(&self, week: Week) -> Option<&Session> {
        self.sessions.values().find(|session| session.week == week && session.kind == SessionKind::Regular)
    }

    pub fn session_label(&self, session: SessionId) -> String {
        self.sessions.get(&session).map(Session::label).unwrap_or_default()
    }

    /// The last week that is for points.
    pub fn deciding_week(&self) -> Week {
        self.rules().season.as_one_part().deciding_week
    }

    pub fn week_of(&self, session: SessionId) -> Week {
        self.sessions.get(&session).map_or(Week(0), |session| session.week)
    }

    pub fn sides_of(&self, session: SessionId) -> impl Iterator<Item = &Side> {
        self.sides.range((session, TeamId(i64::MIN))..=(session, TeamId(i64::MAX))).map(|(_, side)| side)
    }

    /// Whether it has its matches yet.
    pub fn is_paired(&self, session: SessionId) -> bool {
        self.sides_of(session).next().is_some()
    }

    /// The week's regular night, once it has its matches.
    pub fn paired_night(&self, week: Week) -> Option<&Session> {
        self.session_of(week).filter(|night| self.is_paired(night.id))
    }

    /// The nights to print recap sheets for after a week: the next week's, and any roll-off still to be bowled.
    pub fn nights_after(&self, week: Week) -> Vec<SessionId> {
        let is_to_come = |night: &&Session| {
            (night.week, night.kind) == (week, SessionKind::RollOff)
                && self.is_paired(night.id)
                && !self.is_under_way(night.id)
        };
        self.paired_night(week.next())
            .into_iter()
            .chain(self.sessions.values().filter(is_to_come))
            .map(|night| night.id)
            .collect()
    }

    pub fn sides_in(&self, pairing: Match) -> impl Iterator<Item = &Side> {
        pairing.teams().filter_map(move |team| self.sides.get(&(pairing.session, team)))
    }

    pub fn forfeit_of(&self, session: SessionId, team: TeamId) -> Forfeit {
        self.sides.get(&(session, team)).map_or(Forfeit::NONE, |side| side.forfeit)
    }

    /// A team's games that night, by spot and then game number.
    pub fn games_of(&self, session: SessionId, team: TeamId) -> impl Iterator<Item = &Game> {
        let at = |edge: u8| GameAt { session, team, spot: Spot(edge), number: edge };
        self.games.range(at(0)..=at(u8::MAX)).map(|(_, game)| game)
    }

    pub fn games_in(&self, session: SessionId) -> impl Iterator<Item = &Game> {
        let at = |team: i64| GameAt { session, team: TeamId(team), spot: Spot(0), number: 0 };
        self.games.range(at(i64::MIN)..at(i64::MAX)).map(|(_, game)| game)
    }

    /// When a game was bowled: as its bowler's own mark says, or else its team's.
    pub fn timing_of(&self, game: &Game) -> Timing {
        self.sides.get(&(game.at.session, game.at.team)).map_or(game.timing, |side| game.timing.or(side.timing))
    }

    pub fn check_week(&self, week: Week) -> Result<(), Refusal> {
        if !(Week::FIRST..=self.last_week()).contains(&week) {
            refuse!("There is no week {week}; the season has {}.", words::count(self.last_week(), "week"));
        }
        Ok(())
    }

    pub fn last_week(&self) -> Week {
        Week(self.rules().season.weeks)
    }
}
