//! The statistics: an overview of all games, and one game's figures, plot and history.

mod best_scores;
mod history;
mod mistakes;
mod overview;
mod pages;
mod people;
mod plot;

pub(super) use pages::StatisticsPages;
