//! The preferences.

use egui::{Grid, ScrollArea, Slider, Ui};

use crate::{
    message,
    store::Settings,
    tr,
    ui::widgets,
    words::{self, Language},
};

/// Each language under its own name, after the system's.
fn languages() -> impl Iterator<Item = (Option<String>, String)> {
    let named = |language: Language| {
        (Some(language.texts().code.to_owned()), words::say_in(language, &message!("language-name")))
    };
    [(None, tr!("preferences-system-language"))].into_iter().chain(Language::all().map(named))
}

pub(super) fn show(ui: &mut Ui, settings: &mut Settings) {
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        widgets::section(ui, &tr!("preferences-look"));
        Grid::new("preferences").spacing([18.0, 10.0]).show(ui, |ui| {
            ui.label(tr!("preferences-language"));
            widgets::segments(ui, &mut settings.language, languages());
            ui.end_row();
            ui.label(tr!("preferences-theme"));
            widgets::segments(ui, &mut settings.theme, widgets::all_of());
            ui.end_row();
            ui.label(tr!("preferences-zoom"));
            widgets::segments(
                ui,
                &mut settings.zoom_percent,
                [80_u16, 100, 125, 150, 200].map(|percent| (percent, tr!("percent", percent = percent))),
            );
            ui.end_row();
            ui.label(tr!("preferences-card-size"));
            widgets::segments(ui, &mut settings.card_size, widgets::all_of());
            ui.end_row();
            ui.label(tr!("preferences-animation"));
            widgets::segments(ui, &mut settings.animation, widgets::all_of());
            ui.end_row();
            ui.label(tr!("preferences-pace"));
            widgets::segments(ui, &mut settings.computers_pace, widgets::all_of());
            ui.end_row();
            ui.checkbox(&mut settings.sound, tr!("action-sound"));
            ui.add_enabled(
                settings.sound,
                Slider::new(&mut settings.volume_percent, 0..=100).show_value(false).text(tr!("preferences-volume")),
            );
            ui.end_row();
        });
        widgets::section(ui, &tr!("preferences-table"));
        let switches = [
            (&mut settings.one_click, tr!("preferences-one-click"), tr!("preferences-one-click-note")),
            (&mut settings.show_targets, tr!("preferences-targets"), tr!("preferences-targets-note")),
            (&mut settings.show_clock, tr!("preferences-clock"), tr!("preferences-clock-note")),
            (&mut settings.show_dead_ends, tr!("preferences-dead-ends"), tr!("preferences-dead-ends-note")),
            (&mut settings.introductions, tr!("preferences-introductions"), tr!("preferences-introductions-note")),
            (&mut settings.latin_indices, tr!("preferences-latin"), tr!("preferences-latin-note")),
            (&mut settings.left_handed, tr!("preferences-left-handed"), tr!("preferences-left-handed-note")),
            (&mut settings.show_keys, tr!("preferences-keys"), tr!("preferences-keys-note")),
            (&mut settings.automatic_melds, tr!("preferences-melds"), tr!("preferences-melds-note")),
            (&mut settings.show_penalty, tr!("preferences-penalty"), tr!("preferences-penalty-note")),
            (&mut settings.timed, tr!("preferences-timed"), tr!("preferences-timed-note")),
            (&mut settings.show_winnable, tr!("preferences-outlook"), tr!("preferences-outlook-note")),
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
