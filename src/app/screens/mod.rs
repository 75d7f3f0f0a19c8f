//! One file a screen.

mod bowler;
mod bowlers;
mod changes;
mod import;
mod money;
mod new_league;
mod parts;
mod practice;
mod reports;
mod rules;
mod schedule;
mod scores;
mod standings;
mod team;
mod teams;
mod welcome;

pub use import::ImportPage;
pub use new_league::NewLeaguePage;
pub use practice::Practice;
pub use welcome::Welcome;

pub use parts::grid_id;

use super::action::{Actions, Link, View};
use super::desk::Desk;
use super::entry::{Key, take_keys};
use super::settings::Settings;
use crate::jobs::Failure;
use crate::jobs::reports::Request;
use crate::league::{Account, BowlerId, Season, TeamId};
use crate::report::Kind;
use egui::{Context, Ui};
use parts::{FormButton, claim_grid, form_buttons, full_page, report_blocks, through_label};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
pub enum Screen {
    #[default]
    #[strum(to_string = "Enter scores")]
    Scores,
    Standings,
    Bowlers,
    Teams,
    Schedule,
    Reports,
    Rules,
    Changes,
    Money,
    Bowler(BowlerId),
    Team(TeamId),
}

impl Screen {
    /// Money comes last, so that the others keep their shortcuts in a league that has none.
    pub fn on_the_rail(season: &Season) -> impl Iterator<Item = Self> + use<> {
        let always = [
            Self::Scores,
            Self::Standings,
            Self::Bowlers,
            Self::Teams,
            Self::Schedule,
            Self::Reports,
            Self::Rules,
            Self::Changes,
        ];
        always.into_iter().chain(season.rules().fees.is_some().then_some(Self::Money))
    }

    pub fn rail_entry(self) -> Self {
        match self {
            Self::Bowler(_) => Self::Bowlers,
            Self::Team(_) => Self::Teams,
            other => other,
        }
    }
}

#[derive(Default)]
pub struct Screens {
    pub on_show: Screen,
    pub scores: scores::Scores,
    reports: reports::Reports,
    standings: standings::Standings,
    bowlers: bowlers::Bowlers,
    bowler: bowler::BowlerPage,
    teams: teams::Teams,
    team: team::TeamPage,
    schedule: schedule::Schedule,
    rules: rules::RulesScreen,
    changes: changes::Changes,
    money: money::Money,
}

impl Screens {
    /// On Enter scores if there is a night to enter, and on Teams if there is nobody to enter it for.
    pub fn opening(desk: &Desk) -> Self {
        let season = desk.season();
        // A position round has no matches until it is paired, which is done on Enter scores.
        let is_to_come = desk.night.week > season.latest_week();
        let has_work = desk.session().is_some_and(|session| is_to_come || desk.tally.awaits_scores(session));
        let on_show = if season.members.is_empty() {
            Screen::Teams
        } else if has_work || season.latest_week().0 == 0 {
            Screen::Scores
        } else {
            Screen::Standings
        };
        Self { on_show, ..Self::default() }
    }

    /// Goes to the report of whatever is on show, and offers to print it.
    pub fn print(&mut self, desk: &Desk) {
        let of = |kind: Kind| Request::new(kind, desk.through());
        let request = match self.on_show {
            Screen::Reports => None,
            Screen::Scores | Screen::Standings | Screen::Teams | Screen::Rules | Screen::Changes => {
                Some(of(Kind::Standings))
            }
            Screen::Bowlers => Some(of(Kind::Averages)),
            Screen::Schedule => Some(of(Kind::Schedule)),
            Screen::Money => Some(of(self.money.report())),
            Screen::Bowler(bowler) => {
                Some(Request { bowler: Some(bowler), filter: self.bowler.filter(), ..of(Kind::History) })
            }
            Screen::Team(team) => Some(Request { team: Some(team), ..of(Kind::Team) }),
        };
        if let Some(request) = request {
            self.reports.choose(request);
        }
        self.reports.print_when_ready();
        self.on_show = Screen::Reports;
    }

    pub fn hear_tasks(&mut self, actions: &mut Actions) {
        self.reports.hear_tasks(actions);
    }

    /// Hands this frame's keys, in order, to the grid on show.
    pub fn take_keys(&mut self, context: &Context, desk: &mut Desk, settings: &Settings, actions: &mut Actions) {
        self.scores.grid.order = settings.order;
        self.scores.grid.settle(desk);
        let has_grid = match self.on_show {
            Screen::Scores => self.scores.grid.cursor.is_some(),
            Screen::Money => self.money.is_collecting(),
            _ => false,
        };
        for key in if has_grid && !desk.is_emptied { take_keys(context, grid_id()) } else { Vec::new() } {
            let asked = match (&key, self.on_show) {
                (Key::Char('?'), Screen::Scores) => self.scores.figure_at_cursor(desk),
                (Key::Char('?'), _) => self.money.figure_at_cursor(desk),
                _ => None,
            };
            match asked {
                Some(figure) => actions.push(Link::Explain(figure)),
                None => self.press(&key, desk),
            }
        }
    }

    pub fn press(&mut self, key: &Key, desk: &mut Desk) {
        if self.on_show == Screen::Money {
            self.money.envelopes.press(key, desk)
        } else {
            self.scores.grid.press(key, desk)
        }
    }

    pub fn follow(&mut self, link: Link, desk: &mut Desk) -> Result<(), Failure> {
        if let Link::Game(season, _) | Link::Season(season) = link
            && season != desk.season().id()
        {
            desk.reload(Some(season))?;
            self.on_show = self.on_show.rail_entry();
        }
        match link {
            Link::Screen(screen) => self.on_show = screen,
            Link::Page(Account::Bowler(bowler)) => self.on_show = Screen::Bowler(bowler),
            Link::Page(Account::Team(team)) => self.on_show = Screen::Team(team),
            Link::Week(night) | Link::Night(night) => desk.night = night,
            Link::Game(_, at) => self.scores.grid.go_to(at.into(), desk),
            Link::Cell(cell) => self.scores.grid.go_to(cell, desk),
            Link::Match(pairing) => {
                desk.show_session(pairing.session);
                self.scores.grid.go_to_match(pairing, desk);
            }
            Link::Outing(session) => self.bowler.show_night(session),
            Link::Report(request) => {
                self.reports.choose(request);
                self.on_show = Screen::Reports;
            }
            Link::Season(_) | Link::Explain(_) | Link::Command(_) => {}
        }
        if matches!(link, Link::Night(_) | Link::Game(..) | Link::Match(_)) {
            self.on_show = Screen::Scores;
        }
        Ok(())
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.desk.season();
        // Undo can take away the very thing on show.
        self.on_show = match self.on_show {
            Screen::Bowler(bowler) if !season.bowlers.contains_key(&bowler) => Screen::Bowlers,
            Screen::Team(team) if !season.teams.contains_key(&team) => Screen::Teams,
            Screen::Money if season.rules().fees.is_none() => Screen::Rules,
            screen => screen,
        };
        ui.push_id(self.on_show.to_string(), |ui| match self.on_show {
            Screen::Scores => self.scores.show(ui, view),
            Screen::Standings => self.standings.show(ui, view),
            Screen::Bowlers => self.bowlers.show(ui, view),
            Screen::Bowler(bowler) => self.bowler.show(ui, view, bowler),
            Screen::Teams => self.teams.show(ui, view),
            Screen::Team(team) => self.team.show(ui, view, team),
            Screen::Schedule => self.schedule.show(ui, view),
            Screen::Reports => self.reports.show(ui, view),
            Screen::Rules => self.rules.show(ui, view),
            Screen::Changes => self.changes.show(ui, view),
            Screen::Money => self.money.show(ui, view),
        });
    }
}
