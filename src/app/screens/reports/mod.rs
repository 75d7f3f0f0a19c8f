//! Reports: choose one, see its real pages, then print, save, copy or publish it.

mod layout;
mod preview;
mod sending;

use crate::app::action::{Action, View};
use crate::app::commands::with_system_keys;
use crate::app::task::Task;
use crate::app::widgets::{self, fields};
use crate::jobs::printing::{self, Printers};
use crate::jobs::reports::Request;
use crate::league::{Season, Week};
use crate::report::{Format, Kind};
use egui::{Frame, Key, Margin, Modifiers, Panel, Ui};
use preview::Preview;

pub struct Reports {
    request: Request,
    preview: Preview,
    /// Asked afresh for each printing, and off the drawing thread, since CUPS can be slow to answer.
    finding_printers: Option<Task<Printers>>,
    printers: Option<Printers>,
    /// Asked for before the pages were ready.
    wanted: Option<Wanted>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    Print,
    Save,
}

impl Default for Reports {
    fn default() -> Self {
        Self {
            request: Request::new(Kind::Standings, Week(0)),
            preview: Preview::default(),
            finding_printers: None,
            printers: None,
            wanted: None,
        }
    }
}

impl Reports {
    pub fn choose(&mut self, request: Request) {
        self.request = request;
    }

    pub fn print_when_ready(&mut self) {
        self.wanted = Some(Wanted::Print);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let book = view.book;
        widgets::step_by_tab_keys(ui, &mut self.request.kind, &Kind::offered(book.season()).collect::<Vec<_>>());
        // Dues fall due for the week on show, whether or not its scores are in.
        self.request.week = if matches!(self.request.kind, Kind::Dues | Kind::Treasurer) {
            book.night().week.min(book.season().latest_week().next())
        } else {
            book.through()
        };
        self.request.team = self.request.team.filter(|team| book.season().teams.contains_key(team)).or(book
            .season()
            .teams
            .keys()
            .next()
            .copied());
        self.request.bowler = self.request.bowler.filter(|bowler| book.season().bowlers.contains_key(bowler)).or(book
            .season()
            .members
            .keys()
            .next()
            .copied());
        self.preview.keep_up(ui.ctx(), book, self.request);
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            self.wanted = Some(Wanted::Save);
        }
        let issued = book.season().issued.get(&self.request.week).filter(|_| self.request.kind == Kind::Standings);
        let issued = issued.map(|sheet| format!("issued {}", sheet.at.with_timezone(&chrono::Local).format("%-d %b")));
        widgets::title(ui, "Reports", &issued.unwrap_or_default(), |ui| self.buttons(ui, view));
        let side = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
        Panel::left("choices")
            .resizable(false)
            .show_separator_line(false)
            .exact_size(256.0)
            .frame(side)
            .show(ui, |ui| widgets::scrolled_aside(ui, "choices", |ui| self.choices(ui, view)));
        self.preview.show(ui);
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        if widgets::primary(ui, "Print…").accessible_name("Print this report").clicked() {
            self.wanted = Some(Wanted::Print);
        }
        if ui.button("Save as…").on_hover_text(with_system_keys(ui, "Ctrl+S")).clicked() {
            self.wanted = Some(Wanted::Save);
        }
        let ready = self.preview.ready();
        if let (true, Some(ready)) = (ui.button("Copy for an email").clicked(), &ready) {
            ui.ctx().copy_text(
                Format::Text
                    .render(&ready.document)
                    .map(|text| String::from_utf8_lossy(&text.bytes).into_owned())
                    .unwrap_or_default(),
            );
            view.actions.push(Action::Say("Copied. Paste it into an email, in a fixed-width font.".to_owned()));
        }
        if ui.button("Publish the website…").clicked() {
            view.actions.ask(sending::publish_form(view.book));
        }
        if self.request.kind == Kind::Schedule && ui.button("Save calendars…").clicked() {
            view.actions.ask(sending::calendars_form(view.book));
        }
        self.find_printers(ui);
        match (self.wanted, ready, &self.printers) {
            (Some(Wanted::Print), Some(ready), Some(printers)) => {
                view.actions.ask(sending::print_form(view.book, ready, printers))
            }
            (Some(Wanted::Save), Some(ready), _) => view.actions.ask(sending::save_form(view.book, ready)),
            (Some(Wanted::Print), Some(_), None) => return widgets::busy(ui, "Looking for printers…"),
            _ => return,
        }
        self.wanted = None;
        self.printers = None;
    }

    fn find_printers(&mut self, ui: &Ui) {
        if let Some(found) = Task::finished(&mut self.finding_printers) {
            self.printers = Some(found.unwrap_or(Printers::NoCups));
        }
        if self.wanted == Some(Wanted::Print) && self.printers.is_none() && self.finding_printers.is_none() {
            self.finding_printers = Some(Task::start(ui.ctx(), || Ok(printing::printers())));
        }
    }

    fn choices(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season: &Season = view.book.season();
        widgets::card(ui, |ui| {
            let width = ui.available_width();

            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 26.0;
                ui.spacing_mut().button_padding.y = 1.0;
                ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
                    for kind in Kind::offered(season) {
                        ui.selectable_value(&mut self.request.kind, kind, kind.title());
                    }
                });
            });
            match self.request.kind {
                Kind::Team => {
                    let teams: Vec<_> =
                        season.teams.values().map(|team| (Some(team.id), team.name.to_string())).collect();
                    fields::choice(ui, "Whose record", &mut self.request.team, &teams, width);
                }
                Kind::History => {
                    let is_listed = |bowler: &&crate::league::Bowler| {
                        season.members.contains_key(&bowler.id) || Some(bowler.id) == self.request.bowler
                    };
                    let mut bowlers: Vec<_> = season
                        .bowlers
                        .values()
                        .filter(is_listed)
                        .map(|bowler| (Some(bowler.id), bowler.name.to_string()))
                        .collect();
                    bowlers.sort_by(|one, other| one.1.cmp(&other.1));
                    fields::choice(ui, "Whose history", &mut self.request.bowler, &bowlers, width);
                }
                _ => {}
            }
        });
        widgets::card(ui, |ui| layout::show(ui, self.request, view));
    }
}
