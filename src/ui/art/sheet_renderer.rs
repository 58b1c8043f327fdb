//! The thread that gets the cards of outside sheets. It is not the built-in decks' thread, so that no
//! sheet can hold those up.

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use egui::ColorImage;

use super::{
    Design, card_renderer,
    orders::{Delivery, DeliverySender, Order, Orders, Queue},
    sheet_process::{SheetProcess, Stop},
};

/// A parsed sheet can take tens of megabytes, so its process ends soon after its last use.
const KEEP_SHEET: Duration = Duration::from_secs(5);

struct Renderer {
    program: PathBuf,
    queue: Queue,
    sender: DeliverySender,
    open: Option<(PathBuf, SheetProcess)>,
}

pub(super) fn serve(program: PathBuf, orders: mpsc::Receiver<Orders>, sender: DeliverySender) {
    let mut renderer = Renderer { program, queue: Queue::new(orders), sender, open: None };
    loop {
        match renderer.queue.next(if renderer.open.is_some() { KEEP_SHEET } else { Duration::MAX }) {
            Ok((order, design)) => renderer.fill(order, &design),
            Err(mpsc::RecvTimeoutError::Timeout) => renderer.open = None,
            Err(mpsc::RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Renderer {
    fn fill(&mut self, order: Order, design: &Design) {
        let Some(path) = design.sheet() else { return };
        match self.draw(path, order) {
            Ok(card) => {
                let size = order.pixels.map(|side| side as usize);
                let image = card.map_or_else(
                    || card_renderer::built_in(design, order),
                    |card| ColorImage::from_rgba_premultiplied(size, &card),
                );
                self.sender.deliver(Delivery::Image(order, image), &self.queue);
            }
            Err(Stop::Unwanted) => self.open = None,
            Err(Stop::Fault(fault)) => {
                self.open = None;
                self.queue.drop_sheet(path);
                self.sender.deliver(Delivery::Sheet(path.to_owned(), Err(fault)), &self.queue);
            }
        }
    }

    fn draw(&mut self, path: &Path, order: Order) -> Result<Option<Vec<u8>>, Stop> {
        let process = match &mut self.open {
            Some((open, process)) if open == path => process,
            other => {
                *other = None;
                let (process, aspect) = SheetProcess::open(&self.program, path, || self.queue.still_wants(path))?;
                self.sender.deliver(Delivery::Sheet(path.to_owned(), Ok(aspect)), &self.queue);
                &mut other.insert((path.to_owned(), process)).1
            }
        };
        process.draw(order.picture, order.pixels, || self.queue.still_wants(path))
    }
}
