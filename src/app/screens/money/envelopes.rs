//! The pay envelopes: the teams down the side, and one team's bowlers against the weeks.

use super::parts;
use crate::app::action::{Action, Link, View};
use crate::app::entry::EnvelopeGrid;
use crate::app::forms::{self, account::AccountEntry};
use crate::app::keys::Key;
use crate::app::link::MoneyPage;
use crate::app::open_book::OpenBook;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, keyed, paint_text, soft, strong};
use crate::league::{Account, Cents, Method, Payment, PaymentKind, Season, TeamId, Week, words};
use crate::report::Kind;
use crate::tally::cash::NightCash;
use crate::tally::dues::Dues;
use crate::tally::explain::{Figure, MoneyFigure};
use egui::{Align2, Button, Frame, Margin, Panel, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};
use std::collections::BTreeMap;
use strum::VariantArray;

const ROW: f32 = 36.0;
const NAME: f32 = 150.0;
const WEEK: f32 = 76.0;
const BALANCE: f32 = 124.0;
const MORE: f32 = 76.0;
/// For the name of whom a row of buttons is for.
const WHOM: f32 = 168.0;

/// One week's collecting.
pub struct Collecting {
    dues: Dues,
    envelopes: Vec<PayEnvelope>,
    night: NightCash,
    /// For the boxes that are not all cash.
    methods: BTreeMap<(Account, Week), Method>,
}

struct PayEnvelope {
    team: TeamId,
    accounts: Vec<Account>,
    still_due: Cents,
    arrears: Cents,
}

impl Collecting {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let (dues, before) = (book.tally().dues(week), Dues::through(season, week.previous()));
        let envelope = |team: TeamId| {
            let accounts = dues.envelope(season, team, week);
            let still_due: Cents = accounts.iter().map(|account| dues.still_due(&before, *account)).sum();
            PayEnvelope {
                team,
                still_due,
                arrears: accounts.iter().map(|account| dues.owed_by(*account).or_nothing()).sum::<Cents>() - still_due,
                accounts,
            }
        };
        let not_cash = season.payments.values().filter(|it| it.kind == PaymentKind::Dues && it.method != Method::Cash);
        Self {
            envelopes: EnvelopeGrid::teams(book).into_iter().map(envelope).collect(),
            night: NightCash::of(season, week),
            methods: not_cash.filter_map(|it| Some(((it.account()?, it.week), it.method))).collect(),
            dues,
        }
    }

    pub fn account_at(&self, cursor: &EnvelopeGrid) -> Option<Account> {
        let accounts = &self.envelopes.get(self.position(cursor))?.accounts;
        accounts.get(cursor.row).or(accounts.last()).copied()
    }

    fn position(&self, cursor: &EnvelopeGrid) -> usize {
        cursor.team_index(self.envelopes.iter().map(|envelope| envelope.team))
    }

    pub fn show(&self, ui: &mut Ui, cursor: &EnvelopeGrid, view: &mut View<'_>) {
        let (season, week) = (view.book.season(), view.book.night().week);
        let spoken = self.account_at(cursor).map(|who| {
            format!("{}, week {week}: {}", season.account_name(who), season.money(self.dues.paid_in(who, week)))
        });
        widgets::claim_grid(ui, ui.max_rect(), &format!("Envelopes. {}", words::or_blank(spoken)));
        ui.horizontal_wrapped(|ui| self.running_total(ui, view));
        let side = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
        let width = if ui.available_width() < 900.0 { 276.0 } else { 320.0 };
        Panel::left("envelopes")
            .resizable(false)
            .show_separator_line(false)
            .exact_size(width)
            .frame(side)
            .show(ui, |ui| widgets::card(ui, |ui| self.teams(ui, cursor, view)));
        let Some(envelope) = self.envelopes.get(self.position(cursor)) else { return };
        // At the foot, so that the buttons stay under the pointer however many bowlers the next team has.
        Panel::bottom("envelope buttons")
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO }))
            .show(ui, |ui| self.buttons(ui, envelope, cursor, view));
        egui::ScrollArea::vertical().id_salt("envelope").auto_shrink(false).show(ui, |ui| {
            widgets::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(strong(season.team_name(envelope.team), 19.0));
                    let inside: Cents = envelope.accounts.iter().map(|account| self.dues.paid_in(*account, week)).sum();
                    soft(
                        ui,
                        format!(
                            "{} in the envelope, {} still due this week",
                            season.money(inside),
                            season.money(envelope.still_due)
                        ),
                    );
                });
                self.grid(ui, envelope, cursor, view);
            });
            if let Some(refusal) = &cursor.input.refusal {
                widgets::banner(ui, Tone::Error, refusal);
            }
            soft(ui, "For cash, type the amount and Enter. If you like, 20c1043 is check 1043, and 20e is electronic.");
            ui.horizontal_wrapped(|ui| {
                parts::paper(ui, view, Kind::PayEnvelopes);
                parts::paper(ui, view, Kind::Labels);
            });
        });
    }

    fn running_total(&self, ui: &mut Ui, view: &mut View<'_>) {
        let night = &self.night;
        let so_far = format!("Week {} so far", night.week);
        let ways = [("Cash", night.recorded().total()), ("Checks", night.checks), ("Electronic", night.electronic)];
        let mut amounts = vec![(so_far.as_str(), night.taken_in(), MoneyFigure::Night)];
        amounts.extend(ways.map(|(way, amount)| (way, amount, MoneyFigure::Night)));
        parts::amounts(ui, view, &amounts);
        if let Some(difference) = night.over_or_short() {
            soft(ui, format!("Closed, with the cash {}.", view.book.season().over_or_short(difference)));
        } else if !night.taken_in().is_zero() && ui.button("Next: count the cash").clicked() {
            view.actions.push(Link::Money(MoneyPage::Closing, view.book.night().week));
        }
    }

    fn buttons(&self, ui: &mut Ui, envelope: &PayEnvelope, cursor: &EnvelopeGrid, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        let whom = |ui: &mut Ui, text: String| {
            let (rect, _) = ui.allocate_exact_size(vec2(WHOM, 26.0), Sense::hover());
            paint_text(ui, rect, Align2::LEFT_CENTER, text, bold(14.5), palette(ui).ink);
        };
        ui.horizontal_wrapped(|ui| {
            whom(ui, "For the whole team".to_owned());
            for (key, label) in [('P', "Paid in full for the week"), ('O', "Paid all that is owed")] {
                if keyed(ui, &key.to_string(), label).clicked() {
                    if cursor.input.is_typing() {
                        view.actions.push(Link::Envelope {
                            team: envelope.team,
                            row: cursor.row,
                            week: book.night().week,
                        });
                    }
                    view.actions.push(Action::Press(Key::Char(key)));
                }
            }
            if ui.add_enabled(!envelope.still_due.is_zero(), Button::new("One check…")).clicked() {
                view.actions.ask(forms::money::team_check(book, envelope.team));
            }
        });
        let account = self.account_at(cursor);
        ui.horizontal_wrapped(|ui| {
            whom(ui, format!("For {}", account.map_or("one bowler", |account| name_in_envelope(season, account))));
            for (label, method) in
                [("Cash…", Method::Cash), ("By check…", Method::Check), ("Electronic…", Method::Electronic)]
            {
                if ui.add_enabled(account.is_some(), Button::new(label)).clicked()
                    && let Some(account) = account
                {
                    // An amount that was being typed moves into the form.
                    view.actions.push(Action::Press(Key::Escape));
                    view.actions.ask(forms::money::dues(book, account, method, cursor.input.text().parse().ok()));
                }
            }
        });
    }

    /// One week's payment from one bowler. Returns whether it was clicked.
    fn payment_box(
        &self,
        ui: &Ui,
        cell: Rect,
        (account, week): (Account, Week),
        cursor: &EnvelopeGrid,
        season: &Season,
    ) -> bool {
        let (colors, is_tonight) = (palette(ui), week == self.night.week);
        let is_cursor = is_tonight && Some(account) == self.account_at(cursor);
        let (paid, is_typing) = (self.dues.paid_in(account, week), is_cursor && cursor.input.is_typing());
        let has_payments =
            self.dues.accounts.get(&account).is_some_and(|it| it.payments.iter().any(|paid| paid.0 == week));
        let text =
            if is_typing { cursor.input.text().to_owned() } else { words::or_blank(has_payments.then_some(paid)) };
        // The box grows to the left, to hold a check's number while it is typed.
        let needed = if is_typing { 9.0 * text.chars().count() as f32 + 14.0 } else { 0.0 };
        let cell = cell.with_min_x(cell.left().min(cell.right() - needed));
        let outline = if is_cursor {
            Stroke::new(2.5, if cursor.input.refusal.is_some() { colors.error } else { colors.accent })
        } else {
            Stroke::new(1.0, colors.line)
        };
        let (fill, ink) = if is_tonight { (colors.card, colors.ink) } else { (colors.band, colors.soft) };
        ui.painter().rect(cell, 5, fill, outline, StrokeKind::Inside);
        paint_text(ui, cell.shrink2(vec2(6.0, 0.0)), Align2::RIGHT_CENTER, &text, regular(15.5), ink);
        let mut response = ui.interact(cell, ui.scope_id().with((account, week)), Sense::CLICK);
        if !is_typing && let Some(method) = self.methods.get(&(account, week)) {
            let mark = if *method == Method::Check { "ck" } else { "e" };
            paint_text(ui, cell.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, mark, bold(12.0), colors.accent);
            response = response.on_hover_ui(|ui| {
                ui.label(season.paid_in_words(&season.dues_paid(account, week).map(Payment::paid).collect::<Vec<_>>()));
            });
        }
        let name = name_in_envelope(season, account);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Cell, true, format!("{name}, week {week}: {text}")));
        response.clicked()
    }

    fn teams(&self, ui: &mut Ui, cursor: &EnvelopeGrid, view: &mut View<'_>) {
        let (book, here) = (view.book, self.position(cursor));
        let colors = palette(ui);
        let has_moved = widgets::is_new(ui, "shown", here);
        egui::ScrollArea::vertical().animated(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, envelope) in self.envelopes.iter().enumerate() {
                let (state, ink) = match (envelope.still_due, envelope.arrears) {
                    (Cents::ZERO, Cents::ZERO) => ("✓ paid".to_owned(), colors.accent),
                    (Cents::ZERO, arrears) => (format!("! {} behind", book.season().money(arrears)), colors.warning),
                    (due, _) => (format!("{} due", book.season().money(due)), colors.soft),
                };
                let row = Button::selectable(index == here, book.season().team_name(envelope.team))
                    .right_text(RichText::new(state).size(14.0).color(ink))
                    .truncate();
                let response = ui.add(row.min_size(vec2(ui.available_width(), 30.0)));
                if response.clicked() {
                    view.actions.push(Link::Envelope { team: envelope.team, row: 0, week: book.night().week });
                }
                if has_moved && index == here {
                    ui.scroll_to_rect(response.rect, None);
                }
            }
        });
    }

    fn grid(&self, ui: &mut Ui, envelope: &PayEnvelope, cursor: &EnvelopeGrid, view: &mut View<'_>) {
        let (colors, season, week) = (palette(ui), view.book.season(), view.book.night().week);
        let count = (((ui.available_width() - NAME - BALANCE - MORE) / WEEK) as u16).clamp(1, week.0);
        // Early in the season there are few weeks, and their boxes stay beside the names.
        let width = ui.available_width().min(NAME + WEEK * f32::from(count + 1) + BALANCE + MORE);
        let (rect, _) =
            ui.allocate_exact_size(vec2(width, 24.0 + ROW * envelope.accounts.len() as f32), Sense::hover());
        let rect = rect.with_max_x(rect.right() - MORE);
        let weeks = Week(week.0 + 1 - count).through(week);
        let column = |line: Rect, shown: Week| {
            let right = line.right() - BALANCE - WEEK * f32::from(week.0 - shown.0);
            Rect::from_x_y_ranges(right - WEEK..=right, line.y_range()).shrink(2.5)
        };
        let top = rect.with_max_y(rect.top() + 24.0);
        for shown in weeks.clone() {
            paint_text(
                ui,
                column(top, shown).shrink2(vec2(6.0, 0.0)),
                Align2::RIGHT_CENTER,
                format!("Week {shown}"),
                bold(12.5),
                colors.soft,
            );
        }
        paint_text(ui, top, Align2::RIGHT_CENTER, "Balance", bold(12.5), colors.soft);

        let has_moved = widgets::is_new(ui, "row", (envelope.team, cursor.row));
        for (row, account) in envelope.accounts.iter().copied().enumerate() {
            let line = Rect::from_min_size(top.left_bottom() + vec2(0.0, ROW * row as f32), vec2(rect.width(), ROW));
            if has_moved && row == cursor.row {
                ui.scroll_to_rect(line, None);
            }
            let name = name_in_envelope(season, account);
            paint_text(
                ui,
                line.with_max_x(line.right() - BALANCE - WEEK * f32::from(count)),
                Align2::LEFT_CENTER,
                name,
                regular(16.0),
                colors.ink,
            );
            for shown in weeks.clone() {
                if self.payment_box(ui, column(line, shown), (account, shown), cursor, season) {
                    view.actions.push(Link::Envelope { team: envelope.team, row, week: shown });
                }
            }
            let (balance, ink) = match self.dues.owed_by(account) {
                Cents::ZERO => ("✓ paid up".to_owned(), colors.accent),
                owed if owed > Cents::ZERO => (format!("owes {}", season.money(owed)), colors.warning),
                owed => (format!("{} ahead", season.money(-owed)), colors.accent),
            };
            let painted = paint_text(ui, line, Align2::RIGHT_CENTER, &balance, bold(15.0), ink);
            let response = ui
                .interact(painted, ui.scope_id().with(("balance", row)), Sense::CLICK)
                .on_hover_cursor(egui::CursorIcon::Help);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, format!("{name}: {balance}")));
            if response.clicked() {
                view.actions.push(Link::Explain(Figure::Balance(account, week)));
            }
            let button = Rect::from_x_y_ranges(line.right() + 10.0..=line.right() + MORE, line.y_range());
            more(ui, button.shrink2(vec2(0.0, 4.0)), account, view);
        }
    }
}

/// The button at the end of a bowler's row, for what goes wrong with their account.
fn more(ui: &mut Ui, rect: Rect, account: Account, view: &mut View<'_>) {
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt(account).max_rect(rect));
    ui.spacing_mut().button_padding = vec2(7.0, 2.0);
    ui.spacing_mut().interact_size.y = rect.height();
    let button = ui.add(Button::new(RichText::new("More…").size(13.5)).wrap_mode(egui::TextWrapMode::Extend));
    let button = button.accessible_name(format!("More for {}", view.book.season().account_name(account)));
    egui::Popup::menu(&button).show(|ui| {
        for entry in AccountEntry::VARIANTS {
            if ui.add(Button::new(entry.to_string()).shortcut_text(entry.key().to_string())).clicked() {
                view.actions.ask(entry.form(view.book, account));
            }
        }
    });
}

fn name_in_envelope(season: &Season, account: Account) -> &str {
    if matches!(account, Account::Team(_)) { "The team as a whole" } else { season.account_name(account) }
}
