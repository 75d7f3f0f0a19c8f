//! A line of text that says whose the rows below it are: `Week 3, 9/22/2026`, `Team 4 - Owls (Lane 7)`.

use crate::import::spreadsheet::cells::{self, is_number};
use crate::league::schedule::readings;
use crate::spreadsheet::Meaning;

#[derive(Clone, Debug, Default)]
pub struct Caption {
    /// The week, date, lane, team number and opponent that it gives, as cells of those columns.
    pub cells: Vec<(Meaning, String)>,
    /// The words left over: a team, a title or a remark.
    pub name: Option<String>,
    /// Whether the word Team shows that the name is a team's.
    pub is_of_a_team: bool,
}

/// Stands between cells, and in place of each part that has been read.
const BREAK: &str = "\n";

impl Caption {
    /// Nothing if the cells hold figures, and so are more than a caption.
    pub fn read<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut text = cells.collect::<Vec<_>>().join(BREAK);
        let mut caption = Self::default();
        caption.cells.extend(take_number(&mut text, &["week", "wk"]).map(|week| (Meaning::Week, week)));
        caption.cells.extend(take_number(&mut text, &["lanes", "lane", "ln"]).map(|lane| (Meaning::Lane, lane)));
        let mut number = take_number(&mut text, &["team"]);
        caption.is_of_a_team = number.is_some();

        let text = [" - ", " – ", " — ", "(", ")", ": "].iter().fold(text, |text, mark| text.replace(mark, BREAK));
        let parts = text.split(BREAK).map(|part| part.trim_matches([' ', ',', ':', '-', '–', '—', '#']));
        let mut names: Vec<&str> = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let day = part.get(..8).filter(|start| start.eq_ignore_ascii_case("week of ")).map_or(part, |_| &part[8..]);
            match Meaning::of_heading(part) {
                Meaning::Team => caption.is_of_a_team = true,
                Meaning::Date => {}
                _ if !readings(day).is_empty() => caption.cells.push((Meaning::Date, day.to_owned())),
                _ if is_number(part) && number.is_none() && names.is_empty() => number = Some(part.to_owned()),
                _ if is_number(part) => return None,
                _ => names.push(part),
            }
        }
        let versus = |name: &&'_ str| {
            [" vs ", " vs. ", " v ", " v. ", " versus "].iter().find_map(|word| {
                let at = name.to_ascii_lowercase().find(word)?;
                Some((at, at + word.len()))
            })
        };
        if let Some(last) = names.last_mut()
            && let Some((end, opponent)) = versus(last)
        {
            caption.cells.push((Meaning::Opponent, last[opponent..].to_owned()));
            *last = &last[..end];
        }
        caption.name = match &number {
            Some(number) if names.is_empty() => Some(caption.is_of_a_team.then(|| format!("Team {number}"))?),
            _ => Some(names.join(" - ")).filter(|name| !name.is_empty()),
        };
        caption.is_of_a_team &= caption.name.is_some();
        caption.cells.extend(number.map(|number| (Meaning::TeamNumber, number)));
        Some(caption)
    }

    pub fn gives(&self, wanted: &Meaning) -> Option<&str> {
        self.cells.iter().find(|(meaning, _)| meaning == wanted).map(|(_, cell)| cell.as_str())
    }
}

/// Takes `Week 3` or `Lanes 7-8` out of the text, and returns its number or numbers.
fn take_number(text: &mut String, labels: &[&str]) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let after_digits = |from: usize| from + lower[from..].bytes().take_while(u8::is_ascii_digit).count();
    let after_marks = |from: usize, marks: &[char]| lower.len() - lower[from..].trim_start_matches(marks).len();
    for (start, label) in labels.iter().flat_map(|label| lower.match_indices(label)) {
        let first = after_marks(start + label.len(), &[' ', ':', '#', '.', '\n']);
        let mut end = after_digits(first);
        if end == first
            || lower[..start].ends_with(char::is_alphabetic)
            || lower[end..].starts_with(char::is_alphabetic)
        {
            continue;
        }
        let second = after_marks(end, &[' ', '-', '–', '/', '&', 'a', 'n', 'd']);
        let is_pair = label.starts_with('l') && after_digits(second) > second;
        if is_pair && cells::lane(&lower[first..after_digits(second)]).is_ok() {
            end = after_digits(second);
        }
        let number = text[first..end].to_owned();
        text.replace_range(start..end, BREAK);
        return Some(number);
    }
    None
}
