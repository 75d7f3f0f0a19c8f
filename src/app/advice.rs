//! What to do about a refusal, in the window's words.

use crate::jobs::Failure;
use crate::league::{Refusal, Remedy};

pub fn advised(problem: impl Into<Failure>) -> String {
    Refusal::from(problem.into()).advised(|remedy| advice(remedy).map(str::to_owned))
}

fn advice(remedy: &Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::PutSomeoneIn => "Press S to put a bowler in, or V for a vacancy.",
        Remedy::ChangeTheOrder => "Alt+↑ and Alt+↓ change the order.",
        Remedy::AddWeeks => "Add weeks on the Rules screen, or start next season.",
        Remedy::SetFees => "Set its fees on the Rules screen.",
        Remedy::ChooseLeague => "Type its name beside “League and season”.",
        Remedy::ChooseWeek => "Choose the week above.",
        Remedy::NameTheEncoding => "Or choose its kind of text from the Text list above.",
        Remedy::NameTheDateOrder => "Choose month first or day first from the Dates list above.",
        Remedy::NameAColumn => "Click a column's head below to change its meaning.",
        Remedy::NameColumnsByLetter => "Click each column's head below to say what it holds.",
        Remedy::NameARow => "Click that row below to say which.",
        Remedy::ChooseLayout => "Choose one from the Layout list below.",
        Remedy::ChooseWeekOrWorksheets => "Choose the week above, or untick that worksheet below.",
        Remedy::Redo | Remedy::ChooseTeam | Remedy::ChooseBowler | Remedy::ChooseNamesake(_) => return None,
    })
}
