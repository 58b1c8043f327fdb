//! Why to turn the stock, and not to play what could be played.

use super::facts::{LineFacts, leader};
use crate::engine::{
    message,
    message::Message,
    patience::{Action, Move, PileId, PileKind, Position, Transfer, solving::choices},
};

pub(super) fn reason(facts: &LineFacts<'_>) -> Message {
    let position = facts.before();
    if let Some((index, next)) = facts.next_transfer()
        && matches!(next.from.kind, PileKind::Stock | PileKind::Waste)
    {
        return message!("why-reaches", card = leader(&facts.positions[index], next).face);
    }
    let others = other_moves(position);
    if others.is_empty() {
        return message!("why-nothing-else");
    } else if position.rules().traits().draws_to_waste && position.unseen_in(PileId::STOCK) > 0 {
        return message!("why-looks-first");
    }
    let gains = others.into_iter().filter(|&other| !position.can_take_back(other) || goes_up(other));
    let tempting = gains.min_by_key(|&other| position.after(other).map_or(i32::MAX, |next| next.work_left()));
    tempting.and_then(|other| cost_of(position, other)).unwrap_or_else(|| message!("why-others-only-shift"))
}

pub(super) fn reason_to_shuffle(position: &Position) -> Message {
    if other_moves(position).is_empty() { message!("why-round-over") } else { message!("why-round-spent") }
}

fn other_moves(position: &Position) -> Vec<Move> {
    choices(position).into_iter().filter(|other| ![Move::DRAW, Move::REDEAL].contains(other)).collect()
}

fn goes_up(chosen: Move) -> bool {
    chosen.transfer().is_some_and(|up| up.to.kind == PileKind::Foundation && up.from.kind != PileKind::Foundation)
}

fn has_one_place_for_twins(position: &Position, up: Transfer) -> bool {
    let (board, face) = (position.board(), leader(position, up).face);
    let is_up = |&(pile, _): &(PileId, _)| pile.kind == PileKind::Foundation;
    let in_play = board.contents().filter(|pile| !is_up(pile)).flat_map(|(_, cards)| cards);
    let places = position.transfers(up.from, 1).filter(|other| other.to.kind == PileKind::Foundation);
    in_play.filter(|card| card.face == face).count() > 1 && places.count() == 1
}

/// What speaks against a move that looks good.
fn cost_of(position: &Position, tempting: Move) -> Option<Message> {
    let board = position.board();
    let transfer = match tempting {
        Move::Transfer(transfer) => transfer,
        Move::Action(Action::Pair(one, other)) => {
            return Some(message!("why-saves-pair", card = board.top(one)?, other = board.top(other)?));
        }
        Move::Action(_) => return None,
    };
    let card = leader(position, transfer).face;
    Some(match (transfer.to.kind, board.top(transfer.to)) {
        (PileKind::Foundation, _) if has_one_place_for_twins(position, transfer) => {
            message!("why-holds-for-twin", card = card)
        }
        (PileKind::Foundation, _) => message!("why-holds-down", card = card),
        (PileKind::Column, Some(parent)) => message!("why-keeps-open", card = card, parent = parent),
        (PileKind::Column, None) => message!("why-keeps-column", card = card),
        _ => message!("why-saves-card", card = card),
    })
}
