//! Asking a league that starts in mid-season what money it holds.

use crate::app::widgets::{self, Tone, fields, soft, strong};
use crate::import::MoneyHeld;
use crate::league::{Cents, Refusal, Week};
use egui::Ui;

#[derive(Default)]
pub struct MoneyFields {
    /// Kept, since an answer stops the preview from asking.
    through: Option<Week>,
    prize_fund: String,
    lineage: String,
    expenses: String,
}

impl MoneyFields {
    /// What has been typed.
    pub fn held(&self) -> Result<MoneyHeld, Refusal> {
        let amount = |typed: &str| (!typed.trim().is_empty()).then(|| typed.parse::<Cents>()).transpose();
        Ok(MoneyHeld {
            prize_fund: amount(&self.prize_fund)?,
            lineage: amount(&self.lineage)?,
            expenses: amount(&self.expenses)?,
        })
    }

    /// Draws nothing until a preview has wanted the money.
    pub fn show(&mut self, ui: &mut Ui, wanted: Option<Week>) {
        self.through = wanted.or(self.through);
        let Some(week) = self.through else { return };
        widgets::card(ui, |ui| {
            ui.label(strong(format!("What money did the league hold after week {week}?"), 17.0));
            ui.horizontal_wrapped(|ui| {
                let amounts = [
                    ("Prize fund", &mut self.prize_fund),
                    ("Lineage not yet paid", &mut self.lineage),
                    ("Left for expenses", &mut self.expenses),
                ];
                for (label, typed) in amounts {
                    ui.label(label);
                    fields::text(ui, &format!("{label} so far"), typed, "0.00", 100.0);
                    ui.add_space(12.0);
                }
            });
            match self.held() {
                Ok(_) => drop(soft(
                    ui,
                    "Left empty, the prize fund lacks those weeks until you give it on the Money screen.",
                )),
                Err(refusal) => widgets::banner(ui, Tone::Error, &refusal.cause),
            }
        });
    }
}
