//! The preferences.

use egui::{Grid, ScrollArea, Slider, Ui};

use crate::{
    described, message,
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

described! {
    #[derive(Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
    pub enum PreferencesPage {
        #[default]
        Look => "preferences-look",
        Moving => "preferences-moving",
        Telling => "preferences-telling",
        Games => "preferences-games",
    }
}

pub(super) fn show(ui: &mut Ui, settings: &mut Settings, page: &mut PreferencesPage) {
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        widgets::segments(ui, page, widgets::all_of());
        ui.separator();
        match page {
            PreferencesPage::Look => look(ui, settings),
            PreferencesPage::Moving => moving(ui, settings),
            PreferencesPage::Telling => telling(ui, settings),
            PreferencesPage::Games => games(ui, settings),
        }
    });
}

fn switch(ui: &mut Ui, is_on: &mut bool, label: &str, note: &str) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 22.0;
        widgets::switch(ui, is_on, label);
        ui.horizontal(|ui| {
            ui.add_space(26.0);
            ui.add(egui::Label::new(egui::RichText::new(note).small().weak()).wrap());
        });
    });
}

fn look(ui: &mut Ui, settings: &mut Settings) {
    switch(ui, &mut settings.large_print, &tr!("preferences-large-print"), &tr!("preferences-large-print-note"));
    Grid::new("preferences").spacing([18.0, 10.0]).show(ui, |ui| {
        ui.label(tr!("preferences-language"));
        widgets::segments(ui, &mut settings.language, languages());
        ui.end_row();
        ui.label(tr!("preferences-theme"));
        widgets::segments(ui, &mut settings.theme, widgets::all_of());
        ui.end_row();
        ui.label(tr!("preferences-zoom"));
        let zooms = [80_u16, 100, 125, 150, 200].map(|percent| (percent, tr!("percent", percent = percent)));
        widgets::segments(ui, &mut settings.zoom_percent, zooms);
        ui.end_row();
        ui.label(tr!("preferences-card-size"));
        widgets::segments(ui, &mut settings.card_size, widgets::all_of());
        ui.end_row();
        ui.label(tr!("preferences-animation"));
        widgets::segments(ui, &mut settings.animation, widgets::all_of());
        ui.end_row();
        widgets::switch(ui, &mut settings.sound, &tr!("action-sound"));
        let volume = Slider::new(&mut settings.volume_percent, 0..=100).show_value(false);
        ui.add_enabled(settings.sound, volume.text(tr!("preferences-volume")));
        ui.end_row();
    });
}

fn moving(ui: &mut Ui, settings: &mut Settings) {
    switch(ui, &mut settings.one_click, &tr!("preferences-one-click"), &tr!("preferences-one-click-note"));
    switch(ui, &mut settings.show_targets, &tr!("preferences-targets"), &tr!("preferences-targets-note"));
    switch(ui, &mut settings.left_handed, &tr!("preferences-left-handed"), &tr!("preferences-left-handed-note"));
    switch(ui, &mut settings.show_keys, &tr!("preferences-keys"), &tr!("preferences-keys-note"));
}

fn telling(ui: &mut Ui, settings: &mut Settings) {
    switch(ui, &mut settings.show_clock, &tr!("preferences-clock"), &tr!("preferences-clock-note"));
    switch(ui, &mut settings.show_dead_ends, &tr!("preferences-dead-ends"), &tr!("preferences-dead-ends-note"));
    switch(ui, &mut settings.show_winnable, &tr!("preferences-outlook"), &tr!("preferences-outlook-note"));
    switch(ui, &mut settings.introductions, &tr!("preferences-introductions"), &tr!("preferences-introductions-note"));
}

fn games(ui: &mut Ui, settings: &mut Settings) {
    switch(ui, &mut settings.timed, &tr!("preferences-timed"), &tr!("preferences-timed-note"));
    switch(ui, &mut settings.latin_indices, &tr!("preferences-latin"), &tr!("preferences-latin-note"));
    switch(ui, &mut settings.automatic_melds, &tr!("preferences-melds"), &tr!("preferences-melds-note"));
    switch(ui, &mut settings.show_penalty, &tr!("preferences-penalty"), &tr!("preferences-penalty-note"));
    ui.horizontal(|ui| {
        ui.label(tr!("preferences-pace"));
        widgets::segments(ui, &mut settings.computers_pace, widgets::all_of());
    });
}
