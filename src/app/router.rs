//! Which screen is on show, and where links and keys go.

use super::action::{Action, Link, Screen, View};
use super::cell::Order;
use super::entry::KeyboardGrid;
use super::keys::Key;
use super::link::Sending;
use super::open_book::{NightOnShow, OpenBook, Request};
use super::screens::{
    BowlerPage, Bowlers, Changes, Money, Reports, RosterScreen, RulesScreen, Schedule, Scores, StandingsScreen,
    TeamPage, Teams, ThisWeek,
};
use crate::jobs::reports::ReportRequest;
use crate::league::{Account, GameAt, Refusal, Rules, Week};
use crate::report::Kind;
use egui::Ui;

#[derive(Default)]
pub struct Router {
    on_show: Screen,
    this_week: ThisWeek,
    roster: RosterScreen,
    scores: Scores,
    reports: Reports,
    standings: StandingsScreen,
    bowlers: Bowlers,
    bowler: BowlerPage,
    teams: Teams,
    team: TeamPage,
    schedule: Schedule,
    rules: RulesScreen,
    changes: Changes,
    money: Money,
}

impl Router {
    /// On Enter scores if there is a night to enter, and on Teams if there is nobody to enter it for.
    pub fn opening(book: &OpenBook) -> Self {
        let season = book.season();
        // A position round has no matches until it is paired, which is done on Enter scores.
        let is_to_come = book.night().week > season.latest_week();
        let has_work = book.session().is_some_and(|session| is_to_come || book.tally().awaits_scores(session));
        let on_show = if season.members.is_empty() {
            Screen::Teams
        } else if has_work || season.latest_week() == Week(0) {
            Screen::Scores
        } else {
            Screen::ThisWeek
        };
        Self { on_show, ..Self::default() }
    }

    pub fn on_show(&self) -> Screen {
        self.on_show
    }

    /// Goes to the report of whatever is on show, and offers to print it.
    pub fn print(&mut self, book: &OpenBook) {
        let of = |kind: Kind| ReportRequest::new(kind, book.through());
        let request = match self.on_show {
            Screen::Reports => None,
            Screen::Standings => Some(of(self.standings.report())),
            Screen::ThisWeek | Screen::Scores | Screen::Teams | Screen::Rules | Screen::Changes => {
                Some(of(Kind::Standings))
            }
            Screen::Bowlers | Screen::Roster => Some(of(Kind::Averages)),
            Screen::Schedule => Some(of(Kind::Schedule)),
            Screen::Money => Some(of(self.money.report())),
            Screen::Bowler(bowler) => {
                Some(ReportRequest { bowler: Some(bowler), filter: self.bowler.filter(), ..of(Kind::History) })
            }
            Screen::Team(team) => Some(ReportRequest { team: Some(team), ..of(Kind::Team) }),
        };
        if let Some(request) = request {
            self.reports.choose(request);
        }
        self.reports.send_when_ready(Sending::Print);
        self.on_show = Screen::Reports;
    }

    /// Whether the screen on show reads the keyboard as a grid.
    pub fn has_grid(&mut self, book: &OpenBook, order: Order) -> bool {
        self.scores.grid.order = order;
        self.scores.grid.settle(book);
        match self.on_show {
            _ if book.is_emptied() => false,
            Screen::Scores => self.scores.grid.cursor.is_some(),
            Screen::Roster => true,
            Screen::Money => self.money.has_grid(),
            _ => false,
        }
    }

    pub fn press(&mut self, key: &Key, book: &OpenBook) -> Vec<Action> {
        match self.on_show {
            Screen::Scores => self.scores.press(key, book),
            Screen::Money => self.money.press(key, book),
            Screen::Roster => self.roster.grid.press(key, book).into_iter().map(Action::Book).collect(),
            _ => Vec::new(),
        }
    }

    /// The book has not taken what the last key asked for.
    pub fn refuse_key(&mut self, refusal: Refusal) {
        match self.on_show {
            Screen::Money => self.money.refuse(refusal),
            Screen::Roster => self.roster.grid.refuse(refusal),
            _ => self.scores.grid.refuse(refusal),
        }
    }

    /// A score or an amount that is half typed, which must be kept before going anywhere.
    pub fn store_typed(&mut self, book: &OpenBook) -> Result<Option<Request>, Refusal> {
        match self.on_show {
            Screen::Money => self.money.store_typed(book),
            Screen::Roster => self.roster.grid.store_typed(book),
            _ => self.scores.grid.store_typed(book),
        }
    }

    /// Rules that have been changed and not applied, or what is wrong with them.
    pub fn unapplied_rules(&self) -> Option<Result<Rules, Refusal>> {
        self.rules.unapplied()
    }

    pub fn discard_rules(&mut self) {
        self.rules.discard();
    }

    pub fn show_undone(&mut self, at: GameAt, book: &OpenBook) -> Option<Request> {
        if self.on_show != Screen::Scores {
            return None;
        }
        self.scores.grid.show_undone(at, book.season());
        Some(Request::ShowSession(at.session))
    }

    /// Returns the change of night that goes with it. A link into another season is followed once that is on show.
    pub fn follow(&mut self, link: Link, book: &OpenBook) -> Option<Request> {
        self.on_show = match link {
            Link::Screen(screen) => screen,
            Link::Page(Account::Bowler(bowler)) => Screen::Bowler(bowler),
            Link::Page(Account::Team(team)) => Screen::Team(team),
            Link::Night(_) | Link::Game(..) | Link::Match(_) => Screen::Scores,
            Link::Report(_) | Link::Send(..) => Screen::Reports,
            Link::Envelope { .. } | Link::Money(..) => Screen::Money,
            Link::CentersSchedule => Screen::Schedule,
            Link::Season(_) if self.on_show != Screen::Roster => self.on_show.rail_entry(),
            _ => self.on_show,
        };
        match link {
            Link::Week(night) => return Some(Request::ShowNight(night)),
            Link::Night(night) => {
                // It settles on the first empty box, and not on one that has just been filled from a photo.
                self.scores.grid.cursor = None;
                return Some(Request::ShowNight(night));
            }
            Link::Game(_, at) => {
                self.scores.grid.go_to(at.into());
                return Some(Request::ShowSession(at.session));
            }
            Link::Match(pairing) => {
                self.scores.grid.go_to_match(pairing, book.season());
                return Some(Request::ShowSession(pairing.session));
            }
            Link::Envelope { team, row, week } => {
                self.money.go_to_envelope(team, row);
                return Some(Request::ShowNight(NightOnShow::of_week(week)));
            }
            Link::Money(page, week) => {
                self.money.page = page;
                return Some(Request::ShowNight(NightOnShow::of_week(week)));
            }
            Link::RosterCell(cell) => self.roster.grid.go_to(cell),
            Link::SortRoster(column) => self.roster.grid.sort_by(column, book.season()),
            Link::Send(request, how) => {
                self.reports.choose(request);
                self.reports.send_when_ready(how);
                return Some(Request::ShowNight(NightOnShow::of_week(request.week)));
            }
            Link::CentersSchedule => self.schedule.take_the_centers(book.season()),
            Link::Cell(cell) => self.scores.grid.go_to(cell),
            Link::Outing(session) => self.bowler.show_night(session),
            Link::Report(request) => self.reports.choose(request),
            Link::Screen(_) | Link::Page(_) | Link::Season(_) => {}
            Link::Explain(_) | Link::Picture(_) | Link::Classes | Link::Command(_) => {}
        }
        None
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.book.season();
        // Undo can take away the very thing on show.
        self.on_show = match self.on_show {
            Screen::Bowler(bowler) if !season.bowlers.contains_key(&bowler) => Screen::Bowlers,
            Screen::Team(team) if !season.teams.contains_key(&team) => Screen::Teams,
            Screen::Money if season.rules().fees.is_none() => Screen::Rules,
            screen => screen,
        };
        ui.push_id(self.on_show.to_string(), |ui| match self.on_show {
            Screen::ThisWeek => self.this_week.show(ui, view),
            Screen::Roster => self.roster.show(ui, view),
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
