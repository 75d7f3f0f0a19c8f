//! Printing on Windows, whose printers take no PDF: each page goes to the driver as a picture.

#![allow(clippy::wildcard_imports, reason = "the names are Windows' own, and no others look like them")]

use crate::jobs::launch::wide;
use crate::league::Paper;
use crate::report::{Pages, PaperSides};
use std::io::{self, Error};
use std::ptr::{null, null_mut};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Graphics::Printing::*;
use windows_sys::Win32::Storage::Xps::*;

const DOTS_AN_INCH: f64 = 300.0;
const POINTS_AN_INCH: f64 = 72.0;

/// Room for a structure of that many bytes, aligned for any of them.
fn room_for(bytes: usize) -> Vec<u64> {
    vec![0; bytes.div_ceil(size_of::<u64>())]
}

pub fn printers() -> Option<Vec<String>> {
    let (which, mut bytes, mut count) = (PRINTER_ENUM_LOCAL | PRINTER_ENUM_CONNECTIONS, 0, 0);
    // SAFETY: the first call only measures. The second fills `list` with `count` records, whose names
    // end in a zero and lie in `list` too.
    unsafe {
        EnumPrintersW(which, null(), 4, null_mut(), 0, &mut bytes, &mut count);
        let mut list = room_for(bytes as usize);
        if bytes == 0 || EnumPrintersW(which, null(), 4, list.as_mut_ptr().cast(), bytes, &mut bytes, &mut count) == 0 {
            return Some(Vec::new());
        }
        let records = std::slice::from_raw_parts(list.as_ptr().cast::<PRINTER_INFO_4W>(), count as usize);
        let name = |start: *mut u16| {
            let letters: Vec<u16> = (0..).map(|nth| *start.add(nth)).take_while(|letter| *letter != 0).collect();
            String::from_utf16_lossy(&letters)
        };
        Some(records.iter().map(|record| record.pPrinterName).filter(|start| !start.is_null()).map(name).collect())
    }
}

pub fn default_printer(names: &[String]) -> Option<String> {
    let (mut name, mut length) = ([0; 1024], 1024);
    // SAFETY: `length` is the room in `name`.
    let is_found = unsafe { GetDefaultPrinterW(name.as_mut_ptr(), &mut length) } != 0;
    names.iter().find(|known| is_found && name.starts_with(&wide(known))).cloned()
}

pub fn send(pages: &Pages, title: &str, printer: &str, copies: u8) -> io::Result<()> {
    let name = wide(printer);
    // SAFETY: `name` ends in a zero, and this question has no output but its result.
    let most_copies = unsafe { DeviceCapabilitiesW(name.as_ptr(), null(), DC_COPIES, null_mut(), null()) };
    // A driver that cannot make the copies is sent each one.
    let (by_the_driver, sent) = if i32::from(copies) <= most_copies { (copies, 1) } else { (1, copies) };
    let job = PrintJob::start(&name, &settings(&name, pages, by_the_driver)?, title)?;
    for page in (0..sent).flat_map(|_| 0..pages.count()) {
        let picture = pages.picture(page, DOTS_AN_INCH / POINTS_AN_INCH).ok_or(io::ErrorKind::InvalidData)?;
        job.print(&picture, pages.size())?;
    }
    job.finish()
}

fn checked(result: i32) -> io::Result<i32> {
    if result > 0 { Ok(result) } else { Err(Error::last_os_error()) }
}

/// The printer's own DEVMODE, with these pages' paper, sides and copies.
fn settings(name: &[u16], pages: &Pages, copies: u8) -> io::Result<Vec<u64>> {
    let mut printer = PRINTER_HANDLE::default();
    // SAFETY: `settings` has the size that the driver asks for, and at least that of a DEVMODEW.
    unsafe {
        checked(OpenPrinterW(name.as_ptr(), &mut printer, null()))?;
        let ask =
            |output, input, mode| checked(DocumentPropertiesW(null_mut(), printer, name.as_ptr(), output, input, mode));
        let settings = ask(null_mut(), null(), 0).and_then(|bytes| {
            let mut settings = room_for(size_of::<DEVMODEW>().max(bytes as usize));
            let mode = settings.as_mut_ptr().cast::<DEVMODEW>();
            ask(mode, null(), DM_OUT_BUFFER)?;
            let paper = match pages.paper {
                Paper::Letter => DMPAPER_LETTER,
                Paper::A4 => DMPAPER_A4,
            };
            (*mode).dmFields |= DM_ORIENTATION | DM_PAPERSIZE | DM_COPIES | DM_COLLATE;
            (*mode).Anonymous1.Anonymous1.dmOrientation = DMORIENT_PORTRAIT as i16;
            (*mode).Anonymous1.Anonymous1.dmPaperSize = paper as i16;
            (*mode).Anonymous1.Anonymous1.dmCopies = copies.into();
            (*mode).dmCollate = DMCOLLATE_TRUE;
            if pages.sides == PaperSides::One {
                (*mode).dmFields |= DM_DUPLEX;
                (*mode).dmDuplex = DMDUP_SIMPLEX;
            }
            ask(mode, mode, DM_IN_BUFFER | DM_OUT_BUFFER).map(|_| settings)
        });
        ClosePrinter(printer);
        settings
    }
}

/// Dropping one that is not finished cancels it.
struct PrintJob {
    device: HDC,
    is_under_way: bool,
}

#[repr(C)]
struct GrayBitmap {
    header: BITMAPINFOHEADER,
    grays: [RGBQUAD; 256],
}

impl PrintJob {
    fn start(name: &[u16], settings: &[u64], title: &str) -> io::Result<Self> {
        // SAFETY: `name` ends in a zero, and `settings` is the DEVMODE that its driver made.
        let device = unsafe { CreateDCW(null(), name.as_ptr(), null(), settings.as_ptr().cast()) };
        checked(i32::from(!device.is_null()))?;
        let (mut job, title) = (Self { device, is_under_way: false }, wide(title));
        let document =
            DOCINFOW { cbSize: size_of::<DOCINFOW>() as i32, lpszDocName: title.as_ptr(), ..Default::default() };
        // SAFETY: the device is open, and `title` outlives the call.
        checked(unsafe { StartDocW(device, &document) })?;
        job.is_under_way = true;
        Ok(job)
    }

    /// The start and length of a page of that many points, in the device's dots, across and down.
    /// It is at its true size, unless the paper is smaller.
    fn place(&self, points: [f32; 2]) -> [(i32, i32); 2] {
        // SAFETY: the device is open.
        let ask = |what: [u32; 2]| what.map(|what| f64::from(unsafe { GetDeviceCaps(self.device, what as i32) }));
        let (dots_an_inch, paper) = (ask([LOGPIXELSX, LOGPIXELSY]), ask([PHYSICALWIDTH, PHYSICALHEIGHT]));
        let unprintable = ask([PHYSICALOFFSETX, PHYSICALOFFSETY]);
        let page = [0, 1].map(|axis| f64::from(points[axis]) / POINTS_AN_INCH * dots_an_inch[axis]);
        let scale = (paper[0] / page[0]).min(paper[1] / page[1]).min(1.0);
        [0, 1].map(|axis| {
            let length = page[axis] * scale;
            (((paper[axis] - length) / 2.0 - unprintable[axis]).round() as i32, length.round() as i32)
        })
    }

    fn print(&self, picture: &image::RgbaImage, points: [f32; 2]) -> io::Result<()> {
        // A bitmap goes from the bottom up, and each row is padded to four bytes.
        let mut bytes = Vec::new();
        for row in picture.rows().rev() {
            bytes.extend(row.map(|pixel| image::Pixel::to_luma(pixel)[0]));
            bytes.resize(bytes.len().next_multiple_of(4), u8::MAX);
        }
        let (width, height) = (picture.width() as i32, picture.height() as i32);
        let header = BITMAPINFOHEADER {
            biSize: size_of::<BITMAPINFOHEADER>() as u32,
            biWidth: width,
            biHeight: height,
            biPlanes: 1,
            biBitCount: 8,
            ..Default::default()
        };
        let gray =
            |level: usize| RGBQUAD { rgbBlue: level as u8, rgbGreen: level as u8, rgbRed: level as u8, rgbReserved: 0 };
        let bitmap = GrayBitmap { header, grays: std::array::from_fn(gray) };
        let [(left, wide), (top, high)] = self.place(points);
        let (bits, info) = (bytes.as_ptr().cast(), std::ptr::from_ref(&bitmap).cast());
        // SAFETY: the device is open, and `bitmap` describes just what `bytes` holds.
        unsafe {
            checked(StartPage(self.device))?;
            checked(StretchDIBits(
                self.device,
                left,
                top,
                wide,
                high,
                0,
                0,
                width,
                height,
                bits,
                info,
                DIB_RGB_COLORS,
                SRCCOPY,
            ))?;
            checked(EndPage(self.device)).map(drop)
        }
    }

    fn finish(mut self) -> io::Result<()> {
        self.is_under_way = false;
        // SAFETY: the device is open.
        checked(unsafe { EndDoc(self.device) }).map(drop)
    }
}

impl Drop for PrintJob {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe {
            if self.is_under_way {
                AbortDoc(self.device);
            }
            DeleteDC(self.device);
        }
    }
}
