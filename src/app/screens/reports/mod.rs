//! Reports: choose one, see its real pages, then print, save, mail or publish it.

mod choices;
mod layout;
mod mailing;
mod preview;
mod sending;

use crate::app::action::{Action, View};
use crate::app::commands::with_system_keys;
use crate::app::forms;
use crate::app::link::Sending;
use crate::app::task::Task;
use crate::app::widgets;
use crate::jobs::printing::{self, Printers};
use crate::jobs::reports::{ReportRequest, weekly};
use crate::league::Week;
use crate::report::{Format, Kind};
use choices::ReportChoices;
use egui::{Button, Frame, Key, Margin, Modifiers, Panel, Ui};
use preview::Preview;

pub struct Reports {
    choices: ReportChoices,
    side: SidePanel,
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
    /// It makes pages of its own, so it need not wait for the preview.
    Now(Sending),
}

/// What stands beside the pages.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SidePanel {
    Report,
    Layout,
}

impl Default for Reports {
    fn default() -> Self {
        Self {
            choices: ReportChoices::of(ReportRequest::new(Kind::Standings, Week(0))),
            side: SidePanel::Report,
            preview: Preview::default(),
            finding_printers: None,
            printers: None,
            wanted: None,
        }
    }
}

impl Reports {
    pub fn choose(&mut self, request: ReportRequest) {
        self.choices = ReportChoices::of(request);
        self.side = SidePanel::Report;
        self.wanted = None;
    }

    pub fn send_when_ready(&mut self, how: Sending) {
        self.wanted = Some(if how == Sending::Print { Wanted::Print } else { Wanted::Now(how) });
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let book = view.book;
        widgets::step_by_tab_keys(ui, &mut self.choices.asked.kind, &Kind::offered(book.season()).collect::<Vec<_>>());
        // Another league may not have the report that was chosen.
        if !Kind::offered(book.season()).any(|kind| kind == self.choices.asked.kind) {
            self.choices.asked.kind = Kind::Standings;
        }
        let request = self.choices.request(view);
        self.preview.keep_up(ui.ctx(), book, request);
        if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)) {
            self.wanted = Some(Wanted::Save);
        }
        let issued = if request.kind == Kind::Standings { book.season().issued.get(&request.week) } else { None };
        let issued = issued.map(|sheet| {
            format!("issued {}", crate::league::words::day(sheet.at.with_timezone(&chrono::Local).date_naive()))
        });
        widgets::title(ui, "Reports", &issued.unwrap_or_default(), |ui| self.buttons(ui, view));
        let side = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
        Panel::left("choices")
            .resizable(false)
            .show_separator_line(false)
            .exact_size(280.0)
            .frame(side)
            .show(ui, |ui| widgets::scrolled_aside(ui, "choices", |ui| self.aside(ui, view)));
        self.preview.show(ui);
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        if widgets::primary(ui, "Print…").accessible_name("Print this report").clicked() {
            self.wanted = Some(Wanted::Print);
        }
        let papers = weekly::listed(&weekly::papers_after(view.book.season(), view.book.through()));
        if ui.button("This week's papers").on_hover_text(format!("Prints at once: {papers}")).clicked() {
            view.actions.push(sending::weekly_papers(view));
        }
        let ready = self.preview.ready();
        ui.menu_button("Save or send", |ui| self.other_ways_out(ui, view));
        self.find_printers(ui);
        match (self.wanted, ready, &self.printers) {
            (Some(Wanted::Print), Some(ready), Some(printers)) => {
                view.actions.ask(sending::print_form(view.book, ready, printers))
            }
            (Some(Wanted::Save), Some(ready), _) => view.actions.ask(sending::save_form(view.book, ready)),
            (Some(Wanted::Now(Sending::Papers)), ..) => view.actions.push(sending::weekly_papers(view)),
            (Some(Wanted::Now(Sending::Mail)), ..) => mailing::open_draft(view),
            (Some(Wanted::Now(Sending::Website)), ..) => view.actions.ask(sending::publish_form(view.book)),
            (Some(Wanted::Print), Some(_), None) => return widgets::busy(ui, "Looking for printers…"),
            // Otherwise it would wait, and print whichever report came next.
            _ if self.preview.has_failed() => {}
            _ => return,
        }
        self.wanted = None;
        self.printers = None;
    }

    fn other_ways_out(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let save = Button::new("Save as…").shortcut_text(with_system_keys(ui, "Ctrl+S"));
        if ui.add(save).accessible_name("Save as…").clicked() {
            self.wanted = Some(Wanted::Save);
        }
        if ui.button("Copy this report as text").clicked()
            && let Some(text) = self.preview.ready().and_then(|ready| Format::Text.render(&ready.document).ok())
        {
            ui.ctx().copy_text(String::from_utf8_lossy(&text.bytes).into_owned());
            view.actions.push(Action::Say("Copied. Paste it into an e-mail, in a fixed-width font.".to_owned()));
        }
        ui.separator();
        mailing::draft_button(ui, view);
        ui.menu_button("Web mail", |ui| mailing::web_mail(ui, view));
        if ui.button("Publish the website…").clicked() {
            view.actions.ask(sending::publish_form(view.book));
        }
        ui.separator();
        if ui.button("Choose this week's papers…").clicked() {
            view.actions.ask(forms::sheet::weekly_papers(view.book.season()));
        }
    }

    fn find_printers(&mut self, ui: &Ui) {
        if let Some(found) = Task::finished(&mut self.finding_printers) {
            self.printers = Some(found.unwrap_or(Printers::NoPrinting));
        }
        if self.wanted == Some(Wanted::Print) && self.printers.is_none() && self.finding_printers.is_none() {
            self.finding_printers = Some(Task::start(ui.ctx(), || Ok(printing::printers())));
        }
    }

    fn aside(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            // Each list starts at its first report.
            let has_money = view.book.season().rules().fees.is_some();
            let lists =
                [(if has_money { "Bowling" } else { "Which report" }, Kind::Standings), ("Money papers", Kind::Dues)];
            for (label, first) in lists.into_iter().take(1 + usize::from(has_money)) {
                let has_the_chosen = first.is_about_money() == self.choices.asked.kind.is_about_money();
                if ui.selectable_label(self.side == SidePanel::Report && has_the_chosen, label).clicked() {
                    self.side = SidePanel::Report;
                    self.choices.asked.kind = if has_the_chosen { self.choices.asked.kind } else { first };
                }
            }
            ui.selectable_value(&mut self.side, SidePanel::Layout, "Layout");
        });
        widgets::card(ui, |ui| match self.side {
            SidePanel::Report => self.choices.show(ui, view),
            SidePanel::Layout => layout::show(ui, view),
        });
    }
}
