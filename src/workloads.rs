//! The pieces of work that `benches/` times. Not part of the library: anything here may change.

use crate::app::Window;
use crate::book::Book;
use crate::import::Import;
use crate::jobs::{choose::Which, new_league::NewLeague, reports};
use crate::league::{NextId, Outcome, Season, SheetStyle, Week};
use crate::report::{Kind, Pages};
use crate::tally::Tally;
use crate::tally::history::{Filter, History};
use std::error::Error;
use std::path::Path;
use std::time::Duration;

type Measured<T> = Result<T, Box<dyn Error>>;

/// The latest season of a book's first league.
pub struct Opened {
    book: Book,
    season: Season,
}

impl Opened {
    pub fn new(path: &Path) -> Measured<Self> {
        let book = Book::open(path)?;
        let league = book.seasons()?.first().map(|entry| entry.league.name.clone());
        Ok(Self { season: Which { league, season: None }.load(&book)?, book })
    }

    pub fn season_id(&self) -> i64 {
        self.season.id().0
    }

    pub fn standings(&self) -> usize {
        Tally::of(&self.season).standings(self.season.latest_week()).lines.len()
    }

    /// Changes a week 1 score in memory, then works out every figure again.
    pub fn correct_week_one(&mut self, pins: u16) -> Measured<usize> {
        let at = *self.season.games.keys().next().ok_or("no games")?;
        self.season.change(|draft| draft.enter(at, Outcome::Total(pins, draft.rules().scoring)))?;
        let (tally, week) = (Tally::of(&self.season), self.season.latest_week());
        Ok(tally.standings(week).lines.len() + tally.bowler_lines(week).len())
    }

    pub fn history(&self) -> Measured<i64> {
        let career = self.book.career(*self.season.members.keys().next().ok_or("no bowlers")?)?;
        Ok(History::of(&career, Filter::default()).totals.games)
    }

    pub fn sheet_as_pdf(&self, week: u16) -> Measured<usize> {
        let document =
            reports::ReportRequest::new(Kind::Standings, Week(week)).document(&self.book, &Tally::of(&self.season))?;
        Ok(Pages::of(&document)?.pdf()?.len())
    }

    pub fn publish(&self, folder: &Path) -> Measured<usize> {
        Ok(reports::publish(&self.book, &Tally::of(&self.season), self.season.latest_week(), folder, |_| {})?)
    }

    pub fn clear_the_last_week(&mut self) -> Measured<()> {
        let night = self.season.session_of(self.season.last_week()).ok_or("no night")?.id;
        let games: Vec<_> = self.season.games_in(night).map(|game| game.at).collect();
        let clear = |draft: &mut crate::league::Draft<'_>| {
            games.iter().try_fold(String::new(), |_, at| draft.enter(*at, Outcome::Blank))
        };
        Ok(self.book.apply(&self.season.change(clear)?)?)
    }

    pub fn bare_totals(&self) -> usize {
        self.season.games.values().filter(|game| matches!(game.outcome, Outcome::Total(..))).count()
    }

    /// Dues, side pots and the bank, for every week bowled.
    pub fn add_money(&mut self) -> Measured<()> {
        Ok(self.book.apply(&self.season.change(crate::jobs::demo::add_money)?)?)
    }

    /// The first of next week's recap sheets as a 12-megapixel JPEG, with a stroke in every box to be read.
    pub fn photograph_a_recap_sheet(&self, file: &Path) -> Measured<()> {
        const PIXELS_A_POINT: f64 = 5.0;
        let request = reports::ReportRequest::new(Kind::RecapSheets, self.season.latest_week());
        let document = request.document(&self.book, &Tally::of(&self.season))?;
        let mut page = Pages::of(&document)?.picture(0, PIXELS_A_POINT).ok_or("no page")?;
        for team in document.json["teams"].as_array().into_iter().flatten().take(2) {
            let rows = team["bowlers"].as_array().into_iter().flatten().map(|bowler| &bowler["boxes"]);
            for row in rows.chain([&team["scratch_boxes"], &team["total_boxes"]]) {
                for area in serde_json::from_value::<Vec<[f64; 4]>>(row.clone())? {
                    let [left, top, width, height] = area.map(|points| (points * PIXELS_A_POINT) as u32);
                    let stroke = image::RgbaImage::from_pixel(12, height / 2, image::Rgba([30, 30, 90, 255]));
                    image::imageops::overlay(&mut page, &stroke, (left + width / 2).into(), (top + height / 4).into());
                }
            }
        }
        Ok(image::DynamicImage::from(page).into_rgb8().save(file)?)
    }
}

/// A new league's whole schedule, in memory, as the window plans it.
pub fn plan(teams: usize, weeks: u16) -> Measured<usize> {
    let league = NewLeague {
        name: "Large".parse()?,
        first_night: "2026-09-08".parse()?,
        skipped: Vec::new(),
        rules: format!("season.weeks = {weeks}").parse()?,
        paper: SheetStyle::default().paper,
        teams: Vec::new(),
        team_count: teams,
        namesakes: Default::default(),
    };
    Ok(league.begin(None, Default::default(), NextId(1))?.0.sides.len())
}

pub fn draw_brackets(entries: &[u16], seed: u32) -> usize {
    crate::league::bracket_draw::draw(entries, seed).len()
}

pub fn import(sheet: &Path, book: &Path) -> Measured<()> {
    Import { book: book.to_owned(), ..Import::default() }.plan_files(&[sheet.to_owned()])?.apply()?;
    Ok(())
}

/// The window with no screen: each call is one whole frame, up to the triangles. It says how
/// long the window would then wait before drawing again unasked.
pub fn frames(book: &Path) -> impl FnMut(Vec<egui::Event>) -> Duration + use<> {
    let context = egui::Context::default();
    let mut window = Window::new(&context, None, Some(book.to_owned()));
    while window.is_busy() {
        std::thread::yield_now();
        window.run_logic();
    }
    move |events| {
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
        let mut output = context.run_ui(egui::RawInput { events, screen_rect, ..Default::default() }, |ui| {
            window.run_logic();
            window.show(ui)
        });
        output.textures_delta.clear();
        std::hint::black_box(context.tessellate(output.shapes, output.pixels_per_point));
        output.viewport_output.values().map(|viewport| viewport.repaint_delay).min().unwrap_or(Duration::MAX)
    }
}
