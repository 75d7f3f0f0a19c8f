//! Two bowlers side by side, and how they have done against each other.

use super::career::Career;
use crate::app::action::View;
use crate::app::cached::Cached;
use crate::app::listing::{Height, Listing};
use crate::app::open_book::Revision;
use crate::app::widgets::{self, fields};
use crate::league::{BowlerId, words};
use crate::report::{Cell, Fit, Table, cells};
use crate::tally::history::{Filter, History};
use crate::tally::honors::Milestones;
use egui::Ui;

type Rivals = Vec<(Option<BowlerId>, String)>;
type ComparedBowlers = (Revision, [BowlerId; 2], Filter);

#[derive(Default)]
pub struct Compare {
    other: Option<BowlerId>,
    career: Career,
    names: Cached<(Revision, BowlerId), Rivals>,
    figures: Cached<ComparedBowlers, (Listing, String)>,
}

impl Compare {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>, bowler: BowlerId, own: &History, filter: Filter) {
        let (book, season) = (view.book, view.book.season());
        let names = self.names.get((book.revision(), bowler), || {
            let mut others: Vec<_> = season.bowlers.values().filter(|other| other.id != bowler).collect();
            others.sort_by_cached_key(|other| (!season.members.contains_key(&other.id), other.sort_key()));
            [(None, "Choose a bowler".to_owned())]
                .into_iter()
                .chain(others.iter().map(|other| (Some(other.id), other.name.to_string())))
                .collect()
        });
        self.other.take_if(|other| *other == bowler || !season.bowlers.contains_key(other));
        widgets::card(ui, |ui| {
            ui.set_max_width(ui.available_width().min(640.0));
            fields::choice(ui, "Compare with", &mut self.other, names, 260.0);
            let Some(other) = self.other else { return };
            let Some((revision, career)) = self.career.get(ui, book, other) else { return };
            let (listing, record) = self.figures.get((revision, [bowler, other], filter), || {
                let theirs = History::of(career, filter);
                (
                    side_by_side([own, &theirs], [bowler, other].map(|id| season.bowler_name(id))),
                    record(own.against(&theirs), season.bowler_name(bowler)),
                )
            });
            ui.label(record.as_str());
            listing.show(ui, "compare", Height::Fill, view.actions);
        });
    }
}

fn record([won, tied, lost]: [u32; 3], name: &str) -> String {
    match won + tied + lost {
        0 => "Their teams have not met in these games.".to_owned(),
        games => format!(
            "Head to head, in {} when their teams met, {name} won {won}, tied {tied} and lost {lost}, scratch.",
            words::count(games, "game")
        ),
    }
}

fn side_by_side([own, theirs]: [&History; 2], names: [&str; 2]) -> Listing {
    let both = |label: &str, figure: fn(&History) -> Cell| cells![label, figure(own), figure(theirs)];
    let Milestones { good_game, good_series, .. } = Milestones::of(own.kind);
    let rows = [
        both("Average of these games", |it| it.totals.average().into()),
        both("Games", |it| it.totals.games.into()),
        both("High game", |it| it.totals.high_game.into()),
        both("High series", |it| it.totals.high_series.into()),
        both(&format!("{good_game} games"), |it| it.totals.good_games.into()),
        both(&format!("{good_series} series"), |it| it.totals.good_series.into()),
        both("Games ball by ball", |it| it.balls.games.into()),
        both("Strike %", |it| Cell::percent(it.balls.strikes.per_mille())),
        both("Spare %", |it| Cell::percent(it.balls.spares.per_mille())),
    ];
    Listing::new(Table::titled("").with(Fit::Text, [""]).with(Fit::Number, names).rows(rows))
}
