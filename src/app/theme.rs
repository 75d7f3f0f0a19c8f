//! The one look of the window: typeface, spacing and colors, light and dark.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, Ui, vec2,
};
use std::sync::Arc;

pub struct Palette {
    pub page: Color32,
    pub card: Color32,
    pub band: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub soft: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub tint: Color32,
    pub warning: Color32,
    pub warning_tint: Color32,
    pub error: Color32,
    pub error_tint: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const LIGHT: Palette = Palette {
    page: rgb(0xf4f5f7),
    card: rgb(0xffffff),
    band: rgb(0xf5f7fa),
    line: rgb(0xd6dbe2),
    ink: rgb(0x1a212a),
    soft: rgb(0x596472),
    accent: rgb(0x0b63a8),
    on_accent: rgb(0xffffff),
    tint: rgb(0xe1eefa),
    warning: rgb(0x8a5300),
    warning_tint: rgb(0xfff1d1),
    error: rgb(0xb3261e),
    error_tint: rgb(0xfde7e5),
};

const DARK: Palette = Palette {
    page: rgb(0x14181d),
    card: rgb(0x1e242b),
    band: rgb(0x242b34),
    line: rgb(0x3a434f),
    ink: rgb(0xe8ecf1),
    soft: rgb(0xa0abb8),
    accent: rgb(0x6cb6f2),
    on_accent: rgb(0x0b1620),
    tint: rgb(0x1d3a55),
    warning: rgb(0xf2c064),
    warning_tint: rgb(0x40341a),
    error: rgb(0xff958c),
    error_tint: rgb(0x4a2321),
};

/// The rail is dark in both themes.
pub const RAIL: Color32 = rgb(0x10263b);
pub const RAIL_CHOSEN: Color32 = rgb(0x24486b);
pub const RAIL_INK: Color32 = rgb(0xe9f0f7);
pub const RAIL_SOFT: Color32 = rgb(0x93a9bf);

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("semibold".into()))
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, font) in ["regular", "semibold"].into_iter().zip(crate::report::FONTS) {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(font)));
    }
    for (family, name) in
        [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "regular"), (bold(0.0).family, "semibold")]
    {
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    context.set_fonts(fonts);
    context.options_mut(|options| options.fallback_theme = Theme::Light);
    for (theme, colors) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| apply(style, colors));
    }
}

fn apply(style: &mut egui::Style, colors: &Palette) {
    let sizes = [
        (TextStyle::Small, regular(13.0)),
        (TextStyle::Body, regular(15.5)),
        (TextStyle::Button, regular(15.5)),
        (TextStyle::Monospace, regular(15.5)),
    ];
    style.text_styles = sizes.into_iter().chain([(TextStyle::Heading, bold(23.0))]).collect();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.button_padding = vec2(11.0, 4.0);
    style.spacing.interact_size = vec2(44.0, 30.0);
    style.spacing.icon_width = 17.0;
    style.spacing.combo_height = 420.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 8.0, foreground_color: false, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.faint_bg_color) = (colors.page, colors.card, colors.band);
    (visuals.extreme_bg_color, visuals.text_edit_bg_color) = (colors.page, Some(colors.card));
    (visuals.hyperlink_color, visuals.warn_fg_color, visuals.error_fg_color) =
        (colors.accent, colors.warning, colors.error);
    visuals.weak_text_color = Some(colors.soft);
    visuals.window_stroke = Stroke::new(1.0, colors.line);
    visuals.window_corner_radius = CornerRadius::same(10);
    (visuals.selection.bg_fill, visuals.selection.stroke) = (colors.tint, Stroke::new(1.5, colors.accent));
    let widgets = &mut visuals.widgets;
    let looks = [
        (&mut widgets.noninteractive, colors.card, Stroke::new(1.0, colors.line)),
        (&mut widgets.inactive, colors.card, Stroke::new(1.0, colors.line)),
        (&mut widgets.hovered, colors.tint, Stroke::new(1.0, colors.accent)),
        (&mut widgets.active, colors.tint, Stroke::new(2.0, colors.accent)),
        (&mut widgets.open, colors.tint, Stroke::new(1.0, colors.accent)),
    ];
    for (look, fill, outline) in looks {
        (look.weak_bg_fill, look.bg_fill, look.bg_stroke) = (fill, fill, outline);
        (look.fg_stroke, look.corner_radius, look.expansion) =
            (Stroke::new(1.5, colors.ink), CornerRadius::same(6), 0.0);
    }
    // Scroll bars take this color.
    widgets.inactive.bg_fill = colors.line;
}
