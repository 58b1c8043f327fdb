//! The eframe app: a thin shell of parts that each own their state.

mod advice;
mod announce;
mod at_table;
mod clipboard;
mod commands;
mod company;
mod events;
mod files;
mod frame;
mod guide;
mod key_order;
mod keys;
mod menus;
mod notices;
mod overlays;
mod result;
mod shell;
mod situation;
mod speech;
mod status;
mod table;
mod window;

pub use shell::{Cardroom, Launch, Surroundings};
