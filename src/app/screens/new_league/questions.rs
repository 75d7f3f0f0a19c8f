//! The questions that every league must answer, each with its usual answer ready.

use super::answers::LeagueAnswers;
use crate::app::widgets::dates::{self, Dates};
use crate::app::widgets::{self, fields, soft};
use crate::league::rules::{Opponents, PointsRule, Preset};
use crate::league::{BowlingKind, Points, Rules, limits, words};
use egui::Ui;

const LABEL: f32 = 104.0;

/// What a game and the series are worth to the team, and then to each bowler.
const USUAL_POINTS: [[i32; 4]; 7] =
    [[1, 1, 0, 0], [2, 1, 0, 0], [2, 2, 0, 0], [1, 0, 0, 0], [2, 0, 0, 0], [2, 2, 1, 1], [2, 0, 1, 0]];

/// `contents` is given the width that is left.
fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui, f32)) {
    ui.horizontal(|ui| {
        fields::label(ui, label, LABEL);
        contents(ui, ui.available_width() - 4.0);
    });
}

fn choice_row<T: Clone + PartialEq>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, String)]) {
    row(ui, label, |ui, width| {
        fields::choice(ui, label, value, options, width);
    });
}

pub fn show(ui: &mut Ui, answers: &mut LeagueAnswers, takes_focus: bool) {
    ui.columns(2, |columns| {
        widgets::card(&mut columns[0], |ui| {
            when(ui, answers, takes_focus);
            what(ui, answers);
        });
        widgets::card(&mut columns[1], |ui| {
            scoring(ui, answers);
            prizes(ui, answers);
        });
    });
}

fn when(ui: &mut Ui, answers: &mut LeagueAnswers, takes_focus: bool) {
    row(ui, "League name", |ui, width| {
        let field = fields::text(ui, "League name", &mut answers.name, "such as Tuesday Mixed", width);
        if takes_focus {
            field.request_focus();
        }
    });
    row(ui, "First night", |ui, width| {
        drop(dates::field(ui, "First night", &mut answers.first_night, Dates::One, width))
    });
    row(ui, "Weeks", |ui, _| {
        fields::number(ui, "Weeks", &mut answers.rules.season.weeks, 1..=limits::WEEKS);
        ui.label("one every");
        fields::choice(ui, "How often", &mut answers.rules.season.every, &fields::all(), 104.0);
    });
    row(ui, "No bowling on", |ui, width| {
        drop(dates::field(ui, "No bowling on", &mut answers.holidays, Dates::Several, width))
    });
}

fn what(ui: &mut Ui, LeagueAnswers { rules, preset, .. }: &mut LeagueAnswers) {
    row(ui, "Kind of league", |ui, width| {
        const KIND: f32 = 108.0;
        // No-tap is one of the presets, so the ways of scoring ten-pin are not listed.
        let mut kind = if rules.scoring.is_ten_pin() { BowlingKind::default() } else { rules.scoring };
        let kinds = fields::all::<BowlingKind>()
            .into_iter()
            .filter(|(kind, _)| *kind == BowlingKind::default() || !kind.is_ten_pin());
        let kinds: Vec<_> = kinds.map(|(kind, label)| (kind, words::capitalized(&label))).collect();
        let mut presets = fields::all::<Preset>();
        presets.retain(|(preset, _)| preset.suits(kind));
        if fields::choice(ui, "Kind of league", preset, &presets, width - KIND - ui.spacing().item_spacing.x).changed()
        {
            preset.apply(rules);
        }
        if fields::choice(ui, "Kind of bowling", &mut kind, &kinds, KIND).changed() {
            rules.change_kind(kind);
            *preset = if preset.suits(kind) { *preset } else { Preset::MixedHandicap };
        }
    });
    row(ui, "Lineup", |ui, _| {
        fields::number(ui, "Bowlers in a lineup", &mut rules.lineup, 1..=limits::LINEUP);
        ui.label("bowlers,");
        fields::number(ui, "Games a night", &mut rules.games, 1..=limits::GAMES_A_NIGHT);
        ui.label("games");
    });
    row(ui, "First lane", |ui, _| {
        drop(fields::number(ui, "First lane", &mut rules.season.first_lane, 1..=limits::FIRST_LANE))
    });
}

fn scoring(ui: &mut Ui, LeagueAnswers { rules, preset, .. }: &mut LeagueAnswers) {
    row(ui, "Handicap", |ui, _| {
        if rules.handicap.is_used() {
            fields::number(ui, "Handicap percent", rules.handicap.percent.get_or_insert(90), 0..=200);
            ui.label("% of");
            fields::number(ui, "Handicap base", &mut rules.handicap.base, rules.scoring.scores());
        } else {
            soft(ui, "None: a scratch league");
        }
    });
    let options = USUAL_POINTS.map(|worth| points_option(rules, worth));
    choice_row(ui, "Points a night", &mut rules.points, &options);

    let was = rules.season.opponents;
    let options = [(Opponents::EachNight, "Each night".to_owned()), (Opponents::EachGame, "Each game".to_owned())];
    choice_row(ui, "New opponent", &mut rules.season.opponents, &options);
    if rules.season.opponents != was {
        preset.apply_points(rules);
    }
}

fn points_option(rules: &Rules, worth: [i32; 4]) -> (PointsRule, String) {
    let [game, series, bowler_game, bowler_series] = worth.map(Points::whole);
    let points = PointsRule { game, series, bowler_game, bowler_series, ..PointsRule::default() };
    let in_all = Rules { points: points.clone(), ..rules.clone() }.points_a_match();
    let label = match (points.has_bowler_points(), series.is_zero()) {
        (true, false) => format!("{in_all}: team and bowler points"),
        (true, true) => format!("{in_all}: team and bowler games only"),
        (false, false) => format!("{in_all}: {game} a game, {series} for the series"),
        (false, true) => format!("{in_all}: {game} a game only"),
    };
    (points, label)
}

fn prizes(ui: &mut Ui, answers: &mut LeagueAnswers) {
    choice_row(ui, "Standings", &mut answers.parts, &fields::all());
    choice_row(ui, "Position rounds", &mut answers.position_rounds, &fields::all());
    choice_row(ui, "High scores", &mut answers.classes, &fields::all());
    row(ui, "Weekly fee", |ui, _| {
        let sign = answers.locale.currency;
        fields::text(ui, "Lineage", &mut answers.lineage, sign, 62.0);
        ui.label("lineage,");
        fields::text(ui, "Prize fund", &mut answers.prize_fund, sign, 62.0);
        ui.label("prizes");
    });
}
