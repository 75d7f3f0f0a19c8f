//! The pages of a scanner's PDF, each as one picture.

use super::{Picture, Unreadable, limits};
use crate::pdf::{self, Layer, PdfFault, PdfLimits, PicturePage, Raster};
use std::ops::{ControlFlow, Range};

/// The longer side of a page that is put together from layers: 200 dots an inch on ordinary paper.
const LAYERED_LENGTH: f64 = 2300.0;

const LIMITS: PdfLimits = PdfLimits {
    pages: limits::PAGES_IN_A_PDF,
    unpacked_bytes: limits::UNPACKED_BYTES,
    time: limits::TIME_FOR_A_PDF_PAGE,
};

impl From<PdfFault> for Unreadable {
    fn from(fault: PdfFault) -> Self {
        match fault {
            PdfFault::Locked => Self::Locked,
            PdfFault::Damaged => Self::Damaged,
            PdfFault::TooManyPages(pages) => Self::TooManyPages(pages),
            PdfFault::TooMuchInside => Self::PictureTooLarge,
            PdfFault::TooSlow => Self::TooSlow,
        }
    }
}

pub fn each_page(
    file: Vec<u8>,
    mut take: impl FnMut(Option<(usize, usize)>, Result<Picture, Unreadable>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // Pages of print are held back, so that a document with nothing else is refused once.
    let (mut printed, mut has_a_scan) = (Vec::new(), false);
    for page in pdf::picture_pages(file, LIMITS, limits::PIXELS, |page| ((page.number, page.of), picture_of(page))) {
        match page {
            Err(fault) => return take(None, Err(fault.into())),
            Ok((number, Err(Unreadable::NotAScan))) => printed.push(number),
            Ok((number, picture)) => {
                has_a_scan = true;
                take(Some(number), picture)?;
            }
        }
    }
    if !has_a_scan {
        return take(None, Err(Unreadable::NotAScan));
    }
    printed.into_iter().try_for_each(|number| take(Some(number), Err(Unreadable::NotAScan)))
}

fn picture_of(page: &PicturePage<'_, '_>) -> Result<Picture, Unreadable> {
    let (width, height) = page.size();
    let mut canvas: Option<Canvas> = None;
    // A picture that is the whole page keeps its own fineness, so each waits to see if another follows.
    let mut latest: Option<Layer> = None;
    let covered = page.each_layer(|layer| {
        if let Some(under) = latest.replace(layer) {
            canvas.get_or_insert_with(|| Canvas::blank(width, height)).paint(under);
        }
    })?;
    // A logo does not make a scan.
    if covered < width * height / 4.0 {
        return Err(Unreadable::NotAScan);
    }
    let top = latest.ok_or(Unreadable::Damaged)?;
    if canvas.is_none() && top.mask.is_none() {
        return picture(top.colors).ok_or(Unreadable::Damaged);
    }
    let mut canvas = canvas.unwrap_or_else(|| Canvas::blank(width, height));
    canvas.paint(top);
    picture(canvas.grays).ok_or(Unreadable::Damaged)
}

fn picture(raster: Raster) -> Option<Picture> {
    Picture::new(raster.bytes, raster.width, raster.height)
}

struct Canvas {
    grays: Raster,
    pixels_a_point: f64,
}

impl Canvas {
    fn blank(width: f64, height: f64) -> Self {
        let pixels_a_point = LAYERED_LENGTH / width.max(height);
        let [width, height] = [width, height].map(|points| (points * pixels_a_point) as u32);
        Self { grays: Raster { bytes: vec![255; (width * height) as usize], width, height }, pixels_a_point }
    }

    fn paint(&mut self, layer: Layer) {
        let (scale, locate, [across, down]) = (self.pixels_a_point, layer.locator(), layer.reach());
        let (Some(colors), mask) = (picture(layer.colors), layer.mask.and_then(picture)) else { return };
        let pixels =
            |points: Range<f64>, most: u32| (points.start * scale) as u32..most.min((points.end * scale).ceil() as u32);
        for y in pixels(down, self.grays.height) {
            for x in pixels(across.clone(), self.grays.width) {
                let Some((u, v)) = locate((f64::from(x) + 0.5) / scale, (f64::from(y) + 0.5) / scale) else { continue };
                let gray = |picture: &Picture| picture.gray_at(u * picture.width() as f64, v * picture.height() as f64);
                let showing = mask.as_ref().map_or(1.0, |mask| gray(mask) / 255.0);
                let under = &mut self.grays.bytes[(y * self.grays.width + x) as usize];
                *under = (f32::from(*under) * (1.0 - showing) + gray(&colors) * showing).round() as u8;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_are_painted_where_they_stand() {
        let two_strips = b"q 200 0 0 1 0 0 cm /P Do Q 0.5 g q 200 0 0 26 0 74 cm /P Do Q";
        let file = pdf::tests::page_drawing(two_strips, ("/Width 8/Height 1/ImageMask true", &[0x0f]));
        let mut grays = Vec::new();
        let _ = each_page(file, |_, page| {
            let page = page.unwrap();
            grays = [(500.0, 100.0), (1800.0, 100.0), (500.0, 600.0), (500.0, 1145.0)]
                .map(|(x, y)| page.gray_at(x, y) as u8)
                .to_vec();
            ControlFlow::Continue(())
        });
        assert_eq!(grays, [128, 255, 255, 0]);
    }
}
