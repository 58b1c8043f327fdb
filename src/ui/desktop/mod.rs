//! What the toolkit leaves to each desktop: the file dialog, the system's theme, a box for a failure, and opened links.

#[cfg(target_os = "macos")]
pub(super) mod apple_events;
pub(super) mod handover;
#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod plain_box;
#[cfg(target_os = "linux")]
mod portal;
mod request;

#[cfg(not(target_os = "linux"))]
pub(super) use native::{FileDialog, follow_theme, message_box};
pub(super) use request::{FileAnswer, FileRequest, Parent};
#[cfg(target_os = "linux")]
pub(super) use {
    plain_box::show as message_box,
    portal::{FileDialog, follow_theme},
};
