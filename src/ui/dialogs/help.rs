//! The pages of Help, which are the manual's own.

use egui::{Button, Label, Rect, RichText, ScrollArea, Sense, Ui, UiBuilder, vec2};

use itertools::Itertools;

use super::{DialogContext, markdown};
use crate::{
    games::{GameKind, relatives::manual},
    patience::RuleSet,
    tr,
    ui::{art, widgets},
    words::{self, Language},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Rules(GameKind),
    Playing,
    Hints,
    Together,
    About,
    Licences,
}

impl Page {
    fn title(self) -> String {
        match self {
            Self::Rules(kind) => words::say(&kind.title),
            Self::Playing => tr!("help-playing"),
            Self::Hints => tr!("help-hints"),
            Self::Together => tr!("help-together"),
            Self::About => tr!("help-about"),
            Self::Licences => tr!("help-licences"),
        }
    }

    fn text(self) -> &'static str {
        let language = Language::spoken();
        match self {
            Self::Rules(kind) => language.page(kind.id),
            Self::Playing => language.page("playing"),
            Self::Hints => language.page("hints"),
            Self::Together => language.page("together"),
            Self::About => language.page("credits"),
            Self::Licences => include_str!("../../../LICENSES-THIRD-PARTY.txt"),
        }
    }
}

/// The rules page that follows from a rule set.
fn page_of(kind: GameKind, rules: &RuleSet) -> String {
    let opening = if kind.is_made_by_the_player { tr!("rules-of-own") } else { words::say(&kind.blurb) };
    let mut parts = vec![format!("# {}", words::say(&kind.title)), opening, words::say(&manual::aim(rules))];
    for chapter in manual::chapters(rules) {
        parts.push(format!("## {}", words::say(&chapter.heading)));
        parts.push(chapter.sentences.iter().map(words::say).join(" "));
        parts.extend(chapter.example.map(|cards| format!("```cards\n{cards}\n```")));
    }
    parts.join("\n\n")
}

fn contents(ui: &mut Ui, page: &mut Page) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let width = (ui.available_width() * 0.36).min(172.0);
    ui.set_width(width);
    let rules = GameKind::all().map(Page::Rules);
    let pages =
        [Page::Playing, Page::Hints, Page::Together].into_iter().chain(rules).chain([Page::About, Page::Licences]);
    for other in pages {
        if other == Page::Rules(GameKind::FIRST) || other == Page::About {
            ui.separator();
        }
        let response =
            ui.add(Button::selectable(*page == other, other.title()).wrap().right_text("").min_size(vec2(width, 30.0)));
        if *page == other {
            widgets::focus_by_default(&response);
        }

        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            *page = other;
        }
    }
}

pub(super) fn show(ui: &mut Ui, context: &mut DialogContext<'_>, page: &mut Page) {
    let height = ui.available_height();
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ScrollArea::vertical().id_salt("contents").max_height(height).show(ui, |ui| contents(ui, page))
        });
        ui.add_space(10.0);
        ui.vertical(|ui| {
            ScrollArea::vertical().id_salt(*page).auto_shrink(false).max_height(height).show(ui, |ui| {
                let pages_down = ui.input(|input| {
                    f32::from(input.key_pressed(egui::Key::PageDown)) - f32::from(input.key_pressed(egui::Key::PageUp))
                });
                ui.scroll_with_delta(vec2(0.0, -0.8 * height * pages_down));
                ui.set_max_width(ui.available_width() - 8.0);
                if *page == Page::Licences {
                    return plain_text(ui, page.text());
                }
                if *page == Page::About {
                    ui.add(
                        egui::Image::from_bytes("bytes://cardroom.svg", art::drawing("icon").as_bytes())
                            .fit_to_exact_size(vec2(88.0, 88.0))
                            .alt_text(tr!("help-icon")),
                    );
                    ui.weak(tr!("help-version", version = env!("CARGO_PKG_VERSION")));
                }
                let kind = if let Page::Rules(kind) = *page { kind } else { GameKind::FIRST };
                let room = context.room;
                let options =
                    if kind == room.kind() { room.options_in_view(kind) } else { room.settings.options(kind) };
                match options.rule_set().filter(|_| *page == Page::Rules(kind)) {
                    Some(rules) => markdown::show(ui, context, kind, &page_of(kind, &rules)),
                    None => markdown::show(ui, context, kind, page.text()),
                }
                if *page == Page::About && widgets::secondary(ui, &tr!("help-read-licences")).clicked() {
                    *page = Page::Licences;
                }
            });
        });
    });
}

/// It is long, so only the lines in view are laid out. The file keeps them short.
fn plain_text(ui: &mut Ui, text: &str) {
    const LINE: f32 = 17.0;
    let size = (ui.available_width() / 46.0).min(12.5);
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), LINE * text.lines().count() as f32), Sense::hover());
    let first = ((ui.clip_rect().top() - rect.top()) / LINE).max(0.0) as usize;
    let in_view = (ui.clip_rect().height() / LINE) as usize + 2;
    for (index, line) in text.lines().enumerate().skip(first).take(in_view) {
        let place = Rect::from_min_size(rect.min + vec2(0.0, LINE * index as f32), vec2(rect.width(), LINE));
        let mut row = ui.new_child(UiBuilder::new().max_rect(place).id_salt(index));
        row.add(Label::new(RichText::new(line).size(size)).truncate());
    }
}
