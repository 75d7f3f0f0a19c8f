//! How one night is bowled, which for a special night or a short roll-off is not as on the others.

use super::rules::{NightScoring, SpecialNight};
use super::{BowlingKind, GameAt, Points, Rules, Season, SessionId, SessionKind, Spot, Week};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightTerms {
    pub lineup: u8,
    pub games: u8,
    pub scoring: BowlingKind,
    /// A team has one score a game, in [`Spot::TEAM`]. Its lineup only sets the handicap and who pays.
    pub is_baker: bool,
    /// Whether its games count in averages and honors.
    pub in_averages: bool,
    pub in_highs: bool,
}

/// A night that is not like the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr)]
pub enum NightKind {
    #[strum(to_string = "Roll-off")]
    RollOff,
    #[strum(to_string = "Position round")]
    PositionRound,
    #[strum(to_string = "Fun week")]
    FunWeek,
    #[strum(to_string = "No-tap night")]
    NoTap,
    #[strum(to_string = "Baker night")]
    Baker,
    #[strum(to_string = "Special night")]
    Special,
}

impl NightKind {
    /// In small letters, but for Baker, who was a person.
    pub fn in_a_sentence(self) -> String {
        if self == Self::Baker { self.to_string() } else { self.to_string().to_lowercase() }
    }
}

impl NightTerms {
    /// The spots that a lineup always has. Pacers come after them.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (1..=self.lineup).map(Spot).chain(self.is_baker.then_some(Spot::TEAM))
    }

    /// Whether the night has that game, and the lineup that spot.
    pub fn has_room_for(self, at: GameAt) -> bool {
        (1..=self.games).contains(&at.number) && (at.spot.is_pacer() || self.spots().any(|spot| spot == at.spot))
    }

    /// Whether that spot's scores make up the team's.
    pub fn counts_for_the_team(self, spot: Spot) -> bool {
        if self.is_baker { spot == Spot::TEAM } else { !spot.is_pacer() }
    }

    /// Whether it can have a score at all.
    pub fn is_scored(self, spot: Spot) -> bool {
        self.counts_for_the_team(spot) || spot.is_pacer()
    }
}

impl Rules {
    /// For a night of full length. A roll-off has the number of the week before it, but not that week's terms.
    pub fn terms(&self, week: Week, kind: SessionKind) -> NightTerms {
        let is_regular = kind == SessionKind::Regular;
        let special = if is_regular { self.special_night(week) } else { None };
        NightTerms {
            lineup: self.lineup,
            games: self.games,
            scoring: if is_regular { self.scoring_in(week) } else { self.scoring },
            is_baker: special.is_some_and(SpecialNight::is_baker),
            in_averages: special.is_none_or(|night| night.averages),
            in_highs: special.map_or(is_regular && self.season.has_points(week), |night| night.averages),
        }
    }

    /// As [`Self::points_a_match`], for that week. A Baker night has no bowler points.
    pub fn points_a_match_in(&self, week: Week) -> Points {
        match self.special_night(week) {
            Some(night) if night.is_baker() => self.points.game * self.games.into() + self.points.series,
            _ => self.points_a_match(),
        }
    }

    /// What sets that week's league night apart, if anything.
    pub fn kind_of_week(&self, week: Week) -> Option<NightKind> {
        use crate::scoring::Scoring::{NoTap8, NoTap9};
        match self.special_night(week).map(|night| night.scoring) {
            Some(Some(NightScoring::Baker)) => Some(NightKind::Baker),
            Some(Some(NightScoring::Kind(BowlingKind::TenPin(NoTap8 | NoTap9)))) => Some(NightKind::NoTap),
            Some(_) => Some(NightKind::Special),
            None if self.season.fun_weeks.contains(&week) => Some(NightKind::FunWeek),
            None => self.season.position_rounds.contains(&week).then_some(NightKind::PositionRound),
        }
    }
}

impl Season {
    pub fn terms(&self, session: SessionId) -> NightTerms {
        self.terms_under(self.rules(), session)
    }

    pub(super) fn terms_under(&self, rules: &Rules, session: SessionId) -> NightTerms {
        let Some(night) = self.sessions.get(&session) else { return rules.terms(Week(0), SessionKind::Regular) };
        let games = night.games.map_or(rules.games, |games| games.clamp(1, rules.games.max(1)));
        NightTerms { games, ..rules.terms(night.week, night.kind) }
    }

    pub fn kind_of_night(&self, session: SessionId) -> Option<NightKind> {
        let night = self.sessions.get(&session)?;
        match night.kind {
            SessionKind::RollOff => Some(NightKind::RollOff),
            SessionKind::Regular => self.rules().kind_of_week(night.week),
        }
    }
}
