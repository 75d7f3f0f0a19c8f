//! Whatever a report holds, all of it reaches the paper, inside the margins and overprinting nothing.

use super::strip::PaperMark;
use super::typeface::{Style, TextLine};
use super::*;
use crate::league::Paper;
use crate::report::{Block, CardsKind, Cell, Fit, Table, cells};
use proptest::prelude::*;

impl Pages {
    fn lines(&self, page: usize) -> impl Iterator<Item = (Rect, &TextLine)> {
        self.pages[page].marks.iter().filter_map(|(at, mark)| match mark {
            PaperMark::Text(line) => {
                Some((Rect::new(at.x, at.y - 0.7 * line.style.size, at.x + line.width(), at.y), line))
            }
            _ => None,
        })
    }

    fn text_of(&self, page: usize) -> String {
        self.lines(page).map(|(_, line)| format!("{}|", line.shaped.text)).collect()
    }

    pub fn text(&self) -> String {
        (0..self.count()).flat_map(|page| self.lines(page)).map(|(_, line)| line.shaped.text.as_str()).collect()
    }

    fn size_of(&self, text: &str) -> f64 {
        self.lines(0).find(|(_, line)| line.shaped.text == text).unwrap().1.style.size
    }
}

fn document(blocks: Vec<Block>) -> Document {
    let (league, title, subtitle) = ("League".to_owned(), "Title".to_owned(), "Night 1".to_owned());
    Document {
        league,
        title,
        subtitle,
        heading: Vec::new(),
        paper: Paper::Letter,
        is_compact: blocks.len() > 5,
        blocks,
        logo: None,
        json: serde_json::Value::Null,
    }
}

fn roster(title: &str, rows: usize) -> Table {
    let table = Table::titled(title).with(Fit::Text, ["Bowler"]).with(Fit::Key, ["Avg"]);
    table.rows((0..rows).map(|row| cells![format!("{title} {row}."), 150]))
}

#[test]
fn lines_break_between_words_and_inside_only_one_too_long() {
    let (typeface, style) = (Typeface::load().unwrap(), Style::plain(10.0));
    let wrap = |text: &str, like: &str| -> Vec<String> {
        let lines = typeface.wrap(text, style, typeface.line(like, style).width() + 0.5);
        lines.iter().map(|line| line.shaped.text.clone()).collect()
    };
    assert_eq!(wrap("Ann Lee", "Ann Lee"), ["Ann Lee"]);
    assert_eq!(wrap("Ann Smith-Jones", "Ann Smith-J"), ["Ann Smith-", "Jones"]);
    assert_eq!(wrap("No 12345678", "12345"), ["No", "12345", "678"]);
    assert_eq!(wrap("e\u{301}e\u{301}", ""), ["e\u{301}", "e\u{301}"]);
}

#[test]
fn headings_repeat_on_every_page_of_a_long_table() {
    let pages = Pages::of(&document(vec![Block::Table(roster("All", 200))])).unwrap();
    assert!(pages.count() > 2);
    for page in 1..pages.count() {
        assert!(pages.text_of(page).starts_with("All, continued|Bowler|Avg|All "));
        assert!(pages.text_of(page).ends_with(&format!("Page {} of {}|", page + 1, pages.count())));
    }
}

#[test]
fn a_team_is_never_split_across_pages() {
    let teams = (0..64).map(|team| roster(&format!("T{team}"), 7));
    let pages = Pages::of(&document(Block::cards("Rosters", 2, teams).into_iter().collect())).unwrap();
    assert!(pages.count() > 2);
    assert!(pages.text_of(1).starts_with("Rosters, continued|"));
    for team in 0..64 {
        let page_of = |text: String| (0..pages.count()).find(|page| pages.text_of(*page).contains(&text)).unwrap();
        assert_eq!(page_of(format!("T{team}|")), page_of(format!("T{team} 6.")));
    }
}

#[test]
fn a_block_of_highs_is_never_split_across_pages() {
    let lists = (0..12).map(|list| roster(&format!("L{list}"), 3));
    let highs = Block::cards_of(CardsKind::OnOnePage, "Highs", 4, lists).unwrap();
    for rows_before in (40..64).step_by(3) {
        let pages = Pages::of(&document(vec![Block::Table(roster("All", rows_before)), highs.clone()])).unwrap();
        let last_page = pages.text_of(pages.count() - 1);
        assert!(last_page.contains("Highs|L0|"), "after {rows_before} rows");
    }
}

#[test]
fn a_sign_has_its_footnote_on_every_page_where_it_stands_and_no_other() {
    let mut table = roster("All", 160);
    for row in [0, 159] {
        table.rows[row][1] = Cell::from(150).signed(Some(Sign::Absent));
    }
    let pages = Pages::of(&document(vec![Block::Table(table)])).unwrap();
    let has_footnote: Vec<bool> = (0..pages.count()).map(|page| pages.text_of(page).contains("absent score")).collect();
    assert_eq!(has_footnote, [true, false, true]);
}

#[test]
fn type_shrinks_only_to_save_a_page() {
    let sheet = |rows: usize| Pages::of(&document(vec![Block::Table(roster("A", rows)); 6])).unwrap();
    let (short, full, long) = (sheet(3), sheet(21), sheet(25));
    assert_eq!([short.count(), full.count(), long.count()], [1, 2, 3]);
    assert!(short.size_of("A 0.") > 10.0, "one page either way");
    assert!(full.size_of("A 0.") < 9.0, "small print saves the third page");
    assert!(long.size_of("A 0.") > 9.0, "three pages either way");
}

#[test]
fn five_lists_of_highs_abreast_keep_their_titles_on_one_line() {
    let list = Table::titled("Team handicap series").with(Fit::Text, [""]).rows([cells!["Owls"]]);
    let pages = Pages::of(&document(Block::cards("Highs", 5, vec![list; 5]).into_iter().collect())).unwrap();
    assert_eq!(pages.text_of(0).matches("Team handicap series|").count(), 5);
}

#[test]
fn the_preview_has_ink_where_the_text_and_the_logo_are() {
    let mut document = document(vec![Block::Table(roster("A", 1))]);
    document.logo = Some(include_bytes!("../../../assets/icon.png").as_slice().into());
    let pages = Pages::of(&document).unwrap();
    let picture = pages.picture(0, 2.0).unwrap();
    let has_ink = |area: Rect| {
        let area = area.scale_from_origin(2.0);
        picture.enumerate_pixels().any(|(x, y, pixel)| pixel[0] < 150 && area.contains((f64::from(x), f64::from(y))))
    };
    assert_eq!(picture.dimensions(), (1224, 1584));
    assert!(has_ink(pages.lines(0).find(|(_, line)| line.shaped.text == "150").unwrap().0));
    assert!(has_ink(Rect::new(40.0, 35.0, 60.0, 55.0)), "the logo");
    assert!(!has_ink(Rect::new(0.0, 300.0, 612.0, 700.0)), "the rest is blank");
}

#[test]
fn a_logo_that_cannot_be_read_does_not_stop_the_sheet() {
    let pages = Pages::of(&Document { logo: Some(b"\x89PNG".as_slice().into()), ..document(Vec::new()) }).unwrap();
    assert!(pages.warning.as_ref().unwrap().contains("logo"));
    assert!(pages.pdf().is_ok());
}

/// Everything that is counted is spelled with W, Ω or a hyphen, which appear nowhere else.
fn any_block() -> impl Strategy<Value = (Block, usize)> {
    let name = prop_oneof![8 => "[WΩ -]{0,20}", 2 => "[WΩ ]{80}", 1 => "W{80}"];
    let names = prop_oneof![6 => prop::collection::vec(name, 1..30), 1 => Just(vec!["W".repeat(2000)]), 1 => Just(vec!["Ω".to_owned(); 90])];
    (names, 1..16usize, 1..=3usize, 0..3u8, any::<bool>()).prop_map(|(names, figures, across, kind, for_pen)| {
        let letters = names.concat().replace(' ', "").chars().count();
        let table = Table::titled("Team").with(Fit::Text, [""]).with(Fit::Number, vec!["Game"; figures]);
        let table =
            table.rows(names.iter().map(|name| [cells![name.as_str()], vec![Cell::from(1234); figures]].concat()));
        match kind {
            0 => (Block::Table(Table { across, ..table }), letters),
            1 => (Block::cards("Cards", across, vec![Table { for_pen, ..table }; 4]).unwrap(), 4 * letters),
            _ => (Block::text("Note", names).unwrap(), letters),
        }
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded(24))]

    #[test]
    fn everything_is_printed_inside_the_margins_and_nothing_overlaps(blocks in prop::collection::vec(any_block(), 1..7)) {
        let pages = Pages::of(&document(blocks.iter().map(|(block, _)| block.clone()).collect())).unwrap();
        prop_assert_eq!(pages.text().matches(['W', 'Ω', '-']).count(), blocks.iter().map(|(_, letters)| letters).sum::<usize>());
        let area = (Size::from(pages.paper.points()).to_rect() - MARGINS).inflate(0.5, 0.5);
        for page in 0..pages.count() {
            let mut boxes: Vec<Rect> = pages.lines(page).map(|(area, _)| area).collect();
            boxes.truncate(boxes.len() - 2);
            boxes.sort_by(|one, other| one.y0.total_cmp(&other.y0));
            for (index, text) in boxes.iter().enumerate() {
                prop_assert!(area.contains_rect(*text), "{text:?} on page {page}");
                let mut below = boxes[index + 1..].iter().take_while(|other| other.y0 < text.y1);
                prop_assert!(below.all(|other| other.intersect(*text).is_zero_area()), "{text:?} on page {page}");
            }
        }
    }
}
