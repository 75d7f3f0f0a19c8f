//! Next week's recap sheets, a page to a pair of lanes: all that captains need, and boxes for the pen.

use super::lines::{BowlerNight, average_cell, bowler_nights};
use super::recap::{changes, match_title, side_title};
use super::{Subject, game_headings, number_of};
use crate::league::{Account, BowlerId, Cents, Place, Refusal, Role, SessionId, SessionKind, Spot, Week, words};
use crate::recap_photo::RecapLayout;
use crate::recap_photo::layout::{self, NameCheck, PrintedNight, RowPurpose};
use crate::report::paper::layouts;
use crate::report::signs::Sign;
use crate::report::{Block, Cell, Document, Fit, RecapForm, Table, TeamLines, cells};
use crate::tally::dues::Dues;
use crate::tally::matches::{MatchResult, SideResult};
use serde_json::{Value, json};
use vello_cpu::kurbo::Rect;

struct RecapSheets<'a> {
    subject: Subject<'a>,
    /// The week to be bowled.
    week: Week,
    dues: Dues,
}

pub fn build(subject: Subject<'_>) -> Result<Document, Refusal> {
    let season = subject.season();
    let week = subject.week.next();
    let dues = if season.setup.sheet.arrears_on_recaps { Dues::through(season, subject.week) } else { Dues::default() };
    let sheets = RecapSheets { subject, week, dues };
    let matches = season.nights_after(subject.week).into_iter().flat_map(|night| season.matches(night));
    let mut results: Vec<_> = matches.map(|pairing| subject.tally.result(pairing)).collect();
    let is_regular = |result: &MatchResult| {
        season.sessions.get(&result.pairing.session).is_some_and(|night| night.kind == SessionKind::Regular)
    };
    results.sort_by_key(|result| (!is_regular(result), result.pairing.session, result.sides.len() == 1));

    let unplanned = results.is_empty().then(|| {
        if week > season.last_week() {
            "The season is over.".to_owned()
        } else {
            format!("Week {week} has no matches yet. They must be planned or paired first.")
        }
    });
    let pages = results.iter().map(|result| Some(Block::RecapForm(sheets.form(result))));
    let blocks = pages.chain([Block::text("", unplanned)]);
    let subject = Subject { week: week.min(season.last_week()), ..subject };
    let document = subject.document("Recap sheets", blocks, Value::Null);

    let layouts = layouts(&document)?;
    let first_night = results.first().map(|result| result.pairing.session);
    let sides =
        results.iter().filter(|result| Some(result.pairing.session) == first_night).flat_map(|result| &result.sides);
    let teams: Vec<Value> = sides.map(|side| sheets.json(side, PrintedBoxes::of(side, &layouts))).collect();
    Ok(Document { json: json!({ "week": week, "teams": teams }), ..document })
}

/// Where one team's table is printed.
#[derive(Clone, Copy)]
struct PrintedBoxes<'a> {
    page: usize,
    layout: &'a RecapLayout,
    table: &'a layout::PrintedTable,
}

impl<'a> PrintedBoxes<'a> {
    fn of(side: &SideResult, layouts: &'a [Option<RecapLayout>]) -> Option<Self> {
        (1..).zip(layouts).find_map(|(page, layout)| {
            let layout = layout.as_ref()?;
            Some(Self { page, layout, table: layout.table(side.team)? })
        })
    }

    fn games(self, row: &layout::PrintedRow) -> Vec<[f64; 4]> {
        self.layout.boxes(row).map(as_figures).collect()
    }

    fn in_row(self, nth: usize) -> Option<Vec<[f64; 4]>> {
        self.table.rows.get(nth).map(|row| self.games(row))
    }

    /// A scratch league has the one total.
    fn totals(self, line: RowPurpose) -> Option<Vec<[f64; 4]>> {
        self.table.row(line).or(self.table.row(RowPurpose::Scratch)).map(|row| self.games(row))
    }

    fn substitutes(self) -> Vec<Value> {
        let rows = self.table.rows.iter().filter(|row| row.purpose == RowPurpose::Substitute);
        rows.map(|row| json!({ "name_box": as_figures(self.layout.name_box(row)), "boxes": self.games(row) })).collect()
    }
}

fn as_figures(area: Rect) -> [f64; 4] {
    [area.x0, area.y0, area.width(), area.height()].map(|points| (points * 100.0).round() / 100.0)
}

impl RecapSheets<'_> {
    fn form(&self, result: &MatchResult) -> RecapForm {
        let season = self.subject.season();
        let pairing = result.pairing;
        let lanes = pairing.lane.map(|lane| format!("Lanes {}", lane.pair_label()));
        let (terms, is_for_pins) = (season.terms(pairing.session), season.is_for_total_pins(pairing.session));
        let has_a_bye = !is_for_pins && result.sides.iter().all(|side| side.opponents().is_empty());
        let mut notes: Vec<String> = if is_for_pins {
            vec!["Total pins decide this roll-off, across all its lanes.".to_owned()]
        } else {
            result.sides.iter().filter_map(|side| self.target(side)).collect()
        };
        notes.push(if terms.is_baker {
            "The team bowls one game together. Its handicap is the mean of its lineup's, fraction dropped.".to_owned()
        } else {
            self.missing_scores()
        });
        notes.extend(season.rules().handicap.note());
        // A page's code names a week and its bowlers' rows, so it cannot stand for a roll-off or a Baker night.
        let has_a_code =
            !terms.is_baker && season.session_of(self.week).is_some_and(|night| night.id == pairing.session);
        let signature = |side: &SideResult| format!("Captain's signature, {}", season.team_name(side.team));
        let (tables, teams) = result.sides.iter().map(|side| self.table(pairing.session, side)).unzip();
        RecapForm {
            title: words::dotted([
                self.subject.tally.occasion(pairing.session),
                lanes,
                Some(match_title(season, pairing)),
                has_a_bye.then(|| "bye".to_owned()),
            ]),
            night: PrintedNight { season: season.id(), league: NameCheck::of(&season.league.name), week: self.week },
            tables,
            teams: if has_a_code { teams } else { Vec::new() },
            notes,
            signatures: result.sides.iter().map(signature).collect(),
        }
    }

    fn table(&self, session: SessionId, side: &SideResult) -> (Table, TeamLines) {
        let season = self.subject.season();
        let rules = season.rules();
        let table = Table::titled(side_title(season, side)).with(Fit::Text, [""]).with(Fit::Extra, ["Average"]);
        let table = table
            .with(Fit::Extra, self.subject.if_handicap(Some("Hcp")))
            .with(Fit::Extra, (!side.terms.is_baker).then_some("If absent"));
        let before_games = table.columns.len();
        let games = game_headings(if side.terms.games > 5 { "G" } else { "Game " }, side.terms.games);
        let table = table.with(Fit::Number, games).with(Fit::Key, ["Total"]);
        let table =
            table.with(Fit::Number, (rules.points.has_bowler_points() && !side.terms.is_baker).then_some("Points"));
        let labeled = |label: &str, figures: Vec<Cell>| {
            [cells![label], vec![Cell::default(); before_games - 1], figures].concat()
        };
        let line_of = |bowler: BowlerId| RowPurpose::Bowler(bowler, NameCheck::of(season.bowler_name(bowler)));

        let mut nights = bowler_nights(side);
        // A Baker score is written in the row of scratch pins.
        nights.retain(|night| night.first.at.spot != Spot::TEAM);
        let lineup = nights.iter().map(|night| {
            let mut row = match night.bowler() {
                Some(bowler) => self.bowler_cells(side, bowler, night.name(self.subject.tally)),
                None => labeled(&night.name(self.subject.tally).text, Vec::new()),
            };
            if side.terms.is_baker {
                row.extend((0..=side.terms.games).map(|_| Cell::from("–")))
            } else {
                row.extend(night.game_cells(side.terms.games).chain([night.total().into()]))
            }
            (row, Some(night.bowler().map_or(RowPurpose::OpenSpot(night.first.at.spot), line_of)))
        });
        let reserve = |bowler| (self.bowler_cells(side, bowler, Cell::bowler(season, bowler)), Some(line_of(bowler)));
        let reserves = self.reserves(side).into_iter().map(reserve);
        let substitutes =
            vec![(labeled("Sub:", Vec::new()), Some(RowPurpose::Substitute)); usize::from(rules.lineup).min(2)];
        let changes = changes(season, session, side).into_iter().map(|(label, cells)| (labeled(label, cells), None));
        let blank = |label: &str, line: Option<RowPurpose>| (labeled(label, Vec::new()), line);
        let sums = if rules.handicap.is_used() {
            vec![
                blank(if side.terms.is_baker { "Baker score" } else { "Scratch" }, Some(RowPurpose::Scratch)),
                (labeled("Handicap", self.handicaps(side)), None),
                blank("Total", Some(RowPurpose::WithHandicap)),
                blank("Points", None),
            ]
        } else {
            vec![blank("Total", Some(RowPurpose::Scratch)), blank("Points", None)]
        };
        let table = Table { for_pen: true, sums: sums.len(), ..table };
        let (rows, lines): (Vec<_>, _) = changes.chain(lineup).chain(reserves).chain(substitutes).chain(sums).unzip();
        (table.rows(rows), TeamLines { team: side.team, name: NameCheck::of(season.team_name(side.team)), lines })
    }

    /// The team's own bowlers who are not in its usual lineup.
    fn reserves(&self, side: &SideResult) -> Vec<BowlerId> {
        let mut roster = self.subject.season().roster(Place::Team(side.team), self.week);
        roster.retain(|bowler| side.scores().all(|score| score.bowler != Some(*bowler)));
        roster
    }

    fn bowler_cells(&self, side: &SideResult, bowler: BowlerId, name: Cell) -> Vec<Cell> {
        let (tally, season) = (self.subject.tally, self.subject.season());
        let is_captain = season.teams.get(&side.team).is_some_and(|team| team.captain == Some(bowler));
        let owed = Some(self.dues.owed_by(Account::Bowler(bowler))).filter(|owed| *owed > Cents::ZERO);
        let owes = words::or_blank(owed.map(|owed| format!(" (owes {})", season.money(owed))));
        let average = tally.average_going_into(bowler, self.week);
        let handicap = average.map(|average| season.rules().handicap.pins_for(average.value));
        let mut row = vec![name.signed(is_captain.then_some(Sign::Captain)).marked("", &owes), average_cell(average)];
        row.extend(self.subject.if_handicap(Some(handicap.into())));
        row.extend((!side.terms.is_baker).then(|| tally.absent_score(bowler, self.week).into()));
        row
    }

    /// Filled in only when the lineup is all but certain: every average is known, and nobody is in reserve.
    fn handicaps(&self, side: &SideResult) -> Vec<Cell> {
        let is_known = side.scores().all(|score| score.average.is_some() || score.role == Role::Pacer);
        let games = side.games.iter().map(|game| game.handicap);
        let handicaps = games.clone().chain([games.sum()]).map(Cell::from);
        if is_known && self.reserves(side).is_empty() { handicaps.collect() } else { Vec::new() }
    }

    fn target(&self, side: &SideResult) -> Option<String> {
        let season = self.subject.season();
        let target = self.subject.tally.bye_target(side)?;
        let team = season.team_name(side.team);
        Some(format!("Bye: with its usual lineup, {team} must bowl {target} scratch to win a game."))
    }

    /// What to write for someone who is not there.
    fn missing_scores(&self) -> String {
        let rules = self.subject.season().rules();
        let vacancy = |class| {
            let vacancy = self.subject.tally.vacancy(class);
            let handicap = self.subject.if_handicap(Some(format!(" with a handicap of {}", vacancy.handicap)));
            let whom = class.map(|class: &crate::league::Class| format!(" for {}", class.as_str()));
            format!("{}{}{}", vacancy.score, words::or_blank(handicap), words::or_blank(whom))
        };
        let vacancies: Vec<String> =
            [None].into_iter().chain(rules.vacant.by_class.keys().map(Some)).map(vacancy).collect();
        let no_handicap = if rules.handicap.is_used() && !rules.absent.handicap { ", with no handicap" } else { "" };
        format!(
            "For an absent bowler write A and the “If absent” score{no_handicap}. A vacancy, V, scores {}.",
            vacancies.join("; ")
        )
    }

    fn json(&self, side: &SideResult, boxes: Option<PrintedBoxes<'_>>) -> Value {
        let (tally, season) = (self.subject.tally, self.subject.season());
        let nights = bowler_nights(side);
        let bowler = |(row, night): (usize, &BowlerNight)| {
            let games: Vec<_> = (1..=side.terms.games).map(|number| night.game(number)?.scratch).collect();
            json!({
                "bowler": night.bowler().map(|bowler| season.bowler_name(bowler)), "id": night.bowler(),
                "average": night.first.average, "handicap": night.first.handicap,
                "absent_score": night.bowler().map(|bowler| tally.absent_score(bowler, self.week)), "games": games,
                "boxes": boxes.and_then(|boxes| boxes.in_row(row)),
            })
        };
        let reserve = |(row, bowler): (usize, BowlerId)| {
            let average = tally.average_going_into(bowler, self.week).map(|average| average.value);
            json!({
                "bowler": season.bowler_name(bowler), "id": bowler, "average": average,
                "handicap": average.map(|average| season.rules().handicap.pins_for(average)),
                "absent_score": tally.absent_score(bowler, self.week), "boxes": boxes.and_then(|boxes| boxes.in_row(row)),
            })
        };
        json!({
            "team": season.team_name(side.team), "id": side.team, "number": number_of(season, side.team), "lane": side.lane,
            "bowlers": nights.iter().enumerate().map(bowler).collect::<Vec<_>>(),
            "reserves": (nights.len()..).zip(self.reserves(side)).map(reserve).collect::<Vec<_>>(),
            "page": boxes.map(|boxes| boxes.page), "substitutes": boxes.map(PrintedBoxes::substitutes),
            "scratch_boxes": boxes.and_then(|boxes| boxes.totals(RowPurpose::Scratch)),
            "total_boxes": boxes.and_then(|boxes| boxes.totals(RowPurpose::WithHandicap)),
        })
    }
}
