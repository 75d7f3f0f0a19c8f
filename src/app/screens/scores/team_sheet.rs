//! One team's half of the recap sheet: its title, its columns, and the lines of sums under the bowlers.

use crate::app::action::{Actions, Link};
use crate::app::cell::{ScoreCell, ScoreRow};
use crate::app::entry::ScoreGrid;
use crate::app::open_book::OpenBook;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::words::or_blank;
use crate::league::{Account, Pins, Season, Spot, Timing, words};
use crate::tally::doubts::{Doubt, paper_agrees};
use crate::tally::explain::Figure;
use crate::tally::matches::{SideResult, TeamGame};
use crate::tally::points::{Contest, Verdict};
use egui::{Align2, Color32, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

const TITLE: f32 = 40.0;
const SMALL: f32 = 24.0;
const BOWLER: f32 = 35.0;
const GAME: f32 = 56.0;
const FIGURE: f32 = 40.0;
pub(super) const MARGIN: f32 = 14.0;

pub fn least_width(season: &Season) -> f32 {
    2.0 * MARGIN + 150.0 + 2.0 * FIGURE + GAME * f32::from(season.rules().games + 1)
}

pub struct Sheet<'a> {
    pub book: &'a OpenBook,
    pub grid: &'a ScoreGrid,
    pub side: &'a SideResult,
    pub doubts: &'a [Doubt],
    /// Scroll to the cursor, which has just moved.
    pub reveal: bool,
}

impl Sheet<'_> {
    pub fn show(&self, ui: &mut Ui, actions: &mut Actions) {
        let (colors, rules) = (palette(ui), self.book.season().rules());
        let sums = if rules.handicap.is_used() { 4.0 } else { 2.0 };
        let changes_lanes = self.book.session().is_some_and(|session| self.book.season().changes_lanes(session));
        let headings = if changes_lanes { 3.0 } else { 1.0 };
        let height = TITLE + SMALL * headings + BOWLER * self.side.rows().len() as f32 + SMALL * sums + 32.0 + 12.0;
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect(rect, 10, colors.card, Stroke::new(1.0, colors.line), StrokeKind::Inside);
        let game_width = ((rect.width() - 260.0) / f32::from(self.side.terms.games)).clamp(36.0, GAME + 4.0);
        let mut top = rect.top();
        let mut next = |height: f32| {
            top += height;
            RowLayout {
                rect: Rect::from_x_y_ranges(rect.x_range().shrink(MARGIN), top - height..=top),
                games: self.side.terms.games,
                game_width,
            }
        };

        self.title(ui, next(TITLE).rect.translate(vec2(0.0, 3.0)), actions);
        let line = next(SMALL);
        let mut headings = vec![(line.average(), "Avg".to_owned()), (line.series(), "Series".to_owned())];
        headings.extend(rules.handicap.is_used().then(|| (line.handicap(), "Hcp".to_owned())));
        headings.extend((1..=self.side.terms.games).map(|number| {
            (inside(line.game(number)), format!("{}{number}", if game_width < GAME { "G" } else { "Game " }))
        }));
        for (rect, text) in headings {
            paint_text(ui, rect, Align2::RIGHT_CENTER, text, bold(12.5), colors.soft);
        }
        if changes_lanes {
            self.opponents(ui, next(SMALL), next(SMALL), actions);
        }
        for row in self.side.rows() {
            self.bowler(ui, next(BOWLER), row, actions);
        }

        let gap = next(4.0);
        ui.painter().hline(gap.rect.x_range(), gap.rect.bottom(), Stroke::new(1.0, colors.line));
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
        let (colors, season, side) = (palette(ui), self.book.season(), self.side);
        // The recap sheet and the schedule know a team by its number, unless its name has that.
        let number = season.teams.get(&side.team).map(|team| format!("Team {}", team.number));
        let number = number.filter(|number| number != season.team_name(side.team));
        let place = words::dotted([side.lane.map(|lane| format!("Lane {lane}")), number]);
        let place = paint_text(ui, rect, Align2::LEFT_CENTER, place, regular(15.0), colors.soft);
        let state = match side.timing {
            _ if side.forfeit.covers_all(side.terms.games) && side.is_forfeit_afterward => "Forfeit afterward · ",
            _ if side.forfeit.covers_all(side.terms.games) => "Forfeit · ",
            _ if side.won_tie_break => "Won extra frames · ",
            Timing::Postponed => "Postponed · ",
            Timing::BowledAhead => "Bowled ahead · ",
            Timing::MadeUp { after } => &format!("After week {after} · "),
            Timing::OnTheNight => "",
        };
        let name = rect.with_min_x(place.right() + 10.0).with_max_x(rect.right() - 80.0 - 7.0 * state.len() as f32);
        let name = paint_text(ui, name, Align2::LEFT_CENTER, season.team_name(side.team), bold(19.0), colors.ink);
        self.name_link(ui, name, Account::Team(side.team), actions);
        let won = if side.record.played().is_zero() {
            state.trim_end_matches(" · ").to_owned()
        } else {
            format!("{state}{}", words::count(side.record.won, "point"))
        };
        if let Some(session) = self.book.session() {
            figure(
                ui,
                rect.with_min_x(name.right() + 4.0),
                won,
                (bold(16.5), colors.accent),
                Figure::MatchPoints(session, side.team),
                actions,
            );
        }
    }

    pub(super) fn name_link(&self, ui: &Ui, rect: Rect, who: Account, actions: &mut Actions) {
        let response = ui
            .interact(rect, ui.scope_id().with((who, rect.min.y as i32)), Sense::CLICK)
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        response
            .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, self.book.season().account_name(who)));
        if response.clicked() {
            actions.push(Link::Page(who));
        }
    }

    fn whose(&self, cell: ScoreCell) -> String {
        let (season, score) = (self.book.season(), self.side.scores().find(|score| ScoreCell::from(score.at) == cell));
        match score {
            Some(score) if score.at.spot == Spot::TEAM => format!("Baker score of {}", season.team_name(cell.team)),
            Some(score) => score.bowler.map_or("Nobody", |bowler| season.bowler_name(bowler)).to_owned(),
            None => format!("Paper total of {}", season.team_name(cell.team)),
        }
    }

    /// Draws a box that can hold the cursor. A click only selects it.
    pub(super) fn entry_box(
        &self,
        ui: &Ui,
        rect: Rect,
        cell: ScoreCell,
        (text, ink): (String, Color32),
        is_doubted: bool,
        actions: &mut Actions,
    ) -> Response {
        let colors = palette(ui);
        let is_cursor = self.grid.cursor == Some(cell) && !self.grid.is_at_end;
        let (fill, outline) = match (is_cursor, self.grid.input.refusal.is_some()) {
            (true, true) => (colors.error_tint, Stroke::new(2.5, colors.error)),
            (true, false) => (colors.card, Stroke::new(2.5, colors.accent)),
            _ if is_doubted => (colors.warning_tint, Stroke::new(1.0, colors.warning)),
            _ => (colors.band, Stroke::new(1.0, colors.line)),
        };
        ui.painter().rect(rect, 5, fill, outline, StrokeKind::Inside);
        let is_typing = is_cursor && self.grid.input.is_typing();
        let (text, ink) = if is_typing { (self.grid.input.text().to_owned(), colors.accent) } else { (text, ink) };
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
            paint_text(ui, rect.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, "!", bold(14.0), colors.warning);
        }
        if is_cursor && self.reveal {
            ui.scroll_to_rect(
                rect.expand2(vec2(0.0, if cell.row == ScoreRow::Spot(Spot(1)) { TITLE + SMALL + 4.0 } else { 12.0 })),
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
                format!("{}, game {}: {}", self.whose(cell), cell.game, if text.is_empty() { "empty" } else { &text }),
            )
        });
        if (response.clicked() || response.secondary_clicked()) && !is_cursor {
            actions.push(Link::Cell(cell));
        }
        response
    }

    fn opponents(&self, ui: &Ui, lanes: RowLayout, against: RowLayout, actions: &mut Actions) {
        let (colors, season, Some(session)) = (palette(ui), self.book.season(), self.book.session()) else { return };
        for (row, label) in [(lanes, "Lane"), (against, "Against team")] {
            paint_text(ui, row.rect, Align2::LEFT_CENTER, label, regular(14.0), colors.soft);
        }
        for (number, game) in (1..).zip(&self.side.games) {
            let lane = or_blank(season.lane_in_game(session, self.side.team, number));
            paint_text(ui, inside(lanes.game(number)), Align2::RIGHT_CENTER, lane, regular(14.0), colors.soft);
            let cell = inside(against.game(number));
            let Some(opponent) = game.opponent.and_then(|team| season.teams.get(&team)) else {
                paint_text(ui, cell, Align2::RIGHT_CENTER, "bye", regular(14.0), colors.soft);
                continue;
            };
            paint_text(ui, cell, Align2::RIGHT_CENTER, opponent.number, regular(14.0), colors.accent);
            let response = ui.interact(cell, ui.scope_id().with(("against", self.side.team, number)), Sense::CLICK);
            let name = format!("Game {number} against {}", opponent.name);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Link, true, &name));
            if response.on_hover_text(&name).clicked() {
                actions.0.extend(season.match_of(session, opponent.id).map(|theirs| Link::Match(theirs).into()));
            }
        }
    }

    fn sums(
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

    fn points(&self, ui: &Ui, line: RowLayout, actions: &mut Actions) {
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

    fn paper(&self, ui: &Ui, line: RowLayout, actions: &mut Actions) {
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

/// One line of the sheet, cut into its columns.
#[derive(Clone, Copy)]
pub struct RowLayout {
    pub rect: Rect,
    pub games: u8,
    pub game_width: f32,
}

impl RowLayout {
    fn column(self, right: f32, width: f32) -> Rect {
        Rect::from_x_y_ranges(self.rect.right() - right - width..=self.rect.right() - right, self.rect.y_range())
    }

    pub fn series(self) -> Rect {
        self.column(0.0, 50.0)
    }

    pub fn game(self, number: u8) -> Rect {
        self.column(50.0 + self.game_width * f32::from(self.games - number), self.game_width)
    }

    pub fn handicap(self) -> Rect {
        self.column(58.0 + self.game_width * f32::from(self.games), FIGURE)
    }

    pub fn average(self) -> Rect {
        self.handicap().translate(vec2(-FIGURE, 0.0))
    }

    pub fn name(self) -> Rect {
        self.rect.with_max_x(self.average().left())
    }
}

/// Where a column's figures end, so that sums stand under the scores in their boxes.
pub fn inside(column: Rect) -> Rect {
    column.with_max_x(column.right() - 10.0)
}

/// A right-aligned figure, which explains itself when clicked.
pub(super) fn figure(
    ui: &Ui,
    rect: Rect,
    text: String,
    (font, ink): (FontId, Color32),
    about: Figure,
    actions: &mut Actions,
) {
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

pub(super) fn points(contest: Option<&Contest>) -> String {
    or_blank(
        contest
            .filter(|it| !matches!(it.verdict, Verdict::Open | Verdict::NotAtStake) && !it.worth.is_zero())
            .map(|it| it.record().won),
    )
}
