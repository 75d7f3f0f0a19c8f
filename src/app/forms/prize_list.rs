//! Forms about the prize list and the fund that it shares out.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::rules::PrizeProposal;
use crate::league::{Cents, Name, Season};
use crate::tally::payout::{Steepness, SuggestionAnswers};
use strum::VariantArray;

fn unused_name(season: &Season) -> String {
    let is_unused = |name: &String| season.rules().prizes.proposals.iter().all(|proposal| proposal.name != *name);
    ('A'..='Z').map(|letter| format!("Proposal {letter}")).find(is_unused).unwrap_or_default()
}

pub fn suggest(book: &OpenBook) -> Form {
    let (season, forecast) = (book.season(), book.tally().prize_forecast());
    let intro = format!(
        "A proposal in round amounts that shares out {}, by final place and for bowlers' highs. You can change it afterward.",
        season.money(forecast.fund)
    );
    let mut form = Form::new("Suggest a prize list", intro);
    let steepness = form.choice("How steep", Steepness::VARIANTS.iter().map(|steepness| (*steepness, steepness)), 1);
    let pays_every_team =
        form.choice("Prizes go to", [(true, "Every team"), (false, "The upper half of the teams")], 0);
    let percent = form.line("Bowlers' prizes", "10%", "a share of the fund", |text| {
        read::optional_number::<u8>(text.trim_end_matches(['%', ' ']))
    });
    let name = form.line("Call it", unused_name(season), "", str::parse::<Name>);
    form.edits("Suggest", move |answers, draft| {
        let list = forecast.suggest(SuggestionAnswers {
            steepness: answers.chosen(&steepness)?,
            pays_every_team: answers.chosen(&pays_every_team)?,
            percent_to_bowlers: answers.get(percent)?.unwrap_or(0),
        })?;
        draft.add_proposal(PrizeProposal { name: answers.get(name)?.to_string(), ..list })
    })
}

pub fn new_proposal(book: &OpenBook) -> Form {
    let prizes = &book.season().rules().prizes;
    let mut form = Form::new("A new proposal", "It pays nothing until it is adopted.");
    let name = form.line("Call it", unused_name(book.season()), "", str::parse::<Name>);
    let copies = prizes.proposals.iter().map(|list| (list.clone(), list.name.clone()));
    let starts =
        [(prizes.in_force(), "The list in force".to_owned()), (PrizeProposal::default(), "Nothing".to_owned())];
    let start = form.choice("Start from", starts.into_iter().chain(copies), 0);
    form.edits("Add", move |answers, draft| {
        draft.add_proposal(PrizeProposal { name: answers.get(name)?.to_string(), ..answers.chosen(&start)? })
    })
}

pub fn adopt(book: &OpenBook, proposal: &PrizeProposal) -> Form {
    let (season, forecast, name) = (book.season(), book.tally().prize_forecast(), proposal.name.clone());
    let fit = match forecast.left_over(proposal) {
        Cents::ZERO => "which it shares out exactly".to_owned(),
        left if left > Cents::ZERO => format!("of which it leaves {} to go by points won", season.money(left)),
        over => format!("which it exceeds by {}, so every prize would be scaled down", season.money(-over)),
    };
    let intro = format!(
        "It takes the place of the list in force. The fund is forecast at {}, {fit}.",
        season.money(forecast.fund)
    );
    Form::new(format!("Adopt {name}"), intro)
        .edits("Adopt it", move |_, draft| draft.adopt_proposal(&name, forecast.fund))
}

pub fn promise() -> Form {
    let intro = "It counts in the forecast, and as money that is short until you record that it has come.";
    let mut form = Form::new("A sponsor's promise", intro);
    let sponsor = form.line("Sponsor", "", "", read::text);
    let amount = form.line("Amount", "", "", str::parse);
    form.edits("Save", move |answers, draft| draft.add_promise(&answers.get(sponsor)?, answers.get(amount)?))
}
