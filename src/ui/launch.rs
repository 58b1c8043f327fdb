//! Opens the real window.

use std::sync::Arc;

use egui::{IconData, ViewportBuilder};

use super::{Cardroom, Launch, art};
use crate::{described, store};

described! {
    pub enum WindowError {
        NoDisplay => "cli-no-display",
        Unreachable => "cli-display-unreachable",
        Other { fault: String } => "cli-no-window",
    }
}

const SMALLEST_WINDOW: [f32; 2] = [480.0, 420.0];

/// Runs the window until it is closed.
pub fn open_window(launch: Launch) -> Result<(), WindowError> {
    let is_unset = |name: &&str| std::env::var_os(name).is_none_or(|value| value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().all(is_unset)
    {
        return Err(WindowError::NoDisplay);
    }
    let left = store::read_passing_state(&launch.home);
    let size = egui::vec2(left.window_width.into(), left.window_height.into())
        .clamp(SMALLEST_WINDOW.into(), egui::Vec2::splat(8192.0));
    let viewport = ViewportBuilder::default()
        .with_app_id("cardroom")
        .with_icon(Arc::new(icon()))
        .with_inner_size(size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_maximized(left.maximised)
        .with_fullscreen(left.full_screen);
    let options = eframe::NativeOptions { viewport, dithering: false, ..eframe::NativeOptions::default() };
    eframe::run_native("Cardroom", options, Box::new(|creation| Ok(Box::new(Cardroom::new(creation, launch))))).map_err(
        |error| match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => WindowError::Unreachable,
            error => WindowError::Other { fault: error.to_string().replace('\n', " ") },
        },
    )
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let straight = |pixel: &resvg::tiny_skia::PremultipliedColorU8| {
        let colour = pixel.demultiply();
        [colour.red(), colour.green(), colour.blue(), colour.alpha()]
    };
    art::rasterise(art::drawing("icon"), SIDE, SIDE)
        .map(|pixmap| IconData { rgba: pixmap.pixels().iter().flat_map(straight).collect(), width: SIDE, height: SIDE })
        .unwrap_or_default()
}
