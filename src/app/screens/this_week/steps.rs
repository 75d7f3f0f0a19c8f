//! The things to do this week, in the order they come up.

use super::money;
use crate::app::action::{Command, Link, Screen};
use crate::app::forms::schedule::what_is_due;
use crate::app::link::Sending;
use crate::app::open_book::NightOnShow;
use crate::jobs::reports::{ReportRequest, weekly};
use crate::league::{Match, Season, Session, SessionKind, Timing, Week, words};
use crate::report::Kind;
use crate::tally::Tally;
use crate::tally::explain::Figure;
use crate::tally::roll_offs::{RollOffDue, RollOffStakes};
use chrono::NaiveDate;

const DAYS_BETWEEN_COPIES: i64 = 28;
const MAKE_UPS_LISTED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Done,
    ToDo,
    /// It does not hold the week up, but should be looked at.
    Waiting,
    /// Some leagues do it and some do not.
    Optional,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StepAction {
    Follow(Link),
    Pair(Week),
    PlanEmptyWeeks,
    AddRollOff(RollOffDue),
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeekStep {
    pub state: State,
    pub title: String,
    pub detail: String,
    pub action: StepAction,
}

/// Steps under one heading.
pub struct Stage {
    pub heading: String,
    pub steps: Vec<WeekStep>,
}

pub(super) fn step(state: State, title: impl Into<String>, detail: impl Into<String>, link: Link) -> WeekStep {
    WeekStep { state, title: title.into(), detail: detail.into(), action: StepAction::Follow(link) }
}

fn heading(season: &Season, week: Week) -> String {
    let date = season.session_of(week).and_then(|night| night.date).map(words::date);
    words::dotted([Some(format!("Week {week} of {}", season.last_week())), date])
}

pub fn stages(tally: &Tally<'_>, last_copy: Option<NaiveDate>, today: NaiveDate) -> Vec<Stage> {
    let (season, latest) = (tally.season(), tally.season().latest_week());
    let mut stages = Vec::new();
    if latest > Week(0) {
        let mut steps = Vec::new();
        if season.is_bowled(latest) {
            steps.extend(season.session_of(latest).map(|night| scores(tally, night)));
        }
        steps.extend(doubts(tally, latest));
        steps.extend(make_ups(tally));
        steps.extend(money::steps(tally, latest));
        steps.extend(sending(season, latest));
        stages.push(Stage { heading: heading(season, latest), steps });
    }
    let mut roll_offs = roll_offs(tally);
    if latest < season.last_week() {
        let steps = std::mem::take(&mut roll_offs).into_iter().chain(coming_week(tally, latest.next())).collect();
        stages.push(Stage { heading: format!("Next: {}", heading(season, latest.next())), steps });
    }
    if latest >= season.deciding_week() {
        let steps = roll_offs.into_iter().chain(seasons_end(tally)).collect();
        stages.push(Stage { heading: "The season's end".to_owned(), steps });
    }
    let loose_ends: Vec<WeekStep> = classes(season).into_iter().chain(later_empty_weeks(season)).collect();
    if !loose_ends.is_empty() {
        stages.push(Stage { heading: "Not to be forgotten".to_owned(), steps: loose_ends });
    }
    stages.push(Stage { heading: "Keeping it safe".to_owned(), steps: vec![copy(last_copy, today)] });
    stages
}

fn classes(season: &Season) -> Option<WeekStep> {
    let lacking = season.bowlers_without_a_class();
    let names: Vec<String> = lacking.iter().map(|bowler| season.bowler_name(*bowler).to_owned()).collect();
    let title = format!("Set the class of {}", words::count(names.len(), "bowler"));
    (!names.is_empty()).then(|| step(State::Waiting, title, words::first_few(names), Link::Classes))
}

fn plan_empty_weeks(season: &Season, state: State) -> WeekStep {
    let title = format!("Plan {}", words::weeks(&season.weeks_without_matches()));
    WeekStep { state, title, detail: "No matches yet".to_owned(), action: StepAction::PlanEmptyWeeks }
}

/// When next week is one of them, it is listed under that week.
fn later_empty_weeks(season: &Season) -> Option<WeekStep> {
    let first = *season.weeks_without_matches().first()?;
    (first > season.coming_week()).then(|| plan_empty_weeks(season, State::Waiting))
}

fn scores(tally: &Tally<'_>, night: &Session) -> WeekStep {
    let season = tally.season();
    let is_wanted = |pairing: &Match| {
        season.sides_in(*pairing).all(|side| side.timing != Timing::Postponed)
            && !season.is_idle_bye(*pairing)
            && !tally.result(*pairing).is_done()
    };
    let open: Vec<Match> = season.matches(night.id).into_iter().filter(is_wanted).collect();
    let Some(first) = open.first() else {
        return step(State::Done, "All the scores are in", "", Link::Night(NightOnShow::of(night)));
    };
    let missing: usize =
        open.iter().flat_map(|pairing| season.sides_in(*pairing)).map(|side| season.scores_lacking(side)).sum();
    let (missing, matches) = (words::count(missing, "score"), words::count(open.len(), "match"));
    let detail = format!("{missing} to go, in {matches}");
    step(State::ToDo, format!("Enter the scores of {}", night.label()), detail, Link::Match(*first))
}

fn doubts(tally: &Tally<'_>, week: Week) -> Option<WeekStep> {
    let (season, session) = (tally.season(), tally.season().session_of(week)?.id);
    let mut doubts = tally.doubts(session);
    doubts.dedup_by(|one, next| one.text == next.text);
    let first = doubts.first()?;
    let link = match first.games.first() {
        Some(at) => Link::Game(season.id(), *at),
        None => Link::Match(season.match_of(session, first.team)?),
    };
    Some(step(State::Waiting, format!("Look at {}", words::count(doubts.len(), "doubt")), &first.text, link))
}

/// Postponed matches, and any of an earlier week that was never finished.
fn make_ups(tally: &Tally<'_>) -> Vec<WeekStep> {
    let (season, latest) = (tally.season(), tally.season().latest_week());
    let nights = tally.nights_in(season.stated_through().next()..=latest).filter(|night| night.counts);
    let is_owed = |pairing: &Match| {
        let is_put_off = season.sides_in(*pairing).any(|side| side.timing == Timing::Postponed);
        (is_put_off || season.week_of(pairing.session) < latest)
            && !season.is_idle_bye(*pairing)
            && !tally.result(*pairing).is_done()
    };
    let owed = nights.flat_map(|night| season.matches(night.session)).filter(is_owed);
    let make_up = |pairing: Match| {
        let teams = words::list(pairing.teams().map(|team| season.team_name(team)));
        step(
            State::Waiting,
            format!("Make-up owed from {}", season.session_label(pairing.session)),
            teams,
            Link::Match(pairing),
        )
    };
    owed.take(MAKE_UPS_LISTED).map(make_up).collect()
}

fn sending(season: &Season, week: Week) -> [WeekStep; 3] {
    let send = |how: Sending| Link::Send(ReportRequest::new(Kind::Standings, week), how);
    let papers = match season.issued.get(&week) {
        Some(sheet) => {
            let day = words::day(sheet.at.with_timezone(&chrono::Local).date_naive());
            step(
                State::Done,
                "The sheet has gone out",
                format!("On {day}. Click to print the papers again."),
                send(Sending::Papers),
            )
        }
        None => step(
            State::ToDo,
            "Print this week's papers",
            weekly::listed(&weekly::papers_after(season, week)),
            send(Sending::Papers),
        ),
    };
    [
        papers,
        step(State::Optional, "E-mail the sheet", "A draft in your own mail program", send(Sending::Mail)),
        step(State::Optional, "Publish the website", "Pages for the bowlers' phones", send(Sending::Website)),
    ]
}

fn roll_offs(tally: &Tally<'_>) -> Vec<WeekStep> {
    let season = tally.season();
    let due = tally.roll_offs_due().into_iter().map(|due| WeekStep {
        state: if due.stakes == RollOffStakes::NameOnly { State::Optional } else { State::ToDo },
        title: match due.stakes {
            _ if due.tied_in.is_some() => "Name who won the extra frames".to_owned(),
            RollOffStakes::Playoffs => format!("Pair the playoffs for {}", due.decides),
            RollOffStakes::Places | RollOffStakes::NameOnly => format!("Add the roll-off for {}", due.decides),
        },
        detail: what_is_due(season, &due).0,
        action: StepAction::AddRollOff(due),
    });
    let is_open = |night: &&Session| night.kind == SessionKind::RollOff && tally.awaits_scores(night.id);
    let mut steps: Vec<WeekStep> = due.collect();
    for night in season.nights().into_iter().filter(is_open) {
        if !season.is_under_way(night.id) {
            let sheets = Link::Report(ReportRequest::new(Kind::RecapSheets, night.week));
            steps.push(step(State::Optional, "Print the recap sheets", format!("For {}", night.label()), sheets));
        }
        steps.push(scores(tally, night));
    }
    steps
}

fn coming_week(tally: &Tally<'_>, week: Week) -> Vec<WeekStep> {
    let season = tally.season();
    if season.members.is_empty() {
        return vec![step(
            State::ToDo,
            "Add the bowlers",
            "Type or paste them, each with a team",
            Link::Screen(Screen::Roster),
        )];
    }
    let Some(planned) = season.paired_night(week) else {
        if !season.rules().season.position_rounds.contains(&week) {
            return vec![plan_empty_weeks(season, State::ToDo)];
        }
        return vec![WeekStep {
            state: State::ToDo,
            title: "Pair the position round".to_owned(),
            detail: "First meets second, third meets fourth".to_owned(),
            action: StepAction::Pair(week),
        }];
    };
    let recaps = Link::Report(ReportRequest::new(Kind::RecapSheets, Week(0)));
    let first_recaps =
        (week == Week::FIRST).then(|| step(State::Optional, "Print the recap sheets", "For the first night", recaps));
    first_recaps.into_iter().chain(money::sign_up(season, week)).chain([scores(tally, planned)]).collect()
}

fn seasons_end(tally: &Tally<'_>) -> Vec<WeekStep> {
    let (season, last) = (tally.season(), tally.season().last_week());
    let report = |kind: Kind| Link::Send(ReportRequest::new(kind, last), Sending::Print);
    let why = Link::Explain(Figure::Title(last));
    let champion = match tally.title(last).champion {
        Some(team) => step(State::Done, format!("The champion is {}", season.team_name(team)), "Click to see why", why),
        None => step(State::Waiting, "The champion is not decided yet", "Click to see why", why),
    };
    let booklet = "Champions, awards and every bowler's season";
    let banquet = step(State::Optional, "Print the banquet book", booklet, report(Kind::BanquetBook));
    let averages =
        step(State::ToDo, "Print the final averages", "For the local association", report(Kind::FinalAverages));
    let next = step(
        State::ToDo,
        "Start next season",
        "The same rules and teams, entering at their final averages",
        Link::Command(Command::NextSeason),
    );
    [champion].into_iter().chain(money::prizes(tally)).chain([banquet, averages, next]).collect()
}

fn copy(last: Option<NaiveDate>, today: NaiveDate) -> WeekStep {
    let (state, detail) = match last.map(|last| (today - last).num_days()) {
        None => (State::Waiting, "None has been saved from this computer. Put one on a USB stick.".to_owned()),
        Some(..=0) => (State::Done, "The last was saved today".to_owned()),
        Some(days) => {
            let state = if days <= DAYS_BETWEEN_COPIES { State::Done } else { State::Waiting };
            (state, format!("The last was saved {} ago", words::count(days, "day")))
        }
    };
    step(state, "Save a copy somewhere else", detail, Link::Command(Command::SaveCopy))
}
