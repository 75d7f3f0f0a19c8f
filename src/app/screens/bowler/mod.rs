//! A bowler's page, over every league and season in the book.

mod balls;
mod career;
mod charts;
mod compare;
mod filters;
mod games;

use crate::app::action::{Command, Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::forms::{FormButton, form_buttons};
use crate::app::listing::{Height, Listing};
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, soft, strong};
use crate::league::{BowlerId, Outing, SessionId, words};
use crate::report;
use crate::tally::history::{Filter, History, Totals};
use egui::Ui;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
enum Tab {
    #[default]
    Games,
    Charts,
    #[strum(to_string = "Ball by ball")]
    Balls,
    Seasons,
    Honors,
    Compare,
}

#[derive(Default)]
pub struct BowlerPage {
    tab: Tab,
    filters: filters::Filters,
    night: Option<SessionId>,
    career: career::Career,
    figures: Cached<(Revision, BowlerId, Filter), Figures>,
    compare: compare::Compare,
}

struct Figures {
    history: History,
    nights: Listing,
    seasons: Listing,
    balls: Listing,
    honors: Listing,
    charts: charts::Charts,
}

impl Figures {
    fn of(book: &OpenBook, bowler: BowlerId, career: &[Outing], filter: Filter) -> Self {
        let history = History::of(career, filter);
        Self {
            nights: Listing::new(report::night_table(&history))
                .linking(history.outings.iter().rev().map(|outing| Link::Outing(outing.session))),
            seasons: Listing::new(report::season_table(&history)),
            balls: Listing::new(report::ball_table(&history.balls)),
            honors: Listing::new(report::honor_table(book.tally(), bowler, career, &history)),
            charts: charts::Charts::of(&history),
            history,
        }
    }
}

fn headline(totals: &Totals) -> [(&'static str, String); 6] {
    let shown = |figure: Option<i64>| figure.map_or("–".to_owned(), |figure| figure.to_string());
    [
        ("Average", shown(totals.average())),
        ("Games", totals.games.to_string()),
        ("High game", shown(totals.high_game.map(i64::from))),
        ("High series", shown(totals.high_series.map(i64::from))),
        ("200 games", totals.games_of_200.to_string()),
        ("600 series", totals.series_of_600.to_string()),
    ]
}

impl BowlerPage {
    pub fn filter(&self) -> Filter {
        self.filters.filter()
    }

    pub fn show_night(&mut self, session: SessionId) {
        (self.night, self.tab) = (Some(session), Tab::Games);
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId) {
        if ui.available_height() < 520.0 {
            widgets::scrolled(ui, "bowler", |ui| {
                ui.allocate_ui(egui::vec2(ui.available_width(), 660.0), |ui| self.page(ui, view, bowler))
            });
        } else {
            self.page(ui, view, bowler);
        }
    }

    fn page(&mut self, ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId) {
        let book = view.book;
        heading(ui, view, bowler);
        let Some((revision, career)) = self.career.get(ui, book, bowler) else { return };
        self.filters.turn_to(bowler, career);
        let filter = self.filters.filter();
        let figures = self.figures.get((revision, bowler, filter), || Figures::of(book, bowler, career, filter));
        if career.is_empty() {
            return widgets::empty(
                ui,
                "No games yet",
                "Their averages, charts and scorecards appear here once they have bowled.",
                |_| {},
            );
        }
        ui.columns(6, |columns| {
            for (ui, (label, figure)) in columns.iter_mut().zip(headline(&figures.history.totals)) {
                widgets::card_frame(ui).inner_margin(egui::Margin::symmetric(12, 5)).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = -5.0;
                    ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
                        (ui.label(strong(figure, 24.0)), ui.label(egui::RichText::new(label).size(13.5).weak()))
                    });
                });
            }
        });
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            widgets::tabs(ui, &mut self.tab, <Tab as strum::VariantArray>::VARIANTS.iter().copied());
            if ui.max_rect().width() < 900.0 {
                ui.end_row()
            } else {
                ui.add_space(8.0)
            }
            self.filters.show(ui, career);
        });
        match self.tab {
            _ if figures.history.outings.is_empty() => {
                widgets::empty(ui, "No games like that", "Widen the season, the dates or the kind of scoring.", |_| {})
            }
            Tab::Games => games::show(ui, &figures.history, &mut figures.nights, self.night, view.actions),
            Tab::Charts => figures.charts.show(ui, &figures.history, view.actions),
            Tab::Balls => balls::show(ui, &figures.history.balls, &mut figures.balls, view.actions),
            Tab::Seasons => widgets::card(ui, |ui| figures.seasons.show(ui, "seasons", Height::Fill, view.actions)),
            Tab::Honors if figures.honors.is_empty() => widgets::empty(
                ui,
                "No honors yet",
                "Personal bests, clean games and the like are found by themselves.",
                |_| {},
            ),
            Tab::Honors => widgets::card(ui, |ui| figures.honors.show(ui, "honors", Height::Fill, view.actions)),
            Tab::Compare => self.compare.show(ui, view, bowler, &figures.history, filter),
        }
    }
}

fn heading(ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId) {
    let season = view.book.season();
    let place = season.place_name(season.place_of(bowler, season.last_week()));
    widgets::title(ui, season.bowler_name(bowler), place, |ui| {
        let forms: [FormButton<BowlerId>; 4] = [
            ("Edit…", forms::bowler::edit),
            ("Move or retire…", forms::bowler::move_or_retire),
            ("Fix an average…", forms::bowler::fix_average),
            ("Merge…", |book, bowler| forms::bowler::merge(book, bowler, None)),
        ];
        form_buttons(ui, view, &forms, bowler);
        if ui.button("Print history").clicked() {
            view.actions.push(Command::Print);
        }
    });
    if let Some(person) = season.bowlers.get(&bowler) {
        let details = [
            words::or_blank(person.number.as_ref().map(|number| format!("No. {number}"))),
            person.phone.clone(),
            person.email.clone(),
        ];
        let details: Vec<String> = details.into_iter().filter(|detail| !detail.is_empty()).collect();
        if !details.is_empty() {
            soft(ui, details.join("  ·  "));
        }
    }
}
