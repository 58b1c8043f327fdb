//! The one table on which every patience is played. It knows layouts and legal moves, and no game.

mod arch;
mod callout;
mod company;
mod geometry;
mod gestures;
mod names;
mod plan;
mod scene;
mod scenery;
mod table;
mod target;

pub(super) use callout::Callout;
pub(super) use company::Companion;
pub(super) use scene::picture;
pub(super) use table::{Appearance, Table};
pub(super) use target::Input;
