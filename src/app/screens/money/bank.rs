//! The bank: its register with a running balance, ticked off against the latest statement.

use super::parts;
use crate::app::action::{Form, View};
use crate::app::forms;
use crate::app::open_book::OpenBook;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, banner, strong};
use crate::league::{BankItem, BankStatement, Cents, Payment, PaymentKind, Refusal, Season, Week, words};
use crate::report::Kind;
use crate::tally::bank::{Register, RegisterLine, date_of};
use crate::tally::cash::{Holding, OnHand, below_zero};
use crate::tally::explain::MoneyFigure;
use egui::{Align, Label, Layout, Ui};
use egui_extras::{Column, TableBuilder, TableRow};

const ROW: f32 = 30.0;

type FormFor = fn(&OpenBook) -> Form;

pub struct Bank {
    register: Register,
    on_hand: Cents,
    statement: Option<BankStatement>,
    /// Between that statement and the register.
    difference: Cents,
    below_zero: Vec<(Holding, Cents)>,
}

impl Bank {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let (register, statement) = (Register::through(season, week), season.statement_by(week).cloned());
        let difference = statement.as_ref().map_or(Cents::ZERO, |statement| register.difference(statement));
        Self {
            register,
            on_hand: OnHand::after(season, week).total(),
            statement,
            difference,
            below_zero: below_zero(season),
        }
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let balance = self.register.balance();
        ui.horizontal_wrapped(|ui| {
            let amounts = [
                ("In the bank", balance, MoneyFigure::InTheBank),
                ("Cash on hand", self.on_hand, MoneyFigure::OnHand),
                ("Funds held", balance + self.on_hand, MoneyFigure::FundsHeld),
            ];
            parts::amounts(ui, view, &amounts);
        });
        ui.horizontal_wrapped(|ui| buttons(ui, view));
        for (holding, amount) in &self.below_zero {
            let more = view.book.season().money(-*amount);
            let text = format!(
                "{more} more has gone out of {holding} than went in. Look for a missing deposit or withdrawal."
            );
            banner(ui, Tone::Error, &text);
        }
        if let Some(statement) = &self.statement {
            let season = view.book.season();
            let which = format!(
                "statement of {}, which ends at {}",
                words::day(statement.date),
                season.money(statement.balance)
            );
            match self.difference {
                Cents::ZERO => banner(ui, Tone::Plain, &format!("✓ The ticked lines agree with the {which}.")),
                difference => {
                    let apart = season.money(difference.max(-difference));
                    banner(
                        ui,
                        Tone::Warning,
                        &format!("Tick each line that is on the {which}. The two are {apart} apart."),
                    )
                }
            }
        }
        if self.register.lines.is_empty() && self.register.memos.is_empty() {
            let advice = "Closing a night makes its deposit. For money that is there already, click Deposit.";
            return widgets::empty(ui, "Nothing has gone to the bank yet", advice, |_| {});
        }
        widgets::card(ui, |ui| self.table(ui, view));
    }

    fn table(&self, ui: &mut Ui, view: &mut View<'_>) {
        let is_narrow = ui.available_width() < 760.0;
        let [what, money] = if is_narrow { [84.0, 76.0] } else { [160.0, 96.0] };
        ui.spacing_mut().item_spacing = egui::vec2(8.0, 0.0);
        ui.spacing_mut().interact_size.y = 22.0;
        ui.spacing_mut().button_padding = egui::vec2(6.0, 1.0);
        let table = TableBuilder::new(ui)
            .striped(true)
            .stick_to_bottom(true)
            .animate_scrolling(false)
            .auto_shrink([false, true])
            .min_scrolled_height(0.0)
            .max_scroll_height(f32::INFINITY)
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(Column::exact(48.0))
            .column(Column::exact(if is_narrow { 0.0 } else { 44.0 }).clip(true))
            .column(Column::exact(56.0))
            .column(Column::exact(what).clip(true))
            .column(Column::remainder().at_least(40.0).clip(true))
            .columns(Column::exact(money), 3)
            .column(Column::exact(72.0));
        let table = table.header(ROW, |mut header| {
            for (nth, heading) in
                ["Ticked", "Week", "Date", "What", "For", "In", "Out", "Balance", ""].into_iter().enumerate()
            {
                header.col(|ui| {
                    let text = strong(heading, 13.5).color(palette(ui).soft);
                    if nth < 5 { drop(ui.label(text)) } else { on_the_right(ui, text) }
                });
            }
        });
        table.body(|mut body| {
            widgets::scroll_by_page_keys(body.ui_mut());
            let mut memos = self.register.memos.iter().peekable();
            for line in &self.register.lines {
                while let Some(earlier) = memos.next_if(|memo| memo.week < line.week) {
                    body.row(ROW, |mut row| memo(&mut row, earlier, view));
                }
                body.row(ROW, |mut row| self.line(&mut row, line, view));
            }
            for later in memos {
                body.row(ROW, |mut row| memo(&mut row, later, view));
            }
        });
    }

    fn line(&self, row: &mut TableRow<'_, '_>, line: &RegisterLine, view: &mut View<'_>) {
        let (season, item) = (view.book.season(), line.item);
        let name = format!("Week {}, {}, {}", line.week, line.what, season.money(line.amount));
        let statement = self.statement.as_ref().filter(|statement| line.week <= statement.week);
        row.col(|ui| {
            let mut is_ticked = statement.is_some_and(|statement| line.is_on(statement));
            let tick = ui.add_enabled_ui(statement.is_some(), |ui| widgets::fields::tick(ui, &mut is_ticked, "")).inner;
            if tick.gained_focus() {
                tick.scroll_to_me(None);
            }
            if tick.accessible_name(&name).on_disabled_hover_text("Enter a statement first.").changed() {
                let cleared = if is_ticked { statement.map(|statement| statement.week) } else { None };
                view.actions.edit(move |draft| draft.tick_off(item, cleared));
            }
        });
        for text in [&line.week.to_string(), &day(season, line.week), &line.what, &line.detail] {
            row.col(|ui| drop(ui.add(Label::new(text).truncate())));
        }
        for amount in [line.amount, -line.amount] {
            row.col(|ui| on_the_right(ui, words::or_blank((amount > Cents::ZERO).then(|| season.money(amount)))));
        }
        row.col(|ui| on_the_right(ui, parts::balance(ui, season, line.balance, 15.5)));
        row.col(|ui| {
            if line.cleared.is_none() && ui.button("Remove").accessible_name(format!("Remove {name}")).clicked() {
                view.actions.edit(move |draft| {
                    let gone = || Refusal::new("That is no longer in the register.");
                    match item {
                        BankItem::Deposit(id) => {
                            draft.remove_deposit(draft.deposits.get(&id).cloned().ok_or_else(gone)?)
                        }
                        BankItem::Payment(id) => {
                            draft.remove_payment(draft.payments.get(&id).cloned().ok_or_else(gone)?)
                        }
                    }
                });
            }
        });
    }
}

fn day(season: &Season, week: Week) -> String {
    words::or_blank(date_of(season, week).map(words::day))
}

/// A charge or a write-off. The bank never sees it, so it has no tick and no balance.
fn memo(row: &mut TableRow<'_, '_>, memo: &Payment, view: &mut View<'_>) {
    let season = view.book.season();
    let whose = words::or_blank(memo.account().map(|account| season.account_name(account)));
    let note = (!memo.note.is_empty()).then(|| memo.note.clone());
    let detail = words::dotted([Some(whose), Some(season.money(memo.amount)), note, Some("no money moved".to_owned())]);
    let texts = ["", &memo.week.to_string(), &day(season, memo.week), &memo.what(), &detail, "", "", ""];
    for text in texts {
        row.col(|ui| drop(ui.add(Label::new(egui::RichText::new(text).color(palette(ui).soft)).truncate())));
    }
    row.col(|ui| {
        if ui.button("Remove").accessible_name(format!("Remove {}, {detail}", memo.what())).clicked() {
            let memo = memo.clone();
            view.actions.edit(move |draft| draft.remove_payment(memo));
        }
    });
}

fn on_the_right(ui: &mut Ui, text: impl Into<egui::WidgetText>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add(Label::new(text).extend()));
}

fn buttons(ui: &mut Ui, view: &mut View<'_>) {
    let buttons: [(&str, FormFor); 5] = [
        ("A statement…", forms::bank::statement),
        ("Deposit…", forms::bank::deposit),
        ("Write a check…", forms::money::check),
        ("Interest…", |book| forms::money::payment(book, PaymentKind::Interest)),
        ("Withdraw cash…", forms::bank::withdrawal),
    ];
    for (label, form) in buttons {
        if ui.button(label).clicked() {
            view.actions.ask(form(view.book));
        }
    }
    parts::paper(ui, view, Kind::MonthlyCheck);
}
