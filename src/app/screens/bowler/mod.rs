//! A bowler's page, over every league and season in the book.

mod balls;
mod career;
mod charts;
mod compare;
mod filters;
mod games;
mod glance;

use super::record_book::FetchedRecords;
use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::forms::{FormButton, form_buttons};
use crate::app::listing::{Height, Listing};
use crate::app::open_book::{OpenBook, Revision};
use crate::app::widgets::{self, soft, strong};
use crate::league::{Account, BowlerId, Outing, Place, SessionId, words};
use crate::report;
use crate::tally::explain::Figure;
use crate::tally::history::{Filter, History};
use crate::tally::record_book::OtherSeasons;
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
    records: FetchedRecords,
    figures: Cached<(Revision, Option<Revision>, BowlerId, Filter), BowlerPageFigures>,
    compare: compare::Compare,
}

struct BowlerPageFigures {
    history: History,
    nights: Listing,
    seasons: Listing,
    balls: Listing,
    honors: Listing,
    charts: charts::Charts,
}

impl BowlerPageFigures {
    fn of(book: &OpenBook, bowler: BowlerId, career: &[Outing], others: &OtherSeasons, filter: Filter) -> Self {
        let history = History::of(career, filter);
        Self {
            nights: Listing::new(report::night_table(&history))
                .linking(history.outings.iter().rev().map(|outing| Link::Outing(outing.session))),
            seasons: Listing::new(report::season_table(&history)),
            balls: Listing::new(report::ball_table(&history.balls)),
            honors: Listing::new(report::honor_table(book.tally(), bowler, career, others, &history)),
            charts: charts::Charts::of(&history),
            history,
        }
    }
}

impl BowlerPage {
    pub fn filter(&self) -> Filter {
        self.filters.filter()
    }

    pub fn show_night(&mut self, session: SessionId) {
        self.night = Some(session);
        self.tab = Tab::Games;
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
        let records = self.records.get(ui, book);
        if let Some((_, records, _)) = records {
            glance::show(ui, view, bowler, records.career_of(bowler));
        }
        let (records_revision, others) =
            records.map_or((None, OtherSeasons::NONE), |(of, _, others)| (Some(of), others));
        let Some((revision, career)) = self.career.get(ui, book, bowler) else { return };
        self.filters.turn_to(bowler, career, book.season().rules().scoring);
        let filter = self.filters.filter();
        let figures = self.figures.get((revision, records_revision, bowler, filter), || {
            BowlerPageFigures::of(book, bowler, career, others, filter)
        });
        if career.is_empty() {
            return widgets::empty(
                ui,
                "No games yet",
                "Their averages, charts and scorecards appear here once they have bowled.",
                |_| {},
            );
        }
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            widgets::tabs(ui, &mut self.tab, <Tab as strum::VariantArray>::VARIANTS.iter().copied());
            if ui.max_rect().width() < 1300.0 {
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
        let is_on_a_team = season.place_of(bowler, season.coming_week()).and_then(Place::team).is_some();
        if is_on_a_team && ui.button("Replace…").clicked() {
            view.actions.ask(forms::bowler::replace(view.book, Some(Account::Bowler(bowler))));
        }
    });
    ui.horizontal_wrapped(|ui| {
        handicap(ui, view, bowler);
        if let Some(person) = season.bowlers.get(&bowler) {
            let number = person.number.as_ref().map(|number| format!("No. {number}"));
            let contacts = [&person.phone, &person.email].map(|text| (!text.is_empty()).then(|| text.clone()));
            let details = words::dotted([number].into_iter().chain(contacts));
            if !details.is_empty() {
                soft(ui, details);
            }
        }
    });
}

/// The one that the sheet prints, which opens its working.
fn handicap(ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId) {
    let (tally, week) = (view.book.tally(), view.book.through());
    let rule = &tally.season().rules().handicap;
    let handicap = tally.average_going_into(bowler, week.next()).and_then(|average| rule.for_average(average.value));
    if let Some(handicap) = handicap {
        let text = format!("Handicap {}, from {}", handicap.pins, handicap.average);
        if widgets::link(ui, strong(text, 16.0).color(ui.visuals().hyperlink_color)).clicked() {
            view.actions.push(Link::Explain(Figure::NextHandicap(bowler, week)));
        }
        ui.add_space(8.0);
    }
}
