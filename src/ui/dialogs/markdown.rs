//! Shows the little Markdown that the Help pages use.
//!
//! A code block marked `cards` is drawn as cards. Its words are piles: `9S/8H` is a column, `?` a card
//! face down, `_` a gap and `x` a dead one; `->` is an arrow and `|` a wider space.

use egui::{Align2, FontId, Rect, RichText, Role, Sense, Stroke, TextFormat, Ui, WidgetInfo, text::LayoutJob, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::DialogContext;
use crate::{
    cards::Face,
    games::GameKind,
    tr,
    ui::{
        animation::Easel,
        icons::Icon,
        theme::{self, felt},
        widgets,
    },
    words,
};

pub(super) fn show(ui: &mut Ui, context: &mut DialogContext<'_>, kind: GameKind, page: &str) {
    let colour = theme::palette(ui).text;
    let (mut job, mut strong, mut cells) = (LayoutJob::default(), false, Vec::new());
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        let format = |bold: bool| TextFormat {
            line_height: Some(22.0),
            ..TextFormat::simple(if bold { theme::bold(14.5) } else { FontId::proportional(14.5) }, colour)
        };
        match event {
            Event::Text(words) => job.append(&words, 0.0, format(strong)),
            Event::Code(words) => job.append(&words, 0.0, format(true)),
            Event::SoftBreak => job.append(" ", 0.0, format(false)),
            Event::Start(Tag::Strong | Tag::TableHead) => strong = true,
            Event::End(TagEnd::Strong) => strong = false,
            Event::End(TagEnd::Heading(HeadingLevel::H1)) => {
                ui.label(RichText::new(std::mem::take(&mut job).text).font(theme::serif(26.0)));
            }
            Event::End(TagEnd::Heading(_)) => widgets::section(ui, &std::mem::take(&mut job).text),
            Event::End(TagEnd::Paragraph) => {
                ui.label(std::mem::take(&mut job));
            }
            Event::End(TagEnd::CodeBlock) => example(ui, context, kind, &std::mem::take(&mut job).text),
            Event::End(TagEnd::Item) => {
                columns(ui, vec![LayoutJob::single_section("•".into(), format(false)), std::mem::take(&mut job)], 12.0)
            }
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut job)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let share = if cells.len() == 2 { 0.38 } else { 0.92 / cells.len() as f32 };
                columns(ui, std::mem::take(&mut cells), ui.available_width() * share);
                ui.add(egui::Separator::default().spacing(0.0));
                strong = false;
            }
            Event::End(TagEnd::Table) => ui.add_space(8.0),
            _ => {}
        }
    }
}

/// Cells side by side; the last takes the width that the others leave.
fn columns(ui: &mut Ui, cells: Vec<LayoutJob>, width: f32) {
    let last = cells.len() - 1;
    ui.horizontal_top(|ui| {
        for (index, cell) in cells.into_iter().enumerate() {
            ui.vertical(|ui| {
                ui.set_width(if index < last { width } else { ui.available_width() });
                ui.add(egui::Label::new(cell).wrap());
            });
        }
    });
}

fn example(ui: &mut Ui, context: &mut DialogContext<'_>, kind: GameKind, source: &str) {
    let piles: Vec<&str> = source.split_whitespace().collect();
    let design = context.design(kind);
    let width = ((ui.available_width() - 28.0) / piles.len() as f32 - 8.0).min(66.0).floor();
    let card = vec2(width, (width * context.gallery.proportions(design).aspect).round());
    let (step, deepest) =
        ((card.y * 0.25).round(), piles.iter().map(|word| word.matches('/').count()).max().unwrap_or(0));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), card.y + step * deepest as f32 + 28.0), Sense::hover());
    let spoken = |part: &str| match part.parse::<Face>() {
        Ok(face) => Some(words::say(&face)),
        Err(_) => (part == "->").then(|| tr!("help-example-then")),
    };
    let parts = || piles.iter().flat_map(|pile| pile.split('/')).filter_map(spoken);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("help-example", cards = words::list(parts()))));
    context.cloths.paint(ui.painter(), rect, &context.settings.cloth);
    let mut easel = Easel::still(ui, context.gallery, design, rect);
    let mut place =
        Rect::from_min_size(rect.center_top() + vec2(4.0 - (card.x + 8.0) * piles.len() as f32 / 2.0, 14.0), card);
    for word in piles {
        match word {
            "|" => {}
            "->" => {
                easel.painter.text(place.center(), Align2::CENTER_CENTER, "→", theme::bold(30.0), felt::TEXT);
            }
            "_" | "x" => {
                easel.painter.rect(place, 4.0, felt::WELL, Stroke::new(1.2, felt::MARK), egui::StrokeKind::Inside);
                Icon::Close.paint(
                    &easel.painter,
                    place.center(),
                    card.x * 0.45,
                    if word == "x" { felt::MARK } else { egui::Color32::TRANSPARENT },
                );
            }
            _ => {
                for (face, depth) in word.split('/').zip(0_u8..) {
                    easel.resting_card(face.parse().ok(), place.translate(vec2(0.0, step * f32::from(depth))));
                }
            }
        }
        place = place.translate(vec2(card.x + 8.0, 0.0));
    }
}
