//! What each column of the roster shows, and what typing in it means.

use crate::app::cell::RosterColumn;
use crate::league::schedule::parse_date;
use crate::league::{
    Bowler, BowlerId, Class, Draft, Member, Membership, Name, Pins, Place, Refusal, Season, Team, refuse, words,
};
use strum::VariantArray;

const SUBSTITUTE: &str = "Substitute";
const RETIRED: &str = "Retired";
const PAID: &str = "Paid";
const PAID_ELSEWHERE: &str = "Elsewhere";

/// Birth dates and parents only in a league that has juniors, or already has one of them.
pub fn shown(season: &Season) -> Vec<RosterColumn> {
    let is_junior = |member: &Member| {
        let has_details = |it: &Bowler| it.birth_date.is_some() || it.parent.is_some();
        member.class.as_ref().is_some_and(is_for_juniors) || season.bowlers.get(&member.bowler).is_some_and(has_details)
    };
    let has_juniors = season.rules().classes.iter().any(is_for_juniors) || season.members.values().any(is_junior);
    let is_shown =
        |column: &RosterColumn| has_juniors || !matches!(column, RosterColumn::BirthDate | RosterColumn::Parent);
    RosterColumn::VARIANTS.iter().copied().filter(is_shown).collect()
}

fn is_for_juniors(class: &Class) -> bool {
    ["junior", "youth", "boy", "girl", "bantam", "prep"].iter().any(|word| class.as_str().contains(word))
}

/// A spreadsheet's own headings, copied along with its rows.
pub fn is_heading_row(line: &str) -> bool {
    let is_heading = |cell: &str| crate::spreadsheet::Meaning::of_heading(cell) != crate::spreadsheet::Meaning::Ignored;
    line.contains('\t') && line.split('\t').filter(|cell| is_heading(cell.trim())).count() >= 2
}

fn place(season: &Season, bowler: BowlerId) -> Option<Place> {
    season.place_of(bowler, season.coming_week()).or_else(|| season.place_of(bowler, season.last_week()))
}

pub fn text(season: &Season, bowler: BowlerId, column: RosterColumn) -> String {
    let Some((person, member)) = season.bowlers.get(&bowler).zip(season.members.get(&bowler)) else {
        return String::new();
    };
    match column {
        RosterColumn::Name => person.name.to_string(),
        RosterColumn::Team => season.place_name(place(season, bowler)).to_owned(),
        RosterColumn::Class => words::or_blank(member.class.as_ref()),
        RosterColumn::Average => words::or_blank(member.entering_average),
        RosterColumn::Number => words::or_blank(person.number.as_ref()),
        RosterColumn::Paid => match member.membership {
            Membership::Unpaid => String::new(),
            Membership::PaidElsewhere => PAID_ELSEWHERE.to_owned(),
            Membership::Paid => PAID.to_owned(),
        },
        RosterColumn::Address => person.address.clone(),
        RosterColumn::Phone => person.phone.clone(),
        RosterColumn::Email => person.email.clone(),
        RosterColumn::BirthDate => words::or_blank(person.birth_date.map(words::short_date)),
        RosterColumn::Parent => words::or_blank(person.parent.as_ref()),
    }
}

/// Empty cells come last. Teams go by number, each in its roster's order.
pub fn sort_key(season: &Season, bowler: BowlerId, column: RosterColumn) -> (bool, String, (String, String)) {
    let person = season.bowlers.get(&bowler);
    let by_surname = person.map(Bowler::sort_key).unwrap_or_default();
    let key = match (column, place(season, bowler)) {
        (RosterColumn::Name, _) => by_surname.0.clone(),
        (RosterColumn::Team, Some(Place::Team(team))) => {
            let roster = season.roster(Place::Team(team), season.coming_week());
            let number = season.teams.get(&team).map_or(0, |team| team.number.0);
            format!("{number:04} {:04}", roster.iter().position(|other| *other == bowler).unwrap_or(roster.len()))
        }
        (RosterColumn::Team, Some(Place::Substitutes)) => SUBSTITUTE.to_owned(),
        (RosterColumn::Team, _) => String::new(),
        (RosterColumn::BirthDate, _) => words::or_blank(person.and_then(|person| person.birth_date)),
        _ => text(season, bowler, column).parse().map(|text: Name| text.sort_key()).unwrap_or_default(),
    };
    (key.is_empty(), key, by_surname)
}

/// What can be chosen, for a column that takes one of a list.
pub fn choices(season: &Season, column: RosterColumn) -> Vec<String> {
    match column {
        RosterColumn::Team => places(season).into_iter().map(|(_, name)| name).collect(),
        RosterColumn::Class => season.classes().iter().map(Class::to_string).collect(),
        RosterColumn::Paid => vec![PAID.to_owned(), PAID_ELSEWHERE.to_owned()],
        _ => Vec::new(),
    }
}

fn places(season: &Season) -> Vec<(Place, String)> {
    let mut teams: Vec<&Team> = season.teams_in(season.coming_week()).collect();
    teams.sort_by_key(|team| team.number);
    let others = [(Place::Substitutes, SUBSTITUTE.to_owned()), (Place::Retired, RETIRED.to_owned())];
    teams.into_iter().map(|team| (Place::Team(team.id), team.name.to_string())).chain(others).collect()
}

/// The one option that `typed` is, or is the start of.
fn pick<T>(typed: &str, mut options: Vec<(T, String)>, what: &str) -> Result<T, Refusal> {
    let all = words::list(options.iter().take(8).map(|(_, name)| name));
    let typed_key = typed.to_lowercase();
    let is_exact = options.iter().any(|(_, name)| name.to_lowercase() == typed_key);
    options.retain(|(_, name)| {
        if is_exact { name.to_lowercase() == typed_key } else { name.to_lowercase().starts_with(&typed_key) }
    });
    match options.len() {
        0 => refuse!("{} is not one of the league's {what}, such as {all}.", words::quoted(typed)),
        1 => Ok(options.remove(0).0),
        _ => {
            refuse!("{} could be {}.", words::quoted(typed), words::list(options.iter().take(4).map(|(_, name)| name)))
        }
    }
}

fn read_place(season: &Season, typed: &str) -> Result<Place, Refusal> {
    let numbered = season.teams.values().find(|team| team.number.to_string() == typed);
    match numbered {
        _ if typed.is_empty() || typed.eq_ignore_ascii_case("sub") => Ok(Place::Substitutes),
        Some(team) => Ok(Place::Team(team.id)),
        None => pick(typed, places(season), "teams"),
    }
}

pub fn read_class(season: &Season, typed: &str) -> Result<Class, Refusal> {
    let classes = season.classes();
    // F stands for women, as it does in a spreadsheet.
    match typed.parse::<Class>() {
        Ok(class) if classes.contains(&class) => Ok(class),
        _ => pick(typed, classes.into_iter().map(|class| (class.clone(), class.to_string())).collect(), "classes"),
    }
}

fn read_paid(typed: &str) -> Result<Membership, Refusal> {
    match typed.to_lowercase().as_str() {
        "y" | "yes" | "x" | "p" | "paid" | "true" | "1" | "✓" => Ok(Membership::Paid),
        "e" | "elsewhere" => Ok(Membership::PaidElsewhere),
        "" | "n" | "no" | "unpaid" | "false" | "0" | "-" => Ok(Membership::Unpaid),
        _ => refuse!("{} is not yes, no or elsewhere.", words::quoted(typed)),
    }
}

fn read_average(typed: &str) -> Result<Pins, Refusal> {
    // A spreadsheet's average often has its fraction still on.
    let whole = typed.split_once(['.', ',']).map_or(typed, |(whole, _)| whole);
    whole.parse().map_err(|_| Refusal::new(format!("{} is not an average.", words::quoted(typed))))
}

/// A newcomer starts among the substitutes, until their team is typed.
pub fn add(draft: &mut Draft<'_>, name: Name) -> Result<(BowlerId, String), Refusal> {
    let bowler = draft.bowler_called(name.clone());
    if draft.members.contains_key(&bowler) {
        refuse!("{name} is already on the roster. For a namesake, add an initial.");
    }
    Ok((bowler, draft.move_bowler(bowler, Place::Substitutes, draft.coming_week())?))
}

pub fn set(draft: &mut Draft<'_>, bowler: BowlerId, column: RosterColumn, typed: &str) -> Result<String, Refusal> {
    let Some(mut person) = draft.bowlers.get(&bowler).cloned() else {
        refuse!("That bowler is no longer in the book.")
    };
    let (mut member, given) = (draft.member(bowler), Some(typed).filter(|typed| !typed.is_empty()));
    match column {
        RosterColumn::Team => return draft.move_bowler(bowler, read_place(draft, typed)?, draft.coming_week()),
        RosterColumn::Name => person.name = typed.parse()?,
        RosterColumn::Class => member.class = given.map(|typed| read_class(draft, typed)).transpose()?,
        RosterColumn::Average => member.entering_average = given.map(read_average).transpose()?,
        RosterColumn::Number => person.number = given.map(str::parse).transpose()?,
        RosterColumn::Paid => member.membership = read_paid(typed)?,
        RosterColumn::Address => typed.clone_into(&mut person.address),
        RosterColumn::Phone => typed.clone_into(&mut person.phone),
        RosterColumn::Email => typed.clone_into(&mut person.email),
        RosterColumn::BirthDate => person.birth_date = given.map(parse_date).transpose()?,
        RosterColumn::Parent => person.parent = given.map(str::parse).transpose()?,
    }
    draft.update_bowler(person, member)
}
