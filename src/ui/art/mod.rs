//! Pictures of cards and cloths, drawn at their exact size away from the window's thread.

mod card_renderer;
mod cloth;
mod compose;
mod design;
mod drawings;
pub mod emblems;
mod fault;
mod gallery;
mod lettering;
mod orders;
mod sheet;
mod sheet_helper;
pub(super) mod sheet_list;
mod sheet_process;
mod sheet_renderer;

pub(super) use card_renderer::rasterise;
pub(super) use cloth::{Cloths, read_picture};
pub(super) use compose::ink;
pub(super) use design::{ASPECT, CORNER, Design, DesignId, Inks, Picture, Proportions};
pub(super) use drawings::drawing;
pub(super) use fault::ArtFault;
pub(super) use gallery::Gallery;
pub use sheet_helper::{SHEET_HELPER, serve_sheet};
pub(super) use sheet_process::try_sheet;
