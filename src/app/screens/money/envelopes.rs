//! The pay envelopes: the teams down the side, and one team's bowlers against the weeks.

use crate::app::action::{Action, Link, View};
use crate::app::entry::Envelopes;
use crate::app::keys::Key;
use crate::app::open_book::OpenBook;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, Tone, keyed, paint_text, soft, strong};
use crate::league::{Account, Cents, TeamId, Week, words};
use crate::tally::dues::Dues;
use crate::tally::explain::Figure;
use egui::{Align2, Button, Frame, Margin, Panel, Rect, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

const ROW: f32 = 36.0;
const NAME: f32 = 150.0;
const WEEK: f32 = 68.0;
const BALANCE: f32 = 124.0;

/// One week's collecting.
pub struct Collecting {
    dues: Dues,
    envelopes: Vec<Envelope>,
}

struct Envelope {
    team: TeamId,
    accounts: Vec<Account>,
    still_due: Cents,
    arrears: Cents,
}

impl Collecting {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let (dues, before) = (Dues::through(season, week), Dues::through(season, week.previous()));
        let envelope = |team: TeamId| {
            let accounts = dues.envelope(season, team, week);
            let still_due: Cents = accounts.iter().map(|account| dues.still_due(&before, *account)).sum();
            Envelope {
                team,
                still_due,
                arrears: accounts.iter().map(|account| dues.owed_by(*account).or_nothing()).sum::<Cents>() - still_due,
                accounts,
            }
        };
        Self { envelopes: Envelopes::teams(book).into_iter().map(envelope).collect(), dues }
    }

    pub fn account_at(&self, cursor: &Envelopes) -> Option<Account> {
        let accounts = &self.envelopes.get(self.position(cursor))?.accounts;
        accounts.get(cursor.row).or(accounts.last()).copied()
    }

    fn position(&self, cursor: &Envelopes) -> usize {
        cursor.position(self.envelopes.iter().map(|envelope| envelope.team))
    }

    pub fn show(&self, ui: &mut Ui, cursor: &Envelopes, view: &mut View<'_>) {
        let (season, week) = (view.book.season(), view.book.night().week);
        let spoken = self.account_at(cursor).map(|who| {
            format!("{}, week {week}: {}", season.account_name(who), season.money(self.dues.paid_in(who, week)))
        });
        widgets::claim_grid(ui, ui.max_rect(), &format!("Envelopes. {}", words::or_blank(spoken)));
        let side = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
        let width = if ui.available_width() < 900.0 { 276.0 } else { 320.0 };
        Panel::left("envelopes")
            .resizable(false)
            .show_separator_line(false)
            .exact_size(width)
            .frame(side)
            .show(ui, |ui| widgets::card(ui, |ui| self.teams(ui, cursor, view)));
        let Some(envelope) = self.envelopes.get(self.position(cursor)) else { return };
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
            if let Some(refusal) = &cursor.refusal {
                widgets::banner(ui, Tone::Error, refusal);
            }
            ui.horizontal_wrapped(|ui| {
                for (key, label) in [('P', "Paid in full for the week"), ('O', "Paid all that is owed")] {
                    if keyed(ui, &key.to_string(), label).clicked() {
                        view.actions.push(Action::Press(Key::Char(key)));
                    }
                }
                soft(ui, "Or type an amount and Enter; below zero is a refund.");
            });
        });
    }

    fn teams(&self, ui: &mut Ui, cursor: &Envelopes, view: &mut View<'_>) {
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

    fn grid(&self, ui: &mut Ui, envelope: &Envelope, cursor: &Envelopes, view: &mut View<'_>) {
        let (colors, season, week) = (palette(ui), view.book.season(), view.book.night().week);
        let count = (((ui.available_width() - NAME - BALANCE) / WEEK) as u16).clamp(1, week.0);
        // Early in the season there are few weeks, and their boxes stay beside the names.
        let width = ui.available_width().min(NAME + WEEK * f32::from(count + 1) + BALANCE);
        let (rect, _) =
            ui.allocate_exact_size(vec2(width, 24.0 + ROW * envelope.accounts.len() as f32), Sense::hover());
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

        for (row, account) in envelope.accounts.iter().copied().enumerate() {
            let line = Rect::from_min_size(top.left_bottom() + vec2(0.0, ROW * row as f32), vec2(rect.width(), ROW));
            let name =
                if matches!(account, Account::Team(_)) { "The team as a whole" } else { season.account_name(account) };
            paint_text(
                ui,
                line.with_max_x(line.right() - BALANCE - WEEK * f32::from(count)),
                Align2::LEFT_CENTER,
                name,
                regular(16.0),
                colors.ink,
            );
            for shown in weeks.clone() {
                let (cell, is_cursor, paid) = (
                    column(line, shown),
                    shown == week && Some(account) == self.account_at(cursor),
                    self.dues.paid_in(account, shown),
                );
                let outline = if is_cursor {
                    Stroke::new(2.5, if cursor.refusal.is_some() { colors.error } else { colors.accent })
                } else {
                    Stroke::new(1.0, colors.line)
                };
                ui.painter().rect(
                    cell,
                    5,
                    if shown == week { colors.card } else { colors.band },
                    outline,
                    StrokeKind::Inside,
                );
                let text = if is_cursor && !cursor.typed.is_empty() {
                    cursor.typed.clone()
                } else {
                    words::or_blank((!paid.is_zero()).then_some(paid))
                };
                paint_text(
                    ui,
                    cell.shrink2(vec2(6.0, 0.0)),
                    Align2::RIGHT_CENTER,
                    &text,
                    regular(15.5),
                    if shown == week { colors.ink } else { colors.soft },
                );
                let response = ui.interact(cell, ui.scope_id().with((row, shown)), Sense::CLICK);
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::Role::Cell, true, format!("{name}, week {shown}: {text}"))
                });
                if response.clicked() {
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
        }
    }
}
