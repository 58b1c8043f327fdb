//! The thread that turns the built-in designs into pixels, and the orders that it works from.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use egui::ColorImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::{ArtFault, Design, DesignId, Picture, compose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    pub design: DesignId,
    pub picture: Picture,
    pub pixels: [u32; 2],
}

pub(super) enum Delivery {
    Image(Order, ColorImage),
    /// A sheet's aspect, or why it cannot be used.
    Sheet(PathBuf, Result<f32, ArtFault>),
}

/// Each list of orders replaces what is left of the one before.
pub(super) type Orders = Vec<(Order, Design)>;

pub(super) struct Queue {
    lists: mpsc::Receiver<Orders>,
    waiting: VecDeque<(Order, Design)>,
    /// A new list has come since the last order was taken.
    is_replaced: bool,
}

impl Queue {
    pub(super) fn new(lists: mpsc::Receiver<Orders>) -> Self {
        Self { lists, waiting: VecDeque::new(), is_replaced: false }
    }

    pub(super) fn next(&mut self, patience: Duration) -> Result<(Order, Design), mpsc::RecvTimeoutError> {
        loop {
            self.catch_up();
            self.is_replaced = false;
            match self.waiting.pop_front() {
                Some(order) => return Ok(order),
                None => self.waiting = self.lists.recv_timeout(patience)?.into(),
            }
        }
    }

    /// Of the sheet of the last order taken.
    pub(super) fn still_wants(&mut self, sheet: &Path) -> bool {
        self.catch_up();
        !self.is_replaced || self.waiting.iter().any(|(_, design)| design.sheet() == Some(sheet))
    }

    pub(super) fn drop_sheet(&mut self, sheet: &Path) {
        self.catch_up();
        self.waiting.retain(|(_, design)| design.sheet() != Some(sheet));
    }

    fn catch_up(&mut self) {
        if let Some(newest) = self.lists.try_iter().last() {
            self.waiting = newest.into();
            self.is_replaced = true;
        }
    }
}

#[derive(Clone)]
pub(super) struct Courier {
    pub ctx: egui::Context,
    pub deliveries: mpsc::Sender<Delivery>,
}

impl Courier {
    pub(super) fn deliver(&self, delivery: Delivery, queue: &Queue) {
        self.deliveries.send(delivery).ok();
        // A frame for every card would take the processor from the cards still to come.
        self.ctx.request_repaint_after(Duration::from_millis(if queue.waiting.is_empty() { 0 } else { 60 }));
    }
}

pub(super) fn serve(orders: mpsc::Receiver<Orders>, courier: &Courier) {
    let mut queue = Queue::new(orders);
    while let Ok((order, design)) = queue.next(Duration::MAX) {
        courier.deliver(Delivery::Image(order, built_in(&design, order)), &queue);
    }
}

/// For a sheet's design, this is the card of the Traditional deck.
pub(super) fn built_in(design: &Design, order: Order) -> ColorImage {
    let ([width, height], size) = (order.pixels, order.pixels.map(|side| side as usize));
    match rasterise(&compose::svg(design, order.picture), width, height) {
        Some(pixmap) => ColorImage::from_rgba_premultiplied(size, pixmap.data()),
        None => ColorImage::filled(size, egui::Color32::WHITE),
    }
}

/// Draws one of the program's own documents at an exact size.
pub fn rasterise(svg: &str, width: u32, height: u32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let mut pixmap = Pixmap::new(width, height)?;
    let scale = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Some(pixmap)
}
