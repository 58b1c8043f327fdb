//! Chooses a move by how many deals of the unseen cards the solver wins after it. It serves any
//! patience, and suits one in which little is hidden.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Calibration, Trials, unseen};
use crate::engine::{
    cards::Face,
    patience::{Guesser, Move, Position, Verdict},
    search::Budget,
};

const DEALS: usize = 24;
const POSITIONS_FOR_A_DEAL: u64 = 600;
const MOST_CANDIDATES: usize = 5;
/// What a deal counts for that the solver leaves undecided.
const UNDECIDED: f32 = 0.1;
/// In the stated chance, such a deal counts as so much of a loss.
const DOUBT: f32 = 0.1;
/// Fitted to Pyramid.
const OF_SHARES: Calibration = Calibration { lift: -0.57, slope: 0.77 };

struct Hindsight(Position);

impl Position {
    /// The game's own model of what its player knows, if it has one.
    pub(super) fn guesser(&self) -> Box<dyn Guesser> {
        self.rules().guesser(self.board()).unwrap_or_else(|| Box::new(Hindsight(self.clone())))
    }
}

impl Guesser for Hindsight {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one((self.0.board(), self.0.rules().pass()))
    }

    fn best_way(&self, guess: &Position, without: Option<Move>, _: &mut Trials) -> Option<(Vec<Move>, f32)> {
        best_move(guess, without).map(|(chosen, share)| (vec![chosen], share))
    }

    fn try_out(&self, order: &[Face]) -> f32 {
        // The last card of a pile is the first to turn up.
        let faces: Vec<Face> = order.iter().rev().copied().collect();
        result_of(&self.0.redealt(&faces))
    }

    fn calibration(&self) -> Calibration {
        Calibration::NONE
    }
}

/// The best of the moves that get something done or show a card, and the chance after it.
fn best_move(guess: &Position, without: Option<Move>) -> Option<(Move, f32)> {
    let mut candidates = Vec::new();
    for chosen in guess.legal_moves().into_iter().filter(|&chosen| Some(chosen) != without) {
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
    let tried = candidates.into_iter().map(|(_, chosen)| (chosen, results_after(&deals, chosen)));
    let share_won = |results: &[f32]| results.iter().sum::<f32>();
    let (best, results) = tried.rev().max_by(|(_, one), (_, other)| share_won(one).total_cmp(&share_won(other)))?;
    Some((best, chance_from(&results)))
}

fn results_after(deals: &[Position], chosen: Move) -> Vec<f32> {
    deals.iter().filter_map(|deal| deal.after(chosen).ok()).map(|next| result_of(&next)).collect()
}

/// The deals that the solver left undecided go mostly as the others went.
fn chance_from(results: &[f32]) -> f32 {
    let won = results.iter().filter(|&&result| result > UNDECIDED).count() as f32;
    let lost = results.iter().filter(|&&result| result < UNDECIDED).count() as f32;
    let share = won / (won + lost + DOUBT * (results.len() as f32 - won - lost));
    OF_SHARES.chance_from(share).0
}

fn result_of(deal: &Position) -> f32 {
    match deal.rules().solve(deal.board(), &mut Budget::positions(POSITIONS_FOR_A_DEAL)).verdict {
        Verdict::Winnable(_) => 1.0,
        Verdict::Unknown => UNDECIDED,
        Verdict::Unwinnable => 0.0,
    }
}
