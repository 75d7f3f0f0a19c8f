//! The contact list: phone numbers and addresses, team by team. It is never published.

use super::{Subject, by_surname, heading, number_of};
use crate::league::{Bowler, Place, Team, words};
use crate::report::signs::Sign;
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let week = subject.week.next().min(season.last_week());
    let mut teams: Vec<&Team> = season.teams_in(week).collect();
    teams.sort_by_key(|team| team.number);
    let (mut cards, mut listed) = (Vec::new(), Vec::new());
    for team in teams.into_iter().map(Some).chain([None]) {
        let mut roster = season.roster(team.map_or(Place::Substitutes, |team| Place::Team(team.id)), week);
        by_surname(season, &mut roster, |bowler| *bowler);
        let bowlers: Vec<&Bowler> = roster.iter().filter_map(|bowler| season.bowlers.get(bowler)).collect();
        let is_captain = |bowler: &Bowler| team.is_some_and(|team| team.captain == Some(bowler.id));
        let row = |bowler: &&Bowler| {
            let name = Cell::bowler(season, bowler.id).signed(is_captain(bowler).then_some(Sign::Captain));
            cells![name, bowler.phone.as_str(), bowler.email.as_str()]
        };
        let title = team.map_or("Substitutes".to_owned(), |team| Cell::numbered(season, team.id).text);
        let table = Table::titled(title).with(Fit::Text, ["", "Phone", "E-mail"]).rows(bowlers.iter().map(row));
        cards.extend((!bowlers.is_empty()).then_some(table));
        listed.extend(bowlers.iter().map(|bowler| {
            let [phone, email] = [&bowler.phone, &bowler.email].map(|text| Some(text).filter(|text| !text.is_empty()));
            json!({
                "bowler": bowler.name, "id": bowler.id, "team": team.map(|team| &team.name),
                "team_number": team.and_then(|team| number_of(season, team.id)), "captain": is_captain(bowler),
                "phone": phone, "email": email,
            })
        }));
    }
    Document {
        subtitle: format!("{} · {}", season.setup.name, words::count(listed.len(), "bowler")),
        heading: heading::lines(season),
        ..subject.document("Contact list", [Block::cards("", 1, cards)], json!({ "bowlers": listed }))
    }
}
