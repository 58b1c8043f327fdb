//! The Five Crowns table.

mod gestures;
mod hand_order;
mod names;
mod scene;
mod scenery;
mod score_sheet;
mod scored;
mod spread;
mod table;
mod target;
mod viewer;

pub(super) use names::announce;
pub(super) use score_sheet::show as score_sheet;
pub(super) use table::{Table, picture};
pub(super) use target::Input;
pub(super) use viewer::{Help, Screen};
