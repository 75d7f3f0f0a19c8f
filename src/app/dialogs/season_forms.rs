//! Forms about the season's nights, its sheet and its money.

use super::Form;
use super::roster_forms::week;
use crate::app::desk::Desk;
use crate::app::widgets::paths::{Browse, typed_path};
use crate::league::schedule::parse_date;
use crate::league::*;

pub fn change_date(night: &Session) -> Form {
    let (session, date) = (night.id, words::or_blank(night.date.map(words::date)));
    let form = Form::new(
        format!("The date of {}", night.label()),
        "Only this night moves. To shift the rest too, cancel the night instead.",
    );
    form.line("Date", date, "such as 8 Sep 2026")
        .edits("Save", move |answers, draft| draft.set_date(session, answers.read("Date", parse_date)?))
}

pub fn move_team(desk: &Desk, session: SessionId) -> Form {
    let teams: Vec<TeamId> = desk.season().teams_in(desk.season().week_of(session)).map(|team| team.id).collect();
    Form::new(
        format!("Change a lane in {}", desk.season().session_label(session)),
        "Teams on one pair of lanes meet. Whoever has that lane takes the one left free.",
    )
    .choice("Team", teams.iter().map(|team| desk.season().team_name(*team)), 0)
    .line("Lane", "", "empty if it does not bowl")
    .edits("Move", move |answers, draft| {
        draft.move_to_lane(session, answers.pick("Team", &teams)?, answers.number("Lane")?.map(Lane))
    })
}

/// Offers those tied for first, or else the winners of the parts.
pub fn roll_off(desk: &Desk) -> Form {
    let (season, through) = (desk.season(), desk.through().max(Week::FIRST));
    let standings = desk.tally.standings(through);
    let mut teams: Vec<TeamId> =
        standings.lines.iter().filter(|line| line.needs_roll_off).map(|line| line.team).collect();
    for part in season.rules().season.all_parts().iter().filter(|part| *part.weeks.end() <= through) {
        teams.extend(desk.tally.standings(*part.weeks.end()).winners().map(|line| line.team));
    }
    teams.extend(standings.lines.iter().map(|line| line.team));
    let teams: Vec<TeamId> = teams
        .iter()
        .enumerate()
        .filter(|(index, team)| !teams[..*index].contains(team))
        .map(|(_, team)| *team)
        .collect();
    let names = || teams.iter().map(|team| season.team_name(*team));
    Form::new(
        "Add a roll-off",
        "Its games count in averages but not in the standings. At the end of a part, it settles a tie for first.",
    )
    .choice("Team", names(), 0)
    .choice("Against", names(), 1)
    .line("After week", through, "")
    .line("Date", "", "if it is known")
    .edits("Add", move |answers, draft| {
        let date = answers.read("Date", |text| (!text.is_empty()).then(|| parse_date(text)).transpose())?;
        draft.add_roll_off(
            week(answers, "After week", draft)?,
            [answers.pick("Team", &teams)?, answers.pick("Against", &teams)?],
            date,
        )
    })
}

pub fn note(night: &Session) -> Form {
    let session = night.id;
    let form = Form::new(
        format!("The secretary's note for {}", night.label()),
        "It is printed on that week's sheet and published with it.",
    );
    form.lines("Note", &night.note).edits("Save", move |answers, draft| draft.set_note(session, answers.text("Note")))
}

pub fn logo() -> Form {
    let form = Form::new("The league's logo", "A PNG or JPEG picture of up to 1 MB. Leave it empty for no logo.");
    form.path("Picture", "".as_ref(), Browse::Open(&["png", "jpg", "jpeg"])).edits("Save", |answers, draft| {
        let path = Some(answers.text("Picture")).filter(|text| !text.is_empty()).map(typed_path);
        let image = path.map(|path| crate::exchange::read_limited(&path, limits::LOGO_BYTES as u64)).transpose()?;
        if let Some(image) = &image {
            crate::report::check_logo(image)?;
        }
        draft.set_logo(image)
    })
}

pub fn payment(desk: &Desk, kind: PaymentKind, offered: Cents) -> Form {
    Form::new(kind.label(), "An amount below zero is a refund.")
        .line("Amount", words::or_blank((offered > Cents::ZERO).then_some(offered)), "")
        .line("For", "", "")
        .line("Week", desk.night.week, "")
        .edits("Save", move |answers, draft| {
            draft.add_payment(
                kind,
                week(answers, "Week", draft)?,
                answers.read("Amount", str::parse)?,
                answers.text("For"),
            )
        })
}

pub fn remove_payment(desk: &Desk) -> Form {
    let payments: Vec<Payment> =
        desk.season().payments.values().rev().filter(|payment| payment.kind != PaymentKind::Dues).cloned().collect();
    let labels = payments
        .iter()
        .map(|it| format!("Week {}: {}, {} {}", it.week, it.kind.label(), desk.season().money(it.amount), it.note));
    let form = Form::new("Remove a payment", "For one entered by mistake. Dues are corrected in their envelope.")
        .choice("Payment", labels, 0);
    form.edits("Remove", move |answers, draft| {
        draft.remove_payment(answers.pick("Payment", &payments.iter().collect::<Vec<_>>())?.clone())
    })
}
