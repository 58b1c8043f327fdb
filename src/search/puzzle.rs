//! What a game tells a search.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

pub trait Puzzle: Clone {
    type Move: Copy;

    /// What one move costs, in the units of `estimate`. Above 0, lines come out shorter.
    fn move_cost(&self) -> i32;

    /// Every move that could matter.
    fn moves(&self, moves: &mut Vec<Self::Move>);

    /// Plays one of `moves` and any that are forced after it, and tells `played` of each.
    fn play(&mut self, chosen: Self::Move, played: impl FnMut(Self::Move));

    fn is_won(&self) -> bool;

    /// Equal bytes mean positions that are won or lost alike.
    fn write_key(&self, key: &mut Vec<u8>);

    /// A hash of the key, which a puzzle may have a quicker way to. `scratch` is empty.
    fn fingerprint(&self, scratch: &mut Vec<u8>) -> u64 {
        self.write_key(scratch);
        FxBuildHasher.hash_one(&scratch[..])
    }

    /// Lower is nearer to a win.
    fn estimate(&self) -> i32;

    /// What a move would do, where that is far cheaper to tell than to play it. Such a move does not win.
    fn foresee(&self, _chosen: Self::Move) -> Option<MovePreview> {
        None
    }

    fn crowding(&self) -> Option<Crowding> {
        None
    }

    fn queue(&self, depth: usize) -> usize;

    fn heap_bytes(&self) -> usize {
        0
    }
}

#[derive(Clone, Copy)]
pub struct MovePreview {
    /// Of the estimate. It need not be exact.
    pub change: i32,
    pub stays_in_area: bool,
}

/// Keeps a search from trying every way to rearrange the same cards: a move that is foreseen to stay in an area costs
/// so much more for each position that has been expanded there.
pub struct Crowding {
    pub area: u64,
    pub cost: i32,
}
