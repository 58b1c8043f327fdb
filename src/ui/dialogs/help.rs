//! The pages of Help, which are the manual's own.

use egui::{Button, ScrollArea, Ui, vec2};

use super::{Desk, markdown};
use crate::{
    play::GameKind,
    ui::{art, widgets},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Page {
    Rules(GameKind),
    Playing,
    Solver,
    About,
}

impl Page {
    fn title_and_text(self) -> (&'static str, &'static str) {
        match self {
            Self::Rules(kind) => (kind.title, kind.rules_page),
            Self::Playing => ("Playing and keys", include_str!("../../../docs/playing.md")),
            Self::Solver => ("Hints and deals", include_str!("../../../docs/hints.md")),
            Self::About => ("About", include_str!("../../../docs/credits.md")),
        }
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>, page: &mut Page) {
    let pages = GameKind::all().map(Page::Rules).chain([Page::Playing, Page::Solver, Page::About]);
    let height = ui.available_height();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for other in pages {
                let response = ui.add(
                    Button::selectable(*page == other, other.title_and_text().0)
                        .right_text("")
                        .min_size(vec2(172.0, 30.0)),
                );
                if *page == other {
                    widgets::focus_by_default(&response);
                }
                if response.clicked() {
                    *page = other;
                }
            }
        });
        ui.add_space(10.0);
        ui.vertical(|ui| {
            ScrollArea::vertical().id_salt(*page).auto_shrink(false).max_height(height).show(ui, |ui| {
                let pages_down = ui.input(|input| {
                    f32::from(input.key_pressed(egui::Key::PageDown)) - f32::from(input.key_pressed(egui::Key::PageUp))
                });
                ui.scroll_with_delta(vec2(0.0, -0.8 * height * pages_down));
                ui.set_max_width(ui.available_width() - 8.0);
                if *page == Page::About {
                    ui.add(
                        egui::Image::from_bytes("bytes://cardroom.svg", art::drawing("icon").as_bytes())
                            .fit_to_exact_size(vec2(88.0, 88.0))
                            .alt_text("Cardroom’s icon"),
                    );
                    ui.weak(concat!("Version ", env!("CARGO_PKG_VERSION")));
                }
                let kind = if let Page::Rules(kind) = *page { kind } else { GameKind::FIRST };
                markdown::show(ui, desk, kind, page.title_and_text().1);
            });
        });
    });
}
