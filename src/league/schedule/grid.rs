//! A center's schedule, typed or pasted as rows of team numbers: which week each row is, and on which lanes.

use super::dates::readings;
use super::grid_row::{Numbers, Pair, ScheduleRow};
use crate::league::{Lane, Refusal, Season, SessionKind, TeamId, Week, limits, refuse, words};
use chrono::{Datelike, Month, Weekday};
use std::collections::{BTreeMap, BTreeSet};

const MOST_CHARACTERS: usize = 1 << 20;

/// Each team's lane for a night, or for one game of it.
type ScheduleRound = Vec<(TeamId, Lane)>;

struct ScheduleLine {
    number: usize,
    week: Option<Week>,
    /// None for a position round.
    pairs: Option<Vec<Pair>>,
}

impl Season {
    /// The rounds of each week. With `repeats`, the rows come round again until the season ends.
    pub fn read_grid(
        &self,
        text: &str,
        from: Week,
        repeats: bool,
    ) -> Result<BTreeMap<Week, Vec<ScheduleRound>>, Refusal> {
        if text.len() > MOST_CHARACTERS {
            refuse!("That is too long for a schedule.");
        }
        let (lanes, lines) = self.read_lines(text, from)?;
        let rounds_a_night = usize::from(self.rules().rounds_a_night());
        let is_position_round = |week: &Week| self.rules().season.position_rounds.contains(week);
        let mut weeks: BTreeMap<Week, Vec<ScheduleRound>> = BTreeMap::new();
        let mut week = from.previous();
        for line in &lines {
            let has_room = weeks.get(&week).is_some_and(|rounds| rounds.len() < rounds_a_night);
            week = match (line.week, &line.pairs) {
                (Some(named), _) => named,
                (None, None) => week.next(),
                (None, Some(_)) if has_room => week,
                (None, Some(_)) => (week.0 + 1..).map(Week).find(|week| !is_position_round(week)).unwrap_or(week),
            };
            let at_line = |refusal: Refusal| refusal.at(format!("Line {}", line.number));
            self.check_week(week).map_err(at_line)?;
            let Some(pairs) = &line.pairs else { continue };
            let rounds = weeks.entry(week).or_default();
            if rounds.len() == rounds_a_night {
                return Err(at_line(Refusal::new(format!(
                    "Week {week} already has its matches from an earlier line."
                ))));
            }
            rounds.push(self.on_lanes(pairs, &lanes).map_err(at_line)?);
        }
        let all: Vec<ScheduleRound> = weeks.values().flatten().cloned().collect();
        let Some(last) = weeks.keys().next_back().copied() else {
            refuse!("There are no matches here. Write a line for each week, such as 1-2 3-4 5-6.");
        };
        let mut again = all.into_iter().cycle();
        for week in last.next().through(self.last_week()).filter(|week| repeats && !is_position_round(week)) {
            weeks.insert(week, again.by_ref().take(rounds_a_night).collect());
        }
        Ok(weeks)
    }

    /// The odd lanes that a heading gives, if there is one, and the lines that stand for a week.
    fn read_lines(&self, text: &str, from: Week) -> Result<(Vec<Lane>, Vec<ScheduleLine>), Refusal> {
        let numbers = self.grid_numbers(from);
        let rows: Vec<(usize, &str, ScheduleRow<'_>)> =
            (1..).zip(text.lines()).map(|(at, line)| (at, line, ScheduleRow::of(line))).collect();
        let label_of = |row: &ScheduleRow<'_>| row.matches(&numbers).ok().and_then(|(label, _)| self.week_named(label));
        let are_weeks_named = rows.iter().any(|(.., row)| label_of(row).is_some());
        let mut lanes = Vec::new();
        let mut lines: Vec<ScheduleLine> = Vec::new();
        for (number, text, row) in &rows {
            let joined = row.joined_numbers();
            let are_lanes = !joined.is_empty()
                && joined
                    .iter()
                    .all(|[odd, even]| *even <= limits::LANE && Lane(*even).pair() == Lane(*odd) && odd != even);
            let matches = row.matches(&numbers);
            let is_titled = row.has_word(|word| ["lane", "lanes", "date", "week", "wk"].contains(&word));
            let is_heading = label_of(row).is_none() && (is_titled || (lines.is_empty() && are_weeks_named));
            match matches {
                _ if are_lanes && is_heading && (matches.is_ok() || joined.len() >= numbers.teams.len() / 2) => {
                    lanes = joined.iter().map(|[odd, _]| Lane(*odd)).collect();
                }
                Ok((label, pairs)) => {
                    lines.push(ScheduleLine { number: *number, week: self.week_named(label), pairs: Some(pairs) })
                }
                Err(_) if row.has_word(|word| word == "position" || word == "pos") => {
                    lines.push(ScheduleLine { number: *number, week: self.week_named(text), pairs: None });
                }
                Err(_) if is_remark(row, &numbers) => {}
                Err(refusal) => return Err(refusal.at(format!("Line {number}, {}", words::quoted(text.trim())))),
            }
        }
        Ok((lanes, lines))
    }

    /// The bye can be written as 0, as a team that has left, or as the number that would even the league.
    fn grid_numbers(&self, from: Week) -> Numbers {
        let still_in = self.teams.values().filter(|team| team.last_week.is_none_or(|last| last >= from));
        let teams: BTreeSet<u16> = still_in.map(|team| team.number.0).collect();
        let evens_it = if teams.len() % 2 == 1 { (1..).find(|number| !teams.contains(number)) } else { None };
        let byes = self.teams.values().map(|team| team.number.0).chain([0]).chain(evens_it).collect();
        Numbers { teams, byes }
    }

    /// The week that the start of a line names: by its number, or else by its night's date.
    fn week_named(&self, label: &str) -> Option<Week> {
        let on_that_date = self.nights().into_iter().filter(|night| night.kind == SessionKind::Regular).find(|night| {
            let is_it = |date: chrono::NaiveDate| {
                [label.to_owned(), format!("{label} {}", date.year())].iter().any(|text| readings(text).contains(&date))
            };
            night.date.is_some_and(is_it)
        });
        let bare = label.trim().trim_start_matches(|letter: char| "weks.# ".contains(letter.to_ascii_lowercase()));
        let mut parts = bare.split_whitespace().map(|part| part.trim_end_matches(['.', ',', ':', ';', ')', '-']));
        let number = parts.next().and_then(|first| first.parse().ok()).map(Week);
        let is_day_of_month = parts.next().is_some_and(|next| next.parse::<Month>().is_ok())
            && parts.next().is_none_or(|after| after.len() > 2);
        let is_one_number = label.split(|mark: char| !mark.is_ascii_digit()).filter(|run| !run.is_empty()).count() == 1;
        let week_number = if is_day_of_month { None } else { number };
        match (week_number, on_that_date) {
            (Some(week), _) if is_one_number || bare.split_whitespace().any(|part| part.contains(['/', '-'])) => {
                Some(week)
            }
            (number, night) => night.map(|night| night.week).or(number),
        }
    }

    fn on_lanes(&self, pairs: &[Pair], lanes: &[Lane]) -> Result<ScheduleRound, Refusal> {
        let next = lanes.iter().max().map_or(self.rules().season.first_lane, |last| last.0 + 2);
        let odd_lanes = lanes.iter().copied().chain((next..limits::LANE).step_by(2).map(Lane)).take(pairs.len());
        let odd_lanes: Vec<Lane> = odd_lanes.collect();
        if odd_lanes.iter().collect::<BTreeSet<_>>().len() < pairs.len() {
            refuse!("There are not enough different lanes for {}.", words::count(pairs.len(), "match"));
        }
        let team =
            |number: Option<u16>| self.teams.values().find(|team| Some(team.number.0) == number).map(|team| team.id);
        let seats = pairs.iter().zip(odd_lanes).flat_map(|(pair, odd)| pair.iter().zip([odd, odd.partner()]));
        Ok(seats.filter_map(|(number, lane)| Some((team(*number)?, lane))).collect())
    }
}

/// A title, a rule of dashes or a night off, and not a row of matches with a slip in it.
fn is_remark(row: &ScheduleRow<'_>, numbers: &Numbers) -> bool {
    let is_label =
        |word: &str| ["week", "wk"].contains(&word) || word.parse::<Month>().is_ok() || word.parse::<Weekday>().is_ok();
    let has_a_match = row.joined_numbers().iter().any(|pair| pair.iter().all(|number| numbers.teams.contains(number)));
    !row.has_numbers()
        || row.has_word(|word| ["no", "holiday", "off"].contains(&word))
        || (!has_a_match && row.has_word(|word| word.chars().count() > 2 && !is_label(word)))
}
