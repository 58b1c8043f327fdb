//! Runs the search, and turns its steps into the moves of the real game.

use super::{
    card_set::CardSet,
    search::{Decided, KlondikeSearch},
    shorten::shorten,
    state::{KlondikeCards, Step},
};
use crate::engine::{
    games::klondike::rules::Klondike,
    patience::{Move, PileKind, PositionOf, Rules, Verdict},
    search::Budget,
};

/// More draws and redeals than it takes to reach any card that can be reached.
const MOST_TURNS: usize = 2 * 53;

/// `None` leaves the position to the general solver.
pub fn solve(position: &PositionOf<Klondike>, budget: &mut Budget) -> Option<Verdict> {
    let (deal, start) = KlondikeCards::of(position)?;
    let ordered = deal.draw > 1 || start.redeals.is_some();
    Some(match KlondikeSearch::new(&deal, ordered).run(start, budget) {
        (Decided::Won, steps) => {
            let steps = shorten(&deal, start, steps);
            carry_out(&mut position.clone(), &steps).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        (Decided::Lost, _) => Verdict::Unwinnable,
        (Decided::Stopped, _) => Verdict::Unknown,
    })
}

/// Puts in the draws, and the hops between twins, that the steps take for granted.
pub(super) fn carry_out<R: Rules + ?Sized>(position: &mut PositionOf<R>, steps: &[Step]) -> Option<Vec<Move>> {
    let mut line = Vec::new();
    for &step in steps {
        for _ in 0..=MOST_TURNS {
            let (chosen, is_last) = next_toward(position, step)?;
            position.play(chosen).ok()?;
            line.push(chosen);
            if is_last {
                break;
            }
        }
    }
    Some(line)
}

/// The next move toward a step, and whether it is the step itself.
fn next_toward<R: Rules + ?Sized>(position: &PositionOf<R>, step: Step) -> Option<(Move, bool)> {
    let (pile, covering) = position.board().locate(|held| CardSet::of(held.face) == step.card)?;
    let to =
        |count, kind| position.transfers(pile, count).find(|transfer| transfer.to.kind == kind).map(Move::Transfer);
    Some(match pile.kind {
        PileKind::Stock => (position.stock_move()?, false),
        PileKind::Waste if covering > 0 => (position.stock_move()?, false),
        _ if !step.up => (to(covering + 1, PileKind::Column)?, true),
        _ if covering > 0 => (to(covering, PileKind::Column)?, false),
        _ => (to(1, PileKind::Foundation)?, true),
    })
}
