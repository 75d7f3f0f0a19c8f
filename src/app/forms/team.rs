//! Forms about a team.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::words::or_blank;
use crate::league::{BowlerId, Draft, Name, Place, Points, TeamId, TeamNumber, Week};

pub fn add(book: &OpenBook) -> Form {
    let intro = "It takes over the byes if there are any; otherwise the weeks from then on are planned again.";
    let mut form = Form::new("Add a team", intro);
    let name = form.line("Name", "", "", str::parse);
    let from = form.week("From week", book.season().coming_week());
    let season = book.season().clone();
    form.does("Add", move |answers| {
        let (name, from): (Name, Week) = (answers.get(name)?, answers.get(from)?);
        season.check_week(from)?;
        let joins = move |draft: &mut Draft<'_>| draft.team_joins(name.clone(), from);
        Ok(super::schedule::asking_before_replacing(&season, joins))
    })
}

pub fn edit(book: &OpenBook, team: TeamId) -> Form {
    let season = book.season();
    let old = season.teams.get(&team);
    let mut form =
        Form::new(format!("Edit {}", season.team_name(team)), "A team that has that number takes the one left free.");
    let name = form.line("Name", season.team_name(team), "", str::parse);
    let number =
        form.line("Number", or_blank(old.map(|team| team.number)), "", |text| read::number(text).map(TeamNumber));
    let division = or_blank(old.and_then(|team| team.division.as_ref()));
    let division = form.line("Division", division, "if the league has them", read::optional);

    let was_captain = old.and_then(|team| team.captain);
    let mut bowlers = season.roster(Place::Team(team), book.night().week);
    bowlers.extend(was_captain.filter(|captain| !bowlers.contains(captain)));
    let options: Vec<Option<BowlerId>> = [None].into_iter().chain(bowlers.into_iter().map(Some)).collect();
    let labeled = options.iter().map(|bowler| (*bowler, bowler.map_or("Nobody", |bowler| season.bowler_name(bowler))));
    let captain = form.choice("Captain", labeled, options.iter().position(|it| *it == was_captain).unwrap_or(0));
    form.edits("Save", move |answers, draft| {
        draft.update_team_details(
            team,
            answers.get(name)?,
            answers.get(number)?,
            answers.get(division)?,
            answers.chosen(&captain)?,
        )
    })
}

pub fn drop_out(book: &OpenBook, team: TeamId) -> Form {
    let intro = "Its results so far stand. Its opponents get a bye, or meet the team that had one.";
    let mut form = Form::new(format!("{} drops out", book.season().team_name(team)), intro);
    let from = form.week("From week", book.season().coming_week());
    form.edits("Drop out", move |answers, draft| {
        draft.check_week(answers.get(from)?)?;
        draft.team_drops_out(team, answers.get(from)?)
    })
}

pub fn adjust_points(book: &OpenBook, team: TeamId) -> Form {
    let title = format!("Adjust the points of {}", book.season().team_name(team));
    let mut form =
        Form::new(title, "For a decision of the board. The sheet shows the points, and the reason stays private.");
    let won = form.line("Points won", "", "such as 2, or -1.5 to take away", read::optional::<Points>);
    let lost = form.line("Points lost", "", "if those change too", read::optional::<Points>);
    let week = form.week("Week", book.through().max(Week::FIRST));
    let reason = form.line("Reason", "", "", read::text);
    form.edits("Adjust", move |answers, draft| {
        let (won, lost) = (answers.get(won)?.unwrap_or_default(), answers.get(lost)?.unwrap_or_default());
        draft.adjust_points(team, answers.get(week)?, won, lost, &answers.get(reason)?)
    })
}
