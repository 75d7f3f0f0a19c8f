//! The first thing seen, with no book open.

use crate::app::action::{Action, Actions, Command};
use crate::app::settings::Settings;
use crate::app::task::Task;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, paint_text, soft, strong};
use crate::jobs::demo::Demo;
use crate::jobs::{Failure, files};
use egui::{Align2, Button, Ui, vec2};
use std::path::PathBuf;

const WAYS_IN: [(&str, &str, Command); 3] = [
    (
        "From a standings sheet",
        "Last week's PDF from BLS, or a folder of every season's. Choose it, or drop it here.",
        Command::Import,
    ),
    (
        "From a spreadsheet",
        "Scores or totals in Excel, LibreOffice or CSV. Choose it, or drop it here.",
        Command::Import,
    ),
    ("New league", "From nothing: a few questions, then the teams and bowlers.", Command::NewLeague),
];

#[derive(Default)]
pub struct Welcome {
    pub problem: Option<String>,
    demo: Option<Task<PathBuf>>,
}

/// The demo is kept out of the way, and opened again as it was left.
fn demo_book() -> Result<PathBuf, Failure> {
    let folder = crate::app::faults::data_folder();
    let path = folder.join("Demo league.lanebook");
    if !path.exists() {
        files::make_folder(&folder)?;
        Demo::default().create(&path, |_, _| {})?;
    }
    Ok(path)
}

/// A large button, whose detail wraps under its title.
fn tile(ui: &mut Ui, title: &str, detail: &str, height: f32) -> bool {
    let colors = palette(ui);
    let button = Button::new("").corner_radius(10).min_size(vec2(ui.available_width(), height));
    let response = ui.add(button).accessible_name(title);
    let inside = response.rect.shrink2(vec2(16.0, 12.0));
    let title = paint_text(ui, inside, Align2::LEFT_TOP, title, bold(18.0), colors.accent);
    let detail = ui.painter().layout(detail.to_owned(), regular(14.5), colors.soft, inside.width());
    ui.painter().galley(title.left_bottom() + vec2(0.0, 3.0), detail, colors.soft);
    response.clicked()
}

impl Welcome {
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings, actions: &mut Actions) {
        match Task::finished(&mut self.demo) {
            Some(Ok(book)) => actions.push(Action::open(book, None)),
            Some(Err(failure)) => self.problem = Some(failure.to_string()),
            None => {}
        }
        let headroom = ((ui.available_height() - 610.0) / 2.5).max(0.0);
        widgets::full_page(ui, 800.0, |ui| {
            ui.add_space(headroom);
            ui.horizontal(|ui| {
                widgets::paint_ball(ui, 56.0, palette(ui).accent, palette(ui).page);
                ui.add_space(6.0);
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = -4.0;
                    ui.label(strong("Lanebook", 32.0));
                    soft(ui, "Scores, averages, standings and dues for your bowling league.");
                });
            });
            ui.add_space(18.0);
            if let Some(problem) = &self.problem {
                widgets::banner(ui, Tone::Error, problem);
            }
            ui.spacing_mut().item_spacing = vec2(12.0, 12.0);
            ui.label(strong("Start a league", 17.0));
            ui.columns(WAYS_IN.len(), |columns| {
                for (ui, (title, detail, command)) in columns.iter_mut().zip(WAYS_IN) {
                    if tile(ui, title, detail, 108.0) {
                        actions.push(command);
                    }
                }
            });
            ui.columns(2, |columns| {
                if tile(&mut columns[0], "Open", "A league you already keep in Lanebook", 70.0) {
                    actions.push(Command::Open);
                }
                let demo = "Made-up bowlers, with week 13 ready to enter";
                if tile(&mut columns[1], "Try the demo league", demo, 70.0) && self.demo.is_none() {
                    self.demo = Some(Task::start(columns[1].ctx(), demo_book));
                }
            });
            if self.demo.is_some() {
                widgets::busy(ui, "Bowling twelve weeks…");
            }
            ui.spacing_mut().item_spacing.y = 4.0;
            if !settings.recent.is_empty() {
                ui.add_space(8.0);
                ui.label(strong("Recent", 17.0));
            }
            for book in &settings.recent {
                ui.horizontal(|ui| {
                    if widgets::link(
                        ui,
                        strong(book.file_stem().unwrap_or_default().to_string_lossy(), 15.5).color(palette(ui).accent),
                    )
                    .clicked()
                    {
                        actions.push(Action::open(book.clone(), None));
                    }
                    ui.add(
                        egui::Label::new(
                            egui::RichText::new(book.parent().unwrap_or(book).display().to_string()).weak(),
                        )
                        .truncate(),
                    );
                });
            }
            ui.add_space(12.0);
            ui.horizontal(|ui| {
                for command in [Command::Practice, Command::Help] {
                    if ui.button(command.to_string()).clicked() {
                        actions.push(command);
                    }
                }
            });
        });
    }
}
