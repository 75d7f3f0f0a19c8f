//! A lineup spot's line on the recap sheet: who bowled, their average, their games, and the menu of each.

use super::team_sheet::{MARGIN, RowLayout, Sheet, figure, points};
use crate::app::action::{Action, Actions, Link};
use crate::app::commands::with_system_keys;
use crate::app::keys::Key;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::words::or_blank;
use crate::league::{Account, GameAt, Outcome, Role, Season, Spot, Timing};
use crate::tally::explain::Figure;
use crate::tally::scores::{Score, ScoreKind, scratch_so_far};
use egui::{Align2, Button, Popup, Rect, Sense, Stroke, Ui, pos2, vec2};

/// The width of the button beside the selected row.
const MORE: f32 = 26.0;

impl Sheet<'_> {
    pub(super) fn bowler(&self, ui: &Ui, line: RowLayout, row: &[Score], actions: &mut Actions) {
        let (colors, season) = (palette(ui), self.book.season());
        let Some(first) = row.first() else { return };
        let at_cursor = row.iter().find(|score| self.grid.cursor == Some(score.at.into()));
        if at_cursor.is_some() {
            ui.painter().rect_filled(line.rect.expand2(vec2(MARGIN - 1.0, 0.0)), 0, colors.tint.gamma_multiply(0.6));
        }
        let holders: Vec<&[Score]> = row.chunk_by(|one, next| one.bowler == next.bowler).collect();
        for (index, games) in holders.iter().enumerate() {
            let (score, share) = (&games[0], line.rect.height() / holders.len() as f32);
            let part = RowLayout {
                rect: Rect::from_min_size(
                    pos2(line.rect.left(), line.rect.top() + share * index as f32),
                    vec2(line.rect.width(), share),
                ),
                ..line
            };
            let size = if holders.len() == 1 { 16.0 } else { 13.0 };
            let (name, ink) = match score.bowler {
                Some(bowler) => (season.bowler_name(bowler), colors.ink),
                None if score.at.spot == Spot::TEAM => ("Baker score", colors.ink),
                None => (if score.kind == ScoreKind::Vacant { "Vacant" } else { "Choose a bowler" }, colors.soft),
            };
            let role = self.tags(score);
            let painted = paint_text(
                ui,
                part.name().with_max_x(part.name().right() - MORE - 6.5 * role.len() as f32),
                Align2::LEFT_CENTER,
                name,
                regular(size),
                ink,
            );
            paint_text(
                ui,
                part.rect.with_min_x(painted.right() + 6.0),
                Align2::LEFT_CENTER,
                &role,
                bold(12.5),
                colors.accent,
            );
            if score.at.spot != Spot::TEAM {
                self.name_button(ui, painted, name, score, actions);
            }
            let look = (regular(size - 1.0), colors.soft);
            figure(ui, part.average(), or_blank(score.average), look.clone(), Figure::NightAverage(score.at), actions);
            let has_handicap =
                score.average.is_some() && season.rules().handicap.is_used() && score.role != Role::Pacer;
            let handicap = has_handicap.then_some(score.handicap);
            figure(ui, part.handicap(), or_blank(handicap), look, Figure::Handicap(score.at), actions);
        }
        for score in row {
            self.score(ui, line.game(score.at.number).shrink2(vec2(2.0, 2.5)), score, actions);
        }
        if let Some(score) = at_cursor {
            self.more_button(ui, line.name(), score, actions);
        }
        let series = scratch_so_far(row);
        paint_text(ui, line.series(), Align2::RIGHT_CENTER, or_blank(series), bold(16.0), colors.ink);
        self.bowler_point(ui, line.series().translate(vec2(6.0, 0.0)), first.at.spot, None, actions);
    }

    /// A click offers someone else for the spot, from this bowler's first game in it.
    fn name_button(&self, ui: &Ui, rect: Rect, name: &str, first: &Score, actions: &mut Actions) {
        let response = ui.interact(rect, ui.scope_id().with(("name", first.at)), Sense::CLICK);
        let response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text("Put someone else in");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Swap {name}")));
        if response.clicked() {
            actions.push(Link::Cell(first.at.into()));
            actions.push(Action::Press(Key::Char('s')));
        }
        response.context_menu(|ui| show_menu(ui, self.book.season(), first, actions));
    }

    fn more_button(&self, ui: &Ui, name: Rect, score: &Score, actions: &mut Actions) {
        let (colors, rect) =
            (palette(ui), Rect::from_center_size(name.right_center() - vec2(MORE / 2.0 - 4.0, 0.0), vec2(MORE, 24.0)));
        let response =
            ui.interact(rect, ui.scope_id().with("more"), Sense::CLICK).on_hover_text("Absent, substitute and more");
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, "More for this score"));
        let fill = if response.hovered() { colors.tint } else { colors.card };
        ui.painter().rect(rect, 5, fill, Stroke::new(1.0, colors.accent), egui::StrokeKind::Inside);
        for dot in [-6.0, 0.0, 6.0] {
            ui.painter().circle_filled(rect.center() + vec2(dot, 0.0), 1.8, colors.accent);
        }
        Popup::menu(&response).show(|ui| show_menu(ui, self.book.season(), score, actions));
    }

    /// What sets this bowler's night apart from the team's.
    fn tags(&self, score: &Score) -> String {
        let role = match score.role {
            Role::Regular => None,
            Role::Substitute => Some("sub"),
            Role::Pacer => Some("pacer"),
        };
        let timing = match score.timing {
            _ if score.timing == self.side.timing => None,
            Timing::BowledAhead => Some("ahead"),
            Timing::MadeUp { .. } => Some("made up"),
            Timing::OnTheNight | Timing::Postponed => None,
        };
        role.into_iter().chain(timing).collect::<Vec<_>>().join(", ")
    }

    /// A small figure in a cell's corner, in a league with bowler points.
    fn bowler_point(&self, ui: &Ui, cell: Rect, spot: Spot, game: Option<u8>, actions: &mut Actions) {
        let (won, corner) = (
            points(self.side.contest(Some(spot), game)),
            Rect::from_min_size(cell.min + vec2(0.0, 1.0), vec2(18.0, 13.0)),
        );
        let corner = corner.with_max_x(corner.left() + 5.0 + 4.6 * won.len() as f32);
        if let Some(session) = self.book.session() {
            figure(
                ui,
                corner,
                won.clone(),
                (bold(10.5), palette(ui).accent),
                Figure::Point(session, self.side.team, Some(spot), game),
                actions,
            );
        }
    }

    fn score(&self, ui: &Ui, rect: Rect, score: &Score, actions: &mut Actions) {
        let colors = palette(ui);
        let outcome = self.book.season().games.get(&score.at).map_or(&Outcome::Blank, |game| &game.outcome);
        let pins = or_blank(score.scratch);
        let (text, ink) = match outcome {
            Outcome::Absent => (format!("a{pins}"), colors.soft),
            Outcome::Excused => (format!("e{pins}"), colors.soft),
            Outcome::Vacant(_) => (format!("v{pins}"), colors.soft),
            Outcome::Part { .. } => (format!("i{pins}"), colors.ink),
            Outcome::Unfinished(boxes) => (format!("{}…", boxes.scorecard().score_so_far()), colors.soft),
            Outcome::Blank if !self.side.terms.is_scored(score.at.spot) => ("–".to_owned(), colors.soft),
            Outcome::Blank => {
                (if self.side.forfeit.covers(score.at.number) { "forfeit" } else { "" }.to_owned(), colors.soft)
            }
            _ if !score.in_average && self.side.terms.in_averages && score.role != Role::Pacer => {
                (format!("({pins})"), colors.ink)
            }
            _ if score.is_extra_game() => (format!("x{pins}"), colors.ink),
            _ => (pins, colors.ink),
        };
        let is_pending = self.book.saves().has(score.at);
        let is_doubted = self.doubts.iter().any(|doubt| doubt.games.contains(&score.at));
        let look = (text, if is_pending { colors.soft } else { ink });
        let entry_box = self.entry_box(ui, rect, score.at.into(), look, is_doubted, actions);
        entry_box.context_menu(|ui| show_menu(ui, self.book.season(), score, actions));
        if is_pending {
            ui.painter().circle_stroke(
                rect.right_top() + vec2(-5.0, 5.0),
                2.5,
                Stroke::new(1.2, if self.book.saves().trouble().is_some() { colors.error } else { colors.soft }),
            );
        }
        // A row of dots marks a game that has its balls.
        let dots: u8 = if outcome.has_balls() { 3 } else { 0 };
        for dot in 0..dots {
            ui.painter().circle_filled(rect.left_bottom() + vec2(6.0 + 3.5 * f32::from(dot), -5.0), 1.1, colors.accent);
        }
        self.bowler_point(ui, rect, score.at.spot, Some(score.at.number), actions);
    }
}

const ALL_ABSENT: &str = "Absent from this game on";

fn letter(label: &'static str, letter: char) -> (&'static str, String, Key) {
    (label, letter.to_string(), Key::Char(letter))
}

/// Two columns, so that it fits the smallest window: this game, and the bowler's night.
fn show_menu(ui: &mut Ui, season: &Season, score: &Score, actions: &mut Actions) {
    let outcome = season.games.get(&score.at).map_or(&Outcome::Blank, |game| &game.outcome);
    let terms = season.terms(score.at.session);
    let is_in_lineup = score.at.spot.is_in_lineup();
    let has_own_scores = is_in_lineup && !terms.is_baker;
    let is_classed_vacancy = outcome.is_vacant() && !season.rules().vacant.by_class.is_empty();
    let average = if score.in_average { "Leave out of the average" } else { "Count in the average" };
    let of_game = [
        (has_own_scores, letter("Absent", 'A')),
        (has_own_scores, letter("Excused, at full average", 'E')),
        (has_own_scores, letter("Vacant", 'V')),
        (is_classed_vacancy, letter("Another class's vacancy", 'C')),
        (has_own_scores, letter("Hurt or late", 'I')),
        (terms.is_scored(score.at.spot) && terms.scoring.ball_scoring().is_some(), letter("Ball by ball", 'B')),
        (score.bowler.is_some() && terms.in_averages && outcome.pins().is_some(), letter(average, 'N')),
        (!outcome.is_blank(), ("Clear the score", "Delete".to_owned(), Key::Delete)),
        (true, letter("Explain", '?')),
    ];
    let of_night = [
        (score.at.spot != Spot::TEAM, letter("Substitute, from this game", 'S')),
        (true, letter("Bowled ahead", 'H')),
        (true, letter("Made up later", 'M')),
        (is_in_lineup && score.at.spot.0 > 1, ("Move up", "Alt+↑".to_owned(), Key::MoveUp)),
        (is_in_lineup && score.at.spot.0 < season.rules().lineup, ("Move down", "Alt+↓".to_owned(), Key::MoveDown)),
        (score.bowler.is_some(), letter("Take out of the lineup", 'R')),
        (true, letter("Add a pacer", 'P')),
    ];
    ui.spacing_mut().interact_size.y = 25.0;
    ui.spacing_mut().item_spacing = vec2(10.0, 1.0);
    ui.spacing_mut().button_padding = vec2(8.0, 1.0);
    ui.set_width(470.0);
    ui.columns(2, |columns| {
        let games = score.at.number..=terms.games;
        let all_absent = Button::new(ALL_ABSENT).shortcut_text(vec!["A"; games.len()].join(" "));
        if has_own_scores && games.len() > 1 && columns[0].add(all_absent).accessible_name(ALL_ABSENT).clicked() {
            for number in games {
                actions.push(Link::Cell(GameAt { number, ..score.at }.into()));
                actions.push(Action::Press(Key::Char('a')));
            }
        }
        for (ui, items) in columns.iter_mut().zip([&of_game[..], &of_night[..]]) {
            for (_, (label, keys, key)) in items.iter().filter(|(is_offered, _)| *is_offered) {
                if ui
                    .add(Button::new(*label).shortcut_text(with_system_keys(ui, keys)))
                    .accessible_name(*label)
                    .clicked()
                {
                    actions.push(Link::Cell(score.at.into()));
                    actions.push(Action::Press(key.clone()));
                }
            }
        }
        if let Some(bowler) = score.bowler
            && columns[1].add(Button::new("Open the bowler's page").shortcut_text("")).clicked()
        {
            actions.push(Link::Page(Account::Bowler(bowler)));
        }
    });
}
