//! A reason, with the moves that it speaks of.

use super::{facts::LineFacts, of_a_draw, of_a_transfer};
use crate::engine::{
    message,
    message::Message,
    patience::{Action, Move, PileKind, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub reason: Message,
    /// The move explained, and as many after it as the reason needs.
    pub moves: Vec<Move>,
}

impl Explanation {
    pub fn of_no_move(reason: Message) -> Self {
        Self { reason, moves: Vec::new() }
    }

    pub fn of(position: &Position, line: &[Move]) -> Self {
        let Some(facts) = LineFacts::of(position, line) else { return Self::of_no_move(message!("why-nothing-found")) };
        let own = position.rules().wording().explain.and_then(|explain| explain(position.board(), line));
        let reason = match (line[0], own) {
            _ if facts.after().is_won() => message!("why-wins"),
            (_, Some(own)) => own,
            (Move::Transfer(transfer), _) => {
                let (reason, moves) = of_a_transfer::reason(&facts, transfer);
                return Self { reason, moves };
            }
            (Move::Action(Action::Pair(one, other)), _) => match facts.newly_free() {
                Some(card) => message!("why-frees", card = card.face),
                None if one.kind == PileKind::Place && other.kind == PileKind::Place => message!("why-clears-two"),
                None => message!("why-pairs-in-reach"),
            },
            (Move::Action(Action::Collect(_)), _) => message!("why-collects"),
            (first, _) if position.shuffles(first) => of_a_draw::reason_to_shuffle(position),
            _ => of_a_draw::reason(&facts),
        };
        Self { reason, moves: vec![line[0]] }
    }
}
