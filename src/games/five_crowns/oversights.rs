//! The errors that need no judgement: a chance to go out that was let go, and points left in the last hand.

use super::{Move, View, penalty};
use crate::engine::{
    cards::{self, Face},
    message,
    message::Message,
};

impl View {
    /// The better move, and what it would have done.
    pub fn oversight(&self, played: Move) -> Option<(Move, Message)> {
        let hand = cards::faces(&self.hand());
        let is_last_turn = self.public.gone_out.is_some();
        match played {
            Move::Draw if penalty(&hand, self.public.hand_size) > 0 && !is_last_turn => {
                let top = self.public.discards.last()?.face;
                let (least, _) = self.best_discard(&[&hand[..], &[top]].concat())?;
                (least == 0).then(|| (Move::Take, message!("crowns-missed-take", card = top)))
            }
            Move::Discard(thrown) if is_last_turn => {
                let (least, best) = self.best_discard(&hand)?;
                let cost = self.penalty_without(&hand, thrown) - least;
                (cost > 0).then(|| (Move::Discard(best), message!("crowns-costly-discard", card = best, points = cost)))
            }
            Move::Discard(_) => {
                let card = self.going_out()?.face;
                Some((Move::GoOut(card), message!("crowns-missed-out", card = card)))
            }
            _ => None,
        }
    }

    fn best_discard(&self, hand: &[Face]) -> Option<(u32, Face)> {
        hand.iter().map(|&thrown| (self.penalty_without(hand, thrown), thrown)).min()
    }

    fn penalty_without(&self, hand: &[Face], thrown: Face) -> u32 {
        let mut kept = hand.to_vec();
        if let Some(index) = kept.iter().position(|&face| face == thrown) {
            kept.remove(index);
        }
        penalty(&kept, self.public.hand_size)
    }
}
