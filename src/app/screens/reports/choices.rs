//! The list of reports, and whom the chosen one is about.

use crate::app::action::View;
use crate::app::forms;
use crate::app::widgets::fields;
use crate::jobs::reports::ReportRequest;
use crate::league::{BanquetSection, Bowler, BowlerId, BowlingKind, Season};
use crate::report::Kind;
use egui::Ui;
use strum::VariantArray;

/// What the secretary has picked. It may be of another season, so [`Self::request`] checks it.
pub struct ReportChoices {
    pub asked: ReportRequest,
    /// Of a history; the league's own until another is picked.
    scoring: Option<BowlingKind>,
    /// Certificates and statements are everyone's, until one bowler is picked.
    only_for: Option<BowlerId>,
}

impl ReportChoices {
    pub fn of(asked: ReportRequest) -> Self {
        Self { asked, scoring: asked.bowler.map(|_| asked.filter.scoring), only_for: None }
    }

    pub fn request(&self, view: &View<'_>) -> ReportRequest {
        let (book, season) = (view.book, view.book.season());
        let mut request = self.asked;
        request.week = match request.kind {
            Kind::Prizes => book.through(),
            Kind::Labels => book.night().week,
            Kind::Dues | Kind::Statements => season.dues_week(book.night().week),
            kind if kind.is_about_money() => season.money_week(book.night().week),
            _ => book.through(),
        };
        let is_known = |bowler: &BowlerId| season.bowlers.contains_key(bowler);
        request.team =
            request.team.filter(|team| season.teams.contains_key(team)).or(season.teams.keys().next().copied());
        request.bowler = match request.kind {
            Kind::Certificates | Kind::Statements => self.only_for.filter(is_known),
            _ => request.bowler.filter(is_known).or(season.members.keys().next().copied()),
        };
        request.filter.scoring = self.scoring.unwrap_or(season.rules().scoring);
        request
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        let season = view.book.season();
        let shown = self.request(view);
        ui.with_layout(egui::Layout::top_down_justified(egui::Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 24.0;
            ui.spacing_mut().button_padding.y = 1.0;
            for kind in Kind::offered(season).filter(|kind| kind.is_about_money() == shown.kind.is_about_money()) {
                ui.selectable_value(&mut self.asked.kind, kind, kind.title());
            }
        });
        let width = ui.available_width();
        let mut picked = shown;
        match shown.kind {
            Kind::Standings => {
                if let Some(night) = season.session_of(shown.week)
                    && ui.button("Secretary's note…").clicked()
                {
                    view.actions.ask(forms::sheet::note(night));
                }
            }
            Kind::Schedule if ui.button("Save calendars…").clicked() => {
                view.actions.ask(super::sending::calendars_form(view.book))
            }
            Kind::Memberships if ui.button("The association's fee…").clicked() => {
                view.actions.ask(forms::sheet::membership_fee(&season.setup.details))
            }
            Kind::Team => {
                let teams = season.teams_by_number();
                let teams: Vec<_> = teams.iter().map(|team| (Some(team.id), team.name.to_string())).collect();
                fields::choice(ui, "Whose record", &mut picked.team, &teams, width);
                self.asked.team = picked.team;
            }
            Kind::History => {
                fields::choice(ui, "Whose history", &mut picked.bowler, &bowlers(season, shown.bowler), width);
                fields::choice(ui, "Kind of games", &mut picked.filter.scoring, &fields::all(), width);
                self.asked.bowler = picked.bowler;
                if picked.filter != shown.filter {
                    self.scoring = Some(picked.filter.scoring);
                }
            }
            Kind::Certificates => {
                let options = [vec![(None, "Everyone".to_owned())], bowlers(season, None)].concat();
                fields::choice(ui, "Whose certificates", &mut self.only_for, &options, width);
            }
            Kind::BanquetBook => banquet_sections(ui, view),
            Kind::Statements => {
                let options = [vec![(None, "Everyone who is behind".to_owned())], bowlers(season, None)].concat();
                fields::choice(ui, "Whose statement", &mut self.only_for, &options, width);
            }
            _ => {}
        }
    }
}

fn banquet_sections(ui: &mut Ui, view: &mut View<'_>) {
    let season = view.book.season();
    let is_offered = |section: &&BanquetSection| match section {
        BanquetSection::Playoffs => season.rules().playoffs.is_some(),
        BanquetSection::Money => season.rules().fees.is_some(),
        _ => true,
    };
    for section in BanquetSection::VARIANTS.iter().filter(is_offered) {
        let mut is_in = !season.setup.sheet.banquet_leaves_out.contains(section);
        if fields::tick(ui, &mut is_in, section.to_string()).changed() {
            let mut style = season.setup.sheet.clone();
            style.banquet_leaves_out.retain(|other| other != section);
            style.banquet_leaves_out.extend((!is_in).then_some(section));
            view.actions.edit(|draft| draft.set_sheet_style(style));
        }
    }
}

/// Those in the season, and `also` one who may not be.
fn bowlers(season: &Season, also: Option<BowlerId>) -> Vec<(Option<BowlerId>, String)> {
    let is_listed = |bowler: &&Bowler| season.members.contains_key(&bowler.id) || Some(bowler.id) == also;
    let mut bowlers: Vec<&Bowler> = season.bowlers.values().filter(is_listed).collect();
    bowlers.sort_by_cached_key(|bowler| bowler.sort_key());
    bowlers.iter().map(|bowler| (Some(bowler.id), bowler.name.to_string())).collect()
}
