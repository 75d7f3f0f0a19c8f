//! In a table with no Team column, which lone names are teams, and not titles or bowlers who sat out.

use super::caption::{Caption, LABELS};
use crate::import::spreadsheet::table::{SheetTable, WorksheetReading};
use crate::league::{Refusal, Remedy, words};
use crate::spreadsheet::Meaning;
use std::collections::BTreeSet;

/// Marks the captions that name teams, and `title`, over the headings, if it names the first. Returns whether it did.
/// It takes two names, one of them before the first bowler. Beside another team, one will do.
pub fn mark(
    table: &SheetTable,
    title: Option<&mut Caption>,
    captions: &mut [Option<Caption>],
    is_beside_a_team: bool,
    reading: &mut WorksheetReading,
) -> bool {
    if table.has(&Meaning::Team) || !table.has_bowlers() {
        return false;
    }
    let lone = LoneNames { table, captions };
    let all = lone.possible_teams();
    let is_any_mark_used = lone.is_any_mark_used(&all);
    let marked: Vec<usize> = all.iter().copied().filter(|index| is_any_mark_used && lone.is_marked(*index)).collect();
    let is_every_name_possible = table.has_scores() && !table.has_teams();
    // Where the sheet marks its teams, a name without the mark is a bowler's, unless only teams would come out even.
    let is_all = is_every_name_possible && (!is_any_mark_used || is_even(&lone.team_sizes(&all)));
    let rows = if is_all { &all } else { &marked };

    let opens_with_a_team = rows.first().is_some_and(|first| captions[..*first].iter().all(Option::is_some));
    // If the headings come again under each lone name, the title over the first headings is such a name too.
    let is_over_headings =
        |index: &&usize| reading.heading_rows.binary_search(&(table.rows[**index].number + 1)).is_ok();
    let head_all_headings = rows.iter().filter(is_over_headings).count() + 1 == reading.heading_rows.len().max(2);
    let are_set_apart = is_beside_a_team || head_all_headings || rows.iter().any(|index| table.follows_a_gap(*index));
    let title = if !opens_with_a_team && are_set_apart { title } else { None };
    let names: BTreeSet<_> =
        rows.iter().filter_map(|index| lone.caption(*index)).chain(title.as_deref()).map(|it| &it.name).collect();
    if !(opens_with_a_team || title.is_some()) || (names.len() < 2 && !is_beside_a_team) {
        return false;
    }

    if let Some(unmarked) = all.iter().find(|index| marked.binary_search(index).is_err() && is_every_name_possible) {
        let (place, sizes) = (table.place_of(&table.rows[*unmarked]), lone.team_sizes(rows));
        let name = words::quoted(&words::or_blank(lone.caption(*unmarked).and_then(|it| it.name.as_ref())));
        if is_all && is_any_mark_used && is_even(&lone.team_sizes(&marked)) {
            let question = Refusal::new(format!("Is {name} a team, or a bowler who sat out? It could be either."));
            reading.findings.bad_rows.push(place.bad(question.with(Remedy::NameARow)));
        } else if !is_even(&sizes) {
            let taken_for = if is_all { "teams" } else { "bowlers who sat out" };
            let [least, most] = [sizes.iter().min(), sizes.iter().max()].map(words::or_blank);
            reading.findings.doubts.push(format!(
                "{place}: lone names such as {name} were taken for {taken_for}, which gives teams of {least} to {most} rows."
            ));
        }
    }
    for index in rows {
        // `Week 3 results` over the first team's name is no team itself.
        if let [Some(caption), next, ..] = &mut captions[*index..] {
            caption.is_of_a_team |= next.is_none() || !caption.gives(&Meaning::Week);
        }
    }
    title.into_iter().for_each(|title| title.is_of_a_team = true);
    true
}

struct LoneNames<'a> {
    table: &'a SheetTable,
    captions: &'a [Option<Caption>],
}

impl LoneNames<'_> {
    fn caption(&self, index: usize) -> Option<&Caption> {
        self.captions.get(index)?.as_ref()
    }

    /// The cell in a row, and the one under it.
    fn cells(&self, index: usize, meaning: &Meaning) -> [&str; 2] {
        [index, index + 1].map(|index| self.table.rows[index].cell(self.table.position(meaning)))
    }

    /// Those that never bowl and have rows under them. In singles each has a lane of its own, so none is a team.
    fn possible_teams(&self) -> Vec<usize> {
        let with_data = self.table.rows.iter().zip(self.captions).filter(|(_, caption)| caption.is_none());
        let bowlers: BTreeSet<_> =
            with_data.filter_map(|(row, _)| self.table.bowler_of(row)).map(str::to_lowercase).collect();
        let is_possible = |index: &usize| {
            let name = self.caption(*index).and_then(|caption| caption.name.as_ref());
            let [lane, next] = self.cells(*index, &Meaning::Lane);
            name.is_some_and(|name| !bowlers.contains(&name.to_lowercase()))
                && (lane.is_empty() || ["", lane].contains(&next))
        };
        (0..self.captions.iter().rposition(Option::is_none).unwrap_or(0)).filter(is_possible).collect()
    }

    /// By an empty row or `Lane 5` above it, a lane or number that its bowlers lack, or a column of its own.
    fn is_set_apart(&self, index: usize) -> bool {
        let speaks_for_the_next = |meaning| matches!(self.cells(index, meaning), [own, ""] if !own.is_empty());
        let above = index.checked_sub(1).and_then(|above| self.caption(above));
        self.table.follows_a_gap(index)
            || above.is_some_and(|it| it.name.is_none() && it.gives(&Meaning::Lane))
            || [Meaning::Lane, Meaning::TeamNumber].iter().any(speaks_for_the_next)
            || self.caption(index).is_some_and(|it| !it.is_under_bowler)
    }

    fn is_marked(&self, index: usize) -> bool {
        let follows_a_caption = index == 0 || self.caption(index - 1).is_some_and(|it| it.name.is_none());
        follows_a_caption || self.is_set_apart(index) || self.caption(index).is_some_and(|it| !it.could_be_a_bowler())
    }

    /// One `Us vs Them` is only a name. It takes two different names with the same label to make that a mark.
    fn is_any_mark_used(&self, lone: &[usize]) -> bool {
        let labeled = || lone.iter().filter_map(|index| self.caption(*index)).filter(|it| !it.could_be_a_bowler());
        let is_shared = |has_it: &dyn Fn(&&Caption) -> bool| {
            labeled().filter(has_it).map(|it| &it.name).collect::<BTreeSet<_>>().len() > 1
        };
        lone.iter().any(|index| *index > 0 && self.is_set_apart(*index))
            || is_shared(&|it| it.is_of_a_team)
            || LABELS.iter().any(|label| is_shared(&|it| it.gives(label)))
    }

    /// How many rows of the table each of these teams would have.
    fn team_sizes(&self, teams: &[usize]) -> Vec<usize> {
        let ends = teams.iter().skip(1).copied().chain([self.captions.len()]);
        let size = |(start, end): (&usize, usize)| self.captions[*start..end].iter().filter(|it| it.is_none()).count();
        teams.iter().zip(ends).map(size).collect()
    }
}

/// All alike, but for a substitute's extra row.
fn is_even(sizes: &[usize]) -> bool {
    let (least, most) = (sizes.iter().min().map_or(0, |it| *it), sizes.iter().max().map_or(0, |it| *it));
    least > 0 && most - least <= usize::from(least > 1)
}
