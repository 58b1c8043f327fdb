//! Says what a move does for the hand that makes it.

use crate::engine::{
    cards::{self, Face, without},
    games::five_crowns::{HandSize, Move, View, penalty},
    message,
    message::Message,
};

/// The lowest penalty after taking a card and making the best discard that is no wild.
fn penalty_with(hand: &[Face], taken: Face, size: HandSize) -> u32 {
    let larger = [hand, &[taken]].concat();
    larger
        .iter()
        .filter(|&&thrown| !size.is_wild(thrown))
        .map(|&thrown| penalty(&without(&larger, thrown), size))
        .min()
        .unwrap_or(0)
}

pub fn reason(view: &View, chosen: Move) -> Message {
    let (hand, size) = (cards::faces(&view.hand()), view.public.hand_size);
    let before = penalty(&hand, size);
    match (chosen, view.public.discards.last().map(|card| card.face)) {
        (Move::Take | Move::Draw, _) if before == 0 => message!("crowns-why-melded"),
        (Move::Take, Some(top)) if size.is_wild(top) => message!("crowns-why-wild"),
        (Move::Take, Some(top)) => match penalty_with(&hand, top, size) {
            after if after < before => message!("crowns-why-lowers", before = before, after = after),
            _ => message!("crowns-why-promising"),
        },
        (Move::Draw, Some(top)) => match before.saturating_sub(penalty_with(&hand, top, size)) {
            0 => message!("crowns-why-unhelpful", card = top),
            saving => message!("crowns-why-may-do-better", card = top, saving = saving),
        },
        (Move::GoOut(_), _) => message!("crowns-why-out"),
        (Move::Discard(face), _) => match penalty(&without(&hand, face), size) {
            after if view.public.gone_out.is_some() => message!("crowns-why-last-turn", after = after),
            after if after + size.points(face) == before => message!("crowns-why-loose", points = size.points(face)),
            after => message!("crowns-why-keeps-promise", after = after),
        },
        _ => message!("crowns-why-scored"),
    }
}
