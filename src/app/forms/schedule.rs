//! Forms about the season's nights.

use crate::app::action::{Action, Form, Link};
use crate::app::form::{Choice, read};
use crate::app::open_book::{OpenBook, Request};
use crate::league::rules::{NightScoring, PlayoffFormat, SpecialNight};
use crate::league::{Draft, Lane, Refusal, Season, Session, SessionId, TeamId, Week, words};
use crate::tally::roll_offs::{RollOffDue, RollOffStakes};
use chrono::NaiveDate;

pub fn empty_weeks(season: &Season) -> Form {
    let title = format!("No matches yet in {}", words::weeks(&season.weeks_without_matches()));
    Form::new(title, HOW_EMPTY_WEEKS_ARE_PLANNED)
        .edits("Plan them", |_, draft| draft.plan_empty_weeks())
        .does("Use the center's schedule…", |_| Ok(Link::CentersSchedule.into()))
}

pub const HOW_EMPTY_WEEKS_ARE_PLANNED: &str =
    "Lanebook carries on the round robin of the weeks that it knows. Those keep their matches and lanes.";

/// Makes the edit. If it would replace a week's matches or lanes, it first shows how, and asks.
pub fn asking_before_replacing(
    season: &Season,
    edit: impl Fn(&mut Draft<'_>) -> Result<String, Refusal> + 'static,
) -> Action {
    const WEEKS_SHOWN: usize = 3;
    let mut trial = season.clone();
    let tried = trial.change(&edit);
    if tried.is_ok_and(|change| change.edits.is_empty()) {
        return Action::Say("The matches would come out just as they are.".to_owned());
    }
    let replaced = season.weeks_replaced_in(&trial);
    if replaced.is_empty() {
        return Request::edit(edit).into();
    }
    let matches = |season: &Season, week: Week| {
        words::or_none(season.paired_night(week).map(|night| season.round_in_numbers(&season.matches(night.id))))
    };
    let change =
        |week: &Week| format!("Week {week} is {}\nand becomes {}", matches(season, *week), matches(&trial, *week));
    let mut lines: Vec<String> = replaced.iter().take(WEEKS_SHOWN).map(change).collect();
    lines.extend((replaced.len() > WEEKS_SHOWN).then(|| "And so on.".to_owned()));
    lines.push("Any schedule or recap sheet that you have printed will no longer be right.".to_owned());
    Form::new(format!("Replace the matches of {}?", words::weeks(&replaced)), lines.join("\n\n"))
        .edits("Replace them", move |_, draft| edit(draft))
        .cancels_with("Keep them")
        .into()
}

pub fn change_date(night: &Session) -> Form {
    let session = night.id;
    let intro = "Only this night moves. To shift the rest too, cancel the night instead.";
    let mut form = Form::new(format!("The date of {}", night.label()), intro);
    let date = form.date("Date", night.date);
    form.edits("Save", move |answers, draft| draft.set_date(session, answers.get(date)?))
}

pub fn move_team(book: &OpenBook, session: SessionId) -> Form {
    let season = book.season();
    let intro = "Teams on one pair of lanes meet. Whoever has that lane takes the one left free.";
    let mut form = Form::new(format!("Change a lane in {}", season.session_label(session)), intro);
    let teams = season.teams_by_number().into_iter().filter(|team| team.bowls_in(season.week_of(session)));
    let team = form.choice("Team", teams.map(|team| (team.id, team.numbered_name())), 0);
    let games = (1..=season.rules().rounds_a_night()).map(|game| (game, format!("Game {game}")));
    let game = (season.rules().rounds_a_night() > 1).then(|| form.choice("In", games, 0));
    let lane = form.line("Lane", "", "empty if it does not bowl", read::optional_number);
    form.edits("Move", move |answers, draft| {
        let (team, lane) = (answers.chosen(&team)?, answers.get(lane)?.map(Lane));
        match game.as_ref().zip(lane) {
            Some((game, lane)) => draft.move_to_lane_in_game(session, team, answers.chosen(game)?, lane),
            None => draft.move_to_lane(session, team, lane),
        }
    })
}

pub fn special_night(season: &Season, week: Week) -> Form {
    let rules = season.rules();
    let fun_week = SpecialNight { points: false, averages: true, ..SpecialNight::in_week(week) };
    let was = rules.special_night(week).copied().or(rules.season.fun_weeks.contains(&week).then_some(fun_week));
    let shown = was.unwrap_or(SpecialNight::in_week(week));
    let intro = "For a no-tap night, a Baker night or a sweeper. On a Baker night a team has one score a game.";
    let mut form = Form::new(format!("Week {week} as a special night"), intro);
    let mut ways: Vec<_> = NightScoring::offered(rules.scoring)
        .into_iter()
        .map(|(way, name)| (Some(way), words::capitalized(&name)))
        .collect();
    let chosen = ways.iter().position(|(way, _)| *way == Some(shown.scoring)).unwrap_or(0);
    ways.extend(was.map(|_| (None, "No longer a special night".to_owned())));
    let way = form.choice("It is bowled", ways, chosen);
    let options = |first: (bool, &str), second: &str| [(first.0, first.1.to_owned()), (!first.0, second.to_owned())];
    let points = form.choice("Points", options((true, "As on any night"), "None"), usize::from(!shown.points));
    let counts = options((false, "Stay out of averages, highs and honors"), "Count in averages, highs and honors");
    let averages = form.choice("Its games", counts, usize::from(shown.averages));
    form.edits("Save", move |answers, draft| {
        let (points, averages) = (answers.chosen(&points)?, answers.chosen(&averages)?);
        draft.set_special_night(
            week,
            answers.chosen(&way)?.map(|scoring| SpecialNight { week, scoring, points, averages }),
        )
    })
}

/// What is due, and the words on the button that opens [`roll_off`] for it.
pub fn what_is_due(season: &Season, due: &RollOffDue) -> (String, &'static str) {
    let names = |teams: &[TeamId]| words::list(teams.iter().map(|team| season.team_name(*team)));
    let (teams, decides) = (names(&due.teams), &due.decides);
    let is_in_pairs = season.rules().playoffs.as_ref().is_some_and(|rule| rule.format != PlayoffFormat::Together);
    match due.stakes {
        _ if due.tied_in.is_some() => (format!("{teams} are level in the roll-off for {decides}."), "Name the winner…"),
        RollOffStakes::Playoffs if is_in_pairs => {
            let pairs = due
                .teams
                .chunks(2)
                .map(|pair| pair.iter().map(|team| season.team_name(*team)).collect::<Vec<_>>().join(" v "));
            (format!("Next is {decides}: {}.", pairs.collect::<Vec<_>>().join("; ")), "Put it on the schedule…")
        }
        RollOffStakes::NameOnly => {
            let text =
                format!("{teams} tied for {decides}. A roll-off can change no prize, nor who bowls for the title.");
            (text, "Schedule the roll-off…")
        }
        RollOffStakes::Places | RollOffStakes::Playoffs => {
            (format!("{teams} roll off for {decides}."), "Schedule the roll-off…")
        }
    }
}

/// Starts from the roll-off that is due, if one is.
pub fn roll_off(book: &OpenBook, due: Option<&RollOffDue>) -> Form {
    let season = book.season();
    match due {
        Some(due @ RollOffDue { tied_in: Some(session), .. }) => extra_frames(season, *session, due.teams.clone()),
        Some(due) if due.stakes == RollOffStakes::Playoffs => playoff_round(season, due.clone()),
        _ => any_roll_off(book, due.cloned().or_else(|| book.tally().roll_offs_due().into_iter().next())),
    }
}

fn any_roll_off(book: &OpenBook, due: Option<RollOffDue>) -> Form {
    const USUAL_MOST: usize = 4;
    let (season, due) = (book.season(), due.as_ref());
    let after = due.map_or(book.through().max(Week::FIRST), |due| due.after);
    let leaders: Vec<TeamId> = book.tally().standings(after).lines.iter().map(|line| line.team).take(2).collect();
    let offered = due.map_or(&leaders, |due| &due.teams);

    let teams = season.teams_by_number().into_iter().map(|team| (Some(team.id), team.name.to_string()));
    let options: Vec<(Option<TeamId>, String)> = [(None, "Nobody".to_owned())].into_iter().chain(teams).collect();
    let title = due.map_or("Add a roll-off".to_owned(), |due| format!("A roll-off for {}", due.decides));
    let intro = "Two teams bowl for points, and three or more for total pins. The games count in averages but not in the standings.";
    let mut form = Form::new(title, intro);
    let seat = |index: usize| {
        let chosen = options.iter().position(|(team, _)| team.as_ref() == offered.get(index)).unwrap_or(0);
        form.choice(&format!("{} team", words::ordinal(index + 1)), options.clone(), chosen)
    };
    let seats: Vec<_> = (0..offered.len().max(USUAL_MOST.min(season.teams.len()))).map(seat).collect();
    let after = form.week("After week", after);
    let (date, games) = (form.optional_date("Date", None), games(&mut form, season, season.rules().games));
    form.edits("Add", move |answers, draft| {
        let teams = seats.iter().filter_map(|seat| answers.chosen(seat).transpose()).collect::<Result<Vec<_>, _>>()?;
        add_roll_off(draft, answers.get(after)?, &teams, answers.get(date)?, answers.chosen(&games)?)
    })
}

fn playoff_round(season: &Season, due: RollOffDue) -> Form {
    let rules = season.rules();
    let intro = format!("{} The games count in averages but not in the standings.", what_is_due(season, &due).0);
    let mut form = Form::new(format!("The playoffs: {}", due.decides), intro);
    let usual = rules.playoffs.as_ref().and_then(|rule| rule.games).unwrap_or(rules.games);
    let (date, games) = (form.optional_date("Date", None), games(&mut form, season, usual));
    form.edits("Add", move |answers, draft| {
        add_roll_off(draft, due.after, &due.teams, answers.get(date)?, answers.chosen(&games)?)
    })
}

fn games(form: &mut Form, season: &Season, games: u8) -> Choice<u8> {
    let options = (1..=season.rules().games).map(|games| (games, words::count(games, "game")));
    form.choice("Length", options, usize::from(games).saturating_sub(1))
}

fn add_roll_off(
    draft: &mut Draft<'_>,
    after: Week,
    teams: &[TeamId],
    date: Option<NaiveDate>,
    games: u8,
) -> Result<String, Refusal> {
    let sentence = draft.add_roll_off(after, teams, date)?;
    if let Some(added) = draft.nights_after(after).pop() {
        draft.set_roll_off_games(added, games)?;
    }
    Ok(sentence)
}

pub fn roll_off_length(season: &Season, session: SessionId) -> Form {
    let mut form =
        Form::new(format!("The games of {}", season.session_label(session)), "It can be shorter than a league night.");
    let games = games(&mut form, season, season.terms(session).games);
    form.edits("Save", move |answers, draft| draft.set_roll_off_games(session, answers.chosen(&games)?))
}

/// For teams that ended a roll-off `level`. Nobody is chosen beforehand, so that a stray Enter crowns nobody.
pub fn extra_frames(season: &Season, session: SessionId, level: Vec<TeamId>) -> Form {
    let intro = "The extra frames count in no average. To settle it by more games instead, add another roll-off on the Schedule.";
    let mut form = Form::new("Who won the extra frames?", intro);
    let teams = level.iter().map(|team| (Some(*team), season.team_name(*team).to_owned()));
    let has_won = |team: &TeamId| season.sides.get(&(session, *team)).is_some_and(|side| side.won_tie_break);
    let chosen = level.iter().position(has_won).map_or(0, |index| index + 1);
    let winner = form.choice("The winner", [(None, "Nobody yet".to_owned())].into_iter().chain(teams), chosen);
    form.edits("Save", move |answers, draft| draft.set_tie_break(session, &level, answers.chosen(&winner)?))
}
