//! A sheet's nights: which week each is, who has which lane, and each team's lineup and games.

use super::apply::{Findings, Placed};
use super::headings::When;
use crate::league::*;
use std::collections::{BTreeMap, BTreeSet};

pub fn apply(draft: &mut Draft<'_>, placed: &[Placed<'_>], rostered: &BTreeSet<BowlerId>, findings: &mut Findings) {
    let is_night =
        |placed: &&Placed<'_>| !placed.line.games.is_empty() || (placed.line.lane.is_some() && placed.bowler.is_none());
    let mut by_when: BTreeMap<When, Vec<&Placed<'_>>> = BTreeMap::new();
    for placed in placed.iter().filter(is_night) {
        by_when.entry(placed.line.when).or_default().push(placed);
    }

    let mut calendar = Calendar {
        latest: draft.nights().iter().rfind(|night| has_lineups(draft, night.id)).map_or(Week(0), |night| night.week),
        dated: BTreeSet::new(),
    };
    calendar.latest = calendar.latest.max(draft.latest_week());
    let mut by_night: BTreeMap<(Week, u8, SessionId), Vec<&Placed<'_>>> = BTreeMap::new();
    let (with_weeks, dates_alone): (Vec<_>, Vec<_>) = by_when.into_iter().partition(|(when, _)| when.week.is_some());
    for (when, lines) in with_weeks.into_iter().chain(dates_alone) {
        match calendar.session(draft, when) {
            Ok(session) => by_night.entry((draft.week_of(session), when.roll_off, session)).or_default().extend(lines),
            Err(cause) => findings.bad_rows.push(lines[0].line.bad(cause)),
        }
    }

    for ((week, _, session), mut lines) in by_night {
        // Back into the order of the sheet, which is the order of the lineup.
        lines.sort_by_key(|line| std::ptr::from_ref(*line));
        let mut teams: BTreeMap<TeamId, Vec<&Placed<'_>>> = BTreeMap::new();
        for line in &lines {
            match line.team {
                Some(team) => teams.entry(team).or_default().push(line),
                None => findings.bad_rows.push(line.line.bad("There is no team.")),
            }
        }
        seat_teams(draft, session, &teams, findings);
        for (team, lines) in &teams {
            match lineup(draft, session, *team, lines) {
                Ok(games) if games.is_empty() => {}
                Ok(games) => replace_lineup(draft, session, *team, games, findings),
                Err(bad_row) => findings.bad_rows.push(bad_row),
            }
        }
        for Placed { line, team, bowler } in lines {
            let (Some(bowler), Some(team)) = (*bowler, *team) else { continue };
            let known = draft.place_of(bowler, week);
            match line.role {
                None if !rostered.contains(&bowler) => draft.place(bowler, Place::Team(team), week),
                _ if known.is_none() => draft.place(bowler, Place::Substitutes, week),
                _ => {}
            }
            fix_average(draft, bowler, Some(week), line, findings);
        }
        findings.weeks.extend(has_lineups(draft, session).then_some(week));
    }
    for Placed { line, bowler, .. } in placed.iter().filter(|placed| placed.line.games.is_empty()) {
        if let Some(bowler) = &bowler {
            fix_average(draft, *bowler, line.when.week, line, findings);
        }
    }
}

fn has_lineups(season: &Season, session: SessionId) -> bool {
    season.games_in(session).next().is_some()
}

fn fix_average(
    draft: &mut Draft<'_>,
    bowler: BowlerId,
    week: Option<Week>,
    line: &super::lines::Line,
    findings: &mut Findings,
) {
    let (Some(week), Some(average)) = (week, line.fixed_average) else { return };
    let known = draft.fixed_averages.get(&(bowler, week)).map(|fixed| fixed.reason.clone());
    let reason = known.filter(|_| line.note.is_empty()).unwrap_or(line.note.clone());
    findings
        .bad_rows
        .extend(draft.fix_average(bowler, week, Some(average), &reason).err().map(|cause| line.bad(cause)));
}

struct Calendar {
    latest: Week,
    /// Nights that this sheet has already given a date.
    dated: BTreeSet<SessionId>,
}

impl Calendar {
    /// With a date alone, a known date keeps its week and a new one takes the next.
    fn session(&mut self, draft: &mut Draft<'_>, when: When) -> Result<SessionId, Refusal> {
        let on_date = draft
            .sessions
            .values()
            .find(|night| when.date.is_some() && night.date == when.date && night.kind == SessionKind::Regular);
        let week = match (when.week, on_date, when.date) {
            (Some(week), ..) => week,
            (None, Some(night), _) => night.week,
            (None, None, Some(_)) => self.latest.next(),
            (None, None, None) => refuse!("There is no week or date."),
        };
        draft.check_week(week).map_err(|cause| Refusal(format!("{cause} Raise season.weeks in the rules.")))?;
        self.latest = self.latest.max(week);

        let (kind, nth) = if when.roll_off == 0 {
            (SessionKind::Regular, 0)
        } else {
            (SessionKind::RollOff, usize::from(when.roll_off) - 1)
        };
        let known = draft.sessions.values().filter(|night| night.week == week && night.kind == kind).nth(nth).cloned();
        let session = known.as_ref().map_or_else(|| draft.new_session(week, kind, when.date), |night| night.id);
        // A match made up later has its own date in the sheet; the night keeps the earliest.
        if let Some(night) = known.filter(|_| when.date.is_some() && !self.dated.contains(&session)) {
            let is_settled = night.date.is_some() && draft.is_under_way(session) && night.date < when.date;
            draft.put(Session { date: if is_settled { night.date } else { when.date }, ..night });
        }
        self.dated.extend(when.date.map(|_| session));
        Ok(session)
    }
}

fn seat_teams(
    draft: &mut Draft<'_>,
    session: SessionId,
    teams: &BTreeMap<TeamId, Vec<&Placed<'_>>>,
    findings: &mut Findings,
) {
    let mut moved_to: BTreeSet<Lane> = BTreeSet::new();
    let mut seated: BTreeMap<Lane, TeamId> = BTreeMap::new();
    for (team, lines) in teams {
        let planned = draft.sides.get(&(session, *team)).and_then(|side| side.lane);
        let given = lines.iter().find_map(|placed| placed.line.lane);
        let lane = given.or(planned);
        if let Some((other, lane)) =
            lines.iter().find(|placed| placed.line.lane.is_some() && placed.line.lane != lane).zip(lane)
        {
            findings.bad_rows.push(
                other.line.bad(format!("{} is on lane {lane} in an earlier row of this week.", draft.team_name(*team))),
            );
        }
        if let Some((lane, other)) = lane.and_then(|lane| Some((lane, seated.insert(lane, *team)?))) {
            findings.bad_rows.push(lines[0].line.bad(format!(
                "{} also has lane {lane} this week. Opponents take the odd and the even lane of a pair.",
                draft.team_name(other)
            )));
        }
        moved_to.extend(lane.filter(|_| lane != planned).map(Lane::pair));
        let forfeit = Forfeit(lines.iter().fold(0, |games, placed| games | placed.line.forfeit));
        let timing = lines.iter().find_map(|placed| placed.line.timing).unwrap_or(Timing::OnTheNight);
        draft.put(Side { session, team: *team, lane, timing, forfeit });
    }
    // Where the sheet departs from the schedule, teams that were only planned there make way.
    let in_the_way =
        |side: &&Side| !teams.contains_key(&side.team) && side.lane.is_some_and(|lane| moved_to.contains(&lane.pair()));
    for side in draft.sides_of(session).filter(in_the_way).cloned().collect::<Vec<_>>() {
        match side.lane.and_then(|lane| teams.get(seated.get(&lane)?)) {
            _ if !draft.has_begun(&side) && draft.games_of(session, side.team).next().is_none() => {
                draft.unschedule(side)
            }
            Some(lines) => findings.bad_rows.push(
                lines[0].line.bad(format!("The book has {} on that lane this week.", draft.team_name(side.team))),
            ),
            None => {}
        }
    }
}

fn lineup(
    season: &Season,
    session: SessionId,
    team: TeamId,
    lines: &[&Placed<'_>],
) -> Result<Vec<Game>, super::BadRow> {
    let rules = season.rules();
    let mut games: BTreeMap<(Spot, u8), Game> = BTreeMap::new();
    let mut holders: Vec<(Spot, Option<BowlerId>)> = Vec::new();
    for Placed { line, bowler, .. } in lines.iter().filter(|placed| !placed.line.games.is_empty()) {
        let role = line.role.unwrap_or(Role::Regular);
        let is_taken = |spot: &Spot| {
            holders.iter().any(|(held, _)| held == spot) || lines.iter().any(|other| other.line.spot == Some(spot.0))
        };
        // With one row a game, a later row goes on in the spot that its bowler already holds.
        let has_room = |spot: Spot| match line.games[..] {
            [(Some(number), _)] => !games.contains_key(&(spot, number)),
            [(None, _)] => !games.contains_key(&(spot, rules.games)),
            _ => false,
        };
        let held = holders.iter().find(|(spot, holder)| holder == bowler && has_room(*spot)).map(|(spot, _)| *spot);
        if let Some(bowler) = bowler
            .filter(|_| held.is_none() && line.spot.is_none() && holders.iter().any(|(_, holder)| holder == bowler))
        {
            return Err(
                line.bad(format!("{} already has these games for this team and week.", season.bowler_name(bowler)))
            );
        }
        let mut spots = if role == Role::Pacer {
            Spot::FIRST_PACER.0..=Spot::FIRST_PACER.0 + limits::LINEUP - 1
        } else {
            1..=rules.lineup
        };
        let given = line.spot.filter(|_| role != Role::Pacer).map(Spot);
        let Some(spot) = given
            .or(held)
            .or_else(|| spots.clone().map(Spot).find(|spot| !is_taken(spot)))
            .filter(|spot| spots.any(|known| known == spot.0))
        else {
            let cause =
                format!("{} has more bowlers this week than the lineup of {}.", season.team_name(team), rules.lineup);
            return Err(line.bad(format!("{cause} If two share a spot, give both the same number in a Spot column.")));
        };
        holders.push((spot, *bowler));

        for (number, outcome) in &line.games {
            let number = number.unwrap_or_else(|| {
                games.range((spot, 0)..=(spot, u8::MAX)).next_back().map_or(1, |((_, last), _)| last + 1)
            });
            let fault = match outcome {
                Outcome::Blank if number > rules.games || games.contains_key(&(spot, number)) => continue,
                _ if number > rules.games => {
                    Some(format!("There is a game {number}, but the league bowls {} a night.", rules.games))
                }
                _ if games.get(&(spot, number)).is_some_and(|other| !other.outcome.is_blank()) => {
                    Some(format!("Another row already has game {number} of spot {}.", spot.0))
                }
                Outcome::Blank => None,
                _ if role == Role::Pacer && outcome.scoring().is_none() => {
                    Some("A pacer is never absent or vacant; leave the game blank.".to_owned())
                }
                Outcome::Vacant(_) => None,
                _ => bowler
                    .is_none()
                    .then(|| format!("Game {number} has no bowler. Only a vacancy (V) may be without one.")),
            };
            if let Some(cause) = fault {
                return Err(line.bad(cause));
            }
            let outcome = if outcome.is_vacant() && bowler.is_none() {
                Outcome::Vacant(line.class.clone())
            } else {
                outcome.clone()
            };
            let at = GameAt { session, team, spot, number };
            games.insert(
                (spot, number),
                Game { at, bowler: *bowler, role, outcome, in_average: !line.not_in_average.contains(&number) },
            );
        }
    }
    Ok(games.into_values().collect())
}

fn replace_lineup(draft: &mut Draft<'_>, session: SessionId, team: TeamId, games: Vec<Game>, findings: &mut Findings) {
    for old in draft.games_of(session, team).cloned().collect::<Vec<_>>() {
        let new = games.iter().find(|new| new.at == old.at);
        if !old.outcome.is_blank() && new.is_none_or(|new| (new.bowler, &new.outcome) != (old.bowler, &old.outcome)) {
            let told = |game: &Game| {
                format!("{} {}", game.bowler.map_or("", |bowler| draft.bowler_name(bowler)), game.outcome)
                    .trim()
                    .to_owned()
            };
            let place = format!(
                "{}, {}, game {}",
                words::capitalised(&draft.session_label(session)),
                draft.team_name(team),
                old.at.number
            );
            findings.replaced.push(format!("{place}: {} becomes {}", told(&old), new.map_or("blank".to_owned(), told)));
        }
        draft.remove(old);
    }
    findings.games += games.iter().filter(|game| game.outcome.is_in()).count();
    for game in games {
        draft.put(game);
    }
}
