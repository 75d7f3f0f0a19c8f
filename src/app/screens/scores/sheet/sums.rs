//! The lines under the bowlers: the team's pins, its points and the totals from the paper.

use super::Sheet;
use super::cells::{figure, points};
use super::layout::{RowLayout, inside};
use crate::app::action::Actions;
use crate::app::cell::{ScoreCell, ScoreRow};
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::Pins;
use crate::league::words::or_blank;
use crate::tally::doubts::paper_agrees;
use crate::tally::explain::Figure;
use crate::tally::matches::TeamGame;
use egui::{Align2, FontId, Ui, vec2};

impl Sheet<'_> {
    pub(super) fn sums(
        &self,
        ui: &Ui,
        line: RowLayout,
        label: &str,
        font: FontId,
        pins: impl Fn(&TeamGame) -> Option<Pins>,
        actions: &mut Actions,
    ) {
        let (colors, Some(session)) = (palette(ui), self.book.session()) else { return };
        let ink = |is_in: bool| if is_in { colors.ink } else { colors.soft };
        paint_text(ui, line.rect, Align2::LEFT_CENTER, label, font.clone(), colors.soft);
        for (number, game) in (1..).zip(&self.side.games) {
            figure(
                ui,
                inside(line.game(number)),
                or_blank(pins(game)),
                (font.clone(), ink(game.is_in)),
                Figure::TeamGame(session, self.side.team, number),
                actions,
            );
        }
        let series = self.side.games.iter().filter_map(&pins).reduce(|sum, pins| sum + pins);
        paint_text(
            ui,
            line.series(),
            Align2::RIGHT_CENTER,
            or_blank(series),
            font,
            ink(self.side.games.iter().all(|game| game.is_in)),
        );
    }

    pub(super) fn points(&self, ui: &Ui, line: RowLayout, actions: &mut Actions) {
        let (colors, Some(session)) = (palette(ui), self.book.session()) else { return };
        paint_text(ui, line.rect, Align2::LEFT_CENTER, "Points", regular(15.0), colors.soft);
        for (game, rect) in
            (1..=line.games).map(|number| (Some(number), inside(line.game(number)))).chain([(None, line.series())])
        {
            figure(
                ui,
                rect,
                points(self.side.contest(None, game)),
                (bold(15.5), colors.accent),
                Figure::Point(session, self.side.team, None, game),
                actions,
            );
        }
    }

    pub(super) fn paper(&self, ui: &Ui, line: RowLayout, actions: &mut Actions) {
        let colors = palette(ui);
        paint_text(ui, line.rect, Align2::LEFT_CENTER, "Totals on the paper, to check", regular(14.0), colors.soft);
        for (cell, game) in
            (1..).zip(&self.side.games).filter_map(|(number, game)| Some((self.cell(ScoreRow::Paper, number)?, game)))
        {
            let paper =
                self.book.season().paper_totals.get(&(cell.session, cell.team, cell.game)).map(|total| total.pins);
            let agrees = if game.is_in { paper.map(|paper| paper_agrees(game, paper)) } else { None };
            let text = format!("{}{}", if agrees == Some(true) { "✓" } else { "" }, or_blank(paper));
            self.entry_box(
                ui,
                line.game(cell.game).shrink2(vec2(2.0, 2.5)),
                cell,
                (text, colors.soft),
                agrees == Some(false),
                actions,
            );
        }
    }

    fn cell(&self, row: ScoreRow, game: u8) -> Option<ScoreCell> {
        Some(ScoreCell { session: self.book.session()?, team: self.side.team, row, game })
    }
}
