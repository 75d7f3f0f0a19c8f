//! What to do about a refusal, in the command line's words.

use crate::league::{Namesake, Refusal, Remedy, words};

pub fn advised(refusal: &Refusal) -> String {
    refusal.advised(advice)
}

fn advice(remedy: &Remedy) -> Option<String> {
    let advice = match remedy {
        Remedy::PutSomeoneIn | Remedy::ChangeTheOrder => return None,
        Remedy::AddWeeks => "Raise season.weeks in the rules file.",
        Remedy::SetFees => "Set its fees under [fees] in the rules file.",
        Remedy::Redo => "If Undo took it away, `lanebook redo` brings it back.",
        Remedy::ChooseLeague => "Choose one with --league.",
        Remedy::ChooseTeam => "Choose one with --team NAME.",
        Remedy::ChooseBowler => "Choose one with --bowler NAME.",
        Remedy::ChooseNamesake(namesakes) => {
            return Some(format!("Choose with {}.", namesakes.iter().map(flag).collect::<Vec<_>>().join(" or ")));
        }
        Remedy::ChooseWeek => "Say which with --week N.",
        Remedy::NameTheEncoding => "Or name its encoding: --encoding windows-1252 suits most older Windows files.",
        Remedy::NameTheDateOrder => "Say which comes first with --dates month-first or --dates day-first.",
        Remedy::NameColumnsByLetter => "Add one, or say what each column holds: --column \"Column A=Bowler\".",
        Remedy::NameARow => "--row N=team or --row N=bowler says which.",
        Remedy::ChooseLayout => "Choose with --layout side-by-side or --layout bowlers-across.",
        Remedy::ChooseWeekOrWorksheets => "Give --week N, or name the worksheets to read with --worksheet NAME.",
        Remedy::NameAColumn => "--column \"HEADING=MEANING\" says what a heading means.",
    };
    Some(advice.to_owned())
}

fn flag(namesake: &Namesake) -> String {
    let team = namesake.team.as_ref().map(|team| format!(" ({team})"));
    format!("--bowler \"{}\"{}", namesake.key, words::or_blank(team))
}
