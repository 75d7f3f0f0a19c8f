//! Forms about a team.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::words::or_blank;
use crate::league::*;

pub fn add(book: &OpenBook) -> Form {
    let intro = "It takes over the byes if there are any; otherwise the weeks from then on are planned again.";
    let mut form = Form::new("A team joins", intro);
    let name = form.line("Name", "", "", str::parse);
    let from = form.week("From week", book.season().coming_week());
    form.edits("Add", move |answers, draft| {
        draft.check_week(answers.get(from)?)?;
        draft.team_joins(answers.get(name)?, answers.get(from)?)
    })
}

pub fn edit(book: &OpenBook, team: TeamId) -> Form {
    let season = book.season();
    let division = season.teams.get(&team).and_then(|team| team.division.as_ref());
    let mut form = Form::new(format!("Edit {}", season.team_name(team)), "");
    let name = form.line("Name", season.team_name(team), "", str::parse);
    let division = form.line("Division", or_blank(division), "if the league has them", read::optional);
    form.edits("Save", move |answers, draft| draft.update_team(team, answers.get(name)?, answers.get(division)?))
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
    let mut form = Form::new(title, "For a decision of the board. The reason is printed on the sheet.");
    let won = form.line("Points won", "", "such as 2, or -1.5 to take away", read::optional::<Points>);
    let lost = form.line("Points lost", "", "if those change too", read::optional::<Points>);
    let week = form.week("Week", book.through().max(Week::FIRST));
    let reason = form.line("Reason", "", "", read::text);
    form.edits("Adjust", move |answers, draft| {
        let (won, lost) = (answers.get(won)?.unwrap_or_default(), answers.get(lost)?.unwrap_or_default());
        draft.adjust_points(team, answers.get(week)?, won, lost, &answers.get(reason)?)
    })
}
