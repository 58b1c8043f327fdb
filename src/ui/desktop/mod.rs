//! What the toolkit leaves to each desktop: the file dialog and the system's theme.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod portal;
mod request;

#[cfg(not(target_os = "linux"))]
pub(super) use native::{FileDialog, follow_theme};
#[cfg(target_os = "linux")]
pub(super) use portal::{FileDialog, follow_theme};
pub(super) use request::{FileAnswer, FileRequest, Parent};
