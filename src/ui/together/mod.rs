//! What the window shows of a table with others, besides the cards.

mod ending;
mod lobby;
mod people;
mod question;
mod side_panel;

pub(super) use ending::ending;
pub(super) use lobby::before_play;
pub(super) use people::colour_of;
pub(super) use question::TableQuestion;
pub(super) use side_panel::{SidePanel, trouble_strip};
