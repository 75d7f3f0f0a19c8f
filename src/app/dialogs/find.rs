//! Ctrl+K: any bowler, team, week, report or command, by a few letters of its name.

use crate::app::action::{Action, Command, Link};
use crate::app::cached::Cached;
use crate::app::form::Reply;
use crate::app::link::Screen;
use crate::app::open_book::{NightOnShow, OpenBook};
use crate::app::theme::palette;
use crate::app::widgets::{Tone, banner, fields, soft};
use crate::jobs::reports::ReportRequest;
use crate::league::{Account, likeness, words};
use crate::report::Kind;
use egui::{Button, Key, Modifiers, RichText, Ui};
use strum::VariantArray;

const SHOWN: usize = 8;

struct Found {
    name: String,
    detail: String,
    link: Link,
}

#[derive(Default)]
pub struct Find {
    typed: String,
    chosen: usize,
    pub(super) refusal: Option<String>,
    found: Cached<String, Vec<Found>>,
}

fn search(book: &OpenBook, typed: &str) -> Vec<Found> {
    let season = book.season();
    let found = |name: &str, detail: &str, link: Link| Found { name: name.to_owned(), detail: detail.to_owned(), link };
    let mut all: Vec<Found> =
        Screen::on_the_rail(season).map(|screen| found(&screen.to_string(), "Screen", Link::Screen(screen))).collect();
    all.extend(season.teams.values().map(|team| found(&team.name, "Team", Link::Page(Account::Team(team.id)))));
    all.extend(season.bowlers.values().map(|bowler| {
        let place = season.place_name(season.place_of(bowler.id, season.last_week()));
        found(
            &bowler.name,
            &bowler.number.as_ref().map_or(place.to_owned(), |number| format!("{place}, {number}")),
            Link::Page(Account::Bowler(bowler.id)),
        )
    }));
    all.extend(season.nights().into_iter().map(|night| {
        found(
            &words::capitalized(&night.label()),
            &words::or_blank(night.date.map(words::date)),
            Link::Night(NightOnShow::of(night)),
        )
    }));
    all.extend(Command::VARIANTS.iter().map(|command| found(&command.to_string(), "Command", Link::Command(*command))));
    let reports = Kind::offered(season);
    all.extend(
        reports.map(|kind| found(kind.title(), "Report", Link::Report(ReportRequest::new(kind, book.through())))),
    );
    all.extend(book.seasons().iter().map(|entry| found(&entry.title(), "Season", Link::Season(entry.id))));

    let mut ranked: Vec<(usize, Found)> =
        all.into_iter().filter_map(|it| Some((likeness(typed, &it.name)?, it))).collect();
    ranked.sort_by_key(|(unlikeness, _)| *unlikeness);
    ranked.into_iter().take(SHOWN).map(|(_, it)| it).collect()
}

impl Find {
    pub(super) fn show(&mut self, ui: &mut Ui, book: &OpenBook) -> Reply<Action> {
        let [up, down] = [Key::ArrowUp, Key::ArrowDown]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        // Read here and not by the field, so that letters typed before it has focus are not lost.
        if ui.memory(|memory| memory.focused().is_none()) {
            ui.input_mut(|input| {
                input.events.retain(|event| {
                    if let egui::Event::Text(text) = event {
                        self.typed.push_str(text);
                        false
                    } else {
                        true
                    }
                })
            });
        }
        let field = egui::TextEdit::singleline(&mut self.typed)
            .hint_text("A bowler, team, week or command")
            .desired_width(f32::INFINITY)
            .margin(egui::vec2(8.0, 6.0));
        let field = ui.add(field).accessible_name("Find");
        if !field.has_focus() && !ui.input(|input| input.key_pressed(Key::Escape)) {
            field.request_focus();
            fields::put_caret_last(ui, &field, &self.typed);
        }
        let found = self.found.get(self.typed.clone(), || search(book, &self.typed));
        self.chosen = (if field.changed() { 0 } else { self.chosen } + down)
            .saturating_sub(up)
            .min(found.len().saturating_sub(1));
        if let Some(refusal) = &self.refusal {
            banner(ui, Tone::Error, refusal);
        }
        if found.is_empty() {
            soft(ui, "Nothing is called that.");
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, it) in found.iter().enumerate() {
            let row = Button::selectable(index == self.chosen, it.name.as_str())
                .right_text(RichText::new(&it.detail).color(palette(ui).soft));
            if ui.add(row.min_size(egui::vec2(ui.available_width(), 32.0))).clicked()
                || (is_entered && index == self.chosen)
            {
                return Reply::Submitted(it.link.into());
            }
        }
        Reply::None
    }
}
