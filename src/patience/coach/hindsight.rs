//! Chooses a move by how many deals of the unseen cards the solver wins after it. It serves any
//! patience, and suits one in which little is hidden.

use super::unseen;
use crate::engine::{
    patience::{Move, Position, Verdict},
    search::Budget,
};

const DEALS: usize = 24;
const POSITIONS_FOR_A_DEAL: u64 = 600;
const MOST_CANDIDATES: usize = 5;
/// What a deal counts for that the solver leaves undecided.
const UNDECIDED: f32 = 0.1;

/// The best of the moves that get something done or show a card, and the share of deals won after it.
pub(super) fn best_move(guess: &Position) -> Option<(Move, f32)> {
    let mut candidates = Vec::new();
    for chosen in guess.legal_moves() {
        let next = guess.after(chosen).ok()?;
        if next.is_won() {
            return Some((chosen, 1.0));
        } else if next.work_left() < guess.work_left() || next.unseen_count() < guess.unseen_count() {
            candidates.push((next.work_left(), chosen));
        }
    }
    candidates.sort_by_key(|&(work, _)| work);
    // The last is the one that does least, such as a draw, and is always worth a try.
    while candidates.len() > MOST_CANDIDATES {
        candidates.remove(MOST_CANDIDATES - 1);
    }
    let deals: Vec<Position> =
        unseen::orders(&guess.unseen_faces(), DEALS).iter().map(|order| guess.redealt(order)).collect();
    let tried = candidates.into_iter().map(|(_, chosen)| (chosen, share_won(&deals, chosen)));
    tried.rev().max_by(|(_, one), (_, other)| one.total_cmp(other))
}

fn share_won(deals: &[Position], chosen: Move) -> f32 {
    let result = |next: Position| {
        let mut budget = Budget::positions(POSITIONS_FOR_A_DEAL);
        match next.rules().solve(next.board(), &mut budget).verdict {
            Verdict::Winnable(_) => 1.0,
            Verdict::Unknown => UNDECIDED,
            Verdict::Unwinnable => 0.0,
        }
    };
    deals.iter().filter_map(|deal| deal.after(chosen).ok()).map(result).sum::<f32>() / deals.len() as f32
}
