//! One look for menus and dialogs, in light and dark, and the colours used on the cloth.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke, Style,
    TextStyle, Theme, Ui, vec2,
};

/// The same on every cloth and in both themes.
pub(super) mod felt {
    use egui::Color32;

    pub const PAPER: Color32 = Color32::from_rgb(253, 251, 244);
    pub const INK: Color32 = Color32::from_rgb(28, 32, 30);
    pub const TEXT: Color32 = Color32::from_rgb(250, 246, 234);
    pub const FAINT_TEXT: Color32 = Color32::from_rgba_premultiplied(190, 190, 184, 195);
    pub const MARK: Color32 = Color32::from_rgba_premultiplied(72, 72, 72, 72);
    pub const WELL: Color32 = Color32::from_black_alpha(42);
    pub const CELL_MAT: Color32 = Color32::from_rgba_premultiplied(84, 84, 84, 84);
    pub const FOUNDATION_MAT: Color32 = Color32::from_black_alpha(120);
    pub const PLAQUE: Color32 = Color32::from_black_alpha(92);
    pub const GOLD: Color32 = Color32::from_rgb(236, 197, 108);
    pub const TARGET: Color32 = Color32::from_rgb(255, 216, 64);
    pub const SELECTED: Color32 = Color32::from_rgb(214, 110, 255);
    pub const PLACED: Color32 = Color32::from_rgb(92, 178, 255);
    pub const HINT: Color32 = Color32::from_rgb(88, 226, 255);
    pub const LATER_HINT: Color32 = Color32::from_rgb(64, 168, 214);
    pub const MISTAKE: Color32 = Color32::from_rgb(255, 96, 84);
    pub const WILD: Color32 = Color32::from_rgb(122, 46, 156);

    pub const SHADE: Color32 = Color32::from_rgb(216, 208, 186);
    pub const HOVER_TINT: Color32 = Color32::from_rgb(232, 238, 242);
    pub const SELECTED_TINT: Color32 = Color32::from_rgb(236, 214, 255);
    pub const LIFTABLE_TINT: Color32 = Color32::from_rgb(190, 246, 194);
}

/// On the score sheet and the score pad.
pub(super) mod paper {
    use egui::Color32;

    pub const RULE: Color32 = Color32::from_rgb(214, 204, 178);
    pub const PENCIL: Color32 = Color32::from_rgb(110, 108, 98);
    pub const LEADING: Color32 = Color32::from_rgb(22, 110, 66);
}

/// Makes what follows look written on paper, in either theme: fields are only lines.
pub(super) fn write_on_paper(ui: &mut Ui) {
    let style = ui.style_mut();
    style.visuals = egui::Visuals::light();
    restyle(style, &PALETTES[0]);
    style.visuals.extreme_bg_color = Color32::TRANSPARENT;
    style.visuals.selection.stroke = Stroke::new(1.5, paper::LEADING);
    style.visuals.selection.bg_fill = paper::RULE;
    style.visuals.widgets.inactive.bg_stroke = Stroke::NONE;
}

pub(super) struct Palette {
    pub bar: Color32,
    pub sheet: Color32,
    pub raised: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub warning: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[expect(clippy::unreadable_literal, reason = "colours are read as RRGGBB")]
const PALETTES: [Palette; 2] = [
    Palette {
        bar: rgb(0xf1ebdc),
        sheet: rgb(0xfbf8ef),
        raised: rgb(0xede6d3),
        hovered: rgb(0xe1d7bd),
        line: rgb(0xd5cab0),
        text: rgb(0x242c28),
        weak: rgb(0x666b62),
        accent: rgb(0x1c6a47),
        on_accent: rgb(0xfffdf6),
        warning: rgb(0xa83a1e),
    },
    Palette {
        bar: rgb(0x151c1a),
        sheet: rgb(0x1e2724),
        raised: rgb(0x2c3733),
        hovered: rgb(0x3b4944),
        line: rgb(0x3a4541),
        text: rgb(0xede7d7),
        weak: rgb(0xa3aba1),
        accent: rgb(0xe4bd68),
        on_accent: rgb(0x1c1a12),
        warning: rgb(0xff9a7a),
    },
];

pub(super) fn palette(ui: &Ui) -> &'static Palette {
    &PALETTES[usize::from(ui.visuals().dark_mode)]
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(super) fn serif(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub(super) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let files = [
        ("regular", notosans::REGULAR_TTF),
        ("bold", notosans::BOLD_TTF),
        ("serif", dejavu::serif_condensed::bold()),
        ("symbols", dejavu::sans::regular()),
        ("emoji", epaint_default_fonts::NOTO_EMOJI_REGULAR),
    ];
    fonts.font_data.extend(files.map(|(name, bytes)| (name.to_owned(), Arc::new(FontData::from_static(bytes)))));
    let families = [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (bold(0.0).family, "bold"),
        (serif(0.0).family, "serif"),
    ];
    fonts.families.extend(
        families.map(|(family, first)| (family, vec![first.to_owned(), "symbols".to_owned(), "emoji".to_owned()])),
    );
    ctx.set_fonts(fonts);
    for (theme, palette) in [Theme::Light, Theme::Dark].into_iter().zip(&PALETTES) {
        ctx.style_mut_of(theme, |style| restyle(style, palette));
    }
    // Zoom is a preference that is saved, so the toolkit's own keys for it are off.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn restyle(style: &mut Style, palette: &Palette) {
    let text = FontId::proportional(14.5);
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, text.clone()),
        (TextStyle::Button, text.clone()),
        (TextStyle::Monospace, text),
        (TextStyle::Heading, serif(23.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 7.0);
    spacing.button_padding = vec2(12.0, 5.0);
    // As high as a button, so that a label which comes before one in a row shares its baseline.
    spacing.interact_size = vec2(30.0, 30.0);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(22);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = 8.0;
    spacing.slider_width = 170.0;
    spacing.scroll = egui::style::ScrollStyle::solid();
    spacing.scroll.foreground_color = true;

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.bar;
    visuals.window_fill = palette.sheet;
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.extreme_bg_color = palette.bar;
    visuals.faint_bg_color = palette.raised.gamma_multiply(0.5);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(10);
    visuals.window_shadow = Shadow { offset: [0, 10], blur: 36, spread: 0, color: Color32::from_black_alpha(110) };
    visuals.popup_shadow = Shadow { offset: [0, 5], blur: 16, spread: 0, color: Color32::from_black_alpha(70) };
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke = Stroke::new(1.5, palette.on_accent);
    visuals.weak_text_color = Some(palette.weak);
    visuals.error_fg_color = palette.warning;
    visuals.warn_fg_color = palette.warning;
    visuals.slider_trailing_fill = true;
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = palette.accent;

    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, palette.sheet, palette.line),
        (&mut widgets.inactive, palette.raised, palette.line),
        (&mut widgets.hovered, palette.hovered, palette.line),
        (&mut widgets.active, palette.hovered, palette.accent),
        (&mut widgets.open, palette.hovered, palette.line),
    ];
    for (state, fill, edge) in states {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.6, palette.text);
        state.corner_radius = CornerRadius::same(7);
        state.expansion = 0.0;
    }
}
