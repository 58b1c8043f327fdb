//! A solver for any patience, which plays by the game's own rules.

use super::{Searchable, symmetry};
use crate::engine::{
    patience::{Move, PileKind, PositionOf},
    search::{
        Budget, Verdict,
        best_first::{self, Puzzle},
    },
};

/// Most deals are won within this many positions of a plain best-first search.
const DASH: usize = 500;

pub fn solve<R: Searchable + ?Sized>(start: PositionOf<R>, budget: &mut Budget) -> Verdict<Move> {
    let start = ByTheRules(start);
    match best_first::dash(&start, budget, DASH) {
        Some(line) => Verdict::Winnable(line),
        None => best_first::exact(&start, budget),
    }
}

struct ByTheRules<R: ?Sized>(PositionOf<R>);

impl<R: Searchable + ?Sized> Clone for ByTheRules<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Searchable + ?Sized> ByTheRules<R> {
    fn forced_after(&self, played: Move) -> Option<Move> {
        let (board, rules) = (self.0.board(), self.0.rules());
        if !rules.traits().may_force_safe_cards {
            return None;
        }
        // Unless a foundation grew, only the card just uncovered can have become safe.
        if let Some(transfer) = played.transfer()
            && transfer.to.kind != PileKind::Foundation
        {
            let uncovered = board.top(transfer.from)?;
            if !rules.is_safe(board, transfer.from, uncovered) {
                return None;
            }
        }
        self.0.safe_transfer(&[]).map(Move::Transfer)
    }
}

impl<R: Searchable + ?Sized> Puzzle for ByTheRules<R> {
    type Move = Move;

    fn move_cost(&self) -> i32 {
        1
    }

    fn moves(&self, moves: &mut Vec<Move>) {
        symmetry::distinct_moves(&self.0, moves);
    }

    fn play(&mut self, chosen: Move, mut played: impl FnMut(Move)) {
        let mut next = Some(chosen);
        while let Some(chosen) = next {
            self.0.play_legal(chosen);
            played(chosen);
            next = self.forced_after(chosen);
        }
    }

    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    fn write_key(&self, key: &mut Vec<u8>) {
        symmetry::write_key(&self.0, key);
    }

    fn estimate(&self) -> i32 {
        self.0.rules().estimate(self.0.board())
    }

    fn queue(&self, depth: usize) -> usize {
        best_first::queue_by_depth(depth)
    }

    fn heap_bytes(&self) -> usize {
        const FOR_A_CARD: usize = 4;
        const FOR_PILES_AND_RULES: usize = 160;
        FOR_A_CARD * self.0.board().all_cards().len() + FOR_PILES_AND_RULES
    }
}
