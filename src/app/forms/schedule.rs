//! Forms about the season's nights.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::*;
use crate::tally::roll_offs::RollOffDue;

pub fn change_date(night: &Session) -> Form {
    let session = night.id;
    let intro = "Only this night moves. To shift the rest too, cancel the night instead.";
    let mut form = Form::new(format!("The date of {}", night.label()), intro);
    let date = form.date("Date", night.date);
    form.edits("Save", move |answers, draft| draft.set_date(session, answers.get(date)?))
}

pub fn move_team(book: &OpenBook, session: SessionId) -> Form {
    let season = book.season();
    let intro = "Teams on one pair of lanes meet. Whoever has that lane takes the one left free.";
    let mut form = Form::new(format!("Change a lane in {}", season.session_label(session)), intro);
    let teams = season.teams_by_number().into_iter().filter(|team| team.bowls_in(season.week_of(session)));
    let team = form.choice("Team", teams.map(|team| (team.id, format!("{}  {}", team.number, team.name))), 0);
    let games = (1..=season.rules().rounds_a_night()).map(|game| (game, format!("Game {game}")));
    let game = (season.rules().rounds_a_night() > 1).then(|| form.choice("In", games, 0));
    let lane = form.line("Lane", "", "empty if it does not bowl", read::optional_number);
    form.edits("Move", move |answers, draft| {
        let (team, lane) = (answers.chosen(&team)?, answers.get(lane)?.map(Lane));
        match game.as_ref().zip(lane) {
            Some((game, lane)) => draft.move_to_lane_in_game(session, team, answers.chosen(game)?, lane),
            None => draft.move_to_lane(session, team, lane),
        }
    })
}

/// Starts from the roll-off that is due, if one is.
pub fn roll_off(book: &OpenBook, due: Option<&RollOffDue>) -> Form {
    const USUAL_MOST: usize = 4;
    let season = book.season();
    let first_due = book.tally().roll_offs_due().into_iter().next();
    let due = due.or(first_due.as_ref());
    let after = due.map_or(book.through().max(Week::FIRST), |due| due.after);
    let leaders: Vec<TeamId> = book.tally().standings(after).lines.iter().map(|line| line.team).take(2).collect();
    let offered = due.map_or(&leaders, |due| &due.teams);

    let teams = season.teams_by_number().into_iter().map(|team| (Some(team.id), team.name.to_string()));
    let options: Vec<(Option<TeamId>, String)> = [(None, "Nobody".to_owned())].into_iter().chain(teams).collect();
    let title = due.map_or("Add a roll-off".to_owned(), |due| format!("A roll-off for {}", due.decides));
    let intro = "Two teams bowl for points, and three or more for total pins. The games count in averages but not in the standings.";
    let mut form = Form::new(title, intro);
    let seat = |index: usize| {
        let chosen = options.iter().position(|(team, _)| team.as_ref() == offered.get(index)).unwrap_or(0);
        form.choice(&format!("{} team", words::ordinal(index + 1)), options.clone(), chosen)
    };
    let seats: Vec<_> = (0..offered.len().max(USUAL_MOST.min(season.teams.len()))).map(seat).collect();
    let after = form.week("After week", after);
    let date = form.optional_date("Date", None);
    form.edits("Add", move |answers, draft| {
        let teams = seats.iter().filter_map(|seat| answers.chosen(seat).transpose()).collect::<Result<Vec<_>, _>>()?;
        draft.add_roll_off(answers.get(after)?, &teams, answers.get(date)?)
    })
}
