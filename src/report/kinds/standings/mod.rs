//! The weekly sheet, put together from the sections and columns that the secretary has chosen.

mod finish;
mod highs;
mod lanes;
mod results;
mod rosters;
mod teams;

pub use finish::{final_table, playoff_blocks};
pub use teams::{footnotes, team_table};

use super::{Subject, heading};
use crate::league::{SheetColumn, SheetSection, SheetStyle};
use crate::report::{Block, Cell, Document, Fit, Table, cells};
use crate::tally::corrections::Corrections;
use crate::tally::highs::Span;
use crate::tally::standings::Standing;
use serde_json::json;
use std::collections::BTreeSet;

/// The columns that are wanted. The cells of the rest are left empty, and their columns pruned.
#[derive(Clone, Copy)]
struct ChosenColumns<'a>(&'a BTreeSet<SheetColumn>);

impl ChosenColumns<'_> {
    fn has(self, column: SheetColumn) -> bool {
        self.0.contains(&column)
    }

    fn cell(self, column: SheetColumn, value: impl Into<Cell>) -> Cell {
        if self.has(column) { value.into() } else { Cell::default() }
    }
}

pub fn in_style(subject: Subject<'_>, style: &SheetStyle) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let standings = tally.standings(week);
    let lines = tally.bowler_lines(week);
    let corrections = tally.corrections(week);
    let title = tally.title(week);
    let season_highs = tally.highs(week, Span::Season, |_| season.rules().highs.places.into());
    let printed_highs = highs::HighLists::new(subject, &lines);
    let over_average = tally.over_average(week, Span::Season);
    let chosen = ChosenColumns(&style.columns);
    let rosters = rosters::SheetRosters::new(subject, &lines, chosen);

    let section = |section: &SheetSection| match section {
        SheetSection::Note => vec![note(subject)],
        SheetSection::Standings => teams::blocks(tally, &standings, chosen),
        SheetSection::Corrections => vec![corrections.as_ref().and_then(corrections_block)],
        SheetSection::Results => results::blocks(subject),
        SheetSection::Lanes => lanes::blocks(subject, 2),
        SheetSection::SeasonHighs => printed_highs.of_the_season(&season_highs),
        SheetSection::OverAverage => highs::over_average(subject, &over_average),
        SheetSection::WeekHighs if week.0 > 1 => vec![printed_highs.of_the_week()],
        // Week 1's are the season's.
        SheetSection::WeekHighs => Vec::new(),
        SheetSection::Honors => vec![highs::honors(subject).block()],
        SheetSection::BowlerPoints => vec![highs::bowler_points(season, &lines)],
        SheetSection::Rosters => rosters.of_teams(),
        SheetSection::Substitutes => vec![rosters.of_substitutes()],
    };
    let mut json = json!({
        "week": week,
        "part": standings.part.name,
        "champion": title.champion.map(|team| season.team_name(team)),
        "final": finish::final_json(tally, week),
        "teams": teams::json(tally, &standings),
        "bowler_points": highs::bowler_points_json(season, &lines),
        "highs": highs::json(season, &season_highs),
        "over_average": highs::over_average_json(season, &over_average),
        "corrections": corrections,
    });
    if season.rules().playoffs.is_some() {
        json["playoffs"] = json!(title.playoffs.as_ref().map(|playoffs| finish::playoffs_json(season, playoffs)));
    }
    let ending = [finish::champion(tally, &title, week), final_table(tally, week).and_then(Table::block)];
    let playoffs = playoff_blocks(season, &title, week).into_iter().map(Some);
    let blocks = ending.into_iter().chain(playoffs).chain(style.sections.iter().flat_map(section));
    Document { heading: heading::lines(season), is_compact: true, ..subject.document("Standings", blocks, json) }
}

pub fn season_highs(subject: Subject<'_>, title: &str) -> Option<Block> {
    let season = subject.season();
    let lists = subject.tally.highs(subject.week, Span::Season, |_| season.rules().highs.places.into());
    highs::block(season, title, &lists)
}

/// What goes in the body of an e-mail: little enough to read on a phone without opening the sheet.
pub fn in_brief(subject: Subject<'_>) -> Document {
    const HONORS_SHOWN: usize = 5;
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let standings = tally.final_places(week).unwrap_or_else(|| tally.standings(week));
    let title = tally.title(week);
    let mut honors = highs::honors(subject);
    honors.rows.truncate(HONORS_SHOWN);
    let mut blocks = vec![finish::champion(tally, &title, week), note(subject)];
    let has_unearned = standings.lines.iter().any(|line| !line.record.all_unearned().is_zero());
    for division in standings.divisions() {
        let heading =
            if title.champion.is_some() { "Final standings".to_owned() } else { teams::title(&standings, division) };
        let table = Table::titled(heading).with(Fit::Number, ["Place"]);
        let table = table.with(Fit::Text, ["Team"]).with(Fit::Key, ["Won"]).with(Fit::Number, ["Lost", "Unearned"]);
        let row = |it: &Standing| {
            let unearned = has_unearned.then_some(it.record.all_unearned());
            cells![it.place, Cell::numbered(season, it.team), it.record.won, it.record.lost, unearned]
        };
        blocks.push(table.rows(division.iter().map(row)).pruned().block());
    }
    blocks.push(honors.block());
    blocks.extend(lanes::blocks(subject, 1));
    subject.document("Standings", blocks, serde_json::Value::Null)
}

fn note(subject: Subject<'_>) -> Option<Block> {
    let night = subject.season().session_of(subject.week)?;
    Block::text("From the secretary", night.note.lines().map(str::to_owned))
}

fn corrections_block(corrections: &Corrections) -> Option<Block> {
    Block::text(format!("Corrections since the week {} sheet", corrections.since_week), corrections.paragraphs.clone())
}
