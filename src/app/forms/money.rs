//! Forms about the league's money.

use crate::app::action::Form;
use crate::app::form::{Answers, Choice, Field, read};
use crate::app::open_book::OpenBook;
use crate::league::*;
use crate::tally::account::{LeagueAccount, likely_money_so_far};
use crate::tally::dues::{Dues, usual_payment};
use strum::VariantArray;

/// The fields that say how much was paid, and how.
struct PaidFields {
    amount: Field<Cents>,
    method: Choice<Method>,
    check_number: Field<Option<Name>>,
}

impl PaidFields {
    fn add_to(form: &mut Form, offered: Paid) -> Self {
        let amount = words::or_blank((offered.amount > Cents::ZERO).then_some(offered.amount));
        let chosen = Method::VARIANTS.iter().position(|method| *method == offered.method).unwrap_or(0);
        Self {
            amount: form.line("Amount", amount, "", str::parse),
            method: form.choice("Paid by", Method::VARIANTS.iter().map(|method| (*method, method)), chosen),
            check_number: form.line("Check number", words::or_blank(offered.check_number), "", read::optional),
        }
    }

    /// A number makes it a check.
    fn read(&self, answers: &Answers) -> Result<Paid, Refusal> {
        let check_number = answers.get(self.check_number)?;
        let method = if check_number.is_some() { Method::Check } else { answers.chosen(&self.method)? };
        Ok(Paid { amount: answers.get(self.amount)?, method, check_number })
    }
}

pub fn payment(book: &OpenBook, kind: PaymentKind) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let account = LeagueAccount::through(season, week);
    let (offered, intro) = match kind {
        PaymentKind::ToCenter => (account.owed_to_center(), "An amount below zero is a refund."),
        PaymentKind::Prizes => {
            let envelopes = book.tally().payout(book.through()).envelopes;
            let to_pay: Cents = envelopes.iter().map(|envelope| envelope.to_pay()).sum();
            (to_pay - account.prizes_paid, "To pay in cash, first withdraw it, on the Bank page.")
        }
        PaymentKind::Interest => (Cents::ZERO, "It goes to the prize fund."),
        PaymentKind::OtherIncome => (Cents::ZERO, "Such as a sponsor's gift. It goes to the prize fund."),
        PaymentKind::Expense | PaymentKind::Dues => {
            (Cents::ZERO, "A bank's fee is an electronic expense. An amount below zero is a refund.")
        }
    };
    let mut form = Form::new(kind.label(), intro);
    let paid = PaidFields::add_to(&mut form, Paid { method: season.usual_method(kind), ..offered.into() });
    let what_for = form.line("For", "", "", read::text);
    let week = form.week("Week", week);
    form.edits("Save", move |answers, draft| {
        draft.add_payment(kind, answers.get(week)?, paid.read(answers)?, &answers.get(what_for)?)
    })
}

/// One of the league's own, numbered after the last.
pub fn check(book: &OpenBook) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let written =
        season.payments.values().filter(|payment| payment.goes_through_the_bank() && !payment.kind.is_income());
    let last = written.filter_map(|payment| payment.check_number.as_ref()?.parse::<u32>().ok()).max();
    let mut form = Form::new("Write a check", "");
    let amount = form.line("Amount", "", "", str::parse);
    let kinds =
        [("The center", PaymentKind::ToCenter), ("An expense", PaymentKind::Expense), ("Prizes", PaymentKind::Prizes)];
    let kind = form.choice("Pays", kinds.map(|(label, kind)| (kind, label)), 0);
    let what_for = form.line("For", "", "", read::text);
    let number =
        form.line("Check number", words::or_blank(last.map(|last| last.saturating_add(1))), "", read::optional);
    form.edits("Save", move |answers, draft| {
        let paid = Paid { amount: answers.get(amount)?, method: Method::Check, check_number: answers.get(number)? };
        draft.add_payment(answers.chosen(&kind)?, week, paid, &answers.get(what_for)?)
    })
}

/// One line of an envelope, for those who would rather not type its letters.
pub fn dues(book: &OpenBook, account: Account, method: Method) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let intro = format!("Week {week}. It takes the place of what is in their box.");
    let mut form = Form::new(season.account_name(account), intro);
    let paid = PaidFields::add_to(&mut form, Paid { method, ..usual_payment(season, account, week).into() });
    form.edits("Save", move |answers, draft| draft.set_dues_paid(account, week, vec![paid.read(answers)?]))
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
    let label =
        |it: &Payment| format!("Week {}: {}, {} {}", it.week, it.kind.label(), season.money(it.amount), it.note);
    let payments = season.payments.values().rev().filter(|payment| payment.kind != PaymentKind::Dues);
    let mut form = Form::new("Remove a payment", "For one entered by mistake. Dues are corrected in their envelope.");
    let payment = form.choice("Payment", payments.map(|payment| (payment.clone(), label(payment))), 0);
    form.edits("Remove", move |answers, draft| draft.remove_payment(answers.chosen(&payment)?))
}

/// Starts from what was stated before, or else from what the fees would have come to.
pub fn so_far(book: &OpenBook) -> Form {
    let season = book.season();
    let stated = season.money_so_far.values().next().cloned();
    let likely = || likely_money_so_far(season, season.money_missing_through().unwrap_or(Week::FIRST));
    let offered = stated.clone().unwrap_or_else(likely);
    let guess = if stated.is_none() { " The prize fund below is only what the fees would have come to." } else { "" };
    let intro = format!(
        "What the league held after that week, from the treasurer's books. Dues are kept from the next week on.{guess}"
    );
    let mut form = Form::new("The money so far", intro);
    let prize_fund = form.line("Prize fund", offered.prize_fund, "", str::parse);
    let lineage = form.line("Owed to the center", offered.lineage, "collected and not yet paid", read::optional);
    let expenses = form.line("Left for expenses", offered.expenses, "", read::optional);
    let week = form.week("After week", offered.week);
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
