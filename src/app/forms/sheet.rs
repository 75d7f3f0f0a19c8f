//! Forms about the weekly sheet.

use crate::app::action::Form;
use crate::app::widgets::paths::Browse;
use crate::league::{Session, limits};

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
        let read = |path: std::path::PathBuf| crate::exchange::read_limited(&path, limits::LOGO_BYTES as u64);
        let image = answers.get(picture)?.map(read).transpose()?;
        if let Some(image) = &image {
            crate::report::check_logo(image)?;
        }
        draft.set_logo(image)
    })
}
