//! Naming a past champion for the record book.

use crate::app::action::Form;
use crate::app::open_book::OpenBook;
use crate::league::{Name, Refusal, SeasonId, words};
use crate::tally::record_book::RecordBook;

pub fn state(book: &OpenBook, records: &RecordBook) -> Form {
    let intro = "It replaces whatever the record book has for that season. For a season in the book, leave the \
        bowlers empty to take the team's roster. Leave the team empty to take a name back.";
    let unknown = records.seasons.iter().rfind(|it| it.is_over && it.champion.is_none());
    let mut form = Form::new("Name a champion", intro);
    let season =
        form.line("Season", words::or_blank(unknown.map(|it| &it.name)), "such as 1998–99", str::parse::<Name>);
    let team = form.line("Team", "", "", |text| (!text.is_empty()).then(|| text.parse::<Name>()).transpose());
    let bowlers = form.lines("Bowlers, one a line", "");
    let league = book.season().league.id;
    let in_book: Vec<(SeasonId, Name)> =
        book.seasons().iter().filter(|it| it.league.id == league).map(|it| (it.id, it.name.clone())).collect();
    form.edits("Save", move |answers, draft| {
        let typed = answers.get(season)?;
        let (id, name) = match in_book.iter().find(|(_, name)| name.is_same_season(&typed)) {
            Some((id, name)) => (Some(*id), name.clone()),
            None => (None, typed),
        };
        let lines = answers.get(bowlers)?;
        let bowlers = lines.lines().filter(|line| !line.trim().is_empty()).map(str::parse::<Name>);
        match answers.get(team)? {
            Some(team) => draft.state_champion(id, name, team, bowlers.collect::<Result<_, Refusal>>()?),
            None => draft.take_back_champion(id, &name),
        }
    })
}
