//! What the captain wrote for the score at the cursor, if the sheet was read from a picture.

use crate::app::action::{Link, View};
use crate::app::cell::ScoreCell;
use crate::app::dialogs::KeptPicture;
use crate::app::widgets::soft;
use crate::league::Season;
use crate::recap_photo::RecapLayout;
use crate::recap_photo::layout::RowPurpose;
use egui::{Ui, vec2};
use vello_cpu::kurbo::Rect;

const HEIGHT: f32 = 50.0;

pub fn show(ui: &mut Ui, picture: &mut KeptPicture, cursor: ScoreCell, view: &mut View<'_>) {
    let Some(id) = view.book.picture_of(cursor.session, cursor.team) else { return };
    ui.horizontal(|ui| {
        ui.set_height(HEIGHT);
        soft(ui, "On paper:");
        let mut is_clicked = false;
        if let Some(Ok((layout, scan))) = picture.get(ui.ctx(), view.book, id)
            && let Some(lines) = lines_of(layout, view.book.season(), cursor)
        {
            let room = vec2(ui.available_width() - 150.0, HEIGHT);
            is_clicked = scan.show(ui, lines.inflate(2.0, 2.0), room, "What the captain wrote").response.clicked();
        }
        if ui.button("The whole sheet").clicked() || is_clicked {
            view.actions.push(Link::Picture(id));
        }
    });
}

/// The line printed for that bowler or total, or else the lines where a name is written in.
fn lines_of(layout: &RecapLayout, season: &Season, cursor: ScoreCell) -> Option<Rect> {
    let bowler = cursor.game_at().map(|at| season.lineup(at.session, at.team).game(at).and_then(|game| game.bowler));
    let rows = &layout.table(cursor.team)?.rows;
    let own = rows.iter().find(|row| match bowler {
        Some(bowler) => bowler.is_some() && row.purpose.bowler() == bowler,
        None => row.purpose == RowPurpose::Scratch,
    });
    let written_in = rows.iter().filter(|row| matches!(row.purpose, RowPurpose::Substitute | RowPurpose::OpenSpot(_)));
    let whole = |row| layout.whole_row(row);
    own.map(whole).or_else(|| written_in.map(whole).reduce(|above, below| above.union(below)))
}
