//! Teams and bowlers typed into a box, or pasted there from an email or a spreadsheet.

use super::Meaning;
use crate::league::{BowlingKind, Name, Pins, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct PastedTeam {
    pub name: Name,
    pub bowlers: Vec<(Name, Option<Pins>)>,
}

/// Reads blocks set apart by empty lines, each a team's name and then one bowler a line with an
/// optional average; or a spreadsheet's rows of team, bowler and average. In a singles league
/// every line is a bowler.
pub fn pasted_teams(text: &str, is_singles: bool) -> Result<Vec<PastedTeam>, Refusal> {
    let mut teams: Vec<PastedTeam> = Vec::new();
    let mut is_new_block = true;
    for (number, line) in (1..).zip(text.lines()) {
        let cells: Vec<&str> = line.split('\t').map(str::trim).filter(|cell| !cell.is_empty()).collect();
        let is_heading = cells.len() > 1 && cells.iter().all(|cell| Meaning::of_heading(cell) != Meaning::Ignored);
        let mut read = || -> Result<(), Refusal> {
            let is_number = |cell: &str| cell.parse::<f64>().is_ok();
            let (team, bowler) = match cells[..] {
                [] => return Ok(()),
                _ if is_heading => return Ok(()),
                [team, bowler, ..] if !is_number(bowler) => {
                    (Some(team.parse::<Name>()?), Some(name_and_average(&cells[1..].join(" "))?))
                }
                _ if is_singles => name_and_average(line).map(|bowler| (Some(bowler.0.clone()), Some(bowler)))?,
                _ if is_new_block => (Some(line.trim().trim_end_matches(':').parse()?), None),
                _ => (None, Some(name_and_average(line)?)),
            };
            let index = match team {
                Some(name) => teams
                    .iter()
                    .position(|team| team.name.is(&name) && bowler.is_some() && !is_singles)
                    .unwrap_or_else(|| {
                        teams.push(PastedTeam { name, bowlers: Vec::new() });
                        teams.len() - 1
                    }),
                None => teams.len().saturating_sub(1),
            };
            if let Some(team) = teams.get_mut(index) {
                team.bowlers.extend(bowler.clone());
            }
            Ok(())
        };
        read().map_err(|cause| Refusal::new(format!("Line {number}: {cause}")))?;
        is_new_block = cells.is_empty() || (is_heading && is_new_block);
    }
    Ok(teams)
}

/// `Ann Lee`, `Ann Lee 163`, `Ann Lee, 163` or `Ann Lee (163)`.
pub fn name_and_average(text: &str) -> Result<(Name, Option<Pins>), Refusal> {
    let text = text.trim();
    let split =
        text.trim_end_matches(')').rsplit_once([' ', '\t', ',', ';', '(']).filter(|(_, last)| !last.starts_with('0'));
    match split.and_then(|(name, last)| Some((name, last.split('.').next()?.parse::<Pins>().ok()?))) {
        // A small number is part of the name, as in "Guest 2".
        Some((name, average @ 20..)) => {
            // The league's own kind of bowling is checked when the bowler is added.
            BowlingKind::FivePin.check_average(average)?;
            Ok((name.trim_end_matches([' ', '\t', ',', ';', '-']).parse()?, Some(average)))
        }
        _ => Ok((text.parse()?, None)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn teams_can_be_typed_in_blocks_or_pasted_in_columns() {
        let typed = pasted_teams("Cats\nAnn Lee 163\nGuest 2\n\nDogs:\nBo, 171\n", false).unwrap();
        assert_eq!(
            typed,
            pasted_teams("Team\tName\tAvg\nCats\tAnn Lee\t163\nCats\tGuest 2\t\nDogs\tBo\t171", false).unwrap()
        );
        assert_eq!(typed[0].bowlers, [("Ann Lee".parse().unwrap(), Some(163)), ("Guest 2".parse().unwrap(), None)]);
        assert_eq!(pasted_teams("Ann 163\nBo", true).unwrap().len(), 2);
        assert_eq!(
            pasted_teams("Cats\nAnn 463", false).unwrap_err().cause,
            "Line 2: An average is from 0 to 450, not 463."
        );
    }
}
