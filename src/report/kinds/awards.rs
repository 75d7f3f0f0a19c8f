//! The awards earned in the season: as a list, and as a certificate for each.

use super::{Subject, by_surname, heading};
use crate::league::{BowlerId, Outing, words};
use crate::report::{Block, Cell, Certificate, Document, Fit, Table, cells};
use crate::tally::honors::Honor;
use serde_json::{Value, json};

struct EarnedAward<'a> {
    bowler: BowlerId,
    night: &'a Outing,
    honor: Honor,
}

/// By surname, and each bowler's best first.
fn earned<'a>(subject: Subject<'a>) -> Vec<EarnedAward<'a>> {
    let mut all = Vec::new();
    for (bowler, career) in subject.careers {
        let awards = subject.tally.awards(*bowler, career, subject.other_seasons, subject.week).into_iter();
        all.extend(awards.map(|(night, honor)| EarnedAward { bowler: *bowler, night, honor }));
    }
    by_surname(subject.season(), &mut all, |earned| earned.bowler);
    all
}

fn json(subject: Subject<'_>, all: &[EarnedAward<'_>]) -> Value {
    let award = |it: &EarnedAward<'_>| {
        json!({
            "bowler": subject.season().bowler_name(it.bowler), "id": it.bowler, "award": it.honor.to_string(),
            "team": it.night.team_name, "week": it.night.week, "date": it.night.date,
        })
    };
    json!({ "week": subject.week, "awards": all.iter().map(award).collect::<Vec<_>>() })
}

pub fn list(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let all = earned(subject);
    let row = |it: &EarnedAward<'_>| {
        let award = words::capitalized(&it.honor.to_string());
        let team = Cell::numbered(season, it.night.team);
        cells![Cell::bowler(season, it.bowler), award, team, it.night.week, it.night.date.map(words::day)]
    };
    let table = Table::titled("").with(Fit::Text, ["Bowler", "Award", "Team"]).with(Fit::Number, ["Week", "Date"]);
    let note =
        (!all.is_empty()).then(|| "Each award is earned once a season, and shown with its best score.".to_owned());
    let blocks = [table.rows(all.iter().map(row)).pruned().block(), Block::note(note)];
    Document { heading: heading::lines(season), ..subject.document("Awards earned", blocks, json(subject, &all)) }
}

pub fn certificates(subject: Subject<'_>) -> Document {
    let season = subject.season();
    let details = &season.setup.details;
    let mut signatures: Vec<String> =
        details.officers.iter().take(2).map(|it| format!("{}, {}", it.name, it.office)).collect();
    if signatures.is_empty() {
        signatures.push("League secretary".to_owned());
    }
    if signatures.len() == 1 {
        signatures.push("Date".to_owned());
    }
    let all = earned(subject);
    let certificate = |it: &EarnedAward<'_>| {
        let date = it.night.date.map(|date| date.format("%B %-d, %Y").to_string());
        let when = date.unwrap_or(format!("Week {} of {}", it.night.week, season.setup.name));
        Some(Block::Certificate(Certificate {
            bowler: season.bowler_name(it.bowler).to_owned(),
            award: words::capitalized(&it.honor.to_string()),
            occasion: words::dotted([Some(when), details.center.as_ref().map(ToString::to_string)]),
            signatures: signatures.clone(),
        }))
    };
    subject.document("Award certificates", all.iter().map(certificate), json(subject, &all))
}
