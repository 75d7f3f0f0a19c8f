//! The rules and facts that differ between two sheets, as short lines and as sentences for the bowlers.

use super::facts::FactKind;
use super::{MOST_TOLD_ONE_BY_ONE, Snapshot, old_rules, possessive};
use crate::league::{AdjustmentId, BowlerId, Rules, Season, SessionId, TeamId};
use std::collections::BTreeSet;

pub struct CorrectionCause {
    /// Nothing for a rule.
    kind: Option<FactKind>,
    /// `Ann, week 1: 150 is now 170`
    pub line: String,
    /// `Ann's score in week 1 was changed from 150 to 170.`
    sentence: String,
}

impl CorrectionCause {
    fn told_as_it_is(kind: Option<FactKind>, line: String) -> Self {
        Self { kind, sentence: format!("{line}."), line }
    }
}

impl Snapshot {
    fn rules(&self) -> Option<Rules> {
        self.rules.as_ref().map_or_else(|| old_rules::read(&self.facts), |text| text.parse().ok())
    }

    /// The rules and then the facts that differ, kind by kind.
    pub(super) fn causes(&self, now: &Self, season: &Season) -> Vec<CorrectionCause> {
        let rules = self.rules().zip(now.rules()).map(|(was, is)| was.changes_to(&is)).unwrap_or_default();
        let rules = rules.iter().filter(|change| change.rule.moves_figures());
        let rules = rules.map(|change| CorrectionCause::told_as_it_is(None, change.to_string()));
        let keys: BTreeSet<&String> = self.facts.keys().chain(now.facts.keys()).collect();
        let facts = keys.into_iter().filter_map(|key| self.cause(now, key, season));
        // All of a team's make-up scores give the same line.
        let mut said = BTreeSet::new();
        rules.chain(facts).filter(|cause| said.insert(cause.line.clone())).collect()
    }

    fn cause(&self, now: &Self, key: &str, season: &Season) -> Option<CorrectionCause> {
        let (kind, ids) = key.split_once(' ')?;
        let kind: FactKind = kind.parse().ok()?;
        let (label, _) = now.facts.get(key).or(self.facts.get(key))?;
        let [was, is] = [self, now].map(|it| it.facts.get(key).map(|(_, value)| kind.public_part(value)));
        let (in_short, in_full) = match (was, is) {
            _ if was == is => return None,
            (Some(was), Some(is)) => {
                (format!("{was} is now {is}"), format!("was changed from {} to {}", kind.said(was), kind.said(is)))
            }
            (None, Some(is)) => match now.make_ups.get(key) {
                Some(make_up) => return Some(CorrectionCause::told_as_it_is(Some(kind), make_up.clone())),
                None => (format!("{is} was added"), format!("was entered as {}", kind.said(is))),
            },
            (was, None) => (format!("{} was removed", was?), format!("({}) was taken out", kind.said(was?))),
        };
        let subject = kind.subject(ids, season).unwrap_or_else(|| label.clone());
        Some(CorrectionCause {
            kind: Some(kind),
            line: format!("{label}: {in_short}"),
            sentence: format!("{subject} {in_full}."),
        })
    }
}

impl FactKind {
    /// Sheets issued before format 3 kept an adjustment with its private reason: `-2 (late dues)`.
    fn public_part(self, value: &str) -> &str {
        if self == Self::Adjusted { value.split(' ').next().unwrap_or_default() } else { value }
    }

    /// `Ann's score in week 3`, unless whom it was about is gone.
    fn subject(self, ids: &str, season: &Season) -> Option<String> {
        let mut ids = ids.split(' ').filter_map(|id| id.parse::<i64>().ok());
        let (id, when) = (ids.next()?, ids.next().unwrap_or_default());
        // Teams and bowlers draw their ids from one counter.
        let team = season.teams.get(&TeamId(id)).map(|team| &team.name);
        let whose = team.or(season.bowlers.get(&BowlerId(id)).map(|bowler| &bowler.name)).map(|name| possessive(name));
        let night = season.sessions.get(&SessionId(when)).map(|night| night.label());
        Some(match self {
            Self::Games => format!("{} score in {}", whose?, night?),
            Self::Lane => format!("{} lane in {}", whose?, night?),
            Self::TieBreak => format!("{} result in the extra frames of {}", whose?, night?),
            Self::Forfeit => format!("{} forfeit in {}", whose?, night?),
            Self::Entering => format!("{} entering average", whose?),
            Self::Carried => format!("{} pinfall carried in", whose?),
            Self::Fixed => format!("{} set average for week {when}", whose?),
            Self::Totals => format!("{} total through week {when}", whose?),
            Self::Adjusted => match season.adjustments.get(&AdjustmentId(id)) {
                Some(it) => {
                    format!("{} adjustment of points in week {}", possessive(season.team_name(it.team)), it.week)
                }
                None => "An adjustment of points".to_owned(),
            },
        })
    }

    /// A value as it is kept, put as a bowler would say it.
    fn said(self, value: &str) -> String {
        match self {
            // `150 (160) A` is three games, the second of them kept out of the average.
            Self::Games => {
                let game = |game: &str| match game.trim_matches(['(', ')']) {
                    pins if pins != game && pins.parse::<u16>().is_ok() => format!("{pins} (not in the average)"),
                    mark => mark.to_owned(),
                };
                value.split(' ').map(game).collect::<Vec<_>>().join("-")
            }
            Self::Forfeit => format!("game{} {value}", if value.contains(" and ") { "s" } else { "" }),
            _ if value.is_empty() => "none".to_owned(),
            _ => value.to_owned(),
        }
    }

    fn plural(self) -> &'static str {
        match self {
            Self::Games => "scores",
            Self::Lane => "lanes",
            Self::TieBreak => "results of extra frames",
            Self::Forfeit => "forfeits",
            Self::Entering => "entering averages",
            Self::Carried | Self::Totals => "earlier totals",
            Self::Fixed => "set averages",
            Self::Adjusted => "adjustments of points",
        }
    }
}

/// The causes as a paragraph for the sheet. Many of one kind are told as one.
pub fn paragraph(causes: &[CorrectionCause]) -> String {
    let mut sentences = Vec::new();
    for alike in causes.chunk_by(|one, next| one.kind == next.kind) {
        let each = alike.iter().map(|cause| cause.sentence.clone());
        match alike[0].kind {
            None => sentences.extend(["The rules were changed.".to_owned()].into_iter().chain(each)),
            Some(kind) if alike.len() > MOST_TOLD_ONE_BY_ONE => {
                sentences.push(format!("Many {} were entered or changed.", kind.plural()));
            }
            Some(_) => sentences.extend(each),
        }
    }
    sentences.join(" ")
}
