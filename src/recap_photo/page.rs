//! Finding the recap sheets in a picture, any way up, or saying why there are none.

use super::bend::Bend;
use super::find_marks::{CornerMark, find_marks};
use super::perspective::PaperView;
use super::{Picture, RecapLayout, Unreadable, marks, qr};
use crate::league::Paper;
use vello_cpu::kurbo::{BezPath, Point, Rect, Shape, Vec2};

/// The searches for marks, made in turn until every mark is on a page: about how many pixels long the picture is made, and
/// how dark a mark must be. A mark at the edge of a shadow takes the second, and a small one the third.
const SEARCHES: [(usize, f32); 3] = [(1100, 0.5), (1100, 0.28), (2400, 0.5)];
/// Enough for two pages side by side, or one on a fanned pile.
const MOST_MARKS: usize = 12;
/// In a picture full of marks, these keep a refusal quick.
const MOST_CODES_TRIED: usize = 24;
const MOST_FRAMES_TRIED: usize = 8;
const MOST_OTHER_SHEETS: usize = 4;
/// Below this many pixels a point, the code's squares run together.
const LEAST_SCALE: f64 = 1.3;
/// How far the code reaches from its mark, in the mark's own widths.
const CODE_REACH: f64 = 6.5;
const BLURRED: f32 = 0.36;
/// A gray that nothing in a picture reaches if it was taken with too little light.
const DARK: u8 = 60;
const STRAIGHTENED_SCALE: f64 = 2.0;

pub struct FoundPage<'a> {
    pub layout: RecapLayout,
    pub(super) view: PaperView<'a>,
    /// Nothing if its lines do not show, as in a pale scan. It is then taken to be flat.
    bend: Option<Bend>,
    /// Its marks, clockwise on the paper from the top left.
    corners: [Point; 4],
}

impl<'a> FoundPage<'a> {
    /// Nearly always one page. Each sheet that shows but cannot be read is there as the reason.
    pub fn all_in(picture: &'a Picture) -> Vec<Result<Self, Unreadable>> {
        let mut search =
            PageSearch { picture, marks: Vec::new(), codes: Vec::new(), tried: Vec::new(), pages: Vec::new() };
        let step_for = |length: usize| ((picture.width().max(picture.height()) + length / 2) / length).max(1);
        let coarse = picture.reduced(step_for(SEARCHES[0].0));
        for (length, dark_below) in SEARCHES {
            let step = step_for(length);
            let finer = (step < step_for(SEARCHES[0].0)).then(|| picture.reduced(step));
            search.add_marks(find_marks(finer.as_ref().unwrap_or(&coarse), step, dark_below));
            if let Err(why) = search.try_frames() {
                return vec![Err(why)];
            }
            let is_placed =
                |mark: &CornerMark| search.pages.iter().any(|page| page.has_its_lines() && page.covers(mark.center));
            if !search.pages.is_empty() && search.marks.iter().all(is_placed) {
                break;
            }
        }
        let pages = search.best_pages();
        let others = search.other_sheets(&pages);
        match &pages[..] {
            [] => vec![Err(why_not(picture, &coarse, &without_finders(&search.marks)))],
            [page] if !page.has_its_lines() && !others.is_empty() => vec![Err(Unreadable::Overlapping)],
            _ => pages.into_iter().map(Ok).chain(others.into_iter().map(Err)).collect(),
        }
    }

    pub fn has_its_lines(&self) -> bool {
        self.bend.is_some()
    }

    /// Whether the lines of its row were seen at a box.
    pub(super) fn follows(&self, area: Rect) -> bool {
        self.bend.as_ref().is_some_and(|bend| bend.follows(area))
    }

    fn lines_matched(&self) -> f64 {
        self.bend.as_ref().map_or(0.0, |bend| bend.matched)
    }

    /// Whether a pixel of the picture is on this sheet.
    fn covers(&self, pixel: Point) -> bool {
        let Rect { x0, y0, x1, y1 } = marks::frame(self.layout.paper).inflate(16.0, 16.0);
        let down = |x: f64| (0..=8).map(move |nth| self.view.pixel_at(x, y0 + (y1 - y0) * f64::from(nth) / 8.0));
        let mut outline = BezPath::new();
        outline.move_to(self.view.pixel_at(x0, y0));
        down(x0).chain(down(x1).rev()).for_each(|point| outline.line_to(point));
        outline.close_path();
        outline.contains(pixel) || self.corners.contains(&pixel)
    }

    /// The whole page, upright, flat and evenly lit.
    pub fn straightened(&self) -> Picture {
        let pixels = self.layout.size() * STRAIGHTENED_SCALE;
        self.view.quick_patch(self.layout.size().to_rect(), pixels.width as usize, pixels.height as usize).evenly_lit()
    }
}

/// A code that was read beside a mark.
struct SeenCode {
    mark: Point,
    layout: RecapLayout,
    /// In the picture: its lower right corner.
    corner: Point,
}

/// On a fanned pile, any four marks may look like a page. So each four are tried, and those whose tables fit are kept.
struct PageSearch<'a> {
    picture: &'a Picture,
    /// The largest first.
    marks: Vec<CornerMark>,
    codes: Vec<SeenCode>,
    /// The corners with which a code was looked for, from the top left.
    tried: Vec<[Point; 4]>,
    pages: Vec<FoundPage<'a>>,
}

impl<'a> PageSearch<'a> {
    fn add_marks(&mut self, mut marks: Vec<CornerMark>) {
        marks.retain(|new| self.marks.iter().all(|old| old.center.distance(new.center) > old.diameter / 2.0));
        self.marks.extend(marks);
        self.marks.sort_by(|one, other| other.diameter.total_cmp(&one.diameter));
        self.marks.truncate(4 * MOST_MARKS);
    }

    fn try_frames(&mut self) -> Result<(), Unreadable> {
        // Turned on its corner, a code's large square can outdo the mark beside it, so in the end all are tried.
        let choices = [&without_finders(&self.marks)[..], &self.marks[..self.marks.len().min(MOST_MARKS)]].map(frames);
        for clockwise in choices.concat() {
            // Each way up. Some phones store a photo mirrored, with a tag that says so.
            for (first, step) in [1, 3].into_iter().flat_map(|step| (0..4).map(move |first| (first, step))) {
                let corners = [0, 1, 2, 3].map(|nth| clockwise[(first + nth * step) % 4]);
                let is_taken = |page: &FoundPage<'_>| {
                    page.lines_matched() > 0.95 && corners.iter().any(|corner| page.corners.contains(corner))
                };
                let is_spent = self.tried.len() >= MOST_CODES_TRIED || self.pages.len() >= MOST_FRAMES_TRIED;
                if !is_spent
                    && !self.tried.contains(&corners)
                    && !self.pages.iter().any(is_taken)
                    && self.look_for_a_code(corners)?
                {
                    self.fit_page(corners);
                }
            }
        }
        Ok(())
    }

    /// Reads the code beside the second of `corners`, unless it has been. Returns whether there seems to be one.
    fn look_for_a_code(&mut self, corners: [Point; 4]) -> Result<bool, Unreadable> {
        // The search for the code allows for more than the difference between papers.
        let (view, area) =
            (PaperView::new(self.picture, marks::frame(Paper::Letter), corners), marks::code_area(Paper::Letter));
        if !qr::may_be_in(&view, area) {
            return Ok(false);
        }
        self.tried.push(corners);
        if self.codes.iter().all(|code| code.mark != corners[1])
            && let Some((code, corner)) = qr::read(&view, area)
        {
            let (layout, corner) = (RecapLayout::from_code(&code)?, view.pixel_at(corner.x, corner.y));
            self.codes.push(SeenCode { mark: corners[1], layout, corner });
        }
        Ok(true)
    }

    fn fit_page(&mut self, corners: [Point; 4]) {
        let Some(SeenCode { layout, corner, .. }) = self.codes.iter().find(|code| code.mark == corners[1]) else {
            return;
        };
        let (flat, area) =
            (PaperView::new(self.picture, marks::frame(layout.paper), corners), marks::code_area(layout.paper));
        let shift = flat.shift_to(Point::new(area.x1, area.y1), *corner);
        if shift.hypot() < 45.0 {
            let bend = Bend::of(&flat, layout, shift);
            let view = if let Some(bend) = &bend { flat.bent(bend.shifts.clone()) } else { flat };
            self.pages.push(FoundPage { layout: layout.clone(), view, bend, corners });
        }
    }

    /// Of pages in one place, the one whose lines fit best.
    fn best_pages(&mut self) -> Vec<FoundPage<'a>> {
        self.pages.sort_by(|one, other| other.lines_matched().total_cmp(&one.lines_matched()));
        let mut best: Vec<FoundPage<'a>> = Vec::new();
        for page in self.pages.drain(..) {
            let middle = page.view.pixel_at(page.layout.size().width / 2.0, page.layout.size().height / 2.0);
            let overlaps =
                |kept: &FoundPage<'_>| kept.covers(middle) || page.corners.iter().any(|it| kept.corners.contains(it));
            if !best.iter().any(overlaps) {
                best.push(page);
            }
        }
        best
    }

    /// The sheets that show beside or under `pages`, each by its code if that can be read.
    fn other_sheets(&mut self, pages: &[FoundPage<'_>]) -> Vec<Unreadable> {
        let Some(FoundPage { corners, .. }) = pages.first() else { return Vec::new() };
        let usual = self.marks.iter().find(|mark| mark.center == corners[1]).map_or(0.0, |mark| mark.diameter);
        let mut strays = without_finders(&self.marks);
        // Without its lines, it is not known how far a page reaches.
        let is_on = |page: &FoundPage<'_>, mark: &CornerMark| {
            if page.has_its_lines() {
                page.covers(mark.center)
            } else {
                page.corners.contains(&mark.center) || page.corners[1].distance(mark.center) < CODE_REACH * usual
            }
        };
        strays.retain(|mark| {
            (0.6..1.6).contains(&(mark.diameter / usual)) && !pages.iter().any(|page| is_on(page, mark))
        });
        for (mark, turns) in
            strays.iter().take(MOST_OTHER_SHEETS).flat_map(|mark| (0..4).map(move |turns| (mark.center, turns)))
        {
            let turned = |from_the_mark: Vec2| (0..turns).fold(from_the_mark, |way, _| way.turn_90());
            if self.codes.iter().all(|code| code.mark != mark) {
                // Whatever is wrong with that sheet's code, this one is read.
                self.look_for_a_code(corners.map(|corner| mark + turned(corner - corners[1]))).ok();
            }
        }
        let unread = self.codes.iter().filter(|code| pages.iter().all(|page| page.layout != code.layout));
        let names = |code: &SeenCode| (code.layout.night, code.layout.tables.iter().map(|table| table.team).collect());
        let mut others: Vec<Unreadable> = unread.map(|code| Unreadable::SecondSheet(Some(names(code)))).collect();
        others.dedup();
        if others.is_empty() && !strays.is_empty() { vec![Unreadable::SecondSheet(None)] } else { others }
    }
}

/// A code's own large squares look like marks, but stand beside a mark that is larger.
fn without_finders(marks: &[CornerMark]) -> Vec<CornerMark> {
    let is_beside_a_larger = |mark: &CornerMark| {
        marks.iter().any(|other| {
            other.center.distance(mark.center) < CODE_REACH * other.diameter && mark.diameter < 0.88 * other.diameter
        })
    };
    marks.iter().filter(|mark| !is_beside_a_larger(mark)).take(MOST_MARKS).copied().collect()
}

/// Each four marks that could be the corners of a page, clockwise. The most like a page come first.
fn frames(marks: &[CornerMark]) -> Vec<[Point; 4]> {
    let choices = (0u32..1 << marks.len()).filter(|choice| choice.count_ones() == 4);
    let chosen = |choice: u32| (0..marks.len()).filter(move |nth| choice >> nth & 1 == 1).map(|nth| marks[nth]);
    let mut frames: Vec<[CornerMark; 4]> =
        choices.filter_map(|choice| frame(chosen(choice).collect::<Vec<_>>().try_into().ok()?)).collect();
    frames.sort_by(|one, other| misshapenness(one).total_cmp(&misshapenness(other)));
    frames.into_iter().map(|corners| corners.map(|mark| mark.center)).collect()
}

fn frame(mut corners: [CornerMark; 4]) -> Option<[CornerMark; 4]> {
    let middle = (corners.iter().map(|mark| mark.center.to_vec2()).sum::<Vec2>() / 4.0).to_point();
    corners.sort_by(|one, other| (one.center - middle).atan2().total_cmp(&(other.center - middle).atan2()));
    let is_a_corner = |nth: usize| {
        let [before, here, next] = [0, 1, 2].map(|step| corners[(nth + step) % 4]);
        let turn = (here.center - before.center).normalize().cross((next.center - here.center).normalize());
        turn > 0.6 && are_a_side_apart(&here, &next)
    };
    (0..4).all(is_a_corner).then_some(corners)
}

/// How far the sides are from those of a page, with each measured in the widths of its own marks.
fn misshapenness(corners: &[CornerMark; 4]) -> f64 {
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| widths_apart(&corners[nth], &corners[(nth + 1) % 4]).ln());
    let page = marks::frame(Paper::Letter);
    (a - c).abs() + (b - d).abs() + ((a + c - b - d).abs() / 2.0 - (page.height() / page.width()).ln()).abs()
}

fn widths_apart(one: &CornerMark, other: &CornerMark) -> f64 {
    one.center.distance(other.center) / one.diameter.midpoint(other.diameter)
}

/// On the paper they are 30 to 44 of their own widths apart.
fn are_a_side_apart(one: &CornerMark, other: &CornerMark) -> bool {
    (18.0..62.0).contains(&widths_apart(one, other)) && (0.45..2.2).contains(&(one.diameter / other.diameter))
}

fn why_not(picture: &Picture, reduced: &Picture, marks: &[CornerMark]) -> Unreadable {
    let is_blurred = reduced.sharpness().is_some_and(|sharpness| sharpness < BLURRED);
    let is_dark = reduced.grays().into_iter().all(|gray| gray < DARK);
    let marks: Vec<CornerMark> =
        marks.iter().filter(|mark| mark.diameter > 0.45 * marks[0].diameter).copied().collect();
    let shows_a_side = marks.iter().any(|one| marks.iter().any(|other| are_a_side_apart(one, other)));
    let is_alone = |mark: &&CornerMark| marks.iter().filter(|other| widths_apart(mark, other) < 12.0).count() == 1;
    let frame = frames(&marks).first().map(|seen| PaperView::new(picture, marks::frame(Paper::Letter), *seen));
    let longest = picture.width().max(picture.height()) as f64;
    match frame {
        Some(view) if view.scale < LEAST_SCALE => Unreadable::TooSmall,
        _ if is_dark => Unreadable::Dark,
        _ if is_blurred => Unreadable::Blurred,
        Some(_) => Unreadable::CodeSpoiled,
        None if marks.len() == 4 && marks.iter().filter(is_alone).count() == 4 => Unreadable::Slanted,
        None if shows_a_side => Unreadable::CutOff,
        None if longest < LEAST_SCALE * marks::frame(Paper::Letter).width() => Unreadable::TooSmall,
        None => Unreadable::Foreign,
    }
}
