//! The least room that the screens are laid out for, and so how large the type can grow.

use egui::{Context, Vec2, vec2};

/// In points, at any zoom.
pub const SMALLEST: Vec2 = vec2(840.0, 480.0);
const MOST_ZOOM: f32 = 2.5;

/// The largest zoom, in tenths, that leaves the window that room. It is never below the usual size.
pub fn largest_zoom(context: &Context) -> f32 {
    let room = context.content_rect().size() * context.zoom_factor() / SMALLEST;
    ((room.min_elem() * 10.0 + 0.01).floor() / 10.0).clamp(1.0, MOST_ZOOM)
}
