//! Closing the night: count the cash, take out the lineage and expenses, and deposit the rest.

use super::parts::{self, line};
use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::link::MoneyPage;
use crate::app::open_book::{AsOf, OpenBook};
use crate::app::widgets::{self, Tone, banner, fields, soft, strong};
use crate::league::{Cents, Deposit, Method, Paid, Payment, PaymentKind, Refusal, SeasonId, Week, refuse, words};
use crate::report::Kind;
use crate::tally::account::lineage_due;
use crate::tally::cash::{NightCash, left_to_deposit};
use crate::tally::explain::MoneyFigure;
use egui::Ui;

const BOX: f32 = 104.0;

#[derive(Default)]
pub struct Closing {
    night: Cached<AsOf, NightToClose>,
    /// It starts afresh with each week, and once the night is closed.
    typed: Cached<(SeasonId, Week, bool), ClosingBoxes>,
}

struct NightToClose {
    cash: NightCash,
    lineage: Cents,
    paid_out: Vec<Payment>,
    /// As recorded, before any count.
    cash_on_hand: Cents,
    checks_on_hand: Cents,
}

/// `None` is a box that has not been touched, and follows the figures.
#[derive(Default)]
struct ClosingBoxes {
    counted: String,
    lineage: Option<String>,
    method: Method,
    check_number: String,
    cash_deposited: Option<String>,
}

/// What the boxes come to.
struct ClosingPlan {
    counted: Cents,
    lineage: Paid,
    cash: Cents,
    left_on_hand: Cents,
}

impl NightToClose {
    fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let (cash_on_hand, checks_on_hand) = left_to_deposit(season, week);
        Self {
            cash: NightCash::of(season, week),
            lineage: lineage_due(season, week),
            paid_out: season.payments.values().filter(|it| it.week == week && it.kind.is_spending()).cloned().collect(),
            cash_on_hand,
            checks_on_hand,
        }
    }
}

fn read_amount(what: &str, typed: &str) -> Result<Cents, Refusal> {
    match typed.parse() {
        _ if typed.trim().is_empty() => Ok(Cents::ZERO),
        Ok(amount) if amount < Cents::ZERO => Err(Refusal::new("It cannot be below nothing.").at(what)),
        read => read.map_err(|refusal: Refusal| refusal.at(what)),
    }
}

impl ClosingBoxes {
    fn counted(&self) -> Result<Cents, Refusal> {
        if self.counted.trim().is_empty() {
            refuse!("Count the cash first, and type the amount in step 1.");
        }
        read_amount("Cash counted", &self.counted)
    }

    fn plan(&self, night: &NightToClose) -> Result<ClosingPlan, Refusal> {
        let counted = self.counted()?;
        let amount = self.lineage.as_ref().map_or(Ok(night.lineage), |typed| read_amount("Lineage", typed))?;
        let check_number = if self.method == Method::Check { self.check_number.parse().ok() } else { None };
        let lineage_in_cash = if self.method == Method::Cash { amount } else { Cents::ZERO };
        let on_hand = night.cash_on_hand + counted - night.cash.recorded().total() - lineage_in_cash;
        let of_the_night = counted - night.cash.cash_paid_out - lineage_in_cash;
        let offered = of_the_night.min(on_hand).or_nothing();
        let cash = self.cash_deposited.as_ref().map_or(Ok(offered), |typed| read_amount("Cash to deposit", typed))?;
        let lineage = Paid { amount, method: self.method, check_number };
        Ok(ClosingPlan { counted, lineage, cash, left_on_hand: on_hand - cash })
    }
}

/// A box that shows `offered` until something else is typed in it.
fn following(ui: &mut Ui, name: &str, typed: &mut Option<String>, offered: Option<Cents>) {
    let mut text = typed.clone().unwrap_or_else(|| words::or_blank(offered));
    if fields::text(ui, name, &mut text, "", BOX).changed() {
        *typed = Some(text);
    }
}

impl Closing {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season, week) = (view.book, view.book.season(), view.book.night().week);
        if week < season.money_kept_from() {
            let advice = format!("Choose week {} or a later one, at the top.", season.money_kept_from());
            return widgets::empty(ui, "This week's money was kept before Lanebook", &advice, |_| {});
        }
        let (night, closing) =
            (self.night.get((book.revision(), week), || NightToClose::of(book)), season.closing_of(week));
        let as_before =
            || ClosingBoxes { method: season.usual_method(PaymentKind::ToCenter), ..ClosingBoxes::default() };
        let typed = self.typed.get((season.id(), week, closing.is_some()), as_before);
        let is_asked = widgets::take_submit_key(ui);
        widgets::scrolled(ui, "closing", |ui| {
            if closing.is_some() {
                banner(ui, Tone::Plain, &format!("Week {week} is closed."));
            }
            let mut step = |ui: &mut Ui, nth: usize| {
                widgets::card(ui, |ui| match (nth, closing) {
                    (0, _) => count(ui, night, typed, view),
                    (1, _) => take_out(ui, night, typed, view),
                    (_, Some(closing)) => deposited(ui, night, closing, view),
                    (_, None) => deposit(ui, night, typed, is_asked, view),
                })
            };
            if ui.available_width() > 900.0 {
                ui.columns(3, |columns| columns.iter_mut().enumerate().for_each(|(nth, ui)| step(ui, nth)));
            } else {
                (0..3).for_each(|nth| step(ui, nth));
            }
        });
    }
}

fn count(ui: &mut Ui, night: &NightToClose, typed: &mut ClosingBoxes, view: &mut View<'_>) {
    let (season, recorded) = (view.book.season(), night.cash.recorded());
    ui.label(strong("1. Count the cash", 17.0));
    soft(ui, "All that came in tonight, before anything is taken out.");
    for (what, amount) in recorded.0.iter().filter(|(_, amount)| !amount.is_zero() && *amount != recorded.total()) {
        line(ui, what, |ui| drop(ui.label(season.money(*amount))));
    }
    line(ui, "Cash recorded", |ui| parts::amount(ui, view, recorded.total(), MoneyFigure::Night));
    line(ui, "Cash counted", |ui| match night.cash.counted {
        Some(counted) => drop(ui.label(strong(season.money(counted), 17.0))),
        None => {
            let field = fields::text(ui, "Cash counted", &mut typed.counted, "", BOX);
            if widgets::is_new(ui, "counting", night.cash.week) {
                field.request_focus();
            }
        }
    });
    match night.cash.counted.or(typed.counted().ok()).map(|counted| counted - recorded.total()) {
        Some(Cents::ZERO) => banner(ui, Tone::Plain, "✓ The cash is exactly right."),
        Some(difference) => banner(ui, Tone::Warning, &format!("The cash is {}.", season.over_or_short(difference))),
        None => {}
    }
    if ui.button("Back to the envelopes").clicked() {
        view.actions.push(Link::Money(MoneyPage::Envelopes, view.book.night().week));
    }
}

fn take_out(ui: &mut Ui, night: &NightToClose, typed: &mut ClosingBoxes, view: &mut View<'_>) {
    ui.label(strong("2. Take out what is paid", 17.0));
    if night.cash.counted.is_none() {
        soft(ui, "If the center is not paid tonight, make it 0.");
        line(ui, "Lineage to the center", |ui| {
            following(ui, "Lineage to the center", &mut typed.lineage, Some(night.lineage))
        });
        line(ui, "Paid by", |ui| drop(fields::choice(ui, "Lineage paid by", &mut typed.method, &fields::all(), 120.0)));
        if typed.method == Method::Check {
            line(ui, "Check number", |ui| drop(fields::text(ui, "Check number", &mut typed.check_number, "", BOX)));
        }
    }
    for payment in &night.paid_out {
        line(ui, &payment.purpose(), |ui| drop(ui.label(view.book.season().paid_in_words(&[payment.paid()]))));
    }
    ui.horizontal_wrapped(|ui| {
        if ui.button("An expense…").clicked() {
            view.actions.ask(forms::money::payment(view.book, PaymentKind::Expense));
        }
        if !night.paid_out.is_empty() && ui.button("Remove one…").clicked() {
            view.actions.ask(forms::money::remove_payment(view.book));
        }
    });
}

fn deposit(ui: &mut Ui, night: &NightToClose, typed: &mut ClosingBoxes, is_asked: bool, view: &mut View<'_>) {
    let (season, week, checks) = (view.book.season(), night.cash.week, night.checks_on_hand);
    ui.label(strong("3. Deposit the rest", 17.0));
    soft(ui, "To keep some cash for change, deposit less.");
    let offered = typed.plan(night).ok().map(|plan| plan.cash);
    line(ui, "Cash to deposit", |ui| following(ui, "Cash to deposit", &mut typed.cash_deposited, offered));
    line(ui, "Checks", |ui| drop(ui.label(season.money(checks))));
    let plan = match typed.plan(night) {
        Ok(plan) if plan.left_on_hand < Cents::ZERO => {
            let short = season.money(-plan.left_on_hand);
            banner(
                ui,
                Tone::Error,
                &format!("That is {short} more cash than there is. Deposit less, or pay by check."),
            );
            None
        }
        Ok(plan) => {
            line(ui, "The deposit", |ui| drop(ui.label(strong(season.money(plan.cash + checks), 17.0))));
            line(ui, "Cash left on hand", |ui| drop(ui.label(season.money(plan.left_on_hand))));
            Some(plan)
        }
        Err(refusal) => {
            banner(ui, if typed.counted.trim().is_empty() { Tone::Plain } else { Tone::Error }, &refusal.cause);
            None
        }
    };
    let button = ui.add_enabled_ui(plan.is_some(), |ui| widgets::primary(ui, "Close and deposit")).inner;
    if (button.clicked() || is_asked)
        && let Some(ClosingPlan { counted, lineage, cash, .. }) = plan
    {
        view.actions.push(forms::money::asking_if_overdrawn(season, move |draft| {
            if !lineage.amount.is_zero() {
                draft.add_payment(PaymentKind::ToCenter, week, lineage.clone(), "Lineage")?;
            }
            draft.close_night(week, counted, cash, checks)
        }));
    }
}

fn deposited(ui: &mut Ui, night: &NightToClose, closing: &Deposit, view: &mut View<'_>) {
    let (season, week) = (view.book.season(), closing.week);
    ui.label(strong("3. Deposit the rest", 17.0));
    line(ui, "Cash", |ui| drop(ui.label(season.money(closing.cash))));
    line(ui, "Checks", |ui| drop(ui.label(season.money(closing.checks))));
    line(ui, "The deposit", |ui| drop(ui.label(strong(season.money(closing.total()), 17.0))));
    line(ui, "Left on hand", |ui| {
        parts::amount(ui, view, night.cash_on_hand + night.checks_on_hand, MoneyFigure::OnHand)
    });
    ui.horizontal_wrapped(|ui| {
        parts::paper(ui, view, Kind::DepositSlip);
        if ui.button("Reopen the night").on_hover_text("Takes back the count and the deposit").clicked() {
            view.actions.edit(move |draft| draft.reopen_night(week));
        }
    });
}
