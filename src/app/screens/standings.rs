//! Standings, the playoffs, bowler points, the race for first, and the season in a chart.

use super::record_book::RecordBookScreen;
use super::schedule::RollOffs;
use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::listing::Blocks;
use crate::app::listing::{Height, Listing, tree};
use crate::app::open_book::{AsOf, OpenBook};
use crate::app::widgets::{self, charts, fields, soft};
use crate::league::{TeamId, Week, words};
use crate::report::{self, Block, CardsKind, Cell, Fit, Kind, Table, cells};
use crate::tally::bowlers::by_bowler_points;
use crate::tally::explain::Figure;
use egui::Ui;
use std::collections::BTreeMap;
use strum::VariantArray;

/// About the height of a line of the table.
const ROW: f32 = 29.0;
const LOWEST_CHART: f32 = 190.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, VariantArray)]
enum StandingsTab {
    #[default]
    #[strum(to_string = "Table")]
    Teams,
    Playoffs,
    #[strum(to_string = "Bowler points")]
    Bowlers,
    #[strum(to_string = "The race")]
    Race,
    #[strum(to_string = "Week by week")]
    Chart,
    #[strum(to_string = "Record book")]
    Records,
}

/// The stretch of the season that the table is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stretch {
    Final,
    /// The part that ends with this week.
    Part(Week),
    WholeSeason,
}

#[derive(Default)]
pub struct StandingsScreen {
    tab: StandingsTab,
    /// As chosen while that week was on show.
    stretch: Option<(Week, Stretch)>,
    stretches: Cached<AsOf, Vec<(Stretch, String)>>,
    teams: Cached<(AsOf, Stretch), (Listing, Vec<String>)>,
    /// The trees, and whatever else is said of the playoffs.
    playoffs: Cached<AsOf, (Vec<Table>, Blocks)>,
    bowlers: Cached<AsOf, Listing>,
    race: Cached<AsOf, Blocks>,
    places: Cached<AsOf, BTreeMap<TeamId, Vec<(Week, usize)>>>,
    champion: Cached<AsOf, Option<TeamId>>,
    roll_offs: RollOffs,
    records: RecordBookScreen,
    picked: Option<TeamId>,
}

/// Those that there are, the usual one first.
fn stretches(book: &OpenBook) -> Vec<(Stretch, String)> {
    let (week, parts) = (book.through(), book.season().rules().season.all_parts());
    let mut stretches = Vec::new();
    if report::final_table(book.tally(), week).is_some() {
        stretches.push((Stretch::Final, "Final standings".to_owned()));
    }
    for part in parts.iter().rev().filter(|part| *part.weeks.start() <= week.max(Week::FIRST)) {
        let name = words::capitalized(part.name.as_deref().unwrap_or("regular season"));
        stretches.push((Stretch::Part(*part.weeks.end()), name));
    }
    if stretches.len() > 1 && parts.len() > 1 {
        stretches.push((Stretch::WholeSeason, "Whole season".to_owned()));
    }
    stretches
}

fn teams(book: &OpenBook, stretch: Stretch) -> (Listing, Vec<String>) {
    let (tally, week) = (book.tally(), book.through());
    let standings = match stretch {
        Stretch::Final => return (Listing::new(report::final_table(tally, week).unwrap_or_default()), Vec::new()),
        Stretch::Part(last) => tally.standings(week.min(last)),
        Stretch::WholeSeason => tally.overall_standings(week),
    };
    (Listing::new(report::team_table(tally, &standings, &standings.lines)), report::footnotes(tally, &standings))
}

fn playoffs(book: &OpenBook) -> (Vec<Table>, Blocks) {
    let week = book.through();
    let mut blocks = report::playoff_blocks(book.season(), &book.tally().title(week), week);
    if blocks.is_empty() {
        let advice =
            "The playoffs are seeded once every match of the season is in. The race says who has a place so far.";
        blocks.extend(Block::text("", [advice.to_owned()]));
    }
    let trees = blocks.extract_if(.., |block| matches!(block, Block::Cards { kind: CardsKind::Brackets, .. }));
    (trees.flat_map(|block| block.tables().to_vec()).collect(), Blocks::new(blocks))
}

fn bowlers(book: &OpenBook) -> Listing {
    let (season, week) = (book.season(), book.through());
    let lines = book.tally().bowler_lines(week);
    let ranked = by_bowler_points(&lines);
    let rows = ranked.iter().map(|(place, line)| {
        cells![
            *place,
            Cell::bowler(season, line.bowler),
            line.team.map(|team| Cell::team(season, team)),
            Cell::explained(line.record.won, Figure::BowlerPoints(line.bowler, week)),
            line.record.lost,
            Cell::percent(line.record.per_mille())
        ]
    });
    let table = Table::titled("")
        .with(Fit::Number, ["Place"])
        .with(Fit::Text, ["Bowler", "Team"])
        .with(Fit::Key, ["Won"])
        .with(Fit::Number, ["Lost", "% won"]);
    Listing::new(table.rows(rows))
}

impl StandingsScreen {
    /// What Print means here.
    pub fn report(&self) -> Kind {
        if self.tab == StandingsTab::Records { Kind::Records } else { Kind::Standings }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let (book, season) = (view.book, view.book.season());
        let (week, as_of) = (book.through(), (book.revision(), book.through()));
        let stretches = self.stretches.get(as_of, || stretches(book)).clone();
        let chosen = stretches.iter().find(|(stretch, _)| self.stretch == Some((week, *stretch)));
        let mut stretch = chosen.or(stretches.first()).map_or(Stretch::WholeSeason, |(stretch, _)| *stretch);
        let has_a_choice = self.tab == StandingsTab::Teams && stretches.len() > 1;
        let part = match season.rules().season.part_of(week).name {
            Some(name) if !has_a_choice && self.tab != StandingsTab::Playoffs => format!("{name}, "),
            _ => String::new(),
        };
        let tabs = StandingsTab::VARIANTS.iter().copied().filter(|tab| match tab {
            StandingsTab::Playoffs => season.rules().playoffs.is_some(),
            StandingsTab::Bowlers => season.rules().points.has_bowler_points(),
            StandingsTab::Teams | StandingsTab::Race | StandingsTab::Chart | StandingsTab::Records => true,
        });
        if !tabs.clone().any(|tab| tab == self.tab) {
            self.tab = StandingsTab::Teams;
        }
        widgets::title(ui, "Standings", &format!("{part}{}", book.through_label()), |ui| {
            widgets::tabs(ui, &mut self.tab, tabs)
        });
        self.roll_offs.show(ui, view);
        if let Some(champion) = self.champion.get(as_of, || book.tally().title(week).champion)
            && self.tab != StandingsTab::Records
        {
            widgets::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::strong(format!("Champion: {}", season.team_name(*champion)), 19.0));
                    if ui.button("How it was decided").clicked() {
                        view.actions.push(Link::Explain(Figure::Title(week)));
                    }
                });
            });
        }
        match self.tab {
            StandingsTab::Teams => {
                if has_a_choice && fields::choice(ui, "Standings of", &mut stretch, &stretches, 200.0).changed() {
                    self.stretch = Some((week, stretch));
                }
                let (listing, notes) = self.teams.get((as_of, stretch), || teams(book, stretch));
                soft(
                    ui,
                    if week.0 == 0 {
                        "The standings start with the first night's scores, typed on Enter scores.".to_owned()
                    } else if notes.is_empty() {
                        "Click a place or points to see the working, or a heading to sort.".to_owned()
                    } else {
                        notes.join("  ")
                    },
                );
                let table_height = ROW * (season.teams.len() + 2) as f32;
                if week.0 < 2 || ui.available_height() < table_height + LOWEST_CHART {
                    widgets::card(ui, |ui| listing.show(ui, "teams", Height::Fill, view.actions));
                } else {
                    widgets::card(ui, |ui| listing.show(ui, "teams", Height::Whole, view.actions));
                    self.chart(ui, book);
                }
            }
            StandingsTab::Playoffs => widgets::scrolled(ui, "playoffs", |ui| {
                let (trees, rest) = self.playoffs.get(as_of, || playoffs(book));
                for table in trees.iter() {
                    if widgets::card(ui, |ui| tree(ui, table)).clicked() {
                        view.actions.push(Link::Explain(Figure::Title(week)));
                    }
                }
                rest.show(ui, view.actions);
            }),
            StandingsTab::Bowlers => widgets::card(ui, |ui| {
                self.bowlers.get(as_of, || bowlers(book)).show(ui, "bowlers", Height::Fill, view.actions)
            }),
            StandingsTab::Race => widgets::scrolled(ui, "race", |ui| {
                self.race.get(as_of, || Blocks::of_report(book.tally(), Kind::Race, week, None)).show(ui, view.actions)
            }),
            StandingsTab::Chart if week.0 < 2 => {
                widgets::empty(ui, "Too soon for a chart", "It needs two weeks of results.", |_| {})
            }
            StandingsTab::Chart => self.chart(ui, book),
            StandingsTab::Records => self.records.show(ui, view),
        }
    }

    fn chart(&mut self, ui: &mut Ui, book: &OpenBook) {
        let (season, week) = (book.season(), book.through());
        widgets::card(ui, |ui| {
            let places = self.places.get((book.revision(), week), || book.tally().places_by_week(week));
            let leader = places
                .iter()
                .min_by_key(|(_, weeks)| weeks.last().map(|(week, place)| (std::cmp::Reverse(*week), *place)))
                .map(|(team, _)| *team);
            let mut picked = self.picked.filter(|team| places.contains_key(team)).or(leader);
            let teams: Vec<_> = places.keys().map(|team| (Some(*team), season.team_name(*team).to_owned())).collect();
            if fields::choice(ui, "Team to pick out", &mut picked, &teams, 240.0).changed() {
                self.picked = picked;
            }
            charts::places(ui, season, places, picked, ui.available_height());
        });
    }
}
