//! Every kind of fact, and where a season keeps it.

use super::{
    Adjustment, AdjustmentId, BankStatement, Bowler, BowlerId, BowlerTotals, BracketSeat, ChampionId, Deposit,
    DepositId, FixedAverage, Game, GameAt, GameLane, IssuedSheet, League, Logo, Member, MoneySoFar, NextId, PaperTotal,
    Payment, PaymentId, Pot, PotEntry, PotId, PotNight, RosterMove, Season, SeasonId, Session, SessionId, Setup, Side,
    StatedChampion, Team, TeamId, TeamTotals, Week,
};

/// Hands `$then` the list of facts: each one's type, its field in a [`Season`], and its key.
macro_rules! each_kind_of_fact {
    ($then:ident) => {
        $then! {
            Bowler in bowlers by BowlerId = |it| it.id;
            Team in teams by TeamId = |it| it.id;
            Member in members by BowlerId = |it| it.bowler;
            RosterMove in roster_moves by (BowlerId, Week) = |it| (it.bowler, it.from);
            Session in sessions by SessionId = |it| it.id;
            Side in sides by (SessionId, TeamId) = |it| (it.session, it.team);
            GameLane in game_lanes by (SessionId, TeamId, u8) = |it| (it.session, it.team, it.game);
            Game in games by GameAt = |it| it.at;
            PaperTotal in paper_totals by (SessionId, TeamId, u8) = |it| (it.session, it.team, it.game);
            FixedAverage in fixed_averages by (BowlerId, Week) = |it| (it.bowler, it.week);
            Adjustment in adjustments by AdjustmentId = |it| it.id;
            BowlerTotals in bowler_totals by (BowlerId, Week) = |it| (it.bowler, it.week);
            TeamTotals in team_totals by (TeamId, Week) = |it| (it.team, it.week);
            MoneySoFar in money_so_far by SeasonId = |it| it.season;
            Payment in payments by PaymentId = |it| it.id;
            Deposit in deposits by DepositId = |it| it.id;
            BankStatement in bank_statements by Week = |it| it.week;
            Pot in pots by PotId = |it| it.id;
            PotNight in pot_nights by (PotId, Week) = |it| (it.pot, it.week);
            PotEntry in pot_entries by (PotId, Week, BowlerId) = |it| (it.pot, it.week, it.bowler);
            BracketSeat in bracket_seats by (PotId, Week, u16, u8) = |it| (it.pot, it.week, it.bracket, it.seat);
            StatedChampion in stated_champions by ChampionId = |it| it.id;
            Logo in logos by SeasonId = |it| it.season;
            IssuedSheet in issued by Week = |it| it.week;
        }
    };
}
pub(crate) use each_kind_of_fact;

macro_rules! facts {
    ($($kind:ident in $field:ident by $key:ty = |$it:ident| $key_of:expr;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Fact {
            League(League),
            Setup(Box<Setup>),
            $($kind($kind),)*
        }

        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub(super) enum FactKey {
            League,
            Setup,
            $($kind($key),)*
        }

        $(impl From<$kind> for Fact {
            fn from(fact: $kind) -> Self {
                Self::$kind(fact)
            }
        })*

        impl Fact {
            pub(super) fn key(&self) -> FactKey {
                match self {
                    Self::League(_) => FactKey::League,
                    Self::Setup(_) => FactKey::Setup,
                    $(Self::$kind($it) => FactKey::$kind($key_of),)*
                }
            }
        }

        impl Season {
            pub fn empty(league: League, setup: Setup, next_id: NextId) -> Self {
                Self { league, setup, next_id, $($field: Default::default(),)* }
            }

            pub fn facts(&self) -> impl Iterator<Item = Fact> {
                let whole = [self.league.clone().into(), self.setup.clone().into()];
                whole.into_iter()$(.chain(self.$field.values().cloned().map(Fact::$kind)))*
            }

            /// Returns the fact that it replaces.
            pub(super) fn insert_fact(&mut self, fact: Fact) -> Option<Fact> {
                match fact {
                    Fact::League(league) => Some(Fact::League(std::mem::replace(&mut self.league, league))),
                    Fact::Setup(setup) => Some(std::mem::replace(&mut self.setup, *setup).into()),
                    $(Fact::$kind($it) => self.$field.insert($key_of, $it).map(Fact::$kind),)*
                }
            }

            pub(super) fn remove_fact(&mut self, key: FactKey) -> Option<Fact> {
                match key {
                    FactKey::League | FactKey::Setup => None,
                    $(FactKey::$kind(key) => self.$field.remove(&key).map(Fact::$kind),)*
                }
            }
        }
    };
}
each_kind_of_fact!(facts);

impl From<League> for Fact {
    fn from(league: League) -> Self {
        Self::League(league)
    }
}

impl From<Setup> for Fact {
    fn from(setup: Setup) -> Self {
        Self::Setup(Box::new(setup))
    }
}
