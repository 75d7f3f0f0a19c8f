//! Narrowing a bowler's page to a league, a season, some dates or one kind of scoring.

use crate::app::widgets::dates::{self, Dates};
use crate::app::widgets::fields;
use crate::league::BowlingKind;
use crate::league::schedule::parse_date;
use crate::league::{BowlerId, LeagueId, Outing, SeasonId};
use crate::tally::history::Filter;
use egui::Ui;

#[derive(Default)]
pub struct Filters {
    bowler: Option<BowlerId>,
    scope: (Option<LeagueId>, Option<SeasonId>),
    scoring: BowlingKind,
    from: String,
    to: String,
}

fn kinds(career: &[Outing]) -> Vec<(BowlingKind, String)> {
    let is_bowled = |kind: BowlingKind| {
        career.iter().flat_map(|outing| &outing.games).any(|game| game.outcome.scoring() == Some(kind))
    };
    fields::all().into_iter().filter(|(kind, _)| is_bowled(*kind)).collect()
}

impl Filters {
    /// Another bowler starts with everything, in the league's own kind unless they have never bowled that.
    pub fn turn_to(&mut self, bowler: BowlerId, career: &[Outing], leagues_own: BowlingKind) {
        if self.bowler != Some(bowler) {
            let likeliest = kinds(career).into_iter().map(|(kind, _)| kind).min_by_key(|kind| *kind != leagues_own);
            *self = Self { bowler: Some(bowler), scoring: likeliest.unwrap_or(leagues_own), ..Self::default() };
        }
    }

    pub fn filter(&self) -> Filter {
        Filter {
            scoring: self.scoring,
            league: self.scope.0,
            season: self.scope.1,
            from: parse_date(&self.from).ok(),
            to: parse_date(&self.to).ok(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, career: &[Outing]) {
        let mut scopes = vec![((None, None), "Every season".to_owned())];
        for outing in career.iter().rev() {
            for scope in [(Some(outing.league), None), (Some(outing.league), Some(outing.season))] {
                if scopes.iter().all(|(known, _)| *known != scope) {
                    scopes.push((
                        scope,
                        format!(
                            "{}, {}",
                            outing.league_name,
                            if scope.1.is_some() { &*outing.season_name } else { "every season" }
                        ),
                    ));
                }
            }
        }
        fields::choice(ui, "Which seasons", &mut self.scope, &scopes, 170.0);
        for (name, text) in [("From", &mut self.from), ("To", &mut self.to)] {
            let field = ui.horizontal(|ui| {
                ui.label(name);
                dates::field(ui, &format!("{name} date"), text, Dates::One, 226.0)
            });
            let field = field.inner;
            if !text.trim().is_empty()
                && !field.has_focus()
                && let Err(refusal) = parse_date(text)
            {
                ui.colored_label(ui.visuals().error_fg_color, refusal.cause);
            }
        }
        let kinds = kinds(career);
        if kinds.len() > 1 {
            fields::choice(ui, "Kind of scoring", &mut self.scoring, &kinds, 130.0);
        }
    }
}
