//! What the window shows of a table with others, besides the cards.

mod connecting;
mod ending;
mod lobby;
mod people;
mod question;
mod side_panel;
mod strips;
mod tally;

pub(super) use connecting::{relay_note, return_label};
pub(super) use ending::ending;
pub(super) use lobby::before_play;
pub(super) use people::colour_of;
pub(super) use question::TableQuestion;
pub(super) use side_panel::SidePanel;
pub(super) use strips::{aside_strip, trouble_strip};
