//! Deciding who a row is about: someone in the book, or someone new.

use super::book_before::{BookBefore, places_of};
use super::bowler_directory::BowlerDirectory;
use super::{KnownRow, renamed};
use crate::import::spreadsheet::cells;
use crate::import::spreadsheet::findings::Findings;
use crate::import::spreadsheet::row::{Opponent, RowSubject, SpreadsheetRow, TeamSource};
use crate::league::{BowlerId, Draft, Name, Place, Refusal, Remedy, Season, TeamId, TeamNumber, Week, refuse, words};
use std::collections::{BTreeSet, HashMap};

pub fn rows<'a>(
    draft: &mut Draft<'_>,
    before: &BookBefore,
    mut rows: Vec<(&'a SpreadsheetRow, Option<Week>)>,
    is_export: bool,
    findings: &mut Findings,
) -> Vec<KnownRow<'a>> {
    let mut directory = Directory::of(draft, before);
    if is_export {
        for (name, bowler) in renamed::find(draft, &rows) {
            directory.bowlers.add_former_name(name, bowler);
            let now = draft.bowler_name(bowler);
            findings.doubts.push(format!("{name} was taken to be {now}, who has the same games or dues in the book."));
        }
    }
    // Rows that only check the scores, such as a Standings worksheet's, must know everyone that the scores bring.
    rows.sort_by_key(|(row, _)| row.purpose == RowSubject::Check);
    let mut known = Vec::new();
    let mut strangers = BTreeSet::new();
    for (row, week) in rows {
        let stranger = (row.purpose == RowSubject::Check).then(|| directory.stranger(draft, row)).flatten();
        if let Some(name) = stranger {
            strangers.insert(name);
        } else {
            known.extend(findings.unless_refused(row, directory.identify(draft, row, week)));
        }
    }
    if !strangers.is_empty() {
        findings
            .notes
            .push(format!("These have totals but no scores, and were passed over: {}.", words::list(strangers)));
    }
    for row in known.iter_mut().filter(|row| row.is_of_a_night()) {
        let cells = row.row;
        let mut team_of =
            |opponent: &Opponent| findings.unless_refused(cells, directory.opponent(draft, cells, opponent))?;
        row.opponent = cells.night.opponent.as_ref().and_then(&mut team_of);
        for (team, (_, opponent)) in row.game_opponents.iter_mut().zip(&cells.night.game_opponents) {
            *team = team_of(opponent);
        }
    }
    known
}

struct Directory<'a> {
    before: &'a BookBefore,
    bowlers: BowlerDirectory<'a>,
    teams: HashMap<String, TeamId>,
    /// The numbers that this sheet has given.
    numbered: HashMap<TeamNumber, TeamId>,
}

impl<'a> Directory<'a> {
    fn of(season: &Season, before: &'a BookBefore) -> Self {
        let teams = season.teams.values().map(|team| (team.name.key(), team.id));
        Self { before, bowlers: BowlerDirectory::of(season, before), teams: teams.collect(), numbered: HashMap::new() }
    }

    /// The name in a row that neither the book nor the scores have.
    fn stranger(&self, season: &Season, row: &SpreadsheetRow) -> Option<String> {
        let team = row.team.name.as_ref().filter(|name| self.known_team(season, name).is_none());
        let bowler = row.bowler.name.as_ref().filter(|name| self.bowlers.called(name).is_empty());
        let number = row.team.number.filter(|number| season.teams.values().all(|team| team.number != *number));
        bowler.or(team).map(Name::to_string).or(number.map(|number| format!("team {number}")))
    }

    fn identify<'r>(
        &mut self,
        draft: &mut Draft<'_>,
        row: &'r SpreadsheetRow,
        week: Option<Week>,
    ) -> Result<KnownRow<'r>, Refusal> {
        let mut team = self.team(draft, row)?;
        let bowler =
            row.bowler.name.as_ref().map(|name| self.bowlers.find_or_add(draft, row, name, team, week)).transpose()?;
        if let Some(week) = week
            && team.is_none()
            && !row.games.is_empty()
        {
            team = self.unstated_team(draft, row, bowler, week)?;
        }
        Ok(KnownRow { row, week, team, bowler, opponent: None, game_opponents: Default::default() })
    }

    /// By name, or if the name is only a number, by that.
    fn known_team(&self, season: &Season, name: &Name) -> Option<TeamId> {
        let by_number = || {
            let number = TeamNumber(name.trim_start_matches('#').parse().ok()?);
            self.numbered.get(&number).copied().or_else(|| self.had_number(season, number))
        };
        self.teams.get(&name.key()).copied().or_else(by_number)
    }

    fn had_number(&self, season: &Season, number: TeamNumber) -> Option<TeamId> {
        season.teams.values().find(|team| team.number == number && self.before.had_team(team.id)).map(|team| team.id)
    }

    fn team(&mut self, draft: &mut Draft<'_>, row: &SpreadsheetRow) -> Result<Option<TeamId>, Refusal> {
        let number = row.team.number;
        let numbered = number.and_then(|number| self.numbered.get(&number).copied());
        let had_number = || number.and_then(|number| self.had_number(draft, number));
        let team = match (&row.team.name, number) {
            (None, None) => return Ok(None),
            (None, Some(number)) => match numbered.or_else(had_number) {
                Some(team) => team,
                None => self.team_called(draft, &format!("Team {number}").parse()?)?,
            },
            (Some(name), _) => {
                let renamed = numbered.or_else(had_number).filter(|team| self.is_renamed(draft, *team, row));
                match (self.known_team(draft, name), renamed) {
                    (Some(team), _) => team,
                    (None, Some(team)) => {
                        draft.update_team(
                            team,
                            name.clone(),
                            draft.teams.get(&team).and_then(|it| it.division.clone()),
                        )?;
                        self.teams.insert(name.key(), team);
                        team
                    }
                    (None, None) => {
                        let mut namesakes = self.bowlers.called(name).iter();
                        if row.team.source == TeamSource::Guessed && namesakes.any(|it| self.before.had_bowler(*it)) {
                            refuse!(Remedy::NameAColumn => "{name} heads this row like a team, but is a bowler. Add a Team column.");
                        }
                        self.team_called(draft, name)?
                    }
                }
            }
        };
        if let Some(number) = number
            && row.purpose != RowSubject::Check
        {
            if let Some(other) = numbered.filter(|other| *other != team) {
                refuse!("An earlier row gives the number {number} to {}.", draft.team_name(other));
            }
            if numbered.is_none() {
                if let Some((earlier, _)) = self.numbered.iter().find(|(_, other)| **other == team) {
                    refuse!("An earlier row gives {} the number {earlier}.", draft.team_name(team));
                }
                draft.renumber_team(team, number)?;
                self.numbered.insert(number, team);
            }
        }
        Ok(Some(team))
    }

    /// A new name under a known number is that team's if it was only `Team 3`, or this bowler is its own.
    fn is_renamed(&self, season: &Season, team: TeamId, row: &SpreadsheetRow) -> bool {
        let has_no_name = season.teams.get(&team).is_some_and(|it| it.name.is(&format!("Team {}", it.number)));
        let mut namesakes = row.bowler.name.iter().flat_map(|name| self.bowlers.called(name));
        let is_its_own = |bowler: &BowlerId| {
            !self.before.had_bowler(*bowler) || places_of(season, *bowler).any(|place| place == Place::Team(team))
        };
        has_no_name || namesakes.any(is_its_own)
    }

    fn team_called(&mut self, draft: &mut Draft<'_>, name: &Name) -> Result<TeamId, Refusal> {
        if let Some(team) = self.teams.get(&name.key()) {
            return Ok(*team);
        }
        let team = draft.new_team(name.clone(), Week::FIRST)?;
        self.teams.insert(name.key(), team);
        Ok(team)
    }

    /// The team that the book has this bowler or this lane down for. In singles a bowler is a team.
    fn unstated_team(
        &mut self,
        draft: &mut Draft<'_>,
        row: &SpreadsheetRow,
        bowler: Option<BowlerId>,
        week: Week,
    ) -> Result<Option<TeamId>, Refusal> {
        if row.team.source != TeamSource::Nowhere {
            return Ok(None);
        }
        let lined_up: Vec<TeamId> = bowler.into_iter().flat_map(|it| self.before.teams_of(it, Some(week))).collect();
        let on_the_lane = || {
            let (night, lane) = (draft.session_of(week)?, row.night.lane?.lane());
            draft.sides_of(night.id).find(|side| side.lane == Some(lane)).map(|side| side.team)
        };
        let rostered = || draft.place_of(bowler?, week)?.team();
        match (&lined_up[..], &row.bowler.name) {
            ([team], _) => Ok(Some(*team)),
            ([], _) if rostered().is_some() && row.bowler.is_substitute != Some(true) => Ok(rostered()),
            ([], Some(name)) if self.before.is_singles => self.team_called(draft, name).map(Some),
            ([], _) if bowler.is_some() && !row.when.is_roll_off() => Ok(on_the_lane()),
            _ => Ok(None),
        }
    }

    /// Beside a lane, a name that is no team's may be the opposing bowler, and is not needed.
    fn opponent(
        &mut self,
        draft: &mut Draft<'_>,
        row: &SpreadsheetRow,
        opponent: &Opponent,
    ) -> Result<Option<TeamId>, Refusal> {
        let Opponent::Named(name) = opponent else { return Ok(None) };
        let by_number = || {
            let number = cells::team_number(name).ok()?;
            self.numbered.get(&number).copied().or_else(|| self.had_number(draft, number))
        };
        match self.known_team(draft, name).or_else(by_number) {
            None if row.night.lane.is_none() || row.games.is_empty() => self.team_called(draft, name).map(Some),
            known => Ok(known),
        }
    }
}
