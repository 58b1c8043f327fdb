//! The thread that turns designs into pixels.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
    sync::mpsc,
    time::Duration,
};

use egui::ColorImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::{ArtFault, Design, DesignId, Picture, compose, sheet::Sheet};
use crate::store::settings::Deck;

/// A parsed sheet can take tens of megabytes, so it is let go soon after its last use.
const KEEP_SHEET: Duration = Duration::from_secs(5);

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

pub(super) fn serve(ctx: &egui::Context, orders: &mpsc::Receiver<Orders>, deliveries: &mpsc::Sender<Delivery>) {
    let mut queue: VecDeque<(Order, Design)> = VecDeque::new();
    let mut sheet: Option<(PathBuf, Option<Sheet>)> = None;
    loop {
        if queue.is_empty() {
            match orders.recv_timeout(if sheet.is_some() { KEEP_SHEET } else { Duration::MAX }) {
                Ok(list) => queue = list.into(),
                Err(mpsc::RecvTimeoutError::Timeout) => sheet = None,
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
        }
        if let Some(newest) = orders.try_iter().last() {
            queue = newest.into();
        }
        let Some((order, design)) = queue.pop_front() else { continue };
        let [width, height] = order.pixels;
        let mut pixmap = None;
        if let Deck::Sheet(path) = &design.deck {
            if sheet.as_ref().is_none_or(|(open, _)| open != path) {
                let opened = open_sheet(path);
                deliveries
                    .send(Delivery::Sheet(
                        path.clone(),
                        opened.as_ref().map(|sheet| sheet.aspect).map_err(Clone::clone),
                    ))
                    .ok();
                sheet = Some((path.clone(), opened.ok()));
            }
            let from_sheet = || sheet.as_ref()?.1.as_ref()?.render(order.picture, width, height);
            pixmap = panic::catch_unwind(AssertUnwindSafe(from_sheet)).ok().flatten();
        }
        let pixmap = pixmap.or_else(|| rasterise(&compose::svg(&design, order.picture), width, height));
        let size = [width as usize, height as usize];
        let image = pixmap.map_or_else(
            || ColorImage::filled(size, egui::Color32::WHITE),
            |pixmap| ColorImage::from_rgba_premultiplied(size, pixmap.data()),
        );
        deliveries.send(Delivery::Image(order, image)).ok();
        // A frame for every card would take the processor from the cards still to come.
        ctx.request_repaint_after(Duration::from_millis(if queue.is_empty() { 0 } else { 60 }));
    }
}

/// A stranger's file must not be able to stop the program, even through a fault in the renderer.
pub fn open_sheet(path: &std::path::Path) -> Result<Sheet, ArtFault> {
    panic::catch_unwind(|| Sheet::open(path)).unwrap_or_else(|_| Err(ArtFault::CannotBeDrawn))
}

/// Draws one of the program's own documents at an exact size.
pub fn rasterise(svg: &str, width: u32, height: u32) -> Option<Pixmap> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default()).ok()?;
    let mut pixmap = Pixmap::new(width, height)?;
    let scale = Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Some(pixmap)
}
