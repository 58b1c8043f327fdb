//! How a game describes its table. Places are on a grid whose unit is a card and the gap beside it.

use super::{Action, Board, PileId, PileKind};
use crate::cards::Face;

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub columns: f32,
    /// The least height, in cards, at which the game plays well.
    pub rows: f32,
    pub spots: Vec<Spot>,
    pub buttons: Vec<Button>,
    /// Labelled figures for the status line.
    pub counters: Vec<(&'static str, String)>,
    /// A single click moves a card that has just one place to go.
    pub click_moves: bool,
    /// Liftable cards turn green under the pointer, where runs are hard to see.
    pub tints_liftable: bool,
}

#[derive(Clone, Debug)]
pub struct Spot {
    pub pile: PileId,
    pub x: f32,
    pub y: f32,
    pub fan: Fan,
    pub empty: EmptyMark,
    pub outline: Option<Outline>,
    /// The pile's key, named by its place on a US keyboard.
    pub key: Option<char>,
    /// The cards to point out when a click here moves nothing.
    pub traces: Vec<Face>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    Squared,
    /// Squared, and as thick as its cards make it.
    Thick,
    Down,
    /// The last so many cards spread to the right.
    Right(usize),
}

/// What an empty pile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyMark {
    Plain,
    /// The rank that starts the pile.
    Index(&'static str),
    Emblem(Face),
    Redeal,
    /// Nothing can come here, or from here, any more.
    Dead,
    Locked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Movable,
    Placed,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub action: Action,
    pub label: String,
    /// Drawn in place of the label.
    pub emblem: Option<Face>,
    /// The centre, measured like a spot's corner: (0.5, 0.5) is the middle of the card at (0, 0).
    pub centre: (f32, f32),
    /// In card widths and heights.
    pub size: (f32, f32),
    pub key: Option<char>,
}

impl Spot {
    pub fn new(pile: PileId, x: f32, y: f32) -> Self {
        let fan = match pile.kind {
            PileKind::Column => Fan::Down,
            PileKind::Stock => Fan::Thick,
            _ => Fan::Squared,
        };
        Self { pile, x, y, fan, empty: EmptyMark::Plain, outline: None, key: None, traces: Vec::new() }
    }
}

impl Layout {
    pub fn new(columns: f32, rows: f32) -> Self {
        Self { columns, rows, ..Self::default() }
    }

    /// Adds all the piles of a kind side by side from `(x, y)`, with one of `keys` for each.
    pub fn row(mut self, board: &Board, kind: PileKind, (x, y): (f32, f32), empty: EmptyMark, keys: &str) -> Self {
        self.spots.extend(board.piles_of(kind).map(|pile| Spot {
            empty,
            key: keys.chars().nth(pile.index()),
            ..Spot::new(pile, x + pile.index() as f32, y)
        }));
        self
    }

    pub fn spot(&self, pile: PileId) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.pile == pile)
    }

    /// Swaps left and right among the piles and buttons around the columns, which keep their order.
    pub fn for_left_hand(mut self) -> Self {
        let is_side = |kind| !matches!(kind, PileKind::Column | PileKind::Place);
        let is_column = |spot: &&mut Spot| spot.pile.kind == PileKind::Column;
        let spare = self.columns - self.spots.iter_mut().filter(is_column).count() as f32;
        self.spots.iter_mut().filter(is_column).for_each(|column| column.x += spare);
        for spot in self.spots.iter_mut().filter(|spot| is_side(spot.pile.kind)) {
            // A fan to the right takes a second place, which must stay on its right.
            let width = if matches!(spot.fan, Fan::Right(2..)) { 1.6 } else { 1.0 };
            spot.x = self.columns - width - spot.x;
        }
        for button in &mut self.buttons {
            button.centre.0 = self.columns - button.centre.0;
        }
        self
    }
}
