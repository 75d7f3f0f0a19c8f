//! The week's e-mail: a short message to the league with the sheet attached, as a draft for a mail program.

use super::formats::text;
use super::kinds::{by_surname, sheet_in_brief};
use super::{Block, Document, Subject, Table};
use crate::league::{Name, Place, Week, words};
use mail_builder::MessageBuilder;
use mail_builder::headers::Header;
use mail_builder::headers::raw::Raw;
use maud::{Markup, html};
use std::collections::BTreeSet;

const LAST_LINE: &str = "The whole sheet, with results, high scores and averages, is attached.";

#[derive(Clone, Debug)]
pub struct Mail {
    pub subject: String,
    pub text: String,
    pub html: String,
    /// Each address once, with the first bowler who has it.
    pub recipients: Vec<(Name, String)>,
    pub without_address: Vec<Name>,
}

impl Mail {
    /// To everyone on a team or on the substitutes' list.
    pub fn of(subject: Subject<'_>) -> Self {
        let season = subject.season();
        let brief = sheet_in_brief(subject);
        let when = if subject.week < Week::FIRST {
            "before week 1".to_owned()
        } else {
            format!("after week {}", subject.week)
        };
        let mut mail = Self {
            subject: format!("{}: standings {when}", season.league.name),
            text: format!("{}\n{LAST_LINE}\n", text::render(&brief)),
            html: message(&brief).into_string(),
            recipients: Vec::new(),
            without_address: Vec::new(),
        };
        let week = subject.week.next().min(season.last_week());
        let places = season.teams_in(week).map(|team| Place::Team(team.id)).chain([Place::Substitutes]);
        let mut bowlers: Vec<_> = places.flat_map(|place| season.roster(place, week)).collect();
        by_surname(season, &mut bowlers, |bowler| *bowler);
        let mut seen = BTreeSet::new();
        for bowler in bowlers.iter().filter_map(|bowler| season.bowlers.get(bowler)) {
            let own: Vec<&str> = addresses_in(&bowler.email).collect();
            if own.is_empty() {
                mail.without_address.push(bowler.name.clone());
            }
            let unseen = own.into_iter().filter(|address| seen.insert(address.to_lowercase()));
            mail.recipients.extend(unseen.map(|address| (bowler.name.clone(), address.to_owned())));
        }
        mail
    }

    /// For pasting into a Bcc box.
    pub fn addresses(&self) -> String {
        self.recipients.iter().map(|(_, address)| address.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// A sentence on who will not get it, if anyone.
    pub fn left_out(&self) -> Option<String> {
        let names = words::list(&self.without_address);
        (!names.is_empty()).then(|| format!("No e-mail address: {}.", names.trim_end_matches('.')))
    }

    /// An `.eml` file. It has no sender, date or id, which the mail program gives it when it is sent.
    pub fn draft(&self, attachment_name: &str, pdf: &[u8]) -> Vec<u8> {
        // Outlook takes the first of these as the mark of a draft, and Apple Mail is said to take the second.
        let mut draft = MessageBuilder::new()
            .header("X-Unsent", Raw::new("1"))
            .header("X-Uniform-Type-Identifier", Raw::new("com.apple.mail-draft"))
            .header("MIME-Version", Raw::new("1.0"))
            .subject(self.subject.as_str());
        if !self.recipients.is_empty() {
            let recipients = self.recipients.iter().map(|(name, address)| (&**name, address.as_str()));
            draft = draft.bcc(recipients.collect::<Vec<_>>());
        }
        // The builder would add a date and an id of its own if it wrote the headers.
        let mut file = Vec::new();
        for (name, value) in &draft.headers {
            let name = format!("{name}: ");
            file.extend(name.bytes());
            value.write_header(&mut file, name.len());
        }
        let draft = draft.text_body(&self.text).html_body(&self.html);
        draft.attachment("application/pdf", attachment_name, pdf).serialize_body(&mut file);
        file
    }
}

/// The addresses in what was typed, which may be several, or `Ann <ann@example.org>`, or a remark.
fn addresses_in(typed: &str) -> impl Iterator<Item = &str> {
    let is_address = |word: &&str| {
        let is_plain = |part: &str| part.chars().all(|c| c.is_alphanumeric() || "._%+-'&=#$!*?^`{|}~".contains(c));
        let has_no_stray_dot = |part: &str| part.split('.').all(|piece| !piece.is_empty());
        word.split_once('@').is_some_and(|(user, host)| {
            host.contains('.') && [user, host].iter().all(|part| is_plain(part) && has_no_stray_dot(part))
        })
    };
    let words = typed.split(|c: char| c.is_whitespace() || ",;:/<>()\"".contains(c));
    words.map(|word| word.trim_end_matches('.')).filter(is_address)
}

/// Mail programs drop style sheets, so each element carries its own style.
fn message(brief: &Document) -> Markup {
    html! {
        div style="font-family: Arial, sans-serif; font-size: 15px; max-width: 520px" {
            h2 style="margin: 0" { (brief.league) }
            p style="margin: 0" { (brief.subtitle) }
            @for block in &brief.blocks {
                @if !block.title().is_empty() { h3 style="margin: 18px 0 4px" { (block.title()) } }
                @match block {
                    Block::Text { lines, .. } => @for line in lines { p style="margin: 4px 0" { (line) } },
                    Block::Table(it) => (table(it)),
                    _ => @for it in block.tables() { p style="margin: 4px 0" { (it.title) } (table(it)) },
                }
            }
            p { (LAST_LINE) }
        }
    }
}

fn table(table: &Table) -> Markup {
    let style = |column: usize| {
        let side = if table.columns[column].fit.is_number() { "right" } else { "left" };
        format!("padding: 3px 8px; border-bottom: 1px solid #ccc; text-align: {side}")
    };
    html! {
        table style="border-collapse: collapse" {
            @if let Some(headings) = table.headings() {
                tr { @for (column, cell) in headings.iter().enumerate() { th style=(style(column)) { (cell.text) } } }
            }
            @for row in &table.rows {
                tr { @for (column, cell) in row.iter().enumerate() { td style=(style(column)) { (cell.text) } } }
            }
        }
    }
}
