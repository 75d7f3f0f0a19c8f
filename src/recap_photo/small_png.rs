//! A straightened page as the small picture that the book keeps: a PNG in four grays.

use super::{Picture, Unreadable, files};

/// Shares of the straightened page's size, from about 110 dots an inch down to 60.
const SIZES: [f64; 4] = [0.75, 0.62, 0.5, 0.42];

/// The largest that takes no more than `most_bytes`, or else the smallest.
pub fn to_small_png(page: &Picture, most_bytes: usize) -> Vec<u8> {
    let mut png = Vec::new();
    for size in SIZES {
        png = encode(page, size).unwrap_or_default();
        if png.len() <= most_bytes {
            break;
        }
    }
    png
}

pub fn from_small_png(png: &[u8]) -> Result<Picture, Unreadable> {
    files::decode(png)
}

fn encode(page: &Picture, size: f64) -> Result<Vec<u8>, png::EncodingError> {
    let [width, height] = [page.width(), page.height()].map(|length| (length as f64 * size) as usize);
    // Leaning to the dark keeps pencil from dropping out.
    let level = |x: usize, y: usize| match page.gray_at((x as f64 + 0.5) / size, (y as f64 + 0.5) / size) as u8 {
        ..90 => 0,
        90..160 => 1,
        160..222 => 2,
        222.. => 3,
    };
    let four_to_a_byte = |x: usize, y: usize| (0..4).fold(0, |byte, nth| byte << 2 | level(4 * x + nth, y));
    let packed = Picture::from_fn(width.div_ceil(4), height, four_to_a_byte);
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_depth(png::BitDepth::Two);
    encoder.set_compression(png::Compression::Balanced);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&packed.grays())?;
    writer.finish()?;
    Ok(png)
}
