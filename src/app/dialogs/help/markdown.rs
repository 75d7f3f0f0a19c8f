//! A page of the manual as sections of paragraphs and tables. Pictures are left out: the window is right there.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// Pieces of text, each bold or not.
pub type Text = Vec<(String, bool)>;

#[derive(Debug, PartialEq)]
pub enum HelpBlock {
    Paragraph(Text),
    /// The first row is the headings.
    Table(Vec<Vec<Text>>),
}

#[derive(Debug)]
pub struct HelpSection {
    pub heading: String,
    pub blocks: Vec<HelpBlock>,
}

pub fn sections(markdown: &str) -> Vec<HelpSection> {
    let mut sections: Vec<HelpSection> = Vec::new();
    let (mut text, mut row, mut rows) = (Text::new(), Vec::new(), Vec::new());
    let (mut is_bold, mut is_picture) = (false, false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let mut block = None;
        match event {
            Event::Text(words) | Event::Code(words) if !is_picture => text.push((words.into_string(), is_bold)),
            Event::SoftBreak => text.push((" ".to_owned(), false)),
            Event::Start(Tag::Item) => text.push(("•  ".to_owned(), false)),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => is_bold = !is_bold,
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => is_picture = !is_picture,
            Event::End(TagEnd::Heading(_)) => {
                let heading = text.drain(..).map(|(words, _)| words).collect();
                sections.push(HelpSection { heading, blocks: Vec::new() });
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::CodeBlock) if !text.is_empty() => {
                block = Some(HelpBlock::Paragraph(std::mem::take(&mut text)));
            }
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut text)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => rows.push(std::mem::take(&mut row)),
            Event::End(TagEnd::Table) => block = Some(HelpBlock::Table(std::mem::take(&mut rows))),
            _ => {}
        }
        if let Some(section) = sections.last_mut() {
            section.blocks.extend(block);
        }
    }
    sections
}
