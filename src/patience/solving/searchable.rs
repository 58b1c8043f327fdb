//! What a patience tells the searches. Each default is the one that can lose no win.

use crate::engine::{
    cards::Face,
    patience::{Board, PileKind, Rules},
};

pub trait Searchable: Rules {
    /// What progress means: it falls with every move that gets something done for good.
    fn work_left(&self, board: &Board) -> i32;

    /// How far a position looks from a win. It never looks at the face of a hidden card.
    fn estimate(&self, board: &Board) -> i32 {
        self.work_left(board)
    }

    /// Whether the piles of a kind could change places without changing the game.
    fn are_interchangeable(&self, _board: &Board, _kind: PileKind) -> bool {
        false
    }

    /// Below 128, and equal only for faces that the rules cannot tell apart.
    fn code(&self, face: Face) -> u8 {
        match face {
            Face::Standard(rank, suit) => rank.get() * 5 + suit as u8,
            Face::Tile(rank, suit) => rank.get() * 5 + suit as u8,
            Face::Kabu(rank) => rank.get(),
            Face::Dragon(dragon) => 1 + dragon as u8,
            Face::Flower | Face::Joker => 4,
        }
    }

    /// Adds to a position's key whatever decides the legal moves besides the cards.
    fn write_state(&self, key: &mut Vec<u8>) {
        if self.pass() > 1 {
            key.extend(self.pass().to_le_bytes());
        }
    }
}

/// A `work_left` that falls whenever a card turns up, leaves the stock and waste, goes to a
/// foundation or is closed away.
pub fn cards_to_play(rules: &impl Rules, board: &Board) -> i32 {
    const HIDDEN: usize = 24;
    const IN_TALON: usize = 12;
    const UNFINISHED: usize = 8;
    let closed: usize = board.piles().filter(|&pile| rules.is_closed(board, pile)).map(|pile| board.len(pile)).sum();
    let unfinished = board.all_cards().len() - board.count(PileKind::Foundation) - closed;
    let in_talon = board.count(PileKind::Stock) + board.count(PileKind::Waste);
    (HIDDEN * board.hidden() + IN_TALON * in_talon + UNFINISHED * unfinished) as i32
}
