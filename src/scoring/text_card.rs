//! The scorecard as three rows of plain text.

use super::{Mark, Scorecard};

impl Scorecard {
    /// Frame numbers, balls and running totals, for a fixed-width font.
    ///
    /// ```
    /// let card: lanebook::scoring::Scorecard = "61 72 X 9/ X X X -- 8/ X9/".parse()?;
    /// let rows = [
    ///     "  1    2    3    4    5    6    7    8    9   10",
    ///     "| 6|1| 7|2|  |X| 9|/|  |X|  |X|  |X| -|-| 8|/| X|9|/|",
    ///     "|   7|  16|  36|  56|  86| 106| 116| 116| 136|  156 |",
    /// ];
    /// assert_eq!(card.text_card(), rows.join("\n"));
    /// # Ok::<(), lanebook::scoring::NotationError>(())
    /// ```
    pub fn text_card(&self) -> String {
        let (mut balls, mut totals) = (String::new(), String::new());
        for (index, total) in self.running_totals().into_iter().enumerate() {
            let marks = self.frames().get(index).map_or(&[][..], |frame| frame.marks());
            let mark = |ball: usize| marks.get(ball).map_or(" ".to_owned(), Mark::to_string);
            let total = total.map(|total| total.to_string()).unwrap_or_default();
            if index == 9 {
                balls += &format!("| {}|{}|{}|", mark(0), mark(1), mark(2));
                totals += &format!("|{total:>5} |");
            } else {
                balls +=
                    &if marks == [Mark::Strike] { "|  |X".to_owned() } else { format!("| {}|{}", mark(0), mark(1)) };
                totals += &format!("|{total:>4}");
            }
        }
        format!("  1    2    3    4    5    6    7    8    9   10\n{balls}\n{totals}")
    }
}
