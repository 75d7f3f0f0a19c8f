//! The space under the sheet: the pair just finished, the captain's writing, and whatever the grid's mode calls for.

use super::picking::picking;
use super::{Tonight, bowler_at, card, whose};
use crate::app::action::{Action, Actions, Command, Link, View};
use crate::app::cell::ScoreCell;
use crate::app::dialogs::KeptPicture;
use crate::app::entry::{PartEntry, ScoreGrid, ScoreMode, TimingQuestion};
use crate::app::forms;
use crate::app::keys::Key;
use crate::app::open_book::Request;
use crate::app::theme::palette;
use crate::app::widgets::scorecard::scorecard;
use crate::app::widgets::{self, Tone, banner, keyed, soft, strong};
use crate::league::{Lane, Match, Pins, Season, Timing, Week, words};
use crate::recap_photo::RecapLayout;
use crate::recap_photo::layout::RowPurpose;
use crate::tally::matches::{MatchResult, SideResult};
use egui::{Margin, RichText, Ui, vec2};
use vello_cpu::kurbo::Rect;

pub(super) fn show(
    ui: &mut Ui,
    grid: &mut ScoreGrid,
    tonight: &Tonight,
    result: &MatchResult,
    is_short: bool,
    view: &mut View<'_>,
) {
    let season = view.book.season();
    let mut keys: Vec<Key> = Vec::new();
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.spacing_mut().interact_size.y = 26.0;
    if let Some(refusal) = &grid.input.refusal {
        banner(ui, Tone::Error, refusal);
    }
    if let Some(remark) = grid.remark {
        banner(ui, Tone::Plain, remark);
    }
    let bowler = grid.cursor.and_then(|cell| bowler_at(season, result, cell.game_at()?));
    match &mut grid.mode {
        ScoreMode::Balls(entry) => card::in_grid(ui, &whose(season, result, entry.at), entry, is_short, &mut keys),
        ScoreMode::Picking(picker) => widgets::card(ui, |ui| picking(ui, season, picker, &mut keys)),
        ScoreMode::Forfeit => {
            forfeit(ui, &words::or_blank(grid.cursor.map(|cell| season.team_name(cell.team))), &mut keys)
        }
        ScoreMode::Part(part) => part_game(ui, &whose(season, result, part.at), part, season, &mut keys),
        ScoreMode::BowledAhead => bowled_ahead(ui, bowler, &mut keys),
        ScoreMode::MadeUp(after) => made_up(ui, *after, bowler, &mut keys),
        ScoreMode::Totals => {
            if let Some(asking) = grid.asking(season) {
                first_score(ui, &asking, view.book.night().week, &mut keys);
            }
            if let Some(cursor) = grid.cursor {
                tonight.show_doubts(ui, cursor, result.pairing, if is_short { 1 } else { 2 }, view);
            }
            let at = grid.cursor.and_then(|cell| cell.game_at());
            if !is_short
                && !grid.is_at_end
                && let Some(boxes) = at.and_then(|at| season.games.get(&at)?.outcome.boxes())
            {
                keys.extend(scorecard(ui, &boxes, None, ui.available_width().min(680.0)).map(|_| Key::Char('b')));
            }
            let is_finished =
                grid.has_finished_the_night() || (tonight.results.iter().all(MatchResult::is_done) && !is_short);
            total_key_buttons(ui, is_finished, result.pairing, &mut keys, view);
        }
    }
    view.actions.0.extend(keys.into_iter().map(Action::Press));
}

/// The rest are in the menu beside the selected row.
const KEYS: [(char, &str); 6] = [
    ('A', "Absent"),
    ('S', "Substitute"),
    ('T', "Check totals"),
    ('F', "Forfeit"),
    ('L', "Postpone"),
    ('H', "Bowled ahead"),
];

/// The keys that apply under the sheet, as buttons.
fn total_key_buttons(ui: &mut Ui, is_finished: bool, pair: Match, keys: &mut Vec<Key>, view: &mut View<'_>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        if is_finished && keyed(ui, &Command::Print.keys(ui), "Print the sheet").clicked() {
            view.actions.push(Command::Print);
        }
        for (key, label) in KEYS {
            keys.extend(keyed(ui, &key.to_string(), label).clicked().then_some(Key::Char(key)));
        }
        let menu = keyed(ui, "···", "This pair").accessible_name("This pair");
        egui::Popup::menu(&menu).show(|ui| pair_menu(ui, pair, view));
        if keyed(ui, "F1", "All keys").clicked() {
            view.actions.push(Command::Shortcuts);
        }
    });
}

fn pair_menu(ui: &mut Ui, pair: Match, view: &mut View<'_>) {
    let season = view.book.season();
    if !season.terms(pair.session).is_baker && ui.button("Paste a captain's text…").clicked() {
        view.actions.push(Action::InTurn(vec![Link::Match(pair).into(), Action::ReadText(pair, String::new())]));
    }
    ui.add_enabled_ui(season.sides_in(pair).any(|side| season.has_begun(side)), |ui| {
        if ui.button("These scores belong to other lanes…").clicked() {
            view.actions.push(Link::Match(pair));
            view.actions.ask(forms::pair::other_lanes(season, pair));
        }
        if ui.button("Clear this pair").clicked() {
            let clear = Request::edit(move |draft| draft.clear_pair(pair));
            view.actions.push(Action::InTurn(vec![Link::Match(pair).into(), clear.into(), Link::Match(pair).into()]));
        }
    });
}

/// A key's name, its meaning, and the key.
type Answer<'a> = (&'a str, &'a str, Key);

const CANCEL: Answer<'static> = ("Esc", "Cancel", Key::Escape);

fn ask(ui: &mut Ui, question: &str, detail: &str, answers: &[Answer<'_>], keys: &mut Vec<Key>) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(question, 16.5));
            for (name, meaning, key) in answers {
                keys.extend(keyed(ui, name, meaning).clicked().then(|| key.clone()));
            }
        });
        if !detail.is_empty() {
            soft(ui, detail);
        }
    });
}

fn forfeit(ui: &mut Ui, team: &str, keys: &mut Vec<Key>) {
    let answers = [
        ("Enter", "The whole match", Key::Enter),
        ("G", "This game only", Key::Char('g')),
        ("A", "Declared afterward", Key::Char('a')),
        CANCEL,
    ];
    let detail = "A forfeit declared after the match gives the other team every point, with nothing to earn.";
    ask(ui, &format!("{team} forfeits, or no longer does:"), detail, &answers, keys);
}

/// The answers for whoever the cursor is on: a bowler, if there is one, and the team.
fn bowler_or_team<'a>(bowler: Option<&'a str>) -> impl Iterator<Item = Answer<'a>> {
    let bowler = bowler.map(|name| ("Enter", name, Key::Enter));
    bowler.into_iter().chain([("T", "The whole team", Key::Char('t'))])
}

fn bowled_ahead(ui: &mut Ui, bowler: Option<&str>, keys: &mut Vec<Key>) {
    let answers: Vec<Answer<'_>> = bowler_or_team(bowler).chain([CANCEL]).collect();
    ask(ui, "Who bowled ahead?", "Choosing someone who is already marked takes the mark off.", &answers, keys);
}

fn made_up(ui: &mut Ui, after: Week, bowler: Option<&str>, keys: &mut Vec<Key>) {
    let others =
        [("←", "Earlier", Key::Left), ("→", "Later", Key::Right), ("O", "As if on the night", Key::Char('o')), CANCEL];
    let answers: Vec<Answer<'_>> = bowler_or_team(bowler).chain(others).collect();
    ask(ui, &format!("Made up after week {after} by"), &counts_from(after), &answers, keys);
}

fn counts_from(after: Week) -> String {
    format!("The games take the averages as they stood after week {after}, and no match since then changes.")
}

fn first_score(ui: &mut Ui, asking: &TimingQuestion, week: Week, keys: &mut Vec<Key>) {
    match asking {
        TimingQuestion::WhenMadeUp(Timing::MadeUp { after }) => {
            let answers = [("M", "Another week", Key::Char('m')), ("O", "As if on the night", Key::Char('o'))];
            let detail = format!("If so, just type the scores. {}", counts_from(*after));
            ask(ui, &format!("Was this match made up after week {after}?"), &detail, &answers, keys);
        }
        TimingQuestion::WhenMadeUp(_) => {
            let detail =
                "If so, just type the scores. Later weeks' averages and handicaps are worked out again with them.";
            let answers = [("M", "No, it was made up later", Key::Char('m'))];
            ask(ui, &format!("Count this match as bowled in week {week}?"), detail, &answers, keys);
        }
        TimingQuestion::WhyAfterEmptyWeeks(empty) => {
            let go = format!("Go to week {}", words::or_blank(empty.first()));
            let answers = [
                ("G", &*go, Key::Char('g')),
                ("H", "Bowled ahead", Key::Char('h')),
                ("Y", "Yes, it is", Key::Char('y')),
            ];
            let detail = format!("There are no scores for {}.", words::weeks(empty));
            ask(ui, &format!("Is week {week} the right week?"), &detail, &answers, keys);
        }
    }
}

fn part_game(ui: &mut Ui, whose: &str, part: &PartEntry, season: &Season, keys: &mut Vec<Key>) {
    widgets::card(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(strong(format!("{whose}, pins and frames bowled:"), 16.5));
            ui.label(if part.typed.is_empty() {
                RichText::new("type them, such as 98 in 6").color(palette(ui).soft)
            } else {
                strong(format!("{}|", part.typed), 16.5).color(palette(ui).accent)
            });
            let is_ready = part.outcome(season).is_ok();
            keys.extend((is_ready && keyed(ui, "Enter", "Done").clicked()).then_some(Key::Enter));
            keys.extend(keyed(ui, "Esc", "Cancel").clicked().then_some(Key::Escape));
        });
        soft(ui, "Each frame missed adds a tenth of the absent score, and the game stays out of the average.");
    });
}

/// The pair that was just finished, kept in view to be checked against the paper.
pub fn show_last_pair(ui: &mut Ui, season: &Season, result: &MatchResult, actions: &mut Actions) {
    let lanes =
        result.pairing.lane.map_or("The last match".to_owned(), |lane| format!("Lanes {}", Lane::pair_label(lane)));
    widgets::card_frame(ui).inner_margin(Margin::symmetric(12, 4)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 20.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let has_room = ui.available_width() > 500.0 + 75.0 * f32::from(season.rules().games);
        let with_scratch = has_room && season.rules().handicap.is_used();
        egui::Grid::new("last pair").spacing([16.0, 0.0]).min_row_height(20.0).show(ui, |ui| {
            for (index, side) in result.sides.iter().enumerate() {
                if index > 0 {
                    ui.label("");
                } else if ui.link(&lanes).clicked() {
                    actions.push(Link::Match(result.pairing));
                }
                show_side(ui, season, side);
                if with_scratch {
                    let scratch = in_a_row(side.games.iter().map(|game| game.counted_scratch()));
                    soft(ui, format!("scratch  {scratch}  =  {}", side.scratch_pins()));
                }
                ui.end_row();
            }
        });
    });
}

fn in_a_row(games: impl Iterator<Item = Option<Pins>>) -> String {
    games.map(words::or_none).collect::<Vec<_>>().join("  ")
}

fn show_side(ui: &mut Ui, season: &Season, side: &SideResult) {
    let name: String = season.team_name(side.team).chars().take(24).collect();
    ui.label(strong(name, 15.0));
    ui.label(strong(words::count(side.record.won, "point"), 15.0));
    let totals = in_a_row(side.games.iter().map(|game| game.total()));
    ui.label(format!("{totals}  =  {}", side.total_pins()));
}

const WRITTEN_HEIGHT: f32 = 50.0;

/// What the captain wrote for the score at the cursor, if the sheet was read from a picture.
pub fn show_written(ui: &mut Ui, picture: &mut KeptPicture, cursor: ScoreCell, view: &mut View<'_>) {
    let Some(id) = view.book.picture_of(cursor.session, cursor.team) else { return };
    ui.horizontal(|ui| {
        ui.set_height(WRITTEN_HEIGHT);
        soft(ui, "On paper:");
        let mut is_clicked = false;
        if let Some(Ok((layout, scan))) = picture.get(ui.ctx(), view.book, id)
            && let Some(lines) = lines_of(layout, view.book.season(), cursor)
        {
            let room = vec2(ui.available_width() - 150.0, WRITTEN_HEIGHT);
            is_clicked = scan.show(ui, lines.inflate(2.0, 2.0), room, "What the captain wrote").response.clicked();
        }
        if ui.button("The whole sheet").clicked() || is_clicked {
            view.actions.push(Link::Picture(id));
        }
    });
}

/// The line printed for that bowler or total, or else the lines where a name is written in.
fn lines_of(layout: &RecapLayout, season: &Season, cursor: ScoreCell) -> Option<Rect> {
    let bowler = cursor.game_at().map(|at| season.lineup(at.session, at.team).game(at).and_then(|game| game.bowler));
    let rows = &layout.table(cursor.team)?.rows;
    let own = rows.iter().find(|row| match bowler {
        Some(bowler) => bowler.is_some() && row.purpose.bowler() == bowler,
        None => row.purpose == RowPurpose::Scratch,
    });
    let written_in = rows.iter().filter(|row| matches!(row.purpose, RowPurpose::Substitute | RowPurpose::OpenSpot(_)));
    let whole = |row| layout.whole_row(row);
    own.map(whole).or_else(|| written_in.map(whole).reduce(|above, below| above.union(below)))
}
