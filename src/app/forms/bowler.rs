//! Forms about a bowler.

use crate::app::action::{Action, Form, Link};
use crate::app::form::{Choice, read};
use crate::app::open_book::{Done, OpenBook, Request};
use crate::jobs;
use crate::jobs::replace_bowler::{LeaversBalance, Replacement};
use crate::league::words::or_blank;
use crate::league::{Account, Bowler, BowlerId, Cents, Class, Member, Place, Refusal, Season, Team, words};
use crate::tally::dues::Dues;
use strum::VariantArray;

const MOST_OFFERED_AS_TWINS: usize = 200;

pub fn add(book: &OpenBook, place: Place) -> Form {
    let to = place.team().map_or("the substitutes", |team| book.season().team_name(team));
    let intro = "Someone already in the book is found by name, with their history.";
    let mut form = Form::new(format!("Add a bowler to {to}"), intro);
    let name = form.line("Name", "", "", str::parse);
    let average = form.line("Entering average", "", "if there is one", read::optional_number);
    let season = book.season();
    let class = ask_class(&mut form, season);
    let from = form.week("From week", season.coming_week());
    form.edits("Add", move |answers, draft| {
        draft.check_week(answers.get(from)?)?;
        let class = class.as_ref().map_or(Ok(None), |class| answers.chosen(class))?;
        draft.add_bowler(answers.get(name)?, answers.get(average)?, class, place, answers.get(from)?)
    })
}

fn ask_class(form: &mut Form, season: &Season) -> Option<Choice<Option<Class>>> {
    let classes = season.classes().into_iter().map(|class| (Some(class.clone()), class.to_string()));
    let options = [(None, "Not known: wins no prize by class".to_owned())].into_iter().chain(classes);
    season.has_classes().then(|| form.choice("Class", options, 0))
}

/// About one bowler, a team's, or with `None` anybody on a team.
pub fn replace(book: &OpenBook, about: Option<Account>) -> Form {
    let (season, coming) = (book.season(), book.season().coming_week());
    let dues = Dues::so_far(season);
    let label = |bowler: BowlerId, team: &Team| {
        let balance = match dues.owed_by(Account::Bowler(bowler)) {
            Cents::ZERO => String::new(),
            owed if owed > Cents::ZERO => format!(", owes {}", season.money(owed)),
            owed => format!(", paid {} ahead", season.money(-owed)),
        };
        format!("{} ({}){balance}", season.bowler_name(bowler), team.name)
    };
    // Nobody is chosen beforehand, so that a stray Enter retires nobody.
    let mut leavers = vec![(None, "Choose a bowler".to_owned())];
    for team in season.teams_by_number() {
        let roster = season.roster(Place::Team(team.id), coming).into_iter();
        if !matches!(about, Some(Account::Team(only)) if only != team.id) {
            leavers.extend(roster.map(|bowler| (Some(bowler), label(bowler, team))));
        }
    }
    let chosen = leavers.iter().position(|(bowler, _)| bowler.map(Account::Bowler) == about).unwrap_or(0);

    let intro =
        "Games already bowled stay as they are. Someone already in the book is found by name, with their history.";
    let mut form = Form::new("Replace a bowler", intro);
    let leaver = form.choice("Who leaves", leavers, chosen);
    let joiner = form.line("Who joins", "", "", str::parse);
    let average = form.line("Entering average", "", "if there is one", read::optional_number);
    let class = ask_class(&mut form, season);
    let from = form.week("From week", coming);
    let goes_to =
        form.choice("The leaver", [(Place::Retired, "Retires"), (Place::Substitutes, "Joins the substitutes")], 0);
    let has_money = season.rules().fees.is_some();
    let balance =
        has_money.then(|| form.choice("What they owe", LeaversBalance::VARIANTS.iter().map(|it| (*it, it)), 0));
    form.edits("Replace", move |answers, draft| {
        let replacement = Replacement {
            leaver: answers.chosen(&leaver)?.ok_or_else(|| Refusal::new("Choose who leaves."))?,
            goes_to: answers.chosen(&goes_to)?,
            joiner: answers.get(joiner)?,
            entering_average: answers.get(average)?,
            class: class.as_ref().map_or(Ok(None), |class| answers.chosen(class))?,
            from: answers.get(from)?,
            balance: balance.as_ref().map_or(Ok(LeaversBalance::StaysTheirs), |balance| answers.chosen(balance))?,
        };
        replacement.make(draft)
    })
}

pub fn edit(book: &OpenBook, id: BowlerId) -> Form {
    let season = book.season();
    let (person, member) = (season.bowlers.get(&id), season.member(id));
    let carried = |figure: i32| or_blank((member.carried_games > 0).then_some(figure));
    let intro = "A new entering average reworks every week it applied to.";
    let mut form = Form::new(format!("Edit {}", season.bowler_name(id)), intro);
    let name = form.line("Name", season.bowler_name(id), "", str::parse);
    let surname = or_blank(person.and_then(|it| it.surname.as_ref()));
    let surname = form.line("Sort under", surname, "a surname, if lists get it wrong", read::optional);
    let average = form.line("Entering average", or_blank(member.entering_average), "", read::optional_number);
    let classes: Vec<Option<Class>> = [None].into_iter().chain(season.classes().into_iter().map(Some)).collect();
    let labeled =
        classes.iter().map(|class| (class.clone(), words::capitalized(class.as_ref().map_or("none", Class::as_str))));
    let class = form.choice("Class", labeled, classes.iter().position(|class| *class == member.class).unwrap_or(0));
    let pins = form.line("Carried pins", carried(member.carried_pins), "bowled before Lanebook", read::optional_number);
    let games = form.line("Carried games", carried(member.carried_games), "", read::optional_number);
    let number = form.line("Membership no.", or_blank(person.and_then(|it| it.number.as_ref())), "", read::optional);
    let phone = form.line("Phone", or_blank(person.map(|it| &it.phone)), "never published", read::text);
    let email = form.line("Email", or_blank(person.map(|it| &it.email)), "never published", read::text);
    let address = form.line("Address", or_blank(person.map(|it| &it.address)), "never published", read::text);
    form.edits("Save", move |answers, draft| {
        let known =
            draft.bowlers.get(&id).cloned().ok_or_else(|| Refusal::new("That bowler is no longer in the book."))?;
        let bowler = Bowler {
            name: answers.get(name)?,
            surname: answers.get(surname)?,
            number: answers.get(number)?,
            phone: answers.get(phone)?,
            email: answers.get(email)?,
            address: answers.get(address)?,
            ..known
        };
        let member = Member {
            class: answers.chosen(&class)?,
            entering_average: answers.get(average)?,
            carried_pins: answers.get(pins)?.unwrap_or(0),
            carried_games: answers.get(games)?.unwrap_or(0),
            ..draft.member(id)
        };
        draft.update_bowler(bowler, member)
    })
}

pub fn move_or_retire(book: &OpenBook, bowler: BowlerId) -> Form {
    let (season, coming) = (book.season(), book.season().coming_week());
    let teams = season.teams_in(coming).map(|team| (Place::Team(team.id), &*team.name));
    let places: Vec<(Place, &str)> =
        teams.chain([(Place::Substitutes, "The substitutes' list"), (Place::Retired, "Retired")]).collect();
    let now = places.iter().position(|(place, _)| Some(*place) == season.place_of(bowler, coming)).unwrap_or(0);
    let title = format!("Move or retire {}", season.bowler_name(bowler));
    let mut form = Form::new(title, "Games already bowled stay as they are.");
    let to = form.choice("To", places, now);
    let from = form.week("From week", coming);
    form.edits("Move", move |answers, draft| {
        draft.check_week(answers.get(from)?)?;
        draft.move_bowler(bowler, answers.chosen(&to)?, answers.get(from)?)
    })
}

pub fn fix_average(book: &OpenBook, bowler: BowlerId) -> Form {
    let fixed = book.season().fixed_averages.get(&(bowler, book.night().week));
    let title = format!("Fix an average for {}", book.season().bowler_name(bowler));
    let mut form =
        Form::new(title, "It sets the handicap and absent score for that one week. The reason stays private.");
    let average = or_blank(fixed.map(|fixed| fixed.average));
    let average = form.line("Average", average, "empty for the one worked out", read::optional_number);
    let week = form.week("Week", book.night().week);
    let reason = form.line("Reason", or_blank(fixed.map(|fixed| &fixed.reason)), "", read::text);
    form.edits("Save", move |answers, draft| {
        draft.fix_average(bowler, answers.get(week)?, answers.get(average)?, &answers.get(reason)?)
    })
}

/// The likeliest twin is offered first.
pub fn merge(book: &OpenBook, kept: BowlerId, suggested: Option<BowlerId>) -> Form {
    let (season, here) = (book.season(), book.season().id());
    let name = season.bowler_name(kept);
    let mut others: Vec<&Bowler> = season.bowlers.values().filter(|other| other.id != kept).collect();
    let unlikeness = |other: &Bowler| strsim::osa_distance(&name.to_lowercase(), &other.name.key());
    others.sort_by_cached_key(|other| (Some(other.id) != suggested, unlikeness(other)));
    let option = |other: &Bowler| match season.place_of(other.id, season.last_week()) {
        Some(Place::Team(team)) => (other.id, format!("{} ({})", other.name, season.team_name(team))),
        _ => (other.id, other.name.to_string()),
    };
    let intro = format!("The other's games in every season become {name}'s. Undo separates them again.");
    let mut form = Form::new(format!("Merge into {name}"), intro);
    let twin = form.choice("Same person as", others.into_iter().take(MOST_OFFERED_AS_TWINS).map(option), 0);
    form.does("Merge", move |answers| {
        let twin = answers.chosen(&twin)?;
        let merge = Request::job(move |book| jobs::merge::merge(book, here, kept, twin).map(Done::saying));
        Ok(Action::InTurn(vec![merge.into(), Link::Page(Account::Bowler(kept)).into()]))
    })
}
