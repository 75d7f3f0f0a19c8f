//! A sheet's lines, made into edits of a season: its people, points and payments. Nights are in `nights`.

use super::identify::Directory;
use super::lines::Line;
use super::{Sheet, ledger, nights};
use crate::league::*;
use std::collections::{BTreeMap, BTreeSet};

/// What an import will do, for the preview.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub games: usize,
    pub weeks: BTreeSet<Week>,
    pub new_teams: Vec<Name>,
    pub new_bowlers: Vec<Name>,
    /// A new name, and another so like it that they may be one person.
    pub near_names: Vec<(Name, Name)>,
    pub replaced: Vec<String>,
    pub notes: Vec<String>,
    pub bad_rows: Vec<Refusal>,
}

/// A line, with whom and what it is about.
pub struct Placed<'a> {
    pub line: &'a Line,
    pub team: Option<TeamId>,
    pub bowler: Option<BowlerId>,
}

impl Sheet {
    /// Edits the season to match the sheet. With any bad row in the findings, the edits must not be kept.
    pub fn apply(&self, draft: &mut Draft<'_>) -> Findings {
        let mut findings =
            Findings { bad_rows: self.bad_rows.clone(), notes: self.notes.clone(), ..Findings::default() };
        let first_new_id = draft.next_id.0;
        let mut directory = Directory::of(draft);
        let mut averages_given = BTreeMap::new();
        let mut placed = Vec::new();
        for line in &self.lines {
            let mut place = || -> Result<Placed<'_>, Refusal> {
                let team = line.team.as_ref().map(|name| directory.team(draft, name)).transpose()?;
                let is_vacancy = !line.games.is_empty() && line.games.iter().all(|(_, outcome)| outcome.is_vacant());
                let name =
                    line.bowler.as_ref().filter(|name| !(is_vacancy && (name.is("vacant") || name.is("vacancy"))));
                let bowler = name.map(|name| directory.bowler(draft, line, name, team)).transpose()?;
                describe_team(draft, line, team);
                describe_bowler(draft, line, bowler, &mut averages_given)?;
                Ok(Placed { line, team, bowler })
            };
            match place() {
                Ok(line) => placed.push(line),
                Err(cause) => findings.bad_rows.push(line.bad(cause)),
            }
        }

        let mut rostered = BTreeSet::new();
        for Placed { line, team, bowler } in placed.iter().filter(|placed| is_roster(placed.line)) {
            let Some(bowler) = *bowler else { continue };
            let place = match team {
                _ if line.is_retired => Place::Retired,
                Some(team) if line.role != Some(Role::Substitute) => Place::Team(*team),
                _ => Place::Substitutes,
            };
            let from =
                line.when.week.filter(|_| line.won.is_none() && (line.carried_games.is_none() || self.has_scores()));
            draft.place(bowler, place, from.unwrap_or(Week::FIRST));
            rostered.insert(bowler);
        }
        nights::apply(draft, &placed, &rostered, &mut findings);
        ledger::apply(draft, &placed, &mut findings);

        findings.new_teams = draft.teams.range(TeamId(first_new_id)..).map(|(_, team)| team.name.clone()).collect();
        findings.new_bowlers =
            draft.bowlers.range(BowlerId(first_new_id)..).map(|(_, bowler)| bowler.name.clone()).collect();
        findings.near_names = near_names(draft, BowlerId(first_new_id));
        findings.bad_rows.sort_by_cached_key(|bad| {
            bad.cause.split_once(": ").and_then(|(place, _)| Some(place.parse::<Name>().ok()?.sort_key()))
        });
        findings
    }

    fn has_scores(&self) -> bool {
        self.columns.iter().any(|(_, column)| column.holds_scores())
    }
}

fn is_roster(line: &Line) -> bool {
    line.games.is_empty() && line.amount.is_none() && line.fixed_average.is_none()
}

fn describe_team(draft: &mut Draft<'_>, line: &Line, team: Option<TeamId>) {
    if let Some(team) = team
        .and_then(|team| draft.teams.get(&team))
        .filter(|_| line.division.is_some() || line.first_week.or(line.last_week).is_some())
        .cloned()
    {
        let (division, first_week) =
            (line.division.clone().or(team.division.clone()), line.first_week.unwrap_or(team.first_week));
        draft.put(Team { division, first_week, last_week: line.last_week.or(team.last_week), ..team });
    }
}

fn describe_bowler<'a>(
    draft: &mut Draft<'_>,
    line: &'a Line,
    bowler: Option<BowlerId>,
    given: &mut BTreeMap<BowlerId, &'a Line>,
) -> Result<(), Refusal> {
    let Some(person) = bowler.and_then(|bowler| draft.bowlers.get(&bowler)).cloned() else { return Ok(()) };
    if let Some(average) = line.entering_average {
        let first = given.entry(person.id).or_insert(line);
        if let Some(other) = first.entering_average.filter(|other| *other != average) {
            refuse!(
                "{} enters at {average} here, but at {other} in {}. If they are two people, add a Bowler ID column.",
                person.name,
                first.place.to_lowercase()
            );
        }
    }
    let old = draft.member(person.id);
    let member = Member {
        class: line.class.clone().or(old.class.clone()),
        entering_average: line.entering_average.or(old.entering_average).or(line.average),
        carried_pins: line.carried_pins.unwrap_or(old.carried_pins),
        carried_games: line.carried_games.unwrap_or(old.carried_games),
        ..old
    };
    if member.carried_games > 0
        && line.carried_pins.is_none()
        && member.carried_pins == 0
        && line.carried_games.is_some()
    {
        refuse!("Games carried in need their pins too.");
    }
    member.check()?;
    draft.put(member);
    if !line.phone.is_empty() || !line.email.is_empty() {
        let either = |new: &str, old: &str| if new.is_empty() { old } else { new }.to_owned();
        draft.put(Bowler {
            phone: either(&line.phone, &person.phone),
            email: either(&line.email, &person.email),
            ..person
        });
    }
    Ok(())
}

fn near_names(season: &Season, first_new: BowlerId) -> Vec<(Name, Name)> {
    /// Every new name is compared with every other, so a vast roster is only sampled.
    const MOST_COMPARED: usize = 1000;
    let spellings: Vec<_> = season.bowlers.values().map(|bowler| (bowler, bowler.name.spelling())).collect();
    let mut near = Vec::new();
    for (index, (new, spelling)) in
        spellings.iter().enumerate().filter(|(_, (bowler, _))| bowler.id >= first_new).take(MOST_COMPARED)
    {
        let is_alike =
            |(other, other_spelling): &&(&Bowler, _)| other.name != new.name && spelling.is_near(other_spelling);
        near.extend(
            spellings[..index].iter().filter(is_alike).map(|(other, _)| (new.name.clone(), other.name.clone())),
        );
    }
    near
}
