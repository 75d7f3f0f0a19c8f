//! Refusing a small workbook that would unpack into a vast one, before any memory is spent on it.

use super::workbook::unreadable;
use crate::league::{Refusal, refuse};
use crate::spreadsheet::limits;
use quick_xml::events::{BytesStart, Event};
use std::io::{self, BufRead, BufReader, Cursor, Read};

pub fn refuse_if_vast(workbook: &[u8]) -> Result<(), Refusal> {
    let Ok(mut archive) = zip::ZipArchive::new(Cursor::new(workbook)) else { return Ok(()) };
    let mut room = limits::UNPACKED_BYTES;
    for index in 0..archive.len() {
        // The size that a part claims is only a first test; what it really unpacks to is counted.
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = if part.size() > room {
            part.size()
        } else {
            io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?
        };
        let Some(left) = room.checked_sub(size) else {
            refuse!(
                "The workbook unpacks to more than {} MB, which is the most Lanebook reads.",
                limits::UNPACKED_BYTES >> 20
            );
        };
        room = left;
    }
    archive.by_name("content.xml").map_or(Ok(()), |content| refuse_if_repeated(BufReader::new(content)))
}

/// An ODS file can repeat one cell a million times in a few bytes, and its reader makes them all.
fn refuse_if_repeated(content: impl BufRead) -> Result<(), Refusal> {
    let attribute = |tag: &BytesStart<'_>, name: &str| {
        tag.try_get_attribute(name).ok().flatten().map(|found| found.value.into_owned())
    };
    let repeats =
        |tag: &BytesStart<'_>, name: &str| attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1usize);
    let (mut reader, mut buffer) = (quick_xml::Reader::from_reader(content), Vec::new());
    let (mut rows, mut columns, mut widest, mut cells, mut earlier_cells) = (0usize, 0usize, 0usize, 0usize, 0usize);
    loop {
        buffer.clear();
        let tag = match reader.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.name().as_ref() {
            "table:table" => (rows, widest, earlier_cells) = (0, 0, cells),
            "table:table-row" => {
                (rows, columns) = (rows.saturating_add(repeats(&tag, "table:number-rows-repeated")), 0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = columns.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                if tag
                    .attributes()
                    .flatten()
                    .any(|found| found.key.as_ref().contains("value") || found.key.as_ref() == "table:formula")
                {
                    widest = widest.max(columns);
                    cells = earlier_cells.saturating_add(rows.saturating_mul(widest));
                }
            }
            _ => {}
        }
        if cells > limits::CELLS {
            refuse!("The workbook has more than {} cells, which is the most Lanebook reads.", limits::CELLS);
        }
    }
}
