//! A box with a few sentences, drawn without OpenGL, since the lack of that is what it most often has to say. Linux has
//! no such box that every desktop is sure to offer.

use std::{error::Error, num::NonZero, rc::Rc, sync::Arc};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};
use softbuffer::{Context, Surface};
use winit::{
    application::ApplicationHandler,
    dpi::LogicalSize,
    event::{ElementState, WindowEvent},
    event_loop::{ActiveEventLoop, EventLoop},
    window::{Window, WindowId},
};

const WIDTH: u32 = 600;
const LETTERS_IN_A_LINE: usize = 60;

struct PlainBox {
    title: String,
    picture: usvg::Tree,
    surface: Option<Surface<Rc<Window>, Rc<Window>>>,
}

/// Returns at any key or click. A process has one event loop for good, so this needs one of its own.
pub fn show(title: &str, text: &str, button: &str) -> Result<(), Box<dyn Error>> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    let options =
        usvg::Options { fontdb: Arc::new(fonts), font_family: "DejaVu Sans".into(), ..usvg::Options::default() };
    let picture = usvg::Tree::from_str(&drawing(title, text, button), &options)?;
    Ok(EventLoop::new()?.run_app(&mut PlainBox { title: title.to_owned(), picture, surface: None })?)
}

fn drawing(title: &str, text: &str, button: &str) -> String {
    let words = |x: u32, y: usize, style: &str, words: &str| {
        let escaped = words.replace(char::is_control, " ").replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<text x="{x}" y="{y}" {style}>{escaped}</text>"#)
    };
    let mut parts = vec![words(28, 48, r##"font-size="21" fill="#e8c068""##, title)];
    let mut y = 64;
    for line in textwrap::wrap(text, LETTERS_IN_A_LINE) {
        y += 23;
        parts.push(words(28, y, r##"font-size="15" fill="#f0ece0""##, &line));
    }
    parts.push(format!(
        r##"<rect x="{}" y="{}" width="120" height="34" rx="7" fill="#e8c068"/>"##,
        WIDTH - 148,
        y + 24
    ));
    parts.push(words(WIDTH - 88, y + 46, r#"font-size="15" text-anchor="middle""#, button));
    let start = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{}">"#, y + 82);
    format!("{start}{}</svg>", parts.concat())
}

impl PlainBox {
    fn open(&self, events: &ActiveEventLoop) -> Option<Surface<Rc<Window>, Rc<Window>>> {
        let size = LogicalSize::new(self.picture.size().width(), self.picture.size().height());
        let attributes =
            Window::default_attributes().with_title(&self.title).with_inner_size(size).with_resizable(false);
        let window = Rc::new(events.create_window(attributes).ok()?);
        Surface::new(&Context::new(Rc::clone(&window)).ok()?, window).ok()
    }

    fn paint(&mut self) -> Option<()> {
        let surface = self.surface.as_mut()?;
        let (size, scale) = (surface.window().inner_size(), surface.window().scale_factor() as f32);
        let mut pixmap = Pixmap::new(size.width, size.height)?;
        pixmap.fill(resvg::tiny_skia::Color::from_rgba8(32, 40, 38, 255));
        resvg::render(&self.picture, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        surface.resize(NonZero::new(size.width)?, NonZero::new(size.height)?).ok()?;
        let mut buffer = surface.buffer_mut().ok()?;
        for (shown, drawn) in buffer.iter_mut().zip(pixmap.pixels()) {
            *shown = u32::from_be_bytes([0, drawn.red(), drawn.green(), drawn.blue()]);
        }
        buffer.present().ok()
    }
}

impl ApplicationHandler for PlainBox {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.surface = self.open(events);
        if self.surface.is_none() {
            events.exit();
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let is_done = match event {
            WindowEvent::RedrawRequested => self.paint().is_none(),
            WindowEvent::CloseRequested | WindowEvent::MouseInput { state: ElementState::Released, .. } => true,
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => event.state.is_pressed() && !is_synthetic,
            _ => false,
        };
        if is_done {
            self.surface = None;
            events.exit();
        }
    }
}
