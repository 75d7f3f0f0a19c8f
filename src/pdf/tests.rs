use super::*;
use image::ExtendedColorType;
use image::codecs::jpeg::JpegEncoder;

const LIMITS: PdfLimits = PdfLimits { pages: 200, unpacked_bytes: 100 << 20, time: Duration::from_secs(60) };

/// Every letter that the PDF draws, in the order drawn.
pub fn text_of(pdf: Vec<u8>) -> String {
    let pages = text_pages(pdf, LIMITS, usize::MAX).unwrap();
    pages.iter().flat_map(|page| &page.letters).map(|it| it.letter).collect()
}

/// One page, 200 points by 100, with the font `/F` and the picture `/P`, which is a dictionary and its stream.
pub fn page_drawing(commands: &[u8], (picture, packed): (&str, &[u8])) -> Vec<u8> {
    let stream = |number: u8, dictionary: &str, bytes: &[u8]| {
        let start = format!("{number} 0 obj <<{dictionary}/Length {}>> stream\n", bytes.len());
        [start.as_bytes(), bytes, b"\nendstream endobj\n"].concat()
    };
    let start = "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n\
                 2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
                 3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 100]/Contents 4 0 R/Resources<</XObject<</P 5 0 R>>\
                 /Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj\n";
    let picture = stream(5, &format!("/Type/XObject/Subtype/Image{picture}"), packed);
    [start.as_bytes(), &stream(4, "", commands), &picture, b"trailer <</Root 1 0 R>>"].concat()
}

const FILLING_THE_PAGE: &[u8] = b"q 200 0 0 100 0 0 cm /P Do Q\n";

/// The width and height of each layer's colors, where a page may have 2,000 pixels.
fn layers_of(pdf: Vec<u8>) -> Result<Vec<(u32, u32)>, PdfFault> {
    let sizes = |page: &PicturePage<'_, '_>| {
        let mut sizes = Vec::new();
        page.each_layer(|layer| sizes.push((layer.colors.width, layer.colors.height))).map(|_| sizes)
    };
    picture_pages(pdf, LIMITS, 2000, sizes).next().unwrap()?
}

fn jpeg_page(height_in_jpeg: u16, height_in_pdf: u16) -> Vec<u8> {
    let mut jpeg = Vec::new();
    JpegEncoder::new(&mut jpeg).encode(&[90; 48 * 32], 48, 32, ExtendedColorType::L8).unwrap();
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 7].copy_from_slice(&height_in_jpeg.to_be_bytes());
    let picture = format!("/Width 48/Height {height_in_pdf}/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/DCTDecode");
    page_drawing(FILLING_THE_PAGE, (&picture, &jpeg))
}

#[test]
fn a_jpeg_is_as_tall_as_the_pdf_says() {
    for height in [32, 65000, 65535] {
        assert_eq!(layers_of(jpeg_page(height, 32)), Ok(vec![(48, 32)]), "with {height} in the JPEG");
    }
    assert_eq!(layers_of(jpeg_page(65535, 65535)), Err(PdfFault::TooMuchInside));
}

#[test]
fn masks_do_not_add_up_as_strips_do() {
    let layers = |count: usize, picture: &str| {
        let pdf = page_drawing(&FILLING_THE_PAGE.repeat(count), (picture, &[0; 48 * 64 / 8]));
        layers_of(pdf).map(|layers| layers.len())
    };
    let mask = "/Width 48/Height 32/ImageMask true";
    assert_eq!(layers(8, mask), Ok(8));
    assert_eq!(layers(100, mask), Err(PdfFault::TooMuchInside), "more masks than any scanner makes");
    assert_eq!(layers(1, "/Width 48/Height 64/ImageMask true"), Err(PdfFault::TooMuchInside), "one vast mask");
    assert_eq!(layers(2, "/Width 48/Height 32/ColorSpace/DeviceGray/BitsPerComponent 1"), Err(PdfFault::TooMuchInside));
}

#[test]
fn a_font_with_no_encoding_is_read_as_windows_writes_it() {
    let pdf = page_drawing(b"BT /F 10 Tf 10 50 Td (Jos\xe9's 7\xbd 8\xbc 9\xbe) Tj ET", ("", b""));
    assert_eq!(text_of(pdf), "José's 7½ 8¼ 9¾");
}

#[test]
fn a_panic_in_the_crate_is_only_a_damaged_file() {
    let read: Vec<Result<(), PdfFault>> = guarded(LIMITS.time, |_| panic!("a fault, on purpose")).collect();
    assert_eq!(read, [Err(PdfFault::Damaged)]);
}
