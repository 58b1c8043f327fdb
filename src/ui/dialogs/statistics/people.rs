//! Each named person's figures, and how they stand against each other.

use egui::{Grid, RichText, ScrollArea, Ui};

use crate::{
    store::Person,
    tr,
    ui::{theme, widgets},
};

/// Those with the most games.
const MOST_COMPARED: usize = 8;

pub(super) fn show(ui: &mut Ui, people: &[Person]) {
    if people.is_empty() {
        ui.weak(tr!("statistics-no-people"));
        return;
    }
    let name = |person: &Person| RichText::new(crate::words::say(&person.name)).font(theme::bold(14.5));
    let has_scores = people.iter().any(|person| person.mean_score().is_some());
    let columns = if has_scores { 4 } else { 2 };
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.weak(if has_scores { tr!("statistics-people-note") } else { tr!("statistics-people-races") });
        Grid::new("people").striped(true).min_col_width(84.0).min_row_height(28.0).show(ui, |ui| {
            for title in [
                String::new(),
                tr!("figure-played"),
                tr!("figure-won"),
                tr!("figure-mean-score"),
                tr!("figure-times-out"),
            ]
            .into_iter()
            .take(columns + 1)
            {
                ui.weak(title);
            }
            ui.end_row();
            for person in people {
                ui.label(name(person));
                for figure in [
                    person.games.to_string(),
                    person.wins.to_string(),
                    person.mean_score().map_or_else(|| tr!("no-value"), |mean| format!("{mean:.0}")),
                    person.times_out.to_string(),
                ]
                .into_iter()
                .take(columns)
                {
                    ui.label(figure);
                }
                ui.end_row();
            }
        });
        let compared: Vec<&Person> = people
            .iter()
            .filter(|person| people.iter().any(|other| person.against(other).is_some()))
            .take(MOST_COMPARED)
            .collect();
        if compared.is_empty() {
            return;
        }
        widgets::section(ui, &tr!("statistics-head-to-head"));
        ui.weak(tr!("statistics-head-to-head-note"));
        Grid::new("head to head").striped(true).min_col_width(84.0).min_row_height(28.0).show(ui, |ui| {
            ui.label("");
            for person in &compared {
                ui.label(name(person));
            }
            ui.end_row();
            for person in &compared {
                ui.label(name(person));
                for other in &compared {
                    ui.label(
                        person.against(other).map_or_else(String::new, |(ahead, behind)| format!("{ahead} – {behind}")),
                    );
                }
                ui.end_row();
            }
        });
    });
}
