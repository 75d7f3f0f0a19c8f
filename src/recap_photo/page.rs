//! Finding the recap sheets in a picture, any way up, or saying why there are none.

use super::find_marks::{CornerMark, find_marks};
use super::perspective::PaperView;
use super::{Picture, RecapLayout, Unreadable, marks, qr};
use crate::league::Paper;
use vello_cpu::kurbo::{Point, Vec2};

/// Marks are looked for with the picture reduced to about this many pixels long, and then to the next.
const LENGTHS: [usize; 2] = [1100, 2400];
/// Enough for two pages side by side.
const MOST_MARKS: usize = 10;
/// Below this many pixels a point, the code's squares run together.
const LEAST_SCALE: f64 = 1.3;
const BLURRED: f32 = 0.36;
const STRAIGHTENED_SCALE: f64 = 2.0;

pub struct FoundPage<'a> {
    pub layout: RecapLayout,
    pub(super) view: PaperView<'a>,
}

impl<'a> FoundPage<'a> {
    /// Nearly always one.
    pub fn all_in(picture: &'a Picture) -> Result<Vec<Self>, Unreadable> {
        let steps = LENGTHS.map(|length| (picture.width().max(picture.height()) + length / 2) / length);
        let [coarse, fine] = steps.map(|step| step.max(1));
        let reduced = picture.reduced(coarse);
        let mut marks = find_marks(&reduced, coarse);
        let mut pages = Self::at_marks(picture, &marks)?;
        if pages.is_empty() && fine < coarse {
            let finer = find_marks(&picture.reduced(fine), fine);
            pages = Self::at_marks(picture, &finer)?;
            marks = std::cmp::max_by_key(finer, marks, Vec::len);
        }
        if pages.is_empty() { Err(why_not(picture, &reduced, &marks)) } else { Ok(pages) }
    }

    fn at_marks(picture: &'a Picture, marks: &[CornerMark]) -> Result<Vec<Self>, Unreadable> {
        let (mut pages, mut used) = (Vec::new(), Vec::new());
        for corners in frames(marks) {
            if !corners.iter().any(|corner| used.contains(corner))
                && let Some(page) = Self::in_frame(picture, corners)?
            {
                pages.push(page);
                used.extend(corners);
            }
        }
        Ok(pages)
    }

    /// Tries each way up. Some phones store a photo mirrored, with a tag that says so.
    fn in_frame(picture: &'a Picture, clockwise: [Point; 4]) -> Result<Option<Self>, Unreadable> {
        let ways = [1, 3].into_iter().flat_map(|step| (0..4).map(move |first| (first, step)));
        for seen in ways.map(|(first, step)| [0, 1, 2, 3].map(|nth| clockwise[(first + nth * step) % 4])) {
            for paper in [Paper::Letter, Paper::A4] {
                let (view, area) = (PaperView::new(picture, marks::frame(paper), seen), marks::code_area(paper));
                if let Some(code) = qr::may_be_in(&view, area).then(|| qr::read(&view, area)).flatten() {
                    let layout = RecapLayout::from_code(&code)?;
                    return Ok(Some(Self { view: PaperView::new(picture, marks::frame(layout.paper), seen), layout }));
                }
            }
        }
        Ok(None)
    }

    /// The whole page, upright and evenly lit.
    pub fn straightened(&self) -> Picture {
        let pixels = self.layout.size() * STRAIGHTENED_SCALE;
        self.view.quick_patch(self.layout.size().to_rect(), pixels.width as usize, pixels.height as usize).evenly_lit()
    }
}

/// Each four marks that could be the corners of a page, clockwise.
fn frames(marks: &[CornerMark]) -> Vec<[Point; 4]> {
    let count = marks.len().min(MOST_MARKS);
    let choices = (0u32..1 << count).filter(|choice| choice.count_ones() == 4);
    let chosen = |choice: u32| (0..count).filter(move |nth| choice >> nth & 1 == 1).map(|nth| marks[nth]);
    choices.filter_map(|choice| frame(chosen(choice).collect::<Vec<_>>().try_into().ok()?)).collect()
}

fn frame(mut corners: [CornerMark; 4]) -> Option<[Point; 4]> {
    let middle = (corners.iter().map(|mark| mark.center.to_vec2()).sum::<Vec2>() / 4.0).to_point();
    corners.sort_by(|one, other| (one.center - middle).atan2().total_cmp(&(other.center - middle).atan2()));
    let is_a_corner = |nth: usize| {
        let [before, here, next] = [0, 1, 2].map(|step| corners[(nth + step) % 4]);
        let turn = (here.center - before.center).normalize().cross((next.center - here.center).normalize());
        turn > 0.6 && are_a_side_apart(&here, &next)
    };
    (0..4).all(is_a_corner).then(|| corners.map(|mark| mark.center))
}

/// On the paper they are 30 to 44 of their own widths apart.
fn are_a_side_apart(one: &CornerMark, other: &CornerMark) -> bool {
    let widths = one.center.distance(other.center) / one.diameter.midpoint(other.diameter);
    (18.0..62.0).contains(&widths) && (0.5..2.0).contains(&(one.diameter / other.diameter))
}

fn why_not(picture: &Picture, reduced: &Picture, marks: &[CornerMark]) -> Unreadable {
    let marks = &marks[..marks.len().min(MOST_MARKS)];
    let is_blurred = reduced.sharpness().is_some_and(|sharpness| sharpness < BLURRED);
    // The code's own large squares look like marks, but are smaller.
    let is_large = |mark: &&CornerMark| mark.diameter > 0.78 * marks[0].diameter;
    let large: Vec<CornerMark> = marks.iter().filter(is_large).copied().collect();
    let shows_a_side = large.iter().any(|one| large.iter().any(|other| are_a_side_apart(one, other)));
    let frame = frames(&large).first().map(|seen| PaperView::new(picture, marks::frame(Paper::Letter), *seen));
    let longest = picture.width().max(picture.height()) as f64;
    match frame {
        Some(view) if view.scale < LEAST_SCALE => Unreadable::TooSmall,
        _ if is_blurred => Unreadable::Blurred,
        Some(_) => Unreadable::CodeSpoiled,
        None if shows_a_side => Unreadable::CutOff,
        None if longest < LEAST_SCALE * marks::frame(Paper::Letter).width() => Unreadable::TooSmall,
        None => Unreadable::Foreign,
    }
}
