//! FreeCell's solver: a few short searches with different weights, and then ever longer tries at a win and at a proof.

mod card;
mod half;
mod packed;
mod relaxed;
mod strata;
#[cfg(test)]
mod tests;
mod weights;

use self::{card::Code, packed::PackedFreeCell, strata::Strata, weights::FreeCellWeights};
use crate::engine::{
    patience::{Board, Move, PileKind::Foundation, Transfer},
    search::{
        self, Budget, Sought, Verdict,
        best_first::{self, Puzzle, Seeker},
    },
};

/// Each with the positions that it may take. The first wins nineteen deals in twenty, and each later one most of the rest.
const DASHES: [(FreeCellWeights, usize); 3] =
    [(FreeCellWeights::USUAL, 300), (FreeCellWeights::CAUTIOUS, 500), (FreeCellWeights::RESTLESS, 1000)];
/// The positions of each later try at a win. The tries at a proof that follow it may take more, since theirs are cheaper.
const ROUNDS: [(usize, u64); 3] = [(10_000, 100_000), (100_000, 1_000_000), (usize::MAX, u64::MAX)];
/// The positions of the search for a line that a person is to follow.
const POLISH: usize = 30_000;

pub(super) fn solve(board: &Board, budget: &mut Budget) -> Verdict<Move> {
    let strata = Strata::of(board);
    let mut start = PackedFreeCell::new(&strata, &FreeCellWeights::PATIENT);
    let mut line = Vec::new();
    start.play_safe_cards(|up| line.push(up));
    if !start.is_won() {
        match decide(&strata, &start, budget) {
            Verdict::Winnable(rest) if budget.wants_short_line => line.extend(polish(&start, rest, budget)),
            Verdict::Winnable(rest) => line.extend(rest),
            Verdict::Unwinnable => return Verdict::Unwinnable,
            Verdict::Unknown => return Verdict::Unknown,
        }
    }
    Verdict::Winnable(with_real_foundations(board, line))
}

fn decide(strata: &Strata, start: &PackedFreeCell<'_>, budget: &mut Budget) -> Verdict<Transfer> {
    for (weights, positions) in &DASHES {
        match Seeker::dash(*positions).seek_win(&start.weighed_by(weights), budget) {
            Sought::Win(line) => return Verdict::Winnable(line),
            Sought::RanDry => return best_first::exact(start, budget),
            Sought::OutOfBudget => {}
        }
    }
    for (for_a_win, for_a_proof) in ROUNDS {
        if let Sought::Win(line) = Seeker::within(for_a_win).seek_win(start, budget) {
            return Verdict::Winnable(line);
        }
        if budget.lend(for_a_proof, 1, |budget| relaxed::proves_loss(strata, budget))
            || budget.lend(for_a_proof / 4, 1, |budget| search::proves_loss(start, PackedFreeCell::exact_key, budget))
        {
            return Verdict::Unwinnable;
        }
    }
    best_first::keep_seeking(start, budget).map_or(Verdict::Unknown, Verdict::Winnable)
}

fn polish(start: &PackedFreeCell<'_>, line: Vec<Transfer>, budget: &mut Budget) -> Vec<Transfer> {
    let careful = best_first::dash(&start.weighed_by(&FreeCellWeights::THRIFTY), budget, POLISH);
    search::shorten(start, careful.filter(|careful| careful.len() < line.len()).unwrap_or(line))
}

/// The search numbers the foundations by suit. On the table, an Ace takes the first that is empty.
fn with_real_foundations(board: &Board, line: Vec<Transfer>) -> Vec<Move> {
    let mut of_suit = [None; 4];
    for pile in board.piles_of(Foundation) {
        if let Some(top) = board.top(pile) {
            of_suit[Code::of(top).suit()] = Some(pile);
        }
    }
    let mut empty = board.piles_of(Foundation).filter(|&pile| board.is_empty(pile));
    let mut moves = Vec::with_capacity(line.len());
    for mut transfer in line {
        if transfer.to.kind == Foundation {
            let real = &mut of_suit[transfer.to.index()];
            if real.is_none() {
                *real = empty.next();
            }
            transfer.to = real.unwrap_or(transfer.to);
        }
        moves.push(transfer.into());
    }
    moves
}
