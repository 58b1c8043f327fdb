//! The thread that turns the built-in designs into pixels.

use std::{sync::mpsc, time::Duration};

use egui::ColorImage;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::{
    Design, compose,
    orders::{Delivery, DeliverySender, Order, Orders, Queue},
};

pub(super) fn serve(orders: mpsc::Receiver<Orders>, sender: &DeliverySender) {
    let mut queue = Queue::new(orders);
    while let Ok((order, design)) = queue.next(Duration::MAX) {
        sender.deliver(Delivery::Image(order, built_in(&design, order)), &queue);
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
