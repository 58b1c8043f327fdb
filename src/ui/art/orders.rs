//! What the gallery asks of the threads that draw, and how their pictures come back.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::mpsc,
    time::Duration,
};

use egui::ColorImage;

use super::{ArtFault, Design, DesignId, Picture};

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

    pub(super) fn next(&mut self, timeout: Duration) -> Result<(Order, Design), mpsc::RecvTimeoutError> {
        loop {
            self.catch_up();
            self.is_replaced = false;
            match self.waiting.pop_front() {
                Some(order) => return Ok(order),
                None => self.waiting = self.lists.recv_timeout(timeout)?.into(),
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
pub(super) struct DeliverySender {
    pub ctx: egui::Context,
    pub deliveries: mpsc::Sender<Delivery>,
}

impl DeliverySender {
    pub(super) fn deliver(&self, delivery: Delivery, queue: &Queue) {
        self.deliveries.send(delivery).ok();
        // A frame for every card would take the processor from the cards still to come.
        self.ctx.request_repaint_after(Duration::from_millis(if queue.waiting.is_empty() { 0 } else { 60 }));
    }
}
