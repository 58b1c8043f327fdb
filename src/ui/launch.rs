//! Opens the real window.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::Arc,
};

use eframe::{NativeOptions, Renderer};
use egui::{IconData, ViewportBuilder};
use strum::VariantArray;

use super::{Cardroom, Launch, art};
use crate::{described, store};

described! {
    pub enum WindowError {
        NoDisplay => "cli-no-display",
        Unreachable => "cli-display-unreachable",
        NoGraphics { fault: String } => "launch-no-graphics",
        Crashed { fault: String } => "launch-crashed",
    }
}

const SMALLEST_WINDOW: [f32; 2] = [480.0, 420.0];

/// In the order in which they are tried. Many virtual machines and remote desktops have only OpenGL 1.1, and there
/// Direct3D draws in software.
#[derive(Clone, Copy, strum::VariantArray)]
enum Graphics {
    OpenGl,
    #[cfg(windows)]
    Direct3d,
    #[cfg(windows)]
    Vulkan,
}

impl Graphics {
    fn options(self) -> NativeOptions {
        match self {
            Self::OpenGl => NativeOptions { renderer: Renderer::Glow, ..NativeOptions::default() },
            #[cfg(windows)]
            Self::Direct3d => through_wgpu(wgpu::Backends::DX12),
            #[cfg(windows)]
            Self::Vulkan => through_wgpu(wgpu::Backends::VULKAN),
        }
    }
}

#[cfg(windows)]
fn through_wgpu(backends: wgpu::Backends) -> NativeOptions {
    let mut setup = eframe::egui_wgpu::WgpuSetupCreateNew::without_display_handle();
    setup.instance_descriptor.backends = backends;
    let mut options = NativeOptions { renderer: Renderer::Wgpu, ..NativeOptions::default() };
    options.wgpu_options.wgpu_setup = eframe::egui_wgpu::WgpuSetup::CreateNew(setup);
    options
}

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
    #[cfg(target_os = "macos")]
    super::desktop::apple_events::subscribe();
    let (mut launch, mut outcome) = (Some(launch), Ok(()));
    for &graphics in Graphics::VARIANTS {
        // It is taken once a window has opened, and what goes wrong after that is not for another renderer to mend.
        if launch.is_some() {
            outcome = run(viewport.clone(), graphics, &mut launch);
        }
    }
    outcome
}

fn run(viewport: ViewportBuilder, graphics: Graphics, launch: &mut Option<Launch>) -> Result<(), WindowError> {
    let options = NativeOptions {
        viewport,
        dithering: false,
        // The toolkit's own menu would take Cmd+H, and quit at Cmd+Q without the question about unsaved games.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..graphics.options()
    };
    let create: eframe::AppCreator<'_> =
        Box::new(|creation| Ok(Box::new(Cardroom::new(creation, launch.take().ok_or("a second window")?))));
    // The libraries under the toolkit panic where a driver or a library of the system's is missing.
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("Cardroom", options, create))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => Err(WindowError::Unreachable),
        Ok(Err(error)) => Err(WindowError::NoGraphics { fault: error.to_string().replace('\n', " ") }),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(WindowError::Crashed { fault: text.unwrap_or_default().replace('\n', " ") })
        }
    }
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
