//! Forms about the league's money.

use crate::app::action::{Action, Form};
use crate::app::form::{Answers, Choice, Field, read};
use crate::app::open_book::{OpenBook, Request};
use crate::league::{
    Account, Cents, Draft, Method, MoneySoFar, Name, Paid, Payment, PaymentKind, Refusal, Season, TeamId, Week, words,
};
use crate::tally::account::{LeagueAccount, likely_money_so_far};
use crate::tally::cash::overdraft;
use crate::tally::dues::{Dues, usual_payment};
use crate::tally::payout::Shortage;
use std::rc::Rc;
use strum::VariantArray;

/// The fields that say how much was paid, and how.
pub(super) struct PaidFields {
    amount: Field<Cents>,
    method: Choice<Method>,
    check_number: Field<Option<Name>>,
}

impl PaidFields {
    pub(super) fn add_to(form: &mut Form, offered: Paid) -> Self {
        let amount = words::or_blank((offered.amount > Cents::ZERO).then_some(offered.amount));
        let chosen = Method::VARIANTS.iter().position(|method| *method == offered.method).unwrap_or(0);
        Self {
            amount: form.line("Amount", amount, "", str::parse),
            method: form.choice("Paid by", Method::VARIANTS.iter().map(|method| (*method, method)), chosen),
            check_number: form.line("Check number", words::or_blank(offered.check_number), "", read::optional),
        }
    }

    /// A number makes it a check.
    pub(super) fn read(&self, answers: &Answers) -> Result<Paid, Refusal> {
        let check_number = answers.get(self.check_number)?;
        let method = if check_number.is_some() { Method::Check } else { answers.chosen(&self.method)? };
        Ok(Paid { amount: answers.get(self.amount)?, method, check_number })
    }
}

/// The edit itself, or first a question if it takes out more than the cash or the bank holds.
pub fn asking_if_overdrawn(
    season: &Season,
    edit: impl Fn(&mut Draft<'_>) -> Result<String, Refusal> + 'static,
) -> Action {
    let mut trial = season.clone();
    // A refusal is left for the book to give.
    let overdraft = trial.change(|draft| edit(draft)).ok().and_then(|_| overdraft(season, &trial));
    let Some(overdraft) = overdraft else { return Request::edit(edit).into() };
    let intro =
        format!("{overdraft} Check the amount and how it is paid, and whether a deposit or a withdrawal is missing.");
    let edit = Rc::new(edit);
    let anyway = move || {
        let edit = edit.clone();
        Request::edit(move |draft| edit(draft)).into()
    };
    Form::new("That is more than there is", intro).discards("Record it anyway", anyway).into()
}

impl Form {
    /// As `edits`, for a form that may take money out.
    pub(super) fn spends(
        self,
        book: &OpenBook,
        button: &'static str,
        edit: impl Fn(&Answers, &mut Draft<'_>) -> Result<String, Refusal> + 'static,
    ) -> Self {
        let (season, edit) = (book.season().clone(), Rc::new(edit));
        self.does(button, move |answers| {
            let (edit, answers) = (edit.clone(), answers.clone());
            Ok(asking_if_overdrawn(&season, move |draft| edit(&answers, draft)))
        })
    }
}

pub fn payment(book: &OpenBook, kind: PaymentKind) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let account = LeagueAccount::through(season, week);
    let (offered, intro) = match kind {
        PaymentKind::OtherIncome => return other_income(book, None),
        PaymentKind::ToCenter => (account.owed_to_center(), "An amount below zero is a refund.".to_owned()),
        PaymentKind::Prizes => {
            let payout = book.tally().payout(book.through());
            let shortage = Shortage::of(season, &payout, book.through()).headline(season);
            let warning = words::or_blank(shortage.map(|headline| format!("{headline} of these prizes. ")));
            let left = payout.to_pay() - LeagueAccount::through(season, season.last_week()).prizes_paid;
            (left, format!("{warning}To pay in cash, first withdraw it, on the Bank page."))
        }
        PaymentKind::Interest => (Cents::ZERO, "It goes to the prize fund.".to_owned()),
        _ => (Cents::ZERO, "A bank's fee is an electronic expense. An amount below zero is a refund.".to_owned()),
    };
    let mut form = Form::new(kind.label(), intro);
    let paid = PaidFields::add_to(&mut form, Paid { method: season.usual_method(kind), ..offered.into() });
    let what_for = form.line("For", "", "", read::text);
    let week = form.week("Week", week);
    form.spends(book, "Save", move |answers, draft| {
        draft.add_payment(kind, answers.get(week)?, paid.read(answers)?, &answers.get(what_for)?)
    })
}

/// It asks whether the money is some that was promised, so that the forecast does not count it twice.
pub fn other_income(book: &OpenBook, promise: Option<&Payment>) -> Form {
    let (season, kind) = (book.season(), PaymentKind::OtherIncome);
    let mut form = Form::new(kind.label(), "Such as a sponsor's gift. It goes to the prize fund.");
    let offered = promise.map_or(Cents::ZERO, |promise| promise.amount);
    let paid = PaidFields::add_to(&mut form, Paid { method: season.usual_method(kind), ..offered.into() });
    let what_for = form.line("For", words::or_blank(promise.map(|promise| &promise.note)), "", read::text);
    let promises =
        season.promises().map(|it| (Some(it.id), format!("Yes, by {} ({})", it.note, season.money(it.amount))));
    let options: Vec<_> = [(None, "No".to_owned())].into_iter().chain(promises).collect();
    let chosen = options.iter().position(|(id, _)| *id == promise.map(|promise| promise.id)).unwrap_or(0);
    let promised = (options.len() > 1).then(|| form.choice("Was it promised?", options, chosen));
    let week = form.week("Week", book.night().week);
    form.spends(book, "Save", move |answers, draft| {
        let (week, paid, what_for) = (answers.get(week)?, paid.read(answers)?, answers.get(what_for)?);
        match promised.as_ref().map_or(Ok(None), |choice| answers.chosen(choice))? {
            Some(promise) => draft.receive_promised(promise, week, paid, &what_for),
            None => draft.add_payment(kind, week, paid, &what_for),
        }
    })
}

/// One of the league's own, numbered after the last.
pub fn check(book: &OpenBook) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let written =
        season.payments.values().filter(|payment| payment.goes_through_the_bank() && payment.kind.is_spending());
    let last = written.filter_map(|payment| payment.check_number.as_ref()?.parse::<u32>().ok()).max();
    let mut form = Form::new("Write a check", "");
    let amount = form.line("Amount", "", "", str::parse);
    let kinds =
        [("The center", PaymentKind::ToCenter), ("An expense", PaymentKind::Expense), ("Prizes", PaymentKind::Prizes)];
    let kind = form.choice("Pays", kinds.map(|(label, kind)| (kind, label)), 0);
    let what_for = form.line("For", "", "", read::text);
    let number =
        form.line("Check number", words::or_blank(last.map(|last| last.saturating_add(1))), "", read::optional);
    form.spends(book, "Save", move |answers, draft| {
        let paid = Paid { amount: answers.get(amount)?, method: Method::Check, check_number: answers.get(number)? };
        draft.add_payment(answers.chosen(&kind)?, week, paid, &answers.get(what_for)?)
    })
}

/// One line of an envelope, for those who would rather not type its letters.
pub fn dues(book: &OpenBook, account: Account, method: Method, typed: Option<Cents>) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let in_the_box: Vec<Paid> = season.dues_paid(account, week).map(Payment::paid).collect();
    let intro = match &in_the_box[..] {
        [] => format!("Their dues for week {week}."),
        parts => format!("Their box for week {week} has {}.", season.paid_in_words(parts)),
    };
    let mut form = Form::new(season.account_name(account), intro);
    let amount = typed.unwrap_or_else(|| usual_payment(season, account, week));
    let paid = Rc::new(PaidFields::add_to(&mut form, Paid { method, ..amount.into() }));
    let (more, button) = (paid.clone(), if in_the_box.is_empty() { "Save" } else { "Replace that" });
    let form =
        form.spends(book, button, move |answers, draft| draft.set_dues_paid(account, week, vec![paid.read(answers)?]));
    if in_the_box.is_empty() {
        return form;
    }
    form.spends(book, "Add to that", move |answers, draft| draft.add_dues(account, week, more.read(answers)?))
}

pub fn team_check(book: &OpenBook, team: TeamId) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let (dues, before) = (Dues::through(season, week), Dues::through(season, week.previous()));
    let due: Vec<(Account, Cents)> =
        dues.envelope(season, team, week).into_iter().map(|it| (it, dues.still_due(&before, it))).collect();
    let total = season.money(due.iter().map(|(_, amount)| *amount).sum());
    let mut form =
        Form::new(season.team_name(team), format!("One check pays the {total} that is still due for week {week}."));
    let number = form.line("Check number", "", "", str::parse::<Name>);
    form.edits("Save", move |answers, draft| {
        let number = answers.get(number)?;
        for (account, amount) in &due {
            draft.add_dues(
                *account,
                week,
                Paid { amount: *amount, method: Method::Check, check_number: Some(number.clone()) },
            )?;
        }
        Ok(format!("{}, week {week}: paid {total} by check {number}", draft.team_name(team)))
    })
}

pub fn remove_payment(book: &OpenBook) -> Form {
    let season = book.season();
    let label = |it: &Payment| {
        let whose = words::or_blank(it.account().map(|account| format!("{}, ", season.account_name(account))));
        format!("Week {}: {whose}{}, {} {}", it.week, it.what(), season.money(it.amount), it.note)
    };
    let payments = season.payments.values().rev().filter(|payment| payment.kind != PaymentKind::Dues);
    let mut form = Form::new("Remove a payment", "For one entered by mistake. Dues are corrected in their envelope.");
    let payment = form.choice("Payment", payments.map(|payment| (payment.clone(), label(payment))), 0);
    form.edits("Remove", move |answers, draft| draft.remove_payment(answers.chosen(&payment)?))
}

/// Starts from what was stated before, or else from what the fees would have come to.
pub fn so_far(book: &OpenBook) -> Form {
    let season = book.season();
    let stated = season.money_so_far.values().next().cloned();
    let likely = || likely_money_so_far(season, season.week_for_money_so_far().unwrap_or(Week::FIRST));
    let offered = stated.clone().unwrap_or_else(likely);
    let guess = if stated.is_none() { " The prize fund below is only what the fees would have come to." } else { "" };
    let intro = format!(
        "What the league held after that week, from the treasurer's books. Dues are kept from the next week on.{guess}"
    );
    let mut form = Form::new("The money so far", intro);
    let prize_fund = form.line("Prize fund", offered.prize_fund, "", str::parse);
    let lineage = form.line("Owed to the center", offered.lineage, "collected and not yet paid", read::optional);
    let expenses = form.line("Left for expenses", offered.expenses, "", read::optional);
    let week = form.line("After week", offered.week, "0 is before the season", |text| read::number(text).map(Week));
    let form = form.edits("Save", move |answers, draft| {
        draft.state_money_so_far(MoneySoFar {
            season: draft.id(),
            week: answers.get(week)?,
            prize_fund: answers.get(prize_fund)?,
            lineage: answers.get(lineage)?.unwrap_or_default(),
            expenses: answers.get(expenses)?.unwrap_or_default(),
        })
    });
    if stated.is_some() { form.edits("Withdraw", |_, draft| draft.withdraw_money_so_far()) } else { form }
}
