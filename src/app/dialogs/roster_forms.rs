//! Forms about bowlers and teams.

use super::{Answers, Form};
use crate::app::action::{Action, Link};
use crate::app::desk::Desk;
use crate::league::words::or_blank;
use crate::league::*;

const FROM: &str = "From week";

pub(super) fn week(answers: &Answers, label: &str, season: &Season) -> Result<Week, Refusal> {
    let week = Week(answers.number(label)?.unwrap_or(0));
    season.check_week(week).map(|()| week)
}

pub fn add_bowler(desk: &Desk, place: Place) -> Form {
    let to = place.team().map_or("the substitutes", |team| desk.season().team_name(team));
    let form =
        Form::new(format!("Add a bowler to {to}"), "Someone already in the book is found by name, with their history.");
    form.line("Name", "", "")
        .line("Entering average", "", "if there is one")
        .line(FROM, desk.season().coming_week(), "")
        .edits("Add", move |answers, draft| {
            draft.add_bowler(
                answers.read("Name", str::parse)?,
                answers.number("Entering average")?,
                place,
                week(answers, FROM, draft)?,
            )
        })
}

pub fn edit_bowler(desk: &Desk, id: BowlerId) -> Form {
    let (person, member) = (desk.season().bowlers.get(&id), desk.season().member(id));
    let carried = |figure: i32| or_blank((member.carried_games > 0).then_some(figure));
    Form::new(
        format!("Edit {}", desk.season().bowler_name(id)),
        "A new entering average reworks every week it applied to.",
    )
    .line("Name", desk.season().bowler_name(id), "")
    .line("Entering average", or_blank(member.entering_average), "")
    .line("Class", or_blank(member.class.as_ref()), "such as men, women or juniors")
    .line("Carried pins", carried(member.carried_pins), "bowled before Lanebook")
    .line("Carried games", carried(member.carried_games), "")
    .line("Membership no.", or_blank(person.and_then(|person| person.number.as_ref())), "")
    .line("Phone", or_blank(person.map(|person| &person.phone)), "never published")
    .line("Email", or_blank(person.map(|person| &person.email)), "never published")
    .edits("Save", move |answers, draft| {
        let (phone, email) = (answers.text("Phone").to_owned(), answers.text("Email").to_owned());
        let bowler = Bowler {
            id,
            name: answers.read("Name", str::parse)?,
            surname: draft.bowlers.get(&id).and_then(|bowler| bowler.surname.clone()),
            number: answers.optional("Membership no.")?,
            phone,
            email,
        };
        let member = Member {
            class: answers.optional("Class")?,
            entering_average: answers.number("Entering average")?,
            carried_pins: answers.number("Carried pins")?.unwrap_or(0),
            carried_games: answers.number("Carried games")?.unwrap_or(0),
            ..draft.member(id)
        };
        draft.update_bowler(bowler, member)
    })
}

pub fn move_bowler(desk: &Desk, bowler: BowlerId) -> Form {
    let (season, from) = (desk.season(), desk.season().coming_week());
    let places: Vec<Place> =
        season.teams_in(from).map(|team| Place::Team(team.id)).chain([Place::Substitutes, Place::Retired]).collect();
    let label = |place: &Place| match place {
        Place::Team(team) => season.team_name(*team),
        Place::Substitutes => "The substitutes' list",
        Place::Retired => "Retired",
    };
    let now = places.iter().position(|place| Some(*place) == season.place_of(bowler, from)).unwrap_or(0);
    let form =
        Form::new(format!("Move or retire {}", season.bowler_name(bowler)), "Games already bowled stay as they are.");
    let form = form.choice("To", places.iter().map(label), now).line(FROM, from, "");
    form.edits("Move", move |answers, draft| {
        draft.move_bowler(bowler, answers.pick("To", &places)?, week(answers, FROM, draft)?)
    })
}

pub fn fix_average(desk: &Desk, bowler: BowlerId) -> Form {
    let fixed = desk.season().fixed_averages.get(&(bowler, desk.night.week));
    Form::new(
        format!("Fix an average for {}", desk.season().bowler_name(bowler)),
        "It sets the handicap and absent score for that one week.",
    )
    .line("Average", or_blank(fixed.map(|fixed| fixed.average)), "empty for the one worked out")
    .line("Week", desk.night.week, "")
    .line("Reason", or_blank(fixed.map(|fixed| &fixed.reason)), "")
    .edits("Save", move |answers, draft| {
        draft.fix_average(bowler, week(answers, "Week", draft)?, answers.number("Average")?, answers.text("Reason"))
    })
}

/// The likeliest twin is offered first.
pub fn merge(desk: &Desk, kept: BowlerId, suggested: Option<BowlerId>) -> Form {
    let (season, name) = (desk.season(), desk.season().bowler_name(kept));
    let mut others: Vec<BowlerId> = season.bowlers.keys().copied().filter(|other| *other != kept).collect();
    others.sort_by_cached_key(|other| {
        (
            Some(*other) != suggested,
            strsim::osa_distance(&name.to_lowercase(), &season.bowler_name(*other).to_lowercase()),
        )
    });
    others.truncate(200);
    let label = |other: &BowlerId| match season.place_of(*other, season.last_week()) {
        Some(Place::Team(team)) => format!("{} ({})", season.bowler_name(*other), season.team_name(team)),
        _ => season.bowler_name(*other).to_owned(),
    };
    let form = Form::new(
        format!("Merge into {name}"),
        format!("The other's games in every season become {name}'s. Undo separates them again."),
    );
    form.choice("Same person as", others.iter().map(label), 0).does("Merge", move |answers, desk, actions| {
        let (here, twin) = (desk.season().id(), answers.pick("Same person as", &others)?);
        actions.push(Action::Say(desk.keeper.ask(move |book| crate::jobs::merge::merge(book, here, kept, twin))?));
        actions.push(Link::Page(Account::Bowler(kept)));
        desk.reload(None)
    })
}

pub fn add_team(desk: &Desk) -> Form {
    let form = Form::new(
        "A team joins",
        "It takes over the byes if there are any; otherwise the weeks from then on are planned again.",
    );
    form.line("Name", "", "")
        .line(FROM, desk.season().coming_week(), "")
        .edits("Add", |answers, draft| draft.team_joins(answers.read("Name", str::parse)?, week(answers, FROM, draft)?))
}

pub fn edit_team(desk: &Desk, team: TeamId) -> Form {
    let division = desk.season().teams.get(&team).and_then(|team| team.division.as_ref());
    let form = Form::new(format!("Edit {}", desk.season().team_name(team)), "")
        .line("Name", desk.season().team_name(team), "")
        .line("Division", or_blank(division), "if the league has them");
    form.edits("Save", move |answers, draft| {
        draft.update_team(team, answers.read("Name", str::parse)?, answers.optional("Division")?)
    })
}

pub fn drop_team(desk: &Desk, team: TeamId) -> Form {
    let intro = "Its results so far stand. Its opponents get a bye, or meet the team that had one.";
    let form = Form::new(format!("{} drops out", desk.season().team_name(team)), intro).line(
        FROM,
        desk.season().coming_week(),
        "",
    );
    form.edits("Drop out", move |answers, draft| draft.team_drops_out(team, week(answers, FROM, draft)?))
}

pub fn adjust_points(desk: &Desk, team: TeamId) -> Form {
    Form::new(
        format!("Adjust the points of {}", desk.season().team_name(team)),
        "For a decision of the board. The reason is printed on the sheet.",
    )
    .line("Points won", "", "such as 2, or -1.5 to take away")
    .line("Points lost", "", "if those change too")
    .line("Week", desk.through().max(Week::FIRST), "")
    .line("Reason", "", "")
    .edits("Adjust", move |answers, draft| {
        let (won, lost) =
            (answers.optional("Points won")?.unwrap_or_default(), answers.optional("Points lost")?.unwrap_or_default());
        draft.adjust_points(team, week(answers, "Week", draft)?, won, lost, answers.text("Reason"))
    })
}
