//! The facts behind a sheet, in words, so that a later one can say why a figure changed.

use super::super::Tally;
use super::{Facts, MOST_TOLD_ONE_BY_ONE, Snapshot, old_rules, possessive};
use crate::league::{Forfeit, Outcome, Rules, Timing, Week, words};
use std::collections::{BTreeMap, BTreeSet};

/// The first word of a fact's key.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum FactKind {
    Games,
    Lane,
    Forfeit,
    Entering,
    Carried,
    Fixed,
    Adjusted,
    Totals,
}

impl FactKind {
    fn plural(self) -> &'static str {
        match self {
            Self::Games => "scores",
            Self::Lane => "lanes",
            Self::Forfeit => "forfeits",
            Self::Entering => "entering averages",
            Self::Carried | Self::Totals => "earlier totals",
            Self::Fixed => "set averages",
            Self::Adjusted => "adjustments of points",
        }
    }

    /// A fact's value as it is kept, put as a bowler would say it.
    fn in_words(self, value: &str) -> String {
        match self {
            // `150 (160) A` is three games, the second of them kept out of the average.
            Self::Games => {
                let game = |game: &str| match game.trim_matches(['(', ')']) {
                    pins if pins != game && pins.parse::<u16>().is_ok() => format!("{pins} (not in the average)"),
                    mark => mark.to_owned(),
                };
                value.split(' ').map(game).collect::<Vec<_>>().join("-")
            }
            Self::Forfeit => format!("game{} {value}", if value.contains(' ') { "s" } else { "" }),
            // Sheets issued before format 3 kept the private reason too: `-2 (late dues)`.
            Self::Adjusted => value.split(' ').next().unwrap_or_default().to_owned(),
            _ if value.is_empty() => "none".to_owned(),
            _ => value.to_owned(),
        }
    }
}

/// Something that differs since a sheet was issued.
pub struct Cause {
    /// Nothing for a rule.
    kind: Option<FactKind>,
    /// A sentence without its period.
    pub words: String,
}

/// The causes as a paragraph for the sheet. Many of one kind are told as one.
pub fn paragraph(causes: &[Cause]) -> String {
    let mut sentences = Vec::new();
    for alike in causes.chunk_by(|one, next| one.kind == next.kind) {
        let each = alike.iter().map(|cause| format!("{}.", cause.words));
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

impl Snapshot {
    /// With the facts too, so that a later sheet can say why a figure changed.
    pub fn with_facts(tally: &Tally<'_>, week: Week) -> Self {
        let season = tally.season();
        let mut facts = Facts::new();
        let mut make_ups = BTreeMap::new();
        let mut note = |key: String, label: String, value: String| {
            let (_, values) = facts.entry(key).or_insert((label, String::new()));
            *values = format!("{values} {value}").trim().to_owned();
        };
        for night in season.nights().into_iter().filter(|night| night.week <= week) {
            for game in season.games_in(night.id).filter(|game| game.outcome.is_in()) {
                let (id, who) = game.bowler.map_or((game.at.team.0, season.team_name(game.at.team)), |bowler| {
                    (bowler.0, season.bowler_name(bowler))
                });
                let cell = game.outcome.pins().map_or_else(|| Outcome::to_cell(&game.outcome), |pins| pins.to_string());
                let key = format!("games {id} {}", night.id);
                if season.timing_of(game).made_up_after().is_some() {
                    let by = if game.timing == Timing::OnTheNight { season.team_name(game.at.team) } else { who };
                    make_ups.insert(key.clone(), format!("{by} made up {}", night.label()));
                }
                note(
                    key,
                    format!("{} score in {}", possessive(who), night.label()),
                    if game.in_average { cell } else { format!("({cell})") },
                );
            }
            for side in season.sides_of(night.id) {
                let label =
                    |what: &str| format!("{} {what} in {}", possessive(season.team_name(side.team)), night.label());
                note(format!("lane {} {}", side.team, night.id), label("lane"), words::or_blank(side.lane));
                if side.won_tie_break {
                    note(format!("tie-break {} {}", side.team, night.id), label("extra frames"), "a win".to_owned());
                }
                if side.forfeit != Forfeit::NONE {
                    let games =
                        words::list((1..=season.terms(night.id).games).filter(|game| side.forfeit.covers(*game)));
                    let games = if side.is_forfeit_afterward { format!("{games} (declared afterward)") } else { games };
                    note(format!("forfeit {} {}", side.team, night.id), label("forfeit"), games);
                }
            }
        }
        for member in season.members.values().filter(|member| season.place_of(member.bowler, week).is_some()) {
            let label = |what: &str| format!("{} {what}", possessive(season.bowler_name(member.bowler)));
            if let Some(average) = member.entering_average {
                note(format!("entering {}", member.bowler), label("entering average"), average.to_string());
            }
            if member.carried_games > 0 {
                note(
                    format!("carried {}", member.bowler),
                    label("pinfall carried in"),
                    format!("{} in {}", member.carried_pins, member.carried_games),
                );
            }
        }
        for fixed in season.fixed_averages.values().filter(|fixed| fixed.week <= week.next()) {
            let label = format!("{} set average for week {}", possessive(season.bowler_name(fixed.bowler)), fixed.week);
            note(format!("fixed {} {}", fixed.bowler, fixed.week), label, fixed.average.to_string());
        }
        for it in season.adjustments.values().filter(|adjustment| adjustment.week <= week) {
            note(
                format!("adjusted {}", it.id),
                format!("{} adjustment of points in week {}", possessive(season.team_name(it.team)), it.week),
                it.won.to_string(),
            );
        }
        for it in season.bowler_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{} pinfall through week {}", possessive(season.bowler_name(it.bowler)), it.week);
            note(format!("totals {} {}", it.bowler, it.week), label, format!("{} in {}", it.pins, it.games));
        }
        for it in season.team_totals.values().filter(|totals| totals.week <= week) {
            let label = format!("{} record through week {}", possessive(season.team_name(it.team)), it.week);
            note(format!("totals {} {}", it.team, it.week), label, format!("{} won and {} lost", it.won, it.lost));
        }
        Self { facts, make_ups, rules: Some(season.rules().to_toml()), ..Self::of_the_sheet(tally, week) }
    }

    fn rules(&self) -> Option<Rules> {
        self.rules.as_ref().map_or_else(|| old_rules::read(&self.facts), |text| text.parse().ok())
    }

    /// The rules and then the facts that differ, kind by kind.
    pub(super) fn causes(&self, now: &Self) -> Vec<Cause> {
        let rules = self.rules().zip(now.rules()).map(|(was, is)| was.changes_to(&is)).unwrap_or_default();
        let rules = rules
            .iter()
            .filter(|change| change.rule.moves_figures())
            .map(|change| Cause { kind: None, words: change.to_string() });
        let keys: BTreeSet<&String> = self.facts.keys().chain(now.facts.keys()).collect();
        let cause = |key: &String| {
            let kind: FactKind = key.split(' ').next()?.parse().ok()?;
            let [was, is] = [self, now].map(|it| it.facts.get(key).map(|(label, value)| (label, kind.in_words(value))));
            let words = match (was, is) {
                (Some((_, was)), Some((_, is))) if was == is => return None,
                (Some((_, was)), Some((label, is))) => format!("{label} was changed from {was} to {is}"),
                (None, Some((label, is))) => {
                    now.make_ups.get(key).cloned().unwrap_or_else(|| format!("{label} was entered as {is}"))
                }
                (was, None) => was.map(|(label, was)| format!("{label} ({was}) was taken out"))?,
            };
            Some(Cause { kind: Some(kind), words })
        };
        let facts = keys.into_iter().filter_map(cause);
        // All of a team's make-up scores give the same line.
        let mut said = BTreeSet::new();
        rules.chain(facts).filter(|cause| said.insert(cause.words.clone())).collect()
    }
}
