//! A line of text that says whose the rows below it are: `Week 3, 9/22/2026`, `Team 4 - Owls (Lane 7)`.

use crate::import::spreadsheet::cells::{self, is_number};
use crate::league::schedule::readings;
use crate::spreadsheet::Meaning;
use std::collections::BTreeSet;

/// Each with the meaning of the column that it belongs in.
pub type Cells = Vec<(Meaning, String)>;

#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub text: String,
    /// The week, date, lane, team number and opponent that its words give.
    pub cells: Cells,
    /// What stands beside the words in a column of its own, such as 3 under Week.
    pub own_cells: Cells,
    /// The words left over: a team, a title or a remark.
    pub name: Option<String>,
    pub is_of_a_team: bool,
    /// Whether it stands in the Bowler column, as a bowler who sat out would.
    pub is_under_bowler: bool,
}

/// What may run on into a name, as in `Cats Lane 7`, and so may also be part of one, as in `Lane 7 Legends`.
pub const LABELS: [Meaning; 4] = [Meaning::Week, Meaning::Lane, Meaning::TeamNumber, Meaning::Opponent];
const VERSUS: [&str; 5] = [" vs ", " vs. ", " v ", " v. ", " versus "];
/// Stands between cells, and in place of each part that has been read.
const BREAK: &str = "\n";

impl Caption {
    /// Nothing if the cells hold figures, and so are more than a caption.
    pub fn read<'a>(cells: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        Self::parse(Vec::from_iter(cells).join(BREAK), &LABELS, &BTreeSet::new())
    }

    pub fn of_team(name: &str) -> Self {
        Self { name: Some(name.to_owned()), is_of_a_team: true, ..Self::default() }
    }

    /// Reads lines of one kind again. A label that runs on into a name is a label only if most of the lines have one.
    pub fn make_agree(mut lines: Vec<&mut Self>) {
        let is_usual = |label: &Meaning| 2 * lines.iter().filter(|it| it.gives(label)).count() > lines.len();
        let usual: Vec<Meaning> = LABELS.into_iter().filter(is_usual).collect();
        let names: BTreeSet<String> = lines.iter().filter_map(|line| line.name.clone()).collect();
        for line in lines.iter_mut().filter(|line| !line.cells.is_empty()) {
            if let Some(agreed) = Self::parse(line.text.clone(), &usual, &names) {
                (line.cells, line.name) = (agreed.cells, agreed.name);
            }
        }
    }

    fn parse(whole: String, may_run_on: &[Meaning], teams: &BTreeSet<String>) -> Option<Self> {
        let (mut text, mut caption) = (whole.clone(), Self { text: whole, ..Self::default() });
        let mut take = |meaning: Meaning, labels: &[&str]| {
            let runs_on = may_run_on.contains(&meaning);
            take_number(&mut text, labels, true).or_else(|| runs_on.then(|| take_number(&mut text, labels, false))?)
        };
        caption.cells.extend(take(Meaning::Week, &["week", "wk"]).map(|week| (Meaning::Week, week)));
        caption.cells.extend(take(Meaning::Lane, &["lanes", "lane", "ln"]).map(|lane| (Meaning::Lane, lane)));
        let mut number = take(Meaning::TeamNumber, &["team"]);
        caption.is_of_a_team = number.is_some();

        let text = [" - ", " – ", " — ", "(", ")", ": "].iter().fold(text, |text, mark| text.replace(mark, BREAK));
        let parts = text.split(BREAK).map(|part| part.trim_matches([' ', ',', ':', '-', '–', '—', '#']));
        let mut names: Vec<&str> = Vec::new();
        for part in parts.filter(|part| !part.is_empty()) {
            let day = cells::after_label(part, &["week of "]);
            match Meaning::of_heading(part) {
                Meaning::Team => caption.is_of_a_team = true,
                Meaning::Date => {}
                _ if !readings(day).is_empty() => caption.cells.push((Meaning::Date, day.to_owned())),
                // What is left of `Team 9 vs Owls`.
                _ if number.is_some() && cells::after_versus(part) != part => {
                    caption.cells.push((Meaning::Opponent, cells::after_versus(part).to_owned()))
                }
                _ if is_number(part) && number.is_none() && names.is_empty() => number = Some(part.to_owned()),
                _ if is_number(part) => return None,
                _ => names.push(part),
            }
        }
        if let Some(last) = names.last_mut()
            && let Some((name, opponent)) = part_at_versus(last, teams, may_run_on.contains(&Meaning::Opponent))
        {
            caption.cells.push((Meaning::Opponent, opponent.to_owned()));
            *last = name;
        }
        caption.name = match &number {
            Some(number) if names.is_empty() => Some(caption.is_of_a_team.then(|| format!("Team {number}"))?),
            _ => (!names.is_empty()).then(|| names.join(" - ")),
        };
        caption.is_of_a_team &= caption.name.is_some();
        caption.cells.extend(number.map(|number| (Meaning::TeamNumber, number)));
        Some(caption)
    }

    /// What it says of the rows below it.
    pub fn cells_below(&self) -> Cells {
        let mut cells = [&self.cells[..], &self.own_cells].concat();
        match &self.name {
            Some(name) if self.is_of_a_team => cells.push((Meaning::Team, name.clone())),
            _ => cells.retain(|(meaning, _)| !matches!(meaning, Meaning::TeamNumber | Meaning::Opponent)),
        }
        cells
    }

    /// `3 - Cats` may as well be `3 - Ann Lee`.
    pub fn could_be_a_bowler(&self) -> bool {
        !self.is_of_a_team && matches!(self.cells[..], [] | [(Meaning::TeamNumber, _)])
    }

    pub fn gives(&self, wanted: &Meaning) -> bool {
        self.cells.iter().any(|(meaning, _)| meaning == wanted)
    }
}

/// `Us vs Them vs Cats` is parted where a team that has a line of its own is left as the opponent.
fn part_at_versus<'a>(text: &'a str, teams: &BTreeSet<String>, is_usual: bool) -> Option<(&'a str, &'a str)> {
    let lower = text.to_ascii_lowercase();
    let found = VERSUS.into_iter().flat_map(|word| lower.match_indices(word));
    let ways = Vec::from_iter(found.map(|(at, word)| (&text[..at], &text[at + word.len()..])));
    let known = ways.iter().rfind(|(_, opponent)| teams.contains(*opponent) || cells::is_bye(opponent));
    if is_usual { known.or(ways.first()).copied() } else { known.copied() }
}

/// Takes `Week 3` or `Lanes 7-8` out of the text, and returns its number or numbers.
fn take_number(text: &mut String, labels: &[&str], must_be_set_off: bool) -> Option<String> {
    let lower = text.to_ascii_lowercase();
    let after_digits = |from: usize| from + lower[from..].bytes().take_while(u8::is_ascii_digit).count();
    let after_marks = |from: usize, marks: &[char]| lower.len() - lower[from..].trim_start_matches(marks).len();
    let spaces: &[char] = if must_be_set_off { &[' '] } else { &[] };
    // In `Lane 7 Legends Lane 3` the last is the label, and in `Cats vs Team 9` there is none.
    let mut found = Vec::from_iter(labels.iter().flat_map(|label| lower.match_indices(label)));
    if !must_be_set_off && labels.contains(&"lane") {
        found.reverse();
    }
    found.retain(|(start, _)| !VERSUS.iter().any(|word| lower[..*start].ends_with(word)));
    for (start, label) in found {
        let first = after_marks(start + label.len(), &[' ', ':', '#', '.', '\n']);
        let mut end = after_digits(first);
        let second = after_marks(end, &[' ', '-', '–', '/', '&', 'a', 'n', 'd']);
        let is_pair = label.starts_with('l') && after_digits(second) > second;
        if is_pair && cells::lane(&lower[first..after_digits(second)]).is_ok() {
            end = after_digits(second);
        }
        let touches_a_word = lower[..start].trim_end_matches(spaces).ends_with(char::is_alphabetic)
            || lower[end..].trim_start_matches(spaces).starts_with(char::is_alphabetic);
        if after_digits(first) > first && !touches_a_word {
            let number = text[first..end].to_owned();
            text.replace_range(start..end, BREAK);
            return Some(number);
        }
    }
    None
}
