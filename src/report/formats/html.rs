//! A web page that needs nothing else: no script, no outside font, no request.

use crate::league::{Account, words};
use crate::report::document::chart_range;
use crate::report::site::address;
use crate::report::table::TableColumn;
use crate::report::{Block, CardsKind, Cell, Document, Fit, Table, signs};
use crate::tally::Tally;
use crate::tally::explain::Figure;
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const STYLE: &str = include_str!("../../../assets/report.css");
/// The ems of a table that fit on a screen of 360 pixels.
const PHONE_WIDTH: f64 = 24.0;

/// What makes a page one of the site's: a menu, links, and figures that open their explanations.
pub struct OnSite<'a> {
    pub tally: &'a Tally<'a>,
    pub menu: Markup,
}

pub fn page(document: &Document) -> String {
    HtmlWriter { site: None, explained: Vec::new() }.page(document)
}

pub fn site_page(document: &Document, site: OnSite<'_>) -> String {
    HtmlWriter { site: Some(&site), explained: Vec::new() }.page(document)
}

struct HtmlWriter<'a> {
    site: Option<&'a OnSite<'a>>,
    /// The figures linked to so far. Their explanations end the page, hidden until asked for.
    explained: Vec<Figure>,
}

impl HtmlWriter<'_> {
    fn page(&mut self, document: &Document) -> String {
        let tables = || document.blocks.iter().flat_map(Block::tables);
        let has_extras = tables().flat_map(|table| &table.columns).any(|column| column.fit == Fit::Extra);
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
                        @for line in &document.heading { p.note { (line) } }
                        @if let Some(site) = self.site { (site.menu) }
                        (jump_list(document))
                    }
                    @if has_extras { input #all type="checkbox"; label for="all" { "Show every column" } }
                    main { @for block in &document.blocks { (self.section(block)) } }
                    (self.explanations())
                }
            }
        };
        markup.into_string()
    }

    fn section(&mut self, block: &Block) -> Markup {
        html! {
            section id=[block.recap().map(address::of_match)] {
                @if !block.title().is_empty() { h2 { (block.title()) } }
                @match block {
                    Block::Table(table) => (self.table(table)),
                    Block::Cards { tables, kind: CardsKind::Brackets, .. } => @for table in tables { (self.tree(table)) },
                    Block::Cards { tables, across, .. } => div.cards.small[*across > 3] { (self.cards(tables)) },
                    Block::Text { title, lines } => @for line in lines { p.note[title.is_empty()] { (line) } },
                    Block::Chart { title, games, averages } => (chart(title, games, averages)),
                    Block::Blanks(labels) => (blanks(labels)),
                    Block::NewPage | Block::HalfPage => { hr; },
                    Block::Cover(cover) => @for line in cover.lines() { p { strong { (line) } } },
                    Block::RecapForm(form) => {
                        (self.cards(&form.tables))
                        @for line in &form.notes { p.note { (line) } }
                        (blanks(&form.signatures))
                    },
                    Block::Certificate(it) => { p { strong { (it.award) } } p { (it.occasion) } (blanks(&it.signatures)) },
                }
                @if let Some(footnote) = signs::footnote(&signs::signs_in(block.tables())) { p.note { (footnote) } }
            }
        }
    }

    fn cards(&mut self, tables: &[Table]) -> Markup {
        html! { @for table in tables { div { h3 { (linked(&table.title, self.page_of(table.link))) } (self.table(table)) } } }
    }

    fn tree(&mut self, table: &Table) -> Markup {
        const ROW: f64 = 2.2;
        let size = format!(
            "height:{:.1}rem;min-width:{}rem",
            ROW * (table.rows.len() as f64 + 0.3),
            4 * (table.columns.len() + 1)
        );
        // A phone has no room for the tree, and lists the lines under their rounds' names.
        let lines = table.bracket_lines();
        let mut rounds = table.columns.iter().step_by(2).map(|column| &column.heading);
        html! {
            @if !table.title.is_empty() { h3 { (table.title) } }
            div.scroll { div.tree style=(size) {
                @for (nth, line) in lines.iter().enumerate() {
                    @if nth == 0 || lines[nth - 1].across != line.across { h4 { (words::or_blank(rounds.next())) } }
                    @let across = format!("left:{:.2}%;right:{:.2}%", 100.0 * line.across.start, 100.0 - 100.0 * line.across.end);
                    p style=(format!("{across};top:{:.2}rem", ROW * line.down)) {
                        span { (self.cell(&line.name)) } " " span { (self.cell(&line.score)) }
                    }
                    @if let Some(joins) = line.joins {
                        div style=(format!("{across};top:{:.2}rem;height:{:.2}rem", ROW * line.down, ROW * (joins - line.down))) {}
                    }
                }
            } }
        }
    }

    fn page_of(&self, who: Option<Account>) -> Option<String> {
        let (season, who) = (self.site?.tally.season(), who?);
        // The record book also names bowlers of past seasons, who have no page.
        let has_a_page = who.bowler().is_none_or(|bowler| season.members.contains_key(&bowler));
        has_a_page.then(|| address::of_account(season, who))
    }

    fn table(&mut self, table: &Table) -> Markup {
        // The names stay in view, as the first column does, while a wide table is scrolled.
        let names = table.columns.iter().take(4).position(|column| column.fit == Fit::Text);
        let class = |index: usize| match table.columns[index].fit {
            Fit::Text if names == Some(index) => "text names",
            Fit::Text => "text",
            Fit::Short => "short",
            Fit::Number => "number",
            Fit::Key => "number key",
            Fit::Extra => "number extra",
        };
        // On a phone, a row of a table that is too wide folds: what the row is about, then each figure under its heading.
        let folds = least_width(table) > PHONE_WIDTH;
        let first_group = (0..table.columns.len()).take_while(|index| !table.starts_a_group(*index)).count();
        let leading = names.map_or(first_group, |names| names + 1);
        let heading = |index: usize| table.columns[index].heading.as_str();
        let leads =
            |index: usize| index < leading || (table.columns[index].fit == Fit::Text && heading(index).is_empty());
        html! {
            div.scroll { table.pen[table.for_pen].folds[folds] {
                @if let Some(headings) = table.headings() {
                    thead { tr { @for (index, heading) in headings.iter().enumerate() { th class=(class(index)) { (heading.text) } } } }
                }
                tbody {
                    @for (number, row) in table.rows.iter().enumerate() {
                        tr.sum[table.is_sum(number)] {
                            @for (index, cell) in row.iter().enumerate() {
                                td class={ (class(index)) @if folds && leads(index) { " leads" } }
                                    data-heading=[folds.then(|| heading(index))] { (self.cell(cell)) }
                            }
                        }
                    }
                }
            } }
        }
    }

    fn cell(&mut self, cell: &Cell) -> Markup {
        if cell.text.is_empty() {
            return html! {};
        }
        let recap = self.site.zip(cell.recap).map(|(site, pairing)| {
            format!("{}#{}", address::of_week(site.tally.season().week_of(pairing.session)), address::of_match(pairing))
        });
        let inner = match self.site.and(cell.figure) {
            // A link to its explanation would leave a step for Back to return to.
            Some(figure) => html! { button popovertarget={ "why-" (self.number_for(figure)) } { (cell.text) } },
            None => linked(&cell.text, recap.or_else(|| self.page_of(cell.link))),
        };
        if cell.is_strong {
            html! { strong { (inner) } }
        } else {
            inner
        }
    }

    /// Cells that share an explanation stand close together, so only the latest few are looked through.
    fn number_for(&mut self, figure: Figure) -> usize {
        let known = self.explained.iter().enumerate().rev().take(32).find(|(_, other)| **other == figure);
        known.map(|(number, _)| number).unwrap_or_else(|| {
            self.explained.push(figure);
            self.explained.len() - 1
        })
    }

    fn explanations(&self) -> Markup {
        let Some(site) = self.site else { return html! {} };
        html! {
            @for (number, figure) in self.explained.iter().enumerate() {
                @let explanation = site.tally.explain_in_public(*figure);
                aside popover id={ "why-" (number) } {
                    button popovertarget={ "why-" (number) } { "Close" }
                    h3 { (explanation.title) }
                    @for line in &explanation.lines { p { (line) } }
                }
            }
        }
    }
}

/// In ems, with the columns that a phone shows at first, in a wide font.
fn least_width(table: &Table) -> f64 {
    let width = |(index, column): (usize, &TableColumn)| {
        let longest_cell = table.rows.iter().map(|row| row[index].text.chars().count()).max().unwrap_or(0);
        let longest_word = column.heading.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        match column.fit {
            Fit::Extra => 0.0,
            Fit::Text => 5.5,
            _ => 0.45 + f64::max(0.62 * longest_cell as f64, 0.56 * longest_word as f64),
        }
    };
    table.columns.iter().enumerate().map(width).sum()
}

fn jump_list(document: &Document) -> Markup {
    let matches: Vec<_> = document.blocks.iter().filter_map(|block| Some((block.recap()?, block.title()))).collect();
    html! {
        @if matches.len() > 1 {
            ul.jump { @for (pairing, title) in matches { li { a href={ "#" (address::of_match(pairing)) } { (title) } } } }
        }
    }
}

fn data_address(image: &[u8]) -> String {
    let kind = if image.starts_with(b"\x89PNG") { "png" } else { "jpeg" };
    format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(image))
}

fn linked(text: &str, to: Option<String>) -> Markup {
    html! { @if let Some(address) = to { a href=(address) { (text) } } @else { (text) } }
}

fn blanks(labels: &[String]) -> Markup {
    html! { div.blanks { @for label in labels { p.note { (label) } } } }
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
