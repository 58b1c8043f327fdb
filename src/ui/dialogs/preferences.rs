use egui::{Grid, ScrollArea, Slider, Ui};

use crate::{store::Settings, ui::widgets};

pub(crate) fn show(ui: &mut Ui, settings: &mut Settings) {
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        widgets::section(ui, "Look and sound");
        Grid::new("preferences").spacing([18.0, 10.0]).show(ui, |ui| {
            ui.label("Menus");
            widgets::segments(ui, &mut settings.theme, widgets::all_of());
            ui.end_row();
            ui.label("Zoom");
            widgets::segments(
                ui,
                &mut settings.zoom_percent,
                [80, 100, 125, 150, 200].map(|percent| (percent, format!("{percent}%"))),
            );
            ui.end_row();
            ui.label("Animation");
            widgets::segments(ui, &mut settings.animation, widgets::all_of());
            ui.end_row();
            ui.checkbox(&mut settings.sound, "Sound");
            ui.add_enabled(
                settings.sound,
                Slider::new(&mut settings.volume_percent, 0..=100).show_value(false).text("Volume"),
            );
            ui.end_row();
        });
        widgets::section(ui, "At the table");
        let switches = [
            (&mut settings.left_handed, "Left-handed layout", "Mirrors the stock, cells and foundations."),
            (&mut settings.show_keys, "Show each pile’s key", "In Shenzhen, Pasyans and Kabufuda."),
            (
                &mut settings.timed,
                "Timed scoring",
                "The clock counts in Klondike’s standard score, from the next game.",
            ),
            (
                &mut settings.show_winnable,
                "Always show whether I can still win",
                "In the status line. Such games are marked as assisted.",
            ),
        ];
        for (switch, label, note) in switches {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.checkbox(switch, label);
            ui.horizontal(|ui| {
                ui.add_space(26.0);
                ui.add(egui::Label::new(egui::RichText::new(note).small().weak()).wrap());
            });
            ui.add_space(4.0);
        }
    });
}
