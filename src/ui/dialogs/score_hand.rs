//! Scores a Five Crowns hand from a real table, typed or tapped in.

use egui::{Button, Rect, RichText, ScrollArea, Sense, TextEdit, Ui, vec2};

use itertools::Itertools;

use super::DialogContext;
use crate::{
    cards::{Face, Rank, Suit},
    games::{
        GameKind,
        five_crowns::{self, Arrangement, HandSize},
    },
    message,
    message::{Describe, Message},
    tr,
    ui::text_menu,
    ui::{
        animation::{Easel, Pose, Trim},
        art::{self, Inks},
        theme::{self, felt},
        widgets,
    },
    words,
};

#[derive(Default)]
pub struct ScoreHand {
    typed: String,
    /// `None` goes by the number of cards.
    pub(super) size: Option<HandSize>,
    /// It may be given only the cards that are left over, whose number says nothing of the round.
    needs_round: bool,
}

impl ScoreHand {
    pub(super) fn for_round(size: HandSize) -> Self {
        Self { typed: String::new(), size: Some(size), needs_round: true }
    }
    pub fn show(&mut self, ui: &mut Ui, context: &mut DialogContext<'_>) {
        ScrollArea::both().auto_shrink([false, false]).show(ui, |ui| {
            let label = ui.label(tr!("score-hand-cards"));
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text(tr!("score-hand-example"))
                .char_limit(200)
                .margin(8.0)
                .desired_width(f32::INFINITY);
            let field = ui.add(field).labelled_by(label.id);
            text_menu::attach(&field);
            widgets::focus_by_default(&field);
            self.keypad(ui);
            ui.horizontal(|ui| {
                ui.label(tr!("score-hand-wild"));
                ui.spacing_mut().button_padding.x = 8.0;
                let sizes =
                    (3..=13).filter_map(HandSize::new).map(|size| (Some(size), words::rank_index(size.wild_rank())));
                let by_size = if self.needs_round { None } else { Some((None, tr!("score-hand-by-size"))) };
                widgets::segments(ui, &mut self.size, by_size.into_iter().chain(sizes));
            });
            if self.typed.trim().is_empty() {
                return;
            }
            match self.score() {
                Ok((arrangement, size)) => show_arrangement(ui, context, &arrangement, size),
                Err(fault) => {
                    ui.colored_label(ui.visuals().error_fg_color, words::sentence(&fault));
                }
            }
        });
    }

    pub(super) fn penalty(&self) -> Option<u32> {
        Some(self.score().ok()?.0.penalty)
    }

    fn score(&self) -> Result<(Arrangement, HandSize), Message> {
        let faces = five_crowns::read_hand(&self.typed).map_err(|fault| fault.describe())?;
        let size = self
            .size
            .or(HandSize::new(faces.len()))
            .ok_or_else(|| message!("score-hand-no-round", count = faces.len()))?;
        Ok((five_crowns::arrange(&faces, size), size))
    }

    fn keypad(&mut self, ui: &mut Ui) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
            ui.spacing_mut().button_padding = vec2(4.0, 2.0);
            for suit in Suit::WITH_STARS {
                ui.horizontal(|ui| {
                    let joker = (suit == Suit::Clubs).then_some(Face::Joker);
                    for face in Rank::span(3, 13).map(|rank| Face::Standard(rank, suit)).chain(joker) {
                        let ink = egui::Color32::from_hex(art::ink(face, Inks::FiveColours)).unwrap_or(felt::INK);
                        let key = Button::new(
                            RichText::new(words::say(&face.short_name())).font(theme::bold(15.0)).color(ink),
                        )
                        .fill(felt::PAPER);
                        if ui.add(key.min_size(vec2(44.0, 27.0))).clicked() {
                            let typed = self.typed.trim();
                            self.typed = if typed.is_empty() { face.to_string() } else { format!("{typed} {face}") };
                        }
                    }
                    if suit == Suit::Stars
                        && ui.add(Button::new(tr!("score-hand-clear")).min_size(vec2(44.0, 27.0))).clicked()
                    {
                        self.typed.clear();
                    }
                });
            }
        });
    }
}

fn show_arrangement(ui: &mut Ui, context: &mut DialogContext<'_>, arrangement: &Arrangement, size: HandSize) {
    let verdict = if arrangement.left.is_empty() {
        tr!("score-hand-all-meld", points = arrangement.penalty)
    } else {
        let cards = arrangement.left.iter().map(|face| words::say(&face.short_name())).join(" ");
        tr!("score-hand-left", points = arrangement.penalty, cards = cards)
    };
    ui.label(RichText::new(verdict).font(theme::bold(17.0)));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 130.0), Sense::hover());
    context.cloths.paint(ui.painter(), rect, &context.settings.cloth);
    let Some(kind) = GameKind::with_id(five_crowns::DEFINITION.id) else { return };
    let design = context.design(kind);
    let mut easel = Easel::still(ui, context.gallery, design, rect);
    let mut place =
        Rect::from_min_size(rect.min + vec2(12.0, 16.0), vec2((98.0 / easel.proportions().aspect).round(), 98.0));
    for (group, loose) in arrangement.melds.iter().map(|meld| (meld, false)).chain([(&arrangement.left, true)]) {
        for &face in group {
            easel.shadow(Pose::at(place), 0.0);
            easel.card(
                Some(face),
                place.size(),
                Pose::at(place),
                if loose { felt::SHADE } else { egui::Color32::WHITE },
            );
            easel.trim(Pose::at(place), Trim { wild: size.is_wild(face), ..Trim::default() });
            place = place.translate(vec2(23.0, 0.0));
        }
        place = place.translate(vec2(place.width() - 16.0, 0.0));
    }
}
