//! A team's rows for one night, made into its lineup and games.

use crate::exchange::apply::{Findings, Placed};
use crate::league::*;
use std::collections::BTreeMap;

pub(super) fn lineup(
    season: &Season,
    session: SessionId,
    team: TeamId,
    lines: &[&Placed<'_>],
) -> Result<Vec<Game>, Refusal> {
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
                Game {
                    timing: Timing::OnTheNight,
                    at,
                    bowler: *bowler,
                    role,
                    outcome,
                    in_average: !line.not_in_average.contains(&number),
                },
            );
        }
    }
    Ok(games.into_values().collect())
}

pub(super) fn replace_lineup(
    draft: &mut Draft<'_>,
    session: SessionId,
    team: TeamId,
    games: Vec<Game>,
    findings: &mut Findings,
) {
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
                words::capitalized(&draft.session_label(session)),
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
