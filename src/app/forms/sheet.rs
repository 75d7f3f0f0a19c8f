//! Forms about the weekly sheet.

use crate::app::action::Form;
use crate::app::form::read;
use crate::app::widgets::paths::Browse;
use crate::league::words::or_blank;
use crate::league::{
    Cents, Details, Officer, Season, Session, SheetStyle, WeeklyPaper, limits, parse_time, refuse, time_of_day,
};
use crate::report::Kind;
use strum::VariantArray;

pub fn note(night: &Session) -> Form {
    let session = night.id;
    let title = format!("The secretary's note for {}", night.label());
    let mut form = Form::new(title, "It is printed on that week's sheet and published with it.");
    let note = form.lines("Note", &night.note);
    form.edits("Save", move |answers, draft| draft.set_note(session, &answers.get(note)?))
}

pub fn logo() -> Form {
    let mut form = Form::new("The league's logo", "A PNG or JPEG picture of up to 1 MB. Leave it empty for no logo.");
    let picture = form.optional_path("Picture", Browse::Open(&["png", "jpg", "jpeg"]));
    form.edits("Save", move |answers, draft| {
        let read = |path: std::path::PathBuf| crate::spreadsheet::read_limited(&path, limits::LOGO_BYTES as u64);
        let image = answers.get(picture)?.map(read).transpose()?;
        if let Some(image) = &image {
            crate::report::check_logo(image)?;
        }
        draft.set_logo(image)
    })
}

pub fn heading(details: &Details) -> Form {
    let intro = "Printed under the league's name. Give each officer a line, such as “Secretary: Ann Lee”.";
    let mut form = Form::new("The sheet's heading", intro);
    let center = form.line("Bowling center", or_blank(details.center.as_ref()), "", read::optional);
    let time = or_blank(details.start_time.map(time_of_day));
    let time = form
        .line("Start time", time, "such as 6:30 pm", |text| (!text.is_empty()).then(|| parse_time(text)).transpose());
    let certification = form.line("Certification no.", or_blank(details.certification.as_ref()), "", read::optional);
    let officers: Vec<String> = details.officers.iter().map(Officer::to_string).collect();
    let officers = form.lines("Officers", &officers.join("\n"));
    form.edits("Save", move |answers, draft| {
        let officers = answers.get(officers)?;
        let officers = officers.lines().filter(|line| !line.trim().is_empty()).map(str::parse);
        draft.set_details(Details {
            center: answers.get(center)?,
            start_time: answers.get(time)?,
            certification: answers.get(certification)?,
            officers: officers.collect::<Result<_, _>>()?,
            ..draft.setup.details.clone()
        })
    })
}

pub fn membership_fee(details: &Details) -> Form {
    let intro = "It is counted for each bowler whom the roster marks as paid, and not for those who paid elsewhere.";
    let mut form = Form::new("What the association is sent", intro);
    let fee = form.line("For each card", or_blank(details.membership_fee), "such as 25.00", read::optional::<Cents>);
    form.edits("Save", move |answers, draft| {
        let membership_fee = answers.get(fee)?;
        if membership_fee.is_some_and(|fee| fee < Cents::ZERO) {
            refuse!("The fee cannot be below nothing.");
        }
        draft.set_details(Details { membership_fee, ..draft.setup.details.clone() })?;
        Ok("Changed the association's fee".to_owned())
    })
}

pub fn website(style: &SheetStyle) -> Form {
    let intro = "With the site's address, a bowler can subscribe to a team's calendar in one tap. \
        The time zone puts the start time right on every phone.";
    let mut form = Form::new("The website and its calendars", intro);
    let address = or_blank(style.website.as_ref());
    let address = form.line("Address", address, "such as tuesday-mixed.pages.dev", read::optional);
    let zone = or_blank(style.calendar_zone());
    let zone = form.line("Time zone", zone, "a large city, such as Chicago", read::optional);
    form.edits("Save", move |answers, draft| {
        let (website, time_zone) = (answers.get(address)?, answers.get(zone)?);
        draft.set_sheet_style(SheetStyle { website, time_zone, ..draft.setup.sheet.clone() })?;
        Ok("Changed the website's address and time zone".to_owned())
    })
}

pub fn weekly_papers(season: &Season) -> Form {
    let mut form = Form::new(
        "This week's papers",
        "How many copies of each the button prints, on the printer that you used last.",
    );
    let mut fields = Vec::new();
    for paper in WeeklyPaper::VARIANTS.iter().copied() {
        if Kind::offered(season).any(|kind| kind == paper.into()) {
            let copies = or_blank(season.setup.sheet.weekly_copies.get(&paper));
            fields.push((paper, form.line(Kind::from(paper).title(), copies, "none", read::optional_number::<u8>)));
        }
    }
    form.edits("Save", move |answers, draft| {
        let mut style = SheetStyle { weekly_copies: Default::default(), ..draft.setup.sheet.clone() };
        for (paper, field) in &fields {
            style
                .weekly_copies
                .extend(answers.get(*field)?.filter(|copies| *copies > 0).map(|copies| (*paper, copies)));
        }
        draft.set_sheet_style(style)?;
        Ok("Chose this week's papers".to_owned())
    })
}
