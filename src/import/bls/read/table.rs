//! A table: its columns found from the heading line, and each figure put under the one it stands below.

use super::cells;
use super::columns::PrintedColumn;
use super::lines::{Phrase, PrintedLine, Word, joined};
use crate::import::bls::printed::PrintedHighs;
use crate::league::{Pins, Points};
use std::ops::Range;

/// BLS centers a heading over its column and sets the figures flush right, so they end a little past it.
const OVERHANG: f64 = 6.0;
/// Far more than fit across a page. Placing figures under headings takes the product of their numbers.
const MOST_WORDS: usize = 200;

#[derive(Clone, Debug)]
struct ColumnHeading {
    column: PrintedColumn,
    left: f64,
    right: f64,
}

/// One set of columns. A page may have two or three side by side.
#[derive(Clone, Debug)]
pub struct Panel {
    headings: Vec<ColumnHeading>,
    pub span: Range<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct TableRow {
    cells: Vec<(PrintedColumn, String)>,
    pub text: String,
}

/// The panels that `line` heads, or none if it is not a table's heading line.
pub fn panels(above: Option<&PrintedLine>, line: &PrintedLine) -> Vec<Panel> {
    let says =
        |start: &str| line.words().any(|word| word.text.get(..4).is_some_and(|it| it.eq_ignore_ascii_case(start)));
    let has_a_score = || line.words().any(|word| cells::whole(&word.text).is_some_and(|number| number > 40));
    if !["name", "bowl", "date"].into_iter().any(says) || has_a_score() || line.words().count() > MOST_WORDS {
        return Vec::new();
    }
    let above = above.filter(|above| line.baseline() - above.baseline() < 1.7 * line.size());
    let upper: Vec<Word> = above.iter().flat_map(|above| &above.phrases).flat_map(upper_words).collect();
    let heading = |label: &Word| {
        // A team's name, or a note, may happen to stand over the names.
        let alone = PrintedColumn::headed("", &label.text);
        let over = upper.iter().filter(|word| word.left < label.right && label.left < word.right);
        let column = if alone.is_text() { alone } else { PrintedColumn::headed(&joined(over), &label.text) };
        ColumnHeading { column, left: label.left, right: label.right }
    };
    let labels: Vec<Word> = line.phrases.iter().flat_map(labels).collect();
    let mut headings: Vec<ColumnHeading> = labels.iter().map(heading).collect();
    // What `No.` counts is told by the date beside it, since `Week` and `Bowling` above them run together.
    if let [number, ColumnHeading { column: PrintedColumn::Date, .. }, ..] = &mut headings[..] {
        number.column = PrintedColumn::Week;
    }
    let known = headings.iter().filter(|heading| heading.column != PrintedColumn::Other).count();
    let name = headings.iter().position(|heading| heading.column.is_text() || heading.column == PrintedColumn::Week);
    let (Some(name), 2..) = (name, known) else { return Vec::new() };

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

/// The top halves of headings, word by word, since `Pins +` and `Team` may all but touch. `High HDCP` stays together,
/// to stand over both `Game` and `Series`. A note or a team's heading gives none.
fn upper_words(phrase: &Phrase) -> Vec<Word> {
    let in_lower_case = phrase.words.iter().filter(|word| word.text.starts_with(char::is_lowercase)).count();
    if in_lower_case > 2 || phrase.words.iter().any(|word| word.text == "-" || word.text.contains(['=', ':'])) {
        return Vec::new();
    }
    gathered(phrase, |before, word| {
        ["high", "hi"].contains(&&*cells::plain(before))
            && ["scratch", "hdcp", "handicap"].contains(&&*cells::plain(word))
    })
}

/// One label for each column. `Avg HDCP` heads two, and `Team Name` one.
fn labels(phrase: &Phrase) -> Vec<Word> {
    const OPENINGS: [&str; 10] = ["team", "bowler", "bowlers", "id", "card", "high", "hi", "book", "last", "lastwk"];
    gathered(phrase, |before, word| {
        let opening = cells::plain(before);
        let is_game_number = ["game", "gm"].contains(&opening.as_str()) && cells::plain(word).len() == 1;
        OPENINGS.contains(&opening.as_str())
            || is_game_number
            || before == "%"
            || before.ends_with('+')
            || ["+1", "-1", "+", "%"].contains(&word)
    })
}

/// The phrase's words, with each that `belongs` to the text before it joined on to that.
fn gathered(phrase: &Phrase, belongs: impl Fn(&str, &str) -> bool) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for word in &phrase.words {
        match words.last_mut().filter(|last| belongs(&last.text, &word.text)) {
            Some(last) => *last = Word { text: joined([&*last, word]), left: last.left, right: word.right },
            None => words.push(word.clone()),
        }
    }
    words
}

/// Each figure's heading, if it has one. Figures keep their order and a column takes one at most, so it does not
/// matter that `6040  30` stand nearer to `Gms` and the next heading than to `Pins  Gms`.
fn headings_of<'a>(figures: &[Word], headings: &'a [ColumnHeading]) -> Vec<Option<&'a ColumnHeading>> {
    /// Further than any figure stands from its own heading.
    const LEFT_OUT: f64 = 80.0;
    let distance = |figure: &Word, heading: &ColumnHeading| {
        if figure.right > heading.left { (figure.right - heading.right - OVERHANG).abs() } else { f64::INFINITY }
    };
    // The least sum of distances for the figures from one on, under the headings from one on.
    let mut least = vec![vec![0.0; headings.len() + 1]; figures.len() + 1];
    for (row, figure) in figures.iter().enumerate().rev() {
        least[row][headings.len()] = LEFT_OUT + least[row + 1][headings.len()];
        for (column, heading) in headings.iter().enumerate().rev() {
            let placed = distance(figure, heading) + least[row + 1][column + 1];
            least[row][column] = placed.min(least[row][column + 1]).min(LEFT_OUT + least[row + 1][column]);
        }
    }
    let mut open = 0;
    let heading_of = |(row, figure): (usize, &Word)| {
        let is_best = |at: &usize| distance(figure, &headings[*at]) + least[row + 1][at + 1] <= least[row][open];
        let at = (open..headings.len()).find(is_best)?;
        open = at + 1;
        Some(&headings[at])
    };
    figures.iter().enumerate().map(heading_of).collect()
}

impl Panel {
    pub fn has(&self, column: PrintedColumn) -> bool {
        self.headings.iter().any(|heading| heading.column == column)
    }

    pub fn games(&self) -> Option<u8> {
        self.headings
            .iter()
            .filter_map(|it| if let PrintedColumn::Game(game) = it.column { Some(game) } else { None })
            .max()
    }

    pub fn phrases<'a>(&self, line: &'a PrintedLine) -> impl Iterator<Item = &'a Phrase> {
        line.phrases.iter().filter(|phrase| self.span.contains(&phrase.left))
    }

    pub fn row(&self, line: &PrintedLine) -> TableRow {
        let text = joined(self.phrases(line).flat_map(|phrase| &phrase.words));
        let mut row = TableRow { cells: Vec::new(), text };
        // With each word, how many come before it in its phrase. `<--->` stands between the teams of a match.
        let words = self.phrases(line).flat_map(|phrase| phrase.words.iter().enumerate());
        let mut words = words.filter(|(_, word)| !word.text.starts_with("<-")).peekable();
        let mut open = 0;
        for (at, heading) in self.headings.iter().enumerate().filter(|(_, heading)| heading.column.is_text()) {
            let is_before = |(_, word): &(usize, &Word)| open < at && word.left <= heading.left - OVERHANG;
            let before = std::iter::from_fn(|| words.next_if(is_before));
            row.add_figures(before.map(|(_, word)| word), &self.headings[open..at]);
            open = at + 1;

            // A long name runs on under the next column.
            let ends_in_time = |word: &Word| self.headings.get(open).is_none_or(|next| word.right < next.left);
            let mut name: Vec<&Word> = Vec::new();
            while let Some((_, word)) = words.next_if(|(nth, word)| {
                ends_in_time(word) || (*nth > 0 && !name.is_empty() && !cells::is_figure(&word.text))
            }) {
                name.push(word);
            }
            if !name.is_empty() {
                row.cells.push((heading.column, joined(name)));
            }
        }
        row.add_figures(words.map(|(_, word)| word), &self.headings[open..]);
        row
    }
}

impl TableRow {
    fn add_figures<'a>(&mut self, words: impl Iterator<Item = &'a Word>, headings: &[ColumnHeading]) {
        let mut figures: Vec<Word> = Vec::new();
        // Such as `%`, or the `___` of an empty cell.
        for word in words.filter(|word| word.text.contains(char::is_alphanumeric)).take(MOST_WORDS) {
            let is_fraction = ["½", "¼", "¾", "1/2"].contains(&word.text.as_str());
            match figures.last_mut() {
                Some(whole) if is_fraction && word.left < whole.right + OVERHANG => {
                    whole.text = joined([&*whole, word])
                }
                _ => figures.push(word.clone()),
            }
        }
        let headings = headings_of(&figures, headings);
        let placed = headings.into_iter().zip(figures);
        self.cells.extend(placed.filter_map(|(heading, figure)| Some((heading?.column, figure.text))));
    }

    pub fn text(&self, column: PrintedColumn) -> Option<&str> {
        self.cells.iter().find(|(own, _)| *own == column).map(|(_, text)| text.as_str())
    }

    pub fn whole(&self, column: PrintedColumn) -> Option<Pins> {
        cells::whole(self.text(column)?)
    }

    pub fn points(&self, column: PrintedColumn) -> Option<Points> {
        cells::points(self.text(column)?)
    }

    pub fn games(&self) -> impl Iterator<Item = (u8, &str)> {
        self.cells.iter().filter_map(|(column, text)| match column {
            PrintedColumn::Game(game) => Some((*game, text.as_str())),
            _ => None,
        })
    }

    pub fn highs(&self) -> PrintedHighs {
        let high = |column| self.whole(column).filter(|pins| *pins > 0);
        PrintedHighs {
            game: high(PrintedColumn::HighGame),
            series: high(PrintedColumn::HighSeries),
            handicap_game: high(PrintedColumn::HighHandicapGame),
            handicap_series: high(PrintedColumn::HighHandicapSeries),
        }
    }

    /// Whether it has as many figures as only a line of the table would.
    pub fn is_full_of_figures(&self) -> bool {
        self.cells.iter().filter(|(column, text)| !column.is_text() && cells::is_figure(text)).count() >= 3
    }
}
