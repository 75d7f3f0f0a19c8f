//! The prize worksheet: a row a prize and a column a list, with what each leaves of the fund as it is typed.

use super::{parts, prizes};
use crate::app::action::{Action, Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::open_book::{Request, Revision};
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, banner, fields, paint_text, soft, strong};
use crate::league::rules::{Prize, PrizeFor, PrizeList, PrizeProposal, PrizeRow};
use crate::league::{Cents, Refusal, Season, WhichList, refuse, words};
use crate::report::Kind;
use crate::tally::explain::{Figure, MoneyFigure};
use crate::tally::payout::PrizeForecast;
use egui::{Align, Align2, Button, Color32, Event, FontId, Layout, Rect, Sense, Ui, UiBuilder, vec2};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

const ROW: f32 = 33.0;
const PRIZE: f32 = 200.0;
const TIMES: f32 = 56.0;

#[derive(Default)]
pub struct PrizeWorksheet {
    forecast: Cached<Revision, PrizeForecast>,
    /// It goes into the book when the cursor leaves its box.
    typed: Option<TypedPrize>,
    /// Rows that were asked for, and may have no amount yet.
    added: BTreeSet<PrizeRow>,
    keys: PacedKeys,
}

/// After Enter, egui takes a frame to reach the box below and select what is in it. Keys typed meanwhile wait here,
/// or they would be lost or join the old amount.
#[derive(Default)]
struct PacedKeys {
    waiting: VecDeque<Event>,
    is_in_a_box: bool,
    is_moving_down: bool,
}

impl PacedKeys {
    /// Lets through those up to the next Enter. Call it before the boxes are drawn.
    fn pace(&mut self, ui: &Ui) {
        let was_moving_down = std::mem::take(&mut self.is_moving_down);
        if !std::mem::take(&mut self.is_in_a_box) && !was_moving_down {
            return self.waiting.clear();
        }
        ui.input_mut(|input| {
            let is_typed = |event: &mut Event| matches!(event, Event::Text(_) | Event::Paste(_) | Event::Key { .. });
            self.waiting.extend(input.events.extract_if(.., is_typed));
            while !was_moving_down
                && !self.is_moving_down
                && let Some(event) = self.waiting.pop_front()
            {
                self.is_moving_down = matches!(event, Event::Key { key: egui::Key::Enter, pressed: true, .. });
                input.events.push(event);
            }
        });
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}

struct TypedPrize {
    list: WhichList,
    row: PrizeRow,
    text: String,
}

impl TypedPrize {
    fn read(&self) -> Result<Prize, Refusal> {
        let prize = if self.text.trim().is_empty() { Prize::NOTHING } else { self.text.parse()? };
        match prize {
            Prize::Amount(amount) if amount < Cents::ZERO => refuse!("A prize cannot be below nothing."),
            Prize::Share(_) if self.row.won_for == PrizeFor::EachPoint => {
                refuse!("A point is paid an amount, such as 2.50.")
            }
            prize => Ok(prize),
        }
    }
}

/// The table as it stands in one frame, with what is being typed.
struct PrizeColumns<'a> {
    season: &'a Season,
    forecast: &'a PrizeForecast,
    /// The one in force comes first.
    lists: Vec<(WhichList, PrizeProposal)>,
    /// What the list in force really pays, once the fund is not the one that it was voted on or is too small.
    actual: Option<BTreeMap<PrizeRow, Cents>>,
    width: f32,
}

impl<'a> PrizeColumns<'a> {
    fn new(season: &'a Season, forecast: &'a PrizeForecast, typed: Option<&TypedPrize>, room: f32) -> Self {
        let PrizeList { proposals, voted_fund, .. } = &season.rules().prizes;
        let in_force = season.rules().prizes.in_force();
        // By the list as stored, so that no column comes or goes under the cursor.
        let shows_actual =
            voted_fund.is_some_and(|fund| fund != forecast.fund) || forecast.left_over(&in_force) < Cents::ZERO;
        let mut lists = vec![(WhichList::InForce, in_force)];
        lists.extend(proposals.iter().map(|list| (WhichList::Proposal(list.name.clone()), list.clone())));
        if let Some(typed) = typed
            && let Ok(prize) = typed.read()
            && let Some((_, list)) = lists.iter_mut().find(|(which, _)| *which == typed.list)
        {
            list.set(typed.row, prize);
        }
        let width = ((room - PRIZE - TIMES) / (lists.len() + usize::from(shows_actual)) as f32).clamp(104.0, 160.0);
        Self { season, forecast, actual: shows_actual.then(|| forecast.actual(&lists[0].1)), lists, width }
    }

    fn fund_of(&self, list: &WhichList) -> Cents {
        match (list, self.season.rules().prizes.voted_fund) {
            (WhichList::InForce, Some(voted_fund)) => voted_fund,
            _ => self.forecast.fund,
        }
    }

    fn new_line(&self, ui: &mut Ui, height: f32) -> Rect {
        let columns = self.lists.len() + usize::from(self.actual.is_some());
        ui.allocate_exact_size(vec2(PRIZE + TIMES + self.width * columns as f32, height), Sense::hover()).0
    }

    fn column(&self, line: Rect, nth: usize) -> Rect {
        let left = line.left() + PRIZE + TIMES + self.width * nth as f32;
        Rect::from_x_y_ranges(left + 8.0..=left + self.width, line.y_range())
    }

    fn of_list(&self, line: Rect, list: usize) -> Rect {
        self.column(line, if list > 0 && self.actual.is_some() { list + 1 } else { list })
    }

    fn of_actual(&self, line: Rect) -> Rect {
        self.column(line, 1)
    }

    fn heading(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (colors, voted_fund) = (palette(ui), self.season.rules().prizes.voted_fund);
        let for_buttons = if self.lists.len() > 1 { 32.0 } else { 4.0 };
        let [names, funds, left, buttons] = [24.0, 22.0, 26.0, for_buttons].map(|height| self.new_line(ui, height));
        label(ui, funds, "The fund", regular(15.0), colors.soft);
        label(ui, left, "Left over", bold(15.5), colors.ink);
        let summary = |ui: &Ui, column: &dyn Fn(Rect) -> Rect, name: &str, fund: Cents, left_over: Cents| {
            let (text, ink) = match left_over {
                Cents::ZERO => ("✓ adds up".to_owned(), colors.accent),
                over if over < Cents::ZERO => (format!("! {} over", self.season.money(-over)), colors.error),
                left => (self.season.money(left), colors.ink),
            };
            amount(ui, column(names), name, bold(15.5), colors.ink);
            amount(ui, column(funds), &self.season.money(fund), regular(15.0), colors.soft);
            amount(ui, column(left), &text, bold(15.0), ink);
            let response = ui.interact(column(left), ui.scope_id().with(column(left).left() as i32), Sense::hover());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{name}, left over: {text}"))
            });
        };
        for (index, (which, list)) in self.lists.iter().enumerate() {
            let column = |line: Rect| self.of_list(line, index);
            let name = if *which == WhichList::InForce && voted_fund.is_some() { "As voted" } else { &list.name };
            let fund = self.fund_of(which);
            summary(ui, &column, name, fund, self.forecast.with_fund(fund).left_over(list));
            if *which != WhichList::InForce {
                proposal_buttons(ui, column(buttons), list, view);
            }
        }
        if self.actual.is_some() {
            let left_over = self.forecast.left_over(&self.lists[0].1).or_nothing();
            summary(ui, &|line| self.of_actual(line), "Actual", self.forecast.fund, left_over);
        }
        ui.painter().hline(buttons.x_range(), buttons.bottom(), egui::Stroke::new(1.0, colors.line));
        ui.add_space(4.0);
    }
}

fn label(ui: &Ui, line: Rect, text: &str, font: FontId, ink: Color32) {
    paint_text(ui, line.with_max_x(line.left() + PRIZE), Align2::LEFT_CENTER, text, font, ink);
}

fn amount(ui: &Ui, cell: Rect, text: &str, font: FontId, ink: Color32) {
    paint_text(ui, cell.with_min_x(cell.left() + 4.0), Align2::LEFT_CENTER, text, font, ink);
}

fn proposal_buttons(ui: &mut Ui, cell: Rect, list: &PrizeProposal, view: &mut View<'_>) {
    let name = list.name.clone();
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt(&name).max_rect(cell).layout(Layout::left_to_right(Align::Center)));
    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
    ui.spacing_mut().interact_size = vec2(20.0, 24.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut button =
        |text: &str| ui.add(Button::new(egui::RichText::new(text).size(13.5)).wrap_mode(egui::TextWrapMode::Extend));
    if button("Adopt…").accessible_name(format!("Adopt {name}")).clicked() {
        view.actions.ask(forms::prize_list::adopt(view.book, list));
    }
    if button("×").accessible_name(format!("Remove {name}")).on_hover_text("Remove this proposal").clicked() {
        view.actions.edit(move |draft| draft.remove_proposal(&name));
    }
}

impl PrizeWorksheet {
    /// Text that is no amount is dropped, with the refusal that says so.
    pub fn store_typed(&mut self) -> Result<Option<Request>, Refusal> {
        let Some(typed) = self.typed.take() else { return Ok(None) };
        let prize = typed.read().map_err(|refusal| refusal.at(typed.row))?;
        Ok(Some(Request::enter(move |draft| draft.set_prize(&typed.list, typed.row, prize))))
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        let forecast = self.forecast.get(book.revision(), || book.tally().prize_forecast()).clone();
        ui.horizontal_wrapped(|ui| top_line(ui, &forecast, view));
        let columns = PrizeColumns::new(season, &forecast, self.typed.as_ref(), ui.available_width() - 44.0);
        let rows = self.rows(&columns);
        self.keys.pace(ui);
        match self.typed.as_ref().and_then(|typed| Some((typed.row, typed.read().err()?))) {
            Some((row, refusal)) => banner(ui, Tone::Error, &format!("{row}: {refusal}")),
            None => banner(
                ui,
                Tone::Plain,
                "Type an amount, or a share such as 20%. What is left over goes to the teams by points won.",
            ),
        }
        widgets::card(ui, |ui| {
            egui::ScrollArea::horizontal().animated(false).show(ui, |ui| {
                let usual_gap = std::mem::take(&mut ui.spacing_mut().item_spacing.y);
                columns.heading(ui, view);
                widgets::scrolled(ui, "prize list", |ui| {
                    for row in &rows {
                        self.row(ui, &columns, *row, view);
                    }
                    ui.spacing_mut().item_spacing.y = usual_gap;
                    ui.add_space(usual_gap);
                    self.add_a_prize(ui, &forecast, &rows);
                    ui.set_max_width(ui.available_width().min(620.0));
                    for promise in season.promises() {
                        prizes::promise_line(ui, promise, view);
                    }
                });
            });
        });
    }

    /// Every team's place, the points, and whatever else any list pays.
    fn rows(&self, columns: &PrizeColumns<'_>) -> BTreeSet<PrizeRow> {
        let places = (1..=columns.forecast.places(PrizeFor::Season)).map(|place| PrizeFor::Season.place(place));
        let listed = columns.lists.iter().flat_map(|(_, list)| list.prizes().into_keys());
        places.chain([PrizeFor::EachPoint.place(1)]).chain(listed).chain(self.added.iter().copied()).collect()
    }

    fn row(&mut self, ui: &mut Ui, columns: &PrizeColumns<'_>, row: PrizeRow, view: &mut View<'_>) {
        let (line, colors) = (columns.new_line(ui, ROW), palette(ui));
        label(ui, line, &row.to_string(), regular(15.5), colors.ink);
        let times = columns.forecast.times_paid(row);
        if times != 1 {
            let room = line.with_max_x(line.left() + PRIZE + TIMES);
            paint_text(ui, room, Align2::RIGHT_CENTER, format!("× {times}"), regular(14.0), colors.soft);
        }
        if let Some(actual) = columns.actual.as_ref().and_then(|actual| actual.get(&row)) {
            amount(ui, columns.of_actual(line), &columns.season.money(*actual), bold(15.5), colors.ink);
        }
        for (index, (which, list)) in columns.lists.iter().enumerate() {
            let is_here = |typed: &TypedPrize| (&typed.list, typed.row) == (which, row);
            let mut text = match &self.typed {
                Some(typed) if is_here(typed) => typed.text.clone(),
                _ => words::or_blank(list.prizes().get(&row)),
            };
            let cell = columns.of_list(line, index);
            let layout = Layout::left_to_right(Align::Center);
            let mut cell_ui =
                ui.new_child(UiBuilder::new().scope_id(ui.scope_id().with((which, row))).max_rect(cell).layout(layout));
            let field = fields::text(&mut cell_ui, &format!("{}: {row}", list.name), &mut text, "", cell.width() - 8.0);
            self.keys.is_in_a_box |= field.has_focus();
            if let Some(share @ Prize::Share(_)) = list.prizes().get(&row) {
                let amount = columns.season.money(share.out_of(columns.fund_of(which)));
                paint_text(
                    ui,
                    field.rect.shrink2(vec2(6.0, 0.0)).with_min_x(field.rect.left() + 44.0),
                    Align2::RIGHT_CENTER,
                    amount,
                    regular(13.0),
                    colors.soft,
                );
            }
            if field.changed() {
                if !self.typed.as_ref().is_some_and(is_here) {
                    self.store_if_readable(view);
                }
                // The row stays, although its last amount may be going.
                self.added.insert(row);
                self.typed = Some(TypedPrize { list: which.clone(), row, text });
            }
            if field.lost_focus() && self.typed.as_ref().is_some_and(is_here) {
                self.store_if_readable(view);
            }
            if fields::was_entered(ui, &field) {
                field.request_focus();
                ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::Down));
            }
        }
    }

    /// Other text stays in its box, under the banner that says what is wrong with it.
    fn store_if_readable(&mut self, view: &mut View<'_>) {
        if self.typed.as_ref().is_some_and(|typed| typed.read().is_ok()) {
            view.actions.0.extend(self.store_typed().ok().flatten().map(Action::Book));
        }
    }

    fn add_a_prize(&mut self, ui: &mut Ui, forecast: &PrizeForecast, rows: &BTreeSet<PrizeRow>) {
        let next_of = |won_for: PrizeFor| {
            (1..=forecast.places(won_for)).map(|place| won_for.place(place)).find(|row| !rows.contains(row))
        };
        egui::Popup::menu(&ui.button("Add a prize…")).show(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for row in forecast.offered().filter_map(next_of) {
                if ui.button(row.to_string()).clicked() {
                    self.added.insert(row);
                }
            }
        });
    }
}

fn top_line(ui: &mut Ui, forecast: &PrizeForecast, view: &mut View<'_>) {
    let (book, season) = (view.book, view.book.season());
    soft(ui, "The fund at the season's end");
    if widgets::link(ui, strong(season.money(forecast.fund), 17.0)).on_hover_text("How this is worked out").clicked() {
        view.actions.push(Link::Explain(Figure::Money(MoneyFigure::PrizeFundAtTheEnd, season.last_week())));
    }
    ui.add_space(12.0);
    let has_room = season.rules().prizes.proposals.len() < PrizeProposal::MOST;
    let mut button =
        |text: &str| ui.add_enabled(has_room, Button::new(text)).on_disabled_hover_text("Remove a proposal first.");
    if button("Suggest a list…").clicked() {
        view.actions.ask(forms::prize_list::suggest(book));
    }
    if button("New proposal…").clicked() {
        view.actions.ask(forms::prize_list::new_proposal(book));
    }
    if ui.button("A sponsor's promise…").clicked() {
        view.actions.ask(forms::prize_list::promise());
    }
    parts::paper_called(ui, view, Kind::PrizeProposals, "Paper for the meeting");
}
