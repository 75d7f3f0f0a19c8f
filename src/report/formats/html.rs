//! A web page that needs nothing else: no script, no outside font, no request.

use crate::league::Account;
use crate::report::document::{Fit, chart_range};
use crate::report::{Block, Document, Table};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("../../../assets/report.css");

/// Files are named by id, so that no name a person typed reaches the file system.
pub fn file_of(who: Account) -> String {
    match who {
        Account::Bowler(bowler) => format!("bowler-{bowler}.html"),
        Account::Team(team) => format!("team-{team}.html"),
    }
}

/// With `navigation` it is a page of the site, and names link to their own pages.
pub fn page(document: &Document, navigation: Option<&Markup>) -> String {
    let is_linked = navigation.is_some();
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:";
                link rel="icon" href="data:,";
                title { (document.title) " · " (document.league) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header {
                    @if let Some(logo) = &document.logo { img alt="" src=(data_address(logo)); }
                    p.league { (document.league) }
                    h1 { (document.title) }
                    p { (document.subtitle) }
                    @if let Some(navigation) = navigation { (navigation) }
                }
                main {
                    @for it in &document.blocks {
                        section {
                            @if !it.title().is_empty() { h2 { (it.title()) } }
                            (block(it, is_linked))
                        }
                    }
                }
            }
        }
    };
    markup.into_string()
}

fn data_address(image: &[u8]) -> String {
    let kind = if image.starts_with(b"\x89PNG") { "png" } else { "jpeg" };
    format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(image))
}

fn block(block: &Block, is_linked: bool) -> Markup {
    html! {
        @match block {
            Block::Table(it) => (table(it, is_linked)),
            Block::Cards { tables, across, .. } => div.cards.small[*across > 3] {
                @for it in tables {
                    div { h3 { (linked(&it.title, it.link.filter(|_| is_linked))) } (table(it, is_linked)) }
                }
            },
            Block::Text { title, lines } => @for line in lines { p.note[title.is_empty()] { (line) } },
            Block::Chart { title, games, averages } => (chart(title, games, averages)),
        }
    }
}

fn linked(text: &str, to: Option<Account>) -> Markup {
    html! { @if let Some(who) = to { a href=(file_of(who)) { (text) } } @else { (text) } }
}

fn table(table: &Table, is_linked: bool) -> Markup {
    let class = |index: usize| match table.columns[index].fit {
        Fit::Text => "text",
        Fit::Short => "short",
        Fit::Number => "number",
        Fit::Key => "number key",
        Fit::Extra => "number extra",
    };
    html! {
        div.scroll { table {
            @if let Some(headings) = table.headings() {
                thead { tr { @for (index, heading) in headings.iter().enumerate() { th class=(class(index)) { (heading.text) } } } }
            }
            tbody {
                @for (number, row) in table.rows.iter().enumerate() {
                    tr.sum[table.is_sum(number)] {
                        @for (index, cell) in row.iter().enumerate() { td class=(class(index)) { (linked(&cell.text, cell.link.filter(|_| is_linked))) } }
                    }
                }
            }
        } }
    }
}

fn chart(title: &str, games: &[i64], averages: &[i64]) -> Markup {
    let (low, high) = chart_range(games);
    let x = |index: usize| 40 + index * 350 / games.len().saturating_sub(1).max(1);
    let y = |pins: i64| 150 - (pins - low) * 140 / (high - low);
    let line: Vec<String> =
        averages.iter().enumerate().map(|(index, average)| format!("{},{}", x(index), y(*average))).collect();
    html! {
        svg viewBox="0 0 400 160" role="img" aria-label=(title) {
            @for pins in [low, (low + high) / 2, high] {
                line x1="36" x2="396" y1=(y(pins)) y2=(y(pins)) {}
                text x="31" y=(y(pins) + 4) { (pins) }
            }
            @for (index, pins) in games.iter().enumerate() { circle cx=(x(index)) cy=(y(*pins)) r="2" {} }
            polyline points=(line.join(" ")) {}
        }
    }
}
