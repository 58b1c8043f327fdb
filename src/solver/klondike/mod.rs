//! Klondike: searched as sets of cards, then shortened and turned into real moves.

mod search;
mod shorten;
mod state;

use search::{Outcome, Search};
use state::{Deal, Step};

use super::{Budget, Verdict};
use crate::patience::{Move, PileKind, Position, Transfer};

/// `None` leaves the position to the general solver.
pub(crate) fn solve(position: &Position, budget: &mut Budget) -> Option<Verdict> {
    let (deal, start) = Deal::of(position)?;
    let ordered = deal.draw > 1 || start.redeals.is_some();
    Some(match Search::new(&deal, ordered).run(start, budget) {
        (Outcome::Won, steps) => realise(position.clone(), &shorten::shorten(&deal, start, steps))
            .map_or(Verdict::Unknown, Verdict::Winnable),
        (Outcome::Lost, _) => Verdict::Unwinnable,
        (Outcome::Stopped, _) => Verdict::Unknown,
    })
}

/// Puts in the draws, and the hops between twins, that the steps take for granted.
fn realise(mut position: Position, steps: &[Step]) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    for step in steps {
        let mut turns = 0..2 * 53;
        loop {
            let (pile, covering) = position.board().locate(|held| state::card(held.face) == step.card)?;
            let to = |count: usize, kind: PileKind| {
                position.transfers(pile, count).find(|transfer: &Transfer| transfer.to.kind == kind).map(Move::Transfer)
            };
            let (chosen, done) = match pile.kind {
                PileKind::Stock | PileKind::Waste if pile.kind == PileKind::Stock || covering > 0 => {
                    (turns.next().and(position.stock_move())?, false)
                }
                _ if !step.up => (to(covering + 1, PileKind::Column)?, true),
                _ if covering > 0 => (to(covering, PileKind::Column)?, false),
                _ => (to(1, PileKind::Foundation)?, true),
            };
            line.push(position.play(chosen).then_some(chosen)?);
            if done {
                break;
            }
        }
    }
    Some(line)
}
