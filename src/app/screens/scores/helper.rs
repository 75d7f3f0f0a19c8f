//! The space under the sheet: the scorecard, the list of substitutes, warnings, and the keys that apply.

use super::picking::picking;
use super::{Tonight, card};
use crate::app::action::{Action, View};
use crate::app::commands::Command;
use crate::app::desk::Desk;
use crate::app::entry::{CardEntry, Grid, Key, Mode};
use crate::app::widgets::scorecard::scorecard;
use crate::app::widgets::{self, Tone, banner, keyed, strong};
use crate::league::{GameAt, Season, words};
use crate::tally::matches::MatchResult;
use crate::tally::scores::Score;
use egui::Ui;

const KEYS: [(char, &str); 9] = [
    ('A', "Absent"),
    ('V', "Vacant"),
    ('S', "Substitute"),
    ('B', "Ball by ball"),
    ('T', "Check totals"),
    ('F', "Forfeit"),
    ('L', "Postpone"),
    ('H', "Bowled ahead"),
    ('P', "Pacer"),
];

fn score_at(result: &MatchResult, at: GameAt) -> Option<&Score> {
    result.side(at.team)?.scores().find(|score| score.at == at)
}

fn whose(season: &Season, result: &MatchResult, at: GameAt) -> String {
    let bowler = score_at(result, at).and_then(|score| score.bowler);
    format!("{}, game {}", bowler.map_or("Nobody", |bowler| season.bowler_name(bowler)), at.number)
}

/// What the cursor is on, for a screen reader.
pub fn spoken(grid: &Grid, desk: &Desk, result: &MatchResult) -> String {
    match (&grid.mode, grid.cursor.and_then(|cell| cell.game_at())) {
        (Mode::Balls(entry), _) => card::spoken(&entry.balls),
        (Mode::Picking(picker), _) => {
            format!("Put in: {}", words::or_blank(picker.choices.get(picker.chosen).map(|choice| &choice.label)))
        }
        (_, Some(at)) => {
            let pins = score_at(result, at)
                .and_then(|score| score.scratch)
                .map_or("empty".to_owned(), |pins| pins.to_string());
            format!(
                "Scores. {}, {}: {pins}. {}",
                desk.season().team_name(at.team),
                whose(desk.season(), result, at),
                words::or_blank(grid.refusal.as_ref())
            )
        }
        (_, None) => "Scores. Team total on the paper.".to_owned(),
    }
}

pub fn show(
    ui: &mut Ui,
    grid: &mut Grid,
    tonight: &Tonight,
    result: &MatchResult,
    is_short: bool,
    view: &mut View<'_>,
) {
    let season = view.desk.season();
    let mut keys: Vec<Key> = Vec::new();
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.spacing_mut().interact_size.y = 26.0;
    if let Some(refusal) = &grid.refusal {
        banner(ui, Tone::Error, refusal);
    }
    match &mut grid.mode {
        Mode::Balls(entry) => balls(ui, &whose(season, result, entry.at), entry, is_short, &mut keys),
        Mode::Picking(picker) => widgets::card(ui, |ui| picking(ui, season, picker, &mut keys)),
        Mode::Forfeit => widgets::card(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(
                    format!(
                        "{} forfeits, or no longer does:",
                        words::or_blank(grid.cursor.map(|cell| season.team_name(cell.team)))
                    ),
                    16.5,
                ));
                keys.extend(keyed(ui, "Enter", "The whole match").clicked().then_some(Key::Enter));
                keys.extend(keyed(ui, "G", "This game only").clicked().then_some(Key::Char('g')));
                keys.extend(keyed(ui, "Esc", "Cancel").clicked().then_some(Key::Escape));
            });
        }),
        Mode::Totals => {
            // Typing has often moved on by the time a flag is raised, so the other matches' come next.
            let mut doubts: Vec<&str> = tonight
                .doubts_of(result.pairing)
                .chain(tonight.doubts.iter().rev())
                .map(|doubt| doubt.text.as_str())
                .collect();
            let mut seen = std::collections::BTreeSet::new();
            doubts.retain(|text| seen.insert(*text));
            let shown = if is_short { 1 } else { 2 };
            let more = (doubts.len() > shown).then(|| format!("  (and {} more tonight)", doubts.len() - shown));
            if !doubts.is_empty() {
                banner(
                    ui,
                    Tone::Warning,
                    &format!("!  {}{}", doubts[..doubts.len().min(shown)].join("\n!  "), words::or_blank(more)),
                );
            }
            let at = grid.cursor.and_then(|cell| cell.game_at()).filter(|_| !is_short && !grid.is_at_end);
            if let Some(boxes) = at.and_then(|at| season.games.get(&at)?.outcome.boxes()) {
                keys.extend(scorecard(ui, &boxes, None, ui.available_width().min(680.0)).map(|_| Key::Char('b')));
            }
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
                let is_finished = grid.is_at_end || (tonight.results.iter().all(MatchResult::is_done) && !is_short);
                if is_finished && keyed(ui, &Command::Print.keys(ui), "Print the sheet").clicked() {
                    view.actions.push(Command::Print);
                }
                for (key, label) in KEYS.into_iter().take(if is_short { 5 } else { KEYS.len() }) {
                    keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
                }
                if keyed(ui, "F1", "All keys").clicked() {
                    view.actions.push(Command::Shortcuts);
                }
            });
        }
    }
    for key in keys {
        view.actions.push(Action::Press(key));
    }
}

fn balls(ui: &mut Ui, whose: &str, entry: &mut CardEntry, is_short: bool, keys: &mut Vec<Key>) {
    let is_finished = entry.balls.boxes.finished().is_some();
    let notice = match (entry.disagreement(), entry.total) {
        (Some((balls, total)), _) => Some((
            Tone::Warning,
            format!(
                "The balls make {balls}, but the total entered is {total}. Enter keeps the balls; Esc keeps the total."
            ),
        )),
        (None, Some(total)) => Some((Tone::Plain, format!("The total of {total} stands until every ball is in."))),
        (None, None) => None,
    };
    widgets::card(ui, |ui| card::editor(ui, whose, &mut entry.balls, notice, keys));
    ui.horizontal_wrapped(|ui| {
        if is_finished {
            keys.extend(keyed(ui, "Enter", "Done").clicked().then_some(Key::Enter));
            keys.extend(keyed(ui, "B", "Next game, ball by ball").clicked().then_some(Key::Char('b')));
        }
        if !is_short && entry.balls.cursor.is_some() {
            card::key_buttons(ui, &entry.balls, keys);
        }
        keys.extend(keyed(ui, "Esc", "Back to totals").clicked().then_some(Key::Escape));
    });
}
