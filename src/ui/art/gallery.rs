//! The card textures in use. Asking for one does not wait: until it is drawn, the nearest stands in.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use egui::{Context, TextureHandle, TextureId, TextureOptions, Vec2};
use rustc_hash::FxHashMap;

use super::{
    ASPECT, ArtFault, Design, DesignId, Picture, Proportions, card_renderer,
    orders::{Delivery, DeliverySender, Order, Orders},
    sheet_renderer,
};
use crate::store::settings::Deck;

/// No card is drawn larger, whatever the window.
const MOST_PIXELS: u32 = 2048;
const FIRST_FRAME_WAIT: Duration = Duration::from_millis(120);

struct Print {
    order: Order,
    texture: TextureHandle,
    last_used: u64,
}

pub struct Gallery {
    ctx: Context,
    designs: Vec<Design>,
    prints: FxHashMap<Picture, Vec<Print>>,
    sheets: HashMap<PathBuf, Result<f32, ArtFault>>,
    /// The sheets of whose faults the player has been told.
    told: HashSet<PathBuf>,
    /// No card of another design stands in, as in a deck's preview.
    pub is_strict: bool,
    /// What this frame lacked, most urgent first, and what the renderer was last told.
    wanted: Vec<Order>,
    ordered: Vec<Order>,
    /// How many of `wanted` were painted, if the rest are only prefetched.
    painted: Option<usize>,
    orders: mpsc::Sender<Orders>,
    sheet_orders: mpsc::Sender<Orders>,
    deliveries: mpsc::Receiver<Delivery>,
    frame: u64,
    pixels_per_point: f32,
    /// It draws nothing, and every card is blank.
    is_blank: bool,
}

impl Gallery {
    /// `program` is the binary that draws outside sheets.
    pub fn new(ctx: &Context, program: PathBuf) -> Self {
        let (orders, queue) = mpsc::channel();
        let (sheet_orders, sheet_queue) = mpsc::channel();
        let (channel, deliveries) = mpsc::channel();
        let sender = DeliverySender { ctx: ctx.clone(), deliveries: channel };
        let sheet_sender = sender.clone();
        thread::spawn(move || card_renderer::serve(queue, &sender));
        thread::spawn(move || sheet_renderer::serve(program, sheet_queue, sheet_sender));
        Self {
            ctx: ctx.clone(),
            designs: Vec::new(),
            prints: FxHashMap::default(),
            sheets: HashMap::new(),
            told: HashSet::new(),
            is_strict: false,
            sheet_orders,
            wanted: Vec::new(),
            ordered: Vec::new(),
            painted: None,
            orders,
            deliveries,
            frame: 0,
            pixels_per_point: 1.0,
            is_blank: false,
        }
    }

    pub fn blank(ctx: &Context) -> Self {
        Self { is_blank: true, ..Self::new(ctx, PathBuf::new()) }
    }

    pub fn design_id(&mut self, design: Design) -> DesignId {
        if let Some(index) = self.designs.iter().position(|known| *known == design) {
            return DesignId(index);
        }
        self.designs.push(design);
        DesignId(self.designs.len() - 1)
    }

    pub fn proportions(&self, design: DesignId) -> Proportions {
        let (aspect, index_height) = match &self.designs[design.0].deck {
            Deck::Sheet(path) => (self.sheets.get(path).and_then(|sheet| sheet.clone().ok()).unwrap_or(ASPECT), 0.22),
            Deck::Simple => (ASPECT, 0.24),
            Deck::Traditional | Deck::Russian => (ASPECT, 0.17),
        };
        Proportions { aspect, index_height }
    }

    /// Why a design's sheet cannot be used.
    pub fn fault(&self, design: DesignId) -> Option<&ArtFault> {
        let Deck::Sheet(path) = &self.designs[design.0].deck else { return None };
        self.sheets.get(path)?.as_ref().err()
    }

    /// A sheet's fault, the first time that it is asked for.
    pub fn untold_fault(&mut self, sheet: &Path) -> Option<ArtFault> {
        let fault = self.sheets.get(sheet)?.as_ref().err()?;
        let is_untold = self.told.insert(sheet.to_owned());
        is_untold.then(|| fault.clone())
    }

    /// The built-in deck stands in for a sheet that cannot be used, and for one that has yet to give a first card.
    pub fn texture(&mut self, design: DesignId, picture: Picture, size: Vec2) -> Option<TextureId> {
        if self.is_blank {
            return None;
        }
        if matches!(picture, Picture::Set(_)) && self.designs[design.0].sheet().is_some() {
            return self.built_in_print(design, picture, size);
        }
        if self.designs[design.0].sheet().is_none() {
            return self.nearest_print(design, picture, size);
        }
        let own = if self.fault(design).is_none() { self.nearest_print(design, picture, size) } else { None };
        if own.is_some() || self.is_strict {
            return own;
        }
        self.built_in_print(design, picture, size)
    }

    fn built_in_print(&mut self, design: DesignId, picture: Picture, size: Vec2) -> Option<TextureId> {
        let built_in = self.design_id(Design { deck: Deck::default(), ..self.designs[design.0].clone() });
        self.nearest_print(built_in, picture, size)
    }

    /// Orders the exact print if it is lacking.
    fn nearest_print(&mut self, design: DesignId, picture: Picture, size: Vec2) -> Option<TextureId> {
        let pixels =
            [size.x, size.y].map(|points| ((points * self.pixels_per_point).round() as u32).clamp(1, MOST_PIXELS));
        let order = Order { design, picture, pixels };
        let unlikeness = |print: &&mut Print| {
            (print.order.design != design, print.order.pixels[0].abs_diff(pixels[0]), print.order != order)
        };
        let nearest = self.prints.get_mut(&picture).and_then(|prints| prints.iter_mut().min_by_key(unlikeness));
        if nearest.as_ref().is_none_or(|print| print.order != order) && !self.wanted.contains(&order) {
            self.wanted.push(order);
        }
        let print = nearest.filter(|print| !self.is_strict || print.order.design == design)?;
        print.last_used = self.frame;
        Some(print.texture.id())
    }

    /// Asks for a picture that this frame does not paint, after all those that it does.
    pub fn prefetch(&mut self, design: DesignId, picture: Picture, size: Vec2) {
        self.painted.get_or_insert(self.wanted.len());
        self.texture(design, picture, size);
    }

    /// Whether the last frame had every picture that it asked for.
    pub fn is_complete(&self) -> bool {
        self.ordered.is_empty()
    }

    pub fn begin_frame(&mut self) {
        while let Ok(delivery) = self.deliveries.try_recv() {
            self.receive(delivery);
        }
        self.frame += 1;
        self.pixels_per_point = self.ctx.pixels_per_point();
    }

    fn receive(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::Sheet(path, sheet) => {
                self.sheets.insert(path, sheet);
            }
            Delivery::Image(order, image) => {
                self.ordered.retain(|&waiting| waiting != order);
                let prints = self.prints.entry(order.picture).or_default();
                prints.retain(|print| print.last_used == self.frame && print.order != order);
                let texture = self.ctx.load_texture("card", image, TextureOptions::LINEAR);
                prints.push(Print { order, texture, last_used: self.frame });
            }
        }
    }

    /// The window is not yet on screen, and had better open on its cards than on blanks.
    fn await_first_cards(&mut self, count: usize) {
        let deadline = Instant::now() + FIRST_FRAME_WAIT;
        for _ in 0..count {
            let Ok(delivery) = self.deliveries.recv_timeout(deadline.saturating_duration_since(Instant::now())) else {
                break;
            };
            self.receive(delivery);
        }
        self.ctx.request_discard("the first cards have been drawn");
    }

    pub fn end_frame(&mut self) {
        if self.wanted != self.ordered {
            let orders = self.wanted.iter().map(|&order| (order, self.designs[order.design.0].clone()));
            let (of_sheets, built_in) = orders.partition(|(_, design)| design.sheet().is_some());
            self.orders.send(built_in).ok();
            self.sheet_orders.send(of_sheets).ok();
        }
        self.ordered = std::mem::take(&mut self.wanted);
        let painted = self.painted.take();
        if self.frame == 1
            && let Some(painted) = painted
        {
            self.await_first_cards(painted);
        }
        if self.is_complete() {
            // One print of an unused picture stays, to stand in when its game comes back.
            for prints in self.prints.values_mut().filter(|prints| prints.len() > 1) {
                let latest = prints.iter().map(|print| print.last_used).max();
                prints.retain(|print| Some(print.last_used) == latest);
            }
        }
    }
}
