//! This week: where it stands and what is next, each line a button.

mod money;
mod steps;

use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::open_book::Revision;
use crate::app::settings::Question;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, paint_text, strong};
use chrono::NaiveDate;
use egui::{Align2, Button, Response, Stroke, Ui, vec2};
use steps::{Stage, State, StepAction, WeekStep};

const WIDEST: f32 = 900.0;

#[derive(Default)]
pub struct ThisWeek {
    stages: Cached<(Revision, Option<NaiveDate>, NaiveDate), Vec<Stage>>,
}

impl ThisWeek {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, today) = (view.book, chrono::Local::now().date_naive());
        let last_copy =
            view.settings.answer(&Question::LastCopy(book.path().to_owned())).and_then(|day| day.parse().ok());
        let stages =
            self.stages.get((book.revision(), last_copy, today), || steps::stages(book.tally(), last_copy, today));
        let next = stages.iter().flat_map(|stage| &stage.steps).find(|step| step.state == State::ToDo);
        widgets::title(ui, "This week", "Click a line to do it.", |_| {});
        widgets::scrolled(ui, "this week", |ui| {
            ui.set_max_width(ui.available_width().min(WIDEST));
            ui.spacing_mut().item_spacing.y = 5.0;
            for stage in stages.iter() {
                ui.label(strong(&stage.heading, 17.0));
                for step in &stage.steps {
                    if line(ui, step, Some(step) == next).clicked() {
                        carry_out(step, view);
                    }
                }
                ui.add_space(8.0);
            }
        });
    }
}

fn carry_out(step: &WeekStep, view: &mut View<'_>) {
    match step.action {
        StepAction::Follow(link) => view.actions.push(link),
        StepAction::AddRollOff(ref due) => view.actions.ask(forms::schedule::roll_off(view.book, Some(due))),
        StepAction::Pair(week) => {
            let order = view.book.tally().position_order(week);
            view.actions.edit(move |draft| draft.pair_position_round(week, &order));
        }
        StepAction::PlanEmptyWeeks => view.actions.ask(forms::schedule::empty_weeks(view.book.season())),
    }
}

fn line(ui: &mut Ui, step: &WeekStep, is_next: bool) -> Response {
    let colors = palette(ui);
    let mut button = Button::new("").corner_radius(8).min_size(vec2(ui.available_width(), 40.0));
    if is_next {
        button = button.fill(colors.tint).stroke(Stroke::new(1.5, colors.accent));
    }
    let response = ui.add(button).accessible_name(&step.title).on_hover_cursor(egui::CursorIcon::PointingHand);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(step.detail.as_str()));
    widgets::ring_if_focused(ui, &response);
    let (mark, ink) = match step.state {
        State::Done => ("✓", colors.accent),
        State::ToDo => ("○", colors.accent),
        State::Waiting => ("!", colors.warning),
        State::Optional => ("○", colors.soft),
    };
    let inside = response.rect.shrink2(vec2(14.0, 0.0));
    paint_text(ui, inside.with_max_x(inside.left() + 16.0), Align2::CENTER_CENTER, mark, bold(17.0), ink);
    let text = inside.with_min_x(inside.left() + 28.0).with_max_x(inside.right() - 16.0);
    let font = if step.state == State::ToDo { bold(16.0) } else { regular(16.0) };
    let title = paint_text(ui, text, Align2::LEFT_CENTER, &step.title, font, colors.ink);
    paint_text(
        ui,
        text.with_min_x(title.right() + 14.0),
        Align2::LEFT_CENTER,
        &step.detail,
        regular(14.5),
        colors.soft,
    );
    paint_text(ui, inside, Align2::RIGHT_CENTER, "›", regular(20.0), colors.soft);
    response
}
