//! The race for first place in the part, and for a place in the playoffs.

use super::{Subject, number_of};
use crate::league::words;
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::explain::Figure;
use crate::tally::race::{Chance, Runner};
use crate::tally::standings::Standing;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let standings = tally.standings(week);
    let runners = tally.race(&standings);
    let playoffs = tally.playoff_race(week);
    let row = |(line, runner): (&Standing, &Runner)| {
        cells![
            Cell::explained(line.place, Figure::Place(line.team, week)),
            Cell::numbered(season, line.team),
            Cell::explained(line.record.won, Figure::PointsWon(line.team, week)),
            runner.most,
            runner.chance.to_string(),
            playoffs.get(&line.team).map(Chance::to_string)
        ]
    };
    let team = |(line, runner): (&Standing, &Runner)| {
        let at_least = if let Chance::NeedsHelp(points) = runner.chance { Some(points) } else { None };
        let needs = if let Chance::Needs(points) = runner.chance { Some(points) } else { None };
        let mut json = json!({
            "place": line.place, "team": season.team_name(line.team), "id": line.team, "number": number_of(season, line.team), "won": line.record.won, "most_possible": runner.most,
            "clinched": runner.chance == Chance::Clinched, "eliminated": runner.chance == Chance::Out, "needs": needs,
            "needs_with_help": at_least,
        });
        if let Some(chance) = playoffs.get(&line.team) {
            json["clinched_playoffs"] = json!(*chance == Chance::Clinched);
            json["out_of_playoffs"] = json!(*chance == Chance::Out);
        }
        json
    };
    let of_division = |lines: &[Standing]| {
        let division = lines.first().and_then(|line| line.division.as_ref());
        let title = words::dotted([standings.part.name.clone(), division.map(ToString::to_string)]);
        let table = Table::titled(words::capitalized(&title)).with(Fit::Number, ["Place"]).with(Fit::Text, ["Team"]);
        let table = table.with(Fit::Key, ["Won"]).with(Fit::Number, ["Most possible"]);
        let own = standings.lines.iter().zip(&runners).filter(|(line, _)| line.division.as_ref() == division);
        table.with(Fit::Text, ["Chances", "Playoff place"]).rows(own.map(row)).pruned().block()
    };
    let key = "A team is called clinched or out only when no remaining result can change it.".to_owned();
    let json = json!({ "week": week, "part": standings.part.name, "teams": standings.lines.iter().zip(&runners).map(team).collect::<Vec<_>>() });
    subject.document("The race for first", standings.divisions().map(of_division).chain([Block::text("", [key])]), json)
}
