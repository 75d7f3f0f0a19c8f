//! One team's half of the recap sheet.

mod bowlers;
mod cells;
mod layout;
mod opponents;
mod sums;

use crate::app::action::Actions;
use crate::app::entry::ScoreGrid;
use crate::app::open_book::OpenBook;
use crate::app::theme::{bold, palette, regular};
use crate::app::widgets::paint_text;
use crate::league::{Account, Season, Timing, words};
use crate::tally::doubts::Doubt;
use crate::tally::explain::Figure;
use crate::tally::matches::{SideResult, TeamGame};
use cells::figure;
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use layout::{RowLayout, inside};

const TITLE: f32 = 40.0;
const SMALL: f32 = 24.0;
const BOWLER: f32 = 35.0;
const GAME: f32 = 56.0;
const FIGURE: f32 = 40.0;
const MARGIN: f32 = 14.0;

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
                won.clone(),
                (bold(16.5), colors.accent),
                Figure::MatchPoints(session, side.team),
                actions,
            );
        }
    }
}
