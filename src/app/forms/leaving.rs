//! What is asked before leaving something that would be lost.

use crate::app::action::{Action, Exit, Form};
use crate::app::open_book::Request;
use crate::league::{Refusal, Rules};

/// `go_on` makes the action that was held up.
pub fn unapplied_rules(rules: Result<Rules, Refusal>, go_on: impl Fn() -> Action + Clone + 'static) -> Form {
    let after_applying = go_on.clone();
    Form::new("The changed rules are not in force yet", "They are kept only if you apply them.")
        .does("Apply them", move |_| {
            let rules = rules.clone()?;
            let apply = Request::edit(|draft| draft.set_rules(rules));
            Ok(Action::InTurn(vec![apply.into(), Action::DiscardRules, after_applying()]))
        })
        .discards("Discard them", move || Action::InTurn(vec![Action::DiscardRules, go_on()]))
        .cancels_with("Keep editing")
}

pub fn unfinished_page() -> Form {
    Form::new("This page is not finished", "What is on it has not gone into a book yet.")
        .discards("Quit anyway", || Action::InTurn(vec![Action::DiscardPage, Action::Leave(Exit::Quit)]))
        .cancels_with("Go back to it")
}
