//! Every format holds the figures of the JSON, and people's text stays text in all of them.

use super::*;
use calamine::Reader;
use strum::VariantArray;

/// Each must be a value, and none a formula.
fn cells_of_workbook(bytes: Vec<u8>) -> Vec<calamine::Data> {
    let mut workbook = calamine::Xlsx::new(std::io::Cursor::new(bytes)).unwrap();
    for name in workbook.sheet_names() {
        assert_eq!(workbook.worksheet_formula(&name).unwrap().used_cells().count(), 0);
    }
    workbook.worksheets().iter().flat_map(|(_, range)| range.used_cells().map(|(.., cell)| cell.clone())).collect()
}

/// Everything in the rendered file, in reading order, without white space.
fn read_back(format: Format, document: &Document) -> String {
    let bytes = || {
        let rendered = format.render(document).unwrap();
        assert_eq!(rendered.warning, None);
        rendered.bytes
    };
    let text = match format {
        Format::Pdf => crate::pdf::tests::text_of(bytes()),
        Format::Text | Format::Json => String::from_utf8(bytes()).unwrap(),
        Format::Html => {
            let untagged: String = String::from_utf8(bytes())
                .unwrap()
                .split('<')
                .filter_map(|part| part.split_once('>'))
                .map(|(_, text)| text)
                .collect();
            untagged.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
        }
        Format::Csv => {
            let bytes = bytes();
            let rows = csv::ReaderBuilder::new()
                .flexible(true)
                .has_headers(false)
                .from_reader(&bytes[..])
                .into_records()
                .map(Result::unwrap);
            rows.map(|row| {
                row.iter().inspect(|cell| assert!(!cell.starts_with('='))).map(csv_text::unescaped).collect::<String>()
            })
            .collect()
        }
        Format::Xlsx => cells_of_workbook(bytes()).iter().map(ToString::to_string).collect(),
    };
    squeezed(&text)
}

#[test]
fn every_format_holds_the_figures_of_the_json() {
    let season = awkward_league();
    let checks: [(Kind, &str, &[&str]); 3] = [
        (Kind::Standings, "teams", &["place", "number", "team", "won", "lost"]),
        (
            Kind::Averages,
            "bowlers",
            &["bowler", "team_number", "team", "pins", "games", "average", "handicap", "high_game", "high_series"],
        ),
        (Kind::Race, "teams", &["place", "number", "team", "won", "most_possible"]),
    ];
    for (kind, list, fields) in checks {
        let document = document(&season, kind);
        let json: serde_json::Value = serde_json::from_slice(&Format::Json.render(&document).unwrap().bytes).unwrap();
        assert_eq!(json[list].as_array().unwrap().len(), 4);
        let is_a_number_as_text =
            |cell: &_| matches!(cell, calamine::Data::String(text) if text.parse::<f64>().is_ok());
        assert!(!cells_of_workbook(Format::Xlsx.render(&document).unwrap().bytes).iter().any(is_a_number_as_text));
        for format in Format::VARIANTS.iter().filter(|format| **format != Format::Json) {
            let text = read_back(*format, &document).replace('#', "");
            for line in json[list].as_array().unwrap() {
                let row: String = fields
                    .iter()
                    .map(|field| line[field].as_str().map_or(line[field].to_string(), str::to_owned))
                    .collect();
                assert!(text.contains(&row.replace([' ', '#'], "")), "{kind:?} as {format:?} lacks {row}");
            }
        }
    }
}

#[test]
fn every_format_holds_all_of_every_report_even_before_the_first_night() {
    for season in [awkward_league(), planned("season.weeks = 2\nlineup = 2\nfees = {}", 3).0] {
        for (kind, format) in
            Kind::VARIANTS.iter().flat_map(|kind| Format::VARIANTS.iter().map(move |format| (kind, format)))
        {
            let document = document(&season, *kind);
            let text = read_back(*format, &document);
            if *format == Format::Json {
                assert!(document.json.as_object().is_some_and(|fields| !fields.is_empty()), "{kind:?}");
                assert_eq!(text, squeezed(&document.json.to_string()), "{kind:?}");
                continue;
            }
            let content: Vec<String> = document.blocks.iter().flat_map(|block| content_of(block, *format)).collect();
            assert!(!content.is_empty(), "{kind:?} has nothing in it");
            for piece in content {
                assert!(text.contains(&squeezed(&piece)), "{kind:?} as {format:?} lacks {piece:?}");
            }
        }
    }
}

/// What a reader of that format must find, each piece unbroken: every line of text, and every row of a table.
fn content_of(block: &Block, format: Format) -> Vec<String> {
    let written = |cell: &Cell| match (format, cell.number) {
        (Format::Csv | Format::Xlsx, Some(number)) => number.to_string(),
        _ => cell.text.clone(),
    };
    let rows = block.tables().iter().flat_map(|table| &table.rows);
    let mut content: Vec<String> = match block {
        // A tree is drawn round by round.
        Block::Cards { kind: CardsKind::Brackets, .. } => rows.flatten().map(written).collect(),
        _ => rows.map(|row| row.iter().map(written).collect()).collect(),
    };
    match block {
        Block::Text { lines, .. } => content.extend(lines.clone()),
        Block::RecapForm(form) => content.extend(form.notes.clone()),
        Block::Certificate(it) => content.extend([&it.bowler, &it.award, &it.occasion].map(String::clone)),
        _ => {}
    }
    content
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
fn a_letter_that_no_font_has_is_reported() {
    // Unicode keeps this one from ever being given to a letter.
    let season = season("lineup = 1", "Week,Team,Bowler,G1\n1,A,Al \u{fdd0},100");
    let warning = Format::Pdf.render(&document(&season, Kind::Averages)).unwrap().warning;
    assert!(warning.unwrap().contains("(U+FDD0)"));
}

#[test]
fn a_logo_must_be_a_picture_that_prints() {
    let icon = include_bytes!("../../../assets/icon.png");
    assert!(check_logo(icon).is_ok());
    assert!(check_logo(&icon[..60]).is_err(), "cut short");
    assert!(check_logo(b"<svg/>").is_err(), "neither PNG nor JPEG");
}
