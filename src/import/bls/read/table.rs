//! A table: its columns found from the heading line, and each figure put under the one it stands below.

use super::cells;
use super::columns::Column;
use super::lines::{Line, Phrase, Word, joined};
use crate::import::bls::printed::Highs;
use crate::league::{Pins, Points};
use std::ops::Range;

/// BLS centers a heading over its column and sets the figures flush right, so they end a little past it.
const OVERHANG: f64 = 6.0;

#[derive(Clone, Debug)]
struct Heading {
    column: Column,
    left: f64,
    right: f64,
}

/// One set of columns. A page may have two or three side by side.
#[derive(Clone, Debug)]
pub struct Panel {
    headings: Vec<Heading>,
    pub span: Range<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    cells: Vec<(Column, String)>,
    pub text: String,
}

/// The panels that `line` heads, or none if it is not a table's heading line.
pub fn panels(above: Option<&Line>, line: &Line) -> Vec<Panel> {
    let above = above.filter(|above| line.baseline() - above.baseline() < 1.7 * line.size());
    let heading = |label: &Word| {
        let is_over = |phrase: &&Phrase| phrase.left < label.right && label.left < phrase.right;
        let over = above.and_then(|above| above.phrases.iter().find(is_over)).map(Phrase::text).unwrap_or_default();
        // A team's name, or a note, may happen to stand over the names.
        let alone = Column::headed("", &label.text);
        let column = if alone.is_text() { alone } else { Column::headed(upper_heading(&over), &label.text) };
        Heading { column, left: label.left, right: label.right }
    };
    let labels: Vec<Word> = line.phrases.iter().flat_map(labels).collect();
    let headings: Vec<Heading> = labels.iter().map(heading).collect();
    let known = headings.iter().filter(|heading| heading.column != Column::Other).count();
    let Some(name) = headings.iter().position(|heading| heading.column.is_text()) else { return Vec::new() };
    if known < 2 || labels.iter().any(|label| cells::whole(&label.text).is_some_and(|number| number > 40)) {
        return Vec::new();
    }

    // A panel starts with its name column, or with the columns before it that the first panel has too.
    let start_of = |other: usize| {
        let repeated = (1..=name).take_while(|back| labels[name - back].text == labels[other - back].text);
        other - repeated.take(other - name - 1).count()
    };
    let names = (name + 1..headings.len()).filter(|other| headings[*other].column == headings[name].column);
    let mut starts: Vec<usize> = [0].into_iter().chain(names.map(start_of)).chain([headings.len()]).collect();
    starts.sort_unstable();
    starts.dedup();
    let edge = |start: usize| match (start.checked_sub(1), headings.get(start)) {
        (None, _) => f64::NEG_INFINITY,
        (_, None) => f64::INFINITY,
        (Some(last), Some(next)) => headings[last].right.midpoint(next.left).min(headings[last].right + 3.0 * OVERHANG),
    };
    let panel =
        |ends: &[usize]| Panel { headings: headings[ends[0]..ends[1]].to_vec(), span: edge(ends[0])..edge(ends[1]) };
    starts.windows(2).map(panel).collect()
}

/// Nothing, for what is too long or too full of figures to be the top half of a heading.
fn upper_heading(text: &str) -> &str {
    if text.len() > 20 || text.contains(['=', ':']) || text.contains(" - ") { "" } else { text }
}

/// One label for each column. `Avg HDCP` heads two, and `Team Name` one.
fn labels(phrase: &Phrase) -> Vec<Word> {
    let mut labels: Vec<Word> = Vec::new();
    for word in &phrase.words {
        let belongs_to = |label: &Word| {
            let (before, own) = (cells::plain(&label.text), cells::plain(&word.text));
            let opens = ["team", "bowler", "bowlers", "id", "card", "high", "hi", "book", "last", "lastwk"];
            let is_game_number = ["game", "gm"].contains(&before.as_str()) && own.len() == 1;
            opens.contains(&before.as_str())
                || is_game_number
                || label.text == "%"
                || label.text.ends_with('+')
                || ["+1", "-1", "+", "%"].contains(&word.text.as_str())
        };
        match labels.last_mut().filter(|label| belongs_to(label)) {
            Some(label) => *label = Word { text: joined([&*label, word]), left: label.left, right: word.right },
            None => labels.push(word.clone()),
        }
    }
    labels
}

impl Panel {
    pub fn has(&self, column: Column) -> bool {
        self.headings.iter().any(|heading| heading.column == column)
    }

    pub fn games(&self) -> Option<u8> {
        self.headings.iter().filter_map(|it| if let Column::Game(game) = it.column { Some(game) } else { None }).max()
    }

    pub fn phrases<'a>(&self, line: &'a Line) -> impl Iterator<Item = &'a Phrase> {
        line.phrases.iter().filter(|phrase| self.span.contains(&phrase.left))
    }

    pub fn row(&self, line: &Line) -> Row {
        let mut cells: Vec<(usize, String)> = Vec::new();
        for phrase in self.phrases(line) {
            for (nth, word) in phrase.words.iter().enumerate() {
                let open = cells.last().map(|(index, _)| *index);
                let is_in_a_name = nth > 0 && open.is_some_and(|index| self.continues_name(index, word));
                let is_tail = ["½", "¼", "¾", "1/2", "%"].contains(&word.text.as_str())
                    && open.is_some_and(|index| word.left < self.headings[index].right + 4.0 * OVERHANG);
                match cells.last_mut() {
                    Some((_, text)) if is_in_a_name || is_tail => *text = format!("{text} {}", word.text),
                    _ => cells.extend(self.column_for(word, open).map(|index| (index, word.text.clone()))),
                }
            }
        }
        let cells = cells.into_iter().map(|(index, text)| (self.headings[index].column, text)).collect();
        Row { cells, text: joined(self.phrases(line).flat_map(|phrase| &phrase.words)) }
    }

    fn continues_name(&self, index: usize, word: &Word) -> bool {
        let is_next_figure = |next: &Heading| word.right > next.left && cells::is_figure(&word.text);
        self.headings[index].column.is_text() && !self.headings.get(index + 1).is_some_and(is_next_figure)
    }

    /// Each column takes one figure, from left to right, so only those after `taken` are open.
    fn column_for(&self, word: &Word, taken: Option<usize>) -> Option<usize> {
        let open = || self.headings.iter().enumerate().skip(taken.map_or(0, |taken| taken + 1));
        let starts_name = |(index, heading): &(usize, &Heading)| {
            let is_before_the_next = self.headings.get(index + 1).is_none_or(|next| word.right < next.left);
            heading.column.is_text() && word.left > heading.left - OVERHANG && is_before_the_next
        };
        let distance = |heading: &Heading| (word.right - heading.right - OVERHANG).abs();
        let under = open().filter(|(_, heading)| !heading.column.is_text() && word.right > heading.left);
        let nearest = || under.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)));
        open().find(starts_name).or_else(nearest).map(|(index, _)| index)
    }
}

impl Row {
    pub fn text(&self, column: Column) -> Option<&str> {
        self.cells.iter().find(|(own, _)| *own == column).map(|(_, text)| text.as_str())
    }

    pub fn whole(&self, column: Column) -> Option<Pins> {
        cells::whole(self.text(column)?)
    }

    pub fn points(&self, column: Column) -> Option<Points> {
        cells::points(self.text(column)?)
    }

    pub fn games(&self) -> impl Iterator<Item = (u8, &str)> {
        self.cells.iter().filter_map(|(column, text)| match column {
            Column::Game(game) => Some((*game, text.as_str())),
            _ => None,
        })
    }

    pub fn highs(&self) -> Highs {
        let high = |column| self.whole(column).filter(|pins| *pins > 0);
        Highs {
            game: high(Column::HighGame),
            series: high(Column::HighSeries),
            handicap_game: high(Column::HighHandicapGame),
            handicap_series: high(Column::HighHandicapSeries),
        }
    }

    /// Whether it has as many figures as only a line of the table would.
    pub fn is_full_of_figures(&self) -> bool {
        self.cells.iter().filter(|(column, text)| !column.is_text() && cells::is_figure(text)).count() >= 3
    }
}
