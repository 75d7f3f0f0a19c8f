//! Forms about one bowler's account, for when things go wrong.

use super::money::PaidFields;
use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::rules::Split;
use crate::league::{Account, Cents, Method, Paid, Payment, PaymentKind, Week, refuse, words};
use crate::tally::Tally;
use crate::tally::dues::Dues;
use strum::VariantArray;

/// What the button on a bowler's envelope row offers.
#[derive(Clone, Copy, strum::Display, VariantArray)]
pub enum AccountEntry {
    #[strum(to_string = "Returned check…")]
    ReturnedCheck,
    #[strum(to_string = "Fine, charge or credit…")]
    Charge,
    #[strum(to_string = "Write off…")]
    WriteOff,
    #[strum(to_string = "Refund…")]
    Refund,
}

impl AccountEntry {
    pub fn key(self) -> char {
        match self {
            Self::ReturnedCheck => 'R',
            Self::Charge => 'F',
            Self::WriteOff => 'W',
            Self::Refund => 'B',
        }
    }

    pub fn of_key(letter: char) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|entry| entry.key() == letter.to_ascii_uppercase())
    }

    pub fn form(self, book: &OpenBook, account: Account) -> Form {
        match self {
            Self::ReturnedCheck => returned_check(book, account),
            Self::Charge => charge(book, account),
            Self::WriteOff => write_off(book, account),
            Self::Refund => refund(book, account),
        }
    }
}

/// The week on show, unless its night has not begun: an entry there would make everyone behind with its dues.
fn usual_week(book: &OpenBook) -> Week {
    book.season().money_week(book.night().week).max(book.season().money_kept_from())
}

fn returned_check(book: &OpenBook, account: Account) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let (name, checks) = (season.account_name(account), season.returnable_checks(account, week));
    let title = format!("A returned check from {name}");
    if checks.is_empty() {
        let intro = format!(
            "Through week {week} they have no check that could come back. If one was entered as cash, first make it a check in that week's envelope."
        );
        return Form::new(title, intro).cancels_with("Close");
    }
    let option = |parts: Vec<Payment>| {
        let (first, amount) = (parts.first()?, season.money(parts.iter().map(|part| part.amount).sum()));
        let whom =
            if parts.len() > 1 { format!(", for {}", words::count(parts.len(), "bowler")) } else { String::new() };
        let label = format!("Week {}: {}, {amount}{whom}", first.week, first.paid().how());
        Some((parts, label))
    };
    let intro =
        "The bank falls by it, and the dues that it paid are owed again. The night that it came in stays as it was.";
    let mut form = Form::new(title, intro);
    let check = form.choice("Check", checks.into_iter().filter_map(option), 0);
    let fee = form.line("The bank's fee", "", "if there was one", read::optional::<Cents>);
    let options = [(true, format!("An expense, and charged to {name}")), (false, "An expense only".to_owned())];
    let is_charged = form.choice("The fee is", options, 0);
    let week = form.week("Came back in week", usual_week(book));
    form.edits("Save", move |answers, draft| {
        let (week, fee) = (answers.get(week)?, answers.get(fee)?.unwrap_or_default());
        let sentence = draft.return_check(&answers.chosen(&check)?, week)?;
        if fee < Cents::ZERO {
            refuse!("The bank's fee cannot be below nothing.");
        }
        if fee > Cents::ZERO {
            let what_for = "Bank's fee for a returned check";
            draft.add_payment(
                PaymentKind::Expense,
                week,
                Paid { method: Method::Electronic, ..fee.into() },
                what_for,
            )?;
            if answers.chosen(&is_charged)? {
                draft.add_to_account(PaymentKind::Charge, account, week, fee, what_for)?;
            }
        }
        Ok(sentence)
    })
}

fn charge(book: &OpenBook, account: Account) -> Form {
    let intro = "Something that only they owe, such as a fine or a banquet guest. It goes to the expenses' share. \
                 An amount below zero is a credit.";
    let mut form = Form::new(format!("A charge to {}", book.season().account_name(account)), intro);
    let amount = form.line("Amount", "", "", str::parse);
    let what_for = form.line("For", "", "", read::text);
    let week = form.week("Week", usual_week(book));
    form.edits("Save", move |answers, draft| {
        draft.add_to_account(
            PaymentKind::Charge,
            account,
            answers.get(week)?,
            answers.get(amount)?,
            &answers.get(what_for)?,
        )
    })
}

fn write_off(book: &OpenBook, account: Account) -> Form {
    let season = book.season();
    let (name, owed) = (season.account_name(account), book.tally().dues_so_far().owed_by(account));
    let title = format!("Write off what {name} owes");
    if owed <= Cents::ZERO {
        return Form::new(title, "They owe nothing.").cancels_with("Close");
    }
    let intro = format!(
        "They owe {}. What is written off is owed no more, and comes out of the prize fund.",
        season.money(owed)
    );
    let mut form = Form::new(title, intro);
    let amount = form.line("Amount", owed, "", str::parse);
    let why = form.line("Why", "", "", read::text);
    let week = season.latest_money_week();
    form.edits("Write off", move |answers, draft| {
        let amount = answers.get(amount)?;
        if amount > owed {
            refuse!("That is more than the {} that they owe.", draft.money(owed));
        }
        draft.add_to_account(PaymentKind::WriteOff, account, week, amount, &answers.get(why)?)
    })
}

fn refund(book: &OpenBook, account: Account) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let intro = format!("Money given back in week {week}. If they are not to owe it again, enter a credit too.");
    let mut form = Form::new(format!("A refund to {}", season.account_name(account)), intro);
    let paid = PaidFields::add_to(&mut form, (-Dues::so_far(season).owed_by(account)).into());
    form.spends(book, "Save", move |answers, draft| {
        let paid = paid.read(answers)?;
        draft.add_dues(account, week, Paid { amount: paid.amount.min(-paid.amount), ..paid })
    })
}

/// A debt that is paid away from the table.
pub fn collect(book: &OpenBook, account: Account, owed: Cents) -> Form {
    let season = book.season();
    let intro = "It goes into their envelope for that week.";
    let mut form = Form::new(format!("Collect from {}", season.account_name(account)), intro);
    let paid = PaidFields::add_to(&mut form, owed.into());
    let week = form.week("Week", season.week_to_collect_in());
    form.spends(book, "Save", move |answers, draft| {
        draft.collect_debt(account, answers.get(week)?, paid.read(answers)?)
    })
}

/// Says what the rule would keep back from whom, before it is turned on.
pub fn keep_back(book: &OpenBook) -> Form {
    let (mut rules, mut trial) = (book.season().rules().clone(), book.season().clone());
    rules.prizes.net_arrears = true;
    trial.setup.rules = rules;
    let payout = Tally::of(&trial).payout(book.through());
    let withheld = payout.envelopes.iter().flat_map(|envelope| &envelope.withheld);
    let names: Vec<String> =
        withheld.map(|(who, kept)| format!("{} ({})", trial.account_name(*who), trial.money(*kept))).collect();
    let title = "Keep debts back from the prizes";
    if names.is_empty() {
        return Form::new(title, "Nobody who owes has a prize to keep it back from.").cancels_with("Close");
    }
    let whose = match trial.rules().prizes.split {
        Split::None => "their team's envelope, whose slip names it",
        _ => "their own share of the prizes",
    };
    let intro = format!("Each debt comes out of {whose}. As things stand, that is {}.", words::first_few(names));
    Form::new(title, intro).edits("Keep them back", |_, draft| {
        let mut rules = draft.rules().clone();
        rules.prizes.net_arrears = true;
        draft.set_rules(rules)
    })
}
