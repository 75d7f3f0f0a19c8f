//! Teams and bowlers typed into a box, or pasted there from an email or a spreadsheet.

use super::Meaning;
use crate::league::{BowlingKind, Class, Name, Pins, Refusal};

/// A smaller number is part of a name, as in "Guest 2".
const LOWEST_AVERAGE: Pins = 20;
const CLASSES: [&str; 14] =
    ["m", "f", "w", "j", "man", "men", "male", "woman", "women", "female", "junior", "juniors", "senior", "seniors"];
const MARKS: [char; 7] = ['\t', ',', ';', '(', ')', '/', '|'];

#[derive(Clone, Debug, PartialEq)]
pub struct PastedTeam {
    pub name: Name,
    pub bowlers: Vec<PastedBowler>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastedBowler {
    pub name: Name,
    pub average: Option<Pins>,
    pub class: Option<Class>,
}

/// Reads blocks set apart by empty lines, each a team's name and then one bowler a line with any
/// average and class; or a spreadsheet's rows of team, bowler, average and class. In a singles
/// league every line is a bowler.
pub fn pasted_teams(text: &str, is_singles: bool, kind: BowlingKind) -> Result<Vec<PastedTeam>, Refusal> {
    let mut teams: Vec<PastedTeam> = Vec::new();
    let mut is_new_block = true;
    for (number, line) in (1..).zip(text.lines()) {
        let cells: Vec<&str> = line.split('\t').map(str::trim).filter(|cell| !cell.is_empty()).collect();
        let is_heading = cells.len() > 1 && cells.iter().all(|cell| Meaning::of_heading(cell) != Meaning::Ignored);
        if !cells.is_empty() && !is_heading {
            let read = read_line(&cells, is_singles, is_new_block, kind);
            let (team, bowler) = read.map_err(|refusal| refusal.at(format!("Line {number}")))?;
            let is_known = |known: &PastedTeam| team.as_ref().is_some_and(|name| known.name.is(name));
            let known = if bowler.is_some() && !is_singles { teams.iter().position(is_known) } else { None };
            if known.is_none() {
                teams.extend(team.map(|name| PastedTeam { name, bowlers: Vec::new() }));
            }
            let index = known.unwrap_or(teams.len().saturating_sub(1));
            if let Some(team) = teams.get_mut(index) {
                team.bowlers.extend(bowler);
            }
        }
        is_new_block = cells.is_empty() || (is_heading && is_new_block);
    }
    Ok(teams)
}

/// The team that a line names, and the bowler.
fn read_line(
    cells: &[&str],
    is_singles: bool,
    is_new_block: bool,
    kind: BowlingKind,
) -> Result<(Option<Name>, Option<PastedBowler>), Refusal> {
    let is_name = |cell: &str| cell.parse::<f64>().is_err() && average_and_class_in(cell) == (None, None);
    let is_team = |cell: &str| average_in(cell).is_none() && class_in(cell).is_none();
    let bowler = |cells: &[&str]| PastedBowler::read(&cells.join("\t"), kind);
    Ok(match cells {
        [number, team, name, ..] if !is_name(number) && is_name(team) && is_name(name) => {
            (Some(team.parse()?), Some(bowler(&cells[2..])?))
        }
        [team, name, ..] if is_team(team) && is_name(name) => (Some(team.parse()?), Some(bowler(&cells[1..])?)),
        _ if is_singles => bowler(cells).map(|bowler| (Some(bowler.name.clone()), Some(bowler)))?,
        _ if is_new_block => (Some(cells.join(" ").trim_end_matches(':').parse()?), None),
        _ => (None, Some(bowler(cells)?)),
    })
}

/// `163`, `163.4`, or `bk163` for a book average.
fn average_in(word: &str) -> Option<Pins> {
    let word = word.to_lowercase();
    let whole = word.trim_start_matches("bk").split('.').next()?;
    whole.parse().ok().filter(|average| *average >= LOWEST_AVERAGE && !whole.starts_with('0'))
}

fn class_in(word: &str) -> Option<Class> {
    CLASSES.contains(&word.to_lowercase().as_str()).then(|| word.parse().ok())?
}

/// `148m`
fn average_and_class_in(word: &str) -> (Option<Pins>, Option<Class>) {
    let (figure, letters) = word.split_at(word.trim_end_matches(char::is_alphabetic).len());
    let run_together = average_in(figure).zip(class_in(letters));
    run_together.map_or_else(|| (average_in(word), class_in(word)), |(average, class)| (Some(average), Some(class)))
}

impl PastedBowler {
    /// The average and the class can come before the name or after it, in either order.
    fn read(text: &str, kind: BowlingKind) -> Result<Self, Refusal> {
        let is_gap = |mark: char| mark.is_whitespace() || MARKS.contains(&mark);
        let is_filler = |mark: char| is_gap(mark) || ['-', '–', ':'].contains(&mark);
        let mut name = text.trim();
        if let Some((_, rest)) =
            name.split_once(['.', ')']).filter(|(place, rest)| place.parse::<u8>().is_ok() && rest.starts_with(' '))
        {
            name = rest.trim();
        }
        let (mut average, mut class) = (None, None);
        while let Some((before, last)) = name.trim_end_matches(is_filler).rsplit_once(is_gap) {
            let rest = before.trim_end_matches(is_filler);
            // One letter, as in `Ann M`, is an initial, unless it is set apart or the name is whole without it.
            let is_apart = name[rest.len()..].trim_start_matches(' ').starts_with(MARKS) || rest.contains(is_gap);
            match average_and_class_in(last) {
                (Some(pins), read) if average.is_none() => (average, class) = (Some(pins), class.or(read)),
                (_, Some(read)) if class.is_none() && is_apart => class = Some(read),
                _ => break,
            }
            name = before.trim_end_matches(|mark| mark != ')' && is_filler(mark));
        }
        while let Some((first, after)) = name.split_once(is_gap) {
            let rest = after.trim_start_matches(is_filler);
            let is_apart =
                name[first.len()..].starts_with(MARKS) || rest.starts_with(|next: char| next.is_ascii_digit());
            match average_and_class_in(first) {
                (Some(pins), read) if average.is_none() => (average, class) = (Some(pins), class.or(read)),
                (_, Some(read)) if class.is_none() && is_apart => class = Some(read),
                _ => break,
            }
            name = rest;
        }
        average.map_or(Ok(()), |average| kind.check_average(average))?;
        Ok(Self { name: name.parse()?, average, class })
    }
}

/// `Ann Lee`, `Ann Lee 163`, `Ann Lee, 163` or `Ann Lee (163)`, up to the highest average of any kind of bowling.
pub fn name_and_average(text: &str) -> Result<(Name, Option<Pins>), Refusal> {
    PastedBowler::read(text, BowlingKind::FivePin).map(|bowler| (bowler.name, bowler.average))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::words;

    fn teams(text: &str) -> Result<Vec<PastedTeam>, Refusal> {
        pasted_teams(text, false, BowlingKind::default())
    }

    fn read(line: &str) -> String {
        let bowler = teams(&format!("Cats\n{line}")).unwrap().remove(0).bowlers.remove(0);
        format!("{} | {} | {}", bowler.name, words::or_none(bowler.average), words::or_none(bowler.class))
    }

    #[test]
    fn teams_can_be_typed_in_blocks_or_pasted_in_columns() {
        let typed = teams("Cats\nAnn Lee 163\nGuest 2\n\nDogs:\nBo, 171\n");
        assert_eq!(typed, teams("Team\tName\tAvg\nCats\tAnn Lee\t163\nDogs\tBo\t171\nCats\tGuest 2\t"));
        assert_eq!(typed, teams("1\tCats\tAnn Lee\t163\n1\tCats\tGuest 2\n2\tDogs\tBo\t171"));
        assert_eq!(typed.unwrap().len(), 2);
        assert_eq!(pasted_teams("Ann 163\nBo", true, BowlingKind::default()).unwrap().len(), 2);
        assert_eq!(teams("Cats\nAnn 363").unwrap_err().cause, "Line 2: An average is from 0 to 300, not 363.");
    }

    #[test]
    fn average_and_class_are_read_in_any_usual_order() {
        let lines = [
            "Ann Lee 163 F",
            "Ann Lee F 163",
            "Ann Lee 163f",
            "Ann Lee BK163 W",
            "Ann Lee, w, 163",
            "Ann Lee (F) 163.4",
            "Ann Lee - 163 - female",
            "Ann Lee\tF\t163",
            "163 Ann Lee F",
            "F 163 Ann Lee",
            "2. Ann Lee (bk163) women",
        ];
        for line in lines {
            assert_eq!(read(line), "Ann Lee | 163 | Women", "{line}");
        }
    }

    #[test]
    fn initials_nicknames_and_small_numbers_stay_in_the_name() {
        assert_eq!(read("Bob W 163"), "Bob W | 163 | none");
        assert_eq!(read("Bob W 163 M"), "Bob W | 163 | Men");
        assert_eq!(read("M Jones"), "M Jones | none | none");
        assert_eq!(read("Lee, Ann (Annie) 163"), "Lee, Ann (Annie) | 163 | none");
        assert_eq!(read("Guest 2"), "Guest 2 | none | none");
    }
}
