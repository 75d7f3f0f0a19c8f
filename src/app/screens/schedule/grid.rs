//! Typing or pasting the center's own schedule, beside what Lanebook makes of it.

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::commands::with_system_keys;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::Revision;
use crate::app::widgets::{self, PageState, Tone, fields, soft, strong};
use crate::league::{Lane, Refusal, Season, Week, words};
use crate::report::{Fit, Table, cells};
use egui::{FontId, Ui};

const EXAMPLE: &str = "1-2  3-4  5-6  7-8\n4-5  8-1  2-7  3-6\n…";

#[derive(Clone, PartialEq)]
struct TypedSchedule {
    text: String,
    from: Week,
    repeats: bool,
}

struct SchedulePreview {
    sentence: String,
    replaced: Vec<Week>,
    weeks: Listing,
}

pub struct GridEditor {
    grid: TypedSchedule,
    preview: Cached<(Revision, TypedSchedule), Result<SchedulePreview, Refusal>>,
    is_focused: bool,
}

/// Tries the grid on a copy of the season.
fn preview(season: &Season, grid: &TypedSchedule) -> Result<SchedulePreview, Refusal> {
    let mut trial = season.clone();
    let change = trial.change(|draft| draft.schedule_from_grid(&grid.text, grid.from, grid.repeats))?;
    let mut rows = Vec::new();
    for week in season.read_grid(&grid.text, grid.from, grid.repeats)?.into_keys() {
        for round in trial.session_of(week).map(|night| trial.rounds(night.id)).unwrap_or_default() {
            let first_lane = round.first().and_then(|pairing| pairing.lane).map(|lane| Lane::pair(lane).to_string());
            rows.push(cells![week, first_lane, trial.round_in_numbers(&round)]);
        }
    }
    let table = Table::titled("").with(Fit::Key, ["Week"]).with(Fit::Short, ["From lane"]).with(Fit::Text, ["Matches"]);
    Ok(SchedulePreview {
        sentence: change.sentence,
        replaced: season.weeks_replaced_in(&trial),
        weeks: Listing::new(table.rows(rows)),
    })
}

impl GridEditor {
    pub fn new(season: &Season) -> Self {
        let grid = TypedSchedule { text: String::new(), from: season.coming_week(), repeats: false };
        Self { grid, preview: Cached::default(), is_focused: false }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) -> PageState {
        let (book, season) = (view.book, view.book.season());
        let is_asked = widgets::take_submit_key(ui);
        widgets::title(ui, "The center's schedule", "", |_| {});
        ui.columns(2, |columns| {
            let (is_used, is_canceled) = widgets::card(&mut columns[0], |ui| self.questions(ui, season));
            let preview = self.preview.get((book.revision(), self.grid.clone()), || preview(season, &self.grid));
            widgets::card(&mut columns[1], |ui| match preview {
                _ if self.grid.text.trim().is_empty() => team_numbers(ui, season),
                Ok(preview) => {
                    soft(ui, format!("If you use it: {}.", preview.sentence));
                    if !preview.replaced.is_empty() {
                        let weeks = words::weeks(&preview.replaced);
                        widgets::banner(ui, Tone::Warning, &format!("It replaces the matches or lanes of {weeks}."));
                    }
                    preview.weeks.show(ui, "grid", Height::Fill, view.actions);
                }
                Err(refusal) => {
                    widgets::banner(ui, Tone::Error, &refusal.cause);
                    team_numbers(ui, season);
                }
            });
            if (is_used || is_asked) && preview.is_ok() {
                let TypedSchedule { text, from, repeats } = self.grid.clone();
                view.actions.edit(move |draft| draft.schedule_from_grid(&text, from, repeats));
                return PageState::Closed;
            }
            if is_canceled { PageState::Closed } else { PageState::Open }
        })
    }

    /// Returns whether Use and Cancel were pressed.
    fn questions(&mut self, ui: &mut Ui, season: &Season) -> (bool, bool) {
        let each = if season.rules().rounds_a_night() > 1 { "game" } else { "week" };
        soft(
            ui,
            format!(
                "A line for each {each}, with the teams' numbers from the lowest lanes up. Week numbers, dates and a heading of lanes can stay in."
            ),
        );
        let height = (ui.available_height() - 150.0).max(80.0);
        let edit = egui::TextEdit::multiline(&mut self.grid.text)
            .hint_text(EXAMPLE)
            .font(FontId::proportional(15.0))
            .desired_width(f32::INFINITY)
            .min_size(egui::vec2(0.0, height));
        let field = egui::ScrollArea::vertical().max_height(height).show(ui, |ui| ui.add(edit)).inner;
        if !std::mem::replace(&mut self.is_focused, true) {
            field.request_focus();
        }
        field.accessible_name("Rows of team numbers");
        ui.horizontal_wrapped(|ui| {
            ui.label("Lines that name no week start at week");
            fields::number(ui, "First week", &mut self.grid.from.0, 1..=season.last_week().0);
        });
        fields::tick(ui, &mut self.grid.repeats, "Repeat them to the end of the season");
        let buttons = |ui: &mut Ui| {
            let use_it = widgets::primary(ui, "Use this schedule").on_hover_text(with_system_keys(ui, "Ctrl+Enter"));
            (use_it.clicked(), ui.button("Cancel").clicked())
        };
        ui.horizontal(buttons).inner
    }
}

fn team_numbers(ui: &mut Ui, season: &Season) {
    ui.label(strong("The teams' numbers", 17.0));
    widgets::scrolled_aside(ui, "team numbers", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for team in season.teams_by_number() {
            ui.label(team.numbered_name());
        }
    });
}
