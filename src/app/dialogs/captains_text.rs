//! A captain's message beside what Lanebook makes of it, before any score goes in.

use crate::app::action::{Action, Link};
use crate::app::form::Reply;
use crate::app::open_book::Request;
use crate::app::theme::palette;
use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::jobs::captains_text::{CaptainsText, LineupSpot, MOST_CHARACTERS, SentLine, Whose, candidates, games_of};
use crate::league::{GameAt, Match, Outcome, Season, Timing, words};
use egui::{RichText, TextEdit, Ui};

const EXAMPLE: &str = "Eric 180 165 201, Dana absent, Sue for Ann 150 141 162";

pub struct TextOfScores {
    text: String,
    understood: CaptainsText,
    is_focused: bool,
    pub refusal: Option<String>,
}

fn read(text: &str, season: &Season, pair: Match) -> CaptainsText {
    CaptainsText::read(text, season, pair, chrono::Local::now().date_naive())
}

impl TextOfScores {
    pub fn new(text: String, season: &Season, pair: Match) -> Self {
        Self { understood: read(&text, season, pair), text, is_focused: false, refusal: None }
    }

    pub fn show(&mut self, ui: &mut Ui, season: &Season) -> Reply<Action> {
        let (pair, is_asked) = (self.understood.pair, widgets::take_submit_key(ui));
        ui.label(strong("Scores from a captain's text", 19.0));
        soft(ui, format!("For {}. {}.", season.session_label(pair.session), season.match_label(pair)));
        let edit = TextEdit::multiline(&mut self.text).hint_text(EXAMPLE).char_limit(MOST_CHARACTERS).desired_rows(2);
        let edit = |ui: &mut Ui| ui.add(edit.desired_width(f32::INFINITY)).accessible_name("The captain's text");
        let field = egui::ScrollArea::vertical().max_height(90.0).show(ui, edit).inner;
        let before = self.understood.clone();
        if field.changed() {
            self.understood = CaptainsText { timing: before.timing, ..read(&self.text, season, pair) };
        }
        self.lines(ui, season);
        self.when(ui, season);
        if self.understood != before {
            self.refusal = None;
        }
        let (enter, cancel) = ui.horizontal(|ui| (widgets::primary(ui, "Enter them"), ui.button("Cancel"))).inner;
        if let Some(refusal) = &self.refusal {
            widgets::banner(ui, Tone::Error, refusal);
        }
        if !self.is_focused && !ui.is_sizing_pass() {
            self.is_focused = true;
            if self.text.is_empty() { &field } else { &enter }.request_focus();
        }
        if enter.clicked() || is_asked {
            let understood = self.understood.clone();
            let enter = Request::edit(move |draft| understood.enter(draft));
            return Reply::Submitted(Action::InTurn(vec![enter.into(), Link::Match(pair).into()]));
        }
        if cancel.clicked() { Reply::Closed } else { Reply::None }
    }

    fn lines(&mut self, ui: &mut Ui, season: &Season) {
        let pair = self.understood.pair;
        let week = season.week_of(pair.session);
        let option = |bowler| {
            let place = season.place_of(bowler, week).or_else(|| season.place_of(bowler, season.coming_week()));
            (Whose::Bowler(bowler), format!("{} ({})", season.bowler_name(bowler), season.place_name(place)))
        };
        let others =
            [(Whose::Unknown, "Who is this?"), (Whose::LeftOut, "Leave it out"), (Whose::Newcomer, "A new substitute")];
        let mut bowlers = Vec::from(others.map(|(whose, label)| (whose, label.to_owned())));
        bowlers.extend(candidates(season, pair).into_iter().map(option));
        let spots = spots(season, pair);
        for (index, mut line) in self.understood.lines.clone().into_iter().enumerate() {
            ui.push_id(index, |ui| {
                ui.horizontal(|ui| {
                    fields::label(ui, &words::quoted(&words::cut_short(&line.written, 13)), 120.0);
                    let mut whose = line.whose.bowler().map_or(line.whose, Whose::Bowler);
                    if fields::choice(ui, &format!("Who is {}", line.written), &mut whose, &bowlers, 230.0).changed() {
                        line.whose = whose;
                    }
                    let has_no_line = |bowler| games_of(season, pair, bowler).is_empty();
                    if line.whose == Whose::Newcomer || line.whose.bowler().is_some_and(has_no_line) {
                        fields::choice(
                            ui,
                            &format!("{} bowled for", line.written),
                            &mut line.in_place_of,
                            &spots,
                            170.0,
                        );
                    }
                    ui.add(egui::Label::new(self.outcome(ui, &line, season)).wrap());
                });
            });
            self.understood.lines[index] = line;
        }
    }

    /// A line's scores with any that they replace, or what is wrong with it.
    fn outcome(&self, ui: &Ui, line: &SentLine, season: &Season) -> RichText {
        let placed = match self.understood.placed(line, season) {
            Ok(placed) => placed,
            Err(refusal) => return RichText::new(refusal.cause).color(palette(ui).error),
        };
        let old = |(at, new): &(GameAt, Outcome)| {
            season.games.get(at).filter(|old| old.outcome.is_in() && old.outcome != *new)
        };
        let replaced: Vec<String> = placed.iter().filter_map(old).map(|old| old.outcome.to_string()).collect();
        let numbers: Vec<u8> = placed.iter().map(|(at, _)| at.number).collect();
        let is_part = (1..usize::from(season.terms(self.understood.pair.session).games)).contains(&numbers.len());
        let cautions = [
            matches!(line.whose, Whose::Guessed(_)).then(|| "the name is a guess".to_owned()),
            (!replaced.is_empty()).then(|| format!("replaces {}", words::list(replaced))),
        ];
        let ink = if cautions.iter().any(Option::is_some) { palette(ui).warning } else { palette(ui).ink };
        let scores = placed.iter().map(|(_, outcome)| outcome.to_string()).collect::<Vec<_>>().join("   ");
        let parts = [Some(scores), is_part.then(|| words::games(&numbers))].into_iter().chain(cautions);
        RichText::new(words::dotted(parts)).color(ink)
    }

    fn when(&mut self, ui: &mut Ui, season: &Season) {
        let week = season.week_of(self.understood.pair.session);
        let made_up = week.through(season.latest_week().max(week)).rev().map(|after| Timing::MadeUp { after });
        let timings = [Timing::OnTheNight, Timing::BowledAhead].into_iter().chain(made_up);
        let options: Vec<_> = timings.map(|timing| (timing, words::capitalized(&timing.to_string()))).collect();
        ui.horizontal(|ui| {
            fields::label(ui, "When", 120.0);
            fields::choice(ui, "When they were bowled", &mut self.understood.timing, &options, 230.0);
        });
    }
}

/// Each line of the two lineups, by whoever has it.
fn spots(season: &Season, pair: Match) -> Vec<(Option<LineupSpot>, String)> {
    let mut spots = vec![(None, "For whom?".to_owned())];
    for team in pair.teams() {
        let lineup = season.lineup(pair.session, team);
        for game in lineup.games().filter(|game| game.at.number == 1 && game.at.spot.is_in_lineup()) {
            let nobody = || format!("{}, line {}", season.team_name(team), game.at.spot.0);
            let whom = game.bowler.map_or_else(nobody, |bowler| season.bowler_name(bowler).to_owned());
            spots.push((Some((team, game.at.spot)), format!("for {whom}")));
        }
    }
    spots
}
