//! Every team's roster, and the substitutes' list.

use crate::app::action::{Link, View};
use crate::app::cached::Cached;
use crate::app::forms;
use crate::app::open_book::{AsOf, OpenBook};
use crate::app::theme::palette;
use crate::app::widgets::{self, link, soft, strong};
use crate::league::{Account, BowlerId, Place, words};
use crate::tally::explain::Figure;
use egui::{Align, Layout, RichText, Ui};

struct Roster {
    place: Place,
    remark: String,
    /// Each with the average they take into the week.
    bowlers: Vec<(BowlerId, String)>,
}

#[derive(Default)]
pub struct Teams {
    rosters: Cached<AsOf, Vec<Roster>>,
}

fn rosters(book: &OpenBook) -> Vec<Roster> {
    let (season, week) = (book.season(), book.night().week);
    let roster = |place: Place| {
        let team = place.team().and_then(|team| season.teams.get(&team));
        let remark = match team {
            Some(team) if team.first_week > week => format!("joins in week {}", team.first_week),
            Some(team) => {
                team.last_week.map_or(words::or_blank(team.division.as_ref()), |last| format!("out after week {last}"))
            }
            None => String::new(),
        };
        let shown = team.map_or(week, |team| week.max(team.first_week));
        let average = |bowler: BowlerId| {
            (bowler, words::or_blank(book.tally().average_going_into(bowler, shown).map(|average| average.value)))
        };
        Roster { place, remark, bowlers: season.roster(place, shown).into_iter().map(average).collect() }
    };
    let all = season
        .teams_by_number()
        .into_iter()
        .map(|team| Place::Team(team.id))
        .chain([Place::Substitutes, Place::Retired])
        .map(roster);
    all.filter(|roster| roster.place != Place::Retired || !roster.bowlers.is_empty()).collect()
}

impl Teams {
    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let book = view.book;
        widgets::title(ui, "Teams", &format!("rosters and averages for week {}", book.night().week), |ui| {
            if !book.season().members.is_empty() && ui.button("Replace a bowler…").clicked() {
                view.actions.ask(forms::bowler::replace(book, None));
            }
            if ui.button("Add a team…").clicked() {
                view.actions.ask(forms::team::add(book));
            }
        });
        if book.season().members.is_empty() {
            widgets::banner(
                ui,
                widgets::Tone::Plain,
                "Add each team's bowlers here, or import a roster from the Book menu. A team's name opens its page, where it can be renamed.",
            );
        }
        let rosters = self.rosters.get((book.revision(), book.night().week), || rosters(book));
        widgets::scrolled(ui, "teams", |ui| {
            let across = (ui.available_width() / 250.0).max(1.0) as usize;
            for row in rosters.chunks(across) {
                let tallest = row.iter().map(|roster| roster.bowlers.len()).max().unwrap_or(0);
                ui.columns(across, |columns| {
                    for (ui, roster) in columns.iter_mut().zip(row) {
                        widgets::card(ui, |ui| card(ui, roster, tallest, view));
                    }
                });
            }
        });
    }
}

fn card(ui: &mut Ui, roster: &Roster, tallest: usize, view: &mut View<'_>) {
    const LINE: f32 = 24.0;
    let (season, accent) = (view.book.season(), palette(ui).accent);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = LINE;
    let mut line = |ui: &mut Ui, name: RichText, who: Option<Account>, figure: &str| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                match who {
                    Some(Account::Bowler(bowler)) if !figure.is_empty() => {
                        if link(ui, RichText::new(figure).weak()).clicked() {
                            view.actions
                                .push(Link::Explain(Figure::NextHandicap(bowler, view.book.night().week.previous())));
                        }
                    }
                    _ => {
                        soft(ui, figure);
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| match who {
                    Some(who) if link(ui, name.clone()).accessible_name(season.account_name(who)).clicked() => {
                        view.actions.push(Link::Page(who))
                    }
                    Some(_) => {}
                    None => {
                        ui.label(name);
                    }
                });
            });
        });
    };
    let name = roster
        .place
        .team()
        .map_or(if roster.place == Place::Retired { "Retired" } else { "Substitutes" }, |team| season.team_name(team));
    let team = roster.place.team().and_then(|team| season.teams.get(&team));
    let heading = team.map_or(name.to_owned(), |team| team.numbered_name());
    line(ui, strong(heading, 17.0), roster.place.team().map(Account::Team), &roster.remark);
    for (bowler, average) in &roster.bowlers {
        let role = if team.is_some_and(|team| team.captain == Some(*bowler)) { " (captain)" } else { "" };
        line(
            ui,
            RichText::new(format!("{}{role}", season.bowler_name(*bowler))),
            Some(Account::Bowler(*bowler)),
            average,
        );
    }
    ui.add_space(LINE * (tallest - roster.bowlers.len()) as f32 + 4.0);
    if roster.place != Place::Retired
        && link(ui, RichText::new("+ Add a bowler").color(accent))
            .accessible_name(format!("Add a bowler to {name}"))
            .clicked()
    {
        view.actions.ask(forms::bowler::add(view.book, roster.place));
    }
}
