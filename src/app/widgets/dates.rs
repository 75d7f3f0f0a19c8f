//! A date that is typed, or picked from a calendar.

use super::{fields, strong};
use crate::league::schedule::parse_dates;
use crate::league::words;
use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use egui::{Button, Popup, PopupCloseBehavior, Response, Ui, vec2};

const BUTTON: f32 = 96.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dates {
    One,
    /// A click on the calendar adds a day, or takes it off again.
    Several,
}

/// Once it is left, the text is rewritten as it was understood, with the month's name.
pub fn field(ui: &mut Ui, name: &str, text: &mut String, dates: Dates, width: f32) -> Response {
    let example = words::short_date(chrono::Local::now().date_naive());
    let hint = if dates == Dates::One { format!("such as {example}") } else { "none, or pick the days".to_owned() };
    let mut field = fields::text(ui, name, text, &hint, width - BUTTON);
    let understood = parse_dates(text);
    if field.lost_focus()
        && let Ok(days) = &understood
    {
        *text = written(days);
    }
    let mut days = understood.unwrap_or_default();
    let button = ui.button("Calendar").accessible_name(format!("Calendar for {name}"));
    let month_id = button.id.with("month");
    if button.clicked() {
        let first = days.last().copied().unwrap_or(chrono::Local::now().date_naive());
        ui.data_mut(|data| data.insert_temp(month_id, first));
    }
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        let mut month = ui.data(|data| data.get_temp(month_id)).unwrap_or_default();
        let picked = calendar(ui, &mut month, &days);
        ui.data_mut(|data| data.insert_temp(month_id, month));
        let Some(picked) = picked else { return };
        match days.iter().position(|day| *day == picked) {
            _ if dates == Dates::One => {
                days = vec![picked];
                ui.close();
            }
            Some(index) => drop(days.remove(index)),
            None => days.push(picked),
        }
        days.sort();
        *text = written(&days);
        field.mark_changed();
    });
    field
}

fn written(days: &[NaiveDate]) -> String {
    days.iter().map(|day| words::date(*day)).collect::<Vec<_>>().join("; ")
}

/// One month. Returns the day that was clicked.
fn calendar(ui: &mut Ui, month: &mut NaiveDate, chosen: &[NaiveDate]) -> Option<NaiveDate> {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    ui.spacing_mut().button_padding = vec2(4.0, 0.0);
    ui.spacing_mut().interact_size = vec2(32.0, 24.0);
    ui.horizontal(|ui| {
        let steps =
            [("«", "Previous year", -12), ("‹", "Previous month", -1), ("›", "Next month", 1), ("»", "Next year", 12)];
        for (face, name, by) in steps {
            if by == 1 {
                ui.add_sized([128.0, 24.0], egui::Label::new(strong(month.format("%B %Y").to_string(), 15.5)));
            }
            if ui.add(Button::new(face).min_size(vec2(25.0, 24.0))).accessible_name(name).clicked() {
                let months = Months::new(i32::unsigned_abs(by));
                let stepped = if by < 0 { month.checked_sub_months(months) } else { month.checked_add_months(months) };
                *month = stepped.unwrap_or(*month);
            }
        }
    });
    let is_american = words::date_order() == Some(words::DateOrder::MonthFirst);
    let first = month.with_day(1)?.week(if is_american { Weekday::Sun } else { Weekday::Mon }).checked_first_day()?;
    // Always six weeks, so that the buttons stay put from month to month.
    let days: Vec<NaiveDate> = (0..42).filter_map(|nth| first.checked_add_days(Days::new(nth))).collect();
    let mut picked = None;
    egui::Grid::new("days").min_col_width(32.0).spacing([2.0, 2.0]).show(ui, |ui| {
        for day in days.iter().take(7) {
            ui.add_sized([32.0, 24.0], egui::Label::new(egui::RichText::new(day.format("%a").to_string()).weak()));
        }
        for week in days.chunks(7) {
            ui.end_row();
            for day in week {
                let number = egui::RichText::new(day.day().to_string());
                let face = if day.month() == month.month() { number } else { number.weak() };
                let button = Button::selectable(chosen.contains(day), face).min_size(vec2(32.0, 24.0));
                picked = picked.or(ui.add(button).accessible_name(words::date(*day)).clicked().then_some(*day));
            }
        }
    });
    picked
}
