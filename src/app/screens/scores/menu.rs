//! Everything that can be done to a score or its bowler, each with its key.

use crate::app::action::{Action, Actions, Link};
use crate::app::commands::with_system_keys;
use crate::app::keys::Key;
use crate::league::{Account, GameAt, Outcome, Season, Spot};
use crate::tally::scores::Score;
use egui::{Button, Ui, vec2};

const ALL_ABSENT: &str = "Absent from this game on";

fn letter(label: &'static str, letter: char) -> (&'static str, String, Key) {
    (label, letter.to_string(), Key::Char(letter))
}

/// Two columns, so that it fits the smallest window: this game, and the bowler's night.
pub fn show(ui: &mut Ui, season: &Season, score: &Score, actions: &mut Actions) {
    let outcome = season.games.get(&score.at).map_or(&Outcome::Blank, |game| &game.outcome);
    let terms = season.terms(score.at.session);
    let is_in_lineup = score.at.spot.is_in_lineup();
    let has_own_scores = is_in_lineup && !terms.is_baker;
    let is_classed_vacancy = outcome.is_vacant() && !season.rules().vacant.by_class.is_empty();
    let average = if score.in_average { "Leave out of the average" } else { "Count in the average" };
    let of_game = [
        (has_own_scores, letter("Absent", 'A')),
        (has_own_scores, letter("Excused, at full average", 'E')),
        (has_own_scores, letter("Vacant", 'V')),
        (is_classed_vacancy, letter("Another class's vacancy", 'C')),
        (has_own_scores, letter("Hurt or late", 'I')),
        (terms.is_scored(score.at.spot) && terms.scoring.ball_scoring().is_some(), letter("Ball by ball", 'B')),
        (is_in_lineup && terms.in_averages && outcome.pins().is_some(), letter(average, 'N')),
        (!outcome.is_blank(), ("Clear the score", "Delete".to_owned(), Key::Delete)),
        (true, letter("Explain", '?')),
    ];
    let of_night = [
        (score.at.spot != Spot::TEAM, letter("Substitute, from this game", 'S')),
        (true, letter("Bowled ahead", 'H')),
        (true, letter("Made up later", 'M')),
        (is_in_lineup && score.at.spot.0 > 1, ("Move up", "Alt+↑".to_owned(), Key::MoveUp)),
        (is_in_lineup && score.at.spot.0 < season.rules().lineup, ("Move down", "Alt+↓".to_owned(), Key::MoveDown)),
        (score.bowler.is_some(), letter("Take out of the lineup", 'R')),
        (true, letter("Add a pacer", 'P')),
    ];
    ui.spacing_mut().interact_size.y = 25.0;
    ui.spacing_mut().item_spacing = vec2(10.0, 1.0);
    ui.spacing_mut().button_padding = vec2(8.0, 1.0);
    ui.set_width(470.0);
    ui.columns(2, |columns| {
        let games = score.at.number..=terms.games;
        let all_absent = Button::new(ALL_ABSENT).shortcut_text(vec!["A"; games.len()].join(" "));
        if has_own_scores && games.len() > 1 && columns[0].add(all_absent).accessible_name(ALL_ABSENT).clicked() {
            for number in games {
                actions.push(Link::Cell(GameAt { number, ..score.at }.into()));
                actions.push(Action::Press(Key::Char('a')));
            }
        }
        for (ui, items) in columns.iter_mut().zip([&of_game[..], &of_night[..]]) {
            for (_, (label, keys, key)) in items.iter().filter(|(is_offered, _)| *is_offered) {
                if ui
                    .add(Button::new(*label).shortcut_text(with_system_keys(ui, keys)))
                    .accessible_name(*label)
                    .clicked()
                {
                    actions.push(Link::Cell(score.at.into()));
                    actions.push(Action::Press(key.clone()));
                }
            }
        }
        if let Some(bowler) = score.bowler
            && columns[1].add(Button::new("Open the bowler's page").shortcut_text("")).clicked()
        {
            actions.push(Link::Page(Account::Bowler(bowler)));
        }
    });
}
