//! The tests that use the program from outside, as one binary so that they link once.
#![expect(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

#[macro_use]
mod each_game;

mod architecture;
mod coach;
mod command_line;
mod conformance;
mod counted_moves;
mod daily;
mod deals;
mod five_crowns;
mod foreign;
mod game_file;
mod hints;
mod kills;
mod languages;
mod licences;
mod mail;
mod messages;
mod net;
mod packaging;
mod reasons;
mod referee;
mod refusals;
mod relatives;
mod results;
mod review;
mod rules;
mod safe_cards;
mod solver;
mod source;
mod statistics;
mod storage;
mod support;
mod ui;
mod views;
