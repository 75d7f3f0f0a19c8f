//! Forms about side pots.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::rules::Fund;
use crate::league::{Cents, Draft, Name, Pot, PotId, PotKind, PotNight, PotTerms, Refusal, limits, words};

pub fn new_pot(book: &OpenBook, kind: PotKind) -> Form {
    let (season, usual) = (book.season(), PotTerms::usual(kind));
    let terms = PotTerms { with_handicap: usual.with_handicap && season.rules().handicap.is_used(), ..usual };
    let names = (1..).map(|nth| if nth == 1 { kind.to_string() } else { format!("{kind} {nth}") });
    let name = names.take(limits::POTS + 1).find(|name| season.pot_named(name).is_none());
    terms_form(book, &name.unwrap_or_default(), terms, "", "Add", |draft, name, terms| {
        let pot = draft.new_pot(name, terms)?;
        Ok(format!("Added the side pot {}", draft.pot_name(pot)))
    })
}

pub fn change_pot(book: &OpenBook, pot: &Pot) -> Form {
    let (id, week) = (pot.id, book.night().week);
    let note = format!(" A change holds from week {week} on, except on nights that are drawn or paid out.");
    terms_form(book, &pot.name, pot.terms, &note, "Save", move |draft, name, terms| {
        draft.change_pot(id, name, terms, week)
    })
}

pub fn how_it_is_won(kind: PotKind) -> &'static str {
    match kind {
        PotKind::HighGame => "The best single game of the night takes the pot. Ties split it.",
        PotKind::HighEachGame => {
            "The pot is divided among the night's games, and the best score in each takes its part."
        }
        PotKind::HighSeries => "The best series takes the pot. Ties split it.",
        PotKind::Brackets => "Eight bowlers are drawn against each other, and the winners go on, over three games.",
        PotKind::FiftyFifty => "One ticket is drawn. If nobody claims it, the prize carries over.",
        PotKind::MysteryScore => "A score is drawn, and whoever bowls it wins. If nobody does, the prize carries over.",
    }
}

/// It asks only what that kind of pot has.
fn terms_form(
    book: &OpenBook,
    name: &str,
    old: PotTerms,
    note: &str,
    button: &'static str,
    save: impl Fn(&mut Draft<'_>, Name, PotTerms) -> Result<String, Refusal> + 'static,
) -> Form {
    let (kind, is_brackets) = (old.kind, old.kind == PotKind::Brackets);
    let mut form = Form::new(kind.to_string(), format!("{}{note}", how_it_is_won(kind)));
    let name = form.line("Name", name, "", str::parse::<Name>);
    let fee =
        form.line(if kind == PotKind::FiftyFifty { "A ticket costs" } else { "Entry fee" }, old.fee, "", str::parse);
    let has_handicap = kind != PotKind::FiftyFifty && book.season().rules().handicap.is_used();
    let with_handicap = has_handicap
        .then(|| form.choice("Scores are", [(false, "Scratch"), (true, "With handicap")], old.with_handicap.into()));
    let by_class = kind.is_for_high_scores().then(|| {
        form.choice("Played by", [(false, "Everyone together"), (true, "Each class apart")], old.by_class.into())
    });
    let winner = is_brackets.then(|| form.line("Winner gets", old.winner_gets, "", str::parse));
    let runner_up = is_brackets.then(|| form.line("Runner-up gets", old.runner_up_gets, "", read::optional));
    let read_percent = |text: &str| read::optional_number::<u8>(text.trim_end_matches(['%', ' ']));
    let percent =
        (!is_brackets).then(|| form.line("Percent kept", old.percent_kept, "the rest is played for", read_percent));
    let keepers = [
        (None, "The organizer"),
        (Some(Fund::Prizes), "The league's prize fund"),
        (Some(Fund::Expenses), "The league's expenses"),
    ];
    let chosen = keepers.iter().position(|(fund, _)| *fund == old.kept_for).unwrap_or(0);
    let kept_for = form.choice(if is_brackets { "The rest goes to" } else { "Kept for" }, keepers, chosen);
    form.edits(button, move |answers, draft| {
        let is_chosen = |choice: &Option<_>| choice.as_ref().map_or(Ok(false), |choice| answers.chosen(choice));
        let terms = PotTerms {
            kind,
            fee: answers.get(fee)?,
            with_handicap: is_chosen(&with_handicap)?,
            by_class: is_chosen(&by_class)?,
            percent_kept: percent.map_or(Ok(None), |field| answers.get(field))?.unwrap_or(0),
            kept_for: answers.chosen(&kept_for)?,
            winner_gets: winner.map_or(Ok(Cents::ZERO), |field| answers.get(field))?,
            runner_up_gets: runner_up.map_or(Ok(None), |field| answers.get(field))?.unwrap_or_default(),
        };
        save(draft, answers.get(name)?, terms)
    })
}

/// What was drawn that night, for a 50/50 or a mystery score.
pub fn drawing(book: &OpenBook, night: &PotNight) -> Form {
    let (pot, week) = (night.pot, night.week);
    let mut form = Form::new(format!("{}, week {week}", book.season().pot_name(pot)), how_it_is_won(night.terms.kind));
    if night.terms.kind == PotKind::MysteryScore {
        let score = form.line("The score drawn", words::or_blank(night.mystery_score), "", read::optional_number);
        return form.edits("Save", move |answers, draft| draft.set_mystery_score(pot, week, answers.get(score)?));
    }
    let sold = words::or_blank((!night.other_takings.is_zero()).then_some(night.other_takings));
    let takings = form.line("Takings", sold, "apart from tickets on the sign-up", read::optional);
    let winner = form.line("Winner", words::or_blank(night.winner.as_ref()), "nobody", read::optional);
    form.edits("Save", move |answers, draft| {
        draft.set_fifty_fifty(pot, week, answers.get(takings)?.unwrap_or_default(), answers.get(winner)?)
    })
}

pub fn draw(book: &OpenBook, pot: PotId) -> Form {
    let (season, week) = (book.season(), book.night().week);
    let intro = format!("{} Once they are drawn, nobody can be added or taken out.", season.draw_in_words(pot, week));
    Form::new(format!("Draw {}", season.pot_name(pot)), intro).edits("Draw", move |_, draft| {
        // The standard hasher is keyed by the system's own randomness.
        let seed = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), chrono::Utc::now());
        draft.draw_brackets(pot, week, seed as u32)
    })
}
