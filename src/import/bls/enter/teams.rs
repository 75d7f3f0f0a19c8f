//! The sheet's teams, matched by number since names change, and the league's details.

use super::PlaceInSeason;
use crate::import::bls::printed::{PrintedSheet, PrintedTeam};
use crate::league::{Details, Draft, Name, Place, Refusal, Season, Team, TeamId, TeamNumber, Week};
use std::collections::BTreeMap;

type SheetTeams = BTreeMap<TeamNumber, TeamId>;

/// The sheet's teams that the season has.
pub(super) fn known(season: &Season, sheet: &PrintedSheet) -> SheetTeams {
    let by_number = |line: &PrintedTeam| season.teams.values().find(|team| team.number == line.number).map(|it| it.id);
    let by_name = |line: &PrintedTeam| season.team_named(&line.name);
    let by_bowlers = |line: &PrintedTeam| {
        let shared = |team: &TeamId| {
            let roster = season.roster(Place::Team(*team), sheet.week.max(Week::FIRST));
            let is_on_it = |name: &&Name| roster.iter().any(|bowler| name.is(season.bowler_name(*bowler)));
            sheet.roster(line.number).filter_map(|line| line.name.as_ref()).filter(is_on_it).count()
        };
        season.teams.keys().copied().find(|team| 2 * shared(team) > sheet.roster(line.number).count())
    };
    // A season that was typed or came from a spreadsheet may have numbered its teams otherwise. Names such as
    // Team 7 say nothing about that.
    let named = sheet.teams.iter().filter(|line| by_name(line).is_some() && !line.name.key().starts_with("team "));
    let (alike, unlike): (Vec<_>, Vec<_>) = named.partition(|line| by_name(line) == by_number(line));
    let are_two_swapped = unlike.len() == 2 && unlike.iter().all(|line| by_bowlers(line) == by_number(line));
    let numbers_hold = alike.len() >= unlike.len() || are_two_swapped;
    type Way<'a> = &'a dyn Fn(&PrintedTeam) -> Option<TeamId>;
    let ways: &[Way<'_>] = if numbers_hold { &[&by_number] } else { &[&by_name, &by_bowlers, &by_number] };

    let mut teams = SheetTeams::new();
    for way in ways {
        for line in &sheet.teams {
            if let Some(team) = way(line).filter(|team| teams.values().all(|taken| taken != team)) {
                teams.entry(line.number).or_insert(team);
            }
        }
    }
    teams
}

pub(super) fn enter(draft: &mut Draft<'_>, sheet: &PrintedSheet, at: PlaceInSeason) -> Result<SheetTeams, Refusal> {
    let mut teams = known(draft, sheet);
    let mut records: Vec<Team> = Vec::new();
    let mut lines: Vec<&PrintedTeam> = sheet.teams.iter().collect();
    lines.sort_by_key(|line| line.number);
    for line in &lines {
        let is_new = !teams.contains_key(&line.number);
        if is_new {
            let name = unused_name(line, |name| draft.team_named(name).is_some())?;
            teams.insert(line.number, draft.new_team(name, Week::FIRST)?);
        }
        let old = draft.teams[&teams[&line.number]].clone();
        // A team that only an older sheet has must have dropped out since.
        let last_week = match old.last_week {
            _ if at.is_newest => None,
            _ if is_new => Some(sheet.week),
            last_week => last_week.map(|last| last.max(sheet.week)),
        };
        let mut team = Team { number: line.number, last_week, ..old };
        if at.is_newest || is_new {
            team.division = line.division.clone().or(team.division);
        }
        records.push(team);
    }

    let mut others: Vec<Team> =
        draft.teams.values().filter(|it| records.iter().all(|own| own.id != it.id)).cloned().collect();
    let mut free_numbers = (1..)
        .map(TeamNumber)
        .filter(|number| sheet.team(*number).is_none() && draft.teams.values().all(|team| team.number != *number));
    for other in others.iter_mut().filter(|other| sheet.team(other.number).is_some()) {
        other.number = free_numbers.next().unwrap_or(other.number);
    }
    if at.is_newest {
        for (index, line) in lines.iter().enumerate() {
            let is_used = |name: &str| others.iter().chain(&records[..index]).any(|team| team.name.is(name));
            records[index].name = unused_name(line, is_used)?;
        }
    }
    draft.set_teams([records, others.clone()].concat())?;

    if at.is_newest && sheet.is_whole() {
        for gone in others.iter().filter(|team| team.last_week.is_none()) {
            draft.team_drops_out(gone.id, last_week_of(draft, gone.id).next())?;
        }
    }
    enter_details(draft, &sheet.details, at)?;
    Ok(teams)
}

/// BLS lets two teams have one name, and Lanebook does not.
fn unused_name(line: &PrintedTeam, is_used: impl Fn(&str) -> bool) -> Result<Name, Refusal> {
    if !is_used(&line.name) {
        return Ok(line.name.clone());
    }
    format!("{} ({})", line.name.chars().take(70).collect::<String>(), line.number).parse()
}

fn last_week_of(season: &Season, team: TeamId) -> Week {
    let stated = season.team_totals.keys().filter(|(own, _)| *own == team).map(|(_, week)| *week);
    let bowled = season.sides.values().filter(|side| side.team == team && season.has_begun(side));
    stated.chain(bowled.map(|side| season.week_of(side.session))).max().unwrap_or(Week(0))
}

fn enter_details(draft: &mut Draft<'_>, printed: &Details, at: PlaceInSeason) -> Result<(), Refusal> {
    let known = draft.setup.details.clone();
    let (first, second) = if at.is_newest { (printed, &known) } else { (&known, printed) };
    let details = Details {
        center: first.center.clone().or(second.center.clone()),
        start_time: first.start_time.or(second.start_time),
        certification: first.certification.clone().or(second.certification.clone()),
        officers: if first.officers.is_empty() { &second.officers } else { &first.officers }.clone(),
        membership_fee: known.membership_fee,
    };
    draft.set_details(details).map(drop)
}
