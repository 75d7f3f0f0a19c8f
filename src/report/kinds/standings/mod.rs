//! The weekly sheet, put together from the sections the secretary has chosen.

mod bowlers;
mod highs;
mod teams;
mod weeks;

pub use teams::{footnotes, team_table};
pub(super) use weeks::next_matches;

use super::Subject;
use crate::league::{SheetSection, words};
use crate::report::{Block, Document};
use crate::tally::corrections::Corrections;
use crate::tally::highs::Span;
use serde_json::json;

pub fn build(subject: Subject<'_>) -> Document {
    let Subject { tally, week, .. } = subject;
    let season = tally.season();
    let standings = tally.standings(week);
    let lines = tally.bowler_lines(week);
    let corrections = tally.corrections(week);
    let highs = |span: Span| tally.highs(week, span, |_| season.rules().highs.places.into());
    let (season_highs, note) = (highs(Span::Season), season.session_of(week).map_or("", |night| &night.note));

    let section = |section: &SheetSection| match section {
        SheetSection::Note => vec![Block::text("From the secretary", note.lines().map(str::to_owned))],
        SheetSection::Standings => teams::blocks(subject, &standings),
        SheetSection::Corrections => vec![corrections.as_ref().and_then(corrections_block)],
        SheetSection::Results => weeks::results(subject),
        SheetSection::Lanes => vec![weeks::lanes(subject)],
        SheetSection::SeasonHighs => vec![highs::block(season, "Season highs", &season_highs)],
        SheetSection::WeekHighs if week.0 > 1 => {
            vec![highs::block(season, &format!("Week {week} highs"), &highs(Span::LastWeek))]
        }
        SheetSection::WeekHighs => Vec::new(),
        SheetSection::Honors => vec![highs::honors(subject)],
        SheetSection::BowlerPoints => vec![bowlers::points(season, &lines)],
        SheetSection::Rosters => bowlers::rosters(subject, &lines),
        SheetSection::Substitutes => bowlers::substitutes(subject, &lines),
    };
    let json = json!({
        "week": week,
        "part": standings.part.name,
        "teams": teams::json(season, &standings),
        "bowler_points": bowlers::points_json(season, &lines),
        "highs": highs::json(season, &season_highs),
        "corrections": corrections,
    });
    subject.document("Standings", season.setup.sheet.sections.iter().flat_map(section), json)
}

fn corrections_block(corrections: &Corrections) -> Option<Block> {
    let few = |lead: &str, items: &[String]| {
        const SHOWN: usize = 8;
        let more = items.len().checked_sub(SHOWN).filter(|more| *more > 0).map(|more| format!("; and {more} more"));
        format!("{lead}: {}{}.", items[..items.len().min(SHOWN)].join("; "), words::or_blank(more))
    };
    let why = (!corrections.causes.is_empty()).then(|| few("Corrected", &corrections.causes));
    Block::text(
        format!("Corrections since the week {} sheet", corrections.since_week),
        why.into_iter().chain([few("As a result", &corrections.moved)]),
    )
}
