//! The night's brackets: drawing them, and each as a tree that fills in with the scores.

use super::parts;
use crate::app::action::{Link, View};
use crate::app::forms;
use crate::app::link::MoneyPage;
use crate::app::open_book::OpenBook;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::{self, paint_text, soft, strong};
use crate::league::{PotId, PotKind, SEATS, words};
use crate::report::{Cell, Kind, Table, bracket_table};
use crate::tally::explain::Figure;
use egui::{Align2, Rect, Sense, Stroke, Ui, pos2, vec2};

const ROW: f32 = 22.0;
const TITLE: f32 = 20.0;
const NARROWEST: f32 = 480.0;

pub struct Brackets(Vec<PotBrackets>);

struct PotBrackets {
    pot: PotId,
    /// What the draw would come to, or did.
    summary: String,
    can_be_drawn: bool,
    trees: Vec<(u16, Table)>,
}

impl Brackets {
    pub fn of(book: &OpenBook) -> Self {
        let (season, week) = (book.season(), book.night().week);
        let of_pot = |pot: PotId| {
            let result = book.tally().pot(pot, week);
            let brackets = result.iter().flat_map(|result| &result.brackets);
            let trees: Vec<_> = brackets.map(|bracket| (bracket.number, bracket_table(season, bracket))).collect();
            let refunds = result.iter().flat_map(|result| &result.refunds);
            let refunds =
                words::list(refunds.map(|(bowler, count)| format!("{} ({count})", season.bowler_name(*bowler))));
            let summary = match refunds.as_str() {
                _ if trees.is_empty() => season.draw_in_words(pot, week),
                "" => format!("{}, and no refunds.", words::count(trees.len(), "bracket")),
                names => format!("{}. Entries to refund: {names}.", words::count(trees.len(), "bracket")),
            };
            let can_be_drawn = trees.is_empty() && season.entries_in(pot, week).count() >= SEATS;
            PotBrackets { pot, summary, can_be_drawn, trees }
        };
        Self(season.pots_in(week).filter(|pot| pot.terms.kind == PotKind::Brackets).map(|pot| of_pot(pot.id)).collect())
    }

    pub fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        if self.0.is_empty() {
            return widgets::empty(ui, "No brackets are run this week", "Start them again under Set up.", |_| {});
        }
        widgets::scrolled(ui, "brackets", |ui| self.0.iter().for_each(|pot| pot.show(ui, view)));
    }
}

impl PotBrackets {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, name) = (view.book, view.book.season().pot_name(self.pot));
        if self.trees.is_empty() {
            return widgets::empty(ui, &format!("{name}: not drawn yet"), &self.summary, |ui| {
                if self.can_be_drawn && widgets::primary(ui, "Draw the brackets…").clicked() {
                    view.actions.ask(forms::pots::draw(book, self.pot));
                } else if !self.can_be_drawn && widgets::primary(ui, "Sign bowlers up").clicked() {
                    view.actions.push(Link::Money(MoneyPage::SignUp, view.book.night().week));
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(name, 17.0));
            parts::paper_called(ui, view, Kind::Brackets, "Print the brackets");
            soft(ui, &self.summary);
        });
        let across = ((ui.available_width() / NARROWEST) as usize).max(1);
        for side_by_side in self.trees.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, (number, table)) in columns.iter_mut().zip(side_by_side) {
                    if widgets::card(ui, |ui| tree(ui, table)).clicked() {
                        view.actions.push(Link::Explain(Figure::Bracket(self.pot, book.night().week, *number)));
                    }
                }
            });
        }
    }
}

fn tree(ui: &mut Ui, table: &Table) -> egui::Response {
    let size = vec2(ui.available_width(), TITLE + ROW * table.rows.len() as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, &table.title));
    widgets::ring_if_focused(ui, &response);
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let colors = palette(ui);
    paint_text(ui, rect, Align2::LEFT_TOP, &table.title, bold(15.5), colors.ink);
    let on_a_line = |along: Rect, name: &Cell, score: &Cell| {
        let (font, ink) = if name.is_strong { (bold(14.0), colors.accent) } else { (regular(14.0), colors.ink) };
        let room = along.shrink2(vec2(5.0, 1.0));
        let score = paint_text(ui, room, Align2::RIGHT_BOTTOM, &score.text, font.clone(), ink);
        paint_text(ui, room.with_max_x(score.left() - 4.0), Align2::LEFT_BOTTOM, &name.text, font, ink);
    };
    let stroke = Stroke::new(1.0, colors.soft);
    for line in table.bracket_lines() {
        let [left, right] = [line.across.start, line.across.end].map(|share| rect.left() + rect.width() * share as f32);
        let height = |rows: f64| rect.top() + TITLE + ROW * rows as f32;
        let y = height(line.down);
        ui.painter().hline(left..=right, y, stroke);
        if let Some(joins) = line.joins {
            ui.painter().vline(right, y..=height(joins), stroke);
        }
        on_a_line(Rect::from_min_max(pos2(left, y - ROW), pos2(right, y)), &line.name, &line.score);
        if line.is_the_winner {
            let below = Rect::from_min_max(pos2(left, y), pos2(right, y + ROW));
            paint_text(ui, below, Align2::CENTER_TOP, "Winner", regular(12.0), colors.soft);
        }
    }
    response.on_hover_cursor(egui::CursorIcon::Help)
}
