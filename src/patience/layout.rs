//! How a game describes its table. Spots are on a grid whose unit is a card and the gap beside it.

use super::{Action, Board, PileId, PileKind};
use crate::engine::{
    cards::{Face, Rank},
    message,
    message::{Message, Phrase},
};

const USUAL_FAN: u8 = 11;
/// Of one that spreads to the right.
const WIDTH_OF_A_FAN: f32 = 1.6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub columns: f32,
    /// The least height, in cards, at which the game plays well.
    pub rows: f32,
    /// Where spots overlap, the later one lies on top.
    pub spots: Vec<Spot>,
    pub buttons: Vec<Button>,
    /// Labelled figures for the status line.
    pub counters: Vec<(Phrase, Message)>,
    /// Liftable cards turn green under the pointer, where runs are hard to see.
    pub tints_liftable: bool,
    /// The face-up cards of a column that cannot be lifted lie in shade.
    pub shades_stuck: bool,
    /// A click on an empty column brings the longest run allowed, however much of it was selected.
    pub click_brings_longest_run: bool,
    pub captions: Vec<Caption>,
    /// How many face-up cards a long column holds. The fans spread as far as that leaves room.
    pub usual_fan: u8,
    /// The same piles in other places, for windows of other shapes. Only their places and sizes are used.
    pub others: Vec<Layout>,
}

/// Words on the cloth.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: Message,
    /// Measured like a button's.
    pub centre: (f32, f32),
    pub is_bold: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub pile: PileId,
    pub x: f32,
    pub y: f32,
    pub fan: Fan,
    pub empty: EmptyMark,
    pub outline: Option<Outline>,
    pub click: Click,
    /// The pile's key, named by its place on a US keyboard.
    pub key: Option<char>,
    /// The number of its cards is written on it.
    pub shows_count: bool,
    pub hand: Option<HandShape>,
}

/// How a hand spreads to the right.
#[derive(Clone, Debug, PartialEq)]
pub struct HandShape {
    pub width: f32,
    /// The cards that begin a group, after the first.
    pub gaps: Vec<usize>,
    /// How many cards, from the first, are in melds.
    pub melded: usize,
    pub wild: Rank,
    pub is_done: bool,
}

/// What a single click on a spot does while nothing is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Click {
    Select,
    /// Moves the card if it has just one place to go, and otherwise selects it.
    Move,
    /// Plays the card to this pile, or says why it cannot go.
    PlayTo(PileId),
    /// Brings the top card of this pile here, or says why it cannot come.
    Bring(PileId),
    /// Discards the card clicked.
    Discard,
    /// Draws, or turns the waste over.
    Draw,
    /// Makes these cards bounce.
    PointOut(Vec<Face>),
    /// Lights these cards until the next move or click.
    Light(Vec<Face>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fan {
    Squared,
    /// Squared, and as thick as its cards make it.
    Thick,
    Down,
    /// In packets of so many cards, each a little lower than the last.
    Packets(usize),
    /// The last so many cards spread to the right.
    Right(usize),
}

/// What an empty pile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmptyMark {
    /// Bare cloth, where no card comes back.
    Nothing,
    Plain,
    /// The rank that starts the pile.
    Rank(Rank),
    /// The same, in a deck that has no Ace.
    Number(u8),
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

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub action: Action,
    pub label: Message,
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
        let (fan, click) = match pile.kind {
            PileKind::Column => (Fan::Down, Click::Select),
            PileKind::Stock => (Fan::Thick, Click::Draw),
            _ => (Fan::Squared, Click::Select),
        };
        Self {
            pile,
            x,
            y,
            fan,
            empty: EmptyMark::Plain,
            outline: None,
            click,
            key: None,
            shows_count: false,
            hand: None,
        }
    }
}

impl Layout {
    pub fn new(columns: f32, rows: f32) -> Self {
        Self { columns, rows, usual_fan: USUAL_FAN, ..Self::default() }
    }

    /// Adds all the piles of a kind side by side from `(x, y)`, with one of `keys` for each.
    pub fn add_row(&mut self, board: &Board, kind: PileKind, (x, y): (f32, f32), empty: EmptyMark, keys: &str) {
        for pile in board.piles_of(kind) {
            let key = keys.chars().nth(pile.index());
            self.spots.push(Spot { empty, key, ..Spot::new(pile, x + pile.index() as f32, y) });
        }
    }

    /// Writes under the stock how many cards it holds.
    pub fn count_stock(&mut self, board: &Board) {
        if let Some(stock) = self.spot(PileId::STOCK) {
            let text = message!("caption-cards", count = board.len(PileId::STOCK));
            self.captions.push(Caption { text, centre: (stock.x + 0.5, stock.y + 1.06), is_bold: false });
        }
    }

    /// The same, where there is no room under it.
    pub fn show_stocks_count(&mut self) {
        for spot in self.spots.iter_mut().filter(|spot| spot.pile == PileId::STOCK) {
            spot.shows_count = true;
        }
    }

    /// Makes a click on any foundation light the cards that they all want next.
    pub fn light_wanted_cards(&mut self, board: &Board, deck: &[Face]) {
        let tops = || board.piles_of(PileKind::Foundation).filter_map(|pile| board.top(pile));
        let aces = deck.iter().copied().filter(|face| face.rank() == Some(Rank::ACE));
        let wanted: Vec<Face> = tops().filter_map(Face::successor).chain(aces).collect();
        for spot in self.spots.iter_mut().filter(|spot| spot.pile.kind == PileKind::Foundation) {
            spot.click = Click::Light(wanted.clone());
        }
    }

    /// Where the columns of a row have to end, if other piles lie below them.
    pub fn row_below_fans(&self, row: f32) -> Option<f32> {
        let fans = || self.spots.iter().filter(|spot| spot.fan == Fan::Down && (spot.y - row).abs() < 0.5);
        let is_below = |spot: &&Spot| fans().any(|fan| fan.y < spot.y && (fan.x - spot.x).abs() < 1.0);
        self.spots.iter().filter(is_below).map(|spot| spot.y).reduce(f32::min)
    }

    pub fn spot(&self, pile: PileId) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.pile == pile)
    }

    /// The keys of its piles and buttons.
    pub fn keys(&self) -> impl Iterator<Item = char> {
        let of_buttons = self.buttons.iter().filter_map(|button| button.key);
        self.spots.iter().filter_map(|spot| spot.key).chain(of_buttons)
    }

    /// Swaps left and right among the piles and buttons around the tableau, which keeps its order.
    pub fn for_left_hand(mut self) -> Self {
        if self.spots.iter().any(|spot| spot.hand.is_some()) {
            return self;
        }
        let lefts = || self.spots.iter().filter(|spot| spot.pile.kind == PileKind::Column).map(|spot| spot.x);
        let shift = self.columns - 1.0 - lefts().fold(0.0, f32::max) - lefts().fold(self.columns, f32::min);
        for spot in &mut self.spots {
            // A fan to the right takes a second place, which must stay on its right.
            let width = if matches!(spot.fan, Fan::Right(2..)) { WIDTH_OF_A_FAN } else { 1.0 };
            match spot.pile.kind {
                PileKind::Column => spot.x += shift,
                PileKind::Place | PileKind::Square => {}
                _ => spot.x = self.columns - width - spot.x,
            }
        }
        for button in &mut self.buttons {
            button.centre.0 = self.columns - button.centre.0;
        }
        for caption in &mut self.captions {
            caption.centre.0 = self.columns - caption.centre.0;
        }
        self
    }
}
