//! One team's half of the recap sheet.

use crate::app::action::{Actions, Link};
use crate::app::desk::Desk;
use crate::app::entry::{Cell, Grid, Row};
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::words::{self, or_blank};
use crate::league::{Account, Outcome, Pins, Role, Season, Spot, Timing};
use crate::tally::doubts::{Doubt, paper_agrees};
use crate::tally::explain::Figure;
use crate::tally::matches::{SideResult, TeamGame};
use crate::tally::points::{Contest, Verdict};
use crate::tally::scores::{Score, ScoreKind, scratch_so_far};
use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

const TITLE: f32 = 40.0;
const SMALL: f32 = 24.0;
const BOWLER: f32 = 35.0;
const GAME: f32 = 56.0;
const FIGURE: f32 = 40.0;
const MARGIN: f32 = 14.0;

pub fn least_width(season: &Season) -> f32 {
    2.0 * MARGIN + 130.0 + 2.0 * FIGURE + GAME * f32::from(season.rules().games + 1)
}

pub struct Sheet<'a> {
    pub desk: &'a Desk,
    pub grid: &'a Grid,
    pub side: &'a SideResult,
    pub doubts: &'a [Doubt],
    /// Scroll to the cursor, which has just moved.
    pub reveal: bool,
}

/// One line of the sheet, cut into its columns.
#[derive(Clone, Copy)]
struct Line {
    rect: Rect,
    games: u8,
    game_width: f32,
}

impl Line {
    fn column(self, right: f32, width: f32) -> Rect {
        Rect::from_x_y_ranges(self.rect.right() - right - width..=self.rect.right() - right, self.rect.y_range())
    }

    fn series(self) -> Rect {
        self.column(0.0, 50.0)
    }

    fn game(self, number: u8) -> Rect {
        self.column(50.0 + self.game_width * f32::from(self.games - number), self.game_width)
    }

    fn handicap(self) -> Rect {
        self.column(58.0 + self.game_width * f32::from(self.games), FIGURE)
    }

    fn average(self) -> Rect {
        self.handicap().translate(vec2(-FIGURE, 0.0))
    }

    fn name(self) -> Rect {
        self.rect.with_max_x(self.average().left())
    }
}

/// A right-aligned figure, which explains itself when clicked.
fn figure(ui: &Ui, rect: Rect, text: String, (font, ink): (FontId, Color32), about: Figure, actions: &mut Actions) {
    if text.is_empty() {
        return;
    }
    let painted = paint_text(ui, rect, Align2::RIGHT_CENTER, &text, font, ink);
    let response = ui
        .interact(rect, ui.scope_id().with((rect.min.x as i32, rect.min.y as i32)), Sense::CLICK)
        .on_hover_cursor(egui::CursorIcon::Help);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, &text));
    if response.hovered() {
        ui.painter().hline(painted.x_range(), painted.bottom(), Stroke::new(1.0, ink));
    }
    if response.clicked() {
        actions.push(Link::Explain(about));
    }
}

/// Where a column's figures end, so that sums stand under the scores in their boxes.
fn inside(column: Rect) -> Rect {
    column.with_max_x(column.right() - 10.0)
}

fn points(contest: Option<&Contest>) -> String {
    or_blank(
        contest
            .filter(|it| !matches!(it.verdict, Verdict::Open | Verdict::NotAtStake) && !it.worth.is_zero())
            .map(|it| it.record().won),
    )
}

impl Sheet<'_> {
    fn cell(&self, row: Row, game: u8) -> Option<Cell> {
        Some(Cell { session: self.desk.session()?, team: self.side.team, row, game })
    }

    pub fn show(&self, ui: &mut Ui, actions: &mut Actions) {
        let (colours, rules) = (palette(ui), self.desk.season.rules());
        let sums = if rules.handicap.is_used() { 4.0 } else { 2.0 };
        let height = TITLE + SMALL + BOWLER * self.side.rows.len() as f32 + SMALL * sums + 32.0 + 12.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect(rect, 10, colours.card, Stroke::new(1.0, colours.line), StrokeKind::Inside);
        let game_width = ((rect.width() - 260.0) / f32::from(rules.games)).clamp(36.0, GAME + 4.0);
        let mut top = rect.top();
        let mut next = |height: f32| {
            top += height;
            Line {
                rect: Rect::from_x_y_ranges(rect.x_range().shrink(MARGIN), top - height..=top),
                games: rules.games,
                game_width,
            }
        };

        self.title(ui, next(TITLE).rect.translate(vec2(0.0, 3.0)), actions);
        let line = next(SMALL);
        let mut headings = vec![(line.average(), "Avg".to_owned()), (line.series(), "Series".to_owned())];
        headings.extend(rules.handicap.is_used().then(|| (line.handicap(), "Hcp".to_owned())));
        headings.extend((1..=rules.games).map(|number| {
            (inside(line.game(number)), format!("{}{number}", if game_width < GAME { "G" } else { "Game " }))
        }));
        for (rect, text) in headings {
            paint_text(ui, rect, Align2::RIGHT_CENTER, text, bold(12.5), colours.soft);
        }
        for row in &self.side.rows {
            self.bowler(ui, next(BOWLER), row, actions);
        }

        let gap = next(4.0);
        ui.painter().hline(gap.rect.x_range(), gap.rect.bottom(), Stroke::new(1.0, colours.line));
        let is_begun = |game: &TeamGame| game.scratch > 0 || game.is_in;
        if rules.handicap.is_used() {
            self.sums(
                ui,
                next(SMALL),
                "Scratch",
                regular(15.0),
                |game| is_begun(game).then_some(game.scratch),
                actions,
            );
            self.sums(ui, next(SMALL), "Handicap", regular(15.0), |game| Some(game.handicap), actions);
        }
        self.sums(
            ui,
            next(SMALL),
            "Total",
            bold(16.5),
            |game| (is_begun(game) && !game.is_forfeited).then_some(game.scratch + game.handicap),
            actions,
        );
        self.points(ui, next(SMALL), actions);
        self.paper(ui, next(30.0), actions);
    }

    fn title(&self, ui: &Ui, rect: Rect, actions: &mut Actions) {
        let (colours, season, side) = (palette(ui), &self.desk.season, self.side);
        let lane = side
            .lane
            .map(|lane| paint_text(ui, rect, Align2::LEFT_CENTER, format!("Lane {lane}"), regular(15.5), colours.soft));
        let state = match side.timing {
            _ if side.forfeit.covers_all(season.rules().games) => "Forfeit · ",
            Timing::Postponed => "Postponed · ",
            Timing::BowledAhead => "Bowled ahead · ",
            Timing::OnTheNight => "",
        };
        let name = rect
            .with_min_x(lane.map_or(rect.left(), |lane| lane.right() + 10.0))
            .with_max_x(rect.right() - 80.0 - 7.0 * state.len() as f32);
        let name = paint_text(ui, name, Align2::LEFT_CENTER, season.team_name(side.team), bold(19.0), colours.ink);
        self.name_link(ui, name, Account::Team(side.team), actions);
        let won = if side.record.played().is_zero() {
            state.trim_end_matches(" · ").to_owned()
        } else {
            format!("{state}{}", words::count(side.record.won, "point"))
        };
        if let Some(session) = self.desk.session() {
            figure(
                ui,
                rect.with_min_x(name.right() + 4.0),
                won.clone(),
                (bold(16.5), colours.accent),
                Figure::MatchPoints(session, side.team),
                actions,
            );
        }
    }

    fn name_link(&self, ui: &Ui, rect: Rect, who: Account, actions: &mut Actions) {
        let response = ui
            .interact(rect, ui.scope_id().with((who, rect.min.y as i32)), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, self.desk.season.account_name(who)));
        if response.clicked() {
            actions.push(Link::Page(who));
        }
    }

    fn bowler(&self, ui: &Ui, line: Line, row: &[Score], actions: &mut Actions) {
        let (colours, season) = (palette(ui), &self.desk.season);
        let Some(first) = row.first() else { return };
        let at_cursor = row.iter().find(|score| self.grid.cursor == Some(score.at.into()));
        if at_cursor.is_some() {
            ui.painter().rect_filled(line.rect.expand2(vec2(MARGIN - 1.0, 0.0)), 0, colours.tint.gamma_multiply(0.6));
        }
        let holders: Vec<&[Score]> = row.chunk_by(|one, next| one.bowler == next.bowler).collect();
        for (index, games) in holders.iter().enumerate() {
            let (score, share) = (&games[0], line.rect.height() / holders.len() as f32);
            let part = Line {
                rect: Rect::from_min_size(
                    pos2(line.rect.left(), line.rect.top() + share * index as f32),
                    vec2(line.rect.width(), share),
                ),
                ..line
            };
            let size = if holders.len() == 1 { 16.0 } else { 13.0 };
            let (name, ink) = match score.bowler {
                Some(bowler) => (season.bowler_name(bowler), colours.ink),
                None => (if score.kind == ScoreKind::Vacant { "Vacant" } else { "Nobody yet: press S" }, colours.soft),
            };
            let role = match score.role {
                Role::Regular => "",
                Role::Substitute => "sub",
                Role::Pacer => "pacer",
            };
            let painted = paint_text(
                ui,
                part.name().with_max_x(part.name().right() - 6.0 * role.len() as f32),
                Align2::LEFT_CENTER,
                name,
                regular(size),
                ink,
            );
            paint_text(
                ui,
                part.rect.with_min_x(painted.right() + 6.0),
                Align2::LEFT_CENTER,
                role,
                bold(12.5),
                colours.accent,
            );
            if let Some(bowler) = score.bowler {
                self.name_link(ui, painted, Account::Bowler(bowler), actions);
            }
            let look = (regular(size - 1.0), colours.soft);
            figure(ui, part.average(), or_blank(score.average), look.clone(), Figure::NightAverage(score.at), actions);
            let handicap = score
                .average
                .filter(|_| season.rules().handicap.is_used() && score.role != Role::Pacer)
                .map(|_| score.handicap);
            figure(ui, part.handicap(), or_blank(handicap), look, Figure::Handicap(score.at), actions);
        }
        for score in row {
            self.score(ui, line.game(score.at.number).shrink2(vec2(2.0, 2.5)), score, actions);
        }
        let series = scratch_so_far(row);
        paint_text(ui, line.series(), Align2::RIGHT_CENTER, or_blank(series), bold(16.0), colours.ink);
        self.bowler_point(ui, line.series().translate(vec2(6.0, 0.0)), first.at.spot, None, actions);
    }

    /// A small figure in a cell's corner, in a league with bowler points.
    fn bowler_point(&self, ui: &Ui, cell: Rect, spot: Spot, game: Option<u8>, actions: &mut Actions) {
        let (won, corner) = (
            points(self.side.contest(Some(spot), game)),
            Rect::from_min_size(cell.min + vec2(0.0, 1.0), vec2(18.0, 13.0)),
        );
        let corner = corner.with_max_x(corner.left() + 5.0 + 4.6 * won.len() as f32);
        if let Some(session) = self.desk.session() {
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

    /// Draws a box that can hold the cursor. Returns whether it was clicked while it did.
    fn entry_box(
        &self,
        ui: &Ui,
        rect: Rect,
        cell: Cell,
        (text, ink): (String, Color32),
        is_doubted: bool,
        actions: &mut Actions,
    ) -> bool {
        let colours = palette(ui);
        let is_cursor = self.grid.cursor == Some(cell) && !self.grid.is_at_end;
        let (fill, outline) = match (is_cursor, self.grid.refusal.is_some()) {
            (true, true) => (colours.error_tint, Stroke::new(2.5, colours.error)),
            (true, false) => (colours.card, Stroke::new(2.5, colours.accent)),
            _ if is_doubted => (colours.warning_tint, Stroke::new(1.0, colours.warning)),
            _ => (colours.band, Stroke::new(1.0, colours.line)),
        };
        ui.painter().rect(rect, 5, fill, outline, StrokeKind::Inside);
        let is_typing = is_cursor && !self.grid.typed.is_empty();
        let (text, ink) = if is_typing { (self.grid.typed.clone(), colours.accent) } else { (text, ink) };
        let size = if rect.height() < 28.0 || rect.width() < 50.0 { 14.5 } else { 17.0 };
        paint_text(
            ui,
            rect.with_max_x(rect.right() - 8.0),
            Align2::RIGHT_CENTER,
            &text,
            if is_typing { bold(size) } else { regular(size) },
            ink,
        );
        if is_doubted {
            paint_text(ui, rect.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, "!", bold(14.0), colours.warning);
        }
        if is_cursor && self.reveal {
            ui.scroll_to_rect(
                rect.expand2(vec2(0.0, if cell.row == Row::Spot(Spot(1)) { TITLE + SMALL + 4.0 } else { 12.0 })),
                None,
            );
        }
        let response = ui.interact(
            rect,
            ui.scope_id().with((cell.team, cell.game_at().map(|at| at.spot), cell.game)),
            Sense::CLICK,
        );
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Cell,
                true,
                format!("Game {}: {}", cell.game, if text.is_empty() { "empty" } else { &text }),
            )
        });
        if response.clicked() && !is_cursor {
            actions.push(Link::Cell(cell));
        }
        response.clicked() && is_cursor
    }

    fn score(&self, ui: &Ui, rect: Rect, score: &Score, actions: &mut Actions) {
        let colours = palette(ui);
        let outcome = self.desk.season.games.get(&score.at).map_or(&Outcome::Blank, |game| &game.outcome);
        let pins = or_blank(score.scratch);
        let (text, ink) = match outcome {
            Outcome::Absent => (format!("a{pins}"), colours.soft),
            Outcome::Excused => (format!("e{pins}"), colours.soft),
            Outcome::Vacant(_) => (format!("v{pins}"), colours.soft),
            Outcome::Unfinished(boxes) => (format!("{}…", boxes.scorecard().score_so_far()), colours.soft),
            Outcome::Blank => {
                (if self.side.forfeit.covers(score.at.number) { "forfeit" } else { "" }.to_owned(), colours.soft)
            }
            _ if !score.in_average && score.role != Role::Pacer => (format!("({pins})"), colours.ink),
            _ => (pins, colours.ink),
        };
        let is_pending = self.desk.is_pending(score.at);
        let is_doubted = self.doubts.iter().any(|doubt| doubt.games.contains(&score.at));
        if self.entry_box(
            ui,
            rect,
            score.at.into(),
            (text, if is_pending { colours.soft } else { ink }),
            is_doubted,
            actions,
        ) {
            actions.push(if score.is_empty_spot() {
                Link::Explain(Figure::Score(score.at)).into()
            } else {
                crate::app::action::Action::Press(crate::app::entry::Key::Char('b'))
            });
        }
        if is_pending {
            ui.painter().circle_stroke(
                rect.right_top() + vec2(-5.0, 5.0),
                2.5,
                Stroke::new(1.2, if self.desk.trouble.is_some() { colours.error } else { colours.soft }),
            );
        }
        // A row of dots marks a game that has its balls.
        for dot in (0..3u8).filter(|_| matches!(outcome, Outcome::Balls(_) | Outcome::Unfinished(_))) {
            ui.painter().circle_filled(
                rect.left_bottom() + vec2(6.0 + 3.5 * f32::from(dot), -5.0),
                1.1,
                colours.accent,
            );
        }
        self.bowler_point(ui, rect, score.at.spot, Some(score.at.number), actions);
    }

    fn sums(
        &self,
        ui: &Ui,
        line: Line,
        label: &str,
        font: FontId,
        pins: impl Fn(&TeamGame) -> Option<Pins>,
        actions: &mut Actions,
    ) {
        let (colours, Some(session)) = (palette(ui), self.desk.session()) else { return };
        let ink = |is_in: bool| if is_in { colours.ink } else { colours.soft };
        paint_text(ui, line.rect, Align2::LEFT_CENTER, label, font.clone(), colours.soft);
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

    fn points(&self, ui: &Ui, line: Line, actions: &mut Actions) {
        let (colours, Some(session)) = (palette(ui), self.desk.session()) else { return };
        paint_text(ui, line.rect, Align2::LEFT_CENTER, "Points", regular(15.0), colours.soft);
        for (game, rect) in
            (1..=line.games).map(|number| (Some(number), inside(line.game(number)))).chain([(None, line.series())])
        {
            figure(
                ui,
                rect,
                points(self.side.contest(None, game)),
                (bold(15.5), colours.accent),
                Figure::Point(session, self.side.team, None, game),
                actions,
            );
        }
    }

    fn paper(&self, ui: &Ui, line: Line, actions: &mut Actions) {
        let colours = palette(ui);
        paint_text(ui, line.rect, Align2::LEFT_CENTER, "Totals on the paper, to check", regular(14.0), colours.soft);
        for (cell, game) in
            (1..).zip(&self.side.games).filter_map(|(number, game)| Some((self.cell(Row::Paper, number)?, game)))
        {
            let paper =
                self.desk.season.paper_totals.get(&(cell.session, cell.team, cell.game)).map(|total| total.pins);
            let agrees = paper.filter(|_| game.is_in).map(|paper| paper_agrees(game, paper));
            let text = format!("{}{}", if agrees == Some(true) { "✓" } else { "" }, or_blank(paper));
            self.entry_box(
                ui,
                line.game(cell.game).shrink2(vec2(2.0, 2.5)),
                cell,
                (text, colours.soft),
                agrees == Some(false),
                actions,
            );
        }
    }
}
