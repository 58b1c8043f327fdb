//! The status line: the deal, a remark, and the game's figures.

use egui::{
    Align, Id, Label, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, accesskit::Live, text::LayoutJob, vec2,
};

use super::Cardroom;
use crate::{
    play::{DealChoice, Position},
    text,
    ui::theme,
};

fn figure(ui: &mut Ui, label: &str, value: &str) {
    let palette = theme::palette(ui);
    let mut job = LayoutJob::default();
    job.append(&format!("{label} "), 0.0, egui::TextFormat::simple(egui::FontId::proportional(13.5), palette.weak));
    job.append(value, 0.0, egui::TextFormat::simple(theme::bold(13.5), palette.text));
    ui.label(job);
}

impl Cardroom {
    pub(super) fn status_line(&self, ui: &mut Ui) {
        let game = self.room.game();
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 16.0;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if !self.room.is_dealing() {
                    self.figures().iter().rev().for_each(|(label, value)| figure(ui, label, value));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let remark = self.advice_remark().unwrap_or_else(|| self.remark.clone());
                    // In a narrow window a remark matters more than the game's name.
                    if remark.is_empty() || ui.available_width() > 820.0 {
                        let options = Some(game.options.describe()).filter(|options| !options.is_empty());
                        let title =
                            text::join([Some(game.kind.title.to_owned()), options].into_iter().flatten(), " · ");
                        ui.add(Label::new(RichText::new(title).size(13.5)).truncate());
                    }
                    if !remark.is_empty() {
                        ui.add(
                            Label::new(RichText::new(remark).font(theme::bold(13.5)).color(theme::palette(ui).accent))
                                .truncate(),
                        );
                    }
                });
            });
        });

        let speech = ui.interact(
            Rect::from_min_size(ui.min_rect().min, vec2(1.0, 1.0)),
            Id::unique("announcement"),
            Sense::hover(),
        );
        speech.widget_info(|| WidgetInfo::labeled(Role::Status, true, &self.announcement));
        ui.ctx().accesskit_node_builder(speech.id, |node| node.set_live(Live::Polite));
    }

    fn figures(&self) -> Vec<(&'static str, String)> {
        let game = self.room.game();
        let mut figures = Vec::from_iter(self.standing_outlook().map(|word| ("Outlook", word.to_owned())));
        figures.push(match game.number.filter(|_| !game.starts_written) {
            Some(number) => {
                (if game.attempt.chosen == DealChoice::Daily { "Daily deal" } else { "Deal" }, number.to_string())
            }
            None => ("Deal", "written out".into()),
        });
        if let Position::Patience(position) = game.position() {
            figures.extend(position.layout().counters);
            figures.extend(game.score().map(|score| ("Score", score.to_string())));
            figures.push(("Moves", game.move_count().to_string()));
        }
        figures.push(("Time", text::clock(game.attempt.clock)));
        figures
    }
}
