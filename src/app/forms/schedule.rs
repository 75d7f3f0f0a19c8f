//! Forms about the season's nights.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::open_book::OpenBook;
use crate::league::schedule::parse_date;
use crate::league::*;

pub fn change_date(night: &Session) -> Form {
    let session = night.id;
    let intro = "Only this night moves. To shift the rest too, cancel the night instead.";
    let mut form = Form::new(format!("The date of {}", night.label()), intro);
    let date = form.line("Date", words::or_blank(night.date.map(words::date)), "such as 8 Sep 2026", parse_date);
    form.edits("Save", move |answers, draft| draft.set_date(session, answers.get(date)?))
}

pub fn move_team(book: &OpenBook, session: SessionId) -> Form {
    let season = book.season();
    let intro = "Teams on one pair of lanes meet. Whoever has that lane takes the one left free.";
    let mut form = Form::new(format!("Change a lane in {}", season.session_label(session)), intro);
    let team = form.choice("Team", season.teams_in(season.week_of(session)).map(|team| (team.id, &team.name)), 0);
    let lane = form.line("Lane", "", "empty if it does not bowl", read::optional_number);
    form.edits("Move", move |answers, draft| {
        draft.move_to_lane(session, answers.chosen(&team)?, answers.get(lane)?.map(Lane))
    })
}

/// Offers those tied for first, or else the winners of the parts.
pub fn roll_off(book: &OpenBook) -> Form {
    let (season, through) = (book.season(), book.through().max(Week::FIRST));
    let standings = book.tally().standings(through);
    let mut likeliest: Vec<TeamId> =
        standings.lines.iter().filter(|line| line.needs_roll_off).map(|line| line.team).collect();
    for part in season.rules().season.all_parts().iter().filter(|part| *part.weeks.end() <= through) {
        likeliest.extend(book.tally().standings(*part.weeks.end()).winners().map(|line| line.team));
    }
    likeliest.extend(standings.lines.iter().map(|line| line.team));
    let mut seen = std::collections::BTreeSet::new();
    likeliest.retain(|team| seen.insert(*team));
    let options = || likeliest.iter().map(|team| (*team, season.team_name(*team)));
    let intro =
        "Its games count in averages but not in the standings. At the end of a part, it settles a tie for first.";
    let mut form = Form::new("Add a roll-off", intro);
    let team = form.choice("Team", options(), 0);
    let against = form.choice("Against", options(), 1);
    let after = form.week("After week", through);
    let date = form.line("Date", "", "if it is known", |text| (!text.is_empty()).then(|| parse_date(text)).transpose());
    form.edits("Add", move |answers, draft| {
        draft.check_week(answers.get(after)?)?;
        draft.add_roll_off(
            answers.get(after)?,
            &[answers.chosen(&team)?, answers.chosen(&against)?],
            answers.get(date)?,
        )
    })
}
