//! The lane assignments for the coming weeks.

use super::cells;
use super::lines::{PrintedLine, Word};
use crate::import::bls::printed::SeatedTeams;
use crate::league::{Lane, TeamNumber, Week, limits};

/// One week's line, or several where a wide house needs more than one block.
#[derive(Debug)]
pub struct LaneRow {
    label: String,
    pub week: Option<Week>,
    /// The two numbers of a date such as 09/04.
    pub day: Option<(u32, u32)>,
    pub lanes: SeatedTeams,
    pub is_position_round: bool,
}

#[derive(Default)]
pub struct Lanes {
    /// The middle of each heading, and the odd lane of its pair.
    pairs: Vec<(f64, Lane)>,
    pub rows: Vec<LaneRow>,
}

impl Lanes {
    pub fn read(&mut self, line: &PrintedLine) {
        let (label, pairs) = label_and_pairs(line);
        let plain = cells::plain(&label);
        let are_lanes = pairs.iter().all(|(_, (odd, even))| odd % 2 == 1 && *odd < limits::LANE && *even == odd + 1);
        if ["", "lane", "lanes"].contains(&plain.as_str()) && are_lanes && !pairs.is_empty() {
            self.pairs = pairs.iter().map(|(middle, (odd, _))| (*middle, Lane(*odd))).collect();
            return;
        }
        // The words stand in place of the teams, or after them.
        let is_position_round = cells::plain(&line.text()).contains("position");
        if self.pairs.is_empty() || (pairs.is_empty() && !is_position_round) {
            return;
        }
        let mut lanes = Vec::new();
        for (middle, (left, right)) in pairs {
            let nearest =
                self.pairs.iter().min_by(|one, other| (one.0 - middle).abs().total_cmp(&(other.0 - middle).abs()));
            if let Some((_, lane)) = nearest {
                lanes.extend([(*lane, TeamNumber(left)), (lane.partner(), TeamNumber(right))]);
            }
        }
        let has_other_lanes = |row: &LaneRow| row.lanes.iter().all(|(used, _)| lanes.iter().all(|(it, _)| it != used));
        match self.rows.iter_mut().find(|row| row.label == label && has_other_lanes(row)) {
            Some(row) => {
                row.lanes.extend(lanes);
                row.is_position_round |= is_position_round;
            }
            None => {
                self.rows.push(LaneRow { week: week_in(&label), day: day_in(&label), label, lanes, is_position_round })
            }
        }
    }
}

/// Two team numbers, and how far across the page they stand.
type PlacedPair = (f64, (u16, u16));

/// `10- 3` comes as one, two or three words, depending on its digits.
fn label_and_pairs(line: &PrintedLine) -> (String, Vec<PlacedPair>) {
    let mut groups: Vec<Word> = Vec::new();
    for word in line.words() {
        let is_part = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
        let joins = |group: &&mut Word| {
            is_part(&group.text) && is_part(&word.text) && (group.text.ends_with('-') || word.text.starts_with('-'))
        };
        match groups.last_mut().filter(joins) {
            Some(group) => *group = Word { text: group.text.clone() + &word.text, left: group.left, right: word.right },
            None => groups.push(word.clone()),
        }
    }
    let is_label =
        |group: &&Word| cells::pair(&group.text).is_none() && !cells::plain(&group.text).contains("position");
    let label = super::lines::joined(groups.iter().take_while(is_label));
    (label, groups.iter().filter_map(|group| Some((group.middle(), cells::pair(&group.text)?))).collect())
}

/// `Wk04`, `Week 4`, or `4 10/05`.
fn week_in(label: &str) -> Option<Week> {
    let lower = label.to_lowercase();
    let before_a_date = || day_in(label).map(|_| lower.as_str());
    let after = ["week", "wk"].iter().find_map(|word| lower.strip_prefix(word)).or_else(before_a_date)?;
    after
        .trim_start_matches([' ', '#', '.'])
        .split([' ', ':'])
        .next()?
        .parse()
        .ok()
        .map(Week)
        .filter(|week| week.0 <= limits::WEEKS)
}

fn day_in(label: &str) -> Option<(u32, u32)> {
    let mut numbers = label.split(' ').find(|word| word.contains('/'))?.split('/').map(|number| number.parse().ok());
    numbers.next()?.zip(numbers.next()?)
}
